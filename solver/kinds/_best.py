"""Taking the best of several candidates when more than one is best."""

from collections.abc import Mapping, Sequence

from ..numbers import Number
from ..solving import Work

CHOICES = 5
"""A label with fewer options than this needs a number beside it to make a question."""

# Each is read digit by digit, one digit a tie, so that mixed ways of settling ties are tried too.
_MIXES = range(1, 12)


def lowest[T](scores: Mapping[T, Number]) -> list[T]:
    least = min(scores.values())
    return [item for item, score in scores.items() if score == least]


def settle[T](
    work: Work, field: str, rules: Mapping[str, str], tied: Sequence[T], **facts: object
) -> T:
    """One of `tied`. Of the two `rules`, one takes the first and the other the last.

    A real tie gets a step, which the kind's `tie` macro words.
    """
    if len(tied) == 1:
        return tied[0]
    stated = getattr(work.spec, field)
    work.step("tie", tied=tied, rule=rules.get(stated), **facts)
    rule = work.tie_rule(field, stated, rules, _MIXES)
    if isinstance(rule, str):
        return tied[0 if rule == next(iter(rules)) else -1]
    work.facts["tie_digits"], place = divmod(int(work.facts.get("tie_digits", rule)), len(tied))
    return tied[place]
