//! Rebuilds when the embedded files change, and links what SFML needs on each system.

const GAPS: &str = "src/ui/sfml_gaps.cpp";

fn main() {
    for source in ["assets", "levels", GAPS] {
        println!("cargo::rerun-if-changed={source}");
    }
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
