"""The textbook Sudoku program, with its backtracker replaced by one import."""

from ninefold import solve_sudoku

BOARD = [
    [0, 1, 0, 0, 0, 0, 0, 3, 2],
    [5, 0, 0, 0, 7, 2, 4, 0, 6],
    [4, 0, 9, 0, 0, 0, 0, 0, 1],
    [0, 0, 7, 0, 0, 9, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 2, 4],
    [0, 0, 0, 5, 0, 6, 1, 0, 7],
    [0, 0, 0, 0, 1, 5, 0, 0, 0],
    [0, 0, 0, 9, 4, 7, 0, 0, 0],
    [9, 0, 0, 3, 0, 0, 0, 0, 0],
]


def main(board: list[list[int]]) -> None:
    if solve_sudoku(board):
        for row in board:
            print(row)
    else:
        print("No solution exists")


if __name__ == "__main__":
    main(BOARD)
