"""The bootstrap: standard errors from replicates, and the chance that a row is drawn."""

import math

from ....formulas import Column, Formula, Quantity, choose, exp, ln, sqrt, symbol, total
from ....solving import Mistake, Work
from .spec import BootstrapSpec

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
    is_small = n.value <= 100 and draws.value <= 100
    work.check("by_counting" if is_small else "from_no_hits", "times_probability")
    if is_small:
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
