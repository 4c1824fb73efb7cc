"""The ways in which pruning problems are set."""

import itertools

from ....randomness import Draw
from ....solving.kind import Data
from ..._best import CHOICES
from .._sampling import SETTINGS
from .kind import KIND
from .spec import PruningSpec


def _story(draw: Draw) -> Data:
    return {"story": draw.choice(SETTINGS).story("a regression tree"), "decimals": 2}


def _sequence(draw: Draw, sizes: list[int]) -> Data:
    errors, saving = [draw.integer(40, 200)], draw.integer(3, 12)
    for large, small in itertools.pairwise(reversed(sizes)):
        errors.append(errors[-1] + saving * (large - small) + draw.integer(0, 3))
        saving += draw.integer(4, 14)
    names = [f"T{number}" for number in range(1, len(sizes) + 1)]
    return _story(draw) | {
        "rss": dict(zip(names, reversed(errors), strict=True)),
        "leaves": dict(zip(names, sizes, strict=True)),
    }


def _tree(draw: Draw, splits: int) -> Data:
    names, children = iter("BCDEFGHJKLMN"), {}
    ends = ["A"]
    for _ in range(splits):
        node = ends.pop(draw.integer(0, min(1, len(ends) - 1)))
        children[node] = [next(names), next(names)]
        ends += children[node]
    errors = {end: draw.integer(8, 60) for end in ends}
    for depth, (node, (left, right)) in enumerate(reversed(children.items())):
        errors[node] = errors[left] + errors[right] + draw.integer(4, 40) + 6 * depth
    return _story(draw) | {"rss": dict(sorted(errors.items())), "children": children}


@KIND.shape("easy")
def least_cost(draw: Draw) -> Data:
    data = _sequence(draw, sorted(draw.sample(range(1, 9), 4)))
    return data | {"alpha": draw.integer(6, 35), "ask": ["cost.T2", "least_cost"]}


@KIND.shape("medium")
def best_candidate(draw: Draw) -> Data:
    data = _tree(draw, 4)
    spec = PruningSpec.model_validate({"kind": KIND.name, **data})
    cuts: dict[tuple[str, ...], list[str]] = {}
    for size in range(3):
        for cut in itertools.combinations(list(spec.splits)[1:], size):
            cuts.setdefault(tuple(spec.ends("A", cut)), list(cut))
    chosen = draw.sample(list(cuts.values()), CHOICES)
    candidates = dict(zip(("I", "II", "III", "IV", "V"), chosen, strict=True))
    return data | {
        "alpha": draw.integer(12, 40),
        "candidates": candidates,
        "ask": ["cost.I", "best"],
    }


@KIND.shape("medium")
def break_even_penalty(draw: Draw) -> Data:
    sizes = [draw.integer(1, 2), draw.integer(3, 4), draw.integer(6, 9)]
    return _sequence(draw, sizes) | {"ask": "critical_alpha"}


@KIND.shape("hard")
def weakest_link(draw: Draw) -> Data:
    return _tree(draw, draw.integer(3, 4)) | {"ask": "critical_alpha"}


@KIND.shape("hard")
def best_of_all_subtrees(draw: Draw) -> Data:
    return _tree(draw, 4) | {"alpha": draw.integer(12, 40), "ask": ["critical_alpha", "least_cost"]}
