"""A picture being drawn, in the site's own font."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PIL import Image, ImageDraw

from calculator.figures import INK, PAPER, Box
from calculator.figures.sprites import OVERSAMPLE, Pixel, font, paste_card

_LEADING = 1.35


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width, height), PAPER)
        self.pen = ImageDraw.Draw(self.image)
        self.card = partial(paste_card, self.image)

    def text(
        self, at: Pixel, text: str, size: int, weight: int = 400, anchor: str = "lm", ink: str = INK
    ) -> None:
        self.pen.text(at, text, ink, font(size, weight), anchor)

    def width(self, text: str, size: int, weight: int = 400) -> int:
        return round(font(size, weight).getlength(text))

    def wrap(self, text: str, size: int, width: int) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and font(size).getlength(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def height(self, text: str, size: int, width: int) -> int:
        return round(size * _LEADING) * len(self.wrap(text, size, width))

    def paragraph(
        self, at: Pixel, text: str, size: int, width: int, weight: int = 400, ink: str = INK
    ) -> int:
        """Draw all of `text` under `at`, and return the height of its last baseline."""
        x, y = at
        for line in self.wrap(text, size, width):
            y += round(size * _LEADING)
            self.text((x, y), line, size, weight, "ls", ink)
        return round(y)

    @contextmanager
    def smooth(self, box: Box, colour: str) -> Iterator[tuple[ImageDraw.ImageDraw, int]]:
        """Give a pen, and its pixels to each of `box`. What it draws in white comes out smooth."""
        mask = Image.new("L", (box.width * OVERSAMPLE, box.height * OVERSAMPLE))
        yield ImageDraw.Draw(mask), OVERSAMPLE
        self.image.paste(colour, (box.left, box.top), mask.reduce(OVERSAMPLE))
