//! A story as it is written.

use super::Problem;
use std::collections::HashSet;
use std::sync::Arc;

/// A line of one of the story's files, which count from 0 in the order in which they were read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: u32,
    pub line: u32,
}

/// Numbers the things whose visits are counted: knots, stitches, choices, gathers and sequences.
pub type SpotId = u32;

pub struct Tree {
    /// The first is the text outside any knot. A stitch follows its knot.
    pub sections: Vec<Section>,
    pub variables: Vec<VariableDeclaration>,
    pub constants: Vec<VariableDeclaration>,
    pub lists: Vec<ListDeclaration>,
    pub externals: Vec<String>,
    pub problems: Vec<Problem>,
    /// Where the lines of text and the choices stand, in the order in which they were read.
    pub passages: Vec<Passage>,
    /// Each `TODO`, and how many bytes at the end of its line it takes.
    pub(super) notes: Vec<(Place, usize)>,
    pub(super) spots: u32,
    /// The files without their comments, in case they have to be read again.
    pub(super) sources: Vec<Arc<str>>,
    /// Every name that is declared so far, and those for which the reading of a `{!name: ...}` depended on that.
    pub(super) declared: HashSet<String>,
    pub(super) doubtful: Vec<String>,
}

/// The words of a line or a choice with their braces, but without the tags and diverts at its end.
#[derive(Clone)]
pub struct Passage {
    pub place: Place,
    /// Its bytes in its file, once that has lost its comments.
    pub(super) range: std::ops::Range<usize>,
    pub form: Form,
    /// It stands in braces that span several lines.
    pub in_block: bool,
}

/// How a piece of text is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Line,
    Choice,
    /// What stands in the square brackets of a choice that has no other words.
    Offer,
    /// Text as it stands in quotes, where only braces have a meaning.
    Phrase,
}

/// A knot, a function or a stitch.
#[derive(Default)]
pub struct Section {
    pub id: SpotId,
    pub name: String,
    pub place: Place,
    /// For a stitch, the index of its knot.
    pub knot: Option<usize>,
    pub is_function: bool,
    pub parameters: Vec<KnotParameter>,
    /// Choices and gathers stand in line with what follows them; their depths say how they nest.
    pub nodes: Vec<Node>,
}

pub struct KnotParameter {
    pub name: String,
    pub is_ref: bool,
    /// The parameter is a divert target, written as `-> name`.
    pub is_target: bool,
}

#[derive(Clone)]
pub struct VariableDeclaration {
    pub name: String,
    pub place: Place,
    pub value: Expr,
}

pub struct ListDeclaration {
    pub name: String,
    pub place: Place,
    /// Each item's name and number, and whether the list's variable starts with it.
    pub items: Vec<(String, i32, bool)>,
}

#[derive(Clone)]
pub struct Node {
    pub place: Place,
    pub kind: Kind,
    /// What a text such as `~ gold++` means, where it is a whole branch or the end of a choice's line.
    pub logic: Option<Box<Node>>,
    /// The first colon of this text is written `\:`.
    pub has_escaped_colon: bool,
}

#[derive(Clone)]
pub enum Kind {
    Text(String),
    Newline,
    Glue,
    Tag(Vec<Node>),
    Print(Expr),
    Conditional(Box<Conditional>),
    Sequence(Box<Sequence>),
    Divert(DivertKind, Option<Box<Call>>),
    Assign(Box<Assignment>),
    /// A call for its effect alone.
    Do(Expr),
    Return(Option<Expr>),
    Choice(Box<ChoiceNode>),
    Gather(Box<Gather>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum DivertKind {
    Go,
    Tunnel,
    Thread,
    /// `->->`, the only one that needs no target.
    Onwards,
}

#[derive(Clone)]
pub struct Call {
    /// The target's path, such as `knot.stitch`.
    pub name: String,
    pub arguments: Vec<Expr>,
}

#[derive(Clone)]
pub struct Conditional {
    /// What each branch's test is compared with, in a switch.
    pub subject: Option<Expr>,
    pub branches: Vec<Branch>,
    pub is_block: bool,
    /// The first test stands on the line of the brace.
    pub opens_with_test: bool,
}

#[derive(Clone)]
pub struct Branch {
    pub place: Place,
    /// `None` is `else`.
    pub test: Option<Expr>,
    pub nodes: Vec<Node>,
}

#[derive(Clone)]
pub struct Sequence {
    pub id: SpotId,
    pub ending: Ending,
    pub is_shuffled: bool,
    pub is_block: bool,
    pub branches: Vec<Vec<Node>>,
}

/// What a sequence does when it has shown all that it has.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Stop,
    Cycle,
    Nothing,
}

#[derive(Clone)]
pub struct Assignment {
    pub name: String,
    pub is_new: bool,
    /// The operator of `+=` or `-=`.
    pub operator: Option<Operator>,
    pub value: Expr,
}

#[derive(Clone)]
pub struct ChoiceNode {
    pub id: SpotId,
    pub depth: u32,
    pub label: Option<String>,
    pub is_once: bool,
    pub conditions: Vec<Expr>,
    /// Before, between and after the square brackets.
    pub start: Vec<Node>,
    pub offer_only: Vec<Node>,
    pub answer_only: Vec<Node>,
    pub diverts: Vec<Node>,
    /// The bytes of the story that all this is written in.
    pub length: usize,
}

#[derive(Clone)]
pub struct Gather {
    pub id: SpotId,
    pub depth: u32,
    pub label: Option<String>,
    pub is_indented: bool,
}

#[derive(Clone)]
pub enum Expr {
    Bool(bool),
    Int(i32),
    Float(f32),
    Text(Vec<Node>),
    Name(String),
    Target(String),
    List(Vec<String>),
    Call(Box<Call>),
    Unary(Operator, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
}

/// Operators, and the built-in functions that need nothing but their arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Operator {
    Add, Subtract, Multiply, Divide, Remainder, Equal, Unequal, Less, LessOrEqual, Greater, GreaterOrEqual, And, Or,
    Has, Lacks, Intersect, Min, Max, Power, Negate, Not, Floor, Ceiling, Int, Float,
    ListValue, ListAll, ListInvert, ListCount, ListMin, ListMax,
}

impl ChoiceNode {
    /// Whether the choice has no words, and so is taken automatically when there is no other.
    pub fn is_fallback(&self) -> bool {
        self.start.is_empty() && self.offer_only.is_empty() && self.answer_only.is_empty()
    }
}

impl Node {
    pub fn new(place: Place, kind: Kind) -> Node {
        Node { place, kind, logic: None, has_escaped_colon: false }
    }

    /// The depth of a choice or a gather.
    pub fn depth(&self) -> Option<u32> {
        match &self.kind {
            Kind::Choice(choice) => Some(choice.depth),
            Kind::Gather(gather) => Some(gather.depth),
            _ => None,
        }
    }

    /// Visits the lists of nodes and the expressions that are directly inside it.
    pub fn parts<'a>(&'a self, visit: &mut dyn FnMut(Part<'a>)) {
        if let Some(logic) = &self.logic {
            return logic.parts(visit);
        }
        let mut lists = |lists: &mut dyn Iterator<Item = &'a Vec<Node>>| {
            for nodes in lists {
                visit(Part::Nodes(nodes));
            }
        };
        let exprs: &mut dyn Iterator<Item = &Expr> = match &self.kind {
            Kind::Text(_) | Kind::Newline | Kind::Glue | Kind::Gather(_) => return,
            Kind::Tag(nodes) => return visit(Part::Nodes(nodes)),
            Kind::Sequence(own) => return lists(&mut own.branches.iter()),
            Kind::Print(expr) | Kind::Do(expr) => &mut std::iter::once(expr),
            Kind::Return(expr) => &mut expr.iter(),
            Kind::Assign(own) => &mut std::iter::once(&own.value),
            Kind::Divert(_, call) => &mut call.iter().flat_map(|call| &call.arguments),
            Kind::Conditional(own) => {
                lists(&mut own.branches.iter().map(|branch| &branch.nodes));
                &mut own.subject.iter().chain(own.branches.iter().flat_map(|branch| &branch.test))
            }
            Kind::Choice(own) => {
                lists(&mut [&own.start, &own.offer_only, &own.answer_only, &own.diverts].into_iter());
                &mut own.conditions.iter()
            }
        };
        for expr in exprs {
            visit(Part::Expr(expr));
        }
    }
}

pub enum Part<'a> {
    Nodes(&'a [Node]),
    Expr(&'a Expr),
}

impl Expr {
    /// Visits it and every expression in it, but not those in the braces of a text.
    pub fn each<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        visit(self);
        let inner: &[Expr] = match self {
            Expr::Call(call) => &call.arguments,
            Expr::Unary(_, inner) => std::slice::from_ref(inner),
            Expr::Binary(_, sides) => &sides[..],
            _ => &[],
        };
        for expr in inner {
            expr.each(visit);
        }
    }

    /// Whether it calls a function, itself or in a value that one of its texts prints.
    pub fn has_call(&self) -> bool {
        let mut found = false;
        self.each(&mut |expr| match expr {
            Expr::Call(_) => found = true,
            // `each_node` reaches the texts within texts too, so recursing here would take exponential time.
            Expr::Text(nodes) => each_node(nodes, &mut |node| {
                if let Kind::Print(printed) = &node.kind {
                    printed.each(&mut |inner| found |= matches!(inner, Expr::Call(_)));
                }
            }),
            _ => {}
        });
        found
    }
}

/// Visits every node, at any depth.
pub fn each_node<'a>(nodes: &'a [Node], visit: &mut dyn FnMut(&'a Node)) {
    for node in nodes {
        visit(node);
        node.parts(&mut |part| match part {
            Part::Nodes(inner) => each_node(inner, visit),
            Part::Expr(expr) => expr.each(&mut |expr| {
                if let Expr::Text(inner) = expr {
                    each_node(inner, visit);
                }
            }),
        });
    }
}

/// Whether these nodes have words of their own to show. Tags, logic and printed values do not count.
pub fn has_words(nodes: &[Node]) -> bool {
    nodes.iter().any(|node| match &node.kind {
        Kind::Text(text) => node.logic.is_none() && !text.trim().is_empty(),
        Kind::Conditional(own) => own.branches.iter().any(|branch| has_words(&branch.nodes)),
        Kind::Sequence(own) => own.branches.iter().any(|nodes| has_words(nodes)),
        _ => false,
    })
}

/// Where what belongs to the choice at `index` ends.
pub fn end_of_choice(nodes: &[Node], index: usize) -> usize {
    let ends_it = |node: &Node| node.depth().is_some_and(|depth| Some(depth) <= nodes[index].depth());
    nodes[index + 1..].iter().position(ends_it).map_or(nodes.len(), |length| index + 1 + length)
}
