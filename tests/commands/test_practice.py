import json
import os
import re
from collections import Counter
from fractions import Fraction

import pytest
import stepkey as api
from stepkey.kinds.basics.knn import KIND
from stepkey.randomness import Draw

SPEC = """kind: knn
story: A miss costs {costs.false_negative}.
votes: {fraud: 2, honest: 5}
positive: fraud
costs: {false_positive: 1, false_negative: 4}
ask: [threshold, prediction]
"""


def drawn(stepkey, *arguments):
    result = stepkey("practice", *arguments, "--format", "json")
    assert result.status == 0, result.err
    return json.loads(result.out)["problems"]


def test_the_random_stream_is_splitmix64():
    """The first outputs for the state 1234567, from Vigna's reference implementation."""
    draw = Draw()
    draw._state = 1234567
    assert [draw.integer(0, 2**64 - 1) for _ in range(2)] == [
        6457827717110365317,
        3203168211198807973,
    ]


def test_a_seed_gives_the_same_set_on_any_number_of_cores(stepkey, monkeypatch):
    first = drawn(stepkey, "knn", "-n", 30, "--seed", 5)
    monkeypatch.setattr(os, "process_cpu_count", lambda: 1)
    assert drawn(stepkey, "knn", "-n", 30, "--seed", 5) == first
    assert drawn(stepkey, "knn", "-n", 3, "--seed", 6) != first[:3]


def test_a_drawn_seed_is_printed(stepkey):
    result = stepkey("practice", "knn", "-n", 2)
    assert (
        stepkey("practice", "knn", "-n", 2, "--seed", re.search(r"Seed: (\d+)", result.err)[1]).out
        == result.out
    )


def test_choices_ascend_differ_and_hold_the_answer(stepkey):
    problems = drawn(stepkey, "knn", "-n", 240, "--seed", 1)
    for problem in problems:
        question = problem["question"]
        texts = [choice["text"] for choice in question["choices"]]
        numbers = [Fraction(text.split(",")[0]) for text in texts]
        assert (len(set(texts)), numbers) == (5, sorted(numbers))
        assert len({len(text.split(",")[0].partition(".")[2]) for text in texts}) == 1
        right = question["choices"]["ABCDE".index(question["key"])]
        answer = problem["values"][question["ask"]]
        assert right["mistake"] is None
        assert (
            right["text"].endswith(f", {answer['label']}")
            if "label" in answer
            else Fraction(right["text"]) == Fraction(answer["decimal"])
        )
        assert problem["ambiguous"] == []
    assert min(Counter(problem["question"]["key"] for problem in problems).values()) > 30
    assert len({json.dumps(problem["spec"]) for problem in problems}) == 240
    assert len({problem["spec"]["story"] for problem in problems}) >= 12


def test_the_keyed_range_holds_the_answer(stepkey):
    problems = drawn(stepkey, "confusion-matrix", "-n", 20, "--seed", 1, "--ranges")
    for problem in problems:
        question = problem["question"]
        value = Fraction(problem["values"][question["ask"]]["exact"])
        holding = []
        for choice in question["choices"]:
            low, high = (
                re.search(rf"{words} ([\d.]+)", choice["text"].lower())
                for words in ("at least", "less than")
            )
            holding += [choice["letter"]] * (
                (not low or Fraction(low[1]) <= value) and (not high or value < Fraction(high[1]))
            )
        assert holding == [question["key"]]


def test_costs_overturn_the_majority_in_some_variants_and_not_in_others():
    variants = api.practice("knn", n=200, seed=2, difficulty="easy", choices="free")
    overturned = [
        (x.values["probability"] * 2 > 1) != (x.values["probability"] > x.values["threshold"])
        for x in variants
        if x.group == "knn/cost-threshold"
    ]
    assert 0.25 < sum(overturned) / len(overturned) < 0.75
    assert {x.group.partition("/")[2] for x in variants} == {
        s.name for s in KIND.shapes if s.difficulty == "easy"
    }


@pytest.mark.parametrize("part", ["number", "value"])
def test_the_commonest_number_or_label_is_no_clue(part):
    hits = []
    for variant in api.practice("unequal-costs", n=30, seed=1) + api.practice("knn", n=270, seed=1):
        for choices in variant.choices.values():
            if choices.options[0].number is not None and hasattr(choices.options[0].value, "text"):
                seen = [getattr(option, part) for option in choices.options]
                most = max(map(seen.count, seen))
                guesses = [at for at, own in enumerate(seen) if seen.count(own) == most]
                hits.append((choices.key in guesses) / len(guesses))
    assert len(hits) > 150
    assert sum(hits) / len(hits) == pytest.approx(1 / 5, abs=0.035)


def test_an_id_rebuilds_its_variant_and_a_wrong_one_is_refused(stepkey):
    for problem in drawn(stepkey, "knn", "tied-vote", "-n", 4, "--seed", 3, "--parts"):
        assert json.loads(stepkey("solve", problem["id"].lower(), "--format", "json").out)[
            "problems"
        ] == [problem]
        wrong = problem["id"][:-6] + ("2" if problem["id"][-6] == "3" else "3") + problem["id"][-5:]
        assert "cannot be rebuilt" in stepkey("solve", wrong).err


def test_more_like_my_spec_keeps_its_story_and_parts_and_follows_vary(stepkey, tmp_path):
    (tmp_path / "a.yaml").write_text(
        SPEC
        + "vary:\n  costs.false_positive: fixed\n  costs: {false_negative: {from: 20, to: 90, step: 10}}\n"
    )
    problems = drawn(stepkey, "a.yaml", "-n", 12, "--seed", 1)
    for problem in problems:
        costs = problem["spec"]["costs"]
        assert (costs["false_positive"], int(costs["false_negative"]) in range(20, 91, 10)) == (
            "1",
            True,
        )
        assert problem["question"]["text"].startswith(f"A miss costs {costs['false_negative']}.")
        assert [part["ask"] for part in problem["question"]["parts"]] == ["threshold", "prediction"]
    name = problems[0]["id"]
    assert "Name that spec too" in stepkey("solve", name).err
    assert (
        json.loads(stepkey("solve", "a.yaml", name, "--format", "json").out)["problems"]
        == problems[:1]
    )


def test_a_number_that_the_story_spells_out_does_not_vary():
    spec = {
        "kind": "knn",
        "story": "A miss costs 40, among seven claims.",
        "votes": {"positive": 2, "negative": 5},
    }
    for variant in api.practice(
        spec | {"costs": {"false_positive": 10, "false_negative": 40}}, n=8, seed=1
    ):
        assert variant.solution.spec.costs.false_negative == 40
        assert sum(variant.solution.spec.votes.values()) == 7


def test_too_few_different_problems_are_reported(stepkey, tmp_path):
    (tmp_path / "a.yaml").write_text(
        SPEC
        + "vary: {votes: fixed, costs.false_positive: fixed, costs.false_negative: [4, 5, 6]}\n"
    )
    result = stepkey("practice", "a.yaml", "-n", 4, "--seed", 1, "--free-response")
    assert (result.status, "Only 3 different problems" in result.err) == (2, True)


@pytest.mark.parametrize("suffix", ["txt", "html"])
def test_a_set_without_solutions_shows_no_id_or_seed(stepkey, tmp_path, suffix):
    names = [problem["id"] for problem in drawn(stepkey, "knn", "-n", 3, "--seed", 987654)]
    stepkey(
        "practice", "knn", "-n", 3, "--seed", 987654, "--solutions", "none", "-o", f"a.{suffix}"
    )
    text = (tmp_path / f"a.{suffix}").read_text()
    assert "Problem 3" in text
    assert not any(secret in text for secret in (*names, "987654", "Step 1"))


def test_the_audit_is_clean_and_would_catch_a_wrong_formula(stepkey, monkeypatch):
    result = stepkey("audit", "knn", "-n", 240, "--seed", 1, "--format", "json")
    (found,) = json.loads(result.out)["sources"]
    assert (result.status, found["failures"], found["named_share"] >= 0.5) == (0, [], True)
    route = KIND.second_route
    monkeypatch.setattr(KIND, "second_route", lambda spec: route(spec) | {"threshold": 0.123})
    result = stepkey("audit", "unequal-costs", "-n", 3, "--seed", 1)
    assert (result.status, "unequal-costs-" in result.out) == (1, True)
