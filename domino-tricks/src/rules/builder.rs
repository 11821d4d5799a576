//! From a variant and some options to checked rules, and what follows from them.

use core::fmt;

use domino_core::internal::{check_option, nearest, option_info, same_name, seating};
use domino_core::scoring::Seating;

use super::options::{OPTIONS, PLAYERS, SCORING};
use super::{OptionInfo, OptionKind, OptionValue, Rules, RulesError, System, Variant};
use crate::tiles::{TileBag, chinese};

/// Overrides a variant's options, by typed methods or by name. The first mistake is reported by
/// [`build`](Self::build).
#[derive(Clone, Debug)]
pub struct RulesBuilder {
    /// Holds the values that were given.
    given: Result<Rules, RulesError>,
    /// A bit for each of the variant's options that was given.
    is_given: u16,
}

impl RulesBuilder {
    /// Sets an option by its name, in any case and with any punctuation.
    #[must_use]
    pub fn option<'a>(mut self, name: &str, value: impl Into<OptionValue<'a>>) -> Self {
        if let Err(error) = self.try_option(name, value.into()) {
            self.given = Err(error);
        }
        self
    }

    /// Sets an option by name, and reports a wrong name or value at once, changing nothing.
    pub fn try_option(&mut self, name: &str, value: OptionValue<'_>) -> Result<(), RulesError> {
        let given = self.given.as_mut().map_err(|error| *error)?;
        let place = given.variant.place_of(name)?;
        let info = &given.variant.options()[place];
        let (fewest, most) = given.variant.players().into_inner();
        let seats = option_info(PLAYERS.name(), "", OptionKind::Number(fewest as i64, most as i64));
        let limits = if info.name() == seats.name() { &seats } else { info };
        given.set(info, check_option(limits, value)?);
        self.is_given |= 1 << place;
        Ok(())
    }

    /// Resolves the variant's defaults, which may depend on the scoring and the players.
    pub fn build(&self) -> Result<Rules, RulesError> {
        let given = self.given?;
        let variant = given.variant;
        let mut rules = given;
        (variant.defaults)(&mut rules);
        for (place, info) in variant.options().iter().enumerate() {
            if self.is_given >> place & 1 == 1 {
                rules.set(info, given.value_of(info));
            }
        }
        Ok(rules)
    }
}

impl Variant {
    /// The variant as it is usually played.
    pub fn rules(&'static self) -> Rules {
        let mut rules = Rules::plain(self);
        (self.defaults)(&mut rules);
        rules
    }

    /// Its option with this name, in any case and with any punctuation.
    pub fn option(&self, name: &str) -> Result<&'static OptionInfo, RulesError> {
        self.place_of(name).map(|place| &self.options()[place])
    }

    fn place_of(&self, name: &str) -> Result<usize, RulesError> {
        let is_named = |info: &OptionInfo| same_name(name, info.name());
        self.options().iter().position(is_named).ok_or_else(|| {
            if let Some(other) = OPTIONS.iter().find(|info| is_named(info)) {
                let needs = "another variant: this one has no such option";
                return RulesError::Conflict { option: other.name(), needs };
            }
            let nearest = nearest(name, self.options().iter().map(OptionInfo::name));
            RulesError::UnknownOption { name: name.into(), nearest }
        })
    }
}

impl Rules {
    /// The most rounds of a match whose `rounds` is not set.
    pub const ROUND_LIMIT: usize = domino_core::Rules::ROUND_LIMIT;
    /// Every option of any variant. Later releases may add more at the end.
    pub const OPTIONS: &'static [OptionInfo] = OPTIONS;

    /// The variant with this name or alias, as it is usually played.
    pub fn new(variant: &str) -> Result<Self, RulesError> {
        Variant::find(variant).map(Variant::rules)
    }

    /// Starts from the variant with this name or alias.
    pub fn builder(variant: &str) -> RulesBuilder {
        RulesBuilder { given: Self::new(variant), is_given: 0 }
    }

    /// Starts from these rules, with every option fixed at its present value.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder { given: Ok(*self), is_given: u16::MAX }
    }

    /// The variant that these rules started from.
    pub const fn variant(&self) -> &'static Variant {
        self.variant
    }

    /// The value of the option with this name.
    pub fn option(&self, name: &str) -> Result<OptionValue<'static>, RulesError> {
        self.variant.option(name).map(|info| self.value_of(info))
    }

    /// The name and value of each option, in the order of [`Variant::options`].
    pub fn options(&self) -> impl Iterator<Item = (&'static str, OptionValue<'static>)> + Clone {
        self.variant.options().iter().map(|info| (info.name(), self.value_of(info)))
    }

    /// The fewest options that, set on the variant, give these rules.
    pub fn overrides(&self) -> impl Iterator<Item = (&'static str, OptionValue<'static>)> {
        let usual = self.variant.rules();
        let mut defaults = Self { players: self.players, scoring: self.scoring, ..usual };
        (self.variant.defaults)(&mut defaults);
        // The defaults of the other options depend on these two.
        for info in [PLAYERS, SCORING] {
            defaults.set(&info, usual.value_of(&info));
        }
        let changed = move |info: &&OptionInfo| self.value_of(info) != defaults.value_of(info);
        self.variant.options().iter().filter(changed).map(|info| (info.name(), self.value_of(info)))
    }

    /// The tiles of the set.
    #[inline]
    pub const fn tiles(&self) -> TileBag {
        self.variant.tiles
    }

    /// Whether the set is the Chinese one.
    pub fn is_chinese(&self) -> bool {
        self.tiles() == chinese::SET
    }

    /// How many tiles each seat is dealt.
    #[inline]
    pub const fn hand_size(&self) -> usize {
        self.variant.hand_size
    }

    /// Whether the even seats play against the odd ones.
    pub const fn teams(&self) -> bool {
        self.variant.teams
    }

    /// The seats and sides.
    #[inline]
    pub const fn seating(&self) -> Seating {
        seating(self.players as u8, self.variant.teams)
    }

    /// How many sides keep a score.
    #[inline]
    pub const fn sides(&self) -> usize {
        self.seating().sides()
    }

    #[inline]
    pub(crate) const fn system(&self) -> System {
        self.variant.system
    }
}

impl fmt::Display for Rules {
    /// The variant and its [`overrides`](Self::overrides), as in `texas-42 contracts=nello`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.variant)?;
        self.overrides().try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}
