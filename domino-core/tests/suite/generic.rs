//! The layout games through the trait that all families share.

use domino_core::analysis::BotLevel::{Greedy, Random, Skilled};
use domino_core::analysis::BuiltinBot;
use domino_core::analysis::generic::GameState;
use domino_core::analysis::simulation::{Series, Simulation, Watch};
use domino_core::play::AnyEngine;
use domino_core::{FastRng, Match, Phase, Rules, Variant};

type State = Match<AnyEngine>;

fn start(rules: &Rules) -> State {
    AnyEngine::from(rules).into()
}

#[test]
fn a_series_counts_the_same_matches_as_a_simulation() {
    for variant in Variant::all() {
        let rules = Rules::new(variant.name()).unwrap();
        let bots = vec![Greedy; rules.players()];
        let series = Series::new(start(&rules), bots.clone()).unwrap().seed(3).threads(1);
        let simulation = Simulation::new(&rules, bots).unwrap().seed(3).threads(1);
        let tally = series.run(1).unwrap();
        let summary = simulation.run(1).unwrap();
        assert_eq!(tally.sides(), summary.sides(), "{rules}");
        assert_eq!(tally.moves().value, summary.moves().value, "{rules}");
        assert_eq!(tally.rounds().value, summary.rounds().value, "{rules}");
        assert_eq!(tally.blocked_rate().value, summary.blocked_rate().value, "{rules}");
    }
}

#[test]
fn a_guess_gives_the_mover_the_same_view() {
    let mut rng = FastRng::new(1);
    let series = Series::new(start(&Rules::new("muggins").unwrap()), [Random, Random]).unwrap();
    let check = |state: &State, _| {
        if state.phase() == Phase::Move {
            let view = state.mover_view().unwrap();
            assert_eq!(State::sampler(&view)(&mut rng).mover_view(), Some(view));
        }
    };
    assert_eq!(series.replay(0, Watch::new(), check).unwrap().phase(), Phase::Over);
}

#[test]
fn the_shared_search_beats_greedy_at_block() {
    let bots = [BuiltinBot::new(Skilled, 0).with_nodes(1_500), BuiltinBot::new(Greedy, 0)];
    let series = Series::new(start(&Rules::new("block").unwrap()), bots).unwrap();
    let tally = series.paired(true).run(30).unwrap();
    assert!(tally.bots()[0].share().low > 0.5, "{tally}");
}
