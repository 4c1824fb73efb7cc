"""The ways in which boosting problems are set."""

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._sampling import SETTINGS, as_table, random_row, random_tree, scattered_table, used_by
from .kind import KIND


def _rate(draw: Draw) -> Number:
    return draw.choice((draw.number("0.1", "0.4", "0.1"), draw.number("0.05", "0.35", "0.10")))


def _outputs(draw: Draw, response: int, rate: Number) -> Data:
    """Each tree gives about what the trees before it leave unexplained."""
    left, outputs = Number(response), []
    for _ in range(draw.integer(3, 5)):
        outputs.append(rounded(left, 0) + draw.integer(-6, 6))
        left -= rate * outputs[-1]
    story = draw.choice(SETTINGS).story("boosted regression trees")
    return {"story": story, "outputs": outputs, "decimals": 3}


def _given_trees(draw: Draw, count: int, leaves: int, rows: int) -> Data:
    setting = draw.choice(SETTINGS)
    trees = [
        random_tree(draw, setting.predictors, leaves).grafted(
            map(str, draw.sample(range(8 - 2 * b, 40 - 6 * b), leaves))
        )
        for b in range(count)
    ]
    domains = used_by(setting.predictors, *trees)
    data = {"story": setting.story("boosted regression trees"), "trees": trees, "decimals": 2}
    table = [
        random_row(draw, domains) | {setting.response: draw.integer(10, 45)} for _ in range(rows)
    ]
    own = {"data": as_table(table)} if rows else {"query": random_row(draw, domains)}
    return data | own | {"shrinkage": _rate(draw)}


@KIND.shape("easy")
def add_up_the_trees(draw: Draw) -> Data:
    response, rate = draw.integer(15, 45), _rate(draw)
    data = _outputs(draw, response, rate) | {"shrinkage": rate, "actual": response}
    return data | {"ask": draw.shuffled(["prediction", "residual"])}


@KIND.shape("medium")
def predict_from_trees(draw: Draw) -> Data:
    return _given_trees(draw, 3, 2, 0) | {"ask": "prediction"}


@KIND.shape("medium")
def residuals_after_trees(draw: Draw) -> Data:
    return _given_trees(draw, 2, 2, 3) | {"ask": ["residual.2", "rss"]}


@KIND.shape("medium")
def find_the_shrinkage(draw: Draw) -> Data:
    rate = draw.number("0.08", "0.35", "0.01")
    data = _outputs(draw, draw.integer(15, 45), rate)
    target = rate * sum(data["outputs"])
    return data | {"prediction": rounded(target, 2), "ask": "shrinkage"}


@KIND.shape("hard")
def fit_two_stumps(draw: Draw) -> Data:
    setting = draw.choice(SETTINGS)
    return {
        "story": setting.story("boosted regression trees"),
        "data": scattered_table(draw, setting, 1, draw.integer(3, 4)),
        "rounds": 2,
        "shrinkage": draw.choice(("0.2", "0.3", "0.4", "0.6")),
        "decimals": 3,
        "ask": ["residual.1", f"fitted.{draw.integer(2, 3)}"],
    }
