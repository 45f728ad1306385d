import io
import os
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ninefold
from ninefold import Board
from samples import EASY, SEVERAL, SOLVED, cells, rows

FORMS = [
    EASY,
    EASY.replace(".", "0") + "\n",
    EASY.encode(),
    str(rows(EASY)),
    Board(EASY),
    Board(EASY).to_text("grid"),
    Board(EASY).to_text("plain"),
    rows(EASY),
    cells(EASY),
    tuple(map(tuple, rows(EASY))),
    [list(np.array(row, dtype=np.int8)) for row in rows(EASY)],
    [list(EASY[start : start + 9]) for start in range(0, 81, 9)],
    [EASY[start : start + 9] for start in range(0, 81, 9)],
    np.array(cells(EASY), dtype=">u4"),
    np.array(rows(EASY), order="F"),
    pd.DataFrame(rows(EASY)),
    pd.Series(cells(EASY), index=range(100, 181)),
]


@pytest.mark.parametrize("form", FORMS, ids=lambda form: type(form).__name__)
def test_every_form_is_the_same_puzzle(form):
    assert str(Board(form)) == EASY
    assert str(ninefold.solve(form)) == SOLVED
    assert ninefold.read(form) == [Board(EASY)]
    assert ninefold.read([form] * 9) == [Board(EASY)] * 9
    assert ninefold.solve_many([form]).solution.tolist() == [cells(SOLVED)]


def with_cell(value):
    board = rows(EASY)
    board[2][3] = value
    return board


@pytest.mark.parametrize(
    ("puzzle", "error", "message"),
    [
        (with_cell(10), ValueError, "r3c4: expected an int from 0 to 9, found 10"),
        (with_cell(-255), ValueError, "r3c4: .* found -255"),
        (with_cell(10**5000), ValueError, "r3c4: .* found a value of type int"),
        (np.array(with_cell(257)), ValueError, "r3c4: .* found 257"),
        (with_cell("12"), ValueError, "r3c4: expected a digit or '.', found '12'"),
        (with_cell(True), TypeError, "r3c4: .* found True"),
        (with_cell(None), TypeError, "r3c4: .* found None"),
        (with_cell(float("nan")), TypeError, "r3c4: .* found nan"),
        (np.zeros((9, 9)), TypeError, "r1c1: .* found 0.0"),
        (np.ma.masked_equal(rows(EASY), 1), TypeError, "r1c2: .* found None"),
        (np.zeros((9, 9, 9), int), ValueError, r"shape \(9, 9\) or \(81,\), found \(9, 9, 9\)"),
        (rows(EASY)[:8], ValueError, "expected 9 rows or 81 cells, found 8"),
        ([*rows(EASY)[:8], [0]], ValueError, "row 9: expected 9 cells, found 1"),
        (EASY[:80], ValueError, "80"),
        (EASY[:80] + "\ud800", ValueError, "line 1"),
        ("", ValueError, "puzzle"),
        (f"{EASY}\n{SEVERAL}", ValueError, "another on line 2"),
        (int(SOLVED), TypeError, "dtype=str"),
        (None, TypeError, "expected a puzzle .* found None"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else type(value).__name__,
)
def test_bad_input_names_the_cell_and_the_cause(puzzle, error, message):
    for name in ("solve", "check", "count", "hint", "explain", "rate"):
        with pytest.raises(error, match=message):
            getattr(ninefold, name)(puzzle)


def test_reads_paths_files_and_arrays(tmp_path):
    text, both = f"{EASY} first\n{SEVERAL}\n", [Board(EASY), Board(SEVERAL)]
    path = tmp_path / "puzzles.txt"
    path.write_text(text, encoding="utf-16")
    for source in (text, path, io.StringIO(text), io.BytesIO(text.encode())):
        assert ninefold.read(source) == both
    assert [(board.label, board.line) for board in ninefold.read(text)] == [("first", 1), (None, 2)]
    assert ninefold.read(iter([EASY, SEVERAL])) == both
    assert ninefold.read(np.array([rows(EASY), rows(SEVERAL)])) == both
    assert ninefold.read(np.array([cells(EASY)] * 81)) == both[:1] * 81
    with pytest.raises(ValueError, match=r"pass Path\("):
        ninefold.read(str(path))
    with pytest.raises(FileNotFoundError):
        ninefold.read(tmp_path / "absent.txt")


def test_an_error_that_ends_the_reading_is_never_coerced():
    with pytest.raises(ValueError, match="line 2"):
        ninefold.read(f"{EASY}\n{'[' * 100}\n{EASY}", errors="coerce")


def test_an_unreadable_puzzle_raises_or_keeps_its_place():
    puzzles = [EASY, EASY[:80], SEVERAL]
    for source, place in (("\n".join(puzzles), "line 2"), (puzzles, r"puzzles\[1\]")):
        with pytest.raises(ValueError, match=place):
            ninefold.read(source)
        assert ninefold.read(source, errors="coerce") == [Board(EASY), None, Board(SEVERAL)]


def test_a_board_holds_entries_and_struck_candidates():
    board = Board(EASY, entries=SOLVED[:3] + "." * 78, struck=[(5, 1, 1)])
    assert (board.givens, board.entries) == (EASY, "7.6" + "." * 78)
    assert (board.digit(1, 1), board.digit(1, 2), board.digit(1, 4)) == (7, 1, None)
    assert board.struck == ((5, 1, 1),)
    assert board.candidates(5, 1) == (3, 6, 8)
    assert eval(repr(board)) == board != Board(EASY)
    assert np.array(board).tolist() == board.to_list() == rows(str(board))
    assert Board(board.to_text("pencilmarks")) == board


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Board(EASY, entries=".2" + "." * 79), "entries: r1c2 has the given 1, not 2"),
        (lambda: Board(EASY, struck=[(0, 1, 1)]), "struck: row: expected an int from 1 to 9, found 0"),
        (lambda: Board(EASY).digit(1, 10), "column: expected an int from 1 to 9, found 10"),
        (lambda: Board(EASY).to_text("svg"), "format: expected line"),
    ],
)
def test_a_board_refuses_what_is_not_on_it(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.skipif("NINEFOLD_SHARED" not in os.environ, reason="needs the shared data")
def test_reads_a_workbook_and_xml():
    inputs = Path(os.environ["NINEFOLD_SHARED"], "inputs")
    for name in ("workbook.xlsx", "opensudoku.opensudoku"):
        expected = (inputs / name).with_suffix(".expected").read_text().splitlines()
        assert [board.givens for board in ninefold.read(inputs / name)] == [line[:81] for line in expected]


def test_what_is_skipped_is_warned_of():
    rows = [",".join(EASY[start : start + 9]).replace(".", "") for start in range(0, 81, 9)]
    with pytest.warns(UserWarning, match="line 11: skipped"):
        assert ninefold.read("\n".join([*rows, ",,,,,,,,", "3,,7,,,,,,"])) == [ninefold.Board(EASY)]
