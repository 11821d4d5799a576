//! Writes a game as a transcript.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::base::parse_error::Joined;
use crate::layouts::Move;
use crate::play::{Dealer, key::HexKey};
use crate::records::error::custom_names;
use crate::records::{FORMAT, Game, RoundRecord};
use crate::round::Event;

/// The width of a seat's column, which most turns fit.
const COLUMN: usize = 18;

pub struct Written<'a>(pub &'a Game);

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.0;
        writeln!(f, "format {FORMAT}\nrules {}", game.rules())?;
        let custom = custom_names(game.custom_parts());
        if custom.clone().next().is_some() {
            writeln!(f, "custom {}", Joined(custom, " "))?;
        }
        if let Some(&dealer) = game.dealer() {
            let seed = u64::from_le_bytes(core::array::from_fn(|place| dealer.key()[place]));
            if Dealer::new(seed) == dealer {
                writeln!(f, "seed {seed}")?;
            } else {
                writeln!(f, "key {}", HexKey(dealer))?;
            }
        }
        if game.starting_scores().iter().any(|&score| score != 0) {
            writeln!(f, "scores {}", Joined(game.starting_scores(), " "))?;
        }
        for (round, number) in game.rounds().zip(1..) {
            writeln!(f, "\nround {number}")?;
            write_deal(f, &round, game.dealer().is_some())?;
            write_turns(f, &round)?;
            writeln!(f, "scores {}", Joined(round.scores(), " "))?;
        }
        match game.outcome() {
            Some(outcome) => writeln!(f, "\nend  # {outcome}"),
            None => writeln!(f, "\nend"),
        }
    }
}

fn write_deal(f: &mut fmt::Formatter<'_>, round: &RoundRecord<'_>, is_seeded: bool) -> fmt::Result {
    let deal = round.deal();
    for (seat, hand) in deal.hands().enumerate() {
        writeln!(f, "hand {seat}: {}", Joined(hand, " "))?;
    }
    if let Some(starter) = deal.starter() {
        writeln!(f, "starter {starter}")?;
    }
    // Draws name their tiles, and a reader takes the rest from the key, or else in index order.
    let drawn = round.events().iter().filter(|event| matches!(event, Event::Drew { .. })).count();
    if !is_seeded && !deal.boneyard()[drawn..].is_sorted_by_key(|tile| tile.index()) {
        writeln!(f, "boneyard {}", Joined(deal.boneyard(), " "))?;
    }
    writeln!(f, "leader {}", deal.leader())
}

/// A line for each time round the table, with the points in a comment.
fn write_turns(f: &mut fmt::Formatter<'_>, round: &RoundRecord<'_>) -> fmt::Result {
    let players = round.deal().hands().len();
    let column_of = |seat| (seat + players - round.deal().leader()) % players;
    let (mut line, mut points, mut last) = (String::new(), String::new(), None);
    let mut end_line = |line: &mut String, points: &mut String| {
        let width = COLUMN * players;
        match (core::mem::take(line), core::mem::take(points)) {
            (line, _) if line.is_empty() => Ok(()),
            (line, points) if points.is_empty() => writeln!(f, "{line}"),
            (line, points) => {
                writeln!(f, "{line:0$} #{1}", width - 1, points.trim_end_matches(','))
            }
        }
    };
    for event in round.events() {
        let (seat, word) = match *event {
            Event::Rolled { seat, dice: [a, b] } => (seat, alloc::format!("roll={a},{b}")),
            Event::Drew { seat, tile: Some(tile), .. } => (seat, alloc::format!("draw={tile}")),
            Event::Passed { seat } => (seat, alloc::format!("{}", Move::Pass)),
            Event::Placed { laid, .. } => match laid.seat() {
                Some(seat) => (seat, alloc::format!("{}", laid.placement())),
                None => continue,
            },
            Event::Awarded { award, .. } => {
                write!(points, " side {} {:+},", award.side(), award.points())?;
                continue;
            }
            _ => continue,
        };
        if last != Some(seat) {
            if last.is_some_and(|last| column_of(seat) < column_of(last)) {
                end_line(&mut line, &mut points)?;
            }
            let gap = if line.is_empty() { 0 } else { 2 };
            let padding = (COLUMN * column_of(seat)).saturating_sub(line.len()).max(gap);
            write!(line, "{:padding$}{seat}:", "")?;
            last = Some(seat);
        }
        write!(line, " {word}")?;
    }
    end_line(&mut line, &mut points)
}
