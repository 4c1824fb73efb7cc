"""The edges of each way in which a claim can fit a value."""

from fractions import Fraction

import pytest
from stepkey.marking.claims import Ends, Figure, Fit, Range, Word, is_telling
from stepkey.numbers import Number
from stepkey.numbers.values import Interval, Label


def number(text):
    return Number(Fraction(text))


def figure(text, asked=None):
    return Figure(number(text), None if "/" in text else len(text.partition(".")[2]), asked)


@pytest.mark.parametrize(
    ("claimed", "value", "asked", "fit"),
    [
        ("0.28", "0.2899", None, Fit.CUT_OFF),
        ("0.28", "0.29", None, Fit.NONE),
        ("0.28", "0.2749", None, Fit.NONE),
        ("-0.28", "-0.2899", None, Fit.CUT_OFF),
        ("0.2", "0.28", None, Fit.NONE),
        ("0.3", "0.28", None, Fit.COARSE),
        ("0.00", "0.001", None, Fit.NONE),
        ("2/7", "0.2857", None, Fit.NONE),
        ("0.2857142857144", "2/7", None, Fit.FLOAT),
        ("0.285714285715", "2/7", None, Fit.NONE),
        ("0.285", "2/7", 2, Fit.ROUNDED),
        ("0.295", "2/7", 2, Fit.ROUNDED),
        ("0.2849", "2/7", 2, Fit.NONE),
        ("0.2951", "2/7", 2, Fit.NONE),
        ("0.3", "2/7", 2, Fit.COARSE),
        ("0", "2/7", 2, Fit.NONE),
    ],
)
def test_a_figure(claimed, value, asked, fit):
    assert figure(claimed, asked).fit(number(value)) == fit


@pytest.mark.parametrize(("has_low", "has_high"), [(True, False), (False, True)])
def test_a_range_holds_only_the_ends_that_it_includes(has_low, has_high):
    claim = Range(number("1"), number("2"), has_low, has_high)
    fits = [bool(claim.fit(number(x))) for x in ("0.9", "1", "1.5", "2", "2.1")]
    assert fits == [False, has_low, True, has_high, False]


def test_a_range_includes_its_ends_by_default_and_may_lack_one():
    assert all(Range(number("1"), number("2")).fit(number(x)) for x in "12")
    assert Range(None, number("2")).fit(number("-9")) == Fit.EXACT
    assert Range(number("1"), None).fit(number("9")) == Fit.EXACT


def test_an_interval_is_as_good_as_its_worse_end():
    value = Interval(number("4/3"), number("5"))
    assert Ends(figure("1.33"), figure("5")).fit(value) == Fit.ROUNDED
    assert Ends(figure("1.33"), figure("6")).fit(value) == Fit.NONE
    by_margin = Ends(figure("19/6"), figure("11/6"), is_margin=True)
    assert (by_margin.fit(value), by_margin.value) == (Fit.EXACT, value)


def test_only_an_unlisted_label_may_name_its_members_in_another_order():
    value, reordered = Label("age + income"), Label("income + age")
    assert Word(reordered, is_listed=False).fit(value) == Fit.EXACT
    assert Word(reordered).fit(value) == Fit.NONE


@pytest.mark.parametrize(
    ("text", "tells"), [("2/7", True), ("4/2", False), ("0.286", True), ("0.029", False)]
)
def test_what_is_unlikely_to_match_by_chance(text, tells):
    assert is_telling(figure(text)) == tells
