//! The Chinese set: its tiles, their names, and how they rank.
//!
//! ```
//! use domino_tricks::chinese;
//!
//! let goose = "3-1".parse()?;
//! assert_eq!(chinese::name(goose), Some("Goose"));
//! assert_eq!(chinese::characters(goose), Some("鵝"));
//! assert_eq!(chinese::SET.count(goose), 2);
//! # Ok::<(), domino_tricks::ParseError>(())
//! ```

use domino_core::Tile;
use domino_core::internal::same_name;

use super::bag::KINDS;
use super::{TileBag, tile};

/// The tiles that share a name and a rank: two copies, two of equal pips, or one alone.
struct Rank {
    tiles: TileBag,
    name: &'static str,
    traditional: &'static str,
    simplified: &'static str,
}

const fn rank(tiles: &[Tile], [name, traditional, simplified]: [&'static str; 3]) -> Rank {
    Rank { tiles: TileBag::of(tiles), name, traditional, simplified }
}

/// The civil ranks from high to low, and then the military ones.
const RANKS: [Rank; 17] = [
    rank(&[HEAVEN; 2], ["Heaven", "天", "天"]),
    rank(&[EARTH; 2], ["Earth", "地", "地"]),
    rank(&[tile(4, 4); 2], ["Man", "人", "人"]),
    rank(&[tile(3, 1); 2], ["Goose", "鵝", "鹅"]),
    rank(&[tile(5, 5); 2], ["Plum Flower", "梅花", "梅花"]),
    rank(&[tile(3, 3); 2], ["Long Three", "長三", "长三"]),
    rank(&[tile(2, 2); 2], ["Bench", "板凳", "板凳"]),
    rank(&[tile(6, 5); 2], ["Hatchet", "斧頭", "斧头"]),
    rank(&[tile(6, 4); 2], ["Red Head Ten", "紅頭十", "红头十"]),
    rank(&[tile(6, 1); 2], ["Long Leg Seven", "高腳七", "高脚七"]),
    rank(&[tile(5, 1); 2], ["Red Mallet Six", "玲瓏六", "玲珑六"]),
    rank(&[tile(6, 3), tile(5, 4)], ["Nine", "九", "九"]),
    rank(&[tile(6, 2), tile(5, 3)], ["Eight", "八", "八"]),
    rank(&[tile(5, 2), tile(4, 3)], ["Seven", "七", "七"]),
    rank(&[SIX], ["Six", "六", "六"]),
    rank(&[tile(4, 1), tile(3, 2)], ["Five", "五", "五"]),
    rank(&[THREE], ["Three", "三", "三"]),
];

pub(crate) const HEAVEN: Tile = tile(6, 6);
pub(crate) const EARTH: Tile = tile(1, 1);
pub(crate) const SIX: Tile = tile(4, 2);
pub(crate) const THREE: Tile = tile(2, 1);
pub(crate) const SUPREME_PAIR: TileBag = TileBag::of(&[SIX, THREE]);

/// Heaven with the Nines, Earth with the Eights, Man with the Sevens, and Goose with the Fives.
pub(crate) const FAMILIES: [TileBag; 4] =
    [family(0, 11), family(1, 12), family(2, 13), family(3, 15)];

const fn family(civil: usize, military: usize) -> TileBag {
    let civil = RANKS[civil].tiles;
    TileBag { once: civil.once | RANKS[military].tiles.once, twice: civil.twice }
}

/// The 32 tiles.
pub const SET: TileBag = {
    let mut set = TileBag::EMPTY;
    let mut place = 0;
    while place < RANKS.len() {
        set.once |= RANKS[place].tiles.once;
        set.twice |= RANKS[place].tiles.twice;
        place += 1;
    }
    set
};

/// By tile index: 17 for Heaven down to 1 for the Three, and 0 outside the set.
const HEIGHTS: [u8; KINDS] = {
    let mut heights = [0; KINDS];
    let mut index = 0;
    while index < KINDS {
        let mut place = 0;
        while place < RANKS.len() && RANKS[place].tiles.once >> index & 1 == 0 {
            place += 1;
        }
        heights[index] = (RANKS.len() - place) as u8;
        index += 1;
    }
    heights
};

/// A tile's place in the civil or the military order. Every civil tile is above every military one.
#[inline]
pub(crate) const fn height(tile: Tile) -> u8 {
    if tile.index() < KINDS { HEIGHTS[tile.index()] } else { 0 }
}

fn rank_of(tile: Tile) -> Option<&'static Rank> {
    RANKS.iter().find(|rank| rank.tiles.contains(tile))
}

/// The tile's English name, if it is in the set.
pub fn name(tile: Tile) -> Option<&'static str> {
    rank_of(tile).map(|rank| rank.name)
}

/// The tile's Chinese name in traditional characters, if it is in the set.
pub fn characters(tile: Tile) -> Option<&'static str> {
    rank_of(tile).map(|rank| rank.traditional)
}

/// Whether it is one of the eleven tiles that the set has twice. The other ten are military.
#[inline]
pub const fn is_civil(tile: Tile) -> bool {
    SET.count(tile) == 2
}

/// How many of the tile's pips are red: every 1 and 4, and half of `6-6`.
pub fn red_pips(tile: Tile) -> u8 {
    let red = |half| if half == 1 || half == 4 { half } else { 0 };
    if tile == HEAVEN { 6 } else { red(tile.high()) + red(tile.low()) }
}

/// The tiles with this English or Chinese name, in any case: both Nines for `nine`.
pub fn named(name: &str) -> TileBag {
    let is_named = |rank: &&Rank| {
        [rank.name, rank.traditional, rank.simplified].iter().any(|known| same_name(name, known))
    };
    RANKS.iter().find(is_named).map_or(TileBag::EMPTY, |rank| rank.tiles)
}

/// The strengths of a digit lie this far above those of the one below.
const DIGIT: u8 = 20;
const GONG: u8 = 10 * DIGIT;
const WONG: u8 = GONG + 2;
const PAIR: u8 = WONG + 2;

/// What a Pai Gow hand is called.
pub(crate) enum HandClass {
    SupremePair,
    Pair,
    Wong,
    Gong,
    Digit(u8),
}

impl HandClass {
    pub fn of(hand: [Tile; 2]) -> Self {
        match strength(hand) {
            u8::MAX => Self::SupremePair,
            PAIR.. => Self::Pair,
            WONG.. => Self::Wong,
            GONG.. => Self::Gong,
            strength => Self::Digit(strength / DIGIT),
        }
    }
}

/// What a Pai Gow hand is called: `supreme pair`, `pair`, `wong`, `gong`, or its digit.
pub fn hand_name(hand: [Tile; 2]) -> &'static str {
    const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    match HandClass::of(hand) {
        HandClass::SupremePair => "supreme pair",
        HandClass::Pair => "pair",
        HandClass::Wong => "wong",
        HandClass::Gong => "gong",
        HandClass::Digit(digit) => DIGITS[usize::from(digit)],
    }
}

/// The strength of a Pai Gow hand. The higher wins, and the numbers mean nothing else.
pub fn strength([first, second]: [Tile; 2]) -> u8 {
    if TileBag::of(&[first, second]) == SUPREME_PAIR {
        return u8::MAX;
    }
    if height(first) == height(second) {
        return PAIR + height(first);
    }
    let better = core::cmp::max_by_key(first, second, |&tile| height(tile));
    let other = if better == first { second } else { first };
    match (better, other.pips()) {
        (HEAVEN, 9) => return WONG + 1,
        (EARTH, 9) => return WONG,
        (HEAVEN, 8) => return GONG + 1,
        (EARTH, 8) => return GONG,
        _ => {}
    }
    let is_wild = |tile| SUPREME_PAIR.contains(tile);
    let counts = |tile: Tile| if is_wild(tile) { [3, 6] } else { [tile.pips(); 2] };
    let digit_with = |choice: usize| (counts(first)[choice] + counts(second)[choice]) % 10;
    let digit = digit_with(0).max(digit_with(1));
    let tie_break = |tile| if is_wild(tile) { 0 } else { height(tile) };
    if digit == 0 { 0 } else { digit * DIGIT + tie_break(first).max(tie_break(second)) }
}
