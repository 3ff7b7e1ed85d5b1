//! Compiles a [`Tree`] into a [`Program`].

mod clashes;
mod copies;
mod expression;
mod first_values;
mod names;
mod returns;
mod weave;

use super::program::{Address, Link, Op, Program, SpotId, Variable};
use super::tree::{Assignment, Conditional, DivertKind, Kind, Node, Place, Section, Sequence, Tree};
use super::{MOST_PROBLEMS, Problem, Seriousness, Value, format1};
use crate::error::Error;
use copies::Copies;
use names::Names;
use std::path::PathBuf;

const MEMORY_ALLOWANCE: usize = 256 << 10;

struct Compiler<'a> {
    tree: &'a Tree,
    hosted: &'a [(&'a str, usize)],
    program: Program,
    names: Names<'a>,
    problems: Vec<Problem>,
    /// What is being compiled.
    place: Place,
    section: SpotId,
    copies: Copies,
    /// How many texts in quotes, tags and choices' words it is in, and whether those are words that are being offered.
    capture_depth: u32,
    is_offering: bool,
    is_quoted: bool,
    /// Each [`Op::InlineLogic`] of this section whose steps are still to come, its logic, and its `capture_depth`.
    inline_logic: Vec<(Address, &'a Node, u32)>,
}

/// `files` are those that the tree has read, and `hosted` the names and the numbers of arguments of the [`Host`]'s functions.
/// There is no program after a fatal problem.
pub fn compile(
    tree: &Tree,
    files: Vec<PathBuf>,
    hosted: &[(&str, usize)],
) -> (Option<Program>, Vec<Problem>) {
    let room = MEMORY_ALLOWANCE + 2 * tree.sources.iter().map(|text| text.len()).sum::<usize>();
    let mut compiler = Compiler {
        tree,
        hosted,
        program: Program { files, room, format1: format1::Paths::of(tree), ..Program::default() },
        names: Names::default(),
        problems: Vec::new(),
        place: Place::default(),
        section: 0,
        copies: Copies::default(),
        capture_depth: 0,
        is_offering: false,
        is_quoted: false,
        inline_logic: Vec::new(),
    };
    compiler.declare(tree);
    compiler.check_declarations();
    for (index, section) in tree.sections.iter().enumerate() {
        compiler.section(section, tree.sections.get(index + 1).filter(|next| next.knot == Some(index)));
    }
    let first_values = compiler.first_values();
    if tree.problems.iter().chain(&compiler.problems).any(|problem| problem.seriousness == Seriousness::Fatal)
    {
        return (None, compiler.problems);
    }
    if let Some(problem) = compiler.copies.overflow() {
        compiler.problems.push(problem);
        return (None, compiler.problems);
    }
    compiler.check_returns();
    format1::salt_shuffles(tree, &mut compiler.program.spots);
    if let Err(error) = compiler.work_out_first_values(first_values) {
        compiler.problems.push(Problem { seriousness: Seriousness::Fatal, place: Place::default(), error });
        return (None, compiler.problems);
    }
    (Some(compiler.program), compiler.problems)
}

impl<'a> Compiler<'a> {
    fn report(&mut self, seriousness: Seriousness, error: impl FnOnce() -> Error) {
        if self.has_room_for(seriousness) {
            self.problems.push(Problem { seriousness, place: self.place, error: error() });
        }
    }

    fn has_room_for(&self, seriousness: Seriousness) -> bool {
        let is_first_fatal = seriousness == Seriousness::Fatal
            && self.problems.last().is_some_and(|last| last.seriousness != seriousness);
        !self.copies.is_second_time && (self.problems.len() < MOST_PROBLEMS || is_first_fatal)
    }

    fn here(&self) -> Address {
        self.program.ops.len() as Address
    }

    fn emit(&mut self, op: Op) -> Address {
        match op {
            Op::BeginText => self.capture_depth += 1,
            Op::EndText | Op::EndTag => self.capture_depth -= 1,
            _ => {}
        }
        self.copies.count_op(&op);
        if self.is_quoted && matches!(op, Op::Print | Op::EndText) {
            self.program.quoted.insert(self.here());
        }
        self.program.is_captured.push(self.capture_depth > 0);
        self.program.ops.push(op);
        self.program.origins.push((self.place, self.section));
        self.here() - 1
    }

    /// Makes an earlier jump come here.
    fn patch_jump(&mut self, jump: Address) {
        let here = self.here();
        match &mut self.program.ops[jump as usize] {
            Op::JumpUnless(to) => *to = here,
            other => *other = Op::Jump(here),
        }
    }

    fn section(&mut self, section: &'a Section, first_stitch: Option<&Section>) {
        self.place = section.place;
        self.section = section.id;
        self.program.spots[section.id as usize].address = self.here();
        for parameter in section.parameters.iter().rev() {
            self.emit(Op::Declare(self.temporary(&parameter.name).unwrap_or_default()));
        }
        if let Some(stitch) = first_stitch.filter(|_| section.nodes.is_empty()) {
            self.emit(Op::Push(Value::Target(stitch.id)));
            self.emit(Op::Divert(DivertKind::Go, Link { arguments: 0, is_direct: true }));
        }
        self.weave(&section.nodes, 1);
        self.emit(Op::RunOut);
        for (from, logic, capture_depth) in std::mem::take(&mut self.inline_logic) {
            self.capture_depth = capture_depth;
            self.steps_of_inline_logic(from, logic);
        }
        self.capture_depth = 0;
    }

    /// Words that are offered and then written run their logic once, when they are written.
    fn inline_logic(&mut self, text: &str, logic: &'a Node) {
        let address = self.emit(Op::InlineLogic(text.into(), None));
        if !self.is_offering && self.copies.constant_depth == 0 {
            self.inline_logic.push((address, logic, self.capture_depth));
        }
    }

    /// Compiles inline logic after the rest of its section, so that the other ops keep the addresses that older saves
    /// hold.
    fn steps_of_inline_logic(&mut self, from: Address, logic: &'a Node) {
        let start = self.here();
        let problems = self.problems.len();
        if let Op::InlineLogic(_, steps) = &mut self.program.ops[from as usize] {
            *steps = Some(start);
        }
        self.node(logic);
        // Inline logic does not end the line that it is in.
        if let Some(last @ Op::Newline) = self.program.ops.last_mut() {
            *last = Op::Jump(from + 1);
        } else {
            self.emit(Op::Jump(from + 1));
        }
        // Earlier releases showed this logic as text, and their stories must still open. So a fault fails only when it is reached.
        for problem in
            self.problems[problems..].iter_mut().filter(|own| own.seriousness == Seriousness::Fatal)
        {
            problem.seriousness = Seriousness::Flaw;
            self.program.ops[start as usize] = Op::Fail(problem.error.detail().cause.as_str().into());
        }
    }

    fn nodes(&mut self, nodes: &'a [Node]) {
        let outer = self.place;
        for node in nodes {
            self.node(node);
        }
        self.place = outer;
    }

    /// Compiles any node but a choice or a gather, which [`Compiler::weave`] handles.
    fn node(&mut self, node: &'a Node) {
        self.place = node.place;
        match &node.kind {
            Kind::Text(text) if let Some(logic) = &node.logic => self.inline_logic(text, logic),
            Kind::Text(text) => {
                let address = self.emit(Op::Text(text.as_str().into()));
                if node.has_escaped_colon {
                    self.program.escaped_colons.insert(address);
                }
            }
            Kind::Newline => {
                self.emit(Op::Newline);
            }
            Kind::Glue => {
                self.emit(Op::Glue);
            }
            Kind::Tag(nodes) => {
                self.emit(Op::BeginText);
                self.nodes(nodes);
                self.emit(Op::EndTag);
            }
            Kind::Print(value) => {
                self.expression(value);
                self.emit(Op::Print);
            }
            Kind::Conditional(own) => self.conditional(own),
            Kind::Sequence(own) => self.sequence(own),
            Kind::Divert(divert_kind, Some(call)) => self.divert(*divert_kind, call),
            Kind::Divert(_, None) => {
                self.emit(Op::LeaveTunnel);
            }
            Kind::Assign(own) => self.assignment(own),
            Kind::Do(call) => {
                self.expression(call);
                self.emit(Op::Pop);
                self.emit(Op::Newline);
            }
            Kind::Return(value) => {
                match value {
                    Some(value) => self.expression(value),
                    None => {
                        self.emit(Op::Push(Value::Void));
                    }
                }
                self.emit(Op::Return);
            }
            Kind::Choice(_) | Kind::Gather(_) => {}
        }
    }

    fn assignment(&mut self, Assignment { name, is_new, operator, value }: &'a Assignment) {
        let variable = self.assignable(name);
        if !is_new {
            self.check_declared_above(name);
        }
        if operator.is_some() {
            self.emit(variable.map_or(Op::Push(Value::Int(0)), Op::Get));
        }
        self.expression(value);
        if let Some(operator) = operator {
            self.emit(Op::Binary(*operator));
        }
        self.emit(match variable {
            Some(Variable::Temporary(name)) if *is_new => Op::Declare(name),
            Some(variable) => Op::Set(variable),
            None => Op::Fail(format!("unknown variable `{name}`").into()),
        });
        // Whatever a function writes on a line of logic is a line.
        if value.has_call() {
            self.emit(Op::Newline);
        }
    }

    fn conditional(&mut self, conditional: &'a Conditional) {
        let mut exits = Vec::new();
        if let Some(subject) = &conditional.subject {
            self.expression(subject);
        }
        for branch in &conditional.branches {
            self.place = branch.place;
            let skip = branch.test.as_ref().map(|test| {
                if conditional.subject.is_some() {
                    self.emit(Op::Duplicate);
                    self.expression(test);
                    self.emit(Op::Binary(super::tree::Operator::Equal));
                } else {
                    self.expression(test);
                }
                self.emit(Op::JumpUnless(0))
            });
            if conditional.subject.is_some() {
                self.emit(Op::Pop);
            }
            self.branch(&branch.nodes, conditional.is_block);
            exits.push(self.emit(Op::Jump(0)));
            if let Some(skip) = skip {
                self.patch_jump(skip);
            }
        }
        if conditional.subject.is_some() {
            self.emit(Op::Pop);
        }
        for exit in exits {
            self.patch_jump(exit);
        }
    }

    fn sequence(&mut self, sequence: &'a Sequence) {
        let parts = sequence.branches.len() as u32;
        let table = 1 + self.emit(Op::Sequence {
            spot: sequence.id,
            parts,
            ending: sequence.ending,
            is_shuffled: sequence.is_shuffled,
        });
        for _ in 0..=parts {
            self.emit(Op::Jump(0));
        }
        let mut exits = vec![table + parts];
        for (jump, nodes) in (table..).zip(&sequence.branches) {
            self.patch_jump(jump);
            self.branch(nodes, sequence.is_block && !nodes.is_empty());
            exits.push(self.emit(Op::Jump(0)));
        }
        for exit in exits {
            self.patch_jump(exit);
        }
    }

    fn branch(&mut self, nodes: &'a [Node], starts_a_line: bool) {
        let outer = self.place;
        if starts_a_line {
            self.emit(Op::Newline);
        }
        self.weave(nodes, nodes.iter().find_map(Node::depth).unwrap_or(1));
        self.check_last_choices(nodes);
        self.place = outer;
    }
}
