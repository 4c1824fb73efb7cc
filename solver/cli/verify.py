"""`stepkey verify`."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from ..formats.json_data import dump
from ..marking.key_report import report, report_data
from ..marking.verification import verify
from . import BAD_INPUT, FAULT_FOUND
from .output import Output


def command(
    sources: Annotated[
        list[str],
        Parameter(name="SOURCE", help="Spec files, folders, bank problems or variant IDs."),
    ],
    /,
    *,
    key: Annotated[
        Path | None,
        Parameter(
            help="A CSV or xlsx table of claims: problem, value, claimed; or problem, answer."
        ),
    ] = None,
    strict: Annotated[bool, Parameter(help="Count an approximate figure as a fault.")] = False,
    partial: Annotated[bool, Parameter(help="Allow items that no spec describes.")] = False,
    out: Output = Output(),
) -> int:
    """Check an answer key, and say what went wrong.

    stepkey verify flawed-key
    stepkey verify problems.yaml --key key.xlsx -o report.pdf
    """
    name = out.prepare()
    out.spare([*sources, *([str(key)] if key else [])])
    result = verify(sources, key)
    passed = result.passes(strict=strict, partial=partial)
    if name == "json":
        out.send(dump(report_data(result, passed)), name, "verification")
    else:
        out.deliver(report(result, passed), "verification")
    for error in result.errors:
        print(f"stepkey: {error}", file=sys.stderr)
    return BAD_INPUT if result.errors else 0 if passed else FAULT_FOUND
