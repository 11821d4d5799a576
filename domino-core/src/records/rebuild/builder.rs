//! A view from what a player at a real table knows.

use alloc::{boxed::Box, string::String, vec, vec::Vec};

use super::observations::{BoxedMatch, Observations, view_of};
use crate::play::AnyEngine;
use crate::play::inference::Due;
use crate::records::pegs::evident_owners;
use crate::records::transcript::{After, Entry, WrittenRound};
use crate::records::{GameView, LoadError};
use crate::round::{DealError, Observer, Recall, Standing};
use crate::tiles::{Tile, TileSet};

/// Gathers what one player, or a spectator, has seen of a round. See [`GameView::builder`].
#[derive(Clone, Debug)]
pub struct ViewBuilder {
    engine: AnyEngine,
    observer: Observer,
    round: Option<usize>,
    after: String,
    scores: Option<Vec<i32>>,
    corner_owners: Option<Vec<Option<usize>>>,
    hands: Vec<(usize, Vec<Tile>)>,
    left: Vec<(usize, TileSet)>,
    leader: Option<usize>,
    starter: Option<Tile>,
    moves: String,
    drawn: Vec<Tile>,
    /// What the round before is known to have handed on, in place of the scores and `after`.
    inherited: Option<Box<Standing>>,
    may_end_unseen: bool,
    next: Option<Due>,
}

impl GameView {
    /// Sets up the view of a round that is being played elsewhere, from `&Rules` or an engine and
    /// the observer's seat.
    ///
    /// ```
    /// use domino_core::{Rules, Tile, records::GameView, tiles::parse_tiles};
    ///
    /// let hand: Vec<Tile> = parse_tiles("6-6 6-1 5-4 4-4 3-2 2-0 1-1").collect::<Result<_, _>>()?;
    /// let view = GameView::builder(&Rules::new("block")?, 0).hand(0, &hand).moves("6-6 pass").build()?;
    /// assert_eq!(view.legal_moves().len(), 2);
    /// assert_eq!(view.lacks(1).len(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn builder(engine: impl Into<AnyEngine>, observer: impl Into<Observer>) -> ViewBuilder {
        ViewBuilder {
            engine: engine.into(),
            observer: observer.into(),
            round: None,
            after: String::new(),
            scores: None,
            corner_owners: None,
            hands: Vec::new(),
            left: Vec::new(),
            leader: None,
            starter: None,
            moves: String::new(),
            drawn: Vec::new(),
            inherited: None,
            may_end_unseen: false,
            next: None,
        }
    }
}

impl WrittenRound {
    /// A builder with all that the round says, but for its number and its moves.
    pub(super) fn builder(&self, engine: &AnyEngine, observer: Observer) -> ViewBuilder {
        let hand = |seat: usize| Some((seat, self.hands[seat].tiles()?.into()));
        ViewBuilder {
            leader: self.leader,
            starter: self.starter,
            after: self.after.clone().unwrap_or_default(),
            drawn: self.boneyard.clone().unwrap_or_default(),
            hands: (0..self.hands.len()).filter_map(hand).collect(),
            left: self.left.clone(),
            next: self.next,
            ..GameView::builder(engine, observer)
        }
    }
}

impl ViewBuilder {
    /// The tiles that `seat` was dealt, also those that it has played since. Give the observer's,
    /// or with open hands everyone's. In an exchanged round, the other hand can be given too.
    #[must_use]
    pub fn hand(mut self, seat: usize, tiles: &[Tile]) -> Self {
        self.hands.push((seat, tiles.into()));
        self
    }

    /// Adds moves and rolls, written as in a transcript: `6-6 6-3@R draw=4-2 1: pass roll=5,3`.
    /// Every draw must be there, and every pass unless the next move has its seat before it. A tile
    /// alone is enough where its end makes no difference.
    #[must_use]
    pub fn moves(mut self, text: &str) -> Self {
        self.moves.extend([text, "\n"]);
        self
    }

    /// The tiles that the observer saw drawn, in order, for the draws that do not name theirs.
    #[must_use]
    pub fn drawn(self, tiles: &[Tile]) -> Self {
        Self { drawn: tiles.into(), ..self }
    }

    /// The seat that moved first, even if it passed the lead. It can be left out when only one seat can have, or when nobody
    /// has moved and it is the observer.
    #[must_use]
    pub fn leader(self, seat: impl Into<Option<usize>>) -> Self {
        Self { leader: seat.into(), ..self }
    }

    /// The tile that the deal put on the table.
    #[must_use]
    pub fn starter(self, tile: impl Into<Option<Tile>>) -> Self {
        Self { starter: tile.into(), ..self }
    }

    /// The scores when this round began, by side; otherwise zeros.
    #[must_use]
    pub fn scores(self, scores: &[i32]) -> Self {
        Self { scores: Some(scores.into()), ..self }
    }

    /// The round, counted from 1. Otherwise it is the first that has this starter, where the rules
    /// fix starters, or else the first that suits the scores and [`after`](Self::after).
    #[must_use]
    pub fn round(self, round: impl Into<Option<usize>>) -> Self {
        Self { round: round.into(), ..self }
    }

    /// How the last few rounds ended, the oldest first, where the rules carry that into this round's
    /// lead or stake. Otherwise the last is taken to have been won by going out.
    ///
    /// | word | a round that |
    /// |---|---|
    /// | `win`, `block` | had a winner, who went out or won a block |
    /// | `tie`, `tie=23` | had none; `tie_carry pips` needs the pips that were left |
    /// | `wipe`, `one-all` | wiped every score; the second, from 1 all |
    ///
    /// `due=2` adds that seat 2 was due to lead, which matters where `lead_double` skipped it.
    ///
    /// ```
    /// use domino_core::{Observer, Rules, records::GameView};
    ///
    /// let builder = GameView::builder(&Rules::new("jamaican")?, Observer::Spectator).leader(1);
    /// assert_eq!(builder.after("one-all tie").build()?.round(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn after(self, text: &str) -> Self {
        Self { after: text.into(), ..self }
    }

    /// The side that held each corner of a race when this round began. Otherwise a corner belongs
    /// to the only side that has reached it.
    #[must_use]
    pub fn corner_owners(self, owners: &[Option<usize>]) -> Self {
        Self { corner_owners: Some(owners.into()), ..self }
    }

    /// The tiles that `seat` showed when the round ended, which only an ended round needs.
    #[must_use]
    pub fn left(mut self, seat: usize, tiles: TileSet) -> Self {
        self.left.push((seat, tiles));
        self
    }

    /// The view, exactly as a game would have given it. A history that cannot have happened is
    /// refused at the move where it breaks.
    pub fn build(&self) -> Result<GameView, LoadError> {
        let entries = Entry::parse_all(&self.moves, self.engine.rules())?;
        Ok(*self.build_from(entries)?)
    }

    pub(super) fn inheriting(self, standing: Option<Standing>) -> Self {
        Self { inherited: standing.map(Box::new), ..self }
    }

    pub(super) fn may_end_unseen(self) -> Self {
        Self { may_end_unseen: true, ..self }
    }

    pub(super) fn build_from(&self, entries: Vec<Entry>) -> Result<Box<GameView>, LoadError> {
        view_of(&*self.reconstruct(entries)?, self.observer)
    }

    /// A match of which all that was given is true.
    pub(super) fn reconstruct(&self, entries: Vec<Entry>) -> Result<BoxedMatch, LoadError> {
        if self.observer == Observer::Referee {
            return Err(LoadError::inconsistent("the referee sees every tile: use a manual game"));
        }
        let mut observations = Observations::new(self.engine.clone(), self.observer);
        observations.entries = entries;
        observations.starter = self.starter;
        observations.drawn.clone_from(&self.drawn);
        observations.may_end_unseen = self.may_end_unseen;
        observations.due = self.next;
        let due = if let Some(standing) = &self.inherited {
            observations.standing = **standing;
            standing.leader.map(usize::from)
        } else {
            let after = After::parse(&self.after)?;
            self.state_standing(&mut observations, after.fewest_rounds())?;
            // The seat that was due to lead is filled in when the leader is known.
            after.complete(observations.blank.setup(), &mut observations.standing, 0)?;
            after.due
        };
        self.state_hands(&mut observations)?;
        observations.check_deal()?;
        observations.standing.recall =
            observations.standing.recall.or(recall_of_hands(&observations));
        let labelled = observations.entries.first().and_then(|entry| entry.seat);
        match self.leader.or(labelled) {
            Some(seat) => rebuild_with_leader(&mut observations, seat, due),
            None => rebuild_with_any_leader(&mut observations, due),
        }
    }

    fn state_standing(
        &self,
        observations: &mut Observations,
        fewest_rounds: usize,
    ) -> Result<(), LoadError> {
        let rules = self.engine.rules();
        let scores = self.scores.clone().unwrap_or_else(|| vec![0; rules.sides()]);
        let by_starter = |&played: &usize| {
            self.starter.is_some() && observations.setup().fixed_starter(played) == self.starter
        };
        let has_scored = scores.iter().any(|&score| score != 0) && rules.rounds() != Some(1);
        let played = match self.round {
            Some(0) => return Err(LoadError::inconsistent("rounds are counted from 1")),
            Some(round) => round - 1,
            None => (0..=Tile::MAX_NUMBER.into())
                .find(by_starter)
                .unwrap_or(fewest_rounds.max(has_scored.into())),
        };
        observations.standing.rounds_played = played.try_into().unwrap_or(u16::MAX);
        if let Some(owners) = &self.corner_owners {
            return observations.set_pegs(&scores, owners);
        }
        observations.set_pegs(&scores, &evident_owners(rules, &scores)?)
    }

    fn state_hands(&self, observations: &mut Observations) -> Result<(), LoadError> {
        let held_both = self.observer != Observer::Spectator
            && observations.setup().recalls(&observations.standing);
        for (seat, tiles) in &self.hands {
            if !(observations.sees_hand(observations.check_seat(*seat)?) || held_both) {
                let error = format_args!("the observer cannot see hand {seat}: leave it out");
                return Err(LoadError::inconsistent(error));
            }
            observations.dealt[*seat] = Some(tiles.clone());
        }
        for &(seat, tiles) in &self.left {
            observations.show(observations.check_seat(seat)?, tiles);
        }
        Ok(())
    }
}

/// What a seat recalls in an exchanged round, if it gives both hands and nothing of the boneyard.
fn recall_of_hands(observations: &Observations) -> Option<Recall> {
    let setup = observations.setup();
    let [Some(first), Some(second), ..] = &observations.dealt else { return None };
    let size = first.len() as u8;
    let len = setup.deck_len;
    let mut recall = Recall::BLANK;
    let mut note = |tiles: TileSet, window| {
        for tile in tiles {
            recall.windows[tile.index()] = window;
        }
    };
    note(setup.tiles, [len - setup.boneyard_len() as u8, len - 1]);
    note(second.iter().collect(), [0, size - 1]);
    note(first.iter().collect(), [size, 2 * size - 1]);
    note(observations.starter.into_iter().collect(), [2 * size; 2]);
    setup.recalls(&observations.standing).then_some(recall)
}

fn rebuild_with_leader(
    observations: &mut Observations,
    seat: usize,
    due: Option<usize>,
) -> Result<BoxedMatch, LoadError> {
    observations.leader = observations.check_seat(seat)?;
    observations.standing.leader = observations.standing.leader.map(|_| due.unwrap_or(seat) as u8);
    observations.reconstruct()
}

fn rebuild_with_any_leader(
    observations: &mut Observations,
    due: Option<usize>,
) -> Result<BoxedMatch, LoadError> {
    let seats = 0..observations.blank.rules().players();
    let (games, refusals): (Vec<_>, Vec<_>) =
        seats.map(|seat| rebuild_with_leader(observations, seat, due)).partition(Result::is_ok);
    let mut games: Vec<_> = games.into_iter().flatten().collect();
    let leads =
        |game: &BoxedMatch| game.leader().map(Observer::Seat) == Some(observations.observer);
    if observations.entries.is_empty() && games.iter().any(leads) {
        games.retain(leads);
    }
    if let [first, second, ..] = &games[..] {
        let [first, second] = [first, second].map(|game| game.0.deal.leader());
        return Err(LoadError::inconsistent(format_args!(
            "seat {first} or seat {second} may have moved first: give the leader"
        )));
    }
    // The leader with whom the history goes furthest is most likely the one that was meant.
    let furthest =
        refusals.into_iter().filter_map(Result::err).rev().max_by_key(LoadError::move_number);
    games.pop().ok_or_else(|| furthest.unwrap_or(DealError::LeaderNeeded.into()))
}
