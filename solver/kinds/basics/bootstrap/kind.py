"""The bootstrap kind: its second route, its values and its shapes."""

import math
from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .solve import solve
from .spec import BootstrapSpec


def second_route(spec: BootstrapSpec) -> dict[str, Any]:
    if spec.rows:
        n, m, k = spec.rows, spec.size, spec.times or 0
        log_miss = math.log1p(-1 / n)
        out = math.exp(m * log_miss)
        log_ways = math.lgamma(m + 1) - math.lgamma(k + 1) - math.lgamma(m - k + 1)
        return {
            "out_probability": out,
            "in_probability": -math.expm1(m * log_miss),
            "expected_out": n * out,
            "expected_distinct": n - n * out,
            "times_probability": math.exp(log_ways - k * math.log(n) + (m - k) * log_miss),
            "fewest_draws": math.ceil(math.log1p(-float(spec.target or 0)) / log_miss - 1e-9),
        }
    table = np.array(spec.samples or [[x] for x in spec.replicates or ()], float)
    values = np.median(table, axis=1) if spec.statistic == "median" else table.mean(axis=1)
    variance, original = values.var(ddof=int(spec.divisor != "count")), float(spec.estimate or 0)
    return {
        "mean": values.mean(),
        "variance": variance,
        "standard_error": variance**0.5,
        "bias": (values - original).mean(),
        "corrected_estimate": 2 * original - values.mean(),
    }


KIND = Kind(
    name="bootstrap",
    title="The bootstrap",
    spec=BootstrapSpec,
    solve=solve,
    second_route=second_route,
    conventions={"divisor": ("count-1", "count")},
    values={
        "replicate.*": About("the estimate from bootstrap sample {}"),
        "mean": About("the mean of the bootstrap estimates"),
        "bias": About("the bootstrap estimate of the bias"),
        "corrected_estimate": About("the bias-corrected estimate"),
        "variance": About("the bootstrap estimate of the variance", 0),
        "standard_error": About("the bootstrap standard error", 0),
        "out_probability": About(
            "the probability that a given row is not in the bootstrap sample", 0, 1
        ),
        "in_probability": About(
            "the probability that a given row is in the bootstrap sample", 0, 1
        ),
        "expected_distinct": About(
            "the expected number of different rows in the bootstrap sample", 0
        ),
        "expected_out": About(
            "the expected number of rows that the bootstrap sample leaves out", 0
        ),
        "times_probability": About(
            "the probability that a given row is drawn exactly $k$ times", 0, 1
        ),
        "fewest_draws": About("the fewest draws that reach this probability", 1, whole=True),
    },
)

_DATA = (
    "claims",
    "policies",
    "loans",
    "hospital stays",
    "storm losses",
    "annuity contracts",
    "crop yields",
    "fleet accounts",
)
_ESTIMATES = (
    "the 90th percentile of claim size, in thousands",
    "a portfolio's value at risk, in millions",
    "the median days taken to settle a claim",
    "a block of policies' lapse rate, in percent",
    "the reserve for a line of business, in millions",
)


def _resampling(draw: Draw) -> str:
    return f"An actuary resamples a data set of {draw.choice(_DATA)}."


def _estimates(draw: Draw) -> Data:
    level = draw.integer(10, 40)
    values = [draw.number(level - 5, level + 5, "0.5") for _ in range(draw.integer(4, 6))]
    # A mean that is a multiple of one half keeps the deviations short.
    values[-1] = rounded(values[-1] + Number(-int(2 * sum(values)) % len(values)) / 2, 1)
    draw.require(len(set(values)) > 3)
    story = f"An actuary uses the bootstrap to judge an estimate of {draw.choice(_ESTIMATES)}."
    return {
        "story": story,
        "replicates": values,
        "estimate": level + draw.choice((-2, -1, 1, 2)),
        "decimals": 3,
    }


@KIND.shape("easy")
def chance_of_being_drawn(draw: Draw) -> Data:
    rows = draw.integer(3, 40)
    data = {"rows": rows} | (
        {"draws": draw.integer(2, min(2 * rows, 30))} if draw.chance(60) else {}
    )
    asks = ["out_probability", draw.choice(("in_probability", "expected_distinct", "expected_out"))]
    return {"story": _resampling(draw), **data, "ask": asks}


@KIND.shape("easy")
def from_replicates(draw: Draw) -> Data:
    return _estimates(draw) | {"ask": ["mean", "standard_error"]}


@KIND.shape("medium")
def drawn_several_times(draw: Draw) -> Data:
    rows = draw.integer(4, 30)
    data = {
        "rows": rows,
        "draws": draw.integer(max(4, rows // 2), rows + 8),
        "times": draw.integer(1, 3),
    }
    return {"story": _resampling(draw), **data, "ask": "times_probability"}


@KIND.shape("medium")
def draws_needed(draw: Draw) -> Data:
    data = {"rows": draw.integer(6, 120), "target": draw.number("0.60", "0.95", "0.05")}
    return {"story": _resampling(draw), **data, "ask": "fewest_draws"}


@KIND.shape("hard")
def from_samples(draw: Draw) -> Data:
    original = draw.sample(range(2, 40), 5)
    samples = [[draw.choice(original) for _ in original] for _ in range(draw.integer(3, 4))]
    draw.require(len({sorted(sample)[2] for sample in samples}) > 1)
    data = {"samples": samples, "statistic": draw.choice(("mean", "median")), "decimals": 2}
    amounts = draw.choice(("claim amounts", "storm losses", "loan losses"))
    story = f"An actuary resamples five {amounts}, in thousands."
    return {"story": story, **data, "ask": ["mean", "standard_error"]}
