"""The knn-error kind, and the ways of setting a problem of it."""

from ....numbers import Number
from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .solve import solve
from .spec import KnnErrorSpec
lazy from ..knn.more_like import split
lazy from ..knn.stories import RESPONSES, TWO_CLASSES, Predictor
lazy from .second_route import estimates

_SCHEMES = {"training": "training", "loo": "leave-one-out", "test": "test"}


def _keep_names(draw: Draw, spec: KnnErrorSpec, data: Data) -> Data:
    """Numbers that name rows or classes are not there to be moved."""
    for field in spec.given_fields("data", "test"):
        table = getattr(spec, field)
        names = [spec.row_id, spec.training.response if spec.task == "classification" else None]
        for column in filter(None, (name and table.find(name) for name in names)):
            for row, cell in zip(data[field]["rows"], table.cells(column), strict=True):
                row[table.columns.index(column)] = cell
    return data


KIND = Kind(
    name="knn-error",
    title="The error of K-nearest neighbors",
    spec=KnnErrorSpec,
    solve=solve,
    second_route=lambda spec: estimates(spec),
    vary=_keep_names,
    conventions={
        "metric": ("euclidean", "manhattan"),
        "distance_ties": ("include-all", "row-order"),
        "vote_ties": ("total-distance", "nearest"),
        "k_ties": ("largest", "smallest"),
    },
    values={
        **{
            f"{scheme}_{stem}": about
            for scheme, title in _SCHEMES.items()
            for stem, about in {
                "error": About(f"the {title} error rate", 0, 1),
                "error.*": About(f"the {title} error rate with $k$ = {{}}", 0, 1),
                "mse": About(f"the {title} mean squared error", 0),
                "mse.*": About(f"the {title} mean squared error with $k$ = {{}}", 0),
                "prediction.*.*": About(f"the {title} prediction with $k$ = {{}} for row {{}}"),
            }.items()
        },
        "least_error": About("the smallest of the candidates' errors", 0),
        "best_k": About("the best $k$"),
        "group_error.*": About("the Bayes classifier's error rate in group {}", 0, 1),
        "bayes_rate": About("the Bayes error rate", 0, 1),
        "expected_error": About("the expected test error rate of the fitted classifier", 0, 1),
        "excess_error": About(
            "how far the fitted classifier's expected error rate is above the Bayes rate", 0, 1
        ),
    },
)


def _on_a_line(draw: Draw, predictor: Predictor, count: int) -> list[Number]:
    """Different values, in order, over a range wide enough to keep ties rare."""
    low, step = int(predictor.low), int(predictor.step)
    places = draw.sample(range(max(25, (int(predictor.high) - low) // step)), count)
    return [Number(low + step * place // 2) for place in sorted(places)]


def _classes(draw: Draw, count: int, tested: int = 0) -> Data:
    story = draw.choice(TWO_CLASSES)
    predictor, labels = story.predictors[2], draw.shuffled(story.classes)
    rows = [
        [x, labels[draw.chance(75 if place * 2 >= count + tested else 25)]]
        for place, x in enumerate(_on_a_line(draw, predictor, count + tested))
    ]
    draw.require(all(sum(row[1] == label for row in rows) > 2 for label in labels))
    return _tables(draw, story.text, [predictor.name, "Class"], rows, tested)


def _responses(draw: Draw, count: int, tested: int = 0) -> Data:
    story, text, response = draw.choice(RESPONSES)
    predictor, low = story.predictors[2], int(response.low)
    rows = [
        [x, low + place * 2 + draw.integer(0, 9)]
        for place, x in enumerate(_on_a_line(draw, predictor, count + tested))
    ]
    tables = _tables(draw, text, [predictor.name, response.name], rows, tested)
    return tables | {"task": "regression", "decimals": 2}


def _tables[T](draw: Draw, story: str, columns: list[str], rows: list[T], tested: int) -> Data:
    held = draw.sample(range(len(rows)), tested)
    kept = [row for place, row in enumerate(rows) if place not in held]
    data: Data = {"story": story, "data": {"columns": columns, "rows": kept}}
    if held:
        data["test"] = {"columns": columns, "rows": [rows[place] for place in sorted(held)]}
    return data | {"distance_ties": "row-order"}


def _groups(draw: Draw) -> tuple[str, list[Data]]:
    story = draw.choice(TWO_CLASSES)
    shares = split(draw, 10, draw.integer(3, 4))
    chances = [draw.number("0.05", "0.90", "0.05") for _ in shares]
    draw.require(min(chances) * 2 < 1 < max(chances) * 2 and all(p * 2 != 1 for p in chances))
    groups = [
        {"share": Number(share) / 10, "probability": p}
        for share, p in zip(shares, sorted(chances), strict=True)
    ]
    return f'{story.text} The positive class is "{story.classes[0]}".', groups


@KIND.shape("easy")
def training_error(draw: Draw) -> Data:
    return _classes(draw, draw.integer(7, 9)) | {"k": 3, "ask": "training_error"}


@KIND.shape("easy")
def bayes_rate(draw: Draw) -> Data:
    story, groups = _groups(draw)
    return {"story": story, "groups": groups, "ask": "bayes_rate"}


@KIND.shape("medium")
def leave_one_out_error(draw: Draw) -> Data:
    k = draw.choice((1, 3))
    asks = ["training_error"] * (k > 1) + ["loo_error"]
    return _classes(draw, draw.integer(7, 9)) | {"k": k, "ask": asks}


@KIND.shape("medium")
def mse_on_test_rows(draw: Draw) -> Data:
    return _responses(draw, 6, 3) | {"k": draw.integer(2, 3), "ask": "test_mse"}


@KIND.shape("medium")
def above_the_bayes_rate(draw: Draw) -> Data:
    story, groups = _groups(draw)
    astray = draw.integer(0, len(groups) - 1)
    for place, group in enumerate(groups):
        is_positive = (group["probability"] * 2 > 1) != (place == astray)
        group["prediction"] = "positive" if is_positive else "negative"
    asks = ["bayes_rate", draw.choice(("expected_error", "excess_error"))]
    return {"story": story, "groups": groups, "ask": asks}


@KIND.shape("hard")
def leave_one_out_mse(draw: Draw) -> Data:
    return _responses(draw, draw.integer(5, 6)) | {"k": 2, "ask": ["training_mse", "loo_mse"]}


@KIND.shape("hard")
def choosing_k(draw: Draw) -> Data:
    return _responses(draw, 6, 2) | {"k": [1, 2, 3], "ask": ["test_mse.1", "best_k"]}
