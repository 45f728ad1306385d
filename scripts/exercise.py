"""A little of everything that takes time, for `maturin build --pgo`. What never runs gets slower."""

import json
import tempfile
from pathlib import Path

import ninefold

LEVELS: list[ninefold.Difficulty] = ["easy", "medium", "hard", "expert", "extreme"]


def read_files(lines: list[str]) -> None:
    rows = [f"{number},{line}" for number, line in enumerate(lines)]
    objects = [json.dumps({"puzzle": line}) for line in lines]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "puzzles")
        for text in [lines, ["id,puzzle", *rows], objects]:
            file.write_text("\n".join(text))
            ninefold.read(file)


def main() -> None:
    puzzles = ninefold.generate(30_000, array=True, seed=1)
    ninefold.solve_many(puzzles)
    ninefold.canonical_many(puzzles)
    ninefold.candidates_many(puzzles[:2000])
    read_files(["".join(map(str, puzzle.flat)) for puzzle in puzzles])
    ninefold.rate_many(puzzles[:2000])
    ninefold.count_many(puzzles * (puzzles != 1), limit=20)
    for level in LEVELS:
        boards = ninefold.generate(50, difficulty=level, seed=1)
        ninefold.explain_many(boards)
        for board in boards:
            ninefold.solve_sudoku(board.to_list())
    ninefold.book(boards, solutions=True)
    for variant in ["killer", "thermo", "arrow", "kropki", "jigsaw", "samurai"]:
        for board in ninefold.generate(4, variant=variant, seed=1):
            ninefold.solve(board)
            ninefold.hint(board)
    list(ninefold.read(Path("examples/photo.jpg")))


if __name__ == "__main__":
    main()
