"""Has the command `ninefold` read folders of labelled pictures, and counts what it gets right."""

import argparse
import json
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

from .labels import Labelled, labelled


def tally(picture: Labelled, answers: list[dict[str, Any]]) -> Counter[str]:
    """A picture that gives two grids is wrong: each has one puzzle."""
    if "puzzle" not in answers[0]:
        return Counter(refused=1)
    givens, entries = answers[0]["puzzle"], answers[0].get("entries", "." * 81)
    digits = [entry if given == "." else given for given, entry in zip(givens, entries, strict=True)]
    wrong = {cell for cell in range(81) if digits[cell] != picture.cells[cell]}
    unsure = {9 * row + column - 10 for row, column in answers[0]["unsure"]}
    is_right = not wrong and len(answers) == 1
    known = [cell for cell in range(81) if picture.cells[cell] != "." and picture.marks[cell] != "?"]
    told = [cell for cell in known if (givens if picture.marks[cell] == "p" else entries)[cell] != "."]
    return Counter(
        {
            "wholly right": int(is_right),
            "right, with no flag": int(is_right and not unsure),
            "wrong, with no flag": int(not is_right and not unsure),
            "with a wrong cell that is not flagged": int(bool(wrong - unsure)),
            "cells flagged": len(unsure),
            "digits labelled as print or pen": len(known),
            "of those, told right": len(told),
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.measure", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--held-out", action="store_true", help="take only photos that training leaves out")
    options = parser.parse_args()
    for folder in options.folders:
        pictures = [picture for picture in labelled(folder) if picture.is_held_out or not options.held_out]
        command = ["ninefold", "convert", "--format", "json", *(str(picture.path) for picture in pictures)]
        answers = map(
            json.loads, subprocess.run(command, capture_output=True, check=False).stdout.splitlines()
        )
        by_file: dict[str, list[dict[str, Any]]] = {}
        for answer in answers:
            by_file.setdefault(answer["file"], []).append(answer)
        totals = Counter(pictures=len(pictures))
        for picture in pictures:
            totals.update(tally(picture, by_file[str(picture.path)]))
        print(folder.name)
        for what, count in totals.items():
            print(f"{count:7}  {what}")


if __name__ == "__main__":
    main()
