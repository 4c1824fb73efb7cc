"""A practice set as one HTML file that marks answers offline. Its script only compares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from .. import templating
from ..document import Document, Inline, Part
from ..document.problems import Paper
from ..formats.screen import SCREEN, screen_css
from ..marking.words import say
from ..numbers import Number, round_half_away
from ..numbers.rounding import accepted_range
from ..numbers.values import Interval, Label, Rows, Value
from ..solving.solution import Solution
from ..variants.variant import Variant
from ..wording.compose import compose
from ..wording.pages import Solutions
from .free_answers import Blank, blank_for, is_set
from .sheets import Sheet, make_sheet

type Outcome = dict[str, Any]
"""What an answer must match, under `ranges`, `names` or `text`; and then `right`, or `why` not."""


@dataclass(frozen=True)
class PracticeProblem:
    title: str | None
    sheet: Sheet
    blanks: tuple[Blank, ...]
    outcomes: tuple[list[Outcome], ...]
    """By part. The first that an answer matches gives the verdict."""


def practice_problem(variant: Variant) -> PracticeProblem:
    problem, solution = compose(variant), variant.solution
    return PracticeProblem(
        problem.title,
        make_sheet(problem),
        tuple(blank_for(solution, part.ask) for part in problem.parts),
        tuple(list(_outcomes(solution, part)) for part in problem.parts),
    )


def practice_page(
    problems: Sequence[PracticeProblem], title: str, solutions: Solutions, seed: int, paper: Paper
) -> bytes:
    """It holds the key, so it is not for a set without solutions."""
    template = SCREEN.environment.get_template("study/practice_page.html.j2")
    return template.render(
        document=Document(title, (), subtitle=f"Seed {seed}", paper=paper),
        css=screen_css("../study/answering.css", "../study/practice_page.css"),
        script=templating.find_file("study/practice_page.js").read_text(encoding="utf-8"),
        problems=problems,
        is_inline=solutions == "inline",
    ).encode()


def _outcomes(solution: Solution, part: Part) -> Iterator[Outcome]:
    if part.choices:
        yield {"text": part.key, "right": True}
        yield from (_wrong({"text": x.letter}, x.mistake) for x in part.choices if x.mistake)
        return
    right, places = solution.values[part.ask], solution.spec.decimals
    is_count = solution.about(part.ask)[0].whole
    runs = [solution.work, solution.unrounded]
    if solution.work.used_table and (precise := solution.again(precise_quantiles=True)):
        runs.append(precise)
    for value in dict.fromkeys(run.values[part.ask] for run in runs if part.ask in run.values):
        yield _match(value, None if is_count else places) | {"right": True}
    yield from (_wrong(_match(value, places), why) for value, why in part.traps)
    if isinstance(right, Number) and not is_count:
        for value in dict.fromkeys(round_half_away(right, fewer) for fewer in range(places)):
            if value:
                yield _wrong(_match(value, None), say("too_few_places", places=places))


def _wrong(match: Outcome, why: Inline) -> Outcome:
    return match | {"why": SCREEN.inline(why)}


def _match(value: Value, places: int | None) -> Outcome:
    match value:
        case Number():
            return {"ranges": [_range(value, places)]}
        case Interval(lower, upper):
            return {"ranges": [_range(lower, places), _range(upper, places)]}
        case Rows(names):
            return {"names": ", ".join(names) or "none"}
        case Label(text) if is_set(text):
            return {"names": text}
        case Label(text):
            return {"text": text}
    return {"text": "undefined"}


def _range(value: Number, places: int | None) -> list[str]:
    """The ends as exact fractions. With no `places`, only the value itself lies between them."""
    low, high = (value, value) if places is None else accepted_range(value, places)
    return [str(low.limits()[0]), str(high.limits()[1])]
