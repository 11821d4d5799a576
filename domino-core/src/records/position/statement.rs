//! What a position's line states, what goes without saying, and how the line is written.

use alloc::{string::String, string::ToString, vec::Vec};
use core::fmt;

use crate::base::short_sort::ShortSort;
use crate::base::{MAX_SEATS, parse_error::Joined};
use crate::moves::Placement;
use crate::round::Setup;
use crate::rules::Starter;
use crate::tiles::{Tile, TileSet};

/// A position as it was written, without its rules. Nothing in it has been checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Statement {
    pub table: Vec<Placement>,
    pub hands: Vec<StatedHand>,
    /// The first tiles to be drawn, or all of them.
    pub boneyard: Vec<Tile>,
    pub to_move: Option<usize>,
    pub marked: Vec<usize>,
    pub scores: Option<Vec<i32>>,
    pub corner_owners: Option<Vec<Option<usize>>>,
    pub round: Option<usize>,
    pub lacks: [TileSet; MAX_SEATS],
    pub leader: Option<usize>,
    pub last: Option<usize>,
    pub passes: u8,
    pub own_passes: Vec<u8>,
    pub drew: bool,
    pub follow: bool,
    pub runs: Option<u8>,
    pub out: Option<(usize, Tile)>,
    pub dice: Option<[u8; 2]>,
    pub ties: i32,
    pub playoff: bool,
    pub may_pass: bool,
    pub first_lead: bool,
    pub due: Option<usize>,
    pub carried: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StatedHand {
    /// With its size, if that is given.
    Hidden(Option<usize>),
    /// With none where a tile has left its row.
    Shown(Vec<Option<Tile>>),
}

impl Statement {
    /// The seats whose tiles are given.
    pub fn known_seats(&self) -> Vec<usize> {
        let is_shown = |&seat: &usize| match &self.hands[seat] {
            StatedHand::Shown(tiles) => !tiles.is_empty(),
            StatedHand::Hidden(_) => false,
        };
        (0..self.hands.len()).filter(is_shown).collect()
    }

    /// Whether some tiles are in a hand that is not given.
    pub fn hides_tiles(&self) -> bool {
        self.hands.iter().any(|hand| matches!(hand, StatedHand::Hidden(size) if *size != Some(0)))
    }

    /// How many tiles the seats have placed.
    pub(super) fn placements(&self, setup: &Setup) -> usize {
        self.table.len().saturating_sub((setup.rules.starter() != Starter::None).into())
    }

    /// The first round with this starter, or else the first that can have these scores.
    pub(super) fn usual_round(&self, setup: &Setup) -> usize {
        let first = self.table.first().map(|first| first.tile());
        let by_starter = (0..=Tile::MAX_NUMBER.into())
            .find(|&played| first.is_some() && setup.fixed_starter(played) == first);
        let has_scored = self.scores.iter().flatten().any(|&score| score != 0);
        1 + by_starter.unwrap_or((has_scored && setup.rules.rounds() != Some(1)).into())
    }

    /// Who led, if each turn before the latest passes placed one tile.
    pub(super) fn usual_leader(&self, setup: &Setup, to_move: usize) -> usize {
        let turns = self.placements(setup) + usize::from(self.passes);
        seat_before(setup, to_move, turns.saturating_sub(self.follow.into()))
    }

    /// Who placed the last tile, unless it earned a fresh turn.
    pub(super) fn usual_last(&self, setup: &Setup, to_move: usize) -> Option<usize> {
        let turns = usize::from(self.passes) + usize::from(!self.follow);
        (self.placements(setup) > 0).then(|| seat_before(setup, to_move, turns))
    }

    /// The opening runs are taken to be over once a tile has been placed.
    pub(super) fn usual_runs(&self, setup: &Setup) -> u8 {
        let are_to_come = setup.rules.opening_run() && self.placements(setup) == 0;
        if are_to_come { (setup.rules.players() as u8).saturating_sub(self.passes) } else { 0 }
    }

    /// The fields of the line. `in_play` are the tiles off the table, by which a suit that a seat
    /// lacks is written as its number.
    pub(super) fn text(&self, in_play: TileSet) -> String {
        let mut line = Line::default();
        line.list("table", &self.table);
        line.field("hands", Some(Joined(&self.hands, " / ")));
        line.list("boneyard", &self.boneyard);
        line.field("to-move", self.to_move);
        line.list("marked", &self.marked);
        line.list("scores", self.scores.iter().flatten());
        line.list("corners", self.corner_owners.iter().flatten().map(|&side| OrElse(side, "-")));
        line.field("round", self.round);
        for (seat, &tiles) in self.lacks.iter().enumerate() {
            line.list(&alloc::format!("lacks {seat}:"), &lacks_in_words(tiles, in_play));
        }
        line.field("leader", self.leader);
        line.field("last", self.last);
        line.count("passes", self.passes);
        line.list("own-passes", &self.own_passes);
        line.flag("drew", self.drew);
        line.flag("follow", self.follow);
        line.field("runs", self.runs);
        line.field("out", self.out.map(|(seat, tile)| alloc::format!("{seat}: {tile}")));
        line.list("dice", self.dice.iter().flatten());
        line.count("ties", self.ties);
        line.flag("play-off", self.playoff);
        line.flag("may-pass", self.may_pass);
        line.flag("first-lead", self.first_lead);
        line.field("due", self.due);
        line.count("carried", self.carried);
        line.0.join("; ")
    }
}

fn seat_before(setup: &Setup, seat: usize, turns: usize) -> usize {
    let players = setup.rules.players();
    (seat + players - turns % players) % players
}

/// Whole suits as their numbers, the largest suit first, and then the other tiles.
fn lacks_in_words(mut tiles: TileSet, in_play: TileSet) -> Vec<String> {
    let suit = |number| TileSet::suit(number) & in_play;
    let mut whole: Vec<_> = (0..=Tile::MAX_NUMBER).collect();
    whole.retain(|&number| (suit(number) - tiles).is_empty());
    whole.sort_short_by_key(|&number| core::cmp::Reverse(suit(number).len()));
    whole.retain(|&number| {
        let is_news = !(suit(number) & tiles).is_empty();
        tiles -= suit(number);
        is_news
    });
    whole.sort_short();
    whole.iter().map(u8::to_string).chain(tiles.iter().map(|tile| tile.to_string())).collect()
}

/// The fields so far. One that has nothing to say is left out.
#[derive(Default)]
struct Line(Vec<String>);

impl Line {
    fn field(&mut self, name: &str, value: Option<impl fmt::Display>) {
        self.0.extend(value.map(|value| alloc::format!("{name} {value}")));
    }

    fn list(&mut self, name: &str, items: impl IntoIterator<Item: fmt::Display> + Clone) {
        let has_any = items.clone().into_iter().next().is_some();
        self.field(name, has_any.then_some(Joined(items, " ")));
    }

    fn count<T: fmt::Display + Default + PartialEq>(&mut self, name: &str, count: T) {
        self.field(name, (count != T::default()).then_some(count));
    }

    fn flag(&mut self, name: &str, is_set: bool) {
        self.0.extend(is_set.then(|| name.into()));
    }
}

/// A value, or the mark that stands for none.
struct OrElse<T>(Option<T>, &'static str);

impl<T: fmt::Display> fmt::Display for OrElse<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str(self.1),
        }
    }
}

impl fmt::Display for StatedHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hidden(size) => write!(f, "?{}", OrElse(*size, "")),
            Self::Shown(tiles) if tiles.is_empty() => f.write_str("-"),
            Self::Shown(tiles) => Joined(tiles.iter().map(|&tile| OrElse(tile, "_")), " ").fmt(f),
        }
    }
}
