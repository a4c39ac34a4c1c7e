//! The shape of the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;

fn read_modules(folder: &Path, parent: &Module, modules: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.clone();
        if !["mod", "lib"].contains(&name) {
            module.push(name.to_owned());
        }
        if path.is_dir() {
            read_modules(&path, &module, modules);
        } else {
            modules.insert(module, fs::read_to_string(&path).unwrap());
        }
    }
}

/// The paths that a `use` tree such as `a::{b, c::{self, d}}` names.
fn paths_in(tree: &str) -> Vec<Module> {
    let (mut paths, mut prefixes) = (Vec::new(), vec![String::new()]);
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let path =
            prefixes.last().unwrap().clone() + piece.trim_end_matches(['{', '}', ',']).trim();
        if piece.ends_with('{') {
            prefixes.push(path);
            continue;
        }
        if !path.ends_with("::") && !path.is_empty() {
            paths.push(path.split("::").map(str::to_owned).collect());
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

fn imports_of(module: &Module, modules: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let mut imports = BTreeSet::new();
    let code = modules[module].split("#[cfg(test)]").next().unwrap();
    for statement in
        code.replace("pub use", "use").replace(") use", ")\nuse").split("\nuse ").skip(1)
    {
        for path in paths_in(statement.split(';').next().unwrap()) {
            let mut target = module.clone();
            for name in path {
                match name.as_str() {
                    "crate" => target.clear(),
                    "super" => drop(target.pop()),
                    _ => target.push(name),
                }
            }
            while !modules.contains_key(&target) {
                target.pop();
            }
            imports.insert(target);
        }
    }
    imports.remove(module);
    imports
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut modules);
    let mut left: BTreeMap<_, _> =
        modules.keys().map(|module| (module.clone(), imports_of(module, &modules))).collect();
    assert!(left.values().flatten().count() > left.len());

    // Taking away the files that import nothing that is left ends with none, or with a circle.
    while let Some(free) =
        left.keys().find(|&module| left[module].iter().all(|other| !left.contains_key(other)))
    {
        left.remove(&free.clone());
    }
    let names: Vec<String> = left.keys().map(|module| module.join("::")).collect();
    assert!(names.is_empty(), "in a circle, or importing from one: {names:?}");
}
