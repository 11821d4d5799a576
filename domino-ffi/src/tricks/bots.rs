//! The built-in bots and advice in a trick game, on the handles of the layout games.

use domino_core::Budget;
use domino_core::analysis::generic::Search;
use domino_tricks::{Match, Move, MoveError, View};

use super::game::domino_tricks_game;
use super::moves::{domino_tricks_move, move_code};
use super::view::domino_tricks_view;
use crate::advice::{domino_advice_options, domino_advice_search};
use crate::advising::{Advising, Found};
use crate::bot_search::{Thinking, domino_bot_search};
use crate::bots::{AnyBot, domino_bot, mover_is_hidden};
use crate::boundary::{Error, Out, Result, guard, read, read_struct_or_default, write};
use crate::status::{DOMINO_ERROR_INTERNAL, DOMINO_ERROR_UNSUPPORTED, domino_status};

impl Thinking for Search<Match> {
    fn advance(&mut self, nodes: u64) -> Result<bool> {
        Ok(self.advance(nodes)?)
    }

    fn run(&mut self, budget: Budget<'_>) -> Result<bool> {
        Ok(self.run(budget)?.is_none())
    }

    fn best(&self) -> Result<domino_tricks_move> {
        self.best().map(move_code).ok_or_else(no_answer)
    }
}

impl Advising for Search<Match> {
    fn advance(&mut self, nodes: u64) -> Result<bool> {
        Thinking::advance(self, nodes)
    }

    fn run(&mut self, budget: Budget<'_>) -> Result<bool> {
        Thinking::run(self, budget)
    }

    fn found(&self) -> Result<Found> {
        Ok(Found::new(self.advice().ok_or_else(no_answer)?, move_code))
    }
}

fn no_answer() -> Error {
    Error::new(DOMINO_ERROR_INTERNAL, "a bug in the dominoes library: a search lost its moves")
}

/// Says why the view has no legal move, if it has none.
fn require_moves(view: &View) -> Result {
    match view.to_move() {
        Some(seat) if view.hand(seat).is_none() => Err(mover_is_hidden(seat)),
        Some(_) => Ok(()),
        None => Err(MoveError::WrongPhase(view.phase()).into()),
    }
}

fn start(bot: &mut domino_bot, view: &View) -> Result<Search<Match>> {
    let AnyBot::Builtin(bot) = &mut bot.0 else {
        let message = "a domino_custom_bot plays only layout games: give your own code a \
                       domino_tricks_view, and its move to domino_tricks_game_play";
        return Err(Error::new(DOMINO_ERROR_UNSUPPORTED, message));
    };
    require_moves(view)?;
    Ok(bot.search_in(view))
}

fn choose(bot: &mut domino_bot, view: &View) -> Result<Move> {
    let mut search = start(bot, view)?;
    search.advance(u64::MAX)?;
    search.best().ok_or_else(no_answer)
}

/// The move of a bot from `domino_bot_new`, from the view of the seat to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_bot_choose(
    bot: *mut domino_bot,
    view: *const domino_tricks_view,
    out: *mut domino_tricks_move,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let mut bot = write(bot)?;
        out.set(move_code(choose(&mut bot, &read(view)?.0)?))
    })
}

/// Shows the bot the view of the seat to move, and plays its move. `out` may be null; it gets the
/// move with any tiles that were put down, so tell the other players from the events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_bot_play(
    bot: *mut domino_bot,
    game: *mut domino_tricks_game,
    out: *mut domino_tricks_move,
) -> domino_status {
    guard(|| unsafe {
        let mut bot = write(bot)?;
        let mut game = write(game)?;
        let view = game.0.mover_view().ok_or(MoveError::WrongPhase(game.0.phase()))?;
        let mv = choose(&mut bot, &view)?;
        game.0.play(mv)?;
        Out::optional(out).map_or(Ok(()), |out| out.set(move_code(mv)))
    })
}

/// Starts a bot on a move, for `domino_bot_search_advance` and the rest. However the search is
/// sliced, it ends on the move that `domino_tricks_bot_choose` would have given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_bot_search_new(
    bot: *mut domino_bot,
    view: *const domino_tricks_view,
    out: *mut *mut domino_bot_search,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let mut bot = write(bot)?;
        out.set_handle(domino_bot_search(Box::new(start(&mut bot, &read(view)?.0)?)))
    })
}

/// Starts on the advice for the seat to move, for `domino_advice_search_run` and the rest. After
/// each move that it tries, all seats play as `greedy` does. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_advice_search_new(
    view: *const domino_tricks_view,
    options: *const domino_advice_options,
    out: *mut *mut domino_advice_search,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let view = read(view)?;
        let options = read_struct_or_default(options, "options")?;
        require_moves(&view.0)?;
        let search = Search::<Match>::advising(&view.0, options.nodes(), options.seed)?;
        out.set_handle(domino_advice_search::new(search)?)
    })
}
