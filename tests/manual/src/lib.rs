//! Runs the Rust examples of the manual as doctests.
#![cfg(doctest)]

macro_rules! page {
    ($name:ident, $path:literal) => {
        #[doc = include_str!(concat!("../../../", $path))]
        mod $name {}
    };
}
page!(puzzles, "docs/puzzles.md");
page!(options, "docs/options.md");
page!(pictures, "docs/pictures.md");
page!(captions, "docs/captions.md");
page!(files, "docs/files.md");
page!(networks, "docs/networks.md");
page!(notation, "docs/notation.md");
page!(solver, "docs/solver.md");
page!(bots, "docs/bots.md");
page!(advice, "docs/advice.md");
page!(simulation, "docs/simulation.md");
page!(lab, "docs/lab.md");
page!(beliefs, "docs/beliefs.md");
page!(positions, "docs/positions.md");
page!(learning, "docs/learning.md");
page!(families, "docs/families.md");
page!(tricks, "docs/tricks.md");
page!(tricks_files, "docs/tricks-files.md");
page!(tricks_analysis, "docs/tricks-analysis.md");
page!(rust, "docs/rust.md");
page!(readme, "README.md");
page!(crate_readme, "domino-core/README.md");
page!(tricks_readme, "domino-tricks/README.md");
