//! The seats of a simulation in which every bot is random or greedy, and so needs no view.

use super::bots::BotFactory;
use super::row::MatchRow;
use super::schedule::Schedule;
use crate::analysis::BotLevel;
use crate::play::playout::Streams;

#[derive(Clone, Copy)]
pub(super) struct Lineup {
    schedule: Schedule,
    /// A bit for each greedy bot, in the order named.
    greedy_bots: u16,
}

impl Lineup {
    /// None if some bot is of another kind.
    pub fn new(bots: &[BotFactory], schedule: Schedule) -> Option<Self> {
        let greedy_bots = bots.iter().try_rfold(0, |later, bot| match bot.level()? {
            BotLevel::Random => Some(later << 1),
            BotLevel::Greedy => Some(later << 1 | 1),
            _ => None,
        })?;
        Some(Self { schedule, greedy_bots })
    }

    pub fn has_greedy_bot(&self) -> bool {
        self.greedy_bots != 0
    }

    /// Sets `streams` up for the match of `row`.
    #[inline(always)]
    pub fn prepare(&self, streams: &mut Streams, row: &MatchRow) {
        self.schedule.seed_streams(streams, row);
        let players = self.schedule.seating.players();
        let moved_on = self.greedy_bots << row.rotation();
        streams.greedy_seats = ((moved_on | moved_on >> players) & ((1 << players) - 1)) as u8;
    }
}
