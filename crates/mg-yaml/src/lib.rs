//! Internal to mg-analyze: YAML and JSON as a compact tree whose values know their line.
