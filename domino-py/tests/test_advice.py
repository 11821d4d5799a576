"""Advice with numbers, and match equity."""

import json

import pytest

import domino_engine as de

HAND = "6-6 6-3 5-5 5-4 3-3 2-1 4-0"
QUICK = 20_000


def leading():
    return de.View("fives-and-threes", 0, HAND, leader=0)


def test_good_leads_are_told_from_bad_ones():
    advice = de.advise(leading())
    wins = {str(each.move): each.win for each in advice.moves}
    assert set(wins) == set(HAND.split()) and advice.best == advice.moves[0]
    assert set(list(wins)[:3]) == {"6-6", "6-3", "3-3"}
    worst = advice.moves[-1]
    assert 0.06 < worst.behind.value < 0.14 and not worst.close and advice.best.close
    assert isinstance(worst.points, de.Estimate) and worst.points.high < advice.best.points.low
    assert all(win.high - win.low < 0.03 for win in wins.values())


def test_a_short_search_is_too_close_to_call():
    advice = de.advise(leading(), 0)
    assert advice.too_close_to_call and not advice.exact and "Too close to call: " in str(advice)
    data = json.loads(json.dumps(advice.to_dict(), allow_nan=False))
    assert data["too_close_to_call"] and data["moves"][0] == advice.best.to_dict()
    assert data["moves"][0]["win"]["low"] == advice.best.win.low and data["moves"][0]["close"]


def test_it_repeats_whatever_was_asked_between_and_however_it_is_sliced():
    first = de.advise(leading(), QUICK)
    de.advise(de.Game("block", seed=1), QUICK)
    search = de.AdviceSearch(leading(), QUICK)
    assert not search.advance(1000) and search.advice.worlds < first.worlds
    while not search.advance(seconds=0.001):
        pass
    assert search.finished and search.advice == first != de.advise(leading(), QUICK, seed=1)


def test_a_game_is_advised_from_the_movers_view():
    game = de.Game("partnership", seed=1)
    assert de.advise(game, QUICK) == de.advise(game.view(game.to_move), QUICK)


def test_a_scorer_of_ones_own_is_followed_and_its_errors_are_raised():
    def advised(number):
        rules = de.Rules("block", target=1)
        game = de.Game(rules, manual=True, scorer=lambda placed: int(placed.count == number))
        game.deal([HAND, "6-5 6-4 5-3 4-4 2-2 1-1 1-0"], leader=0)
        return de.advise(game, 500).best

    assert [str(advised(number).move) for number in (3, 4)] == ["2-1", "4-0"]
    with pytest.raises(ZeroDivisionError):
        de.advise(de.Game("block", seed=1, scorer=lambda placed: 1 // 0))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: de.advise(de.View("block", 0, HAND, "6-6")), "seat 1 is to move"),
        (lambda: de.advise(de.Game("block", manual=True).view(0)), "dealt first"),
        (lambda: de.advise(leading(), nodes=-1), "nodes must be from 0"),
        (lambda: de.EquityTable("block").chances([100, 0]), "cannot start on 100"),
        (lambda: de.EquityTable("block").chances([0, 0], leader=2), "side 2 cannot lead"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(de.DominoError, match=words):
        call()


def test_the_command_gives_the_same_figures(domino):
    flags = ("fives-and-threes", "--hand", HAND, "--leader", 0, "--nodes", QUICK, "--seed", 2)
    advice = de.advise(leading(), QUICK, 2)
    assert f"{advice}\n" in domino("advise", *flags).out
    printed = json.loads(domino("advise", *flags, "--json").out)
    assert printed["advice"] == advice.to_dict()
    assert printed["move"] == str(de.Bot(printed["bot"], 2).choose(leading()))


def test_a_hint_has_the_figures(domino):
    out = domino("play", "block", "--seed", 1, stdin="hint\n").out
    assert "win %" in out and "Advice: " in out


def test_the_equity_command_prints_the_table(domino):
    table = de.EquityTable("partnership")
    printed = json.loads(domino("equity", "partnership", "--leader", 1, "--json").out)
    assert printed["scores"] == list(range(0, 100, 10))
    assert printed["chances"][8][5] == table.chances([80, 50], 1)[0]
    ahead = table.chances([80, 55])[0]
    assert f"Side 0, on 80: {ahead:.1%}" in domino("equity", "partnership", "--scores", "80-55").out
    assert "at least 1" in domino("equity", "block", "--step", 0).err
    for variant in ("win-twice", "mexican-train", "chiva", "anti-53"):
        assert domino("equity", variant).status == 0


def test_threads_give_other_figures_that_are_as_good():
    alone = de.advise(leading(), 500_000)
    shared = de.advise(leading(), 500_000, threads=2)
    assert str(shared) != str(alone)
    assert abs(shared.best.win.value - alone.best.win.value) < 0.02
    with pytest.raises(ValueError, match="threads"):
        de.advise(leading(), threads=65)
