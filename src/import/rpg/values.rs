//! Reads the values that the party's tables have in common: numbers, names, lists and formulas.

use crate::content::key;
use crate::content::rpg::{self, Elements, Formula, MOST_STAT, Measure, Named, Rpg, Stat, Stats, Term};
use crate::error::{Error, Result};
use crate::import::toml_file::TomlEntry;
use crate::{ink, limits};
use std::collections::BTreeMap;

pub fn number(entry: &TomlEntry, least: i32, most: i32) -> Result<i32> {
    let is_in_range =
        |number: &f64| number.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(number);
    let number = entry.value().ok().and_then(|value| value.as_number()).filter(is_in_range);
    let refuse =
        || entry.place(Error::new(format!("`{}` must be a whole number from {least} to {most}", entry.name)));
    number.map(|number| number as i32).ok_or_else(refuse)
}

pub fn name(entry: &TomlEntry) -> Result<Option<String>> {
    Ok(entry.value()?.as_name())
}

/// Reads a table in which no key may be given twice, in other capitals or as both `defence` and `defense`.
pub fn table<'a>(entry: &TomlEntry<'a>) -> Result<Vec<TomlEntry<'a>>> {
    let entries = entry.table()?;
    let mut seen = BTreeMap::new();
    for own in &entries {
        let name = own.key();
        let name = Stat::named(&name).map_or(name, |stat| Stat::NAMES[stat as usize].0.to_owned());
        if let Some(twin) = seen.insert(name, &own.name) {
            return Err(own.same_key_as(twin));
        }
    }
    Ok(entries)
}

/// Reads a list of names, or a single one.
pub fn names(entry: &TomlEntry, find: impl Fn(&str) -> Result<usize>) -> Result<Vec<usize>> {
    entry.texts()?.iter().map(|name| find(name)).collect()
}

/// Reads a table that gives each name a number. In a list of names, each has the number `usual`.
pub fn numbered<T>(
    entry: &TomlEntry,
    find: impl Fn(&str) -> Result<T>,
    [least, usual, most]: [i32; 3],
) -> Result<Vec<(T, i32)>> {
    if !entry.is_table() {
        return entry.texts()?.iter().map(|name| Ok((find(name)?, usual))).collect();
    }
    let pair =
        |own: &TomlEntry| Ok((find(&own.name).map_err(|error| own.place(error))?, number(own, least, most)?));
    table(entry)?.iter().map(pair).collect()
}

pub fn stat(name: &str) -> Result<Stat> {
    crate::content::keyword("stat", name, &Stat::NAMES)
}

pub fn bonus(entry: &TomlEntry) -> Result<Stats> {
    let mut stats = Stats::default();
    for own in table(entry)? {
        stats[stat(&own.name).map_err(|error| own.place(error))?] = number(&own, -MOST_STAT, MOST_STAT)?;
    }
    Ok(stats)
}

pub fn elements(entry: &TomlEntry) -> Result<Elements> {
    table(entry)?.iter().map(|own| Ok((own.key(), number(own, -1000, 1000)?))).collect()
}

fn text_of_formula(entry: &TomlEntry) -> Result<String> {
    let text = entry.value()?.to_string();
    limits::FORMULA_BYTES.check("this", text.len()).map(|()| text)
}

/// A plain number is a formula too.
pub fn formula(entry: &TomlEntry, rpg: &mut Rpg) -> Result<Formula> {
    let mut resolve = |name: &str| {
        Ok(match name.split_once('.') {
            Some(("a", own)) => Term::User(rpg.measure(own)?),
            Some(("b", own)) => Term::Target(rpg.measure(own)?),
            Some((who, _)) => {
                return Err(Error::new(format!("`{who}` is nobody in a formula"))
                    .help("`a` is the user, and `b` the target"));
            }
            None if name == "turn" => Term::Turn,
            None => {
                let known = rpg.variables.iter().position(|(own, _)| own == name);
                rpg.variables.extend(known.is_none().then(|| (name.to_owned(), entry.line)));
                Term::Variable(known.unwrap_or(rpg.variables.len() - 1))
            }
        })
    };
    Ok(Formula {
        code: ink::formula::Formula::compile(&text_of_formula(entry)?, &mut resolve)?,
        line: entry.line,
    })
}

/// The level that a formula for `exp` is asked about.
struct Level(i32);

impl ink::formula::Inputs<Measure> for Level {
    fn value(&self, _: &Measure) -> ink::Value {
        ink::Value::Int(self.0)
    }

    fn random(&mut self, least: i32, most: i32) -> i32 {
        least.midpoint(most)
    }
}

/// The total of exp for each level, by an entry's formula or by the usual one.
pub fn exp_curve(entry: Option<&TomlEntry>, max_level: i32) -> Result<Vec<i32>> {
    const USUAL: &str = "10 * level * (level - 1)";
    let text = entry.map_or(Ok(USUAL.to_owned()), text_of_formula)?;
    let mut resolve = |name: &str| crate::content::keyword("name", name, &[("level", Measure::Level)]);
    let formula = ink::formula::Formula::compile(&text, &mut resolve)?;
    let mut curve = vec![0];
    for level in 2..=max_level {
        let total = formula
            .whole(&mut Level(level))
            .map_err(|error| error.about(format!("`exp` at level {level}")))?;
        if total <= curve[curve.len() - 1] || total > rpg::MOST_EXP {
            return Err(Error::new(format!("`exp` gives {total} for level {level}")).help(
                "it is the total that a level takes, so it must rise with each, and stay under a billion",
            ));
        }
        curve.push(total);
    }
    Ok(curve)
}

/// Lists the entries of a table by name alone, so that others can refer to them before they are read.
pub fn declare<T: Default>(table: &mut Vec<Named<T>>, entry: &TomlEntry) -> Result<()> {
    if entry.key() == "none" || !ink::is_name(entry.name.trim()) {
        return Err(Error::new(format!("nothing here can be called `{}`", entry.name))
            .help("use letters, digits and `_`, and show any other `name`"));
    }
    let named = Named::new(key(&entry.name), title_from(&entry.name), entry.line);
    match table.iter().position(|own| own.id == named.id) {
        Some(built_in) => table[built_in].line = named.line,
        None => table.push(named),
    }
    Ok(())
}

/// `cave_bat` is shown as `Cave bat`.
pub fn title_from(name: &str) -> String {
    let mut letters = name.trim().chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
