//! Runs the demo in a loop of your own: a tick, a draw and a flip. `rgba` is ready for any window or texture.

use tilewalk::{Game, Input, Project, Surface};

fn main() {
    let mut game = Game::new(&Project::demo(), 7);
    let mut surface = Surface::new(640, 480);
    let mut rgba = vec![0; 640 * 480 * 4];

    for tick in 0..60 {
        game.tick(if tick < 16 { Input::LEFT } else { Input::DOWN | Input::RUN });
        if let Some(error) = game.take_error() {
            eprintln!("{error}");
        }
        game.draw(&mut surface);
        surface.write_rgba(&mut rgba);
    }
    println!("the hero is on tile {:?}", game.state().hero().tile());
}
