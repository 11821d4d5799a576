//! The integration tests, in one binary to save linking.

mod any_rules;
mod beliefs_enumerated;
mod beliefs_views;
mod conformance;
mod invariants;
mod matches;
mod pictures_drawn;
mod pictures_geometry;
mod positions;
mod puzzles_chains;
mod puzzles_generated;
mod puzzles_squares;
mod records_damage;
mod records_formats;
mod records_games;
mod records_input;
mod records_network;
mod records_transcripts;
mod refusals;
mod rules;
mod rules_manual;
mod same_seed;
mod simulation;
mod simulation_figures;
mod solver;
mod solver_minimax;
