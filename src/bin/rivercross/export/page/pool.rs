//! A list in which nothing stands twice, so that the page can refer to things by number.

use std::collections::HashMap;
use std::hash::Hash;

pub struct Pool<T>(HashMap<T, usize>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Eq + Hash> Pool<T> {
    pub fn number(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }

    /// In order of number.
    pub fn into_vec(self) -> Vec<T> {
        let mut items: Vec<(T, usize)> = self.0.into_iter().collect();
        items.sort_by_key(|&(_, number)| number);
        items.into_iter().map(|(item, _)| item).collect()
    }
}
