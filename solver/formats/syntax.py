"""What the formats that are written as source text share: spans, and a template of macros."""

import functools
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2

from .. import templating
from ..document import Inline, Math, Strong
from ..formulas.layout import Box

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_FOREIGN = re.compile("[^\x00-\u024f\u02c6-\u0304\u0384-\u045f\u2000-\u22ff\u25a0-\u25cf★✓]")


def is_foreign(text: str) -> bool:
    """Whether the text goes beyond the Latin, Greek, Cyrillic and signs of the bundled fonts."""
    return bool(_FOREIGN.search(text))


def printable(text: str) -> str:
    """Control characters, which XML forbids and TeX obeys, become spaces."""
    return text if text.isprintable() else _CONTROLS.sub(" ", text)


@dataclass(frozen=True, eq=False)
class Syntax:
    template: str
    text: Callable[[str], str]
    """Makes any text print as itself."""
    maths: Callable[[Box], str]
    strong: Callable[[str], str]
    emphasis: Callable[[str], str]
    filters: Mapping[str, Callable[..., object]] = field(default_factory=dict)

    def escaped(self, text: str) -> str:
        return _escaped(self.text, text)

    def inline(self, content: Inline) -> str:
        parts = []
        for span in content:
            if isinstance(span, str):
                parts.append(self.escaped(span))
            elif isinstance(span, Math):
                parts.append(_set(self.maths, span.box))
            else:
                style = self.strong if isinstance(span, Strong) else self.emphasis
                parts.append(style(self.inline(span.content)))
        return "".join(parts)

    @property
    def macros(self) -> Any:
        return _macros(templating.search_path(), self)


@functools.lru_cache(maxsize=4096)
def _escaped(escape: Callable[[str], str], text: str) -> str:
    return escape(printable(text))


@functools.lru_cache(maxsize=1024)
def _set(maths: Callable[[Box], str], box: Box) -> str:
    """Most of the maths in sentences is symbols, which every variant repeats."""
    return maths(box)


def preamble(name: str) -> str:
    """The definitions that open a file, which an instructor's folder may replace."""
    return templating.find_file(f"formats/{name}").read_text(encoding="utf-8")


def xml_template(name: str) -> jinja2.Template:
    """A template that escapes whatever it prints, HTML included."""
    return _xml_environment(templating.search_path()).get_template(f"formats/{name}")


@functools.cache
def _xml_environment(folders: tuple[Path, ...]) -> jinja2.Environment:
    return templating.environment(folders, autoescape=True)


@functools.cache
def _macros(folders: tuple[Path, ...], syntax: Syntax) -> Any:
    environment = templating.environment(folders)
    environment.filters.update(
        syntax.filters,
        inline=syntax.inline,
        text=syntax.escaped,
        type_name=lambda block: type(block).__name__,
    )
    return environment.get_template(f"formats/{syntax.template}").module
