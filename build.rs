//! The program embeds `assets/`, which Cargo would not otherwise watch.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
