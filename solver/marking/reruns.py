"""Solving a problem again in each way that its author might have, and keeping the values."""

import contextlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..errors import FieldError, InputError
from ..numbers import Number
from ..numbers.values import Value
from ..solving import Mistake, Work
from ..solving.problem import parse_spec
from ..solving.solution import Solution, run_once
from ..specs import Spec, Table
from ..specs.spec import EVERY_STEP
from .claims import Claim, Fit, Word

type Overrides = Mapping[str, Value]

USUAL_PLACES = (2, 3, 4)
_TABLE_PLACES = (3, 2)
_TABLES_ALONE = "table"
_MOST_FAMILIES = 8
_MOST_LINES = 500


@dataclass(frozen=True)
class Rounding:
    places: int
    family: str = EVERY_STEP
    """The values that are rounded, such as `distance`."""
    digits: int = 0
    """Significant digits that are kept, however small the value."""
    in_tables: bool = False
    """What is looked up is rounded too, as a textbook's shorter table has it."""


@dataclass(frozen=True)
class Method:
    """How a figure might have been worked. The default is the right way."""

    mistakes: tuple[Mistake, ...] = ()
    convention: tuple[str, str] | None = None
    """A field, and an option for it that the problem does not state."""
    rounding: Rounding | None = None
    is_precise: bool = False
    """Quantiles come from software, and not from the exam's tables."""
    is_unrounded: bool = False
    """The rounding that the problem prescribes is left out."""


@dataclass(frozen=True)
class Outcome:
    """What a run reached for each value, before any override replaced it."""

    values: dict[str, Value] = field(default_factory=dict)
    unrounded: dict[str, Number] = field(default_factory=dict)

    def fit(self, name: str, claim: Claim) -> Fit:
        """A figure may show more places than the steps before it were rounded to."""
        fit = claim.fit(self.values.get(name))
        return max(fit, claim.fit(self.unrounded[name])) if name in self.unrounded else fit


class Reruns:
    """The runs of one problem. Each is made once, and only if it is needed."""

    def __init__(self, solution: Solution, names: Iterable[str] = ()) -> None:
        """`names` are the values that will be looked at, if they go beyond those asked for."""
        self.solution = solution
        self._names = list(names)
        self._outcomes: dict[object, Outcome] = {}
        self._specs: dict[tuple[str, str], Spec | None] = {}
        self.right = [Method(), *[Method(is_precise=True)] * solution.work.used_table]
        """The methods that are both right."""
        self.is_long = sum(len(step.used) for step in solution.work.steps) > _MOST_LINES
        """Too long to solve again for every combination of faults."""

    def outcome(self, method: Method, overrides: Overrides | None = None) -> Outcome:
        """It is empty if the method leads to no answer."""
        key = (method, *overrides.items()) if overrides else method
        if (found := self._outcomes.get(key)) is None:
            work = self.solution.work if key == Method() else self._run(method, overrides or {})
            found = self._outcomes[key] = _outcome_of(work) if work else Outcome()
        return found

    def right_fit(self, name: str, claim: Claim) -> tuple[Fit, Method]:
        """How well the claim fits the right value, from the tables' quantiles or precise ones."""
        best = claim.fit(self.solution.values.get(name)), self.right[0]
        for method in self.right[1:] if best[0] < Fit.ROUNDED else ():
            if (fit := claim.fit(self.outcome(method).values.get(name))) > best[0]:
                best = fit, method
        return best

    def has_right_evidence(self, name: str, claim: Claim) -> bool:
        """A right label does not excuse a wrong number beside it."""
        if not isinstance(claim, Word) or not claim.evidence:
            return True
        return self.right_fit(self.solution.work.evidence[name], claim.evidence)[0] > Fit.NONE

    @cached_property
    def mistakes(self) -> list[Method]:
        offered = self.solution.work.offered
        return [replace(right, mistakes=(mistake,)) for right in self.right for mistake in offered]

    @cached_property
    def conventions(self) -> list[Method]:
        spec = self.solution.spec
        return [
            replace(right, convention=(name, option))
            for right in self.right
            for name, options in self.solution.kind.conventions.items()
            for option in options
            if getattr(spec, name, None) not in (option, [option])
        ]

    def moving(self, name: str) -> list[Method]:
        """The mistakes and the conventions that change this value."""
        usual = {right.is_precise: self.outcome(right).values.get(name) for right in self.right}
        return [
            method
            for method in (*self.mistakes, *self.conventions)
            if self.outcome(method).values.get(name) not in (None, usual[method.is_precise])
        ]

    @cached_property
    def roundings(self) -> list[Method]:
        """Every step rounded, and then one family of values at a time."""
        families = dict.fromkeys(
            name.partition(".")[0]
            for name, quantity in self.solution.work.quantities.items()
            if quantity.formula and not quantity.value.is_integer
        )
        ways = [
            *(Rounding(places) for places in (*USUAL_PLACES, 5, 6)),
            *(Rounding(2, digits=digits) for digits in (3, 4)),
            *(Rounding(n, x) for n in USUAL_PLACES for x in list(families)[:-1][:_MOST_FAMILIES]),
        ]
        shorter_tables = [
            Method(rounding=Rounding(places, family, in_tables=True))
            for family in (_TABLES_ALONE, EVERY_STEP) * self.solution.work.used_table
            for places in _TABLE_PLACES
        ]
        return [replace(x, rounding=way) for way in ways for x in self.right] + shorter_tables

    @cached_property
    def _can_be_brief(self) -> bool:
        """Whether a run that skips what only the page needs still has every value looked at."""
        if not (others := set(self._names) - set(self.solution.asks)):
            return True
        work = self.solution.again()
        return work is not None and others <= work.values.keys()

    def _run(self, method: Method, overrides: Overrides) -> Work | None:
        own = self.solution.work.run
        spec = self._spec_with(*method.convention) if method.convention else self.solution.spec
        places = {} if method.is_unrounded else dict(own.places)
        if rounding := method.rounding:
            places = {rounding.family: rounding.places} | places
        run = own._replace(
            mistakes=frozenset(method.mistakes),
            places=places,
            least_digits=rounding.digits if rounding else 0,
            table_places=rounding.places if rounding and rounding.in_tables else None,
            overrides=overrides,
            precise_quantiles=method.is_precise,
            values_only=self._can_be_brief,
        )
        with contextlib.suppress(InputError):
            return run_once(spec, run) if spec else None
        return None

    @cached_property
    def _data(self) -> dict[str, Any]:
        spec = self.solution.spec
        tables = {name: value for name, value in spec if isinstance(value, Table)}
        data = spec.as_data()
        return {k: tables.get(k, v) for k, v in data.items() if k not in ("key", "story", "vary")}

    def _spec_with(self, name: str, option: str) -> Spec | None:
        if (name, option) not in self._specs:
            self._specs[name, option] = _parsed_with(self._data | {name: option}, name)
        return self._specs[name, option]


def _parsed_with(data: dict[str, Any], kept: str, spare: int = 1) -> Spec | None:
    """The spec, less a field that only the replaced option has a use for."""
    try:
        return parse_spec(data)
    except InputError as error:
        needless = error.path[0] if isinstance(error, FieldError) and error.path else kept
        if needless == kept or needless not in data or not spare:
            return None
        return _parsed_with({k: v for k, v in data.items() if k != needless}, kept, spare - 1)


def _outcome_of(work: Work) -> Outcome:
    unrounded = {
        name: quantity.unrounded
        for name, quantity in (work.quantities.items() if work.run.places else ())
        if quantity.unrounded is not None
    }
    return Outcome(work.values | work.computed, unrounded)
