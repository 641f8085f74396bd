//! Internal to mg-analyze: a diagnosis, or a comparison of several, in each report format.
