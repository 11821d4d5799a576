//! Chance from a seed.

use core::fmt;

use rand_chacha::ChaCha20Rng;
use rand_core::{Rng, SeedableRng};

use super::{Match, Seated};
use crate::base::random::below;
use crate::round::{DealError, Event, Phase, ScorerFailed};

/// Answers a match's deals and rolls from a key, with ChaCha20.
///
/// The same key gives the same deals on every platform and in every release. Each round's deal and
/// each roll has its own place in the cipher's output, so a dealer has no state: neither the moves
/// made nor an undo change what comes next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dealer {
    key: [u8; 32],
}

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Deal = 0,
    Dice = 1,
    Bot = 2,
    #[cfg(feature = "files")]
    Salt = 3,
}

impl Dealer {
    /// A dealer for tests and analysis, whose key is the seed's eight bytes, lowest first, and then
    /// zeros. A player can find a small seed from their own hand, so a server needs
    /// [`from_key`](Self::from_key).
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self { key }
    }

    /// A dealer with a full key. Take it from the operating system's generator, and keep it secret.
    pub const fn from_key(key: [u8; 32]) -> Self {
        Self { key }
    }

    /// The key, which gives away every deal.
    pub const fn key(&self) -> [u8; 32] {
        self.key
    }

    /// A seed for the bot in `seat`, unrelated to the deals and dice.
    #[inline]
    pub fn bot_seed(&self, seat: usize) -> u64 {
        self.stream(Purpose::Bot, seat as u32).next_u64()
    }

    /// Deals and rolls until a seat is to move or the match is over.
    pub fn serve<R: Seated + Clone>(
        &self,
        game: &mut Match<R>,
        mut on_event: impl FnMut(Event),
    ) -> Result<(), ScorerFailed> {
        while self.serve_once(game, &mut on_event)? {}
        Ok(())
    }

    /// Makes the deal or the roll that is due, and says whether one was.
    pub(crate) fn serve_once<R: Seated + Clone>(
        &self,
        game: &mut Match<R>,
        on_event: impl FnMut(Event),
    ) -> Result<bool, ScorerFailed> {
        match game.phase() {
            Phase::Deal => match game.deal_from(&mut self.shuffler(game.round() + 1), on_event) {
                Err(DealError::Scorer(failed)) => Err(failed),
                dealt => Ok(dealt.is_ok()),
            },
            Phase::Roll => {
                Ok(game.roll(self.dice(game.round(), game.log.rolls()), on_event).is_ok())
            }
            Phase::Move | Phase::Over => Ok(false),
        }
    }

    /// The generator that shuffles `round`, counted from 1.
    #[inline]
    pub(crate) fn shuffler(&self, round: usize) -> ChaCha20Rng {
        self.stream(Purpose::Deal, round as u32)
    }

    /// The roll that follows `rolls` others in `round`.
    #[inline]
    pub(crate) fn dice(&self, round: usize, rolls: usize) -> [u8; 2] {
        let mut rng = self.stream(Purpose::Dice, round as u32);
        // A roll takes two numbers of two words each.
        rng.set_word_pos(rolls as u128 * 4);
        [(); 2].map(|()| below(&mut rng, 6) as u8 + 1)
    }

    // In line, like its callers, or a firmware gets the cipher twice: from this crate and its own.
    #[inline]
    pub(crate) fn stream(&self, purpose: Purpose, number: u32) -> ChaCha20Rng {
        let mut rng = ChaCha20Rng::from_seed(self.key);
        rng.set_stream((purpose as u64) << 32 | u64::from(number));
        rng
    }
}

impl fmt::Debug for Dealer {
    /// Leaves out the key, so that it stays out of logs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dealer").finish_non_exhaustive()
    }
}
