"""Results that release 0.1 pickled. Never edit this, or results.pickle."""

import pickle
from pathlib import Path

import ninefold

PUZZLE = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3....."


def test_each_result_opens_whole():
    saved = pickle.loads(Path(__file__).with_name("results.pickle").read_bytes())
    board, solution, check, count, hint, rating = saved
    assert (board, board.label, board.line) == (ninefold.Board(PUZZLE), "Monday", 1)
    assert (solution.verdict, solution.solution) == ("unique", ninefold.solve(PUZZLE).solution)
    assert (check.verdict, check.diagnosis.count) == ("none", 0)
    assert (1, 8, 3) in [repair.after for repair in check.diagnosis.repairs]
    assert check.diagnosis.sentences[0] in str(check.diagnosis)
    assert (count, count.at_limit) == (10, True)
    assert (hint.step.technique, hint.step.remove) == ("pointing", ((3, 5, 9),))
    assert hint.step.to_svg().startswith("<svg")
    assert rating == ninefold.rate(PUZZLE)


def test_a_rating_may_have_a_timeout():
    assert not ninefold.rate(PUZZLE, timeout=60).lower_bound
    assert list(ninefold.rate_many([PUZZLE], timeout=60).er) == [2.0]
