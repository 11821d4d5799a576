//! The catalogue of named games.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::RangeInclusive;

use domino_core::internal::{distance, same_name};

use super::options::{
    ALL_PASS, BANK, BANKER, BONUSES, CONTRACTS, NELLO_DOUBLES, OVERTRICKS, PLAYERS, ROUNDS,
    SCORING, TARGET,
};
use super::{OptionInfo, Rules, RulesError, Scoring};
use crate::tiles::{TileBag, chinese, tile};

/// How a round is played and scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    /// An auction for points, which lie in tricks and counters.
    Counters,
    /// An auction for tricks.
    Tricks,
    /// Leads are beaten or not, and the last trick wins.
    Stacks,
    /// Two hands each, against a banker.
    Splits,
}

/// A named game.
///
/// ```
/// let variant = domino_tricks::Variant::find("天九")?;
/// assert_eq!(variant.name(), "tien-gow");
/// assert_eq!(variant.rules().hand_size(), 8);
/// # Ok::<(), domino_tricks::RulesError>(())
/// ```
pub struct Variant {
    name: &'static str,
    title: &'static str,
    aliases: &'static [&'static str],
    region: &'static str,
    summary: &'static str,
    pub(super) system: System,
    pub(super) tiles: TileBag,
    pub(super) hand_size: usize,
    pub(super) teams: bool,
    pub(super) players: RangeInclusive<usize>,
    options: &'static [OptionInfo],
    /// Sets the defaults, which may depend on the options that are already in the rules.
    pub(super) defaults: fn(&mut Rules),
}

static TEXAS_42: Variant = Variant {
    name: "texas-42",
    title: "Texas 42",
    aliases: &["42", "Forty-Two"],
    region: "North America",
    summary: "Partners bid for the 42 points in seven tricks, and the bidder names trumps.",
    system: System::Counters,
    tiles: TileBag::DOUBLE_SIX,
    hand_size: 7,
    teams: true,
    players: 4..=4,
    options: &[PLAYERS, TARGET, ROUNDS, SCORING, ALL_PASS, CONTRACTS, NELLO_DOUBLES],
    defaults: |rules| rules.target = Some(if rules.scoring == Scoring::Points { 250 } else { 7 }),
};

const HALF_BLANKS: TileBag =
    TileBag::of(&[tile(1, 0), tile(2, 0), tile(3, 0), tile(4, 0), tile(5, 0), tile(6, 0)]);

static MOON: Variant = Variant {
    name: "moon",
    title: "Moon",
    aliases: &["Shoot the Moon"],
    region: "North America",
    summary: "Three players bid for tricks, and the bidder takes the widow and names trumps.",
    system: System::Tricks,
    tiles: TileBag::from_bits(TileBag::DOUBLE_SIX.once & !HALF_BLANKS.once),
    hand_size: 7,
    teams: false,
    players: 3..=3,
    options: &[PLAYERS, TARGET, ROUNDS, OVERTRICKS],
    defaults: |rules| {
        rules.players = 3;
        rules.target = Some(21);
    },
};

static TIEN_GOW: Variant = Variant {
    name: "tien-gow",
    title: "Tien Gow",
    aliases: &["Tin Kau", "Tian Jiu", "天九"],
    region: "Asia",
    summary: "Beat the lead or put tiles face down; whoever takes the last trick is paid.",
    system: System::Stacks,
    tiles: chinese::SET,
    hand_size: 8,
    teams: false,
    players: 4..=4,
    options: &[PLAYERS, ROUNDS, BANKER, BONUSES],
    defaults: |rules| rules.rounds = Some(8),
};

static PAI_GOW: Variant = Variant {
    name: "pai-gow",
    title: "Pai Gow",
    aliases: &["Pai Jiu", "牌九"],
    region: "Asia",
    summary: "Split four tiles into two hands, and beat both of the banker's.",
    system: System::Splits,
    tiles: chinese::SET,
    hand_size: 4,
    teams: false,
    players: 2..=8,
    options: &[PLAYERS, ROUNDS, BANK],
    defaults: |rules| rules.rounds = Some(rules.players),
};

static CATALOGUE: [&Variant; 4] = [&TEXAS_42, &MOON, &TIEN_GOW, &PAI_GOW];

impl Variant {
    /// Every variant. Later releases may add more at the end.
    pub const fn all() -> &'static [&'static Self] {
        &CATALOGUE
    }

    /// The variant with this name, title or alias, in any case and with any punctuation.
    pub fn find(name: &str) -> Result<&'static Self, RulesError> {
        let is_named = |variant: &&Self| variant.names().any(|known| same_name(name, known));
        CATALOGUE.into_iter().find(is_named).ok_or_else(|| {
            let near = |variant: &&Self| variant.names().map(|known| distance(name, known)).min();
            let nearest = CATALOGUE.into_iter().min_by_key(near).map_or("", Self::name);
            RulesError::UnknownVariant { name: name.into(), nearest }
        })
    }

    /// The name used in files and code, as in `texas-42`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The name to show people, as in `Texas 42`.
    pub const fn title(&self) -> &'static str {
        self.title
    }

    /// Other names that find it.
    pub const fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// Who invented it, which for all of these is `traditional`.
    pub const fn inventor(&self) -> &'static str {
        "traditional"
    }

    /// The part of the world that it is known in.
    pub const fn region(&self) -> &'static str {
        self.region
    }

    /// The game in one sentence.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// The options that it has.
    pub const fn options(&self) -> &'static [OptionInfo] {
        self.options
    }

    /// The numbers of players that it can seat.
    pub fn players(&self) -> RangeInclusive<usize> {
        self.players.clone()
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.aliases.iter().copied().chain([self.name, self.title])
    }
}

impl Eq for Variant {}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.name)
    }
}
