"""Claims as people write them. The expected values are worked out by hand."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stepkey.errors import InputError
from stepkey.marking.claims import Fit
from stepkey.marking.grammar import read_amount
from stepkey.marking.labels import find_label, find_shortened, is_like_options
from stepkey.numbers import Number
from stepkey.numbers.rounding import accepted_range


def fit(text, value):
    return read_amount(text).fit(Number(Fraction(value)))


@pytest.mark.parametrize(
    ("expected", "value", "texts"),
    [
        (Fit.EXACT, "2/7", "2/7|4/14|2 / 7|'2/7|=2/7|1 - 5/7|p = 2/7|(1+1)/7"),
        (Fit.ROUNDED, "2/7", "0.2857|.29|28.6%|28,6 %|0,2857|2.86e-1|≈ 0.29|2/7 ≈ 0.286|0.29."),
        (Fit.EXACT, "2/7", r"\frac{2}{7}|$\dfrac{2}{7}$|\(\frac{4}{14}\)|“2/7”|2 ÷ 7"),
        (Fit.EXACT, "-3/2", "-1 1/2|−1½|-1 ½|-3 × ½"),
        (Fit.ROUNDED, "2/7", r"0.2857...|0.2857…|28.6 percent|28.6\%|0·29|2/7 (0.2857)|about 0.29"),
        (Fit.FLOAT, "2/7", "0.2857142857142858|0.285714285714284|0.2857142857143100"),
        (Fit.NONE, "2/7", "0.285714285712|0.2857142858142857"),
        (Fit.EXACT, "0.2", "20-30%|20 to 30%|20%-30%|0.2 ≤ p < 0.3|0.1 < p <= 0.2|[20%, 30%)"),
        (Fit.NONE, "0.2", "0.2 < p < 0.3|0.1 ≤ p < 0.2|21-30%|> 0.2|]0.2, 1]|[0, 0.2["),
        (Fit.CUT_OFF, "2/7", "0.28|0.285|28%"),
        (Fit.COARSE, "2/7", "0.3|3e-1"),
        (Fit.NONE, "2/7", "0.2|0.30|0|0.2858|-0.2857|2857/10000|28.57"),
        (Fit.ROUNDED, "0.001234", "1.2e-3|1.2E-03|1.2 × 10^-3|1.2×10⁻³|0.12%"),
        (Fit.ROUNDED, "-4.285", "-4.29|−4.29|–4.29|- 4.29"),
        (Fit.CUT_OFF, "-4.285", "-4.28"),
        (Fit.ROUNDED, "1234.56", "1,234.6|$1,234.6|1.234,6|1235|1.2e3"),
        (Fit.NONE, "0.00001", "0.0000|0"),
        (Fit.EXACT, "46", "45.8 ± 0.2|45.8+/-0.2|46.2 ± 0.2"),
        (Fit.NONE, "46.0000000000000000001", "45.8 ± 0.2"),
        (Fit.EXACT, "0.7", "[0.7, 0.8)|[0,7; 0,8)|0.7 to 0.8|0.7–0.8|(-∞, 0.7]|≥ 0.7|<0.8"),
        (Fit.EXACT, "0.7", "At least 0.7, but less than 0.8|between 0.6 and 0.7|1 - 0.3"),
        (Fit.NONE, "0.8", "[0.7, 0.8)|Less than 0.8|(0.8, 0.9]|At least 0.7 but less than 0.8"),
    ],
)
def test_how_a_claim_fits(expected, value, texts):
    texts = texts.split("|")
    assert {text: fit(text, value) for text in texts} == dict.fromkeys(texts, expected)


@pytest.mark.parametrize(
    "text",
    ["√5/2", "sqrt(5)/2", "sqrt(1.25)", "√1.25", "5^0.5/2", r"\frac{\sqrt{5}}{2}", "½√5", "√1¼"],
)
def test_a_root_is_exact(text):
    assert read_amount(text).fit(Number(Fraction(5, 4)).sqrt()) == Fit.EXACT


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((x, "is a date") for x in ("2027-02-07", "7-Feb", "Feb-07", "2/7/2027", "07.02.2027")),
        ("1,234", "reads two ways"),
        ("(0.25)", "reads two ways"),
        ("45 ± 2%", "reads two ways"),
        ("1/0", "divides by zero"),
        ("3/7 = 0.2857", "two sides"),
        ("[0.8, 0.7]", "smaller end first"),
        ("(-inf, inf)", "every number"),
        ("__import__('os')", "not a number"),
        ("nan", "not a number"),
        ("1 2", "not a number"),
        ("2/7/2027 12:00:00 AM", "is a date"),
        ("7-févr.", "is a date"),
        ("9^9^9^9", "no value"),
        ("1e999", "exponent"),
        ("(" * 200 + "1" + ")" * 200, "not a number"),
        ("√" * 1200 + "1", "up to"),
    ],
)
def test_what_cannot_be_read_says_why(text, message):
    with pytest.raises(InputError, match=message):
        read_amount(text)


@given(st.decimals(-1000, 1000, places=9), st.integers(0, 6))
def test_the_accepted_range_holds_every_finer_rounding_and_no_neighbor(value, places):
    low, high = accepted_range(Number(Fraction(value)), places)
    step = Decimal(10) ** -places
    for finer in range(places, 10):
        assert low <= Fraction(value.quantize(Decimal(10) ** -finer, ROUND_HALF_UP)) <= high
    rounded = value.quantize(step, ROUND_HALF_UP)
    assert low > Fraction(rounded - step)
    assert high < Fraction(rounded + step)


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("FRAUD", ["fraud", "not fraud"], "fraud"),
        ("Class 3", ["2", "3"], "3"),
        ("3.0", ["2", "3"], "3"),
        ("1", ["01", "1"], "1"),
        ("a", ["A", "a"], "a"),
        ("−", ["+", "-"], "-"),
        ("III, I", ["I only", "I and III only"], "I and III only"),
        ("B", ["Split A", "Split B"], "Split B"),
        ("Fail to reject H0", ["reject", "do not reject"], "do not reject"),
        ("Reject the null hypothesis.", ["reject", "do not reject"], "reject"),
        ("b and a", ["a, b", "b, a"], None),
        ("significant", ["not significant", "unclear"], None),
    ],
)
def test_which_label_is_meant(text, options, expected):
    assert find_label(text, options) == expected


def test_a_label_that_is_not_listed():
    assert is_like_options("II and III only", ["I and III only", "II only"])
    assert is_like_options("7", ["1", "3"])
    assert not is_like_options("banana", ["fraud", "legitimate"])
    assert find_shortened("Keep", ["keep the split", "prune it"]) == "keep the split"
    assert find_shortened("Split", ["Split A", "Split B"]) is None
