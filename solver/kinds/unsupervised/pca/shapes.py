"""The ways in which principal components problems are set."""

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._points import random_points
from .kind import KIND, fitted_loadings, random_loadings
from .spec import MISSING

_SETTINGS = (
    ("An auto insurer", "drivers", ("speed", "braking", "mileage", "night")),
    ("A life insurer", "applicants", ("diet", "fitness", "sleep", "stress")),
    ("A home insurer", "counties", ("wind", "hail", "flood", "fire")),
    ("A regulator", "insurers", ("leverage", "growth", "liquidity", "reserves")),
    ("A health plan", "hospitals", ("stay", "cost", "volume", "staffing")),
)


def _setting(draw: Draw, size: int = 0) -> Data:
    who, what, names = draw.choice(_SETTINGS)
    story = f"{who} rates {what} on several indexes, and finds their principal components."
    return {"story": story} | ({"names": list(names[:size])} if size else {})


def _observation(draw: Draw, size: int) -> Data:
    means = [draw.integer(6, 18) * 5 for _ in range(size)]
    gaps = [draw.integer(1, 14) * draw.choice((1, -1)) for _ in means]
    observation = [mean + gap for mean, gap in zip(means, gaps, strict=True)]
    return _setting(draw, size) | {"observation": observation, "means": means, "decimals": 3}


@KIND.shape("easy")
def score_from_loadings(draw: Draw) -> Data:
    size = draw.integer(3, 4)
    data = _observation(draw, size) | {"loadings": random_loadings(draw, size, 2, 2)}
    if draw.aim():
        data["standard_deviations"] = [draw.choice((2, 4, 5, 8, 10)) for _ in range(size)]
    return data | {"ask": draw.shuffled(["score.1", "score.2"])}


@KIND.shape("easy")
def share_from_a_scree_plot(draw: Draw) -> Data:
    tenths = [draw.integer(40, 95)]
    for _ in range(draw.integer(4, 5)):
        tenths.append(max(1, tenths[-1] * draw.integer(35, 80) // 100))
    variances = [rounded(Number(x) / 10, 1) for x in tenths]
    ask = ["pve.1", draw.choice(("pve.2", "cumulative.2", "cumulative.3"))]
    return _setting(draw) | {"variances": variances, "show": "scree", "decimals": 3, "ask": ask}


@KIND.shape("medium")
def share_from_deviations(draw: Draw) -> Data:
    count = draw.integer(6, 10)
    shares = [draw.integer(*span) for span in ((32, 48), (18, 28), (12, 17))]
    sds = [rounded((Number(share * count) / 100).sqrt(), 2) for share in shares]
    data = {"component_sds": sds, "variable_count": count, "decimals": 3}
    return _setting(draw) | data | {"ask": ["pve.1", f"cumulative.{draw.integer(2, 3)}"]}


@KIND.shape("medium")
def score_with_a_missing_loading(draw: Draw) -> Data:
    data, place = _observation(draw, 3), draw.integer(0, 2)
    (own,) = random_loadings(draw, 3, 1, 2)
    draw.require(abs(own[place]) * 4 > 1)
    return data | {
        "loadings": [[MISSING if j == place else x for j, x in enumerate(own)]],
        "missing_sign": "negative" if own[place] < 0 else "positive",
        "ask": [f"loading.1.{data['names'][place]}", "score.1"],
    }


@KIND.shape("hard")
def two_variables(draw: Draw) -> Data:
    a, c = draw.sample(range(2, 26), 2)
    b = draw.integer(1, 15) * draw.choice((1, -1))
    draw.require(a * c < 12 * b * b < 10 * a * c)
    data: Data = _setting(draw, 2) | {"covariance": [[a, b], [b, c]], "decimals": 3}
    last = draw.choice(("pve.1", f"loading.1.{data['names'][0]}"))
    return data | {"ask": ["variance.1", last]}


@KIND.shape("hard")
def share_from_scores(draw: Draw) -> Data:
    rows = [[x - 4 for x in row] for row in random_points(draw, 3, 3, 8)]
    rows.append([-sum(own) for own in zip(*rows, strict=True)])
    draw.require(all(map(any, zip(*rows, strict=True))))
    loadings = fitted_loadings([list(map(Number, row)) for row in rows], 1, scaled=False)
    data = {"data": rows, "centered": True, "loadings": loadings, "decimals": 3}
    return _setting(draw, 3) | data | {"ask": ["score.1.1", "pve.1"]}
