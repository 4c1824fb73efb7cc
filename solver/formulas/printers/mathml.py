"""Maths as MathML, for screens."""

from html import escape

from .. import layout
from ..layout import Accent, Box, Digits, Fenced, Frac, Letter, Matrix, Op, Root, Row, Script, Word

_MARKS = {"hat": "ˆ", "bar": "¯", "tilde": "˜"}


def to_mathml(box: Box, *, display: bool = False) -> str:
    """One <math> for each piece, since browsers wrap between them but not inside one."""
    opening = '<math displaystyle="true">' if display else "<math>"
    pieces = layout.breakable_pieces(box)
    # A leading operator would be spaced as a sign, so an empty operand stands before it.
    return "<wbr>".join(
        f"{opening}{'<mi></mi>' if index else ''}{''.join(map(_node, layout.items_of(piece)))}</math>"
        for index, piece in enumerate(pieces)
    )


def _node(box: Box) -> str:
    match box:
        case Letter(text):
            return f"<mi>{text}</mi>"
        case Digits(text):
            return f"<mn>{text}</mn>"
        case Word(text):
            # Browsers take <mtext> for a space, and then set no room around the signs beside it.
            unbroken = escape(text).replace(" ", "\u00a0")
            return f'<mi mathvariant="normal" class="word">{unbroken}</mi>'
        case Op("", role):
            return f'<mspace width="{"1em" if role == "space" else ".15em"}"></mspace>'
        case Op(text, "sign"):
            return f'<mo lspace="0" rspace="0" stretchy="false">{text}</mo>'
        case Op(text, "big"):
            return f'<mo largeop="false" lspace="0">{text}</mo>'
        case Op(text):
            return f"<mo>{escape(text)}</mo>"
        case Row(items):
            return f"<mrow>{''.join(map(_node, items))}</mrow>"
        case Frac(top, bottom):
            return f"<mfrac>{_node(top)}{_node(bottom)}</mfrac>"
        case Root(body):
            return f"<msqrt>{_node(body)}</msqrt>"
        case Script(base, sub, sup):
            tag = "msubsup" if sub and sup else "msub" if sub else "msup"
            return f"<{tag}>{''.join(_node(x) for x in (base, sub, sup) if x)}</{tag}>"
        case Accent(base, mark):
            sign = "‾" if mark == "bar" and not isinstance(base, Letter) else _MARKS[mark]
            return f'<mover accent="true">{_node(base)}<mo>{sign}</mo></mover>'
        case Fenced(body, left, right):
            inside = _node(body)
            is_tall = "<mfrac" in inside or "<mtable" in inside
            fence = '<mo lspace="0" rspace="0"' + (">" if is_tall else ' stretchy="false">')
            return f"<mrow>{fence}{left}</mo>{inside}{fence}{right}</mo></mrow>"
        case Matrix(rows):
            lines = ("".join(f"<mtd>{_node(cell)}</mtd>" for cell in cells) for cells in rows)
            return f"<mtable><mtr>{'</mtr><mtr>'.join(lines)}</mtr></mtable>"
