//! The WebAssembly module inside the TypeScript package. None of it is API: `ts/` checks the
//! arguments and gives the public classes.
//!
//! Data crosses as JSON text, and so does a refusal, which is thrown.
#![allow(missing_docs, reason = "the TypeScript that wraps each item documents it")]

mod catalogue;
mod client;
mod failure;
mod family;
mod game;
mod geometry;
mod hosting;
mod json;
mod rules;
mod squares;
mod thinking;
mod view;
