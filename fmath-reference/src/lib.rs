//! An independent reference for fmath.
