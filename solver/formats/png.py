"""A figure as PNG, for readers that do not show SVG."""

import contextlib
import functools
import io
import itertools
import math
from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw, ImageFont

from ..document.figure import CAPTION_SIZE, Caption, Figure, Path, Point
from ..resources import TEMPLATES
from .svg import COLORS
from .syntax import is_foreign, printable

_OVERSAMPLING = 2
"""Pillow draws lines with hard edges, so they are drawn large and then reduced."""
_DASH, _GAP = 3, 2
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}
_WIDE_FONTS = ("NotoSerifCJK-Regular.ttc", "NotoSansCJK-Regular.ttc", "msyh.ttc", "Songti.ttc")


def to_png(figure: Figure, pixels_per_point: float) -> bytes:
    scale = pixels_per_point * _OVERSAMPLING
    size = math.ceil(figure.width * scale), math.ceil(figure.height * scale)
    image = Image.new("RGB", size, COLORS["paper"])
    left, top = figure.corner
    for shape in figure.shapes:
        if isinstance(shape, Caption):
            _caption(image, shape._replace(at=(shape.at[0] - left, shape.at[1] - top)), scale)
        else:
            strands = tuple(tuple((x - left, y - top) for x, y in each) for each in shape.strands)
            _path(ImageDraw.Draw(image), shape._replace(strands=strands), scale)
    file = io.BytesIO()
    image.reduce(_OVERSAMPLING).save(file, "PNG", dpi=(72 * pixels_per_point,) * 2)
    return file.getvalue()


def _path(pen: ImageDraw.ImageDraw, path: Path, scale: float) -> None:
    width = max(1, round(path.width * scale))
    for strand in path.strands:
        points = [(x * scale, y * scale) for x, y in strand]
        if path.fill and len(points) > 2:
            pen.polygon(points, COLORS[path.fill])
        if path.stroke:
            outline = points + points[:2] if path.closed else points
            for run in _dashes(outline, scale) if path.dashed else [outline]:
                pen.line(run, COLORS[path.stroke], width, joint="curve")


def _dashes(points: Sequence[Point], scale: float) -> Iterator[list[Point]]:
    period, covered = (_DASH + _GAP) * scale, 0.0
    for (x, y), (to_x, to_y) in itertools.pairwise(points):
        length = math.dist((x, y), (to_x, to_y))
        start = -(covered % period)
        while start < length:
            ends = max(start, 0), min(start + _DASH * scale, length)
            if ends[0] < ends[1]:
                yield [(x + (to_x - x) * at / length, y + (to_y - y) * at / length) for at in ends]
            start += period
        covered += length


def _caption(image: Image.Image, caption: Caption, scale: float) -> None:
    text, anchor = printable(caption.text), _ANCHORS[caption.anchor]
    font = _font(CAPTION_SIZE * scale, is_foreign(text))
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor)
    if caption.upward:
        mask, left, top = mask.rotate(90, expand=True), top, -right
    x, y = caption.at
    image.paste(COLORS[caption.ink], (round(x * scale) + left, round(y * scale) + top), mask)


@functools.cache
def _font(size: float, is_wide: bool) -> ImageFont.FreeTypeFont:
    for name in _WIDE_FONTS if is_wide else ():
        with contextlib.suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.truetype(TEMPLATES / "fonts" / "STIXTwoText-Regular.ttf", size)
