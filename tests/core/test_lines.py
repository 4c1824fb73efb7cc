from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stepkey.errors import InputError, UndefinedError
from stepkey.formulas import Quantity, sqrt, symbol
from stepkey.formulas.lines import comparison, working_line
from stepkey.formulas.notation import typeset
from stepkey.formulas.parser import parse_formula
from stepkey.formulas.printers.mathml import to_mathml
from stepkey.formulas.printers.paper import to_paper
from stepkey.formulas.printers.text import to_text
from stepkey.formulas.printers.wrapping import loosened
from stepkey.numbers import Number, read_number


def derived(name, formula):
    return Quantity(name, formula.evaluate(), formula)


def line(formula, decimals=4):
    return to_text(working_line(derived("y", formula), decimals))


def test_the_design_line():
    fp, fn = Quantity("C_{FP}", 1), Quantity("C_{FN}", 4)
    assert line(fp / (fp + fn)) == "y = C_FP/(C_FP + C_FN) = 1/(1 + 4) = 1/5 = 0.2000"


def test_negative_operands_are_bracketed():
    a, b = Quantity("a", -2), Quantity("b", -3)
    assert line(a - b * a**2) == "y = a − b a² = −2 − (−3 × (−2)²) = 10"


def test_rounded_operands_carry_the_places_that_the_result_needs():
    x = derived("x", sqrt(Quantity(None, 2)) + sqrt(Quantity(None, 3)))
    assert line(1000 * x) == "y = 1000x ≈ 1000 × 3.1462644 ≈ 3146.2644"


def test_a_short_root_stays_exact():
    assert line(sqrt(Quantity("v", read_number("1.25")))) == "y = √v = √1.25 = √5/2 ≈ 1.1180"


def test_a_comparison_shows_the_places_that_decide_it():
    near = derived("a", sqrt(Quantity(None, read_number("2.000001"))))
    assert (
        to_text(comparison(near, derived("b", sqrt(Quantity(None, 2))), 4))
        == "1.4142139 > 1.4142136"
    )


leaves = st.fractions(-20, 20, max_denominator=12).map(lambda x: Quantity("x", x))
operations = st.sampled_from(
    [
        lambda a, b: a + b,
        lambda a, b: a - b,
        lambda a, b: a * b,
        lambda a, b: a / b,
        lambda a, b: -a * b,
        lambda a, b: a**2 - b,
    ]
)
trees = st.recursive(
    leaves, lambda t: st.builds(lambda f, a, b: f(a, b), operations, t, t), max_leaves=7
)


@given(trees)
def test_the_printed_numbers_read_back_as_the_same_value(tree):
    try:
        value = tree.evaluate()
    except UndefinedError:
        return
    numbers = line(tree, 12).replace(" ≈ ", " = ").split(" = ")[2]
    assert abs(parse_formula(numbers).evaluate() - value) <= Fraction(1, 10**12)


@pytest.mark.parametrize("printer", [to_mathml, to_paper])
def test_a_name_in_a_symbol_stays_text(printer):
    assert "&lt;b&gt;$\\{" in printer(typeset(symbol("n_#", "<b>$\\{")))


@pytest.mark.parametrize("source", [r"\input{x}", "(a", "a^", "{" * 200])
def test_faulty_notation_is_refused(source):
    with pytest.raises(InputError):
        typeset(source)


def test_a_tiny_result_is_not_shown_as_zero():
    assert line(Quantity("a", 1) / Number(300000)).endswith("≈ 0.0000033")


def test_short_maths_in_a_sentence_has_no_place_to_break():
    assert " " not in to_paper(typeset("B - 1 = 4"))
    assert " " in to_paper(typeset("B - 1 = 4"), display=True)


@pytest.mark.parametrize(
    ("source", "flat"), [(r"y = \frac{#}{2} + 1", "y = (#)/2 + 1"), (r"\frac{#}{2} x", "[(#)/2]x")]
)
def test_a_wide_fraction_is_bracketed_only_beside_a_factor(source, flat):
    long = " + ".join(["12345"] * 9)
    assert to_text(loosened(typeset(source.replace("#", long)))) == flat.replace("#", long)
