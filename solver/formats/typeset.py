"""PDF, drawn by Typst, which needs no system library."""

import functools

import typst

from ..document import Document
from ..errors import InputError
from ..formulas.printers import wrapping
from ..formulas.printers.typst import string, to_typst
from ..resources import TEMPLATES
from .fitting import figure_scale, fit_table, fits_page
from .svg import to_svg
from .syntax import Syntax, is_foreign, preamble, printable

_WIDEST_ROW = 38


def write(document: Document) -> bytes:
    text = source(document)
    compiler = _compiler(with_system_fonts=is_foreign(text))
    try:
        data = compiler.compile(text.encode(), format="pdf")
    except typst.TypstError as error:
        raise InputError(f"Typst could not set the document: {error.message}") from error
    assert isinstance(data, bytes)
    return data


def source(document: Document) -> str:
    return preamble("preamble.typ") + str(_SYNTAX.macros.page(document))


@functools.cache
def _compiler(*, with_system_fonts: bool) -> typst.Compiler:
    """Listing the system's fonts takes longer than setting a page."""
    fonts = typst.Fonts(with_system_fonts, font_paths=[str(TEMPLATES / "fonts")])
    return typst.Compiler(root=str(TEMPLATES), font_paths=fonts)


_SYNTAX = Syntax(
    "page.typ.j2",
    text=lambda text: f"#{string(text)};",
    maths=lambda box: f"${to_typst(wrapping.loosened(wrapping.slashed(box)))}$",
    strong="#strong[{}];".format,
    emphasis="#emph[{}];".format,
    filters={
        "string": lambda text: string(printable(text)),
        "rows": lambda line: map(to_typst, wrapping.rows(line, _WIDEST_ROW)),
        "fit": fit_table,
        "fits_page": fits_page,
        "svg": to_svg,
        "scale": figure_scale,
    },
)
