//! Any number of bots, each against every other, in a game of any family.

use alloc::vec::Vec;
use core::ops::Range;

use super::error::SimulationError;
use super::estimate::Estimate;
use super::limits::{MAX_BOTS, MAX_MATCHES};
use super::ratings::{Evidence, Ratings};
use super::tally::Tally;
use crate::scoring::Seating;

/// Says who meets whom, and rates the results. You play the meetings, as parts of paired
/// simulations with one seed, so any game and any way of running them will do.
///
/// With more than two sides, each bot plays alone against each other bot on all the other sides.
///
/// ```
/// use domino_core::Rules;
/// use domino_core::analysis::BotLevel;
/// use domino_core::analysis::simulation::{Simulation, Tournament, Watch};
///
/// let rules = Rules::new("blitz")?;
/// let bots = [BotLevel::Random, BotLevel::Casual, BotLevel::Greedy];
/// let tournament = Tournament::new(rules.seating(), bots.len(), 100)?;
/// let mut tallies = Vec::new();
/// for meeting in tournament.meetings() {
///     let simulation = Simulation::new(&rules, meeting.seats.iter().map(|&bot| bots[bot]))?;
///     let summary = simulation.paired(true).run_part(meeting.matches.clone(), Watch::new())?;
///     tallies.push(summary.tally().clone());
/// }
/// let standings = tournament.standings(&tallies)?;
/// assert!(standings.difference(2, 0).is_some_and(|elo| elo.low > 0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    seating: Seating,
    bots: usize,
    meetings: Vec<Meeting>,
}

/// The matches of one bot against another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting {
    /// The bot to name for each seat. Seat 0 has the one that plays for a single side, and seat 1
    /// its rival.
    pub seats: Vec<usize>,
    /// The numbers of the matches. No two meetings share any, so their luck is independent.
    pub matches: Range<u64>,
}

/// The cross table and the ratings of a [`Tournament`]. Each method gives none for a bot that did
/// not take part.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// A bot, its rival, and the bot's share.
    shares: Vec<(usize, usize, Estimate)>,
    ratings: Ratings,
}

impl Tournament {
    /// For 2 to 64 `bots`, numbered from 0. `matches` is for each meeting, and is rounded up to a
    /// multiple of the sides.
    pub fn new(seating: Seating, bots: usize, matches: u64) -> Result<Self, SimulationError> {
        if !(2..=MAX_BOTS).contains(&bots) {
            return Err(SimulationError::Entrants { given: bots });
        }
        if matches == 0 {
            return Err(SimulationError::NoMatches);
        }
        // In this order, one more bot at the end leaves the other meetings as they were.
        let mut pairs = Vec::new();
        for later in 1..bots {
            for earlier in 0..later {
                pairs.push((earlier, later));
                pairs.extend((seating.sides() > 2).then_some((later, earlier)));
            }
        }
        let each = matches.min(MAX_MATCHES + 1).next_multiple_of(seating.sides() as u64);
        if each * pairs.len() as u64 > MAX_MATCHES {
            return Err(SimulationError::TooManyMatches);
        }
        let meeting = |((bot, rival), place): ((usize, usize), u64)| {
            let sitter = |seat| if seating.side(seat) == 0 { bot } else { rival };
            let seats = (0..seating.players()).map(sitter).collect();
            Meeting { seats, matches: place * each..(place + 1) * each }
        };
        Ok(Self { seating, bots, meetings: pairs.into_iter().zip(0..).map(meeting).collect() })
    }

    /// What is to be played.
    pub fn meetings(&self) -> &[Meeting] {
        &self.meetings
    }

    /// Rates the bots from the tally of each meeting, in the order of the meetings.
    pub fn standings(&self, tallies: &[Tally]) -> Result<Standings, SimulationError> {
        let is_its_tally = |meeting: &Meeting, tally: &Tally| {
            tally.is_paired()
                && tally.seating() == self.seating
                && tally.parts() == core::slice::from_ref(&meeting.matches)
        };
        let played = self.meetings.iter().zip(tallies);
        let fitting = played.clone().take_while(|(meeting, tally)| is_its_tally(meeting, tally));
        let meeting = fitting.count();
        if meeting < self.meetings.len().max(tallies.len()) {
            return Err(SimulationError::WrongTally { meeting });
        }
        let mut shares = Vec::new();
        let mut evidence = Vec::new();
        for (meeting, tally) in played {
            let bot = meeting.seats[0];
            let rival = meeting.seats[1];
            let results = tally.bots();
            shares.push((bot, rival, results[0].share()));
            if self.seating.sides() == 2 {
                shares.push((rival, bot, results[1].share()));
            }
            evidence.push(Evidence {
                bot,
                rival,
                matches: tally.matches() as f64,
                share: results[0].share().value,
                effective_matches: results[0].effective_matches(),
            });
        }
        Ok(Standings { shares, ratings: Ratings::fit(self.bots, self.seating.sides(), &evidence) })
    }
}

impl Standings {
    /// The [share](super::Results::share) of the wins that `bot` took on one side, with `rival` on
    /// all the others.
    pub fn share(&self, bot: usize, rival: usize) -> Option<Estimate> {
        let found = self.shares.iter().find(|cell| (cell.0, cell.1) == (bot, rival));
        found.map(|&(_, _, share)| share)
    }

    /// Its rating on the Elo scale, where the mean of all the bots is 0. A bot that is 400 points
    /// ahead of another is ten times as likely to win a match that both play in.
    pub fn rating(&self, bot: usize) -> Option<Estimate> {
        self.ratings.of(bot)
    }

    /// How many points `bot` is ahead of `rival`. To tell two bots apart, ask whether this
    /// interval holds 0, and not whether those of their ratings overlap.
    pub fn difference(&self, bot: usize, rival: usize) -> Option<Estimate> {
        self.ratings.difference(bot, rival)
    }
}
