"""The kind, with its values and its second route."""

from typing import Any

from ....solving import About, Kind
from .. import _testing
from .. import _testing_floats as floats
from .._least_squares_floats import Floats, matching
from .relations import RELATIONS
from .solve import SIGNIFICANT_COUNT, solve
from .spec import CoefficientTestSpec


def second_route(spec: CoefficientTestSpec) -> dict[str, Any]:
    is_normal = spec.distribution == "normal"
    tail: floats.Tail = floats.normal_tail if is_normal else floats.t_tail
    degrees = () if is_normal else (spec.degrees or 1,)
    quantile = floats.point_with_tail(tail, (1 - float(spec.level)) / 2, *degrees)

    def model(standard_error: Any, t: Any) -> Floats:
        center = [
            float(spec.hypothesized) + (t + x) * standard_error for x in (-quantile, 0, quantile)
        ]
        ends = dict(zip(("lower", "estimate", "upper"), center, strict=True))
        return ends | {"variance": standard_error**2, "margin": center[2] - center[1]}

    def tested(t: float) -> dict[str, Any]:
        return floats.estimates(
            t, tail, degrees, spec.alpha, levels=spec.levels, alternative=spec.alternative
        )

    rows = spec.output or {}
    found: Floats = {
        f"t.{x}": float(rows[x].estimate) / float(rows[x].standard_error) for x in rows
    }
    if rows and not spec.term:
        decisions = [tested(found[f"t.{name}"]).get("decision") for name in spec.slopes]
        return found | {"significant_count": decisions.count(_testing.REJECT)}
    targets = RELATIONS.targets(spec, "multiplier") | {k: float(x) for k, x in spec.tested or ()}
    del targets["hypothesized"]
    found |= matching(model, targets, ("standard_error",), ("t",))
    return found | tested(found["t"]) | {"interval": (found["lower"], found["upper"])}


KIND = Kind(
    name="coefficient-test",
    title="Testing a regression coefficient",
    spec=CoefficientTestSpec,
    solve=solve,
    second_route=second_route,
    values=RELATIONS.values
    | _testing.TEST_VALUES
    | {
        "n": About("the number of observations", 2, whole=True),
        "error_df": About("the error degrees of freedom", 1, whole=True),
        "multiplier": About("the quantile for the confidence interval", 0),
        "margin": About("the half-width of the confidence interval", 0),
        "interval": About("the confidence interval for the coefficient"),
        "t.*": About("the $t$ statistic of {}"),
        "significant_count": SIGNIFICANT_COUNT,
    },
    conventions={"distribution": ("t", "normal")},
    vary=RELATIONS.vary,
)
