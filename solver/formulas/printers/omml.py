"""Maths as Office Math Markup, which Word edits as native equations. The prefix is `m`."""

from html import escape

from .. import layout
from ..layout import Accent, Box, Digits, Fenced, Frac, Letter, Matrix, Op, Root, Row, Script, Word

_FONT = '<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>'
_AS_TEXT = "<m:rPr><m:nor/></m:rPr>"
_NOTHING = f'<m:r>{_AS_TEXT}<m:t xml:space="preserve">\u200b</m:t></m:r>'
# LibreOffice reads these as its own formula syntax, unless they are marked as text.
_LITERAL_SIGNS = frozenset("()[]{}|%!:;.*′∑∏")


def to_omml(box: Box) -> str:
    return f"<m:oMath>{_whole(box)}</m:oMath>"


def _whole(box: Box) -> str:
    """LibreOffice shows an error where an operator lacks an operand, so it gets an empty one."""
    items = layout.items_of(box)
    before = _NOTHING if not items or _needs_operands(items[0]) else ""
    after = _NOTHING if items and isinstance(items[-1], Op) else ""
    return before + _node(box) + after


def _needs_operands(box: Box) -> bool:
    return isinstance(box, Op) and box != layout.NEGATIVE


def _node(box: Box) -> str:
    match box:
        case Word(text):
            return _run(text, _AS_TEXT)
        case Op("", role):
            return _run("\u2003" if role == "space" else "\u2009", _AS_TEXT)
        case Op(text) if text in _LITERAL_SIGNS:
            return _run(text, _AS_TEXT)
        case Digits(text) if not text.replace(".", "").isdecimal():
            return _run(text, _AS_TEXT)
        case Letter(text) | Digits(text) | Op(text):
            return _run(text)
        case Row(items):
            return "".join(map(_node, items))
        case Frac(top, bottom):
            return _element("f", num=top, den=bottom)
        case Root(body):
            hidden = '<m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/>'
            return _element("rad", hidden, e=body)
        case Script(base, sub, sup):
            name = "sSubSup" if sub and sup else "sSub" if sub else "sSup"
            return _element(name, e=base, sub=sub, sup=sup)
        case Accent(base, "bar"):
            return _element("bar", '<m:barPr><m:pos m:val="top"/></m:barPr>', e=base)
        case Accent(base, mark):
            sign = f'<m:accPr><m:chr m:val="{layout.COMBINING_MARKS[mark]}"/></m:accPr>'
            return _element("acc", sign, e=base)
        case Fenced(body, left, right):
            fences = f'<m:dPr><m:begChr m:val="{left}"/><m:endChr m:val="{right}"/></m:dPr>'
            return _element("d", fences, e=body)
        case Matrix(rows):
            lines = ("".join(f"<m:e>{_whole(cell)}</m:e>" for cell in cells) for cells in rows)
            return f"<m:m><m:mr>{'</m:mr><m:mr>'.join(lines)}</m:mr></m:m>"


def _element(name: str, properties: str = "", **parts: Box | None) -> str:
    inside = "".join(f"<m:{tag}>{_whole(box)}</m:{tag}>" for tag, box in parts.items() if box)
    return f"<m:{name}>{properties}{inside}</m:{name}>"


def _run(text: str, properties: str = "") -> str:
    return f'<m:r>{properties}{_FONT}<m:t xml:space="preserve">{escape(text)}</m:t></m:r>'
