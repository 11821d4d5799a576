//! How to play, told from the resolved options, so that it is right for any house rules.

mod chinese;
mod western;

use core::fmt;

use super::{AllPass, Rules, Scoring, System};

/// A heading, and what writes its paragraph.
type Section = (&'static str, fn(&Rules, &mut Prose<'_, '_>) -> fmt::Result);

impl Rules {
    /// These rules in plain English: each heading with its paragraph. Options that make no
    /// difference are left out. The wording may change between releases.
    ///
    /// ```
    /// let rules = domino_tricks::Rules::builder("texas-42").target(5).build()?;
    /// let (heading, paragraph) = rules.how_to_play().last().ok_or("no section")?;
    /// assert_eq!(heading, "Winning");
    /// assert!(paragraph.to_string().starts_with("The first side to reach 5 wins."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn how_to_play(&self) -> impl Iterator<Item = (&'static str, impl fmt::Display)> {
        let sections = match self.system() {
            System::Counters => western::TEXAS_42,
            System::Tricks => western::MOON,
            System::Stacks => chinese::TIEN_GOW,
            System::Splits => chinese::PAI_GOW,
        };
        let sections = sections.iter().copied().chain([WINNING]);
        sections.map(|section| (section.0, Paragraph { rules: self, section }))
    }
}

struct Paragraph<'a> {
    rules: &'a Rules,
    section: Section,
}

impl fmt::Display for Paragraph<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.section.1(self.rules, &mut Prose { out, gap: "" })
    }
}

/// Sentences with a space between them.
struct Prose<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    gap: &'static str,
}

impl Prose<'_, '_> {
    fn say(&mut self, sentences: impl fmt::Display) -> fmt::Result {
        write!(self.out, "{}{sentences}", core::mem::replace(&mut self.gap, " "))
    }

    fn say_if(&mut self, applies: bool, sentences: &str) -> fmt::Result {
        if applies { self.say(sentences) } else { Ok(()) }
    }
}

const WINNING: Section = ("Winning", |rules, prose| {
    let who = if rules.teams() { "side" } else { "player" };
    if let Some(target) = rules.target() {
        prose.say(format_args!("The first {who} to reach {target} wins."))?;
        prose.say_if(
            rules.scoring() == Scoring::Points,
            "If both reach it in one round, the bidder's side wins.",
        )?;
        prose.say_if(
            rules.system() == System::Tricks,
            "If several have reached it, the bidder wins if they are among them and made the bid. \
             Otherwise the highest of them wins, and if that is shared, play goes on.",
        )?;
    }
    let rounds = rules.rounds().unwrap_or(Rules::ROUND_LIMIT);
    let opening = match (rules.target(), rules.rounds()) {
        (Some(_), None) => return Ok(()),
        (Some(_), Some(_)) => "Failing that, the",
        (None, _) => "The",
    };
    let plural = if rounds == 1 { "" } else { "s" };
    prose.say(format_args!("{opening} match ends after {rounds} round{plural}."))?;
    let may_throw_in = !rules.is_chinese() && rules.all_pass() == AllPass::Redeal;
    prose.say_if(may_throw_in, "A deal that is thrown in counts as a round.")?;
    prose.say("The highest score then wins, and if it is shared the match is drawn.")
});
