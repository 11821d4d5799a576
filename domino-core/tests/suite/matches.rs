//! Seeds, results, events and the two simple bots.

use domino_core::layouts::{Face, Line};
use domino_core::round::{OutcomeReason, Position};
use domino_core::tiles::DoubleSix;
use domino_core::{Bot, Engine, Event, FastRng, Game, GreedyBot, RandomBot, Rules, Variant};

use crate::positions::{position, tiles, try_rules};

fn play_out(game: &mut Game, bot: &mut impl Bot) {
    while let Some(view) = game.mover_view() {
        game.play(bot.choose(&view).unwrap()).unwrap();
    }
}

#[test]
fn a_seed_gives_pinned_deals_and_dice() {
    let first = |variant, seed| Game::new(&Rules::new(variant).unwrap(), seed);
    let block = first("block", 0);
    assert_eq!(
        (block.dealt(0).unwrap(), block.leader()),
        (&tiles("4-4 5-4 3-1 3-2 4-1 5-1 5-0")[..], Some(1))
    );
    let trains = first("mexican-train", u64::MAX);
    assert_eq!(trains.boneyard().unwrap()[..5], tiles("11-3 4-1 7-6 4-2 10-1"));
    assert_eq!(first("mate", 1).table()[0].tile(), tiles("3-0")[0]);
    assert_eq!(first("shake-the-bones", 1).dice(), Some([3, 3]));
}

#[test]
fn later_deals_do_not_depend_on_the_moves() {
    let hands = |bot_seed| {
        let mut game = Game::new(&try_rules("draw target=none rounds=4").unwrap(), 9);
        play_out(&mut game, &mut RandomBot::new(bot_seed));
        game.rounds().map(|round| round.deal().clone()).collect::<Vec<_>>()
    };
    assert_eq!(hands(1), hands(2));
    assert_ne!(hands(1)[0].hand(0), hands(1)[1].hand(0));
}

#[test]
fn a_search_copies_at_most_128_bytes() {
    assert!(size_of::<Position<DoubleSix, Line>>() <= 128);
}

#[test]
fn the_engine_draws_the_same_random_moves_as_the_list_gives() {
    for variant in Variant::all().iter().filter(|variant| variant.rules().set() == 6) {
        let wide = Engine::new(&variant.rules());
        let mut rng = FastRng::new(3);
        let narrow = wide.clone().with_set(DoubleSix).unwrap();
        for _ in 0..30 {
            let deal = wide.shuffle(&mut rng);
            let mut a = wide.start(&deal).unwrap();
            let mut b = narrow.start(&deal).unwrap();
            while a.to_move().is_some() {
                assert_eq!(wide.roll(&mut a, [5, 3]), narrow.roll(&mut b, [5, 3]));
                assert_eq!(wide.legal_moves(&a), narrow.legal_moves(&b));
                let mv = narrow.random_move(&b, &mut rng.clone()).unwrap();
                assert_eq!(wide.random_move(&a, &mut rng), Some(mv));
                wide.play(&mut a, &deal, mv).unwrap();
                narrow.play(&mut b, &deal, mv).unwrap();
            }
            assert_eq!(a.scores(), b.scores());
        }
    }
}

#[test]
fn a_race_reports_its_corners() {
    let hands = "6-6 6-3 0-0 / 6-0 1-1 2-2";
    let game = position("professional corners=4,7", &[], hands, "6-6 6-0@R 0-0");
    assert_eq!((game.scores(), game.outcome()), (&[4, 4][..], None));
    assert!(game.corner_owners().eq([Some(0), None]));

    let game = position("professional corners=4,8", &[], hands, "6-6 6-0@R 0-0");
    let outcome = game.outcome().unwrap();
    assert_eq!(
        (outcome.winner(), outcome.reason(), outcome.corners()),
        (Some(0), OutcomeReason::Corners, &[2, 0][..])
    );

    let game = position("professional corners=4 target=8", &[], hands, "6-6 6-0@R 0-0");
    assert_eq!(
        game.outcome().unwrap().to_string(),
        "side 0 wins the match, with the corners at 2:0 (the target was reached)"
    );
}

#[test]
fn a_stuck_match_stops_at_the_round_limit() {
    let rules = Rules::new("five-versus-three").unwrap();
    let mut game = Game::builder(&rules).scores(&[59, 59]).seed(1).build().unwrap();
    play_out(&mut game, &mut RandomBot::new(1));
    let outcome = game.outcome().unwrap();
    assert_eq!(
        (game.round(), outcome.reason(), outcome.winner()),
        (1000, OutcomeReason::RoundLimit, None)
    );
    assert!(outcome.winners().eq([0, 1]));
}

#[test]
fn events_tell_the_story() {
    let told = |game: &Game, from: usize| {
        game.events()[from..].iter().map(Event::to_string).collect::<Vec<_>>()
    };
    let game = position("froggy corners=11", &[0, 9], "4-1 6-6 / 6-4 0-0", "4-1 4-6");
    assert_eq!(
        told(&game, 3),
        [
            "seat 0 plays 4-1",
            "side 0 scores 1 for the count, and has 1",
            "side 0 scores 10 for a hop, and has 11",
            "side 0 lands on the corner 11",
            "seat 1 plays 4-6@L",
        ]
    );
    let game = position("fives-and-threes", &[59, 0], "4-2 / 6-3", "4-2");
    assert_eq!(
        told(&game, 4)[0],
        "side 0 cannot take 3 for the count and going out: it would pass 61"
    );
}

#[test]
fn placements_name_their_parent_and_its_face() {
    let game =
        position("all-fives", &[], "6-4 6-1 6-3 0-0 / 6-6 6-2 4-4 1-1", "6-4 6-6 6-1 6-2 6-3 4-4");
    let joints: Vec<_> = game.table()[1..].iter().map(|laid| laid.joint().unwrap()).collect();
    assert_eq!(
        joints.iter().map(|joint| joint.parent).collect::<Vec<_>>(),
        tiles("6-4 6-6 6-6 6-6 6-4")
    );
    let faces = [Face::Back, Face::Front, Face::Tip(0), Face::Tip(1), Face::Front];
    assert!(joints.iter().map(|joint| joint.face).eq(faces));
    assert_eq!(game.count(), 1 + 2 + 3 + 8);
}

#[test]
fn random_is_uniform() {
    let view = position("block", &[], "6-6 1-0 2-0 / 6-5 6-4 6-3", "6-6").mover_view().unwrap();
    let mut bot = RandomBot::new(1);
    let legal = view.legal_moves();
    let chosen: Vec<_> = (0..6000).map(|_| bot.choose(&view).unwrap()).collect();
    for mv in &legal {
        assert!((900..1100).contains(&chosen.iter().filter(|&chosen| chosen == mv).count()));
    }
}

#[test]
fn greedy_wins_then_gains_then_sheds_weight() {
    let hands = "6-6 4-1 6-5 6-3 / 1-0 2-0 3-0 4-0";
    for (rules, scores, best) in [
        ("fives-and-threes", [0, 0], "6-6"),
        ("fives-and-threes", [60, 0], "4-1"),
        ("fives-and-threes", [58, 0], "6-3"),
        ("fives-and-threes", [59, 0], "4-1"),
        ("nasty-four", [0, 0], "6-3"),
        ("anti-53", [0, 0], "6-5"),
        ("block", [0, 0], "6-6"),
    ] {
        let view = position(rules, &scores, hands, "").mover_view().unwrap();
        assert_eq!(
            GreedyBot::new().choose(&view).unwrap().to_string(),
            best,
            "{rules} from {scores:?}"
        );
    }
}
