"""Blocks as HTML. Screens, paper and course platforms differ only in their maths and figures."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import jinja2
from markupsafe import Markup, escape

from .. import templating
from ..document import Figure, Inline, Math, Strong
from ..document.blocks import Blocks
from ..formulas.layout import Box, breakable_pieces
from ..formulas.printers.wrapping import width
from .svg import to_svg

_PHONE_LINE_EM = 16
_STOPS = frozenset(".,;:?)")


class MathPrinter(Protocol):
    def __call__(self, box: Box, *, display: bool = False) -> str: ...


@dataclass(frozen=True)
class HtmlDialect:
    maths: MathPrinter
    figure: Callable[[Figure], str] = to_svg
    is_screen: bool = True

    def inline(self, content: Inline) -> Markup:
        parts: list[str] = []
        for span in content:
            if (
                isinstance(span, str)
                and span[:1] in _STOPS
                and parts
                and parts[-1].endswith("</math>")
            ):
                # A browser would break the line between the maths and the stop after it.
                before, opening, last = parts.pop().rpartition("<math>")
                parts += [
                    before,
                    f'<span class="joined">{opening}{last}{span[0]}</span>',
                    escape(span[1:]),
                ]
            elif isinstance(span, str):
                parts.append(escape(span))
            elif isinstance(span, Math):
                parts.append(self.maths(span.box))
            else:
                tag = "b" if isinstance(span, Strong) else "em"
                parts.append(f"<{tag}>{self.inline(span.content)}</{tag}>")
        return Markup("".join(parts))

    def blocks(self, blocks: Blocks, level: int = 2) -> Markup:
        """`level` is that of the outermost headings."""
        macros: Any = self.environment.get_template("formats/blocks.html.j2").module
        return Markup(macros.blocks(blocks, level))

    @property
    def environment(self) -> jinja2.Environment:
        return _environment(templating.search_path(), self)


def style_sheet(*names: str) -> str:
    """These style sheets, and then the instructor's `custom.css` if there is one."""
    paths = [
        templating.find_file(name) for name in (*(f"formats/{x}" for x in names), "custom.css")
    ]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths if path.is_file())


@functools.lru_cache(maxsize=16)
def _environment(folders: tuple[Path, ...], dialect: HtmlDialect) -> jinja2.Environment:
    environment = templating.environment(folders, autoescape=True)
    environment.filters.update(
        inline=dialect.inline,
        display=lambda box: Markup(dialect.maths(box, display=True)),
        drawn=lambda figure: Markup(dialect.figure(figure)),
        type_name=lambda block: type(block).__name__,
        may_scroll=lambda box: max(map(width, breakable_pieces(box))) > _PHONE_LINE_EM,
    )
    environment.globals.update(is_screen=dialect.is_screen, write_blocks=dialect.blocks)
    return environment
