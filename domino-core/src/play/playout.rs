//! Short cuts for simulation: rounds between random and greedy bots, without views or events.

use super::{Match, Seated};
use crate::base::MAX_SEATS;
use crate::base::bit_tricks::{BitPicker, Portable};
use crate::base::random::{FastRng, below};
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Deal, Engine, Phase, Position, ScorerFailed, Standing};
use crate::scoring::Scorer;
use crate::tiles::DominoSet;

/// The generators of one simulated match. They are apart so that no move changes a later deal.
pub struct Streams {
    pub(crate) deals: FastRng,
    pub(crate) dice: FastRng,
    pub(crate) seats: [FastRng; MAX_SEATS],
    /// A bit for each seat that plays greedily, and so draws no numbers.
    pub(crate) greedy_seats: u8,
}

impl Default for Streams {
    /// Generators that are still to be seeded.
    fn default() -> Self {
        let seats = [FastRng::UNSEEDED; MAX_SEATS];
        Self { deals: FastRng::UNSEEDED, dice: FastRng::UNSEEDED, seats, greedy_seats: 0 }
    }
}

impl Streams {
    #[inline]
    pub(crate) fn is_greedy(&self, seat: usize) -> bool {
        self.greedy_seats >> (seat % MAX_SEATS) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn roll(&mut self) -> [u8; 2] {
        [(); 2].map(|()| below(&mut self.dice, 6) as u8 + 1)
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// Deals a round over the last `deal`, plays it to its end, and returns the number of moves.
    #[inline(always)]
    pub(super) fn play_whole_round(
        &self,
        position: &mut Position<S, L, C>,
        standing: &Standing,
        deal: &mut Deal,
        streams: &mut Streams,
    ) -> u32 {
        // Only the narrowest hands pick moves by their bits, so only they gain from a second copy.
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if const { <crate::tiles::BitsOf<S> as crate::tiles::Bits>::ROOM <= 32 }
            && let Some(bmi2) = crate::base::bit_tricks::Bmi2::detect()
        {
            return bmi2.run(
                #[inline(always)]
                || self.play_picking(bmi2, position, standing, deal, streams),
            );
        }
        self.play_picking(Portable, position, standing, deal, streams)
    }

    #[inline(always)]
    fn play_picking(
        &self,
        picker: impl BitPicker,
        position: &mut Position<S, L, C>,
        standing: &Standing,
        deal: &mut Deal,
        streams: &mut Streams,
    ) -> u32 {
        let setup = &self.setup;
        if setup.exchanges(standing) {
            *deal = deal.exchanged();
        } else {
            setup.shuffle_over(deal, standing, &mut streams.deals);
        }
        *position = self.before_deal(standing);
        self.deal_into(position, standing, deal, &mut |_| {});
        let mut moves = 0;
        loop {
            let seat = position.progress.seat();
            let choice = if streams.is_greedy(seat) {
                self.greedy_move(position, deal)
            } else {
                self.random_move_by(picker, position, &mut streams.seats[seat])
            };
            if let Some(mv) = choice {
                self.apply(position, deal, mv, &mut |_| {});
                moves += 1;
            } else if position.progress.phase == Phase::Move {
                position.progress.fail();
            } else if position.progress.phase != Phase::Roll
                || position.progress.roll(streams.roll()).is_err()
            {
                return moves;
            }
        }
    }
}

impl<R: Seated + Clone> Match<R> {
    /// What `GreedyBot` chooses from the mover's view.
    pub(crate) fn greedy_move(&self) -> Option<Move> {
        self.dyn_round().greedy_move(&self.0.deal)
    }

    /// Plays the next round, or the first of a new match, and returns the number of
    /// moves. Only the results are kept, not the table or the hand sizes, and matches start from 0.
    #[inline]
    pub(crate) fn play_out(
        &mut self,
        new_match: bool,
        streams: &mut Streams,
    ) -> Result<u32, ScorerFailed> {
        if !new_match {
            self.0.standing = self.next_standing();
        } else if self.0.standing.rounds_played > 0 {
            self.0.standing = Standing::default();
        }
        let state = &mut self.0;
        state.is_dealt = true;
        if state.deal.origin().is_some() && !state.setup().exchanges(&state.standing) {
            state.deal = Deal::unshuffled(state.setup());
        }
        let moves = state.round.dyn_round_mut().play_out(&state.standing, &mut state.deal, streams);
        if state.progress().failed { Err(ScorerFailed) } else { Ok(moves) }
    }
}
