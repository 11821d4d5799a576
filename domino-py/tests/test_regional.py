"""The options, events and refusals of the regional games."""

import pickle
from pathlib import Path

import pytest

import domino_engine as de
from domino_engine.cli.cursor import positions
from domino_engine.cli.narration import narrate_all

NAMES = ["You", "Ann", "Bo", "Cy"]


def events_of(rules, seeds=range(8), **arguments):
    for seed in seeds:
        game = de.Game(rules, seed, **arguments)
        game.play_out(de.Bot("random", seed))
        yield from game.events


def told(rules, **arguments):
    events = list(events_of(rules, **arguments))
    return "\n".join(narrate_all(events, de.Rules(rules), NAMES))


def test_a_list_keeps_its_order_and_its_repeats():
    for given in ([25, 100, 25], (25, 100, 25), "25, 100, 25"):
        rules = de.Rules("doscientos", round_bonuses=given)
        assert rules.round_bonuses == rules.overrides()["round_bonuses"] == [25, 100, 25]
    assert pickle.loads(pickle.dumps(rules)) == eval(repr(rules), {"Rules": de.Rules}) == rules
    with pytest.raises(de.RulesError, match="up to 16"):
        de.Rules("doscientos", round_bonuses=[1] * 17)


def test_an_option_that_is_one_tile():
    for given in ("2-2", de.Tile(2, 2), (2, 2)):
        assert de.Rules("kozel", lead_tile=given).lead_tile == "2-2"
    assert de.Rules("kozel", lead_tile=None).lead_tile is None
    with pytest.raises(de.RulesError, match="not in the set"):
        de.Rules("kozel", lead_tile="9-9")


def test_a_variant_has_a_region():
    regions = [de.Variant(name).region for name in ("Six Love", "kozel", "block", "froggy")]
    assert regions == ["Caribbean", "Europe", "Worldwide", "Invented"]


def test_a_wipe_is_an_event():
    wipes = [event for event in events_of("jamaican") if event.kind == "wiped"]
    assert wipes and all(str(e) == f"side {e.side} goes back to 0 from {e.lost}" for e in wipes)


def test_a_void_award_says_why():
    void = [event for event in events_of("kozel", range(30)) if event.kind == "voided"]
    assert void and all(e.too_small and e.points < e.limit == 13 and e.lost is None for e in void)
    assert {e.too_small for e in events_of("fives-and-threes") if e.kind == "voided"} == {False}


def test_new_refusals_have_their_types():
    game = de.Game(de.Rules("block", hand_size=2, lead_double=True), manual=True)
    with pytest.raises(de.DealError, match="does not count"):
        game.deal(["1-0 2-0", "3-0 4-0"], leader=0)
    game.deal(["1-0 2-2", "3-0 4-0"], leader=0)
    with pytest.raises(de.IllegalMoveError, match="the lead must be"):
        game.play("1-0")


def test_every_option_has_a_flag(domino):
    def written(value):
        return " ".join(map(str, value)) or "none" if isinstance(value, list) else value

    names = [option.name for option in de.options()]
    for variant in de.variants():
        rules = de.Rules(variant)
        flags = [f"--{name.replace('_', '-')}={written(getattr(rules, name))}" for name in names]
        given = de.Rules.from_json(domino("rules", "block", *flags, "--json").out)
        assert given.to_dict() == rules.to_dict() | {"variant": "block"}


@pytest.mark.parametrize(
    ("search", "wanted"),
    [
        ("PUERTO rico", {"doscientos", "puerto-rican", "chiva"}),
        ("domino dominicano", {"dominican"}),
        ("sixlove", {"jamaican"}),
        ("козел", {"kozel"}),
        ("Russia", {"kozel"}),
        ("México", {"mexican-partners"}),
        ("caribbean", {v.name for v in de.variants() if v.region == "Caribbean"}),
    ],
)
def test_variants_can_be_searched(domino, search, wanted):
    lines = domino("variants", *search.split()).out.splitlines()
    assert {line.split()[0] for line in lines if line[:2] == "  " and line[2] != " "} == wanted


def test_variants_are_grouped_by_region(domino):
    groups = [group.splitlines() for group in domino("variants").out.split("\n\n")[:-1]]
    listed = [
        (head, line.split()[0]) for head, *lines in groups for line in lines if line[2] != " "
    ]
    regions = {variant.name: variant.region for variant in [*de.variants(), *de.tricks.variants()]}
    assert sorted(name for _, name in listed) == sorted(regions)
    assert all(head.startswith(regions[name]) for head, name in listed)
    assert len({head for head, *_ in groups}) == len(groups)
    status, _, err = domino("variants", "atlantis")
    assert status == 1 and "Caribbean" in err


@pytest.mark.parametrize(
    ("rules", "phrases"),
    [
        (
            "jamaican",
            ["You and Bo go back to 0 from", "Ann passes the lead.", "You pass the lead."],
        ),
        ("cut-throat", ["You go back to 0 from", "Ann goes back to 0 from"]),
        ("kozel", [": you need 13 to open.", ": they need 13 to open."]),
        ("dominican", ["score 25 for a pass by all the other players, and have "]),
        ("french", ["for your own pips left in hand and a double left in hand, and have "]),
        ("mexican-train-run", ["You end the opening run.", "Ann ends the opening run.", "passes."]),
    ],
)
def test_narration(rules, phrases):
    sentences = told(rules, seeds=range(2 if "train" in rules else 30))
    assert [phrase for phrase in phrases if phrase not in sentences] == []


def test_narration_leaves_a_label_alone():
    sentences = told("block", scorer=lambda placed: (1, "its own passes"))
    assert "You score 1 for its own passes, and have " in sentences


@pytest.mark.parametrize(
    ("rules", "note", "move", "sentence"),
    [
        (de.Rules("draw", draw="free"), "You may draw, even", "draw", "You draw "),
        (de.Rules("jamaican"), "pass the lead to your partner", "pass", "You pass the lead."),
        (de.Rules("mexican-train-run"), "pass to end it", "pass", "You end the opening run."),
    ],
    ids=["draw", "lead", "run"],
)
def test_a_draw_or_a_pass_that_is_a_choice_is_left_to_the_player(
    domino, rules, note, move, sentence
):
    game = de.Game(rules, seed=1)
    while not (len(moves := game.legal_moves()) > 1 and de.Move(move) in moves):
        game.play(moves[0])
    Path("game.json").write_text(game.to_json(), encoding="utf-8")
    resume = ["play", "--resume", "game.json", "--seat", game.to_move, "--bots", "greedy"]
    out = domino(*resume, stdin="\n").out
    assert note in out and "press Enter" not in out
    assert de.Game.from_json(Path("game.json").read_bytes()) == game
    assert sentence in domino(*resume, stdin=move).out


@pytest.mark.parametrize("variant", de.variants()[30:], ids=str)
def test_a_saved_game_can_be_told_with_its_tables(domino, variant):
    game = de.Game(de.Rules(variant, rounds=3), seed=1)
    game.play_out(de.Bot("random", 1))
    assert sum(1 for _ in positions(game)) == sum(e.kind == "placed" for e in game.events)
    part = game.after_moves(game.move_count - 2)
    Path("game.json").write_text(part.to_json(), encoding="utf-8")
    assert domino("replay", "game.json", "--tables").status == 0
    domino("replay", "game.json", "--seat", 0, "--save", "mine.txt")
    assert de.View.from_text(Path("mine.txt").read_bytes()).table == part.table


def test_every_variant_can_be_compared(domino):
    quick = ["--matches", 4, "--skill-matches", 2, "--stronger", "greedy", "--weaker", "random"]
    status, out, _ = domino("compare", "--all", *quick, "--seed", 1, "--plot", "all.png")
    rows = out.partition("\n\n")[0].splitlines()[1:]
    assert status == 0 and [row.split()[0] for row in rows] == [v.name for v in de.variants()]
