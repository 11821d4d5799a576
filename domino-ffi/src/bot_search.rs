//! A built-in bot's thinking, a slice at a time.

use domino_core::Budget;
use domino_core::analysis::{BotSearch, BuiltinBot};

use crate::bots::{AnyBot, domino_bot, require_moves};
use crate::boundary::{Error, Out, Result, free, guard, read, write};
use crate::budget::{domino_budget, with_budget};
use crate::moves::{domino_move, move_code};
use crate::status::{DOMINO_ERROR_CALLBACK, DOMINO_ERROR_UNSUPPORTED, domino_status};
use crate::view::domino_view;

/// A bot making up its mind about one move. It needs neither the bot nor the view.
pub struct domino_bot_search(pub(crate) Box<dyn Thinking>);

/// A bot's search in a game of either family. A slice says whether the search has finished.
pub(crate) trait Thinking: Send {
    fn advance(&mut self, nodes: u64) -> Result<bool>;
    fn run(&mut self, budget: Budget<'_>) -> Result<bool>;
    fn best(&self) -> Result<domino_move>;
}

impl Thinking for BotSearch {
    fn advance(&mut self, nodes: u64) -> Result<bool> {
        Ok(self.advance(nodes)?)
    }

    fn run(&mut self, budget: Budget<'_>) -> Result<bool> {
        Ok(self.run(budget)?.is_none())
    }

    fn best(&self) -> Result<domino_move> {
        let failed =
            || Error::new(DOMINO_ERROR_CALLBACK, "the scorer failed while the bot was thinking");
        self.best().map(move_code).ok_or_else(failed)
    }
}

fn builtin(bot: &mut domino_bot) -> Result<&mut BuiltinBot> {
    match &mut bot.0 {
        AnyBot::Builtin(bot) => Ok(bot),
        AnyBot::Custom(_) => {
            Err(Error::new(DOMINO_ERROR_UNSUPPORTED, "only a built-in bot searches by nodes"))
        }
    }
}

/// Has a built-in bot search this many nodes for a move, instead of its level's own number. It
/// changes nothing for a level that does not search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_set_nodes(bot: *mut domino_bot, nodes: u64) -> domino_status {
    guard(|| unsafe {
        let mut handle = write(bot)?;
        let bot = builtin(&mut handle)?;
        *bot = bot.clone().with_nodes(nodes);
        Ok(())
    })
}

/// Starts a built-in bot on a move. However the search is sliced, it ends on the move that
/// `domino_bot_choose` would have given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_search_new(
    bot: *mut domino_bot,
    view: *const domino_view,
    out: *mut *mut domino_bot_search,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let mut bot = write(bot)?;
        let view = read(view)?;
        require_moves(&view)?;
        let search = builtin(&mut bot)?.search(&view);
        Thinking::best(&search)?;
        out.set_handle(domino_bot_search(Box::new(search)))
    })
}

/// Frees a search, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_search_free(search: *mut domino_bot_search) -> domino_status {
    unsafe { free(search) }
}

/// Searches about this many more nodes, and says whether the bot has made up its mind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_search_advance(
    search: *mut domino_bot_search,
    nodes: u64,
    finished: *mut bool,
) -> domino_status {
    guard(|| unsafe { Out::new(finished, "finished")?.set(write(search)?.0.advance(nodes)?) })
}

/// The same for as long as a budget lasts, such as a millisecond of each frame. It may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_search_run(
    search: *mut domino_bot_search,
    budget: *const domino_budget,
    finished: *mut bool,
) -> domino_status {
    guard(|| unsafe {
        let finished = Out::new(finished, "finished")?;
        let mut search = write(search)?;
        finished.set(with_budget(budget, |budget| search.0.run(budget))??)
    })
}

/// The best move so far. In a trick game it is a `domino_tricks_move`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_search_best(
    search: *const domino_bot_search,
    out: *mut domino_move,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(search)?.0.best()?) })
}
