"""Taking the best of several candidates when more than one is best."""

import math
from collections.abc import Mapping, Sequence

from ..errors import FieldError
from ..numbers import Number
from ..solving import Work

CHOICES = 5
"""A label with fewer options than this needs a number beside it to make a question."""

_MOST_WAYS = 300
"""Of settling one problem's ties. Each costs a run."""


type Departures = frozenset[tuple[str | None, int, int]]
"""Where a run does not take the first of those tied: the case, which tie, and the place taken."""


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
    rule, (first, last) = work.tie_rule(field, stated, rules), rules
    if stated or rule == last:
        return tied[0 if rule == first else -1]
    return tied[_open_choice(work, field, frozenset() if rule == first else rule, len(tied))]


def _open_choice(work: Work, field: str, departures: Departures, count: int) -> int:
    """The place taken at this tie. The other places are left for later runs, so all are tried."""
    counts = work.facts["tie_sizes"] = [*work.facts.get("tie_sizes", ()), count]
    if math.prod(counts) > _MOST_WAYS:
        raise FieldError(field, "There are too many ties to try every way. Add this field.")
    case, number = work.facts.get("case"), len(counts)
    taken = {tie: place for own, tie, place in departures if own == case}
    if number > max(taken, default=0):
        work.ties[field].found += [departures | {(case, number, x)} for x in range(1, count)]
    return min(taken.get(number, 0), count - 1)
