"""The ways in which a problem on information criteria is set."""

from ....formulas import exp
from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .kind import KIND

_LINEAR = (
    "An actuary uses least squares to model the average claim cost of a sample of counties.",
    "A life insurer uses least squares to model the expenses of its branch offices.",
    "A health plan uses least squares to model the monthly cost of its employer groups.",
    "A reinsurer uses least squares to model the loss ratios of its treaties.",
)
_LIKELIHOOD = {
    "An actuary models claim counts by maximum likelihood.": (60, 120),
    "A life insurer models policy lapses by maximum likelihood.": (35, 65),
    "A lender models loan defaults by maximum likelihood.": (25, 55),
    "A health plan models clinic visits by maximum likelihood.": (100, 160),
}
"""Each story, with a believable range for minus the log-likelihood of 100 observations."""


def _nested_fits(draw: Draw, count: int) -> Data:
    """Each added predictor lowers the RSS by about what a criterion charges for it."""
    sizes, n = sorted(draw.sample(range(1, 8), count)), draw.integer(16, 40)
    variance = draw.integer(4, 60)
    rss = [variance * (n - sizes[-1] - 1)]
    for row in reversed(range(count - 1)):
        drop = variance * (sizes[row + 1] - sizes[row]) * draw.integer(4, 25 if row else 70) // 10
        rss.insert(0, rss[0] + drop)
    return {"story": draw.choice(_LINEAR), "n": n, "predictors": sizes, "rss": rss, "decimals": 2}


def _likelihood_fits(draw: Draw, count: int) -> Data:
    story, misfit = draw.choice(list(_LIKELIHOOD)), draw.number(35, 70, "0.1")
    n = rounded(misfit * 100 / draw.integer(*_LIKELIHOOD[story]), -1)
    sizes, fits = sorted(draw.sample(range(2, 9), count)), [-misfit]
    for row in range(1, count):
        gain = draw.number("0.3", "3.2", "0.1") * (sizes[row] - sizes[row - 1])
        fits.append(fits[-1] + gain)
    return {
        "story": story,
        "n": n,
        "parameters": sizes,
        "log_likelihood": [rounded(fit, 1) for fit in fits],
        "decimals": 2,
    }


@KIND.shape("easy")
def from_log_likelihood(draw: Draw) -> Data:
    return _likelihood_fits(draw, 1) | {"ask": draw.shuffled(["aic.1", "bic.1"])}


@KIND.shape("easy")
def from_rss(draw: Draw) -> Data:
    fit = _nested_fits(draw, 1)
    variance = fit["rss"][0] * draw.integer(70, 98) // (100 * (fit["n"] - fit["predictors"][0] - 1))
    return fit | {"error_variance": variance, "ask": draw.shuffled(["cp.1", "bic.1"])}


@KIND.shape("medium")
def select_by_likelihood(draw: Draw) -> Data:
    ask = draw.shuffled(["best_by_aic", "best_by_bic"])
    return _likelihood_fits(draw, draw.integer(3, 4)) | {"ask": ask}


@KIND.shape("medium")
def bic_from_aic(draw: Draw) -> Data:
    fit = _likelihood_fits(draw, 1)
    aic = rounded(fit.pop("log_likelihood")[0] * -2, 1)
    return fit | {"aic": [aic], "ask": ["bic.1"]}


@KIND.shape("hard")
def select_by_rss(draw: Draw) -> Data:
    criterion = draw.choice(("cp", "aic", "bic"))
    ask = ["error_variance", f"best_by_{criterion}"]
    return _nested_fits(draw, draw.integer(3, 4)) | {"ask": ask}


@KIND.shape("hard")
def break_even_sample(draw: Draw) -> Data:
    fits = _likelihood_fits(draw, 2)
    extra = fits["parameters"][1] - fits["parameters"][0]
    gain = draw.number("2.00", "3.20", "0.05")
    first: Number = fits["log_likelihood"][0] / fits.pop("n") * exp(2 * gain).evaluate()
    first = rounded(first, 1)
    second = first + gain * extra
    draw.require(second * 3 < first * 2)
    log_likelihood = [rounded(first, 2), rounded(second, 2)]
    return fits | {"log_likelihood": log_likelihood, "decimals": 1, "ask": "break_even_n"}
