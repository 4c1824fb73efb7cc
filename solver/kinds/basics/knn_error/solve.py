"""Error rates and mean squared errors, the choice of k, and the Bayes rate."""

import functools
from dataclasses import dataclass

from ....document import Figure
from ....document.plot import Plot, padded
from ....formulas import Formula, Quantity, absolute, average, greatest, least, sqrt, symbol, total
from ....numbers import ZERO, Number
from ....solving import Mistake, Work
from .predictions import MOST_ROWS_PRINTED, Prediction, predict_all
from .spec import Group, KnnErrorSpec, Scheme, Target

OWN_NEIGHBOR = Mistake(
    "own-neighbor", "Each row is kept as its own neighbor, which gives the training error."
)
LEFT_OUT = Mistake("left-out", "Each row is left out, but in training it is its own neighbor.")
NEAREST_ONLY = Mistake("nearest-only", "Only the nearest row is used.")
ONE_TOO_MANY = Mistake("one-too-many", "One neighbor too many is taken.")
ACCURACY = Mistake("accuracy", "The share that is right is given, not the share that is wrong.")
ONE_CLASS = Mistake("one-class", "Only the errors in the first row's class are counted.")
BY_VOTES = Mistake("by-votes", "Each neighbor of another class counts as an error, with no vote.")
OVER_RIGHT = Mistake("over-right", "The errors are divided by the right predictions, not by all.")
ONE_FEWER = Mistake("one-fewer", "The sum is divided by $n - 1$, not by $n$.")
NOT_AVERAGED = Mistake("not-averaged", "The squared errors are added up but not averaged.")
NOT_SQUARED = Mistake("not-squared", "The errors' sizes are used, not their squares.")
ROOT = Mistake("root", "The square root of the mean squared error is given.")
LARGEST = Mistake("largest", "The $k$ with the largest error is taken.")
EQUAL_GROUPS = Mistake("equal-groups", "The groups count equally, not by their shares.")
OVERALL_MAJORITY = Mistake(
    "overall-majority", "One class is predicted everywhere, not the likelier class of each group."
)
RANDOM_GUESS = Mistake(
    "random-guess", "The class is guessed with its probability, which errs with chance $2p(1 - p)$."
)
PRODUCT = Mistake("product", "The variance $p(1 - p)$ is taken as a group's error rate.")
BAYES_FOR_FITTED = Mistake("bayes-for-fitted", "The fitted rule is taken to be the Bayes rule.")

_TITLES = {"training": "training", "loo": "leave-one-out", "test": "test"}
_MARKS = {"training": "train", "loo": "LOO", "test": "test"}
_K_RULES = {"largest": "take the largest such k", "smallest": "take the smallest such k"}
_MOST_NAMED = 9


@dataclass(frozen=True)
class Line:
    """A printed row of the table of predictions."""

    name: str
    truth: str | Number
    neighbors: list[tuple[str, str | Number]]
    more: int
    prediction: str | Quantity


def solve(work: Work, spec: KnnErrorSpec) -> None:
    asks = []
    if spec.data and spec.k:
        rates = {x: {k: _error(work, spec, x, k) for k in sorted(spec.k)} for x in spec.schemes}
        asks = [_name(spec, x, k) for x in rates for k in rates[x]][:24]
        if spec.chooses:
            _choose(work, spec, rates)
            asks.append("best_k")
    if spec.groups:
        _bayes(work, spec.groups)
        asks.append("bayes_rate")
    work.asks(*asks)


def _name(spec: KnnErrorSpec, scheme: Scheme, k: int) -> str:
    return f"{scheme}_{spec.measure}" + (f".{k}" if len(spec.k or ()) > 1 else "")


def _error(work: Work, spec: KnnErrorSpec, scheme: Scheme, k: int) -> Quantity:
    targets = spec.test_targets if scheme == "test" else spec.training_targets
    leave_out = scheme != "test" and (scheme == "loo") != work.errs(
        OWN_NEIGHBOR if scheme == "loo" else LEFT_OUT
    )
    taken = _neighbor_count(work, spec, k)
    found = predict_all(work, spec, targets, taken, leave_out=leave_out and len(targets) > 1)
    is_first = k == min(spec.k or [k])
    work.aside("errors", scheme=scheme, title=_TITLES[scheme], k=k, is_first=is_first)
    lines = [
        _line(work, spec, f"{scheme}_prediction.{k}", target, own, show=is_first and not row)
        for row, (target, own) in enumerate(zip(targets[:MOST_ROWS_PRINTED], found, strict=False))
    ]
    work.note(lines=lines, rows=len(targets))
    if not work.run.values_only:
        work.note(distances=[spec.space.distance(x.key) for x in found[0].neighbors[:_MOST_NAMED]])
    letters = "MSE" if spec.task == "regression" else r"\text{Err}"
    notation = symbol(rf"{letters}_{{\text{{{_MARKS[scheme]}}}}}(#)", k)
    name = f"{scheme}_{spec.measure}.{k}"
    if spec.task == "regression":
        rate = work.derive(name, notation, _mean_square(work, lines, targets, found))
    else:
        rate = work.derive(name, notation, _error_share(work, targets, found))
    if (short := _name(spec, scheme, k)) != name:
        rate = work.derive(short, notation, rate, show=False)
    if not work.run.values_only:
        _check(work, spec, (name, short), rate, targets, found)
    return rate


def _neighbor_count(work: Work, spec: KnnErrorSpec, k: int) -> int:
    if spec.k == [k] and k > 1 and work.errs(NEAREST_ONLY):
        return 1
    # One more voter can tie the vote, and then the mistake has no one result without a rule.
    is_settled = spec.task == "regression" or bool(spec.vote_ties)
    return k + (is_settled and work.errs(ONE_TOO_MANY))


def _line(
    work: Work, spec: KnnErrorSpec, stem: str, target: Target, own: Prediction, *, show: bool
) -> Line:
    neighbors = [(spec.training.names[x.row], spec.outcomes[x.row]) for x in own.neighbors]
    name = f"{stem}.{target.name}"
    prediction: str | Quantity
    if isinstance(own.value, str):
        prediction = work.label(name, own.value)
    else:
        terms = [work.given(symbol("y_#", row), y) for row, y in neighbors if isinstance(y, Number)]
        mean = average(terms) if len(terms) > 1 else terms[0]
        shown = show and len(terms) <= _MOST_NAMED
        prediction = work.derive(name, symbol(r"\hat y_#", target.name), mean, show=shown)
    more = max(0, len(neighbors) - _MOST_NAMED)
    return Line(target.name, target.truth, neighbors[:_MOST_NAMED], more, prediction)


def _error_share(work: Work, targets: list[Target], found: list[Prediction]) -> Formula:
    if work.errs(BY_VOTES):
        votes = [
            work.spec.outcomes[x.row] != target.truth
            for target, own in zip(targets, found, strict=True)
            for x in own.neighbors
        ]
        return work.given("m", sum(votes)) / len(votes)
    # A printed prediction can be replaced by a student's own, and then that one counts.
    printed = [line.prediction for line in work.facts["lines"]]
    labels = printed + [own.value for own in found[len(printed) :]]
    missed = [x.truth for x, label in zip(targets, labels, strict=True) if label != x.truth]
    count = missed.count(targets[0].truth) if work.errs(ONE_CLASS) else len(missed)
    wrong, n = work.given("m", count), work.given("n", len(targets))
    work.note(wrong=wrong)
    if work.errs(ACCURACY):
        wrong = work.given("m", len(targets) - count)
    return wrong / (n - wrong if work.errs(OVER_RIGHT) else n - 1 if work.errs(ONE_FEWER) else n)


def _pairs(targets: list[Target], found: list[Prediction]) -> list[tuple[Number, Number]]:
    pairs = ((target.truth, own.value) for target, own in zip(targets, found, strict=True))
    return [(y, fit) for y, fit in pairs if isinstance(y, Number) and isinstance(fit, Number)]


def _mean_square(
    work: Work, lines: list[Line], targets: list[Target], found: list[Prediction]
) -> Formula:
    errors = [
        work.derive(None, None, work.given(None, line.truth) - line.prediction, show=False)
        for line in lines
        if isinstance(line.truth, Number) and isinstance(line.prediction, Quantity)
    ]
    squares = [work.derive(None, None, error**2, show=False) for error in errors]
    work.note(errors=errors, squares=squares)
    rest = [y - fit for y, fit in _pairs(targets[len(lines) :], found[len(lines) :])]
    column = work.column("e_i", [error.value for error in errors], [line.name for line in lines])
    is_plain = work.errs(NOT_SQUARED)
    spent = total(absolute(column) if is_plain else column**2)
    if rest:
        spent += work.given("R", sum((abs(e) if is_plain else e * e for e in rest), ZERO))
    n = work.given("n", len(targets))
    mean = spent if work.errs(NOT_AVERAGED) else spent / (n - 1 if work.errs(ONE_FEWER) else n)
    return sqrt(mean) if work.errs(ROOT) else mean


def _check(
    work: Work,
    spec: KnnErrorSpec,
    names: tuple[str, str],
    rate: Quantity,
    targets: list[Target],
    found: list[Prediction],
) -> None:
    n = work.given("n", len(targets))
    if spec.task == "regression":
        work.check("expanded_square", *names)
        pairs = _pairs(targets, found)
        actual, cross, fitted = (
            work.given(notation, sum((pair[a] * pair[b] for pair in pairs), ZERO))
            for notation, a, b in (
                (r"\sum y_i^2", 0, 0),
                (r"\sum y_i \hat y_i", 0, 1),
                (r"\sum \hat y_i^2", 1, 1),
            )
        )
        work.agree(work.derive(None, rate.symbol, (actual - 2 * cross + fitted) / n), rate)
        return
    right = dict.fromkeys((target.truth for target in targets), 0)
    for target, own in zip(targets, found, strict=True):
        right[target.truth] += own.value == target.truth
    work.check("right_by_class", *names, right=right)
    work.agree(work.derive(None, rate.symbol, 1 - total(right.values()) / n), rate)


def _choose(work: Work, spec: KnnErrorSpec, rates: dict[Scheme, dict[int, Quantity]]) -> None:
    own = rates[spec.criterion]
    picture = functools.partial(_error_curves, rates, spec.measure)
    work.step("compare", title=_TITLES[spec.criterion], picture=picture)
    pick = greatest if work.errs(LARGEST) else least
    best = work.derive("least_error", None, pick(own.values()))
    leaders = [k for k, rate in own.items() if rate.value == best.value] or [
        min(own, key=lambda k: abs(own[k].value - best.value))
    ]
    work.note(leaders=leaders)
    rule = work.tie_rule("k_ties", spec.k_ties, _K_RULES) if len(leaders) > 1 else None
    if rule:
        work.step("settle_k", rule=rule)
    chosen = max(leaders) if rule == "largest" else min(leaders)
    work.note(chosen=chosen)
    work.label("best_k", str(chosen), evidence="least_error", options=[str(k) for k in own])


def _error_curves(rates: dict[Scheme, dict[int, Quantity]], measure: str) -> Figure:
    curves = {x: [(k, rate.value) for k, rate in own.items()] for x, own in rates.items()}
    points = [point for curve in curves.values() for point in curve]
    plot = Plot(padded(k for k, _ in points), padded([0, *(y for _, y in points)]), 170, 85)
    for marker, (scheme, curve) in enumerate(curves.items()):
        plot.lines(curve, stroke="muted")
        plot.points(curve, marker, _TITLES[scheme])
    plot.x_axis("k", [(k, str(k)) for k in sorted({k for k, _ in points})])
    plot.y_axis("MSE" if measure == "mse" else "error rate")
    return plot.figure("The errors found above, plotted against k.")


def _bayes(work: Work, groups: list[Group]) -> None:
    share = work.column("w_i", [group.share for group in groups])
    p = work.column("p_i", [group.probability for group in groups])
    work.step("bayes")
    lesser = work.derive_each(
        "group_error",
        "e_i",
        least([p, 1 - p]),
        {ACCURACY: greatest([p, 1 - p]), RANDOM_GUESS: 2 * p * (1 - p), PRODUCT: p * (1 - p)},
    )
    overall = total(share * p)
    rate = work.derive(
        "bayes_rate",
        r"\text{Bayes}",
        total(share * lesser),
        {EQUAL_GROUPS: average(lesser), OVERALL_MAJORITY: least([overall, 1 - overall])},
    )
    work.note(bayes_columns=(share, p, lesser))
    work.check("distance_from_half", "bayes_rate")
    work.agree(work.derive(None, None, (1 - total(share * absolute(2 * p - 1))) / 2), rate)
    if groups[0].prediction is None:
        return
    work.step("fitted_rule")
    chances = [1 - p[i] if x.prediction == "positive" else p[i] for i, x in enumerate(groups)]
    spent = total(w * chance for w, chance in zip(share, chances, strict=True))
    fitted = work.derive(
        "expected_error",
        r"\text{Err}",
        spent,
        {ACCURACY: 1 - spent, EQUAL_GROUPS: average(chances), BAYES_FOR_FITTED: rate},
    )
    work.step("excess")
    excess = work.derive("excess_error", None, fitted - rate)
    astray = [i for i, chance in enumerate(chances) if chance.evaluate() * 2 > 1]
    work.check("wrong_side", "expected_error", "excess_error", astray=[i + 1 for i in astray])
    gaps = total(share[i] * absolute(2 * p[i] - 1) for i in astray)
    work.agree(work.derive(None, None, gaps, show=bool(astray)), excess)
    work.note(gap=excess)
