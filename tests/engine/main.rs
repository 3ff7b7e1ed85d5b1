//! The engine as its users meet it: through the library and the program. One binary, because each takes long to link.

mod kit;
mod land;

mod allocation;
mod art_files;
mod background;
mod battles;
mod blitter;
mod clips;
mod demo_quest;
mod dialogue_box;
mod explorer;
mod explorer_edges;
mod explorer_party;
mod explorer_verdicts;
mod extensions;
mod fights;
mod foes;
mod followers;
mod fonts;
mod free_movement;
mod fuzz;
mod goals;
mod grid_movement;
mod ground;
mod guards;
mod hooks;
mod item_goals;
mod items;
mod joined_edges;
mod kinds;
mod languages;
mod limits;
mod map_words;
mod maps;
mod meetings;
mod npcs;
mod picture;
mod planted;
mod presentation;
mod questions;
mod saves;
mod saves_after_edits;
mod scenes;
mod second_game;
mod sheets;
mod snapshot_library;
mod stories;
mod text_files;
mod tiled_features;
mod visibility;
mod walking_conventions;
mod whole_clips;
mod words;

#[cfg(feature = "cli")]
mod families;
#[cfg(feature = "cli")]
mod previews;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod recipes;
#[cfg(feature = "cli")]
mod recognition;
#[cfg(feature = "cli")]
mod sheet_sources;
