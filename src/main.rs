//! The `tilewalk` program.

fn main() -> std::process::ExitCode {
    tilewalk::__main()
}
