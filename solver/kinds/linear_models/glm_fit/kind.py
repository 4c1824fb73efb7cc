"""The declaration of the kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._glm_draws import stretched
from .._glm_route import integrated_deviance, variance_at
from .solve import solve
from .spec import LIKELIHOODS, SUMMARIES, FitSpec

_IN_LIKELIHOODS = {
    "log_likelihood": (1, 0, 0),
    "null_log_likelihood": (0, 1, 0),
    "saturated_log_likelihood": (0, 0, 1),
    "deviance": (-2, 0, 2),
    "null_deviance": (0, -2, 2),
}


def second_route(spec: FitSpec) -> dict[str, Any]:
    found = (
        _from_rows(spec)
        if spec.observed
        else {x: float(getattr(spec, x)) for x in spec.given_fields(*SUMMARIES)}
    )
    found = _summaries(spec, found) | found
    if spec.parameters:
        found["dispersion"] = found[spec.dispersion_from] / (found["n"] - spec.parameters)
    return found


def _from_rows(spec: FitSpec) -> Data:
    family, y = spec.family or "", np.array(spec.observed, float)
    trials = np.array(spec.trials or [1] * len(y), float)
    mean, flat = np.array(spec.fitted, float) * trials, trials * y.sum() / trials.sum()
    found: Data = {"n": len(y), "pearson": 0, "deviance": 0, "null_deviance": 0}
    for row, (own, fit, null, m) in enumerate(zip(y, mean, flat, trials, strict=True), 1):
        part = integrated_deviance(family, own, fit, m)
        residual = (own - fit) * variance_at(family, fit, m) ** -0.5
        found[f"unit_deviance.{row}"], found[f"pearson_residual.{row}"] = part, residual
        found[f"deviance_residual.{row}"] = np.sign(residual) * abs(part) ** 0.5
        found["pearson"] += residual * residual
        found["deviance"] += part
        found["null_deviance"] += integrated_deviance(family, own, null, m) if own != null else 0
    return found


def _summaries(spec: FitSpec, given: Data) -> Data:
    """Every given is one linear equation in the three log-likelihoods."""
    equations: list[Any] = [
        (*row, given[name]) for name, row in _IN_LIKELIHOODS.items() if name in given
    ]
    equations.append((0, 0, int(spec.family == "bernoulli"), 0))
    n = given.get("n", 1)
    with np.errstate(all="ignore"):
        if (share := given.get("pseudo_r_squared")) is not None:
            forms = {"saturated": (1, share - 1, -share, 0), "mcfadden": (1, share - 1, 0, 0)}
            equations.append(forms.get(spec.pseudo_form, (-2, 2, 0, n * np.log1p(-share))))
        system: Any = np.array(equations, float)
        fit, null, best = solution = np.linalg.lstsq(system[:, :3], system[:, 3])[0]
        gain = -np.expm1(2 * (null - fit) / n)
        pseudo = {
            "saturated": 1 - (fit - best) / (null - best),
            "mcfadden": (null - fit) / null,
            "cox-snell": gain,
            "max-scaled": gain / -np.expm1(2 * null / n),
        }
    found = {name: np.dot(row, solution) for name, row in _IN_LIKELIHOODS.items()}
    return found | {"pseudo_r_squared": pseudo[spec.pseudo_form]}


def vary(draw: Draw, spec: FitSpec, data: Data) -> Data:
    """Log-likelihoods keep their order, and so do deviances."""
    for group in (LIKELIHOODS, ("deviance", "null_deviance")):
        if names := spec.given_fields(*group):
            data |= zip(
                names, stretched(draw, spec, [getattr(spec, x) for x in names]), strict=True
            )
    return data


KIND = Kind(
    name="glm-fit",
    title="The fit of a generalized linear model",
    spec=FitSpec,
    solve=solve,
    second_route=second_route,
    vary=vary,
    conventions={
        "pseudo_form": ("saturated", "mcfadden", "cox-snell", "max-scaled"),
        "dispersion_from": ("pearson", "deviance"),
    },
    values={
        "n": About("the number of observations", 1, whole=True),
        "mean.*": About("the expected count of observation {}", 0),
        "pearson_residual.*": About("the Pearson residual of observation {}"),
        "deviance_residual.*": About("the deviance residual of observation {}"),
        "unit_deviance.*": About("the contribution of observation {} to the deviance", 0),
        "pearson": About("the Pearson chi-square statistic", 0),
        "deviance": About("the deviance", 0),
        "null_deviance": About("the deviance of the model with only an intercept", 0),
        "log_likelihood": About("the log-likelihood of the fitted model"),
        "null_log_likelihood": About("the log-likelihood of the model with only an intercept"),
        "saturated_log_likelihood": About("the log-likelihood of the saturated model"),
        "pseudo_r_squared": About("the pseudo-$R^2$", 0, 1),
        "dispersion": About("the estimate of the dispersion parameter", 0),
    },
)
