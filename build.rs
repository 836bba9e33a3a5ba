//! Rebuilds when the embedded files change, and links as SFML needs on macOS.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    // Without this the linker drops SFML's Objective-C categories, and opening a window crashes.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "macos") {
        println!("cargo::rustc-link-arg=-ObjC");
    }
}
