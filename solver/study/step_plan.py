"""Which values of a solution a student enters: those that the answer needs, each once."""

from collections import Counter

from ..formulas import Formula, Quantity
from ..numbers.values import Interval, Label, Undefined
from ..solving.relevance import needed_steps
from ..solving.solution import Solution
from ..solving.work import Step
from ..wording.question import phrase
from .free_answers import blank_for

type Plan = list[tuple[Step, list[str]]]

_MOST_OF_A_COLUMN = 2
_MOST_VALUES = 8
"""Beyond this, the fullest steps give up their early values. Every step keeps its last."""


def plan_steps(solution: Solution) -> Plan:
    """The steps up to the answer, each with the names of the values to enter in it."""
    asks = set(solution.asks)
    steps = needed_steps(solution.work, asks, with_checks=False)
    waiting = _without_repeats(solution, _needed(solution, steps))
    seen: Counter[object] = Counter()
    plan: Plan = []
    for step in steps:
        plan.append((step, []))
        for name in [name for name in waiting if name in step.names]:
            waiting.remove(name)
            seen[column := (solution.about(name)[0], step.work)] += 1
            if name in asks or (seen[column] <= _MOST_OF_A_COLUMN and _is_fair(solution, name)):
                plan[-1][1].append(name)
    while sum(len(names) for _, names in plan) > _MOST_VALUES:
        fullest = max((names for _, names in plan), key=lambda names: len({*names[:-1]} - asks))
        if not (spare := [name for name in fullest[:-1] if name not in asks]):
            break
        fullest.remove(spare[0])
    return plan


def _needed(solution: Solution, steps: list[Step]) -> list[str]:
    """Formulas say what they use. A value that is picked or counted may rest on any before it."""
    reached: set[Formula] = set()
    needed: list[str] = []
    is_before_a_pick = False
    for step in reversed(steps):
        for name in reversed(step.names):
            quantity = solution.work.quantities.get(name)
            is_used = bool(quantity and reached & {quantity, quantity.formula})
            if name in solution.asks or is_used or is_before_a_pick:
                needed.append(name)
                formulas = _ends(solution, name) or ([quantity] if quantity else [])
                for formula in formulas:
                    _reach(formula, reached)
                is_before_a_pick |= not any(x.formula for x in formulas)
        is_before_a_pick |= step.uses_all_before
    return list(dict.fromkeys(reversed(needed)))


def _reach(quantity: Quantity, reached: set[Formula]) -> None:
    """A copy of a value under another symbol shares its formula, so that is noted too."""
    pending = [quantity]
    while pending:
        if (own := pending.pop()) not in reached:
            reached.add(own)
            if own.formula:
                pending += own.formula.quantities()
                reached.update([] if isinstance(own.formula, Quantity) else [own.formula])


def _ends(solution: Solution, name: str) -> list[Quantity]:
    interval = solution.values[name]
    if not isinstance(interval, Interval):
        return []
    used = (x for step in solution.work.steps if name in step.names for x in step.used)
    ends = (interval.lower, interval.upper)
    return [x for x in used if isinstance(x, Quantity) and x.value in ends]


def _without_repeats(solution: Solution, names: list[str]) -> list[str]:
    """A value may be a copy of a given or of another value, or an end of an interval."""
    quantities = solution.work.quantities
    taken: set[object] = {end for name in names for end in _ends(solution, name)}
    kept = set()
    for name in sorted(names, key=lambda name: name not in solution.asks):
        source = quantities.get(name)
        while source and isinstance(source.formula, Quantity):
            source = source.formula
        marks = {source or name, (phrase(solution, name), solution.values[name])}
        is_given = source is not None and source.origin is None
        if name in solution.asks or not (is_given or marks & taken):
            kept.add(name)
            taken |= marks
    return [name for name in names if name in kept]


def _is_fair(solution: Solution, name: str) -> bool:
    """It has a name in words, and nobody has to guess at the wording of its answer."""
    value = solution.values[name]
    if isinstance(value, Label) and blank_for(solution, name).is_open and " " in value.text:
        return False
    return solution.about(name)[0].phrase != "{}" and not isinstance(value, Undefined)
