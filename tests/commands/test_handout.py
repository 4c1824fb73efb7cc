import csv
import json
import os
import re
import subprocess
import sys

import pypdfium2
import pytest
import stepkey as api
from stepkey.cli import main
from stepkey.handouts.record import read_handout

PLAN = """title: Midterm
course: ACT 301
forms: 3
seed: 4
sections:
  - title: Neighbors
    from: mine.yaml
    count: 2
    points: [1, 2.5]
  - fixed: [tied-vote, {kind: knn, votes: {"=a": 3, b: 1}}]
    choices: free
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("handout")
    assert (
        main(["handout", "knn", "-n", "3", "--forms", "2", "--seed", "424242", "-o", str(path)])
        == 0
    )
    return path


def pages(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def test_the_key_the_record_and_the_solutions_agree(folder):
    record, rows = (
        read_handout(folder),
        list(csv.DictReader((folder / "key.csv").read_text().splitlines())),
    )
    questions = [(form.form, question) for form in record.forms for question in form.questions]
    assert rows == [
        {"form": f, "question": str(x.number), "id": x.id, "answer": x.parts[0].key}
        for f, x in questions
    ]
    for letter, question in questions:
        assert api.solve(question.spec).values == api.solve(question.id).values
        assert question.id in " ".join(pages(folder / f"form-{letter}-solutions.pdf"))
    first, second = record.forms
    assert [x.group for x in first.questions] == [x.group for x in second.questions]
    assert all(a.spec != b.spec for a, b in zip(first.questions, second.questions, strict=True))
    assert len(pages(folder / "key.pdf")) == 1


@pytest.mark.parametrize("name", ["form-A.pdf", "all-forms.pdf"])
def test_a_students_form_gives_nothing_away_and_splits_no_question(folder, name):
    pdf, texts = pypdfium2.PdfDocument(folder / name), pages(folder / name)
    everything = " ".join(
        [*texts, *pdf.get_metadata_dict().values(), *(x.get_title() for x in pdf.get_toc())]
    )
    assert not re.search(r"424242|knn-|Answer|Seed", everything)
    assert pdf.is_tagged()
    assert all(text.count("Question") == text.count("(E)") for text in texts)


def test_each_form_starts_on_a_front_page_and_counts_from_one(folder):
    starts = [
        (number, text)
        for number, text in enumerate(pages(folder / "all-forms.pdf"))
        if "Name:" in text
    ]
    assert [(number % 2, text.split()[-1]) for number, text in starts] == [(0, "1"), (0, "1")]


def test_a_plan_file_with_sections_fixed_problems_and_points(stepkey, tmp_path):
    (tmp_path / "plan.yaml").write_text(PLAN)
    (tmp_path / "mine.yaml").write_text(
        "kind: knn\nprobability: 0.40\ncosts: {false_positive: 3, false_negative: 7}\n"
        "ask: [threshold, prediction]\n"
    )
    result = stepkey("handout", "plan.yaml", "--format", "html", "-o", "quiz")
    assert result.status == 0, result.err
    page = (tmp_path / "quiz" / "form-C.html").read_text()
    assert all(
        text in page for text in ("Midterm", "ACT 301", "9 points", "[2.5 points]", "Neighbors")
    )
    assert ". A tied vote" not in page
    rows = list(csv.DictReader((tmp_path / "quiz" / "key.csv").read_text().splitlines()))
    assert [row["question"] for row in rows[:6]] == ["1a", "1b", "2a", "2b", "3", "4"]
    assert [row["answer"] for row in rows[4:6]] == ["positive", "'=a"]


def test_a_fault_in_a_plan_names_its_line(stepkey, tmp_path):
    (tmp_path / "plan.yaml").write_text(PLAN)
    assert "plan.yaml:7: The file mine.yaml does not exist" in stepkey("handout", "plan.yaml").err


def test_an_earlier_handout_is_kept_apart(stepkey, tmp_path):
    stepkey("handout", "knn", "-n", 1, "--forms", 3, "--seed", 1, "--format", "text", "-o", "quiz")
    stepkey("handout", "knn", "-n", 1, "--forms", 2, "--seed", 2, "--format", "text", "-o", "quiz")
    assert (
        read_handout(tmp_path / "quiz").seed,
        read_handout(tmp_path / "quiz" / "earlier-1").seed,
    ) == (2, 1)
    assert [path.parent.name for path in tmp_path.rglob("form-C.txt")] == ["earlier-1"]


def test_an_instructors_templates_and_css_come_first(stepkey, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "custom.css").write_text("h1 { color: teal }")
    (tmp_path / "mine" / "handout.j2").write_text(
        "% macro name_line()\nStudent number:\n% endmacro\n"
    )
    stepkey(
        "handout",
        "knn",
        "-n",
        1,
        "--seed",
        1,
        "--format",
        "html",
        "--templates",
        "mine",
        "-o",
        "quiz",
    )
    page = (tmp_path / "quiz" / "form-A.html").read_text()
    assert ("color: teal" in page, "Student number:" in page) == (True, True)


def test_a_record_from_a_newer_release_or_a_damaged_one_is_refused(tmp_path):
    for text, message in (
        (json.dumps({"format": 2}), "newer release"),
        ('{"format": 1, "forms', "damaged"),
    ):
        (tmp_path / "handout.json").write_text(text)
        with pytest.raises(api.InputError, match=message):
            read_handout(tmp_path)


def test_drawing_pdfs_leaves_no_temporary_files(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    command = [
        sys.executable,
        "-m",
        "stepkey",
        "handout",
        "unequal-costs",
        "-n",
        "1",
        "--seed",
        "1",
    ]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}, check=True)
    assert [path.name for path in scratch.iterdir() if "jinja2" not in path.name] == []


@pytest.mark.parametrize(("source", "needs"), [("regression-intervals", True), ("knn", False)])
def test_tables_come_with_a_handout_that_needs_them(stepkey, tmp_path, source, needs):
    result = stepkey("handout", source, "-n", 3, "--seed", 1, "--format", "text", "-o", "quiz")
    assert (tmp_path / "quiz" / "tables.txt").is_file() == ("tables.txt" in result.err) == needs


def test_a_handout_is_the_same_on_any_number_of_cores_and_repeats_nothing(stepkey, monkeypatch):
    command = ("handout", "unequal-costs", "-n", 6, "--forms", 5, "--seed", 1, "--format", "json")
    record = stepkey(*command).out
    monkeypatch.setattr("os.process_cpu_count", lambda: 1)
    assert stepkey(*command).out == record
    specs = [x["spec"] for form in json.loads(record)["forms"] for x in form["questions"]]
    assert len({json.dumps(spec) for spec in specs}) == 30
