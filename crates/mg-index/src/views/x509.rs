//! The fields that certificates and signing requests share. Only these few are needed, and a whole
//! X.509 library would take a thirtieth of an install to compile.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use der::asn1::BmpString;
use der::{AnyRef, Decode, Tag, Tagged};

/// The attributes of a name, by their encoded object identifiers.
const LABELS: [(&[u8], &str); 7] = [
    (&[0x55, 4, 3], "CN"),
    (&[0x55, 4, 5], "SERIALNUMBER"),
    (&[0x55, 4, 6], "C"),
    (&[0x55, 4, 7], "L"),
    (&[0x55, 4, 8], "ST"),
    (&[0x55, 4, 10], "O"),
    (&[0x55, 4, 11], "OU"),
];

/// The bytes of a PEM block, from the text after its `BEGIN` line.
pub(super) fn pem_body(text: &str) -> Option<Vec<u8>> {
    STANDARD.decode(text.split_once('-')?.0.lines().map(str::trim).collect::<String>()).ok()
}

/// One of the signed fields. A certificate's optional version is not counted.
pub(super) fn signed_field(der: &[u8], place: usize) -> Option<AnyRef<'_>> {
    let signed = parts(AnyRef::from_der(der).ok()?).next()?;
    parts(signed).filter(|field| !field.tag().is_context_specific()).nth(place)
}

/// A name's common name, or else all of it, such as `OU=Unit,O=Example`.
pub(super) fn name(field: AnyRef) -> String {
    let attributes: Vec<_> = parts(field).flat_map(parts).filter_map(attribute).collect();
    if let Some((_, common)) = attributes.iter().find(|(label, _)| *label == Some("CN")) {
        return common.clone();
    }
    let written = attributes.into_iter().rev().map(|(label, text)| match label {
        Some(label) => format!("{label}={}", text.replace(',', "\\,")),
        None => text,
    });
    written.collect::<Vec<_>>().join(",")
}

/// The members of a sequence or a set.
pub(super) fn parts(whole: AnyRef<'_>) -> impl Iterator<Item = AnyRef<'_>> {
    let mut rest = whole.value();
    std::iter::from_fn(move || {
        let part;
        (part, rest) = AnyRef::from_der_partial(rest).ok()?;
        Some(part)
    })
}

fn attribute(pair: AnyRef) -> Option<(Option<&'static str>, String)> {
    let mut pair = parts(pair);
    let (kind, value) = (pair.next()?, pair.next()?);
    let text = match value.tag() {
        Tag::BmpString => value.decode_as::<BmpString>().ok()?.to_string(),
        _ => String::from_utf8_lossy(value.value()).into_owned(),
    };
    Some((LABELS.iter().find(|(id, _)| *id == kind.value()).map(|(_, label)| *label), text))
}
