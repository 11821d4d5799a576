//! Summaries and tallies as JSON, so that parts can be played on other machines or other days.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::SimulationError;
use super::limits::MAX_MATCHES;
use super::schedule::Schedule;
use super::summary::Summary;
use super::sums::{Moments, Sums};
use super::tally::{Tally, joined};
use crate::base::MAX_SEATS;
use crate::base::parse_error::harmless;
use crate::records::{json, text};
use crate::rules::Rules;
use crate::scoring::Seating;
use crate::tiles::TileSet;

// Every number in the file survives a reader that keeps 53 bits.
const _: () = assert!(MAX_MATCHES < 1 << 53);

const FORMAT: u32 = 1;
/// A summary of ten thousand separate parts is shorter than this.
const LONGEST: usize = 1 << 20;
/// No value of one group reaches this, so sums within it can be merged without overflow.
const LARGEST_VALUE: i128 = 1 << 34;

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSummary {
    format: u32,
    version: String,
    rules: Rules,
    tiles: TileSet,
    custom_layout: bool,
    custom_scorer: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scorer_name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    bots: Vec<String>,
    /// Large numbers are text, which no reader of JSON rounds.
    seed: String,
    paired: bool,
    parts: Vec<[u64; 2]>,
    sums: String,
}

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTally {
    format: u32,
    version: String,
    game: String,
    players: u8,
    teams: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    bots: Vec<String>,
    seed: String,
    paired: bool,
    parts: Vec<[u64; 2]>,
    sums: String,
}

fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, SimulationError> {
    if text.len() > LONGEST {
        return Err(unreadable("it is longer than 1 MiB"));
    }
    let text = text::open(text, LONGEST).and_then(json::tidy).map_err(unreadable)?;
    serde_json::from_str(&text).map_err(unreadable)
}

fn unreadable(reason: impl ToString) -> SimulationError {
    let reason = reason.to_string().chars().map(harmless).take(300).collect();
    SimulationError::Unreadable { reason }
}

impl Summary {
    /// The settings and the exact sums, for [`from_json`](Self::from_json).
    pub fn to_json(&self) -> String {
        let SavedTally { format, version, start, bots, seed, paired, parts, sums, .. } =
            self.tally.saved();
        json::compact(&SavedSummary {
            format,
            version,
            rules: self.rules.clone(),
            tiles: self.tiles,
            custom_layout: self.custom_layout,
            custom_scorer: self.custom_scorer,
            scorer_name: self.scorer_name.clone(),
            start,
            bots,
            seed,
            paired,
            parts,
            sums,
        })
    }

    /// Reads what [`to_json`](Self::to_json) wrote, up to 1 MiB of it.
    pub fn from_json(text: &str) -> Result<Self, SimulationError> {
        let saved: SavedSummary = read(text)?;
        let tally = Tally::from_saved(SavedTally {
            format: saved.format,
            version: saved.version,
            game: saved.rules.to_string(),
            players: saved.rules.players() as u8,
            teams: saved.rules.teams(),
            start: saved.start,
            bots: saved.bots,
            seed: saved.seed,
            paired: saved.paired,
            parts: saved.parts,
            sums: saved.sums,
        })?;
        Ok(Self {
            rules: saved.rules,
            tiles: saved.tiles,
            custom_layout: saved.custom_layout,
            custom_scorer: saved.custom_scorer,
            scorer_name: saved.scorer_name,
            tally,
        })
    }
}

impl Tally {
    /// The settings and the exact sums, for [`from_json`](Self::from_json).
    pub fn to_json(&self) -> String {
        json::compact(&self.saved())
    }

    /// Reads what [`to_json`](Self::to_json) wrote, up to 1 MiB of it.
    pub fn from_json(text: &str) -> Result<Self, SimulationError> {
        Self::from_saved(read(text)?)
    }

    fn saved(&self) -> SavedTally {
        let write = |moments: &mut Moments| alloc::format!("{} {}", moments.sum, moments.squares);
        let sums: Vec<_> = self.sums.clone().moments().map(write).collect();
        let players = self.seating().players() as u8;
        SavedTally {
            format: FORMAT,
            version: self.version.clone(),
            game: self.game.clone(),
            players,
            teams: self.seating() == Seating::new(players, true),
            start: self.start.clone(),
            bots: self.bots.clone(),
            seed: self.seed().to_string(),
            paired: self.is_paired(),
            parts: self.parts.iter().map(|part| [part.start, part.end]).collect(),
            sums: sums.join(" "),
        }
    }

    fn from_saved(saved: SavedTally) -> Result<Self, SimulationError> {
        if saved.format != FORMAT {
            return Err(unreadable("this release reads format 1 only"));
        }
        let players = usize::from(saved.players);
        if !(2..=MAX_SEATS).contains(&players) {
            return Err(unreadable(SimulationError::Seats { given: players }));
        }
        if saved.bots.len() != players || saved.parts.is_empty() {
            return Err(unreadable("it needs a bot for each seat, and at least one part"));
        }
        let schedule = Schedule {
            seating: Seating::new(saved.players, saved.teams),
            seed: saved.seed.parse().map_err(|_| unreadable("the seed must fit 64 bits"))?,
            paired: saved.paired,
        };
        let parts: Vec<_> = saved.parts.iter().map(|&[start, end]| start..end).collect();
        let checked = parts.iter().try_for_each(|part| schedule.check(part, 1));
        let parts = checked.and_then(|()| joined(parts)).map_err(unreadable)?;
        let SavedTally { version, game, start, bots, .. } = saved;
        let tally = read_sums(&saved.sums).map(|sums| Self {
            version,
            game,
            start,
            schedule,
            bots,
            parts,
            sums,
        });
        tally
            .filter(Self::adds_up)
            .ok_or_else(|| unreadable("its sums are not those of its matches"))
    }

    fn adds_up(&self) -> bool {
        let mut sums = self.sums.clone();
        let matches = i128::from(self.matches());
        let most = i128::from(self.groups()) * LARGEST_VALUE;
        let in_range = sums.moments().all(|moments| {
            (-most..most).contains(&moments.sum)
                && (0..most * LARGEST_VALUE).contains(&moments.squares)
        });
        let counts = || sums.sides.iter().map(|side| side.wins.sum).chain([sums.draws.sum]);
        in_range
            && counts().all(|count| count >= 0)
            && counts().sum::<i128>() == matches
            && sums.rounds.sum >= matches
            && (0..=sums.rounds.sum).contains(&sums.blocked.sum)
            && (0..=matches).contains(&sums.stopped.sum)
    }
}

fn read_sums(text: &str) -> Option<Sums> {
    let mut sums = Sums::default();
    let mut numbers = text.split(' ');
    for number in sums.moments().flat_map(|Moments { sum, squares }| [sum, squares]) {
        *number = numbers.next()?.parse().ok()?;
    }
    numbers.next().is_none().then_some(sums)
}
