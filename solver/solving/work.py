"""The record of one run of a solver: its steps, its values and its checks."""

import functools
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..errors import CheckError
from ..formulas import Column, Formula, Quantity, Symbol, Term
from ..formulas.tree import as_formula, cell_symbol, numbered
from ..numbers import Number, Real, as_number, decimal_text, round_half_away
from ..numbers.rounding import significant_places, visible_places
from ..numbers.values import Interval, Label, Rows, Undefined, Value
from ..randomness import RejectedError
from .kind import Mistake

type Notation = str | Symbol
type Wrong = Mapping[Mistake, Term] | None


class Run(NamedTuple):
    """What is changed in one run. The default changes nothing."""

    mistakes: frozenset[Mistake] = frozenset()
    places: Mapping[str, int] = frozendict()
    """Round steps: by value name, by its first part, or all of them under `*`."""
    least_digits: int = 0
    """Significant digits that rounding keeps, however few the places."""
    overrides: Mapping[str, Value] = frozendict()
    """Values that replace the solver's own, such as a student's earlier answers."""
    ties: Mapping[str, Hashable] = frozendict()
    precise_quantiles: bool = False
    table_places: int | None = None
    """Quantiles come from a shorter table than the exam's."""
    values_only: bool = False
    """The run is never worded, so a solver may skip what only the page needs."""
    asked_only: bool = False
    """Only the asked values and their evidence are read from the run."""
    rejects_ties: bool = False
    """A tie with no stated rule ends the run at once, as it spoils a random draw."""

    @property
    def is_faithful(self) -> bool:
        """Whether the run is the plain mathematics, in which every check must hold."""
        return not (self.mistakes or self.places or self.overrides)


@dataclass(eq=False)
class Step:
    """A step or a check. It holds no prose: `name` is a macro in the kind's template."""

    name: str
    work: Work
    facts: dict[str, Any]
    about: tuple[str, ...] | None = None
    """For a check, the names of the values that it confirms."""
    lines: list[Quantity] = field(default_factory=list)
    """What is derived here, in order. Each prints as a line of working."""
    used: list[Formula] = field(default_factory=list)
    general: list[tuple[str, Notation, Formula]] = field(default_factory=list)
    """The named formulas as written, before any row is put in, for the formula sheet."""
    uses_all_before: bool = False
    optional: bool = False
    confirmed: bool = False
    names: list[str] = field(default_factory=list)

    @functools.cached_property
    def sources(self) -> set[object]:
        """The steps whose quantities this one uses. Read it only once the run is over."""
        return {quantity.origin for formula in self.used for quantity in formula.quantities()}


@dataclass
class Tie:
    """A point where the problem needs a rule that it does not state."""

    rules: Mapping[str, str]
    others: Sequence[Hashable]
    steps_before: int
    found: list[Hashable] = field(default_factory=list)
    """More rules to try, for ties that come up only after this run's earlier choices."""


class Work:
    """A solver writes here. Open a step, then derive its values; the wording comes later."""

    def __init__(self, spec: Any, run: Run) -> None:
        self.spec = spec
        self.run = run
        self.steps: list[Step] = []
        self.facts: dict[str, Any] = {}
        self.values: dict[str, Value] = {}
        self.computed: dict[str, Value] = {}
        """What the solver reached for each value that the run overrides."""
        self.quantities: dict[str, Quantity] = {}
        self.evidence: dict[str, str] = {}
        self.options: dict[str, Sequence[str]] = {}
        self.offered: dict[Mistake, Step | None] = {}
        """Each mistake that the solver could have made, with the step that it was in."""
        self.ties: dict[str, Tie] = {}
        self.default_ask: list[str] = []
        self.used_table = False

    def step(self, name: str, /, **facts: Any) -> None:
        self.steps.append(Step(name, self, facts))
        self.facts.update(facts)

    def aside(self, name: str, /, **facts: Any) -> None:
        """Open a step that is printed only if the question needs a value from it."""
        self.step(name, **facts)
        self.steps[-1].optional = True

    def check(self, name: str, /, *about: str, **facts: Any) -> None:
        """Open a check on the named values. It must go on to `agree` or `confirm`."""
        self.step(name, **facts)
        self.steps[-1].about = about

    def note(self, **facts: Any) -> None:
        """Hand facts to the wording. A macro takes those that it names as arguments."""
        self.facts.update(facts)
        if self.steps:
            self.steps[-1].facts.update(facts)

    def asks(self, *names: str) -> None:
        """What the question asks for when the spec does not say."""
        self.default_ask = list(names)

    def wants(self, stem: str) -> bool:
        """Whether values named so could be read. A solver may skip side results that are not."""
        return not self.run.asked_only or stem in " ".join(self.spec.ask or ()).casefold()

    def given(self, symbol: Notation | None, value: Real, name: str | None = None) -> Quantity:
        quantity = Quantity(symbol, value)
        if name:
            self.values[name], self.quantities[name] = quantity.value, quantity
        return quantity

    def column(
        self, symbol: Notation, values: Iterable[Real], keys: Sequence[str] | None = None
    ) -> Column:
        """Given numbers by row. The index i, j or t in the symbol takes each row's key."""
        numbers = list(values)
        keys = numbered(len(numbers)) if keys is None else keys
        cells = [Quantity(cell_symbol(symbol, k), x) for k, x in zip(keys, numbers, strict=True)]
        return Column(symbol, cells, keys)

    def derive(
        self,
        name: str | None,
        symbol: Notation | None,
        formula: Term,
        mistakes: Wrong = None,
        *,
        show: bool = True,
    ) -> Quantity:
        """Compute a value and add its line to the step. `mistakes` are formulas used in error."""
        formula = self._chosen(formula, mistakes)
        quantity = Quantity(symbol, _fresh(formula.evaluate()), formula)
        self.steps[-1].used.append(formula)
        if show:
            self.steps[-1].lines.append(quantity)
            if name and symbol:
                self.steps[-1].general.append((name, symbol, formula))
        if self.run.places:
            self._round(name or "", quantity)
        return self._enter(name, quantity)

    def derive_each(
        self,
        name: str | None,
        symbol: Notation,
        formula: Formula,
        mistakes: Wrong = None,
        *,
        show: int = 1,
    ) -> Column:
        """Derive `name.KEY` for each row of the columns in the formula; print the first `show`."""
        formula = self._chosen(formula, mistakes)
        keys = formula.row_keys() or []
        if name:
            self.steps[-1].general.append((name, symbol, formula))
        cells = [
            self.derive(
                name and f"{name}.{key}", cell_symbol(symbol, key), formula.at(row), show=row < show
            )
            for row, key in enumerate(keys)
        ]
        return Column(symbol, cells, keys)

    def look_up(
        self, name: str | None, symbol: Notation, formula: Formula, places: int
    ) -> Quantity:
        """A quantile or probability as the exam's tables show it, to `places`."""
        self.used_table = True
        quantity = Quantity(symbol, _fresh(formula.evaluate()), formula)
        self.steps[-1].used.append(formula)
        self.steps[-1].lines.append(quantity)
        if not self.run.precise_quantiles:
            _round_to(quantity, visible_places(quantity.value, self.run.table_places or places))
        return self._enter(name, quantity)

    def record(self, name: str | None, symbol: Notation | None, value: Real) -> Quantity:
        """A number that is counted or picked out rather than computed. It prints no line."""
        self.steps[-1].uses_all_before = True
        return self._enter(name, Quantity(symbol, value))

    def label(
        self, name: str, text: str, *, evidence: str | None = None, options: Sequence[str] = ()
    ) -> str:
        """A class or a decision, out of `options`. A choice pairs it with the value `evidence`."""
        self.options[name] = options
        if evidence:
            self.evidence[name] = evidence
        value = self._conclude(name, Label(text))
        return value.text if isinstance(value, Label) else text

    def rows(self, name: str, names: Iterable[str]) -> tuple[str, ...]:
        own = Rows(tuple(names))
        value = self._conclude(name, own)
        return (value if isinstance(value, Rows) else own).names

    def interval(self, name: str, lower: Quantity, upper: Quantity) -> None:
        self.steps[-1].used += [lower, upper]
        self._store(name, Interval(lower.value, upper.value))

    def undefined(self, name: str, reason: str) -> None:
        """A value such as 0/0. The reason completes "It is undefined, because ..."."""
        self._store(name, Undefined(reason))

    def errs(self, mistake: Mistake) -> bool:
        """Offer a mistake at this point, and tell whether this run makes it."""
        self.offered.setdefault(mistake, self.steps[-1] if self.steps else None)
        return mistake in self.run.mistakes

    def tie_rule(
        self,
        name: str,
        stated: str | None,
        rules: Mapping[str, str],
        others: Sequence[Hashable] = (),
    ) -> Any:
        """The rule for a tie that has come up. Call it last in the step that shows the tie.

        With none stated, the problem is solved once for each of `rules` (name: what it does) and
        `others`, and the values on which the runs differ are undetermined.
        """
        if stated is not None:
            return stated
        if self.run.rejects_ties and len(rules) + len(others) > 1:
            raise RejectedError
        self.ties.setdefault(name, Tie(rules, others, len(self.steps)))
        return self.run.ties.get(name, next(iter(rules)))

    def agree(self, first: Term, second: Term, *, within: Real = 0) -> None:
        """Confirm that two routes reach one value. `within` allows for rounded givens."""
        left, right = as_formula(first), as_formula(second)
        self.steps[-1].used += [left, right]
        if self.run.is_faithful:
            one, other = left.evaluate(), right.evaluate()
            self.confirm(abs(one - other) <= within if within else one == other)

    def confirm(self, holds: bool) -> None:
        self.steps[-1].confirmed = True
        if not holds and self.run.is_faithful:
            raise CheckError(
                f"The check '{self.steps[-1].name}' of a {self.spec.kind} problem failed."
            )

    def forget_steps(self) -> None:
        """Keep the values alone. The steps form cycles, and collecting those takes a fifth of a run."""
        for step in self.steps:
            vars(step).clear()
        self.steps.clear()
        self.facts.clear()

    def _chosen(self, formula: Term, mistakes: Wrong) -> Formula:
        for mistake, wrong in mistakes.items() if mistakes else ():
            if self.errs(mistake):
                formula = wrong
        return as_formula(formula)

    def _round(self, name: str, quantity: Quantity) -> None:
        rules = self.run.places
        places = rules.get(name, rules.get(name.partition(".")[0], rules.get("*")))
        if places is not None and not quantity.value.is_integer:
            if self.run.least_digits:
                places = max(places, significant_places(quantity.value, self.run.least_digits))
            _round_to(quantity, places)

    def _enter(self, name: str | None, quantity: Quantity) -> Quantity:
        quantity.origin = self.steps[-1]
        if name:
            if isinstance(value := self._store(name, quantity.value), Number):
                quantity.value = value
            self.quantities[name] = quantity
        return quantity

    def _conclude(self, name: str, value: Value) -> Value:
        self.steps[-1].uses_all_before = True
        return self._store(name, value)

    def _store(self, name: str, value: Value) -> Value:
        self.steps[-1].names.append(name)
        self.values[name] = value
        if name in self.run.overrides and type(self.run.overrides[name]) is type(value):
            self.computed[name], self.values[name] = value, self.run.overrides[name]
        return self.values[name]


def _fresh(value: Number) -> Number:
    """A computed value is printed by the rules for results, even if it equals a given."""
    return as_number(value.ratio) if value.written and value.ratio is not None else value


def _round_to(quantity: Quantity, places: int) -> None:
    rounded = round_half_away(quantity.value, places)
    quantity.unrounded = quantity.value
    quantity.value = rounded.as_written(decimal_text(rounded, places))
