//! One libFuzzer program for all targets; `FUZZ_TARGET` chooses. Run it with `scripts/fuzz`.
//!
//! Nothing may panic, and whatever is accepted must be written and read back unchanged, and play on.
#![no_main]

mod tricks;

use std::sync::LazyLock;

// The C driver calls it.
use domino as _;
use domino_core::analysis::Beliefs;
use domino_core::records::{GameView, Scoresheet, decode};
use domino_core::{
    Bot, Client, Dealer, End, FastRng, Game, GreedyBot, Match, Move, Rules, Tile, TileSet, Variant,
    pictures,
};

unsafe extern "C" {
    fn run_calls(bytes: *const u8, length: usize);
    fn run_any_calls(bytes: *const u8, length: usize);
}

fn tiles(text: &str) {
    if let Ok(tile) = text.parse::<Tile>() {
        // In a list, `10`, `11` or `12` may be a whole tile: `10 05` is two, and `12 10` is refused.
        let as_list = text.parse::<TileSet>();
        let is_other_tile = as_list.as_ref().is_ok_and(|tiles| tiles.len() == 1);
        assert!(as_list == Ok(tile.into()) || (tile.high() >= 10 && !is_other_tile));
    }
    if let Ok(tiles) = text.parse::<TileSet>() {
        assert_eq!(tiles.to_string().parse(), Ok(tiles));
    }
}

/// The first character picks a variant, and each line is then tried as a move in it.
fn moves(text: &str) {
    let variant = Variant::all()[text.bytes().next().map_or(0, usize::from) % Variant::all().len()];
    let mut game = Game::new(&variant.rules(), 1);
    for line in text.lines() {
        if let Ok(mv) = line.parse::<Move>() {
            assert_eq!((mv.to_string().parse(), Move::from_code(mv.code())), (Ok(mv), Some(mv)));
        }
        if let Ok(end) = line.parse::<End>() {
            assert_eq!(end.to_string().parse(), Ok(end));
        }
        let before = game.events().len();
        if game.play_text(line).is_err() {
            assert_eq!(game.events().len(), before);
        }
    }
}

fn play_on(mut game: Match) {
    for _ in 0..12 {
        Dealer::new(1).serve(&mut game, |_| {}).unwrap();
        let Some(view) = game.mover_view() else { return };
        game.play(GreedyBot::new().choose(&view).unwrap(), |_| {}).unwrap();
    }
}

fn rules(text: &str) {
    if let Ok(rules) = Rules::from_text(text) {
        assert_eq!(Rules::from_text(&rules.to_json()).unwrap(), rules);
        assert_eq!(Rules::from_text(&rules.to_toml()).unwrap(), rules);
        play_on(Match::new(&rules));
    }
}

fn game(loaded: Option<Game>) {
    let Some(mut game) = loaded else { return };
    assert_eq!(Game::from_json(&game.to_json()).unwrap(), game);
    assert_eq!(Game::from_transcript(&game.to_transcript()).unwrap().events(), game.events());
    let view = game.view(0).unwrap();
    assert_eq!(GameView::from_json(&view.to_json()).unwrap(), view);
    let _ = game.undo();
}

fn view(loaded: Option<GameView>) {
    if let Some(view) = loaded {
        assert_eq!(GameView::from_json(&view.to_json()).unwrap(), view);
        Beliefs::new(&view).sample(&mut FastRng::new(1));
        pictures::text(&view, &pictures::Options::new());
        assert_eq!(GreedyBot::new().choose(&view).is_some(), !view.legal_moves().is_empty());
    }
}

/// Clients at the start of a game, in its first round and at the end of that round.
static CLIENTS: LazyLock<[Client; 3]> = LazyLock::new(|| {
    let mut game = Game::new(&Rules::new("shake-the-bones").unwrap(), 1);
    let follow = |game: &Game| {
        let mut client = Client::new();
        client.apply(&game.delta_since(0, 0).unwrap()).unwrap();
        client
    };
    let first = follow(&game);
    while game.round() == 1 {
        game.play(game.legal_moves()[0]).unwrap();
    }
    game.undo().unwrap();
    [Client::new(), first, follow(&game)]
});

/// Each line is a message. A client comes to its checksum last, so the fuzzer reaches all the rest.
fn deltas(text: &str) {
    for before in &*CLIENTS {
        for message in text.lines() {
            let mut client = before.clone();
            if client.apply(message).is_err() {
                assert_eq!((client.revision(), client.view()), (before.revision(), before.view()));
            }
        }
    }
}

fn positions(line: &str) {
    view(GameView::from_position(line).ok());
    let Ok(mut started) = Game::from_position(line, 1) else { return };
    if let Some(written) = started.to_position() {
        assert_eq!(Game::from_position(&written, 1).unwrap().to_position(), Some(written));
    }
    for _ in 0..40 {
        let Some(&mv) = started.legal_moves().last() else { break };
        started.play(mv).unwrap();
    }
    game(Some(started));
}

fn scoresheets(text: &str) {
    let Ok(sheet) = Scoresheet::from_text(text) else { return };
    for view in [sheet.after_moves(sheet.move_count() / 2).unwrap(), sheet.view()] {
        pictures::text(&view, &pictures::Options::new());
        Beliefs::new(&view).sample(&mut FastRng::new(1));
    }
}

fn snapshots(bytes: &[u8]) {
    let _ = Match::from_snapshot(bytes);
    // A fuzzer cannot guess a checksum, so it would never get past that without a mended one.
    let body = &bytes[..bytes.len().saturating_sub(4)];
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body);
    if let Ok(game) = Match::from_snapshot(&[body, &checksum.to_le_bytes()].concat()) {
        let mut buffer = [0; domino_core::play::MAX_SNAPSHOT_SIZE];
        assert_eq!(*Match::from_snapshot(game.snapshot(&mut buffer).unwrap()).unwrap(), *game);
        play_on(game);
    }
}

static TARGET: LazyLock<String> =
    LazyLock::new(|| std::env::var("FUZZ_TARGET").expect("FUZZ_TARGET"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match (TARGET.as_str(), decode(bytes)) {
        // SAFETY: the driver reads `length` bytes and keeps no pointer to them.
        ("c-calls", _) => unsafe { run_calls(bytes.as_ptr(), bytes.len()) },
        // SAFETY: as above.
        ("c-functions", _) => unsafe { run_any_calls(bytes.as_ptr(), bytes.len()) },
        ("snapshots", _) => snapshots(bytes),
        (_, Err(_)) => {}
        ("tiles", Ok(text)) => tiles(&text),
        ("moves", Ok(text)) => moves(&text),
        ("rules", Ok(text)) => rules(&text),
        ("transcripts", Ok(text)) => game(Game::from_transcript(&text).ok()),
        ("saved-games", Ok(text)) => game(Game::from_json(&text).ok()),
        ("views", Ok(text)) => view(GameView::from_json(&text).ok()),
        ("deltas", Ok(text)) => deltas(&text),
        ("positions", Ok(text)) => positions(&text),
        ("scoresheets", Ok(text)) => scoresheets(&text),
        ("trick-files", Ok(text)) => tricks::files(&text),
        ("trick-deltas", Ok(text)) => tricks::deltas(&text),
        (unknown, _) => panic!("there is no target {unknown}"),
    }
});
