"""What a solution prints and leaves out, whatever its kind."""

from support import solution_text, solved

TIED_AIC = {"kind": "information-criteria", "n": 50, "parameters": [1, 2, 3], "ask": "bic.2"}


def test_a_tie_that_the_question_does_not_need_is_not_worked():
    problem = solved(**TIED_AIC, log_likelihood=[-10, -8, -7])
    assert not any("tie rule" in step["title"] for step in problem["steps"])
    assert problem["checks"]


def test_prescribed_rounding_adds_no_checks():
    spec = TIED_AIC | {"log_likelihood": [-10, "-8.2", -7]}
    assert len(solved(**spec, round_steps=1)["checks"]) == len(solved(**spec)["checks"])


def test_two_minus_signs_never_meet():
    spec = {"log_likelihood": -20, "null_log_likelihood": -25, "pseudo_form": "mcfadden"}
    assert "1 − (−20/(−25))" in solution_text({"kind": "glm-fit", **spec})


def test_a_given_figure_is_described_in_text():
    assert "age < 25" in solution_text("three-drivers").partition("Answer")[0]


def test_a_fraction_is_compared_with_a_decimal_as_a_decimal():
    spec = {"estimate": "2.84", "standard_error": "1.16", "n": 15, "alpha": "0.05"}
    text = solution_text({"kind": "coefficient-test", **spec})
    assert "2.4483 > 2.1604" in text


def test_decimals_do_not_multiply_out_to_a_fraction():
    spec = {"grand_mean": 25, "mean_range": "12.5", "size": 4, "decimals": 2}
    assert "0.729 × 12.5 ≈ 9.11" in solution_text({"kind": "control-chart", **spec})


def test_a_line_does_not_say_the_same_twice():
    text = solution_text({"kind": "autocorrelation", "series": [23, 28, 24, 32, 28]})
    assert text.count("−17/52 = −17/52") == 0 < text.count("−17/52")


def test_a_step_that_all_cases_share_is_printed_once():
    cases = {
        name: {"costs": {"false_positive": 1, "false_negative": cost}}
        for name, cost in (("A", 4), ("B", 2))
    }
    votes = {"positive": 2, "negative": 5}
    problem = solved(kind="knn", votes=votes, cases=cases, ask=["A.prediction", "B.prediction"])
    titles = [step["title"] for step in problem["steps"]]
    assert titles.count("Estimate the local probability") == 1
    assert [title[-3:] for title in titles if "into a threshold" in title] == ["(A)", "(B)"]
