//! An encoder of single rounds, given the views of a whole match.

use domino_core::analysis::learning::{Encoder, LearningError};
use domino_core::play::Step;
use domino_core::{Bot, Game, RandomBot, Rules, Variant};

use crate::learning_encoder::{mask, observe};

fn single_round(rules: &Rules) -> Option<Rules> {
    rules.to_builder().rounds(1).build().ok()
}

#[test]
fn a_later_round_is_observed_as_the_same_round_played_alone() {
    for name in ["fives-and-threes", "blitz"] {
        let whole = Rules::new(name).unwrap();
        let single = single_round(&whole).unwrap();
        let encoder = Encoder::with_history(&single);
        let mut game = Game::new(&whole, 1);
        let mut bot = RandomBot::new(1);
        while game.round() < 2 || game.steps().count() < 5 {
            game.play(bot.choose(&game.mover_view().unwrap()).unwrap()).unwrap();
        }
        let mut alone = Game::manual(&single);
        alone.deal(&game.rounds().last().unwrap().deal().into()).unwrap();
        for step in game.steps() {
            let Step::Move(_, mv) = step else { unreachable!() };
            alone.play(mv).unwrap();
        }
        assert_ne!(game.scores(), alone.scores());
        for seat in 0..2 {
            let views = [&game, &alone].map(|game| game.view(seat).unwrap());
            assert_eq!(observe(&encoder, &views[0]), observe(&encoder, &views[1]));
            assert_eq!(mask(&encoder, &views[0]), mask(&encoder, &views[1]));
        }
    }
}

#[test]
fn every_variant_is_encoded_to_its_end_and_only_leads_lack_numbers() {
    for whole in Variant::all().iter().map(|variant| variant.rules()) {
        let Some(single) = single_round(&whole) else { continue };
        let encoder = Encoder::new(&single);
        let mut game = Game::new(&whole, 1);
        let mut bot = RandomBot::new(1);
        while let Some(view) = game.mover_view().filter(|_| game.round() < 4) {
            let is_numbered = |&mv| encoder.action_of(mv).is_ok();
            assert!(
                view.table().is_empty() || view.legal_moves().iter().all(is_numbered),
                "{whole}"
            );
            if view.steps().count() % 16 == 0 {
                assert!(observe(&encoder, &view).iter().all(|value| value.abs() <= 1.0), "{whole}");
            }
            game.play(bot.choose(&view).unwrap()).unwrap();
        }
    }
}

#[test]
fn only_an_encoder_of_one_round_takes_other_lengths_and_no_other_rules() {
    let block = |rounds| Rules::builder("block").rounds(rounds).build().unwrap();
    let result = |own: &Rules, seen: &Rules| {
        let encoder = Encoder::new(own);
        encoder.mask(&Game::new(seen, 1).view(0).unwrap(), &mut vec![0; encoder.action_count()])
    };
    assert_eq!(result(&block(1), &block(3)), Ok(()));
    assert_eq!(result(&block(2), &block(3)), Err(LearningError::OtherRules));
    assert_eq!(result(&block(1), &Rules::new("draw").unwrap()), Err(LearningError::OtherRules));
}
