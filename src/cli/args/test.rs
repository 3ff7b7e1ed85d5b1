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
    /// Accept the new pictures and films of the cases that fail
    #[arg(long)]
    pub update: bool,
    /// With --update, accept only the pictures and films whose every cause is named so. Repeatable
    #[arg(long, value_name = "CAUSE", requires = "update")]
    pub cause: Vec<String>,
    /// With --update, accept only this picture or film, named from DIR, besides any of --cause. Repeatable
    #[arg(long, value_name = "FILE", requires = "update")]
    pub baseline: Vec<PathBuf>,
    /// Draw the expected frames of a film from this older copy of DIR, or this git revision
    #[arg(long, value_name = "OLD")]
    pub against: Option<PathBuf>,
    /// Give a diverged replay new hashes and the newest rules, if what its case expects holds
    #[arg(long)]
    pub rehash: bool,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    /// Write a page that shows each failure
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// List the lines, objects and maps that no case reaches
    #[arg(long)]
    pub coverage: bool,
    /// Run again whenever a case or a file of its game changes, until Ctrl+C
    #[arg(long, conflicts_with_all = ["update", "rehash"])]
    pub watch: bool,
}
