"""Simple linear regression: the coefficients, their standard errors, R² and residuals."""

import functools
from typing import Any

from ...formulas import Column, sqrt, total
from ...numbers import Number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Num
from . import _least_squares_line as line
from ._least_squares import FITTED_MINUS_ACTUAL, NO_INTERCEPT, no_square, scatter, upside_down
from ._least_squares_floats import Floats, array, matching, regress
from ._least_squares_line_floats import (
    POSITIVE_PARAMETERS,
    SIGNED_PARAMETERS,
    data_targets,
    line_model,
)
from ._least_squares_relations import Identity, Known, Relations, Variable, rule
from ._least_squares_stories import SAMPLE_SIZES, direction, fitted_line, line_data, line_story

RELATIONS = Relations(
    line.VARIABLES
    | {
        "intercept_se": Variable("SE(b_0)", "the standard error of the intercept", 0),
        "slope_t": Variable("t", "the $t$ statistic for a slope of zero"),
        "y0": Variable("y_0", "the observed response at $x_0$"),
        "residual": Variable("e", "the residual at $x_0$"),
    },
    [
        *line.RULES,
        rule(
            "residual",
            lambda y0, prediction: y0 - prediction,
            {
                FITTED_MINUS_ACTUAL: lambda y0, prediction: prediction - y0,
                line.FROM_THE_MEAN: lambda y0, y_mean: y0 - y_mean,
            },
        ),
        rule(
            "intercept_se",
            lambda residual_se, n, x_mean, sxx: residual_se * sqrt(1 / n + x_mean**2 / sxx),
            {
                no_square(r"$\bar x$", "the standard error"): lambda residual_se, n, x_mean, sxx: (
                    residual_se * sqrt(1 / n + x_mean / sxx)
                ),
                Mistake("no-mean-term", "The term $1/n$ is left out."): (
                    lambda residual_se, x_mean, sxx: residual_se * sqrt(x_mean**2 / sxx)
                ),
            },
        ),
        rule(
            "slope_t",
            lambda slope, slope_se: slope / slope_se,
            {upside_down("$t$"): lambda slope, slope_se: slope_se / slope},
        ),
        rule("slope_se", lambda slope, slope_t: slope / slope_t),
        rule("slope", lambda slope_t, slope_se: slope_t * slope_se),
        rule("r_squared", lambda slope_t, n: slope_t**2 / (slope_t**2 + n - 2)),
        rule("slope_t", lambda correlation, n: correlation * sqrt((n - 2) / (1 - correlation**2))),
        rule("correlation", lambda slope, r_squared: line.sign(slope) * sqrt(r_squared)),
        rule("correlation", lambda slope_t, n: slope_t / sqrt(slope_t**2 + n - 2)),
        rule("x_sd", lambda sxx, n: sqrt(sxx / (n - 1))),
        rule("y_sd", lambda tss, n: sqrt(tss / (n - 1))),
        rule("x_sd", lambda correlation, y_sd, slope: correlation * y_sd / slope),
        rule("y_sd", lambda slope, x_sd, correlation: slope * x_sd / correlation),
        rule("y0", lambda prediction, residual: prediction + residual),
    ],
    [
        *line.IDENTITIES,
        Identity("squared_correlation", "r_squared", lambda sxy, sxx, tss: sxy**2 / (sxx * tss)),
        Identity(
            "two_slopes",
            "r_squared",
            lambda slope, x_sd, y_sd: slope**2 * x_sd**2 / y_sd**2,
            ("slope",),
        ),
        Identity(
            "t_and_fit",
            "r_squared",
            lambda slope, n, slope_se: slope**2 / (slope**2 + (n - 2) * slope_se**2),
            ("slope_se", "slope_t"),
        ),
        Identity(
            "matrix_entry",
            "intercept_se",
            lambda mse, sxx, n, x_mean: sqrt(mse * (sxx + n * x_mean**2) / (n * sxx)),
        ),
    ],
    line.REVERSALS,
)


class SimpleRegressionSpec(line.LineSpec):
    slope_t: Num | None = None
    """The t statistic for a slope of zero."""
    y0: Num | None = None
    """The response observed at x0, for its residual."""
    residual: Num | None = None
    """To work backwards: the residual at x0."""


def solve(work: Work, spec: SimpleRegressionSpec) -> None:
    known, x, y = line.from_data(work, spec)
    known = RELATIONS.solve(work, spec, known)
    line.refuse_impossible(work, known)
    usual = ("slope", "intercept", "r_squared", "residual_se", "slope_se", "prediction", "residual")
    RELATIONS.ask_usual(work, *usual, needs="Give x and y, or summaries such as sxx and sxy.")
    if x and y and "intercept" in known:
        _check_by_raw_sums(work, known, x, y)
        if work.wants("residual.") or work.wants("fitted."):
            _residuals(work, spec, known, x, y)
    RELATIONS.check(work, known)


def _check_by_raw_sums(work: Work, known: Known, x: Column, y: Column) -> None:
    if work.run.values_only:
        return
    work.check("raw_sums", "slope", "sxx", "sxy")
    sum_xy, sum_xx = (
        work.given(line.VARIABLES[name].symbol, work.derive(None, None, total(terms)).value)
        for name, terms in (("sum_xy", x * y), ("sum_xx", x**2))
    )
    n, x_mean, y_mean = known["n"], known["x_mean"], known["y_mean"]
    slope = (sum_xy - n * x_mean * y_mean) / (sum_xx - n * x_mean**2)
    work.agree(work.derive(None, "b_1", slope), known["slope"])


def _residuals(work: Work, spec: SimpleRegressionSpec, known: Known, x: Column, y: Column) -> None:
    intercept, slope = known["intercept"], known["slope"]
    picture = functools.partial(scatter, x, y, ("x", "y"), (intercept, slope))
    work.aside("residuals", line_picture=picture)
    fitted = work.derive_each(
        "fitted", r"\hat y_i", intercept + slope * x, {NO_INTERCEPT: slope * x}, show=0
    )
    mistakes = {FITTED_MINUS_ACTUAL: fitted - y, line.FROM_THE_MEAN: y - known["y_mean"]}
    residuals = work.derive_each("residual", "e_i", y - fitted, mistakes, show=0)
    asked = {ask.rpartition(".")[2] for ask in spec.ask or ()}
    row = next((row for row, key in enumerate(x.keys) if key in asked), 0)
    work.note(table=[x, y, fitted, residuals], example=(fitted[row], residuals[row]))
    if work.run.values_only:
        return
    by_row = (f"{name}.{key}" for name in ("fitted", "residual") for key in x.keys)
    work.check("balanced_residuals", "intercept", *by_row)
    work.agree(work.derive(None, None, total(residuals)), 0)
    work.agree(work.derive(None, None, total(x * residuals)), 0)
    work.check("squared_residuals", "rss", "mse", "residual_se")
    work.agree(work.derive(None, "RSS", total(residuals**2)), known["rss"])


def second_route(spec: SimpleRegressionSpec) -> dict[str, Any]:
    def model(**parameters: Any) -> Floats:
        found = line_model(parameters)
        return found | {
            "slope_t": parameters["slope"] / found["slope_se"],
            "residual": parameters["y0"] - found["prediction"],
        }

    targets = RELATIONS.targets(spec) | data_targets(spec)
    found = matching(model, targets, POSITIVE_PARAMETERS, (*SIGNED_PARAMETERS, "y0"))
    if spec.x and spec.y:
        y = array(spec.y)
        for row, residual in enumerate(regress(y, array(spec.x))[1]):
            found |= {f"residual.{row + 1}": residual, f"fitted.{row + 1}": y[row] - residual}
    return found


KIND = Kind(
    name="simple-regression",
    title="Simple linear regression",
    spec=SimpleRegressionSpec,
    solve=solve,
    second_route=second_route,
    values=RELATIONS.values
    | {
        "fitted.*": About("the fitted value of observation {}"),
        "residual.*": About("the residual of observation {}"),
    },
    vary=RELATIONS.vary,
)


def _moments(draw: Draw) -> Data:
    correlation = rounded(draw.number("0.40", "0.90", "0.05") * direction(draw), 2)
    return {
        "story": line_story(draw, correlation),
        "x_mean": draw.integer(8, 16),
        "y_mean": draw.integer(40, 95),
        "x_sd": draw.choice(("1.6", "2", "2.5", "4")),
        "y_sd": draw.integer(5, 14),
        "correlation": correlation,
    }


@KIND.shape("easy")
def line_from_correlation(draw: Draw) -> Data:
    data = _moments(draw)
    x0 = data["x_mean"] + draw.choice((-4, -3, -2, 2, 3, 4, 5))
    return data | {"x0": x0, "decimals": 2, "ask": ["slope", "prediction"]}


@KIND.shape("easy")
def line_from_sums(draw: Draw) -> Data:
    n, x_mean, y_mean = draw.choice((10, 20, 25)), draw.integer(4, 12), draw.integer(20, 60)
    sxx = draw.integer(4, 12) * 10
    sxy = direction(draw) * draw.integer(sxx // 2, sxx * 3)
    return {
        "story": line_story(draw, sxy),
        "n": n,
        "sum_x": n * x_mean,
        "sum_y": n * y_mean,
        "sum_xx": sxx + n * x_mean**2,
        "sum_xy": sxy + n * x_mean * y_mean,
        "decimals": 3,
        "ask": ["slope", "intercept"],
    }


@KIND.shape("medium")
def residual_from_data(draw: Draw) -> Data:
    count = draw.integer(4, 5)
    ask = ["slope", "intercept", f"residual.{draw.integer(1, count)}"]
    return line_data(draw, count) | {"decimals": 3, "ask": ask}


@KIND.shape("medium")
def fit_from_data(draw: Draw) -> Data:
    ask = ["slope", draw.choice(("r_squared", "residual_se"))]
    return line_data(draw, draw.integer(4, 6)) | {"decimals": 3, "ask": ask}


@KIND.shape("hard")
def standard_error_from_correlation(draw: Draw) -> Data:
    data = _moments(draw) | {"n": draw.choice(SAMPLE_SIZES), "decimals": 4}
    if draw.chance():
        return data | {"ask": ["residual_se", "intercept_se"]}
    del data["x_mean"], data["y_mean"]
    return data | {"ask": ["residual_se", "slope_se"]}


@KIND.shape("hard")
def fit_from_slope_error(draw: Draw) -> Data:
    data = fitted_line(draw)
    del data["intercept"]
    size = abs(data["slope"]) / draw.number("2.5", "7", "0.5")
    return data | {
        "n": draw.choice(SAMPLE_SIZES),
        "sxx": draw.choice((64, 100, 144, 225, 400)),
        "slope_se": max(rounded(size, 2), Number(1) / 10),
        "decimals": 3,
        "ask": ["residual_se", "r_squared"],
    }
