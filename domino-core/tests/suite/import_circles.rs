//! No files of one folder import each other in a circle. A subfolder counts as one file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The folders of `src` that are held to this, with all their subfolders.
const FOLDERS: &[&str] = &[
    "game",
    "records",
    "play/snapshot",
    "puzzles",
    "pictures",
    "play/inference",
    "analysis/beliefs",
    "analysis/learning",
    "analysis/generic",
    "analysis/simulation",
];

/// A path from the root of the crate, as in `["puzzles", "error"]`.
type Name = Vec<String>;
/// The source of each module.
type Sources = BTreeMap<Name, String>;
type Graph = BTreeMap<String, BTreeSet<String>>;

fn read(directory: &Path, module: &[String], sources: &mut Sources) {
    for entry in fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let name = if stem == "mod" { module.to_vec() } else { [module, &[stem.into()]].concat() };
        if path.is_dir() {
            read(&path, &name, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(name, fs::read_to_string(path).unwrap());
        }
    }
}

fn is_word(token: &str) -> bool {
    token.starts_with(|c: char| c.is_alphanumeric() || c == '_')
}

/// Words, `::` and other signs, without the comments.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next() {
            let length = match rest.find(|c: char| !c.is_alphanumeric() && c != '_') {
                Some(0) if rest.starts_with("::") => 2,
                Some(0) => first.len_utf8(),
                end => end.unwrap_or(rest.len()),
            };
            tokens.push(&rest[..length]);
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

/// Reads a path that may branch, as in `a::{b, c::d}`, and returns the tokens after it.
fn read_path<'a>(tokens: &'a [&str], mut stem: Name, found: &mut Vec<Name>) -> &'a [&'a str] {
    match tokens {
        ["{", ..] => {
            let mut rest = tokens;
            while rest[0] != "}" {
                rest = read_path(&rest[1..], stem.clone(), found);
                rest = &rest[rest.iter().position(|token| [",", "}"].contains(token)).unwrap()..];
            }
            &rest[1..]
        }
        [word, rest @ ..] if is_word(word) => {
            match *word {
                "crate" => stem.clear(),
                "super" => stem.truncate(stem.len() - 1),
                "self" => {}
                _ => stem.push(word.to_string()),
            }
            if let ["::", rest @ ..] = rest {
                return read_path(rest, stem, found);
            }
            found.push(stem);
            rest
        }
        ["*", rest @ ..] => {
            found.push(stem);
            rest
        }
        _ => tokens,
    }
}

/// The paths into the crate that a module mentions. What it only passes on is left out if
/// `re_exports` is false.
fn paths(module: &Name, sources: &Sources, re_exports: bool) -> Vec<Name> {
    let tokens = tokens(&sources[module]);
    let is_child = |word: &str| sources.contains_key(&[&module[..], &[word.into()]].concat());
    let is_used =
        |path: &Name| tokens.iter().filter(|&token| token == path.last().unwrap()).count() > 1;
    let mut all = Vec::new();
    for (at, words) in tokens.windows(3).enumerate() {
        let is_root = ["crate", "super", "self"].contains(&words[1]) || is_child(words[1]);
        if is_root && words[2] == "::" && !["::", "in"].contains(&words[0]) {
            let mut found = Vec::new();
            read_path(&tokens[at + 1..], module.clone(), &mut found);
            let passes_on = words[0] == "use" && at > 0 && ["pub", ")"].contains(&tokens[at - 1]);
            all.extend(found.into_iter().filter(|path| re_exports || !passes_on || is_used(path)));
        }
    }
    all
}

/// The module that defines what `path` names, through any re-exports.
fn home(path: &[String], sources: &Sources) -> Name {
    let depth = (0..=path.len()).rfind(|&depth| sources.contains_key(&path[..depth])).unwrap_or(0);
    let module = path[..depth].to_vec();
    let Some(item) = path.get(depth).filter(|_| depth > 0) else { return module };
    let mut imports = paths(&module, sources, true).into_iter();
    let is_from_child = |import: &Name| import.starts_with(&module) && import.len() > depth + 1;
    match imports.find(|import| is_from_child(import) && import.last() == Some(item)) {
        Some(import) => home(&import, sources),
        None => module,
    }
}

/// Which entries of a folder import which.
fn imports(folder: &Name, sources: &Sources) -> Graph {
    let entry = |module: &Name| module.get(folder.len()).cloned().unwrap_or("mod".into());
    let mut graph = Graph::new();
    for module in sources.keys().filter(|module| module.starts_with(folder)) {
        for path in paths(module, sources, false) {
            let target = home(&path, sources);
            if target.starts_with(folder) && entry(&target) != entry(module) {
                graph.entry(entry(module)).or_default().insert(entry(&target));
            }
        }
    }
    graph
}

/// Strips the entries that import nothing, or that nothing imports, until only circles are left.
fn circles(mut graph: Graph) -> Graph {
    loop {
        let before = graph.clone();
        graph.retain(|entry, targets| {
            targets.retain(|target| before.contains_key(target));
            !targets.is_empty() && before.values().any(|others| others.contains(entry))
        });
        if graph == before {
            return graph;
        }
    }
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let mut sources = Sources::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    let mut found = BTreeMap::new();
    for folder in FOLDERS {
        let top: Name = folder.split('/').map(String::from).collect();
        assert!(!imports(&top, &sources).is_empty(), "no imports were read in {folder}");
        for module in sources.keys().filter(|module| module.starts_with(&top)) {
            found.insert(module.join("/"), circles(imports(module, &sources)));
        }
    }
    found.retain(|_, circles| !circles.is_empty());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_is_found_through_a_re_export_and_a_subfolder() {
    let files = [
        ("top", "mod a; mod b; mod c; mod d; pub use a::A;"),
        ("top/a", "use super::b::{inner::B, Other};"),
        ("top/b", "pub mod inner;"),
        ("top/b/inner", "fn f() { crate::top::c::g() }"),
        ("top/c", "use super::{d, A};"),
        ("top/d", "// use super::c;\nuse core::fmt;"),
    ];
    let name = |path: &str| path.split('/').map(String::from).collect::<Name>();
    let sources = files.iter().map(|(path, source)| (name(path), format!(";\n{source}"))).collect();
    let found = circles(imports(&name("top"), &sources));
    assert_eq!(found.keys().collect::<Vec<_>>(), ["a", "b", "c"]);
}
