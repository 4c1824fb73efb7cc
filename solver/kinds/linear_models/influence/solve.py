"""One observation's influence from data, a hat matrix or summaries; or a screen of several."""

import functools
from dataclasses import replace

from ....errors import FieldError
from ....formulas import Column, Quantity, greatest, sqrt, total
from ....numbers import Number
from ....solving import About, Mistake, Work
from .. import _least_squares as shared
from .._least_squares_line import summarize
from .._least_squares_relations import Known, print_only_needed_checks
from . import observation
from .spec import InfluenceSpec

OWN_WEIGHT_ONLY = Mistake(
    "own-weight-only", "The fitted value uses only the observation's own weight."
)
OWN_WEIGHT_DROPPED = Mistake(
    "own-weight-dropped", "The observation's own response is left out of its fitted value."
)
MEAN_LEVERAGE = Mistake("mean-leverage", "The average leverage is given, not this observation's.")

INFLUENTIAL_COUNT = About("the number of these observations that are influential", 0, whole=True)

_ROW_SLACK = Number(1) / 50


def solve(work: Work, spec: InfluenceSpec) -> None:
    if spec.leverages:
        _screen(work, spec, spec.leverages)
        print_only_needed_checks(work)
        return
    relations, row = spec.relations, (spec.row or 1) - 1
    known = {"predictors": relations.given(work, "predictors", 1)} if spec.has_one_predictor else {}
    if spec.x:
        known |= _from_data(work, spec.x, spec.y, row)
    elif spec.hat_row:
        known |= _from_hat_row(work, spec.hat_row, spec.y, row)
    elif spec.other_leverages and spec.predictors:
        known |= _from_the_others(work, spec.other_leverages, spec.predictors)
    known = relations.solve(work, spec, known)
    if work.run.is_faithful:
        _refuse_impossible(known)
    usual = (
        "leverage",
        "fitted",
        "standardized_residual",
        "studentized_residual",
        "cooks_distance",
    )
    relations.ask_usual(work, *usual, needs="Give leverage, residual, residual_se and predictors.")
    if spec.x:
        _check_by_weights(work, known, spec.x, row)
    relations.check(work, known)


def _refuse_impossible(known: Known) -> None:
    value = {name: quantity.value for name, quantity in known.items()}
    if (
        value.keys() >= {"leverage", "n"}
        and value["leverage"] * value["n"] < shared.LEAST_LEVERAGE_RATIO
    ):
        raise FieldError((), "With an intercept, no leverage is below 1/n. Check the givens.")
    if value.get("leverage") == 1 and value.get("residual"):
        raise FieldError((), "A leverage of 1 leaves a residual of 0. Check the givens.")
    if (
        value.keys() >= {"standardized_residual", "error_df"}
        and value["standardized_residual"] ** 2 > value["error_df"]
    ):
        raise FieldError(
            (), "This one residual is more than the whole fit allows. Check the givens."
        )


def _from_data(work: Work, values: list[Number], responses: list[Number] | None, row: int) -> Known:
    x = work.column("x_i", values)
    y = work.column("y_i", responses) if responses else None
    sums = summarize(work, x, y)
    known = {name: sums[name] for name in ("n", "x_mean", "sxx")} | {"x0": x[row]}
    if y:
        work.aside("fit_line")
        slope = work.derive("slope", "b_1", sums["sxy"] / sums["sxx"])
        intercept = work.derive("intercept", "b_0", sums["y_mean"] - slope * sums["x_mean"])
        fitted = intercept + slope * x[row]
        known["residual"] = work.derive(
            "residual", "e", y[row] - fitted, {shared.FITTED_MINUS_ACTUAL: fitted - y[row]}
        )
        work.note(
            picture=functools.partial(shared.scatter, x, y, ("x", "y"), (intercept, slope), row)
        )
        work.aside("rss", route=())
        known["rss"] = work.derive("rss", "RSS", sums["tss"] - slope * sums["sxy"])
    return known


def _check_by_weights(work: Work, known: Known, x: list[Number], row: int) -> None:
    if work.run.values_only or "leverage" not in known:
        return
    mean, spread = known["x_mean"].value, known["sxx"].value
    weights = [(x[row] - mean) * (value - mean) / spread + Number(1) / len(x) for value in x]
    _check_squares(work, work.column("h_j", weights), known["leverage"])


def _check_squares(work: Work, weights: Column, leverage: Quantity) -> None:
    work.check("squared_weights", "leverage")
    work.agree(work.derive(None, None, total(weights**2)), leverage)


def _from_hat_row(
    work: Work, values: list[Number], responses: list[Number] | None, row: int
) -> Known:
    weights = work.column("h_j", values)
    squares = total(weights**2).evaluate()
    if max(abs(total(weights).evaluate() - 1), abs(squares - values[row])) > _ROW_SLACK:
        reason = "A row of a hat matrix adds up to 1, and its squares add up to its diagonal entry."
        raise FieldError("hat_row", f"{reason} Check it, and row.")
    work.aside("diagonal")
    known = {
        "n": work.given("n", len(values), "n"),
        "leverage": work.derive("leverage", "h", weights[row]),
    }
    if squares == values[row]:
        _check_squares(work, weights, known["leverage"])
    if responses:
        y = work.column("y_j", responses)
        work.aside("weighted_responses")
        own = weights[row] * y[row]
        mistakes = {OWN_WEIGHT_ONLY: own, OWN_WEIGHT_DROPPED: total(weights * y) - own}
        fitted = work.derive("fitted", r"\hat y", total(weights * y), mistakes)
        known["residual"] = work.derive(
            "residual", "e", y[row] - fitted, {shared.FITTED_MINUS_ACTUAL: fitted - y[row]}
        )
        if total(weights).evaluate() == 1:
            work.check("weighted_gaps", "fitted", "residual")
            work.agree(work.derive(None, "e", total(weights * (y[row] - y))), known["residual"])
    return known


def _from_the_others(work: Work, values: list[Number], predictors: int) -> Known:
    others, p = work.column("h_j", values), work.given("p", predictors, "predictors")
    n = work.given("n", len(values) + 1, "n")
    work.aside("trace")
    mistakes = {shared.NO_INTERCEPT_DF: p - total(others), MEAN_LEVERAGE: (p + 1) / n}
    leverage = work.derive("leverage", "h", p + 1 - total(others), mistakes)
    work.check("leftover_df", "leverage")
    work.agree(work.derive(None, None, total(1 - others) + (1 - leverage)), n - p - 1)
    return {"n": n, "predictors": p, "leverage": leverage}


def _screen(work: Work, spec: InfluenceSpec, leverages: list[Number]) -> None:
    h, p = work.column("h_i", leverages), work.given("p", spec.predictors or 1)
    with_intercept = spec.cooks_divisor == "coefficients"
    if spec.residuals:
        e = work.column("e_i", spec.residuals)
        s = (
            work.given("s", spec.residual_se)
            if spec.residual_se
            else sqrt(work.given("s^2", spec.mse or 1))
        )
        work.step("standardize_all")
        mistakes = {observation.LEVERAGE_IGNORED: e / s}
        r = work.derive_each("standardized_residual", "r_i", e / (s * sqrt(1 - h)), mistakes)
    else:
        r = work.column("r_i", spec.standardized_residuals or ())
    work.step("all_distances")
    distances = work.derive_each(
        "cooks_distance", "D_i", *observation.cooks_formulas(r, h, p, with_intercept=with_intercept)
    )
    work.note(table=[h, r, distances])
    work.aside("largest")
    largest = work.derive("largest_distance", r"D_{\text{max}}", greatest(distances))
    flagged = [
        key for key, x in zip(distances.keys, distances.values, strict=True) if x > spec.threshold
    ]
    about = replace(INFLUENTIAL_COUNT, high=len(h))
    work.step("count", flagged=flagged, abouts={"influential_count": about})
    work.record("influential_count", None, len(flagged))
    work.asks("influential_count")
    size = observation.model_size(p, with_intercept=with_intercept)
    work.check("needed_leverage", "influential_count")
    limit = size * work.given("c", spec.threshold)
    needed = work.derive_each(None, "h_i^*", limit / (r**2 + limit))
    work.note(table=[h, needed])
    work.confirm(
        [key for key, a, b in zip(h.keys, h.values, needed.values, strict=True) if a > b] == flagged
    )
    top = distances.values.index(largest.value) if largest.value in distances.values else 0
    work.check(
        "largest_back",
        "largest_distance",
        *(f"cooks_distance.{key}" for key in h.keys),
        top=top + 1,
    )
    if r[top].value:
        work.agree(
            work.derive(
                None, h[top].symbol, size * distances[top] / (r[top] ** 2 + size * distances[top])
            ),
            h[top],
        )
    else:
        work.agree(largest, 0)
