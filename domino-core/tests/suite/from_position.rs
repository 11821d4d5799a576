//! Games and views that start from a position.

use domino_core::analysis::learning::{Encoder, information_key};
use domino_core::analysis::{Beliefs, Reviewer, solve};
use domino_core::play::{MAX_SNAPSHOT_SIZE, SnapshotError};
use domino_core::records::{GameView, HistoryError};
use domino_core::{
    Bot, Budget, Dealer, FastRng, Game, GreedyBot, Move, Observer, Phase, Rules, Tile, TileSet,
    pictures,
};

use crate::any_rules::below;
use crate::worlds::{many_rules, random_point};

const TRAINS: &str = "mexican-train set=9 players=2; table 9-9 9-8@T0 8-4@T0 9-7@T1 9-0@M 0-6@M; \
                      hands 4-1 7-2 6-3 5-5 / 3-3 2-1; to-move 0; marked 1";

fn moves(game: &Game) -> Vec<String> {
    let mut moves: Vec<_> = game.legal_moves().iter().map(Move::to_string).collect();
    moves.sort();
    moves
}

fn random_move(game: &Game, rng: &mut FastRng) -> Move {
    let legal = game.legal_moves();
    legal[below(rng, legal.len())]
}

/// A random point in each of many rules, with its line.
fn points(seed: u64, each: usize) -> Vec<(Game, String)> {
    let rng = &mut FastRng::new(seed);
    let mut points = Vec::new();
    for rules in many_rules(60, rng) {
        for reach in [8, 30, 150].into_iter().cycle().take(each) {
            let game = random_point(&rules, below(rng, reach), rng);
            points.extend(game.to_position().map(|line| (game, line)));
        }
    }
    points
}

#[test]
fn a_marked_train_is_open_to_the_other_seat() {
    let game = Game::from_position(TRAINS, 1).unwrap();
    assert_eq!(moves(&game), ["4-1@T0", "6-3@M", "7-2@T1"]);
    let unmarked = Game::from_position(&TRAINS.replace("; marked 1", ""), 1).unwrap();
    assert_eq!(moves(&unmarked), ["4-1@T0", "6-3@M"]);
}

#[test]
fn a_position_that_is_written_and_read_plays_on_to_the_same_scores() {
    let rng = &mut FastRng::new(2);
    for (mut game, line) in points(1, 12) {
        let mut copy = Game::from_position_with(game.rules(), &line, None)
            .unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(copy.to_position().unwrap(), line);
        let round = game.round();
        while game.round() == round && game.phase() == Phase::Move {
            if copy.phase() == Phase::Roll {
                copy.roll(game.dice().unwrap()).unwrap();
            }
            assert_eq!(moves(&copy), moves(&game), "{line}");
            assert!(copy.ends().eq(game.ends()), "{line}");
            assert_eq!((copy.to_move(), copy.scores()), (game.to_move(), game.scores()), "{line}");
            let mv = random_move(&game, rng);
            game.play(mv).unwrap();
            copy.play(mv).unwrap();
        }
        let ended = game.after_round(round).unwrap();
        let copied = copy.after_round(round).unwrap();
        assert_eq!(
            (copied.scores(), copied.outcome()),
            (ended.scores(), ended.outcome()),
            "{line}"
        );
        if copy.phase() == Phase::Deal {
            // The next deal suits the copy only if that has the same leader.
            let next = game.rounds().nth(round).unwrap();
            copy.deal(&next.deal().into()).unwrap_or_else(|error| panic!("{line}: {error}"));
        }
    }
}

#[test]
fn a_seats_line_gives_its_view_with_what_the_others_lack() {
    let rng = &mut FastRng::new(3);
    for (game, _) in points(2, 3) {
        let seat = below(rng, game.rules().players());
        let real = game.view(seat).unwrap();
        let line = real.to_position().unwrap();
        let view = GameView::from_position_with(game.rules(), &line, Some(seat.into()))
            .unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(*view.legal_moves(), *real.legal_moves(), "{line}");
        assert_eq!(view.unseen(), real.unseen(), "{line}");
        let world = Beliefs::new(&view).sample(rng);
        for seat in 0..game.rules().players() {
            assert!((real.lacks(seat) - view.lacks(seat)).is_empty(), "{line}");
            assert!((world.hand(seat) & real.lacks(seat)).is_empty(), "{line}");
        }
        assert_eq!(world.referee(&view).unwrap().view(seat).unwrap(), view, "{line}");
    }
}

#[test]
fn a_game_from_a_position_is_saved_viewed_drawn_and_undone() {
    let rng = &mut FastRng::new(4);
    for (_, line) in points(3, 2) {
        let start = Game::from_position(&line, 9).unwrap_or_else(|error| panic!("{line}: {error}"));
        let mut game = start.clone();
        for _ in 0..below(rng, 30) {
            if game.phase() == Phase::Move {
                game.play(random_move(&game, rng)).unwrap();
            }
        }
        for text in [game.to_json(), game.to_transcript()] {
            let loaded = Game::from_text(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(loaded, game, "{text}");
        }
        let first = game.after_round(game.first_round()).unwrap();
        for observer in [Observer::Seat(0), Observer::Spectator, Observer::Referee] {
            let view = first.view(observer).unwrap();
            let json = view.to_json();
            assert_eq!(GameView::from_json(&json), Ok(view.clone()), "{line}");
            assert!(pictures::svg(&view, &pictures::Options::new()).starts_with("<svg"));
        }
        while game.undo().is_ok() {}
        assert_eq!(game.view(Observer::Referee), start.view(Observer::Referee), "{line}");
    }
}

#[test]
fn the_game_of_a_world_is_saved() {
    let rng = &mut FastRng::new(5);
    for (game, line) in points(4, 2) {
        let view = game.mover_view().unwrap();
        let guess = Beliefs::new(&view).sample(rng).game(&view, 3).unwrap();
        for text in [guess.to_json(), guess.to_transcript()] {
            let loaded = Game::from_text(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(loaded.events(), guess.events(), "{line}");
        }
    }
}

#[test]
fn learning_observes_a_position_as_it_does_the_game() {
    let line = "all-fives; table 5-5 5-0@5-5 5-2@5-5; hands 6-5 0-0 / 3-2 4-4; to-move 1";
    let view = Game::from_position(line, 1).unwrap().view(1).unwrap();
    let encoder = Encoder::new(view.rules());
    let mut observation = vec![0.0; encoder.observation_size()];
    encoder.observe(&view, &mut observation).unwrap();
    let segment = |name| {
        let found = encoder.segments().iter().find(|segment| segment.name() == name);
        &observation[found.unwrap().range()]
    };
    assert_eq!(segment("table").iter().sum::<f32>(), 3.0);
    assert_eq!(segment("spinners")[5], 1.0);
    assert!(information_key(&view).ends_with("hands ?2 / 3-2 4-4; to-move 1"));
}

#[test]
fn a_lack_holds_until_the_seat_draws() {
    let line = "draw; table 6-3; hands 6-1 2-2 / ?2; to-move 0; lacks 1: 1 3 5-5";
    let view = GameView::from_position(line).unwrap();
    let lacking = (TileSet::suit(1) | TileSet::suit(3)).with("5-5".parse().unwrap());
    let beliefs = Beliefs::new(&view);
    for tile in view.unseen() {
        assert_eq!(beliefs.probability(1, tile) == 0.0, lacking.contains(tile), "{tile}");
    }
    let mut game = beliefs.sample(&mut FastRng::new(1)).game(&view, 1).unwrap();
    game.play_text("6-1").unwrap();
    game.play(Move::Draw).unwrap();
    let five_five: Tile = "5-5".parse().unwrap();
    assert!(Beliefs::new(&game.view(0).unwrap()).probability(1, five_five) > 0.0);
}

#[test]
fn the_solver_and_the_review_start_from_a_position() {
    // After 6-1 seat 1 goes out; after 3-6 it must pass, and seat 0 does.
    let line = "block; table 6-4 4-3; hands 6-1 6-3 / 1-0; to-move 0";
    let mut game = Game::from_position(line, 1).unwrap();
    assert_eq!(solve(&game).unwrap().best().tile(), "6-3".parse().ok());
    game.play_text("6-1").unwrap();
    game.play(GreedyBot::new().choose(&game.mover_view().unwrap()).unwrap()).unwrap();
    let review = Reviewer::new().review(&game, Budget::unlimited()).unwrap();
    assert_eq!(review.mistakes().map(|verdict| verdict.number).collect::<Vec<_>>(), [1]);
}

#[test]
fn the_rounds_keep_their_numbers_and_the_start_cannot_be_undone() {
    let rules = Rules::new("block").unwrap();
    let line = "table 6-6; hands 6-1 / 5-5; scores 10 20; round 4";
    let mut game = Game::from_position_with(&rules, line, None).unwrap();
    assert_eq!(game.undo(), Err(HistoryError::NothingToUndo));
    assert_eq!(
        game.after_round(3).unwrap_err(),
        HistoryError::BeforeTheStart { round: 3, first: 4 }
    );
    assert_eq!(game.snapshot(&mut [0; MAX_SNAPSHOT_SIZE]), Err(SnapshotError::FromPosition));
    let mut game = Game::from_position_with(&rules, line, Some(Dealer::new(1))).unwrap();
    game.play_text("6-1").unwrap();
    assert_eq!((game.first_round(), game.round()), (4, 5));
    assert!(game.snapshot(&mut [0; MAX_SNAPSHOT_SIZE]).is_ok());
}

#[test]
fn a_transcript_goes_on_from_a_position() {
    let start = "position draw; table 6-6 6-3; hands 5-1 2-2 / HAND; to-move 0\ndraw=3-0 3-0\n";
    let game = Game::from_text(&start.replace("HAND", "4-4 0-0")).unwrap();
    assert_eq!(moves(&game), ["0-0@R"]);
    let view = GameView::from_text(&start.replace("HAND", "?2")).unwrap();
    assert_eq!(view, game.view(0).unwrap());
}

#[test]
fn a_binary_format_carries_a_position_and_names() {
    let mut game = Game::from_position(TRAINS, 1).unwrap();
    game.set_names(&["Ann", "Bo"]).unwrap();
    let bytes = postcard::to_allocvec(&(&game, 7)).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok((game, 7)));
}

#[test]
fn the_samples_of_format_1_open() {
    let sample = |name| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/formats/1");
        std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
    };
    let game = Game::from_text(&sample("position.txt")).unwrap();
    assert_eq!(
        (game.first_round(), game.move_count(), game.starting_scores()),
        (3, 3, &[10, 20][..])
    );
    assert_eq!(game.names(), ["Ann", "Bo"]);
    assert_eq!(Game::from_text(&sample("position.json")).as_ref(), Ok(&game));
    for name in ["position-view.json", "scoresheet.txt"] {
        assert_eq!(GameView::from_text(&sample(name)), Ok(game.view(0).unwrap()), "{name}");
    }
}

#[test]
fn a_pass_in_a_position_shows_what_the_seat_lacks() {
    let refusal =
        Game::from_position("block; table 6-6; hands 6-1 / 6-2; passes 1", 1).unwrap_err();
    assert!(refusal.to_string().contains("seat 1 cannot have passed: it holds 6-2"));
    let view = GameView::from_position("block; table 6-6; hands 6-1 / ?3; passes 1").unwrap();
    assert!(view.lacks(1).contains("6-2".parse().unwrap()));
}
