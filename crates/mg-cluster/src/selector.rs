//! Label and field selectors.

use std::fmt;
use std::str::FromStr;

use mg_index::Object;
use mg_sort::Order;
use mg_yaml::Value;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::{char, i64, space0};
use nom::combinator::{all_consuming, success, value};
use nom::multi::{separated_list0, separated_list1};
use nom::sequence::{delimited, preceded, tuple};
use nom::{IResult, Parser};

/// `app=web,tier in (a,b),!canary`. The empty one selects everything.
#[derive(Clone, Debug, Default)]
pub struct LabelSelector(Vec<(String, Test)>);

/// `status.phase!=Running,spec.nodeName=a`. Unlike the API server's, it takes any field.
#[derive(Clone, Debug, Default)]
pub struct FieldSelector(Vec<(String, Test)>);

#[derive(Clone, Debug)]
enum Test {
    Equals(String),
    In(Vec<String>),
    NotIn(Vec<String>),
    Exists,
    Absent,
    Above(i64),
    Below(i64),
}

impl Test {
    fn passes(&self, found: Option<&str>) -> bool {
        let among = |values: &[String]| values.iter().any(|value| Some(&**value) == found);
        let number = found.and_then(|text| text.parse::<i64>().ok());
        match self {
            Test::Equals(value) => found == Some(value),
            Test::In(values) => among(values),
            Test::NotIn(values) => !among(values),
            Test::Exists => found.is_some(),
            Test::Absent => found.is_none(),
            Test::Above(limit) => number.is_some_and(|number| number > *limit),
            Test::Below(limit) => number.is_some_and(|number| number < *limit),
        }
    }
}

impl LabelSelector {
    /// A `spec.selector`: a plain map, as in a Service, or `matchLabels` and `matchExpressions`.
    ///
    /// An absent selector is empty too. What an empty one means depends on the kind: a Service
    /// then selects no pod, and a disruption budget every pod. So ask [`Self::is_empty`] first.
    pub fn stored(selector: Value) -> LabelSelector {
        let (labels, expressions) = (selector.get("matchLabels"), selector.get("matchExpressions"));
        let labels = if labels.exists() || expressions.exists() { labels } else { selector };
        let equal = labels.entries().map(|(key, value)| (key, Test::Equals(value.str().into())));
        let others = expressions.items().map(|expression| {
            let values = expression.get("values").items().map(|value| value.str().into());
            let mut values: Vec<String> = values.collect();
            values.order();
            let test = match expression.get("operator").str() {
                "NotIn" => Test::NotIn(values),
                "Exists" => Test::Exists,
                "DoesNotExist" => Test::Absent,
                _ => Test::In(values),
            };
            (expression.get("key").str(), test)
        });
        let mut tests: Vec<_> = equal.chain(others).map(|(k, test)| (k.to_owned(), test)).collect();
        tests.order_by(|a, b| a.0.cmp(&b.0));
        LabelSelector(tests)
    }

    /// Whether it asks for nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether an object's labels match.
    pub fn selects(&self, object: &Object) -> bool {
        self.matches(object.get("metadata.labels"))
    }

    /// Whether a map of labels matches, such as a pod template's.
    pub fn matches(&self, labels: Value) -> bool {
        self.0.iter().all(|(key, test)| {
            test.passes(Some(labels.get(key)).filter(|value| value.exists()).map(Value::str))
        })
    }
}

/// As the user would type it.
impl fmt::Display for LabelSelector {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tests = self.0.iter().map(|(key, test)| match test {
            Test::Equals(value) => format!("{key}={value}"),
            Test::In(values) => format!("{key} in ({})", values.join(",")),
            Test::NotIn(values) => format!("{key} notin ({})", values.join(",")),
            Test::Exists => key.clone(),
            Test::Absent => format!("!{key}"),
            Test::Above(limit) => format!("{key}>{limit}"),
            Test::Below(limit) => format!("{key}<{limit}"),
        });
        f.write_str(&tests.collect::<Vec<_>>().join(","))
    }
}

impl FieldSelector {
    /// Whether it asks for nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether an object's fields match.
    pub fn selects(&self, object: &Object) -> bool {
        self.0.iter().all(|(path, test)| {
            // The API server reads these two differently from how they are stored.
            let found = match (&*object.kind, &**path, object.get(path).str()) {
                ("Event", "source", _) => object.get("source.component").str(),
                (_, "spec.unschedulable" | "spec.hostNetwork", "") => "false",
                (.., text) => text,
            };
            test.passes(Some(found))
        })
    }
}

impl FromStr for LabelSelector {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        list(text, label_test, "app=web, 'tier in (a,b)' or '!canary'").map(LabelSelector)
    }
}

impl FromStr for FieldSelector {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let test = tuple((key, equality(|c| c != ',')));
        list(text, test, "spec.nodeName=worker-0 or status.phase!=Running").map(FieldSelector)
    }
}

type Fault<'a> = nom::error::Error<&'a str>;

fn list<'a>(
    text: &'a str,
    test: impl Parser<&'a str, (String, Test), Fault<'a>>,
    examples: &str,
) -> Result<Vec<(String, Test)>, String> {
    let parsed = all_consuming(separated_list0(char(','), spaced(test))).parse(text);
    parsed.map(|(_, tests)| tests).map_err(|_| format!("expected a selector such as {examples}"))
}

fn spaced<'a, T>(inner: impl Parser<&'a str, T, Fault<'a>>) -> impl Parser<&'a str, T, Fault<'a>> {
    delimited(space0, inner, space0)
}

fn is_word(c: char) -> bool {
    !c.is_whitespace() && !"=!<>(),".contains(c)
}

fn key(text: &str) -> IResult<&str, String> {
    spaced(take_while1(is_word)).map(str::to_owned).parse(text)
}

fn equality<'a>(is_value: fn(char) -> bool) -> impl Parser<&'a str, Test, Fault<'a>> {
    let operator = alt((value(false, tag("!=")), value(true, tag("==")), value(true, tag("="))));
    tuple((operator, spaced(take_while(is_value)))).map(|(equal, text): (bool, &str)| {
        if equal { Test::Equals(text.to_owned()) } else { Test::NotIn(vec![text.to_owned()]) }
    })
}

fn set(text: &str) -> IResult<&str, Vec<String>> {
    let values = separated_list1(char(','), spaced(take_while(is_word)).map(str::to_owned));
    delimited(tuple((space0, char('('))), values, char(')')).parse(text)
}

fn label_test(text: &str) -> IResult<&str, (String, Test)> {
    let test = alt((
        equality(is_word),
        preceded(tag("in"), set).map(Test::In),
        preceded(tag("notin"), set).map(Test::NotIn),
        preceded(char('>'), spaced(i64)).map(Test::Above),
        preceded(char('<'), spaced(i64)).map(Test::Below),
        success(Test::Exists),
    ));
    alt((preceded(char('!'), key).map(|key| (key, Test::Absent)), tuple((key, test)))).parse(text)
}
