"""The ways in which tree-split problems are set."""

from ....randomness import Draw
from ....solving.kind import Data
from .._sampling import SETTINGS, as_table, named_leaves, random_row, random_tree, used_by
from .kind import KIND
from .solve import MEASURES
from .spec import SplitSpec


def _two_classes(draw: Draw) -> Data:
    story = draw.choice(SETTINGS).story("a classification tree", of_class=True)
    return {"story": story, "classes": ["Yes", "No"]}


def _children(draw: Draw) -> list[list[int]]:
    small, large = draw.choice((10, 20, 25, 40)), draw.choice((50, 60, 75, 80, 100))
    high, low = small * draw.integer(55, 90) // 100, large * draw.integer(8, 40) // 100
    return draw.shuffled([[high, small - high], [low, large - low]])


@KIND.shape("easy")
def one_node(draw: Draw) -> Data:
    size = draw.choice((20, 25, 40, 50, 80, 100))
    low, high = sorted(draw.sample(range(2, size - 1), 2))
    story, classes = draw.choice(
        (
            ("An insurer's tree sorts claims by severity.", ["Minor", "Moderate", "Severe"]),
            ("A life insurer's tree sorts applicants.", ["Preferred", "Standard", "Rated"]),
            ("A lender's tree predicts how loans end.", ["Repaid", "Prepaid", "Default"]),
        )
    )
    nodes, ask = [[low, high - low, size - high]], draw.choice(("gini", "entropy"))
    return {"story": story, "classes": classes, "nodes": nodes, "ask": ["error_rate", ask]}


@KIND.shape("medium")
def weighted_impurity(draw: Draw) -> Data:
    name = draw.choice(("gini", "entropy"))
    return _two_classes(draw) | {"nodes": _children(draw), "ask": [f"{name}.1", name]}


@KIND.shape("medium")
def decrease_from_parent(draw: Draw) -> Data:
    (first, second), name = _children(draw), draw.choice(tuple(MEASURES))
    parent = [a + b for a, b in zip(first, second, strict=True)]
    draw.require(name != "error_rate" or (first[0] != first[1] and second[0] != second[1]))
    return _two_classes(draw) | {
        "parent": parent,
        "nodes": [first],
        "ask": [name, f"{name}_decrease"],
    }


@KIND.shape("hard")
def better_split(draw: Draw) -> Data:
    parent = [draw.integer(3, 5) * 10, draw.integer(5, 7) * 10]
    cases = {
        name: {"nodes": [[draw.integer(*yes) * 5, draw.integer(*no) * 5]]}
        for name, (yes, no) in zip(
            ("Split A", "Split B"), draw.shuffled([((3, 5), (1, 4)), ((1, 2), (5, 9))]), strict=True
        )
    }
    ask = f"smallest({draw.choice(('gini', 'entropy'))})"
    return _two_classes(draw) | {"parent": parent, "cases": cases, "ask": ask}


@KIND.shape("hard")
def tree_with_rows(draw: Draw) -> Data:
    setting = draw.choice(SETTINGS)
    tree = named_leaves(random_tree(draw, setting.predictors, 3))
    domains = used_by(setting.predictors, tree)
    rows = [
        random_row(draw, domains) | {setting.event_column: draw.choice(("Yes", "No"))}
        for _ in range(draw.integer(9, 12))
    ]
    data = {"tree": tree, "data": as_table(rows)}
    counts = SplitSpec.model_validate({"kind": KIND.name, **data}).counts.values()
    draw.require(len(counts) == 3 and sum(map(all, counts)) >= 2)
    story = setting.story("a classification tree", of_class=True)
    return data | {"story": story, "ask": ["error_rate", draw.choice(("gini", "entropy"))]}
