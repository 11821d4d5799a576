//! What the hidden seats chose to place, beside what they might have: the evidence from which an
//! opponent model weighs their hands.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::policy::Mover;
use crate::base::MAX_SEATS;
use crate::layouts::Layout;
use crate::moves::{Move, Placement};
use crate::round::{Deal, Engine, Phase, Position, RoundStart, ScorerFailed, Standing};
use crate::scoring::Scorer;
use crate::tiles::{Bits, BitsOf, DominoSet, TileSet};

/// A move of the round so far.
#[derive(Clone, Copy, Debug)]
pub struct PlayedMove {
    pub seat: usize,
    pub mv: Move,
    pub dice: Option<[u8; 2]>,
}

/// A placement by a seat whose hand is hidden, beside the other tiles that it might have placed.
#[derive(Clone, Copy, Debug, Default)]
pub struct ObservedChoice {
    pub seat: usize,
    /// The tiles that it is known to have held then, because it placed them later.
    pub placed_later: TileSet,
    /// Every other tile that fitted.
    pub fitting: TileSet,
    /// Those that would have scored more.
    pub better: TileSet,
    /// Those that would have scored the same.
    pub equal: TileSet,
    /// Those that would have scored the same, and are heavier.
    pub heavier: TileSet,
}

impl ObservedChoice {
    /// Compares `made` with every other placement of a mover who holds all that it may have had.
    fn new<S: DominoSet, L: Layout, C: Scorer>(mover: Mover<'_, S, L, C>, made: Placement) -> Self {
        // A scorer may fail on a placement that nobody could have made.
        let gain = |mv| mover.gain_by_making(mv).ok();
        let taken = gain(made.into());
        let mut choice = Self { seat: mover.position.progress.seat(), ..Self::default() };
        for mv in mover.engine.legal_moves(mover.position) {
            let Some(tile) = mv.tile().filter(|&tile| tile != made.tile()) else { continue };
            choice.fitting |= tile.into();
            match gain(mv).cmp(&taken) {
                Ordering::Greater => choice.better |= tile.into(),
                Ordering::Equal => choice.equal |= tile.into(),
                Ordering::Less => {}
            }
        }
        let weight = made.tile().weight();
        choice.heavier = choice.equal.iter().filter(|tile| tile.weight() > weight).collect();
        choice
    }
}

/// The choices of the seats whose bits are set in `seats`, each back to the seat's last draw.
/// `nodes` counts the moves that were weighed.
pub(super) fn observe<S: DominoSet, L: Layout, C: Scorer>(
    engine: &Engine<S, L, C>,
    deal: &Deal,
    standing: &Standing,
    moves: &[PlayedMove],
    seats: u8,
    nodes: &mut u64,
) -> Vec<ObservedChoice> {
    let mut choices = Vec::<ObservedChoice>::new();
    let replayed = replay(engine, deal, standing, moves, |position, played, is_forced| {
        let PlayedMove { seat, mv, .. } = played;
        if let Some(placement) = mv.placement() {
            for choice in choices.iter_mut().filter(|choice| choice.seat == seat) {
                choice.placed_later.insert(placement.tile());
            }
            if seats >> seat & 1 == 1 && !is_forced {
                let choice = ObservedChoice::new(Mover { engine, deal, position }, placement);
                *nodes += choice.fitting.len() as u64;
                choices.push(choice);
            }
        } else if mv == Move::Draw {
            choices.retain(|choice| choice.seat != seat);
        }
    });
    if replayed.is_ok() { choices } else { Vec::new() }
}

/// Visits the position before each of `moves`, with the move and whether it was a forced lead.
/// Every seat is given every tile that is left, so that all its options show.
pub(in crate::search) fn replay<S: DominoSet, L: Layout, C: Scorer>(
    engine: &Engine<S, L, C>,
    deal: &Deal,
    standing: &Standing,
    moves: &[PlayedMove],
    mut visit: impl FnMut(&Position<S, L, C>, PlayedMove, bool),
) -> Result<(), ScorerFailed> {
    let mut position = engine.before_deal(standing);
    engine.open_round(&mut position, RoundStart::of(standing, deal));
    let mut off_table = engine.setup.tiles - position.on_table.widen();
    for &played in moves {
        position.set_hands([BitsOf::<S>::narrow(off_table); MAX_SEATS]);
        engine.turn_logic().give_turn(&mut position, played.seat);
        position.progress.phase = Phase::Move;
        position.progress.dice = played.dice;
        visit(&position, played, position.table.is_none() && engine.setup.forces_lead(standing));
        off_table -= played.mv.tile().into_iter().collect();
        engine.apply_quietly(&mut position, deal, played.mv)?;
    }
    Ok(())
}
