//! A simulated match as a game with its history.

use alloc::{string::ToString, vec::Vec};
use core::error::Error;

use domino_core::Tile;
use domino_core::analysis::simulation::{Series, SimulationError, Watch};

use crate::game::Game;
use crate::round::Match;

/// Plays the match with this number again, as a manual [`Game`] that can be shown, stepped through
/// and saved. The series must start no later than in the first round.
///
/// ```
/// use domino_core::analysis::BotLevel;
/// use domino_core::analysis::simulation::{Series, Watch};
/// use domino_tricks::{Match, Rules, analysis::replay};
///
/// let series = Series::new(Match::new(&Rules::new("tien-gow")?), [BotLevel::Greedy; 4])?;
/// assert_eq!(replay(&series, 17, Watch::new())?.rounds().len(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn replay(
    series: &Series<Match>,
    index: u64,
    watch: Watch<'_>,
) -> Result<Game, SimulationError> {
    let mut rounds = Vec::new();
    series.replay(index, watch, |state, _| rounds.extend(state.round_end().map(|_| *state)))?;
    let refused = |reason: &str| SimulationError::Refused { index, reason: reason.into() };
    let Some(first) = rounds.first().filter(|first| first.round() == 1) else {
        return Err(refused("a game begins in round 1, and the series starts after that"));
    };
    game_of(first, &rounds).map_err(|error| refused(&error.to_string()))
}

/// The game whose `rounds` ended so.
fn game_of(first: &Match, rounds: &[Match]) -> Result<Game, alloc::boxed::Box<dyn Error>> {
    let scores = &first.standing.scores[..first.rules.sides()];
    let mut game = Game::builder(&first.rules).scores(scores).build()?;
    for round in rounds {
        let dealt = (0..round.rules.players()).filter_map(|seat| round.dealt(seat));
        let hands: Vec<Vec<Tile>> = dealt.map(|hand| hand.iter().collect()).collect();
        game.deal(&hands, round.leader())?;
        for (_, mv) in round.moves() {
            game.play(mv)?;
        }
    }
    Ok(game)
}
