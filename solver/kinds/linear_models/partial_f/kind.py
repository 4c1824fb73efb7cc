"""The kind, with its values and its second route."""

from typing import Any

from ....solving import Kind
from .. import _testing
from .._least_squares_floats import Floats, matching
from .._testing_floats import estimates, f_tail
from .relations import RELATIONS
from .solve import solve
from .spec import PartialFSpec


def _model(
    dropped: Any,
    error_df: Any,
    mse: Any,
    f: Any,
    reduced_predictors: Any,
    reduced_regression_ss: Any,
) -> Floats:
    """The response's variation as three orthogonal pieces: kept, tested and left over."""
    tested, left = f * mse * dropped, mse * error_df
    whole = reduced_regression_ss + tested + left
    return {
        "n": 1 + reduced_predictors + dropped + error_df,
        "full_predictors": reduced_predictors + dropped,
        "reduced_df": dropped + error_df,
        "tss": whole,
        "full_rss": left,
        "reduced_rss": tested + left,
        "full_regression_ss": reduced_regression_ss + tested,
        "extra_ss": tested,
        "full_residual_se": mse**0.5,
        "reduced_residual_se": ((tested + left) / (dropped + error_df)) ** 0.5,
        "full_r_squared": (reduced_regression_ss + tested) / whole,
        "reduced_r_squared": reduced_regression_ss / whole,
    }


def second_route(spec: PartialFSpec) -> dict[str, Any]:
    positive = ("dropped", "error_df", "mse", "f", "reduced_regression_ss")
    targets = RELATIONS.targets(spec)
    if spec.drops_all:
        targets = RELATIONS.targets(spec, "reduced_r_squared") | {"reduced_regression_ss": 0}
    found = matching(_model, targets, positive, ("reduced_predictors",))
    if not found:
        return {}
    degrees = [max(1, round(found[name])) for name in ("dropped", "error_df")]
    return found | estimates(found["f"], f_tail, degrees, spec.alpha)


KIND = Kind(
    name="partial-f",
    title="The partial F test",
    spec=PartialFSpec,
    solve=solve,
    second_route=second_route,
    values=RELATIONS.values | _testing.TEST_VALUES,
    vary=RELATIONS.vary,
)
