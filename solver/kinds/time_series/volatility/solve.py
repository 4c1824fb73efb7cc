"""The conditional and long-run variances of ARCH and GARCH models."""

import functools

from ....formulas import Formula, Quantity, sqrt, symbol, total
from ....solving import Mistake, Work
from .._series import NO_ROOT, alias, is_shown, series_figure, timed
from .spec import VolatilitySpec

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
