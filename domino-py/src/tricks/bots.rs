//! Bots as arguments, and letting them play a trick game.

use domino_core::analysis::{BotLevel, BuiltinBot};
use domino_tricks::{Match, Move, View};
use pyo3::prelude::*;

use super::moves::legal_move_from;
use super::{TrickGame, TrickView};
use crate::arguments::{Any, as_text};
use crate::bot::{bots_by_seat, chooser_from, nothing_to_choose};
use crate::errors::OrRaise;
use crate::nesting;

/// Who chooses the moves of one seat.
pub enum Player {
    Builtin(Box<BuiltinBot>),
    Python(Py<PyAny>),
}

impl Player {
    /// A level's name, a `Bot` or a function of a view. Only a name uses `seed`.
    pub fn new(bot: &Any<'_>, seed: u64) -> PyResult<Self> {
        let Some(name) = as_text(bot) else {
            return Ok(Self::Python(chooser_from(bot)?.unbind()));
        };
        Ok(Self::Builtin(BuiltinBot::new(name.parse::<BotLevel>().or_raise()?, seed).into()))
    }

    pub fn choose(&mut self, py: Python<'_>, view: &View) -> PyResult<Move> {
        match self {
            Self::Builtin(bot) => py
                .detach(|| bot.choose_in::<Match>(view))
                .ok_or_else(|| nothing_to_choose(view.phase(), view.to_move())),
            Self::Python(bot) => legal_move_from(&bot.bind(py).call1((TrickView(*view),))?, view),
        }
    }
}

#[pymethods]
impl TrickGame {
    /// Lets bots move until the match is over or a manual game needs a deal.
    ///
    /// `bots` is one bot for all, or a list by seat or by side. Each is a level's name, a `Bot`, or
    /// a function from a view to a move. Bots given by name are seeded from the game. If one
    /// raises, the moves made before it stay.
    fn play_out(&self, bots: &Any<'_>) -> PyResult<()> {
        let py = bots.py();
        let seating = self.read()?.rules().seating();
        let dealer = self.read()?.dealer().copied();
        let mut players = Vec::new();
        for (bot, seed) in bots_by_seat(bots, seating, dealer)? {
            players.push(Player::new(&bot, seed)?);
        }
        // The game is not locked while a bot thinks, so a Python bot may read it.
        while let Some(view) = self.read().map(|game| game.mover_view())? {
            py.check_signals()?;
            let player = &mut players[view.to_move().unwrap_or(0)];
            let mv = nesting::call_back(|| player.choose(py, &view))?;
            self.write()?.play(mv).or_raise()?;
        }
        Ok(())
    }
}
