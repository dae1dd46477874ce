//! Deterministic fixed-point math.
#![no_std]
