//! Plays random matches under every variant and random valid options, and checks each result.
//!
//! `cargo run --profile checked --example soak -- 10000000` has overflow checks on.

#[path = "../tests/suite/any_rules.rs"]
mod any_rules;

use std::time::Instant;

use any_rules::{below, mixed_rules};
use domino_core::play::AnyEngine;
use domino_core::round::OutcomeReason;
use domino_core::{Event, FastRng, MAX_SEATS, Match, Phase, TileSet, Variant};
use rayon::prelude::*;

const MATCHES_PER_RULES: u64 = 50;

/// Plays one match, and returns its moves and whether the round limit stopped it.
fn play(game: &mut Match<AnyEngine>, rng: &mut FastRng) -> [u64; 2] {
    let mut moves = 0;
    let mut awarded = [0; MAX_SEATS];
    let sides = game.rules().sides();
    let ceiling = game.rules().target().filter(|_| game.rules().exact()).unwrap_or(i32::MAX);
    game.restart(&awarded[..sides]).unwrap();
    let mut add_up = |event| match event {
        Event::Awarded { award, score, .. } => {
            awarded[award.side()] += award.points();
            assert!(awarded[award.side()] == score && score <= ceiling);
        }
        Event::Wiped { side, lost, .. } => awarded[side] -= lost,
        _ => {}
    };
    while game.phase() != Phase::Over {
        match game.phase() {
            Phase::Deal => game.deal_from(rng, &mut add_up).unwrap(),
            Phase::Roll => game.roll_from(rng, &mut add_up).unwrap(),
            _ => {
                let legal = game.legal_moves();
                game.play(legal[below(rng, legal.len())], &mut add_up).unwrap();
                moves += 1;
            }
        }
    }
    assert_eq!(game.scores(), &awarded[..sides]);
    assert_eq!(game.unseen(), game.boneyard().unwrap().iter().collect::<TileSet>());
    [moves, (game.outcome().unwrap().reason() == OutcomeReason::RoundLimit).into()]
}

fn sum([a, b]: [u64; 2], [c, d]: [u64; 2]) -> [u64; 2] {
    [a + c, b + d]
}

/// Every second batch plays a variant as it is, and the others a random mix.
fn batch(number: u64) -> [u64; 2] {
    let mut rng = FastRng::new(number);
    let variant = Variant::all()[number as usize / 2 % Variant::all().len()];
    let rules = if number.is_multiple_of(2) { variant.rules() } else { mixed_rules(&mut rng) };
    let mut game = Match::from(AnyEngine::from(&rules));
    let play_all = || (0..MATCHES_PER_RULES).map(|_| play(&mut game, &mut rng)).fold([0; 2], sum);
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(play_all))
        .unwrap_or_else(|_| panic!("batch {number} failed, under {rules}"))
}

fn main() -> Result<(), std::num::ParseIntError> {
    let matches: u64 = std::env::args().nth(1).map_or(Ok(100_000), |text| text.parse())?;
    let batches = matches.div_ceil(MATCHES_PER_RULES);
    let start = Instant::now();
    let [moves, stopped] = (0..batches).into_par_iter().map(batch).reduce(|| [0; 2], sum);
    println!(
        "{} matches and {moves} moves, under the variants and {} mixes of options, in {:.0?}",
        batches * MATCHES_PER_RULES,
        batches / 2,
        start.elapsed(),
    );
    println!(
        "{stopped} were stopped by the round limit; overflow checks: {}",
        cfg!(debug_assertions)
    );
    Ok(())
}
