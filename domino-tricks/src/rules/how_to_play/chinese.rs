//! Tien Gow and Pai Gow in words.

use core::fmt::Result;

use super::{Prose, Section};
use crate::rules::{Bank, Banker, Bonuses, Rules};

pub(super) const TIEN_GOW: &[Section] = &[
    ("The tiles", tiles),
    ("The deal", deal_of_tien_gow),
    ("The lead", lead),
    ("A trick", trick),
    ("Points", payments),
];

pub(super) const PAI_GOW: &[Section] = &[
    ("The tiles", tiles),
    ("The deal", deal_of_pai_gow),
    ("The hands", hands),
    ("Points", showdown),
];

const BONUSES: [(Bonuses, &str); 5] = [
    (
        Bonuses::SUPREME,
        "When the supreme pair takes a trick, each other player pays 2 at once; in the last trick \
         it doubles the debts instead.",
    ),
    (
        Bonuses::QUARTET,
        "When a quartet takes a trick, each other player pays 4 at once; in the last trick it \
         multiplies the debts by 4 instead.",
    ),
    (Bonuses::LOW_FINISH, "Taking the last trick with 2-1 alone doubles the debts."),
    (
        Bonuses::CAPTURE,
        "If 2-1 is led alone to the last trick and 4-2 takes it, the debts are multiplied by 4, \
         and the player who led pays them all.",
    ),
    (
        Bonuses::SWEEP,
        "Taking all eight stacks multiplies the debts by 4, but only by 2 if the last trick was of \
         single tiles and another player's tile was high enough to beat it.",
    ),
];

fn tiles(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "The Chinese set has 32 tiles. There are two of each civil tile, which rank from the top: \
         Heaven 6-6, Earth 1-1, Man 4-4, Goose 3-1, Plum Flower 5-5, Long Three 3-3, Bench 2-2, \
         Hatchet 6-5, Red Head Ten 6-4, Long Leg Seven 6-1 and Red Mallet Six 5-1.",
    )?;
    prose.say(
        "There is one of each military tile, and they rank by their pips: the Nines 6-3 and 5-4, \
         the Eights 6-2 and 5-3, the Sevens 5-2 and 4-3, the Six 4-2, the Fives 4-1 and 3-2, and \
         the Three 2-1.",
    )?;
    prose.say(
        "A pair is both copies of a civil tile, or two military tiles with equal pips. 4-2 and 2-1 \
         are the supreme pair.",
    )
}

fn deal_of_tien_gow(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "Four play, each alone, with 8 tiles each. The first banker is drawn by lot, and after \
         that the banker is the winner of the round before. The banker leads to the first trick.",
    )
}

fn lead(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "A lead is one tile, a pair, or two to four civil and military tiles of one family. From \
         the top, the families are Heaven with the Nines, Earth with the Eights, Man with the \
         Sevens, and Goose with the Fives. A whole family is a quartet.",
    )
}

fn trick(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "Each other player in turn gives up as many tiles as were led. They may beat the best play \
         so far, face up, with a higher one that has as many civil and as many military tiles. \
         They may always put any tiles face down instead. An equal play does not beat, and the \
         supreme pair neither beats nor is beaten.",
    )?;
    prose.say(
        "The last face-up play takes the trick, gains a stack for each tile that was led, and \
         leads next. If the last trick is of single tiles, a player with no stack may not beat.",
    )
}

fn payments(rules: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "Whoever takes the last trick wins the round. A player with no stack owes the winner 5, \
         and any other owes 4 less their stacks. The winner pays 1 to a player with five stacks, \
         and 2 to one with six.",
    )?;
    for (bonus, sentence) in BONUSES {
        prose.say_if(rules.bonuses().contains(bonus), sentence)?;
    }
    prose.say_if(
        rules.bonuses() != Bonuses::NONE,
        "Such factors multiply together, and never raise what the winner pays.",
    )?;
    prose.say(match rules.banker() {
        Banker::Rising => {
            "Every payment to or from the banker is multiplied: by 2 for a new banker, and by 1 \
             more for each round that they have won since."
        }
        Banker::Double => "Every payment to or from the banker is doubled.",
        Banker::Even => return prose.say("The banker pays and is paid like anyone else."),
    })?;
    prose.say("But what a losing banker receives for five or six stacks is not.")
}

fn deal_of_pai_gow(rules: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(format_args!("There are {} players, with 4 tiles each.", rules.players()))?;
    prose.say(match rules.bank() {
        Bank::Rotate => "The first banker is drawn by lot, and the bank moves on each round.",
        Bank::Fixed => "The banker is drawn by lot, and keeps the bank for the whole match.",
    })?;
    prose.say(
        "Each player, the banker last, splits their tiles into two hands of two. No split is shown \
         until all have been made.",
    )
}

fn hands(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "The best hand is the supreme pair. Then come the civil pairs and the military pairs, in \
         their order; the wongs, which are Heaven and then Earth with a Nine; and the gongs, which \
         are Heaven and then Earth with an Eight or 4-4.",
    )?;
    prose.say(
        "Any other hand counts the last digit of its pips, and 9 is best. 4-2 and 2-1 each count \
         3 or 6, whichever is better. Between equal digits the better tile of each hand decides: \
         the civil tiles in their order, then the Nines, Eights, Sevens and Fives, and last 4-2 \
         and 2-1 alike. All hands that count 0 are equal.",
    )
}

fn showdown(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "Each player meets the banker, strong hand against strong and weak against weak. The \
         banker wins equal hands. A player who wins both takes 1 from the banker, and one who \
         loses both pays 1. One each is a push, and nothing is paid.",
    )
}
