//! A summary's figures follow from its rows, and its intervals cover the truth.

use domino_core::Rules;
use domino_core::analysis::BotLevel::{Greedy, Random};
use domino_core::analysis::simulation::{Estimate, Lab, MatchRow, Results, Summary};
use serde_json::json;

use crate::simulation::{rules, seated, with_rows};

fn assert_mean(estimate: Estimate, rows: &[MatchRow], value: impl Fn(&MatchRow) -> f64) {
    let mean = rows.iter().map(value).sum::<f64>() / rows.len() as f64;
    assert!((estimate.value - mean).abs() < 1e-9, "{estimate} is not {mean}");
    assert!(estimate.low < estimate.high && estimate.contains(estimate.value));
}

fn assert_results(results: Results, rows: &[MatchRow], side: impl Fn(&MatchRow) -> usize) {
    let won = |row: &MatchRow| row.winner() == Some(side(row));
    assert_eq!(results.wins(), rows.iter().filter(|row| won(row)).count() as u64);
    assert_mean(results.win_rate(), rows, |row| won(row).into());
    assert_mean(results.score(), rows, |row| row.scores()[side(row)].into());
    assert_mean(results.share(), rows, |row| {
        let best = row.scores().iter().max().unwrap();
        let winners = row.scores().iter().filter(|&score| score == best).count();
        f64::from(row.scores()[side(row)] == *best) / winners as f64
    });
}

#[test]
fn the_summary_is_that_of_the_rows() {
    let short = |players, teams| Rules::builder("blitz").players(players).teams(teams).rounds(2);
    for (rules, paired) in
        [(short(3, false), true), (short(4, true), true), (short(4, true), false)]
    {
        let rules = rules.build().unwrap();
        let seating = rules.seating();
        let (summary, rows) = with_rows(&seated(&rules, &[Greedy, Random]).paired(paired), 0..600);
        for (side, &results) in summary.sides().iter().enumerate() {
            assert_results(results, &rows, |_| side);
        }
        for (bot, &results) in summary.bots().iter().enumerate() {
            let seat = |row: &MatchRow| (bot + row.rotation()) % rules.players();
            assert_results(results, &rows, |row| seating.side(seat(row)));
        }
        assert_results(summary.first_mover(), &rows, |row| seating.side(row.first_mover()));
        assert!(summary.draws() > 0);
        assert_eq!(summary.wins().iter().sum::<u64>() + summary.draws(), 600);
        assert_mean(summary.draw_rate(), &rows, |row| row.winner().is_none().into());
        assert_mean(summary.moves(), &rows, |row| row.moves() as f64);
        let rounds = rows.iter().map(MatchRow::rounds).sum::<usize>() as f64 / 600.0;
        assert!((summary.rounds().value - rounds).abs() < 1e-9);
        assert_mean(summary.blocked_rate(), &rows, |row| row.blocked_rounds() as f64 / rounds);
    }
}

#[test]
fn intervals_cover_the_truth_19_times_in_20() {
    let figures = |summary: Summary| {
        let side = summary.sides()[0];
        let bot = summary.bots()[0];
        [side.win_rate(), side.score(), bot.share(), summary.moves(), summary.blocked_rate()]
    };
    let two_rounds = Rules::builder("block").target(15).rounds(2).build().unwrap();
    for paired in [false, true] {
        // Matches on the same deals resemble each other, which narrows or widens every interval.
        let simulation = seated(&two_rounds, &[Random]).paired(paired);
        let truth = figures(simulation.run(100_000).unwrap());
        let mut covered = [0; 5];
        for seed in 1..=500 {
            let sample = figures(simulation.clone().seed(seed).run(200).unwrap());
            for ((covered, estimate), truth) in covered.iter_mut().zip(sample).zip(truth) {
                *covered += u32::from(estimate.contains(truth.value));
            }
        }
        assert!(covered.iter().all(|times| (460..=490).contains(times)), "{covered:?}");
    }
}

#[test]
fn equal_bots_on_paired_deals_split_the_wins_exactly() {
    let summary = seated(&rules("block"), &[Greedy]).paired(true).run(200).unwrap();
    let bot = summary.bots()[0].share();
    let side = summary.sides()[0].share();
    assert_eq!(bot.value, 0.5);
    // Each pair is one match twice: 100 samples of the sides, and none that tells the bots apart.
    assert!((0.18..0.2).contains(&(side.high - side.low)), "{side}");
    assert!((0.03..0.04).contains(&(bot.high - bot.low)), "{bot}");
}

#[test]
fn matches_that_get_stuck_are_counted() {
    let stuck = Rules::builder("fives-and-threes").hand_size(1).target(100_000).build().unwrap();
    let summary = seated(&stuck, &[Random]).run(2).unwrap();
    assert_eq!((summary.stopped(), summary.rounds().value), (2, 1000.0));
    assert!(summary.to_string().ends_with("stopped after 1,000 rounds: 2"));
}

#[test]
fn the_lab_seats_the_stronger_bot_on_one_side() {
    let lab = Lab::new(Greedy, Random).matches(50).skill_matches(199).threads(1);
    let teams = Rules::builder("muggins").players(4).teams(true).build().unwrap();
    let report = lab.run(teams).unwrap();
    assert_eq!(report.even().bot_names(), ["random"; 4]);
    assert_eq!(report.skill().bot_names(), ["greedy", "random", "greedy", "random"]);
    assert_eq!((report.even().matches(), report.skill().matches()), (50, 200));
    assert!(report.skill().is_paired() && report.stronger_share().low > 0.6);
    assert!(lab.skill_matches(u64::MAX).run(rules("block")).is_err());
}

/// 100 paired matches of `blitz`, random against greedy, in the first format.
const SAVED: &str = include_str!("../../../tests/formats/1/summary.json");

#[test]
fn a_saved_summary_reads_back() {
    let summary = seated(&rules("cuban"), &[Random]).seed(u64::MAX).paired(true).run(10).unwrap();
    assert_eq!(Summary::from_json(&summary.to_json()), Ok(summary));
    let saved = Summary::from_json(SAVED).unwrap();
    assert_eq!((saved.wins(), saved.bots()[1].wins()), (vec![50, 50], 96));
    assert_eq!(saved.to_json(), SAVED.trim_end());
}

#[test]
fn a_damaged_summary_is_refused_or_harmless() {
    let saved: serde_json::Value = serde_json::from_str(SAVED).unwrap();
    let with = |field: &str, value: serde_json::Value| {
        let mut damaged = saved.clone();
        damaged[field] = value;
        Summary::from_json(&damaged.to_string())
    };
    for (field, value) in [
        ("format", json!(2)),
        ("bots", json!(["random"])),
        ("seed", json!("-1")),
        ("parts", json!([])),
        ("parts", json!([[0, 102]])),
        ("parts", json!([[1, 101]])),
        ("parts", json!([[0, 50], [0, 50]])),
        ("parts", json!([[0, u64::MAX]])),
        ("sums", json!("1 2 3")),
    ] {
        assert!(with(field, value.clone()).is_err(), "{field}: {value}");
    }
    let sums: Vec<_> = saved["sums"].as_str().unwrap().split(' ').collect();
    for (place, number) in (0..sums.len()).flat_map(|place| {
        [i128::MIN, -1, 0, 1 << 39, 1 << 73, i128::MAX].map(|number| (place, number.to_string()))
    }) {
        let mut sums = sums.clone();
        sums[place] = &number;
        if let Ok(summary) = with("sums", json!(sums.join(" "))) {
            assert_eq!(summary.wins().iter().sum::<u64>() + summary.draws(), 100);
            assert!(!summary.to_string().contains("NaN"));
        }
    }
}
