//! What a CertificateSigningRequest asks for.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use x509_cert::der::DecodePem;
use x509_cert::request::CertReq;

/// The node that the base64 of `spec.request` names. A node that has not joined is named nowhere else.
pub fn requested_node(request: &str) -> Option<String> {
    let request = CertReq::from_pem(STANDARD.decode(request.trim()).ok()?).ok()?;
    let subject = request.info.subject.to_string();
    Some(subject.split(',').find_map(|part| part.strip_prefix("CN=system:node:"))?.to_owned())
}
