//! Text, SVG and the rules in words.

use domino_tricks::pictures::{self, Options};
use domino_tricks::{Rules, TileBag};
use roxmltree::Document;

use crate::records::{course, observers, tables};

#[path = "../../examples/gallery/subjects.rs"]
mod gallery;

#[test]
fn the_manuals_pictures_are_up_to_date() {
    for (path, svg) in gallery::all().unwrap() {
        let kept = std::fs::read_to_string(&path).unwrap();
        assert!(kept == svg, "{path:?}: run cargo run -p domino-tricks --example gallery");
    }
}

#[test]
fn every_position_is_drawn_with_the_hands_in_sight() {
    let options = Options::new().names(["<Ann & Bo>"]).columns(60).ascii(true);
    for game in tables().iter().flat_map(|rules| course(rules, 1)) {
        for view in observers(&game).map(|observer| game.view(observer).unwrap()) {
            Document::parse(&pictures::svg(&view, &options)).unwrap();
            let text = pictures::text(&view, &options);
            assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 60), "{text}");
            let hands = (0..view.rules().players()).filter_map(|seat| view.hand(seat));
            for tile in hands.flat_map(TileBag::iter) {
                assert!(text.contains(&format!("[{}|{}]", tile.high(), tile.low())), "{text}");
            }
        }
    }
}

#[test]
fn each_option_changes_the_rules_in_words() {
    let told = |file: &str| {
        let rules = Rules::from_text(&file.replace("; ", "\n")).unwrap();
        rules.how_to_play().map(|(_, paragraph)| paragraph.to_string()).collect::<String>()
    };
    let changes = [
        ("42", "target = 5; rounds = 9; scoring = points; all_pass = dealer-bids"),
        ("42", "contracts = [nello]; contracts = [plunge]; contracts = [splash]"),
        ("42; contracts = [nello]", "nello_doubles = high; nello_doubles = low"),
        ("moon", "target = 15; rounds = 9; overtricks = true"),
        ("tien-gow", "rounds = 4; banker = double; banker = even; bonuses = []"),
        ("pai-gow", "players = 6; rounds = 1; bank = fixed"),
    ];
    for (base, options) in changes {
        let base = format!("variant = {base}");
        for option in options.split("; ") {
            assert_ne!(told(&base), told(&format!("{base}; {option}")), "{base}: {option}");
        }
    }
}
