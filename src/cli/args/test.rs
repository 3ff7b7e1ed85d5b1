//! The arguments of `test`.

use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Test {
    /// Where to look for cases, at any depth; or one case
    #[arg(default_value = ".")]
    pub dir: PathBuf,
    /// Run only cases whose name holds one of these
    pub names: Vec<String>,
    /// The same as NAMES
    #[arg(long, value_name = "NAME")]
    pub filter: Vec<String>,
    /// Accept the new pictures of the cases that fail
    #[arg(long)]
    pub update: bool,
    /// Give a diverged replay new hashes and the newest rules, if what its case expects holds
    #[arg(long)]
    pub rehash: bool,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    /// Write a page that shows each failure
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
}
