"""The analysis of variance of a regression: the table, R², adjusted R² and the F test."""

from typing import Any, ClassVar, Self

from pydantic import model_validator

from ...errors import FieldError
from ...formulas import total
from ...numbers import Number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import (
    NonNegative,
    Num,
    Numbers,
    OpenProbability,
    Positive,
    PositiveCount,
    Probability,
    Spec,
)
from ...variants.jitter import Jitter
from . import _least_squares as shared
from . import _testing
from ._least_squares_floats import Floats, array, matching
from ._least_squares_relations import Identity, Known, Relations, Variable, rule
from ._least_squares_stories import ALPHAS, SAMPLE_SIZES, model_story, with_whole_mean
from ._testing_floats import estimates, f_tail

SUMS_NOT_MEANS = Mistake("sums-not-means", "The degrees of freedom are left out of $F$.")
EXTRA_PREDICTOR = Mistake("intercept-as-predictor", "The intercept is counted as a predictor.")
OVER_THE_TOTAL = Mistake("over-the-total", "The total variation is used in place of the error's.")
SWAPPED_DF = Mistake("swapped-df", "The two degrees of freedom are swapped.")
NOT_ADJUSTED = Mistake("not-adjusted", "$R^2$ is not adjusted for degrees of freedom.")
SCALED_DIRECTLY = Mistake(
    "scaled-directly", "The adjustment is applied to $R^2$, not to $1 - R^2$."
)

RELATIONS = Relations(
    {
        **shared.SAMPLE_SIZE,
        **shared.PREDICTORS,
        **shared.ERROR_DF,
        "total_df": Variable(r"\text{df}_T", "the total degrees of freedom", 2, whole=True),
        **shared.SUMS_OF_SQUARES,
        "y_variance": Variable("s_y^2", "the sample variance of the response", 0),
        "regression_ms": Variable(r"\text{RegMS}", "the regression mean square", 0),
        **shared.ERROR_SIZE,
        **shared.R_SQUARED,
        "adjusted_r_squared": Variable("R_a^2", "the adjusted $R^2$", None, 1),
        "f": Variable("F", "the $F$ statistic for the whole model", 0),
    },
    [
        shared.ERROR_DF_RULE,
        rule("total_df", lambda n: n - 1),
        rule("error_df", lambda total_df, predictors: total_df - predictors),
        rule("predictors", lambda total_df, error_df: total_df - error_df),
        rule("total_df", lambda predictors, error_df: predictors + error_df),
        rule("n", lambda total_df: total_df + 1),
        rule("tss", lambda total_df, y_variance: total_df * y_variance),
        *shared.ROOT_RULES,
        *shared.MSE_RULES,
        rule("regression_ss", lambda predictors, regression_ms: predictors * regression_ms),
        *shared.SPLIT_RULES,
        rule(
            "regression_ms",
            lambda regression_ss, predictors: regression_ss / predictors,
            {EXTRA_PREDICTOR: lambda regression_ss, predictors: regression_ss / (predictors + 1)},
        ),
        rule(
            "f",
            lambda regression_ms, mse: regression_ms / mse,
            {
                SUMS_NOT_MEANS: lambda regression_ss, rss: regression_ss / rss,
                shared.UPSIDE_DOWN: lambda regression_ms, mse: mse / regression_ms,
                OVER_THE_TOTAL: lambda regression_ms, tss, error_df: regression_ms * error_df / tss,
                Mistake("regression-not-averaged", "The regression sum is not divided by $p$."): (
                    lambda regression_ss, mse: regression_ss / mse
                ),
            },
        ),
        rule(
            "f",
            lambda r_squared, predictors, error_df: (
                (r_squared / predictors) / ((1 - r_squared) / error_df)
            ),
            {
                SUMS_NOT_MEANS: lambda r_squared: r_squared / (1 - r_squared),
                EXTRA_PREDICTOR: lambda r_squared, predictors, error_df: (
                    r_squared * error_df / (1 - r_squared) / (predictors + 1)
                ),
                shared.OTHER_SHARE: lambda r_squared, predictors, error_df: (
                    (1 - r_squared) * error_df / r_squared / predictors
                ),
            },
        ),
        rule("regression_ms", lambda f, mse: f * mse),
        rule("mse", lambda regression_ms, f: regression_ms / f),
        rule(
            "r_squared",
            lambda predictors, f, error_df: predictors * f / (predictors * f + error_df),
            {
                SUMS_NOT_MEANS: lambda f: f / (f + 1),
                SWAPPED_DF: lambda predictors, f, error_df: (
                    error_df * f / (error_df * f + predictors)
                ),
                EXTRA_PREDICTOR: lambda predictors, f, error_df: (
                    1 - error_df / ((predictors + 1) * f + error_df)
                ),
            },
        ),
        rule(
            "adjusted_r_squared",
            lambda r_squared, total_df, error_df: 1 - (1 - r_squared) * (total_df / error_df),
            {
                NOT_ADJUSTED: lambda r_squared: r_squared,
                SWAPPED_DF: lambda r_squared, total_df, error_df: (
                    1 - (1 - r_squared) * error_df / total_df
                ),
                SCALED_DIRECTLY: lambda r_squared, total_df, error_df: (
                    r_squared * total_df / error_df
                ),
            },
        ),
        rule(
            "r_squared",
            lambda adjusted_r_squared, error_df, total_df: (
                1 - (1 - adjusted_r_squared) * (error_df / total_df)
            ),
            {NOT_ADJUSTED: lambda adjusted_r_squared: adjusted_r_squared},
        ),
        rule("error_df", lambda rss, mse: rss / mse),
        rule("predictors", lambda regression_ss, regression_ms: regression_ss / regression_ms),
        rule(
            "error_df",
            lambda f, predictors, r_squared: f * predictors * (1 - r_squared) / r_squared,
        ),
        rule(
            "predictors",
            lambda r_squared, error_df, f: r_squared * error_df / (f * (1 - r_squared)),
        ),
        rule(
            "predictors",
            lambda r_squared, total_df, f: r_squared * total_df / (r_squared + f * (1 - r_squared)),
        ),
        rule(
            "error_df",
            lambda total_df, r_squared, adjusted_r_squared: (
                total_df * (1 - r_squared) / (1 - adjusted_r_squared)
            ),
        ),
        rule("y_variance", lambda tss, total_df: tss / total_df),
        rule("adjusted_r_squared", lambda mse, y_variance: 1 - mse / y_variance),
        rule("mse", lambda adjusted_r_squared, y_variance: (1 - adjusted_r_squared) * y_variance),
    ],
    [
        Identity(
            "explained_share", "r_squared", lambda regression_ss, tss: regression_ss / tss, ("tss",)
        ),
        Identity(
            "penalty",
            "adjusted_r_squared",
            lambda r_squared, predictors, error_df: (
                r_squared - predictors * (1 - r_squared) / error_df
            ),
        ),
        Identity(
            "share_from_f",
            "r_squared",
            lambda predictors, f, error_df: predictors * f / (predictors * f + error_df),
            ("f",),
        ),
    ],
)


class AnovaSpec(Spec):
    n: PositiveCount | None = None
    """The number of observations. Give any part of the table that fixes what is asked."""
    predictors: PositiveCount | None = None
    """The number of predictors, without the intercept: the regression's degrees of freedom."""
    error_df: PositiveCount | None = None
    """The error degrees of freedom."""
    total_df: PositiveCount | None = None
    """The total degrees of freedom, n − 1."""
    regression_ss: NonNegative | None = None
    """The regression sum of squares."""
    rss: NonNegative | None = None
    """The residual (error) sum of squares."""
    tss: Positive | None = None
    """The total sum of squares."""
    y_variance: Positive | None = None
    """The sample variance of the response."""
    regression_ms: NonNegative | None = None
    """The regression mean square."""
    mse: NonNegative | None = None
    """The mean squared error, s²."""
    residual_se: NonNegative | None = None
    """The residual standard error, s."""
    r_squared: Probability | None = None
    """The coefficient of determination."""
    adjusted_r_squared: Num | None = None
    """R², adjusted for degrees of freedom."""
    f: NonNegative | None = None
    """The F statistic for the whole model."""
    y: Numbers | None = None
    """Instead of the table: the responses."""
    fitted: Numbers | None = None
    """Their fitted values."""
    alpha: OpenProbability | None = None
    """The significance level of the F test."""

    steady_fields: ClassVar[tuple[str, ...]] = ("alpha", "predictors")

    @model_validator(mode="after")
    def _has_whole_data(self) -> Self:
        if self.y or self.fitted:
            self.needs("y", "fitted", because="to find the residuals")
            self.same_length("y", "fitted")
            others = (name for name in RELATIONS.variables if name != "predictors")
            self.forbids(*others, because="with y and fitted")
        return self


def solve(work: Work, spec: AnovaSpec) -> None:
    known = _from_fits(work, spec.y, spec.fitted) if spec.y and spec.fitted else {}
    known = RELATIONS.solve(work, spec, known)
    usual = ("r_squared", "adjusted_r_squared", "f", "decision")
    shared.conclude_f_test(work, known, "predictors", spec.alpha)
    RELATIONS.ask_usual(work, *usual, needs="Give more of the table, such as rss and tss.")
    RELATIONS.check(work, known)


def _from_fits(work: Work, responses: list[Number], fits: list[Number]) -> Known:
    if len(set(responses)) == 1:
        raise FieldError("y", "There is no variation to analyze. Give different responses.")
    y, fitted = work.column("y_i", responses), work.column(r"\hat y_i", fits)
    n = RELATIONS.given(work, "n", len(y))
    work.aside("sums_of_squares")
    mean = work.derive("y_mean", r"\bar y", total(y) / n)
    missed = work.derive_each(None, r"(y_i - \hat y_i)^2", (y - fitted) ** 2, show=0)
    spread = work.derive_each(None, r"(y_i - \bar y)^2", (y - mean) ** 2, show=0)
    work.note(table=[y, fitted, missed, spread])
    rss = work.derive("rss", "RSS", total(missed))
    uncentered = Mistake("not-centered", r"The responses are squared without subtracting $\bar y$.")
    tss = work.derive("tss", "TSS", total(spread), {uncentered: total(y**2)})
    explained = total((fitted - mean) ** 2)
    if work.run.is_faithful and rss.value > tss.value:
        raise FieldError(
            "fitted", "These fit worse than the mean, which least squares cannot. Check them."
        )
    # Rounded fitted values miss this identity a little, and then it makes no check.
    if explained.evaluate() + rss.value == tss.value:
        work.check("parts_add_up", "rss", "tss", "regression_ss", "r_squared")
        work.agree(work.derive(None, None, explained) + rss, tss)
    return {"n": n, "rss": rss, "tss": tss}


_PARAMETERS = ("predictors", "error_df", "regression_ms", "mse")


def _model(predictors: Any, error_df: Any, regression_ms: Any, mse: Any) -> Floats:
    degrees = predictors + error_df
    pooled = (predictors * regression_ms + error_df * mse) / degrees
    return {
        "n": degrees + 1,
        "total_df": degrees,
        "regression_ss": predictors * regression_ms,
        "rss": error_df * mse,
        "tss": pooled * degrees,
        "y_variance": pooled,
        "residual_se": mse**0.5,
        "r_squared": 1 / (1 + error_df * mse / (predictors * regression_ms)),
        "adjusted_r_squared": (pooled - mse) / pooled,
        "f": regression_ms / mse,
    }


def second_route(spec: AnovaSpec) -> dict[str, Any]:
    targets = RELATIONS.targets(spec)
    if spec.y and spec.fitted:
        y = array(spec.y)
        residuals = y - array(spec.fitted)
        targets |= {"n": len(y), "y_variance": y.var(ddof=1), "rss": residuals @ residuals}
    found = matching(_model, targets, _PARAMETERS)
    if found and (count := RELATIONS.hidden_count(targets)):
        whole = {count.name: round(found[count.name])}
        found = matching(_model, RELATIONS.targets(spec, count.name) | whole, _PARAMETERS)
    if not found:
        return {}
    degrees = [max(1, round(found[name])) for name in ("predictors", "error_df")]
    return found | estimates(found["f"], f_tail, degrees, spec.alpha)


def _vary(draw: Draw, spec: AnovaSpec, data: Data) -> Data:
    """New responses need new fitted values, and a hidden count needs a table that implies one."""
    if spec.y:
        draw.require(len(spec.y) > 2)
        return data | _fits(draw, len(spec.y))
    stated = RELATIONS.stated(spec)
    if RELATIONS.hidden_count(stated):
        jitter, table = Jitter.for_spec(spec, draw), _whole_table(draw, spec)
        return data | {name: table[name] for name, x in stated.items() if not jitter.holds(x)}
    return RELATIONS.vary(draw, spec, data)


def _whole_table(draw: Draw, spec: AnovaSpec) -> Data:
    p, mse = spec.predictors or draw.integer(2, 6), draw.integer(4, 40)
    sizes = (p, draw.integer(10, 40), mse * draw.integer(2, 12), mse)
    table = dict(zip(_PARAMETERS, sizes, strict=True)) | _model(*sizes)
    return {name: f"{value:.4f}".rstrip("0").rstrip(".") for name, value in table.items()}


KIND = Kind(
    name="anova",
    title="Analysis of variance",
    spec=AnovaSpec,
    solve=solve,
    second_route=second_route,
    values=RELATIONS.values | _testing.TEST_VALUES | {"y_mean": About("the mean response")},
    vary=_vary,
)


def _fits(draw: Draw, count: int) -> Data:
    x = [2 * row - count + 1 for row in range(count)]
    rise, base = draw.integer(1, 2), draw.integer(10, 20) + 2 * count
    y = with_whole_mean([base + rise * value + draw.integer(-6, 6) for value in x])
    slope = Number(sum(a * b for a, b in zip(x, y, strict=True))) / sum(a * a for a in x)
    fitted = [rounded(slope * value + sum(y) // count, 1) for value in x]
    draw.require(slope and fitted != y)
    return {"y": y, "fitted": fitted}


def _model_size(draw: Draw) -> Data:
    size = {"n": draw.choice(SAMPLE_SIZES), "predictors": draw.integer(2, 5)}
    return {"story": model_story(draw), "decimals": 3} | size


@KIND.shape("easy")
def total_from_r_squared(draw: Draw) -> Data:
    return _model_size(draw) | {
        "rss": draw.integer(12, 90) * 10,
        "r_squared": draw.number("0.20", "0.85", "0.01"),
        "decimals": 1,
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
    test = {"alpha": draw.choice(ALPHAS), "decimals": 2, "ask": ["f", "decision"]}
    return data | {"rss": rss, "tss": rss + explained} | test


@KIND.shape("medium")
def from_fitted_values(draw: Draw) -> Data:
    ask = ["r_squared", draw.choice(("adjusted_r_squared", "f"))]
    return {
        "story": model_story(draw),
        **_fits(draw, 5),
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
