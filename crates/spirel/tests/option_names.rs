//! The manual and Python's type stub list the options by hand. This holds them to the library's table.

use std::fs;
use std::path::Path;

use spirel::Options;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).unwrap()
}

#[test]
fn the_manual_has_every_option() {
    let page = read("docs/options.md");
    for word in Options::names().flat_map(|name| [&[name], Options::choices(name)].concat()) {
        assert!(page.contains(&format!("`{word}`")), "{word}");
    }
}

#[test]
fn the_stub_has_the_same_options() {
    let stub = read("crates/spirel-py/python/spirel/_native.pyi");
    let (_, parameters) = stub.split_once("*,\n").unwrap();
    let (parameters, _) = parameters.split_once("\n    )").unwrap();
    let keywords = parameters.lines().filter_map(|line| line.trim().split(':').next());
    let names = Options::names().map(|name| name.replace('-', "_"));
    assert_eq!(Vec::from_iter(keywords), Vec::from_iter(names));
    for word in Options::names().flat_map(Options::choices) {
        assert!(stub.contains(&format!("\"{word}\"")), "{word}");
    }
}
