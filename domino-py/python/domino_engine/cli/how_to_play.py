"""How to play, told from the resolved options, so that it is right for any house rules."""

from collections.abc import Iterator
from typing import Any

from .. import Rules, Variant
from .output import print_wrapped

# Each section lists, in the order told, an option, one of its values, and what that value means.
# True stands for any value that is not zero, empty or None. Braces take any option's value.
_Sentence = tuple[str, object, str]

_DEAL: list[_Sentence] = [
    ("players", True, "{players} players get {hand_size} tiles each from the double-{set} set."),
    ("doubles", False, "The doubles are left out."),
    ("teams", True, "The even seats play as a team against the odd ones."),
    ("open_hands", True, "Hands lie face up."),
    ("rows", True, "They lie in {rows} rows, and only a column's front tile can be placed."),
    ("starter", "random", "A random tile starts the table."),
    ("starter", "descending-double", "The highest double starts the table, then the next lower."),
    ("exchange", True, "Every second round repeats the deal, with the hands swapped."),
    ("first_lead", "lot", "A player chosen by lot moves first."),
    ("first_lead", "seat-0", "Seat 0 moves first."),
    ("first_lead", "highest-double", "The highest double, or heaviest tile, moves first."),
    ("first_lead", "lowest-double", "Whoever has the lowest double, or lightest tile, starts."),
    ("free_lead", True, "Its holder may lead any tile."),
    ("next_lead", "rotate", "In later rounds the first move passes to the next seat."),
    ("next_lead", "winner", "In later rounds the last winner moves first."),
    ("next_lead", "as-first", "Later rounds start in the same way."),
]

_TABLE: list[_Sentence] = [
    ("layout", "line", "In turn, add a tile to either end of the line, L or R."),
    ("layout", "spinner", "In turn, add a tile to any open end, which is named by its tile."),
    ("layout", "brick", "In turn, add a tile at L or R, in two layers that overlap like bricks."),
    ("layout", "gardens", "In turn, stand a tile at either end of a row between two gardens."),
    ("layout", "gardens", "One half must match its neighbour; the other need not."),
    ("layout", "chicken-foot", "In turn, add a tile to any open end, which is named by its tile."),
    ("layout", "chicken-foot", "First the starter must get {opening_toes}, and any double three."),
    ("layout", "trains", "In turn, add a tile to your own train, a marked one, or the Mexican."),
    ("layout", "trains", "A pass marks your train until you next play on it."),
    ("layout", "trains", "After a double you move again, and it must be covered first of all."),
    ("spinners", "first", "The first double takes two more tiles once both sides are covered."),
    ("spinners", "all", "Every double takes two more tiles once both sides are covered."),
    ("one_way", True, "The first placement settles which end is used."),
    ("matching", "equal", "Touching numbers must be equal."),
    ("matching", "matador", "Touching numbers must add up to {matador}."),
    ("matching", "matador", "0-0 and the tiles with {matador} pips go anywhere."),
    ("matching", "any", "Any tile goes anywhere, either way round."),
    ("wild", True, "Wild tiles go on either end, either way round: {wild}."),
    ("again_after_double", True, "After a double you may place a tile on it at once."),
    ("draw", "none", "You must place a tile if you can, and otherwise pass."),
    (
        "draw",
        "until-playable",
        "You must place a tile; draw until you can, or pass if none is left.",
    ),
    ("draw", "one", "You must place a tile if you can; if not, draw one, then place it or pass."),
    ("reserve", True, "The last {reserve} of the boneyard are never drawn."),
    ("round_ends", "first-out", "A round ends when a hand is empty or nobody can place."),
    ("round_ends", "side-out", "A round ends when a side's hands are empty or nobody can place."),
    ("round_ends", "first-stuck", "A round ends when the player to move cannot place."),
]

_POINTS: list[_Sentence] = [
    ("uses_count", True, "The count is the sum of the open ends; a double there counts in full."),
    (
        "play_points",
        "fives-and-threes",
        "Score count / 3 if 3 divides it, and count / 5 if 5 does.",
    ),
    ("play_points", "fives", "Score the count when 5 divides it."),
    ("play_points", "threes", "Score the count when 3 divides it."),
    ("play_points", "fives-pegged", "Score count / 5 when 5 divides it."),
    (
        "play_points",
        "five-versus-three",
        "Side 0 scores counts that 5 divides, side 1 those 3 does.",
    ),
    ("play_points", "misses", "Your opponent scores a count that neither 3 nor 5 divides."),
    ("play_points", "mismatch", "If your tile does not match, your opponent scores its pips."),
    ("play_points", "odd-even", "Score the number left showing if it is odd on your left or even"),
    ("play_points", "odd-even", "on your right; otherwise your opponent does. L is seat 0's left."),
    ("play_points", "apples", "The unmatched half scores for the owner of its garden."),
    ("lead_to_leader", True, "All the pips of the lead go to the leader."),
    ("five_three_premium", True, "Leaving 5 and 3 at the ends adds {five_three_premium}."),
    ("dice", True, "Two dice are rolled: ends that show them add their sum, or 16 for 5 and 3."),
    ("fours", "gift", "When 4 divides the count, your opponent gains 4."),
    ("fours", "penalty", "When 4 divides the count, you lose 4."),
    ("fours", "penalty-to-opponent", "When 4 divides the count, your opponent loses 4."),
    ("below_zero", True, "Scores can fall below 0."),
    ("round_winner", "out-or-lightest-side", "Going out wins a round; if blocked, fewest pips do."),
    ("round_winner", "out-or-lightest-player", "Going out wins a round; if blocked, the lightest"),
    ("round_winner", "out-or-lightest-player", "single hand wins it for its side."),
    ("round_winner", "lightest-side", "The side with the fewest pips left wins a round."),
    ("round_ends", "first-stuck", "Whoever placed last wins a round, which counts as blocked."),
    ("round_points", "one", "Going out scores 1."),
    ("round_points", "one-to-opponent", "Going out gives your opponent 1."),
    ("round_points", "opponents", "The winner scores the pips left with the other sides."),
    ("round_points", "all", "The winner scores all the pips left, its own too."),
    ("round_points", "margin", "The winner scores each other side's pips, less its own."),
    ("round_points", "own", "When a round ends, every side scores its own pips."),
    ("round_points", "mate", "The winner scores the last tile's pips times the tiles laid."),
    ("round_scale", "nearest-five", "They are rounded to the nearest five."),
    ("round_scale", "fives-pegged", "They are rounded to the nearest five, and divided by 5."),
    ("out_point_apart", True, "That point is pegged apart from the last tile's."),
    ("blocked_point", True, "Winning a blocked round counts as going out."),
    ("double_blank", True, "0-0 counts as {double_blank}."),
    ("full_end_scores", False, "Nothing is scored when both hands are empty."),
]

_WINNING: list[_Sentence] = [
    ("target", True, "The match ends when a side reaches {target}."),
    ("exact", True, "It must land there exactly: points that would pass it are void."),
    ("rounds", True, "The match ends after round {rounds}{unless_sooner}."),
    ("goal", "high", "The highest score wins."),
    ("goal", "low", "The lowest score wins."),
    ("corner_rule", "each", "On the way, every side must land exactly on {corners}."),
    ("corner_rule", "race", "The first to land on a corner ({corners}) takes it; until then"),
    ("corner_rule", "race", "nobody can pass it. Two corners win at once."),
    ("corner_rule", "race-skippable", "The first to land on a corner ({corners}) takes it."),
    ("corner_rule", "race-skippable", "Two corners win at once."),
    ("hops", True, "Landing on one of {hops} gives 10 more."),
]

SECTIONS = {"The deal": _DEAL, "A turn": _TABLE, "Points": _POINTS, "Winning": _WINNING}


def _facts(rules: Rules) -> dict[str, Any]:
    """The options, less those that these rules never consult."""
    facts = rules.to_dict()
    scores_pips = rules.round_points in ("opponents", "all", "margin")
    scores_one = rules.round_points in ("one", "one-to-opponent")
    matters = {
        "rows": rules.rows > 1,
        "free_lead": rules.first_lead == "highest-double",
        "next_lead": rules.rounds != 1,
        "spinners": rules.layout == "spinner",
        "matching": rules.layout != "gardens",
        "draw": rules.round_ends != "first-stuck",
        "reserve": rules.draw != "none",
        "lead_to_leader": rules.play_points == "odd-even",
        "round_winner": rules.round_ends != "first-stuck"
        and (
            scores_pips
            or rules.round_points == "mate"
            or rules.blocked_point
            or rules.next_lead == "winner"
        ),
        "round_scale": scores_pips,
        "out_point_apart": scores_one,
        "blocked_point": scores_one,
        "double_blank": rules.round_points == "own",
        "full_end_scores": rules.round_points == "mate",
        "corner_rule": bool(rules.corners),
    }
    uncounted = ("none", "mismatch", "odd-even", "apples")
    facts["uses_count"] = rules.fours != "none" or rules.play_points not in uncounted
    facts["unless_sooner"] = " at the latest" if rules.target else ""
    facts["matador"] = rules.set + 1
    return {
        name: ", ".join(map(str, value)) if isinstance(value, list) else value
        for name, value in facts.items()
        if matters.get(name, True)
    }


def how_to_play(rules: Rules) -> Iterator[tuple[str, str]]:
    """Each heading with its paragraph."""
    facts = _facts(rules)
    for heading, sentences in SECTIONS.items():
        told = (
            sentence.format(**facts)
            for option, value, sentence in sentences
            if (facts.get(option) if value is True else facts.get(option) == value)
        )
        yield heading, " ".join(told)


def print_how_to_play(rules: Rules) -> None:
    """Print the game's name and summary, and how it is played."""
    variant = Variant(rules.variant)
    inventor = "" if variant.inventor == "traditional" else f", by {variant.inventor}"
    print(f"{variant.title}{inventor}")
    print_wrapped(variant.summary)
    if rules.overrides():
        print_wrapped(f"House rules: {str(rules).partition(' ')[2]}")
    for heading, paragraph in how_to_play(rules):
        print(f"\n{heading}")
        print_wrapped(paragraph, "  ", "  ")
