//! Play over a network: deltas from the server, the client that applies them, and fair deals.

mod advance;
mod client;
mod delta;
mod fair_deal;

pub use client::Client;
