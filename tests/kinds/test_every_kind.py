"""What every kind must do. A new kind is tested here without a line being added."""

import functools
import json
import re

import pytest
import stepkey
from stepkey.formulas.parser import read_exact
from stepkey.numbers import Number, round_half_away
from stepkey.numbers.values import Label
from stepkey.solving.kind import DIFFICULTIES
from stepkey.solving.registry import built_in_kinds, find_kind
from stepkey.specs import Spec
from stepkey.specs.reference import field_docs
from stepkey.variants.audit import disagreements
from stepkey.variants.sources import bank_files
from stepkey.variants.variant import Recipe, make_variant

KINDS = list(built_in_kinds())
SAMPLED = [name for name in KINDS if name != "custom"]
BANK = {name: path for name, path in bank_files().items() if name != "flawed-key"}
SEEDS = range(3)


@functools.cache
def variants(name):
    kind = find_kind(name)
    return [
        make_variant(Recipe(name, kind, shape, parts=seed == 0), seed)
        for shape in range(len(kind.shapes))
        for seed in SEEDS
    ]


@pytest.mark.parametrize("name", SAMPLED)
def test_variants_agree_with_the_second_route(name):
    assert [fault for x in variants(name) for fault in disagreements(x.solution)] == []


@pytest.mark.parametrize("name", SAMPLED)
def test_variants_are_worded_with_steps_and_a_check(name):
    for problem in json.loads(stepkey.render(variants(name), format="json"))["problems"]:
        assert problem["steps"]
        assert all(step["title"] for step in problem["steps"])
        assert problem["checks"] or name in ("statements", "read-a-plot")
        texts = [problem["question"], *problem["steps"], *problem["checks"]]
        printed = " ".join(item["text"] for item in texts)
        assert not re.search(r"[\\$\ue000-\ue002]|\*\*|\bnan\b|Number\(|&#", printed), printed


@pytest.mark.parametrize("name", SAMPLED)
def test_a_variants_spec_and_its_id_both_give_it_back(name):
    for variant in variants(name)[:: len(SEEDS)]:
        data = json.loads(json.dumps(variant.solution.spec.as_data()))
        assert stepkey.solve(data).values == variant.values
        assert stepkey.solve(variant.id).solution.spec.as_data() == data


@pytest.mark.parametrize("name", SAMPLED)
def test_it_has_three_difficulties_and_three_mistakes(name):
    assert {shape.difficulty for shape in find_kind(name).shapes} == set(DIFFICULTIES)
    assert len({made for x in variants(name) for made, _ in x.solution.mistaken()}) >= 3


@pytest.mark.parametrize("name", SAMPLED)
def test_its_fields_and_values_are_described(name):
    kind = find_kind(name)
    docs = field_docs(kind.spec)
    assert [field for field in docs if not docs[field] and field not in Spec.model_fields] == []
    work = [variant.solution for variant in variants(name)]
    named = {(x, value) for x in range(len(work)) for value in work[x].values}
    unknown = {v for x, v in named if work[x].about(v)[0].phrase == "{}" and "(" not in v}
    assert unknown - {ask for solution in work for ask in solution.asks} == set()


@pytest.mark.parametrize("name", KINDS)
def test_its_starter_solves_and_makes_a_lesson(name, stepkey):
    assert stepkey("new", name, "-o", "start.yaml").status == 0
    result = stepkey("solve", "start.yaml", "--lesson")
    assert result.status == 0, result.err
    assert "Exercise 1" in result.out
    assert name == "custom" or ("What you will learn" in result.out and "The ideas" in result.out)


@pytest.mark.parametrize("name", KINDS)
def test_it_has_a_bank_problem(name):
    assert any(path.parent.name == name for path in BANK.values())


@pytest.mark.parametrize("name", BANK)
def test_a_bank_problem_solves_to_its_key(name):
    variant = stepkey.solve(name)
    key = variant.solution.spec.key
    assert key
    for value_name, claimed in key.items():
        value = variant.values[value_name]
        if isinstance(value, Number):
            places = len(claimed.partition(".")[2]) or 30
            assert read_exact(claimed) in (value, round_half_away(value, places)), value_name
        else:
            assert value == Label(claimed)
    assert stepkey.render(variant, format="html")


@pytest.mark.parametrize("name", BANK)
def test_there_are_more_like_a_bank_problem(name):
    for variant in stepkey.practice(name, n=3, seed=1):
        assert list(disagreements(variant.solution)) == []
        assert stepkey.render(variant)
