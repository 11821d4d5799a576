//! A tally as a table of text.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::estimate::Estimate;
use super::tally::Tally;
use crate::base::parse_error::harmless;

fn percent(Estimate { value, low, high }: Estimate) -> String {
    format!("{:.1}% ({:.1} to {:.1})", 100.0 * value, 100.0 * low, 100.0 * high)
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // In some games no round can be blocked.
        self.write_table(f, self.sums.blocked.sum > 0)
    }
}

impl Tally {
    pub(super) fn write_table(
        &self,
        f: &mut fmt::Formatter<'_>,
        with_blocked: bool,
    ) -> fmt::Result {
        let seating = self.seating();
        let paired = self.is_paired();
        let matches = self.matches();
        let deals = if paired { ", paired deals" } else { "" };
        let noun = if matches == 1 { "match" } else { "matches" };
        let start = self.starting_point().map(|start| format!(", from {start}"));
        let game = format!("{}{}", self.description(), start.unwrap_or_default());
        let game: String = game.chars().map(harmless).collect();
        writeln!(f, "{game}: {matches} {noun}{deals}, seed {}", self.seed())?;
        let names = |side| {
            let names: Vec<_> = seating.seats(side).map(|seat| &*self.bot_names()[seat]).collect();
            names.join(" + ").chars().map(harmless).collect::<String>()
        };
        let mut lines = Vec::new();
        if paired {
            lines.extend((0..seating.sides()).map(names).zip(self.bots()));
        }
        for (side, results) in self.sides().into_iter().enumerate() {
            let bots = if paired { String::new() } else { format!(": {}", names(side)) };
            lines.push((format!("side {side}{bots}"), results));
        }
        lines.push(("first mover".into(), self.first_mover()));
        let width = lines.iter().map(|(label, _)| label.chars().count().min(60)).max().unwrap_or(0);
        let digits = format!("{matches}").len().max(4);
        writeln!(
            f,
            "{:width$}  {:>digits$}  {:24}  mean score",
            "", "wins", "rate (95% interval)"
        )?;
        for (label, results) in lines {
            let wins = results.wins();
            let rate = percent(results.win_rate());
            let score = results.score();
            writeln!(f, "{label:width$}  {wins:digits$}  {rate:24}  {score:.1}")?;
        }
        writeln!(f, "{:width$}  {:digits$}  {}", "draws", self.draws(), percent(self.draw_rate()))?;
        writeln!(f, "rounds per match  {:.2}", self.rounds())?;
        write!(f, "moves per match   {:.1}", self.moves())?;
        if with_blocked {
            write!(f, "\nblocked rounds    {}", percent(self.blocked_rate()))?;
        }
        match self.stopped() {
            0 => Ok(()),
            stopped => write!(f, "\nstopped after 1,000 rounds: {stopped}"),
        }
    }
}
