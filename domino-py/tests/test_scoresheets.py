"""One player's record of a match, the players' names, and people who share a terminal."""

import json
import pickle
import re
from pathlib import Path

import pytest

import domino_engine as de

TYPED = """
rules block hand_size=3
names Ann, Bo
hand Ann: 6-6 6-1 4-1
hand Bo: ?
Ann: 6-6  Bo: 6-4  Ann: 4-1  Bo: pass  Ann: 6-1@R
scores 9 0

hand Ann: 3-3 4-1 5-0
Bo: 3-2  Ann: 3-3
"""


def tiles_in(text):
    return {de.Tile(word) for word in re.findall(r"\b\d[-|]\d\b", text)}


def test_a_scoresheet_gives_its_writers_views():
    sheet = pickle.loads(pickle.dumps(de.Scoresheet(TYPED)))
    assert (sheet.seat, sheet.names, sheet.move_count) == (0, ["Ann", "Bo"], 7)
    ended = sheet.after_round(1)
    assert (ended.scores, ended.hand(1), len(ended.table)) == ([9, 0], None, 4)
    assert sheet.after_moves(2).to_move == 0 and sheet.view == de.View.from_text(TYPED)
    assert {verdict.seat for verdict in de.review(sheet, nodes=1000).verdicts} == {0}
    with pytest.raises(de.HistoryError):
        sheet.after_round(3)


def test_the_commands_read_a_scoresheet(domino):
    Path("mine.txt").write_text(TYPED)
    status, out, _ = domino("replay", "mine.txt", "--seat", 0, "--tables")
    assert status == 0 and "4. Bo passes" in out and "the scores are 9 0" in out
    assert tiles_in(out) == tiles_in(TYPED)
    assert ">Ann<" in domino("render", "mine.txt", "--round", 1).out
    assert domino("analyze", "mine.txt", "--nodes", 1000).status == 0
    assert "what seat 0 saw" in domino("replay", "mine.txt", "--seat", 1).err
    Path("wrong.txt").write_text(TYPED.replace("Bo: 6-4", "Bo: 6-1"))
    assert "seat 0 holds that tile" in domino("replay", "wrong.txt").err


@pytest.mark.parametrize("variant", ["muggins", "jamaican", "froggy"])
def test_a_seats_record_of_a_finished_match_loads_back(domino, variant):
    game = de.Game(variant, seed=1)
    game.play_out("greedy")
    Path("game.json").write_text(game.to_json())
    domino("replay", "game.json", "--seat", 1, "--save", "mine.txt")
    assert de.View.from_text(Path("mine.txt").read_text()) == game.view(1)
    assert domino("replay", "mine.txt") == domino("replay", "game.json", "--seat", 1)
    events = json.loads(domino("replay", "mine.txt", "--json").out)["events"]
    assert events == game.update_since(0, 1)["events"]


def test_people_who_share_a_terminal_see_only_their_own_tiles(domino):
    arguments = ["draw", "--players", 3, "--names", "Ann,Bo", "--seed", 1, "--bots", "greedy"]
    out = domino("play", *arguments, stdin="1\n" * 14).out
    game = de.Game.from_text(Path("domino-draw.json").read_text())
    assert game.names == ["Ann", "Bo", "Bot 2"] and game.round == 1
    assert "--seat 0,1" in out
    turns = out.split("\n" * 60)
    assert len(turns) > 4
    for screen in turns:
        public, _, private = screen.partition("press Enter. ")
        assert not tiles_in(public) & set(game.view(None).unseen)
        if private:
            seat = 0 if "Ann is next" in public else 1
            assert not tiles_in(private) & set(game.view(seat).unseen)
    assert all(tiles_in(out) >= set(game.hand(seat)) & set(game.dealt(seat)) for seat in (0, 1))


def test_a_move_on_a_shared_terminal_stands(domino):
    out = domino("play", "block", "--seat", "0,1", "--seed", 1, stdin="\n1\n\n1\n\nundo\n").out
    assert "a move stands" in out


@pytest.mark.parametrize("names", ["Ann,Ann", "Ann,Bo,Cy", "Ann,"])
def test_unfit_names_are_refused(domino, names):
    status, _, err = domino("play", "block", "--names", names)
    assert status != 0 and "name" in err and not list(Path().iterdir())
