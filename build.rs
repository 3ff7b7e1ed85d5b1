//! Tells Cargo of two inputs that it would not otherwise watch.

fn main() {
    // The crate embeds this folder.
    println!("cargo::rerun-if-changed=assets");

    // For measuring the blitter as a processor without AVX2 would run it.
    println!("cargo::rerun-if-env-changed=TILEWALK_NO_AVX2");
    println!("cargo::rustc-check-cfg=cfg(no_avx2)");
    if std::env::var_os("TILEWALK_NO_AVX2").is_some() {
        println!("cargo::rustc-cfg=no_avx2");
    }
}
