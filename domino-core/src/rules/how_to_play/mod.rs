//! How to play, told from the resolved options, so that it is right for any house rules.

mod choices;
mod lead;
mod sentences;

use core::fmt;

use self::sentences::{preface, sentence};
use super::{OptionInfo, OptionValue, Rules};
use crate::base::parse_error::Joined;

/// Each heading, with its options in the order in which they are told.
const SECTIONS: [(&str, &[&str]); 4] = [
    (
        "The deal",
        &[
            "players",
            "set",
            "doubles",
            "without",
            "starter",
            "hand_size",
            "teams",
            "open_hands",
            "rows",
            "exchange",
            "redeal_doubles",
            "lead_tile",
            "first_lead",
            "free_lead",
            "lead_double",
            "next_lead",
            "pass_lead",
            "lead_after_block",
            "lead_after_tie",
        ],
    ),
    (
        "A turn",
        &[
            "layout",
            "one_way",
            "matching",
            "match_number",
            "wild",
            "spinners",
            "opening_toes",
            "arms",
            "draw",
            "reserve",
            "again_after_double",
            "cover",
            "opening_run",
            "round_ends",
        ],
    ),
    (
        "Points",
        &[
            "spinner_counts",
            "play_points",
            "divisors",
            "lead_to_leader",
            "five_three_premium",
            "dice",
            "fours",
            "opening_pass",
            "pass_points",
            "all_pass",
            "third_pass",
            "round_winner",
            "tie",
            "round_points",
            "round_scale",
            "out_point_apart",
            "blocked_point",
            "double_blank",
            "double_blank_when",
            "held_double_doubles",
            "double_out_doubles",
            "full_end_scores",
            "double_bonus",
            "blank_bonus",
            "both_ends_bonus",
            "equal_ends",
            "double_both_bonus",
            "key_bonus",
            "round_bonuses",
            "tie_carry",
            "below_zero",
        ],
    ),
    (
        "Winning",
        &[
            "target",
            "exact",
            "finish_round",
            "rounds",
            "goal",
            "opening_score",
            "streak",
            "one_all",
            "corners",
            "corner_rule",
            "hops",
        ],
    ),
];

const _: () = {
    let [deal, turn, points, winning] = SECTIONS;
    let told = deal.1.len() + turn.1.len() + points.1.len() + winning.1.len();
    assert!(told == OptionInfo::all().len(), "every option needs a place in SECTIONS");
};

impl Rules {
    /// These rules in plain English: each heading with its paragraph. Options that make no
    /// difference are left out. The wording may change between releases.
    ///
    /// ```
    /// let rules = domino_core::Rules::builder("blitz").target(41).build()?;
    /// let (heading, paragraph) = rules.how_to_play().last().ok_or("no section")?;
    /// assert_eq!(heading, "Winning");
    /// assert!(paragraph.to_string().starts_with("The match ends when a side reaches 41."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn how_to_play(&self) -> impl Iterator<Item = (&'static str, impl fmt::Display)> {
        SECTIONS.into_iter().map(|(heading, options)| (heading, Paragraph { rules: self, options }))
    }
}

struct Paragraph<'a> {
    rules: &'a Rules,
    options: &'static [&'static str],
}

impl Paragraph<'_> {
    /// Writes a sentence, with the value of each option that it names in braces.
    fn fill_in(&self, mut sentence: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        while let Some((before, rest)) = sentence.split_once('{') {
            let (name, after) = rest.split_once('}').ok_or(fmt::Error)?;
            f.write_str(before)?;
            self.write_value(name, f)?;
            sentence = after;
        }
        f.write_str(sentence)
    }

    fn write_value(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if name == "set + 1" {
            return write!(f, "{}", self.rules.set + 1);
        }
        match self.rules.option(name).map_err(|_| fmt::Error)? {
            OptionValue::Tiles(tiles) => write!(f, "{}", Joined(tiles, ", ")),
            OptionValue::Scores(scores) => write!(f, "{}", Joined(&*scores, ", ")),
            OptionValue::Numbers(numbers) => write!(f, "{}", Joined(&*numbers, ", ")),
            value => write!(f, "{value}"),
        }
    }
}

impl fmt::Display for Paragraph<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences = self.options.iter().flat_map(|option| {
            let own = self.rules.setting(option).and_then(|setting| sentence(self.rules, setting));
            [preface(self.rules, option), own]
        });
        for (place, sentence) in sentences.flatten().enumerate() {
            if place > 0 {
                f.write_str(" ")?;
            }
            self.fill_in(sentence, f)?;
        }
        Ok(())
    }
}

#[test]
fn every_option_has_a_section() {
    for info in OptionInfo::all() {
        let is_told = SECTIONS.iter().any(|(_, options)| options.contains(&info.name()));
        assert!(is_told, "{}", info.name());
    }
}
