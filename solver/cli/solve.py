"""`stepkey solve`."""

import functools
from typing import Annotated

from cyclopts import Parameter

from ..variants.sources import read_sources, solved
from ..wording.compose import compose
from ..wording.pages import problem_set
from .output import Output
lazy from ..wording.lesson import lesson as lesson_document
lazy from .watching import run_on_each_save


def command(
    sources: Annotated[
        list[str],
        Parameter(name="SOURCE", help="Spec files, folders, bank problems or variant IDs."),
    ],
    /,
    *,
    lesson: Annotated[
        bool, Parameter(help="Wrap the problems in a tutorial with exercises.")
    ] = False,
    seed: Annotated[int, Parameter(help="Picks a lesson's exercises.")] = 1,
    title: Annotated[str | None, Parameter(help="The document's title.")] = None,
    watch: Annotated[bool, Parameter(help="Solve again each time a file is saved.")] = False,
    out: Output = Output(),
) -> None:
    """Work problems step by step.

    stepkey solve unequal-costs
    stepkey solve my-problem.yaml -o solution.pdf
    """
    out.prepare()
    out.spare(sources)
    solve = functools.partial(_solve, sources, out, title, seed if lesson else None)
    if watch:
        run_on_each_save(solve, sources)
    else:
        solve()


def _solve(sources: list[str], out: Output, title: str | None, lesson_seed: int | None) -> None:
    variants = solved(read_sources(sources))
    if lesson_seed is not None:
        out.deliver(lesson_document(variants, lesson_seed, title), "lesson")
    else:
        default = "Worked solution" + "s" * (len(variants) > 1)
        out.deliver(problem_set([compose(x) for x in variants], title or default), "solutions")
