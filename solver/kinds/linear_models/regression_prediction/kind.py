"""The kind, with its second route and its shapes."""

import math
from dataclasses import dataclass
from typing import Any

lazy import numpy as np

from ....numbers import Number, read_number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from ....variants.jitter import Jitter
from .._least_squares_floats import array
from .._least_squares_stories import direction
from .solve import solve
from .spec import Factor, PredictionSpec, Product, term_name

_TRANSFORMS = {"ln": math.log, "sqrt": math.sqrt, "": float}


def _design_row(terms: list[Product], profile: dict[str, Any]) -> Any:
    def entry(factor: Factor) -> float:
        value = profile[factor.variable]
        if factor.level is not None:
            return float(value == factor.level)
        if factor.transform.isdigit():
            return math.pow(value, int(factor.transform))
        return _TRANSFORMS[factor.transform](value)

    return np.array([math.prod(map(entry, term)) for term in terms])


def second_route(spec: PredictionSpec) -> dict[str, Any]:
    terms, b = list(spec.equation), array(spec.equation.values())

    def linear(profile: dict[str, Any]) -> Any:
        read = {
            k: x if k in spec.baselines or not isinstance(x, str) else float(read_number(x))
            for k, x in profile.items()
        }
        return _design_row(terms, read) @ b

    found: dict[str, Any] = {}
    undo: Any = {"identity": float, "log": math.exp, "sqrt": np.square}[spec.response]
    if spec.at is not None and spec.target is not None:
        goal = _TRANSFORMS[{"identity": "", "log": "ln", "sqrt": "sqrt"}[spec.response]](
            float(spec.target)
        )
        is_log = Factor(spec.unknown or "", "ln") in spec.factors
        scale = np.exp if is_log else np.float64
        low, high = (linear({**spec.at, spec.unknown or "": scale(x)}) for x in (0, 1))
        found["required"] = scale((goal - low) / (high - low)) if high != low else None
    elif spec.at is not None:
        for prefix, profile in (("", spec.at), ("versus_", spec.at | (spec.versus or {}))):
            found[f"{prefix}linear_predictor"] = linear(profile)
            found[f"{prefix}prediction"] = undo(linear(profile))
        first, second = found["prediction"], found["versus_prediction"]
        found |= {
            "difference": second - first,
            "ratio": second / (first or 1),
            "residual": float(spec.actual or 0) - first,
        }
    for variable, level in (spec.new_baseline or {}).items():
        found |= _refitted(spec, variable, level)
    return found


def _refitted(spec: PredictionSpec, variable: str, level: str) -> dict[str, Any]:
    """Fit the new coding to the old equation's predictions for random cases."""
    old = list(spec.equation)
    rests: dict[frozenset[Factor], Product] = {}
    for term in old:
        rest = tuple(factor for factor in term if factor.variable != variable)
        rests.setdefault(frozenset(rest), rest)
    others = [Factor(variable, level=x) for x in spec.levels(variable) if x != level]
    new = [term for rest in rests.values() for term in (rest, *((*rest, x) for x in others))]
    random = np.random.default_rng(0)

    def drawn(name: str) -> Any:
        return (
            random.choice(spec.levels(name)) if name in spec.baselines else random.uniform(0.5, 3)
        )

    cases = [{name: drawn(name) for name in spec.variables} for _ in range(8 * len(new) + 30)]
    fitted = [_design_row(old, case) @ array(spec.equation.values()) for case in cases]
    solved = np.linalg.lstsq([_design_row(new, case) for case in cases], fitted)[0]
    return {f"rebased.{term_name(term)}": x for term, x in zip(new, solved, strict=True)}


def _vary(draw: Draw, spec: PredictionSpec, data: Data) -> Data:
    """A case's values are names to the spec, so its numbers are varied here."""
    jitter = Jitter.for_spec(spec, draw)
    for field in spec.given_fields("at", "versus"):
        for name, text in data[field].items():
            if (
                name not in spec.baselines
                and not jitter.holds(value := read_number(text))
                and value != 1
            ):
                data[field][name] = jitter.near(value)
    return data


KIND = Kind(
    name="regression-prediction",
    title="Predicting from a fitted equation",
    spec=PredictionSpec,
    solve=solve,
    second_route=second_route,
    values={
        "prediction": About("the predicted response"),
        "linear_predictor": About("the fitted value of the transformed response"),
        "versus_prediction": About("the predicted response for case B"),
        "versus_linear_predictor": About("the fitted value of the transformed response for case B"),
        "difference": About("the prediction for case B minus that for case A"),
        "ratio": About("the prediction for case B divided by that for case A"),
        "residual": About("the observed response minus the predicted one"),
        "required": About("the value of the missing predictor"),
        "rebased.*": About("the coefficient of {} under the new baseline"),
    },
    vary=_vary,
)


@dataclass(frozen=True)
class _Setting:
    story: str
    amount: str
    group: str
    levels: tuple[str, str, str]


_SETTINGS = (
    _Setting(
        "An auto insurer models the cost of a claim, y.",
        "age",
        "territory",
        ("rural", "suburban", "urban"),
    ),
    _Setting(
        "A health insurer models a member's annual spending, y.",
        "age",
        "plan",
        ("bronze", "silver", "gold"),
    ),
    _Setting(
        "A home insurer models the cost of a roof claim, y.",
        "area",
        "roof",
        ("metal", "tile", "shingle"),
    ),
    _Setting(
        "A fleet insurer models a vehicle's repair cost, y.",
        "mileage",
        "vehicle",
        ("car", "van", "truck"),
    ),
    _Setting(
        "An insurer models the cost of a work injury, y.",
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
            f"{setting.amount}*{x}": draw.number("0.5", "3.5", "0.5") * direction(draw)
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
    fit = {"intercept": draw.number("2.0", "4.5", "0.1"), "terms": terms, "response": "log"}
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
