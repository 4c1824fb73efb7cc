"""The least squares kinds on published problems, edge cases and bad input."""

import pytest
import stepkey
from stepkey.errors import InputError
from stepkey.solving.registry import find_kind
from stepkey.variants.variant import Recipe, make_variant
from support import solution_text, solved, values


def test_srm_018():
    """SOA Exam SRM sample question 18."""
    found = values(kind="anova", n=25, predictors=1, rss=230, r_squared="0.64")
    assert round(found["tss"], 2) == 638.89


def test_masi_2018s_033():
    """CAS MAS-I, spring 2018, question 33."""
    assert round(values(kind="anova", n=13, predictors=3, r_squared="0.838547")["f"], 2) == 15.58


def test_masi_2018s_032():
    """CAS MAS-I, spring 2018, question 32."""
    cases = {"A": {"tss": 92990, "rss": 7070}, "B": {"tss": 87020, "rss": 34650}}
    found = values(kind="collinearity", threshold=10, cases=cases)
    assert [round(found[f"{case}.vif"], 1) for case in cases] == [13.2, 2.5]
    assert [found[f"{case}.verdict"] for case in cases] == ["severe", "not severe"]


def test_masi_2019f_031():
    """CAS MAS-I, fall 2019, question 31."""
    found = values(
        kind="influence",
        leverages=["0.6205", "0.2018", "0.6486", "0.2807"],
        standardized_residuals=["-1.3477", "-0.4171", "-1.1121", "1.1472"],
        predictors=1,
        threshold=1,
    )
    assert found["influential_count"] == 2


def test_web_prediction_interval():
    """From rosannapuentes.com/cfa/956165.html, whose upper end of 6.72 is off by 0.01."""
    line = {"intercept": "1.3", "slope": "1.14", "x_mean": "1.1", "x_sd": "1.1", "rss": "89.7"}
    found = values(kind="regression-intervals", n=24, x0=1, level="0.95", **line)
    assert [round(end, 2) for end in found["prediction_interval"]] == [-1.83, 6.71]


def test_a_redundant_given_may_be_rounded_but_not_wrong():
    table = {"kind": "anova", "n": 10, "predictors": 2, "rss": 100, "tss": 300}
    assert values(**table, r_squared="0.667")["f"] == pytest.approx(7)
    with pytest.raises(InputError, match=r"r_squared: The other givens make this 0\.6667"):
        values(**table, r_squared="0.68")


def test_the_sample_size_follows_from_f_and_r_squared():
    assert values(kind="anova", f=20, r_squared="0.8", predictors=4)["n"] == 25


def test_two_counts_can_follow_from_rounded_figures():
    """With 3 and 20 degrees of freedom, s is the root of 5 and F is 40/3."""
    found = values(kind="anova", rss=100, regression_ss=200, residual_se="2.236", f="13.33")
    assert (found["predictors"], found["n"]) == (3, 24)


LINE_SUMS = {"n": 10, "sum_x": 50, "sum_y": 100, "sum_xx": 286, "sum_yy": 1225, "sum_xy": 560}


@pytest.mark.parametrize(
    ("kind", "givens", "name", "expected"),
    [
        ("simple-regression", LINE_SUMS, "x_sd", 2),
        ("simple-regression", LINE_SUMS, "y_sd", 5),
        ("simple-regression", {"r_squared": "0.64", "slope": -2}, "correlation", -0.8),
        ("simple-regression", {"r_squared": "0.64", "slope": -2, "x_sd": 3}, "y_sd", 7.5),
        ("simple-regression", {"slope_t": -3, "n": 18}, "correlation", -0.6),
        ("simple-regression", {"prediction": 11, "residual": -2}, "y0", 9),
        ("regression-intervals", {"n": 25, "x_mean": 3, "x0": 3, "mse": 4}, "mean_se", 0.4),
        # The table's multiplier for 20 degrees of freedom is 2.0860, so SE is 5 for a new response.
        (
            "regression-intervals",
            {"n": 22, "prediction_lower": "9.57", "prediction_upper": "30.43", "residual_se": 4},
            "mean_upper",
            20 + 3 * 2.086,
        ),
        ("anova", {"r_squared": "0.8", "adjusted_r_squared": "0.75", "predictors": 4}, "n", 21),
        (
            "partial-f",
            {"n": 20, "full_predictors": 4, "reduced_predictors": 0, "full_rss": 50, "tss": 100},
            "f",
            3.75,
        ),
        ("influence", {"residual": 3, "deleted_residual": 4}, "leverage", 0.25),
        ("collinearity", {"vif": 4, "standard_error": 2, "x_sd": 3, "n": 26}, "residual_se", 15),
        ("regression-prediction", {"intercept": 1, "terms": {"x": 2}, "target": 9}, "required", 4),
    ],
)
def test_less_usual_givens_are_solved_and_checked(kind, givens, name, expected):
    assert values(kind=kind, **givens)[name] == pytest.approx(expected)
    assert solved(kind=kind, **givens, ask=name)["checks"]


def test_fitted_values_worse_than_the_mean_have_an_rss_but_no_r_squared():
    spec = {"kind": "anova", "y": [3, 5, 4], "fitted": [5, 2, 4]}
    assert (values(**spec)["rss"], values(**spec)["r_squared"]) == (13, None)
    assert "undefined" in solution_text(spec | {"ask": "r_squared"})


def test_fitted_values_that_do_not_split_the_total_have_the_convention_stated():
    spec = {"kind": "anova", "y": [1, 2, 4, 8], "fitted": [2, 3, 4, 5], "predictors": 1}
    assert "Take the regression sum of squares to be" in solution_text(spec)
    assert "Take the" not in solution_text(spec | {"y": [3, 2, 3, 6]})


def test_complete_collinearity_has_a_tolerance_of_zero():
    assert values(kind="collinearity", r_squared=1)["tolerance"] == 0


def test_a_solution_prints_only_the_checks_on_what_it_answers():
    problem = solved(kind="regression-intervals", x=[1, 2, 3, 4], y=[2, 3, 7, 8], x0=2)
    assert len(problem["checks"]) == 2


def test_a_p_value_is_checked_and_shown_to_four_places():
    """By scipy, the two-sided p-value is 0.00618. Tables give 2.8784 for the level 0.01."""
    spec = {"kind": "coefficient-test", "t": "3.1", "error_df": 18, "decimals": 2}
    assert "3.1 > 2.8784" in solution_text(spec | {"ask": "p_value"})
    assert "0.0062 < 0.05" in solution_text(spec | {"alpha": "0.05"})


@pytest.mark.parametrize(("corner", "relation"), [(30, "="), (3017, "≈")])
def test_a_rounded_inverse_is_marked(corner, relation):
    spec = {"kind": "multiple-regression", "xtx": [[4, 10], [10, corner]], "xty": [10, 30]}
    assert f"(X′X)⁻¹ {relation} [" in solution_text(spec)


def test_raw_sums_are_a_named_mistake_for_data():
    spec = {"kind": "simple-regression", "x": [1, 2, 4], "y": [2, 7, 6], "ask": "slope"}
    runs = {made[0].name: work for made, work in stepkey.solve(spec).solution.mistaken()}
    assert float(runs["not-centered"].values["slope"]) == pytest.approx(40 / 21)


def test_the_worked_residual_is_the_one_that_is_asked():
    spec = {"kind": "simple-regression", "x": [1, 2, 3], "y": [2, 7, 6], "ask": "residual.2"}
    assert "7 − 5 = 2" in solution_text(spec)


@pytest.mark.parametrize(("kind", "shape"), [("anova", 3), ("partial-f", 2)])
def test_no_mistake_moves_the_critical_value_that_the_question_states(kind, shape):
    solution = make_variant(Recipe(kind, find_kind(kind), shape), 1).solution
    moved = {work.values["critical_value"] for _, work in solution.mistaken()}
    assert moved == {solution.values["critical_value"]}


@pytest.mark.parametrize("kind", ["coefficient-test", "residual-checks"])
def test_choices_do_not_round_a_critical_value_again(kind):
    """Rounded twice, 7.8147 would be offered as 7.82."""
    variant = make_variant(Recipe(kind, find_kind(kind), 1, parts=True), 8)
    table_value = variant.values["critical_value"].written
    assert f") {table_value}\n" in stepkey.render(variant).decode()


def test_a_named_mistake_is_made_in_one_place():
    """Here s is 2, so a student who leaves out the root of h alone gets 2 × 0.25."""
    spec = {"kind": "regression-intervals", "n": 20, "mse": 4, "leverage": "0.25"}
    reached = {
        mistake.why: float(work.values["mean_se"])
        for (mistake,), work in stepkey.solve(spec).solution.mistaken()
        if mistake.name == "no-root"
    }
    assert sorted(reached.values()) == [0.5, 2]


def test_a_statistic_between_the_table_value_and_the_true_quantile_is_decided_rightly():
    """The 97.5% point of t with 10 degrees of freedom is 2.228139, and tables show 2.2281."""
    spec = {"kind": "coefficient-test", "t": "2.22812", "error_df": 10, "alpha": "0.05"}
    assert values(**spec)["decision"] == "do not reject"
    assert "2.22812 < 2.22814" in solution_text(spec)


def test_a_p_value_out_of_reach_spoils_nothing_else():
    found = values(kind="anova", n=5_000_000, predictors=2, r_squared="0.5")
    assert found["p_value"] is None
    assert found["f"] == (5_000_000 - 3) / 2


@pytest.mark.parametrize(
    ("option", "name", "expected"),
    [
        ({}, "studentized_residual", 2 * (19 / 16) ** 0.5),
        ({"studentized": "internal"}, "studentized_residual", 2),
        ({}, "cooks_distance", 0.5625),
        ({"cooks_divisor": "predictors"}, "cooks_distance", 0.75),
    ],
)
def test_the_conventions_of_influence(option, name, expected):
    spec = {"n": 24, "predictors": 3, "leverage": "0.36", "residual": 8, "residual_se": 5}
    assert values(kind="influence", **spec, **option)[name] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("spec", "name"),
    [
        ({"kind": "simple-regression", "x": [1, 2], "y": [3, 5]}, "residual_se"),
        ({"kind": "simple-regression", "x": [1, 2, 3], "y": [4, 4, 4]}, "r_squared"),
        ({"kind": "simple-regression", "x": [1, 2, 3], "y": [2, 4, 6]}, "slope_t"),
        ({"kind": "anova", "n": 9, "predictors": 2, "r_squared": 1}, "f"),
        ({"kind": "collinearity", "correlation": 1}, "vif"),
        ({"kind": "influence", "x": [1, 1, 1, 5], "y": [1, 2, 3, 9], "row": 4}, "cooks_distance"),
        (
            {
                "kind": "multiple-regression",
                "data": {"columns": ["x", "y"], "rows": [[1, 2], [2, 5]]},
            },
            "mse",
        ),
        (
            {
                "kind": "regression-prediction",
                "intercept": 1,
                "terms": {"a": 0},
                "at": {},
                "target": 3,
            },
            "required",
        ),
    ],
)
def test_degenerate_givens_leave_a_value_undefined(spec, name):
    assert values(**spec)[name] is None
    assert "undefined" in solution_text(spec | {"ask": name})


ROW = {"estimate": 1, "standard_error": 2}
EQUATION = {"kind": "regression-prediction", "intercept": 1}


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"kind": "simple-regression", "x": [2, 2], "y": [1, 3]}, "x: A line needs"),
        ({"kind": "simple-regression", "x": [1, 2, 3], "y": [1, 3]}, "y: This has 2"),
        ({"kind": "simple-regression", "n": 5}, "lead to nothing new"),
        ({"kind": "simple-regression", "sxx": 4, "sxy": 9, "tss": 4}, "impossible"),
        (
            {"kind": "regression-intervals", "x": [1, 2], "y": [1, 3], "x0": 1},
            "x: An interval needs",
        ),
        ({"kind": "regression-intervals", "n": 9, "slope": 2}, "fix no interval"),
        ({"kind": "coefficient-test", "t": 2, "alpha": "0.05"}, "n, error_df"),
        ({"kind": "coefficient-test", "t": 2, "n": 3, "predictors": 2}, "n: This must be 4"),
        ({"kind": "anova", "rss": 9, "tss": 4}, "impossible"),
        ({"kind": "anova", "f": 21, "r_squared": "0.9", "predictors": 4}, "error_df 9.3333"),
        ({"kind": "anova", "rss": 4, "tss": 9, "alpha": "0.05"}, "alpha: The test needs"),
        ({"kind": "partial-f", "full_rss": 9, "reduced_rss": 4}, "extra_ss -5"),
        ({"kind": "partial-f", "full_predictors": 2, "reduced_predictors": 2}, "dropped 0"),
        (
            {"kind": "multiple-regression", "xtx": [[2, 2], [2, 2]], "xty": [1, 1]},
            "xtx: This matrix is not",
        ),
        ({"kind": "multiple-regression", "inverse": [[2, 1], [0, 2]], "mse": 1}, "symmetric"),
        ({"kind": "multiple-regression", "inverse": [[2, 1], [1, 2]], "xty": [1]}, "xty: Give 2"),
        (EQUATION | {"terms": {"plan=a": 2}, "at": {"plan": "a"}}, "baselines: Name"),
        (EQUATION | {"terms": {"ln(x)": 2}, "at": {"x": 0}}, "at.x: A term takes"),
        (EQUATION | {"terms": {"x": 2, "z": 1}, "at": {"x": 0}}, "at: Add a value for 'z'"),
        ({"kind": "influence", "hat_row": ["0.5", "0.9"], "row": 1}, "hat_row: A row"),
        ({"kind": "influence", "x": [1, 2, 3], "row": 4}, "row: There are only 3"),
        (
            {"kind": "residual-checks", "correlations": {"yx": "0.9", "yz": "0.9", "xz": "-0.9"}},
            "correlations: No",
        ),
        (
            {"kind": "residual-checks", "residuals": [1, 2, 3], "z": [1, 2, 3]},
            "residuals: Residuals add up",
        ),
        ({"kind": "regression-intervals", "n": 9, "slope": 2, "correlation": "-0.8"}, "one sign"),
        ({"kind": "simple-regression", "n": 2, "rss": 2, "tss": 9}, "n: A line fits two"),
        ({"kind": "regression-intervals", "n": 20, "leverage": "0.01", "mse": 4}, "below 1/n"),
        ({"kind": "regression-intervals", "n": 9, "mean_lower": 5, "mean_upper": 3}, "Swap them"),
        (
            {"kind": "coefficient-test", "lower": 0, "upper": 3, "n": 22, "alpha": "0.05"},
            "hypothesized: .* rounding decides",
        ),
        (
            {"kind": "coefficient-test", "output": {"a": ROW, "b": ROW}, "predictors": 1},
            "predictors: The output shows 2",
        ),
        ({"kind": "coefficient-test", "output": {"Intercept": ROW}}, "term: The output has no"),
        (
            {"kind": "partial-f", "reduced_predictors": 0, "reduced_r_squared": "0.2"},
            "reduced_r_squared: The other givens make this 0",
        ),
        ({"kind": "influence", "leverage": 1, "residual": 1}, "leaves a residual of 0"),
        (
            {
                "kind": "influence",
                "leverages": ["0.9"] * 3,
                "standardized_residuals": [1, 2, 3],
                "predictors": 1,
            },
            "leverages: Leverages add up",
        ),
        ({"kind": "collinearity", "vif": "0.5"}, "vif: This must be 1 or more"),
    ],
)
def test_bad_givens_are_refused_with_the_reason(spec, message):
    with pytest.raises(InputError, match=message):
        values(**spec)
