//! The batch, against single games that are seen only through their seats' views.

use domino_core::analysis::learning::{Batch, Encoder, LearningError, Reward};
use domino_core::{Bot, FastRng, Game, ManualDeal, RandomBot, Rules, Tile};

use crate::any_rules::mixed_rules;
use crate::learning_encoder::{every_kind, mask, observe};
use crate::positions::rules;

fn arrays(batch: &Batch) -> (Vec<f32>, Vec<u8>) {
    let games = batch.size();
    let encoder = batch.encoder();
    let mut observations = vec![f32::NAN; games * encoder.observation_size()];
    let mut masks = vec![9; games * encoder.action_count()];
    batch.observe(&mut observations, &mut masks).unwrap();
    (observations, masks)
}

fn random_actions(batch: &Batch, bot: &mut RandomBot) -> Vec<usize> {
    let moves = (0..batch.size()).map(|game| bot.choose(&batch.view(game).unwrap()).unwrap());
    moves.map(|mv| batch.encoder().action_of(mv).unwrap()).collect()
}

fn follow_with_single_games(rules: &Rules, reward: Reward) {
    let encoder = Encoder::with_history(rules);
    let seats = rules.players();
    let mut batch = Batch::new(encoder.clone(), 3, reward, 5).unwrap();
    let mut bot = RandomBot::new(1);
    let mut games: Vec<_> = batch.seeds().map(|seed| Game::new(rules, seed)).collect();
    let mut earned = vec![0.0; 3 * seats];
    let mut ended = 0;
    while ended < 8 {
        let views: Vec<_> = games.iter().map(|game| game.mover_view().unwrap()).collect();
        let observations = views.iter().flat_map(|view| observe(&encoder, view)).collect();
        let masks = views.iter().flat_map(|view| mask(&encoder, view)).collect();
        assert!(arrays(&batch) == (observations, masks), "{rules}");

        assert!((0..3).all(|game| batch.view(game).as_ref() == Some(&views[game])), "{rules}");
        assert!(batch.to_move().eq(games.iter().map(|game| game.to_move().unwrap())));

        let actions = random_actions(&batch, &mut bot);
        batch.step(&actions).unwrap();
        let mut places = Vec::new();
        let mut last_seen = Vec::new();
        for (place, game) in games.iter_mut().enumerate() {
            game.play(encoder.move_of(actions[place]).unwrap()).unwrap();
            for (seat, at) in (place * seats..).take(seats).enumerate() {
                earned[at] += f64::from(batch.rewards()[at]);
                assert!((earned[at] - reward.total(&***game, seat)).abs() < 1e-3, "{rules}");
            }
            if game.outcome().is_some() {
                last_seen.extend(
                    (0..seats).flat_map(|seat| observe(&encoder, &game.view(seat).unwrap())),
                );
                places.push((place, game.scores().to_vec()));
                *game = Game::new(rules, batch.seeds().nth(place).unwrap());
                earned[place * seats..][..seats].fill(0.0);
                ended += 1;
            }
        }
        assert!(batch.finished().map(|(place, scores)| (place, scores.to_vec())).eq(places));
        let mut written = vec![f32::NAN; last_seen.len()];
        batch.observe_finished(&mut written).unwrap();
        assert!(written == last_seen, "{rules}");
    }
}

#[test]
fn a_batch_plays_and_shows_what_single_games_do() {
    for rules in every_kind() {
        let short = rules.to_builder().rounds(4).build().unwrap();
        Reward::ALL.iter().for_each(|&reward| follow_with_single_games(&short, reward));
    }
}

#[test]
fn a_batch_follows_random_mixes_of_options() {
    let mut rng = FastRng::new(6);
    for _ in 0..40 {
        let short = mixed_rules(&mut rng).to_builder().rounds(2).build().unwrap();
        follow_with_single_games(&short, Reward::Points);
    }
}

#[test]
fn rules_under_which_nobody_moves_are_refused() {
    let rules = rules("block starter=descending-double rounds=1 matching=sum match_number=5");
    let refused = Batch::new(Encoder::new(&rules), 2, Reward::Outcome, 1).unwrap_err();
    assert_eq!(refused, LearningError::NobodyMoves);
}

#[test]
fn a_wiped_score_is_paid_back() {
    let mut batch = Batch::new(Encoder::new(&rules("chiva")), 1, Reward::Points, 1).unwrap();
    let mut bot = RandomBot::new(1);
    let mut wipes = 0;
    for _ in 0..2000 {
        let before = batch.view(0).unwrap().scores().to_vec();
        batch.step(&random_actions(&batch, &mut bot)).unwrap();
        let goes_on = batch.finished().count() == 0;
        if goes_on && before != [0, 0] && batch.view(0).unwrap().scores() == [0, 0] {
            let lead = (before[0] - before[1]) as f32;
            assert_eq!(batch.rewards(), [-lead, lead, -lead, lead]);
            wipes += 1;
        }
    }
    assert!(wipes > 5, "{wipes}");
}

#[test]
fn matches_that_end_before_any_move_are_skipped() {
    let rules = rules("mate hand_size=1");
    assert!((0..20).any(|seed| Game::new(&rules, seed).outcome().is_some()));
    follow_with_single_games(&rules, Reward::Points);
}

#[test]
fn rewards_have_their_stated_values() {
    let totals = |kind: &str, scores: &[i32], reward: Reward| {
        let rules = rules(&format!(
            "{kind} hand_size=1 first_lead=seat-0 rounds=1 round_points=none play_points=fives"
        ));
        let hands: Vec<_> =
            (0..rules.players()).map(|seat| [Tile::new(6, seat as u8).unwrap()]).collect();
        let mut game = Game::builder(&rules).scores(scores).build().unwrap();
        game.deal(&ManualDeal::new(&hands)).unwrap();
        assert_eq!(Reward::Outcome.total(&**game, 0), 0.0);
        game.play_text("6-0").unwrap();
        (0..rules.players()).map(|seat| reward.total(&**game, seat)).collect::<Vec<_>>()
    };
    assert_eq!(totals("block", &[3, 9], Reward::Outcome), [-1.0, 1.0]);
    assert_eq!(totals("block", &[9, 9], Reward::Outcome), [0.0, 0.0]);
    assert_eq!(totals("partnership", &[9, 3], Reward::Outcome), [1.0, -1.0, 1.0, -1.0]);
    assert_eq!(totals("block players=3", &[3, 9, 0], Reward::Outcome), [-0.5, 1.0, -0.5]);
    assert_eq!(totals("block players=3", &[9, 9, 0], Reward::Outcome), [0.25, 0.25, -0.5]);
    assert_eq!(totals("block players=3", &[3, 9, 0], Reward::Points), [-1.5, 7.5, -6.0]);
    assert_eq!(totals("block goal=low", &[3, 9], Reward::Points), [6.0, -6.0]);
}

#[test]
fn deals_depend_on_the_seed_and_the_place_alone() {
    let new = |games, seed| {
        Batch::new(Encoder::new(&rules("block")), games, Reward::Outcome, seed).unwrap()
    };
    assert!(new(3, 1).seeds().eq(new(8, 1).seeds().take(3)));
    assert!(new(8, 1).seeds().all(|seed| new(8, 2).seeds().all(|other| other != seed)));
    let mut used = new(3, 2);
    used.step(&random_actions(&used, &mut RandomBot::new(1))).unwrap();
    used.reset(1);
    assert_eq!(arrays(&used), arrays(&new(3, 1)));
}

#[test]
fn bad_actions_change_nothing() {
    let encoder = Encoder::new(&rules("block"));
    let mut batch = Batch::new(encoder.clone(), 3, Reward::Outcome, 1).unwrap();
    let before = arrays(&batch);
    let good = random_actions(&batch, &mut RandomBot::new(1));
    let refusals = [
        (vec![good[0]], "the actions must have 3 values, not 1"),
        (vec![good[0], good[1], 127], "game 2 cannot take action 127: these rules have 0 to 126"),
        (vec![good[0], good[1], 126], "game 2 cannot take action 126, which is pass: "),
    ];
    for (actions, message) in refusals {
        assert!(batch.step(&actions).unwrap_err().to_string().starts_with(message));
        assert_eq!(arrays(&batch), before);
    }
    assert!(
        batch.observe(&mut [], &mut []).is_err() && batch.observe_finished(&mut [0.0]).is_err()
    );
    assert!(batch.view(3).is_none());
    for given in [0, Batch::MAX_GAMES + 1, usize::MAX] {
        let refused = Batch::new(encoder.clone(), given, Reward::Outcome, 1).unwrap_err();
        assert_eq!(refused, LearningError::BatchSize { given });
    }
}

#[test]
fn threads_change_nothing() {
    for text in
        ["block rounds=1", "shake-the-bones rounds=1", "draw hand_size=3 reserve=16 rounds=1"]
    {
        let encoder = Encoder::new(&rules(text));
        let mut alone = Batch::new(encoder, 600, Reward::Points, 2).unwrap();
        let mut together = alone.clone();
        together.set_threads(3);
        let mut together = together.clone();
        together.reset(2);
        let mut bot = RandomBot::new(1);
        let mut ended = 0;
        while ended < 300 {
            let actions = random_actions(&alone, &mut bot);
            alone.step(&actions).unwrap();
            together.step(&actions).unwrap();
            assert!(arrays(&alone) == arrays(&together), "{text}");
            assert_eq!(alone.rewards(), together.rewards());
            assert!(alone.finished().eq(together.finished()));
            ended += alone.finished().len();
        }
    }
}

#[test]
fn a_large_batch_names_its_games_in_order() {
    let encoder = Encoder::new(&rules("block rounds=1"));
    let pass = encoder.action_count() - 1;
    let mut batch = Batch::new(encoder, 600, Reward::Outcome, 2).unwrap();
    batch.set_threads(2);
    let mut bot = RandomBot::new(1);
    let before = arrays(&batch);
    let mut actions = random_actions(&batch, &mut bot);
    actions[300] = pass;
    actions[599] = pass;
    assert!(matches!(batch.step(&actions), Err(LearningError::IllegalAction { game: 300, .. })));
    actions[598] = pass + 1;
    let refused = batch.step(&actions);
    assert!(matches!(refused, Err(LearningError::NoSuchActionInGame { game: 598, .. })));
    assert!(arrays(&batch) == before);

    let mut ended = 0;
    while ended < 300 {
        let seeds: Vec<_> = batch.seeds().collect();
        batch.step(&random_actions(&batch, &mut bot)).unwrap();
        let restarted = batch.seeds().enumerate().filter(|&(game, seed)| seed != seeds[game]);
        assert!(restarted.map(|(game, _)| game).eq(batch.finished().map(|(game, _)| game)));
        ended += batch.finished().len();
    }
}

/// A batch has a quicker way to write the observations of the plainest games.
#[test]
fn plain_games_are_observed_as_their_views_are() {
    for variant in ["block", "partnership"] {
        let encoder = Encoder::new(&rules(variant));
        let mut batch = Batch::new(encoder.clone(), 4, Reward::Outcome, 3).unwrap();
        let mut bot = RandomBot::new(1);
        for _ in 0..200 {
            let views = (0..4).map(|game| batch.view(game).unwrap());
            let observations: Vec<_> = views.flat_map(|view| observe(&encoder, &view)).collect();
            assert!(arrays(&batch).0 == observations, "{variant}");
            batch.step(&random_actions(&batch, &mut bot)).unwrap();
        }
    }
}
