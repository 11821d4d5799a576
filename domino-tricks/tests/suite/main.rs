//! The tests of the trick games, in one program so that they link once.

mod conformance;
mod counts;
