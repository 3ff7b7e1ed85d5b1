//! Ink's lists, which are sets of named numbers.

use super::Value;
use super::tree::Operator;
use crate::error::{Error, Result};
use std::sync::Arc;

#[derive(Clone, Default, PartialEq)]
pub struct InkList {
    /// Indices of [`ListDefinitions::items`], sorted, so the least comes first.
    pub items: Vec<u32>,
    /// For an empty list, the definitions that it came from, which `LIST_ALL` and `LIST_INVERT` need.
    pub origins: Vec<u32>,
}

#[derive(Default)]
pub struct ListDefinitions {
    pub names: Vec<String>,
    /// In the order in which a list shows them: by number, and then by the name of their list.
    pub items: Vec<ListItem>,
    /// Indices of `items`, for each list.
    pub members: Vec<Vec<u32>>,
}

pub struct ListItem {
    pub name: String,
    pub number: i32,
    pub list: u32,
}

impl From<InkList> for Value {
    fn from(list: InkList) -> Value {
        Value::List(Arc::new(list))
    }
}

impl InkList {
    pub fn of(items: impl IntoIterator<Item = u32>) -> InkList {
        let mut items: Vec<u32> = items.into_iter().collect();
        items.sort_unstable();
        items.dedup();
        InkList { items, origins: Vec::new() }
    }

    /// Gives an empty list these origins, and leaves any other list as it is.
    pub fn or_empty_of(mut self, origins: impl FnOnce() -> Vec<u32>) -> InkList {
        if self.items.is_empty() {
            self.origins = origins();
        }
        self
    }

    fn has(&self, item: &u32) -> bool {
        self.items.binary_search(item).is_ok()
    }
}

impl ListDefinitions {
    pub fn origins(&self, list: &InkList) -> Vec<u32> {
        let of_items = list.items.iter().map(|&item| self.items[item as usize].list);
        InkList::of(of_items.chain(list.origins.iter().copied())).items
    }

    fn number(&self, item: &u32) -> i32 {
        self.items[*item as usize].number
    }

    /// The least and the greatest number among a list's items.
    pub fn span(&self, list: &InkList) -> Option<(i32, i32)> {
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
    pub fn shifted(&self, list: &InkList, by: i64) -> InkList {
        InkList::of(list.items.iter().filter_map(|item| {
            self.numbered(
                self.items[*item as usize].list,
                i32::try_from(i64::from(self.number(item)) + by).ok()?,
            )
        }))
    }

    pub fn range(&self, list: &InkList, least: i32, most: i32) -> InkList {
        let kept = list.items.iter().filter(|item| (least..=most).contains(&self.number(item)));
        InkList::of(kept.copied())
            .or_empty_of(|| if list.items.is_empty() { Vec::new() } else { self.origins(list) })
    }

    pub fn unary(&self, operator: Operator, list: &InkList) -> Option<Value> {
        let all =
            || self.origins(list).into_iter().flat_map(|origin| &self.members[origin as usize]).copied();
        Some(match operator {
            Operator::Not => Value::Int(list.items.is_empty().into()),
            Operator::ListCount => Value::Int(list.items.len() as i32),
            Operator::ListValue => Value::Int(self.span(list).map_or(0, |(_, most)| most)),
            Operator::ListMin => InkList::of(list.items.first().copied()).into(),
            Operator::ListMax => {
                let most = self.span(list).map(|(_, most)| most);
                InkList::of(list.items.iter().copied().find(|item| Some(self.number(item)) == most)).into()
            }
            Operator::ListAll => InkList::of(all()).into(),
            Operator::ListInvert => InkList::of(all().filter(|item| !list.has(item))).into(),
            _ => return None,
        })
    }

    pub fn binary(&self, operator: Operator, left: &InkList, right: &InkList) -> Option<Value> {
        let own = || left.items.iter().copied();
        let contains = || !right.items.is_empty() && right.items.iter().all(|item| left.has(item));
        // An empty list is less than any other, and is not compared with its like.
        let is_above =
            |high: &InkList, low: &InkList, is_strict: bool| match (self.span(high), self.span(low)) {
                (None, _) => false,
                (_, None) => true,
                (Some(high), Some(low)) if is_strict => high.0 > low.1,
                (Some(high), Some(low)) => high.0 >= low.0 && high.1 >= low.1,
            };
        Some(match operator {
            Operator::Add => InkList::of(own().chain(right.items.iter().copied()))
                .or_empty_of(|| self.origins(left))
                .into(),
            Operator::Subtract => {
                InkList::of(own().filter(|item| !right.has(item))).or_empty_of(|| self.origins(left)).into()
            }
            Operator::Intersect => InkList::of(own().filter(|item| right.has(item))).into(),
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

impl super::Program {
    /// The list with the items in a text such as `red, green` or `(colors.red)`. An item of the lists that `before` is from
    /// comes before another of its name.
    pub fn list_in(&self, text: &str, before: &InkList) -> Result<InkList> {
        let lists = &self.lists;
        let origins = lists.origins(before);
        let find = |written: &str| {
            let (list, name) =
                written.split_once('.').map_or((None, written), |(list, name)| (Some(list), name));
            let is_it = |item: &ListItem| {
                item.name == name && list.is_none_or(|list| lists.names[item.list as usize] == list)
            };
            let found = (0..)
                .zip(&lists.items)
                .filter(|(_, item)| is_it(item))
                .min_by_key(|(_, item)| !origins.contains(&item.list));
            let unknown =
                || Error::unknown("item of a list", written, lists.items.iter().map(|item| &item.name));
            found.map(|(index, _)| index).ok_or_else(unknown)
        };
        let names = text.split([',', '(', ')', ' ', '"']).filter(|name| !name.is_empty());
        let items = names.map(find).collect::<Result<Vec<u32>>>()?;
        Ok(InkList::of(items).or_empty_of(|| origins.clone()))
    }
}
