"""The ways in which a problem of this kind is set."""

from dataclasses import dataclass

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._least_squares_stories import direction
from .kind import KIND


@dataclass(frozen=True)
class _Setting:
    story: str
    amount: str
    group: str
    levels: tuple[str, str, str]


_SETTINGS = (
    _Setting(
        "An auto insurer models the cost of a claim, y, from the driver's age and territory.",
        "age",
        "territory",
        ("rural", "suburban", "urban"),
    ),
    _Setting(
        "A health insurer models a member's monthly spending, y, from age and plan.",
        "age",
        "plan",
        ("bronze", "silver", "gold"),
    ),
    _Setting(
        "A home insurer models the cost of a roof repair, y. Area is in hundreds of square feet.",
        "area",
        "roof",
        ("metal", "tile", "shingle"),
    ),
    _Setting(
        "A fleet insurer models a vehicle's repair cost, y. Mileage is in thousands.",
        "mileage",
        "vehicle",
        ("car", "van", "truck"),
    ),
    _Setting(
        "An insurer models the cost of a work injury, y, from hourly wage and industry.",
        "wage",
        "industry",
        ("office", "retail", "mining"),
    ),
)


def _lines(draw: Draw, *, crossed: bool) -> tuple[_Setting, Data]:
    """A line for each of three levels: parallel ones, unless they are `crossed`."""
    setting = draw.choice(_SETTINGS)
    dummies = [f"{setting.group}={level}" for level in setting.levels[1:]]
    terms = {setting.amount: draw.number("4", "14", "0.5")}
    terms |= zip(dummies, sorted(draw.number(30, 190, 5) for _ in dummies), strict=True)
    if crossed:
        terms |= {
            f"{setting.amount}*{x}": rounded(draw.number("0.5", "3.5", "0.5") * direction(draw), 1)
            for x in dummies
        }
    draw.require(len(set(terms.values())) == len(terms))
    data = {
        "story": setting.story,
        "intercept": draw.number(200, 600, 10),
        "terms": terms,
        "baselines": {setting.group: setting.levels[0]},
        "at": {
            setting.amount: draw.integer(22, 60),
            setting.group: draw.choice(setting.levels[1:]),
        },
        "decimals": 1,
    }
    return setting, data


@KIND.shape("easy")
def with_indicators(draw: Draw) -> Data:
    return _lines(draw, crossed=False)[1] | {"ask": "prediction"}


@KIND.shape("medium")
def with_interaction(draw: Draw) -> Data:
    setting, data = _lines(draw, crossed=True)
    others = [level for level in setting.levels if level != data["at"][setting.group]]
    versus = {
        setting.group: draw.choice(others),
        setting.amount: data["at"][setting.amount] + draw.choice((5, 10)),
    }
    return data | {"versus": versus, "ask": ["prediction", "difference"]}


@KIND.shape("medium")
def logged_response(draw: Draw) -> Data:
    setting, data = _lines(draw, crossed=False)
    terms = {f"ln({setting.amount})": draw.number("0.20", "0.80", "0.05")}
    for rank, level in enumerate(setting.levels[1:], 1):
        terms[f"{setting.group}={level}"] = rounded(draw.number("0.10", "0.35", "0.01") * rank, 2)
    fit = {"intercept": draw.number("3.6", "4.8", "0.1"), "terms": terms, "response": "log"}
    return data | fit | {"decimals": 2, "ask": ["linear_predictor", "prediction"]}


@KIND.shape("medium")
def quadratic_residual(draw: Draw) -> Data:
    setting, data = _lines(draw, crossed=False)
    data["terms"] = {
        setting.amount: 0,
        f"{setting.amount}^2": -draw.number("0.02", "0.08", "0.01"),
    } | data["terms"]
    typical = data["intercept"] + data["terms"][setting.amount] * data["at"][setting.amount]
    actual = rounded(typical + draw.integer(-150, 100), -1)
    return data | {"actual": actual, "decimals": 2, "ask": ["prediction", "residual"]}


@KIND.shape("hard")
def changed_baseline(draw: Draw) -> Data:
    setting, data = _lines(draw, crossed=(crossed := draw.chance()))
    new, other = draw.shuffled(setting.levels[1:])
    del data["at"]
    asked = f"{setting.amount}*" * crossed + f"{setting.group}={other}"
    return data | {
        "new_baseline": {setting.group: new},
        "ask": ["rebased.intercept", f"rebased.{asked}"],
    }


@KIND.shape("hard")
def input_for_a_target(draw: Draw) -> Data:
    setting, data = _lines(draw, crossed=True)
    amount, terms = data["at"].pop(setting.amount), data["terms"]
    dummy = f"{setting.group}={data['at'][setting.group]}"
    slope: Number = terms[setting.amount] + terms[f"{setting.amount}*{dummy}"]
    draw.require(slope >= 3)
    target = rounded(data["intercept"] + terms[dummy] + slope * amount, -1)
    return data | {"target": target, "decimals": 2, "ask": "required"}
