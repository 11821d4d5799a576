//! The same seed gives the same saved game in every language: their tests check the same table.

use domino_core::{Game, Variant};

#[test]
fn saved_games_match_the_shared_table() {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let row = |(variant, seed): (&&'static Variant, u64)| {
        let mut game = Game::new(&variant.rules(), seed);
        for _ in 0..200 {
            let first = game.legal_moves().iter().copied().min_by_key(ToString::to_string);
            let Some(mv) = first else { break };
            game.play(mv).unwrap();
        }
        format!("{variant} {seed} {:08x}", crc.checksum(game.to_json().as_bytes()))
    };
    let rows: Vec<_> = Variant::all().iter().zip(0..).map(row).collect();
    let table = include_str!("../../../tests/same-seed.txt");
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    assert!(lines.eq(&rows), "the table would now be:\n{}", rows.join("\n"));
}
