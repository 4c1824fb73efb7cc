"""The readings again, in floating point, and by fitted lines where the solver compares thirds."""

import statistics
from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....specs.fields import number_text
from .patterns import PATTERNS
from .spec import PlotSpec


def _floats(values: list[Number] | None) -> Any:
    return np.array([float(value) for value in values or ()])


def _top(scores: dict[str, Any]) -> str:
    best = max(scores.values())
    return " and ".join(name for name, own in scores.items() if np.isclose(own, best))


def _scatter(spec: PlotSpec) -> str:
    x, y = _floats(spec.across), _floats(spec.y)
    x = (x - x.mean()) / x.std()
    distances = np.sort(np.abs(y - np.median(y)))
    if distances[-1] > 2 * distances[-2]:
        return "outlier"
    linear, curved = np.corrcoef([y, x, x**2])[0, 1:]
    if max(abs(linear), abs(curved)) > 0.62:
        return "bend" if abs(curved) > abs(linear) else "rises" if linear > 0 else "falls"
    size = np.abs(y - y.mean())
    fan = np.polyfit(x, size, 1)[0] / size.mean()
    return "none" if abs(fan) < 0.25 else "widens" if fan > 0 else "narrows"


def _qq(spec: PlotSpec) -> str:
    y = np.sort(_floats(spec.y))
    z = [statistics.NormalDist().inv_cdf((k + 0.5) / len(y)) for k in range(len(y))]
    cubic, square = np.polyfit(z, y / y.std(), 3)[:2]
    if abs(square) > 0.1:
        return "right" if square > 0 else "left"
    return "none" if abs(cubic) < 0.04 else "heavy" if cubic > 0 else "light"


def _flexibility(spec: PlotSpec) -> dict[str, Any]:
    curves = {name: _floats(own) for name, own in (spec.curves or {}).items()}
    test = next(x for x, own in curves.items() if own.min() < min(own[0], own[-1]))
    rest = sorted(curves.keys() - {test}, key=lambda x: curves[x][-1] - curves[x][0])
    roles = {"test": test, "training": rest[0]}
    if len(rest) > 1:
        *falling, roles["noise"], roles["variance"] = rest
        left = curves[test] - curves[rest[-1]] - curves[rest[-2]]
        roles["bias"], roles["training"] = sorted(
            falling, key=lambda x: np.abs(curves[x] - left).sum()
        )
    best = _top(dict(zip(map(number_text, spec.across), -curves[test], strict=True)))
    return {f"{role}_curve": name for role, name in roles.items()} | {"best_model": best}


def _biplot(spec: PlotSpec) -> dict[str, Any]:
    arrows = {name: complex(*map(float, own)) for name, own in (spec.arrows or {}).items()}
    found = {
        "heaviest.1": _top({name: abs(own.real) for name, own in arrows.items()}),
        "heaviest.2": _top({name: abs(own.imag) for name, own in arrows.items()}),
    }
    if spec.about:
        along = arrows.pop(spec.about)
        found["most_correlated"] = _top(
            {x: -abs(np.angle(own / along)) for x, own in arrows.items()}
        )
        if spec.points:
            turned = {x: complex(*map(float, own)) / along for x, own in spec.points.items()}
            found["highest_observation"] = _top({x: own.real for x, own in turned.items()})
    return found


def second_route(spec: PlotSpec) -> dict[str, Any]:
    x, y = _floats(spec.across), _floats(spec.y)
    match spec.plot:
        case "residuals" | "series" | "qq":
            return {"pattern": PATTERNS[spec.plot][(_qq if spec.plot == "qq" else _scatter)(spec)]}
        case "correlogram":
            return {"significant_lags": np.sum(y**2 * (spec.sample_size or 0) > 4 + 1e-9)}
        case "flexibility":
            return _flexibility(spec)
        case "cross-validation":
            is_within = y - y.min() <= _floats(spec.standard_errors)[y.argmin()] + 1e-9
            names = list(map(number_text, spec.across))
            best = _top(dict(zip(names, -y, strict=True)))
            return {"best_model": best, "one_se_model": names[is_within.argmax()]}
        case "lasso":
            paths = {name: _floats(own) for name, own in (spec.curves or {}).items()}
            last = _top({name: len(np.trim_zeros(own, "b")) for name, own in paths.items()})
            values = [np.interp(float(spec.at or 0), x, own) for own in paths.values()]
            return {"last_predictor": last, "selected": np.count_nonzero(np.round(values, 12))}
        case "importance":
            bars = {name: float(own) for name, own in (spec.bars or {}).items()}
            scaled = {
                f"relative.{k}": np.interp(own, (0, max(bars.values())), (0, 100))
                for k, own in bars.items()
            }
            return scaled | {"most_important": _top(bars)}
        case "biplot":
            return _biplot(spec)
