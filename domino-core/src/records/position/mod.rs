//! Positions as one line of text, and the games and views that start from them.
//!
//! `parse` and `statement` read and write a line, `start` checks it against the rules, and
//! `describe` makes one from a round.

mod describe;
mod parse;
mod start;
mod statement;
mod tiles;
mod turn;

pub(crate) use self::parse::split_rules;
pub(crate) use self::start::Start;
pub(crate) use self::statement::Statement;
