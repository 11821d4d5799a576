//! A house way for Pai Gow.

use crate::moves::{Move, Split};
use crate::round::{View, each_split};
use crate::tiles::chinese::{HEAVEN, strength};
use crate::tiles::{TileBag, tile};

/// Keeps a pair together. Failing that it makes a wong, a gong or a nine, and failing that the
/// best weak hand.
pub(in crate::analysis) fn choose(hand: TileBag) -> Option<Move> {
    let best_wong = strength([HEAVEN, tile(6, 3)]);
    let best_eight = strength([HEAVEN, tile(5, 1)]);
    let merit = |split: Split| {
        let [strong, weak] = split.strengths();
        (strong > best_wong, strong > best_eight, weak, strong)
    };
    let mut best: Option<(_, Split)> = None;
    each_split(hand, &mut |split| best = best.max(Some((merit(split), split))));
    best.map(|(_, split)| Move::Split(split))
}

/// The splits that no other betters in both hands, one for each pair of strengths.
pub(super) fn each_candidate(view: &View, each: &mut impl FnMut(Move)) {
    let moves = view.legal_moves();
    let strengths = |mv| if let Move::Split(split) = mv { split.strengths() } else { [0; 2] };
    for &mv in moves.iter() {
        let own = strengths(mv);
        let is_better = |&other: &Move| {
            let [strong, weak] = strengths(other);
            strong >= own[0] && weak >= own[1] && ([strong, weak], other) > (own, mv)
        };
        if !moves.iter().any(is_better) {
            each(mv);
        }
    }
}
