//! Text and SVG, read back as a person or a browser would.

use domino_core::pictures::{self, Options, Picture};
use domino_core::puzzles::{Cell, SquarePlacement, SquarePuzzle, generate_family};
use domino_core::{Budget, FastRng, Game, ManualDeal, Observer, Rules, Tile, Variant, View};
use roxmltree::Document;
use unicode_width::UnicodeWidthStr;

use crate::any_rules::{below, mixed_rules};
use crate::pictures_geometry::{crowded, first_round, house_tables};
use crate::positions::position;

#[path = "../../examples/pictures/gallery.rs"]
mod gallery;

pub fn sorted(tiles: impl IntoIterator<Item = Tile>) -> Vec<Tile> {
    let mut tiles: Vec<_> = tiles.into_iter().collect();
    tiles.sort();
    tiles
}

/// The tiles that lie face up, by counting their pips.
pub fn tiles_in_svg(svg: &str) -> Vec<Tile> {
    let document = Document::parse(svg).unwrap();
    let dividers = document.descendants().filter(|node| node.attribute("d") == Some("M0-35v70"));
    sorted(dividers.map(|divider| {
        let paths = divider.next_siblings().skip(1).filter_map(|path| path.attribute("d"));
        let pips: Vec<_> = paths.flat_map(|path| path.split('M').skip(1)).collect();
        let left = pips.iter().filter(|pip| pip.starts_with('-')).count();
        Tile::new(left as u8, (pips.len() - left) as u8).unwrap()
    }))
}

pub fn texts_in_svg(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(String::from)).collect()
}

/// The tiles written flat, and those that stand upright.
fn tiles_in_text(text: &str) -> Vec<Tile> {
    let tile = |a: &str, b: &str| Tile::new(a.trim().parse().ok()?, b.trim().parse().ok()?);
    let inside = |open: char, close: char| {
        text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
    };
    let flat = inside('[', ']').filter_map(|halves| {
        halves.split_once('|').and_then(|(a, b)| tile(a, b.trim_start_matches('|')))
    });
    let upright = inside('┌', '┐').zip(inside('└', '┘').filter(|bottom| !bottom.contains('─')));
    sorted(flat.chain(upright.filter_map(|(a, b)| tile(a, b))))
}

pub fn check_pictures(view: &View, columns: usize) {
    let options = Options::new().columns(columns);
    let table = sorted(view.table().iter().map(|laid| laid.tile()));
    let hands = (0..view.rules().players()).filter_map(|seat| view.hand(seat)).flatten();
    let svg = pictures::svg(view, &options);
    assert_eq!(tiles_in_svg(&svg), sorted(hands.chain(table.clone())), "{view:?}");
    assert!(["id=", "<style", "<script", "href"].iter().all(|banned| !svg.contains(banned)));

    let scene = pictures::text(view, &options);
    let text = Picture::table(view).text(&options);
    for line in scene.lines() {
        assert!(line.width() <= columns, "{scene}");
    }
    // A tile that forks is written again at the head of its branches.
    let mut written = tiles_in_text(&text);
    written.dedup();
    assert_eq!(written, table, "{text}");
    let labels = texts_in_svg(&svg);
    for end in view.ends().filter(|_| view.round_end().is_none()) {
        assert!(text.contains(&format!("@{} ({})", end.end, end.number)), "{text}");
        assert!(labels.contains(&end.end.to_string()));
    }
    let ascii = pictures::text(view, &options.ascii(true));
    assert!(ascii.is_ascii());
    assert!(ascii.lines().map(str::len).eq(scene.lines().map(|line| line.width())));
}

#[test]
fn pictures_show_the_tiles_in_view_and_no_others() {
    let mut rng = FastRng::new(8);
    let mut all: Vec<Rules> = Variant::all().iter().map(|variant| variant.rules()).collect();
    all.extend(["five-up", "chicken-foot", "mexican-train", "bad-neighbor"].map(crowded));
    all.extend(house_tables());
    all.extend((0..100).map(|_| mixed_rules(&mut rng)));
    for (rules, seed) in all.iter().zip(0..) {
        check_pictures(&Game::manual(rules).view(Observer::Referee).unwrap(), 80);
        let views = first_round(Game::new(rules, seed), seed);
        for view in views.iter().rev().step_by(25) {
            check_pictures(view, 80);
            check_pictures(view, 40 + below(&mut rng, 40));
        }
    }
}

#[test]
fn a_finished_match_shows_its_winner_and_every_hand() {
    let mut game = Game::new(&Rules::new("blitz").unwrap(), 1);
    while let Some(&mv) = game.legal_moves().first() {
        game.play(mv).unwrap();
    }
    let view = game.view(Observer::Spectator).unwrap();
    check_pictures(&view, 80);
    let verdict = format!("Won by Seat {}", game.outcome().unwrap().winner().unwrap());
    assert!(pictures::text(&view, &Options::new()).contains(&verdict));
    assert!(texts_in_svg(&pictures::svg(&view, &Options::new())).contains(&verdict));
}

fn dealt(rules: &Rules, scores: &[i32], hands: [&str; 2]) -> Game {
    let hands =
        hands.map(|hand| hand.split(' ').map(|t| t.parse().unwrap()).collect::<Vec<Tile>>());
    let mut game = Game::builder(rules).scores(scores).build().unwrap();
    game.deal(&ManualDeal::new(&hands).leader(0)).unwrap();
    game
}

#[test]
fn the_scene_reads_as_the_game_stands() {
    let rules = Rules::builder("blitz").hand_size(3).corners(&[11]).build().unwrap();
    let scene = |hidden: &str| {
        let mut game = dealt(&rules, &[0, 12], ["6-3 5-3 2-1", hidden]);
        for mv in ["6-3", "6-6@L", "3-5@R"] {
            game.play_text(mv).unwrap();
        }
        let view = game.view(0).unwrap();
        let options = Options::new().names(["Ann", "Bo"]);
        (pictures::text(&view, &options), pictures::svg(&view, &options))
    };
    let expected = "\
Blitz, round 1
Ann: 3   Bo: 20   (First to exactly 31)
             10        20        30
Ann  ··●·:····:#···:····:····:····:#
Bo   ····:····:#···:····●····:····:#
Corners: 11

  ┌6┐
L ├─┤[6|3][3|5] R
  └6┘
Ends: @L (6)  @R (5)
Count: 17

  Ann  [2|1]
> Bo   [][] (2)
Boneyard 22. Bo to move.
";
    assert_eq!(scene("6-6 5-0 1-0").0, expected);
    assert_eq!(scene("6-6 5-0 1-0"), scene("6-6 6-4 4-4"));
}

#[test]
fn only_the_front_of_each_column_is_drawn_as_free() {
    let rules = Rules::builder("block").hand_size(4).rows(2).open_hands(true).build().unwrap();
    let mut game = dealt(&rules, &[0, 0], ["6-3 5-3 2-1 4-4", "6-6 5-0 1-0 2-2"]);
    game.play_text("5-3").unwrap();
    let view = game.view(1).unwrap();
    let text = Picture::hand(&view, 0).unwrap().text(&Options::new());
    assert_eq!(text, "  Seat 0\n    front [6|3]   ·\n          (2|1) [4|4]\n");
    assert!(Picture::hand(&view, 2).is_err());
}

#[test]
fn markers_show_on_marked_trains_only() {
    let views = first_round(Game::new(&Rules::new("mexican-train").unwrap(), 2), 2);
    assert!(views.iter().any(|view| view.is_marked(1)));
    for view in views.iter().step_by(5) {
        let marked = (0..4).filter(|&seat| view.is_marked(seat)).count();
        let picture = Picture::table(view);
        let options = Options::new().ends(false);
        assert_eq!(picture.text(&options).matches("(marked)").count(), marked);
        let labels = texts_in_svg(&picture.svg(&options));
        for seat in 0..4 {
            assert_eq!(labels.contains(&format!("T{seat}")), view.is_marked(seat));
        }
    }
}

/// Whether the scene says this, as text and as SVG.
fn says(game: &Game, words: &str) -> bool {
    let view = game.view(0).unwrap();
    let labels = texts_in_svg(&pictures::svg(&view, &Options::new()));
    pictures::text(&view, &Options::new()).contains(words)
        && labels.iter().any(|label| label.contains(words))
}

#[test]
fn open_doubles_are_numbered_from_the_oldest() {
    let hands = "6-1 1-1 5-0 / 6-2 2-2 4-0 / 6-3 3-0 0-0";
    let mut game = position("mexican-train-run set=6", &[], hands, "6-1@T0 1-1@T0 6-2@T1");
    assert!(says(&game, "(open double)") && says(&game, "in an opening run"));
    game.play_text("2-2@T1").unwrap();
    let text = Picture::table(&game.view(0).unwrap()).text(&Options::new());
    assert!(text.contains("[1|1] (open double 1)") && text.contains("[2|2] (open double 2)"));
    assert!(says(&game, "(open double 2)"));
}

#[test]
fn the_scores_say_what_is_at_stake() {
    let tied = "6-6 5-0 / 3-2 4-0 / 1-0 5-2 / 1-1 2-0";
    assert!(!says(&position("kozel", &[], tied, ""), "next win"));
    assert!(says(&position("kozel lead_tile=none", &[], tied, "6-6"), "the next win gains 26"));
    let doubled = position("partnership tie_carry=double", &[], tied, "6-6");
    assert!(says(&doubled, "the next win is doubled"));
    let one_all = position("jamaican", &[0, 1], "6-6 / 3-2 / 2-2 / 1-1", "6-6");
    assert!(says(&one_all, "One all") && says(&one_all, "First to 6 while a rival has 0"));
    let sevens =
        position("block play_points=multiples divisors=7", &[], "6-1 2-0 / 6-3 3-3", "6-1");
    assert!(says(&sevens, "Count"));
}

#[test]
fn names_stay_text() {
    let long = "長".repeat(10_000);
    let names =
        ["</text><script>alert('&amp;')</script>", "]]>\"\u{0}\u{1b}[2J\n\u{ffff}\u{202e}x", &long];
    let options = Options::new().names(names);
    for variant in ["fives-and-threes", "mexican-train"] {
        let rules = Rules::builder(variant).players(4).build().unwrap();
        let view = Game::new(&rules, 1).view(0).unwrap();
        let svg = pictures::svg(&view, &options);
        let labels = texts_in_svg(&svg);
        for name in [names[0], "]]>\"��[2J���x", &"長".repeat(64), "Seat 3"] {
            assert!(labels.iter().any(|label| label == name), "{name} is not in {labels:?}");
        }
        assert!(!svg.contains("<script"));
        for line in pictures::text(&view, &options).lines() {
            assert!(line.width() <= 80 && !line.contains(char::is_control), "{line}");
            assert!(!(line.starts_with("Seat 3") && line.contains('…')), "a short name was cut");
        }
    }
}

#[test]
fn every_tile_has_its_pips() {
    let all: Vec<_> = (0..).map_while(Tile::from_index).collect();
    let picture = Picture::tiles(all.clone());
    assert_eq!(tiles_in_svg(&picture.svg(&Options::new())), all);
    assert_eq!(tiles_in_text(&picture.text(&Options::new())), all);
    assert_eq!(tiles_in_svg(&Picture::tiles([]).svg(&Options::new())), []);
    assert_eq!(
        tiles_in_svg(&Picture::tiles([all[9]].into_iter().cycle()).svg(&Options::new())).len(),
        1000
    );
}

#[test]
fn squares_show_their_tiles() {
    let mut puzzle = SquarePuzzle::known();
    let options = Options::new();
    puzzle
        .place(SquarePlacement::new([Cell::new(0, 0), Cell::new(0, 1)], [5, 6]).unwrap())
        .unwrap();
    puzzle
        .place(SquarePlacement::new([Cell::new(2, 2), Cell::new(1, 2)], [3, 1]).unwrap())
        .unwrap();
    let expected = "\
┌───────┬───────┐
│ 5   6 │ ·   · │
├───────┼───┐   │
│ ·   · │ 1 │ · │
│       │   │   │
│ ·   · │ 3 │ · │
│       └───┘   │
│ ·   ·   ·   · │
└───────────────┘
Each row, column and diagonal must make 15.
To place: [5|5] [5|4] [5|3] [4|3] [4|2] [3|2]
";
    assert_eq!(Picture::puzzle(&puzzle).text(&options), expected);
    assert_eq!(tiles_in_svg(&Picture::puzzle(&puzzle).svg(&options)), sorted(puzzle.tiles()));

    let family = generate_family(2, Budget::unlimited()).unwrap();
    let tiles = sorted(family.placements().iter().map(|placement| placement.tile()));
    assert_eq!(tiles_in_svg(&Picture::family(&family).svg(&options)), tiles);
    for columns in [40, 80] {
        let text = Picture::family(&family).text(&Options::new().columns(columns));
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        assert_eq!(numbers.take(144).collect::<Vec<u8>>(), family.grid().concat());
        assert!(text.contains("15*") && text.contains("are ours"));
    }
}

#[test]
fn the_manuals_pictures_are_up_to_date() {
    for (path, svg) in gallery::all().unwrap() {
        let stored = std::fs::read_to_string(&path).unwrap_or_default();
        let fix = "run `cargo run -p domino-core --example pictures`";
        assert!(stored.trim_end() == svg.trim_end(), "{} is stale: {fix}", path.display());
    }
}
