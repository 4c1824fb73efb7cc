import csv
import json
import random

import pypdfium2
import pytest
from scipy import stats

PLAN = """\
title: Quiz
forms: 2
seed: 1
sections:
  - choices: free
    points: [1, 2]
    fixed:
      - kind: knn
        votes: {positive: 2, negative: 5}
        costs: {false_positive: 1, false_negative: 4}
        ask: [probability, loss.negative]
  - {from: [confusion-matrix], count: 2}
"""
HEADER = ["student", "form", "1a", "1b", "2", "3"]


@pytest.fixture
def quiz(stepkey, tmp_path):
    """The choices of questions 2 and 3, by form."""
    (tmp_path / "plan.yaml").write_text(PLAN)
    made = stepkey("handout", "plan.yaml", "-o", "quiz", "--format", "json")
    assert made.status == 0, made.err
    forms = json.loads(made.out)["forms"]
    return {form["form"]: [x["parts"][0] for x in form["questions"][1:]] for form in forms}


@pytest.fixture
def grade(stepkey, tmp_path, quiz):
    def run(rows, *options, header=HEADER):
        with (tmp_path / "class.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([header, *rows])
        return stepkey("grade", "quiz", "class.csv", *options)

    return run


def keys(quiz, form):
    return [part["key"] for part in quiz[form]]


def gradebook(tmp_path):
    with (tmp_path / "output/class-scores.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_scores(grade, quiz, tmp_path):
    trap = next(choice for choice in quiz["B"][0]["choices"] if choice["mistake"])
    value = next(x["text"] for x in quiz["A"][1]["choices"] if x["letter"] == quiz["A"][1]["key"])
    rows = [
        ["Ana", "A", "2/7", "1.1429", *keys(quiz, "A")],
        ["Bo", "form b", "0.4", "1.6", f"({trap['letter'].lower()})", ""],
        ["Cy", "a", "0.29", "0.5", keys(quiz, "A")[0].lower(), value],
    ]
    result = grade(rows, "--format", "json")
    data = json.loads(result.out)
    assert result.status == 0
    assert [(x["student"], x["form"], x["score"], x["out_of"]) for x in data["students"]] == [
        ("Ana", "A", 5, 5),
        ("Bo", "B", 2, 5),
        ("Cy", "A", 2, 5),
    ]
    statuses = [answer["status"] for answer in data["students"][1]["answers"]]
    assert statuses == ["wrong", "follow-through", "wrong", "blank"]
    assert data["questions"][2]["mistakes"] == [{"mistake": trap["mistake"], "students": 1}]
    assert data["attention"] == []
    assert [gradebook(tmp_path)[1][x] for x in ("score", *HEADER[2:])] == ["2", "0", "2", "0", "0"]


def test_nothing_doubtful_is_scored_0(grade, quiz, tmp_path):
    right = ["2/7", "8/7", *keys(quiz, "A")]
    rows = [
        ["Ana", "Z", *right],
        ["Bo", "A", *right],
        ["BO", "A", *right],
        ["Cy", "A", "7-Feb", "[1, 2]", "AB", right[3]],
        ["", "A", *right],
        ["Di Lee", "", "", "", "", ""],
    ]
    result = grade(rows, "--format", "json")
    data = json.loads(result.out)
    assert [x["score"] for x in data["students"]] == [None, None, None, 1, None, None]
    assert data["students"][3]["unmarked"] == ["1a", "1b", "2"]
    words = ["no form 'Z'", "2 rows", "2 rows", "date", "range", "choices", "no student", "No form"]
    for word, note in zip(words, data["attention"], strict=True):
        assert word in note["why"]
    assert data["attention"][0]["place"] == "class.csv:2"
    assert "6 rows need your attention" in result.err
    book = gradebook(tmp_path)
    assert (book[0]["score"], book[3]["1a"], book[3]["3"]) == ("", "", "1")
    assert "For your attention" in grade(rows).out


def test_item_analysis_agrees_with_scipy(grade, quiz):
    rng, rows, sheets = random.Random(4), [], []
    for number in range(60):
        form, skill = rng.choice("AB"), rng.random()
        sheets.append([rng.random() < skill for _ in range(4)])
        answers = zip(["2/7", "8/7", *keys(quiz, form)], sheets[-1], strict=True)
        rows.append([f"s{number}", form, *(text if earned else "" for text, earned in answers)])
    questions = json.loads(grade(rows, "--format", "json").out)["questions"]
    assert len(questions) == 4
    for place, question in enumerate(questions):
        own = [row[place] for row in sheets]
        rest = [sum(p * row[i] for i, p in enumerate([1, 2, 1, 1]) if i != place) for row in sheets]
        assert question["difficulty"] == pytest.approx(sum(own) / 60, abs=6e-5)
        expected = stats.pointbiserialr(own, rest).statistic
        assert question["discrimination"] == pytest.approx(expected, abs=6e-5)


def test_names_stay_text(grade, tmp_path):
    names = ["=1+1", "@SUM(A1)", "+1", "<b>Zoë</b>"]
    assert grade([[name, "A", "2/7", "", "", ""] for name in names]).status == 0
    assert [x["student"] for x in gradebook(tmp_path)] == ["'=1+1", "'@SUM(A1)", "'+1", names[3]]
    page = (tmp_path / "output/class-feedback.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in page


def test_each_student_gets_a_page_of_their_own(grade, tmp_path):
    rows = [["Ana", "A", "0.4", "", "", ""], ["../Bo", "B", "2/7", "", "", ""]]
    assert grade(rows, "--feedback", "pages").status == 0
    assert sorted(path.name for path in (tmp_path / "pages").iterdir()) == ["1-Ana.pdf", "2-Bo.pdf"]
    text = pypdfium2.PdfDocument(tmp_path / "pages/1-Ana.pdf")[0].get_textpage().get_text_range()
    assert "gives odds" in " ".join(text.split())
    assert "Bo" not in text


def test_headers_as_people_write_them(grade, quiz):
    header = ["Name", "Section", "Version", "Q1(a)", "Q1 b", "Question 2", "03"]
    result = grade(
        [["Ana", "9", "B", "2/7", "8/7", *keys(quiz, "B")]], "--format", "json", header=header
    )
    assert json.loads(result.out)["students"][0]["score"] == 5


@pytest.mark.parametrize(
    ("header", "options", "message"),
    [
        (["student", "form", "1a", "1b", "2", "x"], (), "no column for question 3"),
        (["student", "1a", "1b", "2", "3", "x"], (), "no column 'form'"),
        ([*HEADER, "4"], (), "no such question"),
        ([*HEADER, "Q2"], (), "are both question 2"),
        (HEADER, ("--scores", "class.csv"), "also an input"),
        (HEADER, ("--scores", "a.html", "--feedback", "a.html"), "its own file"),
    ],
)
def test_bad_input(grade, header, options, message):
    result = grade([["A"] * len(header)], *options, header=header)
    assert result.status == 2
    assert message in result.err


def test_a_choice_that_follows_from_a_wrong_choice_earns_its_credit(stepkey, tmp_path):
    (tmp_path / "plan.yaml").write_text(PLAN)
    made = stepkey("handout", "plan.yaml", "-o", "quiz", "--format", "json")
    record = json.loads(made.out)
    choices = [("0.2857", "0.4000"), ("1.1429", "1.6000", "2.8571")]  # 1.6 is 4 × 0.4.
    for part, texts in zip(record["forms"][0]["questions"][0]["parts"], choices, strict=True):
        listed = zip("ABC", texts, strict=False)
        part |= {"key": "A", "choices": [{"letter": x, "text": text} for x, text in listed]}
    (tmp_path / "quiz/handout.json").write_text(json.dumps(record))
    rows = [",".join(HEADER), "Ana,A,(b),B,,", "Bo,A,B,C,,", "Cy,A,A,B,,", "Di,A,,B,,"]
    (tmp_path / "class.csv").write_text("\n".join(rows))
    students = json.loads(stepkey("grade", "quiz", "class.csv", "--format", "json").out)["students"]
    assert [x["answers"][1]["status"] for x in students] == ["follow-through", *["wrong"] * 3]
