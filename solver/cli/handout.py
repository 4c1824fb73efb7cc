"""`stepkey handout`."""

import sys
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from .. import formats, templating
from ..document.problems import Paper
from ..errors import InputError
from ..handouts.files import TABLES, handout_files, save
from ..handouts.forms import make_handout
from ..handouts.plan import HandoutPlan, read_plan
from ..handouts.record import FILE_NAME
from ..specs.validation import validate
from .output import DEFAULT_FOLDER, chosen_seed, print_bytes
from .variant_options import Seed, Sources, VariantOptions

_USUAL_COUNT = 5


def command(
    sources: Sources = None,
    /,
    *,
    count: Annotated[
        int | None, Parameter(alias="-n", help="Questions on each form; 5 by default.")
    ] = None,
    forms: Annotated[int | None, Parameter(help="How many forms; 2 by default.")] = None,
    seed: Seed = None,
    title: Annotated[str | None, Parameter(help="Printed on each form.")] = None,
    course: Annotated[str | None, Parameter(help="Printed under the title.")] = None,
    instructions: Annotated[str | None, Parameter(help="Printed above the questions.")] = None,
    points: Annotated[str | None, Parameter(help="The points of each question or part.")] = None,
    work_space: Annotated[
        int | None, Parameter(help="Blank lines after each question or part.")
    ] = None,
    problems: VariantOptions = VariantOptions(),
    output: Annotated[
        Path, Parameter(alias="-o", help="The folder to write.", group="Output")
    ] = DEFAULT_FOLDER / "handout",
    format: Annotated[
        str, Parameter(help=f"One of {', '.join(formats.FORMATS)}.", group="Output")
    ] = "pdf",
    paper: Annotated[Paper, Parameter(help="The page size.", group="Output")] = "letter",
    engine: Annotated[
        formats.Engine, Parameter(help="What draws a PDF.", group="Output")
    ] = "weasyprint",
    templates: Annotated[
        Path | None, Parameter(help="A folder of your own templates and CSS.", group="Output")
    ] = None,
) -> None:
    """Make printable forms of a quiz, with solutions and a key.

    stepkey handout knn -n 5 --forms 3 --title "Quiz 2" -o quiz2
    stepkey handout plan.yaml -o midterm
    """
    templating.use_templates(templates)
    name = formats.choose_format(format, None)
    if output.is_file():
        raise InputError(f"{output} is a file. A handout needs a folder.")
    heading = _stated(title=title, course=course, instructions=instructions, forms=forms, seed=seed)
    section = _stated(count=count, points=points, work_space=work_space)
    is_one_file = len(sources or ()) == 1 and sources and Path(sources[0]).is_file()
    if sources and is_one_file and (found := read_plan(Path(sources[0]), heading)):
        if section or problems != VariantOptions():
            raise InputError(
                f"{sources[0]} describes the questions itself. Change them in that file."
            )
        plan, origin = found
    else:
        options, origin = problems.resolved(), None
        section |= _stated(
            difficulty=options.difficulty, choices=options.style, parts=options.parts
        )
        plan = validate(
            HandoutPlan,
            heading | {"sections": [{"from": sources or [], "count": _USUAL_COUNT} | section]},
        )
    files = handout_files(make_handout(plan, chosen_seed(plan.seed), origin), name, engine, paper)
    if earlier := save(files, output):
        print(f"The handout that was in {output} is now in {earlier}", file=sys.stderr)
    if name == "json":
        print_bytes(files[FILE_NAME])
    print(f"Wrote {output}", file=sys.stderr)
    if (tables := TABLES + formats.FORMATS[name].suffixes[0]) in files:
        print(f"A question may need statistical tables, so hand out {tables} too.", file=sys.stderr)


def _stated(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
