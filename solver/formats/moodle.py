"""Moodle XML, with a category for each problem so that a quiz can draw one variant of it."""

import base64
from html import escape

from ..document import Document
from ..document.blocks import Blocks
from .course_html import CourseHtml
from .quiz_items import pools
from .syntax import printable, xml_template

_LONGEST_NAME = 200


def write(document: Document) -> bytes:
    top = f"$course$/top/{_name(document.title)}"
    categories = {
        "/".join([top, *map(_name, filter(None, pool.split("/")))]): items
        for pool, items in pools(document).items()
    }
    template = xml_template("moodle.xml.j2")
    inline = CourseHtml("").inline
    return template.render(categories=categories, field=_field, inline=inline, name=_name).encode()


def _field(blocks: Blocks) -> tuple[str, dict[str, str]]:
    """The HTML, and the files that must be inside the same field."""
    html = CourseHtml("@@PLUGINFILE@@/")
    text = html.blocks(blocks)
    return text, {name: base64.b64encode(data).decode() for name, data in html.pictures.items()}


def _name(text: str) -> str:
    """Moodle strips tags from a name, and a slash in a category's would start a subcategory."""
    return escape(printable(text)[:_LONGEST_NAME], quote=False).replace("/", "\u2215")
