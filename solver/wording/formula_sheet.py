"""A formula sheet, gathered from the formulas that the solvers use."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..document import Inline, Paragraph, Section, Working
from ..document.blocks import Block, Blocks
from ..formulas import Column, Formula, Quantity, Symbol, layout
from ..formulas.layout import Box
from ..formulas.lines import in_symbols
from ..formulas.notation import typeset
from ..formulas.tree import OverRows
from ..solving import Kind
from ..solving.registry import TOPICS, built_in_kinds, find_kind
from ..solving.solution import Solution
from ..variants.variant import Recipe, make_variant
from .narrator import read_sentence

_MOST_FORMS_OF_A_VALUE = 3


@dataclass(frozen=True)
class FormulaEntry:
    topic: str
    kind: str
    title: str
    """The kind's title."""
    name: str
    """The value's name, with `*` for a row or a class."""
    phrase: Inline
    line: Box


def formula_sheet(kinds: Sequence[Kind[Any]] = ()) -> list[FormulaEntry]:
    """The formulas that these kinds, or all kinds, use in one problem of each shape."""
    kinds = kinds or [
        find_kind(name) for name, topic in built_in_kinds().items() if topic in TOPICS
    ]
    recipes = (
        Recipe(kind.name, kind, shape, style="free")
        for kind in kinds
        for shape in range(len(kind.shapes))
    )
    return formulas_of(make_variant(recipe, 1).solution for recipe in recipes)


def formulas_of(solutions: Iterable[Solution]) -> list[FormulaEntry]:
    found: dict[tuple[str, str], list[FormulaEntry]] = {}
    for solution in solutions:
        kind = solution.kind
        for step in solution.unrounded.steps if kind.topic in TOPICS else ():
            for name, notation, formula in step.general if step.about is None else ():
                pattern = name if name in kind.values else f"{name}.*"
                if pattern not in kind.values or not _is_general(notation, formula):
                    continue
                line = layout.row(typeset(notation), layout.EQUALS, in_symbols(formula))
                entries = found.setdefault((kind.name, pattern), [])
                if len(entries) < _MOST_FORMS_OF_A_VALUE and all(
                    line != entry.line for entry in entries
                ):
                    text = kind.values[pattern].phrase.replace("{}", "$i$")
                    phrase = read_sentence(text[:1].upper() + text[1:])
                    entries.append(
                        FormulaEntry(kind.topic, kind.name, kind.title, pattern, phrase, line)
                    )
    order = list(built_in_kinds())
    return sorted(
        (entry for entries in found.values() for entry in entries),
        key=lambda x: order.index(x.kind),
    )


def formula_blocks(entries: Sequence[FormulaEntry]) -> Blocks:
    sections = []
    for title, of_kind in itertools.groupby(entries, lambda entry: entry.title):
        blocks: list[Block] = []
        for phrase, forms in itertools.groupby(of_kind, lambda entry: entry.phrase):
            blocks += [
                Paragraph((*phrase, ":"), "lead"),
                Working(tuple(entry.line for entry in forms)),
            ]
        sections.append(Section("topic", (title,), tuple(blocks)))
    return tuple(sections)


def _is_general(notation: str | Symbol, formula: Formula) -> bool:
    """Whether the line holds for any problem: it has symbols, and none names a row or a class."""
    leaves = list(_leaves(formula))
    symbols = [notation, *(leaf.symbol for leaf in leaves if leaf.symbol)]
    constants = [leaf.value for leaf in leaves if isinstance(leaf, Quantity) and not leaf.symbol]
    is_plain = all(isinstance(x, str) or not x.fillers for x in symbols)
    return (
        is_plain
        and len(symbols) > 1
        and len(leaves) > 1
        and all(0 <= x * 2 <= 6 and (x * 2).is_integer for x in constants)
    )


def _leaves(formula: Formula) -> Iterable[Quantity | Column]:
    if isinstance(formula, Quantity | Column):
        yield formula
    else:
        for operand in [formula.body] if isinstance(formula, OverRows) else formula.operands:
            yield from _leaves(operand)
