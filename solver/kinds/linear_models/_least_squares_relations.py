"""A web of formulas that a problem may enter at any point, with checks by other routes."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from ...errors import FieldError, UndefinedError
from ...formulas import Formula, Quantity, function
from ...formulas.lines import in_symbols
from ...formulas.tree import as_formula
from ...numbers import Number, as_number, decimal_text, round_half_away
from ...randomness import Draw
from ...solving import About, Mistake, Rule, Work, deduce
from ...solving.deduction import Relation
from ...solving.kind import Data
from ...specs import Spec

type Known = dict[str, Quantity]

_ROUNDING_SLACK = Fraction(1, 1000)
_COUNT_SLACK = Fraction(1, 50)
_nearest_whole = function(r"\text{round}(#)", lambda value: round_half_away(value, 0))


@dataclass(frozen=True)
class Variable:
    symbol: str
    phrase: str
    low: int | None = None
    high: int | None = None
    whole: bool = False

    @property
    def range(self) -> str:
        if self.high is None:
            return f"{self.low} or more"
        return f"{self.high} or less" if self.low is None else f"from {self.low} to {self.high}"

    def allows(self, value: Number) -> bool:
        return (
            (self.low is None or value >= self.low)
            and (self.high is None or value <= self.high)
            and (value.is_integer or not self.whole)
        )


def rule(
    name: str,
    formula: Relation,
    mistakes: dict[Mistake, Relation] | None = None,
    step: str | None = None,
) -> Rule:
    """A rule that takes its symbol from the variable of the same name."""
    return Rule(name, "", formula, mistakes or {}, step)


@dataclass(frozen=True)
class Identity:
    """A check: `formula` must equal the value `name`. It also confirms the values in `about`."""

    macro: str
    name: str
    formula: Relation
    about: tuple[str, ...] = ()


class Relations:
    """Where givens overlap, the earlier variables are used and the later ones only compared.

    `reversals` derive nothing. They lead from a result back to an input, for want of a better check.
    """

    def __init__(
        self,
        variables: Mapping[str, Variable],
        rules: Sequence[Rule],
        identities: Sequence[Identity] = (),
        reversals: Sequence[Rule] = (),
    ) -> None:
        self.variables, self.identities = variables, identities
        self.rules, self.reversals = (
            [replace(r, symbol=variables[r.name].symbol, given=r.needs()) for r in group]
            for group in (rules, reversals)
        )
        self.values = {k: About(x.phrase, x.low, x.high, x.whole) for k, x in variables.items()}

    def given(self, work: Work, name: str, value: Number | int) -> Quantity:
        return work.given(self.variables[name].symbol, value, name)

    def stated(self, spec: Spec) -> dict[str, Number]:
        found = {name: vars(spec).get(name) for name in self.variables}
        return {k: as_number(x) for k, x in found.items() if isinstance(x, Number | int)}

    def targets(self, spec: Spec, *known: str) -> dict[str, float]:
        """The givens that count, for a second route."""
        stated = self.stated(spec)
        return {name: float(stated[name]) for name in _essential(self, tuple(stated), known)}

    def vary(self, draw: Draw, spec: Spec, data: Data) -> Data:
        """Leave out the givens that the others fix, since new numbers would contradict them."""
        spare = self.stated(spec).keys() - self.targets(spec).keys()
        return {name: value for name, value in data.items() if name not in spare}

    def hidden_count(self, given: Iterable[str]) -> Rule | None:
        """The rule, if any, by which these givens lead to a count from measured values."""
        wholes = {name for name, variable in self.variables.items() if variable.whole}
        plan = _plan(self, frozenset(given))
        return next((r for r in plan if r.name in wholes and not wholes.issuperset(r.given)), None)

    def solve(self, work: Work, spec: Spec, known: Known | None = None) -> Known:
        """Derive all that the spec's fields and `known` lead to."""
        fixed, stated, first = dict(known or {}), self.stated(spec), len(work.steps)
        work.facts["stated"] = {
            name: (self.variables[name].phrase, Quantity(self.variables[name].symbol, value))
            for name, value in stated.items()
        }
        known = self._with_givens(work, fixed, stated)
        while count := self._rounded_count(work, known):
            fixed |= count
            known = self._with_givens(work, fixed, stated)
        plan = _plan(self, frozenset(known))
        deduce(work, known, plan)
        if not work.run.mistakes:
            if any(planned.name not in known for planned in plan):
                deduce(work, known, [r for r in self.rules if r.name not in known])
            for name in (planned.name for planned in plan if planned.name not in known):
                work.step("no_value", phrase=self.variables[name].phrase)
                work.undefined(name, "its formula divides by zero for these givens")
        for step in work.steps[first:]:
            step.optional = True
        if work.run.is_faithful and not work.run.values_only:
            self._refuse_impossible(known, stated)
        return known

    def ask_usual(self, work: Work, *names: str, needs: str) -> None:
        """Ask by default for those of these values that were derived."""
        derived = [name for step in work.steps for name in step.names]
        work.asks(*([name for name in names if name in derived] or derived[-1:]))
        if not derived:
            raise FieldError((), f"These givens lead to nothing new. {needs}")

    def check(self, work: Work, known: Known) -> None:
        """Add each identity that is a new route. Results with no check are worked back.

        Call it after the kind's own checks. Of them all, a solution prints those that it needs.
        """
        if work.run.values_only:
            return
        checks = [
            (identity, formula)
            for identity in self.identities
            if (formula := _formed(Rule("", "", identity.formula), known)) is not None
            and identity.name in known
            and not _is_how_derived(known[identity.name], formula)
        ]
        covered = {name for identity, _ in checks for name in (identity.name, *identity.about)}
        covered.update(name for step in work.steps for name in step.about or ())
        for name in known:
            if known[name].formula and name not in covered:
                self._work_back(work, known, name)
        for identity, formula in checks:
            work.check(identity.macro, identity.name, *identity.about)
            result = known[identity.name]
            work.agree(work.derive(None, result.symbol, formula), result)
        print_only_needed_checks(work)

    def _with_givens(self, work: Work, fixed: Known, stated: Mapping[str, Number]) -> Known:
        fresh = tuple(name for name in stated if name not in fixed)
        kept = _essential(self, fresh, tuple(fixed))
        return fixed | {name: self.given(work, name, stated[name]) for name in kept}

    def _rounded_count(self, work: Work, known: Known) -> Known:
        """A count that rounded givens just miss, such as RSS/s² = 22.01. It then replaces one."""
        if not (hidden := self.hidden_count(known)):
            return {}
        plan = _plan(self, frozenset(known))
        deduce(work, known, plan[: plan.index(hidden)])
        if (formula := _formed(hidden, known)) is None:
            return {}
        if (value := formula.evaluate()).is_integer:
            deduce(work, known, [hidden])
            return self._rounded_count(work, known)
        if abs(value - round_half_away(value, 0)) > value * _COUNT_SLACK:
            return {}
        work.step(hidden.name, route=hidden.given)
        return {hidden.name: work.derive(hidden.name, hidden.symbol, _nearest_whole(formula))}

    def _work_back(self, work: Work, known: Known, name: str) -> None:
        earlier = list(known)[: list(known).index(name)]
        for back in (*self.rules, *self.reversals):
            is_reverse = back.name in earlier and {*back.given}.difference(earlier) == {name}
            if is_reverse and (formula := _formed(back, known)) is not None:
                work.check("work_back", name, phrase=self.variables[back.name].phrase)
                work.agree(work.derive(None, back.symbol, formula), known[back.name])
                return

    def _refuse_impossible(self, known: Known, stated: Mapping[str, Number]) -> None:
        for name, quantity in known.items():
            if name in self.variables and not self.variables[name].allows(quantity.value):
                if name in stated and not quantity.formula:
                    raise FieldError(
                        name, f"This must be {self.variables[name].range}. Correct it."
                    )
                value = f"{name} {_shown(quantity.value)}"
                raise FieldError((), f"These givens make {value}, which is impossible. Check them.")
        for name, given in stated.items():
            if name in known and not _is_rounding_of(given, known[name].value):
                reason = f"The other givens make this {_shown(known[name].value)}."
                raise FieldError(name, f"{reason} Correct it, or leave it out.")
        for other in self.rules:
            formula = _formed(other, known) if other.name in known else None
            if formula is not None and formula.evaluate() != known[other.name].value:
                one, another = _shown(known[other.name].value), _shown(formula.evaluate())
                clash = f"both {one} and {another}"
                if one == another:
                    clash = f"about {one} in two ways, which differ by rounding"
                raise FieldError((), f"These givens make {other.name} {clash}. Drop one.")


def print_only_needed_checks(work: Work) -> None:
    for step in work.steps:
        step.optional |= step.about is not None


@functools.cache
def _plan(relations: Relations, given: frozenset[str]) -> list[Rule]:
    """The rules that `deduce` would use, in order, found from the names alone."""
    known, plan = set(given), []
    while found := next(
        (r for r in relations.rules if r.name not in known and known.issuperset(r.given)), None
    ):
        plan.append(found)
        known.add(found.name)
    return plan


@functools.cache
def _essential(relations: Relations, stated: tuple[str, ...], known: Iterable[str]) -> list[str]:
    kept = list(stated)
    for name in reversed(stated):
        others = frozenset([*known, *kept]) - {name}
        if any(planned.name == name for planned in _plan(relations, others)):
            kept.remove(name)
    return kept


def _formed(source: Rule, known: Known) -> Formula | None:
    """The rule's formula in the known values, if they are enough to give it a value."""
    if not all(name in known for name in source.needs()):
        return None
    formula = as_formula(source.formula(*(known[name] for name in source.needs())))
    try:
        formula.evaluate()
    except UndefinedError:
        return None
    return formula


def _is_how_derived(result: Quantity, formula: Formula) -> bool:
    return result.formula is not None and in_symbols(result.formula) == in_symbols(formula)


def _is_rounding_of(stated: Number, value: Number) -> bool:
    places = len((stated.written or "").partition(".")[2])
    if places and round_half_away(value, places) == stated:
        return True
    return abs(stated - value) <= abs(value) * _ROUNDING_SLACK * bool(places)


def _shown(value: Number) -> str:
    return decimal_text(value, 0 if value.is_integer else 4)
