"""A grid being drawn, and the truth about its cells."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from .common import Colour, Dice, mix
from .fonts import Face

Glyphs = Callable[[int], Image.Image]


@dataclass
class Position:
    """81 digits each, with 0 for none."""

    givens: list[int]
    entries: list[int]


@dataclass
class Truth:
    """One value for each cell. -1 is for what is not known, or has no meaning."""

    digit: NDArray[np.float32] = field(default_factory=lambda: np.zeros(81, np.float32))
    pen: NDArray[np.float32] = field(default_factory=lambda: np.full(81, -1, np.float32))
    cage: NDArray[np.float32] = field(default_factory=lambda: np.zeros(81, np.float32))
    height: NDArray[np.float32] = field(default_factory=lambda: np.full(81, -1, np.float32))


class Sheet:
    """Places are in cells from the grid's top left corner."""

    def __init__(self, size: tuple[int, int], corner: tuple[int, int], cell: float, colour: Colour) -> None:
        self.image = Image.new("RGB", size, colour)
        self.corner, self.cell = corner, cell
        # Room between boxes, in cells.
        self.gap = 0.0
        self.truth = Truth()

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        def along(place: float) -> float:
            return (
                place + self.gap * sum((place > edge) + (place >= edge) for edge in (3, 6)) / 2
            ) * self.cell

        return self.corner[0] + along(x), self.corner[1] + along(y)

    def corners(self) -> NDArray[np.float32]:
        return np.array([self.pixel(x, y) for x, y in [(0, 0), (9, 0), (9, 9), (0, 9)]], np.float32)

    def fill(
        self, x: float, y: float, width: float, height: float, colour: Colour, radius: float = 0
    ) -> None:
        (left, top), (right, bottom) = (
            self.pixel(x + 1e-6, y + 1e-6),
            self.pixel(x + width - 1e-6, y + height - 1e-6),
        )
        box = round(left), round(top), max(round(left), round(right) - 1), max(round(top), round(bottom) - 1)
        ImageDraw.Draw(self.image).rounded_rectangle(box, radius * self.cell, colour)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], width: float, colour: Colour
    ) -> None:
        """Across or down. One that is under a pixel wide is paler."""
        pixels = max(1, round(width * self.cell))
        (left, top), (right, bottom) = (
            [round(place - pixels / 2) for place in self.pixel(*point)] for point in (start, end)
        )
        cover = round(255 * min(1, width * self.cell / pixels))
        mask = Image.new("L", (right - left + pixels, bottom - top + pixels), cover)
        self.image.paste(colour, (left, top), mask)

    def stamp(
        self, mask: Image.Image, x: float, y: float, height: float, colour: Colour, squeeze: float = 1
    ) -> None:
        """Centred on the place."""
        scale = height * self.cell / mask.height
        size = (
            max(1, round(min(mask.width * scale * squeeze, 0.95 * self.cell))),
            max(1, round(height * self.cell)),
        )
        centre = self.pixel(x, y)
        corner = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
        self.image.paste(colour, corner, mask.resize(size, Image.Resampling.HAMMING))

    def number(
        self, glyphs: Glyphs, digits: list[int], x: float, y: float, height: float, colour: Colour
    ) -> None:
        """Digits side by side, centred on the place, and smaller if they would not fit a cell."""
        masks = [glyphs(digit) for digit in digits]
        widths = [mask.width / mask.height + 0.13 for mask in masks]
        height = min(height, 0.88 / sum(widths))
        x -= height * sum(widths) / 2
        for mask, width in zip(masks, widths, strict=True):
            self.stamp(mask, x + height * width / 2, y, height, colour)
            x += height * width

    def clutter(self, dice: Dice, face: Face, colour: Colour) -> None:
        """Lines of small print all over the sheet, for the grid to cover."""
        for _ in range(dice.whole(0, 4)):
            x, y, height = dice.between(-3, 9), dice.between(-3, 11), dice.between(0.2, 0.5)
            for row in range(dice.whole(1, 4)):
                for word in range(dice.whole(1, 6)):
                    digits = [dice.whole(0, 9) for _ in range(3)]
                    self.number(
                        face.masks.__getitem__, digits, x + word, y + 1.6 * row * height, height, colour
                    )

    def damage(self, dice: Dice, face: Face, ink: Colour) -> None:
        """Spoils a cell and keeps its label, so that the network learns when to be unsure."""
        cell = dice.whole(0, 80)
        x, y, pen = cell % 9 + 0.5, cell // 9 + 0.5, ImageDraw.Draw(self.image)
        paper = self.image.crop((*self.pixel(x - 0.4, y + 0.3), *self.pixel(x - 0.3, y + 0.4))).resize((1, 1))
        red, green, blue = paper.tobytes()
        colour = mix((red, green, blue), ink, dice.pick([0, 1, dice.between(0, 1)]))
        match dice.pick(["blot", "blot", "scribble", "blur", "twice", "twice"]):
            case "blot":
                x, y, wide, high = (
                    x + dice.about(0.1),
                    y + dice.about(0.1),
                    *dice.numbers.uniform(0.08, 0.34, 2),
                )
                self.fill(x - wide, y - high, 2 * wide, 2 * high, colour, dice.pick([0, min(wide, high)]))
            case "scribble":
                turns = [
                    self.pixel(x + dice.between(-0.3, 0.3), y + dice.between(-0.35, 0.35)) for _ in range(14)
                ]
                pen.line(turns[: dice.whole(4, 14)], ink, dice.whole(1, 4))
            case "blur":
                left, top, right, bottom = map(
                    round, (*self.pixel(x - 0.42, y - 0.42), *self.pixel(x + 0.42, y + 0.42))
                )
                blur = ImageFilter.GaussianBlur(self.cell * dice.between(0.05, 0.18))
                self.image.paste(self.image.crop((left, top, right, bottom)).filter(blur), (left, top))
            case _ if self.truth.height[cell] > 0:
                other = dice.whole(1, 9)
                if dice.chance(0.5):
                    self.fade(x, y, (red, green, blue))
                    ink = mix(ink, (red, green, blue), 0.5)
                self.stamp(face.masks[other], x, y, float(self.truth.height[cell]), ink)
                self.truth.digit[cell] = dice.pick([other, int(self.truth.digit[cell])])
        self.truth.height[cell] = -1

    def fade(self, x: float, y: float, paper: Colour) -> None:
        left, top = map(round, self.pixel(x - 0.42, y - 0.42))
        self.image.paste(paper, (left, top), Image.new("L", (round(0.84 * self.cell),) * 2, 128))

    def cages(self, dice: Dice, face: Face, ink: Colour, tints: list[Colour] | None) -> None:
        """A killer's cages, shown by dashes or else by tints, each with its sum."""
        cage = list(range(81))
        for cell in range(1, 81):
            before = [other for other in (cell - 9, cell - 1 if cell % 9 else -1) if other >= 0]
            if dice.chance(0.65) and cage.count(joined := cage[dice.pick(before)]) < 5:
                cage[cell] = joined
        inset, dash, width = dice.between(0.06, 0.14), dice.between(0.06, 0.2), dice.between(0.012, 0.035)
        height, duty = dice.between(0.14, 0.24), dice.pick([0.4, 0.5, 0.6, 1.0])
        for cell in range(81):
            y, x = divmod(cell, 9)
            left, top, right, bottom = (
                0 <= x + dx < 9 and 0 <= y + dy < 9 and cage[cell + dx + 9 * dy] == cage[cell]
                for dx, dy in [(-1, 0), (0, -1), (1, 0), (0, 1)]
            )
            if tints:
                self.fill(x + 0.04, y + 0.04, 0.92, 0.92, tints[cage[cell] % len(tints)])
            else:
                start = inset + (1.3 * height if cage[cell] == cell else 0)
                for along in np.arange(0, 1 - dash * duty, dash):
                    a, b = float(along), float(along) + dash * duty
                    for place, is_open in [(inset, top), (1 - inset, bottom)]:
                        if not is_open and (left or a > start) and (right or b < 1 - inset):
                            self.line((x + a, y + place), (x + b, y + place), width, ink)
                    for place, is_open in [(inset, left), (1 - inset, right)]:
                        if not is_open and (top or a > start) and (bottom or b < 1 - inset):
                            self.line((x + place, y + a), (x + place, y + b), width, ink)
            if cage[cell] == cell:
                total = [int(digit) for digit in str(dice.whole(3, 30))]
                centre = x + 0.07 + 0.36 * height * len(total), y + 0.07 + height / 2
                self.number(face.masks.__getitem__, total, *centre, height, ink)
            self.truth.cage[cell] = cage[cell] == cell or not tints
