//! Measurements, against what mathematics says they must show.

use fmath::Rng;
use fmath_precision::{
    Function, Measurement, Request, Span, Units, csv, detail, figure, measure, metres, world,
};

fn run(function: Function, from: i64, to: i64, samples: u64, columns: u64) -> Measurement {
    measure(
        Request {
            function,
            span: Span { from, to },
            samples,
            columns,
        },
        |_| {},
    )
}

fn whole(function: Function) -> Measurement {
    run(function, i64::MIN, i64::MAX, 8192, 100)
}

#[test]
fn correct_rounding_shows_as_an_even_band_in_order() {
    for function in Function::ALL
        .into_iter()
        .filter(|f| f.spec().is_correctly_rounded)
    {
        let found = whole(function);
        let figures = found.total.fmath.figures().unwrap();
        assert!(
            (0.499..=0.5).contains(&figures.max),
            "{function:?} {figures:?}"
        );
        // An eighth of exp's axis rounds to 0 from well under half a step.
        if function != Function::Exp {
            assert!(
                (figures.rms - (1.0f64 / 12.0).sqrt()).abs() < 0.01,
                "{function:?} {figures:?}"
            );
            assert!(figures.bias.abs() < 0.015, "{function:?} {figures:?}");
        }
        assert_eq!(found.total.violations, 0, "{function:?}");
        assert!(
            found.total.pairs > 8100 && !found.is_exhaustive(),
            "{function:?}"
        );
    }
}

#[test]
fn rotation_error_grows_with_distance_and_keeps_its_bound() {
    let found = whole(Function::Rotate);
    assert!(found.columns[0].fmath.max() < 0.52);
    assert!((0.6..1.7e-5 * 65536.0).contains(&found.total.fmath.max()));
}

#[test]
fn turning_points_poles_and_ends_are_not_violations() {
    for function in Function::ALL {
        let domain = function.spec().domain;
        for eighth in 0..=8 {
            let at = domain.from + (domain.count() * eighth / 8) as i64;
            let total = run(function, at - 40, at + 40, 100, 10).total;
            assert_eq!(total.violations, 0, "{function:?} near {at}");
            assert!(
                total.fmath.max() <= 0.5 || function == Function::Rotate,
                "{function:?} near {at}"
            );
        }
    }
}

#[test]
fn columns_hold_their_own_worst_and_do_not_change_the_total() {
    let mut rng = Rng::from_seed(3);
    for _ in 0..20 {
        let from = i64::from(rng.below(1 << 30));
        let to = from + i64::from(rng.below(600));
        let found = run(Function::Sin, from, to, 1000, 1 + u64::from(rng.below(90)));
        assert!(found.is_exhaustive());
        assert_eq!(found.total, run(Function::Sin, from, to, 1000, 1).total);
        for (index, column) in found.columns.iter().enumerate() {
            let span = found.request.column_span(index);
            let alone = run(Function::Sin, span.from, span.to, 1000, 1000);
            let worst = alone
                .columns
                .iter()
                .map(|one| one.fmath.max())
                .fold(0.0, f64::max);
            assert_eq!((column.inputs, column.fmath.max()), (span.count(), worst));
        }
    }
}

#[test]
fn sampling_leaves_no_column_empty_and_says_so() {
    let found = run(Function::Ln, 1, 1001, 1000, 999);
    assert!(found.columns.iter().all(|column| column.inputs > 0));
    assert_eq!(found.coverage(), "Sampled: 1,000 of 1,001 inputs");
    assert_eq!(
        run(Function::Ln, 1, 1000, 1000, 9).coverage(),
        "Exhaustive: 1,000 of 1,000 inputs"
    );
    assert!(
        run(Function::Atan2, 1, 10, 1000, 9)
            .coverage()
            .starts_with("Sampled: 10 inputs")
    );
}

#[test]
fn saturation_starts_where_the_range_ends() {
    // 65536 ln(32768) = 681391.4, and 2^32 atan(1 / 32768) / 2π = 20860.8.
    assert_eq!(Function::Exp.spec().saturated[0].from, 681_392);
    let around = |pole: i64| Span {
        from: pole - 20_860,
        to: pole + 20_860,
    };
    assert_eq!(
        Function::Tan.spec().saturated,
        [around(1 << 30), around(3 << 30)]
    );

    let total = run(Function::Exp, 681_390, 681_399, 10, 10).total;
    assert_eq!(
        (total.saturated, total.fmath.count, total.float.count),
        (8, 2, 2)
    );
    let pole = detail(Function::Tan, 1 << 30);
    assert!(pole.is_saturated && pole.components[0].error.is_none());
}

#[test]
fn f32_is_charged_half_of_its_own_step() {
    // Roots from 1 to 2 have an f32 step of 2^-23, which is 2^-7 raw.
    let total = run(Function::Sqrt, 1 << 16, (4 << 16) - 1, 8192, 1).total;
    assert!(
        (0.99..=1.0).contains(&(total.float.max() * 256.0)),
        "{total:?}"
    );
    assert!(total.float_closer > 8000);
    // Sines from 0.5 to 1 have a step of 2^-24, which is 64 raw.
    let total = run(Function::Sin, 1 << 29, 1 << 30, 8192, 1).total;
    assert!((31.0..33.0).contains(&total.float.max()), "{total:?}");
    assert!(total.float_closer < 150);
}

#[test]
fn a_detail_has_the_digits_of_the_true_value() {
    let found = detail(Function::Sqrt, 2 << 16);
    assert_eq!(found.call, "fixed.sqrt 131072");
    let root = &found.components[0];
    assert_eq!(
        (root.raw, &*root.true_value, &*root.float_value),
        (92682, "1.41421356237", "1.4142135")
    );
    assert_eq!(root.true_raw, "92681.900023683157");
}

#[test]
fn csv_has_a_row_for_each_column_and_leaves_saturated_cells_empty() {
    let text = csv(&run(Function::Exp, 681_390, 681_393, 10, 2), Units::Real);
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.len(), 3);
    assert!(rows.iter().all(|row| row.len() == 13));
    assert_eq!(rows[0][6], "fmath_max_error_real");
    assert!(rows[1][6].parse::<f64>().unwrap() <= 0.5 / 65536.0);
    assert_eq!(rows[2][..7], ["681392", "681393", "2", "2", "0", "", ""]);
}

#[test]
fn a_world_is_measured_in_metres() {
    let found = world(500);
    let [position, _, by_angle, _] = &found.comparisons[..] else {
        panic!()
    };
    assert_eq!(
        [position.fmath, position.float].map(metres),
        ["15.3 µm", "30.5 µm"]
    );
    // Half of 2^-32 turns, at 500 m.
    assert_eq!(metres(by_angle.fmath), "366 nm");
    assert_eq!(
        (found.float_finer_within, found.longest_squared.floor()),
        (128.0, 181.0)
    );
    assert!(world(i32::MAX).comparisons[1].fmath < 1e-3);
}

#[test]
fn figures_have_three_digits() {
    let texts = [0.0, 0.49996, -0.00123, 9.996, 12345.6, 4.656e-10].map(figure);
    assert_eq!(
        texts,
        ["0", "0.500", "-0.00123", "10.0", "12346", "4.66e-10"]
    );
}
