import itertools

import numpy as np
import pandas as pd
import pytest

import textbook
from ninefold import find_empty_location, is_valid, solve_sudoku
from samples import CLASHING, EASY, EMPTY, MISCOPIED, SEVERAL, SOLVED, backtrack, fits, line, mixed, rows


def test_agrees_with_the_textbook_code():
    answers = set()
    for puzzle in [EMPTY, SOLVED, SEVERAL, *mixed(60)]:
        ours, theirs = rows(puzzle), rows(puzzle)
        answer = solve_sudoku(ours)
        assert answer is backtrack(theirs)
        assert ours == theirs
        answers.add(answer)
    assert answers == {True, False}


@pytest.mark.parametrize("puzzle", [CLASHING, MISCOPIED, "1" * 81])
def test_leaves_an_unsolvable_board_untouched(puzzle):
    board = rows(puzzle)
    assert solve_sudoku(board) is False
    assert line(board) == puzzle


def test_fills_the_rows_that_it_was_given():
    kept = rows(EASY)
    assert solve_sudoku(board=list(kept))
    assert line(kept) == SOLVED
    assert {type(cell) for row in kept for cell in row} == {int}


@pytest.mark.parametrize(
    "make",
    [
        np.array,
        tuple,
        lambda board: np.array(board, dtype=">i2", order="F"),
        lambda board: [np.array(row) for row in board],
        lambda board: [list(np.array(row, dtype=np.uint64)) for row in board],
    ],
)
def test_fills_other_containers(make):
    board = make(rows(EASY))
    assert solve_sudoku(board)
    assert line(board) == SOLVED


def read_only():
    board = np.array(rows(EASY))
    board.flags.writeable = False
    return board


def shared_memory():
    row = np.zeros(9, int)
    return [row[:] for _ in range(9)]


@pytest.mark.parametrize("board", [read_only(), shared_memory(), [*rows(EASY)[:8], tuple(rows(EASY)[8])]])
def test_a_board_that_cannot_be_filled_stays_as_it_was(board):
    before = line(board)
    with pytest.raises(TypeError, match="cannot be filled in place"):
        solve_sudoku(board)
    assert line(board) == before


@pytest.mark.filterwarnings("ignore")
@pytest.mark.skipif(pd.__version__ < "3", reason="older frames can be filled in place")
def test_never_claims_to_have_filled_a_copy():
    frame = pd.DataFrame(rows(EASY))
    with pytest.raises(TypeError, match="its rows are copies"):
        solve_sudoku(frame)


def test_names_aliased_rows():
    board = [[0] * 9] * 9
    with pytest.raises(ValueError, match=r"board\[0\] and board\[1\] are the same list"):
        solve_sudoku(board)
    assert line(board) == EMPTY


@pytest.mark.parametrize(
    ("cell", "error"),
    [(bad, ValueError) for bad in (10, -1, 257, -255, 2**64 + 1, np.int64(261))]
    + [(bad, TypeError) for bad in (True, np.True_, 1.0, np.float32(1), "1", None)],
)
def test_names_a_bad_cell(cell, error):
    board = rows(EASY)
    board[2][3] = cell
    for function in (solve_sudoku, find_empty_location, lambda board: is_valid(board, 0, 0, 1)):
        with pytest.raises(error, match=r"^board\[2\]\[3\]: expected an int from 0 to 9, found"):
            function(board)


@pytest.mark.parametrize(
    ("board", "error", "message"),
    [
        (rows(EASY)[:8], ValueError, "board: expected 9 rows, found 8"),
        ([*rows(EASY)[:8], [0] * 10], ValueError, r"board\[8\]: expected 9 ints, found 10"),
        ([0] * 9, TypeError, r"board\[0\]: expected a list of 9 ints, found 0"),
        (None, TypeError, "board: expected a list of 9 rows, found None"),
        (EASY, TypeError, "board: expected a list of 9 rows, found a value of type str"),
    ],
)
def test_names_a_bad_shape(board, error, message):
    with pytest.raises(error, match=message):
        solve_sudoku(board)


def test_is_valid_agrees_with_the_textbook_code():
    board = rows(EASY)
    for row, col, num in itertools.product(range(9), range(9), range(1, 10)):
        assert is_valid(board, row, col, num) is fits(board, row, col, num)


@pytest.mark.parametrize(("name", "value"), [("row", 9), ("row", -1), ("col", 256), ("num", 0), ("num", 10)])
def test_is_valid_checks_its_arguments(name, value):
    with pytest.raises(ValueError, match=f"^{name}: .* found {value}"):
        is_valid(rows(EASY), **{"row": 0, "col": 0, "num": 1, name: value})


def test_finds_the_first_blank():
    assert find_empty_location(rows(EASY)) == (0, 0)
    assert find_empty_location(rows(SOLVED[:23] + "." * 58)) == (2, 5)
    assert find_empty_location(rows(SOLVED)) is None


def test_the_example_prints_rows_or_says_that_there_are_none(capsys):
    textbook.main([list(row) for row in textbook.BOARD])
    assert capsys.readouterr().out.splitlines() == [str(row) for row in rows(SOLVED)]
    textbook.main(rows(CLASHING))
    assert capsys.readouterr().out == "No solution exists\n"
