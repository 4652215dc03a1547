//! Keeps `include/spirel.h` the same as what cbindgen makes of the crate.

use std::fs;
use std::path::Path;

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    let (path, header) = (root.join("include/spirel.h"), String::from_utf8(header).unwrap());
    match std::env::var_os("BLESS") {
        Some(_) => fs::write(path, header).unwrap(),
        None => assert_eq!(fs::read_to_string(path).unwrap(), header, "set BLESS to rewrite it"),
    }
}
