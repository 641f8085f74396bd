//! Shows an object to CEL without converting it: a whole Pod would cost forty evaluations.

use std::sync::{Arc, OnceLock};

use cel::ExecutionError;
use cel::common::traits::{Container, Indexer, Iterable, Sizer};
use cel::common::types::{
    CelBool, CelDouble, CelInt, CelList, CelNull, CelString, CelUInt, MAP_TYPE, Type,
};
use cel::common::value::{CowVal, Val};
use mg_yaml::{Kind, Value};

pub(super) fn convert<'v>(value: Value<'v>) -> Box<dyn Val + 'v> {
    match value.kind() {
        Kind::Absent | Kind::Null => Box::new(CelNull),
        Kind::Bool => Box::new(CelBool::from(value.as_bool() == Some(true))),
        Kind::Int => match value.as_i64() {
            Some(number) => Box::new(CelInt::from(number)),
            None => Box::new(CelUInt::from(value.as_u64().unwrap_or(u64::MAX))),
        },
        Kind::Float => Box::new(CelDouble::from(value.as_f64().unwrap_or(f64::NAN))),
        Kind::String => Box::new(CelString::from(value.str())),
        Kind::List => Box::new(CelList::from(value.items().map(convert).collect::<Vec<_>>())),
        Kind::Map => Box::new(Lazy { value, lookup: Lookup::Field, keys: OnceLock::new() }),
    }
}

/// A map from each condition's type to its status, which is empty for one that is absent.
pub(super) fn conditions<'v>(object: Value<'v>) -> Box<dyn Val + 'v> {
    Box::new(Lazy {
        value: object.path("status.conditions"),
        lookup: Lookup::Condition,
        keys: OnceLock::new(),
    })
}

#[derive(Clone, Copy, Debug)]
enum Lookup {
    Field,
    Condition,
}

#[derive(Debug)]
struct Lazy<'v> {
    value: Value<'v>,
    lookup: Lookup,
    keys: OnceLock<CelList<'v>>,
}

impl<'v> Lazy<'v> {
    /// A null field counts as absent, since Go writes one for an empty list or time.
    fn find(&self, key: &dyn Val) -> Result<Box<dyn Val + 'v>, ExecutionError> {
        let key = super::text(key);
        match self.lookup {
            Lookup::Field => {
                let field = Some(self.value.get(key)).filter(|field| field.exists());
                field
                    .map(convert)
                    .ok_or_else(|| ExecutionError::NoSuchKey(Arc::new(key.to_owned())))
            }
            Lookup::Condition => {
                let condition =
                    self.value.items().find(|condition| condition.get("type").str() == key);
                Ok(Box::new(CelString::from(
                    condition.map_or("", |condition| condition.get("status").str()),
                )))
            }
        }
    }
}

impl Val for Lazy<'_> {
    fn get_type(&self) -> &Type {
        Self::cel_type()
    }

    fn cel_type() -> &'static Type {
        &MAP_TYPE
    }

    fn as_container(&self) -> Option<&dyn Container> {
        Some(self)
    }

    fn as_indexer<'b, 'w>(&'b self) -> Option<&'b (dyn Indexer + 'w)>
    where
        Self: 'w,
    {
        Some(self)
    }

    fn as_iterable<'b, 'w>(&'b self) -> Option<&'b (dyn Iterable + 'w)>
    where
        Self: 'w,
    {
        let keys =
            self.value.entries().map(|(key, _)| Box::new(CelString::from(key)) as Box<dyn Val>);
        Some(self.keys.get_or_init(|| CelList::from(keys.collect::<Vec<_>>())))
    }

    fn as_sizer(&self) -> Option<&dyn Sizer> {
        Some(self)
    }

    fn clone_as_boxed<'w>(&self) -> Box<dyn Val + 'w>
    where
        Self: 'w,
    {
        Box::new(Lazy { value: self.value, lookup: self.lookup, keys: OnceLock::new() })
    }
}

impl Container for Lazy<'_> {
    fn contains(&self, key: &dyn Val) -> Result<bool, ExecutionError> {
        Ok(self.find(key).is_ok())
    }
}

impl Indexer for Lazy<'_> {
    fn get<'b, 'w>(&'b self, key: &dyn Val) -> Result<CowVal<'b, 'w>, ExecutionError>
    where
        Self: 'w,
    {
        Ok(CowVal::Owned(self.find(key)?))
    }

    fn steal<'w>(self: Box<Self>, key: &dyn Val) -> Result<Box<dyn Val + 'w>, ExecutionError>
    where
        Self: 'w,
    {
        self.find(key)
    }
}

impl Sizer for Lazy<'_> {
    fn size(&self) -> CelInt {
        CelInt::from(self.value.len() as i64)
    }
}
