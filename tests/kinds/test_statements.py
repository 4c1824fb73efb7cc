"""The statements kind, and the make-up of its bank."""

import itertools
import re
from collections import Counter
from pathlib import Path

import pytest
import stepkey
from scipy import stats
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_score
from stepkey.errors import InputError
from stepkey.kinds.general.statements import KIND, independent, statement_bank, statements_spec
from stepkey.randomness import Draw
from stepkey.templating import FOLDER_VARIABLE
from stepkey.variants.sets import topic_weights
from stepkey.variants.variant import Recipe, make_variant
from support import solution_text, solved, values

BANK = {record.id: record for record in statement_bank()}
FORMS = [form for record in BANK.values() for form in (record.true, record.false)]
TRUTHS = [True, False] * len(BANK)
NUMERALS = ["I", "II", "III", "IV", "V"]
CUES = ["always", "never", "can", "cannot", "must", "only", "not", "no", "all", "every", "any"]
CUES += ["tends", "usually", "typically"]


def own(*truths, **fields):
    statements = [
        {"text": f"Claim {number}.", "truth": truth, "reason": f"Reason {number}."}
        for number, truth in enumerate(truths, 1)
    ]
    return {"kind": "statements", "statements": statements, **fields}


@pytest.fixture(scope="module")
def variants():
    return [
        make_variant(Recipe("statements", KIND, shape), seed)
        for shape in range(len(KIND.shapes))
        for seed in range(20)
    ]


@pytest.mark.parametrize(
    ("spec", "answer", "conclusion"),
    [
        (own(False, False, False), "None", "None of the statements is true."),
        (own(False, True, False), "II only", "Only statement II is true."),
        (own(True, False, True), "I and III only", "Only statements I and III are true."),
        (own(True, True, True), "I, II and III", "All of the statements are true."),
        (own(True, True), "I and II", "Both statements are true."),
        (own(True, True, False, True), "I, II and IV only", "statements I, II and IV are true."),
        (own(True, False, True, question="which-is-false"), "II", "Only statement II is false."),
        (own(False, False, True, question="which-is-true"), "III", "Only statement III is true."),
    ],
)
def test_a_users_own_statements(spec, answer, conclusion):
    assert values(**spec)["answer"] == answer
    text = solution_text(spec)
    assert conclusion in text
    for statement in spec["statements"]:
        assert f"It is {str(statement['truth']).lower()}. {statement['reason']}" in text


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (own(True), "statements"),
        (own(*[True] * 6), "statements"),
        (
            own(statements=[x | {"correction": "C."} for x in own(False, True)["statements"]]),
            "correction.*no use",
        ),
        (own(True, "maybe"), "neither true nor false"),
        (own(True, True, question="which-is-false"), "exactly one false statement, not 0"),
        (own(True, True, question="which-is-true"), "exactly one true statement, not 2"),
        (own(True, False, question="which-is-true", options=["I"]), "no use"),
        (own(True, False, topic="tree"), "trees"),
        (own(True, False, True, options=["IV only"]), "no possible answer"),
        (own(True, False, True, options=["None"]), "five different answers"),
        (own(statements=own(True)["statements"] * 2), "same text or id as statement I"),
        (own(statements=[{"text": " ", "truth": True, "reason": "R."}] * 2), "cannot be empty"),
    ],
)
def test_a_bad_spec_is_refused(spec, message):
    with pytest.raises(InputError, match=message):
        stepkey.solve(spec)


def test_a_users_words_stay_text():
    spec = own(True, False)
    spec["statements"][0] |= {"text": "<b>$x$ **a**", "reason": "# {{ 1 }} $\\y$"}
    assert "<b>$x$ **a**" in solution_text(spec)
    assert "# {{ 1 }} $\\y$" in solution_text(spec)
    assert b"<b>$x$" not in stepkey.render(stepkey.solve(spec), format="html")


def test_a_false_form_is_corrected_in_the_solution_alone(variants):
    for variant in variants[::40]:
        spec = variant.solution.spec
        problem = solved(**spec.as_data())
        for statement, step in zip(spec.statements, problem["steps"], strict=False):
            true_form = BANK[statement.id].true
            assert (true_form in " ".join(step["text"].split())) != statement.truth
            assert (true_form in " ".join(problem["question"]["text"].split())) == statement.truth


def test_a_spec_does_not_consult_the_bank():
    spec = own(False, True)
    spec["statements"][0]["id"] = "tree-greedy"
    spec["statements"][1]["id"] = "long-gone"
    assert values(**spec)["answer"] == "II only"


def test_a_question_holds_independent_records_of_its_topic(variants):
    for variant in variants:
        statements = variant.solution.spec.statements
        records = [BANK[statement.id] for statement in statements]
        assert {record.topic for record in records} == {variant.solution.topic}
        assert variant.group.startswith(f"statements/{variant.solution.topic}")
        assert not any(a.ideas & b.ideas for a, b in itertools.combinations(records, 2))
        assert [x.text for x in statements] == [
            record.true if x.truth else record.false
            for x, record in zip(statements, records, strict=True)
        ]


def test_letters_and_truths_are_even(variants):
    letters = Counter(variant.choices["answer"].key for variant in variants)
    answers = Counter(x.values["answer"] for x in variants if x.solution.spec.options)
    assert (len(letters), len(answers)) == (5, 8)
    assert stats.chisquare(list(letters.values())).pvalue > 0.001
    assert stats.chisquare(list(answers.values())).pvalue > 0.001


def test_each_wrong_choice_names_what_was_misjudged(variants):
    for variant in variants:
        spec, choices = variant.solution.spec, variant.choices["answer"]
        right = set(re.findall("[IV]+", variant.values["answer"].text))
        for option in choices.options:
            named = set(re.findall("[IV]+", option.value.text))
            why = " ".join(mistake.why for mistake in option.mistakes)
            blamed = NUMERALS[:3] if "Every" in why else re.findall(r"Statement (\w+)", why)
            assert set(blamed) == (named ^ right if spec.options else named - right)
            for numeral, truth in re.findall(r"Statement (\w+) is (\w+)", why):
                assert spec.numbered[numeral].truth == (truth == "true")


def test_a_question_on_chosen_records():
    chosen = ["tree-greedy", "tree-greedy", "tree-optimal", "pca-first", "tree-reuse", "tree-root"]
    records = independent(map(BANK.get, chosen), 3)
    spec = statements_spec(records, Draw(1))
    assert [x["id"] for x in spec["statements"]] == ["tree-greedy", "pca-first", "tree-reuse"]
    assert "topic" not in spec
    assert len(solved(**spec)["steps"]) == 4


def test_more_like_a_bank_question_keeps_its_subject(variants):
    model = variants[-1].solution.spec
    others = [x.solution.spec for x in stepkey.practice(model.as_data(), n=5, seed=1)]
    assert {spec.subject for spec in others} == {model.subject}
    assert len({x.id for spec in others for x in spec.statements}) > 3


def test_an_instructor_adds_to_the_bank(tmp_path, monkeypatch):
    entry = "{id: %s, true: Yes it is., false: No it is not., reason: It is.}"
    for folder, name in (("new", "mine"), ("clash", "tree-greedy")):
        (tmp_path / folder / "statements").mkdir(parents=True)
        text = f"topic: trees\nsubject: mine\nstatements:\n  - {entry % name}\n"
        (tmp_path / folder / "statements" / "z.yaml").write_text(text)
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "new"))
    assert {record.id for record in statement_bank()} == {*BANK, "mine"}
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "clash"))
    with pytest.raises(InputError, match=r"z\.yaml:4.*Another statement has this id"):
        statement_bank()


def test_the_bank_follows_the_topics_weights():
    assert len(BANK) >= 500
    counts = Counter(record.topic for record in BANK.values())
    for topic, weight in topic_weights().items():
        assert counts[topic] / len(BANK) == pytest.approx(float(weight), abs=0.02)


def test_the_records_are_whole_and_distinct():
    assert len(set(FORMS)) == len(FORMS)
    for record in BANK.values():
        assert record.ideas, record.id
        for text in (record.true, record.false, record.reason):
            assert re.fullmatch(r"[A-Z][^$*\\{}]+\.", text), record.id


@pytest.mark.parametrize("word", CUES)
def test_no_cue_word_gives_the_truth_away(word):
    truths = [x for form, x in zip(FORMS, TRUTHS, strict=True) if word in form.lower().split()]
    assert abs(sum(truths) - len(truths) / 2) <= max(2, len(truths) / 10)


def test_neither_length_nor_vocabulary_gives_the_truth_away():
    assert roc_auc_score(TRUTHS, list(map(len, FORMS))) == pytest.approx(0.5, abs=0.03)
    words = CountVectorizer(binary=True).fit_transform(FORMS)
    records = [position // 2 for position in range(len(FORMS))]
    right = cross_val_score(LogisticRegression(), words, TRUTHS, groups=records, cv=GroupKFold(10))
    assert right.mean() < 0.54


def test_every_topic_has_many_numerical_examples():
    files = Path(__file__).parent.glob("test_statement_examples*.py")
    shown = {x for path in files for x in re.findall(r'shows\(\s*"(.+?)"', path.read_text("utf-8"))}
    counts = Counter(BANK[name].topic for name in shown)
    for topic, size in Counter(record.topic for record in BANK.values()).items():
        assert counts[topic] > size / 2
