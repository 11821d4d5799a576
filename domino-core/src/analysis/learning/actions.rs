//! The numbering of every move that some position of the rules lists as legal.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use crate::layouts::Layout;
use crate::moves::{End, Move, Placement};
use crate::round::Engine;
use crate::rules::{Rules, Starter};

const NO_ACTION: u16 = u16::MAX;

#[derive(Clone)]
pub(super) struct Actions {
    /// The placements by end, tile and way round; then `draw` and `pass`.
    pub moves: Vec<Move>,
    /// The ends that have a name of their own, in the order of their actions.
    pub named_ends: Vec<End>,
    by_code: Vec<u16>,
}

impl Actions {
    pub fn new(rules: &Rules) -> Self {
        let engine = Engine::new(rules);
        let placements = placements(&engine);
        let mut named_ends: Vec<End> = placements.iter().map(|placed| placed.end()).collect();
        named_ends.retain(|&end| end != End::LEAD && end.tile().is_none());
        named_ends.dedup();

        let mut moves: Vec<Move> = placements.into_iter().map(Move::Place).collect();
        moves.extend([Move::Draw, Move::Pass].iter().filter(|&&mv| engine.setup.ever_allows(mv)));

        let codes = moves.iter().map(|mv| usize::from(mv.code()));
        let mut by_code = vec![NO_ACTION; codes.clone().max().map_or(0, |last| last + 1)];
        for (code, action) in codes.zip(0..) {
            by_code[code] = action;
        }
        Self { moves, named_ends, by_code }
    }

    #[inline]
    pub fn number(&self, mv: Move) -> Option<usize> {
        let action = *self.by_code.get(usize::from(mv.code()))?;
        (action != NO_ACTION).then_some(action.into())
    }
}

/// In every built-in layout, whatever ever fits an end also fits it after some first tile.
fn placements(engine: &Engine) -> BTreeSet<Placement> {
    let tiles = engine.tiles();
    let leads = tiles.iter().map(Placement::lead).flat_map(|lead| [lead, lead.turned()]);
    let mut placements = BTreeSet::new();
    for lead in leads {
        let is_listed = !lead.low_first() || engine.lists_leads_both_ways();
        let may_be_led = engine.setup.possible_leads().contains(lead.tile());
        if is_listed && may_be_led && engine.rules().starter() == Starter::None {
            placements.insert(lead);
        }
        engine.layout.ends(&engine.first_tile(lead), |open| {
            let fit = open.fit.only(open.end.tile().map_or(tiles, |own| tiles.without(own)));
            for (low_first, fitting) in [(false, fit.high_first), (true, fit.low_first)] {
                placements
                    .extend(fitting.iter().map(|tile| Placement::of(tile, low_first, open.end)));
            }
        });
    }
    placements
}
