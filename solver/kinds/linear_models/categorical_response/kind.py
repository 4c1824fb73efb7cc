"""The declaration of the kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._glm_draws import draw_shares
from .solve import solve
from .spec import CategoricalSpec


def second_route(spec: CategoricalSpec) -> dict[str, Any]:
    """The probabilities at 0 are tilted by the predictors, without forming the logits."""
    count, base = len(spec.equations), spec.categories.index(spec.reference)
    tilt = np.ones(count)
    for name, slopes in (spec.slopes or {}).items():
        tilt *= np.exp(np.array(slopes, float)) ** float((spec.at or {})[name])
    tilt **= 1 if spec.sign == "plus" else -1
    if spec.intercepts:
        start = np.e ** np.array(spec.intercepts, float)
    else:
        given = np.array(spec.probabilities, float)
        nominal = np.delete(given, base) / given[base]
        start = nominal if spec.model == "nominal" else 1 / (1 / given.cumsum()[:-1] - 1)
    odds = start * tilt
    if spec.model == "nominal":
        weights = np.insert(odds, base, 1)
        shares = weights / weights.sum()
    else:
        shares = np.diff(np.tanh(np.log(odds) / 2), prepend=-1, append=1) / 2
    columns = {
        "intercept": np.log(start),
        "linear_predictor": np.log(odds),
        "odds": odds,
        "cumulative": shares.cumsum()[:-1],
    }
    found = {f"probability.{x}": p for x, p in zip(spec.categories, shares, strict=True)}
    for name, column in columns.items():
        found |= {f"{name}.{x}": value for x, value in zip(spec.equations, column, strict=True)}
    return found


def vary(draw: Draw, spec: CategoricalSpec, data: Data) -> Data:
    """Probabilities still add up to 1, and indicators stay 0 or 1."""
    if spec.probabilities:
        data["probabilities"] = draw_shares(draw, len(spec.categories))
    for name, value in (spec.at or {}).items():
        if value == 1:
            data["at"][name] = value
    return data


KIND = Kind(
    name="categorical-response",
    title="Nominal and ordinal responses",
    spec=CategoricalSpec,
    solve=solve,
    second_route=second_route,
    vary=vary,
    conventions={"sign": ("plus", "minus")},
    values={
        "intercept.*": About("the intercept of the equation for {}"),
        "linear_predictor.*": About("the linear predictor of the equation for {}"),
        "odds.*": About("the odds that the equation for {} gives", 0),
        "cumulative.*": About("the probability that the category is {} or any below it", 0, 1),
        "probability.*": About("the probability that the category is {}", 0, 1),
    },
)
