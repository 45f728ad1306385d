"""Made-up handwriting: a writer forms each digit in a common way, and never twice the same."""

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .camera import waves
from .common import Dice
from .fonts import HEIGHT, Face

# The points that the pen passes through, as x and y from 0 to 9. `;` is a sharp turn, and `|` lifts the pen.
FORMS = {
    1: ["30 39", "40 29", "12 40;49", "04 40;49", "12 30;39|09 69", "13 40;39|19 69", "07 40;59",
        "05 23 40;44 49", "21 40;39|19 59", "30 35 29", "08 24 40;45 69"],
    2: ["02 20 50 62 45 09;69", "12 30 51 53 26 09;38 69", "02 30 52 46 19 08 17 38 69", "11 30 51 44 08;79",
        "13 11 30 52 36 19 07 27 59 78", "10 50 52 17 19 69", "01 30 52 09;28 49 68"],
    3: ["01 30 51 43 24;55 67 39 08", "00 60;24;55 67 39 08", "11 30 51 34;56 48 19",
        "02 20 50 53 24;54 66 58 29 07", "10 40 52 24;45 57 39 09", "10 50;23;44 56 48 29 18"],
    4: ["40 06;76|40 49", "59 50;06;76", "10 05;65|50 59", "20 05 16 66|43 49", "30 06;66|44 39",
        "10 03 15 54|50 49", "00 04;54|50 59", "30 14 07 37 76|55 59", "20 06;75|52 49"],
    5: ["60 10;04;33 55 57 39 08", "10 14;44 66 58 29 08|10 60", "60 20 12 34 56 48 29 08",
        "20 13;44 56 39 08|21 70", "10 04;34 66 48 19|10 50", "60 10;14;43 65 67 49 19"],
    6: ["50 21 05 18 39 68 66 45 16", "40 13 07 29 58 55 26 28", "51 30 12 06 29 58 56 35 07",
        "30 14 18 39 57 45 16", "50 23 07 19 48 56 36 17", "40 12 05 18 49 67 55 37 39"],
    7: ["00 60;29", "00 60;29|15 65", "02 00;60;34 29", "01 50;39|15 74", "00 50;44 49",
        "01 10 31 60;45 39|25 65", "01 30 60;19", "10 60;49|26 75"],
    8: ["51 30 11 23 56 58 39 18 16 43 51", "34 12 30 52 34 07 39 67 34", "60 20 12 45 58 29 07 34 61",
        "30 12 34 52 30|34 16 18 39 58 56 34", "41 20 02 35 47 29 07 24 60", "50 21 23 46 39 18 25 52 40"],
    9: ["51 30 02 14 43 51;59", "51 30 02 14 43 51;55 48 29 08", "60 20 02 24 52 60;39",
        "53 24 02 30 52 55 39", "50 21 13 34 51;56 39 18", "41 20 01 03 24 42;45 49",
        "52 40 11 13 33 52;56 58 39 08"],
}  # fmt: skip
Points = NDArray[np.float64]


def strokes(form: str) -> list[list[Points]]:
    return [
        [np.array([[int(x), int(y)] for x, y in map(list, part.split())]) / 9 for part in stroke.split(";")]
        for stroke in form.split("|")
    ]


def curve(points: Points) -> Points:
    """A Catmull-Rom spline."""
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 7)[None, :, None]
    along = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return np.asarray(along.reshape(-1, 2))


class Writer:
    """Writes with strokes of its own, or after a handwriting font."""

    def __init__(self, dice: Dice, face: Face | None) -> None:
        self.dice, self.face = dice, face
        self.forms = {digit: dice.some(forms, 2) for digit, forms in FORMS.items()}
        self.slant, self.width = dice.about(0.13) + 0.07, dice.between(0.7, 1.3)
        self.nib, self.shake = dice.between(2.5, 8), dice.between(0.015, 0.045)

    def write(self, digit: int) -> Image.Image:
        dice, side = self.dice, 2 * HEIGHT
        image = np.zeros((side, side), np.uint8)
        if self.face:
            mask = np.asarray(self.face.masks[digit])[:, :side]
            left = (side - mask.shape[1]) // 2
            image[HEIGHT // 2 : HEIGHT // 2 + HEIGHT, left : left + mask.shape[1]] = mask
        else:
            for stroke in strokes(dice.pick(self.forms[digit])):
                points = np.vstack(stroke)
                points += dice.numbers.normal(0, self.shake, points.shape)
                ends = np.cumsum([len(part) for part in stroke])
                parts = [
                    points[max(0, start - 1) : end] for start, end in zip([0, *ends], ends, strict=False)
                ]
                line = (np.vstack([curve(part) for part in parts]) + np.array([0.65, 0.5])) * HEIGHT
                nib = round(self.nib * dice.between(0.85, 1.15))
                cv2.polylines(image, [(16 * line).astype(np.int32)], False, (255,), nib, cv2.LINE_AA, 4)
        ink = self.distorted(image)
        written = Image.fromarray(ink)
        return written.crop(written.getbbox())

    def distorted(self, image: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """Slanted, bent, and pressed harder in some places than in others."""
        dice, side = self.dice, len(image)

        y, x = np.mgrid[:side, :side].astype(np.float32) - side / 2
        across = (x + y * (self.slant + dice.about(0.06))) / (self.width * dice.between(0.88, 1.12))
        down = y + x * dice.about(0.09)
        places = [
            (place + waves(dice, side, 5, 2.4) + side / 2).astype(np.float32) for place in (across, down)
        ]
        bent = cv2.remap(image, places[0], places[1], cv2.INTER_LINEAR)
        return np.asarray(bent * np.clip(0.9 + waves(dice, side, 5, 0.15), 0.4, 1), np.uint8)
