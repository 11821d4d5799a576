//! The moves that place no tile. The move list, the legality check, the reasons for a refusal, the
//! table of actions and what a move reveals of a hand all follow from [`Setup::non_placement`].

use super::{MoveError, Progress, Setup};
use crate::layouts::Cover;
use crate::moves::Move;
use crate::rules::{Draw, RoundEnds};
use crate::tiles::Tile;

/// What the seat to move may do besides placing a tile. Everyone can see this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnOptions {
    /// The only move of a seat that cannot place.
    pub(crate) when_stuck: Move,
    /// What a seat that can place may do instead.
    by_choice: Option<Move>,
    /// A seat that could not place would not have been given this turn.
    pub(crate) needs_a_placement: bool,
}

impl Setup {
    /// The legal draw or pass of the seat to move, if it has one. It has if it cannot place.
    #[inline(always)]
    pub(crate) fn non_placement(&self, progress: &Progress, can_place: bool) -> Option<Move> {
        if !can_place {
            Some(if self.may_draw(progress) { Move::Draw } else { Move::Pass })
        } else if self.is_basic {
            None
        } else if progress.follow.is_some() || progress.may_pass_lead {
            Some(Move::Pass)
        } else if self.rules.draw() == Draw::Free && progress.tiles_on_table > 0 {
            self.may_draw(progress).then_some(Move::Draw)
        } else {
            None
        }
    }

    /// What `non_placement` gives either way, for one who cannot see the hand.
    #[inline]
    pub(crate) fn turn_options(&self, progress: &Progress) -> TurnOptions {
        TurnOptions {
            when_stuck: self.non_placement(progress, false).unwrap_or(Move::Pass),
            by_choice: self.non_placement(progress, true),
            needs_a_placement: progress.follow.is_some() || self.ends_when_stuck(),
        }
    }

    /// Whether the round ends as soon as the seat to move cannot place.
    #[inline]
    pub(crate) fn ends_when_stuck(&self) -> bool {
        self.rules.round_ends() == RoundEnds::FirstStuck
    }

    #[inline]
    fn may_draw(&self, progress: &Progress) -> bool {
        self.has_tiles_to_draw(progress)
            && !(progress.drew_this_turn && self.rules.draw() == Draw::One)
            && progress.runs_left == 0
    }

    #[inline]
    pub(crate) fn has_tiles_to_draw(&self, progress: &Progress) -> bool {
        progress.drawn < progress.drawable
    }

    /// Whether it can matter that the seat to move has drawn in this turn.
    #[cfg(feature = "alloc")]
    pub(crate) fn limits_draws(&self) -> bool {
        self.rules.draw() == Draw::One
    }

    /// Whether the hands, the table and the pegs are all that a turn depends on and changes, as
    /// long as it is a placement or a forced pass, earns no extra move and does not end the round.
    #[cfg(feature = "alloc")]
    pub(crate) fn has_plain_turns(&self) -> bool {
        self.custom == super::CustomParts::default()
            && self.profile.table_decides_awards
            && !self.profile.reads_history
            && self.rules.rows() == 1
            && self.rules.draw() != Draw::Free
            && self.rules.round_ends() != RoundEnds::FirstStuck
    }

    /// Whether a pass can change which tiles keep the round from being blocked, or end the opening
    /// runs. Elsewhere it is not worth looking.
    #[inline]
    pub(super) fn pass_can_end_round(&self) -> bool {
        self.rules.cover() == Cover::Anywhere || self.rules.opening_run()
    }

    /// Whether a placement can earn an extra move, which a seat gets only if a tile of its fits.
    /// Then who moves next can depend on a hidden hand.
    #[cfg(feature = "alloc")]
    pub(crate) fn has_extra_moves(&self) -> bool {
        self.rules.again_after_double() || self.rules.opening_run() || self.custom.layout
    }

    /// Whether a run of passes proves, with no record of the round, that the seats before the mover
    /// hold nothing that fits the table: each had one turn, could use every tile, had no choice, and
    /// left the ends as they were.
    #[cfg(feature = "alloc")]
    pub(crate) fn passes_show_lacks(&self) -> bool {
        !self.has_extra_moves()
            && self.rules.round_ends() == RoundEnds::FirstOut
            && self.rules.rows() == 1
            && self.rules.draw() != Draw::Free
            && self.rules.layout() != crate::rules::LayoutKind::Trains
    }

    /// Whether `mv`, a draw or a pass, is legal in some position of these rules.
    #[cfg(feature = "alloc")]
    pub(crate) fn ever_allows(&self, mv: Move) -> bool {
        let gets_stuck = self.rules.matching() != crate::rules::Matching::Any;
        self.kinds_of_turn().map(|turn| self.turn_options(&turn)).any(|options| {
            let may_be_stuck = gets_stuck && !options.needs_a_placement;
            options.allows(mv, true) || (may_be_stuck && options.allows(mv, false))
        })
    }

    /// One turn of each kind that `non_placement` tells apart and that these rules have.
    #[cfg(feature = "alloc")]
    fn kinds_of_turn(&self) -> impl Iterator<Item = Progress> {
        let fresh = Progress::before_deal(&Default::default(), self.seating.sides());
        let turn = |change: &dyn Fn(&mut Progress)| {
            let mut progress = fresh;
            progress.tiles_on_table = 1;
            progress.drawable = self.drawable;
            change(&mut progress);
            progress
        };
        let ordinary = turn(&|_| {});
        let nothing_to_draw = turn(&|turn| turn.drawn = self.drawable);
        let extra_move = turn(&|turn| turn.follow = Some(crate::moves::End::LEAD));
        let lead_to_pass = turn(&|turn| turn.may_pass_lead = true);
        [ordinary, nothing_to_draw]
            .into_iter()
            .chain(self.has_extra_moves().then_some(extra_move))
            .chain(self.rules.pass_lead().then_some(lead_to_pass))
    }
}

impl TurnOptions {
    #[inline]
    pub(crate) fn allows(self, mv: Move, can_place: bool) -> bool {
        if can_place { self.by_choice == Some(mv) } else { self.when_stuck == mv }
    }

    /// Why a draw or a pass is illegal for a seat that could place the tile `playable`, if any.
    pub(super) fn refuse(self, mv: Move, playable: Option<Tile>) -> MoveError {
        match (playable, mv) {
            (Some(_), Move::Draw) if self.by_choice.is_some() => MoveError::CannotDraw,
            (Some(tile), _) => MoveError::MustPlay { tile },
            (None, Move::Pass) => MoveError::MustDraw,
            (None, _) => MoveError::CannotDraw,
        }
    }

    /// Whether the seat could have placed a tile, as far as everyone can tell from its having this
    /// turn, and from its move once it has made one.
    #[inline]
    pub(crate) fn reveals_can_place(self, mv: Option<Move>) -> Option<bool> {
        if self.needs_a_placement || matches!(mv, Some(Move::Place(_))) {
            return Some(true);
        }
        match (self.allows(mv?, true), self.allows(mv?, false)) {
            (true, true) => None,
            (only_if_it_can, _) => Some(only_if_it_can),
        }
    }
}
