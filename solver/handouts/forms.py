"""Drawing a handout's forms. A question has the same shape on every form, with other numbers."""

import contextlib
import itertools
import string
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..document import ProblemText
from ..errors import InputError
from ..numbers import Number
from ..parallel import with_progress
from ..randomness import Draw
from ..solving.problem import Origin, Problem, parse_spec
from ..variants.sets import Options, recipes, unseen_variant
from ..variants.sources import Source, read_source, solved
from ..variants.variant import Variant, with_choices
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
    total = sum(section.drawn + len(section.fixed) for section in plan.sections)
    seen: set[str] = set()
    rows = (
        [_question(index, section, variant) for variant in row]
        for index, section in enumerate(plan.sections)
        for row in _Section(plan, index, seed, origin, seen).rows()
    )
    by_form = zip(*with_progress(rows, total, "Solving"), strict=True)
    return Handout(plan, seed, tuple(map(Form, form_letters(), by_form, strict=False)))


def form_letters() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_uppercase, repeat=length))


def _question(index: int, section: SectionPlan, variant: Variant) -> Question:
    problem = compose(variant, asks_precision=True)
    points = itertools.chain(section.points, itertools.repeat(section.points[-1]))
    return Question(index, problem, tuple(itertools.islice(points, len(problem.parts))))


class _Section:
    def __init__(
        self, plan: HandoutPlan, index: int, seed: int, origin: Origin | None, seen: set[str]
    ) -> None:
        self.section, self.forms, self.seen = plan.sections[index], plan.forms, seen
        self.draw = Draw("handout", seed, index)
        self.origin = origin and Origin(origin.parsed, ("sections", index))
        self.folder = Path(origin.parsed.name).parent if origin else None

    def rows(self) -> Iterator[list[Variant]]:
        """For each question, its variant on every form."""
        section = self.section
        for variant in solved(self._read("fixed", section.fixed)):
            self.seen.add(variant.fingerprint)
            if variant.solution.ambiguous or None in map(variant.values.get, variant.solution.asks):
                raise InputError(
                    f"{variant.id} has no one answer. Add {' and '.join(variant.solution.ambiguous)} to it."
                )
            yield [
                with_choices(variant.solution, self.draw, section.choices)
                for _ in range(self.forms)
            ]
        sources = self._read("from", section.sources)
        supply = recipes(
            sources, self.draw, Options(section.difficulty, section.choices, section.parts)
        )
        for position in range(section.drawn):
            for recipe in itertools.islice(supply, _OTHER_SHAPES):
                drawn = (unseen_variant(recipe, self.draw, self.seen) for _ in range(self.forms))
                row = [variant for variant in itertools.takewhile(bool, drawn) if variant]
                if len(row) == self.forms:
                    yield row
                    break
            else:
                raise InputError(
                    f"There are too few different problems for question {position + 1} on {self.forms} "
                    "forms. Ask for fewer, add sources, or widen the ranges under 'vary'."
                )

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
