"""The stress test: many variants, each checked against its kind's second route."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..errors import InputError
from ..numbers import Number, decimal_text, round_half_away
from ..numbers.values import Interval, Label, Rows, Undefined, Value
from ..parallel import in_parallel
from ..randomness import Draw
from ..solving import Kind, Mistake
from ..solving.cases import Comparison
from ..solving.problem import Problem
from ..solving.registry import find_kind, kind_names
from ..solving.relevance import needed_steps
from ..solving.solution import Solution
from .choices import LETTERS, ChoiceSet
from .sets import Options, recipes, variant_seed
from .sources import Source
from .variant import Recipe, Variant, make_variant

LEAST_NAMED_SHARE = 0.4
_ENOUGH_TO_JUDGE = 200
_BATCH = 25
_TOLERANCE = 1e-7

type Inspector = Callable[[Variant], object]


@dataclass
class Findings:
    """What the audit of one source found."""

    source: str
    variants: int = 0
    failures: list[tuple[str, str]] = field(default_factory=list)
    """The variant's ID, or its shape if it could not be built, and what went wrong."""
    fingerprints: set[str] = field(default_factory=set)
    letters: Counter[str] = field(default_factory=Counter)
    named: int = 0
    wrong_choices: int = 0

    @property
    def duplicates(self) -> int:
        return max(0, self.variants - len(self.failures) - len(self.fingerprints))

    @property
    def named_share(self) -> float | None:
        return self.named / self.wrong_choices if self.wrong_choices else None

    def add(self, other: Findings) -> None:
        self.variants += other.variants
        self.failures += other.failures
        self.fingerprints |= other.fingerprints
        self.letters += other.letters
        self.named += other.named
        self.wrong_choices += other.wrong_choices


@dataclass(frozen=True)
class _Batch:
    position: int
    jobs: list[tuple[Recipe, int]]
    inspect: Inspector | None


def audit(
    sources: Sequence[Source],
    count: int,
    seed: int,
    options: Options,
    inspect: Inspector | None = None,
) -> list[Findings]:
    """`count` variants of each source, or of every kind. `inspect` may raise on any of them."""
    sources = sources or [kind for kind in map(find_kind, kind_names()) if kind.shapes]
    results, batches = [], []
    for position, source in enumerate(sources):
        draw = Draw("audit", seed)
        jobs = [
            (x, variant_seed(draw))
            for x in itertools.islice(recipes([source], draw, options), count)
        ]
        name = (
            source.id if isinstance(source, Problem) else getattr(source, "name", jobs[0][0].group)
        )
        results.append(Findings(name))
        batches += [
            _Batch(position, list(x), inspect)
            for x in itertools.batched(jobs, _BATCH, strict=False)
        ]
    for batch, found in zip(batches, in_parallel(_audit_batch, batches, "Auditing"), strict=True):
        results[batch.position].add(found)
    for source, found in zip(sources, results, strict=True):
        if isinstance(source, Kind) and found.variants >= _ENOUGH_TO_JUDGE:
            found.failures += [(found.source, fault) for fault in _faults_of_the_whole(found)]
    return results


def _faults_of_the_whole(found: Findings) -> Iterator[str]:
    if found.named_share is not None and found.named_share < LEAST_NAMED_SHARE:
        yield f"Only {found.named_share:.0%} of the wrong choices are named mistakes."
    total = found.letters.total()
    if any(
        abs(found.letters[letter] - total / 5) > 5 * math.sqrt(total * 0.16) for letter in LETTERS
    ):
        yield "The right letters are unevenly spread."


def _audit_batch(batch: _Batch) -> Findings:
    found = Findings("")
    for recipe, seed in batch.jobs:
        found.variants += 1
        name = f"{recipe.group} (seed {seed})"
        try:
            variant = make_variant(recipe, seed)
            name = variant.id
            faults = [
                *disagreements(variant.solution),
                *filter(None, map(_choice_fault, variant.choices.values())),
            ]
            if recipe.kind.is_authored:
                faults += [*variant.faults[:1], *_coinciding(variant.solution)]
            if batch.inspect:
                batch.inspect(variant)
        except Exception as error:  # noqa: BLE001  # Any crash is a finding, and the audit goes on.
            faults = [
                str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
            ]
        if faults:
            found.failures.append((name, " ".join(faults)))
            continue
        found.fingerprints.add(variant.fingerprint)
        for choices in variant.choices.values():
            found.letters[LETTERS[choices.key]] += 1
            found.named += choices.named
            found.wrong_choices += len(choices.options) - 1
    return found


def disagreements(solution: Solution) -> Iterator[str]:
    """Where the exact values and the second route differ, or the route skips what is asked."""
    spec, route = solution.spec, solution.kind.second_route
    if route is None:
        return
    if isinstance(spec, Comparison):
        estimates = {
            f"{c}.{name}": x for c, case in spec.cases.items() for name, x in route(case).items()
        }
    else:
        estimates = dict(route(spec))
    work = solution.unrounded
    if work.used_table:
        work = solution.again(places={}, precise_quantiles=True) or work
    combined = {
        name for step in work.steps if step.name in ("combine", "rank_cases") for name in step.names
    }
    for name in (*solution.asks, *work.facts.get("operands", ())):
        if name not in estimates and name not in combined:
            yield f"The second route does not give {name}."
    for name, estimate in estimates.items():
        if name in work.values and not _agrees(work.values[name], estimate):
            yield f"{name} is {work.values[name]}, but the second route gives {estimate}."


def _coinciding(solution: Solution) -> Iterator[str]:
    """Mistakes that print as the answer does, or as one another, and so cannot both be choices."""
    for ask in solution.asks:
        if isinstance(right := solution.values[ask], Number):
            printed = {decimal_text(right, solution.spec.decimals): "the answer"}
            for mistake in solution.work.offered:
                work = solution.making((mistake,))
                value = work.values.get(ask) if work else None
                if isinstance(value, Number) and _bears_on(solution, mistake, ask):
                    text = decimal_text(value, solution.spec.decimals)
                    if (
                        first := printed.setdefault(text, f"'{mistake.why}'")
                    ) != f"'{mistake.why}'":
                        yield f"Two choices are equal: {first} and '{mistake.why}' both give {text}."


def _bears_on(solution: Solution, mistake: Mistake, ask: str) -> bool:
    needed = needed_steps(solution.work, [ask], with_checks=False)
    return solution.work.offered[mistake] in needed


def _agrees(value: Value, estimate: Any) -> bool:
    match value:
        case Number():
            return math.isclose(float(value), float(estimate), rel_tol=_TOLERANCE, abs_tol=1e-9)
        case Interval(lower, upper):
            return _agrees(lower, estimate[0]) and _agrees(upper, estimate[1])
        case Label(text):
            return text == str(estimate)
        case Rows(names):
            return names == tuple(map(str, estimate))
        case Undefined():
            return estimate is None or not math.isfinite(estimate)


def _choice_fault(choices: ChoiceSet) -> str | None:
    if choices.edges:
        right = choices.options[choices.key].number
        holds = right is not None and sum(edge <= right for edge in choices.edges) == choices.key
        return None if holds else "The keyed range does not hold the answer."
    printed = [
        o._replace(
            number=o.number and round_half_away(o.number, choices.places),
            mistakes=(),
            value=o.value if isinstance(o.value, Label) else Label(""),
        )
        for o in choices.options
    ]
    numbers = [option.number for option in printed if option.number is not None]
    if len(set(printed)) < len(LETTERS):
        return "Two choices are the same as printed."
    return None if numbers == sorted(numbers) else "The choices do not ascend."
