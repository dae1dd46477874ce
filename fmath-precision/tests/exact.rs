//! Results that mathematics makes exact have no error, and are compared as such.

use fmath_precision::{Function, Lead, Request, Side, Span, lead, measure};

fn error_at(function: Function, input: i64) -> f64 {
    let span = Span {
        from: input,
        to: input,
    };
    let request = Request {
        span,
        ..Request::whole(function)
    };
    measure(request, |_| {}).total.fmath.max()
}

#[test]
fn an_exact_result_has_an_error_of_zero() {
    use Function::*;
    let eighths = |function, step| (0..8).step_by(step).map(move |n| (function, n << 29));
    let others = [
        (Tan, 1 << 29),
        (Tan, 7 << 29),
        (Asin, 1 << 30),
        (Acos, -1 << 30),
        (Acos, 0),
        (Exp, 0),
        (Ln, 1 << 16),
        (Rotate, 0),
    ];
    let cases = eighths(Atan2, 1)
        .chain(eighths(Sin, 2))
        .chain(eighths(Cos, 2));
    let squares = (0..46_340).step_by(331).map(|root| (Sqrt, root * root));
    for (function, input) in cases.chain(squares).chain(others) {
        assert_eq!(error_at(function, input), 0.0, "{function:?} {input}");
    }
}

#[test]
fn a_tiny_error_is_still_an_error() {
    // 1 - cos x is x²/2, and x is 2^-32 of a turn.
    let expected = (std::f64::consts::TAU / 2f64.powi(32)).powi(2) / 2.0 * 2f64.powi(30);
    assert!((error_at(Function::Cos, 1) / expected - 1.0).abs() < 1e-6);
}

#[test]
fn no_error_leads_any_error() {
    let ahead = |side, times| Some(Lead { side, times });
    assert_eq!(lead(0.0, 60.0), ahead(Side::Fmath, None));
    assert_eq!(lead(0.25, 0.0), ahead(Side::F32, None));
    assert_eq!(lead(0.5, 2.0), ahead(Side::Fmath, Some(4.0)));
    assert_eq!(
        [lead(0.0, 0.0), lead(1.0, 1.09), lead(1.09, 1.0)],
        [None; 3]
    );
}
