//! The moves of the trick games, which are their codes.

use std::ffi::c_char;

use domino_tricks::{Contract, Group, Move, Split, Tile};

use crate::boundary::{
    Error, Growable, Out, OutStruct, Result, guard, index, item, name_of, or_none, read_struct,
    size_through, text, write_text,
};
use crate::library::DOMINO_NONE;
use crate::status::{DOMINO_ERROR_RANGE, domino_status};
use crate::tiles::{domino_tile, read_tile, tile_or_none};

/// A move of a trick game, as a number that is the same under all rules and in every release. No
/// `domino_move` has the same number.
pub type domino_tricks_move = i32;

/// What a move does: a `DOMINO_TRICKS_MOVE_KIND_` value. Later releases may add more.
pub type domino_tricks_move_kind = i32;
/// Pass in an auction.
pub const DOMINO_TRICKS_MOVE_KIND_PASS: domino_tricks_move_kind = 0;
/// Make a `bid`.
pub const DOMINO_TRICKS_MOVE_KIND_BID: domino_tricks_move_kind = 1;
/// Bid four marks, for which the partner names trumps.
pub const DOMINO_TRICKS_MOVE_KIND_PLUNGE: domino_tricks_move_kind = 2;
/// The same for two marks.
pub const DOMINO_TRICKS_MOVE_KIND_SPLASH: domino_tricks_move_kind = 3;
/// Name a `contract`.
pub const DOMINO_TRICKS_MOVE_KIND_CONTRACT: domino_tricks_move_kind = 4;
/// Play `tiles` face up.
pub const DOMINO_TRICKS_MOVE_KIND_PLAY: domino_tricks_move_kind = 5;
/// Put `tiles` face down.
pub const DOMINO_TRICKS_MOVE_KIND_DOWN: domino_tricks_move_kind = 6;
/// Split four `tiles` into the first two and the last two.
pub const DOMINO_TRICKS_MOVE_KIND_SPLIT: domino_tricks_move_kind = 7;

/// What `Move::kind` gives, by number.
const KINDS: &[&str] = &["pass", "bid", "plunge", "splash", "contract", "play", "down", "split"];

/// The name of a `domino_tricks_move_kind`, as in `bid`; `unknown` for any other number.
#[unsafe(no_mangle)]
pub extern "C" fn domino_tricks_move_kind_name(value: domino_tricks_move_kind) -> *const c_char {
    name_of(KINDS, value, |name| name)
}

/// What the winner of an auction names: a `DOMINO_TRICKS_CONTRACT_` value. A suit's value is its
/// number. Later releases may add more.
pub type domino_tricks_contract = i32;
/// The blanks are trumps.
pub const DOMINO_TRICKS_CONTRACT_BLANKS: domino_tricks_contract = 0;
/// The ones are trumps.
pub const DOMINO_TRICKS_CONTRACT_ONES: domino_tricks_contract = 1;
/// The twos are trumps.
pub const DOMINO_TRICKS_CONTRACT_TWOS: domino_tricks_contract = 2;
/// The threes are trumps.
pub const DOMINO_TRICKS_CONTRACT_THREES: domino_tricks_contract = 3;
/// The fours are trumps.
pub const DOMINO_TRICKS_CONTRACT_FOURS: domino_tricks_contract = 4;
/// The fives are trumps.
pub const DOMINO_TRICKS_CONTRACT_FIVES: domino_tricks_contract = 5;
/// The sixes are trumps.
pub const DOMINO_TRICKS_CONTRACT_SIXES: domino_tricks_contract = 6;
/// The doubles are trumps.
pub const DOMINO_TRICKS_CONTRACT_DOUBLES: domino_tricks_contract = 7;
/// There are no trumps.
pub const DOMINO_TRICKS_CONTRACT_NO_TRUMP: domino_tricks_contract = 8;
/// There are no trumps, and the bidder must take no trick.
pub const DOMINO_TRICKS_CONTRACT_NELLO: domino_tricks_contract = 9;

/// The parts of a move. Those that its kind does not name are ignored as input. As output they are
/// `DOMINO_NONE`, and `tile_count` is 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domino_tricks_move_parts {
    /// Set by `DOMINO_INIT`.
    pub struct_size: usize,
    /// What the move does.
    pub kind: domino_tricks_move_kind,
    /// Points in 42; tricks or 21 in Moon.
    pub bid: i32,
    /// The trumps, or nello.
    pub contract: domino_tricks_contract,
    /// How many tiles the move takes from the hand.
    pub tile_count: i32,
    /// The tiles as they are written, so a split has its stronger hand first. Each is `DOMINO_NONE`
    /// in a move that hides them.
    pub tiles: [domino_tile; 4],
}

unsafe impl Growable for domino_tricks_move_parts {
    const FIRST_SIZE: usize = size_through!(tiles);
}

impl From<Move> for domino_tricks_move_parts {
    fn from(mv: Move) -> Self {
        let tiles = match mv {
            Move::Play(tiles) | Move::Down(tiles) => tiles.to_vec(),
            Move::Split(split) => split.hands().concat(),
            _ => Vec::new(),
        };
        Self {
            kind: or_none(KINDS.iter().position(|&kind| kind == mv.kind())),
            bid: if let Move::Bid(bid) = mv { bid.into() } else { DOMINO_NONE },
            contract: if let Move::Contract(named) = mv { named as i32 } else { DOMINO_NONE },
            tile_count: mv.size() as i32,
            tiles: std::array::from_fn(|place| tile_or_none(tiles.get(place).copied())),
            ..Self::init()
        }
    }
}

impl domino_tricks_move_parts {
    fn to_move(self) -> Result<Move> {
        Ok(match self.kind {
            DOMINO_TRICKS_MOVE_KIND_PASS => Move::Pass,
            DOMINO_TRICKS_MOVE_KIND_BID => Move::Bid(index(self.bid, 1 << u8::BITS, "bid")? as u8),
            DOMINO_TRICKS_MOVE_KIND_PLUNGE => Move::Plunge,
            DOMINO_TRICKS_MOVE_KIND_SPLASH => Move::Splash,
            DOMINO_TRICKS_MOVE_KIND_CONTRACT => {
                Move::Contract(*item(Contract::ALL, self.contract, "contract")?)
            }
            DOMINO_TRICKS_MOVE_KIND_PLAY => Move::Play(self.group()?),
            DOMINO_TRICKS_MOVE_KIND_DOWN => Move::Down(self.group()?),
            DOMINO_TRICKS_MOVE_KIND_SPLIT => Move::Split(self.split()?),
            kind => {
                let message =
                    format!("there is no kind {kind}: use a DOMINO_TRICKS_MOVE_KIND_ value");
                return Err(Error::new(DOMINO_ERROR_RANGE, message));
            }
        })
    }

    fn tiles(&self) -> Result<Vec<Tile>> {
        let count = usize::try_from(self.tile_count).ok();
        let codes = count.and_then(|count| self.tiles.get(..count)).ok_or_else(no_such_tiles)?;
        codes.iter().copied().map(read_tile).collect()
    }

    fn group(&self) -> Result<Group> {
        Group::new(&self.tiles()?).ok_or_else(no_such_tiles)
    }

    fn split(&self) -> Result<Split> {
        let [a, b, c, d] = self.tiles()?[..] else {
            return Err(Error::new(DOMINO_ERROR_RANGE, "a split has a tile_count of 4"));
        };
        Split::new([[a, b], [c, d]]).ok_or_else(no_such_tiles)
    }
}

fn no_such_tiles() -> Error {
    let message = "a move has 1 to 4 tiles of the double-six set, and none more than twice";
    Error::new(DOMINO_ERROR_RANGE, message)
}

pub(super) fn move_code(mv: Move) -> domino_tricks_move {
    mv.code() as domino_tricks_move
}

pub(super) fn read_move(code: domino_tricks_move) -> Result<Move> {
    u32::try_from(code).ok().and_then(Move::from_code).ok_or_else(|| not_a_move(code))
}

#[cold]
fn not_a_move(code: i32) -> Error {
    let advice = match u16::try_from(code).ok().and_then(domino_core::Move::from_code) {
        Some(_) => "a domino_move is for the functions without \"tricks\" in their names",
        None => "use one that the library gave you",
    };
    Error::new(
        DOMINO_ERROR_RANGE,
        format!("no move of a trick game has the number {code}: {advice}"),
    )
}

/// The move with these parts, legal or not, as from the tiles that a player has picked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_move_new(
    parts: *const domino_tricks_move_parts,
    out: *mut domino_tricks_move,
) -> domino_status {
    guard(|| unsafe {
        Out::new(out, "out")?.set(move_code(read_struct(parts, "parts")?.to_move()?))
    })
}

/// Takes a move apart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_move_split(
    mv: domino_tricks_move,
    out: *mut domino_tricks_move_parts,
) -> domino_status {
    guard(|| unsafe { OutStruct::new(out, "out")?.set(read_move(mv)?.into()) })
}

/// Reads `pass`, `bid:31`, `trump:5`, `6-4`, `heaven+nines`, `down:5-1` or `6-6+6-2/6-3+4-1`. See
/// also `domino_tricks_game_read_move`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_move_parse(
    notation: *const c_char,
    out: *mut domino_tricks_move,
) -> domino_status {
    guard(|| unsafe { Out::new(out, "out")?.set(move_code(text(notation, "notation")?.parse()?)) })
}

/// A move's notation. A hidden tile is written `?`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domino_tricks_move_to_text(
    mv: domino_tricks_move,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> domino_status {
    guard(|| unsafe { write_text(read_move(mv)?, buffer, capacity, length) })
}
