//! A reconstruction of the game that Lucien Turner saw played in Ungava. It shares no tile, layout
//! or rule with the library, and gets its bots and simulation by implementing
//! [`GameState`](domino_core::analysis::generic::GameState). `docs/inuit.md` says which rules he
//! recorded and which are made up.

mod error;
mod game;
mod pieces;
mod state;
mod view;

pub use error::Error;
pub use game::{Game, Move};
pub use pieces::{Design, MAX_PIECES, Piece, Pieces};
pub use view::View;
