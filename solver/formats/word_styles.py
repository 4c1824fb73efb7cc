"""The pages and the named styles of a Word file."""

import re
from typing import Any

from docx.document import Document as WordFile
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.section import Section as Pages
from docx.shared import Mm

from ..document import Document
from .svg import COLORS
from .syntax import preamble, printable

TABLE_TYPE = 10
TINT = f'<w:shd w:val="clear" w:color="auto" w:fill="{COLORS["tint"][1:]}"/>'
_PAPER_MM = {"letter": (215.9, 279.4), "a4": (210, 297)}
_HEADINGS = {"problem": "Problem", "question": "Problem", "step": "Step", "check": "Check"}


def element(xml: str) -> Any:
    """An element from markup that uses the prefixes `w` and `m`."""
    return parse_xml(re.sub(r"(?=[ />])", f" {nsdecls('w', 'm')}", printable(xml), count=1))


def set_up(file: WordFile, document: Document) -> dict[str, str]:
    """Give the file its styles, paper and footer. Returns each style's ID by its name."""
    styles = file.styles.element
    styles[:] = list(parse_xml(preamble("word-styles.xml")))
    properties = file.core_properties
    properties.title = printable(document.title)[:255]
    properties.author = properties.comments = ""
    # Without this, Word opens the file as one of 2010.
    for setting in file.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")
    pages = file.sections[0]
    pages.page_width, pages.page_height = map(Mm, _PAPER_MM[document.paper])
    pages.left_margin = pages.right_margin = pages.top_margin = Mm(22)
    pages.bottom_margin = Mm(24)
    number_pages(pages, document.footer)
    return {style.name: style.style_id for style in file.styles}


def number_pages(pages: Pages, footer: str) -> None:
    """Count these pages from 1, with the footer's words beside the number."""
    if pages._sectPr.find(qn("w:pgNumType")) is None:
        pages._sectPr.find(qn("w:pgMar")).addnext(element('<w:pgNumType w:start="1"/>'))
    pages.footer.is_linked_to_previous = False
    paragraph = pages.footer.paragraphs[0].clear()
    paragraph.add_run(f"{printable(footer)}\t")
    paragraph._p.append(
        element('<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>')
    )


def heading(role: str, level: int) -> str:
    return _HEADINGS.get(role) or (
        "Heading 1" if role == "chapter" else f"Heading {min(level + 1, 3)}"
    )
