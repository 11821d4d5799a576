//! Texas 42 and Moon in words.

use core::fmt::Result;

use super::{Prose, Section};
use crate::rules::{AllPass, Contracts, NelloDoubles, Rules, Scoring};

pub(super) const TEXAS_42: &[Section] = &[
    ("The deal", deal_of_42),
    ("The auction", auction_of_42),
    ("Trumps", trumps_of_42),
    ("A trick", trick),
    ("Points", points_of_42),
];

pub(super) const MOON: &[Section] = &[
    ("The deal", deal_of_moon),
    ("The auction", auction_of_moon),
    ("Trumps", trumps_of_moon),
    ("A trick", trick),
    ("Points", points_of_moon),
];

const FIRST_TO_BID: &str =
    "Who bids first is drawn by lot, and then moves on one seat with each deal.";
const SPEAKING: &str =
    "Each player speaks once, and either passes or bids more than the highest bid so far.";
const THROWN_IN: &str = "If all pass, the deal is thrown in.";
const SUITS: &str = "Trumps are all the tiles that show one number, or the doubles, or there are \
    none. A trump belongs to the trump suit alone. Any other tile belongs to the suit of each \
    number that it shows. In a number's suit the double is highest, and the rest rank by their \
    other half. Doubles as trumps rank from 6-6 down.";

fn deal_of_42(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say("Four play in two sides, with partners opposite each other.")?;
    prose.say("Each is dealt 7 of the 28 tiles of a double-six set.")?;
    prose.say(FIRST_TO_BID)
}

fn auction_of_42(rules: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    let allows = |contract| rules.contracts().contains(contract);
    prose.say(SPEAKING)?;
    prose.say(
        "A bid is the points that the side undertakes to win: 30 to 42, or 84 (two marks). Over \
         84 or more, a bid must be exactly 42 higher.",
    )?;
    prose.say_if(
        allows(Contracts::SPLASH),
        "A player with three doubles or more may splash, which bids 84, or 126 over 84.",
    )?;
    prose.say_if(
        allows(Contracts::PLUNGE),
        "A player with four doubles or more may plunge, which bids 168, or 210 over 168.",
    )?;
    prose.say(match rules.all_pass() {
        AllPass::Redeal => THROWN_IN,
        AllPass::DealerBids => "If the first three pass, the last player must bid.",
    })
}

fn trumps_of_42(rules: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    let allows = |contract| rules.contracts().contains(contract);
    prose.say("The highest bidder names trumps, and leads any tile.")?;
    for (contract, name) in [(Contracts::SPLASH, "splash"), (Contracts::PLUNGE, "plunge")] {
        if allows(contract) {
            prose.say(format_args!("After a {name}, the bidder's partner does both."))?;
        }
    }
    prose.say(SUITS)?;
    if !allows(Contracts::NELLO) {
        return Ok(());
    }
    prose.say(
        "A player who won with an ordinary bid of 42 or more may call nello instead, and must \
         then take no trick. There are no trumps, the bidder leads, and their partner sits out.",
    )?;
    prose.say(match rules.nello_doubles() {
        NelloDoubles::Suit => {
            "In nello the doubles are a suit of their own, from 6-6 down: a double that is led \
             calls for doubles, and they belong to no number's suit."
        }
        NelloDoubles::High => "In nello a double is still the highest of its suit.",
        NelloDoubles::Low => "In nello a double is the lowest of its suit.",
    })
}

fn trick(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "A trump that is led calls for trumps, and any other tile calls for the suit of its higher \
         half. Each player in turn must follow suit if they can, and otherwise may play any tile. \
         The highest trump takes the trick, or else the highest tile of the suit that was called. \
         The winner leads to the next.",
    )
}

fn points_of_42(rules: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "Each trick is worth 1 point. 5-5 and 6-4 add 10 to the trick they fall in, and 5-0, 4-1 \
         and 3-2 add 5, which makes 42 in all. A bid below 42 is made if the bidder's side takes \
         that many points, and a bid of 42 or more if it takes every trick. Otherwise it is set.",
    )?;
    prose.say_if(
        rules.contracts().contains(Contracts::NELLO),
        "Nello is made if the bidder takes none of the seven tricks.",
    )?;
    prose.say(match rules.scoring() {
        Scoring::Marks => {
            "The round ends as soon as the bid is made or set. The bidder's side scores if it is \
             made, and the other side if it is set: one mark for a bid up to 42, and one for each \
             42 of a higher bid."
        }
        Scoring::Points => {
            "Below 42 all seven tricks are played. If the bid is made, each side scores the points \
             that it took. If it is set, only the other side scores: its points and the bid. A bid \
             of 42 or more ends as soon as it is decided, and the side that wins scores the bid."
        }
    })
}

fn deal_of_moon(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "Three play, each alone, with a double-six set from which every blank but 0-0 is taken \
         out. Each is dealt 7 of the 22 tiles. The last one, the widow, stays face down.",
    )?;
    prose.say(FIRST_TO_BID)
}

fn auction_of_moon(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(SPEAKING)?;
    prose.say(
        "A bid is 4, 5, 6 or 7 tricks, or 21, which shoots the moon: it needs all seven, and ends \
         the auction at once.",
    )?;
    prose.say(THROWN_IN)
}

fn trumps_of_moon(_: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say(
        "The highest bidder takes the widow, puts any one tile face down, names trumps, and leads \
         any tile.",
    )?;
    prose.say(SUITS)
}

fn points_of_moon(rules: &Rules, prose: &mut Prose<'_, '_>) -> Result {
    prose.say("All seven tricks are played.")?;
    prose.say(match rules.overtricks() {
        true => "A bidder who takes enough scores 1 for each trick, or 21 for a bid of 21.",
        false => "A bidder who takes enough scores the bid, and nothing for further tricks.",
    })?;
    prose.say(
        "One who falls short loses the bid, and may go below zero. Each other player scores 1 for \
         each trick that they took.",
    )
}
