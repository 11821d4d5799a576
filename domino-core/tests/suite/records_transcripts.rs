//! Transcripts as they are typed up from a table.

use domino_core::play::Step;
use domino_core::rules::Draw;
use domino_core::{FastRng, Game, Move, Rules};

use crate::any_rules::mixed_rules;
use crate::records_damage::assert_says;
use crate::records_games::{advance, played};

const DEAL: &str = "rules draw hand_size=3\nhand 0: 6-6 6-1 3-3\nhand 1: 5-5 4-4 2-1\n";

fn moves(text: &str) -> String {
    let game = Game::from_text(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let moves = game.history().iter().filter_map(|step| match step {
        Step::Move(seat, mv) => Some(format!("{seat}:{mv}")),
        _ => None,
    });
    moves.collect::<Vec<_>>().join(" ")
}

#[test]
fn draws_may_be_named_listed_or_left_out() {
    for rest in [
        "0: 6-6  1: draw=0-0 draw=6-2 6-2@L  0: 6-1@R",
        "boneyard 0-0 6-2\n6-6 draw draw 6-2 6-1",
        "Boneyard: [0|0][2|6]\nMoves: 6-6, 2-6, 1-6  # the draws are forced",
        "scores 0 0\n6-6 6-2 6-1\nboneyard 0-0 6-2",
        "boneyard 0-0\n1. 6-6 DRAW draw = (6, 2) 6-2 left\n2. 6-1 @ r",
    ] {
        assert_eq!(moves(&format!("{DEAL}{rest}")), "0:6-6 1:draw 1:draw 1:6-2@L 0:6-1@R");
    }
}

/// Whether this pass declines an extra move of the seat that also places next. Left out, it would
/// read as that extra move.
fn needs_writing(history: &[Step], pass: usize) -> bool {
    let placer = |step: &Step| match *step {
        Step::Move(seat, Move::Place(_)) => Some(seat),
        _ => None,
    };
    let Step::Move(seat, _) = history[pass] else { return false };
    let last_move = history[..pass].iter().rfind(|step| !matches!(step, Step::Roll(_)));
    let mut rest_of_round = history[pass..].iter().take_while(|&&step| step != Step::Deal);
    last_move.and_then(placer) == Some(seat) && rest_of_round.find_map(placer) == Some(seat)
}

#[test]
fn any_game_reads_the_same_without_its_draws_passes_and_labels() {
    let mut rng = FastRng::new(8);
    for seed in 0..300 {
        let mut game = played(&mixed_rules(&mut rng), seed, 50);
        let placed_last = |game: &Game| {
            let last = game.history().iter().rfind(|step| matches!(step, Step::Move(..)));
            matches!(last, Some(Step::Move(_, Move::Place(_))))
        };
        while !placed_last(&game) && advance(&mut game, &mut rng) {}
        // The seed supplies hands and dice.
        let mut text = format!("rules {}\nseed {seed}", game.rules());
        for (place, step) in game.history().iter().enumerate() {
            match step {
                Step::Deal => text += "\nround\n",
                Step::Move(_, Move::Pass) if needs_writing(game.history(), place) => {
                    text += "pass "
                }
                // A draw by choice cannot be told from the moves after it.
                Step::Move(_, Move::Draw) if game.rules().draw() == Draw::Free => text += "draw ",
                Step::Move(_, Move::Place(placement)) => text += &format!("{placement} "),
                _ => {}
            }
        }
        if placed_last(&game) {
            assert_eq!(Game::from_text(&text), Ok(game), "{text}");
        }
    }
}

#[test]
fn dice_read_in_several_forms() {
    for roll in ["roll=5,3", "Roll 5 3", "roll 5-3", "roll(5, 3)", "0: roll: 5+3"] {
        let text =
            format!("rules shake-the-bones hand_size=2\nhand 5-3 0-0\nhand 5-5 1-1\n{roll} 5-3");
        assert_eq!(Game::from_text(&text).unwrap().scores(), [16, 0], "{roll}");
    }
}

#[test]
fn a_mistake_is_refused_with_its_line_round_and_move() {
    for (rest, parts) in [
        ("6-6\n6-2", &["line 5, round 1, move 2: seat 1 must draw here", "draw=4-2"][..]),
        ("6-6\ndraw", &["line 5, round 1, move 2: seat 1 must draw here"]),
        ("6-1\n0: 6-6", &["line 5, round 1, move 2: seat 1 is to move, not seat 0"]),
        ("6-1 5-5", &["line 4, round 1, move 2: 5-5 does not fit"]),
        ("6-1 2-1@R", &["move 2", "play 1-2@R"]),
        ("6-1 draw=0-0", &["move 2: you must play"]),
        ("6-6 draw=3-3", &["round 1", "3-3 is dealt twice"]),
        ("boneyard 0-0 1-0\n6-6 draw=1-0", &["line 5", "is 0-0, not 1-0"]),
        ("6-1 2-13", &["line 4, round 1: \"2-13\" is not a move"]),
        ("6-1\nscores 5 0", &["line 5, round 1: the scores are given as 5 0", "make them 0 0"]),
        ("6-1\nround 2", &["line 5, round 1, move 2: moves are missing"]),
        ("6-1\nround 3", &["this is round 2, but it is numbered 3"]),
        ("bonyard 0-0", &["line 4", "did you mean \"boneyard\""]),
        ("hand 1: 0-0", &["line 4", "only once"]),
        ("hand 2: 0-0", &["line 4", "no seat 2"]),
        ("leader 2", &["line 4", "no seat 2"]),
        ("seed 1", &["line 4", "before the first round"]),
        ("6-1\nend\n2-1", &["line 6", "nothing after"]),
        ("", &["must name the leader"]),
    ] {
        assert_says(&Game::from_text(&format!("{DEAL}{rest}")).unwrap_err().to_string(), parts);
    }
    for (text, parts) in [
        ("hand 0: 6-6", &["line 1", "starts by naming its game"][..]),
        ("rules block targit=5", &["line 1", "did you mean \"target\""]),
        ("rules block\nscores 100 0", &["line 2", "cannot start on 100"]),
        ("rules block hand_size=1\nhand 6-6\nhand ?", &["hand 1 is unknown"]),
        ("rules block hand_size=1\nseed 1\nhand 9-9", &["line 3, round 1: the deal is not"]),
        ("rules block hand_size=2\nhand 6-6 6-1\nhand 5-5 4-4\n6-6 1: 5-5", &["move 2: ", "5-5"]),
    ] {
        assert_says(&Game::from_text(text).unwrap_err().to_string(), parts);
    }
}

#[test]
fn an_exchanged_round_needs_no_deal() {
    let game = played(&Rules::new("mate").unwrap(), 1, usize::MAX);
    let text = game.to_transcript().replace("seed 1\n", "");
    let (first, second) = text.split_once("round 2").unwrap();
    let is_deal =
        |line: &&str| ["hand", "starter", "leader"].iter().any(|word| line.starts_with(word));
    let second: Vec<_> = second.lines().filter(|line| !is_deal(line)).collect();
    let loaded = Game::from_text(&format!("{first}round 2{}", second.join("\n"))).unwrap();
    assert_eq!(loaded.events(), game.events());
}
