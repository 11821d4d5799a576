//! Ladders, an invented game with its own set, layout and scorer.
//!
//! It uses the double-seven tiles that have no blank. Three arms grow from the lead, and a tile
//! fits where its touching number is one more or one less than the end's. Each tile heavier than
//! the one before lengthens a climb, and scores the climb's length. A climb lasts across rounds.

use domino_core::layouts::{End, Fit, Layout, OpenEnd, Placement, Start};
use domino_core::scoring::{AwardReason, Awards, PlacementContext, RoundContext, Scorer};
use domino_core::tiles::{DominoSet, UpToNine};
use domino_core::{Engine, Rules, RulesError, TileSet};

/// The 28 tiles from `1-1` to `7-7`.
#[derive(Clone)]
pub struct OneToSeven;

impl DominoSet for OneToSeven {
    type Storage = UpToNine;

    fn tiles(&self) -> TileSet {
        TileSet::up_to(7) - TileSet::suit(0)
    }
}

/// The arms `E0` from the lead's left half, and `E1` and `E2` from its right.
#[derive(Clone)]
pub struct ThreeArms;

impl Layout for ThreeArms {
    type State = [u8; 3];

    fn start(&self, start: &Start) -> [u8; 3] {
        let lead = start.placement();
        [lead.touching(), lead.showing(), lead.showing()]
    }

    fn ends(&self, arms: &[u8; 3], mut visit: impl FnMut(OpenEnd)) {
        for (end, &number) in End::CUSTOM.into_iter().zip(arms) {
            let one_step = Fit::touching(number - 1) | Fit::touching(number + 1);
            visit(OpenEnd::new(end, number).taking(one_step));
        }
    }

    fn place(&self, arms: &mut [u8; 3], _seat: usize, placement: Placement) {
        if let Some(arm) = placement.end().custom() {
            arms[arm] = placement.showing();
        }
    }
}

/// Scores climbs, and 5 for winning a round.
#[derive(Clone)]
pub struct Climbs;

/// The pips of the last tile, and how many tiles in a row were heavier than the one before.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Climb {
    pips: u8,
    length: u8,
}

impl Scorer for Climbs {
    type State = Climb;

    fn placement(&self, climb: &mut Climb, placed: &PlacementContext<'_>, awards: &mut Awards) {
        let pips = placed.tile().pips();
        *climb = Climb { pips, length: if pips > climb.pips { climb.length + 1 } else { 0 } };
        awards.give(placed.side(), climb.length.into(), AwardReason::Custom);
    }

    fn round_end(&self, _: &mut Climb, round: &RoundContext<'_>, awards: &mut Awards) {
        if let Some(side) = round.winner() {
            awards.give(side, 5, AwardReason::Custom);
        }
    }

    fn carry_over(&self, climb: &Climb) -> u64 {
        u16::from_le_bytes([climb.pips, climb.length]).into()
    }

    fn start_round(&self, carried: u64) -> Climb {
        let [pips, length, ..] = carried.to_le_bytes();
        Climb { pips, length }
    }
}

/// The game, to 40 points. The deal and the turn are those of Block.
pub fn engine(hand_size: usize) -> Result<Engine<OneToSeven, ThreeArms, Climbs>, RulesError> {
    let rules = Rules::builder("block").set(9).hand_size(hand_size).target(40).build()?;
    Ok(Engine::new(&rules).with_set(OneToSeven)?.with_layout(ThreeArms).with_scorer(Climbs))
}
