"""Helpers that tests share."""

import json

import stepkey
from stepkey.marking.answers import Marker


def solved(**spec):
    """The JSON record of one problem."""
    return json.loads(stepkey.render(stepkey.solve(spec), format="json"))["problems"][0]


def values(**spec):
    """Each value as a float, a label, a list of rows or a pair; None if it has none."""
    return {name: _plain(value) for name, value in stepkey.solve(spec).values.items()}


def mark_answer(solution, name, text, *, places=None, earlier=None):
    return Marker(solution, places).mark(name, text, earlier or {})


def solution_text(problem):
    """The whole printed solution, with each run of white space as one space."""
    return " ".join(stepkey.render(stepkey.solve(problem)).decode().split())


def _plain(value):
    match type(value).__name__:
        case "Number":
            return float(value)
        case "Label":
            return value.text
        case "Rows":
            return list(value.names)
        case "Interval":
            return float(value.lower), float(value.upper)
    return None
