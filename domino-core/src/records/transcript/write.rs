//! Writes a game as a transcript.

use alloc::{boxed::Box, format, string::String, string::ToString, vec::Vec};
use core::fmt;

use super::{hosted, scorer_name};
use crate::base::{MAX_SEATS, parse_error::Joined};
use crate::moves::Move;
use crate::play::inference::Due;
use crate::play::{Dealer, NoSuchSeat, key::HexKey};
use crate::records::error::custom_names;
use crate::records::hosted::Hosted;
use crate::records::{FORMAT, Game, RoundRecord};
use crate::round::{Event, Observer};
use crate::rules::{OptionValue, Rules};

/// A longer turn, with a run of draws, does not widen its column.
const WIDEST_COLUMN: usize = 28;

impl Game {
    /// The game as text for people to read. Like a saved game, it holds every hand and the
    /// dealer's key, and loads as an equal game.
    pub fn to_transcript(&self) -> String {
        Written(self).to_string()
    }

    /// The game as `seat` saw it: a transcript with `?` for the hidden hands, and no seed, key or
    /// boneyard. [`Scoresheet`](crate::records::Scoresheet) reads it.
    pub fn to_scoresheet(&self, seat: usize) -> Result<String, NoSuchSeat> {
        self.check_observer(seat.into())?;
        Ok(SeenBy(self, seat).to_string())
    }
}

struct Written<'a>(&'a Game);

struct SeenBy<'a>(&'a Game, usize);

impl fmt::Display for SeenBy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game, seat) = *self;
        writeln!(f, "# As seat {seat} saw it.\nrules {}", game.rules())?;
        write_parts_and_names(f, game)?;
        if game.rules().open_hands() {
            writeln!(f, "observer {seat}")?;
        }
        write_rounds(f, game, seat.into())?;
        write_next_turn(f, game)?;
        hosted::write_early_end(f, game.early_end())
    }
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.0;
        writeln!(f, "format {FORMAT}")?;
        write_rules(f, game.rules())?;
        write_parts_and_names(f, game)?;
        if let Some(&dealer) = game.dealer() {
            let seed = u64::from_le_bytes(core::array::from_fn(|place| dealer.key()[place]));
            if Dealer::new(seed) == dealer {
                writeln!(f, "seed {seed}")?;
            } else {
                writeln!(f, "key {}", HexKey(dealer))?;
            }
        }
        write_rounds(f, game, Observer::Referee)?;
        hosted::write(f, &Hosted::of(game))?;
        match game.outcome() {
            Some(outcome) => writeln!(f, "\nend  # {outcome}"),
            None => writeln!(f, "\nend"),
        }
    }
}

/// Without the hands, a reader cannot tell who has an extra move, or whether dice are due.
fn write_next_turn(f: &mut fmt::Formatter<'_>, game: &Game) -> fmt::Result {
    if !(game.setup().has_extra_moves() || game.rules().dice()) {
        return Ok(());
    }
    // An early end leaves no turn due, so this goes by the game just before it.
    let mut before = game.early_end().map(|_| Box::new(game.clone()));
    before.take_if(|before| before.undo().is_err());
    let playing = before.as_deref().unwrap_or(game);
    let Some(Due { seat, can_place }) = Due::of(playing.setup(), playing.progress()) else {
        return Ok(());
    };
    let placing = can_place.map_or("", |can| if can { " can" } else { " cannot" });
    writeln!(f, "next {seat}{placing}")
}

fn write_parts_and_names(f: &mut fmt::Formatter<'_>, game: &Game) -> fmt::Result {
    let custom = custom_names(game.custom_parts());
    if custom.clone().next().is_some() {
        writeln!(f, "custom {}", Joined(custom, " "))?;
    }
    if let Some(name) = game.scorer_name() {
        writeln!(f, "scorer {}", scorer_name::escaped(name))?;
    }
    if !game.names().is_empty() {
        writeln!(f, "names {}", Joined(game.names(), ", "))?;
    }
    Ok(())
}

fn write_rounds(f: &mut fmt::Formatter<'_>, game: &Game, observer: Observer) -> fmt::Result {
    let mut position = game.start_in_words(observer);
    if position.is_none() && game.starting_scores().iter().any(|&score| score != 0) {
        writeln!(f, "scores {}", Joined(game.starting_scores(), " "))?;
    }
    let sees = |seat| observer.sees(seat) || game.rules().open_hands();
    // Without the hands, a reader cannot tell whether a seat has earned an extra move.
    let labels_all = observer != Observer::Referee && game.setup().has_extra_moves();
    let states_boneyard = observer == Observer::Referee && game.dealer().is_none();
    for (round, number) in game.rounds().zip(game.first_round()..) {
        writeln!(f, "\nround {number}")?;
        match position.take() {
            Some(position) => writeln!(f, "position {position}")?,
            None => write_deal(f, &round, sees, states_boneyard)?,
        }
        write_turns(f, &round, observer, labels_all)?;
        for event in round.events() {
            if let Event::Revealed { seat, tiles } = *event
                && !(sees(seat) || tiles.is_empty())
            {
                writeln!(f, "left {seat}: {tiles}")?;
            }
        }
        writeln!(f, "scores {}", Joined(round.scores(), " "))?;
    }
    Ok(())
}

fn write_rules(f: &mut fmt::Formatter<'_>, rules: &Rules) -> fmt::Result {
    if !rules.variant().is_of_first_release() {
        writeln!(f, "defaults plain")?;
    }
    write!(f, "rules {}", rules.variant())?;
    for (name, value) in rules.stated_in_transcript() {
        match value {
            // Always as bare commas: the line of the format tells a reader that they divide scores.
            OptionValue::Scores(scores) if !scores.is_empty() => {
                write!(f, " {name}={}", Joined(&*scores, ","))?;
            }
            _ => write!(f, " {name}={value}")?,
        }
    }
    writeln!(f)
}

fn write_deal(
    f: &mut fmt::Formatter<'_>,
    round: &RoundRecord<'_>,
    sees: impl Fn(usize) -> bool,
    states_boneyard: bool,
) -> fmt::Result {
    let deal = round.deal();
    for (seat, hand) in deal.hands().enumerate() {
        match sees(seat) {
            true => writeln!(f, "hand {seat}: {}", Joined(hand, " "))?,
            false => writeln!(f, "hand {seat}: ?")?,
        }
    }
    if let Some(starter) = deal.starter() {
        writeln!(f, "starter {starter}")?;
    }
    // Draws name their tiles, and a reader takes the rest from the key, or else in index order.
    let drawn = round.events().iter().filter(|event| matches!(event, Event::Drew { .. })).count();
    if states_boneyard && !deal.boneyard()[drawn..].is_sorted_by_key(|tile| tile.index()) {
        writeln!(f, "boneyard {}", Joined(deal.boneyard(), " "))?;
    }
    writeln!(f, "leader {}", deal.leader())
}

/// One time round the table, from the leader on.
#[derive(Default)]
struct Row {
    turns: [String; MAX_SEATS],
    points: Vec<String>,
}

fn rows(round: &RoundRecord<'_>, observer: Observer, labels_all: bool) -> Vec<Row> {
    let players = round.deal().hands().len();
    let mut rows = Vec::new();
    let mut row = Row::default();
    let mut last_column = 0;
    for event in round.events() {
        let (seat, word) = match event.seen_by(observer) {
            Event::Rolled { seat, dice: [a, b] } => (Some(seat), format!("roll={a},{b}")),
            Event::Drew { seat, tile: Some(tile), .. } => (Some(seat), format!("draw={tile}")),
            Event::Drew { seat, .. } => (Some(seat), Move::Draw.to_string()),
            Event::Passed { seat } => (Some(seat), Move::Pass.to_string()),
            Event::Placed { laid, .. } => (laid.seat(), laid.placement().to_string()),
            Event::Awarded { award, .. } | Event::Voided { award, .. } => {
                let void = if matches!(event, Event::Voided { .. }) { " void" } else { "" };
                row.points.push(format!("side {} {:+}{void}", award.side(), award.points()));
                continue;
            }
            Event::Wiped { side, .. } => {
                row.points.push(format!("side {side} back to 0"));
                continue;
            }
            _ => continue,
        };
        let Some(seat) = seat else { continue };
        let column = (seat + players - round.deal().leader()) % players;
        if column < core::mem::replace(&mut last_column, column) {
            rows.push(core::mem::take(&mut row));
        }
        let turn = &mut row.turns[column];
        let gap = if turn.is_empty() { "" } else { " " };
        let is_labelled = turn.is_empty() || labels_all;
        *turn += &if is_labelled { format!("{gap}{seat}: {word}") } else { format!(" {word}") };
    }
    rows.push(row);
    rows
}

/// A column for each seat, and the points in a comment.
fn write_turns(
    f: &mut fmt::Formatter<'_>,
    round: &RoundRecord<'_>,
    observer: Observer,
    labels_all: bool,
) -> fmt::Result {
    let rows = rows(round, observer, labels_all);
    let width = |column: usize| {
        let lengths = rows.iter().map(|row| row.turns[column].len());
        lengths.filter(|&len| len <= WIDEST_COLUMN).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..round.deal().hands().len()).map(width).collect();
    for row in &rows {
        let turns = row.turns.iter().zip(&widths);
        let mut line: String = turns.map(|(turn, width)| format!("{turn:width$}  ")).collect();
        if !row.points.is_empty() {
            line += &format!("# {}", row.points.join(", "));
        }
        if !line.trim_end().is_empty() {
            writeln!(f, "{}", line.trim_end())?;
        }
    }
    Ok(())
}
