"""The font, suits and cards of the preview images: the site's own, drawn with Pillow."""

import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFont

from calculator.build import STATIC
from calculator.figures.faces import COURT_PATHS, SUIT_PATHS, colour, marks
from games import CardOrRank, Rank, Suit, rank_of

FACE = "#fffefb"
_INKS = {"black": "#1b1f1c", "red": "#b3261e", "plain": "#14603f"}
CARD_ASPECT = 84 / 60
_CURVE_STEPS = 16
#: Pillow smooths no edge, so shapes are drawn this much larger and then reduced.
OVERSAMPLE = 3

Pixel = tuple[float, float]


@lru_cache(maxsize=32)
def font(size: int, weight: int = 400) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(BytesIO((STATIC / "fonts" / "inter.woff2").read_bytes()), size)
    face.set_variation_by_axes([weight])
    return face


def _outlines(path: str) -> Iterator[list[Pixel]]:
    outline: list[Pixel] = []
    for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", path):
        values = [float(number) for number in numbers.split()]
        points = list(zip(values[::2], values[1::2], strict=True))
        if command == "Z":
            yield outline
            outline = []
        elif command == "C":
            controls = [outline[-1], *points]
            outline += [
                _on_curve(controls, step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)
            ]
        else:
            outline += points


def _on_curve(controls: list[Pixel], t: float) -> Pixel:
    weights = (1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3
    x, y = (
        sum(w * point[axis] for w, point in zip(weights, controls, strict=True)) for axis in (0, 1)
    )
    return x, y


@lru_cache(maxsize=64)
def shape_mask(shape: Suit | Rank, size: int) -> Image.Image:
    """Draw a suit, whose outlines add up, or a court figure, whose outlines cut holes."""
    if isinstance(shape, Rank):
        path, combine = COURT_PATHS[shape], ImageChops.difference
    else:
        path, combine = SUIT_PATHS[shape], ImageChops.lighter
    mask = Image.new("L", (size * OVERSAMPLE,) * 2)
    scale = mask.width / 100
    for outline in _outlines(path):
        part = Image.new("L", mask.size)
        ImageDraw.Draw(part).polygon([(x * scale, y * scale) for x, y in outline], fill=255)
        mask = combine(mask, part)
    return mask.reduce(OVERSAMPLE)


@lru_cache(maxsize=32)
def _card_mask(width: int, opacity: int) -> Image.Image:
    mask = Image.new("L", (width * OVERSAMPLE, round(width * CARD_ASPECT) * OVERSAMPLE))
    box = 0, 0, mask.width - 1, mask.height - 1
    ImageDraw.Draw(mask).rounded_rectangle(box, mask.width / 10, fill=opacity)
    return mask.reduce(OVERSAMPLE)


def paste_card(
    image: Image.Image, card: CardOrRank, x: int, y: int, width: int, dimmed: bool = False
) -> None:
    """Draw a card with the proportions of the SVG one, whose box is 60 wide."""
    unit = width / 60
    mask = _card_mask(width, 115 if dimmed else 255)
    face = Image.new("RGB", mask.size, FACE)
    ink, code, draw = _INKS[colour(card)], rank_of(card).code, ImageDraw.Draw(face)
    if marks(card):
        draw.text((6 * unit, 25 * unit), code, ink, font(round(24 * unit), 700), anchor="ls")
    else:
        draw.text((30 * unit, 56 * unit), code, ink, font(round(40 * unit), 700), anchor="ms")
    for mark in marks(card):
        corner = round(mark.left * unit), round(mark.top * unit)
        face.paste(ink, corner, shape_mask(mark.shape, round(mark.size * unit)))
    image.paste(face, (x, y), mask)
