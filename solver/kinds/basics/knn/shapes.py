"""The ways in which a KNN problem is set. Each aims at its teaching point about half the time."""

from fractions import Fraction

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .kind import KIND
from .spec import KnnSpec
lazy from .more_like import split
lazy from .stories import CATEGORIES, RESPONSES, THREE_CLASSES, TWO_CLASSES, Story

_HALF = Fraction(1, 2)


@KIND.shape("easy")
def majority_vote(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    return (
        _about(story)
        | _listed(draw, story, 7, draw.choice((3, 5)))
        | {"ask": ["probability", "prediction"]}
    )


@KIND.shape("easy")
def cost_threshold(draw: Draw) -> Data:
    story, costs = draw.choice(TWO_CLASSES), _costs(draw)
    votes, share = _votes(draw, story)
    _aim_to_overturn(draw, share, _threshold(costs))
    return _about(story) | {
        "votes": votes,
        "costs": costs,
        "ask": ["probability", "threshold", "prediction"],
    }


@KIND.shape("easy")
def threshold_only(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    return _about(story) | {
        "probability": draw.number("0.10", "0.70", "0.05"),
        "costs": _costs(draw),
        "ask": "threshold",
    }


@KIND.shape("easy")
def global_majority(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    votes, share = _votes(draw, story)
    draw.require(share != _HALF and (share > _HALF) == draw.aim(65))
    total = draw.integer(5, 20) * 100
    rare = int(_prevalence(draw, story) * total)
    counts = dict(zip(story.classes, (rare, total - rare), strict=True))
    return _about(story) | {
        "votes": votes,
        "training_counts": counts,
        "sampling": "representative",
        "ask": ["probability", "prediction"],
    }


@KIND.shape("easy")
def nearest_points(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    return (
        _about(story)
        | _points(draw, story, 7, draw.choice((3, 5)))
        | {"plot": draw.chance(), "ask": ["probability", "prediction"]}
    )


@KIND.shape("easy")
def regression(draw: Draw) -> Data:
    return _regression(draw, 7, draw.integer(3, 4)) | {"ask": "prediction"}


@KIND.shape("medium")
def expected_loss(draw: Draw) -> Data:
    story, costs = draw.choice(TWO_CLASSES), _costs(draw)
    votes, share = _votes(draw, story)
    _aim_to_overturn(draw, share, _threshold(costs))
    return _about(story) | {
        "votes": votes,
        "costs": costs,
        "ask": ["probability", f"loss.{draw.choice(story.classes)}"],
    }


@KIND.shape("medium")
def tied_vote(draw: Draw) -> Data:
    story, k = draw.choice(TWO_CLASSES), draw.choice((4, 6))
    data = _listed(draw, story, k + 2, k)
    nearest = sorted(data["neighbors"], key=lambda x: x["distance"])[:k]
    draw.require(sum(x["label"] == story.classes[0] for x in nearest) * 2 == k)
    asked = f"total_distance.{story.classes[0]}"
    return _about(story) | data | {"vote_ties": "total-distance", "ask": [asked, "prediction"]}


@KIND.shape("medium")
def prevalence_correction(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    votes, _ = _votes(draw, story)
    return _about(story) | {
        "votes": votes,
        "prevalence": _oversampled(draw, story),
        "ask": ["probability", "adjusted_odds", "adjusted_probability"],
    }


@KIND.shape("medium")
def imbalance_alone(draw: Draw) -> Data:
    story, costs = draw.choice(TWO_CLASSES), _costs(draw)
    votes, share = _votes(draw, story)
    _aim_to_overturn(draw, share, _threshold(costs))
    sample = _prevalence(draw, story)
    shares = {"sample": sample, "target": sample + draw.number("0.05", "0.15", "0.05")}
    return _about(story) | {
        "votes": votes,
        "prevalence": shares,
        "sampling": "other",
        "costs": costs,
        "ask": ["threshold", "prediction"],
    }


@KIND.shape("medium")
def points_with_costs(draw: Draw) -> Data:
    story, costs = draw.choice(TWO_CLASSES), _costs(draw)
    data = _about(story) | _points(draw, story, 8, 5)
    _aim_to_overturn(draw, _share(data), _threshold(costs))
    return data | {"costs": costs, "ask": ["probability", "threshold", "prediction"]}


@KIND.shape("medium")
def other_metric(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    data = _about(story) | _points(draw, story, 7, draw.choice((3, 5)))
    other = data | {"metric": draw.choice(("manhattan", "chebyshev"))}
    draw.require((_share(data) != _share(other)) == draw.aim(60))
    return other | {"ask": ["probability", "prediction"]}


@KIND.shape("medium")
def inverse_weights(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    data = _listed(draw, story, 5, 4) | {"weights": draw.choice(("inverse", "inverse-square"))}
    return _about(story) | data | {"ask": [f"score.{story.classes[0]}", "prediction"]}


@KIND.shape("medium")
def radius(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    data = _about(story) | _points(draw, story, 9, 0) | {"radius": draw.number("2.5", "4.5", "0.5")}
    del data["k"]
    draw.require(0 < _share(data) < 1)
    return data | {"ask": ["probability", "prediction"]}


@KIND.shape("medium")
def matching_traits(draw: Draw) -> Data:
    text, classes, traits = draw.choice(CATEGORIES)
    positive, negative = classes.split(", ")
    query, *rows = draw.sample(
        [[("no", "yes")[bits >> bit & 1] for bit in range(4)] for bits in range(16)], 9
    )
    table = {
        "columns": [*traits, "Outcome"],
        "rows": [[*row, draw.choice((positive, negative))] for row in rows],
    }
    data: Data = {
        "story": text,
        "data": table,
        "query": query,
        "k": 3,
        "metric": "hamming",
        "distance_ties": "include-all",
    }
    data |= {"positive": positive, "classes": [positive, negative]}
    draw.require(0 < _share(data) < 1)
    return data | {"ask": ["probability", "prediction"]}


@KIND.shape("hard")
def correction_then_costs(draw: Draw) -> Data:
    story, costs = draw.choice(TWO_CLASSES), _costs(draw)
    (votes, share), shares = _votes(draw, story), _oversampled(draw, story)
    target: Number = shares["target"]
    sample: Number = shares["sample"]
    odds = _odds(share) * _odds(target) / _odds(sample)
    flips = (share > _threshold(costs)) != (odds / (1 + odds) > _threshold(costs))
    draw.require(flips == draw.aim())
    return _about(story) | {
        "votes": votes,
        "prevalence": shares,
        "costs": costs,
        "ask": ["adjusted_probability", "threshold", "prediction"],
    }


@KIND.shape("hard")
def correction_then_threshold(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    data = {
        "probability": draw.number("0.30", "0.90", "0.05"),
        "prevalence": _oversampled(draw, story),
        "threshold": draw.number("0.10", "0.35", "0.05"),
    }
    return _about(story) | data | {"ask": ["adjusted_odds", "prediction"]}


@KIND.shape("hard")
def loss_matrix(draw: Draw) -> Data:
    story = draw.choice((*THREE_CLASSES, *draw.sample(TWO_CLASSES, 3)))
    names = story.classes
    # Missing the riskiest class costs most, and acting on it costs something even when right.
    losses = {
        decided: {
            true: draw.integer(1, 2) * (at == 0)
            if true == decided
            else draw.integer(3, 6) + 4 * max(0, at - place)
            for place, true in enumerate(names)
        }
        for at, decided in enumerate(names)
    }
    votes = dict(zip(names, split(draw, draw.choice((5, 8, 10)), len(names)), strict=True))
    return _about(story) | {
        "votes": votes,
        "losses": losses,
        "ask": [f"loss.{names[0]}", "prediction"],
    }


@KIND.shape("hard")
def dudani(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    data = _about(story) | _points(draw, story, 6, draw.integer(4, 5))
    draw.require(0 < _share(data) < 1)
    return data | {"weights": "dudani", "ask": [f"score.{story.classes[0]}", "prediction"]}


@KIND.shape("hard")
def mknn(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    data = _about(story) | _points(draw, story, 7, 3)
    draw.require(0 < _share(data) < 1)
    return data | {
        "weights": "mknn",
        "validity_neighbors": draw.integer(2, 3),
        "ask": [f"score.{story.classes[0]}", "prediction"],
    }


@KIND.shape("hard")
def scaling(draw: Draw) -> Data:
    story = draw.choice(TWO_CLASSES)
    data = _about(story) | _points(draw, story, 6, 3, columns=(0, 2))
    scaled = data | {"scaling": draw.choice(("min-max", "min-max", "z-score"))}
    draw.require((_share(data) != _share(scaled)) == draw.aim(60))
    return scaled | {"ask": ["probability", "prediction"]}


@KIND.shape("hard")
def weighted_regression(draw: Draw) -> Data:
    data = _regression(draw, 6, 3)
    return data | {
        "weights": draw.choice(("inverse", "inverse-square")),
        "metric": draw.choice(("euclidean", "manhattan")),
        "ask": "prediction",
    }


@KIND.shape("hard")
def three_class_correction(draw: Draw) -> Data:
    story = draw.choice(THREE_CLASSES)
    names = story.classes
    sample = draw.choice(
        (
            ("1/3", "1/3", "1/3"),
            ("0.40", "0.30", "0.30"),
            ("0.25", "0.25", "0.50"),
            ("0.30", "0.30", "0.40"),
        )
    )
    target = draw.choice(
        (
            ("0.05", "0.25", "0.70"),
            ("0.10", "0.30", "0.60"),
            ("0.10", "0.20", "0.70"),
            ("0.15", "0.35", "0.50"),
        )
    )
    shares = {
        "sample": dict(zip(names, sample, strict=True)),
        "target": dict(zip(names, target, strict=True)),
    }
    votes = dict(zip(names, split(draw, draw.integer(7, 12), 3), strict=True))
    return _about(story) | {
        "votes": votes,
        "prevalence": shares,
        "ask": [f"probability.{names[0]}", f"adjusted_probability.{draw.choice(names)}"],
    }


def _about(story: Story) -> Data:
    return {"story": story.text, "classes": list(story.classes)} | (
        {"positive": story.classes[0]} if len(story.classes) == 2 else {}
    )


def _votes(draw: Draw, story: Story) -> tuple[Data, Number]:
    counts = split(draw, draw.integer(5, 15), 2)
    return dict(zip(story.classes, counts, strict=True)), Number(Fraction(counts[0], sum(counts)))


def _costs(draw: Draw) -> Data:
    """Missing the event usually costs more, but not always."""
    low, unit = draw.integer(1, 5), draw.choice((1, 1, 10, 100))
    costs = [low * unit, draw.integer(low + 1, 12) * unit]
    return dict(
        zip(
            ("false_positive", "false_negative"),
            costs if draw.aim(80, "dear miss") else costs[::-1],
            strict=True,
        )
    )


def _odds(share: Number) -> Number:
    return share / (1 - share)


def _threshold(costs: Data) -> Fraction:
    return Fraction(costs["false_positive"], costs["false_positive"] + costs["false_negative"])


def _aim_to_overturn(draw: Draw, share: Number, threshold: Fraction) -> None:
    draw.require(0 < share < 1 and share != _HALF)
    draw.require(((share > _HALF) != (share > threshold)) == draw.aim())


def _prevalence(draw: Draw, story: Story) -> Number:
    return draw.number(
        *story.prevalence, "0.01" if draw.chance(30) or story.prevalence[0] < "0.05" else "0.05"
    )


def _oversampled(draw: Draw, story: Story) -> Data:
    return {
        "sample": draw.number("0.35", "0.50", "0.05")
        if draw.chance(60)
        else draw.number("0.50", "0.50", "0.05"),
        "target": _prevalence(draw, story),
    }


def _listed(draw: Draw, story: Story, count: int, k: int) -> Data:
    distances = draw.sample(range(2, 40), count)
    labels = [draw.choice(story.classes) for _ in distances]
    draw.require(len({label for _, label in sorted(zip(distances, labels, strict=True))[:k]}) > 1)
    rows = [
        {"distance": rounded(Number(x) / 10, 1), "label": y}
        for x, y in zip(distances, labels, strict=True)
    ]
    return {"neighbors": rows, "k": k}


def _points(
    draw: Draw, story: Story, count: int, k: int, columns: tuple[int, int] = (0, 1)
) -> Data:
    predictors = [story.predictors[index] for index in columns]
    query, *rows = points = [[x.draw(draw).written for x in predictors] for _ in range(count + 1)]
    draw.require(len(set(map(tuple, points))) == len(points))
    labels = draw.shuffled(
        [story.classes[row % 2] for row in range(draw.integer(0, 1), count + 1)][:count]
    )
    table = {
        "columns": [*(x.name for x in predictors), "Outcome"],
        "rows": [[*row, y] for row, y in zip(rows, labels, strict=True)],
    }
    return {"data": table, "query": query, "k": k}


def _regression(draw: Draw, count: int, k: int) -> Data:
    story, text, response = draw.choice(RESPONSES)
    data = _points(draw, story, count, k)
    data["data"]["columns"][-1] = response.name
    for row in data["data"]["rows"]:
        row[-1] = response.draw(draw)
    return data | {"story": text, "task": "regression", "decimals": 3}


def _share(data: Data) -> Number:
    """The positive class's unweighted share of the neighbors, without the cost of a solution."""
    spec = KnnSpec.model_validate(data | {"kind": "knn"})
    space = spec.training.space(spec.metric, spec.scaling)
    query = tuple(map(space.read, spec.query_cells))
    k = spec.k[0] if spec.k else space.count_within(query, spec.radius or Number(0))
    taken = space.nearest(query, k) if k else []
    return Number(
        Fraction(sum(spec.training.labels[x.row] == spec.positive for x in taken), len(taken) or 1)
    )
