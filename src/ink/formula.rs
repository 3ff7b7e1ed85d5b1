//! One expression of ink that stands alone, such as `MAX(1, a.attack * 2 - b.defence)`, compiled to be worked out often.

use super::operators::{self, OPERATORS};
use super::tree::{Expr, Operator};
use super::{Program, Value};
use crate::error::{Error, Result, excerpt};
use std::sync::LazyLock;

/// Operators ask a program only about lists, which a formula cannot have.
static NO_LISTS: LazyLock<Program> = LazyLock::new(Program::default);

/// `Name` is what the caller has made of each name in it.
#[derive(Clone, PartialEq)]
pub enum Formula<Name> {
    Value(Value),
    Name(Name),
    Unary(Operator, Box<Formula<Name>>),
    Binary(Operator, Box<[Formula<Name>; 2]>),
    Random(Box<[Formula<Name>; 2]>),
}

/// What a formula is worked out with.
pub trait Inputs<Name> {
    fn value(&self, name: &Name) -> Value;
    /// A whole number from `least` to `most`.
    fn random(&mut self, least: i32, most: i32) -> i32;
}

impl<Name> Formula<Name> {
    pub fn compile(text: &str, resolve: &mut dyn FnMut(&str) -> Result<Name>) -> Result<Formula<Name>> {
        let unreadable = || Error::new(format!("cannot read the formula `{}`", excerpt(text)));
        let expr = super::parse::expression(text)
            .ok_or_else(|| unreadable().help("write it as an expression of ink, such as a.attack * 2"))?;
        Formula::of(&expr, resolve)
    }

    fn of(expr: &Expr, resolve: &mut dyn FnMut(&str) -> Result<Name>) -> Result<Formula<Name>> {
        let mut pair = |left, right| {
            Ok::<_, Error>(Box::new([Formula::of(left, resolve)?, Formula::of(right, resolve)?]))
        };
        Ok(match expr {
            Expr::Bool(flag) => Formula::Value(Value::Bool(*flag)),
            Expr::Int(number) => Formula::Value(Value::Int(*number)),
            Expr::Float(number) => Formula::Value(Value::Float(*number)),
            Expr::Name(name) => Formula::Name(resolve(name)?),
            // The parser takes a name alone in brackets for a list.
            Expr::List(names) if names.len() == 1 => Formula::Name(resolve(&names[0])?),
            Expr::Unary(operator, inner) => Formula::Unary(*operator, Box::new(Formula::of(inner, resolve)?)),
            Expr::Binary(Operator::Has | Operator::Lacks | Operator::Intersect, _) => {
                return Err(Error::new("`?`, `!?` and `^` work on lists, and a formula has only numbers")
                    .help("write a power as POW(a.attack, 2)"));
            }
            Expr::Binary(operator, both) => Formula::Binary(*operator, pair(&both[0], &both[1])?),
            Expr::Call(call) => {
                let functions = || {
                    OPERATORS
                        .iter()
                        .filter(|own| own.0.starts_with(char::is_alphabetic) && !own.0.starts_with("LIST"))
                };
                match (functions().find(|own| own.0 == call.name), &call.arguments[..]) {
                    (Some((_, operator, 1)), [only]) => {
                        Formula::Unary(*operator, Box::new(Formula::of(only, resolve)?))
                    }
                    (Some((_, operator, 2)), [left, right]) => Formula::Binary(*operator, pair(left, right)?),
                    (None, [least, most]) if call.name == "RANDOM" => Formula::Random(pair(least, most)?),
                    (None, _) if call.name != "RANDOM" => {
                        return Err(Error::unknown(
                            "function",
                            &call.name,
                            functions().map(|own| own.0).chain(["RANDOM"]),
                        ));
                    }
                    _ => {
                        return Err(Error::new(format!("`{}` has the wrong number of arguments", call.name)));
                    }
                }
            }
            Expr::Text(_) | Expr::Target(_) | Expr::List(_) => {
                return Err(Error::new("a formula has only numbers"));
            }
        })
    }

    pub fn reads(&self, name: &Name) -> bool
    where
        Name: PartialEq,
    {
        match self {
            Formula::Value(_) => false,
            Formula::Name(own) => own == name,
            Formula::Unary(_, inner) => inner.reads(name),
            Formula::Binary(_, both) | Formula::Random(both) => both.iter().any(|own| own.reads(name)),
        }
    }

    /// The result as a whole number. A fraction is cut off, and true is 1.
    pub fn whole(&self, inputs: &mut impl Inputs<Name>) -> Result<i32> {
        match operators::unary(&NO_LISTS, Operator::Int, &self.value(inputs)?)? {
            Value::Int(number) => Ok(number),
            _ => Err(Error::new("the formula gives no number")),
        }
    }

    fn value(&self, inputs: &mut impl Inputs<Name>) -> Result<Value> {
        match self {
            Formula::Value(value) => Ok(value.clone()),
            Formula::Name(name) => Ok(inputs.value(name)),
            Formula::Unary(operator, inner) => operators::unary(&NO_LISTS, *operator, &inner.value(inputs)?),
            Formula::Binary(operator, both) => {
                operators::binary(&NO_LISTS, *operator, &both[0].value(inputs)?, &both[1].value(inputs)?)
            }
            Formula::Random(ends) => {
                let least = ends[0].whole(inputs)?;
                let most = ends[1].whole(inputs)?;
                if most < least || most.checked_sub(least).is_none() {
                    return Err(Error::new(format!("RANDOM cannot choose from {least} to {most}")));
                }
                Ok(Value::Int(inputs.random(least, most)))
            }
        }
    }
}
