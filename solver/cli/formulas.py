"""`stepkey formulas`."""

import itertools
from typing import Annotated

from cyclopts import Parameter

from ..document import Document, Section
from ..formats.json_data import dump
from ..formats.text import plain
from ..formulas.printers.latex import to_latex
from ..formulas.printers.text import to_text
from ..solving.registry import TOPICS, built_in_kinds, find_kind
from ..wording.formula_sheet import formula_blocks, formula_sheet
from .output import Output


def command(
    sources: Annotated[
        list[str] | None, Parameter(name="SOURCE", help="Kinds or topics. By default, all.")
    ] = None,
    /,
    *,
    out: Output = Output(),
) -> None:
    """Print the formulas that the solvers use.

    stepkey formulas time-series -o sheet.pdf
    """
    name = out.prepare()
    in_topic = {x: [kind for kind, topic in built_in_kinds().items() if topic == x] for x in TOPICS}
    entries = formula_sheet(
        [find_kind(kind) for x in sources or () for kind in in_topic.get(x, [x])]
    )
    if name == "json":
        rows = [
            {
                "kind": x.kind,
                "value": x.name,
                "meaning": plain(x.phrase),
                "text": to_text(x.line),
                "latex": to_latex(x.line),
            }
            for x in entries
        ]
        out.send(dump({"format": 1, "formulas": rows}), name, "formulas")
        return
    by_topic = itertools.groupby(entries, lambda entry: entry.topic)
    chapters = tuple(
        Section("chapter", (TOPICS[topic],), formula_blocks(list(own))) for topic, own in by_topic
    )
    out.deliver(Document("Formula sheet", chapters), "formulas")
