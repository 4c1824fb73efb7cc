"""The declaration of the kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._glm_draws import stretched
from .._selection import criterion_values
from .._selection_route import best_of, least_squares_scores
from .solve import solve
from .spec import LEAST_SQUARES, CriteriaSpec


def second_route(spec: CriteriaSpec) -> dict[str, Any]:
    given = np.array([float(x) for x in getattr(spec, spec.source)])
    route = _least_squares if spec.source in LEAST_SQUARES else _likelihoods
    scores, found = route(spec, given)
    for criterion, column in scores.items():
        found |= best_of(criterion, column, spec.keys, spec.labels)
    return found


def _least_squares(spec: CriteriaSpec, given: Any) -> tuple[Data, Data]:
    n, d = spec.n or 0, np.array(spec.predictors)
    rss = given if spec.rss else given * given * (n - 1 - d)
    variance = float(spec.error_variance or (rss / (n - 1 - d))[d.argmax()])
    scales = dict.fromkeys(("cp", "aic", "bic"), variance)
    if spec.tss or not d.min():
        scales["adjusted_r_squared"] = float(spec.tss or rss[d.argmin()])
    scores = {c: least_squares_scores(c, spec.form, n, rss, d, x) for c, x in scales.items()}
    return scores, {"error_variance": variance}


def _likelihoods(spec: CriteriaSpec, given: Any) -> tuple[Data, Data]:
    k = np.array(spec.parameters)
    surcharge = k * (np.log(spec.n or 1) - 2)
    if spec.likelihood:
        aic = np.log(np.exp(2.0 * k) / given**2)
    else:
        aic = {"log_likelihood": 2 * (k - given), "aic": given, "bic": given - surcharge}[
            spec.source
        ]
    found = {f"log_likelihood.{key}": x for key, x in zip(spec.keys, k - aic / 2, strict=True)}
    if spec.aic and spec.bic:
        found["n"] = np.exp(
            np.interp(float(spec.bic[0]), aic[0] + k[0] * np.array([-2, 48]), [0, 50])
        )
    if len(k) == 2 and k[0] != k[1] and -2 < (slope := np.polyfit(k, -aic, 1)[0]) <= 48:
        found["break_even_n"] = np.exp(2 + slope)
    return {"aic": aic} | ({"bic": aic + surcharge} if spec.n else {}), found


def vary(draw: Draw, spec: CriteriaSpec, data: Data) -> Data:
    """The fits move together, so that the contest between the models stays close."""
    fits = getattr(spec, spec.source)
    if spec.tss and spec.rss:
        data["tss"], *data["rss"] = stretched(draw, spec, [spec.tss, *fits])
    elif spec.aic and spec.bic:
        data["aic"], data["bic"] = ([x] for x in stretched(draw, spec, [*spec.aic, *spec.bic]))
    else:
        data[spec.source] = stretched(draw, spec, fits)
    return data


KIND = Kind(
    name="information-criteria",
    title="Information criteria",
    spec=CriteriaSpec,
    solve=solve,
    second_route=second_route,
    vary=vary,
    conventions={"form": ("james", "james-scaled", "frees")},
    values=criterion_values("model {}")
    | {
        "n": About("the number of observations", 1),
        "rss.*": About("the RSS of model {}", 0),
        "log_likelihood.*": About("the maximized log-likelihood of model {}"),
        "break_even_n": About("the sample size at which these two fits would have the same BIC", 1),
    },
)
