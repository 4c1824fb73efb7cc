"""JSON for scripts. docs/scripting.md describes it."""

import json
from typing import Any

from ..document import Document, Part, ProblemText
from ..numbers import Number, decimal_text
from ..numbers.values import Interval, Label, Rows, Undefined, Value
from .text import plain, unwrapped

FORMAT = 1


def write(document: Document) -> bytes:
    seed = {} if document.seed is None else {"seed": document.seed}
    return dump(
        {"format": FORMAT, **seed, "problems": [problem_data(x) for x in document.problems]}
    )


def dump(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def value_data(value: Value | None, decimals: int) -> dict[str, Any] | None:
    match value:
        case Number():
            return {"exact": value.exact_text(), "decimal": decimal_text(value, decimals)}
        case Label(text):
            return {"label": text}
        case Rows(names):
            return {"rows": list(names)}
        case Interval(lower, upper):
            return {"lower": value_data(lower, decimals), "upper": value_data(upper, decimals)}
        case Undefined(reason):
            return {"undefined": reason}
    return None


def problem_data(problem: ProblemText) -> dict[str, Any]:
    givens = unwrapped(problem.givens)
    parts = [part_data(part) for part in problem.parts]
    if len(parts) == 1:
        question = parts[0] | {"text": f"{givens}\n{parts[0]['text']}"}
    else:
        question = {"text": givens, "ask": [part.ask for part in problem.parts], "parts": parts}
    steps = [(step.role, plain(step.title), unwrapped(step.blocks)) for step in problem.steps]
    return {
        "id": problem.id,
        "kind": problem.kind,
        "topic": problem.topic,
        "spec": problem.spec,
        "values": {
            name: value_data(value, problem.decimals) for name, value in problem.values.items()
        },
        "ambiguous": list(problem.ambiguous),
        "steps": [{"title": title, "text": text} for role, title, text in steps if role == "step"],
        # A check that fails stops the output, so each one that is printed has passed.
        "checks": [
            {"title": title, "text": text, "passed": True}
            for role, title, text in steps
            if role == "check"
        ],
        "question": question,
    }


def part_data(part: Part) -> dict[str, Any]:
    data: dict[str, Any] = {
        "text": plain(part.prompt),
        "ask": part.ask,
        "answer": plain(part.answer),
    }
    if part.label:
        data["label"] = part.label
    if part.choices:
        data["key"] = part.key
        data["choices"] = [
            {
                "letter": x.letter,
                "text": plain(x.content).replace("−", "-"),
                "mistake": x.mistake and plain(x.mistake),
            }
            for x in part.choices
        ]
    return data
