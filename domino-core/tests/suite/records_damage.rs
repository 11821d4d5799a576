//! Files that are damaged, cut short, tampered with, too new or too large.

use domino_core::play::SnapshotError;
use domino_core::records::{LoadCause, MAX_FILE_SIZE};
use domino_core::{FastRng, Game, Match, Rules, Variant};
use serde_json::{Value, json};

use crate::any_rules::below;
use crate::records_games::{advance, played, snapshot};

fn dice_game() -> Game {
    played(&Rules::new("shake-the-bones").unwrap(), 5, 20)
}

fn refusal_after(change: impl FnOnce(&mut Value)) -> String {
    let mut saved = serde_json::to_value(dice_game()).unwrap();
    change(&mut saved);
    Game::from_json(&saved.to_string()).unwrap_err().to_string()
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

#[track_caller]
pub fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks {parts:?}");
}

#[test]
fn a_changed_value_is_refused_with_its_place_and_cause() {
    for (path, value, parts) in [
        ("/rounds/1/moves/2", json!("9-9@L"), &["round 2, move 3: 9-9 is not your tile"][..]),
        ("/rounds/1/moves/2", json!("oops"), &["round 2, move 3: \"oops\" is not a move"]),
        ("/rounds/0/rolls/0", json!([7, 1]), &["round 1, move 1: the roll is 7 and 1"]),
        ("/rounds/0/scores/0", json!(60), &["round 1: the scores are given as 60"]),
        ("/rounds/1/deal/hands/0/0", json!("8-8"), &["round 2: 8-8 is outside the set"]),
        ("/key", json!("1".repeat(64)), &["round 1: the deal is not the one"]),
        ("/key", json!("12"), &["line 1", "64 hexadecimal digits"]),
        ("/rules/play_points", json!("fives"), &["round 1"]),
        ("/rules/players", json!(9), &["players cannot be \"9\""]),
        ("/starting_scores", json!([61, 0]), &["side 0 cannot start on 61"]),
        ("/phase", json!("over"), &["missing or added at the end"]),
        ("/format", json!(0), &["no format 0"]),
    ] {
        assert_says(&refusal_after(|saved| *saved.pointer_mut(path).unwrap() = value), parts);
    }
    let swapped = refusal_after(|saved| list(&mut saved["rounds"][1]["deal"]["hands"]).reverse());
    assert_says(&swapped, &["round 2: the deal is not the one"]);
}

#[test]
fn nothing_can_be_taken_out_or_added() {
    let saved = serde_json::to_value(dice_game()).unwrap();
    for path in ["/rounds", "/rounds/0/moves", "/rounds/1/moves", "/rounds/1/rolls"] {
        let refusal = refusal_after(|saved| _ = list(saved.pointer_mut(path).unwrap()).pop());
        assert_says(&refusal, &["round "]);
    }
    for path in ["", "/rules", "/rounds/0"] {
        for key in saved.pointer(path).unwrap().as_object().unwrap().keys() {
            let remove = |saved: &mut Value| {
                saved.pointer_mut(path).unwrap().as_object_mut().unwrap().remove(key);
            };
            assert_says(&refusal_after(remove), &[key]);
        }
        let add = |saved: &mut Value| saved.pointer_mut(path).unwrap()["targit"] = json!(1);
        assert_says(&refusal_after(add), &["targit"]);
    }
    assert_says(&refusal_after(|saved| saved["rules"]["targit"] = json!(1)), &["mean \"target\""]);
    for key in ["\"phase\": \"move\",", "\"exact\": true,"] {
        let name = key.split(' ').next().unwrap();
        let twice = dice_game().to_json().replacen(name, &format!("{key} {name}"), 1);
        assert_says(&Game::from_json(&twice).unwrap_err().to_string(), &["line ", &name[1..6]]);
    }
}

#[test]
fn a_newer_format_says_so_whatever_else_has_changed() {
    for text in [r#"{"new": [{}], "format": 2, "rules": 7"#, "format 2\nnew line"] {
        let error = Game::from_text(text).unwrap_err();
        assert_eq!(error.cause(), &LoadCause::NewerFormat { format: 2 });
    }
    let mut bytes = snapshot(&dice_game());
    bytes[4] = 2;
    assert_eq!(Match::from_snapshot(&bytes).unwrap_err(), SnapshotError::NewerFormat { format: 2 });
}

#[test]
fn every_truncation_is_refused() {
    let game = dice_game();
    for text in [game.to_json(), game.to_transcript()] {
        for len in 0..text.trim_end().len() {
            assert!(Game::from_text(&text[..len]).is_err(), "{}", &text[..len]);
        }
    }
    let bytes = snapshot(&game);
    for len in 0..bytes.len() {
        let error = Match::from_snapshot(&bytes[..len]).unwrap_err();
        assert!(matches!(error, SnapshotError::Truncated { given, .. } if given == len));
    }
}

#[test]
fn size_and_nesting_are_limited() {
    let error = Game::from_text(&"{".repeat(MAX_FILE_SIZE + 1)).unwrap_err();
    assert!(matches!(error.cause(), LoadCause::TooLarge { limit: MAX_FILE_SIZE, .. }));
    let error = Rules::from_text(&" ".repeat(70_000)).unwrap_err();
    assert!(matches!(error.cause(), LoadCause::TooLarge { limit: 65_536, .. }));
    let deep = "[".repeat(60_000);
    for start in ["{\"format\": 1, \"rounds\": ", "{\"other\": ", "{\"wild\": ", "wild = "] {
        assert!(Game::from_text(&format!("{start}{deep}")).is_err());
        assert!(Rules::from_text(&format!("{start}{deep}")).is_err());
    }
    for (line, times, limit) in
        [("round\n", 10_001, "10000"), ("pass\n", 5000, "entries"), ("pass ", 20_000, "65536")]
    {
        let error = Game::from_text(&format!("rules block\n{}", line.repeat(times))).unwrap_err();
        assert_says(&error.to_string(), &["line ", limit]);
    }
    let long_key = format!("{{\"format\": 1, \"{}\": 0}}", "x".repeat(100_000));
    assert!(Game::from_text(&long_key).unwrap_err().to_string().len() < 500);
}

#[test]
fn a_snapshot_notices_any_changed_bit_and_a_small_buffer() {
    let game = dice_game();
    let bytes = snapshot(&dice_game());
    for bit in 0..bytes.len() * 8 {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(Match::from_snapshot(&damaged).is_err());
    }
    let mut small = vec![7; bytes.len() - 1];
    let needed = bytes.len();
    assert_eq!(game.snapshot(&mut small), Err(SnapshotError::BufferTooSmall { needed }));
    assert!(small.iter().all(|&byte| byte == 7));
    let padded = [bytes, vec![0xFF; 9]].concat();
    assert_eq!(Match::from_snapshot(&padded).unwrap().scores(), game.scores());
}

#[test]
fn a_changed_snapshot_with_a_good_checksum_is_refused_or_playable() {
    let mut rng = FastRng::new(1);
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut refusals = std::collections::BTreeSet::new();
    for variant in Variant::all() {
        let bytes = snapshot(&played(&variant.rules(), 1, 40));
        for _ in 0..1500 {
            let mut changed = bytes[..bytes.len() - 4].to_vec();
            let place = 7 + below(&mut rng, changed.len() - 7);
            changed[place] =
                [below(&mut rng, 4), below(&mut rng, 256), 255][below(&mut rng, 3)] as u8;
            changed.extend(crc.checksum(&changed).to_le_bytes());
            match Match::from_snapshot(&changed) {
                Err(SnapshotError::Invalid(what)) => _ = refusals.insert(what),
                Err(_) => {}
                Ok(mut game) => {
                    while let Some(&mv) = game.legal_moves().first() {
                        game.play(mv, |_| {}).unwrap();
                    }
                }
            }
        }
    }
    let refusals = Vec::from_iter(refusals).join("\n");
    let standing = ["beyond the end", "these scores", "an owner", "passed a corner", "not a seat"];
    assert_says(&refusals, &standing);
    assert_says(&refusals, &["not chosen as the rules say", "a memory"]);
}

#[test]
fn scrambled_text_is_refused_or_playable() {
    let mut rng = FastRng::new(2);
    let pieces =
        ["", "0", "9", "-", ":", "@", "=", "\n", " ", "?", "é", "🁣", "[", "\"", "draw", "pass"];
    for variant in Variant::all() {
        let mut game = Game::manual(variant.rules());
        (0..25).for_each(|_| _ = advance(&mut game, &mut rng));
        for text in [game.to_json(), game.to_transcript()] {
            for _ in 0..200 {
                let mut changed = text.clone();
                let place = below(&mut rng, text.len() - 3);
                let cut = place..place + below(&mut rng, 3);
                changed.replace_range(cut, pieces[below(&mut rng, pieces.len())]);
                if let Ok(loaded) = Game::from_text(&changed) {
                    assert_eq!(Game::from_text(&loaded.to_transcript()), Ok(loaded));
                }
            }
        }
    }
}
