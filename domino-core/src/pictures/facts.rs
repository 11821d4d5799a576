//! What text and SVG both say about a match.

use alloc::{format, string::String, vec::Vec};

use super::Options;
use super::captions::Caption;
use crate::layouts::Laid;
use crate::moves::End;
use crate::play::View;
use crate::round::{Observer, Phase};
use crate::rules::LayoutKind;
use crate::scoring::{Goal, Streak, TieCarry};
use crate::tiles::Tile;

/// The built-in layout that is in use, unless it is a stranger's.
pub(super) fn layout(view: &View) -> Option<LayoutKind> {
    (!view.custom_parts().layout).then(|| view.rules().layout())
}

/// Whether the table is of trains, and each has a row.
pub(super) fn is_in_rows(view: &View, options: &Options) -> bool {
    options.train_rows && layout(view) == Some(LayoutKind::Trains)
}

/// The seat that is looking, or seat 0 for an observer that has none.
pub(super) fn viewer(view: &View) -> usize {
    if let Observer::Seat(seat) = view.observer() { seat } else { 0 }
}

/// The game and the round.
pub(super) fn heading(view: &View, options: &Options) -> String {
    let game = options.phrase(Caption::Game, &[&view.rules().variant().title()]);
    match (view.round(), view.rules().rounds()) {
        (0, _) | (_, Some(1)) => game,
        (round, None) => options.phrase(Caption::Round, &[&game, &round]),
        (round, Some(rounds)) => options.phrase(Caption::RoundOf, &[&game, &round, &rounds]),
    }
}

/// Who has won, or what the match is waiting for.
pub(super) fn status(view: &View, options: &Options) -> String {
    let turn = match view.progress() {
        _ if view.phase() == Phase::Roll => Caption::ToRoll,
        progress if progress.may_pass_lead => Caption::ToLeadOrPass,
        progress if progress.runs_left > 0 => Caption::ToMoveInRun,
        _ => Caption::ToMove,
    };
    let name = |side| options.side_name(view.rules().seating(), side);
    match (view.outcome().map(|outcome| outcome.winner()), view.to_move()) {
        (Some(Some(side)), _) => options.phrase(Caption::Won, &[&name(side)]),
        (Some(None), _) => options.word(Caption::Drawn),
        (_, Some(seat)) => options.phrase(turn, &[&options.seat_name(seat)]),
        _ => options.word(Caption::Waiting),
    }
}

/// What it takes to win.
pub(super) fn aim(view: &View, options: &Options) -> String {
    let rules = view.rules();
    let low = rules.goal() == Goal::Low;
    let Some(target) = rules.target() else {
        return options.word(if low { Caption::LowestWins } else { Caption::HighestWins });
    };
    if rules.finish_round() {
        let caption = if low { Caption::LastRoundLowest } else { Caption::LastRoundHighest };
        return options.phrase(caption, &[&target]);
    }
    let caption = match rules.streak() {
        _ if low => Caption::EndsAt,
        Streak::None => Caption::FirstTo,
        Streak::WipeAll => Caption::FirstToWhileRivalHasNone,
        Streak::WipeLosers => Caption::FirstToWithoutLoss,
    };
    if rules.exact() {
        options.phrase(caption, &[&options.phrase(Caption::Exactly, &[&target])])
    } else {
        options.phrase(caption, &[&target])
    }
}

/// What earlier rounds have done to the worth of the next win.
pub(super) fn stake(view: &View, options: &Options) -> Option<String> {
    let carry = view.progress().carry;
    if view.outcome().is_some() || view.custom_parts().scorer {
        return None;
    }
    match view.rules().tie_carry() {
        _ if carry.is_playoff => Some(options.word(Caption::OneAll)),
        _ if carry.ties == 0 => None,
        TieCarry::Double => Some(options.word(Caption::TieDoubles)),
        _ => Some(options.phrase(Caption::TieGains, &[&carry.ties])),
    }
}

/// The trains that end in a double that must be covered, the oldest first.
pub(super) fn open_doubles(view: &View) -> Vec<End> {
    if view.round_end().is_some() {
        return Vec::new();
    }
    let on_table = view.table().iter().map(Laid::tile).collect();
    let open = view.setup().open_doubles(view.table().iter().map(Laid::placement), on_table);
    open.iter().map(|double| double.end()).collect()
}

/// What there is to say of a train besides its tiles, each note in brackets after a space.
pub(super) fn train_notes(
    view: &View,
    end: End,
    options: &Options,
) -> impl Iterator<Item = String> {
    let open = open_doubles(view);
    let double = open.iter().position(|&train| train == end).map(|older| match open.len() {
        1 => options.word(Caption::OpenDouble),
        _ => options.phrase(Caption::NthOpenDouble, &[&(older + 1)]),
    });
    let marked = end.train().is_some_and(|seat| view.is_marked(seat));
    let marked = marked.then(|| options.word(Caption::Marked));
    double.into_iter().chain(marked).map(|note| format!(" ({note})"))
}

/// Whose garden this is.
pub(super) fn garden(seat: usize, options: &Options) -> String {
    options.phrase(Caption::Garden, &[&seat, &options.seat_name(seat)])
}

/// The count, in a game that scores by it.
pub(super) fn count(view: &View, options: &Options) -> Option<String> {
    let scored = view.rules().scoring_profile().scores_count;
    (scored && !view.table().is_empty()).then(|| options.phrase(Caption::Count, &[&view.count()]))
}

/// The last hole of the cribbage board, if the match can be kept on one.
pub(super) fn last_hole(view: &View) -> Option<i32> {
    let rules = view.rules();
    rules.target().filter(|&target| target <= 121 && rules.sides() <= 4 && !rules.below_zero())
}

/// How many streets of this length a board has. A last hole just past the end of one, as 61 is,
/// stays on it.
pub(super) fn streets(last_hole: i32, length: i32) -> i32 {
    (last_hole - 2).max(0) / length + 1
}

/// Each corner, with the side that has won the race to it.
pub(super) fn corners(view: &View) -> impl Iterator<Item = (i32, Option<usize>)> {
    view.rules().corners().iter().copied().zip(view.corner_owners())
}

/// A place in a hand that lies in rows.
#[derive(Clone, Copy)]
pub(super) enum Berth {
    Played,
    Free(Tile),
    Covered(Tile),
}

/// A hand as the observer sees it.
pub(super) enum Hand {
    Hidden(usize),
    /// The highest tile first.
    Open(Vec<Tile>),
    /// The front row first.
    Rows(Vec<Vec<Berth>>),
}

pub(super) fn hand(view: &View, seat: usize) -> Hand {
    let Some(held) = view.hand(seat) else { return Hand::Hidden(view.hand_size(seat)) };
    let rows = view.rules().rows();
    let Some(dealt) = view.dealt(seat).filter(|_| rows > 1) else {
        return Hand::Open(held.iter().rev().collect());
    };
    let columns = (dealt.len() / rows).max(1);
    let berth = |index: usize| {
        let mut in_front = dealt[..index].iter().skip(index % columns).step_by(columns);
        match dealt[index] {
            tile if !held.contains(tile) => Berth::Played,
            tile if in_front.any(|&front| held.contains(front)) => Berth::Covered(tile),
            tile => Berth::Free(tile),
        }
    };
    let berths: Vec<_> = (0..dealt.len()).map(berth).collect();
    Hand::Rows(berths.chunks(columns).map(<[_]>::to_vec).collect())
}
