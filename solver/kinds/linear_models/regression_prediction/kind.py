"""The kind, with its values and its second route."""

import math
from typing import Any

lazy import numpy as np

from ....numbers import read_number
from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from ....variants.jitter import Jitter
from .._least_squares_floats import array
from .solve import solve
from .spec import Factor, PredictionSpec, Product, term_name

_TRANSFORMS = {"ln": math.log, "sqrt": math.sqrt, "": float}


def _design_row(terms: list[Product], profile: dict[str, Any]) -> Any:
    def entry(factor: Factor) -> float:
        value = profile[factor.variable]
        if factor.level is not None:
            return float(value == factor.level)
        if factor.transform.isdigit():
            return math.pow(value, int(factor.transform))
        return _TRANSFORMS[factor.transform](value)

    return np.array([math.prod(map(entry, term)) for term in terms])


def second_route(spec: PredictionSpec) -> dict[str, Any]:
    terms, b = list(spec.equation), array(spec.equation.values())

    def linear(profile: dict[str, Any]) -> Any:
        read = {
            k: x if k in spec.baselines or not isinstance(x, str) else float(read_number(x))
            for k, x in profile.items()
        }
        return _design_row(terms, read) @ b

    found: dict[str, Any] = {}
    undo: Any = {"identity": float, "log": math.exp, "sqrt": np.square}[spec.response]
    if spec.case is not None and spec.target is not None:
        goal = _TRANSFORMS[{"identity": "", "log": "ln", "sqrt": "sqrt"}[spec.response]](
            float(spec.target)
        )
        is_log = Factor(spec.unknown or "", "ln") in spec.factors
        scale = np.exp if is_log else np.float64
        low, high = (linear({**spec.case, spec.unknown or "": scale(x)}) for x in (0, 1))
        found["required"] = scale((goal - low) / (high - low)) if high != low else None
    elif spec.at is not None:
        for prefix, profile in (("", spec.at), ("versus_", spec.at | (spec.versus or {}))):
            found[f"{prefix}linear_predictor"] = linear(profile)
            found[f"{prefix}prediction"] = undo(linear(profile))
        first, second = found["prediction"], found["versus_prediction"]
        found |= {
            "difference": second - first,
            "ratio": second / (first or 1),
            "residual": float(spec.actual or 0) - first,
        }
    for variable, level in (spec.new_baseline or {}).items():
        found |= _refitted(spec, variable, level)
    return found


def _refitted(spec: PredictionSpec, variable: str, level: str) -> dict[str, Any]:
    """Fit the new coding to the old equation's predictions for random cases."""
    old = list(spec.equation)
    rests: dict[frozenset[Factor], Product] = {}
    for term in old:
        rest = tuple(factor for factor in term if factor.variable != variable)
        rests.setdefault(frozenset(rest), rest)
    others = [Factor(variable, level=x) for x in spec.levels(variable) if x != level]
    new = [term for rest in rests.values() for term in (rest, *((*rest, x) for x in others))]
    random = np.random.default_rng(0)

    def drawn(name: str) -> Any:
        return (
            random.choice(spec.levels(name)) if name in spec.baselines else random.uniform(0.5, 3)
        )

    cases = [{name: drawn(name) for name in spec.variables} for _ in range(8 * len(new) + 30)]
    fitted = [_design_row(old, case) @ array(spec.equation.values()) for case in cases]
    solved = np.linalg.lstsq([_design_row(new, case) for case in cases], fitted)[0]
    return {f"rebased.{term_name(term)}": x for term, x in zip(new, solved, strict=True)}


def _vary(draw: Draw, spec: PredictionSpec, data: Data) -> Data:
    """A case's values are names to the spec, so its numbers are varied here."""
    jitter = Jitter.for_spec(spec, draw)
    for field in spec.given_fields("at", "versus"):
        for name, text in data[field].items():
            if (
                name not in spec.baselines
                and not jitter.holds(value := read_number(text))
                and value != 1
            ):
                data[field][name] = jitter.near(value)
    return data


KIND = Kind(
    name="regression-prediction",
    title="Predicting from a fitted equation",
    spec=PredictionSpec,
    solve=solve,
    second_route=second_route,
    values={
        "prediction": About("the predicted response"),
        "linear_predictor": About("the fitted value of the transformed response"),
        "versus_prediction": About("the predicted response for case B"),
        "versus_linear_predictor": About("the fitted value of the transformed response for case B"),
        "difference": About("the prediction for case B minus that for case A"),
        "ratio": About("the prediction for case B divided by that for case A"),
        "residual": About("the observed response minus the predicted one"),
        "required": About("the value of the missing predictor", 0),
        "rebased.*": About("the coefficient of {} under the new baseline"),
    },
    vary=_vary,
)
