"""One LaTeX file that a stock TeX Live compiles. Its figures are TikZ, so it stands alone."""

import re
import unicodedata

from ..document import Document
from ..formulas.layout import Box
from ..formulas.printers import wrapping
from ..formulas.printers.latex import NAMES, to_latex
from .fitting import figure_scale, fit_table, fits_page
from .svg import COLORS
from .syntax import Syntax, preamble, printable

_WIDEST_ROW = 37
_ESCAPES = str.maketrans(
    {
        **{character: f"\\{character}" for character in "{}$%&#_"},
        # Bare, these would open an optional argument or join their neighbors in a ligature.
        **{character: f"{{{character}}}" for character in "[]*"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "`": r"\textasciigrave{}",
        '"': r"\textquotedbl{}",
    }
)
_LIGATURE = re.compile(r"([-,'])(?=\1)")
_SIGNS = {
    **{sign: name.strip() for sign, name in NAMES.items() if not sign.isascii()},
    "√": r"\surd",
    "←": r"\leftarrow",
    "⇒": r"\Rightarrow",
    "★": r"\bigstar",
    "✓": r"\checkmark",
    **dict.fromkeys("\u2006\u2009\u200a\u202f", r"\,"),
    **dict.fromkeys("\u2004\u2005\u2008\u205f", r"\;"),
    **dict.fromkeys("\u2002\u2007", r"\enspace"),
    **dict.fromkeys("\u2003\u3000", r"\quad"),
    "\u200b": "",
}
_SCRIPTS = {"<super>": "^", "<sub>": "_"}
_KNOWN_TO_TEX = "–—‘’“”•€™†‹›„‚łŁœŒđĐı"
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        "`'^~=u.\"rHvck",
        strict=True,
    )
)
_BEYOND_ASCII = re.compile(r".[\u0300-\u036f]|[^\x00-\x7f]")


def write(document: Document) -> bytes:
    page = _SYNTAX.macros.page(document, preamble("preamble.tex"), COLORS)
    return (re.sub(r"\n{3,}", "\n\n", str(page)).strip() + "\n").encode()


def _character(text: str) -> str:
    """What pdfLaTeX needs for one character, which may carry a combining mark."""
    if text in _SIGNS:
        return rf"\ensuremath{{{_SIGNS[text]}}}"
    if len(text) == 1 and (text <= "ÿ" or text in _KNOWN_TO_TEX):
        return text
    if script := _SCRIPTS.get(unicodedata.decomposition(text[0]).partition(" ")[0]):
        return rf"\ensuremath{{{{}}{script}{{{_spelled(unicodedata.normalize('NFKC', text))}}}}}"
    base, *marks = list(unicodedata.normalize("NFD", text))
    is_letter = base.isalnum() and (base.isascii() or base in _SIGNS)
    if is_letter and len(marks) == 1 and marks[0] in _ACCENTS:
        return rf"\{_ACCENTS[marks[0]]}{{{_character(base)}}}"
    return "".join(x if x.isascii() else rf"\foreign{{{x}}}{{{ord(x):04X}}}" for x in text)


def _spelled(source: str) -> str:
    return _BEYOND_ASCII.sub(lambda found: _character(found[0]), source)


def _latex(box: Box) -> str:
    return _spelled(printable(to_latex(box)))


def _inline(box: Box) -> str:
    return rf"\({r'\allowbreak '.join(map(_latex, wrapping.inline_pieces(box)))}\)"


_SYNTAX = Syntax(
    "page.tex.j2",
    text=lambda text: _spelled(_LIGATURE.sub(r"\1{}", text.translate(_ESCAPES))),
    maths=_inline,
    strong=r"\textbf{{{}}}".format,
    emphasis=r"\emph{{{}}}".format,
    filters={
        "rows": lambda line: map(_latex, wrapping.rows(line, _WIDEST_ROW)),
        "fit": fit_table,
        "fits_page": fits_page,
        "scale": figure_scale,
        "point": lambda point: f"({point[0]:.1f},{point[1]:.1f})",
        "braced": "{{{}}}".format,
    },
)
