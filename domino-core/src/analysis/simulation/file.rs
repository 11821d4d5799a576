//! Summaries as JSON, so that parts can be played on other machines or other days.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::plan::check_part;
use super::summary::{Settings, joined};
use super::sums::{Moments, Sums};
use super::{SimulationError, Summary};
use crate::base::parse_error::harmless;
use crate::records::{json, text};
use crate::rules::Rules;
use crate::tiles::TileSet;

// Every number in the file survives a reader that keeps 53 bits.
const _: () = assert!(super::Simulation::MAX_MATCHES < 1 << 53);

const FORMAT: u32 = 1;
/// A summary of ten thousand separate parts is shorter than this.
const LONGEST: usize = 1 << 20;
/// No value of one group reaches this, so sums within it can be merged without overflow.
const LARGEST_VALUE: i128 = 1 << 34;

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    format: u32,
    version: String,
    rules: Rules,
    tiles: TileSet,
    custom_layout: bool,
    custom_scorer: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scorer_name: Option<String>,
    bots: Vec<String>,
    /// Large numbers are text, which no reader of JSON rounds.
    seed: String,
    paired: bool,
    parts: Vec<[u64; 2]>,
    sums: String,
}

fn unreadable(reason: impl ToString) -> SimulationError {
    let reason = reason.to_string().chars().map(harmless).take(300).collect();
    SimulationError::Unreadable { reason }
}

impl Summary {
    /// The settings and the exact sums, for [`from_json`](Self::from_json).
    pub fn to_json(&self) -> String {
        let Settings {
            version,
            rules,
            tiles,
            custom_layout,
            custom_scorer,
            scorer_name,
            bots,
            seed,
            paired,
        } = self.settings.clone();
        let write = |moments: &mut Moments| alloc::format!("{} {}", moments.sum, moments.squares);
        let sums: Vec<_> = self.sums.clone().moments().map(write).collect();
        let saved = Saved {
            format: FORMAT,
            version,
            rules,
            tiles,
            custom_layout,
            custom_scorer,
            scorer_name,
            bots,
            seed: seed.to_string(),
            paired,
            parts: self.parts.iter().map(|part| [part.start, part.end]).collect(),
            sums: sums.join(" "),
        };
        json::compact(&saved)
    }

    /// Reads what [`to_json`](Self::to_json) wrote, up to 1 MiB of it.
    pub fn from_json(text: &str) -> Result<Self, SimulationError> {
        if text.len() > LONGEST {
            return Err(unreadable("it is longer than 1 MiB"));
        }
        let text = text::open(text, LONGEST).and_then(json::tidy).map_err(unreadable)?;
        let saved: Saved = serde_json::from_str(&text).map_err(unreadable)?;
        if saved.format != FORMAT {
            return Err(unreadable("this release reads format 1 only"));
        }
        if saved.bots.len() != saved.rules.players() || saved.parts.is_empty() {
            return Err(unreadable("it needs a bot for each seat, and at least one part"));
        }
        let settings = Settings {
            version: saved.version,
            rules: saved.rules,
            tiles: saved.tiles,
            custom_layout: saved.custom_layout,
            custom_scorer: saved.custom_scorer,
            scorer_name: saved.scorer_name,
            bots: saved.bots,
            seed: saved.seed.parse().map_err(|_| unreadable("the seed must fit 64 bits"))?,
            paired: saved.paired,
        };
        let parts: Vec<_> = saved.parts.iter().map(|&[start, end]| start..end).collect();
        let checked = parts.iter().try_for_each(|part| check_part(part, settings.group_size()));
        let parts = checked.and_then(|()| joined(parts)).map_err(unreadable)?;
        let sums = read_sums(&saved.sums);
        let summary = sums.map(|sums| Self { settings, parts, sums }).filter(Self::adds_up);
        summary.ok_or_else(|| unreadable("its sums are not those of its matches"))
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
