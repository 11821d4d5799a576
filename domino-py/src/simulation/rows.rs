//! Rows as the bytes that `_simulation.columns` describes.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

use domino_core::analysis::simulation::{MatchRow, MoveRow, RoundRow};

/// Rows go to Python in batches of about this many bytes, so that the GIL is seldom taken.
const BATCH: usize = 1 << 20;

/// A move of some family, as it is written in a row.
pub trait RowMove: Copy + Eq + Hash + Display {
    /// Its tiles, the same whichever way round or wherever they are played; empty if it has none.
    fn tile_text(self) -> String;
}

/// One batch of rows. Text is packed as its place among the batch's labels.
pub struct Packer<M> {
    sides: usize,
    bytes: Vec<u8>,
    /// For each move, its notation and then its tiles.
    labels: Vec<String>,
    places: HashMap<M, u32>,
}

impl<M: RowMove> Packer<M> {
    pub fn new(sides: usize) -> Self {
        Self { sides, bytes: Vec::new(), labels: Vec::new(), places: HashMap::new() }
    }

    pub fn is_full(&self) -> bool {
        self.bytes.len() >= BATCH
    }

    /// The rows since the last call, if there are any, and their labels.
    pub fn take(&mut self) -> Option<(Vec<u8>, Vec<String>)> {
        self.places.clear();
        let room = Vec::with_capacity(self.bytes.capacity());
        let bytes = std::mem::replace(&mut self.bytes, room);
        (!bytes.is_empty()).then(|| (bytes, std::mem::take(&mut self.labels)))
    }

    pub fn add_match(&mut self, row: &MatchRow) {
        self.bytes.extend(row.index().to_le_bytes());
        self.bytes.extend([row.rotation() as u8, row.first_mover() as u8]);
        let winners = [row.winner(), row.winning_bot()];
        self.bytes.extend(winners.map(|winner| or_none(winner.map(|winner| winner as u8))));
        self.add_ints(&[row.rounds(), row.blocked_rounds(), row.moves()].map(|count| count as i32));
        self.add_ints(row.scores());
    }

    pub fn add_round(&mut self, row: &RoundRow) {
        self.bytes.extend(row.index.to_le_bytes());
        self.add_ints(&[row.round.into()]);
        self.bytes.extend([row.rotation, or_none(row.first_mover)]);
        self.add_ints(&[row.moves as i32]);
        self.bytes.extend([row.blocked.into(), or_none(row.round_winner), or_none(row.winner)]);
        self.add_ints(&row.points[..self.sides]);
        self.add_ints(&row.scores[..self.sides]);
    }

    pub fn add_move(&mut self, row: &MoveRow<M>) {
        let label = *self.places.entry(row.mv).or_insert_with(|| {
            self.labels.extend([row.mv.to_string(), row.mv.tile_text()]);
            self.labels.len() as u32 - 2
        }) as i32;
        self.bytes.extend(row.index.to_le_bytes());
        self.add_ints(&[row.round.into(), row.turn as i32]);
        self.bytes.extend([row.seat, row.side, row.bot]);
        self.add_ints(&[label, label + 1, row.choices as i32, row.points]);
        self.bytes.push(or_none(row.winner));
        self.add_ints(&row.scores[..self.sides]);
    }

    fn add_ints(&mut self, numbers: &[i32]) {
        for number in numbers {
            self.bytes.extend_from_slice(&number.to_le_bytes());
        }
    }
}

/// Nobody is -1.
fn or_none(number: Option<u8>) -> u8 {
    number.unwrap_or(u8::MAX)
}
