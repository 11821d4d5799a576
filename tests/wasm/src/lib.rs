//! Each exported function is a test, which `run.mjs` calls. A panic traps, and so does the clock.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use domino_core::analysis::simulation::{Simulation, Watch};
use domino_core::analysis::{BotLevel, BuiltinBot, Solver};
use domino_core::{Bot, Budget, Game, Rules, Stop};

fn long_game() -> Game {
    Game::new(&Rules::new("three-rows").unwrap(), 1)
}

fn stop_under(budget: Budget<'_>) -> Option<Stop> {
    Solver::new(&long_game()).unwrap().run(budget).unwrap().stopped()
}

#[unsafe(no_mangle)]
extern "C" fn a_node_limit_needs_no_clock() {
    assert_eq!(stop_under(Budget::unlimited().nodes(20_000)), Some(Stop::Nodes));
}

#[unsafe(no_mangle)]
extern "C" fn a_time_limit_without_a_clock_is_up_at_once() {
    assert_eq!(stop_under(Budget::unlimited().time(Duration::MAX)), Some(Stop::Time));
}

#[unsafe(no_mangle)]
extern "C" fn the_host_supplies_a_clock() {
    let seconds = Cell::new(0);
    let clock = || Duration::from_secs(seconds.replace(seconds.get() + 1));
    let budget = Budget::unlimited().time_by(Duration::from_secs(3), &clock);
    assert_eq!(stop_under(budget), Some(Stop::Time));
    assert_eq!(seconds.get(), 4);
}

#[unsafe(no_mangle)]
extern "C" fn a_searching_bot_moves() {
    let mut game = long_game();
    let mut bot = BuiltinBot::new(BotLevel::Expert, 1).with_nodes(2000);
    game.play(bot.choose(&game.mover_view().unwrap()).unwrap()).unwrap();
}

#[unsafe(no_mangle)]
extern "C" fn a_simulation_reports_its_progress() {
    let rules = Rules::new("block").unwrap();
    let simulation = Simulation::new(&rules, [BotLevel::Random; 2]).unwrap().threads(2);
    let mut finished = 0;
    let mut progress = |done| {
        finished = done;
        ControlFlow::Continue(())
    };
    simulation.run_part(0..200, Watch::new().progress(&mut progress)).unwrap();
    assert_eq!(finished, 200);
}

#[unsafe(no_mangle)]
extern "C" fn lanes_without_vectors_play_the_ordinary_matches() {
    let bots = [BotLevel::Greedy, BotLevel::Random];
    let simulation = Simulation::new(Rules::new("blitz").unwrap(), bots).unwrap();
    let mut in_short_runs = simulation.run(100).unwrap();
    in_short_runs.merge(&simulation.run_part(100..200, Watch::new()).unwrap()).unwrap();
    assert_eq!(simulation.run(200).unwrap(), in_short_runs);
}
