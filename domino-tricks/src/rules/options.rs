//! The one table of options. Everything that is per option is generated from it.

use domino_core::internal::{MAX_POINTS, Stored, option_info};

use super::{
    AllPass, Bank, Banker, Bonuses, Contracts, NelloDoubles, OptionInfo, OptionKind, OptionValue,
    RulesBuilder, Scoring, Variant,
};

macro_rules! options {
    ($(#[doc = $help:literal] $constant:ident $name:ident: $type:ty = $plain:expr, $kind:expr;)+) => {
        /// A variant with every option resolved and checked. An option that the variant does not
        /// have keeps a default, which changes nothing.
        ///
        /// ```
        /// use domino_tricks::Rules;
        /// use domino_tricks::rules::{Contracts, Scoring};
        ///
        /// let rules = Rules::builder("42").scoring(Scoring::Points).option("contracts", "nello");
        /// let rules = rules.build()?;
        /// assert_eq!(rules.target(), Some(250));
        /// assert_eq!(rules.contracts(), Contracts::NELLO);
        /// # Ok::<(), domino_tricks::RulesError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Rules {
            pub(super) variant: &'static Variant,
            $(pub(super) $name: $type,)+
        }

        $(pub(super) const $constant: OptionInfo = {
            use OptionKind::*;
            option_info(stringify!($name), $help, $kind)
        };)+

        pub(super) const OPTIONS: &[OptionInfo] = &[$($constant),+];

        impl Rules {
            $(#[doc = $help]
            #[inline]
            pub const fn $name(&self) -> $type {
                self.$name
            })+

            /// The options that hold unless the variant says otherwise.
            pub(super) fn plain(variant: &'static Variant) -> Self {
                Self { variant, $($name: $plain,)+ }
            }

            pub(super) fn value_of(&self, info: &OptionInfo) -> OptionValue<'static> {
                match info.name() {
                    $(stringify!($name) => self.$name.to_value(),)+
                    _ => OptionValue::None,
                }
            }

            pub(super) fn set(&mut self, info: &OptionInfo, checked: OptionValue<'_>) {
                match info.name() {
                    $(stringify!($name) => {
                        self.$name = Stored::from_value(checked).unwrap_or(self.$name);
                    })+
                    _ => {}
                }
            }
        }

        impl RulesBuilder {
            $(#[doc = $help]
            #[must_use]
            pub fn $name(self, value: options!(@argument $name $type)) -> Self {
                self.option(stringify!($name), <$type>::to_value(value.into()))
            })+
        }
    };
    // These take a number, or `None`.
    (@argument target $type:ty) => { impl Into<$type> };
    (@argument rounds $type:ty) => { impl Into<$type> };
    (@argument $name:ident $type:ty) => { $type };
}

options! {
    /// How many seats there are.
    PLAYERS players: usize = 4, Number(2, 8);
    /// The score that ends the match.
    TARGET target: Option<i32> = None, NumberOrNone(1, MAX_POINTS);
    /// How many rounds the match lasts at most.
    ROUNDS rounds: Option<usize> = None, NumberOrNone(1, 10_000);
    /// Whether sides score marks for bids, or the points that they take.
    SCORING scoring: Scoring = Scoring::Marks, Choice(Scoring::NAMES);
    /// Whether a deal that nobody bids on is thrown in, or the last seat must bid.
    ALL_PASS all_pass: AllPass = AllPass::Redeal, Choice(AllPass::NAMES);
    /// The special contracts that are allowed.
    CONTRACTS contracts: Contracts = Contracts::NONE, Choices(Contracts::NAMES);
    /// Where the doubles belong under nello.
    NELLO_DOUBLES nello_doubles: NelloDoubles = NelloDoubles::Suit, Choice(NelloDoubles::NAMES);
    /// Whether a made bid below 21 scores the tricks taken, and not only those bid.
    OVERTRICKS overtricks: bool = false, Bool;
    /// What multiplies the payments to and from the banker.
    BANKER banker: Banker = Banker::Rising, Choice(Banker::NAMES);
    /// The bonuses that are paid.
    BONUSES bonuses: Bonuses = Bonuses::ALL, Choices(Bonuses::NAMES);
    /// Whether the bank moves on one seat each round.
    BANK bank: Bank = Bank::Rotate, Choice(Bank::NAMES);
}
