"""A scorer that scores passes, names winners and leaders, and gives its own reasons."""

import pickle
from pathlib import Path

import pytest

import domino_engine as de

# Seats 1, 2 and 3 pass in turn, and seat 0 goes out.
PASSES = (
    "6-6 6-1 6-2 / 5-5 3-2 2-0 / 6-4 3-3 5-0 / 4-1 5-3 0-0",
    "6-6 pass 6-4@R 4-1@R 1-6@R pass pass pass 6-2@R",
)
# Seat 3 blocks the round.
BLOCK = ("6-6 5-5 / 6-1 3-0 / 1-0 1-1 / 6-0 4-4", "6-6 6-1@R 1-0@R 0-6@R")


def started(variant, example, scorer=None):
    """The game before the last move of the example, and that move."""
    hands = [hand.split() for hand in example[0].split("/")]
    *moves, last = example[1].split()
    game = de.Game(de.Rules(variant, hand_size=len(hands[0])), manual=True, scorer=scorer)
    game.deal(hands)
    for move in moves:
        game.play(move)
    return game, last


def played(variant, example, scorer=None):
    game, last = started(variant, example, scorer)
    game.play(last)
    return game


def awards(game):
    return [(e.side, e.points, e.label) for e in game.events if e.kind == "awarded"]


class Duel(de.Scorer):
    """`round_winner out-or-duel` and `next_lead winner`."""

    def winning_seat(self, ended):
        if ended.end == "out":
            return ended.last_seat
        duel = [ended.last_seat, (ended.last_seat + 1) % 4]
        pips = [sum(tile.pips for tile in ended.hands[seat]) for seat in duel]
        return None if pips[0] == pips[1] else duel[pips.index(min(pips))]

    def round_winner(self, ended):
        seat = self.winning_seat(ended)
        return None if seat is None else seat % 2

    def next_leader(self, ended):
        return self.winning_seat(ended)


def test_a_scorer_reproduces_the_duel():
    rules = de.Rules("partnership", round_winner="out-or-duel", next_lead="winner")
    blocked = differing = 0
    for seed in range(60):
        wanted = de.Game(rules, seed)
        wanted.play_out(de.Bot("random", seed))
        game = de.Game("partnership", seed, scorer=Duel())
        for step in wanted.history:
            if step.move is not None:
                game.play(step.move)
        assert game.events == wanted.events and game.is_over
        for number in range(1, game.round + 1):
            ended = game.after_round(number, "referee")
            if ended.round_end == "blocked" and ended.round_winner is not None:
                pips = [sum(t.pips for s in (n, n + 2) for t in ended.hand(s)) for n in (0, 1)]
                blocked += 1
                differing += pips[ended.round_winner] > min(pips)
    assert blocked > differing > 0
    assert pickle.loads(pickle.dumps(game)) == game
    assert de.Game.from_text(game.to_transcript(), scorer=Duel()) == game


class PayingDuel(Duel):
    def placement(self, placed):
        return (2, "a double") if placed.tile.is_double else None


def test_a_client_reads_and_draws_a_view_without_the_scorer():
    game = de.Game("partnership", seed=1, scorer=PayingDuel())
    game.play_out("greedy")
    views = [game.after_moves(moves).view(0) for moves in range(0, game.move_count, 7)]
    views += [game.after_round(number, 0) for number in range(1, game.round + 1)]
    for view in views:
        bare = de.View.from_json(view.to_json())
        assert bare.scorer is None and b"Duel" not in pickle.dumps(bare)
        for same in (bare, pickle.loads(pickle.dumps(bare)), pickle.loads(pickle.dumps(view))):
            assert same.to_json() == view.to_json() and same.legal_moves() == view.legal_moves()
            assert (same.text(), same.svg()) == (view.text(), view.svg())


def test_what_needs_the_scorer_says_so():
    game = de.Game("block", seed=1, scorer=PayingDuel())
    view = game.view(game.to_move)
    move = view.legal_moves()[0]
    bare = de.View.from_text(view.to_json())
    for call in (lambda: bare.preview(move), lambda: de.Bot("skilled").choose(bare)):
        with pytest.raises(de.ScorerError, match="scorer="):
            call()
    whole = de.View.from_text(view.to_json(), scorer=PayingDuel())
    assert whole == view and whole.preview(move) == view.preview(move)
    with pytest.raises(de.LoadError, match="without a scorer"):
        de.View.from_json(de.Game("block").view(0).to_json(), scorer=PayingDuel())


def test_what_a_scorer_is_told():
    told = []

    class Watcher:
        def placement(self, placed):
            told.append((placed.seat, placed.previous_seat, placed.ends_before))

        def pass_(self, p):
            told.append((p.seat, p.side, p.previous_seat, p.passes_in_a_row, p.two_ends))
            assert (p.scores, p.tiles_on_table) in (([0, 0], 1), ([0, 0], 4))

        def round_end(self, ended):
            told.append((ended.leader, ended.last_seat, ended.ends_before))

    played("partnership", PASSES, Watcher())
    assert list(dict.fromkeys(told)) == [
        (0, None, None),
        (1, 1, 0, 1, (6, 6)),
        (2, 0, (6, 6)),
        (3, 2, (6, 4)),
        (0, 3, (6, 1)),
        (2, 0, 0, 2, (6, 6)),
        (3, 1, 0, 3, (6, 6)),
        (0, 0, (6, 6)),
    ]


def test_passes_score_with_reasons_of_their_own():
    class Knocks(de.Scorer):
        def pass_(self, passed):
            passed.memory = (passed.memory or 0) + 1
            if passed.passes_in_a_row == 3:
                return [{0: (passed.memory, "a paseo")}, 1, (2, "bad luck"), None]
            return None

    game = played("partnership", PASSES, Knocks())
    assert awards(game)[:3] == [(0, 4, "a paseo"), (1, 1, None), (1, 2, "bad luck")]
    award = next(event for event in game.events if event.label)
    assert (award.reasons, award.to_dict()["award"]["label"]) == (["custom"], "a paseo")
    assert str(award) == "side 0 scores 4 for a paseo, and has 4"
    assert pickle.loads(pickle.dumps(award)) == award


def test_the_rules_keep_their_points_for_passes_unless_they_are_replaced():
    class Replaces(de.Scorer):
        replaces_points = True

    wanted = [(0, 25, None), (0, 25, None), (0, 36, None)]
    assert awards(played("dominican", PASSES)) == wanted
    assert awards(played("dominican", PASSES, lambda placed: None)) == wanted
    assert awards(played("dominican", PASSES, de.Scorer())) == wanted
    with pytest.warns(UserWarning, match="overrides none"):
        assert awards(played("dominican", PASSES, Replaces())) == []


def test_the_solver_plays_for_the_points_of_passes():
    class Pays(de.Scorer):
        def pass_(self, passed):
            return {1 - passed.side: 20} if passed.passes_in_a_row == 1 else None

    plain = de.Rules("block", hand_size=5, target=None, rounds=1)
    differing = 0
    for seed in range(12):
        wanted = de.solve(de.Game(de.Rules(plain, pass_points=20), seed)).value
        assert de.solve(de.Game(plain, seed, scorer=Pays())).value == wanted
        differing += de.solve(de.Game(plain, seed)).value != wanted
    assert differing


def test_a_method_that_is_only_inherited_is_never_called(monkeypatch):
    for name in ("placement", "pass_", "round_winner", "round_end", "next_leader"):
        monkeypatch.setattr(de.Scorer, name, lambda self, told: 1 / 0)
    assert awards(played("partnership", PASSES, de.Scorer())) == awards(
        played("partnership", PASSES)
    )


def test_an_older_scorer_may_have_data_under_a_new_name():
    class Older:
        round_winner = 5
        next_leader = "unused"

        def round_end(self, ended):
            return self.round_winner

    assert awards(played("partnership", BLOCK, Older())) == [(1, 12, None), (1, 5, None)]


def remembers(ended):
    ended.carried += 1


@pytest.mark.parametrize(
    ("method", "answer", "error", "message"),
    [
        ("round_winner", lambda _: 2, de.ScorerError, "round_winner names must be from 0 to 1"),
        ("round_winner", lambda _: "us", TypeError, "whole number"),
        ("round_winner", lambda _: 1 / 0, ZeroDivisionError, "zero"),
        ("round_winner", remembers, de.ScorerError, "cannot change memory"),
        ("next_leader", lambda _: 4, de.ScorerError, "next_leader names must be from 0 to 3"),
        ("next_leader", lambda _: 1 / 0, ZeroDivisionError, "zero"),
        ("round_end", lambda _: (1, ""), de.ScorerError, "1 to 32 bytes"),
        ("round_end", lambda _: (1, "é" * 17), de.ScorerError, "1 to 32 bytes"),
        ("round_end", lambda _: (1, "\x1b[2J"), de.ScorerError, "control character"),
        ("round_end", lambda _: (1, 2), TypeError, "label"),
        ("round_end", lambda _: [1] * 33, de.ScorerError, "at most 32"),
        ("round_end", lambda _: [[1]], TypeError, "whole number"),
    ],
)
def test_a_bad_answer_changes_nothing(method, answer, error, message):
    scorer = de.Scorer()
    setattr(scorer, method, answer)
    game, last = started("partnership", BLOCK, scorer)
    before = game.copy()
    with pytest.raises(error, match=message):
        game.play(last)
    assert game == before


def test_the_lab_takes_a_scorer_that_has_only_a_new_method():
    class Leader:
        def next_leader(self, ended):
            return 0

    found = de.compare(("block", Leader()), stronger="greedy", matches=4, skill_matches=2, seed=1)
    assert list(found) == ["block with a scorer"]


def test_a_subclass_that_overrides_nothing_gets_a_warning():
    class Misnamed(de.Scorer):
        def on_pass(self, passed):
            return 5

    names = "placement, pass_, round_winner, round_end or next_leader"
    with pytest.warns(UserWarning, match=f"Misnamed overrides none.*{names}") as caught:
        game = de.Game("block", 1, scorer=Misnamed())
    assert [warning.filename for warning in caught] == [__file__]
    assert game.legal_moves() == de.Game("block", 1).legal_moves()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["placement", "pass_", "round_winner", "round_end", "next_leader"])
def test_any_one_method_is_enough(name):
    scorer = type("Own", (de.Scorer,), {name: lambda self, context: None})()
    assert de.Game("block", 1, scorer=scorer).legal_moves()


def test_the_command_shows_the_warning_once(domino, monkeypatch):
    source = "import domino_engine as de\nclass Misnamed(de.Scorer):\n    on_pass = print\n"
    Path("misnamed.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(Path.cwd())
    finished = domino("simulate", "block", "--matches", 2, "--scorer", "misnamed:Misnamed")
    assert finished.status == 0
    (line,) = finished.err.splitlines()
    assert line.startswith("domino: warning: Misnamed overrides none") and "pass_" in line


ENDLESS = de.Rules("block", target=None, rounds=500)
LIMIT = "within 1,000,000,000 of 0"


def big(placed):
    return {0: 10**6, 1: 10**6}


@pytest.mark.parametrize("level", de.bot_levels())
def test_a_bot_names_the_limit_on_scores(level):
    for bot in [level, de.Bot(level, 1)]:
        game = de.Game(ENDLESS, 1, scores=[997_000_000, 0], scorer=big)
        with pytest.raises(de.ScorerError, match=LIMIT):
            game.play_out(bot)


def test_a_move_and_a_simulation_name_the_limit_on_scores():
    game = de.Game(ENDLESS, 1, scorer=big)
    with pytest.raises(de.ScorerError, match=LIMIT):
        game.play_out("greedy")
    before = game.copy()
    for call in [game.play, game.preview]:
        with pytest.raises(de.ScorerError, match=LIMIT):
            call(game.legal_moves()[0])
    assert game == before
    with pytest.raises(de.ScorerError, match=f"in match 0, .*{LIMIT}"):
        de.simulate(ENDLESS, bots=["greedy", "random"], matches=1, seed=1, scorer=big)
