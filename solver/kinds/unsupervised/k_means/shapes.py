"""The ways in which K-means problems are set."""

from ....randomness import Draw
from ....solving.kind import Data
from .._points import (
    STORIES,
    random_points,
)
from .kind import KIND, second_route
from .spec import KMeansSpec

_SEARCHES = 10


def _start(draw: Draw, count: int, clusters: int = 2) -> Data:
    return {
        "story": draw.choice(STORIES),
        "points": random_points(draw, count, 2, 9),
        "clusters": draw.shuffled([row % clusters + 1 for row in range(count)]),
        "decimals": 2,
    }


def _changes(data: Data) -> int:
    """How many iterations move an observation, which also rejects an emptied cluster."""
    found = second_route(KMeansSpec.model_validate({"kind": KIND.name, **data}))
    has_all = all(found.get(f"size.{k}", 0) > 1 for k in (1, 2))
    return has_all and sum(bool(x) for name, x in found.items() if name.startswith("moved."))


@KIND.shape("easy")
def variation_of_given_clusters(draw: Draw) -> Data:
    return _start(draw, draw.integer(5, 6)) | {"iterations": 0, "ask": ["variation.1", "variation"]}


@KIND.shape("easy")
def centroid_after_assignment(draw: Draw) -> Data:
    data = _start(draw, draw.integer(6, 7)) | {"iterations": 1}
    del data["clusters"]
    data["centroids"] = random_points(draw, 2, 2, 9)
    draw.require(_changes(data))
    return data | {"ask": ["centroid.1.1", f"centroid.{draw.integer(1, 2)}.2"]}


@KIND.shape("medium")
def one_iteration(draw: Draw) -> Data:
    data = _start(draw, draw.integer(5, 6)) | {"iterations": 1}
    draw.require(_changes(data))
    return data | {"ask": ["centroid.1.1", "variation"]}


@KIND.shape("hard")
def to_convergence(draw: Draw) -> Data:
    is_on_a_line, rounds = draw.aim(), 1 + draw.aim(40, "long")
    # Few starts take two rounds, so they are sought here, where a miss is cheap.
    for _ in range(_SEARCHES):
        data = _start(draw, 6)
        if is_on_a_line:
            data["points"] = draw.sample(range(1, 31), 6)
        if _changes(data) == rounds:
            break
    form = draw.choice(("pairs", "pairs", "centroid"))
    return data | {"variation_form": form, "ask": ["centroid.1.1", "variation"]}


@KIND.shape("hard")
def gain_from_an_iteration(draw: Draw) -> Data:
    data = _start(draw, 5)
    draw.require(_changes(data | {"iterations": 1}))
    cases = {"Before": {"iterations": 0}, "After": {"iterations": 1}}
    return data | {"cases": cases, "ask": "Before.variation - After.variation"}


@KIND.shape("medium")
def distance_to_a_centroid(draw: Draw) -> Data:
    data = _start(draw, 6) | {"iterations": 1}
    draw.require(_changes(data))
    number = draw.integer(1, 2)
    return data | {"ask": [f"centroid.{number}.1", f"distance.{draw.integer(1, 6)}.{number}"]}
