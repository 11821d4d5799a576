//! Views that are read from outside are checked as far as their observer could.

use domino_tricks::{Game, View};

use super::{before_a_sweep, course, observers, rules};

const SEAT_0: &str = "rules 42 contracts=plunge\nhand 0: 6-6 6-5 6-4 5-5 4-4 3-3 1-0\n";

fn refusal(moves: &str) -> String {
    View::from_text(&format!("{SEAT_0}{moves}")).unwrap_err().to_string()
}

#[test]
fn a_hidden_hand_is_held_to_the_rules() {
    let sixes = "0: bid:30 pass pass pass trump:6 6-6";
    assert!(refusal("1: bid:29").contains("too low"));
    assert!(refusal(&format!("{sixes} 6-5")).contains("seen more often"));
    assert!(refusal(&format!("{sixes} down:?")).contains("face up"));
    assert!(refusal(&format!("{sixes} 2-1 6-1 6-2 6-5 6-3")).contains("failed to follow"));
    // Somebody holds the other four trumps, and nobody else has four doubles.
    assert!(refusal(&format!("{sixes} 2-1 3-1 4-1")).contains("no deal of the hidden tiles"));
    assert!(refusal("1: plunge").contains("no deal of the hidden tiles"));
}

#[test]
fn the_widow_and_the_splits_must_be_given_once_they_are_seen() {
    let moon = "rules moon\nhand 0: 6-6 6-5 6-4 5-5 4-4 3-3 1-1\n0: bid:21\n";
    assert!(View::from_text(moon).unwrap_err().to_string().contains("widow is not given"));
    assert_eq!(View::from_text(&format!("{moon}widow 2-1")).unwrap().hand_size(0), 8);
    let splits = View::from_text("rules pai-gow players=2\n1: ?+?/?+? 0: ?+?/?+?");
    assert!(splits.unwrap_err().to_string().contains("every split is shown"));
}

#[test]
fn the_scores_tell_what_a_sweep_was_worth() {
    for (keeps_higher, won) in [(true, 60), (false, 120)] {
        let mut game = before_a_sweep(keeps_higher);
        game.play_text("down:2-2").unwrap();
        assert_eq!(game.scores()[0], won);
        for observer in observers(&game) {
            let view = game.view(observer).unwrap();
            assert_eq!(View::from_json(&view.to_json()), Ok(view));
            assert_eq!(View::from_text(&game.to_scoresheet(observer).unwrap()), Ok(view));
        }
        let unscored = game.to_scoresheet(0).unwrap().replace("scores", "# scores");
        assert!(View::from_text(&unscored).unwrap_err().to_string().contains("give the scores"));
    }
}

#[test]
fn a_view_that_disagrees_with_its_moves_is_refused() {
    let game = course(&rules("texas-42"), 3).swap_remove(7);
    let view: serde_json::Value = serde_json::from_str(&game.view(0).unwrap().to_json()).unwrap();
    let changes = [
        ("/scores/0", 5),
        ("/start/scores/0", 7),
        ("/start/banker_wins", 1),
        ("/round", 1001),
        ("/leader", 4),
        ("/observer/seat", 1),
        ("/observer/seat", 9),
        ("/seats/1/taken", 3),
        ("/seats/1/hand_size", 1),
        ("/multiplier", 2),
    ];
    assert!(View::from_json(&view.to_string()).is_ok());
    for (place, value) in changes {
        let mut changed = view.clone();
        *changed.pointer_mut(place).unwrap() = value.into();
        assert!(View::from_json(&changed.to_string()).is_err(), "{place}");
    }
}

#[test]
fn a_saved_game_that_disagrees_with_itself_is_refused() {
    let game = course(&rules("pai-gow"), 3).swap_remove(6);
    let saved: serde_json::Value = serde_json::from_str(&game.to_json()).unwrap();
    let refusal = |change: &dyn Fn(&mut serde_json::Value)| {
        let mut changed = saved.clone();
        change(&mut changed);
        Game::from_json(&changed.to_string()).unwrap_err().to_string()
    };
    let pop = |list: &mut serde_json::Value| drop(list.as_array_mut().unwrap().pop());
    assert!(refusal(&|saved| pop(&mut saved["rounds"])).contains("missing or added"));
    assert!(refusal(&|saved| pop(&mut saved["rounds"][1]["moves"])).contains("missing or added"));
    assert!(refusal(&|saved| pop(&mut saved["rounds"][1]["hands"])).contains("the key gives"));
    assert!(refusal(&|saved| saved["key"] = "0".repeat(64).into()).contains("the key gives"));
    assert!(refusal(&|saved| saved["rounds"][0]["scores"][0] = 9.into()).contains("given as 9"));
    assert!(refusal(&|saved| saved["extra"] = 1.into()).contains("unknown field"));
    for object in ["", "/rules", "/rounds/0"] {
        for key in saved.pointer(object).unwrap().as_object().unwrap().keys() {
            refusal(&|saved| {
                saved.pointer_mut(object).unwrap().as_object_mut().unwrap().remove(key);
            });
        }
    }
}
