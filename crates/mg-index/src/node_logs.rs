//! Takes apart what `oc adm node-logs --path` prints for several nodes, one after another.

/// One node's part of the file.
pub(crate) struct NodeLog {
    /// `None` if its lines do not start with a node's name.
    pub(crate) node: Option<String>,
    pub(crate) lines_before: u64,
    pub(crate) text: Vec<u8>,
}

pub(crate) fn split(text: &[u8]) -> Vec<NodeLog> {
    let mut logs: Vec<NodeLog> = Vec::new();
    let is_prefixed = node_of(text).is_some();
    for (line, lines_before) in text.split_inclusive(|&byte| byte == b'\n').zip(0..) {
        let node = node_of(line).filter(|_| is_prefixed);
        if logs.last().is_none_or(|log| node.is_some() && node != log.node.as_deref()) {
            logs.push(NodeLog { node: node.map(str::to_owned), lines_before, text: Vec::new() });
        }
        if let Some(log) = logs.last_mut() {
            log.text.extend_from_slice(&line[node.map_or(0, |node| node.len() + 1)..]);
        }
    }
    logs
}

/// The first word, if it can be a node's name. No logging library starts a line with one.
fn node_of(line: &[u8]) -> Option<&str> {
    let is_in_name = |byte: &&u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
    let (name, rest) = line.split_at(line.iter().take_while(is_in_name).count());
    let is_name = rest.starts_with(b" ") && name.iter().any(u8::is_ascii_lowercase);
    str::from_utf8(name).ok().filter(|_| is_name)
}
