"""Calling the macros of a wording template, and the helpers that the macros can use."""

import contextvars
import functools
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import jinja2
import jinja2.ext
from jinja2.runtime import Macro
from markupsafe import Markup

from .. import templating
from ..document import Inline, Math
from ..document.blocks import Blocks
from ..formulas import Column, Quantity, Symbol, layout, lines
from ..formulas.notation import typeset
from ..numbers import Number, exact_places, read_number
from ..numbers.literals import NUMBER_WORDS
from ..solving import Kind
from .markup import BLANK_LINE, Slots
from .printing import Cells, Lines, Printer, as_quantity

_SLOTS: contextvars.ContextVar[Slots] = contextvars.ContextVar("slots")


class Narrator:
    """One template at one number of decimal places."""

    def __init__(self, template: str | Kind[Any], decimals: int = 4) -> None:
        self.printer = Printer(decimals)
        self._module = _module(templating.search_path(), template)

    def has(self, name: str) -> bool:
        return isinstance(getattr(self._module, name, None), Macro)

    def takes(self, name: str, argument: str) -> bool:
        return argument in getattr(self._module, name).arguments

    def titled(self, name: str, facts: Mapping[str, Any]) -> list[tuple[Inline, Blocks]]:
        slots, text = self._call(name, facts)
        return slots.titled(text)

    def blocks(self, name: str, facts: Mapping[str, Any]) -> Blocks:
        slots, text = self._call(name, facts)
        return slots.blocks(text)

    def inline(self, name: str, facts: Mapping[str, Any]) -> Inline:
        slots, text = self._call(name, facts)
        return slots.inline(" ".join(text.replace(BLANK_LINE, " ").split()))

    def _call(self, name: str, facts: Mapping[str, Any]) -> tuple[Slots, str]:
        """A macro is given the facts that it names. One that the template lacks says nothing."""
        slots = Slots(self.printer)
        if not isinstance(macro := getattr(self._module, name, None), Macro):
            return slots, ""
        with _SLOTS.set(slots):
            return slots, str(macro(**{key: facts[key] for key in macro.arguments if key in facts}))


@functools.lru_cache(maxsize=2048)
def read_sentence(text: str) -> Inline:
    """Emphasis and inline maths in a sentence that is no template, such as a mistake's reason."""
    return Slots(Printer(4)).inline(re.sub("[\ue000-\ue002]", "", text))


class _KeepBlankLines(jinja2.ext.Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^[ \t]*$", BLANK_LINE, source)


@jinja2.pass_context
def _held(_context: object, item: object) -> Markup:
    """A macro's output is markup already. Anything else goes into a slot."""
    if isinstance(item, Markup):
        return Markup(str(item).strip(f" \n{BLANK_LINE}"))
    if isinstance(item, jinja2.Undefined):
        return Markup(str(item))
    return _SLOTS.get().hold(item)


def _printer() -> Printer:
    return _SLOTS.get().printer


def _quantity(item: object) -> Quantity:
    quantity = as_quantity(item)
    if quantity is None:
        raise TypeError(f"{item!r} is not a number.")
    return quantity


def _series(items: Iterable[object], last: str = "and") -> tuple[object, ...]:
    *others, final = list(items) or ["none"]
    commas = [part for item in others for part in (item, ", ")][:-1]
    return (*commas, f" {last} " if last else ", ", final) if others else (final,)


def _percent(item: object) -> str:
    value = _quantity(item).value * 100
    places = exact_places(value, 8)
    about = "about " if places is None else ""
    return f"{about}{_printer().decimal(value, 1 if places is None else places)}%"


def _words(count: int | Number) -> str:
    return NUMBER_WORDS[int(count)] if 0 <= count < len(NUMBER_WORDS) else f"{int(count):,}"


def _matrix(rows: Iterable[Iterable[object]]) -> layout.Box:
    cells = tuple(tuple(_printer().box(cell)[0] for cell in row) for row in rows)
    return layout.Fenced(layout.Matrix(cells), "[", "]")


def _symbol(item: Quantity | Column) -> Math:
    return Math(typeset(item.symbol or ""))


def _filled(sentence: Any) -> Inline:
    """An author's sentence, with each of its items where its `\\ue003` stands."""
    slots = Slots(_printer())
    held = (
        slots.hold(
            _percent(item) if is_percent else _series(item) if isinstance(item, Column) else item
        )
        for item, is_percent in sentence.items
    )
    return slots.inline(re.sub("\ue003", lambda _: next(held), sentence.text))


FILTERS: dict[str, Any] = {
    "stated": lambda quantity: Math(lines.statement(_quantity(quantity), _printer().decimals)),
    "symbol": _symbol,
    "decimal": lambda item, places=None: _printer().decimal(_quantity(item).value, places),
    "percent": _percent,
    "share": lambda item: item if "/" in (_quantity(item).value.written or "") else _percent(item),
    "numeral": functools.partial(re.compile(r"^-(?=[0-9.])").sub, "−"),
    "words": _words,
    "plural": lambda count, one, many=None: one if count == 1 else many or f"{one}s",
    "series": _series,
    "cells": lambda items: Cells(list(items)),
    "sentence": read_sentence,
    "filled": _filled,
    "upper_first": lambda text: text[:1].upper() + text[1:],
}
GLOBALS: dict[str, Any] = {
    "line": lambda *quantities: Lines(quantities),
    "compare": lambda a, b: lines.comparison(_quantity(a), _quantity(b), _printer().decimals),
    "columns": lambda *columns, **options: _printer().columns(*columns, **options),
    "matrix": _matrix,
    "half": read_number("1/2"),
    "maths": lambda source, *fillers: Symbol(source, tuple(map(str, fillers))),
    "zip": lambda *lists: list(zip(*lists, strict=True)),
}


@functools.cache
def _environment(folders: tuple[Path, ...]) -> jinja2.Environment:
    environment = templating.environment(
        folders, autoescape=True, finalize=_held, extensions=[_KeepBlankLines]
    )
    environment.filters.update(FILTERS)
    environment.globals.update(GLOBALS)
    return environment


@functools.cache
def _module(folders: tuple[Path, ...], template: str | Kind[Any]) -> object:
    if isinstance(template, str):
        name = template
    elif template.template:
        folders, name = (*folders, template.template.parent), template.template.name
    else:
        name = f"kinds/{template.topic}/{template.name}.j2".replace("-", "_")
    return _environment(folders).get_template(name).module
