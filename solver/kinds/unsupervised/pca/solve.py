"""The steps of a principal components problem: loadings and scores."""

import itertools
from collections.abc import Sequence

from ....errors import FieldError
from ....formulas import Column, Formula, Quantity, Term, average, constant, sqrt, symbol, total
from ....formulas.tree import numbered
from ....numbers import ZERO, Number
from ....solving import Mistake, Work
from .spec import LEEWAY, MISSING, PcaSpec
from .variance import explain, from_listed

NOT_CENTERED = Mistake("not-centered", "The means are not subtracted.")
NOT_SCALED = Mistake("not-scaled", "The values are not divided by the standard deviations.")
BY_VARIANCE = Mistake("by-variance", "The values are divided by the variances.")
SIGNS_DROPPED = Mistake("signs-dropped", "The signs of the loadings are ignored.")
SQUARED_LOADINGS = Mistake("squared-loadings", "The loadings are squared before they are used.")
OTHER_COMPONENT = Mistake("other-component", "The wrong component is used.")
NO_ROOT = Mistake("no-root", "The square root is not taken.")
SUM_TO_ONE = Mistake(
    "sum-to-one", "The loadings themselves are made to add up to 1, not their squares."
)
WRONG_SIGN = Mistake("wrong-sign", "The missing loading is given the wrong sign.")
OTHER_DIVISOR = Mistake("other-divisor", "The divisors $n$ and $n - 1$ are mixed up.")
NO_COVARIANCE = Mistake(
    "no-covariance", "The covariance is ignored, so each variable is a component."
)
NOT_UNIT = Mistake("not-unit", "The direction is not scaled to length 1.")


def solve(work: Work, spec: PcaSpec) -> None:
    if spec.listed:
        from_listed(work, spec)
        return
    columns = _prepare(work, spec) if spec.data else []
    if spec.loadings:
        loadings = _given_loadings(work, spec, spec.loadings)
    else:
        loadings = _two_by_two(work, spec, *_matrix(work, spec, columns))
    if spec.observation and loadings:
        _scores(work, spec, spec.observation, loadings)
    elif spec.observation:
        raise FieldError(
            "covariance", "Every direction has the same variance, so no score is fixed."
        )
    if columns and loadings:
        _data_scores(work, spec, columns, loadings)


def _dot(first: Sequence[Number | str], second: Sequence[Number | str]) -> Number:
    pairs = zip(first, second, strict=True)
    return sum((a * b for a, b in pairs if isinstance(a, Number) and isinstance(b, Number)), ZERO)


def _given_loadings(work: Work, spec: PcaSpec, given: list[list[Number | str]]) -> list[Column]:
    columns = []
    for k, own in enumerate(given, 1):
        cells = {
            name: work.given(symbol(r"\phi_#", name), x, f"loading.{k}.{name}")
            for name, x in zip(spec.variables, own, strict=True)
            if isinstance(x, Number)
        }
        if MISSING in own:
            place = own.index(MISSING)
            cells[spec.variables[place]] = _missing(work, spec, k, place, list(cells.values()))
        columns.append(Column(r"\phi_j", [cells[x] for x in spec.variables], spec.variables))
    for first, second in itertools.combinations(columns, 2):
        if work.run.is_faithful and abs(_dot(first.values, second.values)) > LEEWAY * 2:
            raise FieldError("loadings", "Two components are not at right angles. Check the signs.")
    if not spec.observation and not spec.data and not work.default_ask:
        raise FieldError(
            "observation", f"Add an observation or data, or make a loading '{MISSING}'."
        )
    return columns


def _missing(work: Work, spec: PcaSpec, k: int, place: int, others: list[Quantity]) -> Quantity:
    given, variable = spec.loadings or [], spec.variables[place]
    sign = {"positive": 1, "negative": -1, None: 0}[spec.missing_sign]
    work.step("missing", component=k, variable=variable, guide=None)
    for number, other in enumerate(given, 1):
        partner, so_far = other[place], _dot(given[k - 1], other)
        if not sign and isinstance(partner, Number) and partner and abs(so_far) > LEEWAY:
            sign = -(so_far * partner).compare(0)
            work.note(guide=number, so_far=so_far, partner=partner, sign=sign)
    square = 1 - total([x**2 for x in others])
    if not sign and square.evaluate():
        raise FieldError(
            "missing_sign", "Nothing fixes the missing loading's sign. Add this field."
        )

    def signed(size: Formula, side: int = sign) -> Formula:
        return -size if side < 0 else size

    wrong = {
        NO_ROOT: signed(square),
        SUM_TO_ONE: 1 - total(others),
        WRONG_SIGN: signed(sqrt(square), -sign),
    }
    name = f"loading.{k}.{variable}"
    found = work.derive(name, symbol(r"\phi_#", variable), signed(sqrt(square)), wrong)
    work.asks(name)
    work.check("unit_length", name)
    work.agree(work.derive(None, None, total([x**2 for x in (*others, found)])), 1)
    return found


def _weights(work: Work, loadings: list[Column], k: int) -> Formula:
    own = loadings[k % len(loadings) if work.errs(OTHER_COMPONENT) else k - 1]
    if work.errs(SIGNS_DROPPED):
        return work.column(r"\phi_j", map(abs, own.values), own.keys)
    return own**2 if work.errs(SQUARED_LOADINGS) else own


def _scores(work: Work, spec: PcaSpec, values: list[Number], loadings: list[Column]) -> None:
    x = z = work.column("x_j", values, spec.variables)
    means = work.column(r"\bar x_j", spec.means or [ZERO] * spec.size, x.keys)
    spreads = spec.standard_deviations
    if spec.scaled and spec.covariance:
        spreads = [spec.covariance[k][k].sqrt() for k in range(2)]
    if spec.means or spreads:
        top = x - means if spec.means and not work.errs(NOT_CENTERED) else x
        work.step("standardize", is_scaled=bool(spreads))
        if spreads:
            s = work.column("s_j", spreads, x.keys)
            z = work.derive_each(
                None, "u_j", top / s, {NOT_SCALED: top, BY_VARIANCE: top / s**2}, show=6
            )
        else:
            z = work.derive_each(None, "u_j", top, show=6)
        work.note(standard=z)
    scores = []
    for k in range(1, len(loadings) + 1):
        work.aside("score", number=k)
        scores.append(
            work.derive(f"score.{k}", symbol("z_#", k), total(_weights(work, loadings, k) * z))
        )
    work.asks(*(f"score.{k}" for k in range(1, len(loadings) + 1)))
    for k, own in enumerate(loadings if not work.run.values_only else (), 1):
        if not spec.means:
            terms = [(a * b).evaluate() for a, b in zip(own, z, strict=True)]
            work.check("by_sign", f"score.{k}")
            up, down = (
                sum((abs(t) for t in terms if t.compare(0) == side), ZERO) for side in (1, -1)
            )
            work.agree(work.derive(None, None, constant(up) - down), scores[k - 1])
        else:
            weights = own / work.column("s_j", spreads, x.keys) if spreads else own
            work.check("score_of_the_means", f"score.{k}")
            raw, center = (
                work.derive(None, name, total(weights * c)) for name, c in (("a", x), ("b", means))
            )
            work.agree(work.derive(None, None, raw - center), scores[k - 1])


def _divisor(work: Work, spec: PcaSpec) -> Formula:
    n = work.given("n", len(spec.data or ()))
    return n if (spec.divisor == "n") != work.errs(OTHER_DIVISOR) else n - 1


def _prepare(work: Work, spec: PcaSpec) -> list[Column]:
    """The variables, centered and perhaps scaled."""
    raw = zip(*spec.data or (), strict=True)
    columns = [work.column(symbol("x_{i,#}", j), own) for j, own in enumerate(raw, 1)]
    if not spec.centered and not work.errs(NOT_CENTERED):
        work.step("center")
        for j, x in enumerate(columns):
            mean = work.derive(None, symbol(r"\bar x_#", j + 1), average(x))
            columns[j] = work.derive_each(None, symbol("u_{i,#}", j + 1), x - mean, show=0)
        work.note(prepared=list(columns))
    flat = [name for name, x in zip(spec.variables, columns, strict=True) if not any(x.values)]
    if len(flat) == spec.size or (flat and spec.scaled):
        raise FieldError(
            "data", f"The variable {flat[0]} does not vary. Remove it, or add other rows."
        )
    if spec.scaled and not work.errs(NOT_SCALED):
        work.step("scale")
        for j, x in enumerate(columns):
            spread = work.derive(
                None, symbol("s_#", j + 1), sqrt(total(x**2) / _divisor(work, spec))
            )
            columns[j] = work.derive_each(None, symbol("w_{i,#}", j + 1), x / spread, show=0)
        work.note(prepared=list(columns))
    return columns


def _matrix(
    work: Work, spec: PcaSpec, columns: list[Column]
) -> tuple[Quantity, Quantity, Quantity]:
    """The two variances, then the covariance."""
    if not spec.covariance:
        work.step("covariances")
        (x, y), divisor = columns, _divisor(work, spec)
        a, c, b = (
            work.derive(None, name, total(term) / divisor)
            for name, term in (("a", x**2), ("c", y**2), ("b", x * y))
        )
        return a, c, b
    (first, both), (_, second) = spec.covariance
    if spec.scaled and not work.errs(NOT_SCALED):
        work.step("correlation")
        b = work.derive(None, "b", constant(both) / sqrt(constant(first) * second))
        return work.given("a", 1), work.given("c", 1), b
    return work.given("a", first), work.given("c", second), work.given("b", both)


def _about_variance(k: int) -> list[str]:
    return [f"{stem}.{k}" for stem in ("variance", "pve", "cumulative")]


def _two_by_two(work: Work, spec: PcaSpec, a: Quantity, c: Quantity, b: Quantity) -> list[Column]:
    work.step("eigenvalues")
    if work.errs(NO_COVARIANCE):
        b = constant(0)
    whole = work.derive("total_variance", "V", a + c)
    gap = work.derive(None, "g", sqrt((a - c) ** 2 + 4 * b**2))
    high, low = (whole + gap) / 2, (whole - gap) / 2
    first = work.derive("variance.1", r"\lambda_1", high, {OTHER_COMPONENT: low})
    second = work.derive("variance.2", r"\lambda_2", low, {OTHER_COMPONENT: high})
    work.check("determinant", "total_variance", *_about_variance(1), *_about_variance(2))
    work.agree(work.derive(None, None, first * second), work.derive(None, None, a * c - b**2))
    explain(work, spec, [first, second], whole, has_all=True)

    names = [[f"loading.{k}.{name}" for name in spec.variables] for k in (1, 2)]
    work.aside("direction", is_round=not gap.value, is_diagonal=not b.value)
    if not gap.value:
        for name in itertools.chain(*names):
            work.undefined(name, "every direction has the same variance")
        return []
    # Each direction is turned so that its first loading that is not 0 is positive.
    along: list[Term] = [int(a.value > c.value), int(a.value < c.value)]
    if b.value:
        along = [b, first - a] if b.value > 0 else [-b, a - first]
    u, v = (
        work.derive(None, name, x, show=bool(b.value)) for name, x in zip("uv", along, strict=True)
    )
    length = work.derive(None, "L", sqrt(u**2 + v**2), {NOT_UNIT: 1, NO_ROOT: u**2 + v**2})
    one = [
        work.derive(name, symbol(r"\phi_{#,1}", j), x / length)
        for j, (name, x) in enumerate(zip(names[0], (u, v), strict=True), 1)
    ]
    work.aside("second_direction")
    turned = (one[1], -one[0]) if one[1].value > 0 else (-one[1], one[0])
    two = [
        work.derive(name, symbol(r"\phi_{#,2}", j), x)
        for j, (name, x) in enumerate(zip(names[1], turned, strict=True), 1)
    ]
    work.check("variance_along", *names[0], *names[1])
    along_it = a * one[0] ** 2 + 2 * b * one[0] * one[1] + c * one[1] ** 2
    work.agree(work.derive(None, None, along_it), first)
    work.asks(*work.default_ask, *names[0])
    return [Column(r"\phi_j", own, spec.variables) for own in (one, two)]


def _data_scores(work: Work, spec: PcaSpec, columns: list[Column], loadings: list[Column]) -> None:
    variances, keys = [], numbered(len(columns[0]))
    for k in range(1, len(loadings) + 1):
        weights = _weights(work, loadings, k)
        work.aside("data_scores", number=k)
        formula = total([weights.at(j) * column for j, column in enumerate(columns)])
        scores = work.derive_each(f"score.{k}", "z_i", formula)
        work.note(scores=scores)
        if spec.loadings:
            work.aside("score_variance", number=k)
            spread = total(scores**2) / _divisor(work, spec)
            variances.append(work.derive(f"variance.{k}", symbol(r"\lambda_#", k), spread))
        if not work.run.values_only:
            work.check("score_sum", *(f"score.{k}.{x}" for x in keys))
            sums = [loadings[k - 1][j] * sum(x.values, ZERO) for j, x in enumerate(columns)]
            work.agree(work.derive(None, None, total(scores)), total(sums))
    if spec.loadings:
        work.step("data_total")
        squares = [
            work.derive(None, symbol("Q_#", j), total(x**2)) for j, x in enumerate(columns, 1)
        ]
        whole = work.derive("total_variance", "V", total(squares) / _divisor(work, spec))
        explain(work, spec, variances, whole, has_all=False)
        if not work.run.values_only:
            _check_by_covariances(work, spec, columns, loadings)


def _check_by_covariances(
    work: Work, spec: PcaSpec, columns: list[Column], loadings: list[Column]
) -> None:
    products = [[_dot(x.values, y.values) for y in columns] for x in columns]
    for k, own in enumerate(loadings, 1):
        work.check("cross_products", "total_variance", *_about_variance(k), products=products)
        form = _dot(own.values, [_dot(own.values, row) for row in products])
        spread = work.given(r"\phi' S \phi", form) / _divisor(work, spec)
        work.agree(work.derive(None, None, spread), work.quantities[f"variance.{k}"])
