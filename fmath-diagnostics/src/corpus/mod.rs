//! The corpus of inputs and its hashes.
