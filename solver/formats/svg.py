"""A figure as SVG."""

from collections.abc import Mapping
from html import escape

from ..document.figure import CAPTION_SIZE, Caption, Figure, Ink, Shape

COLORS: Mapping[Ink, str] = {
    "ink": "#1b1f24",
    "accent": "#1f4e79",
    "muted": "#8a929b",
    "tint": "#e6edf5",
    "paper": "#ffffff",
}
_POINT = "%.1f %.1f".__mod__


def to_svg(figure: Figure) -> str:
    """It has its own colors, so it stands alone as a file. Dark pages recolor it by CSS."""
    left, top = figure.corner
    width, height = f"{figure.width:.0f}", f"{figure.height:.0f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}pt" height="{height}pt" '
        f'viewBox="{left} {top} {width} {height}" '
        f'font-family="STIX Two Text, serif" font-size="{CAPTION_SIZE}">'
        f"<title>{escape(figure.description)}</title>{''.join(map(_shape, figure.shapes))}</svg>"
    )


def _shape(shape: Shape) -> str:
    if isinstance(shape, Caption):
        x, y = shape.at
        place = (
            f'transform="translate({x:.1f} {y:.1f}) rotate(-90)"'
            if shape.upward
            else f'x="{x:.1f}" y="{y:.1f}"'
        )
        style = f'text-anchor="{shape.anchor}" fill="{COLORS[shape.ink]}"'
        return f"<text {place} {style}>{escape(shape.text)}</text>"
    close = "Z" if shape.closed else ""
    outline = "".join(f"M{' '.join(map(_POINT, strand))}{close}" for strand in shape.strands)
    stroke = (
        f' stroke="{COLORS[shape.stroke]}" stroke-width="{shape.width}"' if shape.stroke else ""
    )
    dashes = ' stroke-dasharray="3 2"' if shape.dashed else ""
    return f'<path d="{outline}" fill="{COLORS[shape.fill] if shape.fill else "none"}"{stroke}{dashes}/>'
