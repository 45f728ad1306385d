"""Tiles to learn from. The reader itself finds and cuts them, so they are just what it will meet."""

import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .camera import Corners, Pixels, photograph, screenshot, worsened
from .common import ROOT, Dice
from .labels import labelled
from .paper import paper
from .screen import screen
from .sheet import Position, Truth

SIDE = 32
# Tiles are kept as bytes, in units of one over this.
UNIT = 80
Tiles = NDArray[np.int8]
# Tiles, and for each its digit, pen, cage and height.
Batch = tuple[Tiles, NDArray[np.float32]]


class Cutter:
    def __init__(self) -> None:
        command = ["cargo", "run", "--quiet", "--package", "ninefold-photo", "--example", "cut"]
        self.process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def cut(self, dice: Dice, pixels: Pixels, rounds: int, spread: float) -> tuple[Corners, Tiles] | None:
        """Each cell that many times, and each time a little askew."""
        assert self.process.stdin
        assert self.process.stdout
        nudges = dice.numbers.normal(0, spread, (81 * rounds, 2, 3)) * [1, 1, 0.5]
        nudges[:, [0, 1], [0, 1]] += dice.numbers.normal(0, spread, (81 * rounds, 1))
        head = struct.pack("<3I", pixels.shape[1], pixels.shape[0], len(nudges))
        self.process.stdin.write(head + nudges.astype("<f4").tobytes() + pixels.tobytes())
        self.process.stdin.flush()
        if not self.process.stdout.read(1)[0]:
            return None
        numbers = np.frombuffer(self.process.stdout.read(4 * (8 + len(nudges) * SIDE * SIDE)), "<f4")
        return numbers[:8].reshape(4, 2), np.rint(UNIT * numbers[8:]).astype(np.int8).reshape(-1, SIDE, SIDE)


def labels(truth: Truth) -> NDArray[np.float32]:
    return np.stack([truth.digit, truth.pen, truth.cage, truth.height], 1)


def rendered(cutter: Cutter, seed: int, count: int) -> Iterator[Batch]:
    """The digits are random, so that the network cannot lean on a puzzle."""
    for number in range(count):
        dice = Dice(seed, number)
        is_app, has_cages = dice.chance(0.33), dice.chance(0.06)
        printed, own = dice.pick([(0.7, 0), (0.4, 0.5), (0.2, 0.85), (0.25, 0.7)] * 6 + [(0.05, 0)])
        givens = [dice.whole(1, 9) * dice.chance(printed * (0.3 if has_cages else 1)) for _ in range(81)]
        position = Position(givens, [dice.whole(1, 9) * (not given and dice.chance(own)) for given in givens])
        sheet = (
            screen(dice, position, False, has_cages)
            if is_app
            else paper(dice, position, False, has_cages, damaged=2)
        )
        pixels, corners = (screenshot if is_app and dice.chance(0.85) else photograph)(dice, sheet)
        found = cutter.cut(dice, pixels, 1, 0.025)
        if found and np.abs(found[0] - corners).max() < 0.045 * np.ptp(corners, axis=0).min():
            yield found[1], labels(sheet.truth)


def photographed(cutter: Cutter, seed: int, photos: Path, rounds: int) -> Iterator[Batch]:
    """The public photos that are not held out."""
    pictures = [picture for name in ["printed", "worked", "digits"] for picture in labelled(photos / name)]
    for number, picture in enumerate(pictures):
        if picture.is_held_out:
            continue
        truth = Truth(digit=np.array([int(cell) for cell in picture.cells.replace(".", "0")], np.float32))
        truth.pen[:] = [{"p": 0, "w": 1}.get(mark, -1) for mark in picture.marks]
        truth.pen[truth.digit == 0] = -1
        pixels = np.asarray(Image.open(picture.path).convert("RGB"))
        dice = Dice(seed, number)
        for version in [pixels, worsened(dice, pixels)]:
            if (tiles := upright(cutter, dice, version, truth, rounds)) is not None:
                yield tiles, np.tile(labels(truth), (rounds, 1))


def upright(cutter: Cutter, dice: Dice, pixels: Pixels, truth: Truth, rounds: int) -> Tiles | None:
    """The tiles of the first turn that has its ink where the label has its digits, if any does."""
    for turns in range(4):
        if found := cutter.cut(dice, np.ascontiguousarray(np.rot90(pixels, turns)), rounds, 0.055):
            ink = found[1].reshape(rounds, 81, SIDE, SIDE)[..., 11:23, 10:22].max((2, 3)).mean(0) > 0.6 * UNIT
            if np.mean(ink == (truth.digit > 0)) > 0.85:
                return found[1]
    return None
