//! Internal to mg-analyze: log bytes to records, pattern matches and spans of activity.
