//! What a search has and has not tried, and so what it may say about dead ends.

use super::scheduler::Scheduler;
use super::text::counted;
use crate::pilot::Phase;

/// What a search can say about dead ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeadEndVerdict {
    /// It has found at least one. There may be more.
    Found,
    /// It has tried every move from every state, with no shortcut, and the goal can be reached from them all.
    Clear,
    /// It has found none, but has left something untried.
    CouldNotTell,
    /// It has not reached a goal, so it had nothing to measure a dead end by.
    NotLookedFor,
}

#[derive(Clone)]
pub struct Scope {
    pub verdict: DeadEndVerdict,
    pub states: usize,
    pub moves: usize,
    /// How many plans to jam a block were played.
    pub jams: usize,
    pub has_game_over: bool,
    /// What was left out, each as words that can follow "not tried:".
    pub untried: Vec<String>,
}

impl Scope {
    pub fn of(scheduler: &Scheduler) -> Scope {
        let graph = &scheduler.graph;
        let has_dead_end = scheduler.standing_dead_ends().next().is_some();
        let mut untried = Vec::new();

        let unexpanded = graph.nodes.iter().filter(|node| !node.is_expanded).count();
        if unexpanded > 0 {
            untried.push(format!("the moves from {}", counted(unexpanded, "state")));
        } else if scheduler.search.has_repeats() {
            untried.push("repeats of moves that depend on chance or a count".to_owned());
        }
        if graph.is_full() {
            untried.push("the states that did not fit in memory".to_owned());
        }
        untried.extend(scheduler.shared.analysis.shortcuts());
        let untested = graph.count_untested_moves(0..graph.nodes.len());
        if untested > 0 {
            untried.push(format!(
                "what follows {} that always failed, such as a lost fight",
                counted(untested, "move")
            ));
        }
        if has_dead_end {
            let unsettled = scheduler.suspects.unsettled(graph);
            if unsettled > 0 {
                untried.push(format!("every way to the goal after {}", counted(unsettled, "other move")));
            }
        } else if scheduler.ending.is_some() {
            let is_in_doubt = |&node: &usize| {
                let own = graph.node(node);
                !graph.wins(node) && own.is_expanded && own.phase != Phase::Ended
            };
            let in_doubt = (0..graph.nodes.len()).filter(is_in_doubt).count();
            if in_doubt > 0 {
                untried.push(format!(
                    "every way to the goal from {} with no known one",
                    counted(in_doubt, "state")
                ));
            }
        }

        let verdict = if has_dead_end {
            DeadEndVerdict::Found
        } else if scheduler.ending.is_none() {
            DeadEndVerdict::NotLookedFor
        } else if untried.is_empty() {
            DeadEndVerdict::Clear
        } else {
            DeadEndVerdict::CouldNotTell
        };
        Scope {
            verdict,
            states: graph.nodes.len(),
            moves: graph.edges.len(),
            jams: scheduler.jams.tried,
            has_game_over: graph.nodes.iter().any(|node| node.watch.is_game_over),
            untried,
        }
    }
}
