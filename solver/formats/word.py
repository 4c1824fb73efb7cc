"""A Word file with native equations. Its look is in named styles, so that it is easy to change."""

import io
from dataclasses import dataclass, replace

import docx
from docx.enum.section import WD_SECTION
from docx.enum.table import WD_TABLE_ALIGNMENT
from docx.shared import Pt
from docx.text.paragraph import Paragraph as WordParagraph

from ..document import (
    Document,
    Figure,
    Inline,
    Items,
    Math,
    PageBreak,
    Paragraph,
    Section,
    Space,
    Strong,
    TableBlock,
    Working,
)
from ..document.blocks import Block, Blocks
from ..formulas.layout import Box
from ..formulas.printers import wrapping
from ..formulas.printers.omml import to_omml
from . import word_styles
from .fitting import TEXT_WIDTH, figure_scale, fit_table, fits_page
from .png import to_png
from .syntax import printable
from .word_styles import element

_WIDEST_ROW = 33
_PIXELS_PER_POINT = 3
_INDENT = 26
_LINE = 16
_SLACK = 1.25


@dataclass(frozen=True)
class _Place:
    level: int = 1
    """Of the next heading."""
    depth: int = 0
    """How many lists enclose it."""
    is_kept_together: bool = False


def write(document: Document) -> bytes:
    writer = _Writer(document)
    if document.shows_title:
        writer.inline(writer.paragraph("Title"), (document.title,))
    if document.subtitle:
        writer.inline(writer.paragraph("Subtitle"), (document.subtitle,))
    writer.blocks(document.blocks, _Place())
    file = io.BytesIO()
    writer.file.save(file)
    return file.getvalue()


class _Writer:
    def __init__(self, document: Document) -> None:
        self.file = docx.Document()
        self.style_ids = word_styles.set_up(self.file, document)
        self.last: WordParagraph | None = None
        self.starts_page = False

    def paragraph(self, style: str, place: _Place | None = None) -> WordParagraph:
        paragraph = self.last = self.file.add_paragraph()
        # Assigning by name searches all the styles each time, which is most of a long run.
        paragraph._p.style = self.style_ids[style]
        if place and place.depth:
            paragraph.paragraph_format.left_indent = Pt(_INDENT * place.depth)
        if place and place.is_kept_together:
            paragraph.paragraph_format.keep_with_next = True
        if self.starts_page:
            paragraph.paragraph_format.page_break_before = True
            self.starts_page = False
        return paragraph

    def inline(
        self, paragraph: WordParagraph, content: Inline, bold: bool = False, italic: bool = False
    ) -> None:
        for span in content:
            if isinstance(span, str):
                run = paragraph.add_run(printable(span))
                if bold or italic:
                    run.bold, run.italic = bold or None, italic or None
            elif isinstance(span, Math):
                for piece in wrapping.inline_pieces(span.box):
                    paragraph._p.append(element(to_omml(piece)))
            else:
                is_strong = isinstance(span, Strong)
                self.inline(paragraph, span.content, bold or is_strong, italic or not is_strong)

    def blocks(self, blocks: Blocks, place: _Place) -> None:
        for block in blocks:
            self.block(block, place)

    def block(self, block: Block, place: _Place) -> None:
        match block:
            case Paragraph(content, role):
                self.inline(self.paragraph(role.title() or "Normal", place), content)
            case Working(lines):
                for line in lines:
                    self.working(line, place)
            case Items():
                self.items(block, replace(place, depth=place.depth + 1))
            case TableBlock():
                self.table(block, place)
            case Figure():
                picture = (
                    self.paragraph("Figure", place)
                    .add_run()
                    .add_picture(
                        io.BytesIO(to_png(block, _PIXELS_PER_POINT)),
                        Pt(block.width * figure_scale(block)),
                    )
                )
                picture._inline.docPr.set("descr", printable(block.description))
            case Section():
                self.section(block, place)
            case Space(count):
                self.paragraph("Normal", place).paragraph_format.space_before = Pt(_LINE * count)
            case PageBreak():
                self.starts_page = True

    def working(self, line: Box, place: _Place) -> None:
        """The rows after the first are indented further, to show that they continue it."""
        left = '<m:oMathParaPr><m:jc m:val="left"/></m:oMathParaPr>'
        for number, row in enumerate(wrapping.rows(line, _WIDEST_ROW)):
            if number:
                self.keep_with_last()
            indented = replace(place, depth=place.depth + (2 if number else 1))
            equation = element(f"<m:oMathPara>{left}{to_omml(row)}</m:oMathPara>")
            self.paragraph("Working", indented)._p.append(equation)

    def keep_with_last(self) -> None:
        if self.last:
            self.last.paragraph_format.keep_with_next = True

    def items(self, items: Items, place: _Place) -> None:
        for marker, item in zip(items.markers or "•" * len(items.items), items.items, strict=True):
            paragraph = self.paragraph("Item", place)
            paragraph.add_run(f"{printable(marker)}\t")
            if item and isinstance(item[0], Paragraph):
                self.inline(paragraph, item[0].content)
                item = item[1:]
            self.blocks(item, place)

    def section(self, section: Section, place: _Place) -> None:
        is_whole = section.role == "question" and fits_page(section)
        if section.role == "form":
            pages = (
                self.file.add_section(WD_SECTION.ODD_PAGE) if self.last else self.file.sections[0]
            )
            word_styles.number_pages(pages, section.aside)
            self.starts_page = False
            self.inline(self.paragraph("Title"), section.title)
        elif section.title:
            title = self.paragraph(word_styles.heading(section.role, place.level))
            self.inline(title, section.title)
            if section.aside:
                title.add_run(f"\u2003{printable(section.aside)}", "Aside")
            place = replace(place, level=place.level + 1)
        self.blocks(section.blocks, replace(place, is_kept_together=is_whole))
        if is_whole and self.last:
            self.last.paragraph_format.keep_with_next = None

    def table(self, block: TableBlock, place: _Place) -> None:
        fit = fit_table(block)
        if not fit.may_break:
            self.keep_with_last()
        table = self.file.add_table(len(block.rows) + 1, len(fit.widths))
        table._tbl.tblStyle_val = self.style_ids["Ruled"]
        table.alignment = WD_TABLE_ALIGNMENT.CENTER
        # The reader's font may be wider than the one that was measured.
        widths = [width * min(_SLACK, TEXT_WIDTH / sum(fit.widths)) for width in fit.widths]
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(width)
        rows = zip(table.rows, (block.header, *block.rows), strict=True)
        for number, (row, contents) in enumerate(rows, -1):
            marks = "<w:tblHeader/>" if number < 0 else ""
            row._tr.insert(0, element(f"<w:trPr><w:cantSplit/>{marks}</w:trPr>"))
            cells = zip(row.cells, contents, widths, block.numeric, strict=True)
            for cell, content, width, is_numeric in cells:
                cell.width = Pt(width)
                if number in block.marked:
                    cell._tc.get_or_add_tcPr().append(element(word_styles.TINT))
                paragraph = cell.paragraphs[0]
                paragraph._p.style = self.style_ids["Table Number" if is_numeric else "Table Text"]
                if not fit.may_break:
                    paragraph.paragraph_format.keep_with_next = True
                # Readers center an equation that is alone in its paragraph.
                self.inline(paragraph, (*content, "\u200b") if _is_maths(content) else content)
                if fit.type_size != word_styles.TABLE_TYPE:
                    for run in paragraph.runs:
                        run.font.size = Pt(int(fit.type_size * 2) / 2)
        # Without a paragraph between them, two tables would join.
        self.paragraph("After Table", place)


def _is_maths(content: Inline) -> bool:
    return len(content) == 1 and isinstance(content[0], Math)
