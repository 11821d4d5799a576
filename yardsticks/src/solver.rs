//! The value of one round with no target, by MTD(f) over alpha-beta with a transposition table. The
//! even seats maximise.

use crate::random::{Deck, Random};
use crate::set::{Hand, Set, TILES, tiles_of};

const UNBOUNDED: i32 = 999;
/// Added to the number of an end that is a double, where that counts.
const CROSSWISE: u8 = 16;

/// `6-6` leads, and the winners score all pips left.
pub fn solve_partnership(deals: u64) -> i64 {
    Solver::<4, false>::new(1 << 16).solve_deals(deals, Some(TILES - 1))
}

/// Fives and Threes with fourteen tiles each. Seat 0 leads any.
pub fn solve_i_see_you(deals: u64) -> i64 {
    Solver::<2, true>::new(1 << 22).solve_deals(deals, None)
}

#[derive(Clone, Copy)]
struct Bounds {
    key: u64,
    low: i16,
    high: i16,
}

#[derive(Clone, Copy, Default)]
struct Child {
    promise: i32,
    gain: i32,
    tile: u8,
    ends: [u8; 2],
}

/// With `PEGS`, points are those of Fives and Threes.
struct Solver<const SEATS: usize, const PEGS: bool> {
    set: Set,
    hands: [Hand; SEATS],
    table: Vec<Bounds>,
    /// It makes the entries of earlier deals useless, which is quicker than clearing them.
    salt: u64,
    /// By count.
    points: [i32; 40],
}

fn sign_of(seat: usize) -> i32 {
    1 - 2 * (seat as i32 % 2)
}

impl<const SEATS: usize, const PEGS: bool> Solver<SEATS, PEGS> {
    fn new(entries: usize) -> Self {
        let per =
            |count: usize, divisor| if count.is_multiple_of(divisor) { count / divisor } else { 0 };
        Self {
            set: Set::new(),
            hands: [0; SEATS],
            table: vec![Bounds { key: 1, low: 0, high: 0 }; entries],
            salt: 0,
            points: std::array::from_fn(|count| (per(count, 3) + per(count, 5)) as i32),
        }
    }

    /// Returns the sum of the values.
    fn solve_deals(&mut self, deals: u64, forced_lead: Option<usize>) -> i64 {
        let mut random = Random(7);
        let mut deck = Deck::new();
        let mut values = 0;
        for _ in 0..deals {
            self.hands = deck.deal(TILES / SEATS, &mut random);
            self.salt = random.next();
            let leads = forced_lead.map_or(self.hands[0], |tile| 1 << tile);
            let leader = self.hands.iter().position(|hand| hand & leads != 0).unwrap_or(0);
            values += i64::from(self.value_of_lead(leader, leads));
        }
        values
    }

    fn value_of_lead(&mut self, leader: usize, leads: Hand) -> i32 {
        let mut low = -UNBOUNDED;
        let mut high = UNBOUNDED;
        let mut guess = 0;
        while low < high {
            let beta = if guess == low { guess + 1 } else { guess };
            guess = -UNBOUNDED;
            for tile in tiles_of(leads) {
                let gain = if PEGS { self.points[usize::from(self.set.pips[tile])] } else { 0 };
                let ends = self.set.halves[tile];
                self.hands[leader] ^= 1 << tile;
                let rest = self.search(ends, (leader + 1) % SEATS, beta - 1 - gain, beta - gain);
                self.hands[leader] ^= 1 << tile;
                guess = guess.max(gain + rest);
                if guess >= beta {
                    break;
                }
            }
            *(if guess < beta { &mut high } else { &mut low }) = guess;
        }
        guess
    }

    /// The points for a round that this seat went out of, or that was blocked.
    fn round_points(&self, went_out: Option<usize>) -> i32 {
        if PEGS {
            return went_out.map_or(0, sign_of);
        }
        let mut pips = [0; 2];
        for (seat, &hand) in self.hands.iter().enumerate() {
            pips[seat % 2] += self.set.pips_of(hand);
        }
        (pips[0] + pips[1]) * went_out.map_or((pips[1] - pips[0]).signum(), sign_of)
    }

    #[inline]
    fn fitting(&self, [left, right]: [u8; 2]) -> Hand {
        self.set.fitting(left) | self.set.fitting(right)
    }

    #[inline]
    fn key(&self, held: Hand, [left, right]: [u8; 2], seat: usize) -> u64 {
        let turn = u64::from(left.min(right)) << 8 | u64::from(left.max(right)) << 2 | seat as u64;
        let tiles = held.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        (tiles ^ turn ^ self.salt).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }

    /// Writes the placements of `seat`, the most promising first, and returns how many there are.
    #[inline]
    fn expand(&self, before: [u8; 2], seat: usize, children: &mut [Child; 24]) -> usize {
        let mut count = 0;
        for end in 0..if before[0] == before[1] { 1 } else { 2 } {
            for tile in tiles_of(self.hands[seat] & self.set.fitting(before[end])) {
                let pips = self.set.pips[tile];
                let [low, high] = self.set.halves[tile];
                let mut ends = before;
                ends[end] = pips - before[end] % CROSSWISE;
                let mut gain = 0;
                let mut urgency = 0;
                if PEGS {
                    ends[end] |= CROSSWISE * u8::from(low == high);
                    let [left, right] = ends.map(|end| (end % CROSSWISE) << (end / CROSSWISE));
                    gain = self.points[usize::from(left + right)];
                } else {
                    urgency = 10 * i32::from(low == high) + i32::from(pips) / 2;
                }
                let replies = (self.hands[(seat + 1) % SEATS] & self.fitting(ends)).count_ones();
                let promise = 8 * gain + urgency - 6 * replies as i32;
                children[count] = Child { promise, gain, tile: tile as u8, ends };
                count += 1;
            }
        }
        children[..count].sort_unstable_by_key(|child| -child.promise);
        count
    }

    fn search(&mut self, ends: [u8; 2], mut seat: usize, mut alpha: i32, mut beta: i32) -> i32 {
        let fitting = self.fitting(ends);
        let held = self.hands.iter().fold(0, |held, hand| held | hand);
        if held & fitting == 0 {
            return self.round_points(None);
        }
        while self.hands[seat] & fitting == 0 {
            seat = (seat + 1) % SEATS;
        }
        let key = self.key(held, ends, seat);
        let slot = (key >> 40) as usize & (self.table.len() - 1);
        let mut low = -UNBOUNDED;
        let mut high = UNBOUNDED;
        if self.table[slot].key == key {
            low = self.table[slot].low.into();
            high = self.table[slot].high.into();
            if low >= beta || low == high {
                return low;
            }
            if high <= alpha {
                return high;
            }
            alpha = alpha.max(low);
            beta = beta.min(high);
        }

        let window = alpha..beta;
        let sign = sign_of(seat);
        let mut children = [Child::default(); 24];
        let count = self.expand(ends, seat, &mut children);
        let mut best = -sign * UNBOUNDED;
        for child in &children[..count] {
            let gain = sign * child.gain;
            self.hands[seat] ^= 1 << child.tile;
            let rest = match self.hands[seat] {
                0 => self.round_points(Some(seat)),
                _ => self.search(child.ends, (seat + 1) % SEATS, alpha - gain, beta - gain),
            };
            self.hands[seat] ^= 1 << child.tile;
            if sign > 0 {
                best = best.max(gain + rest);
                alpha = alpha.max(best);
            } else {
                best = best.min(gain + rest);
                beta = beta.min(best);
            }
            if alpha >= beta {
                break;
            }
        }
        if best > window.start {
            low = best;
        }
        if best < window.end {
            high = best;
        }
        self.table[slot] = Bounds { key, low: low as i16, high: high as i16 };
        best
    }
}
