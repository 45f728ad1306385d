"""Renders pictures to measure the reader with, in fonts that training never saw."""

import argparse
import subprocess
from pathlib import Path

import cv2
from PIL import Image

from .camera import photograph, screenshot
from .common import Dice
from .paper import paper
from .screen import screen
from .sheet import Position

# The share of positions in which the player has made a slip.
SLIPS = 0.15


def position(dice: Dice, puzzle: str, solution: str, is_played: bool) -> Position:
    """Newspapers and apps give more digits than they must."""
    extra, progress = dice.pick([0, 0.1, 0.2]), dice.between(0.05, 1) * is_played
    givens = [
        int(digit) * (cell != "." or dice.chance(extra)) for cell, digit in zip(puzzle, solution, strict=True)
    ]
    entries = [
        int(digit) * (not given and dice.chance(progress))
        for given, digit in zip(givens, solution, strict=True)
    ]
    if any(entries) and dice.chance(SLIPS):
        cell = dice.pick([cell for cell in range(81) if entries[cell]])
        entries[cell] = (entries[cell] + dice.whole(0, 7)) % 9 + 1
    return Position(givens, entries)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.render", description=__doc__)
    parser.add_argument("kind", choices=["screens", "printed", "worked"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--seen-fonts", action="store_true", help="use those of training, to tune with")
    options = parser.parse_args()
    cv2.setNumThreads(1)

    generate = ["ninefold", "generate", "--count", str(options.count), "--seed", str(options.seed)]
    puzzles = subprocess.check_output(generate, text=True)
    solutions = subprocess.check_output(["ninefold", "solve"], input=puzzles, text=True)
    is_app = options.kind == "screens"
    options.folder.mkdir(parents=True, exist_ok=True)
    with (options.folder / "labels.tsv").open("w") as labels:
        for number, pair in enumerate(zip(puzzles.split(), solutions.split(), strict=True)):
            dice = Dice(options.seed, number)
            played = position(dice, *pair, dice.chance(0.7) if is_app else options.kind == "worked")
            sheet = (screen if is_app else paper)(dice, played, not options.seen_fonts, False)
            pixels, _ = (screenshot if is_app else photograph)(dice, sheet)
            Image.fromarray(pixels).save(options.folder / f"{number:04}.png", compress_level=1)
            cells = list(zip(played.givens, played.entries, strict=True))
            digits = "".join(str(given or entry or ".") for given, entry in cells)
            marks = "".join("p" if given else "w" if entry else "." for given, entry in cells)
            print(f"{number:04}.png", digits, marks, sep="\t", file=labels)


if __name__ == "__main__":
    main()
