"""The conditional and long-run variances of ARCH and GARCH models."""

import functools
from typing import Annotated, Any, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...errors import FieldError
from ...formulas import Formula, Quantity, sqrt, symbol, total
from ...numbers import Number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import NonNegative, Num, Numbers, Positive, PositiveCount, listed
from ._series import NO_ROOT, Horizon, SeriesSpec, alias, floats, is_shown, series_figure, timed

NO_CONSTANT = Mistake("no-constant", "The constant $w$ is left out.")
NOT_SQUARED = Mistake("not-squared", "A shock's size is used without being squared.")
SWAPPED = Mistake("swapped", "The coefficients are attached to the wrong terms.")
MEAN_LEFT_IN = Mistake("mean-left-in", "The mean is not taken off the returns.")
NO_FUTURE_SHOCK = Mistake(
    "no-future-shock",
    "A future squared shock is taken as 0, but its mean is that period's variance.",
)
SQUARED_VARIANCE = Mistake("squared-variance", "The past variance is squared again.")
NO_MEMORY = Mistake("no-memory", "The terms in past variances are left out.")
ONE_COEFFICIENT = Mistake("one-coefficient", "Only the last coefficient counts toward persistence.")
MULTIPLIED = Mistake("multiplied", "The constant is multiplied by $1 - P$, not divided.")
DIVIDED = Mistake("divided", "The long-run variance is divided by $1 - P$, not multiplied.")
OVER_PERSISTENCE = Mistake("over-persistence", "The persistence is used in place of 1 minus it.")
SQUARED_PERSISTENCE = Mistake("squared-persistence", "The persistence is squared, as in AR(1).")
ROOT = Mistake("root", "The standard deviation is given, not the variance.")

_Coefficients = Annotated[list[NonNegative], listed, Field(min_length=1, max_length=12)]


class VolatilitySpec(SeriesSpec):
    constant: Positive | None = None
    """The constant w of the variance equation. Give this or long_run_variance."""
    long_run_variance: Positive | None = None
    """The unconditional variance."""
    arch: _Coefficients
    """The coefficients of the squared shocks, from lag 1."""
    garch: _Coefficients | None = None
    """The coefficients of the past variances, from lag 1."""
    returns: Annotated[Numbers, listed] | None = None
    """The latest observations, oldest first, at times 1, 2 and so on."""
    mean: Num | None = None
    """Their mean, which is taken off to leave the shocks; 0 by default."""
    variances: Annotated[list[Positive], listed, Field(min_length=1, max_length=12)] | None = None
    """Known conditional variances, oldest first, one for each garch coefficient."""
    variance_time: PositiveCount | None = None
    """The time of the last of these variances; by default that of the last return."""
    horizon: Horizon = 1
    """How many periods after the last return to forecast the variance."""

    steady_fields = ("horizon", "variance_time")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (
            self.exactly_one("constant", "long_run_variance") != "constant"
            and self.persistence >= 1
        ):
            raise FieldError(
                "long_run_variance",
                "The coefficients add up to 1 or more, so there is none. Give constant.",
            )
        if not self.returns:
            self.forbids("mean", "variances", "variance_time", "horizon", because="without returns")
            return self
        if self.garch:
            self.needs("variances", because="with garch and returns")
            self.same_length("garch", "variances")
        else:
            self.forbids("variances", "variance_time", because="without garch")
        if not len(self.arch) <= self.known_until <= len(self.returns):
            if self.variance_time and len(self.arch) <= len(self.returns):
                raise FieldError(
                    "variance_time", f"Give a time from {len(self.arch)} to {len(self.returns)}."
                )
            raise FieldError("returns", f"The model needs the last {len(self.arch)}. Add some.")
        return self

    @property
    def persistence(self) -> Number:
        return sum((*self.arch, *(self.garch or ())), Number(0))

    @property
    def known_until(self) -> int:
        return self.variance_time or len(self.returns or ())


def solve(work: Work, spec: VolatilitySpec) -> None:
    arch = [work.given(symbol(r"\gamma_#", i), x) for i, x in enumerate(spec.arch, 1)]
    garch = [work.given(symbol(r"\delta_#", i), x) for i, x in enumerate(spec.garch or (), 1)]
    work.step("persistence")
    persistence = work.derive(
        "persistence", "P", total([*arch, *garch]), {ONE_COEFFICIENT: [*arch, *garch][-1]}
    )
    constant, long_run = _long_run(work, spec, persistence)
    work.asks("constant" if spec.constant is None else "long_run_variance")
    if spec.returns:
        _forecast(work, spec, constant, arch, garch, long_run)
        work.asks("variance")


def _long_run(
    work: Work, spec: VolatilitySpec, persistence: Quantity
) -> tuple[Quantity, Quantity | None]:
    work.step("long_run", is_stationary=persistence.value < 1)
    constant, rest = work.given("w", spec.constant or 0), 1 - persistence
    if spec.long_run_variance is not None:
        long_run = work.given(r"\sigma^2", spec.long_run_variance, "long_run_variance")
        mistakes = {DIVIDED: long_run / rest, OVER_PERSISTENCE: long_run * persistence}
        constant = work.derive("constant", "w", long_run * rest, mistakes)
    elif persistence.value < 1:
        mistakes = {
            MULTIPLIED: constant * rest,
            OVER_PERSISTENCE: constant / persistence,
            SQUARED_PERSISTENCE: constant / (1 - persistence**2),
            ROOT: sqrt(constant / rest),
        }
        long_run = work.derive("long_run_variance", r"\sigma^2", constant / rest, mistakes)
    else:
        work.derive(None, None, persistence, show=False)
        for name in ("long_run_variance", "long_run_volatility"):
            work.undefined(name, "the coefficients add up to 1 or more")
        return constant, None
    work.aside("root")
    work.derive("long_run_volatility", r"\sigma", sqrt(long_run), {NO_ROOT: long_run})
    work.check("steady", "long_run_variance", "long_run_volatility", "constant", "persistence")
    work.agree(work.derive(None, None, constant + persistence * long_run), long_run)
    return constant, long_run


def _forecast(
    work: Work,
    spec: VolatilitySpec,
    constant: Quantity,
    arch: list[Quantity],
    garch: list[Quantity],
    long_run: Quantity | None,
) -> None:
    shocks = work.column("y_t" if spec.mean else r"\varepsilon_t", spec.returns or ())
    if spec.mean:
        work.step("shocks")
        centered = shocks - work.given(r"\mu", spec.mean)
        shocks = work.derive_each(
            "shock", r"\varepsilon_t", centered, {MEAN_LEFT_IN: shocks}, show=4
        )
    latest, start = len(shocks), spec.known_until
    variances = {
        time: work.given(symbol(r"\sigma_#^2", time), x)
        for time, x in enumerate(spec.variances or (), start - len(garch) + 1)
    }
    if work.errs(SWAPPED):
        swapped = [*arch, *garch][::-1]
        arch, garch = swapped[: len(arch)], swapped[len(arch) :]

    def square(time: int) -> Formula:
        if time > latest:
            return work.given(None, 0) if work.errs(NO_FUTURE_SHOCK) else variances[time]
        return (
            work.given(None, abs(shocks[time - 1].value))
            if work.errs(NOT_SQUARED)
            else shocks[time - 1] ** 2
        )

    def memory(time: int) -> Formula:
        return (
            variances[time] ** 2
            if time <= start and work.errs(SQUARED_VARIANCE)
            else variances[time]
        )

    work.step("recursion", latest=latest)
    end, terms = latest + spec.horizon, []
    for time in range(start + 1, end + 1):
        terms = [(c, square(time - lag)) for lag, c in enumerate(arch, 1)]
        if garch and not work.errs(NO_MEMORY):
            terms += [(c, memory(time - lag)) for lag, c in enumerate(garch, 1)]
        products = [c * term for c, term in terms]
        variances[time] = work.derive(
            f"variance.{time}",
            symbol(r"\sigma_#^2", time),
            total([constant, *products]),
            {NO_CONSTANT: total(products)},
            show=is_shown(time - start, end - start),
        )
    variance = alias(work, "variance", variances[end])
    if len(variances) > 3:
        path = timed((x.value for x in variances.values()), min(variances))
        levels = {"long run": long_run.value} if long_run else {}
        work.note(
            picture=functools.partial(series_figure, {"": path}, "The variance over time.", levels)
        )
    work.aside("root")
    work.derive("volatility", symbol(r"\sigma_#", end), sqrt(variance), {NO_ROOT: variance})
    work.check(
        "gaps",
        "variance",
        "volatility",
        *(f"variance.{time}" for time in variances),
        is_stationary=bool(long_run),
    )
    if long_run:
        anchor = work.derive(None, r"\sigma^2", constant / (1 - total([*arch, *garch])))
        again = total([anchor, *(c * (term - anchor) for c, term in terms)])
        work.agree(work.derive(None, variance.symbol, again), variance)
    else:
        work.agree(
            work.derive(None, "w", variance - total(c * term for c, term in terms)), constant
        )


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
