//! Spares most objects an evaluation.
//!
//! A condition usually begins by asking for a rare state, as in `item.?reason.orValue('') == 'X' && ...`.
//! That first part reads a few fields, in which nearly all healthy objects agree. Once it has been
//! false for some values of them, the condition is false for every object with the same values.

use cel::IdedExpr;
use cel::common::ast::operators::{LOGICAL_AND, OPT_SELECT};
use cel::common::ast::{Expr, LiteralValue};
use foldhash::HashSet;
use mg_yaml::{Kind, Value};

use super::{Evaluator, Expression};

/// If values differ from object to object, remembering them is of no use.
const MOST_REMEMBERED: usize = 256;

/// How many keys of a path lead somewhere, and what is there.
type Reading<'v> = (usize, Kind, &'v str);

/// The first part of one condition, and the values for which it was false.
pub struct Screen<'e, 'v> {
    part: &'e IdedExpr,
    /// Each starts with `object` or `item`.
    paths: Vec<Vec<&'e str>>,
    refused: HashSet<Vec<Reading<'v>>>,
    /// Those of the latest object.
    readings: Vec<Reading<'v>>,
}

impl<'e, 'v> Screen<'e, 'v> {
    /// There is none for a condition whose first part reads more than plain paths.
    pub fn of(condition: &'e Expression) -> Option<Self> {
        let mut part = condition.compiled().as_ref().ok()?;
        while let Expr::Call(call) = &part.expr
            && call.func_name == LOGICAL_AND
        {
            part = call.args.first()?;
        }
        let mut paths = Vec::new();
        find_paths(&part.expr, &mut paths)?;
        Some(Screen { part, paths, refused: HashSet::default(), readings: Vec::new() })
    }

    /// Whether the condition is surely false. It must be asked with one `evaluator` throughout.
    pub fn refuses(
        &mut self,
        evaluator: &mut Evaluator<'v>,
        object: Value<'v>,
        item: Value<'v>,
    ) -> bool {
        self.readings.clear();
        for path in &self.paths {
            let start = if path[0] == "item" { item } else { object };
            let Some(reading) = read(start, &path[1..]) else { return false };
            self.readings.push(reading);
        }
        if self.refused.contains(&self.readings) {
            return true;
        } else if self.refused.len() == MOST_REMEMBERED {
            return false;
        }
        evaluator.bind(object, item);
        matches!(evaluator.0.resolve(self.part), Ok(cel::Value::Bool(false)))
            && self.refused.insert(self.readings.clone())
    }
}

/// Nothing for a path that ends at a list or a map, whose content may matter.
fn read<'v>(mut value: Value<'v>, keys: &[&str]) -> Option<Reading<'v>> {
    for (depth, key) in keys.iter().enumerate() {
        match value.get(key) {
            inner if inner.id().is_some() => value = inner,
            // Its empty text is quicker to compare than `""`.
            absent => return Some((depth, value.kind(), absent.str())),
        }
    }
    let kind = value.kind();
    (!matches!(kind, Kind::List | Kind::Map)).then(|| (keys.len(), kind, value.str()))
}

fn find_paths<'e>(expression: &'e Expr, paths: &mut Vec<Vec<&'e str>>) -> Option<()> {
    if let Some(path) = path(expression) {
        match path[0] {
            "object" | "item" => paths.push(path),
            "now" | "cluster" => {}
            _ => return None,
        }
        return Some(());
    }
    let within = |inner: &'e IdedExpr| find_paths(&inner.expr, paths);
    match expression {
        Expr::Literal(_) => Some(()),
        Expr::List(list) => list.elements.iter().try_for_each(within),
        Expr::Call(call) => {
            call.target.as_deref().into_iter().chain(&call.args).try_for_each(within)
        }
        _ => None,
    }
}

/// The variable and the keys of `item.a.?b`.
fn path(expression: &Expr) -> Option<Vec<&str>> {
    let (outer, key) = match expression {
        Expr::Ident(name) => return Some(vec![name]),
        Expr::Select(select) => (&*select.operand, select.field.as_str()),
        Expr::Call(call) if call.func_name == OPT_SELECT => match &call.args[..] {
            [outer, IdedExpr { expr: Expr::Literal(LiteralValue::String(key)), .. }] => {
                (outer, key.inner())
            }
            _ => return None,
        },
        _ => return None,
    };
    let mut path = path(&outer.expr)?;
    path.push(key);
    Some(path)
}
