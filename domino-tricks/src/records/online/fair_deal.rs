//! Provably fair deals: a commitment before a round, its secret after it, and the check.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use domino_core::Phase;
use domino_core::internal::records::{Secret, from_numbers};
use domino_core::records::SecretError;

use crate::game::Game;
use crate::round::{Match, MoveError, View};
use crate::tiles::TileBag;

impl Game {
    /// A hash that fixes the deal of `round`, counted from 1, and shows nothing of it. Publish it
    /// before the round; it can be had at any time.
    ///
    /// It hides the deal only if the key cannot be guessed: see [`Dealer::from_key`].
    ///
    /// ```
    /// use domino_tricks::{Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::new("pai-gow")?, 1);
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

    /// The text from which anyone can work out the deal of `round`, and of no other. It is refused
    /// until the round has ended, or the match has.
    ///
    /// It shows every hand, and so the tiles that were put down or never played, which the rules
    /// keep hidden for good. Where that matters, publish the secrets when the match is over.
    pub fn secret(&self, round: usize) -> Result<String, SecretError> {
        let secret = self.secret_of(round)?;
        let is_last_played = self.phase == Phase::Over && round == self.round();
        if self.round() <= round && !is_last_played {
            return Err(SecretError::TooEarly { round, until: round });
        }
        Ok(secret.to_string())
    }

    fn secret_of(&self, round: usize) -> Result<Secret, SecretError> {
        let dealer = self.dealer().ok_or(SecretError::NoDealer)?;
        let last = self.rules.last_round();
        if !(1..=last).contains(&round) {
            return Err(SecretError::NoSuchRound { round, last });
        }
        Ok(Secret::new(dealer, round, round, |rng| {
            self.rules.shuffle(round, rng);
        }))
    }
}

impl View {
    /// Checks that `secret` is the one behind `commitment`, and that its deal allows every move
    /// that this view has seen in its round. Returns the hands that were dealt, by seat.
    pub fn check_deal(&self, commitment: &str, secret: &str) -> Result<Vec<TileBag>, SecretError> {
        let secret = Secret::open(commitment, secret)?;
        if secret.round != self.round() || self.round() == 0 {
            return Err(SecretError::OtherRound { secret: secret.round, view: self.round() });
        }
        let dealt = from_numbers(&secret.deal, |rng| self.rules.shuffle(self.round(), rng));
        let (hands, lot) = dealt.ok_or(SecretError::OtherDeal)?;
        let mut game = Match::new(&self.rules);
        game.begin(self.standing, hands, &mut |_| {});
        if lot.is_some_and(|lot| lot != self.standing.leader) || !self.follows_from(game) {
            return Err(SecretError::OtherDeal);
        }
        Ok(hands[..self.rules.players()].into())
    }

    fn follows_from(&self, mut game: Match) -> bool {
        let is_as_dealt = |seat| self.dealt(seat).is_none_or(|hand| hand == game.hands[seat]);
        let agrees = (0..self.rules.players()).all(is_as_dealt)
            && self.widow.is_none_or(|widow| game.widow == Some(widow));
        // Tiles that were put down unseen stay in the hand here, since any may have been the ones.
        let mut is_allowed = |mv| {
            let checked = game.check(mv);
            game.0.apply(mv, &mut |_| {});
            matches!(checked, Ok(()) | Err(MoveError::Hidden | MoveError::MustFollow { .. }))
        };
        if !(agrees && self.moves().all(|(_, mv)| is_allowed(mv))) {
            return false;
        }
        // So a seat has followed suit if all that it should have played can be among those.
        (0..self.rules.players()).all(|seat| {
            let put_down = game.hands[seat].len().saturating_sub(self.hand_size(seat));
            (game.hands[seat] & self.lacks(seat)).len() <= put_down
        })
    }
}
