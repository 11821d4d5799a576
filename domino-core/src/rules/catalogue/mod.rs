//! The variants, as data.

mod africa;
mod aikidomino;
mod asia;
mod caribbean;
mod dominolog;
mod etaoni;
mod europe;
mod latin_america;
mod north_america;
mod traditional;
mod worldwide;

use super::Variant;
use crate::scoring::{Numbers, ScoreList};
use crate::tiles::Tile;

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
    &worldwide::INTERNATIONAL,
    &latin_america::MEXICAN_PARTNERS,
    &latin_america::COLOMBIAN,
    &africa::EGYPTIAN,
    &caribbean::DOMINICAN,
    &caribbean::DOSCIENTOS,
    &caribbean::PUERTO_RICAN,
    &caribbean::CHIVA,
    &caribbean::JAMAICAN,
    &caribbean::CUT_THROAT,
    &caribbean::HAITIAN,
    &latin_america::BRAZILIAN,
    &latin_america::MANAUS,
    &africa::MILO,
    &europe::KOZEL,
    &caribbean::FRENCH,
    &asia::GAPLE,
    &north_america::MEXICAN_TRAIN_RUN,
    &europe::PUB_LEAGUE,
    &north_america::SNIFF,
    &north_america::ALL_THREES,
    &worldwide::BERGEN,
    &worldwide::SEBASTOPOL,
    &worldwide::CROSS,
    &worldwide::CYPRUS,
    &europe::TIDDLE_A_WINK,
];

/// More than any set can deal, so that it is cut to an even share.
const WHOLE_SET: usize = Tile::COUNT;

/// Runs at compile time only.
const fn scores(scores: &[i32]) -> ScoreList {
    ScoreList::new(scores).expect("a catalogue list fits")
}

/// Runs at compile time only.
const fn numbers<const MOST: usize>(numbers: &[i32]) -> Numbers<MOST> {
    Numbers::new(numbers).expect("a catalogue list fits")
}
