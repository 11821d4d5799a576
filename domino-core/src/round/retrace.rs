//! Replaying a round without its hands, to find what each turn showed to everyone.

use super::{Deal, Engine, Origin, Position, Standing, TurnOptions};
use crate::base::MAX_SEATS;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::scoring::Scorer;
use crate::tiles::{Bits, BitsOf, DominoSet, Tile, TileSet};

/// Each seat that was to move, with its move; the last may not have made one yet.
pub type Turns<'a> = &'a mut dyn Iterator<Item = (usize, Option<Move>)>;

/// What everyone knows of a round before its first move.
#[derive(Clone, Copy)]
pub struct RoundStart<'a> {
    pub(crate) standing: &'a Standing,
    pub(crate) leader: usize,
    pub(crate) starter: Option<Tile>,
    pub(crate) origin: Option<&'a Origin>,
}

impl<'a> RoundStart<'a> {
    #[inline(always)]
    pub(crate) fn of(standing: &'a Standing, deal: &'a Deal) -> Self {
        Self { standing, leader: deal.leader(), starter: deal.starter(), origin: deal.origin() }
    }
}

/// A turn as everyone saw it.
#[derive(Clone, Copy, Debug)]
pub struct PublicTurn {
    pub(crate) seat: usize,
    /// None for a turn that is still due.
    pub(crate) mv: Option<Move>,
    pub(crate) options: TurnOptions,
    /// The tiles that the seat could place if it held them; none while the table is empty.
    pub(crate) fitting: Option<TileSet>,
    /// The seat before would have moved again, had it held one of these tiles.
    pub(crate) missed_extra_move: Option<(usize, TileSet)>,
    /// The round would have been blocked before this turn, had nobody held one of these tiles.
    pub(crate) unblocking: Option<TileSet>,
}

/// Takes legal `turns` through the engine's own turn order, with every seat holding every tile.
/// No scorer is called: `like` is any position of the engine, and lends its scorer's state.
pub(crate) fn retrace<S: DominoSet, L: Layout, C: Scorer>(
    engine: &Engine<S, L, C>,
    like: &Position<S, L, C>,
    start: RoundStart<'_>,
    turns: Turns<'_>,
    visit: &mut dyn FnMut(PublicTurn),
) {
    let mut position = Position::empty(&engine.setup, start.standing, like.memory);
    position.set_hands([!BitsOf::<S>::NONE; MAX_SEATS]);
    engine.open_round(&mut position, start);
    let logic = engine.turn_logic();
    let mut after_pass = false;
    let mut last_unblocking = None;
    for (seat, mv) in turns {
        let mut missed_extra_move = None;
        if position.progress.follow.is_some() && position.progress.seat() != seat {
            missed_extra_move =
                fitting(engine, &position).map(|tiles| (position.progress.seat(), tiles));
        }
        logic.give_turn(&mut position, seat);
        let unblocking = logic.unblocking(&position);
        let is_news =
            !after_pass || (engine.setup.pass_can_end_round() && unblocking != last_unblocking);
        last_unblocking = unblocking;
        visit(PublicTurn {
            seat,
            mv,
            options: engine.setup.turn_options(&position.progress),
            fitting: fitting(engine, &position),
            missed_extra_move,
            unblocking: unblocking.filter(|_| is_news),
        });
        after_pass = mv == Some(Move::Pass);
        match mv {
            Some(Move::Place(placement)) => {
                let table = logic.lay(&mut position.progress, &mut position.table, placement);
                let turn = engine.layout.turn_after(table, placement);
                logic.next_turn(&mut position, turn, placement);
            }
            Some(Move::Draw) => position.progress.note_draw(),
            Some(Move::Pass) if position.table.is_none() => logic.pass_lead(&mut position.progress),
            Some(Move::Pass) => logic.pass_turn(&mut position),
            None => {}
        }
    }
}

// A closure would hide from the optimiser that the engine of a named game is a constant.
fn fitting<S: DominoSet, L: Layout, C: Scorer>(
    engine: &Engine<S, L, C>,
    position: &Position<S, L, C>,
) -> Option<TileSet> {
    Some(engine.fitting(&position.progress, position.table.as_ref()?))
}
