//! Moves as people write them.

use core::{fmt, iter, str::FromStr};

use arrayvec::{ArrayString, ArrayVec};
use domino_core::internal::{Joined, same_name, serde_as_text};
use domino_core::{ParseError, Tile};

use super::{Contract, Move, Split};
use crate::tiles::{Group, TileBag, chinese};

const HIDDEN_SPLIT: &str = "?+?/?+?";
const MOVE_FORM: &str = "pass, bid:31, trump:5, a tile as in 6-4, up to four as in 6-6+6-3, \
                         down:5-1, or a split as in 6-6+6-2/6-3+4-1";
/// The suits as players call them, in the order of the contracts.
const SUITS: [&str; 8] = ["blanks", "ones", "twos", "threes", "fours", "fives", "sixes", "doubles"];

type Tiles = ArrayVec<Tile, { Group::MAX_TILES }>;

impl Move {
    /// Reads a move. A name that two tiles share stands for one in `hand`, if there is one.
    pub(crate) fn read(text: &str, hand: TileBag) -> Result<Self, ParseError> {
        let text = text.trim();
        let refuse = |what, form| ParseError::Notation { text: text.into(), what, form };
        if let Some(bid) = after_word(text, "bid") {
            let refused = refuse("a bid", "bid and a number up to 210, as in bid:31");
            return bid.parse().map(Self::Bid).map_err(|_| refused);
        }
        if let Some(suit) = after_word(text, "trumps").or_else(|| after_word(text, "trump")) {
            let refused = refuse("a contract", "trump:0 to trump:6, trump:doubles or trump:none");
            return read_trump(suit).map(Self::Contract).ok_or(refused);
        }
        let read = match after_word(text, "down") {
            Some(tiles) => read_down(tiles, hand),
            None => read_word(text).or_else(|| read_face_up(text, hand)),
        };
        read.ok_or_else(|| refuse("a move", MOVE_FORM))
    }

    fn write(self, out: &mut impl fmt::Write) -> fmt::Result {
        match self {
            Self::Pass | Self::Plunge | Self::Splash => out.write_str(self.kind()),
            Self::Bid(bid) => write!(out, "bid:{bid}"),
            Self::Contract(contract) => out.write_str(contract.name()),
            Self::Play(tiles) => write!(out, "{tiles}"),
            Self::Down(tiles) => write!(out, "down:{tiles}"),
            Self::Split(split) => write!(out, "{split}"),
            Self::HiddenDown(size) => {
                let marks = iter::repeat_n('?', Group::MAX_TILES.min(size.into()));
                write!(out, "down:{}", Joined(marks, "+"))
            }
            Self::HiddenSplit => out.write_str(HIDDEN_SPLIT),
        }
    }
}

/// What follows `word` and a colon or a space.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    let rest = rest.trim_start();
    start.eq_ignore_ascii_case(word).then(|| rest.strip_prefix(':').unwrap_or(rest).trim_start())
}

fn read_word(text: &str) -> Option<Move> {
    let words = [
        ("pass", Move::Pass),
        ("plunge", Move::Plunge),
        ("splash", Move::Splash),
        ("nello", Move::Contract(Contract::Nello)),
        (HIDDEN_SPLIT, Move::HiddenSplit),
    ];
    words.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|(_, mv)| mv)
}

fn read_trump(suit: &str) -> Option<Contract> {
    if same_name(suit, "none") {
        return Some(Contract::NoTrump);
    }
    let number = suit.parse().ok().filter(|&number: &usize| number <= 6);
    let place = number.or_else(|| SUITS.iter().position(|name| same_name(name, suit)))?;
    Some(Contract::ALL[place])
}

fn read_down(text: &str, hand: TileBag) -> Option<Move> {
    if text.split('+').all(|word| word.trim() == "?") {
        let size = text.split('+').count();
        return (size <= Group::MAX_TILES).then_some(Move::HiddenDown(size as u8));
    }
    Group::new(&read_tiles(text, hand)?).map(Move::Down)
}

fn read_face_up(text: &str, hand: TileBag) -> Option<Move> {
    let split = || {
        let (first, second) = text.split_once('/')?;
        let first = read_tiles(first, hand)?.as_slice().try_into().ok()?;
        let rest = hand - TileBag::from_iter::<[Tile; 2]>(first);
        let second = read_tiles(second, rest)?.as_slice().try_into().ok()?;
        Split::new([first, second]).map(Move::Split)
    };
    split().or_else(|| Group::new(&read_tiles(text, hand)?).map(Move::Play))
}

/// Reads tiles joined by `+`, as numbers or names. A plural such as `nines` is the pair.
fn read_tiles(text: &str, hand: TileBag) -> Option<Tiles> {
    let mut tiles = Tiles::new();
    let mut names = ArrayVec::<TileBag, { Group::MAX_TILES }>::new();
    for word in text.split('+').map(str::trim) {
        if let Ok(tile) = word.parse() {
            tiles.try_push(tile).ok()?;
        } else if let Some(singular) = word.strip_suffix(['s', 'S']) {
            let pair = Some(chinese::named(singular)).filter(|pair| pair.len() == 2)?;
            names.try_extend_from_slice(&[pair; 2]).ok()?;
        } else {
            names.try_push(chinese::named(word)).ok()?;
        }
    }
    for named in names {
        let taken = TileBag::of(&tiles);
        let held = (named & (hand - taken)).highest();
        tiles.try_push(held.or((named - taken).highest())?).ok()?;
    }
    Some(tiles)
}

impl FromStr for Move {
    type Err = ParseError;

    /// Reads the notation in any case, with tiles in any order and any form that [`Tile`] reads. A
    /// Chinese tile may be named instead, as in `heaven+nines` or `天+九`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text, chinese::SET)
    }
}
serde_as_text!(Move, "move");

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = ArrayString::<24>::new();
        self.write(&mut text)?;
        f.pad(&text)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
