"""The ways in which bagging problems are set."""

from ....randomness import Draw
from ....solving.kind import Data
from .._sampling import SETTINGS
from .kind import KIND


def _probabilities(draw: Draw) -> Data:
    """Many mild votes for one class against a few firm ones, so that the methods can differ."""
    count = draw.choice((5, 7, 9, 10))
    many = count // 2 + 1 + (draw.chance(25) and count > 5)
    values = [draw.number("0.52", "0.80", "0.01") for _ in range(many)]
    values += [draw.number("0.05", "0.45", "0.01") for _ in range(count - many)]
    draw.require((sum(values) * 2 < count) == draw.aim(50, "methods differ"))
    if draw.chance():
        values = [(1 - x).as_written(f"0.{int((1 - x) * 100):02}") for x in values]
    return {
        "story": draw.choice(SETTINGS).story("bagged classification trees", of_class=True),
        "classes": ["Yes", "No"],
        "probabilities": draw.shuffled(values),
        "decimals": 3,
    }


@KIND.shape("easy")
def vote_or_mean(draw: Draw) -> Data:
    return _probabilities(draw) | {"ask": ["vote_share", "average_class"]}


@KIND.shape("easy")
def variance_of_the_mean(draw: Draw) -> Data:
    return {
        "story": draw.choice(SETTINGS).story("a random forest"),
        "correlation": draw.number("0.10", "0.70", "0.05"),
        "tree_variance": draw.integer(4, 40) * 5,
        "tree_count": draw.choice((4, 5, 8, 10, 12, 20)),
        "decimals": 2,
        "ask": "variance",
    }


@KIND.shape("medium")
def gap_between_methods(draw: Draw) -> Data:
    return _probabilities(draw) | {"ask": ["mean_probability", "vote_share - mean_probability"]}


@KIND.shape("medium")
def strong_predictors(draw: Draw) -> Data:
    of_class = draw.chance()
    return {
        "story": draw.choice(SETTINGS).story("a random forest", of_class=of_class),
        "predictors": draw.integer(12, 80),
        "task": "classification" if of_class else "regression",
        "strong": draw.integer(2, 4),
        "ask": ["excluded_probability", "strong_probability"],
    }


@KIND.shape("medium")
def trees_out_of_bag(draw: Draw) -> Data:
    return {
        "story": draw.choice(SETTINGS).story("bagged regression trees"),
        "rows": draw.integer(4, 30),
        "tree_count": draw.integer(3, 60) * 10,
        "decimals": 3,
        "ask": "oob_trees",
    }


@KIND.shape("hard")
def out_of_bag_error(draw: Draw) -> Data:
    count = 4
    samples = [sorted(draw.integer(1, count) for _ in range(count)) for _ in range(4)]
    left_out = [sum(row not in own for own in samples) for row in range(1, count + 1)]
    draw.require(min(left_out) and max(left_out) == 2)
    responses = draw.sample(range(8, 25), count)
    # A fully grown tree gives back a row that it saw, and puts any other in the leaf of one.
    trees = [
        {
            "sample": own,
            "predictions": [
                responses[(row if row in own else draw.choice(own)) - 1]
                for row in range(1, count + 1)
            ],
        }
        for own in samples
    ]
    return {
        "story": draw.choice(SETTINGS).story("bagged regression trees"),
        "responses": responses,
        "trees": trees,
        "decimals": 2,
        "ask": ["oob_prediction.1", "oob_error"],
    }
