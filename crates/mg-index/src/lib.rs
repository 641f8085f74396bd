//! Internal to mg-analyze: one parallel pass from inputs to an index of objects and logs.
