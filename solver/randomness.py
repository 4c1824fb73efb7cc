"""Random draws that depend on the seed alone, and not on any library's version."""

import hashlib
import math
from collections.abc import Sequence
from fractions import Fraction

from .numbers import Number, decimal_text, exact_places, read_number, round_half_away

_MASK = 2**64 - 1

type Bound = int | str | Number


class RejectedError(Exception):
    """This draw makes a poor problem, so another is wanted."""


class Draw:
    """SplitMix64, started from a hash of the seed's parts."""

    def __init__(self, *seed: object) -> None:
        digest = hashlib.blake2b("\x1f".join(map(str, seed)).encode(), digest_size=8).digest()
        self._state = self._start = int.from_bytes(digest)

    def aim(self, share: int = 50, name: str = "") -> bool:
        """True for `share` percent of variants, and the same on each retry of one variant.

        Use it to decide whether a trap bites, so that rejecting draws does not tilt the mix.
        """
        return Draw(self._start, "aim", name).chance(share)

    def require(self, condition: object) -> None:
        if not condition:
            raise RejectedError

    def integer(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        self.require(low <= high)
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return low + ((mixed ^ (mixed >> 31)) * (high - low + 1) >> 64)

    def chance(self, percent: int = 50) -> bool:
        return self.integer(1, 100) <= percent

    def choice[T](self, items: Sequence[T]) -> T:
        return items[self.integer(0, len(items) - 1)]

    def sample[T](self, items: Sequence[T], count: int) -> list[T]:
        """Different items, in random order."""
        pool = list(items)
        return [pool.pop(self.integer(0, len(pool) - 1)) for _ in range(count)]

    def shuffled[T](self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))

    def number(self, low: Bound, high: Bound, step: Bound = 1) -> Number:
        """A multiple of `step` above `low`, written to the step's places: `("0.1", "0.9", "0.05")`."""
        start, stop, stride = (
            read_number(x) if isinstance(x, str) else Number(0) + x for x in (low, high, step)
        )
        value = start + stride * self.integer(0, math.floor(((stop - start) / stride).limits()[1]))
        places = [exact_places(x, 12) for x in (start, stride)]
        return value if None in places else rounded(value, max(x or 0 for x in places))

    def noise(self, spread: Bound) -> Number:
        """Roughly normal about 0, with about this standard deviation."""
        size = read_number(spread) if isinstance(spread, str) else spread
        return Number(Fraction(sum(self.integer(-1000, 1000) for _ in range(3)), 1000)) * size


def rounded(value: Number, places: int) -> Number:
    """The value as a question prints it, which is then the value that the solution uses."""
    near = round_half_away(value, places)
    return near.as_written(decimal_text(near, max(places, 0)))
