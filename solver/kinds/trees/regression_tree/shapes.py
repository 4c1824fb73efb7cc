"""The ways in which regression-tree problems are set."""

from ....randomness import Draw
from ....solving.kind import Data
from ..._best import CHOICES
from .._rows import (
    members,
    query_row,
)
from .._sampling import (
    SETTINGS,
    as_table,
    named_leaves,
    random_row,
    random_tree,
    scattered_table,
    used_by,
)
from .._splitting import (
    possible_tests,
)
from .kind import KIND
from .spec import RegressionTreeSpec


def _given_tree(draw: Draw, leaves: int, count: int) -> Data:
    setting = draw.choice(SETTINGS)
    tree = named_leaves(random_tree(draw, setting.predictors, leaves))
    domains = used_by(setting.predictors, tree)
    rows = [random_row(draw, domains) for _ in range(count)]
    groups = members(tree, [query_row(row, ()) for row in rows])
    draw.require(min(map(len, groups)) >= 2)
    levels = draw.sample(range(2, 20, 4), leaves)
    for level, group in zip(levels, groups, strict=True):
        for row in group:
            rows[row][setting.response] = str(level + draw.integer(0, 9))
    story = setting.story("a regression tree")
    query = random_row(draw, domains)
    return {"story": story, "tree": tree, "data": as_table(rows), "decimals": 2, "query": query}


def _to_grow(draw: Draw, predictors: int, count: int) -> Data:
    setting = draw.choice(SETTINGS)
    table = scattered_table(draw, setting, predictors, count)
    return {"story": setting.story("a regression tree"), "data": table, "decimals": 2}


@KIND.shape("easy")
def leaf_mean(draw: Draw) -> Data:
    return _given_tree(draw, 3, draw.integer(9, 10)) | {"ask": ["mean.R1", "prediction"]}


@KIND.shape("medium")
def rss_of_a_split(draw: Draw) -> Data:
    data = _given_tree(draw, 2, draw.integer(6, 7))
    del data["query"]
    return data | {"ask": ["mean.R2", draw.choice(("rss", "rss_decrease"))]}


@KIND.shape("medium")
def best_cutpoint(draw: Draw) -> Data:
    return _to_grow(draw, 1, draw.integer(4, 5)) | {"ask": ["root_rss", "rss"]}


@KIND.shape("hard")
def best_of_five_splits(draw: Draw) -> Data:
    data = _to_grow(draw, 2, 5)
    spec = RegressionTreeSpec.model_validate({"kind": KIND.name, **data})
    splits = draw.sample(list(possible_tests(spec, range(5))), CHOICES)
    return data | {"splits": splits, "ask": ["rss", "best_split"]}


@KIND.shape("hard")
def second_split(draw: Draw) -> Data:
    return _to_grow(draw, 1, 6) | {"leaves": 3, "ask": ["root_rss", "rss"]}
