//! A round's secret, and the commitment to it.
//!
//! The secret is the part of the cipher's output that the round can use, so it tells nothing of the
//! key or of other rounds. Its salt keeps the commitment from confirming a guess at the deal.

use alloc::{format, string::String, vec::Vec};
use core::{convert::Infallible, fmt};

use rand_core::{Rng, TryRng};
use sha2::{Digest, Sha256};

use crate::play::{Dealer, Purpose};

/// A commitment or a secret that cannot be given, or that fails the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum SecretError {
    #[error(
        "the round is not dealt from a key, so it has no secret: a manual deal and a position have none"
    )]
    NoDealer,
    #[error("there is no round {round}: the rounds of this match are 1 to {last}")]
    NoSuchRound { round: usize, last: usize },
    #[error("the secret of round {round} would give away tiles until round {until} has ended")]
    TooEarly { round: usize, until: usize },
    #[error("this is not a round's secret: pass the text exactly as the server gave it")]
    Malformed,
    #[error("the secret is not the one that was committed to")]
    OtherCommitment,
    #[error("the secret is that of round {secret}, but the view is of round {view}")]
    OtherRound { secret: usize, view: usize },
    #[error("the round was not dealt as its secret says")]
    OtherDeal,
    #[error("the dice did not fall as the round's secret says")]
    OtherDice,
}

/// As text, the round and three lists of numbers in hexadecimal, with colons between.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret {
    /// The round, counted from 1.
    pub round: usize,
    /// Numbers that nothing else uses.
    pub salt: Vec<u64>,
    /// The numbers that the deal takes.
    pub deal: Vec<u64>,
    /// The numbers for as many rolls as the round can have.
    pub dice: Vec<u64>,
}

const DIGITS_IN_A_NUMBER: usize = 16;
const NUMBERS_OF_SALT: usize = 4;

impl Secret {
    /// The secret of a `round` without dice, which `deal` deals with the shuffle of `shuffled`.
    pub fn new(
        dealer: &Dealer,
        round: usize,
        shuffled: usize,
        deal: impl FnOnce(&mut dyn Rng),
    ) -> Self {
        let mut salt = dealer.stream(Purpose::Salt, round as u32);
        Self {
            round,
            salt: (0..NUMBERS_OF_SALT).map(|_| salt.next_u64()).collect(),
            deal: numbers_taken(dealer.shuffler(shuffled), deal),
            dice: Vec::new(),
        }
    }

    /// The SHA-256 of the secret's text, in hexadecimal.
    pub fn commitment(&self) -> String {
        hash(&format!("{self}"))
    }

    /// Reads the secret that `commitment` was made for.
    pub fn open(commitment: &str, text: &str) -> Result<Self, SecretError> {
        let text = text.trim();
        let secret = Self::parse(text).ok_or(SecretError::Malformed)?;
        let matches = hash(text).eq_ignore_ascii_case(commitment.trim());
        matches.then_some(secret).ok_or(SecretError::OtherCommitment)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(':');
        let secret = Self {
            round: parts.next()?.parse().ok()?,
            salt: parse_numbers(parts.next()?)?,
            deal: parse_numbers(parts.next()?)?,
            dice: parse_numbers(parts.next()?)?,
        };
        parts.next().is_none().then_some(secret)
    }
}

fn hash(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn parse_numbers(digits: &str) -> Option<Vec<u64>> {
    let number = |start| digits.get(start..start + DIGITS_IN_A_NUMBER);
    let starts = (0..digits.len()).step_by(DIGITS_IN_A_NUMBER);
    starts.map(|start| u64::from_str_radix(number(start)?, 16).ok()).collect()
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.round)?;
        for numbers in [&self.salt, &self.deal, &self.dice] {
            f.write_str(":")?;
            numbers.iter().try_for_each(|number| write!(f, "{number:016x}"))?;
        }
        Ok(())
    }
}

/// The numbers that `deal` takes from `rng`.
fn numbers_taken(mut rng: impl Rng, deal: impl FnOnce(&mut dyn Rng)) -> Vec<u64> {
    let mut taken = Vec::new();
    deal(&mut Numbers(|| {
        let number = rng.next_u64();
        taken.push(number);
        number
    }));
    taken
}

/// What `deal` makes of these numbers; none if it needs more.
pub fn from_numbers<T>(numbers: &[u64], deal: impl FnOnce(&mut dyn Rng) -> T) -> Option<T> {
    let mut taken = 0;
    let dealt = deal(&mut Numbers(|| {
        taken += 1;
        numbers.get(taken - 1).copied().unwrap_or_default()
    }));
    (taken <= numbers.len()).then_some(dealt)
}

/// A generator that asks a function for each number.
struct Numbers<F>(F);

impl<F: FnMut() -> u64> TryRng for Numbers<F> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0() as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}
