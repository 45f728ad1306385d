"""Puzzles for the tests, and the textbook backtracker as their slow twin."""

import random
from pathlib import Path

ROOT = Path(__file__).parents[3]

EASY = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3....."
CLASHING = "1" + EASY[1:]
MISCOPIED = EASY.replace("32", "82", 1)
SEVERAL = EASY[:-9] + "." * 9
EMPTY = "." * 81
# Arto Inkala's puzzle of 2012, which takes nested nets.
HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
# Pencil marks alone, which the engine takes long to prove unique.
SUKAKU = (ROOT / "crates/ninefold/tests/library/sukaku.txt").read_text()

_lines = (ROOT / "crates/ninefold/tests/library/puzzles.txt").read_text().splitlines()
VARIED = [line[:81] for line in _lines if not line.startswith("#")]


def cells(line):
    return [0 if cell == "." else int(cell) for cell in line]


def rows(line):
    return [cells(line[start : start + 9]) for start in range(0, 81, 9)]


def line(board):
    return "".join(str(cell or ".") for row in board for cell in row)


def fits(board, row, col, num):
    box = [board[row - row % 3 + i][col - col % 3 + j] for i in range(3) for j in range(3)]
    return num not in board[row] and all(other[col] != num for other in board) and num not in box


def backtrack(board):
    for row in range(9):
        for col in range(9):
            if board[row][col] == 0:
                for num in range(1, 10):
                    if fits(board, row, col, num):
                        board[row][col] = num
                        if backtrack(board):
                            return True
                        board[row][col] = 0
                return False
    return True


def _solved(puzzle):
    board = rows(puzzle)
    assert backtrack(board)
    return line(board)


SOLVED = _solved(EASY)


def mixed(count):
    """Puzzles with no solution, one and several, none of them with a clash."""
    rng = random.Random(9)
    for _ in range(count):
        board = rows("".join(cell if rng.random() < 0.5 else "." for cell in SOLVED))
        row, col, num = rng.randrange(9), rng.randrange(9), rng.randint(1, 9)
        if fits(board, row, col, num):
            board[row][col] = num
        yield line(board)
