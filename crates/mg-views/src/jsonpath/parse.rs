//! The grammar of paths and templates.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::str::FromStr;

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag};
use nom::character::complete::{
    anychar, char, i64, multispace0, multispace1, none_of, one_of, u32,
};
use nom::combinator::{opt, peek, value, verify};
use nom::multi::{many0, many1, separated_list1};
use nom::number::complete::double;
use nom::sequence::{delimited, preceded, terminated, tuple};
use nom::{IResult, Parser};

use super::{JsonPath, Operand, Part, Step, Template};

/// Writing a template recurses once for each loop inside a loop.
const DEEPEST_RANGE: usize = 32;

#[derive(Clone)]
enum Token {
    Part(Part),
    Range(JsonPath),
    End,
}

impl FromStr for JsonPath {
    type Err = String;

    fn from_str(text: &str) -> Result<JsonPath, String> {
        let bare = text.strip_prefix('{').and_then(|text| text.strip_suffix('}')).unwrap_or(text);
        whole(path(bare.trim()))
    }
}

impl FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Template, String> {
        let plain = is_not("{").map(|text: &str| Token::Part(Part::Text(text.to_owned())));
        let (mut parts, mut open) = (Vec::new(), Vec::new());
        for token in whole(many0(alt((action, plain))).parse(text))? {
            match token {
                Token::Part(part) => parts.push(part),
                Token::Range(_) if open.len() == DEEPEST_RANGE => {
                    return Err("too many {range} inside each other".to_owned());
                }
                Token::Range(path) => open.push((path, std::mem::take(&mut parts))),
                Token::End => {
                    let (path, outer) = open.pop().ok_or("{end} without a {range}")?;
                    let body = Template(std::mem::replace(&mut parts, outer));
                    parts.push(Part::Range(path, body));
                }
            }
        }
        if open.is_empty() { Ok(Template(parts)) } else { Err("{range} without an {end}".into()) }
    }
}

fn whole<T>(parsed: IResult<&str, T>) -> Result<T, String> {
    match parsed {
        Ok(("", parsed)) => Ok(parsed),
        Ok((rest, _)) => Err(format!("cannot read the JSONPath from `{rest}` on")),
        Err(_) => Err("cannot read the JSONPath".to_owned()),
    }
}

fn action(text: &str) -> IResult<&str, Token> {
    let inner = alt((
        value(Token::End, tuple((tag("end"), multispace0, peek(char('}'))))),
        preceded(tuple((tag("range"), multispace1)), path).map(Token::Range),
        quoted.map(|text| Token::Part(Part::Text(text))),
        path.map(|path| Token::Part(Part::Path(path))),
    ));
    delimited(tuple((char('{'), multispace0)), inner, tuple((multispace0, char('}')))).parse(text)
}

fn path(text: &str) -> IResult<&str, JsonPath> {
    steps(text, |text| alt((filter, subscripts)).parse(text))
}

/// A path inside a filter holds no filter, which keeps the grammar from recursing.
fn operand_path(text: &str) -> IResult<&str, JsonPath> {
    preceded(peek(one_of("@$.")), |text| steps(text, subscripts)).parse(text)
}

fn steps(text: &str, in_brackets: fn(&str) -> IResult<&str, Step>) -> IResult<&str, JsonPath> {
    let step = alt((
        value(Some(Step::Descendants), terminated(char('.'), peek(char('.')))),
        preceded(char('.'), opt(key)),
        delimited(tuple((char('['), multispace0)), in_brackets, tuple((multispace0, char(']'))))
            .map(Some),
    ));
    let (rest, (first, others)) =
        tuple((alt((value(None, one_of("$@")), opt(key))), many0(step))).parse(text)?;
    Ok((rest, JsonPath(first.into_iter().chain(others.into_iter().flatten()).collect())))
}

fn key(text: &str) -> IResult<&str, Step> {
    let letter = alt((preceded(char('\\'), anychar), none_of(" \t\r\n.,[]{}()$@=!<>'\"")));
    let name = many1(letter).map(|letters| Step::Key(String::from_iter(letters)));
    alt((value(Step::Children, char('*')), name)).parse(text)
}

fn subscripts(text: &str) -> IResult<&str, Step> {
    let stride = opt(preceded(char(':'), verify(u32, |&step| step > 0)));
    let slice = tuple((opt(i64), char(':'), opt(i64), stride))
        .map(|(start, _, end, step)| Step::Slice(start, end, step.unwrap_or(1) as usize));
    let one =
        alt((value(Step::Children, char('*')), quoted.map(Step::Key), slice, i64.map(Step::Index)));
    separated_list1(tuple((multispace0, char(','), multispace0)), one).map(Step::Union).parse(text)
}

fn filter(text: &str) -> IResult<&str, Step> {
    let operator = |symbol, accepted: &'static [Ordering]| value(accepted, tag(symbol));
    let operator = alt((
        operator("==", &[Equal]),
        operator("!=", &[Less, Greater]),
        operator("<=", &[Less, Equal]),
        operator(">=", &[Greater, Equal]),
        operator("<", &[Less]),
        operator(">", &[Greater]),
    ));
    let operand = alt((
        quoted.map(Operand::Text),
        alt((tag("true"), tag("false"))).map(|word: &str| Operand::Text(word.to_owned())),
        double.map(Operand::Number),
        operand_path.map(Operand::Path),
    ));
    let comparison = opt(tuple((delimited(multispace0, operator, multispace0), operand)));
    delimited(
        tuple((tag("?("), multispace0)),
        tuple((operand_path, comparison)),
        tuple((multispace0, char(')'))),
    )
    .map(|(path, comparison)| Step::Filter(path, comparison))
    .parse(text)
}

fn quoted(text: &str) -> IResult<&str, String> {
    let (rest, quote) = one_of("'\"").parse(text)?;
    let escape = preceded(char('\\'), anychar).map(|letter| match letter {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        other => other,
    });
    let letters = many0(alt((escape, verify(anychar, |&letter| letter != quote))));
    terminated(letters, char(quote)).map(String::from_iter).parse(rest)
}
