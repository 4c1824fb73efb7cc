"""Working forwards or backwards from whichever values a problem gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..errors import FieldError, UndefinedError
from ..formulas import Quantity, Term
from ..formulas.tree import as_formula
from ..numbers import Real, decimal_text
from .kind import Mistake
from .work import Notation, Work

type Relation = Callable[..., Term]


@dataclass(frozen=True)
class Rule:
    """One way to get a value. The formula's parameters are the names of the values it needs."""

    name: str
    symbol: Notation
    formula: Relation
    mistakes: dict[Mistake, Relation] = field(default_factory=dict)
    step: str | None = None
    """The macro that words it, if not the value's name. Rules in a row can share one step."""
    given: tuple[str, ...] = ()
    """The names that the formula needs, if not those of its parameters."""

    def needs(self, formula: Relation | None = None) -> tuple[str, ...]:
        if self.given and formula is None:
            return self.given
        code = (formula or self.formula).__code__
        return code.co_varnames[: code.co_argcount]


def deduce(
    work: Work, known: dict[str, Quantity], rules: Sequence[Rule], *, tolerance: Real = 0
) -> None:
    """Add to `known` all that the rules give, always by the earliest rule that applies.

    Givens that contradict one another by more than the relative `tolerance` are refused.
    """
    givens, pending = list(known), list(rules)
    while rule := next((r for r in pending if all(name in known for name in r.needs())), None):
        pending.remove(rule)
        formula = rule.formula(*(known[name] for name in rule.needs()))
        try:
            value = as_formula(formula).evaluate()
        except UndefinedError:
            continue
        if rule.name not in known:
            _derive(work, known, rule, formula)
        elif rule.name in givens and work.run.is_faithful:
            stated = known[rule.name].value
            if abs(value - stated) > abs(stated) * tolerance:
                reason = f"The other givens make this {decimal_text(value, 0 if value.is_integer else 4)}."
                raise FieldError(rule.name, f"{reason} Correct it, or leave it out.")


def _derive(work: Work, known: dict[str, Quantity], rule: Rule, formula: Term) -> None:
    step = rule.step or rule.name
    if not work.steps or work.steps[-1].name != step:
        work.step(step)
    mistakes = {
        mistake: wrong(*(known[name] for name in rule.needs(wrong)))
        for mistake, wrong in rule.mistakes.items()
        if all(name in known for name in rule.needs(wrong))
    }
    known[rule.name] = work.derive(rule.name, rule.symbol, formula, mistakes)
    work.note(route=rule.needs())
