"""The kind, with its values and its second route."""

from typing import Any

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from ....variants.jitter import Jitter
from .. import _testing
from .._least_squares_floats import Floats, array, matching
from .._least_squares_stories import with_whole_mean
from .._testing_floats import estimates, f_tail
from .relations import RELATIONS
from .solve import solve
from .spec import AnovaSpec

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
        if targets["rss"] > y.var() * len(y):
            return targets
    found = matching(_model, targets, _PARAMETERS)
    wholes: dict[str, float] = {}
    while found and (count := RELATIONS.hidden_count(targets)):
        wholes[count.name] = round(found[count.name])
        targets = RELATIONS.targets(spec, *wholes) | wholes
        found = matching(_model, targets, _PARAMETERS)
    if not found:
        return {}
    degrees = [max(1, round(found[name])) for name in ("predictors", "error_df")]
    return found | estimates(found["f"], f_tail, degrees, spec.alpha)


def _vary(draw: Draw, spec: AnovaSpec, data: Data) -> Data:
    """New responses need new fitted values, and a hidden count needs a table that implies one."""
    if spec.y:
        draw.require(len(spec.y) > 2)
        return data | fits_near_a_line(draw, len(spec.y))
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


def fits_near_a_line(draw: Draw, count: int) -> Data:
    x = [2 * row - count + 1 for row in range(count)]
    rise, base = draw.integer(1, 2), draw.integer(10, 20) + 2 * count
    y = with_whole_mean([base + rise * value + draw.integer(-6, 6) for value in x])
    slope = Number(sum(a * b for a, b in zip(x, y, strict=True))) / sum(a * a for a in x)
    fitted = [rounded(slope * value + sum(y) // count, 1) for value in x]
    draw.require(slope and fitted != y)
    return {"y": y, "fitted": fitted}
