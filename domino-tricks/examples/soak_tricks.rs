//! Plays random matches of the four trick games under random valid options, and checks each result.
//!
//! `cargo run --profile checked -p domino-tricks --example soak_tricks -- 1000000` has overflow checks on.

use domino_core::rand_core::Rng;
use domino_core::rules::{OptionInfo, OptionKind};
use domino_core::{FastRng, MAX_SEATS};
use domino_tricks::{Event, Game, Rules, Variant};

const MATCHES_PER_RULES: u64 = 50;

fn below(rng: &mut FastRng, bound: usize) -> usize {
    (rng.next_u64() % bound as u64) as usize
}

/// A value as a person would write it. Small numbers keep matches short.
fn random_value(info: &OptionInfo, rng: &mut FastRng) -> String {
    match info.kind() {
        OptionKind::Bool => (below(rng, 2) == 0).to_string(),
        OptionKind::Choice(names) => names[below(rng, names.len())].into(),
        OptionKind::Choices(names) => {
            let chosen: Vec<_> = names.iter().copied().filter(|_| below(rng, 2) == 0).collect();
            chosen.join(",")
        }
        OptionKind::NumberOrNone(..) if below(rng, 4) == 0 => "none".into(),
        OptionKind::Number(min, max) | OptionKind::NumberOrNone(min, max) => {
            (min + below(rng, (max.min(min + 20) - min + 1) as usize) as i64).to_string()
        }
        kind => panic!("teach this function about {kind:?}"),
    }
}

/// The variant with each random change under which the rules still build.
fn mixed_rules(variant: &'static Variant, rng: &mut FastRng) -> Rules {
    variant.options().iter().fold(variant.rules(), |rules, info| {
        let changed = rules.to_builder().option(info.name(), random_value(info, rng).as_str());
        changed.build().unwrap_or(rules)
    })
}

/// Plays one match, and returns its moves.
fn play(rules: &Rules, rng: &mut FastRng, is_saved: bool) -> usize {
    let mut game = Game::new(rules, rng.next_u64());
    while let Some(seat) = game.to_move() {
        let view = game.view(seat).unwrap();
        let legal = view.legal_moves();
        assert_eq!(view.hand(seat).unwrap().len(), game.hand_size(seat));
        game.play(legal[below(rng, legal.len())]).unwrap();
    }
    let mut awarded = [0; MAX_SEATS];
    for event in game.events() {
        if let Event::Awarded { side, points, score, .. } = *event {
            awarded[side] += points;
            assert_eq!(awarded[side], score);
        }
    }
    assert_eq!(game.scores(), &awarded[..rules.sides()]);
    assert!(game.outcome().unwrap().winners().count() > 0);
    if is_saved {
        assert_eq!(Game::from_text(&game.to_json()).unwrap(), game);
    }
    game.move_count()
}

/// Every second batch plays a variant as it is, and the others a random mix.
fn batch(number: u64) -> usize {
    let mut rng = FastRng::new(number);
    let variant = Variant::all()[number as usize / 2 % Variant::all().len()];
    let rules =
        if number.is_multiple_of(2) { variant.rules() } else { mixed_rules(variant, &mut rng) };
    let play_all = || (0..MATCHES_PER_RULES).map(|place| play(&rules, &mut rng, place == 0)).sum();
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(play_all))
        .unwrap_or_else(|_| panic!("batch {number} failed, under {rules}"))
}

fn main() -> Result<(), std::num::ParseIntError> {
    let matches: u64 = std::env::args().nth(1).map_or(Ok(10_000), |text| text.parse())?;
    let batches = matches.div_ceil(MATCHES_PER_RULES);
    let moves: usize = (0..batches).map(batch).sum();
    println!(
        "{} matches and {moves} moves, under the variants and {} mixes of options; overflow checks: {}",
        batches * MATCHES_PER_RULES,
        batches / 2,
        cfg!(debug_assertions),
    );
    Ok(())
}
