"""Solving a problem: one run, or one for each tie rule that the problem leaves open."""

import itertools
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any

from .. import limits
from ..errors import CheckError, FieldError, InputError, quoted, suggest
from ..numbers.values import Value
from ..specs import Spec
from ..specs.spec import EVERY_STEP
from .asking import answer
from .cases import Comparison, solve_cases
from .kind import About, Kind, Mistake
from .problem import Problem
from .registry import find_kind
from .work import Run, Work


@dataclass(frozen=True)
class Solution:
    problem: Problem
    runs: list[Work]
    """One for each way of settling the open ties, so usually just one."""
    unrounded: Work
    """The first run without the problem's own rounding. The checks come from it."""
    values: dict[str, Value | None]
    """By name. None is a value that depends on a tie rule which the problem does not state."""
    asks: list[str]
    ambiguous: list[str]
    """The fields that would settle the undetermined values."""
    _mistaken: dict[tuple[frozenset[Mistake], bool], Work | None] = field(
        default_factory=dict, repr=False
    )

    @property
    def spec(self) -> Spec:
        return self.problem.spec

    @property
    def kind(self) -> Kind[Any]:
        return self.problem.kind

    @property
    def work(self) -> Work:
        return self.runs[0]

    @property
    def topic(self) -> str:
        """A kind that serves every topic notes the topic of each of its problems."""
        return str(self.work.facts.get("topic", self.kind.topic))

    def about(self, name: str) -> tuple[About, list[str]]:
        if name in (own := self.work.facts.get("abouts", {})):
            return own[name], []
        is_in_case = isinstance(self.spec, Comparison) and name.partition(".")[0] in self.spec.cases
        return self.kind.about(name.partition(".")[2] if is_in_case else name)

    def again(self, **changes: Any) -> Work | None:
        """Solve with these fields of `Run` changed. None if that leads to no answer."""
        changes.setdefault("values_only", True)
        try:
            work = run_once(self.spec, self.work.run._replace(**changes))
        except InputError:
            return None
        if work.run.asked_only:
            work.forget_steps()
        return work

    def mistaken(self, together: int = 1) -> Iterator[tuple[tuple[Mistake, ...], Work]]:
        """The runs with each named mistake, or each pair of them, that changes anything."""
        mistakes = list(self.work.offered) if together == 1 else [m for (m,), _ in self.mistaken()]
        for made in itertools.combinations(mistakes, together):
            if (work := self.making(made)) and work.values != self.work.values:
                yield made, work

    def making(self, made: tuple[Mistake, ...], *, asked_only: bool = False) -> Work | None:
        """The run with these mistakes, solved once."""
        if (key := (frozenset(made), asked_only)) not in self._mistaken:
            self._mistaken[key] = self.again(mistakes=key[0], asked_only=asked_only)
        return self._mistaken[key]


def run_once(spec: Spec, run: Run) -> Work:
    kind, work = find_kind(spec.kind), Work(spec, run)
    if isinstance(spec, Comparison):
        solve_cases(kind, work, spec)
    else:
        kind.solve(work, spec)
    work.asks(*dict.fromkeys([answer(work, ask) for ask in spec.ask or work.default_ask]))
    return work


def solve_problem(problem: Problem, *, allows_ties: bool = True) -> Solution:
    """Without `allows_ties`, a tie that has no stated rule rejects the draw."""
    spec = problem.spec
    with problem.located():
        spec.filled_story()
        runs = unrounded = _explore(spec, Run(), allows_ties)
        _require_checks(unrounded[0])
        if spec.round_steps:
            _check_rounded_names(spec.round_steps, unrounded[0])
            runs = _explore(spec, Run(places=spec.round_steps), allows_ties)
    values: dict[str, Value | None] = dict(runs[0].values)
    for work in runs[1:]:
        for name in values | work.values:
            if values.get(name) != work.values.get(name):
                values[name] = None
    open_ties = dict.fromkeys(name for work in runs for name in work.ties)
    ambiguous = [name for name in open_ties if _matters(name, runs)]
    return Solution(problem, runs, unrounded[0], values, runs[0].default_ask, ambiguous)


def _explore(spec: Spec, run: Run, allows_ties: bool) -> list[Work]:
    """A run for every combination of rules for the ties that come up."""
    runs: list[Work] = []
    pending: list[dict[str, Hashable]] = [{}]
    while pending:
        if len(runs) == limits.TIE_OUTCOMES:
            raise FieldError(
                next(iter(runs[0].ties)), "There are too many ties to list. State a rule."
            )
        chosen = pending.pop()
        work = run_once(spec, run._replace(ties=chosen, rejects_ties=not allows_ties))
        for name, tie in work.ties.items():
            if name not in chosen:
                options: list[Hashable] = [*tie.rules, *tie.others]
                first, *rest = options
                pending += [chosen | {name: rule} for rule in reversed(rest)]
                chosen = chosen | {name: first}
        known = [*pending, *(earlier.run.ties for earlier in runs)]
        found = (chosen | {name: rule} for name, tie in work.ties.items() for rule in tie.found)
        pending[:0] = [rules for rules in found if rules not in known]
        work.run = run._replace(ties=chosen)
        runs.append(work)
    return runs


def _matters(name: str, runs: list[Work]) -> bool:
    """Whether two runs that differ in this rule, and clash in no other, differ in a value."""
    return any(
        one.values != other.values
        and one.run.ties[name] != other.run.ties[name]
        and all(
            k == name or other.run.ties.get(k, rule) == rule for k, rule in one.run.ties.items()
        )
        for position, one in enumerate(runs)
        if name in one.ties
        for other in runs[position + 1 :]
        if name in other.ties
    )


def _require_checks(work: Work) -> None:
    for step in work.steps:
        if step.about is not None and not step.confirmed:
            raise CheckError(
                f"The check '{step.name}' of a {work.spec.kind} problem tests nothing."
            )


def _check_rounded_names(places: dict[str, int], work: Work) -> None:
    names = [*work.quantities, *(part for name in work.quantities for part in name.split(".")[:2])]
    for name in places:
        if (
            name != EVERY_STEP
            and name not in names
            and not any(x.endswith(f".{name}") for x in names)
        ):
            reason = f"This problem has no value {quoted(name)}. {suggest(name, names)}"
            raise FieldError(("round_steps", name), reason)
