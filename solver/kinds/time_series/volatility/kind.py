"""The volatility kind: its second route, its values and its shapes."""

from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .._series import floats
from .solve import solve
from .spec import VolatilitySpec


def second_route(spec: VolatilitySpec) -> dict[str, Any]:
    """The model as a matrix acting on (1, past squared shocks, past variances)."""
    weights = floats([*spec.arch, *(spec.garch or ())])
    rest = 1 - weights.sum()
    constant = float(spec.constant or 0) or float(spec.long_run_variance or 0) * rest
    found = {"constant": constant, "persistence": weights.sum()}
    found |= dict.fromkeys(("long_run_variance", "long_run_volatility"))
    if rest > 1e-12:
        found |= {
            "long_run_variance": constant / rest,
            "long_run_volatility": (constant / rest) ** 0.5,
        }
    if spec.returns:
        squares, p, start = (
            (floats(spec.returns) - float(spec.mean or 0)) ** 2,
            len(spec.arch),
            spec.known_until,
        )
        state = np.concatenate([[1], squares[:start][::-1][:p], floats(spec.variances)[::-1]])
        matrix = np.eye(len(state), k=-1)
        matrix[0, 0] = 1
        matrix[1 : p + 2 : p] = [constant, *weights]
        for time in range(start + 1, len(squares) + spec.horizon + 1):
            state = matrix @ state
            found["variance"] = found[f"variance.{time}"] = state[1]
            if time <= len(squares):
                state[1] = squares[time - 1]
        found["volatility"] = found["variance"] ** 0.5
    return found


KIND = Kind(
    name="volatility",
    title="ARCH and GARCH models",
    spec=VolatilitySpec,
    solve=solve,
    second_route=second_route,
    values={
        "persistence": About("the persistence, which is the sum of the coefficients", 0),
        "constant": About("the constant, $w$", 0),
        "long_run_variance": About("the long-run variance", 0),
        "long_run_volatility": About("the long-run standard deviation", 0),
        "shock.*": About("the shock at time {}"),
        "variance": About("the forecast of the variance", 0),
        "variance.*": About("the conditional variance at time {}", 0),
        "volatility": About("the forecast of the standard deviation", 0),
    },
)

_STORIES = (
    "A variable annuity writer models the weekly returns of a stock index, in percent.",
    "A pension fund models the monthly returns of its bond portfolio, in percent.",
    "A reinsurer models the monthly changes in an exchange rate, in percent.",
    "A crop insurer models the weekly changes in the price of corn, in percent.",
    "A risk officer models the weekly returns of an insurer's own stock, in percent.",
)


def _model(draw: Draw) -> Data:
    return {
        "story": draw.choice(_STORIES),
        "constant": draw.number("0.2", "1.5", "0.1"),
        "decimals": 3,
    }


def _garch(draw: Draw) -> Data:
    arch, garch = draw.number("0.05", "0.30", "0.05"), draw.number("0.50", "0.85", "0.05")
    draw.require(arch + garch < 1)
    return _model(draw) | {"arch": [arch], "garch": [garch]}


def _returns(draw: Draw, count: int) -> list[Number]:
    return [rounded(draw.number("1.2", 4, "0.1") * draw.choice((1, -1)), 1) for _ in range(count)]


@KIND.shape("easy")
def long_run_variance(draw: Draw) -> Data:
    return _garch(draw) | {"ask": "long_run_variance"}


@KIND.shape("easy")
def arch_next_period(draw: Draw) -> Data:
    arch = [draw.number("0.25", "0.55", "0.05"), draw.number("0.05", "0.20", "0.05")]
    return _model(draw) | {"arch": arch, "returns": _returns(draw, 3), "ask": "variance"}


@KIND.shape("medium")
def garch_next_period(draw: Draw) -> Data:
    data = {"returns": _returns(draw, 1), "mean": draw.number("0.2", "0.8", "0.1")}
    data |= {"variances": [draw.number("1.5", 6, "0.1")]}
    return _garch(draw) | data | {"ask": ["variance", "volatility"]}


@KIND.shape("medium")
def garch_update(draw: Draw) -> Data:
    data = {
        "returns": _returns(draw, draw.integer(2, 3)),
        "variances": [draw.number("1.5", 6, "0.1")],
    }
    return _garch(draw) | data | {"variance_time": 1, "ask": ["variance.2", "variance"]}


@KIND.shape("hard")
def several_periods_ahead(draw: Draw) -> Data:
    data = _garch(draw) | {
        "returns": _returns(draw, 1),
        "variances": [draw.number("1.5", 6, "0.1")],
    }
    del data["constant"]
    data |= {"long_run_variance": draw.number(2, 8, "0.5"), "horizon": draw.integer(2, 4)}
    return data | {"ask": ["constant", "variance"]}
