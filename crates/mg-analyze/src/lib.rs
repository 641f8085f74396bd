//! Says what broke first in an OpenShift must-gather, where the proof is, and what to do next.
