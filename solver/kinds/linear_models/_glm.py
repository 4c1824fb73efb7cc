"""The mistakes and the ways of building formulas that the model-selection and GLM kinds share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ...formulas import Formula, Quantity, Term
from ...formulas.tree import as_formula
from ...solving import Mistake, Rule, Work
from ...solving.deduction import Relation
from ...specs import Spec

COMMON_LOG = Mistake("common-log", "The logarithm is taken to base 10, not base $e$.")
NOT_DOUBLED = Mistake("not-doubled", "The factor 2 on the log-likelihoods is left out.")
ODDS_FOR_CHANCE = Mistake("odds-for-probability", "The odds and the probability are mixed up.")
UNIT_VALUES = Mistake("unit-values", "The coefficients are not multiplied by the values.")
COMPLEMENT = Mistake("complement", "The event is swapped with its opposite.")


def added(terms: Sequence[Term]) -> Formula:
    """The terms in one flat sum, which is 0 if there are none."""
    first, *others = terms or [0]
    return as_formula(sum(others, as_formula(first)))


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


def stated(work: Work, spec: Spec, symbols: Mapping[str, str]) -> dict[str, Quantity]:
    """Those of these fields that the spec gives, as values under the same names."""
    return {
        name: work.given(symbols[name], getattr(spec, name), name)
        for name in spec.given_fields(*symbols)
    }
