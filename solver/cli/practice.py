"""`stepkey practice`."""

from typing import Annotated

from cyclopts import Parameter

from ..parallel import with_progress
from ..variants.sets import make_set
from ..variants.sources import read_sources
from ..wording.compose import compose
from ..wording.pages import Solutions, problem_set
from .output import Output, chosen_seed
from .variant_options import Seed, Sources, VariantOptions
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
    stepkey practice my-problem.yaml -n 5
    """
    out.prepare()
    out.spare(sources or [])
    found = read_sources(sources or [])
    seed = chosen_seed(seed)
    variants = with_progress(make_set(found, count, seed, problems.resolved()), count, "Solving")
    if lesson:
        out.deliver(lesson_document(list(variants), seed, title), "lesson")
    else:
        texts = [compose(variant) for variant in variants]
        out.deliver(problem_set(texts, title or "Practice set", solutions, seed), "practice")
