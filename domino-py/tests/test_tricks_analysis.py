"""Bots, advice, the solver and simulation in the trick games."""

import concurrent.futures
import pickle

import pytest

import domino_engine as de
from domino_engine import tricks

NAMES = [variant.name for variant in tricks.variants()]
AUCTION = ["bid:30", "pass", "pass", "pass", "trump:5"]


def first_move(view):
    return view.legal_moves()[0]


def short(name):
    return tricks.Rules(name, rounds=2)


@pytest.mark.parametrize("level", de.bot_levels())
@pytest.mark.parametrize("name", NAMES)
def test_every_level_plays_every_game(name, level):
    game, bot = tricks.Game(short(name), seed=1), de.Bot(level, seed=1, nodes=500)
    while not game.is_over:
        move = bot.choose(game.view(game.to_move))
        assert move in game.legal_moves()
        game.play(move)
    again = tricks.Game(short(name), seed=1)
    again.play_out(de.Bot(level, seed=1, nodes=500))
    assert again == game


def test_a_search_in_slices_ends_on_the_same_move():
    game = tricks.Game("tien-gow", seed=2)
    search = de.Bot("expert", 1, nodes=20_000).search(game)
    while not search.advance(3000):
        assert search.best in game.legal_moves()
    assert search.best == de.Bot("expert", 1, nodes=20_000).choose(game.view(game.to_move))


def test_a_view_without_a_move_is_refused():
    game = tricks.Game("moon", seed=1)
    waiting = game.view((game.to_move + 1) % 3)
    for ask in (de.Bot("greedy").choose, de.advise):
        with pytest.raises(de.DominoError, match=f"seat {game.to_move} is to move"):
            ask(waiting)
        with pytest.raises(de.DominoError, match="no move is due"):
            ask(tricks.Game("moon", manual=True))


def test_a_python_bot_gets_only_its_own_view():
    seen = []

    def watcher(view):
        seen.append([view.hand(seat) is not None for seat in range(4)])
        return str(first_move(view))

    tricks.Game(short("tien-gow"), seed=1).play_out(["greedy", watcher, "random", "casual"])
    assert seen and all(hands == [False, True, False, False] for hands in seen)


@pytest.mark.parametrize("name", NAMES)
def test_advice_ranks_every_legal_move(name):
    game = tricks.Game(name, seed=1)
    advice = de.advise(game.view(game.to_move), nodes=20_000)
    assert sorted(each.move for each in advice.moves) == sorted(game.legal_moves())
    assert advice == de.advise(game, nodes=20_000) and advice.best == advice.moves[0]
    assert all(0 <= each.win.low <= each.win.high <= 1 for each in advice.moves)
    assert advice.to_dict()["moves"][0]["move"] == str(advice.best.move)


def test_advice_on_a_hand():
    advice = tricks.advise_hand("6-6 6-5 6-4 6-3 6-2 6-1 6-0", deals=50)
    assert (advice.best(42).contract, advice.best(42).chance(42).value) == ("trump:6", 1)
    assert len(advice.trumps) == len(advice.to_dict()["trumps"]) == 9
    for hand, deals in [("6-6", 50), ("6-6 " * 7, 50), ("6-6 6-5 6-4 6-3 6-2 6-1 6-0", 1)]:
        with pytest.raises(de.DominoError):
            tricks.advise_hand(hand, deals)


def test_best_play_takes_the_solved_points():
    game = tricks.Game(tricks.Rules("texas-42", scoring="points"), seed=1)
    with pytest.raises(de.SolveError):
        tricks.solve(game)
    for move in AUCTION:
        game.play(move)
    with pytest.raises(de.SolveError):
        tricks.solve(game.view(0))
    side, solution = game.rules.side(game.bid.seat), tricks.solve(game)
    assert solution.exact and tricks.analyze(game)[0].value == solution.value
    for move in solution.line:
        game.play(move)
    assert game.after_round(1).points[side] == solution.value


def test_what_only_layout_games_have_names_the_other_class():
    for ask in (de.solve, de.Beliefs, de.review):
        with pytest.raises(TypeError, match=r"not tricks\.Game"):
            ask(tricks.Game("texas-42", seed=1))


@pytest.mark.parametrize("name", NAMES)
def test_a_simulation_does_not_depend_on_how_it_is_split(name):
    rules = tricks.Rules(name, rounds=4)
    bots = ["greedy", first_move, "random", "casual"][: rules.players]
    summary = de.simulate(rules, bots, 24, seed=1, threads=1, rows="matches")
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        assert de.simulate(rules, bots, 24, seed=1, executor=pool) == summary
    assert de.Summary.from_json(summary.to_json()) == pickle.loads(pickle.dumps(summary)) == summary
    assert de.Summary.from_json(summary.to_json()).rules == rules
    game = summary.replay(7)
    assert game.is_over and game.scores[0] == summary.rows["score_0"][7]


def test_greedy_beats_random():
    summary = de.simulate("texas-42", ["greedy", "random"], matches=100, seed=1)
    assert summary.sides[0].win_rate.low > 0.8
    bots = {"mine": first_move, "greedy": "greedy"}
    standings = de.tournament("tien-gow", bots, matches=80, seed=1)
    assert list(standings.ratings) == ["greedy", "mine"]


def test_rows_tell_each_move():
    summary = de.simulate(short("moon"), "greedy", 1, seed=1, rows="moves")
    moves = [str(step.move) for step in summary.replay(0).history if step.move]
    assert list(summary.rows["move"]) == moves


def test_a_simulation_starts_from_scores_or_a_position():
    ahead = de.simulate("texas-42", "greedy", 200, seed=1, start_from=[6, 0])
    assert ahead.sides[0].win_rate.low > 0.9
    game = tricks.Game("texas-42", seed=1)
    for move in AUCTION:
        game.play(move)
    for start in (game, game.view(game.to_move)):
        again = de.simulate("texas-42", "greedy", 4, seed=1, start_from=start).replay(3)
        assert again.after_moves(5).view(game.to_move) == game.view(game.to_move)
    for rules, start in [("moon", game), ("block", game), ("moon", de.Game("block"))]:
        with pytest.raises((de.SimulationError, TypeError)):
            de.simulate(rules, start_from=start)


def test_a_failing_bot_is_reported():
    with pytest.raises(ZeroDivisionError):
        de.simulate("moon", lambda view: 1 / 0, 10)
    with pytest.raises(de.IllegalMoveError):
        de.simulate("moon", lambda view: "bid:3", 10)
    with pytest.raises(de.SimulationError, match="no scorer"):
        de.simulate("moon", scorer=lambda placed: 1)
