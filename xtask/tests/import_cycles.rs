//! Imports run one way: no module of a crate may depend on itself through others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// In these, the `Error` holds the very types that return it, so what it imports does not count.
const ERROR_HOLDS_VALUES: &[&str] =
    &["sudoku-generator", "sudoku-grid", "sudoku-permutations", "sudoku-solver"];

/// A path from the crate's root, such as `["chains", "graph"]`.
type ItemPath = Vec<String>;

#[derive(Default)]
struct Module {
    /// Every path in its code that starts in this crate.
    uses: Vec<ItemPath>,
    /// What it only passes on, by `pub use`.
    exports: Vec<ItemPath>,
}

type Modules = BTreeMap<ItemPath, Module>;

#[test]
fn no_crate_has_an_import_cycle() {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = fs::read_dir(xtask.join("../crates")).unwrap().map(|it| it.unwrap().path());
    for folder in crates.chain([xtask.to_owned()]) {
        let is_among = |names: &[&str]| names.iter().any(|name| folder.ends_with(name));
        let (mut modules, source) = (Modules::new(), folder.join("src"));
        let root = if source.join("lib.rs").exists() { "lib.rs" } else { "main.rs" };
        read_module(&source, root, Vec::new(), &mut modules);
        if is_among(ERROR_HOLDS_VALUES) {
            modules.insert(vec!["error".to_owned()], Module::default());
        }
        assert_eq!(modules_on_cycles(&modules), [""; 0], "in {}", folder.display());
    }
}

#[test]
fn a_cycle_through_a_re_export_is_found() {
    let sources = [
        ("", "mod a; mod b; mod c; pub use a::A;"),
        ("a", "use super::{b::{self, B}}; // crate::c"),
        ("b", "fn f() { crate::A::new() }"),
        ("c", "use crate::A;"),
    ];
    let modules = sources.map(|(name, source)| {
        let path: ItemPath = name.split_terminator("::").map(String::from).collect();
        (path.clone(), parse(source, &path).0)
    });
    assert_eq!(modules_on_cycles(&modules.into()), ["a", "b"]);
}

fn read_module(folder: &Path, file: &str, path: ItemPath, modules: &mut Modules) {
    let nested = folder.join(path.join("/")).join(file);
    let file = if nested.exists() { nested } else { folder.join(path.join("/") + ".rs") };
    let (module, children) = parse(&fs::read_to_string(file).unwrap(), &path);
    for child in children {
        read_module(folder, "mod.rs", [&path[..], &[child]].concat(), modules);
    }
    modules.insert(path, module);
}

/// The module in a file, without its tests, and the names of its children.
fn parse(source: &str, own: &[String]) -> (Module, Vec<String>) {
    let source = source.replace("#[cfg(test)]\nmod tests;", "");
    let product = source.split("#[cfg(test)]\nmod ").next().unwrap_or(&source);
    let code: Vec<&str> = product.lines().filter_map(|line| line.split("//").next()).collect();
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let space_out = |c: char| if is_word(c) { c.to_string() } else { format!(" {c} ") };
    let code: String = code.join("\n").chars().map(space_out).collect();
    let tokens: Vec<&str> = code.split_whitespace().collect();
    let declarations = tokens.windows(3).filter(|it| it[0] == "mod" && it[2] == ";");
    let children: Vec<String> = declarations.map(|it| it[1].to_owned()).collect();

    let mut module = Module::default();
    for (at, &token) in tokens.iter().enumerate() {
        let (before, mut rest) = (&tokens[..at], &tokens[at..]);
        let is_local =
            matches!(token, "crate" | "super" | "self") || children.iter().any(|it| it == token);
        let is_inside_a_path = before.ends_with(&[":", ":"]);
        if is_local && !is_inside_a_path && rest[1..].starts_with(&[":", ":"]) {
            let is_export = matches!(before, [.., "pub" | ")", "use"]);
            let paths = if is_export { &mut module.exports } else { &mut module.uses };
            expand(&mut rest, own.to_vec(), paths);
        }
    }
    (module, children)
}

/// Takes one path off the tokens, such as `a::{b, c::d}`, and adds each path that it stands for.
fn expand(tokens: &mut &[&str], mut path: ItemPath, paths: &mut Vec<ItemPath>) {
    match *tokens.split_off_first().unwrap() {
        "{" => {
            while tokens[0] != "}" {
                expand(tokens, path.clone(), paths);
                let end = tokens.iter().position(|it| matches!(*it, "," | "}")).unwrap();
                *tokens = &tokens[end + usize::from(tokens[end] == ",")..];
            }
            *tokens = &tokens[1..];
            return;
        }
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        name => path.push(name.to_owned()),
    }
    if let Some(rest) = tokens.strip_prefix(&[":", ":"]) {
        *tokens = rest;
        expand(tokens, path, paths);
    } else {
        paths.push(path);
    }
}

/// The module that defines an item, behind any re-exports.
fn definer<'a>(item: &[String], modules: &'a Modules) -> &'a ItemPath {
    let mut prefixes = (0..=item.len()).rev().map(|length| &item[..length]);
    let (path, module) = prefixes.find_map(|prefix| modules.get_key_value(prefix)).unwrap();
    let export = module.exports.iter().find(|export| export.last() == item.get(path.len()));
    export.map_or(path, |export| definer(export, modules))
}

fn modules_on_cycles(modules: &Modules) -> Vec<String> {
    let imports = |path: &ItemPath| -> Vec<&ItemPath> {
        let used = modules[path].uses.iter().map(|item| definer(item, modules));
        used.filter(|&other| other != path).collect()
    };
    let reaches_itself = |start: &&ItemPath| {
        let (mut reached, mut waiting) = (BTreeSet::new(), imports(start));
        while let Some(path) = waiting.pop() {
            if reached.insert(path) {
                waiting.extend(imports(path));
            }
        }
        reached.contains(start)
    };
    modules.keys().filter(reaches_itself).map(|path| path.join("::")).collect()
}
