"""PDF, drawn by WeasyPrint."""

import atexit
import contextlib
import functools
import io
import os
import threading
from types import ModuleType
from typing import Any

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
    fonts, sheet = _styles(style_sheet("common.css", "paper.css"), threading.get_ident())
    page = PAPER.environment.get_template("formats/page.html.j2").render(document=document, css="")
    html = weasyprint.HTML(
        string=page, url_fetcher=weasyprint.URLFetcher(allowed_protocols=("data",))
    )
    data: bytes = html.write_pdf(stylesheets=[sheet], font_config=fonts, pdf_tags=True)
    return data


@functools.lru_cache(maxsize=4)
def _styles(css: str, _thread: int) -> tuple[object, object]:
    """Loaded once for all the files of a handout. Pango's fonts cannot be shared between threads."""
    weasyprint = load_weasyprint()
    fonts = weasyprint.text.fonts.FontConfiguration()
    atexit.register(_delete_copies, fonts, os.getpid())
    fetcher = weasyprint.URLFetcher(allowed_protocols=("file", "data"))
    base = (TEMPLATES / "fonts").as_uri() + "/"
    return fonts, weasyprint.CSS(string=css, base_url=base, url_fetcher=fetcher, font_config=fonts)


def _delete_copies(fonts: Any, owner: int) -> None:
    """WeasyPrint leaves its temporary font files to the garbage collector, which never comes."""
    if os.getpid() == owner:
        fonts.__del__()
    fonts._folder = None


def load_weasyprint() -> ModuleType:
    try:
        # Without Pango it prints its own advice, which would land in piped output.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint  # noqa: PLC0415
    except OSError as error:
        raise InputError(NO_PANGO) from error
    module: ModuleType = weasyprint
    return module
