"""The plots that questions show. Each leaves a margin, so that the eye alone can read it."""

import math
from collections.abc import Iterable

from ....numbers import ZERO, Number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from . import samples
from .kind import KIND

_TARGETS = (
    "An auto insurer models claim severity",
    "A health plan models annual spending",
    "A home insurer models repair costs",
    "A disability insurer models claim durations",
    "A reinsurer models loss ratios",
)
_SERIES = (
    "An insurer tracks its monthly loss ratio.",
    "A health plan tracks its weekly admission rate.",
    "A claims department tracks its mean days to settle, month by month.",
    "A pension fund tracks its monthly expenses.",
)
_PREDICTORS = ("age", "area", "credit", "deductible", "income", "limit", "tenure")
_PERILS = ("fire", "flood", "hail", "quake", "theft", "wind")


def _story(draw: Draw, how: str) -> Data:
    return {"story": f"{draw.choice(_TARGETS)} {how}.", "decimals": 2}


def _hundredths(values: Iterable[int]) -> list[Number]:
    return [rounded(Number(value) / 100, 2) for value in values]


def _clear_lead(draw: Draw, scores: Iterable[float], margin: float) -> None:
    *_, second, first = sorted(scores)
    draw.require(first - second >= margin)


@KIND.shape("easy", "linear-models")
def residual_plot(draw: Draw) -> Data:
    return _story(draw, "by linear regression") | samples.residuals(draw) | {"ask": "pattern"}


@KIND.shape("medium", "linear-models")
def qq_plot(draw: Draw) -> Data:
    return _story(draw, "by linear regression") | samples.qq(draw) | {"ask": "pattern"}


@KIND.shape("medium", "linear-models")
def lasso_paths(draw: Draw) -> Data:
    names = sorted(draw.sample(_PREDICTORS, 6))
    starts = draw.shuffled([*draw.sample(range(2, 10, 2), 3), *draw.sample(range(-8, 0, 2), 3)])
    # A larger coefficient tends to last longer, though correlated predictors can upset the order.
    order = sorted(range(6), key=lambda k: abs(starts[k]) + draw.integer(0, 6))
    ends = sorted(draw.sample(range(2, 10), 6))
    exits = [ends[order.index(k)] for k in range(6)]
    curves = {
        name: [
            rounded(Number(start * max(0, end - x)) / end, 2) if x < end else 0 for x in range(11)
        ]
        for name, start, end in zip(names, starts, exits, strict=True)
    }
    data = _story(draw, "by the lasso") | {"plot": "lasso", "x": list(range(11)), "curves": curves}
    if draw.aim():
        return data | {"at": f"{draw.integer(2, 7)}.5", "ask": ["last_predictor", "selected"]}
    return data | {"ask": "last_predictor"}


@KIND.shape("medium", "basics")
def error_curves(draw: Draw) -> Data:
    noise, bias, variance = (
        draw.integer(20, 32) * 10,
        draw.integer(45, 70) * 10,
        draw.integer(42, 60) * 10,
    )
    steps = range(1, 9)
    biases = [bias * (9 - k) ** 3 // 512 for k in steps]
    variances = [variance * k * k // 64 for k in steps]
    curves = [
        biases,
        variances,
        [noise] * len(steps),
        [b + v + noise for b, v in zip(biases, variances, strict=True)],
        [b + noise * (12 - k) // 12 for b, k in zip(biases, steps, strict=True)],
    ]
    named = zip(("V", "W", "X", "Y", "Z"), draw.shuffled(curves), strict=True)
    role = draw.choice(("test", "training", "bias", "variance"))
    return _story(draw, "by methods of rising flexibility, on simulated data") | {
        "plot": "flexibility",
        "x": list(steps),
        "curves": {name: _hundredths(own) for name, own in named},
        "ask": f"{role}_curve",
    }


@KIND.shape("hard", "basics")
def one_standard_error(draw: Draw) -> Data:
    best, floor, spread = draw.integer(4, 9), draw.integer(20, 60), draw.integer(4, 6)
    chosen = draw.integer(max(2, best - 3), best - 1)
    errors = {best: floor}
    for size in range(best - 1, 0, -1):
        jump = spread + 2 - (errors[size + 1] - floor) if size == chosen - 1 else 0
        errors[size] = errors[size + 1] + (1 if size >= chosen else jump + draw.integer(1, 4))
    for size in range(best + 1, 11):
        errors[size] = errors[size - 1] + draw.integer(1, 3)
    draw.require(best - chosen <= spread - 2)
    return _story(draw, "by a sequence of ever larger models") | {
        "plot": "cross-validation",
        "x": sorted(errors),
        "y": [errors[size] for size in sorted(errors)],
        "standard_errors": [
            spread + (size != best) * draw.integer(-1, 1) for size in sorted(errors)
        ],
        "ask": "one_se_model",
    }


@KIND.shape("easy", "time-series")
def series_plot(draw: Draw) -> Data:
    return samples.series(draw) | {"story": draw.choice(_SERIES), "decimals": 2, "ask": "pattern"}


@KIND.shape("medium", "time-series")
def correlogram(draw: Draw) -> Data:
    size, rate = draw.choice((49, 64, 81, 100, 144, 225, 400)), draw.integer(55, 80)
    sign = draw.choice((1, -1, -1))
    r = [(sign * rate) ** lag // 100 ** (lag - 1) + draw.integer(-4, 4) for lag in range(1, 11)]
    draw.require(all(abs(abs(own) * math.isqrt(size) - 200) >= math.isqrt(size) for own in r))
    data = {"plot": "correlogram", "y": _hundredths(r), "sample_size": size, "decimals": 3}
    return data | {"story": draw.choice(_SERIES), "ask": "significant_lags"}


@KIND.shape("easy", "trees")
def variable_importance(draw: Draw) -> Data:
    names = sorted(draw.sample(_PREDICTORS, 6))
    bars = dict(zip(names, draw.sample(range(12, draw.integer(60, 240)), 6), strict=True))
    name = draw.choice(sorted(bars, key=bars.__getitem__)[1:-1])
    data = {"plot": "importance", "bars": bars, "decimals": 1}
    return (
        _story(draw, "by a random forest") | data | {"ask": ["most_important", f"relative.{name}"]}
    )


def _ring(draw: Draw, names: Iterable[str], turns: list[int], lengths: tuple[int, int]) -> Data:
    """Whole-number coordinates, in directions counted in steps of 15 degrees."""
    spots = {}
    for name, turn in zip(names, turns, strict=True):
        length, angle = draw.integer(*lengths), math.radians(15 * turn)
        spots[name] = [
            round(length * math.cos(angle) + 1e-6),
            round(length * math.sin(angle) + 1e-6),
        ]
    return spots


def _loadings(draw: Draw) -> dict[str, list[Number]]:
    """Arrows that stand apart, with each component of length 1 and the two at right angles."""
    turns = draw.sample(range(draw.integer(0, 1), 24, 2), len(_PERILS))
    first, second = (
        list(map(Number, own))
        for own in zip(*_ring(draw, _PERILS, turns, (70, 100)).values(), strict=True)
    )
    overlap = sum((a * b for a, b in zip(first, second, strict=True)), ZERO) / sum(
        (a * a for a in first), ZERO
    )
    draw.require(abs(overlap) * 4 < 1)
    second = [b - overlap * a for a, b in zip(first, second, strict=True)]
    sizes = [sum((x * x for x in own), ZERO).sqrt() for own in (first, second)]
    return {
        name: [rounded(x / size, 2) for x, size in zip(own, sizes, strict=True)]
        for name, *own in zip(_PERILS, first, second, strict=True)
    }


def _biplot(arrows: dict[str, list[Number]]) -> Data:
    story = (
        "A property insurer finds the principal components of its counties' losses from six perils."
    )
    return {"story": story, "plot": "biplot", "arrows": arrows, "decimals": 2}


@KIND.shape("medium", "unsupervised")
def biplot_arrows(draw: Draw) -> Data:
    arrows = _loadings(draw)
    if draw.aim():
        axis = draw.integer(0, 1)
        _clear_lead(draw, (abs(float(own[axis])) for own in arrows.values()), 0.075)
        return _biplot(arrows) | {"ask": f"heaviest.{axis + 1}"}
    about = draw.choice(_PERILS)
    angles = {name: math.atan2(b, a) for name, (a, b) in arrows.items()}
    cosines = [math.cos(own - angles[about]) for name, own in angles.items() if name != about]
    _clear_lead(draw, cosines, 0.3)
    draw.require(max(cosines) > 0.75)
    return _biplot(arrows) | {"about": about, "ask": "most_correlated"}


def _between_arrows(draw: Draw, arrows: dict[str, list[Number]]) -> list[int]:
    """Five directions that keep clear of the arrows, of their names and of each other."""
    taken = [math.degrees(math.atan2(b, a)) for a, b in arrows.values()]
    turns: list[int] = []
    for turn in draw.shuffled(range(24)):
        if all(abs(math.remainder(15 * turn - own, 360)) > 19 for own in taken):
            turns.append(turn)
            taken.append(15 * turn)
    return draw.sample(turns, 5)


@KIND.shape("hard", "unsupervised")
def biplot_observations(draw: Draw) -> Data:
    arrows, about = _loadings(draw), draw.choice(_PERILS)
    spots = _ring(draw, "PQRST", _between_arrows(draw, arrows), (12, 30))
    angle = math.atan2(arrows[about][1], arrows[about][0])
    _clear_lead(draw, (x * math.cos(angle) + y * math.sin(angle) for x, y in spots.values()), 7)
    points = {name: [rounded(Number(x) / 10, 1) for x in own] for name, own in spots.items()}
    return _biplot(arrows) | {"points": points, "about": about, "ask": "highest_observation"}
