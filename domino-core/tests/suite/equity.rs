//! The chance of winning from any score.

use domino_core::analysis::{BotLevel, BuiltinBot, EquityError, EquityTable};
use domino_core::scoring::{AwardReason, Awards, PlacementContext, RoundContext, Scorer};
use domino_core::{Bot, Engine, Game, Variant};

use crate::positions::rules;

fn table(text: &str) -> EquityTable {
    EquityTable::new(rules(text)).unwrap()
}

/// The share of `matches` that side 0 wins from `scores`, among the players that a table is
/// learnt from: `master` with no search, which is `greedy` where it has no policy.
fn share_won(text: &str, scores: &[i32], matches: u64) -> f64 {
    let rules = rules(text);
    let share = |seed| {
        let mut game = Game::builder(&rules).seed(seed).scores(scores).build().unwrap();
        let mut bot = BuiltinBot::new(BotLevel::Master, seed).with_nodes(0);
        while let Some(mv) = game.mover_view().and_then(|view| bot.choose(&view)) {
            game.play(mv).unwrap();
        }
        let winners: Vec<_> = game.outcome().unwrap().winners().collect();
        f64::from(winners.contains(&0)) / winners.len() as f64
    };
    (0..matches).map(share).sum::<f64>() / matches as f64
}

#[test]
fn it_foretells_real_matches() {
    let cases: [(&str, &[i32]); 9] = [
        ("five-versus-three", &[30, 30]),
        ("anti-53", &[10, 3]),
        ("fives-and-threes", &[60, 52]),
        ("fives-and-threes", &[45, 38]),
        ("dominican", &[171, 120]),
        ("all-fives", &[200, 225]),
        ("block players=3", &[70, 40, 85]),
        ("draw rounds=2", &[20, 0]),
        ("chiva", &[3, 0]),
    ];
    for (text, scores) in cases {
        let called = table(text).chances(scores, None, 0).unwrap()[0];
        let won = share_won(text, scores, 1500);
        assert!((called - won).abs() < 0.05, "{text} {scores:?}: {called} against {won}");
    }
}

/// Gives the leader of a round a point.
#[derive(Clone)]
struct LeaderScores;

impl Scorer for LeaderScores {
    type State = ();

    fn placement(&self, _: &mut (), _: &PlacementContext<'_>, _: &mut Awards) {}

    fn round_end(&self, _: &mut (), round: &RoundContext<'_>, awards: &mut Awards) {
        awards.give(round.leader(), 1, AwardReason::Custom);
    }
}

#[test]
fn it_knows_who_leads_next() {
    let engine = Engine::new(&rules("block target=5 next_lead=rotate")).with_scorer(LeaderScores);
    let table = EquityTable::new(engine).unwrap();
    let chance = |scores: [i32; 2], leader| table.chances(&scores, leader, 0).unwrap()[0];
    assert_eq!([Some(0), Some(1), None].map(|leader| chance([2, 2], leader)), [1.0, 0.0, 0.5]);
    assert_eq!([Some(0), Some(1)].map(|leader| chance([2, 1], leader)), [1.0, 1.0]);
}

#[test]
fn an_exact_finish_makes_the_last_holes_slow() {
    let chance = |text| table(text).chances(&[60, 55], None, 0).unwrap()[0];
    assert!(chance("fives-and-threes") + 0.03 < chance("fives-and-threes exact=false"));
}

#[test]
fn a_lead_is_safer_with_fewer_rounds_to_go() {
    let table = table("draw rounds=9 target=none");
    let chance = |played| table.chances(&[30, 0], None, played).unwrap()[0];
    assert!(0.5 < chance(0) && chance(0) + 0.1 < chance(8));
}

#[test]
fn chances_add_up_and_level_sides_are_even() {
    let huge = ["block target=1000000", "block target=700", "block target=1"];
    for text in Variant::all().iter().map(|variant| variant.name()).chain(huge) {
        let sides = rules(text).sides();
        let table = table(text);
        let level = table.chances(&vec![0; sides], None, 0).unwrap()[0];
        let is_even = (level * sides as f64 - 1.0).abs() < 1e-3;
        assert_eq!(is_even, text != "five-versus-three", "{text}: {level}");
        let total: f64 = table.chances(&vec![0; sides], Some(1), 0).unwrap().iter().sum();
        assert!((total - 1.0).abs() < 1e-3, "{text}: {total}");
    }
}

#[test]
fn impossible_standings_are_refused() {
    let table = table("block rounds=3");
    assert!(matches!(table.chances(&[0], None, 0), Err(EquityError::Scores(_))));
    assert!(matches!(table.chances(&[0, i32::MAX], None, 0), Err(EquityError::Scores(_))));
    let no_such_side = EquityError::NoSuchSide { side: 2, sides: 2 };
    assert_eq!(table.chances(&[0, 0], Some(2), 0), Err(no_such_side));
    assert_eq!(table.chances(&[0, 0], None, 3), Err(EquityError::Rounds { played: 3, rounds: 3 }));
}
