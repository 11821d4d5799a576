"""A trick game's view, built from what a player at a real table has seen."""

import pytest

import domino_engine as de
from domino_engine import tricks

HAND = "6-6 6-5 6-2 6-1 4-4 3-2 1-0"


@pytest.mark.parametrize("variant", ["texas-42", "moon", "tien-gow", "pai-gow"])
def test_what_a_seat_saw_gives_its_view(variant):
    game = tricks.Game(variant, seed=2)
    bot = de.Bot("greedy", seed=1)
    while game.round == 1:
        real = game.view(game.to_move)
        hand = real.dealt(real.seat)
        seen = tricks.View(
            variant, real.seat, hand, real.steps, leader=real.leader, widow=real.widow
        )
        assert seen == real
        game.play(bot.choose(real))


def test_moves_are_text_or_a_list():
    text = "bid 31, pass, pass, pass  # the auction\ntrumps sixes\n6-6"
    listed = [tricks.Move("bid:31"), "pass", "pass", "pass", "trump:6", de.Tile("6-6")]
    view = tricks.View("42", 0, HAND, text, leader=0, scores=[3, 2])
    assert view == tricks.View("42", 0, HAND.split(), listed, leader=0, scores=[3, 2])
    assert (view.contract, view.to_move, view.scores) == ("trump:6", 1, [3, 2])


def test_a_first_move_with_its_seat_shows_the_leader():
    assert tricks.View("42", 0, HAND, "3: pass").leader == 3
    with pytest.raises(de.LoadError, match=r"^the lead goes by lot"):
        tricks.View("42", 0, HAND, "pass")


def test_a_refusal_names_the_move_and_no_line():
    with pytest.raises(de.LoadError, match=r"^move 2: .*30 is too low"):
        tricks.View("42", 0, HAND, "bid:31 bid:30", leader=0)
    with pytest.raises(de.LoadError, match=r"\b7\b"):
        tricks.View("42", 0, "6-6", leader=0)
    with pytest.raises(de.DominoError, match="leader"):
        tricks.View("42", 0, HAND, leader=4)
    with pytest.raises(TypeError, match="a move"):
        tricks.View("42", 0, HAND, [31], leader=0)
