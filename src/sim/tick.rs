//! One tick: which systems run in each mode, and in what order.

use crate::sim::combat::Combat;
use crate::sim::interaction::Sensors;
use crate::sim::movement::Mover;
use crate::sim::scripts::Runner;
use crate::sim::{Input, Mode, Sim, battles, effects, hooks, hud, interaction, lifecycle, screens, travel};

/// What the systems keep between ticks. None of it changes a result, so it is neither saved nor rewound.
#[derive(Clone, Default)]
pub struct Systems {
    mover: Mover,
    combat: Combat,
    sensors: Sensors,
    runner: Runner,
}

impl Sim {
    pub fn tick(&mut self, input: Input) {
        let mut systems = self.systems.take().unwrap_or_default();
        systems.tick(self, input);
        self.systems = Some(systems);
    }
}

impl Systems {
    fn tick(&mut self, sim: &mut Sim, input: Input) {
        sim.sounds.clear();
        sim.wants_save = false;
        sim.world.tick += 1;
        let mode = sim.world.mode();
        if mode == Mode::Ended {
            return;
        }
        self.mover.ai.begin_tick();
        self.runner.begin_tick();
        let pressed = sim.world.input.update(input);
        sim.world.fire_is_spent &= input.contains(Input::FIRE);
        match mode {
            Mode::Play if pressed.contains(Input::BAG) && sim.content.has_menu() => {
                sim.open_menu(&[0]);
                sim.play_sound("bag");
                sim.world.input.drop_presses();
            }
            Mode::Bag => {
                screens::handle_input(sim, pressed);
                // An item's knot begins at once, before any foe has moved.
                if !sim.events.is_empty() || !sim.world.rules.the_bag_only_pauses() {
                    self.runner.run_scene(sim);
                }
                sim.world.input.drop_presses();
            }
            _ if sim.world.hit_stop > 0 => {
                sim.world.hit_stop -= 1;
                return;
            }
            Mode::Battle => self.run_battle(sim, pressed),
            // A knot of a battle is a scene like any other, but the map stands still.
            _ if sim.world.battle.is_some() => self.run_battle(sim, pressed),
            // One of these can turn into another in the middle of a tick, so they share their steps.
            Mode::Play | Mode::Cutscene | Mode::Dialogue | Mode::Menu | Mode::Transition => {
                self.run_world(sim, pressed)
            }
            Mode::Ended => {}
        }
        if sim.world.save_is_due && matches!(sim.world.mode(), Mode::Play | Mode::Bag) {
            sim.world.save_is_due = false;
            sim.wants_save = true;
        }
    }

    fn run_battle(&mut self, sim: &mut Sim, pressed: Input) {
        battles::set_caller_aside(sim);
        if sim.world.script.is_some() {
            self.runner.watch_scene(sim, pressed);
        } else {
            battles::advance(sim, pressed);
        }
        self.runner.run_scene(sim);
        sim.world.fade.advance(false);
    }

    fn run_world(&mut self, sim: &mut Sim, pressed: Input) {
        lifecycle::age(sim);
        travel::advance_transition(sim);
        hooks::dispatch(sim);

        self.runner.watch_scene(sim, pressed);
        self.runner.run_scene(sim);
        interaction::hero_acts(sim);
        self.runner.run_scene(sim);
        self.runner.tick_background(sim);

        self.mover.move_everyone(sim);
        self.combat.tick(sim);
        // A defeat may send the hero back to the start, and so must be dealt with before anything is touched.
        hooks::dispatch(sim);
        self.sensors.tick(sim);

        self.runner.run_scene(sim);
        self.runner.run_background(sim);
        if sim.content.rpg.is_some() {
            let hero = sim.hero().at;
            sim.world.party.trail.follow(hero);
            battles::start::touch(sim);
        }
        effects::age_emotes(sim);
        hud::age(sim);
        lifecycle::sweep(sim);
        sim.world.fade.advance(sim.world.transition.is_some());
    }
}
