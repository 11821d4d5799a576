//! Simulations repeat, split, replay and stop as they promise.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use domino_core::analysis::BotLevel::{self, Greedy, Random};
use domino_core::analysis::BuiltinBot;
use domino_core::analysis::simulation::{
    BotFactory, MatchRow, Simulation, SimulationError, Summary, Watch,
};
use domino_core::scoring::{AwardReason, Awards, PlacementContext, RoundEnd, Scorer};
use domino_core::{Bot, Engine, Event, Game, GreedyBot, Move, RandomBot, Rules, Variant, View};

pub fn rules(name: &str) -> Rules {
    Rules::new(name).unwrap()
}

/// These bots in turn round the table, on the calling thread.
pub fn seated(rules: &Rules, bots: &[BotLevel]) -> Simulation {
    Simulation::new(rules, bots.iter().copied().cycle().take(rules.players())).unwrap().threads(1)
}

pub fn with_rows(simulation: &Simulation, matches: Range<u64>) -> (Summary, Vec<MatchRow>) {
    let mut rows = Vec::new();
    let mut keep = |row: &MatchRow| {
        rows.push(*row);
        Continue(())
    };
    (simulation.run_part(matches, Watch::new().rows(&mut keep)).unwrap(), rows)
}

fn against_greedy(bot: BotFactory) -> Simulation {
    Simulation::new(rules("block"), [Greedy.into(), bot]).unwrap()
}

fn assert_row_tells_game(row: &MatchRow, game: &Game) {
    let is_blocked = |event: &&_| matches!(event, Event::RoundEnded { end: RoundEnd::Blocked, .. });
    let leader = game.rounds().next().unwrap().deal().leader();
    assert_eq!(
        (row.scores(), row.winner(), row.rounds(), row.moves(), row.first_mover()),
        (game.scores(), game.outcome().unwrap().winner(), game.round(), game.move_count(), leader),
        "{}",
        game.rules()
    );
    assert_eq!(row.blocked_rounds(), game.events().iter().filter(is_blocked).count());
}

#[test]
fn every_variant_replays_as_it_was_simulated() {
    let twists = [
        Rules::builder("draw").again_after_double(true).players(3).build().unwrap(),
        Rules::builder("fives-and-threes").players(4).teams(true).build().unwrap(),
        // So few tiles are dealt that many rounds, exchanged ones too, are blocked at once.
        Rules::builder("mate").hand_size(1).rounds(8).build().unwrap(),
    ];
    for rules in Variant::all().iter().map(|variant| variant.rules()).chain(twists) {
        for bots in [&[Random][..], &[Greedy, Random]] {
            let simulation = seated(&rules, bots).seed(3).paired(true);
            for row in with_rows(&simulation, 0..simulation.group_size()).1 {
                assert_row_tells_game(&row, &simulation.replay(row.index()).unwrap());
            }
        }
    }
}

#[test]
fn greedy_plays_as_it_does_from_a_view() {
    for rules in Variant::all().iter().map(|variant| variant.rules()) {
        let from_view = vec![BotFactory::new("greedy", |_| GreedyBot::new()); rules.players()];
        let from_view = Simulation::new(&rules, from_view).unwrap().threads(1);
        assert_eq!(with_rows(&seated(&rules, &[Greedy]), 0..6), with_rows(&from_view, 0..6));
    }
}

#[test]
fn neither_threads_nor_splitting_change_the_result() {
    let seeded = BotFactory::new("mine", RandomBot::new);
    let simulations = [
        seated(&Rules::builder("block").players(3).rounds(1).build().unwrap(), &[Random]),
        seated(&rules("blitz"), &[Greedy, Random]),
        against_greedy(seeded).threads(1),
    ];
    for (simulation, paired) in simulations.iter().flat_map(|one| [(one, false), (one, true)]) {
        let simulation = simulation.clone().seed(9).paired(paired);
        let (whole, rows) = with_rows(&simulation, 0..120);
        assert!(rows.iter().map(MatchRow::index).eq(0..120));
        for threads in [0, 2, 7] {
            let simulation = simulation.clone().threads(threads);
            assert_eq!(with_rows(&simulation, 0..120), (whole.clone(), rows.clone()));
        }
        let part = |matches| simulation.run_part(matches, Watch::new()).unwrap();
        let mut merged = part(96..120);
        for matches in [0..6, 54..96, 6..54] {
            merged.merge(&part(matches)).unwrap();
        }
        assert_eq!(merged, whole);
        assert_ne!(with_rows(&simulation.seed(10), 0..120).1, rows);
    }
}

#[test]
fn paired_matches_share_every_deal_and_move_the_bots() {
    let seats = Arc::new(Mutex::new(Vec::new()));
    let seen = seats.clone();
    let spy = BotFactory::new("spy", move |_| {
        let seen = seen.clone();
        move |view: &View| {
            seen.lock().unwrap().extend(view.to_move());
            view.legal_moves().first().copied()
        }
    });
    let rules = Rules::builder("shake-the-bones").players(3).target(None).exact(false).rounds(4);
    let bots = [Random.into(), spy, Greedy.into()];
    let simulation = Simulation::new(rules.build().unwrap(), bots).unwrap().paired(true);
    let deals = |index| {
        let game = simulation.replay(index).unwrap();
        game.rounds().map(|round| round.deal().clone()).collect::<Vec<_>>()
    };
    assert_eq!([deals(4), deals(5)], [deals(3), deals(3)]);
    assert_ne!(deals(6), deals(3));
    let mut seats = seats.lock().unwrap().clone();
    seats.dedup();
    assert_eq!(seats, [2, 0, 1]);
}

#[test]
fn bad_requests_are_refused() {
    use SimulationError::*;
    let three = Rules::builder("block").players(3).build().unwrap();
    assert_eq!(Simulation::new(&three, [Random]).unwrap_err(), BotCount { given: 1, players: 3 });
    assert!(Simulation::new(&three, std::iter::repeat(Random)).is_err());
    let simulation = seated(&three, &[Random]).paired(true);
    assert_eq!(simulation.run(0), Err(NoMatches));
    assert_eq!(simulation.run(u64::MAX), Err(TooManyMatches));
    assert_eq!(simulation.replay(u64::MAX), Err(TooManyMatches));
    assert_eq!(simulation.run(100), Err(SplitsGroup { at: 100, group: 3 }));
    assert_eq!(simulation.run_part(1..9, Watch::new()), Err(SplitsGroup { at: 1, group: 3 }));
    assert!(simulation.replay(Simulation::MAX_MATCHES - 1).is_ok());
    assert_eq!(simulation.threads(1025).run(3), Err(TooManyThreads { given: 1025 }));
}

#[test]
fn only_separate_parts_of_one_simulation_merge() {
    let simulation = seated(&rules("blitz"), &[Random]);
    let first = simulation.run(10).unwrap();
    let refusal = |other: &Simulation, matches| {
        let mut merged = first.clone();
        let error = merged.merge(&other.run_part(matches, Watch::new()).unwrap()).unwrap_err();
        assert_eq!(merged, first);
        error
    };
    assert_eq!(refusal(&simulation, 9..20), SimulationError::Overlap { index: 9 });
    let scored = Engine::new(&rules("blitz")).with_scorer(Pips { fails_on: 99 });
    for (other, setting) in [
        (simulation.clone().seed(1), "seed"),
        (simulation.clone().paired(true), "pairing"),
        (seated(&rules("blitz"), &[Greedy]), "bots"),
        (seated(&rules("block"), &[Random]), "rules"),
        (Simulation::new(scored, [Random; 2]).unwrap(), "set, layout or scorer"),
    ] {
        assert_eq!(refusal(&other, 10..12), SimulationError::DifferentSettings { setting });
    }
}

#[derive(Clone)]
struct Pips {
    fails_on: u8,
}

impl Scorer for Pips {
    type State = ();

    fn placement(&self, _: &mut (), placed: &PlacementContext<'_>, awards: &mut Awards) {
        awards.give(placed.side(), placed.tile().pips().into(), AwardReason::Custom);
        if placed.tile().pips() == self.fails_on {
            awards.fail();
        }
    }
}

#[test]
fn a_strangers_scorer_is_simulated_and_may_fail() {
    for bots in [[Random; 2], [Greedy; 2]] {
        let scored = |fails_on| {
            let engine = Engine::new(&rules("block")).with_scorer(Pips { fails_on });
            Simulation::new(engine, bots).unwrap()
        };
        for row in with_rows(&scored(99), 0..5).1 {
            assert_row_tells_game(&row, &scored(99).replay(row.index()).unwrap());
        }
        assert!(matches!(scored(6).run(50), Err(SimulationError::Scorer { .. })));
    }
}

#[test]
fn a_bot_that_misbehaves_is_named() {
    for threads in [1, 3] {
        let run = |mv: Option<Move>| {
            let bot = BotFactory::new("bad", move |_| move |_: &View| mv);
            against_greedy(bot).threads(threads).run(1_000_000).unwrap_err()
        };
        assert!(matches!(run(None), SimulationError::NoMove { seat: 1, .. }));
        assert!(matches!(run(Some(Move::Draw)), SimulationError::IllegalMove { seat: 1, .. }));
    }
}

#[test]
#[should_panic = "the bot broke"]
fn a_panic_in_one_worker_ends_the_run() {
    let made = AtomicU64::new(0);
    let bot = BotFactory::new("brittle", move |seed| {
        assert!(made.fetch_add(1, Relaxed) != 5, "the bot broke");
        RandomBot::new(seed)
    });
    let _ = against_greedy(bot).threads(2).run(Simulation::MAX_MATCHES);
}

#[test]
fn the_caller_is_told_of_progress_and_can_cancel() {
    let caller = std::thread::current().id();
    for threads in [1, 2] {
        let simulation = seated(&rules("block"), &[Random]).threads(threads);
        let mut told = Vec::new();
        let mut note = |done| {
            assert_eq!(std::thread::current().id(), caller);
            told.push(done);
            Continue(())
        };
        simulation.run_part(100..600, Watch::new().progress(&mut note)).unwrap();
        assert!(told.is_sorted() && told[0] == 0 && told.ends_with(&[500]), "{told:?}");

        let endless = |watch: Watch<'_>| simulation.run_part(0..Simulation::MAX_MATCHES, watch);
        let mut stop = |done| if done > 0 { Break(()) } else { Continue(()) };
        assert_eq!(endless(Watch::new().progress(&mut stop)), Err(SimulationError::Cancelled));
        assert_eq!(endless(Watch::new().rows(&mut |_| Break(()))), Err(SimulationError::Cancelled));
    }
}

#[test]
fn workers_wait_for_a_slow_reader_of_rows() {
    let made = Arc::new(AtomicU64::new(0));
    let count = made.clone();
    let bot = BotFactory::new("counted", move |seed| {
        count.fetch_add(1, Relaxed);
        let mut bot = RandomBot::new(seed);
        move |view: &View| bot.choose(view)
    });
    // The reader holds on to its first row until no more matches are begun, which without a limit
    // on the backlog is only when all have been.
    let mut dawdle = |_: &MatchRow| {
        let mut before = 0;
        while std::mem::replace(&mut before, made.load(Relaxed)) != before {
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        Break(())
    };
    let run = against_greedy(bot).threads(2).run_part(0..100_000, Watch::new().rows(&mut dawdle));
    assert_eq!(run, Err(SimulationError::Cancelled));
    assert!(made.load(Relaxed) < 50_000);
}

#[test]
fn a_searching_bot_plays_as_it_does_alone_and_can_be_stopped_in_mid_thought() {
    let expert = |nodes, seed| BuiltinBot::new(BotLevel::Expert, seed).with_nodes(nodes);
    let alone = BotFactory::new("expert nodes=20000", move |seed| expert(20_000, seed));
    let rules = Rules::builder("block").rounds(1).build().unwrap();
    let against = |bot| Simulation::new(&rules, [bot, Greedy.into()]).unwrap().threads(1);
    let sliced = against(expert(20_000, 0).into());
    assert_eq!(with_rows(&sliced, 0..4), with_rows(&against(alone), 0..4));
    assert_eq!(sliced.replay(3).unwrap().scores(), with_rows(&sliced, 3..4).1[0].scores());

    let mut calls = 0;
    let mut second_call =
        |_| if std::mem::replace(&mut calls, 1) == 1 { Break(()) } else { Continue(()) };
    let endless = against(expert(u64::MAX, 0).into());
    let stopped = endless.run_part(0..1000, Watch::new().progress(&mut second_call));
    assert_eq!(stopped, Err(SimulationError::Cancelled));
}
