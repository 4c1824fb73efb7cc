"""Picking the steps and the checks that a question needs, out of all that a solver did."""

from collections.abc import Iterable

from .work import Step, Work

_MOST_CHECKS = 2


def needed_steps(work: Work, names: Iterable[str], *, with_checks: bool = True) -> list[Step]:
    """The steps that lead to these values, in order, with the checks on them."""
    wanted = set(names)
    needed = _with_sources(work, [step for step in work.steps if wanted.intersection(step.names)])
    reached = wanted.union(*(step.names for step in needed))
    checks = [step for step in work.steps if with_checks and step.about is not None]
    direct = [check for check in checks if wanted.intersection(check.about or ())]
    related = direct or [check for check in checks if reached.intersection(check.about or ())]
    # A check that needs no further steps is the better one; any check is better than none.
    cheap = [check for check in related if _with_sources(work, [check]) - {check} <= needed]
    if "cases" in work.facts:
        chosen = list({id(check.work): check for check in cheap or related}.values())
    else:
        chosen = cheap[-max(_MOST_CHECKS, len(wanted)) :] or related[-1:] or checks[:1]
    needed |= _with_sources(work, chosen)
    return [step for step in work.steps if step in needed]


def _with_sources(work: Work, steps: list[Step]) -> set[Step]:
    found, pending = set(steps), list(steps)
    while pending:
        step = pending.pop()
        before = work.steps[: work.steps.index(step)]
        for earlier in before:
            is_own_step = (
                earlier.work is step.work and earlier.about is None and not earlier.optional
            )
            is_commentary = not earlier.names and not earlier.used and step.about is None
            is_source = earlier in step.sources or (
                is_own_step and (step.uses_all_before or is_commentary)
            )
            if is_source and earlier not in found:
                found.add(earlier)
                pending.append(earlier)
    return found
