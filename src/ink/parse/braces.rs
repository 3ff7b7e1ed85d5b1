//! What stands in braces: a value, a condition or a sequence, on one line or as a block.

use super::cursor::{ParseError, Parsed, Parser};
use super::line::Within;
use crate::ink::Seriousness;
use crate::ink::tree::{Branch, Conditional, Ending, Expr, Kind, Node, Sequence};

impl Parser<'_> {
    pub(super) fn braces(&mut self) -> Parsed<Kind> {
        let unclosed = self.fault("this `{` is not closed", "add `}`, or write `\\{` for a brace in text");
        self.eat("{");
        self.spaces();
        let kind = self.inside_braces()?;
        self.spaces();
        if self.eat("}") {
            Ok(kind)
        } else if self.is_at_line_end() || self.sees("=") {
            Err(unclosed)
        } else {
            Err(self.fault("the braces should close here", "a divert comes last in its branch"))
        }
    }

    fn inside_braces(&mut self) -> Parsed<Kind> {
        if let Some(test) = self.negated_condition() {
            return self.conditional(test);
        }
        let start = self.rest();
        if let Some((ending, is_shuffled)) = self.attempt(Self::sequence_mark) {
            let sequence = self.sequence(ending, is_shuffled)?;
            // `{~ gold = 5}` is a shuffle of one text.
            if matches!(&sequence, Kind::Sequence(inner) if inner.branches.len() == 1) {
                self.warn_of_logic(start);
            }
            return Ok(sequence);
        }
        if self.line_break() {
            let branches = self.branches()?;
            return Ok(self.block(None, branches));
        }
        // With a `|` in it, even `{a || b}` is a sequence.
        let value = self.try_rule(|parser| {
            let value = parser.expression()?;
            let has_bar = start[..start.len() - parser.rest().len()].contains('|');
            if parser.sees(":") || (parser.sees("}") && !has_bar) {
                return Ok(value);
            }
            Err(parser.fault(
                "cannot read what is in these braces",
                "write {value}, {condition: text} or {this|that}; to compare, use `==`",
            ))
        });
        let fault = match value {
            Ok(test) if self.eat(":") => return self.conditional(test),
            Ok(value) => return Ok(Kind::Print(value)),
            Err(fault) => fault,
        };
        let found = self.attempt(|parser| match parser.sequence(Ending::Stop, false)? {
            Kind::Sequence(inner) if inner.branches.len() < 2 => Err(ParseError::NO_MATCH),
            sequence => Ok(sequence),
        });
        let Some(sequence) = found else {
            return self.try_rule(|parser| {
                parser
                    .expression()
                    .map(Kind::Print)
                    .and_then(|value| if parser.sees("}") { Ok(value) } else { Err(fault) })
            });
        };
        let written = &start[..start.len() - self.rest().len()];
        let is_test = |(test, _): (&str, &str)| {
            let lacks_a_side = [" +", " -", " *", " /", " %", "<", " >", "&&", " and", " or"]
                .iter()
                .any(|sign| test.trim_end().ends_with(sign));
            (test.contains('=') || lacks_a_side) && !test.contains(['|', '{'])
        };
        if written.split_once(':').is_some_and(is_test) {
            self.warn(
                Seriousness::Doubt,
                "this is no condition, so it is shown as a sequence of texts",
                "to compare, use `==`, and give each operator both its sides",
            );
        }
        Ok(sequence)
    }

    /// `{!open: ...}`, where `open` is declared. Inky shows it once as text, which nobody means.
    fn negated_condition(&mut self) -> Option<Expr> {
        if !self.sees("!") {
            return None;
        }
        let mut first: Option<String> = None;
        let test = self.attempt(|parser| {
            let test = parser.expression()?;
            parser.expect(":")?;
            test.each(&mut |part| {
                let name = match part {
                    Expr::Name(name) => Some(name),
                    Expr::Call(call) => Some(&call.name),
                    Expr::List(names) => names.first(),
                    _ => None,
                };
                first = first.take().or_else(|| name?.split('.').next().map(str::to_owned));
            });
            let name = first.as_deref().ok_or(ParseError::NO_MATCH)?;
            let is_plain = matches!(&test, Expr::Unary(_, inner) if matches!(**inner, Expr::Name(_)));
            if parser.tree.declared.contains(name) || !is_plain {
                Ok(test)
            } else {
                Err(ParseError::NO_MATCH)
            }
        });
        match test {
            Some(_) => self.warn(
                Seriousness::Doubt,
                "Inky takes `{!` for a sequence, not for a condition",
                "write `not` in place of `!`",
            ),
            None => self.tree.doubtful.extend(first),
        }
        test
    }

    fn sequence_mark(&mut self) -> Parsed<(Ending, bool)> {
        let mut marks: Vec<char> = self.take_while(|letter| "!&~$".contains(letter)).chars().collect();
        if marks.is_empty() {
            let words = [("once", '!'), ("cycle", '&'), ("shuffle", '~'), ("stopping", '$')];
            while let Some((_, mark)) = words.iter().find(|(word, _)| self.eat_word(word)) {
                marks.push(*mark);
                self.spaces();
            }
            if marks.is_empty() || !self.eat(":") {
                return Err(ParseError::NO_MATCH);
            }
        }
        if ['!', '&', '$'].iter().filter(|mark| marks.contains(mark)).count() > 1 {
            self.warn(
                Seriousness::Flaw,
                "a sequence can be only one of `once` (!), `cycle` (&) and `stopping` ($)",
                "keep one mark, or put `\\` before a sign that is text",
            );
        }
        let ending = if marks.contains(&'!') {
            Ending::Nothing
        } else if marks.contains(&'$') {
            Ending::Stop
        } else {
            Ending::Cycle
        };
        Ok((ending, marks.contains(&'~')))
    }

    fn sequence(&mut self, ending: Ending, is_shuffled: bool) -> Parsed<Kind> {
        let id = self.new_spot();
        let is_block = self.eat_line_break();
        let mut branches = Vec::new();
        if is_block {
            self.blank_lines();
            while self.is_at_dash() {
                self.branch_dash()?;
                branches.push(self.statements(true));
            }
            if branches.is_empty() {
                return Err(self.fault("the sequence has no parts", "begin each with `-`"));
            }
        } else {
            branches = self.alternatives()?;
        }
        Ok(Kind::Sequence(Box::new(Sequence { id, ending, is_shuffled, is_block, branches })))
    }

    fn alternatives(&mut self) -> Parsed<Vec<Vec<Node>>> {
        let mut branches = Vec::new();
        loop {
            let within = Within { braces: true, ..Within::default() };
            branches.push(self.text_or_logic(|parser, nodes| parser.content_and_diverts(nodes, within))?);
            if !self.eat("|") {
                return Ok(branches);
            }
        }
    }

    /// Parses what follows `{test:`.
    fn conditional(&mut self, test: Expr) -> Parsed<Kind> {
        let place = self.place();
        if !self.eat_line_break() {
            let alternatives = self.alternatives()?;
            if alternatives.len() > 2 {
                self.warn(
                    Seriousness::Doubt,
                    "a condition has two branches, so the rest is never shown",
                    "write `\\|` for a bar in text",
                );
            }
            let tests = [Some(test), None].into_iter();
            let branches =
                tests.zip(alternatives).map(|(test, nodes)| Branch { place, test, nodes }).collect();
            let conditional = Conditional { subject: None, branches, is_block: false, opens_with_test: true };
            return Ok(Kind::Conditional(Box::new(conditional)));
        }
        let nodes = self.statements(true);
        let is_else = self
            .rest()
            .trim_start_matches(['-', ' ', '\t'])
            .strip_prefix("else")
            .is_some_and(|rest| rest.trim_start().starts_with(':'));
        let mut branches = self.branches()?;
        if !nodes.is_empty() || branches.is_empty() || is_else {
            branches.insert(0, Branch { place, test: Some(test), nodes });
        } else if branches[0].test.is_none() {
            branches[0].test = Some(test);
        } else {
            return Ok(self.block(Some(test), branches));
        }
        if let Some(extra) = branches[1..].iter().find(|branch| branch.test.is_some()) {
            let mut fault = self.fault(
                "only `- else:` can follow here",
                "for several conditions, open with `{` alone, and give each a `- condition:`",
            );
            fault.line = extra.place.line;
            self.report(fault);
        }
        let mut kind = self.block(None, branches);
        if let Kind::Conditional(inner) = &mut kind {
            inner.opens_with_test = true;
        }
        Ok(kind)
    }

    fn block(&mut self, subject: Option<Expr>, branches: Vec<Branch>) -> Kind {
        let is_else = |branch: &Branch| branch.test.is_none();
        if let Some(early) = branches.iter().position(is_else).filter(|early| early + 1 < branches.len()) {
            let mut fault = self.fault(
                "a branch with no condition must be the last",
                "add `condition:` after its `-`; there are no gathers in braces",
            );
            fault.line = branches[early].place.line;
            self.report(fault);
        }
        Kind::Conditional(Box::new(Conditional { subject, branches, is_block: true, opens_with_test: false }))
    }

    fn branch_dash(&mut self) -> Parsed<()> {
        self.eat("-");
        self.spaces();
        if self.is_at_dash() {
            return Err(self.fault(
                "there are no gathers in braces",
                "use one `-` for a branch, or move the choices to a stitch",
            ));
        }
        Ok(())
    }

    fn branches(&mut self) -> Parsed<Vec<Branch>> {
        let mut branches = Vec::new();
        self.blank_lines();
        while self.is_at_dash() {
            let place = self.place();
            self.branch_dash()?;
            self.operators = 0;
            let test = self.attempt(|parser| {
                let test = if parser.eat_word("else") { None } else { Some(parser.expression()?) };
                parser.spaces();
                parser.expect(":").map(|()| test)
            });
            branches.push(Branch { place, test: test.flatten(), nodes: self.statements(true) });
        }
        Ok(branches)
    }
}
