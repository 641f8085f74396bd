//! The contents of a file in an Ignition config.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::MultiGzDecoder;
use percent_encoding::percent_decode_str;

/// Ten times what a whole object may take in etcd. More comes only from a file made to explode.
const LARGEST_FILE: u64 = 16 << 20;

/// The bytes of a `data:` URL, or why there are none to show.
pub(super) fn decode(source: &str, compression: &str) -> Result<Vec<u8>, String> {
    if source.is_empty() {
        return Ok(Vec::new());
    }
    let Some((media, data)) = source.strip_prefix("data:").and_then(|url| url.split_once(','))
    else {
        return Err(format!("not in the config, which has only: {source}"));
    };
    let mut bytes: Vec<u8> = percent_decode_str(data).collect();
    if media.ends_with(";base64") {
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        bytes = STANDARD.decode(&bytes).map_err(|_| "not valid base64")?;
    }
    if compression != "gzip" {
        return Ok(bytes);
    }
    let mut inflated = Vec::new();
    let mut reader = MultiGzDecoder::new(&bytes[..]).take(LARGEST_FILE);
    reader.read_to_end(&mut inflated).map_err(|_| "not valid gzip")?;
    if reader.limit() == 0 { Err("too large to show".to_owned()) } else { Ok(inflated) }
}
