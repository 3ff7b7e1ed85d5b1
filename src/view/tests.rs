//! The kept backdrop, and the search for tiles in view, against drawing every cell of every layer.

use super::backdrop::Backdrop;
use super::layers::{Viewport, stamp};
use crate::content::map::Depth;
use crate::gfx::{Surface, color};
use crate::math::Point;
use crate::sim::{Input, Rng};
use crate::tests::kit::{Kit, field};
use crate::{Game, Options, Project};
use image::{Rgba, RgbaImage};

/// Tiles 0 and 1 are opaque, 2 and 3 have holes, 4 and 5 are blended, and 6 and 7 are animated.
const ANIMATIONS: &str = r#"
<tile id="6"><animation><frame tileid="0" duration="70"/><frame tileid="4" duration="0"/><frame tileid="2" duration="135"/></animation></tile>
<tile id="7"><animation><frame tileid="5" duration="100"/><frame tileid="1" duration="10"/></animation></tile>"#;

const STORY: &str = "=== go
- (again)
>>> tile {~a|b|c|d} {RANDOM(0, 11)} {RANDOM(0, 8)} {~none|0|2|4|6|7|none|1|3|5|large:0}
>>> wait {RANDOM(1, 9)}
-> again";

/// Four layers, of which some are shifted, blended, sorted or hold a large tile, under a script that changes them.
fn patchwork(rng: &mut Rng) -> Game {
    let kit = Kit::game(&field(2, 2, [0, 0]), &[], STORY);
    let [width, height] = [[32, 32], [16, 16], [24, 40], [64, 32]][rng.below(4) as usize];
    let pixel = |x: u32, _| {
        let alpha = [255, 255 * rng.below(2), rng.below(256), 255][(x / width / 2) as usize];
        Rgba([rng.below(256), rng.below(256), rng.below(256), alpha].map(|channel| channel as u8))
    };
    RgbaImage::from_fn(8 * width, height, pixel).save(kit.path("tiles.png")).unwrap();
    RgbaImage::from_pixel(70, 50, Rgba([200, 90, 9, 160])).save(kit.path("large.png")).unwrap();
    let mut layers = String::new();
    for name in ["a", "b", "c", "d"] {
        let odd = [r#"offsetx="5""#, r#"parallaxx="0.5""#, r#"opacity="0.5""#, r#"mode="multiply""#];
        let odd = odd.get(rng.below(12) as usize).unwrap_or(&"");
        let sorted = r#"<properties><property name="fringe" type="bool" value="true"/></properties>"#;
        let sorted = if rng.below(8) == 0 { sorted } else { "" };
        let kinds = if rng.below(8) == 0 { 10 } else { 9 };
        let cells: Vec<String> = (0..12 * 9).map(|_| (rng.below(kinds) * rng.below(2)).to_string()).collect();
        layers += &format!(
            r#"<layer name="{name}" {odd}>{sorted}<data encoding="csv">{}</data></layer>"#,
            cells.join(",")
        );
    }
    let order = ["right-down", "left-down", "right-up", "left-up"][rng.below(4) as usize];
    let size = format!(r#"tilewidth="{width}" tileheight="{height}""#);
    kit.write(
        "main.tmx",
        format!(
            r##"<map orientation="orthogonal" renderorder="{order}" width="12" height="9" {size} backgroundcolor="#405060">
            <properties><property name="script" value="go"/></properties>
            <tileset firstgid="1" name="tiles" {size}><image source="tiles.png"/>{ANIMATIONS}</tileset>
            <tileset firstgid="9" name="large" tilewidth="70" tileheight="50"><image source="large.png"/></tileset>
            {layers}</map>"##
        ),
    );
    kit.start()
}

/// Draws the unsorted ground both ways. Gives whether the backdrop took any of it.
fn check(game: &Game, camera: Point, size: [u32; 2], backdrop: &mut Backdrop) -> bool {
    let map = game.sim.map();
    let world = &game.sim.world;
    let mut quick = Surface::new(size[0], size[1]);
    let mut plain = Surface::new(size[0], size[1]);
    let viewport =
        Viewport { map, state: Some(&world.here), camera, screen: plain.bounds(), tick: world.tick };
    let layers = || (0..map.layers.len()).filter(|&layer| map.layers[layer].depth != Depth::Foreground);

    let first_uncached = backdrop.draw(&game.sim.content, world.current, &viewport, layers(), &mut quick);
    for layer in layers().filter(|&layer| layer >= first_uncached) {
        viewport.draw_layer(&mut quick, layer, &mut Vec::new());
    }

    plain.fill(plain.bounds(), map.background.unwrap_or(color::BLACK));
    let mut cells: Vec<_> = map.bounds.tiles().collect();
    let [across, down] = map.draws_backward.map(|backward| if backward { -1 } else { 1 });
    cells.sort_by_key(|tile| (tile.y * down, tile.x * across));
    for layer in layers() {
        let Some(tiles) = map.layers[layer].tiles().filter(|_| !viewport.sorts(layer)) else {
            viewport.draw_layer(&mut plain, layer, &mut Vec::new());
            continue;
        };
        for &tile in &cells {
            if let Some(look) = viewport.look(layer, tiles, tile) {
                stamp(
                    &mut plain,
                    map.layers[layer].mode,
                    look.at(viewport.tick),
                    viewport.origin(layer) + map.corner(tile),
                );
            }
        }
    }
    assert!(quick == plain, "tick {} of `{}`, from {camera:?}", world.tick, map.name);
    first_uncached > 0
}

#[test]
fn the_backdrop_follows_scrolls_leaps_changes_rewinds_and_other_games() {
    let mut rng = Rng::new(1);
    let mut backdrop = Backdrop::new();
    let mut kept = 0;
    for _ in 0..24 {
        let mut game = patchwork(&mut rng);
        let mut earlier = game.clone();
        let mut camera = Point::ZERO;
        let mut size = [150, 100];
        for _ in 0..100 {
            game.try_tick(Input::NONE).unwrap();
            camera = camera + Point::new(rng.below(21) as i32 - 10, rng.below(21) as i32 - 10);
            match rng.below(30) {
                0 => earlier = game.clone(),
                1 => game = earlier.clone(),
                2 => camera = Point::new(rng.below(500) as i32 - 150, rng.below(400) as i32 - 100),
                3 => size = [rng.below(200), rng.below(150)],
                _ => {}
            }
            kept += usize::from(check(&game, camera, size, &mut backdrop));
        }
    }
    assert!(kept > 1000, "{kept}");
}

#[test]
fn the_backdrop_takes_the_ground_of_each_map_of_the_demo() {
    let project = Project::demo();
    let mut backdrop = Backdrop::new();
    for map in ["village", "cobbler", "inn", "wood", "cave"] {
        let mut game = Game::with(&project, &Options::new().map(map)).unwrap();
        for step in 0..12 {
            game.tick(Input::NONE);
            assert!(check(&game, Point::new(7 * step - 20, 5 * step), [640, 480], &mut backdrop));
        }
    }
}
