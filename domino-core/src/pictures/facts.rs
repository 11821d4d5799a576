//! What text and SVG both say about a match.

use alloc::{format, string::String, vec::Vec};

use super::Options;
use crate::layouts::Laid;
use crate::moves::End;
use crate::play::View;
use crate::round::Phase;
use crate::rules::LayoutKind;
use crate::scoring::{Goal, Streak, TieCarry};
use crate::tiles::Tile;

pub(super) const FAMILY_CREDIT: &str =
    "The starred square is the inventor's. The other eight are ours.";

/// The built-in layout that is in use, unless it is a stranger's.
pub(super) fn layout(view: &View) -> Option<LayoutKind> {
    (!view.custom_parts().layout).then(|| view.rules().layout())
}

/// The game and the round.
pub(super) fn heading(view: &View) -> String {
    let title = view.rules().variant().title();
    match (view.round(), view.rules().rounds()) {
        (0, _) | (_, Some(1)) => title.into(),
        (round, None) => format!("{title}, round {round}"),
        (round, Some(rounds)) => format!("{title}, round {round} of {rounds}"),
    }
}

/// Who has won, or what the match is waiting for.
pub(super) fn status(view: &View, options: &Options) -> String {
    let name = |side| options.side_name(view.rules(), side);
    match (view.outcome().map(|outcome| outcome.winner()), view.to_move()) {
        (Some(Some(side)), _) => format!("Won by {}", name(side)),
        (Some(None), _) => "The match is drawn".into(),
        (_, Some(seat)) if view.phase() == Phase::Roll => {
            format!("{} to roll", options.seat_name(seat))
        }
        (_, Some(seat)) if view.progress().may_pass_lead => {
            format!("{} to lead or pass", options.seat_name(seat))
        }
        (_, Some(seat)) if view.progress().runs_left > 0 => {
            format!("{} to move, in an opening run", options.seat_name(seat))
        }
        (_, Some(seat)) => format!("{} to move", options.seat_name(seat)),
        _ => "Waiting for the deal".into(),
    }
}

/// What it takes to win.
pub(super) fn aim(view: &View) -> String {
    let rules = view.rules();
    let best = if rules.goal() == Goal::Low { "lowest" } else { "highest" };
    let exactly = if rules.exact() { "exactly " } else { "" };
    let streak = match rules.streak() {
        Streak::None => "",
        Streak::WipeAll => " while a rival has 0",
        Streak::WipeLosers => " without a loss",
    };
    match rules.target() {
        Some(target) if rules.finish_round() => format!("Last round at {target}; {best} wins"),
        Some(target) if rules.goal() == Goal::High => {
            format!("First to {exactly}{target}{streak}")
        }
        Some(target) => format!("Ends at {exactly}{target}; lowest wins"),
        None => format!("The {best} score wins"),
    }
}

/// What earlier rounds have done to the worth of the next win.
pub(super) fn stake(view: &View) -> Option<String> {
    let carry = view.progress().carry;
    if view.outcome().is_some() || view.custom_parts().scorer {
        return None;
    }
    match view.rules().tie_carry() {
        _ if carry.is_playoff => Some("One all: the next win scores 2".into()),
        _ if carry.ties == 0 => None,
        TieCarry::Double => Some("Tied: the next win is doubled".into()),
        _ => Some(format!("Tied: the next win gains {}", carry.ties)),
    }
}

/// What there is to say of a train besides its tiles, each note in brackets after a space.
pub(super) fn train_notes(view: &View, end: End) -> impl Iterator<Item = String> {
    let on_table = view.table().iter().map(Laid::tile).collect();
    let open = view.setup().open_doubles(view.table().iter().map(Laid::placement), on_table);
    let older = open.iter().position(|double| double.end() == end);
    let double = older.filter(|_| view.round_end().is_none()).map(|older| match open.len() {
        1 => " (open double)".into(),
        _ => format!(" (open double {})", older + 1),
    });
    let marked = end.train().is_some_and(|seat| view.is_marked(seat));
    double.into_iter().chain(marked.then(|| " (marked)".into()))
}

/// The count, in a game that scores by it.
pub(super) fn count(view: &View) -> Option<i32> {
    let scored = view.rules().scoring_profile().scores_count;
    (scored && !view.table().is_empty()).then(|| view.count())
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
