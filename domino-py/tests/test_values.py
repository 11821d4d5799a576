"""Tiles, moves and rules, and the habits that every value should have."""

import copy
import inspect
import itertools
import pickle

import numpy as np
import pytest

import domino_engine as de


def finished():
    game = de.Game("blitz", seed=1)
    game.play_out("greedy")
    return game


REBUILT_BY_REPR = [
    de.Tile("6-4"),
    de.Move("3-5@R"),
    de.Move("draw"),
    de.Variant("froggy"),
    de.OptionInfo("hand_size"),
    de.Rules("froggy", wild=["5-3"], players=3, target=None, rounds=2, exact=False, hops=[5, 9]),
    de.puzzles.Chain([(6, 4), (4, 4)]),
    de.puzzles.SquarePlacement([(0, 0), (1, 0)], (4, 5)),
]
GAME = finished()
VALUES = [
    *REBUILT_BY_REPR,
    *{event.kind: event for event in GAME.events}.values(),
    GAME.table[1],
    GAME.ends[0],
    GAME.history[1],
    GAME.outcome,
    de.puzzles.SquarePuzzle.known().solve(),
    de.puzzles.generate_square(5, seed=1),
    de.puzzles.longest_line("6-4 4-2"),
]


@pytest.mark.parametrize("value", REBUILT_BY_REPR, ids=repr)
def test_repr_rebuilds(value):
    assert eval(repr(value), vars(de) | vars(de.puzzles)) == value


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_values_pickle_copy_and_hash(value):
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    twins = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    assert {copy.copy(value), copy.deepcopy(value), *twins} == {value}
    assert [other for other in VALUES if other == value] == [value]
    assert value != str(value)


def test_every_public_name_has_a_docstring():
    names = [getattr(module, name) for module in (de, de.puzzles) for name in module.__all__]
    classes = [each for each in names if inspect.isclass(each)]
    members = [m for each in classes for name, m in vars(each).items() if not name.startswith("_")]
    members = [member for member in members if hasattr(member, "__get__")]
    assert [each for each in names + members if not inspect.getdoc(each)] == []


def test_errors_are_value_errors_and_pickle():
    errors = [getattr(de, name) for name in de.__all__ if name.endswith("Error")]
    assert issubclass(de.DominoError, ValueError)
    for error in errors:
        assert issubclass(error, de.DominoError)
        assert type(pickle.loads(pickle.dumps(error("why")))) is error


def test_tile():
    spellings = [("[4|6]",), ("6-4",), (4, 6), ((4, 6),), (np.int64(6), 4), (de.Tile(6, 4),)]
    (tile,) = {de.Tile(*spelling) for spelling in spellings}
    assert (str(tile), f"{tile:>5}", tuple(tile)) == ("6-4", "  6-4", (6, 4))
    assert (tile.high, tile.low, tile.pips, tile.is_double, tile.index) == (6, 4, 10, False, 25)
    assert 4 in tile and 5 not in tile
    assert sorted(set(de.Rules("block").tiles)) == de.Rules("block").tiles


@pytest.mark.parametrize("bad", [("13-1",), ("",), ("\ud800",), (13, 1), (-1, 1), (1, 10**30)])
def test_not_a_tile(bad):
    with pytest.raises(de.ParseError):
        de.Tile(*bad)


def test_move():
    move = de.Move("[3|5] @ r")
    assert (str(move), move.kind, move.tile) == ("3-5@R", "place", de.Tile(5, 3))
    assert (move.end, move.touching, move.showing) == ("R", 3, 5)
    assert de.Move.from_code(move.code) == move
    assert (de.Move("6-3").end, de.Move("pass").kind, de.Move("draw").tile) == (None, "pass", None)
    with pytest.raises(de.ParseError):
        de.Move("3-5@Q")


def test_the_catalogue():
    assert len(de.variants()) == 56
    for variant in de.variants():
        assert variant.summary and variant.inventor
        rules = de.Rules(variant.name)
        assert rules == de.Rules(variant) == de.Rules(variant.title) == de.Rules(**rules.to_dict())
        assert de.Rules.from_json(rules.to_json()) == de.Rules.from_toml(rules.to_toml()) == rules


def test_rules_resolve_every_option():
    rules = de.Rules("froggy", wild=["3-5"], players=np.int32(3), exact=np.False_)
    assert list(rules.to_dict()) == ["variant", *(option.name for option in de.options())]
    assert (rules.wild, rules.hand_size, rules.exact, rules.rounds) == (["5-3"], 5, False, None)
    assert "hand_size" in dir(rules) and not hasattr(rules, "hand")
    assert de.Rules(rules, players=2) == de.Rules(
        "froggy", wild=de.Tile(5, 3), exact=False, hand_size=5
    )
    assert de.Rules(de.Rules("fives-and-threes", target=61), set=9).target == 61
    assert de.Rules.from_text('variant = "muggins"', players=3).hand_size == 5


@pytest.mark.parametrize(
    "bad",
    [-1, 10**30, 2.5, "nonsense", b"x", object(), [object()], [-1], [[1]], "\ud800"],
    ids=repr,
)
def test_a_bad_option_is_a_rules_error(bad):
    for option in de.options():
        with pytest.raises(de.RulesError, match=option.name):
            de.Rules("block", **{option.name: bad})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"player": 3}, 'did you mean "players"'),
        ({"players": True}, "players cannot be"),
        ({"teams": True}, "teams needs"),
        ({"target": None}, "target"),
        ({"wild": ["5-3", "3-5"]}, "twice"),
        ({"hops": itertools.count(1)}, "hops"),
        ({"wild": itertools.repeat("5-3")}, "wild"),
    ],
)
def test_refused_rules_say_why(options, message):
    with pytest.raises(de.RulesError, match=message):
        de.Rules("block", **options)
