//! Tells Cargo of inputs that it would not otherwise watch.

fn main() {
    // The crate embeds this folder.
    println!("cargo::rerun-if-changed=assets");

    // The widest vectors that drawing may use. Less than all is for measuring it as an older processor would run it.
    let is_set = |name: &str| {
        println!("cargo::rerun-if-env-changed={name}");
        std::env::var_os(name).is_some()
    };
    let bits = match (is_set("TILEWALK_NO_AVX2"), is_set("TILEWALK_NO_AVX512")) {
        (true, _) => 128,
        (false, true) => 256,
        (false, false) => 512,
    };
    println!(r#"cargo::rustc-check-cfg=cfg(vectors, values("128", "256", "512"))"#);
    println!(r#"cargo::rustc-cfg=vectors="{bits}""#);
}
