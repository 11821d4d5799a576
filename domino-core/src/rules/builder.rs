//! From a variant and some options to checked rules.

use super::options::Overrides;
use super::{OptionInfo, OptionValue, Rules, RulesError, Variant};
use crate::base::parse_error::Joined;
use crate::scoring::NumberList;

/// Overrides a variant's options, by typed methods or by name. The first mistake is reported by
/// [`build`](Self::build).
#[derive(Clone, Debug)]
pub struct RulesBuilder {
    variant: Result<&'static Variant, RulesError>,
    overrides: Overrides,
}

impl RulesBuilder {
    /// Sets an option by its name, in any case and with any punctuation.
    ///
    /// ```
    /// let rules = domino_core::Rules::builder("Joker 53").option("Set", "double-nine").build()?;
    /// assert_eq!(rules.target(), Some(91));
    /// # Ok::<(), domino_core::RulesError>(())
    /// ```
    #[must_use]
    pub fn option<'a>(mut self, name: &str, value: impl Into<OptionValue<'a>>) -> Self {
        let set = self.try_option(name, value.into());
        self.noting(set)
    }

    /// Sets an option by name, and reports a wrong name or value at once, changing nothing.
    pub fn try_option(&mut self, name: &str, value: OptionValue<'_>) -> Result<(), RulesError> {
        let info = OptionInfo::find(name)?;
        self.overrides.set(info, info.check(value)?);
        Ok(())
    }

    /// Resolves the variant's defaults, which may depend on the set, the players and teams, and
    /// refuses options that are at odds.
    pub fn build(&self) -> Result<Rules, RulesError> {
        let rules = self.variant?.resolve(Some(&self.overrides));
        rules.validate()?;
        Ok(rules)
    }

    /// Changes the variant, for readers that may meet it after the options.
    #[cfg(any(feature = "alloc", feature = "serde"))]
    pub(super) fn set_variant(&mut self, variant: &'static Variant) {
        self.variant = Ok(variant);
    }

    pub(super) fn with_numbers(self, name: &str, numbers: &[i32]) -> Self {
        match NumberList::new(numbers) {
            Some(numbers) => self.option(name, OptionValue::Numbers(numbers)),
            None => self.noting(
                OptionInfo::find(name).and_then(|info| Err(info.refuse(Joined(numbers, ",")))),
            ),
        }
    }

    fn noting(mut self, result: Result<(), RulesError>) -> Self {
        self.variant = self.variant.and_then(|variant| result.map(|()| variant));
        self
    }
}

impl Rules {
    /// The variant with this name or alias, as it is usually played.
    pub fn new(variant: &str) -> Result<Self, RulesError> {
        Self::builder(variant).build()
    }

    /// Starts from the variant with this name or alias.
    pub fn builder(variant: &str) -> RulesBuilder {
        RulesBuilder { variant: Variant::find(variant), overrides: Overrides::default() }
    }

    /// Starts from these rules, with every option fixed at its present value.
    pub fn to_builder(&self) -> RulesBuilder {
        let builder = Self::builder(self.variant.name());
        self.options().fold(builder, |builder, (name, value)| builder.option(name, value))
    }

    /// The variant that these rules started from.
    pub const fn variant(&self) -> &'static Variant {
        self.variant
    }

    /// The value of the option with this name.
    pub fn option(&self, name: &str) -> Result<OptionValue<'static>, RulesError> {
        OptionInfo::find(name).map(|info| self.value_of(info))
    }

    /// Every option's name and value, in the order of [`OptionInfo::all`].
    pub fn options(&self) -> impl Iterator<Item = (&'static str, OptionValue<'static>)> + Clone {
        OptionInfo::all().iter().map(|info| (info.name, self.value_of(info)))
    }

    /// The fewest options that, set on the variant, give these rules.
    pub fn overrides(&self) -> impl Iterator<Item = (&'static str, OptionValue<'static>)> {
        let usual = self.variant.rules();
        let mut seated = Self::builder(self.variant.name());
        // These come first, because the defaults of the others depend on them.
        let shapes_defaults =
            |name: &str| ["set", "doubles", "players", "teams", "rows", "starter"].contains(&name);
        for (name, value) in self.options().filter(|(name, _)| shapes_defaults(name)) {
            seated = seated.option(name, value);
        }
        // The default of `without` depends on those too, and the hand size's on it.
        let usually_without = self.variant.resolve(Some(&seated.overrides)).without;
        let mut seated = self.variant.resolve(Some(&seated.without(self.without).overrides));
        seated.without = usually_without;
        OptionInfo::all().iter().filter_map(move |info| {
            let default = if shapes_defaults(info.name) { &usual } else { &seated };
            let value = self.value_of(info);
            (value != default.value_of(info)).then_some((info.name, value))
        })
    }
}

impl Variant {
    /// The variant as it is usually played.
    pub const fn rules(&'static self) -> Rules {
        self.resolve(None)
    }

    const fn resolve(&'static self, overrides: Option<&Overrides>) -> Rules {
        // The first pass settles the table, on which the defaults of the second depend.
        let table = self.at_table(&Rules::plain(self), overrides);
        let mut rules = self.at_table(&table, overrides);
        if !matches!(overrides, Some(Overrides { hand_size: Some(_), .. })) {
            let most = rules.dealable(rules.tiles()) / rules.players;
            let share = if rules.hand_size < most { rules.hand_size } else { most };
            rules.hand_size = if share < rules.rows { 1 } else { share - share % rules.rows };
        }
        rules
    }

    const fn at_table(&'static self, table: &Rules, overrides: Option<&Overrides>) -> Rules {
        let mut rules = Rules::plain(self);
        self.apply_defaults(table, &mut rules);
        if let Some(overrides) = overrides {
            rules.apply_overrides(overrides);
        }
        rules
    }
}

impl core::fmt::Display for Rules {
    /// The variant and its [`overrides`](Self::overrides), as in `froggy players=3 wild=5-3`.
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(self.variant.name())?;
        self.overrides().try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}
