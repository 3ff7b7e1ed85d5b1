//! The one table of orders, and the one of functions that a story can call.
//!
//! An entry has the order's form, which is its grammar and its help; what it may change; and the function that carries it out.
//! `check` and the explorer need nothing more. A Rust program adds its own to the same tables.

mod actors;
pub mod call;
pub mod context;
mod flow;
pub mod from_afar;
mod functions;
mod maps;
pub mod names;
mod show;
pub mod walk;

use crate::content::order::{Order, Syntax, Vocabulary};
use crate::content::value::Value;
use crate::error::Result;
use crate::sim::battles::start;
use crate::sim::orders::call::OrderCall;
use crate::sim::party::orders as party;
use crate::sim::screens::{sale, shop, spelling};
use crate::sim::{Context, Wait};
use std::sync::Arc;

use crate::content::order::Effect::{self, *};

type Run = fn(&mut OrderCall) -> Result<Wait>;

/// The forms of one verb are tried in this order. `content/order/syntax.rs` says how a form is written.
#[rustfmt::skip]
const ORDERS: &[(&str, Effect, Run)] = &[
    ("walk ACTOR PLACE",                            Walks,             walk::begin),
    ("face ACTOR DIRECTION",                        Transient,         actors::face_direction),
    ("face ACTOR OBJECT",                           Transient,         actors::face_object),
    ("put ACTOR PLACE",                             Fetches,           actors::put),
    ("spawn KIND PLACE [ANGLE]",                    Spawns,            actors::spawn),
    ("dash ACTOR ANGLE PIXELS:1..8160 TICKS:1..255", Transient,        actors::dash),
    ("play ACTOR CLIP|none [TICKS]",                Transient,         actors::play),
    ("set OBJECT PROPERTY VALUE",                   Sets,              actors::set),
    ("show OBJECT",                                 SetsActive(true),  actors::set),
    ("hide OBJECT",                                 SetsActive(false), actors::set),
    ("tile LAYER PLACE TILE|none",                  ChangesTile,       maps::tile),
    ("warp MAP PLACE",                              Warps,             maps::warp),
    ("respawn",                                     Transient,         maps::respawn),
    ("camera OBJECT",                               Transient,         show::camera_follows),
    ("camera PLACE TICKS",                          Transient,         show::camera_pans),
    ("fade in|out",                                 Transient,         show::fade),
    ("emote ACTOR EMOTE|none [TICKS]",              Transient,         show::emote),
    ("picture PICTURE|none",                        Transient,         show::picture),
    ("tint COLOR|none [TICKS]",                     Transient,         show::tint),
    ("shake TICKS [PIXELS:1..32]",                  Transient,         show::shake),
    ("flash [COLOR] TICKS",                         Transient,         show::flash),
    ("weather rain|snow|none",                      Transient,         show::weather),
    ("sound SOUND",                                 Transient,         show::sound),
    ("music MUSIC|none [TICKS]",                    Transient,         show::music),
    ("wait all",                                    Transient,         flow::wait_for_all),
    ("wait TICKS",                                  Transient,         flow::wait),
    ("start KNOT",                                  StartsKnot,        flow::start),
    ("stop KNOT",                                   StopsKnot,         flow::stop),
    ("save",                                        Saves,             flow::save),
    ("end [lost]",                                  Ends,              flow::end),
    ("shop VARIABLE WARE...",                       Sells,             shop::open),
    ("sell VARIABLE [ITEM...]",                     Sells,             sale::open),
    ("ask VARIABLE [LETTERS:1..32]",                Asks,              spelling::open),
    ("panel [TITLE...]",                            Transient,         show::panel),
    ("credits [TITLE...]",                          Transient,         show::credits),
    ("battle TROOP",                                Fights,            start::order),
    ("join MEMBER",                                 ChangesParty,      party::join),
    ("leave MEMBER",                                ChangesParty,      party::leave),
    ("equip MEMBER GEAR",                           ChangesParty,      party::equip),
    ("rest",                                        ChangesParty,      party::rest),
    ("stat FIGHTER STAT VALUE",                     ChangesParty,      party::set_stat),
    ("summon FOE",                                  ChangesParty,      party::summon),
    ("become FOE FOE",                              ChangesParty,      party::transform),
];
/// By verb, for the few orders whose arguments must also suit one another.
const CHECKS: &[(&str, Check)] = &[("dash", actors::check_dash)];
/// Each has its name and its number of arguments.
const FUNCTIONS: &[(&str, usize, Answer)] = &[
    ("get", 2, functions::get),
    ("roll", 1, functions::roll),
    ("blocked", 2, functions::blocked),
    ("current_map", 0, functions::current_map),
    ("last_spawned", 0, functions::last_spawned),
    ("distance", 2, functions::distance),
    ("can_dash", 2, functions::can_dash),
    ("is_alert", 1, functions::is_alert),
    ("stat", 2, party::stat),
    ("battle_result", 0, party::battle_result),
    ("battle_turn", 0, party::battle_turn),
];

type Check = fn(&Order) -> Result<()>;
type Answer = fn(&mut Context) -> Result<Value>;
type OrderHandler = Arc<dyn Fn(&mut OrderCall) -> Result<Wait> + Send + Sync>;
type FunctionHandler = Arc<dyn Fn(&mut Context) -> Result<Value> + Send + Sync>;

/// The tables of one game: the engine's entries, and then any that a Rust program has added.
#[derive(Clone)]
pub struct Commands {
    orders: Vec<(Arc<Syntax>, OrderHandler)>,
    functions: Vec<(String, usize, FunctionHandler)>,
}

impl Commands {
    pub fn built_in() -> Commands {
        let order = |&(form, effect, run): &(&str, Effect, Run)| {
            let mut syntax = Syntax::new(form, effect).expect("the engine's own forms can be read");
            syntax.check = CHECKS.iter().find(|(verb, _)| *verb == syntax.verb).map(|(_, check)| *check);
            (Arc::new(syntax), Arc::new(run) as OrderHandler)
        };
        let function = |&(name, count, answer): &(&str, usize, Answer)| {
            (name.to_owned(), count, Arc::new(answer) as FunctionHandler)
        };
        Commands {
            orders: ORDERS.iter().map(order).collect(),
            functions: FUNCTIONS.iter().map(function).collect(),
        }
    }

    /// A program's own order comes before one of the engine's that has the same form.
    /// So a later release may add any order without breaking that program.
    pub fn add_order(
        &mut self,
        form: &str,
        run: impl Fn(&mut Context) -> Result<()> + Send + Sync + 'static,
    ) -> Result<()> {
        let syntax = Arc::new(Syntax::new(form, Anything)?);
        let first_of_engine = self.orders.len() - ORDERS.len();
        self.orders.insert(first_of_engine, (syntax, Arc::new(move |call| context::run_order(call, &run))));
        Ok(())
    }

    pub fn add_function(
        &mut self,
        name: &str,
        arguments: usize,
        answer: impl Fn(&mut Context) -> Result<Value> + Send + Sync + 'static,
    ) {
        self.functions.insert(0, (name.to_owned(), arguments, Arc::new(answer)));
    }

    /// What loading needs to know of the tables. They travel with it, and so reach every [`Sim`](super::Sim) of the game.
    pub fn vocabulary(&self) -> Arc<Vocabulary> {
        Arc::new(Vocabulary {
            orders: self.orders.iter().map(|(syntax, _)| syntax.clone()).collect(),
            functions: self.functions.iter().map(|(name, count, _)| (name.clone(), *count)).collect(),
            is_extended: self.orders.len() > ORDERS.len() || self.functions.len() > FUNCTIONS.len(),
            handlers: Arc::new(self.clone()),
        })
    }

    fn of(vocabulary: &Vocabulary) -> &Commands {
        vocabulary.handlers.downcast_ref().expect("every vocabulary is made by `Commands::vocabulary`")
    }
}

/// Begins an order, and says what its script must wait for.
pub fn run(call: &mut OrderCall) -> Result<Wait> {
    let vocabulary = call.sim.content.vocabulary.clone();
    Commands::of(&vocabulary).orders[call.order.entry].1(call)
}

/// Answers a story's call of the function at this index of the table.
pub fn answer(function: usize, context: &mut Context) -> Result<Value> {
    let vocabulary = context.sim.content.vocabulary.clone();
    Commands::of(&vocabulary).functions[function].2(context)
}
