"""Maths as LaTeX that both TeX and MathJax read."""

import re

from ..layout import Accent, Box, Digits, Fenced, Frac, Letter, Matrix, Op, Root, Row, Script, Word
from ..notation import COMMANDS, GREEK
from .wrapping import is_tall

NAMES = {
    **{letter: rf"\{name} " for name, letter in GREEK.items()},
    **{op.text: rf"\{name} " for name, op in COMMANDS.items() if op.text},
    "−": "-",
    "′": "'",
    "%": r"\%",
    "{": r"\{",
    "}": r"\}",
}
# TeX and MathJax disagree on escapes inside \text, so these are written outside it.
_OUTSIDE_TEXT = {
    **{character: f"\\{character}" for character in "{}$%&#_"},
    "\\": r"\backslash ",
    "^": r"\hat{\ }",
    "~": r"{\sim}",
    **{character: f"{{{character}}}" for character in "<>|"},
}
# Two hyphens in one \text would become a dash.
_SPECIAL = re.compile(f"([{re.escape(''.join(_OUTSIDE_TEXT))}])|(?<=-)(?=-)")


def to_latex(box: Box) -> str:
    match box:
        case Op():
            return _operator(box.text, box.role)
        case Digits():
            return box.text.replace("%", r"\%").replace(",", "{,}").replace("$", r"\$")
        case Word(text) if text not in NAMES or text.isascii():
            pieces = filter(None, _SPECIAL.split(text))
            return "".join(_OUTSIDE_TEXT.get(x) or rf"\text{{{x}}}" for x in pieces) or "{}"
        case Letter() | Word():
            return NAMES.get(box.text, box.text)
        case Row(items):
            return "".join(map(to_latex, items))
        case Frac(top, bottom):
            return rf"\frac{{{to_latex(top)}}}{{{to_latex(bottom)}}}"
        case Root(body):
            return rf"\sqrt{{{to_latex(body)}}}"
        case Script(base, sub, Op("′")):
            return to_latex(Script(base, sub) if sub else base) + "'"
        case Script(base, sub, sup):
            scripts = (f"{mark}{{{to_latex(x)}}}" for mark, x in (("_", sub), ("^", sup)) if x)
            text = to_latex(base)
            return (f"{{{text}}}" if isinstance(base, Script | Row) else text) + "".join(scripts)
        case Accent(base, mark):
            name = (
                mark if isinstance(base, Letter) else "overline" if mark == "bar" else f"wide{mark}"
            )
            return rf"\{name}{{{to_latex(base)}}}"
        case Fenced(body, left, right):
            inside, left, right = to_latex(body), NAMES.get(left, left), NAMES.get(right, right)
            if is_tall(body) or left == "|":
                return rf"\left{left}{inside}\right{right}"
            return left + inside + right
        case Matrix(rows):
            lines = r" \\ ".join(" & ".join(map(to_latex, cells)) for cells in rows)
            return rf"\begin{{matrix}}{lines}\end{{matrix}}"


def _operator(text: str, role: str) -> str:
    if not text:
        return r"\quad " if role == "space" else r"\,"
    name = NAMES.get(text, text)
    return f"{{{name}}}" if role == "sign" and text in ("−", "+") else name
