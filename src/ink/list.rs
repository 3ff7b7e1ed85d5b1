//! Ink's lists, which are sets of named numbers.

use super::Value;
use super::tree::Operator;
use std::sync::Arc;

#[derive(Clone, Default, PartialEq)]
pub struct List {
    /// Indices of [`Lists::items`], sorted, so the least comes first.
    pub items: Vec<u32>,
    /// While it is empty, the lists that it remembers being of.
    pub origins: Vec<u32>,
}

#[derive(Default)]
pub struct Lists {
    pub names: Vec<String>,
    /// In the order in which a list shows them: by number, and then by the name of their list.
    pub items: Vec<Item>,
    /// Indices of `items`, for each list.
    pub members: Vec<Vec<u32>>,
}

pub struct Item {
    pub name: String,
    pub number: i32,
    pub list: u32,
}

impl From<List> for Value {
    fn from(list: List) -> Value {
        Value::List(Arc::new(list))
    }
}

impl List {
    pub fn of(items: impl IntoIterator<Item = u32>) -> List {
        let mut items: Vec<u32> = items.into_iter().collect();
        items.sort_unstable();
        items.dedup();
        List { items, origins: Vec::new() }
    }

    /// If it is empty, it is of these lists.
    pub fn or_empty_of(mut self, origins: impl FnOnce() -> Vec<u32>) -> List {
        if self.items.is_empty() {
            self.origins = origins();
        }
        self
    }

    fn has(&self, item: &u32) -> bool {
        self.items.binary_search(item).is_ok()
    }
}

impl Lists {
    pub fn origins(&self, list: &List) -> Vec<u32> {
        let of_items = list.items.iter().map(|&item| self.items[item as usize].list);
        List::of(of_items.chain(list.origins.iter().copied())).items
    }

    fn number(&self, item: &u32) -> i32 {
        self.items[*item as usize].number
    }

    /// Its least and greatest number.
    pub fn span(&self, list: &List) -> Option<(i32, i32)> {
        Some((self.number(list.items.first()?), self.number(list.items.last()?)))
    }

    pub fn numbered(&self, list: u32, number: i32) -> Option<u32> {
        let members = &self.members[list as usize];
        members
            .get(members.partition_point(|item| self.number(item) < number))
            .copied()
            .filter(|item| self.number(item) == number)
    }

    pub fn named(&self, list: &str, item: &str) -> Option<u32> {
        let members = &self.members[self.names.iter().position(|own| own == list)?];
        members.iter().copied().find(|&own| self.items[own as usize].name == item)
    }

    /// Moves each item along its list. One that falls off the end is dropped.
    pub fn shifted(&self, list: &List, by: i64) -> List {
        List::of(list.items.iter().filter_map(|item| {
            self.numbered(
                self.items[*item as usize].list,
                i32::try_from(i64::from(self.number(item)) + by).ok()?,
            )
        }))
    }

    pub fn range(&self, list: &List, least: i32, most: i32) -> List {
        let kept = list.items.iter().filter(|item| (least..=most).contains(&self.number(item)));
        List::of(kept.copied())
            .or_empty_of(|| if list.items.is_empty() { Vec::new() } else { self.origins(list) })
    }

    pub fn unary(&self, operator: Operator, list: &List) -> Option<Value> {
        let all =
            || self.origins(list).into_iter().flat_map(|origin| &self.members[origin as usize]).copied();
        Some(match operator {
            Operator::Not => Value::Int(list.items.is_empty().into()),
            Operator::ListCount => Value::Int(list.items.len() as i32),
            Operator::ListValue => Value::Int(self.span(list).map_or(0, |(_, most)| most)),
            Operator::ListMin => List::of(list.items.first().copied()).into(),
            Operator::ListMax => {
                let most = self.span(list).map(|(_, most)| most);
                List::of(list.items.iter().copied().find(|item| Some(self.number(item)) == most)).into()
            }
            Operator::ListAll => List::of(all()).into(),
            Operator::ListInvert => List::of(all().filter(|item| !list.has(item))).into(),
            _ => return None,
        })
    }

    pub fn binary(&self, operator: Operator, left: &List, right: &List) -> Option<Value> {
        let own = || left.items.iter().copied();
        let contains = || !right.items.is_empty() && right.items.iter().all(|item| left.has(item));
        // An empty list is less than any other, and is not compared with its like.
        let is_above = |high: &List, low: &List, is_strict: bool| match (self.span(high), self.span(low)) {
            (None, _) => false,
            (_, None) => true,
            (Some(high), Some(low)) if is_strict => high.0 > low.1,
            (Some(high), Some(low)) => high.0 >= low.0 && high.1 >= low.1,
        };
        Some(match operator {
            Operator::Add => {
                List::of(own().chain(right.items.iter().copied())).or_empty_of(|| self.origins(left)).into()
            }
            Operator::Subtract => {
                List::of(own().filter(|item| !right.has(item))).or_empty_of(|| self.origins(left)).into()
            }
            Operator::Intersect => List::of(own().filter(|item| right.has(item))).into(),
            Operator::Has => Value::Bool(contains()),
            Operator::Lacks => Value::Bool(!contains()),
            Operator::Equal => Value::Bool(left.items == right.items),
            Operator::Unequal => Value::Bool(left.items != right.items),
            Operator::Greater => Value::Bool(is_above(left, right, true)),
            Operator::GreaterOrEqual => Value::Bool(is_above(left, right, false)),
            Operator::Less => Value::Bool(is_above(right, left, true)),
            Operator::LessOrEqual => Value::Bool(is_above(right, left, false)),
            _ => return None,
        })
    }
}
