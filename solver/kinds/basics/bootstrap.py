"""The bootstrap: standard errors from replicates, and the chance that a row is drawn."""

import math
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...errors import FieldError
from ...formulas import Column, Formula, Quantity, choose, exp, ln, sqrt, symbol, total
from ...numbers import Number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Count, Num, Numbers, OpenProbability, PositiveCount, Spec

OTHER_DIVISOR = Mistake("other-divisor", "The divisors $B$ and $B - 1$ are mixed up.")
NO_ROOT = Mistake("no-root", "The variance is given, not its square root.")
OVER_ROOT = Mistake(
    "over-root",
    "The standard deviation is divided by $\\sqrt B$, but it is the standard error already.",
)
NOT_DIVIDED = Mistake("not-divided", "The sum of squares is not divided by anything.")
ABOUT_ORIGINAL = Mistake(
    "about-original",
    "Deviations are taken from the original estimate, not from the replicates' mean.",
)
OTHER_STATISTIC = Mistake("other-statistic", "The mean and the median are mixed up.")
REVERSED = Mistake("reversed", "The bias is taken as the original estimate minus the mean.")
COMPLEMENT = Mistake("complement", "The chances of being drawn and of being missed are swapped.")
ONE_DRAW = Mistake("one-draw", "Only one draw is counted.")
ONE_DRAW_FEWER = Mistake("one-draw-fewer", "One draw too few is counted.")
ONE_DRAW_MORE = Mistake("one-draw-more", "One draw too many is counted.")
LIMIT = Mistake("limit", "The limit for a large sample is used, but this sample is finite.")
NO_REPLACEMENT = Mistake("no-replacement", "The rows are drawn without replacement.")
NO_ORDERINGS = Mistake(
    "no-orderings", "The ways of placing the row among the draws are not counted."
)
NO_MISSES = Mistake("no-misses", "The other draws are not required to miss the row.")
ALL_MISS = Mistake("all-miss", "Every draw is counted as a miss, even those that hit the row.")
ROUNDED_DOWN = Mistake("rounded-down", "The number of draws is rounded down, which falls short.")

_Rows = Annotated[PositiveCount, Field(ge=2, le=1_000_000_000)]
_MOST_COUNTED = 5_000


class BootstrapSpec(Spec):
    replicates: Annotated[Numbers, Field(min_length=2)] | None = None
    """The estimate from each bootstrap sample. Give this, samples or rows."""
    samples: Annotated[list[Numbers], Field(min_length=2, max_length=100)] | None = None
    """The bootstrap samples themselves."""
    statistic: Literal["mean", "median"] = "mean"
    """What is estimated from each sample: mean or median."""
    estimate: Num | None = None
    """The estimate from the original data, for the bias."""
    divisor: Literal["count-1", "count"] = "count-1"
    """What the variance of B replicates divides by: count-1 or count."""
    rows: _Rows | None = None
    """The number of rows in the original data, for the chance that one is drawn."""
    draws: Annotated[PositiveCount, Field(le=1_000_000_000)] | None = None
    """The number of draws in a bootstrap sample; by default the number of rows."""
    times: Count | None = None
    """For the chance that a given row is drawn exactly this many times."""
    target: OpenProbability | None = None
    """For the fewest draws that include a given row with at least this chance."""

    steady_fields = ("times",)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        source = self.exactly_one("replicates", "samples", "rows")
        unused = ("estimate", "divisor") if self.rows else ("draws", "times", "target")
        self.forbids(*unused, *["statistic"] * (not self.samples), because=f"with {source}")
        if self.samples and len(set(map(len, self.samples))) > 1:
            raise FieldError("samples", "Bootstrap samples all have one size. Check their lengths.")
        if self.times is not None and not self.times <= self.size <= _MOST_COUNTED:
            raise FieldError(
                "times",
                f"Give at most the number of draws, of which there may be {_MOST_COUNTED:,}.",
            )
        if self.rows and self.size > 10_000 * self.rows:
            raise FieldError("draws", "Give at most 10,000 draws for each row.")
        return self

    @property
    def size(self) -> int:
        return self.draws or self.rows or 0


def solve(work: Work, spec: BootstrapSpec) -> None:
    if spec.rows:
        _inclusion(work, spec, work.given("n", spec.rows))
    else:
        _standard_error(work, spec, _replicates(work, spec))


def _replicates(work: Work, spec: BootstrapSpec) -> Column:
    if not spec.samples:
        return work.column(r"\hat\theta_i", spec.replicates or ())
    work.step("statistics")
    is_mean, cells = (spec.statistic == "mean") != work.errs(OTHER_STATISTIC), []
    for place, sample in enumerate(spec.samples, 1):
        taken = sample if is_mean else sorted(sample)[(len(sample) - 1) // 2 : len(sample) // 2 + 1]
        formula = total(taken) / len(taken) if len(taken) > 1 else total(taken)
        cells.append(work.derive(f"replicate.{place}", symbol(r"\hat\theta_#", place), formula))
    return Column(r"\hat\theta_i", cells)


def _standard_error(work: Work, spec: BootstrapSpec, replicates: Column) -> None:
    count = work.given("B", len(replicates))
    work.step("mean")
    center = mean = work.derive("mean", r"\bar\theta", total(replicates) / count)
    if spec.estimate is not None:
        original = work.given(r"\hat\theta", spec.estimate)
        work.aside("bias")
        bias = work.derive("bias", r"\text{Bias}", mean - original, {REVERSED: original - mean})
        work.aside("corrected")
        work.derive("corrected_estimate", None, original - bias)
        center = original if work.errs(ABOUT_ORIGINAL) else mean
    work.step("standard_error")
    squares = total((replicates - center) ** 2)
    divisor = count if (spec.divisor == "count") != work.errs(OTHER_DIVISOR) else count - 1
    variance = work.derive("variance", "V", squares / divisor, {NOT_DIVIDED: squares})
    work.derive(
        "standard_error",
        "SE",
        sqrt(variance),
        {NO_ROOT: variance, OVER_ROOT: sqrt(variance / count)},
    )
    work.asks("standard_error")
    work.check("raw_squares", "standard_error", "variance")
    work.agree(work.derive(None, "V", (total(replicates**2) - count * mean**2) / divisor), variance)
    work.check("balanced", "mean", "bias", "corrected_estimate")
    work.agree(work.derive(None, None, total(replicates - mean)), 0)


def _inclusion(work: Work, spec: BootstrapSpec, n: Quantity) -> None:
    draws = work.given("m" if spec.draws else "n", spec.size)
    miss = 1 - 1 / n
    work.step("left_out")
    mistakes: dict[Mistake, Formula] = {
        COMPLEMENT: 1 - miss**draws,
        ONE_DRAW: miss,
        ONE_DRAW_FEWER: miss ** (draws - 1),
        ONE_DRAW_MORE: miss ** (draws + 1),
        LIMIT: exp(-draws / n),
    }
    if draws.value < n.value:
        mistakes[NO_REPLACEMENT] = 1 - draws / n
    out = work.derive("out_probability", "q", miss**draws, mistakes)
    work.step("included")
    included = work.derive("in_probability", "p", 1 - out)
    work.aside("expected", is_out=False)
    work.derive("expected_distinct", None, n * included)
    work.aside("expected", is_out=True)
    work.derive("expected_out", None, n * out)
    work.asks("in_probability")
    work.check(
        "first_hit",
        "in_probability",
        "out_probability",
        "expected_distinct",
        "expected_out",
        is_short=spec.size <= 5,
    )
    if spec.size <= 5:
        first = total(
            [
                1 / n,
                *(
                    miss**earlier / n if earlier > 1 else miss / n
                    for earlier in range(1, spec.size)
                ),
            ]
        )
        work.agree(work.derive(None, "p", first), included)
    else:
        work.agree(work.derive(None, "q", exp(draws * (ln(n - 1) - ln(n)))), out)
    if spec.times is not None:
        _exactly(work, n, draws, work.given("k", spec.times))
    if spec.target is not None:
        _fewest_draws(work, n, work.given("P", spec.target))


def _exactly(work: Work, n: Quantity, draws: Quantity, times: Quantity) -> None:
    work.step("exactly")
    ways, hits, misses = choose(draws, times), (1 / n) ** times, (1 - 1 / n) ** (draws - times)
    mistakes = {
        NO_ORDERINGS: hits * misses,
        NO_MISSES: ways * hits,
        ALL_MISS: ways * hits * (1 - 1 / n) ** draws,
    }
    chance = work.derive("times_probability", r"\Pr(k)", ways * hits * misses, mistakes)
    work.asks("times_probability")
    work.check("by_counting", "times_probability")
    if n.value <= 100 and draws.value <= 100:
        work.agree(work.derive(None, None, ways * (n - 1) ** (draws - times) / n**draws), chance)
    else:
        work.agree(work.derive(None, None, ways * (1 - 1 / n) ** draws / (n - 1) ** times), chance)


def _fewest_draws(work: Work, n: Quantity, target: Quantity) -> None:
    work.step("fewest_draws")
    mistakes = {
        COMPLEMENT: ln(target) / ln(1 - 1 / n),
        NO_REPLACEMENT: target * n,
        LIMIT: -n * ln(1 - target),
    }
    edge = work.derive(None, None, ln(1 - target) / ln(1 - 1 / n), mistakes)
    whole = math.ceil(edge.value.limits()[0]) - work.errs(ROUNDED_DOWN)
    fewest = work.derive("fewest_draws", "m", whole, show=False)
    work.asks("fewest_draws")
    work.check("either_side", "fewest_draws")
    work.confirm(work.derive(None, None, 1 - (1 - 1 / n) ** fewest).value >= target.value)
    work.confirm(work.derive(None, None, 1 - (1 - 1 / n) ** (fewest - 1)).value < target.value)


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
