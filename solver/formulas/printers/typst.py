"""Maths in Typst's syntax, to stand between dollar signs."""

import re

from ..layout import Accent, Box, Digits, Fenced, Frac, Letter, Matrix, Op, Root, Row, Script, Word
from .wrapping import is_tall

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": " ", "\r": " "})
_PLAIN_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_ACCENTS = {"hat": "hat", "bar": "macron", "tilde": "tilde"}


def string(text: str) -> str:
    """A string literal. Typst reads no markup inside one."""
    return f'"{text.translate(_ESCAPES)}"'


def to_typst(box: Box) -> str:
    match box:
        case Letter(text):
            return text
        case Digits(text) if _PLAIN_NUMBER.fullmatch(text):
            return text
        case Digits(text) | Word(text):
            return f"upright({string(text)})"
        case Op("", role):
            return "quad" if role == "space" else "thin"
        case Op(text, "sign") if text not in "()[]{}":
            return f'class("normal",{_sign(text)})'
        case Op(text):
            return _sign(text)
        case Row(items):
            return _side_by_side(items) or '""'
        case Frac(top, bottom):
            return f"frac({to_typst(top)},{to_typst(bottom)})"
        case Root(body):
            return f"sqrt({to_typst(body)})"
        case Script(base, sub, sup):
            scripts = "".join(f",{at}:{to_typst(x)}" for at, x in (("br", sub), ("tr", sup)) if x)
            return f"attach({to_typst(base)}{scripts})"
        case Accent(base, mark):
            name = "overline" if mark == "bar" and not isinstance(base, Letter) else _ACCENTS[mark]
            return f"{name}({to_typst(base)})"
        case Fenced(body, left, right):
            whole = _sign(left) + to_typst(body) + _sign(right)
            return f"lr({whole})" if left == "|" or is_tall(body) else whole
        case Matrix(rows):
            lines = ";".join(",".join(map(to_typst, cells)) for cells in rows)
            return f"display(mat(delim:#none,align:#right,{lines}))"


def _sign(text: str) -> str:
    return "".join(f"\\{character}" for character in text)


def _side_by_side(items: tuple[Box, ...]) -> str:
    """A space beside a word would be printed, so there is one only where two tokens would merge."""
    source = ""
    for item in items:
        token = to_typst(item)
        merges = source[-1:].isalnum() and token[:1].isalnum()
        source += f" {token}" if merges else token
    return source
