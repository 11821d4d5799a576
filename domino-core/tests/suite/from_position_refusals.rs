//! A position that no play could reach is refused, with the reason.

use domino_core::Game;
use domino_core::records::GameView;

#[rustfmt::skip]
const REFUSED: &[(&str, &str)] = &[
    ("table 6-6; hands 6-1 / 5-5", "starts by naming its game"),
    ("block; tabel 6-6", "did you mean \"table\""),
    ("block; table 6-6; table 5-5", "only once"),
    ("block; table 6-6 pass; hands 6-1 / 5-5", "only tiles"),
    ("block; table 6-6; hands 6-6 / 5-5", "6-6 is given twice, on the table and in a hand"),
    ("block; table 6-6; hands 6-1 / 9-9", "9-9 is outside the set"),
    ("block; table 6-6 5-4@R; hands 6-1 / 5-5", "tile 2 of the table: 5-4@R does not fit"),
    ("block; table 6-6 4-6@R; hands 6-1 / 5-5", "that way round"),
    ("block; table 6-6 6-4@T0; hands 6-1 / 5-5", "no open end T0"),
    ("block; table 6-6@R; hands 6-1 / 5-5", "tile 1 of the table"),
    ("muggins; table 6-6 6-4 4-1 1-6 6-2; hands 6-3 / 5-5", "say where 6-2 goes"),
    ("chicken-foot players=2; table 9-9 9-4@9-9 4-1@9-4; hands 9-1 / 5-5", "foot must be filled"),
    ("mexican-train players=2; table 6-4; hands 6-1 / 5-5", "the starter of this round is 12-12"),
    ("block; table 6-6; hands 6-1", "there are 2 players"),
    ("block; table 6-6; hands 6-1 / -", "seat 1 holds no tile"),
    ("block; table 6-6; hands 6-1 / ?8", "7 are dealt and none is drawn"),
    ("draw; table 6-6; hands 6-1 / ?27", "more than the 26 tiles"),
    ("block; table 6-6; hands 6-1 / ?", "how many tiles seat 1 holds"),
    ("block; table 6-6; hands 6-1 _ / 5-5", "only a hand in rows"),
    ("block; table 6-6; hands 2-1 / 5-5", "blocked"),
    ("block; table 6-6; hands 2-1 / ?1; lacks 1: 6", "blocked"),
    ("block; table 6-6; hands 6-1 / 5-5; to-move 2", "no seat 2"),
    ("block; table 6-6; hands 6-1 / 5-5; marked 1", "no markers"),
    ("block; table 6-6; hands 6-1 / 5-5; scores 500 0", "end the match"),
    ("block; table 6-6; hands 6-1 / 5-5; scores 5", "2 sides"),
    ("block; table 6-6; hands 6-1 / 5-5; round 0", "counted from 1"),
    ("block; table 6-6; hands 6-1 / 5-5; round 99999", "beyond the end"),
    ("block; table 6-6; hands 6-1 / 5-5; lacks 1: 5", "said to lack 5-5, but holds it"),
    ("block; table 6-6; hands 6-1 / ?2; lacks 1: 0 1 2 3 4 6", "cannot fill the hidden hands"),
    ("block; table 6-6; hands 6-1 / ?2; lacks 1: 7", "a number up to 6"),
    ("block; table 6-6; hands 6-1 / 5-5; drew", "nobody draws"),
    ("block; table 6-6; hands 6-1 / 5-5; follow", "follow needs an extra move"),
    ("block; table 6-6; hands 6-1 / 5-5; runs 1", "needs opening_run"),
    ("block; table 6-6; hands 6-1 / 5-5; dice 1 2", "no roll is due"),
    ("block; table 6-6; hands 6-1 / 5-5; passes 9", "so many passes"),
    ("block; hands 6-1 / 5-5; passes 1", "the table is empty"),
    ("block hand_size=1 first_lead=highest-double; hands 6-1 / 5-5; to-move 0", "seat 1 the leader"),
];

#[test]
fn each_refusal_says_what_is_wrong() {
    let wrong = REFUSED.iter().filter_map(|(line, reason)| {
        let answer = GameView::from_position(line).map_or_else(|e| e.to_string(), |_| "ok".into());
        (!answer.contains(reason)).then(|| format!("{line}: {answer}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_game_needs_every_hand() {
    let error = Game::from_position("block; table 6-6; hands 6-1 / ?3", 1).unwrap_err();
    assert!(error.to_string().contains("is a view"), "{error}");
}
