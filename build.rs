//! Rebuilds when the embedded files change, takes a fingerprint of the rules, and links what SFML
//! needs on each system.

use std::fs;
use std::hash::Hasher;
use std::path::Path;

const GAPS: &str = "src/ui/sfml_gaps.cpp";
/// All that decides how a game goes. Two builds play together only if they agree on it.
const RULES: [&str; 3] = ["crates/physics/src", "crates/rules/src/level", "crates/rules/src/game"];

fn main() {
    for source in ["assets/art", GAPS].iter().chain(&RULES) {
        println!("cargo::rerun-if-changed={source}");
    }
    let mut rules = fnv::FnvHasher::default();
    RULES.iter().for_each(|source| add_code(Path::new(source), &mut rules));
    println!("cargo::rustc-env=FLOCKOUT_RULES={:016x}", rules.finish());

    let mut gaps = cc::Build::new();
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        // Without this the linker drops SFML's Objective-C categories, and opening a window crashes.
        Ok("macos") => println!("cargo::rustc-link-arg=-ObjC"),
        Ok("windows") => {}
        _ => {
            gaps.define("FLOCKOUT_X11", None);
            println!("cargo::rustc-link-arg=-Wl,--wrap=XFilterEvent");
        }
    }
    gaps.cpp(true).std("c++11").file(GAPS).compile("sfml_gaps");
}

/// Leaves out comment lines, indentation, line endings and files of tests.
fn add_code(path: &Path, hasher: &mut impl Hasher) {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return;
    }
    if let Ok(folder) = fs::read_dir(path) {
        let mut paths = Vec::from_iter(folder.flatten().map(|entry| entry.path()));
        paths.sort();
        paths.iter().for_each(|path| add_code(path, hasher));
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let text = fs::read_to_string(path).expect("the source can be read");
        let code = text.lines().map(str::trim).filter(|line| !line.starts_with("//"));
        code.for_each(|line| hasher.write(line.as_bytes()));
    }
}
