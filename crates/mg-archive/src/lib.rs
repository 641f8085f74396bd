//! Internal to mg-analyze: any container or directory as a stream of members.
