//! Damaged samples: nothing panics, and whatever is accepted is sound.

use domino_core::FastRng;
use domino_core::analysis::generic::GameState;
use domino_tricks::{Client, Game, Match, Observer, Rules, View};

use super::samples::{GAMES, sample};
use super::{below, step};

const TRIES: usize = 1500;
const WORDS: &str = "0 1 2 3 7 8 -1 255 65535 2147483647 -2147483648 18446744073709551615 null ? \
                     6-6 0-0 9-9 6-6+6-6 pass plunge bid:21 nello down:? down:?+?+?+? ?+?/?+? \
                     hand round leader widow scores observer resign end [ ] { } \" : 天 é";

/// The text with a word or a line replaced, dropped, copied or cut.
fn damaged(text: &str, rng: &mut FastRng) -> String {
    let marks: &[char] = if below(rng, 4) == 0 { &['\n'] } else { &['\n', ' ', ',', '"', ':'] };
    let mut pieces: Vec<String> = text.split_inclusive(marks).map(String::from).collect();
    let (place, other) = (below(rng, pieces.len()), below(rng, pieces.len()));
    let mark = pieces[place].chars().last().unwrap();
    match below(rng, 8) {
        0 => drop(pieces.remove(place)),
        1 => pieces.insert(place, pieces[other].clone()),
        2 => pieces.swap(place, other),
        3 => pieces.truncate(place + 1),
        4 => {
            let digit = below(rng, 7).to_string();
            pieces[place] = pieces[place].replacen(|c: char| c.is_ascii_digit(), &digit, 1);
        }
        _ => {
            let words: Vec<_> = WORDS.split(' ').collect();
            pieces[place] = format!("{}{mark}", words[below(rng, words.len())]);
        }
    }
    pieces.concat()
}

/// Has `accepts` try damaged copies of a sample, of which some must pass and most must not.
fn try_damaged(name: &str, mut accepts: impl FnMut(&str, &mut FastRng) -> bool) {
    let text = sample(name);
    let mut rng = FastRng::new(1);
    let accepted = (0..TRIES).filter(|_| accepts(&damaged(&text, &mut rng), &mut rng)).count();
    assert!(0 < accepted && accepted < TRIES / 2, "{name}: {accepted}");
}

fn assert_sound(view: &View, rng: &mut FastRng) {
    assert_eq!(View::from_json(&view.to_json()), Ok(*view));
    if view.to_move().is_some() {
        let world = Match::sampler(view)(rng);
        assert_eq!(world.view(view.observer()), Ok(*view));
    }
}

#[test]
fn damaged_rules() {
    for name in ["rules.json", "rules.toml"] {
        try_damaged(name, |text, _| {
            let Ok(rules) = Rules::from_text(text) else { return false };
            assert_eq!(Rules::from_text(&rules.to_toml()), Ok(rules));
            true
        });
    }
}

#[test]
fn damaged_games() {
    let names = GAMES.iter().flat_map(|name| [format!("{name}.json"), format!("{name}.txt")]);
    for name in names.chain(["typed.txt".into()]) {
        try_damaged(&name, |text, rng| {
            let Ok(mut game) = Game::from_text(text) else { return false };
            assert_eq!(Game::from_text(&game.to_json()).as_ref(), Ok(&game));
            assert_eq!(Game::from_text(&game.to_transcript()).as_ref(), Ok(&game));
            step(&mut game, rng);
            true
        });
    }
}

#[test]
fn damaged_views() {
    for name in ["view.json", "scoresheet.txt"] {
        try_damaged(name, |text, rng| View::from_text(text).map(|v| assert_sound(&v, rng)).is_ok());
    }
}

#[test]
fn damaged_scoresheets_of_every_game() {
    let mut rng = FastRng::new(1);
    for name in GAMES {
        let game = Game::from_text(&sample(&format!("{name}.json"))).unwrap();
        for turn in 0..TRIES {
            let earlier = game.after_moves(below(&mut rng, game.move_count())).unwrap();
            let observer = if turn % 3 == 0 { Observer::Spectator } else { (turn % 2).into() };
            let text = damaged(&earlier.to_scoresheet(observer).unwrap(), &mut rng);
            if let Ok(view) = View::from_text(&text) {
                assert_sound(&view, &mut rng);
            }
        }
    }
}

#[test]
fn a_damaged_message_does_what_the_whole_one_does_or_nothing() {
    let mut rng = FastRng::new(1);
    let mut before = Client::new();
    for message in sample("deltas.jsonl").lines() {
        let mut after = before.clone();
        let events = after.apply(message).unwrap();
        for _ in 0..TRIES / 3 {
            let mut client = before.clone();
            let expected = match client.apply(&damaged(message, &mut rng)) {
                Ok(news) if news == events => &after,
                applied => {
                    assert!(applied.is_err() || applied == Ok(Vec::new()));
                    &before
                }
            };
            assert_eq!(format!("{client:?}"), format!("{expected:?}"));
        }
        before = after;
    }
}
