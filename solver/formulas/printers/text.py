"""Maths as one line of Unicode, for the terminal and JSON."""

import unicodedata

from .. import layout
from ..layout import Accent, Box, Digits, Fenced, Frac, Letter, Matrix, Op, Root, Row, Script, Word

_LOWERED = dict(zip("0123456789+−ijkt", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₜ", strict=True))
_RAISED = dict(zip("0123456789+−()*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾*", strict=True))
_SPACED = {"relation": " {} ", "binary": " {} ", "comma": "{} ", "beside": " ", "space": "   "}


def to_text(box: Box, *, tight: bool = False) -> str:
    match box:
        case Digits() | Letter() | Word():
            return box.text
        case Op():
            return box.text if tight and box.text else _SPACED.get(box.role, "{}").format(box.text)
        case Row(items):
            return "".join(_in_row(items, index, tight) for index in range(len(items)))
        case Frac(top, bottom):
            return f"{_unit(top, tight, loosely=True)}/{_unit(bottom, tight)}"
        case Root(body):
            is_power = isinstance(body, Script) and body.sup
            return f"√({to_text(body)})" if is_power else f"√{_unit(body, tight)}"
        case Script(base, sub, sup):
            return to_text(base) + _script(sub, _LOWERED, "_") + _script(sup, _RAISED, "^")
        case Accent(base, mark):
            return unicodedata.normalize("NFC", to_text(base) + layout.COMBINING_MARKS[mark])
        case Fenced(Matrix(((top,), (bottom,))), "(", ")"):
            return f"C({to_text(top)}, {to_text(bottom)})"
        case Fenced(body, left, right):
            return left + to_text(body, tight=tight) + right
        case Matrix(rows):
            return "; ".join(", ".join(map(to_text, cells)) for cells in rows)


def _in_row(items: tuple[Box, ...], index: int, tight: bool) -> str:
    item = items[index]
    if not isinstance(item, Frac) and item != layout.BESIDE:
        return to_text(item, tight=tight)
    before = items[index - 1] if index else None
    after = items[index + 1] if index + 1 < len(items) else None
    if item == layout.BESIDE and (isinstance(before, Digits) or isinstance(after, Fenced)):
        return " " if isinstance(before, Script) else ""
    text = to_text(item, tight=tight)
    touches = [
        x is not None and (not isinstance(x, Op) or x.text in ("", "/")) for x in (before, after)
    ]
    return f"({text})" if isinstance(item, Frac) and any(touches) else text


def _unit(box: Box, tight: bool, *, loosely: bool = False) -> str:
    """The box, bracketed unless it reads as one thing. A numerator may be a product."""
    text = to_text(box, tight=tight)
    if isinstance(box, Row):
        signs = [item for item in box.items if isinstance(item, Op | Frac)]
        is_call = len(box.items) == 2 and isinstance(box.items[0], Word | Letter)
        if is_call and isinstance(box.items[1], Fenced):
            return text
        if loosely and all(sign in (layout.BESIDE, layout.NEGATIVE) for sign in signs):
            return text
    return f"({text})" if isinstance(box, Row | Frac) else text


def _script(box: Box | None, small: dict[str, str], mark: str) -> str:
    if box is None:
        return ""
    text = to_text(box, tight=True)
    if all(character in small for character in text):
        return "".join(small[character] for character in text)
    return mark + (
        text if text.replace(".", "").isalnum() or isinstance(box, Fenced) else f"({text})"
    )
