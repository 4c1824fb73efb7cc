"""Reading curves, bars and arrows."""

import itertools
from collections.abc import Mapping, Sequence

from ....errors import FieldError
from ....formulas import Term, constant, sqrt, symbol, total
from ....numbers import Number
from ....solving import Mistake, Work
from ....specs.fields import number_text
from ..._best import lowest
from .spec import PlotSpec

TRAINING_OR_TEST = Mistake("training-or-test", "Training error and test error are mixed up.")
BIAS_OR_VARIANCE = Mistake("bias-or-variance", "Bias and variance are mixed up.")
SAME_SLOPE = Mistake("same-slope", "Two curves that end up moving the same way are mixed up.")
FLOOR = Mistake(
    "floor", "The irreducible error is mixed up with another floor or part of the error."
)
MINIMUM = Mistake(
    "minimum", "The model with the lowest error is taken, with no allowance for noise."
)
MOST_FLEXIBLE = Mistake("most-flexible", "The most flexible model within the limit is taken.")
TWO_ERRORS = Mistake("two-errors", "Two standard errors are allowed.")
JUST_OUTSIDE = Mistake("just-outside", "The simpler model just outside the limit is taken.")
OTHER_END = Mistake("other-end", "The order is read from the wrong end.")
LARGEST_START = Mistake(
    "largest-start", "The size of a coefficient at the start is taken as the guide."
)
SIGN_COUNTS = Mistake(
    "sign-counts", "Negative values are overlooked, though only the size matters."
)
THE_REST = Mistake("the-rest", "The others are counted.")
NO_SELECTION = Mistake("no-selection", "Every predictor is kept, as in ridge regression.")
ONE_ERROR = Mistake("one-error", "The limit is put at one standard error, not two.")
OF_THE_TOTAL = Mistake("of-the-total", "The bar is compared with the total, not the longest bar.")
UNSCALED = Mistake("unscaled", "The bar's own length is given.")
SHORTFALL = Mistake("shortfall", "The gap to the longest bar is given.")
OTHER_AXIS = Mistake("other-axis", "The wrong component is read.")
OPPOSITE = Mistake("opposite", "The opposite direction is taken.")
LONGEST = Mistake("longest", "Distance from the origin is used in place of direction.")
RIGHT_ANGLE = Mistake("right-angle", "A right angle is taken to show a strong relationship.")

_MIX_UPS = {
    TRAINING_OR_TEST: [("test", "training")],
    BIAS_OR_VARIANCE: [("bias", "variance")],
    SAME_SLOPE: [("bias", "training"), ("test", "variance")],
    FLOOR: [("noise", "bias")],
}

type Scores = Mapping[str, Number]


def _highest(scores: Scores) -> str:
    return " and ".join(lowest({name: -score for name, score in scores.items()}))


def _negated(scores: Scores) -> Scores:
    return {name: -score for name, score in scores.items()}


def _pick(work: Work, name: str, scores: Scores, wrong: Mapping[Mistake, Scores]) -> None:
    """The label with the highest score, by the right scores or by a mistake's."""
    made = [own for mistake, own in wrong.items() if work.errs(mistake)]
    work.note(scores=scores)
    work.label(name, _highest(made[0] if made else scores), options=list(scores))
    work.steps[-1].uses_all_before = False


def _course(values: Sequence[Number]) -> str:
    moves = [b.compare(a) for a, b in itertools.pairwise(values) if a != b]
    turns = tuple(move for move, _ in itertools.groupby(moves))
    courses: dict[tuple[int, ...], str] = {(): "flat", (1,): "up", (-1,): "down", (-1, 1): "U"}
    return courses.get(turns, "other")


def read_flexibility(work: Work, spec: PlotSpec) -> None:
    curves = spec.curves or {}
    courses = {name: _course(own) for name, own in curves.items()}
    if sorted(courses.values()) not in (["U", "down"], ["U", "down", "down", "flat", "up"]):
        raise FieldError(
            "curves",
            "Give a U-shaped test error and a falling training error. You may add all of: "
            "a falling squared bias, a rising variance and a flat irreducible error.",
        )
    by_course = {course: name for name, course in courses.items()}
    roles = {"test": by_course["U"], "training": by_course["down"]}
    work.step("courses", courses=courses)
    if len(curves) > 2:
        roles |= {"variance": by_course["up"], "noise": by_course["flat"]}
        _tell_falling_apart(work, curves, roles, [x for x in curves if courses[x] == "down"])
    for mistake, pairs in _MIX_UPS.items():
        for a, b in pairs if work.errs(mistake) else ():
            if a in roles and b in roles:
                roles[a], roles[b] = roles[b], roles[a]
    work.step("name_curves")
    for role, name in roles.items():
        work.label(f"{role}_curve", name, options=list(curves))
    work.step("best_flexibility")
    errors = dict(zip(map(number_text, spec.across), curves[roles["test"]], strict=True))
    work.label("best_model", _highest(_negated(errors)), options=list(errors))
    work.asks("test_curve", "best_model")


def _tell_falling_apart(
    work: Work, curves: Mapping[str, list[Number]], roles: dict[str, str], falling: list[str]
) -> None:
    test, variance, noise = (curves[roles[role]] for role in ("test", "variance", "noise"))
    left = [t - v - e for t, v, e in zip(test, variance, noise, strict=True)]
    fits = [
        name
        for name in falling
        if all(abs(a - b) * 50 <= max(test) for a, b in zip(curves[name], left, strict=True))
    ]
    if len(fits) != 1:
        raise FieldError(
            "curves",
            "Make the test error the sum of just one falling curve, the rising one and the flat one.",
        )
    roles["bias"], roles["training"] = fits[0], next(x for x in falling if x != fits[0])
    work.step("decompose", roles=dict(roles))
    work.steps[-1].uses_all_before = True
    work.derive(None, r"\text{squared bias}", constant(test[0]) - variance[0] - noise[0])


def read_cross_validation(work: Work, spec: PlotSpec) -> None:
    names, y = list(map(number_text, spec.across)), spec.y or []
    best, errors = lowest(dict(enumerate(y))), spec.standard_errors or []
    work.step("lowest_error", is_tied=len(best) > 1)
    work.label("best_model", " and ".join(names[k] for k in best), options=names)
    work.asks("one_se_model")

    def under(height: Number) -> list[int]:
        return [k for k, own in enumerate(y) if own <= height] or best

    if len({under(y[k] + errors[k])[0] for k in best}) > 1:
        work.step("bars_disagree")
        for name in ("limit", "one_se_model"):
            work.undefined(
                name, "the models with the lowest error have bars that lead to different sizes"
            )
        return
    error, spread = work.given("CV", y[best[0]]), work.given("SE", errors[best[0]])
    work.step("one_standard_error")
    limit = work.derive("limit", r"\text{limit}", error + spread, {TWO_ERRORS: error + 2 * spread})
    within = under(limit.value)
    wrong = {MINIMUM: best[0], MOST_FLEXIBLE: within[-1], JUST_OUTSIDE: max(0, within[0] - 1)}
    made = [place for mistake, place in wrong.items() if work.errs(mistake)]
    work.note(within=[names[k] for k in within])
    work.label("one_se_model", names[(made or within)[0]], options=names)


def read_lasso(work: Work, spec: PlotSpec) -> None:
    x, curves = spec.across, spec.curves or {}
    # The place on the axis from which each path stays at 0; past the end if it never does.
    exits = {
        name: max((k + 1 for k, own in enumerate(path) if own), default=0)
        for name, path in curves.items()
    }
    order = {name: Number(k) for name, k in exits.items()}
    starts = {name: abs(path[0]) for name, path in curves.items()}
    work.step("exits", exits={name: x[k] if k < len(x) else None for name, k in exits.items()})
    work.aside("last_predictor")
    if list(exits.values()).count(len(x)) > 1:
        work.undefined("last_predictor", "the plot ends while several predictors remain")
    else:
        signed = {name: order[name] * (path[0] > 0) for name, path in curves.items()}
        wrong = {OTHER_END: _negated(order), LARGEST_START: starts, SIGN_COUNTS: signed}
        _pick(work, "last_predictor", order, wrong)
    work.asks("last_predictor")
    if spec.at is None:
        return
    k = max(k for k, own in enumerate(x[:-1]) if own <= spec.at)
    share = (spec.at - x[k]) / (x[k + 1] - x[k])
    values = {name: path[k] + share * (path[k + 1] - path[k]) for name, path in curves.items()}
    kept = [name for name, value in values.items() if value]
    work.step("selected", kept=kept)
    counts: dict[Mistake, Term] = {
        THE_REST: len(curves) - len(kept),
        SIGN_COUNTS: sum(value > 0 for value in values.values()),
        NO_SELECTION: len(curves),
    }
    work.derive("selected", None, len(kept), counts, show=False)
    work.asks("selected")


def read_correlogram(work: Work, spec: PlotSpec) -> None:
    r, root = spec.y or [], sqrt(work.given("T", spec.sample_size or 1))
    work.step("band")
    limit = work.derive("limit", r"\text{limit}", 2 / root, {ONE_ERROR: 1 / root})
    lags = [k for k, own in enumerate(r, 1) if abs(own) > limit.value]
    work.step("significant", lags=lags)
    work.steps[-1].used.append(limit)
    counts: dict[Mistake, Term] = {
        SIGN_COUNTS: sum(own > limit.value for own in r),
        THE_REST: len(r) - len(lags),
    }
    work.derive("significant_lags", None, len(lags), counts, show=False)
    work.asks("significant_lags")


def read_importance(work: Work, spec: PlotSpec) -> None:
    bars = spec.bars or {}
    work.step("longest_bar")
    _pick(work, "most_important", bars, {OTHER_END: _negated(bars)})
    top = constant(max(bars.values()))
    for name, length in bars.items():
        own = constant(length)
        work.aside("relative", predictor=name)
        work.steps[-1].uses_all_before = True
        wrong = {
            OF_THE_TOTAL: 100 * own / total(list(bars.values())),
            UNSCALED: own,
            SHORTFALL: 100 * (top - own) / top,
        }
        work.derive(f"relative.{name}", symbol("I_#", name), 100 * own / top, wrong)
    work.asks("most_important")


def read_biplot(work: Work, spec: PlotSpec) -> None:
    arrows = spec.arrows or {}
    sizes = [{name: abs(own[axis]) for name, own in arrows.items()} for axis in (0, 1)]
    for axis in (0, 1):
        signed = {name: own[axis] for name, own in arrows.items()}
        work.aside("heaviest", component=axis + 1)
        wrong = {OTHER_AXIS: sizes[1 - axis], SIGN_COUNTS: signed, OTHER_END: _negated(sizes[axis])}
        _pick(work, f"heaviest.{axis + 1}", sizes[axis], wrong)
    work.asks("heaviest.1")
    if not spec.about:
        return
    u, v = arrows[spec.about]

    def length(spot: list[Number]) -> Number:
        return (spot[0] ** 2 + spot[1] ** 2).sqrt()

    def compare(name: str, spots: Mapping[str, list[Number]], *, by_angle: bool) -> None:
        scores = {
            key: (own[0] * u + own[1] * v) / length([u, v]) / (length(own) if by_angle else 1)
            for key, own in spots.items()
        }
        wrong = {
            OPPOSITE: _negated(scores),
            LONGEST: {key: length(own) for key, own in spots.items()},
            RIGHT_ANGLE: {key: -abs(score) for key, score in scores.items()},
        }
        work.aside(name)
        _pick(work, name, scores, wrong)
        work.asks(name)

    compare(
        "most_correlated", {k: own for k, own in arrows.items() if k != spec.about}, by_angle=True
    )
    if spec.points:
        compare("highest_observation", spec.points, by_angle=False)
