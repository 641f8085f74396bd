//! Amounts of a resource, such as `500m` or `10Gi`.

use std::fmt;
use std::ops::Add;

const DECIMAL_UNITS: [&str; 7] = ["", "k", "M", "G", "T", "P", "E"];
const BINARY_UNITS: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

/// An amount, and the family of units that it was written in.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Quantity {
    pub(crate) thousandths: i128,
    is_binary: bool,
}

impl Quantity {
    pub(crate) fn parse(text: &str) -> Option<Quantity> {
        let number = text.trim_end_matches(char::is_alphabetic);
        let unit = &text[number.len()..];
        let power =
            |units: [&str; 7]| units.iter().position(|own| *own == unit).map(|at| at as u32);
        let scale = match (power(DECIMAL_UNITS), power(BINARY_UNITS)) {
            (Some(power), _) => 1000_i128.pow(power + 1),
            (_, Some(power)) => 1024_i128.pow(power) * 1000,
            _ if unit == "m" => 1,
            _ => return None,
        };
        let thousandths = match number.parse::<i128>() {
            Ok(whole) => whole.saturating_mul(scale),
            Err(_) => (number.parse::<f64>().ok()? * scale as f64).round() as i128,
        };
        Some(Quantity { thousandths, is_binary: unit.ends_with('i') })
    }

    /// Its share of `whole`, rounded down.
    pub(crate) fn percent_of(self, whole: Quantity) -> i128 {
        self.thousandths.saturating_mul(100).checked_div(whole.thousandths).unwrap_or(0)
    }
}

/// The sum keeps the units of its first part, as in Kubernetes.
impl Add for Quantity {
    type Output = Quantity;

    fn add(self, other: Quantity) -> Quantity {
        let is_binary = if self.thousandths == 0 { other.is_binary } else { self.is_binary };
        Quantity { thousandths: self.thousandths.saturating_add(other.thousandths), is_binary }
    }
}

/// In the largest unit that leaves a whole number.
impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.thousandths % 1000 != 0 {
            return write!(f, "{}m", self.thousandths);
        }
        let (base, units) =
            if self.is_binary { (1024, BINARY_UNITS) } else { (1000, DECIMAL_UNITS) };
        let (mut number, mut power) = (self.thousandths / 1000, 0);
        while number != 0 && number % base == 0 && power + 1 < units.len() {
            (number, power) = (number / base, power + 1);
        }
        write!(f, "{number}{}", units[power])
    }
}
