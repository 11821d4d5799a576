//! Pictures as lines of text.

use alloc::{format, string::String, vec::Vec};

use domino_core::Tile;
use domino_core::internal::{Caption, Page, Words, flat};

use super::Options;
use super::facts::{Face, Facts};
use super::picture::Part;
use super::table::{Heap, LaidSplit, Spread};
use crate::tiles::chinese;

const BACK: &str = "[]";

pub(super) fn draw(facts: Facts<'_>, part: Part) -> String {
    let mut sheet = Sheet { page: Page::new(facts.words.0), facts };
    match part {
        Part::Scene => sheet.scene(),
        Part::Table => sheet.table(),
        Part::Hand(seat) => sheet.hand(seat),
        Part::Board => sheet.board(),
    }
    sheet.page.finish()
}

pub(super) fn chinese_tiles(tiles: &[Tile], options: &Options) -> String {
    let mut page = Page::new(options);
    page.wrap("", tiles.iter().map(|&tile| named(tile, Words(options))), " ");
    page.finish()
}

/// A tile and its Chinese name.
fn named(tile: Tile, words: Words<'_>) -> String {
    match chinese::characters(tile).filter(|_| !words.keeps_to_ascii()) {
        Some(characters) => words.phrase(Caption::ChineseTile, &[&flat(tile), &characters]),
        None => flat(tile),
    }
}

struct Sheet<'a> {
    page: Page<'a>,
    facts: Facts<'a>,
}

impl Sheet<'_> {
    fn scene(&mut self) {
        let facts = self.facts;
        self.page.sentence(&facts.heading());
        self.board();
        self.page.line("");
        self.table();
        self.page.line("");
        for seat in (0..facts.view.rules().players()).filter(|&seat| facts.shows_hand(seat)) {
            self.hand(seat);
        }
        self.page.sentence(&(facts.status() + "."));
    }

    fn board(&mut self) {
        let scores = self.by_side(self.facts.view.scores().iter().copied());
        let aim = format!("({})", self.facts.aim());
        self.page.wrap("", scores.into_iter().chain([aim]), "   ");
    }

    fn by_side(&self, numbers: impl Iterator<Item = i32>) -> Vec<String> {
        let sides = 0..self.facts.view.rules().sides();
        let names = self.page.aligned(sides.map(|side| self.facts.side_name(side)));
        let entries = names.iter().zip(numbers);
        entries.map(|(name, number)| format!("{}: {number}", name.trim_end())).collect()
    }

    fn table(&mut self) {
        let facts = self.facts;
        let calls = facts.calls();
        let spreads = facts.spreads();
        let splits = facts.splits();
        if calls.is_empty() && spreads.is_empty() && splits.is_empty() {
            return self.page.sentence(&(facts.words.word(Caption::EmptyTable) + "."));
        }
        if !calls.is_empty() {
            let names = self.names();
            let calls = calls.iter().map(|(seat, call)| format!("{}: {call}", names[*seat].trim()));
            let label = format!("{}  ", self.page.label(Caption::Auction).trim_end());
            self.page.wrap(&label, calls, "   ");
        }
        let state = facts.state_of_round();
        if !state.is_empty() {
            self.page.sentence(&(state.join(". ") + "."));
        }
        if !facts.points().is_empty() {
            let points = self.by_side(facts.points().iter().map(|&points| points.into()));
            self.page.wrap(&self.page.label(Caption::PointsTaken), points, "   ");
        }
        spreads.iter().for_each(|spread| self.spread(spread));
        splits.iter().for_each(|split| self.split(split));
    }

    fn spread(&mut self, Spread { title, heaps, .. }: &Spread) {
        if let [Heap { seat: None, faces, .. }] = &heaps[..] {
            return self.page.sentence(&format!("{title}: {}", self.faces(faces).join(" ")));
        }
        self.page.sentence(&format!("{title}:"));
        for heap in heaps {
            let label = self.label(heap.seat.unwrap_or(0), heap.is_best.then_some('*'));
            self.page.wrap(&label, self.faces(&heap.faces), " ");
        }
    }

    fn split(&mut self, split: &LaidSplit) {
        let mut items = Vec::new();
        for (faces, worth) in &split.hands {
            items.extend((!items.is_empty()).then(|| "/".into()));
            items.extend(self.faces(faces));
            items.extend(worth.iter().map(|worth| format!("= {worth}")));
        }
        items.extend(split.note.iter().map(|note| format!("({note})")));
        self.page.wrap(&self.label(split.seat, None), items, " ");
    }

    fn hand(&mut self, seat: usize) {
        let facts = self.facts;
        let mut items = self.faces(&facts.hand(seat));
        match facts.view.hand_size(seat) {
            0 => items.push(facts.words.word(Caption::NoTiles)),
            size if facts.view.hand(seat).is_none() => items.push(format!("({size})")),
            _ => {}
        }
        items.extend(facts.notes_on(seat).iter().map(|note| format!("({note})")));
        let label = self.label(seat, (facts.view.to_move() == Some(seat)).then_some('>'));
        self.page.wrap(&label, items, " ");
    }

    fn names(&self) -> Vec<String> {
        let seats = 0..self.facts.view.rules().players();
        self.page.aligned(seats.map(|seat| self.facts.words.seat_name(seat)))
    }

    fn label(&self, seat: usize, mark: Option<char>) -> String {
        format!("{} {}  ", mark.unwrap_or(' '), self.names()[seat])
    }

    /// A word for each tile that shows, and one for all those that do not.
    fn faces(&self, faces: &[Face]) -> Vec<String> {
        let is_chinese = self.facts.view.rules().is_chinese();
        let write = |&tile| if is_chinese { named(tile, self.facts.words) } else { flat(tile) };
        let backs = BACK.repeat(faces.iter().filter(|face| face.is_none()).count());
        faces.iter().flatten().map(write).chain((!backs.is_empty()).then_some(backs)).collect()
    }
}
