//! A scorer of the host's, as callbacks.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use domino_core::Engine;
use domino_core::round::ScorerFailed;
use domino_core::scoring::{Awards, PlacementContext, RoundContext, Scorer, StandardScorer};

use crate::awards::domino_awards;
use crate::boundary::{
    Error, Growable, Out, UserData, call_host, guard, or_none, read, read_struct, size_through,
    text,
};
use crate::moves::{domino_move, move_code};
use crate::rules::domino_rules;
use crate::state::{domino_round_end, pair_or_none};
use crate::status::{DOMINO_ERROR_CALLBACK, DOMINO_OK, domino_status};
use crate::tiles::{domino_tile, domino_tiles, tile_code, tile_or_none};

/// A placement that has just been made. It lasts until the callback returns.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_placement_context {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The scores by side, before this placement's awards.
    pub scores: *const i32,
    /// How many seats there are.
    pub players: i32,
    /// How many sides there are.
    pub sides: i32,
    /// The seat that moved.
    pub seat: i32,
    /// Its side.
    pub side: i32,
    /// The side of the next seat.
    pub opponent: i32,
    /// The move.
    pub placement: domino_move,
    /// Its tile.
    pub tile: domino_tile,
    /// The number on the half that touches the end.
    pub touching: i32,
    /// The number on the other half.
    pub showing: i32,
    /// The number that the end showed before; `DOMINO_NONE` for a lead.
    pub touched: i32,
    /// The count of the table now.
    pub count: i32,
    /// The numbers now at the left and the right; `DOMINO_NONE` in a layout with other ends.
    pub two_ends: [i32; 2],
    /// The dice rolled for this move; `DOMINO_NONE` without dice.
    pub dice: [i32; 2],
    /// How many tiles are on the table, this one and any starter included.
    pub tiles_on_table: i32,
    /// Whether the mover's side ends the round by going out with this tile.
    pub goes_out: bool,
}

unsafe impl Growable for domino_placement_context {
    const FIRST_SIZE: usize = size_through!(goes_out);
}

/// A round that has just ended. It lasts until the callback returns.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_round_context {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// The scores by side, after the last placement's awards.
    pub scores: *const i32,
    /// The pips left, by side.
    pub pips: *const i32,
    /// The tiles left, by seat.
    pub hands: *const domino_tiles,
    /// How many seats there are.
    pub players: i32,
    /// How many sides there are.
    pub sides: i32,
    /// Whether a side went out or the round was blocked.
    pub end: domino_round_end,
    /// The side that won the round; `DOMINO_NONE` after a tie.
    pub winner: i32,
    /// The side that went out, or `DOMINO_NONE`.
    pub went_out: i32,
    /// The last tile that a seat placed, or `DOMINO_NONE`.
    pub last_tile: domino_tile,
    /// How many tiles are on the table, any starter included.
    pub tiles_on_table: i32,
}

unsafe impl Growable for domino_round_context {
    const FIRST_SIZE: usize = size_through!(tiles_on_table);
}

/// A scorer of your own. The target, corners and hops apply to its awards as to any others.
///
/// Undo, loading, bots and searches call it again for moves past and moves never made, so it must
/// depend on its arguments alone. Keep what it remembers in `*memory`, which starts a match at 0,
/// lasts from round to round, and follows undo and search. A callback returns `DOMINO_OK`, or
/// anything else to refuse the move. It runs on whichever threads use the games and views made with
/// it, so on several at once if they do.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_scorer {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// Passed to each callback.
    pub user_data: *mut c_void,
    /// Gives the awards for a placement. It may be null.
    pub placement: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            placed: *const domino_placement_context,
            memory: *mut u64,
            awards: *mut domino_awards,
        ) -> domino_status,
    >,
    /// Gives the awards for a round that was played out. It may be null.
    pub round_end: Option<
        unsafe extern "C" fn(
            user_data: *mut c_void,
            round: *const domino_round_context,
            memory: *mut u64,
            awards: *mut domino_awards,
        ) -> domino_status,
    >,
    /// Called exactly once, when the last rules, game or view that uses the scorer is freed. It may
    /// be null.
    pub destroy: Option<unsafe extern "C" fn(user_data: *mut c_void)>,
    /// If true, only these callbacks give points. If false, the rules give theirs first.
    pub replaces: bool,
    /// A short name, which is copied. Saved games, views and summaries keep it, and refuse another
    /// scorer. It may be null.
    pub name: *const c_char,
}

unsafe impl Growable for domino_scorer {
    const FIRST_SIZE: usize = size_through!(replaces);
}

type Callback<Context> = unsafe extern "C" fn(
    *mut c_void,
    *const Context,
    *mut u64,
    *mut domino_awards,
) -> domino_status;

#[derive(Clone)]
struct HostScorer {
    user_data: Arc<UserData>,
    name: Option<Arc<str>>,
    standard: Option<StandardScorer>,
    placement: Option<Callback<domino_placement_context>>,
    round_end: Option<Callback<domino_round_context>>,
}

impl HostScorer {
    fn call<Context>(
        &self,
        callback: Callback<Context>,
        context: &Context,
        sides: usize,
        memory: &mut u64,
        awards: &mut Awards,
    ) {
        // SAFETY: the host gave this function for this pointer.
        let status = domino_awards::lend(awards, sides, |awards| {
            call_host(|| unsafe { callback(self.user_data.pointer, context, memory, awards) })
        });
        if status != Some(DOMINO_OK) {
            awards.fail();
        }
    }
}

impl Scorer for HostScorer {
    type State = u64;

    fn placement(&self, memory: &mut u64, placed: &PlacementContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.placement(&mut (), placed, awards);
        }
        let Some(callback) = self.placement else { return };
        let (seating, placement) = (placed.seating(), placed.placement());
        let context = domino_placement_context {
            scores: placed.scores().as_ptr(),
            players: seating.players() as i32,
            sides: seating.sides() as i32,
            seat: placed.seat() as i32,
            side: placed.side() as i32,
            opponent: placed.opponent() as i32,
            placement: move_code(placement.into()),
            tile: tile_code(placed.tile()),
            touching: placement.touching().into(),
            showing: placement.showing().into(),
            touched: or_none(placed.touched()),
            count: placed.count(),
            two_ends: pair_or_none(placed.two_ends()),
            dice: pair_or_none(placed.dice()),
            tiles_on_table: placed.tiles_on_table() as i32,
            goes_out: placed.goes_out(),
            ..Growable::init()
        };
        self.call(callback, &context, seating.sides(), memory, awards);
    }

    fn round_end(&self, memory: &mut u64, round: &RoundContext<'_>, awards: &mut Awards) {
        if let Some(standard) = &self.standard {
            standard.round_end(&mut (), round, awards);
        }
        let Some(callback) = self.round_end else { return };
        let tiles: Vec<Vec<_>> =
            round.hands().iter().map(|hand| hand.iter().map(tile_code).collect()).collect();
        let hands: Vec<_> = tiles
            .iter()
            .map(|hand| domino_tiles { tiles: hand.as_ptr(), count: hand.len() })
            .collect();
        let seating = round.seating();
        let context = domino_round_context {
            scores: round.scores().as_ptr(),
            pips: round.pips().as_ptr(),
            hands: hands.as_ptr(),
            players: seating.players() as i32,
            sides: seating.sides() as i32,
            end: round.end() as i32,
            winner: or_none(round.winner()),
            went_out: or_none(round.went_out()),
            last_tile: tile_or_none(round.last_tile()),
            tiles_on_table: round.tiles_on_table() as i32,
            ..Growable::init()
        };
        self.call(callback, &context, seating.sides(), memory, awards);
    }

    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn carry_over(&self, memory: &u64) -> u64 {
        *memory
    }

    fn start_round(&self, carried: u64) -> u64 {
        carried
    }
}

impl From<ScorerFailed> for Error {
    fn from(error: ScorerFailed) -> Self {
        Self::new(DOMINO_ERROR_CALLBACK, error)
    }
}

/// The same rules with a scorer of your own, in place of any that they had. The library takes over
/// the user data even if the call fails, and then destroys it at once, unless `scorer` itself is
/// null or has a wrong `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_rules_with_scorer(
    rules: *const domino_rules,
    scorer: *const domino_scorer,
    out: *mut *mut domino_rules,
) -> domino_status {
    guard(|| unsafe {
        let scorer = read_struct(scorer, "scorer")?;
        let user_data = Arc::new(UserData { pointer: scorer.user_data, destroy: scorer.destroy });
        let (out, rules) = (Out::new(out, "out")?, read(rules)?);
        let rules = rules.0.rules();
        let standard = (!scorer.replaces).then(|| rules.scorer());
        let name = (!scorer.name.is_null()).then(|| text(scorer.name, "name")).transpose()?;
        let scorer = HostScorer {
            user_data,
            name: name.map(Arc::from),
            standard,
            placement: scorer.placement,
            round_end: scorer.round_end,
        };
        out.set_handle(domino_rules(Engine::new(rules).with_scorer(scorer).into()))
    })
}
