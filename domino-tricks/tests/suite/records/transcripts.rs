//! Transcripts as people type them, and the mistakes that they make.

use domino_tricks::{Game, LoadCause, Observer, View};

const DEAL: &str = "rules 42
names Ann, Bo, Cy, Mary Ann
hand Ann: 6-6 6-5 6-4 6-3 5-5 4-4 0-0
hand Bo: 6-2 5-4 5-3 5-2 5-1 5-0 1-1
hand Cy: 6-1 4-3 4-2 4-1 4-0 3-3 2-2
hand Mary Ann: 6-0 3-2 3-1 3-0 2-1 2-0 1-0
";

fn typed(moves: &str) -> Game {
    Game::from_text(&format!("{DEAL}{moves}")).unwrap()
}

fn refusal(text: &str) -> String {
    Game::from_text(text).unwrap_err().to_string()
}

#[test]
fn moves_can_be_typed_in_several_ways() {
    let plain = typed("0: bid:31 1: pass 2: pass 3: pass\n0: trump:6\n0: 6-6 1: 6-2");
    for moves in [
        "Ann: Bid 31, Bo: PASS, Cy: pass, Mary Ann: pass; Ann: trumps sixes 6|6 2-6",
        "leader Ann\n1. bid: 31 pass pass pass  # all quiet\n2) trump 6\n3. 0:6-6 1:6:2",
    ] {
        assert_eq!(typed(moves), plain);
    }
}

#[test]
fn a_chinese_name_means_the_tile_that_is_held() {
    let game = Game::from_text(
        "rules pai-gow players=2
         hand heaven earth 5-4 4-3
         hand 6-3 5-2 man goose
         1: nine+seven/man+goose
         0: 天+九/地+七",
    );
    let game = game.unwrap();
    assert_eq!(game.leader(), Some(0));
    assert_eq!(game.scores(), [1, -1]);
}

#[test]
fn a_mistake_is_refused_with_its_place() {
    let with = |moves: &str| refusal(&format!("{DEAL}0: bid:31 pass pass pass trump:6\n{moves}"));
    assert_eq!(with("6-6 5-4"), "line 8, round 1, move 7: you must follow suit: 6-2 does");
    assert_eq!(
        with("6-6 2: 6-1"),
        "line 8, round 1, move 7: the move is given to seat 2, but seat 1 is to move"
    );
    assert_eq!(
        with("scores 1 0"),
        "line 8, round 1: the scores are given as 1 0, but the moves make them 0 0"
    );
    assert!(with("round 2").ends_with("some of its moves are missing"));
    assert!(with("round 3").starts_with("line 8: expected round 2"));
    assert!(with("scroes 0 0").ends_with(r#"did you mean "scores"?"#));
    assert!(with("resign 0\n6-6").ends_with("play cannot go on"));
    assert!(with("resign 4").contains("there is no seat 4"));
    assert!(with("seed 1").contains("before the first round"));
    assert!(with("down:?").contains("hides its tiles"));
    assert!(with(&"pass ".repeat(200)).contains("no round has over"));
}

#[test]
fn an_illegal_move_has_its_code() {
    let error = Game::from_text(&format!("{DEAL}0: bid:29")).unwrap_err();
    assert!(matches!(error.cause(), LoadCause::TrickMove { code: "bid-too-low", .. }));
    assert_eq!((error.line(), error.round(), error.move_number()), (Some(7), Some(1), Some(1)));
}

#[test]
fn deals_are_checked() {
    assert!(refusal(DEAL).contains("leader"));
    assert!(refusal(&format!("{DEAL}hand 0: ?")).contains("only once"));
    assert!(refusal(&format!("{}leader 0", DEAL.replace("1-0", "6-6"))).contains("6-6"));
    assert!(refusal(&format!("{DEAL}leader 0\nwidow 1-0")).contains("not the widow"));
    assert!(refusal(&format!("seed 1\n{DEAL}")).contains("not the one that the key gives"));
    assert!(refusal("rules moon\nhand 1-0").contains("1-0"));
    assert!(refusal("rules moon\nleader 0").contains("hand 0 is not given"));
}

#[test]
fn a_written_transcript_that_is_cut_short_is_refused() {
    let text = typed("0: bid:31 pass pass pass trump:6 6-6").to_transcript();
    for length in text.find('\n').unwrap()..text.rfind("end").unwrap() {
        assert!(Game::from_text(&text[..length]).is_err(), "{length}");
    }
}

#[test]
fn a_scoresheet_is_a_view_and_no_game() {
    let game = typed("0: bid:31");
    assert!(refusal(&game.to_scoresheet(1).unwrap()).ends_with("read it as a view"));
    assert!(game.to_scoresheet(4).is_err());
    for whole in [game.to_transcript(), game.to_json()] {
        assert_eq!(View::from_text(&whole).unwrap().observer(), Observer::Seat(1));
    }
}
