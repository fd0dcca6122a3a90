"""Rulesets, built in and written in Python."""

import itertools
import pickle

import daybook
import pytest


def dominoes(step):
    def moves(board):
        pairs = ({square, square + step} for square in board)
        return [board - pair for pair in pairs if pair <= board]

    return moves


def regions(board):
    while board:
        region, grown = set(), {min(board, key=abs)}
        while grown:
            region |= grown
            grown = {square + 1j**turn for square in grown for turn in range(4)} & board - region
        yield frozenset(region)
        board -= region


def test_play_gives_the_value_and_the_winning_moves():
    assert daybook.play("domineering", "..|..").value == "+-1"
    nim = daybook.play("nim", [3, 4, 5])
    assert (nim.value, nim.outcome, nim.winning_moves.left) == ("*2", "N", ["[1,4,5]"])
    assert "nim: value ∗2, outcome N" in nim._repr_html_()
    assert pickle.loads(pickle.dumps(nim)).winning_moves == nim.winning_moves
    assert daybook.play("nim", 1, misere=True).outcome == "P"
    board = daybook.play("domineering", "6x6", outcome_only=True)
    assert (board.value, board.outcome, len(board.winning_moves.left)) == (None, "N", 1)
    assert daybook.play("hackenbush", "b + r").value == 0
    with pytest.raises(daybook.Error, match="ragged"):
        daybook.play("domineering", "..|.")


@pytest.mark.parametrize("parts", [None, regions])
def test_domineering_in_python_is_the_built_in_game(parts):
    rules = daybook.Ruleset(dominoes(1j), dominoes(1), parts)
    for rows, columns in itertools.product(range(1, 4), range(1, 5)):
        board = frozenset(x + 1j * y for x in range(columns) for y in range(rows))
        played = daybook.play("domineering", f"{rows}x{columns}")
        assert rules.value(board) == played.value
        assert list(map(len, rules.winning_moves(board))) == list(map(len, played.winning_moves))


def test_a_long_line_of_play_needs_no_stack_and_each_position_is_asked_once():
    asked = []

    def moves(heap):
        asked.append(heap)
        return [heap - take for take in (1, 2) if take <= heap]

    assert daybook.solve(20_000, moves) == "*2"
    assert sorted(asked) == list(range(20_001))


def test_a_cycle_is_reported_as_one():
    with pytest.raises(daybook.CycleError, match="2 -> 3 -> 4 -> 2") as caught:
        daybook.solve(0, lambda n: [n + 1] if n < 4 else [], lambda n: [2] if n == 4 else [])
    assert pickle.loads(pickle.dumps(caught.value)).cycle == [2, 3, 4, 2]


@pytest.mark.parametrize("error", [KeyError("mine"), StopIteration(), KeyboardInterrupt()])
def test_an_exception_of_the_rules_passes_through_and_spoils_nothing(error):
    troubles = [error]

    def moves(heap):
        if heap == 2 and troubles:
            raise troubles.pop()
        return range(heap)

    rules = daybook.Ruleset(moves)
    with pytest.raises(type(error)) as caught:
        rules.value(5)
    assert caught.value is error and rules.value(5) == "*5"


def test_winning_moves_from_several_parts_move_in_one_of_them():
    def nim(heaps):
        return [(smaller,) for smaller in range(heaps[0])]

    def single_heaps(heaps):
        return [(heap,) for heap in heaps]

    rules = daybook.Ruleset(nim, parts=single_heaps)
    assert rules.winning_moves((3, 4, 5)).left == [((1,), (4,), (5,))]
    assert rules.winning_moves((1, 2, 3)).left == []


def test_a_position_has_its_misere_value():
    assert daybook.play("kayles", "5", misere=True).value.genus == "4^146"
