"""The ways in which a problem of this kind is set."""

from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._least_squares_stories import ALPHAS, SAMPLE_SIZES, model_story
from .kind import KIND


def _models(draw: Draw) -> Data:
    kept = draw.integer(1, 3)
    return {
        "story": f"{model_story(draw)} A reduced model drops some of the full model's predictors.",
        "n": draw.choice((*SAMPLE_SIZES[2:], 36, 46, 66)),
        "full_predictors": kept + draw.integer(2, 3),
        "reduced_predictors": kept,
        "decimals": 2,
    }


def _sums(draw: Draw, data: Data) -> tuple[int, int]:
    """The full and the reduced model's RSS, for an F statistic near the critical values."""
    mse, dropped = draw.integer(4, 30), data["full_predictors"] - data["reduced_predictors"]
    full = mse * (data["n"] - data["full_predictors"] - 1)
    return full, full + mse * dropped * draw.integer(12, 65) // 10


@KIND.shape("easy")
def from_residual_sums(draw: Draw) -> Data:
    full, reduced = _sums(draw, data := _models(draw))
    return data | {"full_rss": full, "reduced_rss": reduced, "ask": ["mse", "f"]}


@KIND.shape("medium")
def from_r_squared(draw: Draw) -> Data:
    reduced = draw.number("0.30", "0.70", "0.01")
    full = rounded(reduced + draw.number("0.04", "0.18", "0.01"), 2)
    return _models(draw) | {"full_r_squared": full, "reduced_r_squared": reduced, "ask": "f"}


@KIND.shape("medium")
def test_from_regression_sums(draw: Draw) -> Data:
    full, reduced = _sums(draw, data := _models(draw))
    tss = (reduced * draw.integer(15, 30) // 100 + 1) * 10
    return data | {
        "tss": tss,
        "full_regression_ss": tss - full,
        "reduced_regression_ss": tss - reduced,
        "alpha": draw.choice(ALPHAS),
        "ask": ["mse", "decision"],
    }


@KIND.shape("hard")
def from_standard_errors(draw: Draw) -> Data:
    full = draw.number("3", "12", "0.5")
    reduced = rounded(full * draw.number("1.05", "1.30", "0.01"), 1)
    errors = {"full_residual_se": full, "reduced_residual_se": reduced}
    return _models(draw) | errors | {"ask": ["extra_ss", "f"]}


@KIND.shape("hard")
def residual_sum_from_f(draw: Draw) -> Data:
    wanted, given = draw.shuffled(("full_rss", "reduced_rss"))
    figures = {given: draw.integer(20, 95) * 10, "f": draw.number("2", "7", "0.1")}
    return _models(draw) | figures | {"decimals": 1, "ask": wanted}
