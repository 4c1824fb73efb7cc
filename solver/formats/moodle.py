"""Moodle XML, with a category for each problem so that a quiz can draw one variant of it."""

import base64
from collections.abc import Iterable
from html import escape
from typing import Any

from ..document import Document, ProblemText
from ..document.blocks import Blocks
from .course_html import CourseHtml
from .quiz_items import Pooled, pools, problem_items
from .syntax import printable, xml_template

_LONGEST_NAME = 200


def write(document: Document) -> bytes:
    written = (questions(x, has_solutions=document.has_solutions) for x in document.problems)
    return question_bank(document.title, written)


def questions(problem: ProblemText, *, has_solutions: bool) -> Pooled[bytes]:
    """One problem's XML, so that a large set can be written on all cores."""
    question, inline = _macros().question, CourseHtml("").inline
    return [
        (pool, str(question(item, _name(item.name), _field, inline)).encode())
        for pool, item in problem_items(problem, has_solutions=has_solutions)
    ]


def question_bank(title: str, problems: Iterable[Pooled[bytes]]) -> bytes:
    top = f"$course$/top/{_name(title)}"
    parts = [b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n']
    for pool, written in pools(problems).items():
        name = "/".join([top, *map(_name, filter(None, pool.split("/")))])
        parts += [str(_macros().category(name)).encode(), *written]
    return b"".join([*parts, b"</quiz>"])


def _macros() -> Any:
    return xml_template("moodle.xml.j2").module


def _field(blocks: Blocks) -> tuple[str, dict[str, str]]:
    """The HTML, and the files that must be inside the same field."""
    html = CourseHtml("@@PLUGINFILE@@/")
    text = html.blocks(blocks)
    return text, {name: base64.b64encode(data).decode() for name, data in html.pictures.items()}


def _name(text: str) -> str:
    """Moodle strips tags from a name, and a slash in a category's would start a subcategory."""
    return escape(printable(text)[:_LONGEST_NAME], quote=False).replace("/", "\u2215")
