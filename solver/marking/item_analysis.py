"""How hard each item was, how well it tells strong students from weak, and what went wrong."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from ..numbers import ZERO, Number
from .grading import Answer, Grading, Script


@dataclass(frozen=True)
class ItemAnalysis:
    item: str
    marked: int
    """The students counted: those with a score, less any whose answer is unreadable."""
    blank: int
    difficulty: Number | None
    """The share who earned the credit."""
    discrimination: Number | None
    """The correlation of the credit with the rest of the score. None if either is constant."""
    by_form: dict[str, Number]
    mistakes: list[tuple[str, int]]
    """The most common first."""


def analyze(grading: Grading) -> list[ItemAnalysis]:
    by_item: dict[str, list[tuple[Script, Answer]]] = {item: [] for item in grading.items}
    for script in grading.scored:
        for answer in script.answers:
            if answer.status != "unreadable":
                by_item[answer.item].append((script, answer))
    return [_analysis(item, pairs) for item, pairs in by_item.items()]


def _analysis(item: str, pairs: list[tuple[Script, Answer]]) -> ItemAnalysis:
    sat = Counter(script.response.form for script, _ in pairs)
    passed = Counter(script.response.form for script, answer in pairs if answer.earns_credit)
    return ItemAnalysis(
        item=item,
        marked=len(pairs),
        blank=sum(answer.status == "blank" for _, answer in pairs),
        difficulty=Number(Fraction(passed.total(), len(pairs))) if pairs else None,
        discrimination=_discrimination(pairs),
        by_form={form: Number(Fraction(passed[form], sat[form])) for form in sorted(sat)},
        mistakes=Counter(answer.mistake for _, answer in pairs if answer.mistake).most_common(),
    )


def _discrimination(pairs: list[tuple[Script, Answer]]) -> Number | None:
    """The point-biserial correlation. Leaving the item out of the total keeps it from inflating."""
    groups = Counter((answer.earns_credit, script.earned.limits()[0]) for script, answer in pairs)
    right = 0
    total = squares = of_right = ZERO
    for (is_right, score), count in groups.items():
        rest = Number(score) - pairs[0][1].worth * is_right
        right += count * is_right
        total += rest * count
        squares += rest * rest * count
        of_right += rest * count * is_right
    n = len(pairs)
    spread = (squares * n - total * total) * (right * (n - right))
    return (of_right * n - total * right) / spread.sqrt() if spread else None
