//! What has happened in a trick game, as an observer saw it.

use std::ffi::c_char;

use domino_tricks::{AwardReason, Event, TileBag};

use super::game::domino_tricks_game;
use super::moves::{domino_tricks_move, move_code};
use super::state::domino_tricks_round_end;
use super::view::{read_observer, rising};
use crate::boundary::{
    Growable, Out, OutStruct, Result, guard, item, name_of, or_none, read, size_through, write_text,
};
use crate::library::DOMINO_NONE;
use crate::state::domino_outcome_reason;
use crate::status::domino_status;
use crate::tiles::domino_tile;
use crate::view::domino_observer;

/// What an event is: a `DOMINO_TRICKS_EVENT_KIND_` value, whose comment names the fields that it
/// sets. Later releases may add more, so skip those that you do not know.
pub type domino_tricks_event_kind = i32;
/// A `round` begins, with `seat` to speak first or as the banker.
pub const DOMINO_TRICKS_EVENT_KIND_ROUND_STARTED: domino_tricks_event_kind = 0;
/// A `seat` got `tile_count` `tiles`.
pub const DOMINO_TRICKS_EVENT_KIND_DEALT: domino_tricks_event_kind = 1;
/// A `seat` made a `move`.
pub const DOMINO_TRICKS_EVENT_KIND_MOVED: domino_tricks_event_kind = 2;
/// A `seat` won the auction with a `bid`.
pub const DOMINO_TRICKS_EVENT_KIND_AUCTION_WON: domino_tricks_event_kind = 3;
/// A `seat` took the widow, which is `tiles` with a `tile_count` of 1.
pub const DOMINO_TRICKS_EVENT_KIND_WIDOW_TAKEN: domino_tricks_event_kind = 4;
/// A `seat` took a trick that is `worth` so many points in 42, stacks in Tien Gow, or 1.
pub const DOMINO_TRICKS_EVENT_KIND_TRICK_TAKEN: domino_tricks_event_kind = 5;
/// A `seat` showed the `move` that was its split.
pub const DOMINO_TRICKS_EVENT_KIND_REVEALED: domino_tricks_event_kind = 6;
/// The round came to its `round_end`, won by `side` if by any. Its points follow.
pub const DOMINO_TRICKS_EVENT_KIND_ROUND_ENDED: domino_tricks_event_kind = 7;
/// A `side` gained or lost `points` for a `reason`, and now has this `score`.
pub const DOMINO_TRICKS_EVENT_KIND_AWARDED: domino_tricks_event_kind = 8;
/// The match ended for this `outcome_reason`, won by `side` unless it was drawn.
pub const DOMINO_TRICKS_EVENT_KIND_MATCH_ENDED: domino_tricks_event_kind = 9;
/// A `seat` gave up the match.
pub const DOMINO_TRICKS_EVENT_KIND_RESIGNED: domino_tricks_event_kind = 10;
/// The host ruled that a `seat` has lost the match.
pub const DOMINO_TRICKS_EVENT_KIND_FORFEITED: domino_tricks_event_kind = 11;
/// The host stopped the match with no winner.
pub const DOMINO_TRICKS_EVENT_KIND_ABANDONED: domino_tricks_event_kind = 12;
/// An undo took back this `count` of the latest events. Only a `domino_tricks_client` reports it.
pub const DOMINO_TRICKS_EVENT_KIND_UNDONE: domino_tricks_event_kind = 13;

/// What `Event::kind` gives, by number.
const KINDS: &[&str] = &[
    "round-started",
    "dealt",
    "moved",
    "auction-won",
    "widow-taken",
    "trick-taken",
    "revealed",
    "round-ended",
    "awarded",
    "match-ended",
    "resigned",
    "forfeited",
    "abandoned",
    "undone",
];

/// The name of a `domino_tricks_event_kind`, as in `trick-taken`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_tricks_event_kind_name(value: domino_tricks_event_kind) -> *const c_char {
    name_of(KINDS, value, |name| name)
}

/// Why a side gained or lost points: a `DOMINO_TRICKS_AWARD_REASON_` value. Later releases may add
/// more.
pub type domino_tricks_award_reason = i32;
/// It made its bid.
pub const DOMINO_TRICKS_AWARD_REASON_MADE: domino_tricks_award_reason = 0;
/// A bid was set: its own, or the other side's.
pub const DOMINO_TRICKS_AWARD_REASON_SET: domino_tricks_award_reason = 1;
/// It took tricks against the bidder.
pub const DOMINO_TRICKS_AWARD_REASON_TRICKS: domino_tricks_award_reason = 2;
/// The supreme pair took a trick.
pub const DOMINO_TRICKS_AWARD_REASON_SUPREME: domino_tricks_award_reason = 3;
/// A quartet took a trick.
pub const DOMINO_TRICKS_AWARD_REASON_QUARTET: domino_tricks_award_reason = 4;
/// The stacks were settled.
pub const DOMINO_TRICKS_AWARD_REASON_STACKS: domino_tricks_award_reason = 5;
/// The hands were compared with the banker's.
pub const DOMINO_TRICKS_AWARD_REASON_HANDS: domino_tricks_award_reason = 6;

/// The name of a `domino_tricks_award_reason`, as in `set`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_tricks_award_reason_name(
    value: domino_tricks_award_reason,
) -> *const c_char {
    name_of(AwardReason::ALL, value, AwardReason::name)
}

/// One thing that happened in a trick game. Of the fields that its kind does not set, `tile_count`,
/// `points` and `score` are 0, and the rest are `DOMINO_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_tricks_event {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// What happened.
    pub kind: domino_tricks_event_kind,
    /// The seat concerned.
    pub seat: i32,
    /// The side concerned.
    pub side: i32,
    /// The round that begins, counted from 1.
    pub round: i32,
    /// The move, without any tiles that the observer cannot see.
    pub r#move: domino_tricks_move,
    /// How many tiles the seat got.
    pub tile_count: i32,
    /// Those tiles, in rising order. Each is `DOMINO_NONE` if the observer cannot see it.
    pub tiles: [domino_tile; 16],
    /// The winning bid.
    pub bid: i32,
    /// What the trick is worth.
    pub worth: i32,
    /// The points of an award; negative for a loss.
    pub points: i32,
    /// The side's score after it.
    pub score: i32,
    /// The reason for it.
    pub reason: domino_tricks_award_reason,
    /// How the round ended.
    pub round_end: domino_tricks_round_end,
    /// What ended the match.
    pub outcome_reason: domino_outcome_reason,
    /// How many events were taken back.
    pub count: i32,
}

unsafe impl Growable for domino_tricks_event {
    const FIRST_SIZE: usize = size_through!(count);
}

impl domino_tricks_event {
    fn blank(kind: &str) -> Self {
        let none = DOMINO_NONE;
        Self {
            kind: or_none(KINDS.iter().position(|&known| known == kind)),
            seat: none,
            side: none,
            round: none,
            r#move: none,
            tiles: [none; _],
            bid: none,
            worth: none,
            reason: none,
            round_end: none,
            outcome_reason: none,
            count: none,
            ..Self::init()
        }
    }

    fn with_seat(self, seat: usize) -> Self {
        Self { seat: seat as i32, ..self }
    }

    fn with_tiles(self, count: usize, seen: Option<TileBag>) -> Self {
        let seen = rising(seen.unwrap_or(TileBag::EMPTY));
        let tiles = std::array::from_fn(|place| or_none(seen.get(place).copied()));
        Self { tile_count: count as i32, tiles, ..self }
    }
}

impl From<Event> for domino_tricks_event {
    fn from(event: Event) -> Self {
        let blank = Self::blank(event.kind());
        match event {
            Event::RoundStarted { round, leader, .. } => {
                Self { round: round as i32, ..blank.with_seat(leader) }
            }
            Event::Dealt { seat, size, tiles, .. } => blank.with_seat(seat).with_tiles(size, tiles),
            Event::Moved { seat, mv, .. } | Event::Revealed { seat, mv, .. } => {
                Self { r#move: move_code(mv), ..blank.with_seat(seat) }
            }
            Event::AuctionWon { seat, bid, .. } => {
                Self { bid: bid.into(), ..blank.with_seat(seat) }
            }
            Event::WidowTaken { seat, tile, .. } => {
                blank.with_seat(seat).with_tiles(1, tile.map(TileBag::from))
            }
            Event::TrickTaken { seat, worth, .. } => {
                Self { worth: worth.into(), ..blank.with_seat(seat) }
            }
            Event::RoundEnded { end, winner, .. } => {
                Self { round_end: end as i32, side: or_none(winner), ..blank }
            }
            Event::Awarded { side, points, reason, score, .. } => {
                Self { side: side as i32, points, score, reason: reason as i32, ..blank }
            }
            Event::MatchEnded { outcome, .. } => Self {
                outcome_reason: outcome.reason() as i32,
                side: or_none(outcome.winner()),
                ..blank
            },
            Event::Resigned { seat, .. } | Event::Forfeited { seat, .. } => blank.with_seat(seat),
            Event::Undone { events, .. } => Self { count: or_none(Some(events)), ..blank },
            _ => blank,
        }
    }
}

unsafe fn read_event(
    game: *const domino_tricks_game,
    index: usize,
    observer: domino_observer,
) -> Result<Event> {
    let game = unsafe { read(game)? };
    Ok(item(game.0.events(), index, "event")?.seen_by(read_observer(observer, &game.0)?))
}

/// How many events there have been. Every observer has the same number, and an undo lowers it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_event_count(
    game: *const domino_tricks_game,
    out: *mut usize,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(game)?.0.events().len()) })
}

/// The event at `index`, counted from 0 at the start of the match, as `observer` saw it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_event(
    game: *const domino_tricks_game,
    index: usize,
    observer: domino_observer,
    out: *mut domino_tricks_event,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(read_event(game, index, observer)?.into()) })
}

/// An event in words, as in `seat 1 bids 31`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_game_event_to_text(
    game: *const domino_tricks_game,
    index: usize,
    observer: domino_observer,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read_event(game, index, observer)?, buffer, capacity, length) })
}

#[test]
fn every_kind_of_event_has_a_number() {
    // The crate has no list of them, but serde names them all when it meets another.
    let refusal = serde_json::from_str::<Event>(r#"{"kind": "?"}"#).unwrap_err().to_string();
    let (_, expected) = refusal.split_once("expected one of").unwrap();
    let kinds: Vec<_> = expected.split('`').skip(1).step_by(2).collect();
    assert_eq!(kinds, KINDS);
}
