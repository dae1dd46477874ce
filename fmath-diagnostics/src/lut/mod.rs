//! Generates the core's lookup tables.
