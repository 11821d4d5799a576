//! Tiles, moves, names and files as people write them.

use domino_core::records::{GameView, LoadCause, decode};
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
    for text in
        ["", "6", "112", "13 0", "6 4 2", "6-", "13-0", "6-4-2", "[6|4", "-6-4", "6-4 2-2", "🀰"]
    {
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
        ("variant = 'block'\nset: 9", &["line 2", "neither JSON nor valid TOML"]),
        ("variant = block\nset = large  # or so", &["line 2", "set cannot be \"large\""]),
        ("variant = block\ntarget = 1,000", &["line 2", "target cannot be \"1,000\""]),
        ("\n```toml\nvariant = 'block'\rtargit = 50\n```", &["line 4", "targit"]),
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
    assert_eq!(decode(b"rules block\n# \0\xe9").unwrap_err().line(), Some(2));
}

#[test]
fn a_tile_needs_no_divider_where_that_leaves_no_doubt() {
    for (text, tile) in [
        ("41", "4-1"),
        ("4 1", "4-1"),
        ("4,1", "4-1"),
        ("[41]", "4-1"),
        ("4-blank", "4-0"),
        ("Blank blank", "0-0"),
        ("11", "1-1"),
        ("12 11", "12-11"),
        ("125", "12-5"),
    ] {
        assert_eq!(text.parse::<Tile>().unwrap().to_string(), tile, "{text}");
    }
    let list =
        |text| parse_tiles(text).collect::<Result<Vec<_>, _>>().map(|all| format!("{all:?}"));
    for (text, tiles) in [
        ("66 63 54", "[6-6, 6-3, 5-4]"),
        ("12 11 66", "[2-1, 1-1, 6-6]"),
        ("6 6, 6 3, 12 4", "[6-6, 6-3, 12-4]"),
        ("6,6 6,3", "[6-6, 6-3]"),
        ("10 6-3", "[1-0, 6-3]"),
    ] {
        assert_eq!(list(text).as_deref(), Ok(tiles), "{text}");
    }
    for text in ["12 11", "6 6 3", "6 6-3", "64-2"] {
        assert!(list(text).is_err(), "{text}");
    }
}

#[test]
fn a_transcript_reads_those_forms_as_far_as_its_set_settles_them() {
    let start = "rules block hand_size=2 target=200\nscores";
    let clean = format!("{start} 55 48\nhand 0: 1-1 1-0\nhand 1: 2-1 4-0\n1-1 2-1 1-0");
    for typed in [
        "55-48\nhand 0: 11 10\nhand 1: 12 40\n0: 11 1: 12 0: 10",
        "55 – 48\nhand 0 11 10\nhand 1 2,1 4-blank\nplay 11 12\nblank-1",
        "55:48\nhand 0: 1 1, 1 0\nhand 1: 2 1, 4 0\n0: 1 1  1: 2 1  0: 1 0",
    ] {
        let game = Game::from_text(&format!("{start} {typed}"));
        assert_eq!(game, Game::from_text(&clean), "{typed}");
    }
    let before_the_last = Game::from_text(&clean).unwrap().after_moves(2).unwrap();
    assert_eq!(before_the_last.read_move("play 10").unwrap().tile(), Tile::new(1, 0));
    let in_doubt = Game::from_text("rules block set=12 hand_size=2\nhand 0: 11 10").unwrap_err();
    assert_says(&in_doubt.to_string(), &["line 2", "\"11\" is not a tile"]);
}

#[test]
fn a_label_implies_the_passes_of_hidden_hands_but_not_their_draws() {
    let view = |rules: &str, moves: &str| {
        GameView::from_text(&format!("rules {rules} hand_size=3\nhand 0: 5-5 5-3 6-3\n{moves}"))
    };
    for (rules, short, whole) in [
        ("block", "0: 5-5 0: 5-3", "0: 5-5 pass 5-3"),
        ("block players=4", "0: 5-5 3: 5-1", "0: 5-5 pass pass 5-1"),
        ("block players=3 again_after_double=on", "1: 6-6 0: 6-3", "1: 6-6 2: pass 0: 6-3"),
    ] {
        assert_eq!(view(rules, short).unwrap(), view(rules, whole).unwrap(), "{short}");
    }
    let drew = view("draw", "0: 5-5 0: 5-3").unwrap_err().to_string();
    assert_says(&drew, &["move 2", "seat 1 is to move", "every draw"]);
    let could_play = view("block", "1: 6-6 1: 6-1").unwrap_err().to_string();
    assert_says(&could_play, &["move 2", "seat 0 is to move"]);
}

#[test]
fn files_read_as_editors_and_web_pages_leave_them() {
    let game = played(&Rules::builder("froggy").option("wild", "5-3").build().unwrap(), 1, 10);
    let copies = |text: String| {
        [
            format!("```text\n{text}\n```\n"),
            format!("\r\n~~~~\r\n{text}\r\n~~~~"),
            text.replace(' ', "\u{a0}"),
            text.replace('\n', "\r"),
        ]
    };
    for text in [game.to_json(), game.to_transcript()].into_iter().flat_map(copies) {
        assert_eq!(Game::from_text(&text).as_ref(), Ok(&game), "{text}");
    }
    for text in [game.rules().to_json(), game.rules().to_toml()].into_iter().flat_map(copies) {
        assert_eq!(Rules::from_text(&text).as_ref(), Ok(game.rules()), "{text}");
    }
    assert_eq!(decode(b"# caf\xe9 \x93\x80\x9f\x94 \xc3\xa9").unwrap(), "# café “€Ÿ” é");
}

#[test]
fn a_rules_file_needs_neither_straight_quotes_nor_any() {
    let clean =
        Rules::from_text("variant = 'i-see-you'\nwild = ['5-3', '6-1']\nhops = [1, 11]").unwrap();
    for text in [
        "variant = “I see you”\nwild = [‘5-3’, ‘6-1’]\nhops = „1, 11“",
        "{“variant”: “i-see-you”, “wild”: “5-3 6-1”, “hops”: [1, 11]}",
        "variant = I See You  # it's open\nwild = 5-3, 6-1\nhops = 1, 11\ndoubles = True",
        "variant=i-see-you\nwild = [\n  5-3,\n  6-1\n]\nhops = [1.0, 11]",
    ] {
        assert_eq!(Rules::from_text(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_comma_that_may_mark_thousands_is_refused_unless_the_library_wrote_it() {
    let with = |corners| Rules::builder("block").target(2000).option("corners", corners).build();
    for corners in ["1,500", "500, 1,500", "10,050"] {
        assert_says(&with(corners).unwrap_err().to_string(), &["corners", "1500", "1, 500"]);
    }
    assert_eq!(with("50,100").unwrap().corners(), [50, 100]);
    let rules = with("1, 500").unwrap();
    assert_eq!(Game::rules_in(&format!("rules {rules}")).as_ref(), Ok(&rules));
    let transcript = Game::new(&rules, 1).to_transcript();
    assert!(transcript.contains("corners=1,500"));
    assert_eq!(Game::rules_in(&transcript).as_ref(), Ok(&rules));
    let pairs = [("variant", "block"), ("target", "2000"), ("corners", "1,500")];
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&pairs[..]).unwrap()), Ok(rules));
}

#[test]
fn a_name_is_suggested_only_when_it_is_close() {
    let refusal = |text| Rules::from_text(text).unwrap_err().to_string();
    assert_says(&refusal("weather = 'fine'"), &["\"weather\": see the list of options"]);
    assert_says(&refusal("variant = 'backgammon'"), &["\"backgammon\": see the list of variants"]);
    assert_says(&refusal("target_score = 5"), &["did you mean \"target\""]);
    assert_says(&refusal("variant = '5s & 3'"), &["did you mean \"fives-and-threes\""]);
    let line = Game::from_text("rules block\nweather fine").unwrap_err().to_string();
    assert!(line.contains("\"weather\"") && !line.contains("did you mean"), "{line}");
}

#[test]
fn quoted_text_cannot_steer_a_terminal() {
    let key = r#"{"format": 1, "a\u001b[2J\n\u202eb": 1}"#;
    for message in [
        Rules::new("a\u{1b}[2J\n\u{202e}b").unwrap_err().to_string(),
        Rules::from_text(&key.replace("\"format\": 1,", "")).unwrap_err().to_string(),
        Game::from_text(key).unwrap_err().to_string(),
        Game::from_text("rules block\nhand \u{1b}[2J\u{202e}").unwrap_err().to_string(),
        domino_core::analysis::simulation::Summary::from_json(key).unwrap_err().to_string(),
    ] {
        assert!(
            message.contains("[2J") && !message.contains(['\u{1b}', '\n', '\u{202e}']),
            "{message:?}"
        );
    }
}
