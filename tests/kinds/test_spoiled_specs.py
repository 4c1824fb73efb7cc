"""Any spec gives a checked solution or a message, whatever is wrong with it."""

import copy
import json
import os
import random
import re
import typing

import pytest
import stepkey
from stepkey.solving.registry import built_in_kinds, find_kind
from stepkey.specs import Spec
from stepkey.variants.sources import bank_files
from stepkey.variants.variant import Recipe, make_variant

TRIES = int(os.environ.get("SPOILED_SPECS", "40"))
ODD_VALUES = [
    "0",
    "1",
    "-1",
    "2",
    "0.5",
    "1/3",
    "1e-30",
    "1e30",
    "999999999",
    "x",
    "true",
    "√2",
    [],
    ["1"],
    ["0", "0"],
    [["1"]],
    {},
    {"a": "1"},
]


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def options(annotation):
    if isinstance(annotation, typing.TypeAliasType):
        return options(annotation.__value__)
    arguments = typing.get_args(annotation)
    return (
        list(arguments)
        if typing.get_origin(annotation) is typing.Literal
        else [x for a in arguments for x in options(a)]
    )


def spoil(spec, others, fields, draw):
    holder, key = draw.choice(
        [place for place in places(spec) if place[1] not in ("kind", "story")] or [(spec, "ask")]
    )
    name = draw.choice(list(fields))
    match draw.randrange(6):
        case 0 if key in holder or isinstance(holder, list):
            del holder[key]
        case 1 if isinstance(holder, list):
            holder[:] = draw.choice(
                [holder[:1], holder[:2], [copy.deepcopy(holder[key]) for _ in holder]]
            )
        case 2:
            spec[name] = copy.deepcopy(
                draw.choice(
                    options(fields[name]) or [x[name] for x in others if name in x] or ODD_VALUES
                )
            )
        case 3:
            spec.pop("ask", None)
            spec |= draw.choice([{}, {"round_steps": "1"}, {"decimals": "0"}])
        case _:
            holder[key] = copy.deepcopy(draw.choice(ODD_VALUES))


@pytest.mark.parametrize("name", built_in_kinds())
def test_a_spoiled_spec_solves_or_is_refused(name):
    kind, draw = find_kind(name), random.Random(name)
    sound = [
        make_variant(Recipe(name, kind, x, style="free"), 1).solution.spec.as_data()
        for x in range(len(kind.shapes))
    ]
    sound += [
        stepkey.load(path)[0].spec.as_data()
        for path in bank_files().values()
        if path.parent.name == name
    ]
    fields = {
        x.alias or key: x.annotation
        for key, x in kind.spec.model_fields.items()
        if key not in Spec.model_fields
    }
    faults = {}
    for _ in range(TRIES):
        spec = copy.deepcopy(draw.choice(sound))
        spec.pop("key", None)
        for _ in range(draw.randint(1, 2)):
            spoil(spec, sound, fields, draw)
        try:
            text = stepkey.render(stepkey.solve(spec), format="json").decode()
            if re.search(r"\b(nan|inf|zoo)\b", text):
                faults["not a number"] = json.dumps(spec)
        except stepkey.InputError:
            pass
        except Exception as error:  # noqa: BLE001
            faults[repr(error)[:150]] = json.dumps(spec)
    assert faults == {}
