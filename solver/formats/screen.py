"""One HTML file that needs no network: its styles and its fonts are inside it."""

import base64
import functools

from markupsafe import Markup

from ..document import Document
from ..formulas.printers.mathml import to_mathml
from ..resources import TEMPLATES
from .markup import HtmlDialect, style_sheet

SCREEN = HtmlDialect(to_mathml)
_FONTS = {
    "STIXTwoText-Regular": 'font-family:"STIX Two Text"',
    "STIXTwoText-Italic": 'font-family:"STIX Two Text";font-style:italic',
    "STIXTwoText-Bold": 'font-family:"STIX Two Text";font-weight:bold',
    "STIXTwoMath": 'font-family:"STIX Two Math"',
}


def write(document: Document) -> bytes:
    page = SCREEN.environment.get_template("formats/page.html.j2")
    return page.render(document=document, css=screen_css()).encode()


def screen_css(*more_sheets: str) -> Markup:
    return Markup(_font_faces() + style_sheet("common.css", "screen.css", *more_sheets))


@functools.cache
def _font_faces() -> str:
    return "".join(
        f"@font-face{{{face};src:url(data:font/woff2;base64,"
        f"{base64.b64encode((TEMPLATES / 'fonts' / f'{name}.woff2').read_bytes()).decode()})}}\n"
        for name, face in _FONTS.items()
    )
