//! Batches with built-in opponents, against single games with the same bots.

use domino_core::analysis::learning::{Batch, Encoder, LearningError, Reward};
use domino_core::analysis::{BotLevel, BuiltinBot};
use domino_core::{Bot, Game, GreedyBot, RandomBot, Rules};

use crate::positions::rules;

/// The learner sits in seat 1.
fn batch(rules: &Rules, level: BotLevel, games: usize, reward: Reward) -> Batch {
    let bot = |seat| (seat != 1).then(|| BuiltinBot::new(level, 0).with_nodes(100));
    let opponents: Vec<_> = (0..rules.players()).map(bot).collect();
    Batch::with_opponents(Encoder::new(rules), games, reward, 1, &opponents).unwrap()
}

fn let_opponents_move(game: &mut Game) {
    while let Some(view) = game.mover_view().filter(|view| view.to_move() != Some(1)) {
        game.play(GreedyBot::new().choose(&view).unwrap()).unwrap();
    }
}

#[test]
fn greedy_opponents_play_as_in_a_game_and_their_points_are_paid() {
    for name in ["muggins", "partnership", "shake-the-bones", "professional", "win-twice"] {
        for reward in [Reward::Outcome, Reward::Points] {
            let rules = rules(name);
            let mut batch = batch(&rules, BotLevel::Greedy, 1, reward);
            let mut learner = RandomBot::new(1);
            for _ in 0..2 {
                let mut game = Game::new(&rules, batch.seeds().next().unwrap());
                let mut earned = 0.0;
                let_opponents_move(&mut game);
                while let Some(view) = game.mover_view() {
                    assert_eq!(batch.view(0).as_ref(), Some(&view), "{name}");
                    let mv = learner.choose(&view).unwrap();
                    batch.step(&[batch.encoder().action_of(mv).unwrap()]).unwrap();
                    game.play(mv).unwrap();
                    let_opponents_move(&mut game);
                    earned += f64::from(batch.rewards()[1]);
                    assert!((earned - reward.total(&**game, 1)).abs() < 1e-3, "{name}");
                }
                assert_eq!(batch.finished().collect::<Vec<_>>(), [(0, game.scores())]);
            }
        }
    }
}

#[test]
fn every_level_leaves_the_learner_to_move_whatever_the_size_of_the_batch() {
    let rules = Rules::builder("draw").players(3).rounds(1).build().unwrap();
    for &level in BotLevel::ALL {
        let mut batches = [1, 2].map(|games| batch(&rules, level, games, Reward::Outcome));
        for _ in 0..12 {
            for batch in &mut batches {
                assert!(batch.to_move().all(|seat| seat == 1), "{level}");
                let first_legal = |game| batch.view(game).unwrap().legal_moves()[0];
                let action = |game| batch.encoder().action_of(first_legal(game)).unwrap();
                batch.step(&(0..batch.size()).map(action).collect::<Vec<_>>()).unwrap();
            }
            assert_eq!(batches[0].view(0), batches[1].view(0), "{level}");
        }
    }
}

#[test]
fn opponents_must_be_given_by_seat_and_leave_one_free() {
    let new = |opponents: &[_]| {
        Batch::with_opponents(Encoder::new(&rules("block")), 1, Reward::Outcome, 1, opponents).err()
    };
    let bot = Some(BuiltinBot::new(BotLevel::Random, 0));
    assert_eq!(new(&[None]), Some(LearningError::OpponentCount { given: 1, players: 2 }));
    assert_eq!(new(&[bot.clone(), bot]), Some(LearningError::NoLearner));
}
