"""What users stored with a release opens in every later one. Never regenerate `version_1`."""

import csv
import json
from pathlib import Path

import pytest
import stepkey as api
from stepkey.marking.verification import check_variant

HANDOUT = Path(__file__).with_name("version_1") / "handout.json"
QUESTIONS = json.loads(HANDOUT.read_text(encoding="utf-8"))["forms"][0]["questions"]


def test_a_version_1_handout_is_marked_by_its_own_key(stepkey, tmp_path):
    answers = {
        f"{question['number']}{part['label']}": part["key"] or part["answer"]
        for question in QUESTIONS
        for part in question["parts"]
    }
    with (tmp_path / "class.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["student", *answers], ["Ana", *answers.values()]])
    result = stepkey("grade", str(HANDOUT), "class.csv", "--format", "json")
    (student,) = json.loads(result.out)["students"]
    assert student["score"] == student["out_of"] == len(answers)


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question["id"])
def test_a_version_1_spec_keeps_its_answers(question):
    claims = [(part["ask"], part["answer"]) for part in question["parts"]]
    findings = check_variant(api.solve(question["spec"]), claims)
    assert [x.verdict in ("exact", "rounded") for x in findings] == [True] * len(claims)
