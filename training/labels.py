"""Labelled pictures: a folder's `labels.tsv` has each file's name, its cells, and perhaps its marks."""

from dataclasses import dataclass
from pathlib import Path

from .common import is_held_out


@dataclass
class Labelled:
    path: Path
    # With `.` for a blank.
    cells: str
    # For each digit, `p` if it is printed, `w` if it is the player's, and `?` if that is not known.
    marks: str

    @property
    def is_held_out(self) -> bool:
        """One puzzle is often in several photos, so the puzzle decides."""
        return is_held_out(self.cells, 3)


def rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text().splitlines() if not line.startswith("#")]


def labelled(folder: Path) -> list[Labelled]:
    worked = {row[0]: row[1] for row in rows(Path(__file__).with_name("pen.tsv"))}
    usual = ("p" if folder.name == "printed" else "?") * 81
    return [
        Labelled(folder / name, cells, marks[0] if marks else worked.get(name[:5], usual))
        for name, cells, *marks in rows(folder / "labels.tsv")
    ]
