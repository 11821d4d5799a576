//! Which weights suit a game. They go by what its rules state, so house rules get them too.

use super::network::Network;
use crate::round::{CustomParts, Setup};
use crate::rules::LayoutKind;
use crate::scoring::Goal;
use crate::search::Knowledge;
use crate::tiles::TileSet;

/// Games that are played alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Family {
    has_teams: bool,
    draws: bool,
    branches: bool,
    scores_count: bool,
    scores_pips: bool,
    scores_passes: bool,
}

const PLAIN: Family = Family {
    has_teams: false,
    draws: false,
    branches: false,
    scores_count: false,
    scores_pips: true,
    scores_passes: false,
};

/// The weights of one family.
pub(crate) struct Trained {
    family: Family,
    /// The largest deal that they have seen.
    hand_size: usize,
    /// The game that they were learnt in, and for how many rounds.
    #[cfg(any(test, feature = "training"))]
    pub lesson: (&'static str, u32),
    bytes: &'static [u8],
}

macro_rules! trained {
    ($variant:literal, $rounds:literal, $hand_size:literal, $($trait:ident: $value:literal),*) => {
        Trained {
            family: Family { $($trait: $value,)* ..PLAIN },
            hand_size: $hand_size,
            #[cfg(any(test, feature = "training"))]
            lesson: ($variant, $rounds),
            bytes: include_bytes!(concat!("weights/", $variant, ".bin")),
        }
    };
}

pub(super) static TRAINED: [Trained; 8] = [
    trained!("block", 2_000_000, 7,),
    trained!("draw", 100_000, 7, draws: true),
    trained!("partnership", 1_000_000, 7, has_teams: true),
    trained!("dominican", 600_000, 7, has_teams: true, scores_passes: true),
    trained!("jamaican", 150_000, 7, has_teams: true, scores_pips: false),
    trained!("fives-and-threes", 1_500_000, 7, scores_count: true, scores_pips: false),
    trained!("muggins", 100_000, 7, draws: true, scores_count: true),
    trained!("all-fives", 300_000, 9, draws: true, scores_count: true, branches: true),
];

impl Trained {
    /// None for a game that is unlike any that the policy has played.
    pub fn find(setup: &Setup) -> Option<&'static Self> {
        let family = Family::of(setup)?;
        let suits = |trained: &&Self| {
            trained.family == family && setup.rules.hand_size() <= trained.hand_size
        };
        TRAINED.iter().find(suits)
    }

    pub(super) fn network(&self) -> Network {
        Network::from_bytes(self.bytes)
    }
}

impl Family {
    /// None if the features would miss something that matters in the game.
    fn of(setup: &Setup) -> Option<Self> {
        let Setup { rules, profile, board, seating, .. } = setup;
        let has_plain_tiles = setup.custom == CustomParts::default()
            && setup.tiles == TileSet::up_to(6)
            && rules.has_plain_turns()
            && !rules.open_hands();
        let has_plain_points = rules.goal() == Goal::High
            && !profile.can_fall()
            && !profile.has_special_points
            && (board.is_plain() || !board.is_uneven());
        let has_two_sides = seating.sides() == 2 && seating.players() <= Knowledge::SEATS;
        (has_plain_tiles && has_plain_points && has_two_sides).then_some(Self {
            has_teams: seating.players() > 2,
            draws: setup.drawable > 0,
            branches: rules.layout() == LayoutKind::Spinner,
            scores_count: profile.scores_count,
            scores_pips: profile.scales_pips,
            scores_passes: profile.scores_passes,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::round::Engine;
    use crate::rules::Rules;

    fn lesson_for(rules: &Rules) -> Option<&'static str> {
        Trained::find(&Engine::new(rules).setup).map(|trained| trained.lesson.0)
    }

    #[test]
    fn each_network_is_whole_and_plays_the_game_that_it_learnt() {
        for trained in &TRAINED {
            let (variant, _) = trained.lesson;
            assert_eq!(lesson_for(&Rules::new(variant).unwrap()), Some(variant));
            assert_eq!(trained.network().to_bytes(), trained.bytes);
        }
    }

    #[test]
    fn weights_go_by_the_rules_and_not_by_the_name() {
        let block = || Rules::builder("block");
        let in_pairs = block().players(4).teams(true).hand_size(7);
        assert_eq!(lesson_for(&in_pairs.build().unwrap()), Some("partnership"));
        for unlike in [block().set(9), block().players(3), block().hand_size(12)] {
            assert_eq!(lesson_for(&unlike.build().unwrap()), None);
        }
    }
}
