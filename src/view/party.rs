//! Draws the party outside a battle: its cards and pages in the menu, and the companions on the map.

use super::ArtOverrides;
use super::interface::{self, FAINT, HIGHLIGHT, NIGHT, PADDING, PLATE_HEIGHT, RED, ROW, VIOLET, panel};
use super::menu::{self, ROW_HEIGHT};
use super::text::Pen;
use crate::battle::{Fighter, Member};
use crate::content;
use crate::content::rpg::{Rpg, Stat};
use crate::content::sheet::{Pose, Sheet};
use crate::gfx::font::LARGE;
use crate::gfx::{Surface, color};
use crate::list::Rows;
use crate::math::{Dir, Point, Rect, Vec2};
use crate::sim::{HERO, Menu, PartyPage, PartyScreen, SCREEN, Sim};

const LIST: Rect = Rect::new(4, 48, 280, 8 * ROW_HEIGHT + 2 * PADDING.y + 4);
const DETAIL: Rect =
    Rect::new(LIST.max.x - 2, LIST.min.y, SCREEN.x - 2 - LIST.max.x, LIST.max.y - LIST.min.y);
const CARD_HEIGHT: i32 = 102;
const GREEN: u16 = color::hex(0x8cd868);

/// A member with no `sheet` wears the one that has their name. Failing that, the first wears the hero's.
pub fn sheet_of<'a>(sim: &'a Sim, art: &'a ArtOverrides, member: usize) -> &'a Sheet {
    let content = &sim.content;
    let own = content.rpg.as_ref().map(|rpg| &rpg.members[member]);
    match own.and_then(|own| own.sheet.as_deref()) {
        sheet if member == 0 && (sheet.is_none() || sheet == content.hero.sheet.as_deref()) => {
            art.own_sheet(content, sim.character(HERO), true)
        }
        sheet => art.sheet_named(content, sheet.or(own.map(|own| &*own.id)), content::VILLAGER),
    }
}

/// Each companion who walks behind the hero: their index among the game's members, their place on the map, and how they look.
pub fn companions<'a>(sim: &'a Sim, art: &'a ArtOverrides) -> impl Iterator<Item = (usize, Vec2, &'a Pose)> {
    let party = &sim.world.party;
    let hero = sim.hero();
    let others = party.joined().map(|member| member.fighter.definition).skip(1).filter(|_| hero.active);
    (1..).zip(others).filter_map(move |(behind, member)| {
        let (at, facing) = party.trail.place(hero.at, behind);
        Some((member, at, sheet_of(sim, art, member).pose(facing?, hero.stride(), sim.world.tick)))
    })
}

/// Red for the fallen, and yellow for someone who is down to a quarter.
pub fn color_of(sim: &Sim, member: &Fighter) -> u16 {
    match member.hp {
        0 => RED,
        hp if 4 * hp <= member.stats[Stat::Hp] => color::hex(0xf8a848),
        _ => sim.content.ui.text_color,
    }
}

/// Text that is a little too wide is set tighter, and any wider is cut short.
pub fn write(sim: &Sim, text: &str, room: Rect, color: u16, surface: &mut Surface) {
    let ui = &sim.content.ui;
    if 4 * ui.font.width(text) > 5 * room.size().x {
        return menu::write_cut_short(ui, surface, text, room.min, room.size().x, color);
    }
    ui.font.draw_within(surface, text, room, color);
}

fn write_at_right(sim: &Sim, text: &str, room: Rect, color: u16, surface: &mut Surface) {
    let left = (room.max.x - sim.content.ui.font.width(text)).max(room.min.x);
    write(sim, text, Rect { min: Point::new(left, room.min.y), ..room }, color, surface);
}

/// The word, the number and the bar of a member's hp or mp. Someone who has no mp has no gauge for it.
pub fn draw_gauge(sim: &Sim, member: &Fighter, stat: Stat, room: Rect, surface: &mut Surface) {
    let (now, fill) = if stat == Stat::Hp { (member.hp, 0x68c858) } else { (member.mp, 0x5898e8) };
    let most = member.stats[stat];
    if most == 0 {
        return;
    }
    let bar = Rect::new(room.min.x, room.max.y - 4, room.size().x, 4);
    surface.shade(bar, NIGHT, 220);
    surface
        .fill(Rect::new(bar.min.x, bar.min.y, (bar.size().x * now + most - 1) / most, 4), color::hex(fill));
    let room = room.shifted(Point::new(0, -2));
    write(sim, sim.content.words.of(stat.word()), Rect::new(room.min.x, room.min.y, 28, ROW), FAINT, surface);
    let numbers = Rect { min: room.min + Point::new(34, 0), ..room };
    let both = format!("{now}/{most}");
    let text = if sim.content.ui.font.width(&both) <= numbers.size().x { both } else { now.to_string() };
    write_at_right(
        sim,
        &text,
        numbers,
        if stat == Stat::Hp { color_of(sim, member) } else { sim.content.ui.text_color },
        surface,
    );
}

/// A member's figure, name, level and gauges.
fn draw_card(sim: &Sim, art: &ArtOverrides, rpg: &Rpg, member: &Fighter, room: Rect, surface: &mut Surface) {
    let words = &sim.content.words;
    let pose = sheet_of(sim, art, member.definition).pose(Dir::South, None, sim.world.tick);
    let corner = room.min + Point::new(24, 72) - pose.feet;
    surface.blit(&pose.sprite, corner.x, corner.y);
    let row =
        |line: i32| Rect::new(room.min.x + 60, room.min.y + line * (ROW + 2) - 4, room.size().x - 60, ROW);
    let half = |rect: Rect| Rect { max: rect.max - Point::new(rect.size().x / 2, 0), ..rect };
    write(sim, sim.name_of_member(rpg, member.definition), half(row(0)), HIGHLIGHT, surface);
    let state = member.states.get((sim.world.tick / 30) as usize % (member.states.len() + 1));
    let (remark, color) = match state {
        _ if !member.is_standing() => (words.of("Fallen").to_owned(), RED),
        Some(own) => (rpg.states[own.state].title.clone(), VIOLET),
        None => (words.with("Level {}", member.level), sim.content.ui.text_color),
    };
    write_at_right(sim, &remark, half(row(0)).shifted(Point::new(row(0).size().x / 2, 0)), color, surface);
    draw_gauge(sim, member, Stat::Hp, row(1), surface);
    draw_gauge(sim, member, Stat::Mp, row(2), surface);
}

/// The whole party and its money, beside the first list of the menu.
pub fn draw_summary(sim: &Sim, art: &ArtOverrides, left: i32, surface: &mut Surface) {
    let Some(rpg) = &sim.content.rpg else { return };
    let ui = &sim.content.ui;
    let rect = Rect::new(
        left,
        8,
        SCREEN.x - 8 - left,
        sim.world.party.joined().count() as i32 * CARD_HEIGHT + PADDING.y,
    );
    panel(ui, rect, surface);
    for (place, member) in (0..).zip(sim.world.party.joined()) {
        let room = Rect::new(0, place * CARD_HEIGHT + 2, rect.size().x - 2 * PADDING.x - 4, CARD_HEIGHT)
            .shifted(rect.min + PADDING);
        draw_card(sim, art, rpg, &member.fighter, room, surface);
    }
    if let Some((name, amount)) = sim.battle_purse().and_then(|purse| purse.balance(sim)) {
        let text = format!("{name} {amount}");
        let width = (ui.font.width(&text) + 2 * PADDING.x).min(rect.size().x);
        interface::plate(
            ui,
            Rect::new(rect.max.x - width, rect.max.y - 2, width, PLATE_HEIGHT),
            &text,
            ui.text_color,
            surface,
        );
    }
}

pub fn rows(menu: &Menu) -> Rows {
    menu.list.rows(
        Rect::new(
            LIST.min.x + PADDING.x,
            LIST.min.y + PADDING.y + 2,
            LIST.size().x - 2 * PADDING.x - 2,
            ROW_HEIGHT,
        ),
        8,
    )
}

pub fn draw_page(sim: &Sim, art: &ArtOverrides, open: &Menu, screen: &PartyScreen, surface: &mut Surface) {
    let ui = &sim.content.ui;
    let rpg = &screen.rpg;
    let list = open.screen.as_list();
    let title = match screen.page {
        PartyPage::Target { ability: crate::battle::Ability::Skill(skill), .. } => &rpg.skills[skill].title,
        PartyPage::Target { ability: crate::battle::Ability::Item(item), .. }
        | PartyPage::Wearer { item } => &sim.content.items[item].title,
        PartyPage::Gear { slot, .. } => &rpg.slots[slot].title,
        _ => sim.content.words.of(list.title()),
    };
    let width = ui.font.width(title).min(SCREEN.x / 2) + 2 * PADDING.x;
    interface::plate(
        ui,
        Rect::new(LIST.min.x, LIST.min.y - PLATE_HEIGHT + 2, width, PLATE_HEIGHT),
        title,
        HIGHLIGHT,
        surface,
    );
    menu::draw_short_list(sim, open, LIST, rows(open), surface);
    let member = match screen.page {
        PartyPage::Skills { member } | PartyPage::Slots { member } | PartyPage::Gear { member, .. } => member,
        _ => screen.rows[open.list.cursor].unwrap_or(0),
    };
    let member = &sim.world.party.members[member];
    let change = screen.change(open.list.cursor).map(|(_, slot, item)| (slot, item));
    panel(ui, DETAIL, surface);
    draw_card(
        sim,
        art,
        rpg,
        &member.fighter,
        Rect { min: DETAIL.min + PADDING + Point::new(0, 2), max: DETAIL.max - PADDING },
        surface,
    );
    draw_stats(sim, rpg, member, change, surface);
    let pen = Pen { sim, preferences: &art.preferences };
    match screen.page {
        PartyPage::Skills { .. } | PartyPage::Slots { .. } | PartyPage::Gear { .. } if open.list.len > 0 => {
            menu::draw_text(pen, &list.row(sim, open.list.cursor), LIST.max.y - 2, surface)
        }
        _ => draw_belongings(sim, rpg, member, surface),
    }
}

/// With a `change` of equipment, each stat that it would alter has its new value beside it.
fn draw_stats(
    sim: &Sim,
    rpg: &Rpg,
    member: &Member,
    change: Option<(usize, Option<usize>)>,
    surface: &mut Surface,
) {
    let words = &sim.content.words;
    let color = sim.content.ui.text_color;
    let now = member.fighter.stats;
    let then = member.stats_with(rpg, change);
    let stats = Stat::ALL
        .into_iter()
        .filter(|&stat| ![Stat::Hp, Stat::Mp].contains(&stat) || then[stat] != now[stat]);
    let row = |line: i32| {
        Rect::new(0, CARD_HEIGHT + line * (ROW + 4), DETAIL.size().x - 2 * PADDING.x, ROW)
            .shifted(DETAIL.min + PADDING)
    };
    let columns = |rect: Rect| {
        [(0, 150), (150, 68), (250, 68)]
            .map(|(left, width)| Rect::new(rect.min.x + left, rect.min.y, width, ROW))
    };
    for (line, stat) in (0..).zip(stats) {
        let [name, before, after] = columns(row(line));
        write(sim, words.of(stat.word()), name, FAINT, surface);
        write_at_right(sim, &now[stat].to_string(), before, color, surface);
        if then[stat] != now[stat] {
            LARGE.draw(surface, "▶", Point::new(before.max.x + 16, before.min.y), FAINT);
            write_at_right(
                sim,
                &then[stat].to_string(),
                after,
                if then[stat] > now[stat] { GREEN } else { RED },
                surface,
            );
        }
    }
    if change.is_none() && member.fighter.level < rpg.max_level() {
        let [name, before, after] = columns(row(5));
        let left = (rpg.exp_for(member.fighter.level + 1) - member.exp).max(1);
        write(sim, words.of("Next level"), name, FAINT, surface);
        write_at_right(sim, &words.with("{} EXP", left), before.union(after), color, surface);
    }
}

/// What a member wears and knows, in the panel at the bottom.
fn draw_belongings(sim: &Sim, rpg: &Rpg, member: &Member, surface: &mut Surface) {
    let ui = &sim.content.ui;
    let worn: Vec<&str> =
        member.equipment.iter().flatten().map(|&item| &*sim.content.items[item].title).collect();
    let known: Vec<&str> = member.fighter.skills(rpg).map(|skill| &*rpg.skills[skill].title).collect();
    let lines = [("Equipment", worn), ("Skills", known)].into_iter().filter(|(_, names)| !names.is_empty());
    let lines: Vec<_> = lines.collect();
    let rect =
        Rect::new(LIST.min.x, LIST.max.y - 2, SCREEN.x - 8, lines.len() as i32 * (ROW + 4) + 2 * PADDING.y);
    if !lines.is_empty() {
        panel(ui, rect, surface);
    }
    for (line, (word, names)) in (0..).zip(lines) {
        let at = rect.min + PADDING + Point::new(0, line * (ROW + 4));
        write(sim, sim.content.words.of(word), Rect::new(at.x, at.y, 132, ROW), FAINT, surface);
        menu::write_cut_short(
            ui,
            surface,
            &names.join(", "),
            at + Point::new(144, 0),
            rect.size().x - 2 * PADDING.x - 144,
            ui.text_color,
        );
    }
}
