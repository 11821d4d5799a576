//! The pictures of the manual.

use std::error::Error;
use std::path::{Path, PathBuf};

use domino_core::pictures::{self, Options, Picture};
use domino_core::puzzles::{SquarePuzzle, full_ring, generate_family};
use domino_core::records::GameView;
use domino_core::rules::RulesBuilder;
use domino_core::{Budget, Game, Move, Rules, TileSet};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Seat 0's view once `tiles` are down in `round`. A fixed rule picks the moves, because a bot's
/// choices may change.
fn position(rules: RulesBuilder, seed: u64, round: usize, tiles: usize) -> Result<GameView> {
    let mut game = Game::new(&rules.build()?, seed);
    while game.round() < round || game.table().len() < tiles {
        let turn = game.table().len() + 1;
        let liking = |mv: &&Move| {
            let double = mv.tile().is_some_and(|tile| tile.is_double());
            (double, usize::from(mv.code()) * turn % 101, mv.code())
        };
        game.play(*game.legal_moves().iter().max_by_key(liking).ok_or("the match ended early")?)?;
    }
    Ok(game.view(0)?)
}

/// Each picture's path, and what belongs there.
pub fn all() -> Result<Vec<(PathBuf, String)>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("docs").join("pictures");
    let all = games()?.into_iter().chain(puzzles()?);
    Ok(all.map(|(name, svg)| (folder.join(name).with_extension("svg"), svg)).collect())
}

fn games() -> Result<Vec<(&'static str, String)>> {
    let options = Options::new().names(["South", "West", "North", "East"]);
    let rules = Rules::builder;
    let pair = Options::new().names(["South", "North"]);
    let table = |view: GameView, options: &Options| Picture::table(&view).svg(options);
    let partners = rules("fives-and-threes").players(4).teams(true).hand_size(7);
    let partners = position(partners, 105, 2, 17)?;
    let line = position(rules("draw"), 257, 1, 16)?;
    let race = position(rules("win-twice"), 68, 8, 1)?;
    let eight = position(rules("mexican-train").players(8), 3, 1, 44)?;
    let phone = Options::new().screen(390, 600);
    Ok(vec![
        ("table", pictures::svg(&partners, &options.clone().width(34))),
        ("line", table(line, &pair.clone().width(18))),
        ("spinner", table(position(rules("all-fives"), 16, 1, 14)?, &pair)),
        ("brick", table(position(rules("mate"), 1, 1, 11)?, &pair)),
        ("gardens", table(position(rules("bad-neighbor"), 1, 1, 11)?, &pair)),
        ("chicken-foot", table(position(rules("chicken-foot"), 197, 1, 22)?, &options)),
        ("cross", table(position(rules("sebastopol"), 2, 1, 15)?, &options)),
        ("trains", table(position(rules("mexican-train"), 269, 1, 24)?, &options)),
        ("train-rows", table(eight, &phone.clone().train_rows(true))),
        ("phone", table(position(rules("all-fives"), 16, 1, 18)?, &phone)),
        ("three-rows", pictures::svg(&position(rules("three-rows"), 75, 1, 10)?, &pair)),
        ("board", Picture::board(&race).svg(&pair)),
    ])
}

fn puzzles() -> Result<Vec<(&'static str, String)>> {
    let options = Options::new();
    let mut puzzle = SquarePuzzle::known();
    let square = puzzle.solve(Budget::unlimited())?;
    for &placement in square.placements().iter().step_by(3) {
        puzzle.place(placement)?;
    }
    Ok(vec![
        ("magic-square", Picture::square(&square).svg(&options)),
        ("magic-square-puzzle", Picture::puzzle(&puzzle).svg(&options)),
        ("family", Picture::family(&generate_family(1, Budget::unlimited())?).svg(&options)),
        ("chain", Picture::chain(&full_ring(TileSet::up_to(6))?).svg(&options)),
    ])
}
