//! Who moves next after a charted move, and how much choice the opponents then have.

use core::hint::select_unpredictable;

use super::chart::SEATS;

/// Against each tile beyond one that the next seat could place. Leaving few replies counts for most.
const PER_REPLY: i32 = 48;
/// Against each tile that fits in the hand of a second opponent.
const PER_LATER_REPLY: i32 = 12;

/// The hands of the root, as one seat looks round the table.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub own: u32,
    /// The seats that follow, in order, and their hands. With two players the seat is among them.
    seats: [u8; SEATS - 1],
    hands: [u32; SEATS - 1],
    /// The next seat's hand, and 32 bits above it that of any second opponent.
    opponents: u64,
    /// One of these must fit after the seat's move for the round to go on.
    pub unblocking: u32,
}

impl Outlook {
    pub fn new(hands: &[u32], seat: usize, ends_when_stuck: bool) -> Self {
        let seats = [1, 2, 3].map(|later| (seat + later) % hands.len());
        let [next, _, last] = seats.map(|seat| hands[seat]);
        let second_opponent = if hands.len() > 2 { last } else { 0 };
        Self {
            own: hands[seat],
            seats: seats.map(|seat| seat as u8),
            hands: seats.map(|seat| hands[seat]),
            opponents: u64::from(next) | u64::from(second_opponent) << 32,
            unblocking: if ends_when_stuck { next } else { u32::MAX },
        }
    }

    /// The first seat after `own_seat` that holds one of the `fitting` tiles; the others pass.
    #[inline(always)]
    pub fn next_to_place(&self, own_seat: u8, fitting: u32) -> u8 {
        let mut next = own_seat;
        for later in (0..SEATS - 1).rev() {
            next = select_unpredictable(self.hands[later] & fitting != 0, self.seats[later], next);
        }
        next
    }

    /// What the opponents' choice among the `fitting` tiles takes off a move's priority.
    #[inline(always)]
    pub fn cost_of_replies(&self, fitting: u32) -> i32 {
        let [replies, later_replies] = count_halves(twice(fitting) & self.opponents);
        PER_REPLY * replies.max(1) + PER_LATER_REPLY * later_replies
    }
}

/// The tiles in both halves of a word.
#[inline(always)]
pub(super) fn twice(tiles: u32) -> u64 {
    u64::from(tiles) << 32 | u64::from(tiles)
}

/// The bits in the low half and in the high. The portable build has no instruction for it, and this
/// counts both for the price of one.
#[inline(always)]
fn count_halves(bits: u64) -> [i32; 2] {
    let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
    let fours = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    let bytes = (fours + (fours >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
    let sums = bytes.wrapping_mul(0x0101_0101).to_le_bytes();
    [sums[3].into(), sums[7].into()]
}
