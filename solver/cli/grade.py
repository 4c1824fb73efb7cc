"""`stepkey grade`."""

import re
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from .. import formats
from ..errors import InputError
from ..files import write_files
from ..formats.json_data import dump
from ..handouts.files import write_all
from ..handouts.record import FILE_NAME
from ..marking import class_report
from ..marking.grading import Grading, grade
from ..marking.item_analysis import analyze
from .output import DEFAULT_FOLDER, Output


def command(
    folder: Annotated[Path, Parameter(name="DIR", help="The folder that 'handout' wrote.")],
    responses: Annotated[
        Path, Parameter(name="RESPONSES", help="A CSV or xlsx table: student, form, 1, 2, 3a, ...")
    ],
    /,
    *,
    scores: Annotated[
        Path | None, Parameter(help="The gradebook's CSV file; by default in output/.")
    ] = None,
    feedback: Annotated[
        Path | None,
        Parameter(
            help="A file with a page for each student, or a folder for a PDF each; "
            "by default an HTML file in output/."
        ),
    ] = None,
    out: Output = Output(),
) -> None:
    """Mark a class's answers to a handout, and report on each question.

    stepkey grade quiz2 responses.csv
    stepkey grade quiz2 responses.xlsx --feedback feedback.pdf -o results.pdf
    """
    if out.output and out.output.suffix.lower() == ".csv" and not out.format and not scores:
        scores, out = out.output, replace(out, output=None)
    name = out.prepare()
    scores = scores or DEFAULT_FOLDER / f"{responses.stem}-scores.csv"
    feedback = feedback or DEFAULT_FOLDER / f"{responses.stem}-feedback.html"
    page_format = formats.choose_format(None, feedback) if feedback.suffix else "pdf"
    if page_format == "json":
        raise InputError("Feedback is pages. For data, use --format json.")
    targets = [path for path in (scores, feedback, out.output) if path]
    if len({path.resolve() for path in targets}) < len(targets):
        raise InputError("Give the report, the scores and the feedback each its own file.")
    for path in targets:
        replace(out, output=path).spare([str(responses), str(folder / FILE_NAME), str(folder)])
    grading = grade(folder, responses)
    pages = _feedback_files(grading, feedback, page_format, out)
    write_files({scores: class_report.gradebook(grading)} | pages)
    print(f"Wrote {scores}" + f" and {feedback}" * bool(pages), file=sys.stderr)
    items = analyze(grading)
    if name == "json":
        out.send(dump(class_report.report_data(grading, items)), name, "results")
    else:
        out.deliver(class_report.report(grading, items), "results")
    if count := sum(bool(script.notes) for script in grading.scripts):
        rows = "1 row needs" if count == 1 else f"{count:,} rows need"
        print(f"{rows} your attention. The report says why.", file=sys.stderr)


def _feedback_files(grading: Grading, path: Path, format: str, out: Output) -> dict[Path, bytes]:
    if path.suffix:
        groups = {path: grading.scored} if grading.scored else {}
    else:
        # The row's number keeps two names apart that differ only in what a file name cannot hold.
        groups = {
            path / f"{number}-{re.sub(r'\W+', '-', x.response.student).strip('-')[:50]}.pdf": [x]
            for number, x in enumerate(grading.scripts, 1)
            if not x.held
        }
    pages = [partial(class_report.feedback, grading, x) for x in groups.values()]
    return dict(zip(groups, write_all(pages, format, out.engine, out.paper), strict=True))
