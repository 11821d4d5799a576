//! What has happened in a game, as an observer saw it.

use std::ffi::c_char;

use domino_core::scoring::{Award, AwardReason};
use domino_core::{Event, TileSet};

use crate::boundary::{
    Growable, Out, OutStruct, Result, guard, item, name_of, or_none, read, size_through,
    write_array, write_text,
};
use crate::game::domino_game;
use crate::library::DOMINO_NONE;
use crate::state::{domino_outcome_reason, domino_round_end};
use crate::status::domino_status;
use crate::table::{domino_joint, domino_laid};
use crate::tiles::{domino_tile, tile_code, tile_or_none};
use crate::view::{domino_observer, hidden, read_observer};

/// What an event is: a `DOMINO_EVENT_KIND_` value, whose comment names the fields that it sets.
/// Later releases may add more, so skip those that you do not know.
pub type domino_event_kind = i32;
/// A `round` begins with `seat` to move. An `exchanged` one repeats a deal.
pub const DOMINO_EVENT_KIND_ROUND_STARTED: domino_event_kind = 0;
/// A `seat` got `tile_count` tiles, perhaps `face_up`. See `domino_game_event_tiles`.
pub const DOMINO_EVENT_KIND_DEALT: domino_event_kind = 1;
/// The `dice` were rolled for a `seat`.
pub const DOMINO_EVENT_KIND_ROLLED: domino_event_kind = 2;
/// A `tile` was `laid`, by a `seat` unless it is the starter, and left the table at this `count`.
pub const DOMINO_EVENT_KIND_PLACED: domino_event_kind = 3;
/// A `seat` drew, perhaps `face_up`. The `tile` is set if the observer saw it.
pub const DOMINO_EVENT_KIND_DREW: domino_event_kind = 4;
/// A `seat` passed.
pub const DOMINO_EVENT_KIND_PASSED: domino_event_kind = 5;
/// The train of a `seat` is now `marked`, or no longer.
pub const DOMINO_EVENT_KIND_MARKED: domino_event_kind = 6;
/// A `side` got `points` for some `reasons`, and now has this `score`.
pub const DOMINO_EVENT_KIND_AWARDED: domino_event_kind = 7;
/// A `side` lost the `points` due for some `reasons`, as they would have passed this `score`, or
/// were `too_small` to open its score, which takes this `score`.
pub const DOMINO_EVENT_KIND_VOIDED: domino_event_kind = 8;
/// A `side` landed on the corner at this `score`.
pub const DOMINO_EVENT_KIND_CORNER_REACHED: domino_event_kind = 9;
/// The round came to its `round_end`, won by `side` if by any. Its points follow.
pub const DOMINO_EVENT_KIND_ROUND_ENDED: domino_event_kind = 10;
/// A `seat` showed the `tile_count` tiles that it had left. See `domino_game_event_tiles`.
pub const DOMINO_EVENT_KIND_REVEALED: domino_event_kind = 11;
/// The match ended for this `outcome_reason`, won by `side` unless it was drawn.
pub const DOMINO_EVENT_KIND_MATCH_ENDED: domino_event_kind = 12;
/// A `side` went back to a `score` of 0 under a `streak`. The `points` are its loss.
pub const DOMINO_EVENT_KIND_WIPED: domino_event_kind = 13;
/// A `seat` gave up the match.
pub const DOMINO_EVENT_KIND_RESIGNED: domino_event_kind = 14;
/// The host ruled that a `seat` has lost the match.
pub const DOMINO_EVENT_KIND_FORFEITED: domino_event_kind = 15;
/// The host stopped the match with no winner.
pub const DOMINO_EVENT_KIND_ABANDONED: domino_event_kind = 16;
/// An undo took back this `count` of the latest events. Only a `domino_client` reports it.
pub const DOMINO_EVENT_KIND_UNDONE: domino_event_kind = 17;

/// What `Event::kind` gives, by number.
const KINDS: &[&str] = &[
    "round-started",
    "dealt",
    "rolled",
    "placed",
    "drew",
    "passed",
    "marked",
    "awarded",
    "voided",
    "corner-reached",
    "round-ended",
    "revealed",
    "match-ended",
    "wiped",
    "resigned",
    "forfeited",
    "abandoned",
    "undone",
];

/// The name of a `domino_event_kind`, as in `placed`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_event_kind_name(value: domino_event_kind) -> *const c_char {
    name_of(KINDS, value, |name| name)
}

/// Why points were given: a `DOMINO_AWARD_REASON_` value. Later releases may add more.
pub type domino_award_reason = i32;
/// A rule of a scorer of your own.
pub const DOMINO_AWARD_REASON_CUSTOM: domino_award_reason = 0;
/// The count was a scoring one.
pub const DOMINO_AWARD_REASON_COUNT: domino_award_reason = 1;
/// The mover's count was not a scoring one.
pub const DOMINO_AWARD_REASON_MISS: domino_award_reason = 2;
/// The touching numbers differed.
pub const DOMINO_AWARD_REASON_MISMATCH: domino_award_reason = 3;
/// An odd or even number was left showing.
pub const DOMINO_AWARD_REASON_ODD_EVEN: domino_award_reason = 4;
/// An unmatched half fell in a garden.
pub const DOMINO_AWARD_REASON_APPLES: domino_award_reason = 5;
/// The ends showed 5 and 3.
pub const DOMINO_AWARD_REASON_PREMIUM: domino_award_reason = 6;
/// The ends showed the dice.
pub const DOMINO_AWARD_REASON_DICE: domino_award_reason = 7;
/// A side went out.
pub const DOMINO_AWARD_REASON_GOING_OUT: domino_award_reason = 8;
/// A side won a blocked round.
pub const DOMINO_AWARD_REASON_BLOCKED: domino_award_reason = 9;
/// Four divided the count.
pub const DOMINO_AWARD_REASON_FOURS: domino_award_reason = 10;
/// The round's winner got the pips left in hand.
pub const DOMINO_AWARD_REASON_PIPS_LEFT: domino_award_reason = 11;
/// A side got its own pips.
pub const DOMINO_AWARD_REASON_OWN_PIPS: domino_award_reason = 12;
/// The seat to move was mated.
pub const DOMINO_AWARD_REASON_MATE: domino_award_reason = 13;
/// A side landed on a hop.
pub const DOMINO_AWARD_REASON_HOP: domino_award_reason = 14;
/// Both ends showed the same number.
pub const DOMINO_AWARD_REASON_HEADERS: domino_award_reason = 15;
/// A side won the round.
pub const DOMINO_AWARD_REASON_ROUND_WON: domino_award_reason = 16;
/// The last tile was a double: a carroca.
pub const DOMINO_AWARD_REASON_DOUBLE_BONUS: domino_award_reason = 17;
/// The last tile was `0-0`: a chuchazo.
pub const DOMINO_AWARD_REASON_BLANK_BONUS: domino_award_reason = 18;
/// The last tile fitted both ends: a capicua.
pub const DOMINO_AWARD_REASON_BOTH_ENDS_BONUS: domino_award_reason = 19;
/// The last tile was a double that fitted both ends: a cruzada.
pub const DOMINO_AWARD_REASON_DOUBLE_BOTH_BONUS: domino_award_reason = 20;
/// The last tile was the key bone.
pub const DOMINO_AWARD_REASON_KEY_BONUS: domino_award_reason = 21;
/// A side went out in an early round.
pub const DOMINO_AWARD_REASON_ROUND_BONUS: domino_award_reason = 22;
/// The rounds before had no winner.
pub const DOMINO_AWARD_REASON_TIE_CARRY: domino_award_reason = 23;
/// A side won the round after 1 all.
pub const DOMINO_AWARD_REASON_ONE_ALL: domino_award_reason = 24;
/// A double left in a hand doubled its pips.
pub const DOMINO_AWARD_REASON_HELD_DOUBLE: domino_award_reason = 25;
/// Going out on a double doubled the pips left.
pub const DOMINO_AWARD_REASON_DOUBLE_OUT: domino_award_reason = 26;
/// The next seat passed.
pub const DOMINO_AWARD_REASON_PASS: domino_award_reason = 27;
/// Every other seat passed.
pub const DOMINO_AWARD_REASON_ALL_PASS: domino_award_reason = 28;
/// A seat passed three times running.
pub const DOMINO_AWARD_REASON_THIRD_PASS: domino_award_reason = 29;
/// The next seat passed on the lead.
pub const DOMINO_AWARD_REASON_OPENING_PASS: domino_award_reason = 30;

/// The name of a `domino_award_reason`, as in `going-out`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_award_reason_name(value: domino_award_reason) -> *const c_char {
    name_of(AwardReason::ALL, value, AwardReason::name)
}

/// One thing that happened. Of the fields that its kind does not set, `points`, `score` and
/// `reasons` are 0, switches are false, and the rest are `DOMINO_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_event {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// What happened.
    pub kind: domino_event_kind,
    /// The seat concerned.
    pub seat: i32,
    /// The side concerned.
    pub side: i32,
    /// The round that begins, counted from 1.
    pub round: i32,
    /// The tile placed or drawn.
    pub tile: domino_tile,
    /// How many tiles were dealt or shown.
    pub tile_count: i32,
    /// The placement, and where it joins the table.
    pub laid: domino_laid,
    /// The count of the table.
    pub count: i32,
    /// The dice.
    pub dice: [i32; 2],
    /// The points of an award; negative for a loss.
    pub points: i32,
    /// A place on the peg board.
    pub score: i32,
    /// The first reason for an award.
    pub reason: domino_award_reason,
    /// Every reason for it, each as the bit `1u << reason`.
    pub reasons: u32,
    /// How the round ended.
    pub round_end: domino_round_end,
    /// What ended the match.
    pub outcome_reason: domino_outcome_reason,
    /// Whether the round repeats a deal with the hands exchanged.
    pub exchanged: bool,
    /// Whether everyone saw the tiles.
    pub face_up: bool,
    /// Whether the marker went on the train.
    pub marked: bool,
    /// Whether an award was void for being less than the `opening_score`.
    pub too_small: bool,
}

unsafe impl Growable for domino_event {
    const FIRST_SIZE: usize = size_through!(marked);
}

impl domino_event {
    fn blank(kind: &str) -> Self {
        let none = DOMINO_NONE;
        let joint = domino_joint::from(None);
        Self {
            kind: or_none(KINDS.iter().position(|&known| known == kind)),
            seat: none,
            side: none,
            round: none,
            tile: none,
            tile_count: none,
            laid: domino_laid { tile: none, placement: none, seat: none, joint, crosswise: false },
            count: none,
            dice: [none; 2],
            reason: none,
            round_end: none,
            outcome_reason: none,
            ..Self::init()
        }
    }

    fn with_seat(self, seat: usize) -> Self {
        Self { seat: seat as i32, ..self }
    }

    fn with_award(self, award: Award, score: i32) -> Self {
        let reasons = award.reasons().fold(0, |bits, reason| bits | 1 << reason as u32);
        let side = award.side() as i32;
        let reason = award.reason() as i32;
        Self { side, points: award.points(), score, reason, reasons, ..self }
    }
}

impl From<Event> for domino_event {
    fn from(event: Event) -> Self {
        let blank = Self::blank(event.kind());
        match event {
            Event::RoundStarted { round, leader, exchanged, .. } => {
                Self { round: round as i32, exchanged, ..blank.with_seat(leader) }
            }
            Event::Dealt { seat, size, face_up, .. } => {
                Self { tile_count: size as i32, face_up, ..blank.with_seat(seat) }
            }
            Event::Rolled { seat, dice, .. } => {
                Self { dice: dice.map(i32::from), ..blank.with_seat(seat) }
            }
            Event::Placed { laid, count, .. } => {
                let laid = domino_laid::from(&laid);
                Self { seat: laid.seat, tile: laid.tile, laid, count, ..blank }
            }
            Event::Drew { seat, tile, face_up, .. } => {
                Self { tile: tile_or_none(tile), face_up, ..blank.with_seat(seat) }
            }
            Event::Passed { seat, .. }
            | Event::Resigned { seat, .. }
            | Event::Forfeited { seat, .. } => blank.with_seat(seat),
            Event::Marked { seat, on, .. } => Self { marked: on, ..blank.with_seat(seat) },
            Event::Awarded { award, score, .. } => blank.with_award(award, score),
            Event::Voided { award, limit, too_small, .. } => {
                Self { too_small, ..blank.with_award(award, limit) }
            }
            Event::CornerReached { side, corner, .. } => {
                Self { side: side as i32, score: corner, ..blank }
            }
            Event::RoundEnded { end, winner, .. } => {
                Self { round_end: end as i32, side: or_none(winner), ..blank }
            }
            Event::Revealed { seat, tiles, .. } => {
                Self { tile_count: tiles.len() as i32, ..blank.with_seat(seat) }
            }
            Event::MatchEnded { outcome, .. } => Self {
                outcome_reason: outcome.reason() as i32,
                side: or_none(outcome.winner()),
                ..blank
            },
            Event::Wiped { side, lost, .. } => Self { side: side as i32, points: -lost, ..blank },
            Event::Undone { events, .. } => Self { count: or_none(Some(events)), ..blank },
            _ => blank,
        }
    }
}

pub(crate) fn tiles_of(event: Event) -> Result<TileSet> {
    match event {
        Event::Dealt { tiles, .. } => tiles.ok_or_else(|| hidden("the tiles of that deal")),
        Event::Revealed { tiles, .. } => Ok(tiles),
        _ => Ok(TileSet::EMPTY),
    }
}

pub(crate) fn label_of(event: &Event) -> &str {
    match event {
        Event::Awarded { award, .. } | Event::Voided { award, .. } => {
            award.label().unwrap_or_default()
        }
        _ => "",
    }
}

pub(crate) unsafe fn read_event(
    game: *const domino_game,
    index: usize,
    observer: domino_observer,
) -> Result<Event> {
    let game = unsafe { read(game)? };
    Ok(item(game.0.events(), index, "event")?.seen_by(read_observer(observer, game.view())?))
}

/// How many events there have been. Every observer has the same number, and an undo lowers it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_event_count(
    game: *const domino_game,
    out: *mut usize,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(read(game)?.0.events().len()) })
}

/// The event at `index`, counted from 0 at the start of the match, as `observer` saw it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_event(
    game: *const domino_game,
    index: usize,
    observer: domino_observer,
    out: *mut domino_event,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(read_event(game, index, observer)?.into()) })
}

/// The tiles that an event dealt or revealed, or `DOMINO_ERROR_HIDDEN`; none for other events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_event_tiles(
    game: *const domino_game,
    index: usize,
    observer: domino_observer,
    buffer: *mut domino_tile,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let tiles = tiles_of(read_event(game, index, observer)?)?;
        write_array(tiles.iter().map(tile_code), buffer, capacity, length)
    })
}

/// What a scorer of your own called the reason for an award, with `domino_awards_give_for`; empty
/// for other awards and events. Every observer sees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_event_label(
    game: *const domino_game,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe {
        let game = read(game)?;
        write_text(label_of(item(game.0.events(), index, "event")?), buffer, capacity, length)
    })
}

/// An event in words, as in `seat 1 plays 3-5@R`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_game_event_to_text(
    game: *const domino_game,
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
    // The core has no list of them, but serde names them all when it meets another.
    let refusal = serde_json::from_str::<Event>(r#"{"kind": "?"}"#).unwrap_err().to_string();
    let (_, expected) = refusal.split_once("expected one of").unwrap();
    let kinds: Vec<_> = expected.split('`').skip(1).step_by(2).collect();
    assert_eq!(kinds, KINDS);
}
