import datetime
import json

import openpyxl
import pypdfium2
import pytest
import stepkey as api

PROBLEMS = """\
problems:
  - {id: one, kind: knn, votes: {positive: 2, negative: 5}}
  - id: two
    kind: knn
    votes: {positive: 3, negative: 1}
    ask: probability
    choices: {A: 0.25, B: [0.7, 0.8], C: 3}
"""


@pytest.fixture
def verify(stepkey, tmp_path):
    """Write these files, and verify p.yaml."""

    def run(*options, spec=PROBLEMS, key=None):
        (tmp_path / "p.yaml").write_text(spec, encoding="utf-8")
        if key is not None:
            (tmp_path / "key.csv").write_text(key, encoding="utf-8")
        return stepkey("verify", "p.yaml", *(("--key", "key.csv") if key else ()), *options)

    return run


def verdicts(result):
    return [claim["verdict"] for claim in json.loads(result.out)["claims"]]


def test_the_published_key(stepkey):
    result = stepkey("verify", "flawed-key", "--format", "json")
    claims = {claim["value"]: claim for claim in json.loads(result.out)["claims"]}
    assert result.status == 1
    assert verdicts(result) == [
        *("rounded", "rounded", "approximate", "rounded", "rounded"),
        *("approximate", "approximate", "wrong"),
    ]
    assert "cut off" in claims["distance.X14"]["why"]
    assert "distance.X14" in claims["score.3"]["why"]
    last = claims["prediction"]
    assert (last["expected"], last["mistakes"], last["first_error"]) == (
        "3",
        ["smallest-score"],
        True,
    )
    assert "0.5828" in last["working"]


def test_the_report_puts_the_summary_and_the_faults_first(stepkey, tmp_path):
    text = stepkey("verify", "flawed-key").out
    order = ["8 of 8 checked", "prediction is wrong", "so predict 3", "Approximate", "Every claim"]
    assert sorted(order, key=text.index) == order
    assert stepkey("verify", "flawed-key", "-o", "report.pdf").status == 1
    page = pypdfium2.PdfDocument(tmp_path / "report.pdf")[0].get_textpage().get_text_range()
    assert "prediction is wrong" in page


def test_a_key_table_and_its_exit_statuses(verify):
    key = "problem,value,claimed\none,probability,0.28\n,prediction,Negative\nTWO.,answer,b\n"
    assert verdicts(verify("--format", "json", key=key)) == ["approximate", "exact", "exact"]
    assert (verify(key=key).status, verify("--strict", key=key).status) == (0, 1)
    key += "three,probability,0.5\n"
    assert (verify(key=key).status, verify("--partial", key=key).status) == (1, 0)
    assert "3 of 4 checked" in verify(key=key).out


def test_nothing_checked_is_no_pass(verify):
    assert verify("--partial", key="problem,answer\nthree,A\n").status == 1
    result = verify()
    assert result.status == 2
    assert "nothing to verify" in result.err


def test_one_cell_does_not_change_how_another_is_read(verify):
    key = "problem;value;claimed\none;probability;0,2857\none;score.positive;2.000\n"
    key += "one;score.negative;5,000\n"
    assert verdicts(verify("--format", "json", key=key)) == ["rounded", "exact", "unreadable"]


def test_a_fraction_that_a_spreadsheet_made_a_date(verify, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Problem", "Value", "Claimed"])
    book.active.append(["one", "probability", datetime.date(2027, 2, 7)])
    book.active.append(["two", "probability", 0.75])
    book.save(tmp_path / "key.xlsx")
    result = verify("--key", "key.xlsx", "--format", "json")
    assert verdicts(result) == ["unreadable", "exact"]
    assert "is a date" in result.out


def test_a_bad_problem_hides_nothing_about_the_others(verify):
    spec = "problems:\n  - {kind: knn, vots: 1, key: {probability: 1}}\n"
    spec += "  - {kind: knn, votes: {positive: 2, negative: 5}, key: {probability: 0.4}}\n" * 60
    result = verify("--format", "json", "--partial", spec=spec)
    assert verdicts(result) == ["not-checked"] + ["wrong"] * 60
    assert result.status == 2
    assert "p.yaml:2: vots" in result.err


def test_two_specs_with_one_id_are_not_guessed_between(verify):
    result = verify(spec=PROBLEMS.replace("id: two", "id: one"), key="problem,answer\none,A\n")
    assert result.status == 1
    assert "Two specs have the id 'one'" in result.out


def test_the_letter_of_a_variant(stepkey, tmp_path):
    [problem] = json.loads(api.render(api.practice("knn", n=1, seed=3), format="json"))["problems"]
    rows = [f"{problem['id']},{letter}\n" for letter in "ABCDE"]
    (tmp_path / "key.csv").write_text("problem,answer\n" + "".join(rows))
    found = verdicts(stepkey("verify", problem["id"], "--key", "key.csv", "--format", "json"))
    assert found == ["exact" if x == problem["question"]["key"] else "wrong" for x in "ABCDE"]


@pytest.mark.parametrize(
    ("key", "message"),
    [("a,b\n1,2\n", "A key has the columns"), ("problem,answer\n,A\n", "key.csv:2")],
)
def test_a_bad_table(verify, key, message):
    result = verify(key=key)
    assert result.status == 2
    assert message in result.err


def test_a_claim_stays_text_in_a_page(verify, tmp_path):
    verify("-o", "report.html", key="problem,value,claimed\none,probability,<script>$x$\n")
    assert "&lt;script&gt;$x$" in (page := (tmp_path / "report.html").read_text(encoding="utf-8"))
    assert "<script>" not in page


def test_the_key_is_not_written_over(verify):
    result = verify("-o", "key.csv", "--format", "text", key="problem,answer\ntwo,B\n")
    assert result.status == 2
    assert "also an input" in result.err
