//! Playing a file's deals, rolls and moves again, one at a time, with every one checked.

use alloc::{boxed::Box, string::String};

use super::position::Statement;
use super::{Game, LoadCause, LoadError};
use crate::base::parse_error::Joined;
use crate::moves::Move;
use crate::play::{AnyEngine, Dealer};
use crate::round::{CustomParts, Deal, DealError, Phase, RollError};
use crate::rules::Rules;

/// What a file says before its first round.
pub(super) struct Header<'a> {
    pub rules: &'a Rules,
    pub custom: CustomParts,
    pub scorer_name: Option<&'a str>,
    pub scores: Option<&'a [i32]>,
    pub dealer: Option<Dealer>,
    /// Where the first round starts, in place of `scores` and a deal.
    pub position: Option<&'a Statement>,
    pub names: &'a [String],
}

/// A game that, unlike any other, waits before each deal and roll even if it has a dealer.
pub(super) struct Replay {
    /// On the heap, since a small stack has room for few copies.
    pub game: Box<Game>,
    /// How many moves have been made in this round.
    moves: usize,
}

/// The engine that a file was played with: the one given if it is right, or else the rules' own.
/// A file that names no scorer takes any, so that naming a scorer shuts out no older file.
pub(super) fn engine_for(
    engine: Option<AnyEngine>,
    rules: &Rules,
    custom: CustomParts,
    scorer_name: Option<&str>,
) -> Result<AnyEngine, LoadError> {
    let engine = match engine {
        None if custom == CustomParts::default() => rules.into(),
        None => return Err(LoadCause::CustomParts(custom).into()),
        Some(engine) if engine.rules() != rules => {
            return Err(LoadCause::WrongEngine("rules are").into());
        }
        Some(engine) if engine.custom_parts() != custom => {
            return Err(LoadCause::WrongEngine("custom parts are").into());
        }
        Some(engine) => engine,
    };
    match scorer_name {
        Some(name) if engine.scorer_name() != Some(name) => {
            Err(LoadCause::OtherScorer { name: name.into() }.into())
        }
        _ => Ok(engine),
    }
}

#[inline(never)]
fn undealt(engine: AnyEngine, scores: Option<&[i32]>) -> Result<Box<Game>, LoadError> {
    let mut builder = Game::builder(engine);
    if let Some(scores) = scores {
        builder = builder.scores(scores);
    }
    Ok(Box::new(builder.build()?))
}

impl Replay {
    #[inline(never)]
    pub fn new(engine: Option<AnyEngine>, header: &Header<'_>) -> Result<Self, LoadError> {
        let engine = engine_for(engine, header.rules, header.custom, header.scorer_name)?;
        let mut game = match header.position {
            Some(position) => position.game(&engine, header.dealer)?,
            None => undealt(engine, header.scores)?,
        };
        if header.scores.is_some_and(|scores| scores != game.starting_scores()) {
            return Err(LoadError::inconsistent("the starting scores are not the position's"));
        }
        game.set_names(header.names)?;
        game.dealer = header.dealer;
        Ok(Self { game, moves: 0 })
    }

    /// The number of the move that is due.
    pub fn next_move(&self) -> usize {
        self.moves + 1
    }

    /// Whether the round on the table is the one that the position began.
    pub fn is_in_given_round(&self) -> bool {
        self.game.resumed_from().is_some() && self.game.rounds().len() == 1
    }

    pub fn expect_deal(&self) -> Result<(), LoadError> {
        match self.game.phase() {
            Phase::Deal => Ok(()),
            Phase::Over => Err(DealError::WrongPhase(Phase::Over).into()),
            _ => {
                let error = "moves are missing: the next round begins before this one has ended";
                let error = LoadError::inconsistent(error).in_round(self.game.round());
                Err(error.at_move(self.next_move()))
            }
        }
    }

    /// Starts a round that the key or the rules deal, and returns its deal; none for any other.
    pub fn deal_by_itself(&mut self) -> Result<Option<&Deal>, LoadError> {
        self.expect_deal()?;
        self.moves = 0;
        Ok(self.game.serve_once()?.then_some(&self.game.current.0.deal))
    }

    /// Starts a round with a deal that is stated in full.
    #[cfg(feature = "serde")]
    pub fn deal(&mut self, stated: &crate::round::ManualDeal<'_>) -> Result<(), LoadError> {
        self.expect_deal()?;
        let checked = self.game.setup().check_deal(&self.game.next_standing(), stated)?;
        match self.deal_by_itself()?.map(|deal| *deal == checked) {
            Some(true) => Ok(()),
            Some(false) => Err(self.other_deal()),
            None => Ok(self.game.record_deal(stated)?),
        }
    }

    /// The error for a stated deal that is not the one that the round dealt itself.
    pub fn other_deal(&self) -> LoadError {
        if self.game.setup().exchanges(&self.game.standing) {
            DealError::Exchanged.into()
        } else {
            LoadError::inconsistent("the deal is not the one that the game's seed or key gives")
        }
    }

    pub fn roll(&mut self, dice: [u8; 2]) -> Result<(), LoadError> {
        if self.game.phase() != Phase::Roll {
            return Err(RollError::WrongPhase(self.game.phase()).into());
        }
        // The rolls that led to a position were not the dealer's.
        if self.is_in_given_round() || !self.game.serve_once()? {
            self.game.roll(dice)?;
        }
        match self.game.dice() {
            Some([a, b]) if [a, b] != dice => Err(LoadError::inconsistent(format_args!(
                "the roll is {} and {}, but the game's seed or key gives {a} and {b}",
                dice[0], dice[1]
            ))),
            _ => Ok(()),
        }
    }

    /// Makes a move, for which a tile alone may be enough.
    pub fn play(&mut self, mv: Move) -> Result<(), LoadError> {
        let mv = if mv.placement().is_some_and(|placement| placement.is_lead()) {
            self.game.read_move(&crate::tiles::notation::short_text(format_args!("{mv}")))?
        } else {
            mv
        };
        self.game.record_move(mv)?;
        self.moves += 1;
        Ok(())
    }

    pub fn check_scores(&self, stated: &[i32]) -> Result<(), LoadError> {
        if stated == self.game.scores() {
            return Ok(());
        }
        Err(LoadError::inconsistent(format_args!(
            "the scores are given as {}, but the moves make them {}",
            Joined(stated, " "),
            Joined(self.game.scores(), " ")
        )))
    }

    pub fn finish(mut self) -> Result<Game, LoadError> {
        self.game.serve()?;
        Ok(*self.game)
    }
}
