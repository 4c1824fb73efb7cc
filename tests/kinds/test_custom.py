import json
import signal
import subprocess
import sys

import pytest
import stepkey as api
from scipy import stats
from support import solution_text, solved, values

ODDS = {
    "kind": "custom",
    "question": "A share {p} of claims is fraudulent. Calculate the odds of fraud.",
    "given": {"p": {"value": "0.2", "from": "0.05", "to": "0.45", "step": "0.05"}},
    "steps": [
        {"title": "Find the complement", "name": "q", "formula": "1 - p"},
        {"title": "Form the odds", "name": "odds", "formula": "p / q"},
    ],
    "ask": "odds",
    "mistakes": [{"why": "The ratio is upside down.", "step": "odds", "formula": "q / p"}],
}


def one_step(formula, **more):
    steps = [{"title": "Work it out", "name": "y", "formula": formula}]
    return {
        "kind": "custom",
        "question": "Calculate it.",
        "given": {"x": [1, 2, 6], "p": "0.3"},
        "steps": steps,
    } | more


def test_the_working_follows_from_the_formulas():
    text = solution_text(ODDS)
    assert "A share 0.2 of claims is fraudulent. Calculate the odds of fraud. Answer" in text
    assert all(
        line in text for line in ("q = 1 − p = 1 − 0.2 = 0.8", "odds = p/q = 0.2/0.8 = 0.25")
    )


def test_variants_stay_in_range_and_use_the_mistakes():
    problems = json.loads(api.render(api.practice(ODDS, n=9, seed=1), format="json"))["problems"]
    assert sorted(x["spec"]["given"]["p"]["value"] for x in problems) == [
        f"0.{n:02}" for n in range(5, 50, 5)
    ]
    assert any(
        c["mistake"] == "The ratio is upside down."
        for x in problems
        for c in x["question"].get("choices", ())
    )


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("sum((x - mean(x))^2) / (count(x) - 1)", 7),
        ("max(x) - min(x, 2)", None),
        ("product(x) + floor(-p) + round(p / 7, 2)", 11.04),
        ("sum(choose(4, range(0, 4)))", 16),
        ("binomial_pmf(2, 9, p)", stats.binom.pmf(2, 9, 0.3)),
        ("binomial_cdf(12, 9, p) - binomial_cdf(3, 9, p)", stats.binom.sf(3, 9, 0.3)),
        (
            "poisson_cdf(2, p) + poisson_pmf(1, 2)",
            stats.poisson.cdf(2, 0.3) + stats.poisson.pmf(1, 2),
        ),
        (
            "t_cdf(p, 5) + chi_square_cdf(2, 3) + f_cdf(2, 3, 4)",
            stats.t.cdf(0.3, 5) + stats.chi2.cdf(2, 3) + stats.f.cdf(2, 3, 4),
        ),
        ("normal_cdf(normal_quantile(p))", 0.3),
    ],
)
def test_functions(formula, expected):
    found = values(**one_step(formula))
    assert (
        found.get("y") == pytest.approx(expected)
        if expected
        else [found[f"y.{n}"] for n in "123"] == [5, 4, 4]
    )


def test_a_label_by_comparison_is_paired_with_its_number():
    verdict = {
        "title": "Decide",
        "name": "action",
        "label": {"flag": "odds > 0.3", "pass": "otherwise"},
    }
    spec = ODDS | {"steps": [*ODDS["steps"], verdict], "ask": "action"}
    assert "As 0.25 < 0.3, the result is pass" in solution_text(spec)
    for variant in api.practice(spec, n=5, seed=1):
        assert variant.values["action"].text == (
            "flag" if variant.values["odds"] * 10 > 3 else "pass"
        )


def test_text_is_never_a_template():
    question = r"{{7*7}} {% raw %} <i> ${p} or $5, *{p:%}* $\frac{p}{ {{p}} }$"
    assert (
        solved(**ODDS | {"question": question})["question"]["text"].strip()
        == "{{7*7}} {% raw %} <i> $0.2 or $5, 20% p/0.2"
    )


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("9^9^9^9", "too large"),
        ("__import__('os')", "no function"),
        ("p.real", "Nothing named"),
        ("1 + pp", r"Did you mean 'p'\?\n    1 \+ pp\n        \^"),
        ("sum(range(1, 2000) * sum(range(1, 2000) * sum(range(1, 2000))))", "too many operations"),
        ("sum(t_quantile(0.9, range(1, 2000)))", "too many operations"),
        ("factorial(10^9)", "whole number from 0"),
        ("x + range(1, 2)", "different lengths"),
        ("(" * 200 + "1" + ")" * 200, "nested"),
        ("1 / (p - 0.3)", "steps.1.formula: .*divides by zero"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_formula_is_refused(formula, message):
    with pytest.raises(api.InputError, match=message):
        api.solve(one_step(formula))


def test_a_failed_check_stops_the_output():
    with pytest.raises(api.InputError, match=r"checks\.1: The check fails with p = 0\.2"):
        api.solve(ODDS | {"checks": [{"formula": "odds / (1 - odds)", "equals": "p"}]})


@pytest.mark.parametrize(
    ("high", "message"), [("0.50", "Two choices are equal"), ("1", "With p = 1.00")]
)
def test_the_audit_finds_bad_draws_and_require_rules_them_out(stepkey, tmp_path, high, message):
    spec = ODDS | {
        "given": {
            "p": {
                "value": "0.2",
                "from": "0.05" if high == "0.50" else "0.55",
                "to": high,
                "step": "0.05",
            }
        }
    }
    (tmp_path / "a.json").write_text(json.dumps(spec))
    result = stepkey("audit", "a.json", "-n", 25, "--seed", 1, "--format", "json")
    assert (result.status, message in result.out) == (1, True)
    (tmp_path / "a.json").write_text(json.dumps(spec | {"require": "q > 0 and p != q"}))
    assert stepkey("audit", "a.json", "-n", 25, "--seed", 1).status == 0


def test_watch_solves_again_on_each_save_and_survives_a_bad_one(tmp_path):
    spec, page = tmp_path / "a.json", tmp_path / "a.txt"
    spec.write_text(json.dumps(ODDS))
    command = [
        "timeout",
        "60",
        sys.executable,
        "-m",
        "stepkey",
        "solve",
        spec,
        "-o",
        page,
        "--watch",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:

        def wait_for(words):
            assert any(words in line for line in process.stderr)

        wait_for("Watching")
        spec.write_text("{")
        wait_for("not valid YAML")
        assert "0.25" in page.read_text()
        spec.write_text(json.dumps(ODDS | {"given": {"p": "0.75"}}))
        wait_for("Wrote")
        assert "Answer: 3" in page.read_text()
        process.send_signal(signal.SIGTERM)
