"""Time the installed package, which should be a release build, beside the Rust batch that it wraps."""

import argparse
import re
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import ninefold

RUNS = 7
LONE_CALLS = 5_000
BATCH = 200_000
RUST_BENCHMARK = ["cargo", "run", "--quiet", "--release", "--package", "ninefold-bench", "--", "solve"]


def micros(work: Callable[[], object], puzzles: int, clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return (clock() - start) * 1e6 / puzzles


def lone_call(easy: list[ninefold.Board]) -> float:
    boards = [puzzle.to_list() for puzzle in easy]
    time_taken = micros(lambda: [ninefold.solve_sudoku(board) for board in boards], len(boards))
    assert all(map(ninefold.check, boards))
    return time_taken


def rust_batch(file: Path) -> float:
    """The last column of the Rust benchmark's last row."""
    command = [*RUST_BENCHMARK, str(file.resolve())]
    table = subprocess.check_output(command, cwd=Path(__file__).parent, text=True)
    return float(re.findall(r"\| *([\d.]+)", table)[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="files of puzzles")
    files = parser.parse_args().files

    easy = ninefold.generate(LONE_CALLS, difficulty="easy", seed=1)
    print(f"Microseconds a puzzle, the best of {RUNS} runs.\n")
    print(f"solve_sudoku on easy puzzles: {min(lone_call(easy) for _ in range(RUNS)):.2f}\n")
    print("| Puzzles | Rust batch | solve_many, one thread | Ratio | solve_many, all cores |")
    print("|---|--:|--:|--:|--:|")
    for file in files:
        rust = rust_batch(file)
        # About a fifth of a second a run.
        size = min(BATCH, int(2e5 / rust))
        array = np.resize(np.array(ninefold.read(file)[1::2][:size]), (size, 81))
        one = min(micros(partial(ninefold.solve_many, array, threads=1), size) for _ in range(RUNS))
        every = min(micros(partial(ninefold.solve_many, array), size, time.perf_counter) for _ in range(RUNS))
        print(f"| {file.stem} | {rust:.3g} | {one:.3g} | {one / rust:.2f} | {every:.3g} |")


if __name__ == "__main__":
    main()
