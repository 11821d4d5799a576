//! What each turn of a round shows of the hands. This is the only place that draws such
//! conclusions; `Lacks` and `Whereabouts` just add them up.

use crate::moves::Move;
use crate::play::dyn_round::DynRound;
use crate::play::{Seated, Step, View};
use crate::round::{Origin, Phase, Progress, PublicTurn, RoundStart, Setup, Standing};
use crate::tiles::{Tile, TileSet};

/// One thing that everyone has learnt. The tiles that it names may include some on the table.
#[derive(Clone, Copy, Debug)]
pub enum Clue {
    /// The seat holds none of these tiles.
    Lacks {
        seat: usize,
        tiles: TileSet,
    },
    /// The seat holds one of these tiles, or more.
    Holds {
        seat: usize,
        tiles: TileSet,
    },
    /// Some seat does.
    SomebodyHolds {
        tiles: TileSet,
    },
    Placed {
        seat: usize,
        tile: Tile,
    },
    Drew {
        seat: usize,
    },
}

/// What everyone knows of a round before its first move.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub round: &'a dyn DynRound,
    pub standing: &'a Standing,
    pub leader: usize,
    pub starter: Option<Tile>,
    pub origin: Option<&'a Origin>,
}

impl<'a> Opening<'a> {
    pub fn of<R: Seated + ?Sized>(view: &'a View<R>) -> Self {
        Self {
            round: view.dyn_round(),
            standing: &view.standing,
            leader: view.deal.leader(),
            starter: view.deal.starter(),
            origin: view.deal.origin(),
        }
    }
}

/// The turn that is due.
#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub seat: usize,
    /// Whether it has a placement to make, where dice give that away.
    pub can_place: Option<bool>,
}

impl Due {
    #[inline]
    pub fn of(setup: &Setup, progress: &Progress) -> Option<Self> {
        let rolls = progress.phase == Phase::Roll || progress.dice.is_some();
        let can_place = setup.rules.dice().then_some(rolls);
        progress.seat_to_move().map(|seat| Self { seat, can_place })
    }
}

/// The clues of a round's legal `steps`, and of the turn that is due after them, in order.
pub fn of_round(
    opening: Opening<'_>,
    steps: impl Iterator<Item = Step>,
    due: Option<Due>,
    note: &mut dyn FnMut(Clue),
) {
    let Opening { round, standing, leader, starter, origin } = opening;
    let moves = steps.filter_map(|step| match step {
        Step::Move(seat, mv) => Some((seat, Some(mv))),
        _ => None,
    });
    let mut turns = moves.chain(due.map(|due| (due.seat, None)));
    round.retrace(RoundStart { standing, leader, starter, origin }, &mut turns, &mut |turn| {
        let shown_by_dice = due.filter(|_| turn.mv.is_none()).and_then(|due| due.can_place);
        of_turn(round.setup(), &turn, shown_by_dice, note);
        if let Some(mv) = turn.mv {
            of_move(round.setup(), standing, turn.seat, mv, note);
        }
    });
}

/// What a turn shows of the hands as they were when it began. A placement shows something only
/// through a missed extra move.
#[inline]
pub fn of_turn(
    setup: &Setup,
    turn: &PublicTurn,
    shown_by_dice: Option<bool>,
    note: &mut (impl FnMut(Clue) + ?Sized),
) {
    // Under `rows` a seat can hold a tile that fits and still have to pass.
    let Some(fitting) = turn.fitting.filter(|_| setup.rules.rows() == 1) else { return };
    if let Some((seat, tiles)) = turn.missed_extra_move {
        note(Clue::Lacks { seat, tiles });
    }
    if let Some(Move::Place(_)) = turn.mv {
        return;
    }
    match turn.options.reveals_can_place(turn.mv).or(shown_by_dice) {
        Some(true) => return note(Clue::Holds { seat: turn.seat, tiles: fitting }),
        Some(false) => note(Clue::Lacks { seat: turn.seat, tiles: fitting }),
        None => {}
    }
    if let Some(tiles) = turn.unblocking {
        note(Clue::SomebodyHolds { tiles });
    }
}

/// What the move itself shows, after the clues [of its turn](of_turn).
#[inline(always)]
pub fn of_move(
    setup: &Setup,
    standing: &Standing,
    seat: usize,
    mv: Move,
    note: &mut (impl FnMut(Clue) + ?Sized),
) {
    match mv {
        Move::Place(placement) => {
            if placement.is_lead() && setup.forces_lead(standing) && setup.rules.rows() == 1 {
                let better = lead_order(setup).take_while(|&tile| tile != placement.tile());
                let tiles = better.collect::<TileSet>() & setup.forced_leads(standing);
                for seat in 0..setup.rules.players() {
                    note(Clue::Lacks { seat, tiles });
                }
            }
            note(Clue::Placed { seat, tile: placement.tile() });
        }
        Move::Draw => note(Clue::Drew { seat }),
        Move::Pass => {}
    }
}

/// What a position says that the seats lack. While the lead is to come, also what it shows that the
/// leader can lead, and that the seats due before it could not.
pub fn of_opening(opening: Opening<'_>, note: &mut impl FnMut(Clue)) {
    let setup = opening.round.setup();
    if let Some(origin) = opening.origin {
        for (seat, &tiles) in origin.lacks.iter().enumerate() {
            note(Clue::Lacks { seat, tiles });
        }
        if !origin.table.is_empty() {
            return;
        }
    }
    let Some(tiles) = setup.needed_to_lead() else { return };
    for seat in setup.skipped_seats(opening.standing, opening.leader) {
        note(Clue::Lacks { seat, tiles });
    }
    note(Clue::Holds { seat: opening.leader, tiles });
}

/// What the choice of the leader shows of single tiles: no other seat was dealt the best. `Evidence`
/// has the whole condition, which takes counting.
pub fn of_leader(opening: Opening<'_>, note: &mut impl FnMut(Clue)) {
    let setup = opening.round.setup();
    if opening.standing.leader.is_some() {
        return;
    }
    if let Some(best) = lead_order(setup).find(|&tile| Some(tile) != opening.starter) {
        for seat in (0..setup.rules.players()).filter(|&seat| seat != opening.leader) {
            note(Clue::Lacks { seat, tiles: best.into() });
        }
    }
}

/// The tiles in the order in which they claim the first lead; none if no tile decides it.
pub fn lead_order(setup: &Setup) -> impl Iterator<Item = Tile> {
    let mut rest = setup.tiles;
    core::iter::from_fn(move || {
        let tile = setup.deciding_tile(rest)?;
        rest.remove(tile);
        Some(tile)
    })
}
