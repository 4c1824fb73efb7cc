"""The kind, with its values and its second route."""

from typing import Any

from ....solving import About, Kind
from .._least_squares_floats import Floats, matching
from .._least_squares_line_floats import (
    POSITIVE_PARAMETERS,
    SIGNED_PARAMETERS,
    data_targets,
    line_model,
)
from .._testing_floats import point_with_tail, t_tail
from .relations import (
    INTERVAL_VARIABLES,
    INTERVALS,
    OF_ANY_MODEL,
    ONE_PREDICTOR,
    SEVERAL_PREDICTORS,
)
from .solve import solve
from .spec import IntervalsSpec, relations_of


def second_route(spec: IntervalsSpec) -> dict[str, Any]:
    df = spec.size - spec.predictors - 1
    quantile = point_with_tail(t_tail, (1 - float(spec.level)) / 2, df)

    def model(**parameters: Any) -> Floats:
        found = parameters | {"mse": parameters["rss"] / df}
        found["residual_se"] = found["mse"] ** 0.5
        if spec.predictors == 1 and "sxx" in parameters:
            found |= line_model(parameters)
        for target, own_noise in (("mean", 0), ("prediction", 1)):
            error = (found["mse"] * (found["leverage"] + own_noise)) ** 0.5
            ends = [found["prediction"] + side * quantile * error for side in (-1, 1)]
            parts = (error, *ends, ends[1] - ends[0], ends[1] - found["prediction"])
            names = (f"{target}_{part}" for part in ("se", "lower", "upper", "width", "margin"))
            found |= dict(zip(names, parts, strict=True))
        return found

    targets = relations_of(spec).targets(spec, "multiplier", "error_df") | data_targets(spec)
    del targets["predictors"]
    if targets.keys() <= {*OF_ANY_MODEL, *INTERVAL_VARIABLES}:
        found = matching(model, targets, ("n", "rss", "leverage"), ("prediction",))
    else:
        found = matching(model, targets, POSITIVE_PARAMETERS, SIGNED_PARAMETERS)
    for target in INTERVALS if found else ():
        found[f"{target}_interval"] = found[f"{target}_lower"], found[f"{target}_upper"]
    return found | {"multiplier": quantile}


KIND = Kind(
    name="regression-intervals",
    title="Confidence and prediction intervals",
    spec=IntervalsSpec,
    solve=solve,
    second_route=second_route,
    values=ONE_PREDICTOR.values
    | SEVERAL_PREDICTORS.values
    | {
        f"{target}_{part}": About(f"the {phrase}{name}", low)
        for target, name in INTERVALS.items()
        for part, phrase, low in (
            ("interval", "", None),
            ("lower", "lower end of the ", None),
            ("upper", "upper end of the ", None),
            ("margin", "half-width of the ", 0),
            ("width", "width of the ", 0),
        )
    },
    vary=lambda draw, spec, data: relations_of(spec).vary(draw, spec, data),
)
