"""The confidence interval of a mean response, and the prediction interval of a new one."""

from typing import Any, ClassVar, Self

from pydantic import model_validator

from ...errors import FieldError
from ...formulas import sqrt
from ...numbers import read_number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import NonNegative, Num, OpenProbability, Positive, PositiveCount
from . import _least_squares as shared
from . import _least_squares_line as line
from . import _testing
from ._least_squares_floats import Floats, matching
from ._least_squares_relations import Identity, Known, Relations, Variable, rule
from ._least_squares_stories import LEVELS, SAMPLE_SIZES, fitted_line, line_data, model_story
from ._testing_floats import point_with_tail, t_tail

OTHER_INTERVAL = Mistake(
    "other-interval", "The standard errors of the mean response and of a new response are swapped."
)
AT_THE_CENTER = Mistake("at-the-center", r"The distance of $x_0$ from $\bar x$ is ignored.")
NOISE_ONLY = Mistake("noise-only", "Only $s$ is used, as if the fitted model were exact.")
ERRORS_ADDED = Mistake("errors-added", "Standard errors are added, but only variances add.")
NO_MULTIPLIER = Mistake("no-multiplier", "The standard error is not multiplied by the quantile.")
WIDTH_FOR_MARGIN = Mistake("width-for-margin", "The whole width is confused with half of it.")

_NAMES = {"mean": "confidence interval for the mean response", "prediction": "prediction interval"}
_VARIABLES = {
    **shared.PREDICTORS,
    "multiplier": Variable("t^*", "the $t$ quantile", 0),
    "mean_lower": Variable("L", f"the lower end of the {_NAMES['mean']}"),
    "mean_upper": Variable("U", f"the upper end of the {_NAMES['mean']}"),
    "leverage": Variable("h", "the leverage of the point of interest", 0),
    "mean_se": Variable(
        r"SE_{\text{mean}}", "the standard error of the estimated mean response", 0
    ),
    "prediction_se": Variable(r"SE_{\text{pred}}", "the standard error of prediction", 0),
    "mean_margin": Variable(r"m_{\text{mean}}", f"the half-width of the {_NAMES['mean']}", 0),
}
_RULES = [
    rule("prediction", lambda mean_lower, mean_upper: (mean_lower + mean_upper) / 2, step="unpack"),
    rule(
        "mean_margin",
        lambda mean_upper, mean_lower: (mean_upper - mean_lower) / 2,
        {WIDTH_FOR_MARGIN: lambda mean_upper, mean_lower: mean_upper - mean_lower},
        "unpack",
    ),
    rule(
        "mean_se",
        lambda mean_margin, multiplier: mean_margin / multiplier,
        {
            Mistake(
                "margin-for-error", "The half-width is taken as the standard error."
            ): lambda mean_margin: mean_margin
        },
        "unpack",
    ),
    rule(
        "mean_se",
        lambda residual_se, leverage: residual_se * sqrt(leverage),
        {
            OTHER_INTERVAL: lambda residual_se, leverage: residual_se * sqrt(1 + leverage),
            shared.NO_ROOT: lambda residual_se, leverage: residual_se * leverage,
        },
    ),
    rule(
        "prediction_se",
        lambda residual_se, leverage: residual_se * sqrt(1 + leverage),
        {
            OTHER_INTERVAL: lambda residual_se, leverage: residual_se * sqrt(leverage),
            NOISE_ONLY: lambda residual_se: residual_se,
            ERRORS_ADDED: lambda residual_se, leverage: residual_se * (1 + sqrt(leverage)),
        },
    ),
    rule(
        "prediction_se",
        lambda mse, mean_se: sqrt(mse + mean_se**2),
        {
            OTHER_INTERVAL: lambda mean_se: mean_se,
            NOISE_ONLY: lambda mse: sqrt(mse),
            ERRORS_ADDED: lambda mse, mean_se: sqrt(mse) + mean_se,
        },
    ),
    rule("mean_se", lambda prediction_se, mse: sqrt(prediction_se**2 - mse)),
    rule("mse", lambda prediction_se, mean_se: prediction_se**2 - mean_se**2),
    rule("leverage", lambda mean_se, mse: mean_se**2 / mse),
    rule("mse", lambda mean_se, leverage: mean_se**2 / leverage),
]
_BY_LEVERAGE = Identity(
    "by_leverage", "prediction_se", lambda mse, mean_se: sqrt(mse + mean_se**2), ("mean_se",)
)
_LINE = Relations(
    line.VARIABLES | _VARIABLES,
    [
        *line.RULES,
        rule(
            "leverage",
            lambda n, x0, x_mean, sxx: 1 / n + (x0 - x_mean) ** 2 / sxx,
            {
                AT_THE_CENTER: lambda n: 1 / n,
                Mistake("x0-not-centered", r"$x_0$ is used in place of $x_0 - \bar x$."): (
                    lambda n, x0, sxx: 1 / n + x0**2 / sxx
                ),
            },
        ),
        *_RULES,
    ],
    [*line.IDENTITIES, _BY_LEVERAGE],
)
_OF_ANY_MODEL = ("n", "rss", "mse", "residual_se", "prediction")
_SEVERAL = Relations(
    {name: line.VARIABLES[name] for name in _OF_ANY_MODEL} | shared.ERROR_DF | _VARIABLES,
    [*shared.MSE_RULES, *shared.ROOT_RULES, *_RULES],
    [_BY_LEVERAGE],
)


class IntervalsSpec(line.LineSpec):
    level: OpenProbability = read_number("0.95")
    """The confidence level."""
    predictors: PositiveCount = 1
    """The number of predictors. With several, give prediction, and mean_se or leverage."""
    leverage: NonNegative | None = None
    """x0′(X′X)⁻¹x0 at the point of interest."""
    mean_se: NonNegative | None = None
    """The standard error of the estimated mean response."""
    prediction_se: Positive | None = None
    """The standard error of prediction."""
    mean_lower: Num | None = None
    """To work backwards: the lower end of the confidence interval for the mean response."""
    mean_upper: Num | None = None
    """Its upper end."""

    steady_fields: ClassVar[tuple[str, ...]] = ("level", "predictors")

    @property
    def size(self) -> int:
        return len(self.x) if self.x else self.n or 0

    @model_validator(mode="after")
    def _has_degrees_of_freedom(self) -> Self:
        if not self.x:
            self.needs("n", because="for the degrees of freedom")
        if self.size < self.predictors + 2:
            fewest = f"An interval needs at least {self.predictors + 2} observations."
            raise FieldError("x" if self.x else "n", f"{fewest} Give more.")
        if self.predictors > 1:
            of_a_line = (name for name in line.VARIABLES if name not in _OF_ANY_MODEL)
            self.forbids("x", *of_a_line, because="with several predictors")
        if self.given_fields("mean_lower", "mean_upper"):
            self.needs("mean_lower", "mean_upper", because="to give the interval")
        return self


def _relations(spec: IntervalsSpec) -> Relations:
    return _LINE if spec.predictors == 1 else _SEVERAL


def solve(work: Work, spec: IntervalsSpec) -> None:
    relations = _relations(spec)
    known = line.from_data(work, spec)[0] or {"n": relations.given(work, "n", spec.size)}
    n, p = known["n"], relations.given(work, "predictors", spec.predictors)
    work.aside("error_df", route=("n",))
    df = work.derive("error_df", r"\text{df}", n - p - 1, {shared.SLOPES_NOT_COUNTED: n - 1})
    quantile = _testing.multiplier(
        work, _testing.student_t(df), spec.level, {shared.NORMAL_FOR_T: _testing.normal()}
    )
    known |= {"predictors": p, "error_df": df, "multiplier": quantile}
    known = relations.solve(work, spec, known)
    line.refuse_constant_x(work, known)
    if not known.keys() & {"mean_se", "prediction_se"} and not work.run.mistakes:
        raise FieldError(
            (),
            "These givens fix no interval. Give x0, x_mean, sxx and residual_se, "
            "or mean_se and residual_se.",
        )
    for target in _NAMES:
        if f"{target}_se" in known and not (target == "mean" and spec.mean_upper is not None):
            _interval(work, known, target)
    has_center = "prediction" in known
    usual = (f"{target}_{'interval' if has_center else 'width'}" for target in _NAMES)
    relations.ask_usual(work, *usual, needs="")
    relations.check(work, known)
    _check_margins(work, known)


def _interval(work: Work, known: Known, target: str) -> None:
    error, quantile = known[f"{target}_se"], known["multiplier"]
    tag = rf"_{{\text{{{target[:4]}}}}}"
    work.aside("margin", target=target)
    margin = work.derive(f"{target}_margin", f"m{tag}", quantile * error, {NO_MULTIPLIER: error})
    work.aside("width", target=target)
    work.derive(f"{target}_width", f"w{tag}", 2 * margin, {WIDTH_FOR_MARGIN: margin})
    if center := known.get("prediction"):
        work.aside("ends", target=target)
        lower = work.derive(f"{target}_lower", r"\text{lower}", center - margin)
        upper = work.derive(f"{target}_upper", r"\text{upper}", center + margin)
        work.interval(f"{target}_interval", lower, upper)


def _check_margins(work: Work, known: Known) -> None:
    """Reach each half-width from variances, without the leverage or a standard error."""
    if work.run.values_only or not known.keys() >= {"mse", "mean_se"}:
        return
    quantile = known["multiplier"]
    s = known.get("residual_se")
    mse = s**2 if s and not s.formula else known["mse"]
    if has_line := known.keys() >= {"x0", "x_mean", "sxx"} and known["sxx"].value:
        of_mean = mse / known["n"] + (known["x0"] - known["x_mean"]) ** 2 * (mse / known["sxx"])
        squares = {"mean": quantile**2 * of_mean, "prediction": quantile**2 * (mse + of_mean)}
    else:
        margin = known.get("mean_margin") or quantile * known["mean_se"]
        squares = {"prediction": margin**2 + quantile**2 * mse}
    for target, square in squares.items():
        parts = ("margin", "width", "lower", "upper", "interval")
        if own := work.quantities.get(f"{target}_margin"):
            names = (f"{target}_{part}" for part in parts)
            work.check("variances_add", *names, target=target, has_line=bool(has_line))
            work.agree(work.derive(None, own.symbol, sqrt(square)), own)


def second_route(spec: IntervalsSpec) -> dict[str, Any]:
    df = spec.size - spec.predictors - 1
    quantile = point_with_tail(t_tail, (1 - float(spec.level)) / 2, df)

    def model(**parameters: Any) -> Floats:
        found = parameters | {"mse": parameters["rss"] / df}
        found["residual_se"] = found["mse"] ** 0.5
        if spec.predictors == 1 and "sxx" in parameters:
            found |= line.line_model(parameters)
        for target, own_noise in (("mean", 0), ("prediction", 1)):
            error = (found["mse"] * (found["leverage"] + own_noise)) ** 0.5
            ends = [found["prediction"] + side * quantile * error for side in (-1, 1)]
            parts = (error, *ends, ends[1] - ends[0], ends[1] - found["prediction"])
            names = (f"{target}_{part}" for part in ("se", "lower", "upper", "width", "margin"))
            found |= dict(zip(names, parts, strict=True))
        return found

    targets = _relations(spec).targets(spec, "multiplier", "error_df") | line.data_targets(spec)
    del targets["predictors"]
    if targets.keys() <= {*_OF_ANY_MODEL, *_VARIABLES}:
        found = matching(model, targets, ("n", "rss", "leverage"), ("prediction",))
    else:
        found = matching(model, targets, line.POSITIVE_PARAMETERS, line.SIGNED_PARAMETERS)
    for target in _NAMES if found else ():
        found[f"{target}_interval"] = found[f"{target}_lower"], found[f"{target}_upper"]
    return found | {"multiplier": quantile}


KIND = Kind(
    name="regression-intervals",
    title="Confidence and prediction intervals",
    spec=IntervalsSpec,
    solve=solve,
    second_route=second_route,
    values=_LINE.values
    | _SEVERAL.values
    | {
        f"{target}_{part}": About(f"the {phrase}{name}", low)
        for target, name in _NAMES.items()
        for part, phrase, low in (
            ("interval", "", None),
            ("lower", "lower end of the ", None),
            ("upper", "upper end of the ", None),
            ("margin", "half-width of the ", 0),
            ("width", "width of the ", 0),
        )
    },
    vary=lambda draw, spec, data: _relations(spec).vary(draw, spec, data),
)


def _setting(draw: Draw) -> Data:
    return {"n": draw.choice(SAMPLE_SIZES), "level": draw.choice(LEVELS), "decimals": 2}


def _summaries(draw: Draw) -> Data:
    x_mean = draw.integer(7, 12)
    x0 = x_mean + draw.choice((-5, -4, -3, 3, 4, 5, 6))
    return fitted_line(draw) | _setting(draw) | {"x_mean": x_mean, "x0": x0}


def _several(draw: Draw) -> Data:
    data = {"story": model_story(draw), "predictors": draw.integer(2, 4)}
    return data | _setting(draw) | {"residual_se": draw.number("4", "12", "0.5")}


@KIND.shape("easy")
def from_standard_errors(draw: Draw) -> Data:
    data = _several(draw)
    return data | {
        "prediction": draw.integer(60, 180),
        "mean_se": rounded(data["residual_se"] * draw.number("0.3", "0.7", "0.05"), 1),
        "ask": ["prediction_se", draw.choice(("prediction_upper", "prediction_width"))],
    }


@KIND.shape("medium")
def mean_interval(draw: Draw) -> Data:
    return _summaries(draw) | {
        "sxx": draw.integer(8, 24) * 10,
        "residual_se": draw.number("2", "8", "0.5"),
        "ask": ["mean_se", "mean_interval"],
    }


@KIND.shape("medium")
def prediction_interval(draw: Draw) -> Data:
    data = _summaries(draw)
    return data | {
        "x_sd": draw.number("2", "3.5", "0.5"),
        "rss": draw.integer(3, 12) * (data["n"] - 2),
        "ask": ["prediction_se", "prediction_interval"],
    }


@KIND.shape("hard")
def from_data(draw: Draw) -> Data:
    data = line_data(draw, draw.integer(5, 6))
    x0 = draw.integer(data["x"][0], data["x"][-1])
    draw.require(x0 * len(data["x"]) != sum(data["x"]))
    ask = ["residual_se", draw.choice(("mean_width", "prediction_width"))]
    return data | {"x0": x0, "level": draw.choice(LEVELS[:2]), "decimals": 2, "ask": ask}


@KIND.shape("hard")
def from_the_other_interval(draw: Draw) -> Data:
    data, center = _several(draw), draw.integer(60, 180)
    margin = data["residual_se"] * draw.number("0.7", "1.4", "0.1")
    return data | {
        "mean_lower": rounded(center - rounded(margin, 1), 1),
        "mean_upper": rounded(center + rounded(margin, 1), 1),
        "ask": ["mean_se", "prediction_interval"],
    }


@KIND.shape("hard")
def gap_between_widths(draw: Draw) -> Data:
    data = _summaries(draw)
    del data["intercept"], data["slope"]
    return data | {
        "sxx": draw.integer(8, 24) * 10,
        "mse": draw.integer(4, 40),
        "ask": ["mean_width", "prediction_width - mean_width"],
    }
