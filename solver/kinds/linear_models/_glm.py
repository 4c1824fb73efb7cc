"""Small tools that the model-selection and GLM kinds share."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...errors import UndefinedError
from ...formulas import Formula, Quantity, Term
from ...formulas.tree import as_formula
from ...numbers import Number, exact_places, read_number
from ...randomness import Draw, rounded
from ...solving import Mistake, Rule, Work
from ...solving.deduction import Relation
from ...specs import Spec
lazy from ...variants.jitter import Jitter

COMMON_LOG = Mistake("common-log", "The logarithm is taken to base 10, not base $e$.")
NOT_DOUBLED = Mistake("not-doubled", "The factor 2 on the log-likelihoods is left out.")
ODDS_FOR_CHANCE = Mistake("odds-for-probability", "The odds and the probability are mixed up.")
UNIT_VALUES = Mistake("unit-values", "The coefficients are not multiplied by the values.")
COMPLEMENT = Mistake("complement", "The event is swapped with its opposite.")


def spot_check(work: Work, name: str, *about: str, **facts: Any) -> None:
    """Open one of many like checks. It always runs, but is printed only if it is asked about."""
    work.check(name, *about, **facts)
    work.steps[-1].optional = True


def reaches(work: Work, formula: Term, value: Term) -> None:
    """Print a line of a check, and confirm that it comes to the value."""
    work.agree(work.derive(None, None, formula), value)


def added(terms: Sequence[Term]) -> Formula:
    """The terms in one flat sum, which is 0 if there are none."""
    first, *others = terms or [0]
    return sum(others, as_formula(first))


def stretched(draw: Draw, spec: Spec, values: Sequence[Number]) -> list[Number]:
    """Other numbers in the same order, with gaps like these, for fits that are compared."""
    jitter = Jitter.for_spec(spec, draw)
    if jitter.holds(*values):
        return list(values)
    base = min(values, key=abs)
    start, factor = read_number(jitter.near(base)), draw.number("0.60", "1.50", "0.01")
    places = max(_places(value) for value in values)
    return [rounded(start + (value - base) * factor, places) for value in values]


def draw_shares(draw: Draw, count: int) -> list[Number]:
    """Probabilities in twentieths that add up to 1."""
    cuts = [0, *sorted(draw.sample(range(1, 20), count - 1)), 20]
    return [rounded(Number(high - low) / 20, 2) for low, high in itertools.pairwise(cuts)]


@dataclass(frozen=True)
class _ShortRule(Rule):
    names: Mapping[str, str] = field(default_factory=dict)

    def needs(self, formula: Relation | None = None) -> tuple[str, ...]:
        return tuple(self.names.get(short, short) for short in super().needs(formula))


def rule_maker(symbols: Mapping[str, str], **names: str) -> Callable[..., Rule]:
    """Makes rules whose formulas call values by short names, given here as `mu="mean"`."""

    def rule(
        short: str, step: str, formula: Relation, mistakes: dict[Mistake, Relation] | None = None
    ) -> Rule:
        name = names.get(short, short)
        return _ShortRule(name, symbols[name], formula, mistakes or {}, step, names=names)

    return rule


def _places(value: Number) -> int:
    places = exact_places(value, 12)
    return 4 if places is None else places


def cross_check(
    work: Work, known: Mapping[str, Quantity], rules: Sequence[Rule], found: Sequence[str]
) -> None:
    """Check each deduced value by a rule that did not give it: another route, or the way back."""
    if work.run.values_only:
        return
    usable = [rule for rule in rules if all(x in known for x in (rule.name, *rule.needs()))]
    for name in found:
        value = known[name]
        for rule in _other_rules(name, known, usable):
            formula = as_formula(rule.formula(*(known[x] for x in rule.needs())))
            try:
                formula.evaluate()
            except UndefinedError:
                continue
            spot_check(
                work, "cross_check", name, target=known[rule.name], is_back=rule.name != name
            )
            work.steps[-1].used.append(value)
            reaches(work, formula, known[rule.name])
            break


def _other_rules(name: str, known: Mapping[str, Quantity], rules: Sequence[Rule]) -> list[Rule]:
    """Those that need no further steps come first, and then another route before the way back."""
    sources, history = _operands(known[name]), set(_history(known[name]))
    others = [r for r in rules if r.name == name and not {known[x] for x in r.needs()} <= sources]
    back = [r for r in rules if name in r.needs() and known[r.name] in sources]

    def further_steps(rule: Rule) -> int:
        return sum(bool(known[x].formula) and known[x] not in history for x in rule.needs())

    return sorted([*others, *back], key=further_steps)


def _operands(value: Quantity) -> set[Quantity]:
    return set(value.formula.quantities()) if value.formula else set()


def _history(value: Quantity) -> Iterator[Quantity]:
    yield value
    for operand in _operands(value):
        yield from _history(operand)


def stated(work: Work, spec: Spec, symbols: Mapping[str, str]) -> dict[str, Quantity]:
    """Those of these fields that the spec gives, as values under the same names."""
    return {
        name: work.given(symbols[name], getattr(spec, name), name)
        for name in spec.given_fields(*symbols)
    }
