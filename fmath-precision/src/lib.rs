//! Measures and plots the error of fmath's operations.
