//! Who the people are: each one's grids, build and colours.

use super::person::Person;

pub const HERO: Person = Person {
    grids: include_str!("people/hero.txt"),
    shoulder: 17,
    girth: 0,
    arms: ("arms", "pqr567BCo"),
    legs: ("legs", "123ijk"),
};

pub const VILLAGER: Person = Person {
    grids: include_str!("people/villager.txt"),
    shoulder: 17,
    girth: 0,
    arms: ("arms", "567567BC3"),
    legs: ("legs", "ijkhij"),
};

const ELDER: Person = Person {
    grids: include_str!("people/elder.txt"),
    shoulder: 19,
    girth: 0,
    arms: ("arms", "EFGEFGBCE"),
    legs: ("robe", "EFGijkky"),
};

const GUARD: Person = Person {
    grids: include_str!("people/guard.txt"),
    shoulder: 17,
    girth: 0,
    arms: ("arms", "uvw345ij1"),
    legs: ("legs", "123345"),
};

const GIRL: Person = Person {
    grids: include_str!("people/girl.txt"),
    shoulder: 22,
    girth: 0,
    arms: ("short arms", "GHIBCDBCF"),
    legs: ("short legs", "BCDuvwBC"),
};

const BOY: Person = Person {
    grids: include_str!("people/boy.txt"),
    shoulder: 22,
    girth: 0,
    arms: ("short arms", "xyzBCDBCj"),
    legs: ("short legs", "opqijkBC"),
};

const THIEF: Person = Person {
    grids: include_str!("people/thief.txt"),
    shoulder: 18,
    girth: 0,
    arms: ("arms", "123ijkBC0"),
    legs: ("legs", "012hij"),
};

const FARMER: Person = Person {
    grids: include_str!("people/farmer.txt"),
    shoulder: 17,
    girth: 0,
    arms: ("arms", "vwxBCDBCu"),
    legs: ("legs", "pqrhij"),
};

const INNKEEPER: Person = Person {
    grids: include_str!("people/innkeeper.txt"),
    shoulder: 17,
    girth: 1,
    arms: ("arms", "lmnBCDBCu"),
    legs: ("robe", "uvwhijky"),
};

const COBBLER: Person = Person {
    grids: include_str!("people/cobbler.txt"),
    shoulder: 18,
    girth: 0,
    arms: ("arms", "JKLBCDBCa"),
    legs: ("legs", "234vwx"),
};

const RANGER: Person = Person {
    grids: include_str!("people/ranger.txt"),
    shoulder: 17,
    girth: 0,
    arms: ("arms", "bcdhijBCa"),
    legs: ("legs", "hijjkl"),
};

/// The demo's people, by the name of their sheet.
pub const DEMO: &[(&str, Person)] = &[
    ("hero", HERO),
    ("elder", ELDER),
    ("guard", GUARD),
    ("girl", GIRL),
    ("boy", BOY),
    ("thief", THIEF),
    ("farmer", FARMER),
    ("innkeeper", INNKEEPER),
    ("cobbler", COBBLER),
    ("ranger", RANGER),
];
