//! The type of an unquoted scalar, by the YAML 1.2 core schema.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scalar {
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    String,
}

#[inline]
pub(crate) fn resolve(text: &str) -> Scalar {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Scalar::Null,
        "true" | "True" | "TRUE" => Scalar::Bool(true),
        "false" | "False" | "FALSE" => Scalar::Bool(false),
        _ if matches!(text.as_bytes()[0], b'0'..=b'9' | b'+' | b'-' | b'.') => number(text),
        _ => Scalar::String,
    }
}

fn number(text: &str) -> Scalar {
    let negative = text.starts_with('-');
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, unsigned),
    };
    if digits.chars().all(|c| c.is_digit(radix)) {
        if radix == 10 && digits.len() > 1 && digits.starts_with('0') {
            return Scalar::String;
        }
        if let Ok(int) = i128::from_str_radix(digits, radix) {
            return Scalar::Int(if negative { -int } else { int });
        }
    }
    match (unsigned, text) {
        (".inf" | ".Inf" | ".INF", _) if negative => Scalar::Float(f64::NEG_INFINITY),
        (".inf" | ".Inf" | ".INF", _) => Scalar::Float(f64::INFINITY),
        (_, ".nan" | ".NaN" | ".NAN") => Scalar::Float(f64::NAN),
        // A hash such as 5e12345 overflows, and so stays text.
        _ => (text.parse().ok())
            .filter(|float: &f64| float.is_finite())
            .map_or(Scalar::String, Scalar::Float),
    }
}
