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
