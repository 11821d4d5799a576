//! A named game, and how its defaults are looked up.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Rules, RulesError, catalogue::CATALOGUE, options::Setting};
use crate::base::names::{distance, same_name};

/// A name for a set of options.
pub struct Variant {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) aliases: &'static [&'static str],
    pub(super) inventor: &'static str,
    pub(super) region: &'static str,
    pub(super) summary: &'static str,
    /// The variant that this one is a twist on.
    pub(super) base: Option<&'static Variant>,
    pub(super) settings: &'static [Setting<'static>],
    /// Applied after `settings`, in order, where they hold.
    pub(super) adjustments: &'static [(When, Setting<'static>)],
    /// `rounds` is the number of doubles in the set.
    pub(super) round_per_double: bool,
}

/// The tables at which a default holds.
pub(super) enum When {
    Players(usize),
    PlayersFrom(usize),
    SetFrom(u8),
    /// This is the largest of the sets 6, 9 and 12 that the set reaches; 6 for a smaller one.
    Set(u8),
    Teams,
    Both(&'static When, &'static When),
}

impl When {
    const fn holds(&self, table: &Rules) -> bool {
        match *self {
            Self::Players(players) => table.players == players,
            Self::PlayersFrom(players) => table.players >= players,
            Self::SetFrom(set) => table.set >= set,
            Self::Set(set) => (if table.set < 6 { 6 } else { table.set / 3 * 3 }) == set,
            Self::Teams => table.teams,
            Self::Both(first, second) => first.holds(table) && second.holds(table),
        }
    }
}

impl Variant {
    /// Every variant. Later releases may add more at the end.
    pub const fn all() -> &'static [&'static Self] {
        CATALOGUE
    }

    /// The variant with this name, title or alias, in any case and with any punctuation.
    pub fn find(name: &str) -> Result<&'static Self, RulesError> {
        let variants = || CATALOGUE.iter().copied();
        let found = variants().find(|variant| variant.names().any(|known| same_name(name, known)));
        found.ok_or_else(|| {
            let near = |variant: &&Self| variant.names().map(|known| distance(name, known)).min();
            let nearest = variants().min_by_key(near).map_or("", Self::name);
            RulesError::UnknownVariant { name: name.into(), nearest }
        })
    }

    /// The variant with exactly this [`name`](Self::name), for constants.
    pub(crate) const fn named(name: &str) -> Option<&'static Self> {
        let mut variants = CATALOGUE;
        while let [variant, later @ ..] = variants {
            if same_bytes(variant.name.as_bytes(), name.as_bytes()) {
                return Some(variant);
            }
            variants = later;
        }
        None
    }

    /// The name used in files and code, as in `fives-and-threes`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The name to show people, as in `Fives and Threes`.
    pub const fn title(&self) -> &'static str {
        self.title
    }

    /// Other names that find it.
    pub const fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// Who invented it, or `traditional`.
    pub const fn inventor(&self) -> &'static str {
        self.inventor
    }

    /// The part of the world that it is known in, as in `Caribbean`; `Worldwide` for a game that
    /// has no one home, and `Invented` for one that has an inventor instead.
    pub const fn region(&self) -> &'static str {
        self.region
    }

    /// The game in one sentence.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// The variant that this one is a twist on, if any.
    pub const fn base(&self) -> Option<&'static Self> {
        self.base
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name, self.title].into_iter().chain(self.aliases.iter().copied())
    }

    /// Writes into `rules` the defaults for the set, players and teams of `table`.
    pub(super) const fn apply_defaults(&self, table: &Rules, rules: &mut Rules) {
        if let Some(base) = self.base {
            base.apply_defaults(table, rules);
        }
        let mut settings = self.settings;
        while let [setting, later @ ..] = settings {
            rules.apply(setting);
            settings = later;
        }
        let mut adjustments = self.adjustments;
        while let [(when, setting), later @ ..] = adjustments {
            if when.holds(table) {
                rules.apply(setting);
            }
            adjustments = later;
        }
        if self.round_per_double {
            rules.rounds = Some(table.set as usize + 1);
        }
    }
}

const fn same_bytes(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([a, a_rest @ ..], [b, b_rest @ ..]) => *a == *b && same_bytes(a_rest, b_rest),
        _ => a.is_empty() && b.is_empty(),
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Variant {}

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
        self.name.fmt(f)
    }
}
