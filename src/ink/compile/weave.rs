//! Choices and gathers: what belongs to each, and where it goes on when it has run out.

use super::Compiler;
use crate::error::Error;
use crate::ink::program::{Address, Op};
use crate::ink::tree::{ChoiceNode, Kind, Node, Operator, each_node, end_of_choice};
use crate::ink::{Seriousness, Value};

/// What is known while the choices and gathers of one depth are compiled.
#[derive(Default)]
struct Weave {
    /// The ends that go on at the next gather. Each is a [`Op::RunOut`] until there is one.
    loose_ends: Vec<Address>,
    /// The jump by which the offering of choices passes the body that is being compiled.
    past_body: Option<Address>,
    /// A deeper weave has taken over the loose end of the last choice or gather.
    has_deeper: bool,
    is_after_gather: bool,
    has_offered: bool,
    /// It is in a gather that only choices lead to, so it does not run on into what follows the weave.
    is_apart: bool,
    /// Jumps to what follows the weave.
    exits: Vec<Address>,
}

impl<'a> Compiler<'a> {
    /// Compiles a weave, and returns its loose ends. Those of a whole section or branch lead nowhere.
    pub(super) fn weave(&mut self, nodes: &'a [Node], depth: u32) -> Vec<Address> {
        let mut weave = Weave::default();
        let mut index = 0;
        while let Some(node) = nodes.get(index) {
            if let Some(inner) = node.depth().filter(|&own| own > depth) {
                let ends_it = |node: &Node| node.depth().is_some_and(|own| own <= depth);
                let length = nodes[index..].iter().position(ends_it).unwrap_or(nodes.len() - index);
                let loose_ends = self.weave(&nodes[index..index + length], inner);
                weave.loose_ends.extend(loose_ends);
                weave.has_deeper = true;
                index += length;
                continue;
            }
            match &node.kind {
                Kind::Choice(choice) => {
                    self.end_body(&mut weave);
                    self.place = node.place;
                    weave.past_body = Some(self.choice(choice));
                    weave.has_offered = true;
                    weave.is_after_gather = false;
                }
                Kind::Gather(gather) => {
                    self.end_body(&mut weave);
                    self.begin_gather(&mut weave);
                    self.place = node.place;
                    self.program.spots[gather.id as usize].address = self.here();
                    if gather.label.is_some() {
                        self.emit(Op::Visit(gather.id));
                    }
                }
                _ => self.node(node),
            }
            index += 1;
        }
        let is_loose = weave.is_after_gather && !weave.has_deeper;
        self.end_body(&mut weave);
        if is_loose {
            // If no gather ever takes it up, it goes on as any other line here would.
            let end = self.emit(Op::RunOut);
            weave.loose_ends.push(end);
            if !weave.is_apart {
                self.patch_jump(end);
            }
        } else if weave.is_apart {
            self.emit(Op::RunOut);
        }
        for exit in weave.exits {
            self.patch_jump(exit);
        }
        weave.loose_ends
    }

    /// Warns of a choice in braces that has no divert, since no gather can collect it.
    pub(super) fn check_last_choices(&mut self, nodes: &[Node]) {
        for (index, node) in nodes.iter().enumerate() {
            let Kind::Choice(choice) = &node.kind else { continue };
            let mut goes_on = !choice.diverts.is_empty();
            each_node(&nodes[index + 1..end_of_choice(nodes, index)], &mut |inner| {
                goes_on |= matches!(inner.kind, Kind::Divert(..) | Kind::Choice(_));
            });
            if !goes_on {
                self.place = node.place;
                let error =
                    Error::new("the story ends after this choice, since it is in braces and has no divert");
                self.report(Seriousness::Doubt, || {
                    error.help("add a divert, or write `* {condition} choice` with no braces round it")
                });
            }
        }
    }

    fn end_body(&mut self, weave: &mut Weave) {
        let has_deeper = std::mem::take(&mut weave.has_deeper);
        let Some(past_body) = weave.past_body.take() else { return };
        let end = self.emit(Op::RunOut);
        if !has_deeper {
            weave.loose_ends.push(end);
        }
        self.patch_jump(past_body);
    }

    fn begin_gather(&mut self, weave: &mut Weave) {
        if std::mem::take(&mut weave.has_offered) {
            let end = self.emit(Op::RunOut);
            if !weave.is_apart {
                weave.exits.push(end);
            }
            weave.is_apart = true;
        }
        for end in weave.loose_ends.drain(..) {
            self.patch_jump(end);
        }
        weave.is_after_gather = true;
    }

    /// Compiles the offer of a choice and the start of its body. Returns the jump that must skip the body.
    fn choice(&mut self, choice: &'a ChoiceNode) -> Address {
        if self.copies.choice_depth > 0 && !self.copies.admit(self.place) {
            return self.emit(Op::Jump(0));
        }
        self.copies.choice_depth += 1;
        // Long names and lists take time to look up, though they make few ops.
        self.copies.count(choice.length / 16);
        let offered = [&choice.start, &choice.offer_only];
        let was_offering = std::mem::replace(&mut self.is_offering, true);
        for nodes in offered {
            self.text(nodes);
        }
        self.is_offering = was_offering;
        each_node(&choice.offer_only, &mut |node| {
            if node.logic.is_some() {
                let error = Error::new("logic in a choice's square brackets never runs");
                self.report(Seriousness::Flaw, || error.help("give it a line of its own, below the choice"));
            }
        });
        self.emit(Op::Binary(Operator::Add));
        self.emit(Op::Push(Value::Bool(true)));
        for condition in &choice.conditions {
            self.expression(condition);
            self.emit(Op::Binary(Operator::And));
        }
        self.emit(Op::Offer { spot: choice.id, is_once: choice.is_once, is_fallback: choice.is_fallback() });
        let past_body = self.emit(Op::Jump(0));

        self.program.spots[choice.id as usize].address = self.emit(Op::Visit(choice.id));
        let was_second_time = std::mem::replace(&mut self.copies.is_second_time, true);
        self.nodes(&choice.start);
        self.copies.is_second_time = was_second_time;
        self.nodes(&choice.answer_only);
        self.nodes(&choice.diverts);
        self.emit(Op::Newline);
        self.copies.choice_depth -= 1;
        past_body
    }
}
