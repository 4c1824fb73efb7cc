"""The F test of a group of predictors, which compares a full model with one nested in it."""

from typing import Any, ClassVar

from ...randomness import Draw, rounded
from ...solving import Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Count, NonNegative, OpenProbability, Positive, PositiveCount, Probability, Spec
from . import _least_squares as shared
from . import _testing
from ._least_squares_floats import Floats, matching
from ._least_squares_relations import Identity, Relations, Variable, rule
from ._least_squares_stories import ALPHAS, SAMPLE_SIZES, model_story
from ._testing_floats import estimates, f_tail

NOT_PER_PREDICTOR = Mistake(
    "not-per-predictor", "The gain is not divided by the number of predictors tested."
)
ALL_PREDICTORS = Mistake(
    "all-predictors", "All the full model's predictors are counted, not just those tested."
)
REDUCED_ERROR = Mistake("reduced-error", "The error variance is taken from the reduced model.")
REDUCED_DF = Mistake(
    "reduced-df", "The full model is given the reduced model's degrees of freedom."
)

RELATIONS = Relations(
    {
        **shared.SAMPLE_SIZE,
        "full_predictors": Variable(
            "p", "the number of predictors in the full model", 1, whole=True
        ),
        "reduced_predictors": Variable(
            "k", "the number of predictors in the reduced model", 0, whole=True
        ),
        "dropped": Variable("q", "the number of predictors tested", 1, whole=True),
        "error_df": Variable(
            r"\text{df}", "the full model's error degrees of freedom", 1, whole=True
        ),
        "tss": shared.SUMS_OF_SQUARES["tss"],
        "full_rss": Variable("RSS_F", "the full model's residual sum of squares", 0),
        "reduced_rss": Variable("RSS_R", "the reduced model's residual sum of squares", 0),
        "full_regression_ss": Variable(
            r"\text{RegSS}_F", "the full model's regression sum of squares", 0
        ),
        "reduced_regression_ss": Variable(
            r"\text{RegSS}_R", "the reduced model's regression sum of squares", 0
        ),
        "extra_ss": Variable(r"\text{ExtraSS}", "the extra sum of squares", 0),
        "full_residual_se": Variable("s_F", "the full model's residual standard error", 0),
        "reduced_residual_se": Variable("s_R", "the reduced model's residual standard error", 0),
        "mse": Variable("s_F^2", "the full model's mean squared error", 0),
        "full_r_squared": Variable("R_F^2", "the full model's coefficient of determination", 0, 1),
        "reduced_r_squared": Variable(
            "R_R^2", "the reduced model's coefficient of determination", 0, 1
        ),
        "f": Variable("F", "the partial $F$ statistic", 0),
    },
    [
        rule(
            "dropped",
            lambda full_predictors, reduced_predictors: full_predictors - reduced_predictors,
            {ALL_PREDICTORS: lambda full_predictors: full_predictors},
        ),
        rule("full_predictors", lambda reduced_predictors, dropped: reduced_predictors + dropped),
        rule(
            "error_df",
            lambda n, full_predictors: n - full_predictors - 1,
            {
                shared.NO_INTERCEPT_DF: lambda n, full_predictors: n - full_predictors,
                REDUCED_DF: lambda n, reduced_predictors: n - reduced_predictors - 1,
            },
        ),
        rule(
            "mse",
            lambda full_residual_se: full_residual_se**2,
            {shared.NO_SQUARE: lambda full_residual_se: full_residual_se},
        ),
        rule("full_rss", lambda error_df, mse: error_df * mse),
        rule(
            "reduced_rss",
            lambda error_df, dropped, reduced_residual_se: (
                (error_df + dropped) * reduced_residual_se**2
            ),
            {
                Mistake(
                    "same-df", "The reduced model is given the full model's degrees of freedom."
                ): (lambda error_df, reduced_residual_se: error_df * reduced_residual_se**2)
            },
        ),
        rule("full_rss", lambda tss, full_regression_ss: tss - full_regression_ss),
        rule("reduced_rss", lambda tss, reduced_regression_ss: tss - reduced_regression_ss),
        rule("full_rss", lambda full_r_squared, tss: (1 - full_r_squared) * tss),
        rule("reduced_rss", lambda reduced_r_squared, tss: (1 - reduced_r_squared) * tss),
        rule("extra_ss", lambda reduced_rss, full_rss: reduced_rss - full_rss),
        rule(
            "extra_ss",
            lambda full_regression_ss, reduced_regression_ss: (
                full_regression_ss - reduced_regression_ss
            ),
        ),
        rule("reduced_rss", lambda full_rss, extra_ss: full_rss + extra_ss),
        rule("full_rss", lambda reduced_rss, extra_ss: reduced_rss - extra_ss),
        rule("mse", lambda full_rss, error_df: full_rss / error_df),
        rule(
            "f",
            lambda extra_ss, dropped, mse: (extra_ss / dropped) / mse,
            {
                NOT_PER_PREDICTOR: lambda extra_ss, mse: extra_ss / mse,
                REDUCED_ERROR: lambda extra_ss, dropped, reduced_rss, error_df: (
                    extra_ss / dropped * (error_df + dropped) / reduced_rss
                ),
            },
        ),
        rule(
            "f",
            lambda full_r_squared, reduced_r_squared, dropped, error_df: (
                ((full_r_squared - reduced_r_squared) / dropped) / ((1 - full_r_squared) / error_df)
            ),
            {
                NOT_PER_PREDICTOR: lambda full_r_squared, reduced_r_squared, error_df: (
                    (full_r_squared - reduced_r_squared) * error_df / (1 - full_r_squared)
                ),
                REDUCED_ERROR: lambda full_r_squared, reduced_r_squared, dropped, error_df: (
                    (full_r_squared - reduced_r_squared)
                    / dropped
                    * (error_df + dropped)
                    / (1 - reduced_r_squared)
                ),
            },
        ),
        rule(
            "extra_ss",
            lambda f, dropped, mse: f * dropped * mse,
            {NOT_PER_PREDICTOR: lambda f, mse: f * mse},
        ),
        rule(
            "full_rss",
            lambda reduced_rss, dropped, f, error_df: reduced_rss / (1 + dropped * f / error_df),
            {
                NOT_PER_PREDICTOR: lambda reduced_rss, f, error_df: (
                    reduced_rss / (1 + f / error_df)
                ),
                REDUCED_ERROR: lambda reduced_rss, dropped, f, error_df: (
                    reduced_rss * (1 - dropped * f / (error_df + dropped))
                ),
            },
        ),
        rule(
            "full_r_squared",
            lambda reduced_r_squared, dropped, f, error_df: (
                1 - (1 - reduced_r_squared) / (1 + dropped * f / error_df)
            ),
        ),
        rule(
            "reduced_r_squared",
            lambda full_r_squared, dropped, f, error_df: (
                1 - (1 - full_r_squared) * (1 + dropped * f / error_df)
            ),
        ),
        rule("tss", lambda full_regression_ss, full_rss: full_regression_ss + full_rss),
        rule("tss", lambda reduced_regression_ss, reduced_rss: reduced_regression_ss + reduced_rss),
        rule("tss", lambda full_rss, full_r_squared: full_rss / (1 - full_r_squared)),
        rule("tss", lambda reduced_rss, reduced_r_squared: reduced_rss / (1 - reduced_r_squared)),
        rule("full_r_squared", lambda full_rss, tss: 1 - full_rss / tss),
        rule("reduced_r_squared", lambda reduced_rss, tss: 1 - reduced_rss / tss),
        rule("reduced_predictors", lambda full_predictors, dropped: full_predictors - dropped),
        rule("n", lambda error_df, full_predictors: error_df + full_predictors + 1),
    ],
    [
        Identity(
            "ratio_of_errors",
            "f",
            lambda reduced_r_squared, full_r_squared, error_df, dropped: (
                ((1 - reduced_r_squared) / (1 - full_r_squared) - 1) * (error_df / dropped)
            ),
            ("full_r_squared", "reduced_r_squared"),
        ),
        Identity(
            "ratio_of_errors",
            "f",
            lambda reduced_rss, full_rss, error_df, dropped: (
                (reduced_rss / full_rss - 1) * (error_df / dropped)
            ),
            ("full_rss", "reduced_rss", "extra_ss"),
        ),
    ],
)


class PartialFSpec(Spec):
    n: PositiveCount | None = None
    """The number of observations. Give any figures of the two models that fix what is asked."""
    full_predictors: PositiveCount | None = None
    """The number of predictors in the full model, without the intercept."""
    reduced_predictors: Count | None = None
    """The number in the reduced model."""
    dropped: PositiveCount | None = None
    """The number of predictors tested, or of linear restrictions."""
    error_df: PositiveCount | None = None
    """The full model's error degrees of freedom."""
    tss: Positive | None = None
    """The total sum of squares, which is the same for both models."""
    full_rss: Positive | None = None
    """The full model's residual sum of squares."""
    reduced_rss: Positive | None = None
    """The reduced model's."""
    full_regression_ss: NonNegative | None = None
    """The full model's regression sum of squares."""
    reduced_regression_ss: NonNegative | None = None
    """The reduced model's."""
    extra_ss: NonNegative | None = None
    """The fall in the residual sum of squares from the reduced model to the full one."""
    full_residual_se: Positive | None = None
    """The full model's residual standard error."""
    reduced_residual_se: Positive | None = None
    """The reduced model's."""
    mse: Positive | None = None
    """The full model's mean squared error."""
    full_r_squared: Probability | None = None
    """The full model's R²."""
    reduced_r_squared: Probability | None = None
    """The reduced model's R²."""
    f: NonNegative | None = None
    """To work backwards: the partial F statistic."""
    alpha: OpenProbability | None = None
    """The significance level."""

    steady_fields: ClassVar[tuple[str, ...]] = (
        "alpha",
        "full_predictors",
        "reduced_predictors",
        "dropped",
    )


def solve(work: Work, spec: PartialFSpec) -> None:
    known = RELATIONS.solve(work, spec)
    shared.conclude_f_test(work, known, "dropped", spec.alpha)
    usual = ("f", "decision") if spec.f is None else ("full_rss", "reduced_rss", "decision")
    RELATIONS.ask_usual(work, *usual, needs="Give n, and each model's predictors and rss.")
    RELATIONS.check(work, known)


def _model(
    dropped: Any,
    error_df: Any,
    mse: Any,
    f: Any,
    reduced_predictors: Any,
    reduced_regression_ss: Any,
) -> Floats:
    """The response's variation as three orthogonal pieces: kept, tested and left over."""
    tested, left = f * mse * dropped, mse * error_df
    whole = reduced_regression_ss + tested + left
    return {
        "n": 1 + reduced_predictors + dropped + error_df,
        "full_predictors": reduced_predictors + dropped,
        "tss": whole,
        "full_rss": left,
        "reduced_rss": tested + left,
        "full_regression_ss": reduced_regression_ss + tested,
        "extra_ss": tested,
        "full_residual_se": mse**0.5,
        "reduced_residual_se": ((tested + left) / (dropped + error_df)) ** 0.5,
        "full_r_squared": (reduced_regression_ss + tested) / whole,
        "reduced_r_squared": reduced_regression_ss / whole,
    }


def second_route(spec: PartialFSpec) -> dict[str, Any]:
    positive = ("dropped", "error_df", "mse", "f", "reduced_regression_ss")
    found = matching(_model, RELATIONS.targets(spec), positive, ("reduced_predictors",))
    if not found:
        return {}
    degrees = [max(1, round(found[name])) for name in ("dropped", "error_df")]
    return found | estimates(found["f"], f_tail, degrees, spec.alpha)


KIND = Kind(
    name="partial-f",
    title="The partial F test",
    spec=PartialFSpec,
    solve=solve,
    second_route=second_route,
    values=RELATIONS.values | _testing.TEST_VALUES,
    vary=RELATIONS.vary,
)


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
        "ask": ["f", "decision"],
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
