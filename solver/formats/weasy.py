"""PDF, drawn by WeasyPrint."""

import contextlib
import io
from types import ModuleType

from markupsafe import Markup

from ..document import Document
from ..errors import InputError
from ..formulas.printers.paper import to_paper
from ..resources import TEMPLATES
from .markup import HtmlDialect, style_sheet

PAPER = HtmlDialect(to_paper, is_screen=False)
NO_PANGO = """A PDF needs the Pango library, which is not installed. Install it with:
  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:           brew install pango
  Windows:         install MSYS2, then run: pacman -S mingw-w64-x86_64-pango
Or write HTML (-o solutions.html), and print it from a browser."""


def write(document: Document) -> bytes:
    weasyprint = load_weasyprint()
    css = Markup(style_sheet("common.css", "paper.css"))
    page = PAPER.environment.get_template("formats/page.html.j2").render(document=document, css=css)
    fetcher = weasyprint.URLFetcher(allowed_protocols=("file", "data"))
    html = weasyprint.HTML(
        string=page, base_url=(TEMPLATES / "fonts").as_uri() + "/", url_fetcher=fetcher
    )
    data: bytes = html.write_pdf(pdf_tags=True)
    return data


def load_weasyprint() -> ModuleType:
    try:
        # Without Pango it prints its own advice, which would land in piped output.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint  # noqa: PLC0415
    except OSError as error:
        raise InputError(NO_PANGO) from error
    module: ModuleType = weasyprint
    return module
