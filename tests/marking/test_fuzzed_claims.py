"""The claim grammar on seeded random text."""

import random
from collections import Counter
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

import pytest
import stepkey
from stepkey.marking.claims import Fit
from stepkey.marking.grammar import read_amount
from stepkey.marking.verdicts import judge_claims
from stepkey.numbers import Number
from support import mark_answer

PIECES = [
    *"0 1 2 7 00 0.29 .5 1,234 0,2857 613.02 1e-3 1e99 9999999999999999 46060".split(),
    *"+ - − – — ± +/- / ^ * × · √ % = ≈ < ≤ > , ; . … ( ) [ ] { } ! $ ' ½ ² ⁻³ ∞ ٣ x10^".split(),
    *r"sqrt( ln( exp( \frac{ }{ \sqrt{ Feb positive X7 undefined none p".split(),
    *(" ", ", ", " to ", " and ", "at least ", " but less than ", "\0", "\n"),
]
INTERVAL = {"kind": "regression-intervals", "n": 20, "predictors": 2, "residual_se": 30} | {
    "mean_se": 40,
    "prediction": 700,
    "level": "0.90",
    "ask": "prediction_interval",
}


@pytest.mark.parametrize(
    ("problem", "name", "count"),
    [
        ("unequal-costs", "loss.negative", 400),
        ("unequal-costs", "prediction", 200),
        ("flawed-key", "neighbors", 40),
        (INTERVAL, "prediction_interval", 200),
    ],
)
def test_any_text_gets_a_verdict_and_a_mark(problem, name, count):
    rng, solution = random.Random(name), stepkey.solve(problem).solution
    verdicts = Counter()
    texts = ["".join(rng.choices(PIECES, k=rng.randint(1, 6))) for _ in range(count)]
    texts[::4] = [f"({rng.choice(PIECES)}, {rng.choice(PIECES[:14])})" for _ in texts[::4]]
    for finding in judge_claims(solution, [(name, text) for text in texts]):
        verdicts[finding.verdict] += 1
        assert finding.why or finding.verdict in ("exact", "rounded"), finding
        mark = mark_answer(solution, name, finding.claimed)
        assert finding.verdict != "unreadable" or mark.status == "unreadable", finding
    assert verdicts["unreadable"] < verdicts.total() == count


def spelled(number, rng):
    """One of the ways in which people write this decimal, with its places kept."""
    point = f"{number:f}"
    sign, digits, exponent = number.as_tuple()
    mantissa = "-" * sign + f"{digits[0]}.{''.join(map(str, digits[1:]))}"
    power = exponent + len(digits) - 1
    forms = [point, f"{number.scaleb(2):f}%" if exponent < -1 else point]
    forms += [f"{mantissa}e{power}", f"{mantissa} × 10^{power}", f"{number:,f}"]
    forms += [point.replace(".", ",") if exponent != -3 else point, point.removeprefix("0")]
    form = rng.choice(forms).replace("-", rng.choice("-−–"))
    return rng.choice(["", "", "≈ ", "x = "]) + form


def test_a_decimal_in_any_spelling_fits_as_the_standard_library_rounds():
    rng, seen = random.Random(1), Counter()
    for _ in range(3000):
        value = Fraction(rng.randint(-(10**6), 10**6), rng.choice([8, 200, 7, 997, 54321]))
        step = Decimal(10) ** -rng.randint(1, 5)
        with localcontext(prec=60):
            full = Decimal(value.numerator) / value.denominator
        rounded, cut = full.quantize(step, ROUND_HALF_UP), full.quantize(step, ROUND_DOWN)
        number = rounded + step * rng.choice([0, 0, -1, 1, 2])
        if len(number.as_tuple().digits) < 2:
            continue
        fits = {cut: Fit.CUT_OFF} | {rounded: Fit.ROUNDED} | {full: Fit.EXACT}
        expected, text = fits.get(number, Fit.NONE), spelled(number, rng)
        assert read_amount(text).fit(Number(value)) == expected, (text, value)
        seen[expected] += 1
    assert len(seen) == 4
