"""A program written against release 0.1. Never edit it."""

import numpy as np
import pytest

import ninefold

PUZZLE = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3....."
TWO = "7.689453.5381724964.965387.187429653365781924294536187843215769652947318971368245"
FIRST_ROW = [7, 1, 6, 8, 9, 4, 5, 3, 2]


def test_the_textbook_functions():
    board = ninefold.Board(PUZZLE).to_list()
    assert ninefold.find_empty_location(board) == (0, 0)
    assert (ninefold.is_valid(board, 0, 0, 5), ninefold.is_valid(board, 0, 0, 7)) == (False, True)
    assert ninefold.solve_sudoku(board) is True
    assert board[0] == FIRST_ROW


def test_one_puzzle():
    assert ninefold.solve(TWO).solution.to_list()[0] == FIRST_ROW
    assert (ninefold.check(TWO).verdict, ninefold.count(TWO, limit=10)) == ("several", 2)
    assert len(ninefold.hint(PUZZLE).step.place) == 1
    assert ninefold.explain(PUZZLE).board.to_list()[0] == FIRST_ROW
    rating = ninefold.rate(PUZZLE)
    assert (rating.er, rating.ep, rating.ed, rating.difficulty) == (2.0, 1.2, 1.2, "medium")
    assert [board.label for board in ninefold.read(f"{PUZZLE} Monday")] == ["Monday"]
    with pytest.raises(ValueError, match="80"):
        ninefold.solve(PUZZLE[1:])


def test_batches():
    puzzles = np.array(ninefold.generate(3, difficulty="easy", seed=1))
    solution, verdict = ninefold.solve_many(puzzles, threads=1)
    assert (solution.shape, solution.dtype, list(verdict)) == ((3, 9, 9), np.uint8, ["unique"] * 3)
    assert list(ninefold.check_many([PUZZLE, TWO])) == ["unique", "several"]
    assert list(ninefold.rate_many(puzzles).difficulty) == ["easy"] * 3
