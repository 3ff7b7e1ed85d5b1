//! Writes parts of a tree as ink again, and lists the ways in which a line can read.

use crate::ink::operators::name_of;
use crate::ink::tree::{Call, DivertKind, Ending, Expr, Kind, Node, Sequence};

/// A line with more ways through its braces than this has no [`variants`].
pub(super) const MOST_VARIANTS: usize = 64;

/// Plain words as a phrase of ink.
pub fn escaped(words: &str) -> String {
    escape(words, "\\{")
}

fn escape(words: &str, signs: &str) -> String {
    let mut text = String::with_capacity(words.len());
    for letter in words.chars() {
        if signs.contains(letter) {
            text.push('\\');
        }
        text.push(letter);
    }
    text.replace("<>", "<\\>")
}

/// Nodes of one line, as a phrase of ink. Its tags are left out.
pub fn written(nodes: &[Node]) -> String {
    written_within(nodes, "\\{")
}

fn written_within(nodes: &[Node], signs: &str) -> String {
    let branches = |branches: &mut dyn Iterator<Item = &Vec<Node>>| {
        branches.map(|nodes| written_within(nodes, "\\{}|#")).collect::<Vec<_>>().join("|")
    };
    let node = |node: &Node| match &node.kind {
        Kind::Text(text) => escape(text, signs),
        Kind::Glue => "<>".to_owned(),
        Kind::Print(value) => format!("{{{}}}", written_expr(value)),
        Kind::Conditional(own) => {
            let test = own.branches.first().and_then(|first| first.test.as_ref()).map(written_expr);
            let branches = branches(&mut own.branches.iter().map(|branch| &branch.nodes));
            format!("{{{}:{branches}}}", test.unwrap_or_default())
        }
        Kind::Sequence(own) => format!("{{{}{}}}", mark_of(own), branches(&mut own.branches.iter())),
        Kind::Divert(divert_kind, call) => {
            let target = call.as_deref().map(written_target).unwrap_or_default();
            match divert_kind {
                DivertKind::Go => format!("-> {target}"),
                DivertKind::Tunnel => format!("-> {target} ->"),
                DivertKind::Thread => format!("<- {target}"),
                DivertKind::Onwards => format!("->-> {target}"),
            }
        }
        _ => String::new(),
    };
    nodes.iter().map(node).collect()
}

pub(super) fn mark_of(sequence: &Sequence) -> &'static str {
    match (sequence.is_shuffled, sequence.ending) {
        (false, Ending::Stop) => "",
        (false, Ending::Cycle) => "&",
        (false, Ending::Nothing) => "!",
        (true, Ending::Stop) => "~$",
        (true, Ending::Cycle) => "~",
        (true, Ending::Nothing) => "~!",
    }
}

fn written_target(call: &Call) -> String {
    if call.arguments.is_empty() { call.name.clone() } else { written_call(call) }
}

fn written_call(call: &Call) -> String {
    format!("{}({})", call.name, call.arguments.iter().map(written_expr).collect::<Vec<_>>().join(", "))
}

/// Two expressions are written alike if they differ only in spaces and in the spelling of operators.
pub fn written_expr(expr: &Expr) -> String {
    let operand = |inner: &Expr| match inner {
        Expr::Binary(..) => format!("({})", written_expr(inner)),
        _ => written_expr(inner),
    };
    match expr {
        Expr::Bool(flag) => flag.to_string(),
        Expr::Int(number) => number.to_string(),
        Expr::Float(number) => format!("{number:?}"),
        Expr::Text(nodes) => format!("\"{}\"", written_within(nodes, "\\{\"")),
        Expr::Name(name) => name.clone(),
        Expr::Target(name) => format!("-> {name}"),
        Expr::List(names) => format!("({})", names.join(", ")),
        Expr::Call(call) => written_call(call),
        Expr::Unary(operator, inner) => {
            format!("{}{}", name_of(*operator).replace('!', "not "), operand(inner))
        }
        Expr::Binary(operator, sides) => {
            format!(
                "{} {} {}",
                operand(&sides[0]),
                name_of(*operator).replace("||", "or"),
                operand(&sides[1])
            )
        }
    }
}

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Words(&'a str),
    /// What braces print.
    Blank(&'a Expr),
}

/// One way through the braces of a line.
#[derive(Clone, Default)]
pub struct Variant<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// The branch that it takes of each condition and sequence on its way. A condition goes by its test, and a sequence by
    /// its rank in the line.
    pub(super) turns: Vec<(String, usize)>,
}

/// Every way in which nodes of one line can read, unless there are too many.
pub fn variants(nodes: &[Node]) -> Option<Vec<Variant<'_>>> {
    extend(vec![Variant::default()], nodes, &mut 0)
}

fn extend<'a>(
    mut open: Vec<Variant<'a>>,
    nodes: &'a [Node],
    sequences: &mut usize,
) -> Option<Vec<Variant<'a>>> {
    for node in nodes {
        let (name, mut branches, may_skip): (String, Vec<&[Node]>, bool) = match &node.kind {
            Kind::Conditional(own) => {
                let test = own.branches.first()?.test.as_ref().map(written_expr)?;
                (test, own.branches.iter().map(|branch| &branch.nodes[..]).collect(), own.branches.len() == 1)
            }
            Kind::Sequence(own) => {
                *sequences += 1;
                let branches = own.branches.iter().map(Vec::as_slice).collect();
                (format!("#{sequences}"), branches, own.ending == Ending::Nothing)
            }
            other => {
                let piece = match other {
                    Kind::Text(text) if node.logic.is_none() => Piece::Words(text),
                    Kind::Print(value) => Piece::Blank(value),
                    _ => continue,
                };
                for variant in &mut open {
                    variant.pieces.push(piece);
                }
                continue;
            }
        };
        branches.extend(may_skip.then_some(&[][..]));
        let mut after = Vec::new();
        for (index, branch) in branches.into_iter().enumerate() {
            // A test that comes twice has the same result both times.
            let may_turn =
                |own: &&Variant| own.turns.iter().all(|(test, turn)| *test != name || *turn == index);
            let mut taking: Vec<Variant> = open.iter().filter(may_turn).cloned().collect();
            for variant in &mut taking {
                variant.turns.push((name.clone(), index));
            }
            after.extend(extend(taking, branch, sequences)?);
            if after.len() > MOST_VARIANTS {
                return None;
            }
        }
        open = after;
    }
    Some(open)
}
