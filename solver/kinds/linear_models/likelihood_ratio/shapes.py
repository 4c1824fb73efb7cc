"""The ways in which a likelihood ratio test is set."""

from ....numbers import ONE, Number, read_number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .kind import KIND

_STORIES = (
    "An auto insurer tests whether to add rating variables to a GLM for claim counts.",
    "A life insurer tests whether to add policy features to a GLM for lapses.",
    "A lender tests whether to add credit variables to a GLM for defaults.",
    "A health plan tests whether to add diagnoses to a GLM for hospital admissions.",
)
_SEVERITIES = (
    "A property insurer tests whether to add building features to a gamma GLM for claim size.",
    "A liability insurer tests whether to add venue to a gamma GLM for settlement size.",
)
_ALPHAS = ("0.05", "0.05", "0.01", "0.025")


def _nested(draw: Draw, source: str, dispersion: Number = ONE) -> Data:
    """A statistic somewhere around the usual critical values."""
    size, df = draw.integer(1, 6), draw.integer(2, 5)
    statistic = draw.number(df + 1, 2 * df + 12, "0.2")
    start = draw.number(100, 600, "0.1")
    pairs = {
        "log_likelihood": (-start, statistic / 2 - start),
        "deviance": (start, start - statistic * dispersion),
        "aic": (start, start - statistic + 2 * df),
    }
    return {
        "story": draw.choice(_STORIES),
        source: {"reduced": rounded(pairs[source][0], 1), "full": rounded(pairs[source][1], 1)},
        "parameters": {"reduced": size, "full": size + df},
        "decimals": 3,
    }


@KIND.shape("easy")
def from_log_likelihoods(draw: Draw) -> Data:
    return _nested(draw, "log_likelihood") | {
        "alpha": draw.choice(_ALPHAS),
        "ask": ["critical_value", "decision"],
    }


@KIND.shape("medium")
def level_of_rejection(draw: Draw) -> Data:
    data = _nested(draw, draw.choice(("log_likelihood", "deviance")))
    return data | {
        "levels": ["0.05", "0.025", "0.01", "0.005"],
        "ask": ["statistic", "significance"],
    }


@KIND.shape("medium")
def from_scaled_deviances(draw: Draw) -> Data:
    dispersion = read_number(draw.choice(("0.4", "0.5", "0.8", "1.25", "1.6", "2.5")))
    data = _nested(draw, "deviance", dispersion) | {"story": draw.choice(_SEVERITIES)}
    return data | {"dispersion": dispersion, "alpha": draw.choice(_ALPHAS), "ask": "decision"}


@KIND.shape("medium")
def fit_needed_to_reject(draw: Draw) -> Data:
    data = _nested(draw, "log_likelihood")
    data["log_likelihood"] = {"reduced": draw.number(-90, -25, "0.1")}
    return data | {"alpha": draw.choice(_ALPHAS), "decimals": 2, "ask": "needed_log_likelihood"}


@KIND.shape("hard")
def from_aics(draw: Draw) -> Data:
    return _nested(draw, "aic") | {
        "alpha": draw.choice(_ALPHAS),
        "ask": ["critical_value", "decision"],
    }


@KIND.shape("hard")
def equal_rates(draw: Draw) -> Data:
    sizes = [size * 50 for size in draw.sample(range(2, 9), draw.integer(2, 3))]
    counts = [size * draw.integer(5, 16) // 100 for size in sizes]
    draw.require(sum(counts) * 1000 % sum(sizes) == 0)
    draw.require(
        max(y / m for y, m in zip(counts, sizes, strict=True))
        > (1.4 if draw.aim() else 1.15) * sum(counts) / sum(sizes)
    )
    field, story = draw.choice(
        (
            ("exposures", "An auto insurer compares the claim frequencies of its territories."),
            ("trials", "A life insurer compares the lapse rates of its sales channels."),
        )
    )
    data = {"story": story, "counts": counts, field: sizes, "alpha": "0.05"}
    return data | {"decimals": 3, "ask": ["expected.1", "decision"]}
