import json
from collections import Counter

import pytest
from scipy import stats
from stepkey.solving.registry import TOPICS, built_in_kinds


def test_an_exam_has_35_questions_by_the_weights_and_about_half_are_statements(stepkey):
    problems = json.loads(stepkey("exam", "--seed", 3, "--format", "json").out)["problems"]
    assert len({problem["id"] for problem in problems}) == 35
    assert sum(problem["kind"] == "statements" for problem in problems) in (17, 18)
    assert all(len(problem["question"]["choices"]) == 5 for problem in problems)
    counts = Counter(problem["topic"] for problem in problems)
    percents = zip(TOPICS, [(5, 10), (40, 50), (10, 15), (20, 25), (10, 15)], strict=True)
    for topic, (low, high) in percents:
        assert low <= counts[topic] * 100 / 35 <= high


def test_the_paper_holds_the_tables_and_no_key(stepkey, tmp_path):
    assert stepkey("exam", "--seed", 314159, "-o", "mock.txt").status == 0
    paper, solutions = ((tmp_path / x).read_text() for x in ("mock.txt", "mock-solutions.txt"))
    assert "314159" not in paper
    assert "Step 1" not in paper
    assert "Seed 314159" in solutions
    rows = [line.split() for line in paper.partition("The standard normal")[2].splitlines()]
    for tenth in range(36):
        assert [f"{tenth / 10:.1f}"] + [
            f"{stats.norm.cdf(tenth / 10 + x / 100):.4f}" for x in range(10)
        ] in rows
    for df in (1, 7, 30):
        own = [cell for row in rows if row[:1] == [str(df)] for cell in row]
        assert f"{stats.t.isf(0.025, df):.4f}" in own
        assert f"{stats.chi2.ppf(0.95, df):.3f}" in own


@pytest.mark.parametrize(
    ("source", "caption", "line"),
    [
        ("knn", "The threshold above which", "t = C_FP/(C_FP + C_FN)"),
        ("anova", "The F statistic", "F = (R²/p)/((1 − R²)/df)"),
        ("linear-models", "The gamma variance", "V(μ) = μ²"),
        ("linear-models", "The inverse Gaussian variance", "V(μ) = μ³"),
        ("time-series", "The long-run mean", "μ = b₀/(1 − b₁)"),
    ],
)
def test_a_formula_stands_under_its_caption(stepkey, source, caption, line):
    entries = json.loads(stepkey("formulas", source, "--format", "json").out)["formulas"]
    assert [x["text"] for x in entries if x["meaning"].startswith(caption)] == [line]


def test_the_sheet_covers_the_kinds_that_have_general_formulas(stepkey):
    entries = json.loads(stepkey("formulas", "--format", "json").out)["formulas"]
    left_out = {kind for kind, topic in built_in_kinds().items() if topic in TOPICS}
    left_out -= {entry["kind"] for entry in entries}
    assert left_out == {"regression-prediction", "tree-prediction"}
    assert stepkey("formulas", "tree-prediction").status == 2
