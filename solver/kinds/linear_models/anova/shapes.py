"""The ways in which a problem of this kind is set."""

from ....randomness import Draw
from ....solving.kind import Data
from .._least_squares_stories import ALPHAS, SAMPLE_SIZES, model_story
from .kind import KIND, fits_near_a_line


def _model_size(draw: Draw) -> Data:
    size = {"n": draw.choice(SAMPLE_SIZES), "predictors": draw.integer(2, 5)}
    return {"story": model_story(draw), "decimals": 3} | size


@KIND.shape("easy")
def total_from_r_squared(draw: Draw) -> Data:
    return _model_size(draw) | {
        "rss": draw.integer(12, 90) * 10,
        "r_squared": draw.number("0.20", "0.85", "0.01"),
        "decimals": 2,
        "ask": ["residual_se", draw.choice(("tss", "regression_ss"))],
    }


@KIND.shape("easy")
def f_from_r_squared(draw: Draw) -> Data:
    share = draw.number("0.30", "0.85", "0.01")
    return _model_size(draw) | {
        "r_squared": share,
        "decimals": 2,
        "ask": ["adjusted_r_squared", "f"],
    }


@KIND.shape("medium")
def missing_cells(draw: Draw) -> Data:
    data, mse = _model_size(draw), draw.integer(4, 40)
    n, p = data.pop("n"), data["predictors"]
    explained, left = mse * p * draw.integer(15, 90) // 10, mse * (n - p - 1)
    cells = draw.choice(
        (
            {"regression_ss": explained, "tss": explained + left},
            {"mse": mse, "tss": explained + left},
            {"regression_ss": explained, "mse": mse},
        )
    )
    ask = ["r_squared", draw.choice(("f", "adjusted_r_squared"))]
    return data | cells | {"total_df": n - 1, "ask": ask}


@KIND.shape("medium")
def overall_test(draw: Draw) -> Data:
    data, rss = _model_size(draw), draw.integer(10, 60) * 10
    explained = rss * data["predictors"] * draw.integer(12, 60) // (10 * data["n"])
    test = {"alpha": draw.choice(ALPHAS), "decimals": 2, "ask": ["mse", "decision"]}
    return data | {"rss": rss, "tss": rss + explained} | test


@KIND.shape("medium")
def from_fitted_values(draw: Draw) -> Data:
    ask = ["r_squared", draw.choice(("adjusted_r_squared", "f"))]
    return {
        "story": model_story(draw),
        **fits_near_a_line(draw, 5),
        "predictors": 1,
        "decimals": 3,
        "ask": ask,
    }


@KIND.shape("hard")
def adjusted_from_f(draw: Draw) -> Data:
    ask = ["r_squared", "adjusted_r_squared"]
    return _model_size(draw) | {"f": draw.number("2.5", "14", "0.1"), "ask": ask}


@KIND.shape("hard")
def gain_in_adjusted_r_squared(draw: Draw) -> Data:
    data, tss = _model_size(draw), draw.integer(8, 30) * 100
    small, p = tss * draw.integer(35, 70) // 100, data.pop("predictors")
    cases = {
        "A": {"predictors": p - 1, "rss": small},
        "B": {"predictors": p + draw.integer(0, 2), "rss": small * draw.integer(45, 75) // 100},
    }
    story = f"{data['story']} Two models are fitted to the same data."
    ask = "B.adjusted_r_squared - A.adjusted_r_squared"
    return data | {"story": story, "tss": tss, "cases": cases, "ask": ask}
