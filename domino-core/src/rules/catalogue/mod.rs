//! The variants, as data.

mod aikidomino;
mod dominolog;
mod etaoni;
mod traditional;

use super::Variant;
use crate::scoring::ScoreList;

// C programs index this list, so a new variant goes last.
pub(super) static CATALOGUE: &[&Variant] = &[
    &traditional::BLOCK,
    &traditional::DRAW,
    &traditional::MATADOR,
    &traditional::PARTNERSHIP,
    &traditional::CUBAN,
    &traditional::MUGGINS,
    &traditional::ALL_FIVES,
    &traditional::FIVE_UP,
    &traditional::CHICKEN_FOOT,
    &traditional::MEXICAN_TRAIN,
    &traditional::FIVES_AND_THREES,
    &dominolog::FOUR_CORNERS,
    &dominolog::NASTY_FOUR,
    &dominolog::BLITZ,
    &dominolog::JOKER_53,
    &dominolog::WIN_TWICE,
    &dominolog::FROGGY,
    &dominolog::I_SEE_YOU,
    &dominolog::FIVE_CHAIN_THREE,
    &dominolog::ANTI_53,
    &dominolog::FIVE_VERSUS_THREE,
    &dominolog::SHAKE_THE_BONES,
    &dominolog::SCORE_OR,
    &aikidomino::PROFESSIONAL,
    &aikidomino::THREE_ROWS,
    &aikidomino::ODD_EVEN,
    &aikidomino::MATE,
    &etaoni::FALSE_STONE,
    &etaoni::BAD_NEIGHBOR,
    &etaoni::MINUS_FOUR,
];

/// Runs at compile time only.
const fn scores(scores: &[i32]) -> ScoreList {
    ScoreList::new(scores).expect("a catalogue list fits")
}
