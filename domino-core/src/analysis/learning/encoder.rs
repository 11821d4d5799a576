//! Moves as action numbers, and views as masks and observations.

use alloc::vec::Vec;
use core::fmt;

use super::actions::Actions;
use super::catalogue::{self, Sizes};
use super::error::check_length;
use super::logged::Logged;
use super::observation::{Axes, Observation, RoundState};
use super::only_round::OnlyRound;
use super::public_state::PublicState;
use super::{LearningError, Segment};
use crate::moves::Move;
use crate::play::View;
use crate::round::{Engine, Observer, Setup, Standing};
use crate::rules::Rules;

/// Turns the moves and views of one set of rules into numbers.
///
/// Actions are numbered from 0 without gaps, and a move has the same number in every position. An
/// observation is a row of values from -1 to 1, made of named [`segments`](Self::segments), in
/// which seats and sides are counted from the observer's.
///
/// An encoder of rules with `rounds` 1 also takes the views of longer matches, whose rules may differ
/// in `rounds` and `target`. It shows each round as if it were the only one, so a policy that was
/// trained on single rounds can play a whole match.
///
/// ```
/// use domino_core::{Game, Rules, analysis::learning::Encoder};
///
/// let rules = Rules::new("block")?;
/// let encoder = Encoder::new(&rules);
/// let mut game = Game::new(&rules, 1);
/// let mut mask = vec![0; encoder.action_count()];
/// encoder.mask(&game.mover_view().unwrap(), &mut mask)?;
/// let action = mask.iter().position(|&legal| legal == 1).unwrap();
/// game.play(encoder.move_of(action)?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Encoder {
    setup: Setup,
    actions: Actions,
    axes: Axes,
    segments: Vec<Segment>,
    sizes: Sizes,
}

impl Encoder {
    /// The version of the action numbers, observations and keys. Store it with a trained model:
    /// while it stays the same, so do they.
    pub const VERSION: u32 = 1;

    /// The encoder whose observations tell how things stand.
    pub fn new(rules: &Rules) -> Self {
        Self::plan(rules, false)
    }

    /// The encoder whose observations go on to tell every move of the round, in order.
    pub fn with_history(rules: &Rules) -> Self {
        Self::plan(rules, true)
    }

    fn plan(rules: &Rules, history: bool) -> Self {
        let actions = Actions::new(rules);
        let axes = Axes::new(rules, &actions.named_ends);
        let (segments, sizes) = catalogue::plan(rules, &axes, history);
        Self { setup: Engine::new(rules).setup, actions, axes, segments, sizes }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// How many actions there are, which is the length of a mask.
    #[inline]
    pub fn action_count(&self) -> usize {
        self.actions.moves.len()
    }

    /// The number of a move. A lead has one only the way round that `legal_moves` lists it.
    #[inline]
    pub fn action_of(&self, mv: Move) -> Result<usize, LearningError> {
        self.actions.number(mv).ok_or(LearningError::NoSuchMove { mv })
    }

    /// The move with this number.
    #[inline]
    pub fn move_of(&self, action: usize) -> Result<Move, LearningError> {
        let unknown = LearningError::NoSuchAction { action, count: self.action_count() };
        self.actions.moves.get(action).copied().ok_or(unknown)
    }

    /// How many values an observation has.
    #[inline]
    pub fn observation_size(&self) -> usize {
        self.segments.last().map_or(0, |last| last.range().end)
    }

    /// The parts of an observation, in order. Rules have only the ones that they need.
    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// Writes 1 for each action that the view's seat may take now, and 0 for the others: all 0 if
    /// it is not to move. A legal move that has no number, such as a lead that only later rounds
    /// allow, is left out.
    pub fn mask(&self, view: &View, mask: &mut [u8]) -> Result<(), LearningError> {
        let seat = self.seat_of(view)?;
        check_length("mask", mask.len(), self.action_count())?;
        mask.fill(0);
        if view.to_move() == Some(seat) {
            for &mv in view.legal_moves().iter() {
                self.allow(mv, mask);
            }
        }
        Ok(())
    }

    /// Writes what the view's seat observes.
    pub fn observe(&self, view: &View, observation: &mut [f32]) -> Result<(), LearningError> {
        let seat = self.seat_of(view)?;
        check_length("observation", observation.len(), self.observation_size())?;
        if view.rules() == self.rules() {
            self.write_view(view, view.dyn_round(), &view.standing, seat, observation);
        } else {
            let round = OnlyRound::new(view, &self.setup);
            self.write_view(view, &round, &Standing::default(), seat, observation);
        }
        Ok(())
    }

    fn write_view(
        &self,
        view: &View,
        round: impl RoundState<Bits = u128> + Copy,
        standing: &Standing,
        seat: usize,
        out: &mut [f32],
    ) {
        let public = &PublicState::of(view);
        let steps = &view.steps().filter_map(Logged::of).collect::<Vec<_>>();
        let deal = view.is_dealt.then_some(&view.deal);
        let axes = &self.axes;
        self.write(
            &[()],
            |()| Observation { round, public, steps, deal, standing, axes, seat },
            out,
        );
    }

    fn seat_of(&self, view: &View) -> Result<usize, LearningError> {
        let is_known = view.rules() == self.rules() || OnlyRound::suits(self.rules(), view.rules());
        if !is_known || view.custom_parts().layout {
            return Err(LearningError::OtherRules);
        }
        match view.observer() {
            Observer::Seat(seat) => Ok(seat),
            _ => Err(LearningError::NotASeat),
        }
    }

    pub(super) fn axes(&self) -> &Axes {
        &self.axes
    }

    #[inline(always)]
    pub(super) fn allow(&self, mv: Move, mask: &mut [u8]) {
        if let Some(action) = self.actions.number(mv) {
            mask[action] = 1;
        }
    }

    /// The seats, if its observations are those of the plainest games: see [`Sizes::plain`].
    pub(super) fn plain_seats(&self) -> Option<usize> {
        let seats = self.axes.seats;
        (self.axes == Axes::plain(seats) && self.sizes == Sizes::plain(seats)).then_some(seats)
    }

    #[inline(never)]
    pub(super) fn write<'a, G, T: RoundState<Bits: 'a>>(
        &self,
        games: &'a [G],
        seen: impl Fn(&'a G) -> Observation<'a, T>,
        rows: &mut [f32],
    ) {
        catalogue::write(&self.sizes, games, seen, rows);
    }
}

impl fmt::Debug for Encoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Encoder")
            .field("rules", &format_args!("{}", self.rules()))
            .field("action_count", &self.action_count())
            .field("segments", &self.segments)
            .finish()
    }
}
