"""The ways in which a problem on subset selection is set."""

import itertools

from ....randomness import Draw
from ....solving.kind import Data
from .kind import KIND

_STORIES = {
    "An auto insurer selects predictors for a linear model of claim cost.": "age mileage territory vehicle",
    "A home insurer selects predictors for a linear model of repair cost.": "area roof age region",
    "A health plan selects predictors for a linear model of annual cost.": "age BMI smoker plan",
    "A life insurer selects predictors for a linear model of face amount.": "income age children education",
}
_METHODS = ("best-subset", "forward", "backward")


def _table(draw: Draw, count: int, *, levels_off: bool = False) -> Data:
    """Each model fits better than any that it contains."""
    story = draw.choice(list(_STORIES))
    names = _STORIES[story].split()[:count]
    rss: dict[tuple[str, ...], int] = {(): draw.integer(40, 99) * 10}
    for size in range(1, count + 1):
        most = 12 if levels_off and size > 1 else 30
        for subset in itertools.combinations(names, size):
            ceiling = min(rss[smaller] for smaller in itertools.combinations(subset, size - 1))
            fit = ceiling * (100 - draw.integer(2, most)) // 100
            while fit in rss.values():
                fit -= 1
            rss[subset] = fit
    return {"story": story, "rss": {" + ".join(key) or "none": fit for key, fit in rss.items()}}


@KIND.shape("easy")
def models_fitted(draw: Draw) -> Data:
    method = draw.choice(_METHODS)
    count = draw.integer(4, 12 if method == "best-subset" else 40)
    data = {"story": draw.choice(list(_STORIES)), "method": method, "predictors": count}
    if method != "backward" and draw.chance(70):
        data["largest_size"] = draw.integer(2, min(count - 1, 4 if method == "best-subset" else 12))
    return data | {"ask": "fits"}


@KIND.shape("easy")
def best_of_a_size(draw: Draw) -> Data:
    return _table(draw, 4) | {"method": "best-subset", "ask": "model.2"}


def _misses_best_pair(rss: dict[str, int], method: str) -> bool:
    """Whether the best pair is off the path, which starts at the best single or the best triple."""
    one, two, three = (
        set(min((key for key in rss if key.count("+") == signs), key=rss.__getitem__).split(" + "))
        for signs in range(3)
    )
    return not (one < two if method == "forward" else two < three)


@KIND.shape("medium")
def stepwise_path(draw: Draw) -> Data:
    table, method = _table(draw, 4), draw.choice(_METHODS[1:])
    draw.require(_misses_best_pair(table["rss"], method) == draw.aim(60))
    return table | {"method": method, "ask": "model.2"}


@KIND.shape("medium")
def gap_between_methods(draw: Draw) -> Data:
    table, method = _table(draw, 4), draw.choice(_METHODS[1:])
    draw.require(_misses_best_pair(table["rss"], method))
    cases = {"A": {"method": method}, "B": {"method": "best-subset"}}
    return table | {"cases": cases, "decimals": 0, "ask": "A.rss.2 - B.rss.2"}


@KIND.shape("hard")
def final_model(draw: Draw) -> Data:
    criterion = draw.choice(("cp", "bic"))
    return _table(draw, 3, levels_off=True) | {
        "method": draw.choice(_METHODS),
        "criterion": criterion,
        "n": draw.integer(15, 40),
        "decimals": 2,
        "ask": [f"{criterion}.1", f"best_by_{criterion}"],
    }
