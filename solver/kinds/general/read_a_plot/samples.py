"""Random data for the plots that show a pattern."""

from fractions import Fraction

from ....numbers import Number, round_half_away
from ....numbers.distributions import normal_quantile
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .patterns import PATTERNS


def _pattern(draw: Draw, plot: str) -> str:
    return draw.choice(list(PATTERNS[plot])[:5])


def _scatter(draw: Draw, pattern: str, count: int) -> list[int]:
    """In tenths, about 0. Each few points cover the whole band, so that a shape is plain."""
    noise = [
        x + draw.integer(-3, 3) for _ in range(count // 4) for x in draw.shuffled((-13, -5, 5, 13))
    ]
    side, values = draw.choice((1, -1)), []
    for row, own in enumerate(noise):
        along = Fraction(row, count - 1)
        shaped = {
            "bend": own * Fraction(2, 3) + side * 60 * ((2 * along - 1) ** 2 - Fraction(1, 3)),
            "widens": own * (1 + 14 * along) / 4,
            "narrows": own * (15 - 14 * along) / 4,
            "rises": own + 80 * along - 40,
            "falls": own + 40 - 80 * along,
        }
        values.append(round(shaped.get(pattern, own)))
    if pattern == "outlier":
        values[draw.integer(3, count - 4)] = side * draw.integer(55, 75)
    return values


def _tenths(values: list[int]) -> list[Number]:
    return [rounded(Number(value) / 10, 1) for value in values]


def residuals(draw: Draw) -> Data:
    y, start = _scatter(draw, _pattern(draw, "residuals"), 24), draw.integer(1, 8) * 10
    shift = round(Fraction(sum(y), len(y)))
    x = [start + 3 * row + draw.integer(0, 2) for row in range(len(y))]
    return {"plot": "residuals", "x": x, "y": _tenths([own - shift for own in y])}


def series(draw: Draw) -> Data:
    level = draw.integer(10, 60) * 10
    y = _scatter(draw, _pattern(draw, "series"), 36)
    return {"plot": "series", "y": _tenths([level + own for own in y])}


def qq(draw: Draw) -> Data:
    pattern, count, scale = _pattern(draw, "qq"), 24, draw.integer(15, 40)
    values = []
    for row in range(count):
        share = Number(Fraction(2 * row + 1, 2 * count))
        z = round_half_away(normal_quantile(share), 2)
        shaped = {
            "right": z + z * z * Fraction(23, 100),
            "left": z - z * z * Fraction(23, 100),
            "heavy": z + z**3 / 3,
            "light": 4 * share - 2,
        }
        values.append(int(round_half_away(shaped.get(pattern, z) * scale, 0)) + draw.integer(-1, 1))
    shift = round(Fraction(sum(values), count))
    return {"plot": "qq", "y": _tenths(sorted(own - shift for own in values))}


SAMPLES = {"residuals": residuals, "series": series, "qq": qq}
