//! Tables that branch, as an outline: each tile that forks, and below it a line for each branch.

use alloc::{format, string::String, vec::Vec};

use unicode_width::UnicodeWidthStr;

use super::page::{Page, flat, halves};
use super::strips::{between, piece, reading};
use crate::layouts::{Face, Joint, Laid};
use crate::moves::End;
use crate::pictures::captions::Caption;
use crate::pictures::facts;
use crate::play::{TableEnd, View};

struct Outline<'a> {
    table: &'a [Laid],
    /// For each tile but the first, the place of its parent in the table, and the face.
    joints: Vec<Option<(usize, Face)>>,
    ends: Vec<(usize, TableEnd)>,
}

impl<'a> Outline<'a> {
    fn new(view: &'a View, named: bool) -> Self {
        let table = view.table();
        // A stranger's layout may name a parent that is not there; the first tile stands in.
        let parent = |before: usize, joint: Joint| {
            table[..before].iter().position(|laid| laid.tile() == joint.parent).unwrap_or(0)
        };
        let joints = table.iter().enumerate().map(|(at, laid)| {
            laid.joint().filter(|_| at > 0).map(|joint| (parent(at, joint), joint.face))
        });
        let ends = view.ends().filter(|_| named).map(|end| (parent(table.len(), end.joint), end));
        Self { table, joints: joints.collect(), ends: ends.collect() }
    }

    fn children(&self, parent: usize) -> impl Iterator<Item = (usize, Face)> {
        let joints = self.joints.iter().enumerate();
        joints.filter_map(move |(at, joint)| joint.filter(|j| j.0 == parent).map(|j| (at, j.1)))
    }

    /// The tile on this face and those that follow it straight on. They are struck from `left`.
    fn run(&self, left: &mut [bool], mut parent: usize, mut face: Face) -> Vec<usize> {
        let mut run = Vec::new();
        while let Some((child, _)) = self.children(parent).find(|&(at, on)| on == face && left[at])
        {
            left[child] = false;
            run.push(child);
            parent = child;
            face = Face::Front;
        }
        run
    }

    /// The name of the end on this face, as it is typed in a move.
    fn name(&self, parent: usize, face: Face) -> String {
        let open = self.ends.iter().find(|(at, open)| *at == parent && open.joint.face == face);
        open.map_or_else(String::new, |(_, open)| format!("@{}", open.end))
    }

    fn tip(&self, run: &[usize], root: Face) -> String {
        run.last().map_or_else(|| self.name(0, root), |&tip| self.name(tip, Face::Front))
    }

    fn tiles(&self, run: &[usize]) -> Vec<String> {
        run.iter().map(|&at| halves(reading(&self.table[at], false))).collect()
    }
}

pub(super) fn tree(page: &mut Page<'_>, view: &View, named: bool) {
    let outline = Outline::new(view, named);
    let mut left = alloc::vec![true; outline.table.len()];
    let [back, front] = [Face::Back, Face::Front].map(|face| outline.run(&mut left, 0, face));
    let names = [outline.tip(&back, Face::Back), outline.tip(&front, Face::Front)];
    let tiles = back.iter().rev().map(|&at| (at, true));
    let tiles = tiles.chain([0].iter().chain(&front).map(|&at| (at, false)));
    let laid = |(at, leftward): (usize, bool)| {
        piece(reading(&outline.table[at], leftward), outline.table[at].crosswise())
    };
    // A first tile that only fans out heads its own list of branches.
    let fans = |face: Face| matches!(face, Face::Toe(_));
    if !back.is_empty() || !front.is_empty() || !outline.children(0).any(|(_, face)| fans(face)) {
        between(page, names, tiles.map(laid));
    }
    for fork in 0..outline.table.len() {
        let mut branches = Vec::new();
        for (child, face) in outline.children(fork) {
            if left[child] {
                let run = outline.run(&mut left, fork, face);
                let mut items = outline.tiles(&run);
                let name = outline.tip(&run, face);
                items.extend((!name.is_empty()).then(|| format!(" {name}")));
                branches.push(items);
            }
        }
        let aside = (outline.ends.iter()).filter(|(at, open)| {
            *at == fork && !matches!(open.joint.face, Face::Front | Face::Back)
        });
        branches.extend(aside.map(|(_, open)| Vec::from([format!(" @{}", open.end)])));
        let label = flat(outline.table[fork].tile());
        let count = branches.len();
        let blank = " ".repeat(label.width());
        for (index, items) in branches.into_iter().enumerate() {
            let last = index + 1 == count;
            let start = match (index, last) {
                (0, true) => format!("{label}──"),
                (0, false) => format!("{label}┬─"),
                (_, false) => format!("{blank}├─"),
                (_, true) => format!("{blank}└─"),
            };
            page.hang([&start, &format!("{blank}{} … ", if last { ' ' } else { '│' })], items, "");
        }
    }
}

pub(super) fn trains(page: &mut Page<'_>, view: &View) {
    let players = view.rules().players();
    let options = page.options;
    let names = (0..players).map(|seat| format!("T{seat} {}", options.seat_name(seat)));
    let labels = page.aligned(names.chain([format!("M  {}", options.word(Caption::Mexican))]));
    page.wrap(
        &page.label(Caption::Starter),
        view.table().first().map(|laid| flat(laid.tile())),
        "",
    );
    for (label, &end) in labels.iter().zip(End::TRAINS[..players].iter().chain([&End::MEXICAN])) {
        let cars = view.table().iter().filter(|laid| laid.placement().end() == end);
        let items = cars.map(|laid| halves(reading(laid, false)));
        page.wrap(&format!("{label} "), items.chain(facts::train_notes(view, end, options)), "");
    }
}
