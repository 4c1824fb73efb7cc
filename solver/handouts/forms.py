"""Drawing a handout's forms. A question has the same shape on every form, with other numbers."""

import contextlib
import itertools
import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..document import ProblemText
from ..errors import InputError
from ..numbers import Number
from ..parallel import in_parallel
from ..randomness import Draw
from ..solving.problem import Origin, Problem, parse_spec
from ..variants.sets import Options, recipes, unseen_variant, variant_seed
from ..variants.sources import Source, read_source, solved
from ..variants.variant import Recipe, with_choices
from ..wording.compose import compose
from .plan import HandoutPlan, SectionPlan

_OTHER_SHAPES = 25


@dataclass(frozen=True)
class Question:
    section: int
    problem: ProblemText
    points: tuple[Number, ...]
    """By part."""


@dataclass(frozen=True)
class Form:
    letter: str
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Handout:
    plan: HandoutPlan
    seed: int
    forms: tuple[Form, ...]


def make_handout(plan: HandoutPlan, seed: int, origin: Origin | None = None) -> Handout:
    """`origin` is the plan's file, beside which the files that it names lie."""
    seen: set[str] = set()
    rows = (
        [_question(index, section, problem) for problem in row]
        for index, section in enumerate(plan.sections)
        for row in _Section(plan, index, seed, origin, seen).rows()
    )
    by_form = zip(*rows, strict=True)
    return Handout(plan, seed, tuple(map(Form, form_letters(), by_form, strict=False)))


def form_letters() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_uppercase, repeat=length))


def _question(index: int, section: SectionPlan, problem: ProblemText) -> Question:
    points = itertools.chain(section.points, itertools.repeat(section.points[-1]))
    return Question(index, problem, tuple(itertools.islice(points, len(problem.parts))))


@dataclass(frozen=True)
class _Row:
    recipe: Recipe
    seed: int
    forms: int

    def drawn(self, taken: Iterable[str] = ()) -> dict[str, ProblemText]:
        """New variants by fingerprint, one for each form unless the recipe runs out."""
        draw, seen = Draw(self.seed), set(taken)
        variants = (unseen_variant(self.recipe, draw, seen) for _ in range(self.forms))
        return {x.fingerprint: compose(x) for x in itertools.takewhile(bool, variants) if x}


class _Section:
    def __init__(
        self, plan: HandoutPlan, index: int, seed: int, origin: Origin | None, seen: set[str]
    ) -> None:
        self.section, self.forms, self.seen = plan.sections[index], plan.forms, seen
        self.draw = Draw("handout", seed, index)
        self.origin = origin and Origin(origin.parsed, ("sections", index))
        self.folder = Path(origin.parsed.name).parent if origin else None

    def rows(self) -> Iterator[list[ProblemText]]:
        """For each question, its variant on every form."""
        yield from self._fixed_rows()
        section = self.section
        options = Options(section.difficulty, section.choices, section.parts)
        supply = recipes(self._read("from", section.sources), self.draw, options)
        jobs = [
            _Row(recipe, variant_seed(self.draw), self.forms)
            for recipe in itertools.islice(supply, section.drawn)
        ]
        # Workers cannot see one another's problems, so a row with a repeat is drawn again here.
        for position, row in enumerate(list(in_parallel(_Row.drawn, jobs, "Solving"))):
            others = itertools.chain(
                [jobs[position].recipe], itertools.islice(supply, _OTHER_SHAPES)
            )
            while len(row) < self.forms or not self.seen.isdisjoint(row):
                if (recipe := next(others, None)) is None:
                    raise InputError(
                        f"There are too few different problems for question {position + 1} on "
                        f"{self.forms} forms. Ask for fewer, add sources, or widen the ranges under 'vary'."
                    )
                row = _Row(recipe, variant_seed(self.draw), self.forms).drawn(self.seen)
            self.seen.update(row)
            yield list(row.values())

    def _fixed_rows(self) -> Iterator[list[ProblemText]]:
        for variant in solved(self._read("fixed", self.section.fixed)):
            self.seen.add(variant.fingerprint)
            solution = variant.solution
            if solution.ambiguous or None in map(variant.values.get, solution.asks):
                raise InputError(
                    f"{variant.id} has no one answer. Add {' and '.join(solution.ambiguous)} to it."
                )
            shuffled = (
                with_choices(solution, self.draw, self.section.choices) for _ in range(self.forms)
            )
            yield [compose(each, asks_precision=True) for each in shuffled]

    def _read(self, field: str, entries: list[str] | list[object]) -> list[Source]:
        sources: list[Source] = []
        for position, entry in enumerate(entries):
            origin = self.origin and Origin(
                self.origin.parsed, (*self.origin.path, field, position)
            )
            with origin.located() if origin else contextlib.nullcontext():
                if not isinstance(entry, str):
                    spec = parse_spec(entry, self.folder)
                    sources.append(Problem(spec, spec.id or f"fixed-{position + 1}", origin))
                elif self.folder and (
                    (self.folder / entry).is_file() or Path(entry).suffix or "/" in entry
                ):
                    sources += read_source(self.folder / entry)
                else:
                    sources += read_source(entry)
        return sources
