//! What stays the same during a round and does not depend on the three traits.

use super::Standing;
use crate::rules::{Draw, Rules, Starter};
use crate::scoring::{PegBoard, ScoringProfile, Seating};
use crate::tiles::{Bits, Tile, TileSet};

/// Which parts of an engine are not the ones that its rules describe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct CustomParts {
    /// The tiles differ from the rules' set.
    pub set: bool,
    /// The layout was replaced.
    pub layout: bool,
    /// The scorer was replaced.
    pub scorer: bool,
}

/// The rules, and what follows from them and the tiles.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) rules: Rules,
    pub(crate) tiles: TileSet,
    pub(crate) custom: CustomParts,
    /// The game has no extra moves, no free draws, no part of a stranger's and none of the later
    /// options. The turn logic tests this first, so that such a game does not pay for them.
    pub(crate) is_basic: bool,
    pub(crate) seating: Seating,
    pub(crate) board: PegBoard,
    pub(crate) profile: ScoringProfile,
    /// The tiles in index order, then padding.
    pub(crate) deck: [Tile; Tile::COUNT],
    pub(crate) deck_len: u8,
    /// How many tiles can be drawn after a fresh deal.
    pub(crate) drawable: u8,
}

impl Setup {
    pub(super) const fn new(rules: Rules) -> Self {
        let mut setup = Self {
            tiles: TileSet::EMPTY,
            custom: CustomParts { set: false, layout: false, scorer: false },
            is_basic: !rules.has_later_options()
                && !rules.again_after_double()
                && !matches!(rules.draw(), Draw::Free),
            seating: rules.seating(),
            board: rules.peg_board(),
            profile: rules.scoring_profile(),
            deck: [Tile::BLANK; Tile::COUNT],
            deck_len: 0,
            drawable: 0,
            rules,
        };
        setup.use_tiles(setup.rules.tiles());
        setup
    }

    /// `tiles` must be enough for the deal.
    pub(super) const fn use_tiles(&mut self, tiles: TileSet) {
        self.tiles = tiles;
        self.custom.set = tiles.0 != self.rules.tiles().0;
        self.deck = [Tile::BLANK; Tile::COUNT];
        self.deck_len = 0;
        let mut index = 0;
        while let Some(tile) = Tile::from_index(index) {
            if tiles.contains(tile) {
                self.deck[self.deck_len as usize] = tile;
                self.deck_len += 1;
            }
            index += 1;
        }
        self.drawable = self.drawable_of(self.boneyard_len());
    }

    /// How many tiles can be drawn from a boneyard of this size.
    pub(crate) const fn drawable_of(&self, boneyard: usize) -> u8 {
        let draws = !matches!(self.rules.draw(), Draw::None);
        if draws { boneyard.saturating_sub(self.rules.reserve()) as u8 } else { 0 }
    }

    /// The round after which a match is over, whatever the scores.
    #[inline]
    pub(crate) fn most_rounds(&self) -> usize {
        self.rules.rounds().unwrap_or(Rules::ROUND_LIMIT)
    }

    /// How many tiles go into the hands.
    #[inline]
    pub(crate) const fn dealt(&self) -> usize {
        self.rules.players() * self.rules.hand_size()
    }

    /// How many tiles a deal leaves in the boneyard.
    #[inline]
    pub(crate) const fn boneyard_len(&self) -> usize {
        let has_starter = !matches!(self.rules.starter(), Starter::None);
        self.deck_len as usize - self.dealt() - has_starter as usize
    }

    /// The starter of a round, counted from 0, if the rules fix it.
    #[inline]
    pub(crate) fn fixed_starter(&self, round: usize) -> Option<Tile> {
        let doubles = self.tiles & TileSet::DOUBLES;
        (self.rules.starter() == Starter::DescendingDouble)
            .then(|| doubles.iter().rev().nth(round.checked_rem(doubles.len())?))?
    }

    /// The pips of a hand, wherever they are counted at the end of a round.
    #[inline]
    pub(crate) fn pips_left<B: Bits>(&self, hand: B) -> i32 {
        let counts_blank =
            !self.is_basic && self.rules.double_blank_when().counts(hand.widen(), false);
        hand.pips() + if counts_blank { self.rules.double_blank() } else { 0 }
    }

    /// Whether the round repeats a deal that was not dealt face up.
    pub(crate) fn recalls(&self, standing: &Standing) -> bool {
        self.exchanges(standing) && !self.rules.open_hands()
    }

    /// Whether the round repeats the deal before it.
    #[inline]
    pub(crate) fn exchanges(&self, standing: &Standing) -> bool {
        self.repeats_round(standing.rounds_played)
    }

    /// The same for the round that follows this many.
    #[inline]
    pub(crate) fn repeats_round(&self, rounds_played: u16) -> bool {
        self.rules.exchange() && rounds_played % 2 == 1
    }
}
