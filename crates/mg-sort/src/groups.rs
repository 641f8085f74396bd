//! Values grouped by a key.

use std::borrow::Borrow;
use std::ops::Deref;

use crate::order::Order;

/// Collected from pairs: each key once and in order, with its values in the order that they came in.
#[derive(Debug)]
pub struct Groups<K, V>(Vec<(K, Vec<V>)>);

impl<K: Ord, V> Groups<K, V> {
    /// The values of one key. Empty if it has none.
    pub fn of<Q: Ord + ?Sized>(&self, key: &Q) -> &[V]
    where
        K: Borrow<Q>,
    {
        let place = self.0.binary_search_by(|(own, _)| own.borrow().cmp(key));
        place.map_or(&[], |place| &self.0[place].1)
    }

    /// The groups without their keys.
    pub fn into_values(self) -> impl Iterator<Item = Vec<V>> {
        self.0.into_iter().map(|(_, values)| values)
    }
}

impl<K: Ord, V> From<Vec<(K, V)>> for Groups<K, V> {
    fn from(mut pairs: Vec<(K, V)>) -> Self {
        pairs.order_by(|a, b| a.0.cmp(&b.0));
        let mut groups: Vec<(K, Vec<V>)> = Vec::new();
        for (key, value) in pairs {
            match groups.last_mut() {
                Some((last, values)) if *last == key => values.push(value),
                _ => groups.push((key, vec![value])),
            }
        }
        Groups(groups)
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for Groups<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        Vec::from_iter(pairs).into()
    }
}

impl<K, V> Deref for Groups<K, V> {
    type Target = [(K, Vec<V>)];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K, V> IntoIterator for Groups<K, V> {
    type Item = (K, Vec<V>);
    type IntoIter = std::vec::IntoIter<(K, Vec<V>)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
