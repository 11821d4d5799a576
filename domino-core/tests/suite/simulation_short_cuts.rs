//! Long runs of simple bots take short cuts, which must give the matches of the ordinary path.

use std::ops::ControlFlow::{Break, Continue};

use domino_core::analysis::BotLevel::{self, Greedy, Random};
use domino_core::analysis::simulation::{BotFactory, MatchRow, Simulation, SimulationError, Watch};
use domino_core::rules::{LayoutKind, OptionInfo};
use domino_core::{FastRng, GreedyBot, Rules, Variant};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::any_rules::{changed_variant, random_value};
use crate::simulation::{rules, seated, with_rows};
use crate::strategies::{Mix, config, mixes, seeds};

/// Enough matches for a short cut.
const LONG: u64 = 130;
const LINEUPS: [&[BotLevel]; 3] = [&[Random], &[Greedy], &[Greedy, Random, Random]];

/// Compares a long run with runs of one group each, which take no short cut.
fn assert_paths_agree(rules: &Rules, bots: &[BotLevel], seed: u64) {
    let simulation = seated(rules, bots).seed(seed).paired(bots.len() > 1);
    let size = simulation.group_size();
    let matches = LONG.next_multiple_of(size);
    let (summary, rows) = with_rows(&simulation, 0..matches);
    let (mut merged, mut expected) = with_rows(&simulation, 0..size);
    for first in (size..matches).step_by(size as usize) {
        let (part, rows) = with_rows(&simulation, first..first + size);
        merged.merge(&part).unwrap();
        expected.extend(rows);
    }
    for (row, expected) in rows.iter().zip(&expected) {
        assert_eq!(row, expected, "{rules} with {bots:?}");
    }
    assert_eq!(summary, merged, "{rules} with {bots:?}");
}

fn may_have_short_cut(rules: &Rules) -> bool {
    rules.set() == 6 && [LayoutKind::Line, LayoutKind::Spinner].contains(&rules.layout())
}

/// Some mixes of options have matches that never end.
fn shortened(rules: &Rules) -> Option<Rules> {
    rules.to_builder().rounds(rules.rounds().unwrap_or(12).min(12)).build().ok()
}

#[test]
fn every_variant_has_the_same_matches_either_way() {
    for rules in Variant::all().iter().map(|variant| variant.rules()).filter(may_have_short_cut) {
        for bots in LINEUPS {
            assert_paths_agree(&rules, bots, 1);
        }
    }
}

/// Double-six lines and spinners, with changed options.
fn near_short_cuts() -> impl Strategy<Value = Mix> {
    let variants = Variant::all().iter().filter(|variant| may_have_short_cut(&variant.rules()));
    let variants: Vec<&Variant> = variants.copied().collect();
    let change = (any::<Index>(), seeds()).prop_map(|(option, seed)| {
        let info = option.get(OptionInfo::all());
        (info.name(), random_value(info, &mut FastRng::new(seed)))
    });
    (any::<Index>(), prop::collection::vec(change, 1..12)).prop_filter_map(
        "it has no short cut",
        move |(variant, changes)| {
            let rules = changed_variant(variant.get::<&Variant>(&variants), changes);
            shortened(&rules).filter(may_have_short_cut).map(Mix)
        },
    )
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn so_has_any_mix_of_options(Mix(rules) in near_short_cuts(), bots in 0..3_usize, seed in seeds()) {
        assert_paths_agree(&rules, LINEUPS[bots], seed);
    }

    #[test]
    fn greedy_needs_no_view_under_any_options(Mix(rules) in mixes(), seed in seeds()) {
        let rules = shortened(&rules).unwrap_or(rules);
        let from_view = vec![BotFactory::new("greedy", |_| GreedyBot::new()); rules.players()];
        let from_view = Simulation::new(&rules, from_view).unwrap().threads(1).seed(seed);
        let without = seated(&rules, &[Greedy]).seed(seed);
        prop_assert_eq!(with_rows(&without, 0..2), with_rows(&from_view, 0..2));
    }
}

#[test]
fn a_match_from_the_lanes_can_be_replayed() {
    let simulation = seated(&rules("win-twice"), &[Greedy, Random]).seed(5);
    for row in with_rows(&simulation, 0..LONG).1.iter().step_by(17) {
        let game = simulation.replay(row.index()).unwrap();
        assert_eq!((game.scores(), game.move_count()), (row.scores(), row.moves()));
    }
}

#[test]
fn lanes_give_their_rows_in_order_on_any_threads() {
    let simulation = seated(&rules("blitz"), &[Greedy]);
    let (summary, rows) = with_rows(&simulation, 100..5100);
    assert!(rows.iter().map(MatchRow::index).eq(100..5100));
    assert_eq!(with_rows(&simulation.threads(3), 100..5100), (summary, rows));
}

#[test]
fn a_run_in_lanes_stops_at_the_row_that_cancels_it() {
    let mut seen = 0;
    let mut stop = |_: &MatchRow| {
        seen += 1;
        if seen == 3000 { Break(()) } else { Continue(()) }
    };
    let run = seated(&rules("block"), &[Random]).run_part(0..1 << 30, Watch::new().rows(&mut stop));
    assert_eq!(run.unwrap_err(), SimulationError::Cancelled);
    assert_eq!(seen, 3000);
}
