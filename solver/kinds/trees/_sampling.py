"""Random trees and observations for the shapes of the tree kinds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...randomness import Draw
from ...solving.kind import Data
from ._tree import Test, Tree

type Domains = Mapping[str, Sequence[int] | Sequence[str]]


class Setting(NamedTuple):
    who: str
    amount: str
    """Follows "predicts"."""
    response: str
    event: str
    event_column: str
    predictors: Domains
    """Two numbers, then a category."""

    def story(self, model: str, *, of_class: bool = False) -> str:
        return f"{self.who} uses {model} to predict {self.event if of_class else self.amount}."

    def first(self, count: int) -> Domains:
        return dict(list(self.predictors.items())[:count])


SETTINGS = (
    Setting(
        "An auto insurer",
        "a driver's annual claim cost, in hundreds",
        "cost",
        "whether a driver will file a claim",
        "claim",
        {"age": range(20, 66, 5), "car age": range(1, 11), "area": ("city", "suburb", "rural")},
    ),
    Setting(
        "A health plan",
        "a patient's days in the hospital",
        "days",
        "whether a patient will be readmitted",
        "readmitted",
        {"age": range(40, 86, 5), "BMI": range(20, 39, 2), "smoker": ("yes", "no")},
    ),
    Setting(
        "A home insurer",
        "the size of a water claim, in thousands",
        "size",
        "whether a policy will lapse",
        "lapse",
        {"roof age": range(2, 21, 2), "rooms": range(3, 12), "walls": ("brick", "frame", "stone")},
    ),
    Setting(
        "A disability insurer",
        "the weeks that a claim stays open",
        "weeks",
        "whether a claim will be disputed",
        "disputed",
        {"age": range(25, 66, 5), "tenure": range(1, 11), "job": ("office", "retail", "trade")},
    ),
    Setting(
        "A cargo insurer",
        "the loss on a shipment, in thousands",
        "loss",
        "whether a shipment will be damaged",
        "damaged",
        {"days": range(3, 31, 3), "tons": range(5, 51, 5), "mode": ("air", "rail", "sea")},
    ),
)


def random_tree(draw: Draw, domains: Domains, leaves: int, above: str = "") -> Tree:
    """A tree with blank leaves, each of which some observation can reach."""
    if leaves == 1:
        return Tree()
    name = draw.choice([x for x, values in domains.items() if len(values) > 1 and x != above])
    values = domains[name]
    middle = len(values) // 2
    cut = draw.integer(max(1, middle - 1), min(len(values) - 1, middle + 1))
    if isinstance(values[0], str):
        test = Test(name, "=", tuple(map(str, values[:cut])))
    else:
        test = Test(name, "<", (str(values[cut]),))
    left = (leaves + draw.chance()) // 2
    parts = ((values[:cut], left), (values[cut:], leaves - left))
    branches = (random_tree(draw, {**domains, name: own}, size, name) for own, size in parts)
    return Tree("", test, tuple(branches))


def named_leaves(tree: Tree) -> Tree:
    return tree.grafted(f"R{number}" for number in range(1, len(tree.leaves) + 1))


def random_row(draw: Draw, domains: Domains) -> dict[str, str]:
    return {name: str(own[draw.integer(0, len(own) - 1)]) for name, own in domains.items()}


def used_by(domains: Domains, *trees: Tree) -> Domains:
    used = {test.predictor for tree in trees for test in tree.tests}
    return {name: values for name, values in domains.items() if name in used}


def as_table(rows: Sequence[Mapping[str, object]]) -> Data:
    return {"columns": list(rows[0]), "rows": [list(row.values()) for row in rows]}


def scattered_table(draw: Draw, setting: Setting, predictors: int, count: int) -> Data:
    """Rows in which no predictor repeats a value, with a response that tends to rise."""
    columns = {
        name: draw.sample([int(x) for x in values], count)
        for name, values in setting.first(predictors).items()
    }
    next(iter(columns.values())).sort()
    rise = draw.integer(1, 3)
    columns[setting.response] = [draw.integer(1, 12) + rise * row for row in range(count)]
    return {
        "columns": list(columns),
        "rows": [list(row) for row in zip(*columns.values(), strict=True)],
    }
