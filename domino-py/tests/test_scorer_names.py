"""Files and summaries tell scorers apart."""

import pytest

import domino_engine as de


class Doubles(de.Scorer):
    def __init__(self, worth, name=None):
        self.worth = worth
        self.name = name

    def placement(self, placed):
        return self.worth if placed.tile.is_double else None


def part(scorer, start):
    return de.Simulation("block", "random", seed=1, scorer=scorer).run(2, start=start)


def test_a_saved_game_refuses_a_scorer_of_another_name():
    game = de.Game("block", seed=1, scorer=Doubles(1, "one"))
    for text in game.to_json(), game.to_transcript():
        assert de.Game.from_text(text, scorer=Doubles(1, "one")).to_json() == game.to_json()
        with pytest.raises(de.LoadError, match='scorer named "one"'):
            de.Game.from_text(text, scorer=Doubles(2, "two"))


def test_a_name_that_is_not_text_is_no_name():
    assert "scorer_name" not in de.Game("block", seed=1, scorer=Doubles(1, 7)).to_json()


def test_saved_summaries_of_named_scorers_merge_by_name():
    first = de.Summary.from_json(part(Doubles(1, "one"), 0).to_json())
    assert first.merge(part(Doubles(1, "one"), 2)).matches == 4
    with pytest.raises(de.SimulationError, match="scorer"):
        first.merge(part(Doubles(2, "two"), 2))


def test_unnamed_scorers_are_compared_by_their_code_and_settings():
    fresh = part(Doubles(1), 0)
    assert de.Game.from_json(fresh.replay(0).to_json(), scorer=Doubles(1)).is_over
    first = de.Summary.from_json(fresh.to_json())
    assert first.merge(part(Doubles(1), 2)).matches == 4
    for other in Doubles(2), lambda placed: 1:
        with pytest.raises(de.SimulationError, match="scorer"):
            first.merge(part(other, 2))
