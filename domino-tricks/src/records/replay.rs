//! Playing a file's game again, with a check at every step.

use alloc::{string::String, string::ToString, vec::Vec};

use domino_core::internal::Joined;
use domino_core::internal::records::{Hosted, inconsistent};
use domino_core::records::{LoadCause, LoadError, StartError};
use domino_core::{Dealer, Phase, Tile};

use crate::game::Game;
use crate::moves::Move;
use crate::round::{Match, MoveError, View};
use crate::rules::Rules;
use crate::tiles::TileBag;

impl From<MoveError> for LoadError {
    fn from(error: MoveError) -> Self {
        LoadCause::TrickMove { code: error.code(), message: error.to_string() }.into()
    }
}

/// A match before its first deal.
pub(super) fn start(rules: &Rules, scores: Option<&[i32]>) -> Result<Match, LoadError> {
    let mut start = Match::new(rules);
    scores.map_or(Ok(()), |scores| start.restart(scores)).map_err(StartError::from)?;
    Ok(start)
}

impl View {
    pub(super) fn check_scores(&self, stated: &[i32]) -> Result<(), LoadError> {
        if stated == self.scores() {
            return Ok(());
        }
        Err(inconsistent(format_args!(
            "the scores are given as {}, but the moves make them {}",
            Joined(stated, " "),
            Joined(self.scores(), " ")
        )))
    }

    /// Refuses a move that is said to be another seat's than the one to move.
    pub(super) fn check_label(&self, seat: Option<usize>) -> Result<(), LoadError> {
        match seat.zip(self.to_move()) {
            Some((seat, mover)) if seat != mover => Err(inconsistent(format_args!(
                "the move is given to seat {seat}, but seat {mover} is to move"
            ))),
            _ => Ok(()),
        }
    }

    pub(super) fn check_deal_is_due(&self) -> Result<(), LoadError> {
        match self.phase {
            Phase::Deal => Ok(()),
            Phase::Over => Err(inconsistent("the match is over, so no round can follow")),
            _ => Err(inconsistent("the round before has not ended: some of its moves are missing")),
        }
    }
}

/// A game that deals only when its file begins a round, so that no move can stray into the next.
pub(super) struct Replay {
    pub game: Game,
    dealer: Option<Dealer>,
}

impl Replay {
    pub fn new(start: Match, dealer: Option<Dealer>, names: &[String]) -> Result<Self, LoadError> {
        let mut game = Game::starting(start, None);
        game.set_names(names)?;
        Ok(Self { game, dealer })
    }

    /// Deals from the key, and checks what is stated against it; without a key, deals that.
    pub fn deal(
        &mut self,
        hands: &[Option<TileBag>],
        leader: Option<usize>,
    ) -> Result<(), LoadError> {
        self.game.check_deal_is_due()?;
        let Some(dealer) = self.dealer else {
            if let Some(seat) = hands.iter().position(Option::is_none) {
                return Err(inconsistent(format_args!(
                    "hand {seat} is not given: a whole game needs every hand, or its seed or key"
                )));
            }
            let tiles = |hand: &TileBag| hand.iter().collect::<Vec<Tile>>();
            self.game.deal(&hands.iter().flatten().map(tiles).collect::<Vec<_>>(), leader)?;
            return Ok(());
        };
        self.game.serve_from(&dealer);
        let is_dealt = |(seat, hand): (usize, &Option<TileBag>)| {
            hand.is_none() || *hand == self.game.hand(seat)
        };
        let agrees = hands.len() == self.game.rules.players()
            && hands.iter().enumerate().all(is_dealt)
            && (leader.is_none() || leader == self.game.leader());
        if agrees {
            Ok(())
        } else {
            Err(inconsistent("the deal is not the one that the key gives"))
        }
    }

    pub fn play(&mut self, mv: Move) -> Result<(), LoadError> {
        self.game.play(mv)?;
        Ok(())
    }

    /// The game, with any deal that follows by itself.
    pub fn finish(self, hosted: &Hosted) -> Result<Game, LoadError> {
        let Self { mut game, dealer } = self;
        game.dealer = dealer;
        game.serve();
        if let Some(end) = hosted.early_end {
            game.record_early_end(end)?;
        }
        game.revisions = hosted.revisions(game.events().len())?;
        game.set_host_data(&hosted.host_data).map_err(inconsistent)?;
        Ok(game)
    }
}
