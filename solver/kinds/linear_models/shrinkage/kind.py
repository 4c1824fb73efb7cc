"""The declaration of the kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....solving import About, Kind, Work
from .candidates import compare
from .closed_form import one_predictor, orthonormal
from .spec import Candidate, ShrinkageSpec


def solve(work: Work, spec: ShrinkageSpec) -> None:
    if spec.candidates:
        compare(work, spec, spec.candidates)
    elif spec.least_squares:
        orthonormal(work, spec, spec.least_squares)
    else:
        one_predictor(work, spec)


def second_route(spec: ShrinkageSpec) -> dict[str, Any]:
    order = 2 if spec.penalty == "ridge" else 1
    if spec.candidates:
        return _compared(spec, spec.candidates, order)
    if spec.x and spec.y:
        x, y = np.array([spec.x, spec.y], float)
        plain = np.polyfit(x, y, 1)[:1]
        slope = _minimum(plain, float(spec.tuning or 0) / (len(x) * x.var()), order)[0]
        return {"slope.1": slope, "intercept": np.mean(y - slope * x)}
    plain, tuning = np.array(spec.least_squares, float), float(spec.tuning or 0)
    if spec.budget:
        tuning, high = 0.0, 2 * np.abs(plain).sum() * (1 + float(spec.budget) ** -0.5)
        for _ in range(60):
            middle = (tuning + high) / 2
            is_over = np.sum(np.abs(_minimum(plain, middle, order)) ** order) > float(spec.budget)
            tuning, high = (middle, high) if is_over else (tuning, middle)
    slopes = _minimum(plain, tuning, order)
    return {f"slope.{j}": slope for j, slope in enumerate(slopes, 1)} | {
        "tuning": tuning,
        "penalty": np.linalg.norm(slopes, order) ** order,
        "nonzero": np.sum(np.abs(slopes) > 1e-9),
    }


def _minimum(plain: Any, tuning: float, order: int) -> Any:
    """Ridge as least squares with a made-up observation; the lasso as what a projection leaves."""
    if order == 1:
        return plain - np.clip(2 * plain, -tuning, tuning) / 2
    return np.linalg.lstsq([[1], [tuning**0.5]], np.array([plain, 0 * plain]))[0][0]


def _compared(spec: ShrinkageSpec, candidates: list[Candidate], order: int) -> dict[str, Any]:
    slopes = np.array([candidate.slopes for candidate in candidates], float)
    sizes = np.linalg.norm(slopes, order, axis=1) ** order
    losses = np.array([candidate.rss for candidate in candidates], float)
    losses += float(spec.tuning or 0) * sizes
    best = np.where(sizes > float(spec.budget or np.inf) + 1e-9, np.inf, losses).argmin()
    found = {
        "best": f"Candidate {best + 1}",
        "best_rss": losses[best],
        "best_objective": losses[best],
    }
    for name, column in (("penalty", sizes), ("objective", losses), ("slope", slopes[best])):
        found |= {f"{name}.{row}": x for row, x in enumerate(column, 1)}
    return found | {"intercept": float(candidates[best].intercept or 0)}


KIND = Kind(
    name="shrinkage",
    title="Ridge regression and the lasso",
    spec=ShrinkageSpec,
    solve=solve,
    second_route=second_route,
    values={
        "penalty.*": About(r"the penalty of candidate {}, before it is multiplied by $\lambda$", 0),
        "objective.*": About("the value of the objective for candidate {}", 0),
        "best_objective": About("the smallest value of the objective", 0),
        "best_rss": About("the RSS of the best candidate", 0),
        "best": About("the candidate that the method chooses"),
        "intercept": About("the estimate of the intercept"),
        "slope.*": About("the shrunken estimate of slope {}"),
        "penalty": About("the budget $s$ that gives the same estimates", 0),
        "least_squares_penalty": About("the penalty of the least-squares slopes", 0),
        "nonzero": About("the number of slopes that are not zero", 0, whole=True),
        "tuning": About(r"the value of $\lambda$ that gives the same estimates", 0),
        "sxx": About("the sum of the squared deviations of $x$", 0),
        "sxy": About("the sum of the products of the deviations of $x$ and $y$"),
    },
)
