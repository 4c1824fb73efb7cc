"""Solve my problem."""

import pytest
from bs4 import BeautifulSoup
from stepkey.randomness import Draw, RejectedError
from stepkey.solving.problem import load_file, parse_spec
from stepkey.specs import Spec
from stepkey.study import syllabus
from stepkey.study.form_text import fill_form, read_form
from stepkey.study.solve_help import examples_of
from stepkey.variants.sources import bank_files

VOTES = {"votes": "positive: 2\r\nnegative: 5", "ask": "probability"}
NOT_IN_THE_FORM = set(Spec.model_fields) - {"kind", "ask", "decimals", "round_steps", "story"}


def posted(student, kind, fields):
    return BeautifulSoup(student.client.post(f"/solve/{kind}", data=fields).text, "html.parser")


def specs_of(kind):
    for path in bank_files().values():
        if path.parent.name == kind.name:
            yield from (problem.spec for problem in load_file(path))
    for shape in kind.shapes:
        for seed in range(20):
            try:
                yield parse_spec({"kind": kind.name} | shape.sample(Draw(seed)))
                break
            except RejectedError, ValueError:
                continue


@pytest.mark.parametrize("kind", syllabus.kinds().values(), ids=lambda kind: kind.name)
def test_the_form_can_say_every_problem_of_its_kind(kind):
    for spec in specs_of(kind):
        data = {key: x for key, x in spec.as_data().items() if key not in NOT_IN_THE_FORM}
        read, errors = read_form(kind, fill_form(kind, data))
        assert not errors
        assert parse_spec(read).as_data() == data


@pytest.mark.parametrize(
    ("kind", "example"),
    [(name, [*examples_of(kind)][at]) for name, kind in syllabus.kinds().items() for at in (0, -1)],
)
def test_an_example_solves_as_the_page_fills_it_in(student, kind, example):
    page = student.client.get(f"/solve/{kind}?example={example}").text
    fields = {
        field["name"]: (field.select_one("[selected]") or {"value": ""})["value"]
        if field.name == "select"
        else field.get("value", field.text)
        for field in BeautifulSoup(page, "html.parser").select(".spec [name]")
    }
    solved = posted(student, kind, fields)
    assert not solved.select(".error")
    assert solved.select(".answer")


@pytest.mark.parametrize(
    "text",
    [
        "1, 2.5, 3",
        "1 2.5 3",
        "1\t2.5\t3\r\n",
        "1\r\n2,5\r\n3",
        "1; 2,5; 3",
        "[1, 2.5, 3]",
        "1,2.5,3",
    ],
)
def test_a_list_is_read_as_people_type_it(text):
    data, _ = read_form(syllabus.kinds()["simple-regression"], {"x": text, "y": "1, 2, 4"})
    assert [float(x) for x in parse_spec(data).x] == [1, 2.5, 3]


@pytest.mark.parametrize(
    ("kind", "field", "cells", "expected"),
    [
        ("knn", "votes", "on time\t2\r\nlate\t5\r\n", {"on time": "2", "late": "5"}),
        ("knn", "neighbors", "distance\tlabel\n0.5\tA", [{"distance": "0.5", "label": "A"}]),
        ("knn", "losses", "\tA\tB\nA\t\t4\nB\t1\t0", {"A": {"B": "4"}, "B": {"A": "1", "B": "0"}}),
        ("knn", "losses", "A\tB\nA\t0\t4", {"A": {"A": "0", "B": "4"}}),
        ("cross-validation", "models", "A\t1\t2\nB\t3\t4", {"A": ["1", "2"], "B": ["3", "4"]}),
    ],
)
def test_pasted_cells_fill_a_list_or_a_mapping(kind, field, cells, expected):
    assert read_form(syllabus.kinds()[kind], {field: cells}) == (
        {"kind": kind, field: expected},
        [],
    )


def test_what_to_find_comes_before_the_further_parts(student):
    page = posted(student, "knn", VOTES | {"to-find": "prediction"})
    first, second = (answer.text for answer in page.select(".answer"))
    assert ("negative" in first, "0.2857" in second) == (True, True)


@pytest.mark.parametrize(
    ("fields", "beside", "said"),
    [
        (VOTES | {"costs.false_positive": "1"}, "costs.false_negative", "missing"),
        (VOTES | {"votes": "positive: -2"}, "votes", "In positive: '-2' must be"),
        (VOTES | {"votes": "{positive"}, "votes", "not valid YAML"),
        (VOTES | {"ask": "probabilty"}, "ask", "Did you mean 'probability'"),
        (VOTES | {"your-answer": "lots"}, "your-answer", "not a number"),
        (VOTES | {"your-answer": "1\n2"}, "your-answer", "one line for each part"),
        ({"data": "1\t2\n3\t4", "query": "1", "k": "1"}, "data", "column names"),
        ({"data": "x\ty\n1,234\ta", "query": "1", "k": "1"}, "data", "reads two ways"),
        ({"query": "100,200,300"}, "query", "reads two ways"),
        ({"votes": "a\t1\na\t2"}, "votes", "more than once"),
        ({"votes": "a\t1\t2"}, "votes", "two columns"),
        ({"neighbors": "distance\tlabel\n1"}, "neighbors", "one cell for each"),
        ({"probability": "0.4", "to-find": "threshold.x"}, "to-find", "threshold.x"),
        ({}, "", "Give one of"),
    ],
)
def test_an_error_stands_beside_its_field(student, fields, beside, said):
    assert said in posted(student, "knn", fields).find(id=f"{beside}-error").text


@pytest.mark.parametrize(
    ("claim", "said"),
    [("2/7", "Right"), ("0.29", "Right"), ("0.3", "Close"), ("5/7", "Not right")],
)
def test_an_answer_is_verified(student, claim, said):
    verdict = posted(student, "knn", VOTES | {"your-answer": claim}).select_one(".verdict b")
    assert verdict.text == f"{said}:"


@pytest.mark.parametrize("field", ["data", "cases"])
def test_a_spec_cannot_name_a_file(student, tmp_path, monkeypatch, field):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text("x,y\n1,private\n2,private\n", encoding="utf-8")
    for name in ("t.csv", tmp_path / "t.csv"):
        text = name if field == "data" else f"A: {{data: '{name}'}}\nB: {{data: '{name}'}}"
        page = posted(student, "knn", {field: str(text), "query": "1", "k": "1"})
        assert page.find(id=f"{field}-error")
        assert "private" not in page.text


def test_a_users_words_stay_text(student):
    words = "<img src=x></textarea>{{ 7 * 7 }}"
    fields = {"votes": f"'{words}': 2\nother: 1", "story": words, "your-answer": words}
    page = posted(student, "knn", fields)
    assert not page.select("main img")
    assert words in page.select_one(".answer").text
