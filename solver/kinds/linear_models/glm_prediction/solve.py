"""A GLM's mean from its predictors, a predictor from the mean, and the effect of a change."""

from ....errors import FieldError
from ....formulas import Formula, Quantity, Term, absolute, exp, ln, product, symbol
from ....solving import Mistake, Work
from .. import _glm_families as families
from .._glm import COMPLEMENT, ODDS_FOR_CHANCE, UNIT_VALUES, added
from .._glm_checks import reaches, spot_check
from .cells import from_cells
from .links import (
    BASE_TEN,
    LINK_NAMES,
    LINKS,
    NOT_UNDONE,
    check_link,
    mean_name,
    mean_symbol,
    to_mean,
    to_predictor,
)
from .spec import PredictionSpec

NO_INTERCEPT = Mistake("no-intercept", "The intercept is left out.")
SIGNS_DROPPED = Mistake("signs-dropped", "The minus sign on a coefficient is dropped.")
NO_LEVELS = Mistake("no-levels", "The categorical predictors are left at their baselines.")
ALL_LEVELS = Mistake(
    "all-levels", "Every level's coefficient is added, not just the one that applies."
)
NO_OFFSET = Mistake("no-offset", "The offset is left out.")
OFFSET_NOT_LOGGED = Mistake(
    "offset-not-logged", "The exposure is added without taking its logarithm."
)
OFFSET_SUBTRACTED = Mistake("offset-subtracted", "The offset is subtracted, not added.")
REST_ADDED = Mistake("rest-added", "The known terms are added to the target, not taken off it.")
ONE_UNIT = Mistake("one-unit", "The effect of one unit is used, whatever the size of the change.")
CHANGE_REVERSED = Mistake("change-reversed", "The change is made in the opposite direction.")
NOT_COMPOUNDED = Mistake("not-compounded", "The effect per unit is added up, not compounded.")
RATIO_ON_CHANCE = Mistake("ratio-on-probability", "The odds ratio is applied to the probability.")


def solve(work: Work, spec: PredictionSpec) -> None:
    work.note(link_name=LINK_NAMES[spec.link])
    if spec.cell_means:
        from_cells(work, spec.link, spec.cell_means)
        return
    name, letter = mean_name(spec.link), mean_symbol(spec.link)
    eta = mean = None
    if spec.mean is not None:
        mean = work.given(letter, spec.mean, name)
        work.step("apply_link")
        eta = to_predictor(work, "linear_predictor", r"\eta", mean, "mean")
        work.asks("linear_predictor")
    elif spec.intercept is not None:
        work.step("linear_predictor")
        eta = work.derive("linear_predictor", r"\eta", *_known_terms(work, spec))
    elif spec.linear_predictor is not None:
        eta = work.given(r"\eta", spec.linear_predictor, "linear_predictor")
    if eta is not None:
        if mean is None:
            work.step("undo_link")
            mean = to_mean(work, name, letter, eta)
            work.asks(name)
        check_link(work, eta, mean, name, "linear_predictor")
        _odds(work, spec, eta, mean)
        _variance(work, spec, mean)
        if spec.unknown and spec.intercept is not None:
            _solve_for_input(work, spec, eta, mean)
    if spec.change:
        _change(work, spec, eta, mean)


def _coefficient(work: Work, spec: PredictionSpec, term: str) -> Quantity:
    return work.given(symbol(r"\beta_#", term), (spec.coefficients or {})[term])


def _known_terms(work: Work, spec: PredictionSpec) -> tuple[Formula, dict[Mistake, Term]]:
    at = {name: work.given(symbol("x_#", name), x) for name, x in (spec.at or {}).items()}
    intercept = [work.given(r"\beta_0", spec.intercept or 0)]
    betas = {
        _coefficient(work, spec, term): [at[name] for name in names]
        for term, names in spec.terms.items()
        if all(name in at for name in names)
    }
    numeric = [product([beta, *values]) for beta, values in betas.items()]
    factors = spec.factors or {}
    levels = [
        work.given(symbol(r"\beta_#", level), factors[factor][level])
        for factor, level in (spec.levels or {}).items()
    ]
    offsets: list[Formula] = (
        [] if spec.offset is None else [work.given(r"\text{offset}", spec.offset)]
    )
    exposure = work.given("E", spec.exposure or 1)
    offsets += [ln(exposure)] if spec.exposure else []
    main = [*intercept, *numeric, *levels]
    unsigned = [product([absolute(beta), *values]) for beta, values in betas.items()]
    mistakes: dict[Mistake, Term] = {NO_INTERCEPT: added([*numeric, *levels, *offsets])}
    if betas:
        mistakes[UNIT_VALUES] = added([*intercept, *betas, *levels, *offsets])
    if any(beta.value < 0 for beta in betas):
        mistakes[SIGNS_DROPPED] = added([*intercept, *unsigned, *levels, *offsets])
    if levels:
        every = [x for factor in factors.values() for x in factor.values()]
        mistakes[NO_LEVELS] = added([*intercept, *numeric, *offsets])
        mistakes[ALL_LEVELS] = added([*intercept, *numeric, *every, *offsets])
    if offsets:
        mistakes |= {NO_OFFSET: added(main), OFFSET_SUBTRACTED: added(main) - added(offsets)}
    if spec.exposure:
        mistakes[OFFSET_NOT_LOGGED] = added([*main, *offsets[:-1], exposure])
    return added([*main, *offsets]), mistakes


def _odds(work: Work, spec: PredictionSpec, eta: Quantity, p: Quantity) -> None:
    if not LINKS[spec.link].is_probability:
        return
    work.aside("odds")
    if p.value == 1:
        work.undefined("odds", "the table rounds the probability to 1")
        return
    formula = exp(eta) if spec.link == "logit" else p / (1 - p)
    mistakes: dict[Mistake, Term] = {ODDS_FOR_CHANCE: p, COMPLEMENT: 1 / formula, NOT_UNDONE: eta}
    odds = work.derive("odds", r"\text{odds}", formula, mistakes)
    spot_check(work, "cross_check", "odds", target=p, is_back=False)
    reaches(work, odds / (1 + odds), p)


def _variance(work: Work, spec: PredictionSpec, mean: Quantity) -> None:
    if not spec.family or (spec.link == "probit" and mean.value == 1):
        return
    families.require_mean(spec.family, mean.value, "family")
    if not spec.scale:
        return
    phi = work.given(r"\phi", spec.scale)
    work.aside("variance")
    function = families.variance_function(spec.family, mean)
    mistakes = families.wrong_variances(phi, function)
    mistakes |= {
        m: phi * x for m, x in families.wrong_variance_functions(spec.family, mean).items()
    }
    variance = work.derive("variance", r"\text{Var}(Y)", phi * function, mistakes)
    spot_check(work, "cross_check", "variance", target=phi, is_back=True)
    reaches(work, variance / function, phi)


def _solve_for_input(work: Work, spec: PredictionSpec, eta: Quantity, mean: Quantity) -> None:
    name = spec.unknown[0]
    beta = _coefficient(work, spec, name)
    work.step("solve_for_input", predictor=name)
    if not beta.value:
        raise FieldError(("coefficients", name), "This is 0, so no value of it can move the mean.")
    rest = work.derive("known_terms", "c", *_known_terms(work, spec))
    x = work.derive(
        "input", symbol("x_#", name), (eta - rest) / beta, {REST_ADDED: (eta + rest) / beta}
    )
    work.asks("input")
    check_link(work, rest + beta * x, mean, "input")


def _change(work: Work, spec: PredictionSpec, eta: Quantity | None, mean: Quantity | None) -> None:
    moves = {
        _coefficient(work, spec, name): work.given(symbol(r"\Delta_#", name), size)
        for name, size in (spec.change or {}).items()
    }
    effect = added([beta * size for beta, size in moves.items()])
    work.step("shift")
    mistakes: dict[Mistake, Term] = {ONE_UNIT: added(list(moves)), CHANGE_REVERSED: -effect}
    shift = work.derive("shift", r"\Delta\eta", effect, mistakes)
    if spec.link in ("log", "logit"):
        work.step("ratio")
        simple = 1 + added([(exp(beta) - 1) * size for beta, size in moves.items()])
        mistakes = {NOT_UNDONE: shift, NOT_COMPOUNDED: simple, BASE_TEN: 10**shift}
        ratio = work.derive("ratio", "R", exp(shift), mistakes)
        work.aside("percent_change")
        work.derive(
            "percent_change", r"\text{change}", 100 * (ratio - 1), {NOT_UNDONE: 100 * shift}
        )
        work.asks("ratio")
        spot_check(work, "unit_by_unit", "ratio", "percent_change", "shift")
        reaches(work, product([exp(beta) ** size for beta, size in moves.items()]), ratio)
    if eta is None or mean is None:
        return
    name, letter = f"new_{mean_name(spec.link)}", mean_symbol(spec.link)
    work.step("new_mean")
    moved = work.derive("new_linear_predictor", r"\eta'", eta + shift)
    if spec.link == "logit" and work.errs(RATIO_ON_CHANCE):
        new = work.derive(name, f"{letter}'", mean * exp(shift))
    else:
        new = to_mean(work, name, f"{letter}'", moved)
    if spec.family and spec.link != "probit":
        families.require_mean(spec.family, new.value, "change")
    work.asks(name)
    check_link(work, moved, new, name, "new_linear_predictor")
