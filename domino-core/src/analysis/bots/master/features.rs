//! What the network is told of a turn and of a placement. All of it is known to the mover.
//!
//! The weights go by the order of the features, so any change here needs them trained again.

use super::network::{FeatureWriter, Features, OUTPUT_ROW, TURN_FEATURES};
use super::stakes::Stakes;
use crate::search::{Choice, Knowledge, Prospect, SeatRecord, SixTiles};
use crate::tiles::{Bits, TileSet};

const TILES: usize = 28;
const NUMBERS: usize = 7;
/// Each count up to this has a feature of its own.
const COUNTS: usize = 24;

/// `BINOMIALS[k][n]` is the number of ways to take `k` tiles out of `n`.
static BINOMIALS: [[f32; 32]; 32] = {
    let mut ways = [[0.0; 32]; 32];
    ways[0] = [1.0; 32];
    let mut cell = 32;
    while cell < 32 * 32 {
        let k = cell / 32;
        let n = cell % 32;
        if n > 0 {
            ways[k][n] = ways[k][n - 1] + ways[k - 1][n - 1];
        }
        cell += 1;
    }
    ways
};

#[inline]
fn suit(number: usize) -> SixTiles {
    Bits::narrow(TileSet::suit(number as u8))
}

#[inline]
fn count(tiles: SixTiles) -> f32 {
    tiles.count_ones() as f32
}

/// Another seat, as the mover sees it.
struct Other<'a> {
    record: &'a SeatRecord,
    /// The tiles that it may hold.
    pool: SixTiles,
    /// By the size of a pool, how many hands it could give.
    hands: &'static [f32; 32],
    one_hand_in_all: f32,
}

impl<'a> Other<'a> {
    #[inline]
    fn new(record: &'a SeatRecord, unseen: SixTiles) -> Self {
        let pool = unseen & !record.lacks;
        let hands = &BINOMIALS[usize::from(record.hand_size) % 32];
        let one_hand_in_all = 1.0 / hands[pool.count_ones() as usize % 32].max(1.0);
        Self { record, pool, hands, one_hand_in_all }
    }

    /// The chance that it holds none of `tiles`, if all hands from its pool are as likely.
    #[inline]
    fn lacks(&self, tiles: SixTiles) -> f32 {
        self.hands[(self.pool & !tiles).count_ones() as usize % 32] * self.one_hand_in_all
    }

    #[inline(always)]
    fn write_size(&self, out: &mut FeatureWriter<'_>) {
        out.number(f32::from(self.record.hand_size) / 4.0 - 1.0);
        out.flag(self.record.hand_size == 1);
        out.flag(self.record.hand_size == 2);
    }

    #[inline(always)]
    fn write_number(&self, number: usize, out: &mut FeatureWriter<'_>) {
        out.number(self.lacks(suit(number)));
        out.number(f32::from(self.record.showed[number % 8]) / 2.0);
        out.number(f32::from(self.record.covered[number % 8]) / 2.0);
        out.number(f32::from(self.record.spared[number % 8]) / 2.0);
    }
}

/// A choice, for a mover who holds `hand`.
pub(super) struct Outlook<'a> {
    choice: &'a Choice,
    stakes: &'a Stakes,
    hand: SixTiles,
    unseen: SixTiles,
    next: Other<'a>,
    /// With teams, the partner and the seat before the mover.
    far_seats: Option<[Other<'a>; 2]>,
}

impl<'a> Outlook<'a> {
    #[inline]
    pub fn new(choice: &'a Choice, hand: SixTiles, stakes: &'a Stakes) -> Self {
        let unseen = choice.knowledge.off_table & !hand;
        let other =
            |seat: usize| Other::new(&choice.knowledge.seats[seat % Knowledge::SEATS], unseen);
        let seat = choice.seat;
        let next = other(if stakes.has_teams { seat + 1 } else { seat ^ 1 });
        let far_seats = stakes.has_teams.then(|| [other(seat + 2), other(seat + 3)]);
        Self { choice, stakes, hand, unseen, next, far_seats }
    }

    /// The features that all placements share.
    pub fn write_turn(&self, features: &mut Features) {
        let knowledge = &self.choice.knowledge;
        let mut out = features.write(0);
        out.number(1.0);
        out.flags(self.hand.widen().iter().map(|tile| tile.index()), TILES);
        out.number(count(self.hand) / 4.0 - 1.0);
        out.number(self.unseen.pips() as f32 / count(self.unseen).max(1.0) / 2.0 - 3.0);
        out.number(f32::from(knowledge.drawable) / 8.0);
        out.flag(knowledge.drawable > 0);
        out.flag(knowledge.off_table.count_ones() as usize == TILES);
        for nearness in self.stakes.nearness(self.choice.scores[1]) {
            out.number(nearness);
        }
        self.next.write_size(&mut out);
        for other in self.far_seats.iter().flatten() {
            other.write_size(&mut out);
        }
        out.finish(TURN_FEATURES);
    }

    pub fn write_move(&self, prospect: &Prospect, features: &mut Features) {
        let placement = prospect.placement;
        let tile = placement.tile();
        let kept = self.hand & !SixTiles::only(tile);
        let mut out = features.write(TURN_FEATURES);
        out.flags([tile.index()], TILES);
        out.flag(tile.is_double());
        out.number(f32::from(tile.pips()) / 4.0 - 1.5);
        self.write_kept(kept, prospect.fitting, &mut out);

        out.flag(prospect.far_end == Some(placement.showing()));
        out.flag(prospect.fitting & self.unseen == 0);
        out.number(count(prospect.fitting & self.unseen) / 4.0 - 1.0);
        out.number(self.next.lacks(prospect.fitting));
        match &self.far_seats {
            Some(seats) => seats.iter().for_each(|other| out.number(other.lacks(prospect.fitting))),
            None => out.skip(2),
        }

        self.write_number(placement.touching().into(), kept, &mut out);
        self.write_number(placement.showing().into(), kept, &mut out);
        if let Some(far_end) = prospect.far_end {
            self.write_number(far_end.into(), kept, &mut out);
        } else {
            out.skip(Self::NUMBER_FEATURES);
        }
        out.flags([placement.showing().into()], NUMBERS);
        out.flags(prospect.far_end.map(usize::from), NUMBERS);
        if self.stakes.scores_count() {
            self.write_points(prospect, kept, &mut out);
        }
        out.finish(OUTPUT_ROW);
    }

    /// How well the rest of the hand hangs together.
    #[inline(always)]
    fn write_kept(&self, kept: SixTiles, fitting: SixTiles, out: &mut FeatureWriter<'_>) {
        let doubles = SixTiles::narrow(TileSet::DOUBLES);
        let mut numbers = 0_u8;
        let mut linked = 0;
        let mut reachable = 0;
        for tiles in (0..NUMBERS).map(suit) {
            let held = kept & tiles;
            numbers += u8::from(held != 0);
            linked |= if held & held.wrapping_sub(1) != 0 { held } else { 0 };
            reachable |=
                if tiles & (self.unseen | fitting & kept) & !doubles != 0 { held } else { 0 };
        }
        out.number(kept.pips() as f32 / 16.0 - 1.0);
        out.number(f32::from(numbers) / 2.0 - 2.0);
        out.number(count(kept & doubles));
        out.number(count(kept & !linked));
        out.flag(kept & !(reachable | fitting) != 0);
        out.number(count(kept & fitting) / 2.0);
        out.flag(kept & fitting == 0);
    }

    const NUMBER_FEATURES: usize = 19;

    /// Who is strong in a number.
    #[inline(always)]
    fn write_number(&self, number: usize, kept: SixTiles, out: &mut FeatureWriter<'_>) {
        let tiles = suit(number);
        let double = tiles & SixTiles::narrow(TileSet::DOUBLES);
        let own = &self.choice.knowledge.seats[self.choice.seat % Knowledge::SEATS];
        out.number(count(kept & tiles) / 2.0);
        out.flag(kept & tiles == 0);
        out.flag(kept & double != 0);
        out.number(count(self.unseen & tiles) / 2.0 - 1.0);
        out.flag(self.unseen & tiles == 0);
        out.flag(self.unseen & double != 0);
        out.number(f32::from(own.showed[number % 8]) / 2.0);
        self.next.write_number(number, out);
        match &self.far_seats {
            Some(seats) => seats.iter().for_each(|other| other.write_number(number, out)),
            None => out.skip(8),
        }
    }

    /// The points now, the next seat's best reply, and the mover's own if the table stayed.
    #[inline(always)]
    fn write_points(&self, prospect: &Prospect, kept: SixTiles, out: &mut FeatureWriter<'_>) {
        let stakes = self.stakes;
        let [own_score, other_score] = self.choice.scores;
        let gain = stakes.gain(own_score, prospect);
        let own_score = own_score + gain;
        let mut better_replies = 0;
        let mut no_better_reply = 1.0;
        let mut reply = 0.0;
        let mut winning_replies = 0;
        let mut follow_up = 0;
        for (&points, &tiles) in stakes.levels().iter().zip(&prospect.replies) {
            if tiles & kept != 0 {
                follow_up = follow_up.max(stakes.pegged(own_score, points));
            }
            if tiles & self.next.pool != 0 && stakes.pegged(other_score, points) > 0 {
                better_replies |= tiles;
                let no_reply = self.next.lacks(better_replies);
                reply += (no_better_reply - no_reply) * points as f32;
                no_better_reply = no_reply;
                winning_replies |= if stakes.wins(other_score, points) { tiles } else { 0 };
            }
        }
        out.number(gain as f32 * stakes.per_point);
        out.number(2.0 * reply * stakes.per_point);
        out.number(1.0 - no_better_reply);
        out.number(if winning_replies == 0 {
            0.0
        } else {
            2.0 - 2.0 * self.next.lacks(winning_replies)
        });
        out.number(follow_up as f32 * stakes.per_point);
        out.flag(stakes.wins(own_score, follow_up));
        for nearness in stakes.nearness(own_score) {
            out.number(nearness);
        }
        out.flags([prospect.count.into()], COUNTS);
    }
}
