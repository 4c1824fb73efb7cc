import decimal
import math
import operator
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from stepkey.errors import InputError, UndefinedError
from stepkey.formulas.parser import parse_formula, read_exact
from stepkey.numbers import Number, decimal_text, distributions, exact_places, read_number
from stepkey.numbers.rounding import accepted_range, round_half_away, significant_places

ratios = st.fractions(min_value=-1000, max_value=1000, max_denominator=500)
positive = st.fractions(min_value=Fraction(1, 50), max_value=50, max_denominator=50)


@pytest.mark.parametrize(
    ("text", "places", "expected"),
    [
        ("4.285", 2, "4.29"),
        ("-4.285", 2, "-4.29"),
        ("4.2849999999", 2, "4.28"),
        ("2.5", 0, "3"),
        ("-0.5", 0, "-1"),
        ("1/5", 4, "0.2000"),
        ("0", 4, "0.0000"),
        ("0.99995", 4, "1.0000"),
        ("0.00005", 4, "0.0001"),
        ("-0.00001234", 4, "-0.000012"),
        ("0.4", 0, "0.40"),
        ("1.26e-20", 4, "1.3e-20"),
        ("1.2e-9", 4, "0.0000000012"),
        ("1.2e-10", 4, "1.2e-10"),
        ("1e-10", 10, "0.0000000001"),
        ("1.23e-9", 11, "0.00000000123"),
        ("0.5", 12, "0.500000000000"),
        ("0", 12, "0.000000000000"),
        ("123456789.5", 0, "123456790"),
    ],
)
def test_decimal_text(text, places, expected):
    assert decimal_text(read_number(text), places) == expected


@given(ratios, st.integers(-2, 8))
def test_rounding_agrees_with_the_decimal_module(ratio, places):
    with decimal.localcontext(prec=80):
        exact = decimal.Decimal(ratio.numerator) / ratio.denominator
        expected = exact.quantize(
            decimal.Decimal(10) ** -places if places > 0 else decimal.Decimal(f"1e{-places}"),
            decimal.ROUND_HALF_UP,
        )
    assert round_half_away(Number(ratio), places).ratio == Fraction(expected)


def test_a_tie_reached_through_roots_still_rounds_away_from_zero():
    detour = Number(2).sqrt() + Number(3).sqrt()
    tie = detour + read_number("4.285") - detour * 1
    assert tie.ratio is None
    assert (decimal_text(tie, 2), decimal_text(-tie, 2)) == ("4.29", "-4.29")
    assert exact_places(tie, 4) == 3


@pytest.mark.parametrize(
    ("text", "places"),
    [("0", 0), ("1", 1), ("9.99", 1), ("10", 0), ("0.1", 2), ("0.099", 3), ("1234", -2)],
)
def test_places_for_two_significant_digits(text, places):
    assert significant_places(read_number(text), 2) == places


@given(positive, positive, ratios)
def test_arithmetic_and_closed_forms_agree_with_sympy(a, b, c):
    ours = (Number(a).sqrt() + c) * Number(b).ln() - Number(a / 10).exp() / Number(b).sqrt()
    x, y, z = map(sympy.Rational, (a, b, c))
    theirs = (sympy.sqrt(x) + z) * sympy.log(y) - sympy.exp(x / 10) / sympy.sqrt(y)
    assert abs(sympy.Rational(ours.limits()[0]) - theirs.evalf(70)) < 1e-55
    assert abs((sympy.sympify(ours.exact_text()) - theirs).evalf(50)) < 1e-40


@given(ratios, ratios)
def test_comparison_of_roots_follows_their_squares(a, b):
    left, right = (Number(abs(x)).sqrt() * (1 if x > 0 else -1) for x in (a, b))
    assert left.compare(right) == (a > b) - (a < b)
    assert (left + Number(7).ln()).compare(right + Number(7).ln()) == (a > b) - (a < b)
    assert Number(a).compare(3) == (a > 3) - (a < 3)


@given(ratios, ratios)
def test_every_comparison_agrees_with_fractions(a, b):
    for holds in (operator.lt, operator.le, operator.eq, operator.ge, operator.gt):
        assert holds(Number(a), Number(b)) == holds(a, b)
        assert holds(Number(a), a) == holds(a, a)


@given(positive, st.sampled_from([-90, -7, 0, 7, 90]))
def test_a_root_lies_within_narrow_limits(ratio, power):
    square = ratio * Fraction(10) ** power
    low, high = Number(square).sqrt().limits()
    assert low**2 <= square <= high**2
    assert high - low < low / 10**70


def test_roots_closer_than_any_interval_are_still_told_apart():
    below = Fraction(math.isqrt(2 * 10**200), 10**100)
    assert Number(below) < Number(2).sqrt() < Number(2 + Fraction(1, 10**100)).sqrt()
    assert Number(2).sqrt() > Number(below)


def test_a_value_is_not_printed_past_the_places_that_are_known():
    huge = Number(2).ln() * 10**70
    assert decimal_text(huge, 0).startswith("6931471805599453094172321214581765680755")
    with pytest.raises(UndefinedError, match="last place"):
        decimal_text(huge, 12)


def test_the_accepted_range_is_half_a_unit_around_the_rounded_value():
    assert accepted_range(Number(Fraction(2, 7)), 2) == (Fraction("0.285"), Fraction("0.295"))


def test_weights_made_of_roots_add_up_to_one():
    roots = [Number(n).sqrt() for n in (2, 3, 5, 7)]
    weights = [(roots[-1] - root) / (roots[-1] - roots[0]) for root in roots]
    assert sum(weight / sum(weights) for weight in weights) == 1
    assert Number(1) + Fraction(1, 10**60) != sum(weight / sum(weights) for weight in weights)


def test_a_squared_root_is_a_ratio_again():
    assert (read_exact("√5/2") ** 2).ratio == Fraction(5, 4)
    assert read_exact("√5/2").exact_text() == "sqrt(5)/2"


@pytest.mark.parametrize(
    "formula", ["1/0", "ln(0)", "sqrt(-1)", "0^-1", "(-8)^0.3", "9^9^9^9", "exp(exp(99))"]
)
def test_arithmetic_with_no_answer_is_refused(formula):
    with pytest.raises(UndefinedError):
        parse_formula(formula).evaluate()


def test_floats_are_refused():
    with pytest.raises(TypeError):
        Number(1) + 0.1


@pytest.mark.parametrize(
    ("text", "value", "written"),
    [
        ("0.10", "1/10", "0.10"),
        ("10%", "1/10", "0.10"),
        ("1e-3", "1/1000", "0.001"),
        ("4/14", "2/7", "4/14"),
        ("−.5", "-1/2", "-0.5"),
        ("0,25", "1/4", "0.25"),
        ("$1,234.50", "2469/2", "1234.50"),
        ("1.234,5", "2469/2", "1234.5"),
        ("1 000", "1000", "1000"),
    ],
)
def test_literals(text, value, written):
    assert (read_number(text).ratio, read_number(text).written) == (Fraction(value), written)


@pytest.mark.parametrize(
    "text", ["1,234", "", "nan", "1/0", "1e999", "9" * 500, "1..2", "٣", "1e" + "9" * 5000]
)
def test_unclear_literals_are_refused(text):
    with pytest.raises(InputError):
        read_number(text)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2*3", 7),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("8/2/2", 2),
        ("1 - (2 - 3)", 2),
        ("2√9", 6),
        ("max(1, 3²)", 9),
        ("2^-1*4", 2),
    ],
)
def test_formula_precedence(formula, value):
    assert parse_formula(formula).evaluate() == value


@given(st.text("0123456789+-*/^().,√e %abs", max_size=25))
def test_any_formula_gives_a_number_or_a_message(text):
    try:
        result = decimal_text(parse_formula(text).evaluate(), 4)
    except InputError as error:
        result = str(error)
    assert result


@pytest.mark.parametrize("df", [1, 2, 7, 30, 500, 20000])
@pytest.mark.parametrize("p", ["0.005", "0.3", "0.95", "0.9999"])
def test_distributions_agree_with_scipy(p, df):
    area, n, x = read_number(p), Number(df), read_number(p) * 4
    pairs = [
        (distributions.normal_quantile(area), stats.norm.ppf(float(p))),
        (distributions.t_quantile(area, n), stats.t.ppf(float(p), df)),
        (distributions.chi_square_quantile(area, n), stats.chi2.ppf(float(p), df)),
        (distributions.f_quantile(area, Number(3), n), stats.f.ppf(float(p), 3, df)),
        (distributions.normal_cdf(-x), stats.norm.cdf(-float(x))),
        (distributions.t_tail(x, n), stats.t.sf(float(x), df)),
        (distributions.chi_square_tail(x * n, n), stats.chi2.sf(float(x) * df, df)),
        (distributions.f_tail(x, Number(3), n), stats.f.sf(float(x), 3, df)),
    ]
    assert [float(ours) for ours, _ in pairs] == pytest.approx([x for _, x in pairs], rel=1e-8)
