//! Cells that block alike are decided once at load, which must give what deciding each by itself gives.

use super::kit::{Kit, tmx};
use super::{pick, random_map};
use crate::Project;
use crate::content::groups::ALONE;
use crate::content::map::Map;
use crate::content::terrain::Terrain;
use crate::sim::Rng;

fn assert_each_cell_agrees(map: &Map) {
    let kind = |layer: usize, tile| map.layers[layer].tiles()?.kind(map.bounds, tile);
    let is_solid = |index: usize| map.objects[index].properties.solid && map.objects[index].properties.active;
    let apart = vec![ALONE; map.bounds.count()];
    let expected = Terrain::new(map.bounds, apart, |tile| map.blockage(tile, kind, is_solid));
    assert!(*map.terrain == expected, "{}", map.path.display());
}

#[test]
fn the_maps_of_the_games_block_as_each_cell_says() {
    for game in ["assets/demo", "assets/demo-2", "assets/demo-3", "tests/rules-2"] {
        Project::load(game).unwrap().content.maps.iter().for_each(|map| assert_each_cell_agrees(map));
    }
}

#[test]
fn so_do_shifted_layers_of_tiles_whose_shapes_reach_out_under_rectangles() {
    let tile = |id: u32, x: i32, y: i32| {
        format!(
            r#"<tile id="{id}"><objectgroup><object x="{x}" y="{y}" width="40" height="50"/></objectgroup></tile>"#
        )
    };
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        let [x, y, width] = [(); 3].map(|()| 16 * rng.below(12));
        let wall =
            format!(r#"<object id="90" type="collision" x="{x}" y="{y}" width="{width}" height="70"/>"#);
        let mut layers = String::new();
        for _ in 0..3 {
            let gids = Vec::from_iter(
                (0..64).map(|_| pick(rng, &["0", "0", "0", "0", "0", "1", "2", "101", "102"])),
            );
            let offset = pick(rng, &[0, 0, 32, -64]);
            layers += &format!(
                r#"<layer offsetx="{offset}"><data encoding="csv">{}</data></layer>"#,
                gids.join(",")
            );
        }
        let tileset = format!(
            r#"<tileset firstgid="101" tilewidth="32" tileheight="32"><image source="tiles.png"/>{}{}</tileset>"#,
            tile(0, -20, 4),
            tile(1, 8, -30)
        );
        let map = tmx(&random_map(rng, 8, "....#", "@"), &[&wall])
            .replace("</map>", &format!("{tileset}{layers}</map>"));
        let kit = Kit::new();
        kit.write("spilling.tmx", map);
        assert_each_cell_agrees(&Project::load(kit.path("spilling.tmx")).unwrap().content.maps[0]);
    }
}
