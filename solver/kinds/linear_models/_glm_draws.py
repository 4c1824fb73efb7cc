"""What the samplers of the model-selection and GLM kinds share."""

import itertools
from collections.abc import Sequence

from ...numbers import Number, exact_places, read_number
from ...randomness import Draw, rounded
from ...specs import Spec
lazy from ...variants.jitter import Jitter

CLAIM_SIZES = (
    "A property insurer models the size of a fire claim, in thousands.",
    "A health plan models the cost of a hospital stay, in thousands.",
    "A liability insurer models the size of a settlement, in thousands.",
)


def stretched(draw: Draw, spec: Spec, values: Sequence[Number]) -> list[Number]:
    """Other numbers in the same order, with gaps like these, for fits that are compared."""
    jitter = Jitter.for_spec(spec, draw)
    if jitter.holds(*values):
        return list(values)
    base = min(values, key=abs)
    start, factor = read_number(jitter.near(base)), draw.number("0.60", "1.50", "0.01")
    places = max(_places(value) for value in values)
    return [rounded(start + (value - base) * factor, places) for value in values]


def _places(value: Number) -> int:
    places = exact_places(value, 12)
    return 4 if places is None else places


def draw_shares(draw: Draw, count: int) -> list[Number]:
    """Probabilities in twentieths that add up to 1."""
    cuts = [0, *sorted(draw.sample(range(1, 20), count - 1)), 20]
    return [rounded(Number(high - low) / 20, 2) for low, high in itertools.pairwise(cuts)]
