//! Provably fair deals: a commitment before a round, its secret after it, and the check.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::iter::repeat_with;

use rand_core::Rng;

use super::secret::{Secret, SecretError, from_numbers};
use crate::base::random::below;
use crate::moves::Move;
use crate::play::{Purpose, Seated, Step, View};
use crate::records::Game;
use crate::round::{Deal, Phase, Setup, Standing};
use crate::rules::Rules;
use crate::tiles::TileSet;

/// A tile is placed after two rolls at most, and a roll takes two numbers.
const DICE_NUMBERS_FOR_A_TILE: usize = 4;

/// As much of the standing before `round` as decides where the tiles go.
fn before(round: usize) -> Standing {
    Standing { rounds_played: (round - 1) as u16, ..Standing::default() }
}

/// The round whose shuffle `round` is played with.
fn shuffled_in(setup: &Setup, round: usize) -> usize {
    round - usize::from(setup.exchanges(&before(round)))
}

impl Game {
    /// A hash that fixes the deal and the dice of `round`, counted from 1, and shows nothing of
    /// them. Publish it before the round; it can be had at any time.
    ///
    /// It hides the deal only if the key cannot be guessed: see [`Dealer::from_key`].
    ///
    /// ```
    /// use domino_core::{Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::new("block")?, 1);
    /// let commitment = game.commitment(1)?;
    /// while game.round() == 1 {
    ///     game.play(game.legal_moves()[0])?;
    /// }
    /// let seen = game.after_round(1)?.view(0)?;
    /// seen.check_deal(&commitment, &game.secret(1)?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// [`Dealer::from_key`]: crate::Dealer::from_key
    pub fn commitment(&self, round: usize) -> Result<String, SecretError> {
        Ok(self.secret_of(round)?.commitment())
    }

    /// The text from which anyone can work out the deal and the dice of `round`, and of no other.
    /// It is refused until the round has ended, and any that repeats its deal, or the match has.
    pub fn secret(&self, round: usize) -> Result<String, SecretError> {
        let secret = self.secret_of(round)?;
        let until = round + usize::from(self.setup().exchanges(&before(round + 1)));
        let is_last_played = self.phase() == Phase::Over && round <= self.round();
        if self.round() <= until && !is_last_played {
            return Err(SecretError::TooEarly { round, until });
        }
        Ok(secret.to_string())
    }

    fn secret_of(&self, round: usize) -> Result<Secret, SecretError> {
        let dealer = self.dealer().ok_or(SecretError::NoDealer)?;
        let last = self.rules().rounds().unwrap_or(Rules::ROUND_LIMIT);
        if !(1..=last).contains(&round) {
            return Err(SecretError::NoSuchRound { round, last });
        }
        let shuffled = shuffled_in(self.setup(), round);
        if self.resumed_from().is_some() && shuffled <= self.first_round() {
            return Err(SecretError::NoDealer);
        }
        let secret = Secret::new(dealer, round, shuffled, |rng| {
            self.setup().shuffle(&before(shuffled), rng);
        });
        let tiles = if self.rules().dice() { self.tiles().len() + 1 } else { 0 };
        let mut stream = dealer.stream(Purpose::Dice, round as u32);
        let dice = repeat_with(|| stream.next_u64()).take(tiles * DICE_NUMBERS_FOR_A_TILE);
        Ok(Secret { dice: dice.collect(), ..secret })
    }
}

impl<R: Seated + ?Sized> View<R> {
    /// Checks that `secret` is the one behind `commitment`, and that it gives every tile and roll
    /// that this view has seen in its round. Returns the whole deal.
    ///
    /// ```
    /// use domino_core::records::SecretError;
    /// use domino_core::{Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::new("block")?, 1);
    /// let seen = game.view(0)?;
    /// game.abandon()?;
    /// let secret = game.secret(1)?;
    /// assert!(seen.check_deal(&game.commitment(1)?, &secret).is_ok());
    /// assert_eq!(seen.check_deal(&game.commitment(2)?, &secret), Err(SecretError::OtherCommitment));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check_deal(&self, commitment: &str, secret: &str) -> Result<Deal, SecretError> {
        let secret = Secret::open(commitment, secret)?;
        if secret.round != self.round() || !self.is_dealt {
            return Err(SecretError::OtherRound { secret: secret.round, view: self.round() });
        }
        let deal = from_numbers(&secret.deal, |rng| self.deal_again(rng));
        let deal = deal.filter(|deal| self.agrees_with(deal)).ok_or(SecretError::OtherDeal)?;
        let faces = self.steps().filter_map(|step| match step {
            Step::Roll(dice) => Some(dice),
            _ => None,
        });
        let fell_so =
            |rng: &mut dyn Rng| faces.flatten().all(|face| face == below(rng, 6) as u8 + 1);
        match from_numbers(&secret.dice, fell_so) {
            Some(true) => Ok(deal),
            _ => Err(SecretError::OtherDice),
        }
    }

    fn deal_again(&self, rng: &mut dyn Rng) -> Deal {
        if !self.setup().exchanges(&self.standing) {
            return self.setup().shuffle(&self.standing, rng);
        }
        let mut deal = self.setup().shuffle(&before(self.round() - 1), rng).exchanged();
        // The lead follows from the round before, and is checked with that one.
        deal.leader = self.deal.leader;
        deal
    }

    fn agrees_with(&self, deal: &Deal) -> bool {
        let mut hands = deal.hands().map(TileSet::from_iter).collect::<Vec<_>>();
        let mut boneyard = deal.boneyard().iter();
        let mut draws = self.draws();
        let step_agrees = |step| match step {
            Step::Move(seat, Move::Draw) => {
                let seen = draws.next().and_then(|(_, tile)| tile);
                let is_seen = |&&tile: &&_| seen.is_none_or(|seen| seen == tile);
                boneyard.next().filter(is_seen).is_some_and(|&tile| hands[seat].insert(tile))
            }
            Step::Move(seat, mv) => mv.tile().is_none_or(|tile| hands[seat].remove(tile)),
            _ => true,
        };
        let steps_agree = self.steps().all(step_agrees);
        let seat_agrees = |seat| {
            self.dealt(seat).is_none_or(|dealt| dealt == deal.hand(seat))
                && self.hand(seat).is_none_or(|hand| hand == hands[seat])
        };
        steps_agree
            && (0..self.rules().players()).all(seat_agrees)
            && deal.leader() == self.deal.leader()
            && deal.starter() == self.deal.starter()
            && self.boneyard().is_none_or(|left| deal.boneyard().ends_with(left))
    }
}
