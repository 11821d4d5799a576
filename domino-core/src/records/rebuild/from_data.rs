//! Loading a view that was serialised, and checking all that it says.

use alloc::boxed::Box;

use serde::{Deserialize, Deserializer, de};

use super::observations::{BoxedMatch, Observations, copy_of, view_of};
use super::without_scorer;
use crate::base::MAX_SEATS;
use crate::play::inference::Due;
use crate::play::{AnyEngine, NoSuchSeat};
use crate::records::position::Statement;
use crate::records::replay::engine_for;
use crate::records::transcript::{Action, Entry};
use crate::records::view_data::{RecallData, StepData, ViewData};
use crate::records::{GameView, LoadCause, LoadError, text};
use crate::round::{CustomParts, Phase, Recall};
use crate::scoring::{Carry, RoundEnd};
use crate::tiles::TileSet;

impl ViewData {
    pub(crate) fn rebuild(&self, engine: Option<AnyEngine>) -> Result<Box<GameView>, LoadError> {
        let view = self.replayed(engine)?;
        match self.first_difference(&view) {
            None => Ok(view),
            Some(key) => Err(LoadError::inconsistent(format_args!(
                "the view's \"{key}\" is not what its deal and its steps lead to"
            ))),
        }
    }

    /// The view that the deal and the steps lead to, whatever else is stated.
    pub(crate) fn replayed(&self, engine: Option<AnyEngine>) -> Result<Box<GameView>, LoadError> {
        text::check_format(self.format)?;
        let custom = self.custom.unwrap_or_default();
        let lacks_scorer =
            engine.is_none() && custom == CustomParts { scorer: true, ..CustomParts::default() };
        let engine = if lacks_scorer {
            without_scorer::engine_for_replay(self)
        } else {
            engine_for(engine, &self.rules, custom, self.scorer_name.as_deref())?
        };
        if engine.tiles() != self.rules.tiles() - self.left_out {
            return Err(LoadCause::WrongEngine("tiles are").into());
        }
        let players = self.rules.players();
        let due = self.early_end.map_or(self.to_move, |end| end.to_move);
        if let Some(seat) = due.filter(|&seat| seat >= players) {
            return Err(NoSuchSeat { seat, players }.into());
        }
        let may_be_cut = lacks_scorer && self.round_end == Some(RoundEnd::Cut);
        let mut game = match &self.start.position {
            Some(line) => Statement::parse(line, &self.rules)?.reconstruct(
                &engine,
                self.observer,
                |observations| self.state_play(observations, may_be_cut),
            )?,
            None => self.replay(engine, may_be_cut)?,
        };
        if lacks_scorer {
            without_scorer::take_results(&mut game, self)?;
        }
        if let Some(end) = self.early_end {
            game.0.end_early(end.how, &mut |_| {})?;
        }
        view_of(&game, self.observer)
    }

    /// The round, which had a fresh deal or is waiting for one.
    #[inline(never)]
    fn replay(&self, engine: AnyEngine, may_be_cut: bool) -> Result<BoxedMatch, LoadError> {
        let mut observations = Observations::new(engine, self.observer);
        observations.set_pegs(&self.start.scores, &self.start.corner_owners)?;
        let tiles = observations.blank.tiles();
        let standing = &mut observations.standing;
        standing.leader = self.start.leader;
        standing.may_pass_lead = self.start.may_pass_lead;
        standing.carry = Carry { ties: self.start.ties, is_playoff: self.start.playoff };
        standing.carried = self.start.carried;
        standing.rounds_played = self.round.saturating_sub(1).try_into().unwrap_or(u16::MAX);
        standing.recall = self.start.recall.as_ref().map(|recall| recall.read(tiles));
        let Some(leader) = self.leader else { return before_the_deal(&observations) };
        observations.leader = observations.check_seat(leader)?;
        observations.starter = self.starter;
        for (seat, data) in self.seats.iter().enumerate().take(self.rules.players()) {
            observations.dealt[seat].clone_from(&data.dealt);
        }
        self.state_play(&mut observations, may_be_cut);
        observations.check_deal()?;
        observations.reconstruct()
    }

    /// Adds the steps, and where they lead.
    fn state_play(&self, observations: &mut Observations, may_be_cut: bool) {
        observations.may_be_cut = may_be_cut;
        let mut left = [TileSet::EMPTY; MAX_SEATS];
        for (left, data) in left.iter_mut().zip(&self.seats).take(self.rules.players()) {
            *left = data.hand.unwrap_or_default();
        }
        observations.left = self.round_end.map(|_| left);
        observations.undrawn = self.boneyard.clone().unwrap_or_default();
        let phase = self.early_end.map_or(self.phase, |end| end.phase);
        let to_move = self.early_end.map_or(self.to_move, |end| end.to_move);
        if let Some(seat) = to_move {
            let rolls = phase == Phase::Roll || self.dice.is_some();
            let can_place = self.rules.dice().then_some(rolls);
            observations.due = Some(Due { seat, can_place });
        }
        // A roll is made for the seat of the move after it.
        let mut next = to_move;
        let entries = self.steps.iter().rev().map(|&step| {
            let action = match step {
                StepData::Roll { dice } => Action::Roll(dice),
                StepData::Move { seat, mv, drawn } => {
                    next = Some(seat);
                    drawn.map_or(Action::Move(mv), Action::Draw)
                }
            };
            Entry { line: 0, seat: next, action }
        });
        observations.entries = entries.collect();
        observations.entries.reverse();
    }

    #[inline(never)]
    fn first_difference(&self, view: &GameView) -> Option<&'static str> {
        // The scorer may have been given its name since.
        let other = &Self { scorer_name: self.scorer_name.clone(), ..Self::from(view) };
        macro_rules! compare {
            ($($key:ident)+) => {[$((stringify!($key), self.$key != other.$key)),+]};
        }
        let keys = compare! {
            round start steps table seats scores corner_owners phase to_move ends count dice
            boneyard_size boneyard legal_moves round_end round_winner outcome starter custom left_out
        };
        let named = keys.into_iter().find(|&(_, differs)| differs).map(|(key, _)| key);
        named.or((self != other).then_some("contents"))
    }
}

fn before_the_deal(observations: &Observations) -> Result<BoxedMatch, LoadError> {
    let standing = observations.standing;
    observations.setup().check_standing(&standing, false).map_err(LoadError::inconsistent)?;
    let mut game = copy_of(&observations.blank);
    game.reset(standing);
    Ok(game)
}

impl RecallData {
    fn read(&self, tiles: TileSet) -> Recall {
        let mut recall = Recall::new(self.drawers.iter().copied());
        for (tile, &window) in tiles.iter().zip(&self.places) {
            recall.windows[tile.index()] = window;
        }
        recall
    }
}

impl<'de> Deserialize<'de> for GameView {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let data = Box::<ViewData>::deserialize(deserializer)?;
        Ok(*data.rebuild(None).map_err(de::Error::custom)?)
    }
}

#[cfg(feature = "files")]
pub(super) fn load(engine: Option<AnyEngine>, json: &str) -> Result<Box<GameView>, LoadError> {
    /// The longest view takes a tenth of this.
    const MAX_VIEW_SIZE: usize = 4 << 20;
    let json = text::open(json, MAX_VIEW_SIZE)?;
    crate::records::json::read::<Box<ViewData>>(&json, "a view")?.rebuild(engine)
}

#[cfg(feature = "files")]
impl GameView {
    /// Loads what [`to_json`](crate::View::to_json) wrote, as an equal view. Its steps are played
    /// again, so a view that no game could have given is refused.
    ///
    /// The view of a game with a custom scorer loads too, and has the scores and the result that it
    /// states. Whatever would call the scorer, such as a preview, then fails with `ScorerFailed`.
    ///
    /// ```
    /// use domino_core::{Game, Rules, records::GameView};
    ///
    /// let view = Game::new(&Rules::new("muggins")?, 1).view(0)?;
    /// assert_eq!(GameView::from_json(&view.to_json())?, view);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_json(json: &str) -> Result<Self, LoadError> {
        Ok(*load(None, json)?)
    }
}
