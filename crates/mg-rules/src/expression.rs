//! CEL over objects. Everything that touches the `cel` crate is in this module and those below.

mod screen;
mod values;

pub use screen::Screen;

use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use cel::common::types::{CelBool, CelDouble, CelInt, CelString, STRING_TYPE};
use cel::common::value::{CowVal, Val};
use cel::parser::PrattParser;
use cel::{Context, Env, ExecutionError, IdedExpr, Value};
use foldhash::HashMap;
use mg_logs::Time;
use regex::Regex;

const VARIABLES: [&str; 5] = ["object", "item", "conditions", "cluster", "now"];

/// What expressions may call, besides operators and macros.
const FUNCTIONS: [&str; 38] = [
    "size",
    "contains",
    "startsWith",
    "endsWith",
    "matches",
    "timestamp",
    "duration",
    "string",
    "int",
    "uint",
    "double",
    "bool",
    "bytes",
    "type",
    "dyn",
    "orValue",
    "or",
    "hasValue",
    "value",
    "of",
    "none",
    "split",
    "join",
    "lowerAscii",
    "upperAscii",
    "replace",
    "substring",
    "trim",
    "indexOf",
    "lastIndexOf",
    "charAt",
    "sort",
    "distinct",
    "flatten",
    "reverse",
    "quantity",
    "minorVersion",
    "requestedNode",
];

/// A CEL expression, compiled on first use.
#[derive(Debug)]
pub struct Expression {
    /// As it is written.
    pub source: String,
    compiled: OnceLock<Result<IdedExpr, String>>,
}

/// Why an expression has no value.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// It read a field that is not there.
    #[error("no field `{0}`; use `has()` or `.?{0}.orValue()` for a field that can be absent")]
    NoField(String),
    /// Any other failure.
    #[error("{0}")]
    Other(String),
}

impl Expression {
    /// It is compiled on first use.
    pub fn new(source: &str) -> Expression {
        Expression { source: source.to_owned(), compiled: OnceLock::new() }
    }

    /// Every word in it, among them the fields that it reads.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
    }

    /// CEL has no type checker, but names that exist nowhere can be refused.
    pub fn check(&self) -> Result<(), String> {
        let references = self.compiled().as_ref().map_err(String::clone)?.references();
        let is_name = |name: &&str| name.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_bound = |name: &str| {
            [format!("({name},"), format!("({name} ,")].iter().any(|b| self.source.contains(b))
        };
        let mut variables: Vec<&str> = references.variables().into_iter().filter(is_name).collect();
        let mut functions: Vec<&str> = references.functions().into_iter().filter(is_name).collect();
        variables
            .retain(|name| !VARIABLES.contains(name) && *name != "optional" && !is_bound(name));
        functions.retain(|name| !FUNCTIONS.contains(&name.rsplit('.').next().unwrap_or(name)));
        match (variables.into_iter().min(), functions.into_iter().min()) {
            (Some(name), _) => Err(format!(
                "unknown variable `{name}`{}",
                mg_diagnosis::wording::suggest(name, VARIABLES)
            )),
            (_, Some(name)) => Err(format!(
                "unknown function `{name}`{}",
                mg_diagnosis::wording::suggest(name, FUNCTIONS)
            )),
            _ => Ok(()),
        }
    }

    fn compiled(&self) -> &Result<IdedExpr, String> {
        self.compiled.get_or_init(|| {
            PrattParser::new().enable_optional_syntax(true).parse(&self.source).map_err(|errors| {
                errors
                    .errors
                    .first()
                    .map_or_else(|| "syntax error".to_owned(), |error| error.msg.clone())
            })
        })
    }
}

/// The variables that expressions see.
pub struct Evaluator<'v>(Context<'v, 'v>);

impl<'v> Evaluator<'v> {
    /// With `now` and `cluster` set.
    pub fn new(now: Time, cluster: &Facts) -> Evaluator<'v> {
        let mut context = Context::with_env(Arc::clone(&ENV));
        let now = chrono::DateTime::from_timestamp_micros(now.timestamp().as_microsecond())
            .unwrap_or_default();
        context.add_variable_from_value("now", Value::Timestamp(now.fixed_offset()));
        // Plain numbers, flags and strings always convert.
        let _ = context.add_variable("cluster", cluster);
        Evaluator(context)
    }

    /// Sets `object`, `item` and `conditions`.
    pub fn bind(&mut self, object: mg_yaml::Value<'v>, item: mg_yaml::Value<'v>) {
        self.0.add_variable_as_val("object", values::convert(object));
        self.0.add_variable_as_val("item", values::convert(item));
        self.0.add_variable_as_val("conditions", values::conditions(object));
    }

    /// Evaluates a condition.
    pub fn is_true(&self, expression: &Expression) -> Result<bool, Failure> {
        match self.evaluate(expression)? {
            Value::Bool(answer) => Ok(answer),
            other => Err(Failure::Other(format!(
                "the result is a {}, not true or false",
                other.type_of()
            ))),
        }
    }

    /// The value as text. An absent field gives empty text.
    pub fn text(&self, expression: &Expression) -> Result<String, Failure> {
        match self.evaluate(expression) {
            Err(Failure::NoField(_)) => Ok(String::new()),
            result => result.map(|value| spell(&value)),
        }
    }

    fn evaluate(&self, expression: &Expression) -> Result<Value, Failure> {
        let compiled =
            expression.compiled().as_ref().map_err(|message| Failure::Other(message.clone()))?;
        self.0.resolve(compiled).map_err(|error| match error {
            ExecutionError::NoSuchKey(key) => Failure::NoField(key.to_string()),
            other => Failure::Other(other.to_string()),
        })
    }
}

/// What expressions know of the cluster as a whole.
#[derive(Debug, Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    /// The release that runs or is being rolled out.
    pub version: String,
    /// Such as `AWS`.
    pub platform: String,
    /// Whether the install has not completed.
    pub installing: bool,
    /// Whether an update is under way.
    pub updating: bool,
    /// How many nodes there are.
    pub nodes: i64,
    /// The names of those that are Ready.
    pub ready_nodes: Vec<String>,
    /// How many belong to the control plane.
    pub control_plane_nodes: i64,
}

fn spell(value: &Value) -> String {
    match value {
        Value::String(text) => text.to_string(),
        Value::Int(number) => number.to_string(),
        Value::UInt(number) => number.to_string(),
        Value::Float(number) => ((number * 10.0).round() / 10.0).to_string(),
        Value::Bool(flag) => flag.to_string(),
        Value::Timestamp(time) => time.to_rfc3339(),
        Value::Duration(span) => mg_diagnosis::wording::length(span.to_std().unwrap_or_default()),
        Value::List(items) => mg_diagnosis::wording::list(items.iter().map(spell), 5),
        _ => String::new(),
    }
}

type Answer<'b, 'v> = Result<CowVal<'b, 'v>, ExecutionError>;

static ENV: LazyLock<Arc<Env>> = LazyLock::new(|| {
    let mut env = Env::stdlib().with_optional_support(true);
    let declared = [
        env.add_extension(cel::extensions::strings),
        env.add_extension(cel::extensions::lists),
        env.add_member_overload(
            "matches",
            "string_matches",
            STRING_TYPE,
            vec![STRING_TYPE],
            matches,
        ),
        env.add_overload("quantity", "quantity", vec![STRING_TYPE], quantity),
        env.add_overload("minorVersion", "minor_version", vec![STRING_TYPE], minor_version),
        env.add_overload("requestedNode", "requested_node", vec![STRING_TYPE], requested_node),
    ];
    debug_assert!(declared.iter().all(Result::is_ok), "{declared:?}");
    Arc::new(env)
});

fn text(argument: &dyn Val) -> &str {
    argument.downcast_ref::<CelString>().map_or("", |text| text.inner())
}

/// The library's own `matches` compiles its expression on every call.
fn matches<'b, 'v>(arguments: Vec<CowVal<'b, 'v>>) -> Answer<'b, 'v> {
    static CACHE: LazyLock<Mutex<HashMap<String, Result<Regex, regex::Error>>>> =
        LazyLock::new(Mutex::default);
    let (subject, source) = (text(&*arguments[0]), text(&*arguments[1]));
    let mut cache = CACHE.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    match cache.entry(source.to_owned()).or_insert_with(|| Regex::new(source)) {
        Ok(regex) => Ok(CowVal::owned(CelBool::from(regex.is_match(subject)))),
        Err(error) => Err(ExecutionError::function_error("matches", error)),
    }
}

fn quantity<'b, 'v>(arguments: Vec<CowVal<'b, 'v>>) -> Answer<'b, 'v> {
    let number = resource_quantity(text(&*arguments[0]));
    let number =
        number.ok_or_else(|| ExecutionError::function_error("quantity", "not a quantity"))?;
    Ok(CowVal::owned(CelDouble::from(number)))
}

/// A Kubernetes quantity such as `500m` or `16Gi`.
pub fn resource_quantity(text: &str) -> Option<f64> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let unit = &text[number.len()..];
    let power = |letter: &str| {
        ["n", "u", "m", "", "K", "M", "G", "T", "P", "E"].iter().position(|u| *u == letter)
    };
    let scale = match unit.strip_suffix('i') {
        Some(letter) => 1024_f64.powi(power(letter)? as i32 - 3),
        None => 1000_f64.powi(power(if unit == "k" { "K" } else { unit })? as i32 - 3),
    };
    Some(number.parse::<f64>().ok()? * scale)
}

/// The 31 of `v1.31.1+abc`, or -1.
fn minor_version<'b, 'v>(arguments: Vec<CowVal<'b, 'v>>) -> Answer<'b, 'v> {
    let minor = text(&*arguments[0])
        .split(['.', '-', '+'])
        .nth(1)
        .and_then(|minor| minor.parse::<i64>().ok());
    Ok(CowVal::owned(CelInt::from(minor.unwrap_or(-1))))
}

fn requested_node<'b, 'v>(arguments: Vec<CowVal<'b, 'v>>) -> Answer<'b, 'v> {
    Ok(CowVal::owned(CelString::from(
        mg_index::requested_node(text(&*arguments[0])).unwrap_or_default(),
    )))
}
