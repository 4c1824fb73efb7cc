"""The kind, with its values and its second route."""

from typing import Any

lazy import numpy as np

from ....solving import About, Kind
from .._least_squares_floats import Floats, array, matching
from .relations import RELATIONS
from .solve import MILD, SEVERE, solve
from .spec import CollinearitySpec


def _model(n: Any, rss: Any, explained: Any, residual_se: Any) -> Floats:
    """A coefficient's variance is s² over the part of its predictor that the others miss."""
    tss = rss + explained
    return {
        "tss": tss,
        "r_squared": explained / tss,
        "tolerance": rss / tss,
        "vif": tss / rss,
        "x_sd": (tss / (n - 1)) ** 0.5,
        "standard_error": residual_se / rss**0.5,
        "uncorrelated_se": residual_se / tss**0.5,
    }


def second_route(spec: CollinearitySpec) -> dict[str, Any]:
    targets = RELATIONS.targets(spec, *["r_squared"] * bool(spec.correlations))
    targets.pop("response_r_squared", None)
    pairs = [targets.pop("correlation")] if "correlation" in targets else spec.correlations
    if pairs:
        matrix = np.eye(2 if len(pairs) == 1 else 3)
        matrix[np.triu_indices(len(matrix), 1)] = array(pairs)
        targets["vif"] = np.linalg.pinv(matrix + np.triu(matrix, 1).T)[0, 0]
    found = matching(_model, targets, ("n", "rss", "explained", "residual_se"))
    if found and spec.threshold:
        found["verdict"] = SEVERE if found["vif"] > float(spec.threshold) * (1 + 1e-9) else MILD
    return found


KIND = Kind(
    name="collinearity",
    title="Collinearity",
    spec=CollinearitySpec,
    solve=solve,
    second_route=second_route,
    values=RELATIONS.values | {"verdict": About("whether the collinearity is severe")},
    vary=RELATIONS.vary,
)
