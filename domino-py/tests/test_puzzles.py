"""Magic squares and chains, in Python and on the command line."""

import _thread
import copy
import json
import pickle
import threading
from pathlib import Path

import pytest

import domino_engine as de
from domino_engine import puzzles

KNOWN = ["5-5", "5-4", "4-2", "3-2", "3-1", "4-3", "6-5", "5-3"]


def line_sums(grid):
    side = range(len(grid))
    diagonals = [[grid[i][i] for i in side], [grid[i][-1 - i] for i in side]]
    return {sum(line) for line in [*grid, *zip(*grid, strict=True), *diagonals]}


def test_the_known_puzzle():
    squares = de.magic_squares(KNOWN)
    assert len(set(squares)) == 168 and len({str(square.grid) for square in squares}) == 72
    assert len(de.magic_squares(KNOWN, "grids-up-to-symmetry")) == 9
    for square in squares:
        assert line_sums(square.grid) == {15} and type(square.grid[0]) is list
        assert sorted(str(placement.tile) for placement in square.placements) == sorted(KNOWN)
        for placement in square.placements:
            assert tuple(square.grid[r][c] for r, c in placement.cells) == placement.numbers
    assert puzzles.MagicSquare(squares[0].placements) == squares[0]


@pytest.mark.parametrize(
    ("tiles", "reason"),
    [(KNOWN[1:], "not 7"), ([*KNOWN[1:], "4-5"], "twice"), ([*KNOWN[1:], "0-1"], "divide")],
)
def test_tiles_that_cannot_work(tiles, reason):
    with pytest.raises(de.PuzzleError, match=reason):
        de.magic_squares(tiles)


def test_a_square_takes_repeats_when_asked(domino):
    tiles = "1-1 1-1 2-1 3-1 2-2 3-2 3-3 3-3"
    puzzle = puzzles.SquarePuzzle(tiles, repeats=True)
    square = puzzle.solve()
    assert line_sums(square.grid) == {8} and square in de.magic_squares(tiles, repeats=True)
    assert square.tiles == puzzle.tiles == puzzle.tiles_left and len(square.tiles) == 8
    assert puzzles.MagicSquare(square.placements, repeats=True) == square
    assert pickle.loads(pickle.dumps((puzzle, square))) == (puzzle, square)
    assert json.loads(domino("puzzle", "square", tiles, "--repeats", "--json").out)["sum"] == 8


def test_chains_take_repeated_tiles_or_none(domino):
    five = [(0, 3), (3, 5), (5, 0), (6, 5), (6, 5)]
    ring = puzzles.full_ring(five)
    assert len(ring) == 5 and ring.is_ring and puzzles.Chain(ring.halves) == ring
    assert len(puzzles.longest_line(five).chain) == 5
    assert puzzles.full_ring([]).is_ring and len(puzzles.full_ring([])) == 0
    assert "A ring: 5-6 6-5" in domino("puzzle", "line", "6-5", "6-5", "--ring").out
    with pytest.raises(de.PuzzleError, match="at most 500"):
        puzzles.full_line("1-1 " * 2000)


def test_hints_finish_a_square():
    puzzle = puzzles.SquarePuzzle(KNOWN)
    wrong = [
        puzzles.SquarePlacement([(0, 0), (0, 1)], (5, 5)),
        puzzles.SquarePlacement([(0, 2), (0, 3)], (6, 5)),
    ]
    for placement in wrong:
        puzzle.place(placement)
    twins = [copy.copy(puzzle), pickle.loads(pickle.dumps(puzzle))]
    with pytest.raises(de.PuzzleError, match="take one back"):
        puzzle.hint()
    assert [puzzle.remove((0, 1)), puzzle.remove((0, 2))] == wrong
    while puzzle.tiles_left:
        puzzle.place(puzzle.hint())
    assert line_sums(puzzle.check().grid) == {15}
    assert [twin.grid[0] for twin in twins] == [[5, 5, 6, 5]] * 2


def test_generating():
    made = puzzles.generate_square(12, seed=0)
    assert (
        made == puzzles.generate_square(12, seed=0) and made.puzzle().count() == made.arrangements
    )
    assert line_sums(puzzles.generate_square(13, side=6, seed=1).solution.grid) == {13}
    assert line_sums(puzzles.generate_square(25, set=9, seed=1).solution.grid) == {25}
    family = puzzles.generate_family(1)
    assert line_sums(family.sums) == {33} and "ours" in str(family)
    assert family.squares[family.known_index].puzzle() == puzzles.SquarePuzzle.known()
    assert pickle.loads(pickle.dumps(family)) == family and family._repr_svg_().startswith("<svg")


def test_chains():
    assert str(puzzles.full_line("6-4 2-1 4-4 4-2")) == "1-2 2-4 4-4 4-6"
    assert puzzles.full_ring(6).is_ring and len(puzzles.full_ring(6)) == 28
    hand = "12-1 1-0 2-0 12-11 11-10 5-5"
    assert puzzles.longest_line(hand, 12).chain.halves == [(12, 1), (1, 0), (0, 2)]
    assert puzzles.heaviest_line(hand, 12).chain.pips == 44
    assert [puzzles.count_full_lines(top) for top in (4, 6)] == [126_720, 7_959_229_931_520]


def test_budgets():
    with pytest.raises(de.PuzzleError, match="nodes"):
        puzzles.count_full_lines(8, nodes=1000)
    with pytest.raises(de.PuzzleError, match="time"):
        puzzles.count_full_lines(8, seconds=0)


def test_ctrl_c_stops_a_search():
    # The timer's thread can only run if the search has released the GIL.
    timer = threading.Timer(0.05, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        puzzles.count_full_lines(8)


def test_the_command(domino):
    def data(*arguments):
        return json.loads(domino("puzzle", *arguments, "--json").out)

    assert list(data("square", *KNOWN, "--count").values()) == [168, 72, 21, 9]
    assert len(data("square", "--all", "--distinct", "grids")) == 72
    assert line_sums(data("generate", "--sum", 20, "--side", 6, "--seed", 1)["grid"]) == {20}
    assert len(data("family", "--seed", 1, "--svg", "nine.svg")["grid"]) == 12
    assert Path("nine.svg").read_text(encoding="utf-8").startswith("<svg")
    assert data("line", "1-2", "2-3 3-1", "--ring")["ring"]
    assert data("longest", "12-1", "1-0", "12-11", "--start", 12)["line"] == "12-1 1-0"
    assert data("count-lines", "--set", 4) == {"lines": 126_720}
    assert "cannot be in one chain" in domino("puzzle", "line", "1-1", "2-2").err


def test_the_commands_hints_can_be_typed_back(domino):
    placed = []
    for _ in range(8):
        assert domino("puzzle", "square", *placed, "--check").status == 1
        placed += domino("puzzle", "square", *placed, "--hint").out.split()[-2:]
    assert domino("puzzle", "square", *placed, "--check").status == 0
