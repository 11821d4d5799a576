//! Tiles, moves, names and files as people write them.

use domino_core::records::{LoadCause, decode};
use domino_core::rules::RulesBuilder;
use domino_core::tiles::parse_tiles;
use domino_core::{Game, Move, Rules, RulesError, Tile};

use crate::records_damage::assert_says;
use crate::records_games::played;

const SIX_FOUR: [&str; 11] =
    ["6-4", "4-6", "[6|4]", "[4 | 6]", "6:4", "6/4", "(6, 4)", "6–4", " 6 - 4 ", "🁟", "🂑"];

#[test]
fn a_tile_reads_in_every_form_alone_in_a_list_and_in_a_transcript() {
    let tile = Tile::new(6, 4).unwrap();
    for form in SIX_FOUR {
        assert_eq!(form.parse(), Ok(tile), "{form}");
        for list in
            [format!("1-0 {form} 2-2"), format!("1-0,{form}, 2-2"), format!("[1|0]{form}[2|2]")]
        {
            let tiles: Vec<_> = parse_tiles(&list).map(|tile| tile.unwrap().to_string()).collect();
            assert_eq!(tiles, ["1-0", "6-4", "2-2"], "{list}");
        }
        for label in ["", "1: ", "1:"] {
            let text = format!(
                "rules block hand_size=2\nhand 6-6 1-1\nhand {form} 2-2\n6-6 {label}{form}"
            );
            let game = Game::from_text(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(game.table()[1].tile(), tile);
        }
    }
    for text in ["", "6", "64", "6-", "13-0", "6-4-2", "[6|4", "-6-4", "6-4 2-2", "🀰"] {
        assert!(text.parse::<Tile>().is_err(), "{text}");
    }
}

#[test]
fn a_move_reads_in_any_case() {
    for (text, mv) in [
        ("3-5@r", "3-5@R"),
        ("[3|5] @ Left", "3-5@L"),
        ("6-2@r0", "6-2@R0"),
        ("6-2@t1", "6-2@T1"),
        ("6:2@m", "6-2@M"),
        ("4-1@[4|6]", "4-1@6-4"),
        ("DRAW", "draw"),
        (" Pass ", "pass"),
    ] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), mv);
    }
}

#[test]
fn a_tile_alone_is_enough_unless_its_placements_differ() {
    let after = |lead| {
        Game::from_text(&format!("rules block hand_size=2\nhand {lead} 0-0\nhand 6-3 5-3\n{lead}"))
            .unwrap()
    };
    assert_eq!(after("6-1").read_move("3-6").unwrap().to_string(), "6-3@L");
    assert_eq!(after("3-3").read_move("5-3").unwrap().to_string(), "3-5@L");
    let text = "rules block hand_size=3\nhand 6-1 3-1 0-0\nhand 6-3 1-1 2-2\n6-1 1-1 3-1";
    let choices = Game::from_text(text).unwrap().read_move("6-3").unwrap_err();
    assert_says(&choices.to_string(), &["6-3@L", "3-6@R"]);
}

#[test]
fn sets_and_names_read_in_any_case_and_punctuation() {
    let expected = Rules::builder("fives-and-threes").set(9).hand_size(8).build().unwrap();
    for variant in ["Fives and Threes", "FIVES_AND_THREES", "5s & 3s"] {
        for (set, size) in [("9", "hand size"), ("d9", "Hand-Size"), ("Double-Nine", "HAND_SIZE")] {
            let json = format!(r#"{{"{size}": 8.0, "SET": "{set}", "Variant": "{variant}"}}"#);
            let toml = format!("'{size}' = 8\nSet = '{set}'\nvariant = '{variant}'");
            assert_eq!(Rules::from_text(&json).as_ref(), Ok(&expected));
            assert_eq!(Rules::from_text(&toml).as_ref(), Ok(&expected));
            let line = format!("Rules: {variant}, Set = {set}, {size} = 8");
            assert_eq!(Game::from_text(&line).unwrap().rules(), &expected);
        }
    }
}

#[test]
fn a_rules_file_is_refused_with_the_line_and_the_cause() {
    for (text, parts) in [
        ("variant = 'block'\ntargit = 50", &["line 2", "did you mean \"target\""][..]),
        ("{\"variant\": \"block\",\n\"targit\": 50}", &["line 2", "did you mean \"target\""]),
        ("varient = 'block'", &["line 1", "did you mean \"variant\""]),
        ("variant = 'blok'", &["line 1", "did you mean \"block\""]),
        ("target = 50", &["variant needs to name a game"]),
        ("variant = 'block'\nTarget = 1\ntarget = 2", &["line 3", "only once"]),
        ("variant = 'block'\ntarget = 1.5", &["line 2", "target cannot be \"1.5\""]),
        ("variant = 'block'\ntarget = [1]", &["line 2", "a whole number"]),
        ("variant = 'block'\n\nwild = ['5-13']", &["line 3", "\"5-13\" is not a tile"]),
        ("variant = 'block'\nteams = true", &["teams needs players"]),
        ("variant = 'block'\nset = d9", &["line 2", "neither JSON nor valid TOML"]),
        ("{\"variant\": \"block\"} {}", &["line 1, column 22"]),
    ] {
        assert_says(&Rules::from_text(text).unwrap_err().to_string(), parts);
    }
    let error = Rules::from_text("variant = 'block'\ntargit = 50").unwrap_err();
    assert!(matches!(error.cause(), LoadCause::Rules(RulesError::UnknownOption { .. })));
}

#[test]
fn scores_in_a_list_read_as_they_do_alone() {
    for corners in [r#"[31, 61.0, "91"]"#, r#""31, 61, 91""#] {
        let json = format!(r#"{{"variant": "win-twice", "corners": {corners}}}"#);
        assert_eq!(Rules::from_json(&json).unwrap().corners(), [31, 61, 91]);
    }
    let error = Rules::from_json(r#"{"variant": "win-twice", "corners": [31.5]}"#).unwrap_err();
    assert_says(&error.to_string(), &["31.5", "a whole number"]);
}

#[test]
fn later_options_override_a_file_and_defaults_follow_them() {
    let file = RulesBuilder::from_text("variant = 'muggins'\nplayers = 2\ntarget = 50").unwrap();
    let rules = file.option("players", "3").build().unwrap();
    assert_eq!((rules.players(), rules.hand_size(), rules.target()), (3, 5, Some(50)));
}

#[test]
fn untidy_files_read_as_clean_ones() {
    let game = played(&Rules::new("muggins").unwrap(), 1, 40);
    let untidy = |text: String| {
        let text = format!("\u{FEFF}\r\n{}\r\n\r\n", text.replace('\n', " \t\r\n\r\n"));
        let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [little, big, text.into_bytes()].map(|bytes: Vec<u8>| decode(&bytes).unwrap().into_owned())
    };
    for text in [game.to_json(), game.to_transcript()].into_iter().flat_map(untidy) {
        assert_eq!(Game::from_text(&text).as_ref(), Ok(&game));
    }
    for text in [game.rules().to_json(), game.rules().to_toml()].into_iter().flat_map(untidy) {
        assert_eq!(Rules::from_text(&text).as_ref(), Ok(game.rules()));
    }
    assert_eq!(decode(b"rules block\n# caf\xe9").unwrap_err().line(), Some(2));
}
