//! Every word that a picture writes, and how an app replaces it.

use alloc::string::{String, ToString};
use core::fmt::Display;

use crate::base::names::nearest;
use crate::base::parse_error::Excerpt;

const LONGEST: usize = 200;

macro_rules! captions {
    ($($caption:ident: $key:literal = $english:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[doc(hidden)]
        pub enum Caption {
            $($caption,)+
        }

        /// Each caption, its key and its English. Keys and placeholders are kept for ever.
        const ALL: &[(Caption, &str, &str)] = &[$((Caption::$caption, $key, $english),)+];
    };
}

captions! {
    Game: "game" = "{title}",
    Round: "round" = "{game}, round {round}",
    RoundOf: "round-of" = "{game}, round {round} of {rounds}",
    Seat: "seat" = "Seat {seat}",
    Partners: "partners" = "{names} & {name}",

    ToMove: "to-move" = "{name} to move",
    ToMoveInRun: "to-move-in-run" = "{name} to move, in an opening run",
    ToLeadOrPass: "to-lead-or-pass" = "{name} to lead or pass",
    ToRoll: "to-roll" = "{name} to roll",
    Waiting: "waiting" = "Waiting for the deal",
    Won: "won" = "Won by {name}",
    Drawn: "drawn" = "The match is drawn",

    FirstTo: "first-to" = "First to {target}",
    FirstToWhileRivalHasNone: "first-to-while-rival-has-none" =
        "First to {target} while a rival has 0",
    FirstToWithoutLoss: "first-to-without-loss" = "First to {target} without a loss",
    EndsAt: "ends-at" = "Ends at {target}; lowest wins",
    Exactly: "exactly" = "exactly {target}",
    LastRoundHighest: "last-round-highest" = "Last round at {target}; highest wins",
    LastRoundLowest: "last-round-lowest" = "Last round at {target}; lowest wins",
    HighestWins: "highest-wins" = "The highest score wins",
    LowestWins: "lowest-wins" = "The lowest score wins",
    OneAll: "one-all" = "One all: the next win scores 2",
    TieDoubles: "tie-doubles" = "Tied: the next win is doubled",
    TieGains: "tie-gains" = "Tied: the next win gains {points}",
    Corners: "corners" = "Corners:",

    EmptyTable: "empty-table" = "The table is empty",
    Ends: "ends" = "Ends:",
    Closed: "closed" = "Closed:",
    Count: "count" = "Count: {count}",
    Garden: "garden" = "Garden {seat}: {name}",
    Starter: "starter" = "Starter",
    Mexican: "mexican" = "Mexican",
    Marked: "marked" = "marked",
    OpenDouble: "open-double" = "open double",
    NthOpenDouble: "nth-open-double" = "open double {place}",
    HiddenTiles: "hidden-tiles" = "+{count}",

    NoTiles: "no-tiles" = "no tiles",
    FrontRow: "front-row" = "front",
    Boneyard: "boneyard" = "Boneyard {count}",
    Dice: "dice" = "Dice {first} and {second}",

    SquareMakes: "square-makes" = "Each row, column and diagonal makes {sum}.",
    SquareMustMake: "square-must-make" = "Each row, column and diagonal must make {sum}.",
    ToPlace: "to-place" = "To place:",
    Sums: "sums" = "The sums",
    FamilyCredit: "family-credit" =
        "The starred square is the inventor's. The other eight are ours.",

    TableTitle: "table-title" = "The table",
    HandTitle: "hand-title" = "A hand",
    BoardTitle: "board-title" = "The scores",
    TilesTitle: "tiles-title" = "Dominoes",
    ChainTitle: "chain-title" = "A chain",
    SquareTitle: "square-title" = "A magic square",
    PuzzleTitle: "puzzle-title" = "A magic square to fill",
    FamilyTitle: "family-title" = "Nine magic squares",

    // The trick games share the options, and so this table.
    ToBid: "to-bid" = "{name} to bid",
    ToDiscard: "to-discard" = "{name} to put a tile down",
    ToNameTrumps: "to-name-trumps" = "{name} to name trumps",
    ToLead: "to-lead" = "{name} to lead",
    ToSplit: "to-split" = "{name} to split",

    Auction: "auction" = "Auction",
    Pass: "pass" = "pass",
    Plunge: "plunge" = "plunge",
    Splash: "splash" = "splash",
    Bid: "bid" = "{name} bid {bid}",
    NumberTrumps: "number-trumps" = "{number}s are trumps",
    BlankTrumps: "blank-trumps" = "Blanks are trumps",
    DoubleTrumps: "double-trumps" = "Doubles are trumps",
    NoTrumps: "no-trumps" = "No trumps",
    Nello: "nello" = "Nello",
    SitsOut: "sits-out" = "sits out",
    Widow: "widow" = "Widow",
    PutDown: "put-down" = "Put down",
    Banker: "banker" = "banker",
    BankerTimes: "banker-times" = "banker x{multiplier}",

    ThisTrick: "this-trick" = "This trick",
    LastTrick: "last-trick" = "Last trick",
    Worth: "worth" = "{trick}, worth {points}",
    TricksTaken: "tricks-taken" = "tricks: {count}",
    StacksTaken: "stacks-taken" = "stacks: {count}",
    PointsTaken: "points-taken" = "Points taken:",
    ThrownIn: "thrown-in" = "The deal is thrown in",
    BidMade: "bid-made" = "The bid is made",
    BidSet: "bid-set" = "The bid is set",
    RoundWon: "round-won" = "{name} wins the round",

    ChineseTile: "chinese-tile" = "{tile}{characters}",
    SupremePair: "supreme-pair" = "supreme pair",
    Pair: "pair" = "pair",
    Wong: "wong" = "wong",
    Gong: "gong" = "gong",
    BeatsBanker: "beats-banker" = "wins",
    LosesToBanker: "loses-to-banker" = "loses",
    Push: "push" = "push",
}

/// The key and the English text of every caption, for [`Options::caption`](super::Options::caption).
///
/// ```
/// assert!(domino_core::pictures::captions().any(|it| it == ("to-move", "{name} to move")));
/// ```
pub fn captions() -> impl ExactSizeIterator<Item = (&'static str, &'static str)> {
    ALL.iter().map(|&(_, key, english)| (key, english))
}

/// A caption that cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum CaptionError {
    #[error("{key} is not the key of a caption: the nearest is {nearest}")]
    UnknownKey { key: Excerpt, nearest: &'static str },
    #[error(
        "the caption {key} has nothing to put at {text}: use only the placeholders of \"{english}\""
    )]
    UnknownPlaceholder { key: &'static str, text: Excerpt, english: &'static str },
    #[error("the caption {key} is too long: it may have {LONGEST} characters")]
    TooLong { key: &'static str },
}

impl Caption {
    /// The caption with this key, if `text` can stand for it.
    pub fn replaced_by(key: &str, text: &str) -> Result<Self, CaptionError> {
        let Some(&(caption, key, english)) = ALL.iter().find(|(_, known, _)| *known == key) else {
            let nearest = nearest(key, captions().map(|(known, _)| known));
            return Err(CaptionError::UnknownKey { key: key.into(), nearest });
        };
        if text.chars().nth(LONGEST).is_some() {
            return Err(CaptionError::TooLong { key });
        }
        let is_known = |placeholder| placeholders(english).any(|known| known == placeholder);
        match placeholders(text).find(|&placeholder| !is_known(placeholder)) {
            Some(text) => Err(CaptionError::UnknownPlaceholder { key, text: text.into(), english }),
            None => Ok(caption),
        }
    }

    pub fn english(self) -> &'static str {
        ALL[self as usize].2
    }

    /// `text` with its placeholders filled. The values are in the order of the English ones.
    pub fn fill(self, text: &str, values: &[&dyn Display]) -> String {
        debug_assert_eq!(placeholders(self.english()).count(), values.len(), "{self:?}");
        let filled = pieces(text).map(|piece| {
            let mut known = placeholders(self.english()).zip(values);
            known
                .find(|(name, _)| *name == piece)
                .map_or_else(|| String::from(piece), |(_, value)| value.to_string())
        });
        filled.collect()
    }
}

/// The text, cut before each `{` and after each `}`.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let cut = text.char_indices().find_map(|(at, c)| match c {
            '{' if at > 0 => Some(at),
            '}' => Some(at + 1),
            _ => None,
        });
        let (piece, rest) = text.split_at(cut.unwrap_or(text.len()));
        text = rest;
        (!piece.is_empty()).then_some(piece)
    })
}

/// The pieces with a brace in them, whether or not they are well formed.
fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    pieces(text).filter(|piece| piece.contains(['{', '}']))
}
