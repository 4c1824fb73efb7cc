"""The declaration of the kind, with its second route."""

import math
from collections.abc import Callable
from typing import Any

lazy import numpy as np

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._glm_route import root, variance_at
from .links import LINKS
from .solve import solve
from .spec import CellMeans, PredictionSpec

_MEANS: dict[str, Callable[[float], float]] = {
    "identity": float,
    "log": lambda eta: math.e**eta,
    "logit": lambda eta: (1 + math.tanh(eta / 2)) / 2,
    "probit": lambda eta: math.erfc(-eta / math.sqrt(2)) / 2,
    "cloglog": lambda eta: -math.expm1(-(math.e**eta)),
    "inverse": lambda eta: math.pow(eta, -1),
    "inverse-square": lambda eta: math.pow(eta, -0.5),
    "square-root": lambda eta: eta * eta,
}


def _predictor(link: str, mean: float) -> float:
    """Found by search, so that only the inverse links are written here."""
    if link == "identity":
        return mean
    if link in ("log", "logit", "probit", "cloglog"):
        return root(_MEANS[link], mean, -200, 200)
    sign = 1 if link == "square-root" else -1
    size = root(lambda x: sign * _MEANS[link](math.exp(x)), sign * abs(mean), -200, 200)
    return math.copysign(math.exp(size), mean)


def second_route(spec: PredictionSpec) -> dict[str, Any]:
    if spec.cell_means:
        return _from_cells(spec.link, spec.cell_means)
    betas = {term: float(x) for term, x in (spec.coefficients or {}).items()}
    at = dict.fromkeys(spec.unknown, 0.0) | {k: float(x) for k, x in (spec.at or {}).items()}
    parts = [betas[term] * math.prod(at[x] for x in names) for term, names in spec.terms.items()]
    parts += [float((spec.factors or {})[k][level]) for k, level in (spec.levels or {}).items()]
    parts += [float(x or 0) for x in (spec.intercept, spec.offset, spec.linear_predictor)]
    eta, found = math.fsum(parts) + math.log(float(spec.exposure or 1)), {}
    if spec.mean is not None:
        rest, eta = eta, _predictor(spec.link, float(spec.mean))
        if spec.intercept is not None:
            found["known_terms"] = rest
            found["input"] = np.roots([betas[spec.unknown[0]], rest - eta]).real[0]
    mean = _MEANS[spec.link](eta)
    found |= {"linear_predictor": eta, "mean": mean, "probability": mean}
    if 0 < mean < 1:
        found["odds"] = 1 / (1 / mean - 1)
    if spec.family and spec.scale:
        found["variance"] = variance_at(spec.family, mean) * float(spec.scale)
    if spec.change:
        shift = np.dot(
            [betas[name] for name in spec.change], np.array([*spec.change.values()], float)
        )
        new = _MEANS[spec.link](eta + shift)
        ratio = (1 / mean - 1) / (1 / new - 1) if spec.link == "logit" else new / (mean or 1)
        found |= {
            "shift": shift,
            "new_linear_predictor": eta + shift,
            "new_mean": new,
            "new_probability": new,
            "ratio": ratio,
            "percent_change": 100 * ratio - 100,
        }
    return found


def _from_cells(link: str, cells: CellMeans) -> dict[str, Any]:
    etas = [_predictor(link, float(x)) for _, x in cells if x is not None]
    design = np.array([[1, 0, 0, 0], [1, 1, 0, 0], [1, 0, 1, 0], [1, 1, 1, 1]])
    betas = np.linalg.solve(design[: len(etas), : len(etas)], etas)
    found = dict(
        zip(("intercept", "coefficient.1", "coefficient.2", "interaction"), betas, strict=False)
    )
    return found | dict.fromkeys(
        ("mean", "probability"), _MEANS[link](betas.sum()) if len(etas) == 3 else 0
    )


def vary(draw: Draw, spec: PredictionSpec, data: Data) -> Data:
    """Indicators stay 0 or 1, and a probability stays away from its ends."""
    for field in ("at", "change"):
        for name, value in (getattr(spec, field) or {}).items():
            if value == 1:
                data[field][name] = value
    if LINKS[spec.link].is_probability and not spec.cell_means:
        before, after = (second_route(x) for x in (spec, PredictionSpec.model_validate(data)))
        draw.require(abs(after["linear_predictor"]) < abs(before["linear_predictor"]) + 1.5)
    return data


KIND = Kind(
    name="glm-prediction",
    title="Predictions from a generalized linear model",
    spec=PredictionSpec,
    solve=solve,
    second_route=second_route,
    vary=vary,
    values={
        "linear_predictor": About("the linear predictor"),
        "mean": About("the predicted mean", 0),
        "probability": About("the predicted probability", 0, 1),
        "odds": About("the predicted odds", 0),
        "variance": About("the estimated variance of the response", 0),
        "known_terms": About("the sum of the known terms of the linear predictor"),
        "input": About("the value of the remaining predictor"),
        "shift": About("the change in the linear predictor"),
        "ratio": About("the factor by which the change multiplies the odds or the mean", 0),
        "percent_change": About("the percentage change in the odds or the mean", -100),
        "new_linear_predictor": About("the linear predictor after the change"),
        "new_mean": About("the predicted mean after the change", 0),
        "new_probability": About("the predicted probability after the change", 0, 1),
        "intercept": About(r"the estimate of $\beta_0$"),
        "coefficient.*": About("the estimated coefficient of indicator {}"),
        "interaction": About(r"the estimate of the interaction coefficient $\beta_3$"),
    },
)
