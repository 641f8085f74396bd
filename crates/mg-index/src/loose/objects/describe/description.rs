//! The fields of one description, by their keys.

use mg_logs::Time;
use mg_yaml::ValueBuilder;

use crate::loose::objects::field::Field;

/// The largest number of labels, or of keys in any other map, that is kept.
pub(super) const MOST_KEYS: usize = 200;

/// The fields of one description.
#[derive(Clone, Copy)]
pub(super) struct Description<'a> {
    pub(super) fields: &'a [Field],
    /// The indentation of its outermost fields.
    pub(super) margin: usize,
}

impl<'a> Description<'a> {
    pub(super) fn outermost(self, key: &str) -> Option<&'a Field> {
        self.fields.iter().find(|field| field.key == key && field.indent <= self.margin)
    }

    pub(super) fn get(self, key: &str) -> Option<&'a str> {
        let value = self.outermost(key).map(|field| &*field.value);
        value.filter(|value| !matches!(*value, "" | "<none>" | "<unset>"))
    }

    /// An outermost value, on its own line.
    pub(super) fn to_value(self, key: &str) -> Option<ValueBuilder> {
        self.get(key).and(self.outermost(key)).map(Field::to_value)
    }

    /// The fields that are indented below an outermost one.
    pub(super) fn below(self, key: &str) -> impl Iterator<Item = &'a Field> + use<'a, '_> {
        let rest = self.fields.iter().skip_while(move |field| field.key != key).skip(1);
        rest.take_while(move |field| field.indent > self.margin)
    }
}

/// A described time, as the API has it.
pub(super) fn timestamp(text: &str) -> Option<String> {
    Time::parse_rfc2822(text)
        .filter(|time| time.has_year())
        .map(|time| time.timestamp().to_string())
}
