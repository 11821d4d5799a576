//! Dominolog's twists on Fives and Threes.

use super::traditional::{FIVES_AND_THREES, TRADITIONAL};
use super::{WHOLE_SET, scores};
use crate::rules::options::Setting::*;
use crate::rules::{self, Variant};
use crate::scoring;
use crate::tiles::{Tile, TileSet};

const BY_DOMINOLOG: Variant = Variant {
    inventor: "Dominolog",
    region: "Invented",
    base: Some(&FIVES_AND_THREES),
    ..TRADITIONAL
};

pub(super) static FOUR_CORNERS: Variant = Variant {
    name: "four-corners",
    title: "Four Corners",
    aliases: &["4 corners"],
    summary: "Fives and Threes to 121, landing exactly on 31, 61 and 91 on the way.",
    settings: &[Target(Some(121)), Corners(&scores(&[31, 61, 91]))],
    ..BY_DOMINOLOG
};

pub(super) static NASTY_FOUR: Variant = Variant {
    name: "nasty-four",
    title: "Nasty Four",
    aliases: &["Nasty 4"],
    summary: "Fives and Threes in which a multiple of four gives the opponent 4.",
    settings: &[Fours(scoring::Fours::Gift)],
    ..BY_DOMINOLOG
};

pub(super) static BLITZ: Variant = Variant {
    name: "blitz",
    title: "Blitz",
    summary: "Fives and Threes to exactly 31.",
    settings: &[Target(Some(31))],
    ..BY_DOMINOLOG
};

pub(super) static JOKER_53: Variant = Variant {
    name: "joker-53",
    title: "Joker 53",
    summary: "Fives and Threes in which 5-3 is wild.",
    settings: &[Wild(TileSet::EMPTY.with(Tile::new(5, 3).unwrap()))],
    ..BY_DOMINOLOG
};

pub(super) static WIN_TWICE: Variant = Variant {
    name: "win-twice",
    title: "Win Twice",
    summary: "Fives and Threes as a race for the corners 31, 61, 91 and 121: two of them win.",
    settings: &[
        Target(Some(121)),
        Corners(&scores(&[31, 61, 91])),
        CornerRule(scoring::CornerRule::Race),
    ],
    ..BY_DOMINOLOG
};

pub(super) static FROGGY: Variant = Variant {
    name: "froggy",
    title: "Froggy",
    summary: "Fives and Threes to 121, in which landing on 1, 11, 21 and so on hops 10 more.",
    settings: &[Target(Some(121)), Hops(&scores(&[1, 11, 21, 31, 41, 51, 61, 71, 81, 91]))],
    ..BY_DOMINOLOG
};

pub(super) static I_SEE_YOU: Variant = Variant {
    name: "i-see-you",
    title: "I See You",
    summary: "Fives and Threes with the whole set dealt face up.",
    settings: &[
        OpenHands(true),
        HandSize(WHOLE_SET),
        FirstLead(rules::FirstLead::LowestDouble),
        NextLead(rules::NextLead::AsFirst),
    ],
    ..BY_DOMINOLOG
};

pub(super) static FIVE_CHAIN_THREE: Variant = Variant {
    name: "five-chain-three",
    title: "Five Chain Three",
    aliases: &["5 chain 3"],
    summary: "Fives and Threes with 8 more for leaving 5 and 3 at the ends.",
    settings: &[FiveThreePremium(8)],
    ..BY_DOMINOLOG
};

pub(super) static ANTI_53: Variant = Variant {
    name: "anti-53",
    title: "Anti 53",
    summary: "Fives and Threes in reverse: whoever lands on 31 loses.",
    settings: &[
        Target(Some(31)),
        Goal(scoring::Goal::Low),
        RoundPoints(scoring::RoundPoints::OneToOpponent),
    ],
    ..BY_DOMINOLOG
};

pub(super) static FIVE_VERSUS_THREE: Variant = Variant {
    name: "five-versus-three",
    title: "Five versus Three",
    aliases: &["5 versus 3", "5 vs 3"],
    summary: "One side scores the multiples of five and the other those of three, to exactly 60.",
    settings: &[
        PlayPoints(scoring::PlayPoints::FiveVersusThree),
        RoundPoints(scoring::RoundPoints::None),
        Target(Some(60)),
    ],
    ..BY_DOMINOLOG
};

pub(super) static SHAKE_THE_BONES: Variant = Variant {
    name: "shake-the-bones",
    title: "Shake the Bones",
    summary: "Fives and Threes with two dice, which score when the ends match them.",
    settings: &[Dice(true)],
    ..BY_DOMINOLOG
};

pub(super) static SCORE_OR: Variant = Variant {
    name: "score-or",
    title: "Score .. or",
    summary: "A count that is no multiple of five or three goes to the opponent.",
    settings: &[PlayPoints(scoring::PlayPoints::Misses)],
    ..BY_DOMINOLOG
};
