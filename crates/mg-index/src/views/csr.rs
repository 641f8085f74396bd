//! What a CertificateSigningRequest asks for.

use super::certificate::decode_base64;
use super::x509::{name, pem_body, signed_field};

/// The subject's place among the signed fields, after the version.
const SUBJECT: usize = 1;

/// The node that the base64 of `spec.request` names. A node that has not joined is named nowhere else.
pub fn requested_node(request: &str) -> Option<String> {
    let der = pem_body(decode_base64(request)?.split_once("CERTIFICATE REQUEST-----")?.1)?;
    Some(name(signed_field(&der, SUBJECT)?).strip_prefix("system:node:")?.to_owned())
}
