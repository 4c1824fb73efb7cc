"""The checks that the model-selection and GLM kinds share."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...errors import UndefinedError
from ...formulas import Quantity, Term
from ...formulas.tree import as_formula
from ...numbers import exact_places
from ...randomness import rounded
from ...solving import Rule, Work


def spot_check(work: Work, name: str, *about: str, **facts: Any) -> None:
    """Open one of many like checks. It always runs, but is printed only if it is asked about."""
    work.check(name, *about, **facts)
    work.steps[-1].optional = True


def reaches(work: Work, formula: Term, value: Term) -> None:
    """Print a line of a check, and confirm that it comes to the value."""
    line = work.derive(None, None, formula)
    work.agree(line, value)
    given = as_formula(value).evaluate()
    places = exact_places(given, 12) or 0
    # A given of 0.37 must come back as 0.37, even in a problem that shows one place.
    if given.written and line.value == given and places > work.spec.decimals:
        line.unrounded, line.value = line.value, rounded(given, places)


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
            if isinstance(formula, Quantity):
                continue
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

    def is_new_route(rule: Rule) -> bool:
        inputs = {known[x] for x in rule.needs()}
        return not inputs <= sources and not any(known[name] in set(_history(x)) for x in inputs)

    others = [r for r in rules if r.name == name and is_new_route(r)]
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
