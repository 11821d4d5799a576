//! The awards and events of the house rules, which the conformance cases see only as scores.

use domino_core::layouts::Line;
use domino_core::round::{OutcomeReason, Position};
use domino_core::scoring::AwardReason;
use domino_core::tiles::DoubleSix;
use domino_core::{Event, FastRng, Game, ManualDeal, Variant};

use crate::any_rules::below;
use crate::positions::{position, rules, tiles};

const OUT_ON_BOTH_ENDS: (&str, &str) =
    ("6-6 5-3 / 6-5 4-4 / 6-3 2-1 / 5-5 4-0", "6-6 6-5@R 6-3@L 5-5@R 5-3@R");

/// Each award as its side, its points and its reasons.
fn awards(game: &Game) -> Vec<String> {
    let awards = game.events().iter().filter_map(|event| match event {
        Event::Awarded { award, .. } => Some(award),
        _ => None,
    });
    let told = |award: &domino_core::scoring::Award| {
        let reasons: Vec<_> = award.reasons().map(AwardReason::name).collect();
        format!("{}: {} {}", award.side(), award.points(), reasons.join("+"))
    };
    awards.map(told).collect()
}

#[test]
fn each_kind_of_point_has_its_own_reason() {
    let (both_hands, both_moves) = OUT_ON_BOTH_ENDS;
    for (rules, hands, moves, expected) in [
        (
            "puerto-rican",
            both_hands,
            both_moves,
            &["0: 215 pips-left+both-ends-bonus+round-bonus"][..],
        ),
        ("brazilian", both_hands, both_moves, &["0: 3 round-won+both-ends-bonus"]),
        (
            "dominican",
            "6-6 6-1 6-2 / 5-5 3-2 2-0 / 6-4 3-3 5-0 / 4-1 5-3 0-0",
            "6-6 pass 6-4@R 4-1@R 1-6@R pass pass pass 6-2@R",
            &["0: 25 opening-pass", "0: 25 all-pass", "0: 36 pips-left"],
        ),
        // The partner's own count is an award apart, after the one for the pass.
        (
            "partnership opening_pass=25 play_points=fives",
            "6-6 6-1 / 5-5 3-2 / 6-3 3-3 / 4-1 5-3",
            "6-6 pass 6-3@R",
            &["0: 25 opening-pass", "0: 15 count"],
        ),
        (
            "block pass_points=2 all_pass=3",
            "6-6 6-1 5-0 / 5-5 3-2 4-2",
            "6-6 pass",
            &["0: 2 pass", "0: 3 all-pass"],
        ),
        (
            "block round_points=win double_bonus=1 blank_bonus=5",
            "1-0 0-0 / 2-1 5-5",
            "1-0 1-2@L 0-0@R",
            &["0: 6 round-won+blank-bonus"],
        ),
        (
            "block round_points=win double_bonus=1 double_both_bonus=3",
            "2-1 3-1 1-1 / 3-2 6-6 5-5",
            "2-1 2-3@L 3-1@L pass 1-1@R",
            &["0: 4 round-won+double-both-bonus"],
        ),
        (
            "block set=2 without=0-0,1-1 round_points=win both_ends_bonus=1 key_bonus=2",
            "2-0 1-0 / 2-1 2-2",
            "2-0 2-1@L 1-0@L",
            &["0: 3 round-won+key-bonus"],
        ),
        (
            "block round_points=own held_double_doubles=true double_out_doubles=true",
            "1-0 0-0 / 2-1 5-5",
            "1-0 1-2@L 0-0@R",
            &["1: 40 own-pips+held-double+double-out"],
        ),
        (
            "block goal=low third_pass=10",
            "6-6 6-1 1-1 1-0 / 5-5 3-2 4-2 4-4",
            "6-6 pass 6-1@R pass 1-1@R pass",
            &["1: 10 third-pass"],
        ),
        (
            "bergen",
            "6-6 2-1 1-1 / 6-1 6-2 5-5",
            "6-6 6-1@R 1-2@R 2-6@R",
            &["0: 2 headers", "1: 3 headers"],
        ),
    ] {
        assert_eq!(awards(&position(rules, &[], hands, moves)), expected, "{rules}");
    }
}

/// Deals one tile each, so that `winner` goes out at once.
fn play_round(game: &mut Game, winner: usize) {
    let hands = if winner == 0 { ["6-6", "1-0"] } else { ["1-0", "6-6"] };
    game.deal(&ManualDeal::new(&hands.map(tiles))).unwrap();
    game.play_text("6-6").unwrap();
}

fn single_tile_rounds(options: &str) -> Game {
    let text = format!(
        "block hand_size=1 round_points=win first_lead=highest-double next_lead=as-first {options}"
    );
    Game::manual(rules(&text))
}

#[test]
fn a_streak_is_wiped_by_events_and_one_all_is_played_off() {
    let mut game = single_tile_rounds("target=6 streak=wipe-all one_all=true");
    let after = [0, 0, 0, 1, 0, 1, 1].map(|winner| {
        play_round(&mut game, winner);
        [game.scores()[0], game.scores()[1]]
    });
    assert_eq!(after, [[1, 0], [2, 0], [3, 0], [0, 0], [1, 0], [0, 0], [0, 2]]);
    let wipes = game.events().iter().filter_map(|event| match *event {
        Event::Wiped { side, lost, .. } => Some((side, lost)),
        _ => None,
    });
    assert_eq!(wipes.collect::<Vec<_>>(), [(0, 3), (1, 1), (0, 1), (1, 1)]);
    assert_eq!(awards(&game).last().unwrap(), "1: 2 one-all");
}

#[test]
fn ties_are_carried_to_the_next_win_only() {
    for (carry, points) in [("plus-one", 3), ("double", 2), ("pips", 21)] {
        // Both tiles are left in a round that the starter blocks.
        let mut game = single_tile_rounds(&format!("tie_carry={carry} starter=random"));
        for _ in 0..2 {
            let hands = ["4-1", "3-2"].map(tiles);
            game.deal(&ManualDeal::new(&hands).starter(tiles("6-0")[0])).unwrap();
        }
        for _ in 0..2 {
            let hands = ["6-6", "1-0"].map(tiles);
            game.deal(&ManualDeal::new(&hands).starter(tiles("6-0")[0])).unwrap();
            game.play(game.legal_moves()[0]).unwrap();
        }
        let first = format!("0: {points} round-won+tie-carry");
        assert_eq!(awards(&game), [&first, "0: 1 round-won"]);
    }
}

#[test]
fn a_gain_too_small_to_open_is_void_and_says_so() {
    let game = position("block opening_score=13", &[], "6-6 / 6-5", "6-6");
    let void = game.events().iter().find(|event| event.kind() == "voided").unwrap();
    let told = "side 0 cannot take 11 for the pips left in hand: it needs 13 to open";
    assert_eq!((void.to_string(), game.scores()), (told.into(), &[0, 0][..]));
}

#[test]
fn a_round_is_finished_and_a_shared_best_score_plays_on() {
    let rules = "muggins draw=none round_points=none target=20 finish_round=true";
    let hands = "5-5 6-6 / 5-0 4-4";
    let mut game = position(rules, &[15, 15], hands, "5-5");
    assert_eq!((game.scores(), game.outcome()), (&[25, 15][..], None));
    game.play_text("5-0@R").unwrap();
    assert!(game.round_end().is_some());
    assert_eq!((game.scores(), game.outcome()), (&[25, 25][..], None));

    let last = position(&format!("{rules} rounds=1"), &[15, 15], hands, "5-5 5-0@R");
    let outcome = last.outcome().unwrap();
    assert_eq!((outcome.winners().count(), outcome.reason()), (2, OutcomeReason::Rounds));
}

#[test]
fn a_passed_lead_is_an_event_and_scores_nothing() {
    let (hands, moves) = OUT_ON_BOTH_ENDS;
    let mut game = position("colombian pass_lead=true pass_points=5", &[], hands, moves);
    let hands: Vec<_> = hands.split(" / ").map(tiles).collect();
    game.deal(&ManualDeal::new(&hands)).unwrap();
    let events = game.play_text("pass").unwrap();
    assert_eq!(events.iter().map(ToString::to_string).collect::<Vec<_>>(), ["seat 0 passes"]);
    assert_eq!(game.to_move(), Some(2));
    assert!(game.legal_moves().iter().all(|mv| mv.tile().is_some()));
}

#[test]
fn the_first_to_empty_a_hand_in_the_opening_runs_goes_out_when_they_end() {
    let rules = "mexican-train-run set=6 round_points=one goal=high";
    let mut game = position(rules, &[], "6-1 2-1 / 6-3 4-3", "6-1@T0 1-2@T0 6-3@T1");
    assert_eq!((game.round_end(), game.scores()), (None, &[0, 0][..]));
    game.play_text("3-4@T1").unwrap();
    assert_eq!((game.round_winner(), game.scores()), (Some(0), &[1, 0][..]));
}

#[test]
fn a_preview_never_promises_a_win_that_hidden_tiles_take_away() {
    let rng = &mut FastRng::new(2);
    let mut blocks = 0;
    for variant in ["dominican", "kozel opening_score=0", "partnership"] {
        for seed in 0..400 {
            let mut game = Game::new(&rules(&format!("{variant} rounds=1")), seed);
            while let Some(view) = game.mover_view() {
                let moves = view.legal_moves();
                let mv = moves[below(rng, moves.len())];
                let promised = view.preview(mv).unwrap();
                let real = game.preview(mv).unwrap();
                assert!(!promised.wins() || real.wins(), "{mv} in {view:?}");
                game.play(mv).unwrap();
                blocks += usize::from(promised.ends_round() && real.gain() < 0);
            }
        }
    }
    assert!(blocks > 20);
}

#[test]
fn a_win_that_wipes_nothing_leaves_the_lead_with_the_winner() {
    let (hands, moves) = OUT_ON_BOTH_ENDS;
    let mut game = position("chiva below_zero=true", &[-1, 0], hands, moves);
    assert_eq!(game.scores(), [0, 0]);
    let mut hands: Vec<_> = hands.split(" / ").map(tiles).collect();
    hands.rotate_left(1);
    game.deal(&ManualDeal::new(&hands)).unwrap();
    assert_eq!(game.to_move(), Some(0));
}

#[test]
fn a_double_six_line_position_fits_two_cache_lines() {
    assert!(size_of::<Position<DoubleSix, Line>>() <= 128);
}

#[test]
fn every_variant_has_a_region_and_its_rules_in_words() {
    for variant in Variant::all() {
        assert_eq!(variant.region() == "Invented", variant.inventor() != "traditional");
        for (heading, paragraph) in variant.rules().how_to_play() {
            let text = paragraph.to_string();
            assert!(text.ends_with('.') && !text.contains('{'), "{variant}, {heading}: {text}");
        }
    }
}
