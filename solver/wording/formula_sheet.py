"""A formula sheet. `templates/formulas` picks and captions the lines; the solvers supply them."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..document import Inline, Paragraph, Section, Working
from ..document.blocks import Block, Blocks
from ..errors import FieldError, quoted
from ..formulas import layout
from ..formulas.layout import Box
from ..formulas.lines import in_symbols
from ..formulas.notation import typeset
from ..solving.problem import Origin, parse_spec, read_spec_file
from ..solving.registry import TOPICS, find_kind
from ..solving.solution import run_once
from ..solving.work import Run
from ..templating import find_file
from .narrator import read_sentence


@dataclass(frozen=True)
class FormulaEntry:
    topic: str
    kind: str
    name: str
    """The value's name."""
    phrase: Inline
    line: Box


def formula_sheet(sources: Sequence[str] = ()) -> list[FormulaEntry]:
    """The formulas of these kinds and topics, or of all."""
    kinds = [find_kind(name) for name in sources if name not in TOPICS]
    topics = {*(sources or TOPICS), *(kind.topic for kind in kinds)}
    wanted = {*(sources or TOPICS), *(kind.name for kind in kinds)}
    entries = (entry for topic in TOPICS if topic in topics for entry in _entries(topic))
    return [entry for entry in entries if wanted & {entry.topic, entry.kind}]


def formula_blocks(entries: Sequence[FormulaEntry]) -> Blocks:
    """A chapter for each topic, with a section for each kind."""
    return tuple(
        Section("chapter", (TOPICS[topic],), (Section("columns", (), tuple(_kinds(own))),))
        for topic, own in itertools.groupby(entries, lambda entry: entry.topic)
    )


def _kinds(entries: Iterator[FormulaEntry]) -> Iterator[Section]:
    for kind, own in itertools.groupby(entries, lambda entry: entry.kind):
        blocks: list[Block] = []
        for entry in own:
            blocks += [Paragraph((*entry.phrase, ":")), Working((entry.line,))]
        yield Section("topic", (find_kind(kind).title,), tuple(blocks))


def _entries(topic: str) -> Iterator[FormulaEntry]:
    parsed = read_spec_file(find_file(f"formulas/{topic}.yaml"))
    for index, item in enumerate(parsed.data):
        with Origin(parsed, (index,)).located():
            spec = parse_spec(item["spec"])
            lines = {
                name: layout.row(typeset(notation), layout.EQUALS, in_symbols(formula))
                for step in run_once(spec, Run()).steps
                for name, notation, formula in step.general
            }
            for name, caption in item["formulas"].items():
                if name not in lines:
                    raise FieldError("formulas", f"No formula gives {quoted(name)} here.")
                yield FormulaEntry(topic, spec.kind, name, read_sentence(caption), lines[name])
