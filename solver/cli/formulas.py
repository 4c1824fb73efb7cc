"""`stepkey formulas`."""

from typing import Annotated

from cyclopts import Parameter

from ..document import Document
from ..errors import InputError
from ..formats.json_data import dump
from ..formats.text import plain
from ..formulas.printers.latex import to_latex
from ..formulas.printers.text import to_text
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
    entries = formula_sheet(sources or ())
    if not entries:
        raise InputError("These kinds have no formulas on the sheet. Name a topic, or none.")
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
    out.deliver(Document("Formula sheet", formula_blocks(entries)), "formulas")
