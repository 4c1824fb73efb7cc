"""Moodle, Canvas and Anki files, read back as their importers read them."""

import base64
import io
import json
import re
import zipfile
from dataclasses import replace
from fractions import Fraction
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
import stepkey
from anki.collection import Collection, ImportAnkiPackageRequest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from stepkey import formats
from stepkey.document import Paragraph
from stepkey.formats.course_html import CourseHtml
from stepkey.kinds.general.statements.bank import statement_bank
from stepkey.numbers import Number
from stepkey.numbers.values import Interval
from stepkey.wording.compose import compose
from stepkey.wording.pages import problem_set
from test_docs import run_commands

VOTES = {"kind": "knn", "votes": {"positive": 2, "negative": 5}, "ask": "probability"}


def document_of(*variants, solutions="inline"):
    return problem_set([compose(variant) for variant in variants], "Quiz", solutions)


def with_value(value, places=4, traps=()):
    problem = compose(stepkey.solve(VOTES))
    part = replace(problem.parts[0], traps=tuple((x, ("Why.",)) for x in traps))
    problem = replace(problem, values={"probability": value}, decimals=places, parts=(part,))
    return problem_set([problem], "Quiz")


def shown(html):
    return BeautifulSoup(html, "html.parser").get_text()


def moodle(document):
    """Each question with the category that it lands in."""
    questions = []
    for node in ElementTree.fromstring(formats.write(document, "moodle")):
        if node.get("type") == "category":
            category = node.findtext("category/text")
        else:
            questions.append((category, node))
    return questions


def moodle_match(question, typed):
    for answer in question.findall("answer"):
        text, margin = answer.findtext("text"), Fraction(answer.findtext("tolerance"))
        if text == "*" or abs(Fraction(typed) - Fraction(text)) <= margin:
            return int(answer.get("fraction")), shown(answer.findtext("feedback/text"))
    raise AssertionError("No answer matches.")


def canvas(document):
    package = zipfile.ZipFile(io.BytesIO(formats.write(document, "qti")))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    listed = [node.get("href") for node in manifest.iterfind(".//{*}file")]
    assert sorted([*listed, "imsmanifest.xml"]) == sorted(package.namelist())
    quiz = ElementTree.fromstring(package.read(listed[0]))
    assert quiz.tag == "{http://www.imsglobal.org/xsd/ims_qtiasiv1p2}questestinterop"
    for node in quiz.iter():
        node.tag = node.tag.partition("}")[2]
    return quiz, package


def canvas_range(item):
    (condition,) = item.findall(".//respcondition[setvar]")
    return [Fraction(condition.findtext(f".//{x}")) for x in ("vargte", "varequal", "varlte")]


def test_keys_and_tolerances_of_every_kind_read_back(every_kind):
    records = json.loads(formats.write(every_kind, "json"))["problems"]
    questions = {node.findtext("name/text"): node for _, node in moodle(every_kind)}
    items = {item.get("title"): item for item in canvas(every_kind)[0].iter("item")}
    assert questions.keys() == items.keys()
    checked = set()
    for record in records:
        asked = record["question"]
        value = record["values"].get(str(asked["ask"])) or {}
        if "key" in asked:
            question, item = questions[record["id"]], items[record["id"]]
            fractions = [answer.get("fraction") for answer in question.findall("answer")]
            assert fractions == ["100" if x == asked["key"] else "0" for x in "ABCDE"]
            assert question.findtext("shuffleanswers") == "false"
            key = item.findtext(".//respcondition[setvar]//varequal")
            text = item.findtext(f".//response_label[@ident='{key}']//mattext")
            assert shown(text).startswith(f"({asked['key']}) ")
        elif "decimal" in value:
            assert moodle_match(questions[record["id"]], value["decimal"])[0] == 100
            low, center, high = canvas_range(items[record["id"]])
            assert center - low == high - center
            text = items[record["id"]].findtext("presentation//mattext")
            factor = re.search(r"Then multiply by ([\d,]+),", text)
            scale = int(factor[1].replace(",", "")) if factor else 1
            assert low <= Fraction(value["decimal"]) * scale <= high
        checked.add("key" in asked)
    assert checked == {True, False}


def test_each_wrong_choice_has_its_own_feedback():
    document = document_of(*stepkey.practice("confusion-matrix", n=1, seed=3))
    choices = document.problems[0].parts[0].choices
    reasons = [shown(CourseHtml("").inline(choice.mistake or ())) for choice in choices]
    assert any(reasons)
    ((_, question),) = moodle(document)
    assert [shown(x.findtext("feedback/text")) for x in question.findall("answer")] == reasons
    item = canvas(document)[0].find(".//item")
    found = (
        f"itemfeedback[@ident='{x.get('ident')}_fb']//mattext" for x in item.iter("response_label")
    )
    assert [shown(item.findtext(path, "")) for path in found] == reasons
    assert "Step 1" in question.findtext("generalfeedback/text")
    assert "Step 1" in item.findtext("itemfeedback[@ident='general_fb']//mattext")


def test_two_sevenths_is_marked_to_four_places():
    document = document_of(stepkey.solve(VOTES))
    ((_, question),) = moodle(document)
    assert "Round your answer to four decimal places." in question.findtext("questiontext/text")
    marks = [moodle_match(question, x)[0] for x in ("0.2857", "0.285714", "0.2858", "0.286")]
    assert marks == [100, 100, 0, 0]
    assert canvas_range(canvas(document)[0]) == [
        Fraction(x) for x in ("0.28565", "0.2857", "0.28575")
    ]


@given(st.fractions(-50, 50, max_denominator=9999), st.integers(0, 8))
def test_the_exact_value_is_right_and_no_mistake_is(value, places):
    unit = Fraction(1, 10**places)
    traps = [Number(value + unit * n) for n in (Fraction(1, 10**9), 1, 7, 7)]
    document = with_value(Number(value), places, traps)
    ((_, question),) = moodle(document)
    assert moodle_match(question, value)[0] == 100
    assert moodle_match(question, value + 7 * unit) == (0, "Why.")
    right, *wrong, _ = question.findall("answer")
    center, margin = Fraction(right.findtext("text")), Fraction(right.findtext("tolerance"))
    assert all(abs(Fraction(x.findtext("text")) - center) > 2 * margin for x in wrong)
    low, typed, high = canvas_range(canvas(document)[0])
    assert (typed * 10**4).denominator == 1  # All that Canvas keeps of a typed number.
    assert high - low >= Fraction(1, 10**4)


def test_canvas_asks_for_a_tiny_answer_scaled_up():
    quiz, _ = canvas(with_value(Number(Fraction(32, 10**6))))
    assert "multiply by 100, and" in quiz.findtext(".//presentation//mattext")
    assert canvas_range(quiz)[1] == Fraction("0.0032")


def test_an_interval_is_asked_for_one_end_at_a_time():
    lower, upper = (x for _, x in moodle(with_value(Interval(Number(-3), Number(8)))))
    assert "lower end" in lower.findtext("questiontext/text")
    assert [moodle_match(lower, -3)[0], moodle_match(upper, 8)[0]] == [100, 100]


def test_an_answer_in_words_is_left_to_the_teacher():
    document = document_of(stepkey.solve(VOTES | {"ask": ["probability", "prediction"]}))
    number, words = (node for _, node in moodle(document))
    assert (number.get("type"), words.get("type")) == ("numerical", "essay")
    assert shown(words.findtext("graderinfo/text")) == "Answer: negative"
    assert "You are given" in words.findtext("questiontext/text")
    assert not canvas(document)[0].findall(".//item")[1].findall(".//setvar")


def test_each_student_draws_one_variant_of_each_problem():
    document = document_of(*stepkey.practice("unequal-costs", "lapse-model", n=6, seed=1))
    quiz, package = canvas(document)
    pools = quiz.findall(".//section/section")
    assert [(x.findtext(".//selection_number"), len(x.findall("item"))) for x in pools] == [
        ("1", 3)
    ] * len(pools)
    assert b"<points_possible>%d<" % len(pools) in package.read(package.namelist()[1])
    idents = [node.get("ident") for node in quiz.iter("item")]
    assert len(set(idents)) == len(idents)
    categories = [category for category, _ in moodle(document)]
    assert categories == [f"$course$/top/Quiz/{x.get('title')}" for x in pools for _ in range(3)]


def test_without_solutions_only_the_key_is_exported():
    document = document_of(*stepkey.practice("knn", n=3, seed=1), solutions="none")
    assert b"Step 1" not in formats.write(document, "moodle")
    assert len(canvas(document)[0].findall(".//setvar")) == 3
    assert not canvas(document)[0].findall(".//itemfeedback")


def test_pictures_travel_with_the_text_and_names_stay_text(awkward_problem, awkward):
    document = document_of(awkward_problem)
    field = moodle(document)[0][1].find("generalfeedback")
    cited = re.findall(r'src="@@PLUGINFILE@@/([^"]+)"', field.findtext("text"))
    assert cited == [file.get("name") for file in field.findall("file")]
    assert awkward in "".join(
        ElementTree.fromstring(base64.b64decode(field.findtext("file"))).itertext()
    )
    quiz, package = canvas(document)
    html = BeautifulSoup(quiz.findtext(".//itemfeedback//mattext"), "html.parser")
    assert unquote(html.img["src"]).removeprefix("$IMS-CC-FILEBASE$/") in package.namelist()
    for text in (field.findtext("text"), str(html)):
        assert awkward in shown(text)
        assert "<b>" not in text


@given(
    st.lists(st.sampled_from([*"\\()[]$@<>&{}/a", "latex", "sound:", "@@PLUGINFILE@@"])).map(
        "".join
    )
)
def test_text_opens_no_maths_and_no_tag(text):
    html = CourseHtml("").blocks((Paragraph((text,)),))
    assert shown(html) == text
    assert not re.search(r"\\[(\[]|\$\$|@@|\{\{|\[(latex|sound:|\$)", html)


@pytest.fixture
def collection(tmp_path):
    opened = Collection(str(tmp_path / "collection.anki2"))
    yield opened
    opened.close()


def import_deck(collection, path, data):
    path.write_bytes(data)
    collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(path)))
    return collection.note_count()


def test_anki_imports_a_deck_twice_with_no_duplicates(
    collection, tmp_path, awkward_problem, awkward
):
    problems = [awkward_problem, *stepkey.practice("knn", n=3, seed=1)]
    counts = [
        import_deck(collection, tmp_path / "a.apkg", stepkey.render(each, format="anki"))
        for each in (problems, problems, [stepkey.solve(VOTES)])
    ]
    assert counts[1:] == [counts[0], counts[0] + 1]
    top = "Exam SRM::Basics of statistical learning"
    found = {
        x: collection.find_cards(f'"deck:{top}::{x}"')
        for x in ("Problems", "Statements", "Formulas")
    }
    assert len(found["Problems"]) == 5
    assert len(found["Statements"]) == 2 * sum(x.topic == "basics" for x in statement_bank())
    assert any(r"\frac" in collection.get_card(x).answer() for x in found["Formulas"])
    cards = [collection.get_card(x) for x in found["Problems"]]
    assert any(awkward in shown(card.question()) for card in cards)
    assert all("Step 1" in x.answer() and "Step 1" not in x.question() for x in cards)
    media = collection.media.check()
    assert (list(media.missing), list(media.unused)) == ([], [])


def test_anki_imports_every_kind(collection, tmp_path, every_kind):
    count = import_deck(collection, tmp_path / "a.apkg", formats.write(every_kind, "anki"))
    assert count == len(every_kind.problems)


@pytest.mark.parametrize("name", ["md", "tex", "docx"])
def test_handouts_come_in_the_editable_formats(name, request, tmp_path):
    run = request.getfixturevalue("stepkey")
    result = run("handout", "knn", "-n", 1, "--forms", 1, "--seed", 1, "--format", name, "-o", "q")
    assert result.status == 0
    assert {f"form-A.{name}", f"form-A-solutions.{name}"} <= {
        x.name for x in (tmp_path / "q").iterdir()
    }


def test_the_commands_in_the_manual(request):
    run_commands(request.getfixturevalue("stepkey"), "docs/exports.md")
