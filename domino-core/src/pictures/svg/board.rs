//! The scores, and the cribbage board.

use alloc::format;

use super::block::{Block, CHALK, FAINT, GOLD, INK, colour, put};
use super::table::token;
use crate::pictures::{Options, facts};
use crate::play::View;

const STREET: i32 = 30;
const PITCH: i32 = 42;
const GROUP_GAP: i32 = 22;
const LANE: i32 = 42;
/// The space above a street, for its numbers.
const KERB: i32 = 62;
const MARGIN: i32 = 128;
const LENGTH: i32 = (STREET - 1) * PITCH + (STREET / 5 - 1) * GROUP_GAP;
const BURNT: &str = "#4a2c12";

/// The board, with the scores beside it if that fits in `width`, or else below it.
pub(super) fn board(view: &View, options: &Options, width: i32) -> Block {
    let scores = view.scores().iter().enumerate().map(|(side, score)| {
        let name = Block::label(&options.side_name(view.rules().seating(), side), 48, CHALK);
        Block::row([token(side), name, Block::label(&format!("{score}"), 60, GOLD)], 18)
    });
    let scores = scores.chain([Block::label(&facts::aim(view, options), 40, FAINT)]);
    let scores =
        scores.chain(facts::stake(view, options).map(|stake| Block::label(&stake, 40, GOLD)));
    let board = facts::last_hole(view).map(|last| Track::new(view, last).draw(view));
    let listed = Block::column(scores.clone(), 6, false);
    match board {
        Some(board) if board.width + 70 + listed.width <= width => Block::row([board, listed], 70),
        Some(board) => {
            let scores = Block::flow(scores, [80, 10], board.width.max(width));
            Block::column([board, scores], 24, true)
        }
        None if width == 0 => listed,
        None => Block::flow(scores, [80, 10], width),
    }
}

/// Streets of thirty holes, up and down the board, with a lane for each side.
struct Track {
    last: i32,
    lanes: i32,
    streets: i32,
}

impl Track {
    fn new(view: &View, last: i32) -> Self {
        Self { last, lanes: view.scores().len() as i32, streets: facts::streets(last, STREET) }
    }

    fn hole(&self, hole: i32, lane: i32) -> [i32; 2] {
        let street = ((hole - 1) / STREET).clamp(0, self.streets - 1);
        let place = hole - 1 - street * STREET;
        let along = place * PITCH + place.div_euclid(5) * GROUP_GAP;
        let x = if street % 2 == 0 { along } else { LENGTH - along };
        [MARGIN + x, street * (KERB + self.lanes * LANE) + KERB + LANE / 2 + lane * LANE]
    }

    fn draw(&self, view: &View) -> Block {
        let [end, bottom] = self.hole(self.last, self.lanes);
        // A game to a few points has a board no longer than its one street.
        let right = if self.last < STREET { end } else { MARGIN + LENGTH };
        let mut block = Block::new(right + MARGIN, bottom + 10);
        let wood = r##"fill="#ebcd9f" stroke="#8a5d2b" stroke-width="8""##;
        block.rect([0, 0, block.width, block.height], 30, wood);
        for lane in 0..self.lanes {
            self.lane(&mut block, lane);
        }
        for street in 1..self.streets {
            self.bend(&mut block, street);
        }
        let hops = view.rules().hops().iter().filter(|hop| (1..self.last).contains(hop));
        for &hop in hops {
            self.ring(&mut block, hop, "#9fd58a", "none");
        }
        let corners = || facts::corners(view).chain([(self.last, None)]);
        for (corner, owner) in corners() {
            self.ring(&mut block, corner, owner.map_or("#fff3cf", colour), BURNT);
        }

        let holes = (0..self.lanes).flat_map(|lane| (0..=self.last).map(move |hole| (hole, lane)));
        block.dots(holes.map(|(hole, lane)| self.hole(hole, lane)), 14, BURNT);
        let crowds = |corner: i32, hole: i32| {
            let [a, row] = self.hole(corner, 0);
            let [b, other_row] = self.hole(hole, 0);
            row == other_row && (a - b).abs() < 2 * PITCH
        };
        for hole in 0..=self.last {
            let [x, y] = self.hole(hole, 0);
            if corners().any(|(corner, _)| corner == hole) {
                block.write([x, y - 47], 36, "#a11d14", hole);
            } else if hole % 5 == 0 && corners().all(|(corner, _)| !crowds(corner, hole)) {
                block.write([x, y - 43], 28, BURNT, hole);
            }
        }
        for (side, &score) in view.scores().iter().enumerate() {
            let [x, y] = self.hole(score.clamp(0, self.last), side as i32);
            block.disc([x, y], 20, colour(side), INK);
            block.dots([[x - 6, y - 6]], 9, "#fff");
        }
        block
    }

    /// A stripe in the side's colour, which shows the way along each street.
    fn lane(&self, block: &mut Block, lane: i32) {
        put!(block, r#"<path d=""#);
        for street in 0..self.streets {
            let from = street * STREET + i32::from(street > 0);
            let to = if street + 1 == self.streets { self.last } else { (street + 1) * STREET };
            let [x, y] = self.hole(from, lane);
            let [end, _] = self.hole(to, lane);
            put!(block, "M{x} {y}H{end}");
        }
        put!(block, r#"" stroke="{}" stroke-width="32" opacity=".5"/>"#, colour(lane as usize));
    }

    /// An arrow from the end of one street to the start of the next.
    fn bend(&self, block: &mut Block, street: i32) {
        let outward = if street % 2 == 1 { 1 } else { -1 };
        let middle = (self.lanes - 1) * LANE / 2;
        let [x, y] = self.hole(street * STREET, 0);
        let drop = KERB + self.lanes * LANE;
        let x = x + 36 * outward;
        let y = y + middle;
        let bow = 70 * outward;
        let barb = 16 * outward;
        put!(block, r#"<path d="M{x} {y}c{bow} 0 {bow} {drop} 0 {drop}m{barb} -16l{} 16 "#, -barb);
        put!(block, r##"{barb} 10" fill="none" stroke="#8a5d2b" stroke-width="6"/>"##);
    }

    /// A band across all the lanes at one hole.
    fn ring(&self, block: &mut Block, hole: i32, fill: &str, rim: &str) {
        let [x, y] = self.hole(hole, 0);
        let paint = format_args!(r#"fill="{fill}" stroke="{rim}""#);
        block.rect([x - 19, y - LANE / 2, 38, self.lanes * LANE], 19, paint);
    }
}
