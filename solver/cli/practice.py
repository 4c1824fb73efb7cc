"""`stepkey practice`."""

import functools
from typing import Annotated

from cyclopts import Parameter

from ..variants.sets import finished_set, make_set
from ..variants.sources import read_sources
from ..variants.variant import Variant
from ..wording.compose import compose
from ..wording.pages import Solutions, problem_set
from .output import Output, chosen_seed
from .variant_options import Seed, Sources, VariantOptions
lazy from ..formats import moodle
lazy from ..formats.quiz_items import Pooled
lazy from ..study.practice_page import practice_page, practice_problem
lazy from ..wording.lesson import lesson as lesson_document


def command(
    sources: Sources = None,
    /,
    *,
    count: Annotated[int, Parameter(alias="-n", help="How many problems in all.")] = 10,
    seed: Seed = None,
    solutions: Annotated[Solutions, Parameter(help="Where the solutions go.")] = "end",
    lesson: Annotated[
        bool, Parameter(help="Use the problems as the examples of a tutorial.")
    ] = False,
    title: Annotated[str | None, Parameter(help="The document's title.")] = None,
    problems: VariantOptions = VariantOptions(),
    out: Output = Output(),
) -> None:
    """Make fresh problems, with solutions.

    stepkey practice knn -n 10 --seed 7 -o set.pdf
    stepkey practice trees -o set.html
    stepkey practice my-problem.yaml -n 5
    """
    name = out.prepare()
    out.spare(sources or [])
    found = read_sources(sources or [])
    seed = chosen_seed(seed)
    drawn = (found, count, seed, problems.resolved())
    if lesson:
        out.deliver(lesson_document(make_set(*drawn), seed, title), "lesson")
        return
    title = title or "Practice set"
    # A page that marks answers holds the key, so a set without solutions is a plain document.
    if name == "html" and solutions != "none":
        marked = finished_set(*drawn, practice_problem)
        out.send(practice_page(marked, title, solutions, seed, out.paper), name, "practice")
    elif name == "moodle":
        finish = functools.partial(_moodle_questions, has_solutions=solutions != "none")
        out.send(moodle.question_bank(title, finished_set(*drawn, finish)), name, "practice")
    else:
        out.deliver(problem_set(finished_set(*drawn, compose), title, solutions, seed), "practice")


def _moodle_questions(variant: Variant, *, has_solutions: bool) -> Pooled[bytes]:
    return moodle.questions(compose(variant), has_solutions=has_solutions)
