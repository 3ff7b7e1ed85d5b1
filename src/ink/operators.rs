//! What each operator does with each kind of value. All arithmetic is checked, and is the same on every machine.

use super::program::Program;
use super::tree::Operator;
use super::value::{Value, no_value};
use crate::error::{Error, Result};

#[rustfmt::skip]
pub const OPERATORS: [(&str, Operator, usize); 31] = {
    use Operator::*;
    [
        ("MIN", Min, 2), ("MAX", Max, 2), ("POW", Power, 2), ("FLOOR", Floor, 1), ("CEILING", Ceiling, 1), ("INT", Int, 1),
        ("FLOAT", Float, 1), ("LIST_VALUE", ListValue, 1), ("LIST_ALL", ListAll, 1), ("LIST_INVERT", ListInvert, 1),
        ("LIST_COUNT", ListCount, 1), ("LIST_MIN", ListMin, 1), ("LIST_MAX", ListMax, 1),
        // These operators are listed only so that messages can name them.
        ("+", Add, 2), ("-", Subtract, 2), ("*", Multiply, 2), ("/", Divide, 2), ("%", Remainder, 2), ("==", Equal, 2),
        ("!=", Unequal, 2), ("<", Less, 2), ("<=", LessOrEqual, 2), (">", Greater, 2), (">=", GreaterOrEqual, 2),
        ("&&", And, 2), ("||", Or, 2), ("?", Has, 2), ("!?", Lacks, 2), ("^", Intersect, 2), ("-", Negate, 1), ("!", Not, 1),
    ]
};

pub(super) fn name_of(operator: Operator) -> &'static str {
    OPERATORS.iter().find(|(_, own, _)| *own == operator).map_or("", |(name, ..)| name)
}

fn overflow() -> Error {
    Error::new("a number overflowed: whole numbers stop at 2,147,483,647")
}

fn fraction(number: f32) -> Result<Value> {
    if number.is_finite() {
        Ok(Value::Float(number))
    } else {
        Err(Error::new("the calculation has no finite result"))
    }
}

fn wrong_types(operator: Operator, values: &[&Value]) -> Error {
    if values.contains(&&Value::Void) {
        return no_value();
    }
    let kinds: Vec<&str> = values.iter().map(|value| value.kind()).collect();
    let name = name_of(operator);
    Error::new(format!("`{name}` cannot be used on {}", kinds.join(" and ")))
}

impl Value {
    /// True and false count as 1 and 0.
    pub(super) fn whole(&self) -> Option<i32> {
        match *self {
            Value::Bool(flag) => Some(flag.into()),
            Value::Int(number) => Some(number),
            _ => None,
        }
    }

    fn number(&self) -> Option<f32> {
        if let Value::Float(number) = *self { Some(number) } else { self.whole().map(|number| number as f32) }
    }
}

pub fn unary(program: &Program, operator: Operator, value: &Value) -> Result<Value> {
    use Operator::*;
    match (operator, value, value.whole()) {
        (_, Value::List(list), _) => {
            program.lists.unary(operator, list).ok_or_else(|| wrong_types(operator, &[value]))
        }
        (Not, ..) => Ok(Value::Bool(!value.is_true()?)),
        (Negate, _, Some(number)) => number.checked_neg().map(Value::Int).ok_or_else(overflow),
        (Floor | Ceiling | Int, _, Some(number)) => Ok(Value::Int(number)),
        (Float, _, Some(number)) => Ok(Value::Float(number as f32)),
        (Negate, Value::Float(number), _) => Ok(Value::Float(-number)),
        (Floor, Value::Float(number), _) => Ok(Value::Float(libm::floorf(*number))),
        (Ceiling, Value::Float(number), _) => Ok(Value::Float(libm::ceilf(*number))),
        (Int, Value::Float(number), _) => {
            i32::try_from(*number as i64).map(Value::Int).map_err(|_| overflow())
        }
        (Float, Value::Float(_), _) => Ok(value.clone()),
        _ => Err(wrong_types(operator, &[value])),
    }
}

pub fn binary(program: &Program, operator: Operator, left: &Value, right: &Value) -> Result<Value> {
    use Operator::*;
    let result = match (operator, left, right) {
        (And, ..) => Some(Value::Bool(left.is_true()? & right.is_true()?)),
        (Or, ..) => Some(Value::Bool(left.is_true()? | right.is_true()?)),
        (_, Value::Void, _) | (_, _, Value::Void) => None,
        (_, Value::List(left), Value::List(right)) => program.lists.binary(operator, left, right),
        (Add, Value::List(list), Value::Int(by)) => Some(program.lists.shifted(list, (*by).into()).into()),
        (Subtract, Value::List(list), Value::Int(by)) => {
            Some(program.lists.shifted(list, -i64::from(*by)).into())
        }
        (Equal, Value::Target(_), Value::Target(_)) => Some(Value::Bool(left == right)),
        (Unequal, Value::Target(_), Value::Target(_)) => Some(Value::Bool(left != right)),
        (_, Value::List(_) | Value::Target(_), _) | (_, _, Value::List(_) | Value::Target(_)) => None,
        (_, Value::Text(left), Value::Text(right)) => texts(operator, left, right),
        (_, Value::Text(_), _) | (_, _, Value::Text(_)) => {
            texts(operator, &left.shown(program).to_string(), &right.shown(program).to_string())
        }
        _ => match (left.whole().zip(right.whole()), left.number().zip(right.number())) {
            (_, Some((_, 0.0))) if [Divide, Remainder].contains(&operator) => {
                return Err(Error::new("division by zero"));
            }
            (Some((left, right)), _) if operator != Power => wholes(operator, left, right).transpose()?,
            (_, Some((left, right))) => fractions(operator, left, right).transpose()?,
            _ => None,
        },
    };
    result.ok_or_else(|| wrong_types(operator, &[left, right]))
}

fn texts(operator: Operator, left: &str, right: &str) -> Option<Value> {
    Some(match operator {
        Operator::Add => Value::Text([left, right].concat().into()),
        Operator::Equal => Value::Bool(left == right),
        Operator::Unequal => Value::Bool(left != right),
        Operator::Has => Value::Bool(left.contains(right)),
        Operator::Lacks => Value::Bool(!left.contains(right)),
        _ => return None,
    })
}

fn compare<T: PartialOrd>(operator: Operator, left: T, right: T) -> Option<Result<Value>> {
    Some(Ok(Value::Bool(match operator {
        Operator::Equal => left == right,
        Operator::Unequal => left != right,
        Operator::Less => left < right,
        Operator::LessOrEqual => left <= right,
        Operator::Greater => left > right,
        Operator::GreaterOrEqual => left >= right,
        _ => return None,
    })))
}

fn wholes(operator: Operator, left: i32, right: i32) -> Option<Result<Value>> {
    let result = match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right),
        Operator::Remainder => left.checked_rem(right),
        Operator::Min => Some(left.min(right)),
        Operator::Max => Some(left.max(right)),
        _ => return compare(operator, left, right),
    };
    Some(result.map(Value::Int).ok_or_else(overflow))
}

fn fractions(operator: Operator, left: f32, right: f32) -> Option<Result<Value>> {
    Some(fraction(match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => left / right,
        Operator::Remainder => libm::fmodf(left, right),
        // The system's `pow` differs in its last digit between machines, and its `min` may pick either zero, so neither
        // is used.
        Operator::Power => libm::pow(left.into(), right.into()) as f32,
        Operator::Min if right < left => right,
        Operator::Max if right > left => right,
        Operator::Min | Operator::Max => left,
        _ => return compare(operator, left, right),
    }))
}
