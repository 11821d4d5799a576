//! Starting and playing a game.

use std::ffi::c_char;

use domino_core::records::StartError;
use domino_core::round::ScorerFailed;
use domino_core::{Dealer, Game};

use crate::boundary::{
    Error, Growable, Out, array, free, guard, read, read_struct, size_through, text, write,
};
use crate::moves::{domino_move, move_code, read_move, write_legal_moves};
use crate::rules::domino_rules;
use crate::status::{DOMINO_ERROR_CALLBACK, DOMINO_ERROR_RANGE, domino_status};

/// A match with its full history. It knows every hand: give a player only a `domino_view`.
pub struct domino_game(pub(crate) Game);

/// How a game starts.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_game_options {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The seed of the deals and dice. A player can find a small seed from their own hand.
    pub seed: u64,
    /// In place of the seed, a secret key from the system's generator, as a server needs.
    pub key: *const u8,
    /// The length of the key: 32, or 0 for none.
    pub key_length: usize,
    /// The scores to start from, by side.
    pub scores: *const i32,
    /// How many scores there are; 0 to start from nothing.
    pub score_count: usize,
    /// In place of a seed or a key, the host supplies each deal and roll.
    pub manual: bool,
}

unsafe impl Growable for domino_game_options {
    const FIRST_SIZE: usize = size_through!(manual);
}

impl From<ScorerFailed> for Error {
    fn from(error: ScorerFailed) -> Self {
        Self::new(DOMINO_ERROR_CALLBACK, error)
    }
}

impl From<StartError> for Error {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Scorer(failed) => failed.into(),
            _ => Self::new(DOMINO_ERROR_RANGE, error),
        }
    }
}

impl domino_game_options {
    pub(crate) unsafe fn dealer(&self) -> Result<Option<Dealer>, Error> {
        let refuse = |message| Error::new(DOMINO_ERROR_RANGE, message);
        let has_key = !self.key.is_null() || self.key_length > 0;
        match (self.seed, has_key, self.manual) {
            (seed, false, false) => Ok(Some(Dealer::new(seed))),
            (0, false, true) => Ok(None),
            (0, true, false) => {
                let key = unsafe { array(self.key, self.key_length, "key")? }.try_into();
                Ok(Some(Dealer::from_key(key.map_err(|_| refuse("key_length must be 32"))?)))
            }
            _ => Err(refuse("set only one of seed, key and manual")),
        }
    }

    pub(crate) unsafe fn scores(&self) -> Result<Option<&[i32]>, Error> {
        let is_given = !self.scores.is_null() || self.score_count > 0;
        is_given.then(|| unsafe { array(self.scores, self.score_count, "scores") }).transpose()
    }
}

/// A game that deals and rolls by itself. The same seed gives the same deals on every platform, in
/// every language and in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_new(
    rules: *const domino_rules,
    seed: u64,
    out: *mut *mut domino_game,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        out.set_handle(domino_game(Game::builder(&rules.0).seed(seed).build()?))
    })
}

/// A game with a full key, or starting scores, or chance supplied by the host.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_new_with(
    rules: *const domino_rules,
    options: *const domino_game_options,
    out: *mut *mut domino_game,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        let options = read_struct(options, "options")?;
        let mut builder = Game::builder(&rules.0);
        if let Some(dealer) = options.dealer()? {
            builder = builder.dealer(dealer);
        }
        if let Some(scores) = options.scores()? {
            builder = builder.scores(scores);
        }
        out.set_handle(domino_game(builder.build()?))
    })
}

/// A separate game with the same past and the same deals to come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_copy(
    game: *const domino_game,
    out: *mut *mut domino_game,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set_handle(domino_game(read(game)?.0.clone())) })
}

/// Frees a game, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_free(game: *mut domino_game) -> domino_status {
    unsafe { free(game) }
}

/// The rules of a game, with its scorer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_rules(
    game: *const domino_game,
    out: *mut *mut domino_rules,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let game = read(game)?;
        out.set_handle(domino_rules::new(game.0.engine()))
    })
}

/// The legal moves of the seat to move; none unless the phase is `DOMINO_PHASE_MOVE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_legal_moves(
    game: *const domino_game,
    buffer: *mut domino_move,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_legal_moves(read(game)?.view(), buffer, capacity, length) })
}

/// The legal move that a person's text names. A tile alone is enough where it has one placement.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_read_move(
    game: *const domino_game,
    notation: *const c_char,
    out: *mut domino_move,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let game = read(game)?;
        out.set(move_code(game.0.read_move(text(notation, "notation")?)?))
    })
}

/// Makes a move for the seat to move, and then any deal or roll that needs no host. What happened
/// is added to the game's events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_play(
    game: *mut domino_game,
    mv: domino_move,
) -> domino_status {
    guard(|| unsafe {
        write(game)?.0.play(read_move(mv)?)?;
        Ok(())
    })
}
