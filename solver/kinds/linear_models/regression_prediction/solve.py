"""Predicting from an equation, comparing two cases, working backwards and changing a baseline."""

from collections.abc import Mapping

from ....errors import FieldError
from ....formulas import Formula, Quantity, Term, constant, exp, ln, product, sqrt, symbol, total
from ....formulas.tree import Negative
from ....numbers import ZERO, Number, read_number
from ....solving import Mistake, Work
from .._least_squares import NO_INTERCEPT, upside_down
from .spec import Factor, PredictionSpec, Product, Profile, term_name

NO_INTERACTION = Mistake("no-interaction", "The interaction is left out.")
INTERACTION_ONLY = Mistake(
    "interaction-replaces", "The interaction is used in place of the main effect, not added to it."
)
EVERY_LEVEL = Mistake(
    "every-level", "Every indicator is set to 1, not only that of the case's level."
)
NO_LEVEL = Mistake("no-level", "The indicators are all set to 0, as for the baseline.")
NOT_TRANSFORMED = Mistake("not-transformed", "A predictor is put in without its transform.")
COMMON_LOG = Mistake("common-log", "A predictor's log is taken to base 10.")
LEFT_TRANSFORMED = Mistake("left-transformed", "The transform of the response is ignored.")
SIGNS_DROPPED = Mistake("signs-dropped", "The minus sign of a coefficient is dropped.")
WRONG_WAY = Mistake("wrong-way", "The subtraction is done the wrong way around.")
UNCHANGED = Mistake("unchanged", "The coefficient is kept, though its baseline has changed.")
SHIFT_SIGN = Mistake(
    "shift-sign", "The new baseline's old coefficient is applied with the wrong sign."
)
LEVEL_MEAN = Mistake(
    "level-for-difference", "A level's own value is confused with its gap from the baseline."
)

type Equation = Mapping[Product, Number]


def solve(work: Work, spec: PredictionSpec) -> None:
    equation = _as_used(work, spec)
    if spec.target is not None:
        _required(work, spec, equation, spec.at or {}, spec.target)
    elif spec.at is not None:
        _forwards(work, spec, equation, spec.at)
    if spec.new_baseline:
        names = _rebase(work, spec, *next(iter(spec.new_baseline.items())))
        work.asks(*work.default_ask, *names[:20])


def _as_used(work: Work, spec: PredictionSpec) -> Equation:
    """The equation as this run reads it."""
    equation = dict(spec.equation)
    if (at := spec.case) is None:
        return equation
    crossed = [term for term in equation if len(term) > 1]
    if work.errs(NO_INTERCEPT):
        equation[()] = ZERO
    if crossed and work.errs(NO_INTERACTION):
        equation |= dict.fromkeys(crossed, ZERO)
    if crossed and work.errs(INTERACTION_ONLY):
        active = [
            term for term in crossed if all(x.level in (None, at.get(x.variable)) for x in term)
        ]
        equation |= {
            (x,): ZERO for term in active for x in term if x.level is None and (x,) in equation
        }
    if min(equation.values()) < 0 and work.errs(SIGNS_DROPPED):
        equation = {term: abs(value) for term, value in equation.items()}
    return equation


def _factor(work: Work, factor: Factor, profile: Profile) -> Formula:
    if factor.level is not None:
        is_on = profile[factor.variable] == factor.level or work.errs(EVERY_LEVEL)
        return constant(int(is_on and not work.errs(NO_LEVEL)))
    value = constant(read_number(profile[factor.variable]))
    if not factor.transform or work.errs(NOT_TRANSFORMED):
        return value
    if factor.transform == "ln":
        return ln(value) / ln(10) if work.errs(COMMON_LOG) else ln(value)
    return sqrt(value) if factor.transform == "sqrt" else value ** int(factor.transform)


def _contribution(work: Work, estimate: Number, term: Product, profile: Profile) -> Formula | None:
    """None if an indicator switches the term off. An indicator that is on is not written."""
    parts = {factor: _factor(work, factor, profile) for factor in term}
    if not all(part.evaluate() for factor, part in parts.items() if factor.level is not None):
        return None
    return _signed(estimate, [part for factor, part in parts.items() if factor.level is None])


def _signed(estimate: Number, parts: list[Formula]) -> Formula:
    text = (estimate.written or "").removeprefix("-")
    size = constant(abs(estimate).as_written(text) if text else abs(estimate))
    formula = product([size, *parts])
    return -formula if estimate < 0 else formula


def _sum(work: Work, equation: Equation, profile: Profile) -> Formula:
    parts = (_contribution(work, estimate, term, profile) for term, estimate in equation.items())
    return total([part for part in parts if part is not None])


def _predict(
    work: Work, spec: PredictionSpec, equation: Equation, profile: Profile, prefix: str
) -> tuple[Quantity, Quantity]:
    """The value of the equation, and the prediction on the response's own scale."""
    mark = ("_B" if prefix else "_A") if spec.versus else ""
    name, notation = f"{prefix}prediction", rf"\hat y{mark}"
    switched_on = [
        term
        for term in equation
        if any(x.level for x in term) and all(x.level in (None, profile[x.variable]) for x in term)
    ]
    work.aside(
        "substitute", is_second=bool(prefix), switched_on=[term_name(x) for x in switched_on]
    )
    formula = _sum(work, equation, profile)
    if spec.response == "identity":
        found = work.derive(name, notation, formula)
        return found, found
    linear = work.derive(f"{prefix}linear_predictor", rf"\eta{mark}", formula)
    work.aside("transform_back", is_second=bool(prefix))
    if spec.response == "sqrt" and linear.value < 0:
        raise FieldError(
            "versus" if prefix else "at",
            "The fitted root of y is negative here, so it predicts nothing. Change the values.",
        )
    undone = exp(linear) if spec.response == "log" else linear**2
    return linear, work.derive(name, notation, undone, {LEFT_TRANSFORMED: linear})


def _forwards(work: Work, spec: PredictionSpec, equation: Equation, at: Profile) -> None:
    linear, prediction = _predict(work, spec, equation, at, "")
    work.asks("prediction")
    if spec.actual is not None:
        work.aside("residual")
        actual = work.given("y", spec.actual)
        work.derive("residual", "e", actual - prediction, {WRONG_WAY: prediction - actual})
        work.asks("prediction", "residual")
    _check_by_grouping(work, spec, at, linear)
    if not spec.versus:
        return
    other = at | spec.versus
    other_linear, second = _predict(work, spec, equation, other, "versus_")
    work.aside("difference")
    gap = work.derive("difference", "d", second - prediction, {WRONG_WAY: prediction - second})
    if prediction.value:
        work.aside("ratio")
        work.derive(
            "ratio", "r", second / prediction, {upside_down("the two cases"): prediction / second}
        )
    work.asks("ratio" if spec.response == "log" else "difference")
    work.check(
        "changed_terms", "difference", "ratio", "versus_prediction", "versus_linear_predictor"
    )
    changes = []
    for term, estimate in equation.items():
        before, after = (
            product([_factor(work, x, profile) for x in term]) for profile in (at, other)
        )
        if before.evaluate() != after.evaluate():
            changes.append(_signed(estimate, [after - before]))
    by_lines = (
        gap if spec.response == "identity" else work.derive(None, None, other_linear - linear)
    )
    work.agree(work.derive(None, None, total(changes)), by_lines)


def _in_one_variable(
    work: Work, equation: Equation, profile: Profile, variable: str | None
) -> dict[Product, Formula]:
    """The equation's coefficients once every other predictor is fixed."""
    groups: dict[Product, dict[Product, Number]] = {}
    for term, estimate in equation.items():
        own = tuple(factor for factor in term if factor.variable == variable)
        groups.setdefault(own, {})[tuple(x for x in term if x not in own)] = estimate
    return {own: _sum(work, rest, profile) for own, rest in groups.items()}


def _check_by_grouping(work: Work, spec: PredictionSpec, at: Profile, linear: Quantity) -> None:
    if work.run.values_only:
        return
    variable = next((name for name in spec.variables if name not in spec.baselines), None)
    work.check("own_equation", "prediction", "linear_predictor", "residual", variable=variable)
    if variable is None:
        effects = {term: estimate for term, estimate in spec.equation.items() if term}
        work.agree(work.derive(None, None, linear - _sum(work, effects, at)), spec.intercept)
        return
    groups = _in_one_variable(work, spec.equation, at, variable)
    collected = {own: formula.evaluate() for own, formula in groups.items()}
    work.note(collected={term_name(own): constant(value) for own, value in collected.items()})
    work.agree(work.derive(None, linear.symbol, _sum(work, collected, at)), linear)


def _required(
    work: Work, spec: PredictionSpec, equation: Equation, at: Profile, target: Number
) -> None:
    variable = spec.unknown or ""
    work.step("collect", variable=variable)
    groups = _in_one_variable(work, equation, at, variable)
    level = work.derive(None, "a", groups.pop(()))
    [((factor,), formula)] = groups.items()
    rate = work.derive(None, "b", formula)
    work.note(form=str(factor))
    work.step("solve_for")
    goal = work.given("y", target)
    transform = {"identity": goal, "log": ln(goal), "sqrt": sqrt(goal)}[spec.response]
    wanted = goal if spec.response != "identity" and work.errs(LEFT_TRANSFORMED) else transform
    work.asks("required")
    if not rate.value:
        work.undefined("required", "the prediction does not depend on this predictor here")
        return
    solved = (wanted - level) / rate
    is_log = factor.transform and not work.errs(NOT_TRANSFORMED)
    found = work.derive("required", symbol("#", variable), exp(solved) if is_log else solved)
    work.check("put_back", "required")
    value = Quantity(None, found.value)
    value.origin = found.origin
    shown = ln(value) if factor.transform else value
    parts = []
    for term, estimate in equation.items():
        part = _contribution(work, estimate, tuple(x for x in term if x != factor), at)
        if part is not None:
            parts.append(_with_factor(part, shown) if factor in term else part)
    back = total(parts)
    undone = {"identity": back, "log": exp(back), "sqrt": back**2}[spec.response]
    work.agree(work.derive(None, r"\hat y", undone), target)


def _with_factor(part: Formula, factor: Formula) -> Formula:
    return -(part.operands[0] * factor) if isinstance(part, Negative) else part * factor


def _rebase(work: Work, spec: PredictionSpec, variable: str, level: str) -> list[str]:
    """Move the new baseline's terms into the shared ones, and measure the other levels from it."""
    by_rest: dict[frozenset[Factor], tuple[Product, dict[str | None, Number]]] = {}
    for term, estimate in spec.equation.items():
        rest = tuple(factor for factor in term if factor.variable != variable)
        own = next((factor.level for factor in term if factor.variable == variable), None)
        by_rest.setdefault(frozenset(rest), (rest, {}))[1][own] = estimate
    work.aside("rebase", variable=variable, level=level, old=spec.baselines[variable])
    names, pairs = [], []
    for rest, estimates in by_rest.values():
        shared, shift = (constant(estimates.get(key, ZERO)) for key in (None, level))
        is_moved = list(estimates) != [None]
        wrong: dict[Mistake, Term] = {
            UNCHANGED: shared,
            SHIFT_SIGN: shared - shift,
            LEVEL_MEAN: shift,
        }
        names.append(f"rebased.{term_name(rest)}")
        formula = shared + shift if is_moved else shared
        base = work.derive(
            names[-1],
            symbol("b_#", term_name(rest)),
            formula,
            wrong if is_moved else {},
            show=is_moved,
        )
        for other in spec.levels(variable) if is_moved else ():
            if other != level:
                text = term_name((*rest, Factor(variable, level=other)))
                old = constant(estimates.get(other, ZERO))
                wrong = {
                    UNCHANGED: old,
                    SHIFT_SIGN: old + shift,
                    WRONG_WAY: shift - old,
                    LEVEL_MEAN: shared + old,
                }
                names.append(f"rebased.{text}")
                new = work.derive(names[-1], symbol("b_#", text), old - shift, wrong)
                pairs.append((constant(base.value) + constant(new.value), shared + old, new))
    work.check("same_fit", *names)
    for after, before, new in pairs:
        work.steps[-1].used.append(new)
        work.agree(work.derive(None, None, after), work.derive(None, None, before))
    return names
