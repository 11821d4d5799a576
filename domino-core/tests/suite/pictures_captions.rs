//! Pictures in another language.

use domino_core::layouts::End;
use domino_core::pictures::{self, CaptionError, Options, Picture};
use domino_core::puzzles::{SquarePuzzle, full_ring, generate_family};
use domino_core::{Budget, Game, TileSet, Variant};
use roxmltree::Document;
use unicode_width::UnicodeWidthStr;

use crate::pictures_drawn::texts_in_svg;
use crate::pictures_geometry::first_round;
use crate::positions::rules;

/// Every caption as `word`, followed by its placeholders but for the game's English title.
fn all_replaced_by(word: &str) -> Options {
    pictures::captions().fold(Options::new(), |options, (key, english)| {
        let names = english.split(['{', '}']).skip(1).step_by(2).filter(|&name| name != "title");
        let text = names.fold(String::from(word), |text, name| format!("{text} {{{name}}}"));
        options.caption(key, &text).unwrap()
    })
}

fn check_has_no_english(picture: &Picture<'_>, options: &Options) {
    let svg = picture.svg(options);
    let document = Document::parse(&svg).unwrap();
    let drawn = document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
    let text = picture.text(options);
    for written in drawn.chain([text.as_str()]) {
        for word in written.split(|c: char| !c.is_ascii_alphanumeric()) {
            let is_number = word.chars().all(|c| c.is_ascii_digit());
            assert!(is_number || word.parse::<End>().is_ok(), "{word} is in {written}");
        }
    }
}

#[test]
fn every_word_can_be_replaced() {
    let options = all_replaced_by("слово");
    for (variant, seed) in Variant::all().iter().zip(0..) {
        let mut views = first_round(Game::new(&variant.rules(), seed), seed);
        views.push(Game::manual(variant.rules()).view(0).unwrap());
        for view in views.iter().rev().step_by(9) {
            let hand = Picture::hand(view, 0).unwrap();
            for picture in [Picture::scene(view), Picture::board(view), hand] {
                check_has_no_english(&picture, &options);
            }
            check_has_no_english(&Picture::table(view), &options.clone().train_rows(true));
        }
    }
    let puzzle = SquarePuzzle::known();
    let square = puzzle.solve(Budget::unlimited()).unwrap();
    let family = generate_family(2, Budget::unlimited()).unwrap();
    let chain = full_ring(TileSet::up_to(6)).unwrap();
    for picture in [
        Picture::puzzle(&puzzle),
        Picture::square(&square),
        Picture::family(&family),
        Picture::chain(&chain),
        Picture::tiles(TileSet::up_to(2)),
    ] {
        check_has_no_english(&picture, &options);
    }
}

#[test]
fn placeholders_go_in_any_order_and_what_fills_them_stays_text() {
    let options = Options::new().names(["{round}"; 4]);
    let options = options.caption("game", "El <tren> & \u{1b}").unwrap();
    let options = options.caption("round-of", "{rounds}/{round}/{round}: {game}").unwrap();
    let options = options.caption("to-move", "¡{name}!").unwrap();
    let view = Game::new(&rules("mexican-train"), 1).view(0).unwrap();
    let text = pictures::text(&view, &options);
    let labels = texts_in_svg(&pictures::svg(&view, &options));
    for wanted in ["13/1/1: El <tren> & \u{fffd}", "¡{round}!"] {
        assert!(text.contains(wanted) && labels.contains(&wanted.into()), "{text}");
    }
}

#[test]
fn empty_and_long_captions_keep_to_the_page() {
    for word in ["", &"長".repeat(150)] {
        let options = all_replaced_by(word).columns(40).train_rows(true).screen(390, 600);
        for variant in ["three-rows", "mexican-train", "bad-neighbor", "win-twice"] {
            let view = first_round(Game::new(&rules(variant), 1), 1).swap_remove(3);
            assert!(pictures::text(&view, &options).lines().all(|line| line.width() <= 40));
            assert!(Document::parse(&pictures::svg(&view, &options)).is_ok());
        }
    }
}

#[test]
fn a_bad_caption_is_refused_with_what_would_be_right() {
    let refusal = |key, text: &str| Options::new().caption(key, text).unwrap_err();
    assert!(matches!(refusal("to_mve", ""), CaptionError::UnknownKey { nearest: "to-move", .. }));
    assert!(refusal("to-move", "{nombre}").to_string().contains("{name} to move"));
    for text in ["{", "}", "{}", "{name", "{{name}}", "{seat}"] {
        assert!(matches!(refusal("to-move", text), CaptionError::UnknownPlaceholder { .. }));
    }
    assert_eq!(refusal("won", &"ñ".repeat(201)), CaptionError::TooLong { key: "won" });
    assert!(Options::new().caption("won", &"ñ".repeat(200)).is_ok());
}

#[test]
fn the_manual_lists_every_caption() {
    let manual = include_str!("../../../docs/captions.md");
    let listed: Vec<_> = manual.lines().filter(|line| line.starts_with("| `")).collect();
    let all = pictures::captions().map(|(key, english)| format!("| `{key}` | `{english}` |"));
    assert_eq!(listed, all.collect::<Vec<_>>());
}
