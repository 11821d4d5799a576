//! Texas 42, Moon, Tien Gow and Pai Gow. They have rules, games, views, moves and events of their
//! own, and share all other types with the layout games.

pub mod catalogue;
pub mod rules;

pub mod chinese;
pub mod moves;
mod refusal;

pub mod game;
pub mod history;
pub mod state;

pub mod view;

pub mod events;
pub mod table;

pub mod pictures;
pub mod records;

pub mod credits;

pub mod client;
pub mod hosting;

pub mod bots;
pub mod hand_advice;
pub mod solver;
