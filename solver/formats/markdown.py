"""Markdown with `$` maths and pipe tables, as pandoc, GitHub and Jupyter read it."""

import base64
import re

from ..document import Document, Figure, Inline
from ..formulas.layout import Box
from ..formulas.printers import wrapping
from ..formulas.printers.latex import to_latex
from .syntax import Syntax, printable
lazy from .png import to_png

_WIDEST_ROW = 40
_PIXELS_PER_POINT = 1.8
_MARKUP = re.compile(r"[\\`*_\[\]<>|$~^#@&]|(?<=-)-")
_OPENS_BLOCK = re.compile(r"^(\(?\w+(?=[.)](?: |$))|(?=[-+=:]))")
# Some readers take a backslash before punctuation, a bar or a star as Markdown even inside maths.
_SPELLED_OUT = {
    r"\,": r"{\ }",
    r"\{": r"\lbrace ",
    r"\}": r"\rbrace ",
    "|": r"\vert ",
    "*": r"\ast ",
}
_TEX_TOKEN = re.compile(r"\\text\{[^{}]*\}|\\.|[|*]")
_MATHS_END = "\0"


def write(document: Document) -> bytes:
    """Pictures are inside the file, at its end, where they do not get in an editor's way."""
    labels: dict[Figure, str] = {}

    def label(figure: Figure) -> str:
        return labels.setdefault(figure, f"figure-{len(labels) + 1}")

    text = str(_SYNTAX.macros.page(document, label))
    # Maths is not closed by a dollar sign that a digit or more maths follows.
    text = re.sub(f"{_MATHS_END}(?=[0-9$])", "<!-- -->", text).replace(_MATHS_END, "")
    pictures = (
        f"[{name}]: data:image/png;base64,"
        + base64.b64encode(to_png(figure, _PIXELS_PER_POINT)).decode()
        for figure, name in labels.items()
    )
    return (re.sub(r"\n{3,}", "\n\n", "\n\n".join((text, *pictures))).strip() + "\n").encode()


def _latex(box: Box) -> str:
    source = printable(to_latex(box))
    return _TEX_TOKEN.sub(lambda found: _SPELLED_OUT.get(found[0], found[0]), source).strip()


def _display(line: Box) -> str:
    first, *others = map(_latex, wrapping.rows(line, _WIDEST_ROW))
    if not others:
        return first
    rest = "".join(rf" \\ &\quad {{}}{row}" for row in others)
    return rf"\begin{{aligned}} &{first}{rest} \end{{aligned}}"


def _paragraph(content: Inline) -> str:
    """Text that starts like a list item or a rule stays text."""
    return _OPENS_BLOCK.sub(r"\1\\", _SYNTAX.inline(content).strip())


def _between(stars: str, text: str) -> str:
    """Stars count only where they touch the words."""
    return re.sub(r"\S(.*\S)?", lambda found: f"{stars}{found[0]}{stars}", text)


_SYNTAX = Syntax(
    "page.md.j2",
    text=lambda text: _MARKUP.sub(r"\\\g<0>", text),
    maths=lambda box: f"${_latex(box)}${_MATHS_END}",
    strong=lambda text: _between("**", text),
    emphasis=lambda text: _between("*", text),
    filters={"display": _display, "paragraph": _paragraph},
)
