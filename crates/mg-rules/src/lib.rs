//! Internal to mg-analyze: the rules, and the engine that judges an index by them.
