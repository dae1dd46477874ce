//! The operations, as C# computes them.

use fmath_diagnostics::probe::Evaluator;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn select_operation(name: *const u8, length: usize);
    /// Computes an answer, and returns its length in UTF-8.
    fn compute_answer(arguments: *const i128, count: usize) -> usize;
    fn copy_answer(to: *mut u8);
}

pub struct Host;

impl Evaluator for Host {
    fn select(&mut self, name: &str) {
        // SAFETY: the host only reads the name.
        unsafe { select_operation(name.as_ptr(), name.len()) }
    }

    fn answer(&mut self, arguments: &[i128]) -> String {
        // SAFETY: the host only reads the arguments.
        let mut bytes = vec![0; unsafe { compute_answer(arguments.as_ptr(), arguments.len()) }];
        // SAFETY: it writes as many bytes as it has just said.
        unsafe { copy_answer(bytes.as_mut_ptr()) };
        String::from_utf8(bytes).unwrap_or_default()
    }
}
