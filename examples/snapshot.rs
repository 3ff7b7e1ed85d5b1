//! A snapshot test. In your own crate this would be a `#[test]`; run it with `UPDATE_SNAPSHOTS=1` to accept a change.

use tilewalk::{Error, Game, Project};

fn main() -> Result<(), Error> {
    let project = Project::load("tests/formats/1")?;
    let options = tilewalk::Options::new().replay("tests/formats/1/play.replay");
    let game = Game::with(&project, &options)?;

    assert_eq!(game.state().variable("gold").as_deref(), Some("8"));
    tilewalk::assert_snapshot(&game.frame(), "tests/formats/1/case.png");
    println!("the frame is as expected");
    Ok(())
}
