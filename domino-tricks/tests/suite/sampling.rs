//! Guesses at the hidden tiles, and that nothing hidden steers a bot.

use std::collections::HashMap;

use domino_core::FastRng;
use domino_core::analysis::generic::GameState;
use domino_core::rand_core::Rng;
use domino_tricks::rules::{AllPass, Contracts};
use domino_tricks::{Contract, Game, Match, Move, Observer, Rules, Tile, TileBag};

fn tables() -> Vec<Rules> {
    let wild = Rules::builder("texas-42").contracts(Contracts::ALL).all_pass(AllPass::DealerBids);
    let full = Rules::builder("pai-gow").players(8);
    let plain = ["texas-42", "moon", "tien-gow", "pai-gow"].map(Rules::builder);
    plain.into_iter().chain([wild, full]).map(|rules| rules.build().unwrap()).collect()
}

/// Each state of a round of random moves, in which the rare contracts are taken half of the time.
fn round(rules: &Rules, seed: u64) -> Vec<Match> {
    let mut rng = FastRng::new(seed);
    let mut game = *Game::new(rules, seed);
    let mut states = vec![game];
    while game.to_move().is_some() {
        let moves = game.legal_moves();
        let rare = [Move::Plunge, Move::Splash, Move::Contract(Contract::Nello)];
        let rare = rare.into_iter().find(|mv| moves.contains(mv) && seed.is_multiple_of(2));
        game.apply(rare.unwrap_or(moves[rng.next_u32() as usize % moves.len()])).unwrap();
        states.push(game);
    }
    states
}

/// The first round played again by the rules, from the hands that `world` says were dealt.
fn played_again(world: &Match) -> Match {
    let dealt = |seat| world.dealt(seat).unwrap().iter().collect::<Vec<Tile>>();
    let hands: Vec<_> = (0..world.players()).map(dealt).collect();
    let mut game = Match::new(world.rules());
    game.deal(&hands, world.leader(), |_| {}).unwrap();
    world.moves().for_each(|(_, mv)| game.apply(mv).unwrap());
    game
}

#[test]
fn a_guess_looks_the_same_and_could_have_been_played() {
    let mut rng = FastRng::new(1);
    for rules in tables() {
        for state in (0..24).flat_map(|seed| round(&rules, seed)) {
            for observer in [Observer::Seat(0), Observer::Seat(2), Observer::Spectator] {
                let view = state.view(observer).unwrap();
                let world = Match::sampler(&view)(&mut rng);
                assert_eq!(world.view(observer).unwrap(), view);
                assert_eq!(played_again(&world).hand(1), world.hand(1));
                assert!(state.to_move().is_none() || played_again(&world) == world);
            }
        }
    }
}

#[test]
fn each_deal_that_agrees_is_as_likely_as_another() {
    const DRAWS: usize = 6_000;
    let mut rng = FastRng::new(2);
    let mut constrained = 0;
    for state in (0..60).map(|seed| crate::solver::position(seed, 16)) {
        let view = state.view(0).unwrap();
        // Each of the unseen tiles is in one of three hands.
        let unseen: Vec<_> = view.unseen().iter().collect();
        let deal = |code: usize| {
            let holder = |place: usize| code / 3usize.pow(place as u32) % 3;
            let hand = |seat| (0..unseen.len()).filter(move |&place| holder(place) == seat);
            [0, 1, 2].map(|seat| hand(seat).map(|place| unseen[place]).collect::<TileBag>())
        };
        let agrees = |hands: &[TileBag; 3]| {
            (1..4).zip(hands).all(|(seat, &hand)| {
                hand.len() == view.hand_size(seat) && (hand & view.lacks(seat)).is_empty()
            })
        };
        let lacking = (1..4).map(|seat| (view.lacks(seat) & view.unseen()).len()).sum::<usize>();
        if lacking < 5 || constrained == 2 {
            continue;
        }
        constrained += 1;
        let deals = (0..3usize.pow(unseen.len() as u32)).map(deal).filter(agrees);
        let mut counts: HashMap<_, _> = deals.map(|hands| (hands, 0.0)).collect();
        let mut sampler = Match::sampler(&view);
        for _ in 0..DRAWS {
            let world = sampler(&mut rng);
            *counts.get_mut(&[1, 2, 3].map(|seat| world.hand(seat).unwrap())).unwrap() += 1.0;
        }
        let cells = counts.len() as f64;
        let expected = DRAWS as f64 / cells;
        let chi_squared: f64 = counts.values().map(|n| (n - expected).powi(2) / expected).sum();
        assert!(chi_squared < cells + 4.0 * (2.0 * cells).sqrt(), "{chi_squared} in {cells}");
    }
    assert_eq!(constrained, 2);
}

#[test]
fn the_rule_of_thumb_is_legal_and_sees_no_hidden_tile() {
    let candidates = |state: &Match| {
        let mut moves = Vec::new();
        state.for_each_candidate(|mv| moves.push(mv));
        moves
    };
    let mut rng = FastRng::new(3);
    for rules in tables() {
        for state in (0..60).flat_map(|seed| round(&rules, seed)) {
            let Some(view) = state.mover_view() else { continue };
            let guess = Match::sampler(&view)(&mut rng);
            assert_eq!(state.check(state.rule_of_thumb().unwrap()), Ok(()), "{state:?}");
            assert_eq!(guess.rule_of_thumb(), state.rule_of_thumb());
            assert_eq!(candidates(&guess), candidates(&state));
            assert!(candidates(&state).iter().all(|&mv| state.check(mv).is_ok()));
            let plausibility = guess.plausibility(view.to_move().unwrap(), 0.0);
            assert!(plausibility > 0.0 && plausibility <= 1.0, "{plausibility}");
        }
    }
}
