//! Times the operations on this device.
