//! The manual's pictures of the trick games.

use std::error::Error;
use std::path::{Path, PathBuf};

use domino_core::analysis::generic::GameState;
use domino_tricks::pictures::{self, Options, Picture};
use domino_tricks::{Game, Rules, chinese};

/// What the last seat to play sees before its turn in the third trick.
fn third_trick(variant: &str, seed: u64) -> Result<String, Box<dyn Error>> {
    let mut game = Game::new(&Rules::new(variant)?, seed);
    while game.tricks().len() < 3 || game.trick().is_none_or(|trick| trick.moves().len() < 3) {
        game.play(game.rule_of_thumb().ok_or("the match is over")?)?;
    }
    Ok(pictures::svg(&game.mover_view().ok_or("no move is due")?, &Options::new()))
}

/// Each picture, with the file that keeps it.
pub fn all() -> Result<[(PathBuf, String); 3], Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/pictures");
    let ranks =
        "6-6 1-1 4-4 3-1 5-5 3-3 2-2 6-5 6-4 6-1 5-1 6-3 5-4 6-2 5-3 5-2 4-3 4-2 4-1 3-2 2-1";
    let tiles = ranks.split(' ').map(str::parse).collect::<Result<Vec<_>, _>>()?;
    let copies = tiles.into_iter().flat_map(|tile| vec![tile; chinese::SET.count(tile)]);
    Ok([
        (folder.join("texas-42.svg"), third_trick("texas-42", 1)?),
        (folder.join("tien-gow.svg"), third_trick("tien-gow", 3)?),
        (folder.join("chinese-set.svg"), Picture::chinese_tiles(copies).svg(&Options::new())),
    ])
}
