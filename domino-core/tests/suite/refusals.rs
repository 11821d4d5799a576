//! Bad moves, deals, dice and scores get a reason and change nothing.

use domino_core::{Game, ManualDeal, Observer, Rules};

use crate::positions::{position, tiles, try_rules};

fn refused<T, E: ToString>(game: &mut Game, act: impl FnOnce(&mut Game) -> Result<T, E>) -> String {
    let before = game.clone();
    let message = act(game).err().expect("it was accepted").to_string();
    assert_eq!(*game, before);
    message
}

#[test]
fn illegal_moves_say_why() {
    let line = "6-4 6-2 2-2 / 4-3 6-5 1-0";
    let cases = [
        ("block", line, "", "5-5", "5-5 is not your tile"),
        ("block", line, "", "6-4@L", "the table is empty"),
        ("block", line, "6-4", "4-3@L", "4-3@L does not fit that end, which shows 6"),
        ("block", line, "6-4", "3-4@R", "so play 4-3@R"),
        ("block", line, "6-4", "4-3", "say where 4-3 goes"),
        ("block", line, "6-4", "1-0", "1-0 does not fit any end"),
        ("block", line, "6-4", "4-3@M", "there is no open end M"),
        ("block", line, "6-4", "pass", "you must play: 4-3"),
        ("draw", line, "6-4", "draw", "you must play: 4-3"),
        ("draw", line, "2-2", "pass", "you must draw"),
        ("block", line, "2-2", "draw", "you cannot draw now"),
        ("block first_lead=highest-double", line, "", "6-4", "the lead must be 2-2"),
        ("block rounds=1", "6-4 / 1-0", "6-4", "pass", "the match is over"),
        ("block", "6-4 / 1-0", "6-4", "pass", "the tiles must be dealt first"),
        ("shake-the-bones", line, "", "6-4", "the dice must be rolled first"),
        ("block rows=3 open_hands=true", line, "", "6-2", "6-2 is covered"),
        ("chicken-foot", "9-1 1-0 / 9-2 2-1", "9-1", "1-2@9-1", "the foot must be filled first"),
        ("mexican-train", "12-1 1-0 / 12-2 2-1", "12-1@T0", "1-2@T0", "has no marker"),
        (
            "mexican-train",
            "12-1 1-1 12-0 1-0 / 12-2 2-1 3-3 4-4",
            "12-1@T0 12-2@T1 1-1",
            "12-0@M",
            "the open double",
        ),
        (
            "block again_after_double=true",
            "6-4 3-3 3-0 6-0 / 4-3 5-5 1-1 2-2",
            "6-4 4-3 3-3",
            "6-0@L",
            "the double just placed",
        ),
    ];
    for (rules, hands, moves, mv, reason) in cases {
        let mut game = position(rules, &[], hands, moves);
        let message = refused(&mut game, |game| game.play(mv.parse().unwrap()).map(drop));
        assert!(message.contains(reason), "{rules}: {mv} gave: {message}");
    }
}

#[test]
fn a_view_does_not_judge_moves_of_a_hidden_hand() {
    let game = position("block first_lead=highest-double", &[], "6-4 2-2 / 4-3 6-5", "");
    for observer in [Observer::Seat(1), Observer::Spectator] {
        let view = game.view(observer).unwrap();
        assert!(view.legal_moves().is_empty());
        for mv in ["2-2", "6-4", "0-0", "pass"] {
            let message = view.read_move(mv).unwrap_err().to_string();
            assert_eq!(message, "it is not your turn: seat 0 is to move");
        }
    }
    assert_eq!(game.view(2).unwrap_err().to_string(), "there is no seat 2: the seats are 0 to 1");
}

#[test]
fn bad_deals_say_why() {
    let good = "6-4 6-1 / 4-3 2-2";
    let cases = [
        ("block", "6-4 6-1 / 4-3 4-6", "", Some(0), "6-4 is dealt twice"),
        ("block", "6-4 6-1 / 4-3 7-1", "", Some(0), "7-1 is outside the set"),
        ("block doubles=false", good, "", Some(0), "2-2 is outside the set"),
        ("block", "6-4 6-1 / 4-3", "", Some(0), "seat 1 was dealt 1 tiles, but the hand size is 2"),
        ("block", "6-4 6-1", "", Some(0), "the deal has 1 hands, but there are 2 players"),
        ("block", good, "", None, "must name the leader"),
        ("block", good, "", Some(2), "there is no seat 2"),
        ("block first_lead=highest-double", good, "", Some(0), "make seat 1 the leader"),
        ("block", good, "5-5", Some(0), "these rules have no starter"),
        ("block starter=random", good, "", Some(0), "the deal must name it"),
        ("block starter=random", good, "6-4", Some(0), "6-4 is the starter"),
        ("block starter=descending-double", good, "5-5", Some(0), "is 6-6, not 5-5"),
    ];
    for (rules, hands, starter, leader, reason) in cases {
        let mut game = Game::manual(try_rules(&format!("{rules} hand_size=2")).unwrap());
        let hands: Vec<_> = hands.split(" / ").map(tiles).collect();
        let deal = ManualDeal::new(&hands).starter(tiles(starter).pop()).leader(leader);
        let message = refused(&mut game, |game| game.deal(&deal).map(drop));
        assert!(message.contains(reason), "{rules}: {message}");
    }
}

#[test]
fn a_boneyard_is_whole_unless_only_its_front_is_given() {
    let mut game = Game::manual(try_rules("draw hand_size=1").unwrap());
    let hands = [tiles("6-4"), tiles("1-0")];
    let front = tiles("5-5 3-2");
    let deal = ManualDeal::new(&hands).leader(0);
    let message = refused(&mut game, |game| game.deal(&deal.clone().boneyard(&front)).map(drop));
    assert!(message.contains("0-0 is missing"), "{message}");
    game.deal(&deal.clone().boneyard_front(&front)).unwrap();
    assert_eq!(game.boneyard().unwrap()[..4], tiles("5-5 3-2 0-0 1-1"));
    assert!(refused(&mut game, |game| game.deal(&deal).map(drop)).contains("no deal is due"));
}

#[test]
fn bad_dice_say_why() {
    let mut game = position("shake-the-bones", &[], "6-4 6-1 / 4-3 2-2", "");
    for dice in [[0, 3], [3, 7], [255, 255]] {
        assert!(refused(&mut game, |game| game.roll(dice).map(drop)).contains("it shows 1 to 6"));
    }
    game.roll([6, 1]).unwrap();
    assert!(refused(&mut game, |game| game.roll([1, 1]).map(drop)).contains("no roll is due"));
}

#[test]
fn starting_scores_lie_on_the_board() {
    let start = |variant, scores: &[i32]| {
        Game::builder(Rules::new(variant).unwrap()).scores(scores).build()
    };
    for (variant, scores, reason) in [
        ("blitz", &[31, 0][..], "side 0 cannot start on 31"),
        ("blitz", &[0, -1], "side 1 cannot start on -1"),
        ("blitz", &[0], "there are 2 sides"),
        ("win-twice", &[0, 31], "starts on 0 to 30"),
        ("mate", &[i32::MAX, 0], "cannot start on"),
    ] {
        let message = start(variant, scores).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
    assert_eq!(start("four-corners", &[120, 31]).unwrap().scores(), [120, 31]);
}
