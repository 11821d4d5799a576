"""The solver, the searching bots and reviews, and their commands."""

import _thread
import json
import threading

import pytest

import domino_engine as de
from domino_engine.cli import main


def two_leads(score=0):
    """Nobody can follow either lead: 6-6 scores 4, and 5-5 scores 2."""
    game = de.Game(de.Rules("fives-and-threes", hand_size=2), manual=True, scores=[score, 0])
    game.deal([["6-6", "5-5"], ["1-0", "2-0"]], leader=0)
    return game


def test_solve_and_analyze():
    found = de.solve(two_leads())
    assert (str(found.best), found.value, found.exact, found.result) == ("6-6", 4, True, None)
    assert (found.line, found.stopped) == ([de.Move("6-6")], None)
    values = [(str(each.move), each.value, each.result) for each in de.analyze(two_leads(59))]
    assert values == [("5-5", 2, "win"), ("6-6", 0, None)]


def test_the_line_gives_the_value():
    game = de.Game("partnership", seed=1)
    side, found = game.to_move % 2, de.solve(game, memory=0)
    for move in found.line:
        game.play(move)
    assert game.scores[side] - game.scores[1 - side] == found.value


@pytest.mark.parametrize(("limit", "stop"), [({"nodes": 1000}, "nodes"), ({"seconds": 0}, "time")])
def test_a_limit_gives_the_best_so_far(limit, stop):
    game = de.Game("three-rows", seed=1)
    found = de.solve(game, **limit)
    assert (found.exact, found.stopped) == (False, stop)
    assert found.best in game.legal_moves()


def test_refusals():
    for game, words in [
        (de.Game("chicken-foot", seed=1), "two sides"),
        (de.Game("shake-the-bones", seed=1), "dice"),
        (de.Game("block", manual=True), "dealt"),
        (de.Game("block", seed=1).view(0), "every tile"),
    ]:
        with pytest.raises(de.SolveError, match=words):
            de.solve(game)
    with pytest.raises(de.DominoError, match="nodes"):
        de.solve(two_leads(), nodes=-1)
    with pytest.raises(TypeError, match="Game or a View"):
        de.analyze("block")


@pytest.mark.parametrize(
    "think",
    [
        lambda game: de.solve(game, seconds=60),
        lambda game: de.Bot("expert", nodes=10**9).choose(game),
        lambda game: de.review(game, nodes=10**9),
    ],
)
def test_ctrl_c_from_another_thread(think):
    game = de.Game("three-rows", seed=1)
    while len(game.table) < 5 or len(game.legal_moves()) < 3:
        game.play(game.legal_moves()[0])
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        think(game)


def test_a_scorers_exception_comes_through():
    def scorer(placed):
        return 1 // (3 - placed.tiles_on_table)

    game = de.Game("draw", seed=1, scorer=scorer)
    for think in (de.solve, de.Bot("skilled").choose):
        with pytest.raises(ZeroDivisionError):
            think(game)


def test_a_bot_ends_on_one_move_however_it_is_sliced():
    game, bot = de.Game("block", seed=1), de.Bot("expert", seed=1, nodes=20_000)
    search, slices = bot.search(game.view(game.to_move)), 1
    while not search.advance(1000):
        slices += 1
    assert (search.best, search.finished) == (bot.choose(game), True)
    assert slices > 10
    assert repr(bot) == "Bot('expert', seed=1, nodes=20000)"


def test_review():
    game = two_leads()
    game.play("5-5")
    (mistake,) = de.review(game).mistakes
    assert (mistake.number, mistake.seat, str(mistake.best), mistake.cost) == (1, 0, "6-6", 2)
    assert mistake.exact
    assert not de.review(game, hindsight=False, nodes=50_000).verdicts[0].exact


def test_commands(tmp_path, capsys):
    game, path = two_leads(), tmp_path / "game.json"
    game.play("5-5")
    path.write_text(game.to_json())

    def run(*words):
        assert main(words) == 0
        return capsys.readouterr().out

    assert "5-5 costs 2 points; 6-6 was better" in run("analyze", str(path))
    assert json.loads(run("analyze", str(path), "--json"))["verdicts"][0]["best"] == "6-6"
    assert json.loads(run("solve", str(path), "--moves", "0", "--json"))["value"] == 4
    assert "5-5   +2" in run("solve", str(path), "--moves", "0", "--every-move")
    assert "nodes ran out" in run("solve", "--variant", "three-rows", "--nodes", "1000")
    assert main(["solve", "--variant", "chicken-foot"]) == 1
    assert "two sides" in capsys.readouterr().err


def test_threads_find_the_same_values(capsys):
    game = de.Game(de.Rules("i-see-you", hand_size=12), seed=1)
    alone = de.solve(game)
    assert alone.nodes > 50_000
    together = de.solve(game, threads=2)
    assert (together.value, together.exact) == (alone.value, True)
    values = [{each.move: each.value for each in de.analyze(game, threads=n)} for n in (1, 0)]
    assert values[0] == values[1]
    with pytest.raises(de.DominoError, match=r"threads.*64"):
        de.solve(game, threads=65)

    flags = ["--hand-size", "12", "--seed", "1", "--threads", "2", "--json"]
    assert main(["solve", "i-see-you", *flags]) == 0
    assert json.loads(capsys.readouterr().out)["value"] == alone.value
