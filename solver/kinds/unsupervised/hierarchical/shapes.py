"""The ways in which hierarchical clustering problems are set."""

import itertools

from ....randomness import Draw
from ....solving.kind import Data
from .._points import STORIES, random_points
from .kind import KIND

_NAMES = "ABCDEFGHIJ"


def _opening(draw: Draw, count: int) -> Data:
    return {"story": draw.choice(STORIES), "names": list(_NAMES[:count]), "decimals": 2}


def _dendrogram(draw: Draw, count: int) -> Data:
    """Heights are whole numbers, so that each lies on a grid line."""
    clusters, merges = draw.shuffled(_NAMES[:count]), []
    for height in sorted(draw.sample(range(1, 14), count - 1)):
        place = draw.integer(0, len(clusters) - 2)
        merges.append({"join": [clusters[place], clusters.pop(place + 1)], "height": height})
    return {"story": draw.choice(STORIES), "merges": merges, "decimals": 1}


def _spread_out(draw: Draw, count: int) -> list[int]:
    """Numbers on a line, no two pairs of which are equally far apart."""
    while True:
        values = draw.sample(range(1, 50), count)
        gaps = [abs(a - b) for a, b in itertools.combinations(values, 2)]
        if len(set(gaps)) == len(gaps):
            return values


@KIND.shape("easy")
def between_two_clusters(draw: Draw) -> Data:
    count = draw.integer(4, 5)
    return _opening(draw, count) | {
        "points": random_points(draw, count, 2, 10),
        "between": [list(_NAMES[:2]), list(_NAMES[2:count])],
        "linkage": draw.choice(("complete", "single", "average", "centroid")),
        "ask": "dissimilarity",
    }


@KIND.shape("easy")
def cut_a_dendrogram(draw: Draw) -> Data:
    data = _dendrogram(draw, draw.integer(8, 10))
    height = draw.choice(data["merges"][1:-1])["height"]
    return data | {"cut_height": f"{height}.5", "ask": "cluster_count"}


@KIND.shape("medium")
def where_two_meet(draw: Draw) -> Data:
    count = draw.integer(7, 9)
    data, pair = _dendrogram(draw, count), sorted(draw.sample(_NAMES[:count], 2))
    draw.require(all(sorted(merge["join"]) != pair for merge in data["merges"]))
    return data | {"pair": pair, "ask": "pair_height"}


@KIND.shape("medium")
def height_on_a_line(draw: Draw) -> Data:
    return _opening(draw, 5) | {
        "points": _spread_out(draw, 5),
        "linkage": draw.choice(("complete", "single", "average")),
        "ask": ["height.2", draw.choice(("height.3", "height.4"))],
    }


@KIND.shape("hard")
def from_a_matrix(draw: Draw) -> Data:
    # No value is more than twice another, so the triangle inequality holds.
    values = iter(draw.sample(range(20, 41), 10))
    return _opening(draw, 5) | {
        "dissimilarities": [[next(values) for _ in range(row)] for row in range(1, 5)],
        "linkage": draw.choice(("complete", "single", "average")),
        "pair": sorted(draw.sample(_NAMES[:5], 2)),
        "ask": ["height.2", "pair_height"],
    }


@KIND.shape("hard")
def two_linkages(draw: Draw) -> Data:
    first, second = draw.choice(
        (("Complete", "Single"), ("Average", "Single"), ("Complete", "Average"))
    )
    return _opening(draw, 4) | {
        "points": random_points(draw, 4, 2, 12),
        "cases": {name: {"linkage": name.lower()} for name in (first, second)},
        "ask": f"{first}.height.3 - {second}.height.3",
    }
