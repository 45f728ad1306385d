"""What the parts of the training share."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "training"

T = TypeVar("T")
Colour = tuple[int, int, int]


def is_held_out(name: str, one_in: int) -> bool:
    """Whether a font or a puzzle is kept for measuring. Its name decides, so nobody chooses."""
    return zlib.crc32(name.encode()) % one_in == 0


class Dice:
    """Seeded choices."""

    def __init__(self, *seed: int) -> None:
        self.numbers = np.random.default_rng(seed)

    def chance(self, share: float) -> bool:
        return self.numbers.random() < share

    def between(self, low: float, high: float) -> float:
        return self.numbers.uniform(low, high)

    def about(self, spread: float) -> float:
        return self.numbers.normal(0, spread)

    def whole(self, low: int, high: int) -> int:
        """Both ends are possible."""
        return int(self.numbers.integers(low, high + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.whole(0, len(choices) - 1)]

    def some(self, choices: Sequence[T], count: int) -> list[T]:
        return [choices[place] for place in sorted(self.numbers.permutation(len(choices))[:count])]

    def grey(self, low: int, high: int, tint: float = 4) -> Colour:
        grey = self.whole(low, high)
        return self.near((grey, grey, grey), tint)

    def near(self, colour: Colour, spread: float) -> Colour:
        red, green, blue = (int(min(255, max(0, part + self.about(spread)))) for part in colour)
        return red, green, blue


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
