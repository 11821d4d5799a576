//! What each observer may see of a match, and the questions that a view answers.

mod hiding;
mod record;
mod view;

pub use record::Trick;
