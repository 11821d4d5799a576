//! A seed gives the same deals, rolls and moves in every release, and in every language: their
//! tests check the same table.

use domino_core::play::Step;
use domino_core::{Game, Rules, Variant};

/// The columns of each row of a table.
fn rows(table: &str) -> Vec<Vec<&str>> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<_>> = lines.map(|line| line.split(' ').collect()).collect();
    assert!(rows.len() >= 30);
    rows
}

fn play(variant: &str, seed: &str) -> Game {
    let mut game = Game::new(&Rules::new(variant).unwrap(), seed.parse().unwrap());
    for _ in 0..200 {
        let first = game.legal_moves().iter().copied().min_by_key(ToString::to_string);
        let Some(mv) = first else { break };
        game.play(mv).unwrap();
    }
    game
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(text.as_bytes()))
}

/// Of the deals, the rolls and the moves.
fn checksums(game: &Game) -> [String; 3] {
    let [mut deals, mut rolls, mut moves] = [const { String::new() }; 3];
    for deal in game.rounds().map(|round| round.deal()) {
        let starter = deal.starter();
        for tile in deal.hands().flatten().chain(&starter).chain(deal.boneyard()) {
            deals += &format!("{tile} ");
        }
        deals += &format!("{} ", deal.leader());
    }
    for step in game.history() {
        match step {
            Step::Roll([a, b]) => rolls += &format!("{a} {b} "),
            Step::Move(_, mv) => moves += &format!("{mv} "),
            _ => {}
        }
    }
    [deals, rolls, moves].map(|text| checksum(&text))
}

#[test]
fn deals_rolls_and_moves_match_the_shared_table() {
    let rows = rows(include_str!("../../../tests/same-seed.txt"));
    assert!(Variant::all().iter().all(|variant| rows.iter().any(|row| row[0] == variant.name())));
    for row in rows {
        assert_eq!(checksums(&play(row[0], row[1])), row[2..], "{}", row[0]);
    }
}

#[test]
fn those_games_are_saved_byte_for_byte_as_in_the_first_release() {
    for row in rows(include_str!("../../../tests/formats/1/checksums.txt")) {
        assert_eq!(checksum(&play(row[0], row[1]).to_json()), row[2], "{}", row[0]);
    }
}
