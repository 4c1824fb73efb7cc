"""Floating-point tools for the second routes of the least squares kinds."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, SupportsFloat

lazy import numpy as np

type Floats = dict[str, Any]

_STARTS, _ITERATIONS = 40, 60
_NUDGE = 1e-30j
_LONGEST_STEP = 1.5
_CLOSE_ENOUGH = 1e-12


def array(values: Iterable[SupportsFloat]) -> Any:
    return np.array([float(value) for value in values])


def regress(y: Any, *columns: Any) -> tuple[Any, Any]:
    """The coefficients, with the intercept first, and the residuals."""
    design = np.column_stack([np.ones(len(y)), *columns])
    coefficients = np.linalg.lstsq(design, y)[0]
    return coefficients, y - design @ coefficients


def matching(
    model: Callable[..., Floats],
    targets: Mapping[str, float],
    positive: Iterable[str],
    signed: Iterable[str] = (),
) -> Floats:
    """The values of a model whose parameters are searched for until it shows the targets.

    The model only runs forwards, so this inverts no formula. A value that the targets leave open
    comes out arbitrary, and the solver has no such value to compare it with.
    """
    free = {
        name: unfold
        for names, unfold in ((positive, np.exp), (signed, np.sinh))
        for name in names
        if name not in targets
    }
    fixed = {name: targets[name] + 0j for name in (*positive, *signed) if name in targets}
    wanted = {name: value for name, value in targets.items() if name not in fixed}
    units = [abs(value) / 10 or 1 for value in wanted.values()]
    goal = np.arcsinh(array(wanted.values()) / units)
    nudges = np.eye(len(free), len(free) + 1) * _NUDGE
    random = np.random.default_rng(0)
    with np.errstate(all="ignore"):
        for attempt in range(_STARTS):
            point = random.normal(1, 2 if attempt else 0.1, len(free))
            for _ in range(_ITERATIONS):
                rows = zip(free.items(), point[:, None] + nudges, strict=True)
                given = {name: np.full(len(free) + 1, value) for name, value in fixed.items()}
                given |= {name: unfold(row) for (name, unfold), row in rows}
                found = given | model(**given)
                shown = np.arcsinh([found[x] / unit for x, unit in zip(wanted, units, strict=True)])
                if not wanted or abs(miss := goal - shown[:, -1].real).max() < _CLOSE_ENOUGH:
                    return {name: value[-1].real for name, value in found.items()}
                if not np.isfinite(shown).all():
                    break
                step = np.linalg.lstsq(shown[:, :-1].imag / _NUDGE.imag, miss)[0]
                point += step / max(1, abs(step).max(initial=0) / _LONGEST_STEP)
    return {}
