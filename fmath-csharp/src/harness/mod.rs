//! Code that calls every operation of the table through the public API.

mod dispatch;

use crate::api::Api;
use crate::source::File;

/// The probe's table of operations.
pub fn files(api: &Api) -> Vec<File> {
    vec![dispatch::file(api)]
}
