//! Views with no game behind them: from text, or from what a player knows.

use std::ffi::c_char;

use domino_core::Observer;
use domino_core::records::{GameView, ViewBuilder};

use crate::boundary::{
    self, Growable, Out, Result, array, guard, index, read, read_struct, size_through,
};
use crate::library::DOMINO_NONE;
use crate::rules::domino_rules;
use crate::status::domino_status;
use crate::tiles::{domino_tile, domino_tiles, read_tile, read_tiles};
use crate::view::{DOMINO_SPECTATOR, domino_observer, domino_view};

/// What one player, or a spectator, has seen of a round that is being played elsewhere.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_view_options {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The tiles that were dealt, by seat; empty for a hand that the observer has not seen.
    pub hands: *const domino_tiles,
    /// How many hands are given. Later seats count as empty.
    pub hand_count: usize,
    /// Every move and roll so far, as in `6-6 6-3@R draw=4-2 pass roll=5,3`. It may be null.
    pub moves: *const c_char,
    /// The tiles that the observer saw drawn, for the draws that do not name theirs.
    pub drawn: domino_tiles,
    /// The scores when the round began, by side.
    pub scores: *const i32,
    /// How many scores there are; 0 if nobody has scored.
    pub score_count: usize,
    /// The side that held each corner of a race when the round began, or `DOMINO_NONE`.
    pub corner_owners: *const i32,
    /// How many corners there are; 0 if the scores show who holds them.
    pub corner_count: usize,
    /// The tiles that each seat showed when the round ended.
    pub left: *const domino_tiles,
    /// How many of those hands there are; 0 while the round goes on.
    pub left_count: usize,
    /// A seat, or `DOMINO_SPECTATOR`.
    pub observer: domino_observer,
    /// The round, counted from 1; 0 to go by the starter and the scores.
    pub round: u32,
    /// The starter, if `has_starter`.
    pub starter: domino_tile,
    /// The seat that moved first, if `has_leader`.
    pub leader: i32,
    /// Needed only when the starter is random.
    pub has_starter: bool,
    /// Needed only when more than one seat can have moved first.
    pub has_leader: bool,
    /// How the last few rounds ended, as in `one-all tie`, where the rules carry that over. It may
    /// be null.
    pub after: *const c_char,
}

unsafe impl Growable for domino_view_options {
    const FIRST_SIZE: usize = size_through!(has_leader);
}

impl domino_view_options {
    unsafe fn builder(&self, rules: &domino_rules) -> Result<ViewBuilder> {
        let players = rules.0.rules().players();
        let sides = rules.0.rules().sides();
        let tiles = |list: &domino_tiles, name| unsafe { read_tiles(list.tiles, list.count, name) };
        let observer = match self.observer {
            DOMINO_SPECTATOR => Observer::Spectator,
            seat => index(seat, players, "seat")?.into(),
        };
        let mut builder = GameView::builder(&rules.0, observer)
            .round((self.round > 0).then_some(self.round as usize))
            .starter(self.has_starter.then(|| read_tile(self.starter)).transpose()?)
            .leader(self.has_leader.then(|| index(self.leader, players, "seat")).transpose()?)
            .drawn(&tiles(&self.drawn, "drawn")?);
        let hands = unsafe { array(self.hands, self.hand_count, "hands")? };
        for (seat, hand) in hands.iter().enumerate().filter(|(_, hand)| hand.count > 0) {
            builder = builder.hand(seat, &tiles(hand, "a hand")?);
        }
        for (seat, hand) in unsafe { array(self.left, self.left_count, "left")? }.iter().enumerate()
        {
            builder = builder.left(seat, tiles(hand, "a hand")?.iter().collect());
        }
        if self.score_count > 0 {
            builder = builder.scores(unsafe { array(self.scores, self.score_count, "scores")? });
        }
        if self.corner_count > 0 {
            let owners = unsafe { array(self.corner_owners, self.corner_count, "corner_owners")? };
            let side =
                |&side| (side != DOMINO_NONE).then(|| index(side, sides, "side")).transpose();
            builder = builder.corner_owners(&owners.iter().map(side).collect::<Result<Vec<_>>>()?);
        }
        if !self.after.is_null() {
            builder = builder.after(unsafe { boundary::text(self.after, "after")? });
        }
        if !self.moves.is_null() {
            builder = builder.moves(unsafe { boundary::text(self.moves, "moves")? });
        }
        Ok(builder)
    }
}

/// The view that a game would have given. A history that cannot have happened is
/// `DOMINO_ERROR_LOAD`, with a message that names the move where it breaks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_new(
    rules: *const domino_rules,
    options: *const domino_view_options,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        out.set_handle(read_struct(options, "options")?.builder(&rules)?.build()?.into())
    })
}

/// Loads a view's JSON, or a transcript in which the other hands are unknown, checking every step.
/// A whole game gives the view of the seat to move.
///
/// The JSON of a game with a custom scorer loads too, with the scores that it states. Whatever would
/// call that scorer, such as a preview, then gives `DOMINO_ERROR_CALLBACK`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_from_text(
    text: *const c_char,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set_handle(GameView::from_text(boundary::text(text, "text")?)?.into())
    })
}

/// The same with a scorer of your own at hand, which checks the scores. `rules` must be the game's,
/// with that scorer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_view_from_text_with(
    rules: *const domino_rules,
    text: *const c_char,
    out: *mut *mut domino_view,
) -> domino_status {
    guard(|| unsafe {
        let out = Out::new(out, "out")?;
        let rules = read(rules)?;
        out.set_handle(GameView::from_text_with(&rules.0, boundary::text(text, "text")?)?.into())
    })
}
