//! Imports point one way, as the table in `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

use domino_core::rules::OptionInfo;

fn files(directory: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect()
}

#[test]
fn each_module_imports_only_from_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("../docs/architecture.md")).unwrap();
    let table = page.split("\n## ").find(|section| section.starts_with("Layers")).unwrap();
    let layers: Vec<_> =
        table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let modules = fs::read_dir(root.join("src"))
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(modules.count(), layers.len());

    for (depth, layer) in layers.iter().enumerate() {
        for file in files(&root.join("src").join(layer)) {
            let source = fs::read_to_string(&file).unwrap();
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            // An exported macro reaches its helpers by the path that other crates use.
            let code = code.filter(|line| !line.contains("$crate::internal"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let module = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
                assert!(
                    layers[..=depth].contains(&module),
                    "{} uses crate::{path}",
                    file.display()
                );
            }
        }
    }
}

/// The shape of the table and of the match, which any layer may ask for. Every other option, and so
/// every new one, has consequences that the rules must state for these layers.
const OPEN_OPTIONS: [&str; 14] = [
    "set",
    "players",
    "teams",
    "hand_size",
    "open_hands",
    "rows",
    "starter",
    "exchange",
    "dice",
    "layout",
    "target",
    "rounds",
    "goal",
    "corners",
];

/// Observations also describe the ends and the peg board, so their catalogue may ask for these.
const OBSERVED_OPTIONS: [&str; 5] = ["one_way", "spinners", "exact", "hops", "corner_rule"];

#[test]
fn search_inference_and_learning_read_no_point_or_draw_option() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = [
        "search",
        "play/inference",
        "analysis/beliefs",
        "analysis/bots",
        "analysis/learning",
        "analysis/solver",
    ];
    let names = OptionInfo::all().iter().map(OptionInfo::name);
    let closed: Vec<_> = names.filter(|name| !OPEN_OPTIONS.contains(name)).collect();
    for file in folders.iter().flat_map(|folder| files(&source.join(folder))) {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]").next().unwrap();
        let is_catalogue = file.ends_with("learning/catalogue.rs");
        for option in
            closed.iter().filter(|name| !(is_catalogue && OBSERVED_OPTIONS.contains(name)))
        {
            let read = [format!(".{option}()"), format!(".option(\"{option}\")")];
            assert!(!read.iter().any(|call| code.contains(call)), "{file:?} reads {option}");
        }
    }
}
