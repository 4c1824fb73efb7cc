"""The five choices of a question: wrong ones from named mistakes, and fillers where those run out.

The right letter is fixed before the wrong choices are picked, so their look cannot betray it.
"""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..numbers import ZERO, Number, exact_places, round_half_away
from ..numbers.rounding import significant_places, visible_places
from ..numbers.values import Interval, Label, Rows, Value
from ..randomness import Draw, RejectedError
from ..solving import Mistake, Work
from ..solving.relevance import needed_steps
from ..solving.solution import Solution
from ..specs.spec import EVERY_STEP

LETTERS = "ABCDE"
_LAST = len(LETTERS) - 1
_FILLER_TRIES = 60
_MOST_PAIRS = 6


class Option(NamedTuple):
    value: Value
    number: Number | None
    """What the choices are ordered by: the value, an interval's lower end or a label's evidence."""
    mistakes: tuple[Mistake, ...] = ()


@dataclass(frozen=True)
class ChoiceSet:
    options: tuple[Option, ...]
    key: int
    places: int = 0
    edges: tuple[Number, ...] = ()
    """If the choices are ranges, the four values between them."""

    @property
    def named(self) -> int:
        return sum(bool(option.mistakes) for option in self.options)


def make_choices(
    solution: Solution, ask: str, key: int, draw: Draw, *, ranges: bool = False
) -> ChoiceSet:
    """Choices with the right one at position `key`. Rejects the draw if there is no room."""
    right = _option(solution.work, ask)
    if right is None:
        raise RejectedError
    if right.number is None:
        return _label_choices(solution, ask, right, key, draw)
    line = _NumberLine(solution, ask, right, draw)
    if ranges and isinstance(right.value, Number) and not line.about.whole:
        return line.ranges(key)
    return line.values(key)


def _option(work: Work, ask: str, mistakes: tuple[Mistake, ...] = ()) -> Option | None:
    match value := work.values.get(ask):
        case Number():
            return Option(value, value, mistakes)
        case Interval(lower):
            return Option(value, lower, mistakes)
        case Label() | Rows():
            evidence = work.values.get(work.evidence.get(ask, ""))
            return Option(value, evidence if isinstance(evidence, Number) else None, mistakes)
    return None


def _made(solution: Solution, ask: str, mistakes: tuple[Mistake, ...]) -> Option | None:
    work = solution.making(mistakes, asked_only=True)
    return _option(work, ask, mistakes) if work else None


def _mistaken(solution: Solution, ask: str, draw: Draw) -> Iterator[Option]:
    """Single mistakes and then some pairs, each solved only if the caller reads that far."""
    right, telling = _option(solution.work, ask), []
    number = right.number if right and isinstance(right.value, Label) else None

    def tried(made: tuple[Mistake, ...]) -> Option | None:
        option = _made(solution, ask, made)
        return option if option and option._replace(mistakes=()) != right else None

    for mistake in draw.shuffled(list(solution.work.offered)):
        if option := tried((mistake,)):
            # One that leaves the number alone would only repeat its partner's.
            if number is None or option.number != number:
                telling.append(mistake)
            yield option
    pairs = draw.shuffled(list(itertools.combinations(telling, 2)))
    yield from filter(None, map(tried, pairs[:_MOST_PAIRS]))


def _label_choices(solution: Solution, ask: str, right: Option, key: int, draw: Draw) -> ChoiceSet:
    """The kind's own list of options keeps its order."""
    listed = [Label(text) for text in solution.work.options.get(ask, ())]
    draw.require(right.value in listed)
    position = next(index for index, label in enumerate(listed) if label == right.value)
    draw.require(key <= position <= len(listed) - 1 - (_LAST - key))
    reasons: dict[Value, tuple[Mistake, ...]] = {}
    for option in _mistaken(solution, ask, draw):
        reasons.setdefault(option.value, option.mistakes)

    def pick(labels: list[Label], count: int) -> list[Option]:
        taken = sorted(draw.shuffled(labels), key=lambda label: label not in reasons)[:count]
        return [Option(label, None, reasons.get(label, ())) for label in labels if label in taken]

    before, after = pick(listed[:position], key), pick(listed[position + 1 :], _LAST - key)
    return ChoiceSet((*before, right, *after), key)


class _NumberLine:
    """Places wrong choices on each side of the right one."""

    def __init__(self, solution: Solution, ask: str, right: Option, draw: Draw) -> None:
        assert right.number is not None
        self.solution, self.ask, self.right, self.draw = solution, ask, right, draw
        self.centre = right.number
        self.evidence = solution.work.evidence.get(ask)
        self.about = solution.about(self.evidence or ask)[0]
        self.places = visible_places(self.centre, solution.spec.decimals)
        self.size = abs(self.centre) or Number(1)
        if isinstance(right.value, Interval):
            self.size = (right.value.upper - right.value.lower) or self.size
        self.drift = self._drift()
        self.gap = max(self.drift * 3, self.size / 100, Number(Fraction(2, 10**self.places)))
        if self.about.whole or not self.places:
            self.gap = max(self.drift * 3, Number(1))
        self.taken = [right]
        (self.mistaken,) = itertools.tee(_mistaken(solution, ask, draw), 1)

    def values(self, key: int) -> ChoiceSet:
        labels = self.solution.work.options.get(self.ask, ()) if self.evidence else ()
        options = self._paired(key, labels) if len(labels) > 1 else self._spread(key, _LAST - key)
        numbers = [number for option in options for number in _printed_numbers(option)]
        places = max(visible_places(number, self.places) for number in numbers)
        exact = [exact_places(number, places) for number in numbers]
        return ChoiceSet(
            tuple(options), key, places if None in exact else max(x or 0 for x in exact)
        )

    def ranges(self, key: int) -> ChoiceSet:
        places = significant_places(self.size, 1)
        units = [Fraction(m, 100) / Fraction(10) ** places for m in (10, 20, 25, 50, 100)]
        wrong = [option for option in itertools.islice(self._wrong(), 12) if option.number]
        layouts = [
            found
            for unit in self.draw.shuffled(units)
            if (found := self._ranges_of(unit, key, wrong))
        ]
        self.draw.require(layouts)
        return max(layouts, key=lambda layout: layout.named)

    def _spread(self, below: int, above: int) -> list[Option]:
        """Different numbers in ascending order, with this many on each side of the right one."""
        room = {-1: below, 1: above}
        for option in self._wrong():
            if self._fits(option) and room[side := self._side(option)]:
                self.taken.append(option)
                room[side] -= 1
            if not any(room.values()):
                break
        for side, count in room.items():
            self._fill(side, count, below if side < 0 else above)
        return sorted(self.taken, key=lambda option: option.number or ZERO)

    def _paired(self, key: int, labels: Sequence[str]) -> list[Option]:
        """Two numbers under two labels each, and one alone. Each place is as likely to be right."""
        sizes = self.draw.choice(((2, 2, 1), (2, 1, 2), (1, 2, 2)))
        own = sum(end <= key for end in itertools.accumulate(sizes))
        options: list[Option] = []
        for option, size in zip(self._spread(own, 2 - own), sizes, strict=True):
            pair = [option, self._twin(option, labels)]
            is_first = len(options) == key if option is self.right else self.draw.chance()
            # A lone wrong number takes either label, or the commoner label would be a clue.
            options += (pair if is_first else pair[::-1])[:size]
        return options

    def _twin(self, option: Option, labels: Sequence[str]) -> Option:
        """The same number under another label: by a named mistake, where one leads there."""

        def is_twin(other: Option, of: Option) -> bool:
            return other.number == of.number and other.value != of.value

        for other in filter(
            None, (_made(self.solution, self.ask, (x,)) for x in self._misreadings)
        ):
            if is_twin(other, option):
                return other
            if is_twin(other, self.right) and len(option.mistakes) == 1:
                both = _made(self.solution, self.ask, option.mistakes + other.mistakes)
                if both and is_twin(both, option):
                    return both
        others = [label for label in map(Label, labels) if label != option.value]
        return Option(self.draw.choice(others), option.number)

    @functools.cached_property
    def _misreadings(self) -> list[Mistake]:
        """The mistakes that can change the label alone: those outside the working of its number."""
        offered = self.solution.work.offered
        working = needed_steps(self.solution.work, [self.evidence or ""], with_checks=False)
        apart = [
            mistake
            for mistake, step in offered.items()
            if step and not step.about and step not in working
        ]
        return self.draw.shuffled(apart or list(offered))

    def _wrong(self) -> Iterator[Option]:
        """The mistaken options from the first, each solved once."""
        return itertools.tee(self.mistaken, 1)[0]

    def _ranges_of(self, width: Fraction, key: int, wrong: list[Option]) -> ChoiceSet | None:
        below = math.floor((self.centre / width).limits()[1])
        edges = tuple(Number(width * (below + index + 1 - key)) for index in range(_LAST))
        margin = max(self.drift * 2, Number(width / 20))
        if any(
            abs(edge - self.centre) <= margin or edge in (self.about.low, self.about.high)
            for edge in edges
        ):
            return None
        if not all(self.about.allows(edge, self.centre) for edge in edges):
            return None
        options = [Option(ZERO, None) for _ in LETTERS]
        for option in (*reversed(wrong), self.right):
            options[sum(edge <= (option.number or ZERO) for edge in edges)] = option
        return ChoiceSet(tuple(options), key, exact_places(Number(width), 120) or 0, edges)

    def _drift(self) -> Number:
        """How far the answer moves for a student who rounds steps, or uses a precise quantile."""
        runs = [self.solution.again(places={EVERY_STEP: 2}, least_digits=3, asked_only=True)]
        if self.solution.work.used_table:
            runs.append(self.solution.again(precise_quantiles=True))
        options = [_option(work, self.ask) for work in runs if work]
        # A label that rounding flips makes an unfair question.
        self.draw.require(
            all(o and (not self.evidence or o.value == self.right.value) for o in options)
        )
        return max(
            (abs(o.number - self.centre) for o in options if o and o.number is not None),
            default=ZERO,
        )

    def _side(self, option: Option) -> int:
        return (option.number or ZERO).compare(self.centre)

    def _fits(self, option: Option) -> bool:
        number = option.number
        if number is None or type(option.value) is not type(self.right.value):
            return False
        if not self.about.allows(number, self.centre) or (
            self.about.whole and not number.is_integer
        ):
            return False
        if number and not self.size / 1000 < abs(number) < (self.size + abs(self.centre)) * 1000:
            return False
        if isinstance(option.value, Interval) and option.value.lower >= option.value.upper:
            return False
        return all(abs(number - (other.number or ZERO)) >= self.gap for other in self.taken)

    def _fill(self, side: int, count: int, on_this_side: int) -> None:
        if not count:
            return
        spans = sorted(
            abs(o.number - self.centre)
            for o in self.taken[1:]
            if o.number and o.number != self.centre
        )
        usual = min(spans[0], self.size / 2) if spans else self.size / self.draw.integer(4, 10)
        reach = max(usual, self.gap * 2) * Fraction(4 * on_this_side + 2, 3)
        bound = self.about.low if side < 0 else self.about.high
        if bound is not None and side * (bound - self.centre) >= 0:
            reach = min(reach, abs(bound - self.centre))
        elif side * self.centre < 0 and not isinstance(self.right.value, Interval):
            reach = min(reach, max(abs(self.centre), self.gap * 2 * on_this_side))
        if isinstance(self.right.value, Interval) and side > 0:
            reach = min(reach, self.size * Fraction(2, 5))
        grain = self._grain(reach / (on_this_side + 1))
        start = round_half_away(self.centre / grain, 0)
        steps = math.floor((reach / grain).limits()[1])
        for _ in range(_FILLER_TRIES):
            option = self._filler((start + side * self.draw.integer(1, steps)) * grain)
            is_bound = option.number == bound and not self.about.whole
            if self._fits(option) and self._side(option) == side and not is_bound:
                self.taken.append(option)
                if not (count := count - 1):
                    return
        raise RejectedError

    def _grain(self, widest: Number) -> Fraction:
        """Fillers are as round as the answer: sevenths for 2/7, and all places for a root."""
        ratio, finest = self.centre.ratio, Fraction(1, 10**self.places)
        if ratio is None or ratio.denominator > min(1000, 10**self.places):
            return finest
        grain = Fraction(1, ratio.denominator)
        while ratio and (ratio / (grain * 10)).denominator == 1:
            grain *= 10
        for divisor in (1, 2, 5, 10, 20, 50, 100, 1000):
            if widest >= grain / divisor and not (self.about.whole and (grain / divisor) % 1):
                return max(grain / divisor, finest)
        return Fraction(1) if self.about.whole else finest

    def _filler(self, number: Number) -> Option:
        match self.right.value:
            case Interval(lower, upper):
                return Option(Interval(number, upper - (number - lower)), number)
            case Label() if self.evidence:
                work = self.solution.again(overrides={self.evidence: number}, asked_only=True)
                option = _option(work, self.ask) if work else None
                return (option or self.right)._replace(number=number)
        return Option(number, number)


def _printed_numbers(option: Option) -> list[Number]:
    if isinstance(option.value, Interval):
        return [option.value.lower, option.value.upper]
    return [option.number or ZERO]
