//! A sampled world can be played on, as a game, a match and a position.

use domino_core::analysis::{Beliefs, World, WorldError};
use domino_core::{Engine, FastRng, Game, Phase, Rules, Variant};

use crate::any_rules::{below, mixed_rules};

/// The game after up to `moves` random moves, with the match still open.
pub fn random_point(rules: &Rules, moves: usize, rng: &mut FastRng) -> Game {
    let mut game = Game::new(rules, below(rng, 1 << 20) as u64);
    for _ in 0..moves {
        let legal = game.legal_moves();
        if legal.is_empty() {
            break;
        }
        game.play(legal[below(rng, legal.len())]).unwrap();
        if game.phase() == Phase::Over {
            game.undo().unwrap();
            break;
        }
    }
    game
}

/// Every variant, and then some mixes of options.
pub fn many_rules(mixes: usize, rng: &mut FastRng) -> Vec<Rules> {
    let variants = Variant::all().iter().map(|variant| Rules::new(variant.name()).unwrap());
    variants.chain((0..mixes).map(|_| mixed_rules(rng))).collect()
}

#[test]
fn a_world_gives_its_observer_the_same_view() {
    let rng = &mut FastRng::new(1);
    for rules in many_rules(40, rng) {
        let game = random_point(&rules, below(rng, 90), rng);
        let Some(view) = game.mover_view() else { continue };
        let sampled = Beliefs::with_effort(&view, 1).sample(rng);
        let loaded: World =
            serde_json::from_str(&serde_json::to_string(&sampled).unwrap()).unwrap();
        for world in [sampled, loaded] {
            let guess = world.game(&view, 5).unwrap_or_else(|error| panic!("{rules}: {error}"));
            assert_eq!(guess.mover_view().unwrap(), view, "{rules}");
            assert_eq!(guess.boneyard().unwrap(), world.boneyard(), "{rules}");
            assert_eq!(*world.referee(&view).unwrap(), **guess, "{rules}");
            assert_eq!(*guess.after_round(view.round()).unwrap(), **guess, "{rules}");
            let engine = Engine::new(&rules);
            let (position, _) = world.position(&view, &engine).unwrap();
            assert_eq!(*engine.legal_moves(&position), *view.legal_moves(), "{rules}");
            for seat in 0..rules.players() {
                assert_eq!(guess.hand(seat), Some(world.hand(seat)), "{rules}");
                assert_eq!(position.hand(seat), world.hand(seat), "{rules}");
            }
        }
    }
}

#[test]
fn a_world_of_another_view_is_refused() {
    let rules = Rules::new("block").unwrap();
    let view = Game::new(&rules, 1).view(0).unwrap();
    let other = Game::new(&rules, 2).view(0).unwrap();
    let world = Beliefs::new(&view).sample(&mut FastRng::new(1));
    assert_eq!(world.game(&other, 1).unwrap_err(), WorldError::WrongView);
    assert_eq!(World::default().referee(&view).unwrap_err(), WorldError::WrongView);
    let draw = Engine::new(&Rules::new("draw").unwrap());
    assert_eq!(world.position(&view, &draw).unwrap_err(), WorldError::WrongEngine);
}
