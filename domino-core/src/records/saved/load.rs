//! From the fields of a saved game to the game, by playing it again.

use super::shape::{SavedDeal, SavedGame, SavedParts, SavedRound};
use crate::play::AnyEngine;
use crate::records::hosted::Hosted;
use crate::records::position::Statement;
use crate::records::replay::{Header, Replay};
use crate::records::{Game, LoadError, text};
use crate::round::{ManualDeal, Phase};

impl SavedRound {
    fn replay(&self, replay: &mut Replay, is_given: bool) -> Result<(), LoadError> {
        let SavedDeal { hands, starter, boneyard, leader } = &self.deal;
        if !is_given {
            replay.deal(
                &ManualDeal::new(hands).starter(*starter).boneyard(boneyard).leader(*leader),
            )?;
        } else if self.deal != SavedDeal::from(&replay.game.current.0.deal) {
            return Err(LoadError::inconsistent("the deal is not the position's"));
        }
        self.replay_steps(replay).map_err(|error| error.at_move(replay.next_move()))?;
        replay.check_scores(&self.scores)
    }

    fn replay_steps(&self, replay: &mut Replay) -> Result<(), LoadError> {
        let mut rolls = self.rolls.iter();
        for &mv in &self.moves.read {
            if replay.game.phase() == Phase::Roll
                && let Some(&dice) = rolls.next()
            {
                replay.roll(dice)?;
            }
            replay.play(mv)?;
        }
        if let Some(error) = self.moves.unreadable {
            return Err(error.into());
        }
        rolls.try_for_each(|&dice| replay.roll(dice))
    }
}

impl SavedGame {
    pub fn replay(&self, engine: Option<AnyEngine>) -> Result<Game, LoadError> {
        text::check_format(self.format)?;
        let position =
            self.position.as_ref().map(|line| Statement::parse(line, &self.rules)).transpose()?;
        let header = Header {
            position: position.as_ref(),
            names: &self.names,
            rules: &self.rules,
            custom: self.custom.as_ref().map(SavedParts::parts).unwrap_or_default(),
            scorer_name: self.custom.as_ref().and_then(|custom| custom.scorer_name.as_deref()),
            scores: Some(&self.starting_scores),
            dealer: self.key,
        };
        let mut replay = Replay::new(engine, &header)?;
        let first = replay.game.first_round();
        for (round, number) in self.rounds.iter().zip(first..) {
            let is_given = position.is_some() && number == first;
            round.replay(&mut replay, is_given).map_err(|error| error.in_round(number))?;
        }
        let hosted = Hosted {
            early_end: self.early_end,
            revisions: self.revisions.clone(),
            host_data: self.host_data.clone(),
        };
        hosted.restore(&mut replay.game)?;
        let phase = replay.game.phase();
        let next_move = replay.next_move();
        let game = replay.finish()?;
        let moves = game.move_count();
        let stops_as_stated = phase == self.phase && game.phase() == phase;
        if !stops_as_stated || moves != self.move_count || game.rounds().len() != self.rounds.len()
        {
            let error = LoadError::inconsistent(format_args!(
                "something is missing or added at the end: the file should have {} moves and stop \
                 in the phase \"{}\", but it has {moves} and stops in \"{phase}\"",
                self.move_count, self.phase
            ));
            return Err(error.in_round(self.rounds.len().max(1)).at_move(next_move));
        }
        Ok(game)
    }
}
