//! Refusing options that are at odds, with a message that names them.

mod deal;
mod needs;
mod points;
mod table;
mod winning;

use self::needs::Checked;
use super::Rules;
use crate::tiles::TileSet;

impl Rules {
    pub(super) fn validate(&self) -> Checked {
        winning::check_options(self)?;
        deal::check(self)?;
        table::check(self)?;
        points::check(self)?;
        self.check_tiles(self.tiles())?;
        winning::check_scores(self)
    }

    /// Whether these rules can be played with `tiles`.
    pub(crate) fn check_tiles(&self, tiles: TileSet) -> Checked {
        deal::check_tiles(self, tiles)
    }
}
