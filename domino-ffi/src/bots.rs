//! Built-in bots by name, and the host's own.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use domino_core::analysis::{BotLevel, BuiltinBot};
use domino_core::round::MoveError;
use domino_core::{Bot, Move, Phase, View};

use crate::boundary::{
    Error, Growable, Out, Result, UserData, c_string, call_host, free, guard, read, read_struct,
    size_through, text, too_deep, write, write_array,
};
use crate::game::domino_game;
use crate::library::DOMINO_NONE;
use crate::moves::{domino_move, move_code, read_move};
use crate::status::{DOMINO_ERROR_CALLBACK, DOMINO_ERROR_HIDDEN, DOMINO_OK, domino_status};
use crate::view::domino_view;

/// A player that is a program. It is given only a view, so it cannot cheat.
pub struct domino_bot(pub(crate) AnyBot);

/// A bot of your own. Its callbacks run on whichever thread uses or frees the bot.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_custom_bot {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// Passed to each callback.
    pub user_data: *mut c_void,
    /// Writes a legal move to `*out` and returns `DOMINO_OK`; any other status is a failure. The
    /// view is the library's, and lasts until the callback returns.
    pub choose: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            view: *const domino_view,
            out: *mut domino_move,
        ) -> domino_status,
    >,
    /// Called exactly once, when the bot is freed. It may be null.
    pub destroy: Option<unsafe extern "C" fn(user_data: *mut c_void)>,
}

unsafe impl Growable for domino_custom_bot {
    const FIRST_SIZE: usize = size_through!(destroy);
}

pub(crate) enum AnyBot {
    Builtin(Box<BuiltinBot>),
    Custom(CustomBot),
}

#[derive(Clone)]
pub(crate) struct CustomBot {
    user_data: Arc<UserData>,
    choose:
        unsafe extern "C" fn(*mut c_void, *const domino_view, *mut domino_move) -> domino_status,
}

impl CustomBot {
    /// The host's move, once it is known to be legal.
    fn ask(&self, view: &View) -> Result<Move> {
        let mut code = DOMINO_NONE;
        // SAFETY: the host gave this function for this pointer.
        let status = domino_view::lend(view, |view| {
            call_host(|| unsafe { (self.choose)(self.user_data.pointer, view, &raw mut code) })
        });
        let status = status.ok_or_else(too_deep)?;
        let refuse = |message: String| Error::new(DOMINO_ERROR_CALLBACK, message);
        if status != DOMINO_OK {
            return Err(refuse(format!("the bot failed, with status {status}")));
        }
        let mv = read_move(code)
            .map_err(|_| refuse(format!("the bot chose {code}, which is not a move")))?;
        view.check(mv).map_err(|error| refuse(format!("the bot chose {mv}, but {error}")))?;
        Ok(mv)
    }
}

impl Bot for CustomBot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        self.ask(view).ok()
    }
}

impl AnyBot {
    pub(crate) fn choose(&mut self, view: &View) -> Result<Move> {
        require_moves(view)?;
        match self {
            Self::Builtin(bot) => bot.choose(view).ok_or_else(|| {
                Error::new(DOMINO_ERROR_CALLBACK, "the scorer failed while the bot was thinking")
            }),
            Self::Custom(bot) => bot.ask(view),
        }
    }
}

/// Says why the view has no legal move, if it has none.
pub(crate) fn require_moves(view: &View) -> Result {
    match view.to_move() {
        _ if !view.legal_moves().is_empty() => Ok(()),
        Some(seat) if view.phase() == Phase::Move => Err(mover_is_hidden(seat)),
        _ => Err(MoveError::WrongPhase(view.phase()).into()),
    }
}

pub(crate) fn mover_is_hidden(seat: usize) -> Error {
    let message = format!("this observer cannot see the hand to move: use the view of seat {seat}");
    Error::new(DOMINO_ERROR_HIDDEN, message)
}

/// The names of the built-in bots. A name keeps its place, so new ones come last. From the weakest
/// they are `random`, `casual`, `greedy`, `skilled`, `expert` and `master`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_levels(
    buffer: *mut *const c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        write_array(
            BotLevel::ALL.iter().map(|level| c_string(level.name())),
            buffer,
            capacity,
            length,
        )
    })
}

/// The built-in bot with this name, such as `greedy`. Its choices repeat for the same seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_new(
    level: *const c_char,
    seed: u64,
    out: *mut *mut domino_bot,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let level = text(level, "level")?.parse()?;
        out.set_handle(domino_bot(AnyBot::Builtin(Box::new(BuiltinBot::new(level, seed)))))
    })
}

/// A bot of your own. The library takes over the user data even if the call fails, and then
/// destroys it at once, unless `custom` itself is null or has a wrong `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_new_custom(
    custom: *const domino_custom_bot,
    out: *mut *mut domino_bot,
) -> domino_status {
    guard(|| unsafe {
        let custom = read_struct(custom, "custom")?;
        let user_data = Arc::new(UserData { pointer: custom.user_data, destroy: custom.destroy });
        let choose = custom.choose.ok_or_else(|| Error::null("choose"))?;
        Out::new(out, "out")?
            .set_handle(domino_bot(AnyBot::Custom(CustomBot { user_data, choose })))
    })
}

/// Frees a bot, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_free(bot: *mut domino_bot) -> domino_status {
    unsafe { free(bot) }
}

/// The bot's move, from the view of the seat to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_choose(
    bot: *mut domino_bot,
    view: *const domino_view,
    out: *mut domino_move,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let mut bot = write(bot)?;
        let view = read(view)?;
        out.set(move_code(bot.0.choose(&view)?))
    })
}

/// Shows the bot the view of the seat to move, and plays its move. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_bot_play(
    bot: *mut domino_bot,
    game: *mut domino_game,
    out: *mut domino_move,
) -> domino_status {
    guard(|| unsafe {
        let mut bot = write(bot)?;
        let mut game = write(game)?;
        let view = game.0.mover_view().ok_or(MoveError::WrongPhase(game.0.phase()))?;
        let mv = bot.0.choose(&view)?;
        game.0.play(mv)?;
        Out::optional(out).map_or(Ok(()), |out| out.set(move_code(mv)))
    })
}
