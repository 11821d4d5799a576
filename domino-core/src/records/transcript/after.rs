//! What a player says of the rounds before this one, as in `after one-all tie`.

use alloc::vec::Vec;

use crate::base::MAX_SEATS;
use crate::play::NoSuchSeat;
use crate::records::LoadError;
use crate::records::words::{self, expected, is_gap};
use crate::round::{NextLeader, Progress, Setup, Standing};
use crate::rules::Rules;
use crate::scoring::{Carry, RoundEnd, Streak, TieCarry};
use crate::tiles::{Tile, TileSet};

/// The most that the option `rounds` takes.
pub const MAX_ROUNDS: usize = 10_000;

/// How an earlier round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ended {
    Win,
    /// Blocked, with a winner.
    Block,
    /// With no winner, and this many pips left.
    Tie(Option<u16>),
    Wipe,
    OneAll,
}

/// What the scores do not show of the rounds before.
#[derive(Clone, Debug, Default)]
pub(crate) struct After {
    /// The last few rounds, the oldest first.
    rounds: Vec<Ended>,
    /// The seat that was due to lead.
    pub due: Option<usize>,
}

impl After {
    pub fn parse(text: &str) -> Result<Self, LoadError> {
        let mut after = Self::default();
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            let lower = word.to_ascii_lowercase();
            let ended = match (lower.as_str(), lower.split_once('=')) {
                ("win", _) => Ended::Win,
                ("block", _) => Ended::Block,
                ("tie", _) => Ended::Tie(None),
                ("wipe", _) => Ended::Wipe,
                ("one-all" | "one_all", _) => Ended::OneAll,
                (_, Some(("tie", pips))) => Ended::Tie(Some(words::number(pips, "the pips left")?)),
                (_, Some(("due", seat))) if after.due.is_none() => {
                    after.due = Some(words::number(seat, "a seat")?);
                    continue;
                }
                _ => {
                    return Err(expected(
                        "win, block, tie, tie=23, wipe, one-all or one due=2",
                        word,
                    ));
                }
            };
            if after.rounds.len() == MAX_ROUNDS {
                return Err(LoadError::syntax(format_args!(
                    "no match has over {MAX_ROUNDS} rounds"
                )));
            }
            after.rounds.push(ended);
        }
        Ok(after)
    }

    /// The fewest rounds that can have been played.
    pub fn fewest_rounds(&self) -> usize {
        let wins_wiped =
            usize::from(matches!(self.rounds.first(), Some(Ended::Wipe | Ended::OneAll)));
        (self.rounds.len() + wins_wiped).max(self.due.is_some().into())
    }

    /// Completes a standing that has its scores and its number of rounds. Where a seat is due to
    /// lead and is not stated, it is `leader`. The last round was a plain win unless stated.
    pub fn complete(
        &self,
        setup: &Setup,
        standing: &mut Standing,
        leader: usize,
    ) -> Result<(), LoadError> {
        let rules = &setup.rules;
        let played = usize::from(standing.rounds_played);
        if self.fewest_rounds() > played {
            return Err(LoadError::inconsistent(format_args!(
                "\"after\" tells of more rounds than come before round {}",
                played + 1
            )));
        }
        let players = rules.players();
        if let Some(seat) = self.due.filter(|&seat| seat >= players) {
            return Err(NoSuchSeat { seat, players }.into());
        }
        if played == 0 {
            return Ok(());
        }
        standing.carry = self.carry(rules)?;
        let last = self.rounds.last().copied();
        if matches!(last, Some(Ended::Wipe | Ended::OneAll))
            && standing.pegs.scores != [0; MAX_SEATS]
        {
            return Err(LoadError::inconsistent("after a wipe, every score is 0"));
        }
        // With nothing said, scores that are all 0 are taken to have been wiped.
        let looks_wiped =
            rules.streak() == Streak::WipeAll && standing.pegs.scores == [0; MAX_SEATS];
        let usual = if looks_wiped { Ended::Wipe } else { Ended::Win };
        let next = next_leader(setup, standing, last.unwrap_or(usual));
        let inherited = (!matches!(next, NextLeader::ByFirstLead)).then_some(leader);
        standing.leader = self.due.or(inherited).map(|seat| seat as u8);
        // A seat that is given with no reason was named by a scorer.
        let is_named = self.due.is_some() && last.is_none();
        standing.may_pass_lead =
            matches!(next, NextLeader::Winner(_)) && rules.pass_lead() && !is_named;
        Ok(())
    }

    fn carry(&self, rules: &Rules) -> Result<Carry, LoadError> {
        let mut carry = Carry::default();
        for &ended in &self.rounds {
            match ended {
                Ended::Tie(None) if rules.tie_carry() == TieCarry::Pips => {
                    let error = "a tie carries the pips that were left: give them, as in tie=23";
                    return Err(LoadError::inconsistent(error));
                }
                Ended::Tie(pips) => carry.add_tie(rules.tie_carry(), pips.unwrap_or(0).into()),
                Ended::Wipe | Ended::OneAll if rules.streak() != Streak::WipeAll => {
                    let error = "only streak wipe-all wipes every score: write win instead";
                    return Err(LoadError::inconsistent(error));
                }
                _ => {
                    carry = Carry { ties: 0, is_playoff: ended == Ended::OneAll && rules.one_all() }
                }
            }
        }
        Ok(carry)
    }
}

/// On what grounds the lead is given after such a round. The seat in the answer means nothing.
fn next_leader(setup: &Setup, standing: &Standing, ended: Ended) -> NextLeader {
    let mut end = Progress::before_deal(standing, setup.seating.sides());
    let is_blocked = matches!(ended, Ended::Block | Ended::Tie(_));
    end.end = Some(if is_blocked { RoundEnd::Blocked } else { RoundEnd::Out });
    end.round_winner = (!matches!(ended, Ended::Tie(_))).then_some(0);
    end.last = Some((Tile::BLANK, 0));
    end.all_wiped = matches!(ended, Ended::Wipe | Ended::OneAll);
    setup.next_leader(&end, || [TileSet::EMPTY; MAX_SEATS])
}
