//! Expressions, and the lines of logic that begin with `~`.

use super::cursor::{ParseError, Parsed, Parser};
use super::line::Within;
use crate::ink::Seriousness;
use crate::ink::tree::{Assignment, Call, Expr, Kind, Operator};

/// The operators and their precedence, which is Inky's except that `*`, `/` and `%` are equal. A longer sign is listed
/// before its prefix, as `>=` is before `>`.
#[rustfmt::skip]
const OPERATORS: [(&str, Operator, u8); 21] = {
    use Operator::*;
    [
        ("&&", And, 1), ("||", Or, 1), ("and", And, 1), ("or", Or, 1),
        ("==", Equal, 2), ("!=", Unequal, 2), (">=", GreaterOrEqual, 2), ("<=", LessOrEqual, 2), ("<", Less, 2), (">", Greater, 2),
        ("?", Has, 3), ("has", Has, 3), ("!?", Lacks, 3), ("hasnt", Lacks, 3), ("^", Intersect, 3),
        ("+", Add, 4), ("-", Subtract, 5),
        ("*", Multiply, 6), ("/", Divide, 6), ("%", Remainder, 6), ("mod", Remainder, 6),
    ]
};
pub const KEYWORDS: [&str; 5] = ["not", "return", "else", "temp", "function"];
/// An expression is a tree, and a chain of operators makes it as deep as the chain is long.
const MOST_OPERATORS: u32 = 256;

impl Parser<'_> {
    /// Parses what follows `~`.
    pub(super) fn logic(&mut self) -> Parsed<Kind> {
        self.spaces();
        if self.eat_word("return") {
            self.spaces();
            let has_value = !self.is_at_line_end() && !self.sees("}");
            return Ok(Kind::Return(if has_value { Some(self.expression()?) } else { None }));
        }
        let wrong = self.fault(
            "this is neither an assignment nor a call",
            "write `~ coins = 3`, `~ coins++`, `~ temp n = 0` or `~ pay(3)`",
        );
        let is_new = self.eat_word("temp");
        self.spaces();
        let name = self.name().ok_or(wrong)?;
        self.spaces();
        if !is_new && self.sees("(") {
            let call = Call { name, arguments: self.arguments()? };
            return Ok(Kind::Do(Expr::Call(Box::new(call))));
        }
        let add = Some(Operator::Add);
        let subtract = Some(Operator::Subtract);
        let signs = [("=", None), ("+=", add), ("-=", subtract), ("++", add), ("--", subtract)];
        let (sign, operator) =
            *signs.iter().find(|(sign, _)| !self.sees("==") && self.eat(sign)).ok_or(wrong)?;
        let value = if sign.ends_with('=') { self.expression()? } else { Expr::Int(1) };
        if is_new {
            self.tree.declared.insert(name.clone());
        }
        Ok(Kind::Assign(Box::new(Assignment { name, is_new, operator, value })))
    }

    /// Parses an expression, and skips the spaces on either side.
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.tighter_than(0)
    }

    fn tighter_than(&mut self, least: u8) -> Parsed<Expr> {
        let mut left = self.operand()?;
        let mut before = None;
        while let Some(&(sign, operator, rank)) = self.operator().filter(|(.., rank)| *rank > least) {
            self.operators += 1;
            if self.operators > MOST_OPERATORS {
                return Err(self.fault("this is past the limit of 256 operators on a line", "split the line"));
            }
            self.take(sign.len());
            self.warn_of_precedence(before.replace(operator), operator);
            left = Expr::Binary(operator, Box::new([left, self.tighter_than(rank)?]));
        }
        Ok(left)
    }

    fn operator(&self) -> Option<&'static (&'static str, Operator, u8)> {
        let word = self.word();
        let is_here = |sign: &str| if word.is_empty() { self.sees(sign) } else { word == sign };
        OPERATORS.iter().find(|(sign, ..)| is_here(sign)).filter(|_| !self.sees("->") && !self.sees("<>"))
    }

    fn warn_of_precedence(&mut self, first: Option<Operator>, second: Operator) {
        use Operator::*;
        match (first, second) {
            (Some(Multiply), Divide | Remainder) | (Some(Divide), Remainder) => self.warn(
                Seriousness::Doubt,
                "this is worked from left to right, but Inky does `%` first and then `/`, so `10 * 3 / 4` is 0 there",
                "add brackets to say which is first",
            ),
            (Some(Or), And) => self.warn(
                Seriousness::Doubt,
                "ink works `and` and `or` from left to right, so `a or b and c` means `(a or b) and c`",
                "add brackets to say which is first",
            ),
            _ => {}
        }
    }

    fn operand(&mut self) -> Parsed<Expr> {
        self.spaces();
        let operand = if self.eat("->") {
            self.spaces();
            Expr::Target(self.path().ok_or_else(|| self.fault("the arrow leads nowhere", "name a knot"))?)
        } else if self.eat("-") {
            match self.nested(Self::operand)? {
                Expr::Int(number) => Expr::Int(number.wrapping_neg()),
                Expr::Float(number) => Expr::Float(-number),
                inner => Expr::Unary(Operator::Negate, Box::new(inner)),
            }
        } else if self.eat("!") || self.eat_word("not") {
            Expr::Unary(Operator::Not, Box::new(self.nested(Self::operand)?))
        } else if self.sees("(") {
            match self.attempt(Self::list) {
                Some(list) => list,
                None => self.nested(Self::bracketed)?,
            }
        } else if self.eat("\"") {
            self.quoted()?
        } else {
            self.word_or_number()?
        };
        self.spaces();
        Ok(operand)
    }

    fn word_or_number(&mut self) -> Parsed<Expr> {
        let missing = self.fault("a value is missing", "write a number, a name, or text in straight quotes");
        match self.path() {
            Some(name) if name == "true" || name == "false" => return Ok(Expr::Bool(name == "true")),
            Some(name) if KEYWORDS.contains(&name.as_str()) => return Err(missing),
            Some(name) => {
                self.spaces();
                if !self.sees("(") {
                    return Ok(Expr::Name(name));
                }
                return Ok(Expr::Call(Box::new(Call { name, arguments: self.arguments()? })));
            }
            None if self.word().is_empty() => return Err(missing),
            None => {}
        }
        let too_large = self.fault("this number is too large", "whole numbers stop at 2,147,483,647");
        let start = self.rest();
        self.take_while(|letter| letter.is_ascii_digit());
        let has_point = self.eat(".");
        self.take_while(|letter| letter.is_ascii_digit());
        let digits = &start[..start.len() - self.rest().len()];
        if has_point {
            digits.parse().ok().filter(|number: &f32| number.is_finite()).map(Expr::Float).ok_or(too_large)
        } else {
            digits.parse().map(Expr::Int).map_err(|_| too_large)
        }
    }

    /// Parses a list literal. `(a)` counts as one, until the compiler finds that `a` is no list's item.
    fn list(&mut self) -> Parsed<Expr> {
        let mut names = Vec::new();
        self.expect("(")?;
        self.spaces();
        while !self.eat(")") {
            if !names.is_empty() {
                self.expect(",")?;
                self.spaces();
            }
            names.push(
                self.path().filter(|name| name != "true" && name != "false").ok_or(ParseError::NO_MATCH)?,
            );
            self.spaces();
        }
        Ok(Expr::List(names))
    }

    fn bracketed(&mut self) -> Parsed<Expr> {
        self.eat("(");
        let inner = self.expression()?;
        if self.eat(")") { Ok(inner) } else { Err(self.fault("a `)` is missing", "close the bracket")) }
    }

    fn quoted(&mut self) -> Parsed<Expr> {
        let mut nodes = Vec::new();
        self.content(&mut nodes, Within { quotes: true, ..Within::default() })?;
        if self.eat("\"") {
            Ok(Expr::Text(nodes))
        } else {
            Err(self.fault("the text has no closing quote", "add `\"`"))
        }
    }

    pub(super) fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        let mut arguments = Vec::new();
        self.eat("(");
        loop {
            self.spaces();
            if self.eat(")") {
                return Ok(arguments);
            }
            arguments.push(self.nested(Self::expression)?);
            if !self.eat(",") && !self.sees(")") {
                return Err(self
                    .fault("a `)` is missing", "separate the arguments with commas, and close the bracket"));
            }
        }
    }
}
