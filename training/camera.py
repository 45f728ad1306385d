"""What a lens, the light and a file do to a sheet."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from .common import Dice
from .sheet import Sheet

Pixels = NDArray[np.uint8]
Corners = NDArray[np.float32]


def photograph(dice: Dice, sheet: Sheet) -> tuple[Pixels, Corners]:
    """The picture, and where the grid's corners are in it, as shares of its sides."""
    cell = dice.pick([dice.between(17, 32), dice.between(28, 50), dice.between(36, 50)])
    side = round(13 * cell)
    turn = dice.about(0.09)
    square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * 4.5 + dice.numbers.normal(0, 0.3, (4, 2))
    corners = (square @ np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]]) + 6.5) * cell
    view = cv2.getPerspectiveTransform(corners.astype(np.float32), sheet.corners())
    pixels = np.stack(np.meshgrid(*[np.arange(side, dtype=np.float32)] * 2), -1)
    places = cv2.perspectiveTransform(pixels, view)
    places += np.stack([waves(dice, side, 4, dice.pick([0.02, 0.1]) * sheet.cell) for _ in range(2)], -1)
    flat = cv2.GaussianBlur(np.asarray(sheet.image), (0, 0), 0.35 * sheet.cell / cell)
    image = cv2.remap(flat, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return saved(dice, exposed(dice, image.astype(np.float32), cell), 0.85), (corners / side).astype(
        np.float32
    )


def exposed(dice: Dice, image: NDArray[Any], cell: float) -> NDArray[Any]:
    side = len(image)
    light = np.clip(dice.between(0.5, 1) + waves(dice, side, 3, 0.1), 0.25, 1.1)
    if dice.chance(0.4):
        edge = waves(dice, side, dice.whole(3, 5), 1) * dice.pick([3, 10, 40])
        light *= 1 - dice.between(0.15, 0.55) * np.clip(edge, 0, 1)
    light *= 1 + waves(dice, side, side // dice.whole(3, 9), dice.between(0, 0.025))
    cast = np.array([dice.between(0.82, 1) for _ in range(3)], np.float32)
    image = image * light[..., None] * cast + dice.pick([0, 0, 15, 40])
    blur = cell * dice.pick([0.01, 0.015, 0.02, dice.between(0.02, 0.05)])
    image = cv2.GaussianBlur(
        image, (0, 0), blur * dice.between(0.7, 1.3), sigmaY=blur * dice.between(0.7, 1.3)
    )
    image += dice.numbers.standard_normal((side, side, 1), np.float32) * dice.between(0.5, 4.5)
    if dice.chance(0.4):
        image += dice.between(0.3, 1.2) * (image - cv2.GaussianBlur(image, (0, 0), dice.between(1, 2)))
    return image


def worsened(dice: Dice, pixels: Pixels) -> Pixels:
    """A real photo as if from further off, and under a hand's shadow."""
    scale = min(1, dice.between(520, 1000) / max(pixels.shape))
    image = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    height, width = image.shape[:2]
    edge = waves(dice, max(height, width), 5, dice.pick([4, 20]))[:height, :width, None]
    return saved(dice, image * (1 - dice.between(0.1, 0.55) * np.clip(edge, 0, 1)), 1)


def screenshot(dice: Dice, sheet: Sheet) -> tuple[Pixels, Corners]:
    """As it was taken, or as a messenger passes it on."""
    image: NDArray[Any] = np.asarray(sheet.image)
    if dice.chance(0.5):
        scale = max(dice.between(0.5, 1), 28 / sheet.cell)
        image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return saved(dice, image, 0.5), (sheet.corners() / sheet.image.size).astype(np.float32)


def saved(dice: Dice, image: NDArray[Any], as_jpeg: float) -> Pixels:
    pixels: Pixels = np.clip(image, 0, 255).astype(np.uint8)
    if not dice.chance(as_jpeg):
        return pixels
    _, file = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, dice.whole(50, 95)])
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR_RGB), np.uint8)


def waves(dice: Dice, side: int, count: int, spread: float) -> NDArray[np.float32]:
    """Smooth noise."""
    coarse = dice.numbers.normal(0, spread, (count, count)).astype(np.float32)
    return np.asarray(cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)
