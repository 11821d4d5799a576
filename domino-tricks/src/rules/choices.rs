//! The values of the options that take names.

use domino_core::internal::{Stored, choice_list, chosen_bits, named_enum};

use super::OptionValue;

named_enum! {
    /// How 42 is scored.
    pub enum Scoring("scoring") {
        /// A round is worth one mark, or one for each 42 that was bid.
        Marks = "marks",
        /// Sides score the points that they take, and the bid when it is set.
        Points = "points",
    }
}

named_enum! {
    /// What happens when nobody wants to bid.
    pub enum AllPass("rule for all passing") {
        /// The deal is thrown in.
        Redeal = "redeal",
        /// The last seat may not pass after the others have.
        DealerBids = "dealer-bids",
    }
}

named_enum! {
    /// Where the doubles belong under nello.
    pub enum NelloDoubles("place for doubles") {
        /// In a suit of their own, which trumps nothing.
        Suit = "suit",
        /// At the top of their number's suit.
        High = "high",
        /// At the bottom of their number's suit.
        Low = "low",
    }
}

named_enum! {
    /// What multiplies the payments to and from the banker of Tien Gow.
    pub enum Banker("banker's multiplier") {
        /// 2 for a new banker, and 1 more for each round that it then wins.
        Rising = "rising",
        /// Always 2.
        Double = "double",
        /// Always 1.
        Even = "even",
    }
}

named_enum! {
    /// Who holds the bank in Pai Gow.
    pub enum Bank("bank") {
        /// It moves on one seat each round.
        Rotate = "rotate",
        /// It stays with the first banker.
        Fixed = "fixed",
    }
}

macro_rules! stored_by_name {
    ($($type:ty),+) => {$(
        #[doc(hidden)]
        impl Stored for $type {
            fn to_value(self) -> OptionValue<'static> {
                OptionValue::Text(self.name())
            }

            fn from_value(value: OptionValue<'_>) -> Option<Self> {
                if let OptionValue::Text(name) = value { name.parse().ok() } else { None }
            }
        }
    )+};
}
stored_by_name!(Scoring, AllPass, NelloDoubles, Banker, Bank);

/// Declares a set of named flags, for an option that takes a list of names.
macro_rules! flags {
    ($(#[$meta:meta])* pub struct $type:ident {
        $($(#[$flag_meta:meta])* $flag:ident = $bit:literal $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $type(u8);

        impl $type {
            $($(#[$flag_meta])* pub const $flag: Self = Self(1 << $bit);)+
            /// None of them.
            pub const NONE: Self = Self(0);
            /// All of them. Later releases may add more.
            pub const ALL: Self = Self(0 $(| 1 << $bit)+);
            pub(crate) const NAMES: &'static [&'static str] = &[$($name),+];

            /// Whether all of `other` are here.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }

        impl core::ops::BitOr for $type {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        #[doc(hidden)]
        impl Stored for $type {
            fn to_value(self) -> OptionValue<'static> {
                OptionValue::Choices(choice_list(Self::NAMES, self.0))
            }

            fn from_value(value: OptionValue<'_>) -> Option<Self> {
                let OptionValue::Choices(list) = value else { return None };
                Some(Self(chosen_bits(list)))
            }
        }
    };
}

flags! {
    /// The special contracts of 42 that a table allows. Join them with `|`.
    pub struct Contracts {
        /// A bidder of 42 or more may undertake to win no trick.
        NELLO = 0 "nello",
        /// A seat with four doubles may bid four marks, and its partner names trumps.
        PLUNGE = 1 "plunge",
        /// A seat with three doubles may bid two marks in the same way.
        SPLASH = 2 "splash",
    }
}

flags! {
    /// The bonuses of Tien Gow that a table pays. Join them with `|`.
    pub struct Bonuses {
        /// For a trick that the supreme pair takes.
        SUPREME = 0 "supreme",
        /// For a trick that a quartet takes.
        QUARTET = 1 "quartet",
        /// For taking the last trick with `2-1` alone.
        LOW_FINISH = 2 "low-finish",
        /// For taking a `2-1` that is led to the last trick with `4-2`.
        CAPTURE = 3 "capture",
        /// For taking all eight stacks.
        SWEEP = 4 "sweep",
    }
}
