//! Each operation against its fixed-point peers, and against plain floats.

use std::f64::consts::PI;

use fixed::types::I16F16;
use fixed_analytics::ops::algebraic;
use fmath::{Angle, FVec3, Fixed, Unit};
use fmath_diagnostics::benchmark::{Case, Inputs};
use glam::{DVec3, Quat, Vec3};

use crate::{exact, quickest};

/// One operation: our inputs, and their true results.
struct Race<'a, In, const N: usize> {
    operation: &'static str,
    inputs: &'a [In],
    truth: Vec<[f64; N]>,
    runners: Vec<Runner<'a>>,
}

struct Runner<'a> {
    case: Case<'a>,
    /// The largest error of any component, in the result's own unit, with angles in radians.
    error: f64,
}

impl<'a, In: Copy, const N: usize> Race<'a, In, N> {
    fn new(operation: &'static str, inputs: &'a [In], truth: impl Fn(In) -> [f64; N]) -> Self {
        Self {
            operation,
            inputs,
            truth: inputs.iter().copied().map(truth).collect(),
            runners: Vec::new(),
        }
    }

    fn ours<Out: Copy + 'a>(
        self,
        function: impl Fn(In) -> Out + 'a,
        read: impl Fn(Out) -> [f64; N],
    ) -> Self {
        self.against("fmath", |input| input, function, read)
    }

    /// Inputs are converted to the peer's types before the clock starts.
    fn against<Theirs: Copy + 'a, Out: Copy + 'a>(
        mut self,
        name: &'static str,
        convert: impl Fn(In) -> Theirs,
        function: impl Fn(Theirs) -> Out + 'a,
        read: impl Fn(Out) -> [f64; N],
    ) -> Self {
        let inputs = self
            .inputs
            .iter()
            .copied()
            .map(convert)
            .collect::<Vec<_>>()
            .leak();
        let errors = inputs
            .iter()
            .zip(&self.truth)
            .map(|(&input, &truth)| exact::apart(read(function(input)), truth));
        let error = errors.fold(0.0, f64::max);
        self.runners.push(Runner {
            case: Case::map(name, inputs, function),
            error,
        });
        self
    }

    fn print(mut self) {
        let times = quickest(self.runners.iter_mut().map(|runner| &mut runner.case));
        for (peer, time) in self.runners.iter().zip(&times).skip(1) {
            let ratio = times[0] / time;
            println!(
                "| {} | {:.2} | {:.1e} | {} | {time:.2} | {:.1e} | {ratio:.2}× |",
                self.operation, times[0], self.runners[0].error, peer.case.name, peer.error
            );
        }
    }
}

pub fn report(inputs: &Inputs) {
    println!("| Operation | fmath, ns | Error | Peer | Peer, ns | Error | Ratio |");
    println!("|---|--:|--:|---|--:|--:|--:|");
    arithmetic(inputs);
    trigonometry(inputs);
    vectors(inputs);
    rotations(inputs);
}

fn theirs(value: Fixed) -> I16F16 {
    I16F16::from_bits(value.raw())
}

fn read_ours(value: Fixed) -> [f64; 1] {
    [value.to_f64()]
}

fn read_theirs(value: I16F16) -> [f64; 1] {
    [value.to_num()]
}

fn read_float(value: f32) -> [f64; 1] {
    [value.into()]
}

fn arithmetic(inputs: &Inputs) {
    let fixed_pair = |(a, b)| (theirs(a), theirs(b));
    let float_pair = |(a, b): (Fixed, Fixed)| (a.to_f32(), b.to_f32());
    Race::new("fixed.mul", &inputs.scaled, |(a, b)| {
        [a.to_f64() * b.to_f64()]
    })
    .ours(|(a, b)| a * b, read_ours)
    .against(
        "fixed",
        fixed_pair,
        |(a, b)| a.saturating_mul(b),
        read_theirs,
    )
    .against("f32", float_pair, |(a, b)| a * b, read_float)
    .print();
    let range = Fixed::MIN.to_f64()..=Fixed::MAX.to_f64();
    let saturated = move |value: f64| [value.clamp(*range.start(), *range.end())];
    Race::new("fixed.div", &inputs.scaled, |(a, b)| {
        saturated(a.to_f64() / b.to_f64())
    })
    .ours(|(a, b)| a / b, read_ours)
    .against(
        "fixed",
        fixed_pair,
        |(a, b)| a.saturating_div(b),
        read_theirs,
    )
    .against("f32", float_pair, |(a, b)| a / b, |q| saturated(q.into()))
    .print();
    Race::new("fixed.sqrt", &inputs.distances, |x| [x.to_f64().sqrt()])
        .ours(Fixed::sqrt, read_ours)
        .against("fixed", theirs, I16F16::sqrt, read_theirs)
        .against("f32", Fixed::to_f32, f32::sqrt, read_float)
        .print();
    Race::new("fixed.exp", &inputs.exponents, |x| [x.to_f64().exp()])
        .ours(Fixed::exp, read_ours)
        .against("fixed_analytics", theirs, fixed_analytics::exp, read_theirs)
        .against("cordic", theirs, cordic::exp, read_theirs)
        .against("libm", Fixed::to_f32, libm::expf, read_float)
        .print();
    Race::new("fixed.ln", &inputs.distances, |x| [x.to_f64().ln()])
        .ours(Fixed::ln, read_ours)
        .against("libm", Fixed::to_f32, libm::logf, read_float)
        .print();
}

fn trigonometry(inputs: &Inputs) {
    const Q31: f64 = (1u64 << 31) as f64;
    Race::new("trig.sin", &inputs.angles, |angle| {
        [angle.to_radians_f64().sin()]
    })
    .ours(Angle::sin, |sin| [sin.to_f64()])
    .against(
        "libm",
        |angle| angle.to_signed().to_radians_f32(),
        libm::sinf,
        read_float,
    )
    .print();
    Race::new("trig.sin_cos", &inputs.angles, |angle| {
        angle.to_radians_f64().sin_cos().into()
    })
    .ours(Angle::sin_cos, |(sin, cos)| [sin.to_f64(), cos.to_f64()])
    .against(
        "idsp",
        |angle| angle.raw() as i32,
        idsp::cossin,
        |(cos, sin)| [sin, cos].map(|c| f64::from(c) / Q31),
    )
    .print();
    Race::new("trig.atan2", &inputs.coordinates, |(y, x)| {
        [y.to_f64().atan2(x.to_f64())]
    })
    .ours(
        |(y, x)| Angle::atan2(y, x),
        |angle| [angle.to_signed().to_radians_f64()],
    )
    .against(
        "idsp",
        |(y, x)| (y.raw(), x.raw()),
        |(y, x)| idsp::atan2(y, x),
        |angle| [f64::from(angle) / Q31 * PI],
    )
    .against(
        "libm",
        |(y, x)| (y.to_f32(), x.to_f32()),
        |(y, x)| libm::atan2f(y, x),
        read_float,
    )
    .print();
    Race::new("trig.acos", &inputs.cosines, |x| [x.to_f64().acos()])
        .ours(Unit::acos, |angle| [angle.to_radians_f64()])
        .against(
            "fixed_analytics",
            |x| theirs(x.to_fixed()),
            |x| fixed_analytics::acos(x).unwrap_or_default(),
            read_theirs,
        )
        .against("libm", Unit::to_f32, libm::acosf, read_float)
        .print();
}

fn float_vector(vector: FVec3) -> Vec3 {
    vector.to_f32().into()
}

fn read_vector(vector: Vec3) -> [f64; 3] {
    vector.to_array().map(f64::from)
}

fn vectors(inputs: &Inputs) {
    let fixed_vector = |v: FVec3| v.raw().map(I16F16::from_bits);
    Race::new("vec3.length", &inputs.points, |v| {
        [DVec3::from(v.to_f64()).length()]
    })
    .ours(FVec3::length, read_ours)
    .against(
        "fixed_analytics",
        fixed_vector,
        |v| algebraic::norm(&v),
        read_theirs,
    )
    .against("glam", float_vector, Vec3::length, read_float)
    .print();
    Race::new("vec3.normalize_or_default", &inputs.points, |v| {
        DVec3::from(v.to_f64()).normalize().into()
    })
    .ours(FVec3::normalize, |direction| direction.to_f64())
    .against(
        "fixed_analytics",
        fixed_vector,
        |v| algebraic::normalize(v).unwrap_or_default(),
        |v| v.map(I16F16::to_num),
    )
    .against("glam", float_vector, Vec3::normalize, read_vector)
    .print();
}

fn rotations(inputs: &Inputs) {
    let float = |q: fmath::FQuat| Quat::from_array(q.to_f32());
    let read = |q: Quat| q.to_array().map(f64::from);
    Race::new("quat.mul", &inputs.rotations, |(a, b)| {
        (exact::rotation(a) * exact::rotation(b)).into()
    })
    .ours(|(a, b)| a * b, |q| q.to_f64())
    .against("glam", |(a, b)| (float(a), float(b)), |(a, b)| a * b, read)
    .print();
    Race::new("quat.rotate", &inputs.rotated, |(q, v)| {
        (exact::rotation(q) * DVec3::from(v.to_f64())).into()
    })
    .ours(|(q, v)| q * v, FVec3::to_f64)
    .against(
        "glam",
        |(q, v)| (float(q), float_vector(v)),
        |(q, v)| q * v,
        read_vector,
    )
    .print();
    Race::new("quat.slerp", &inputs.blends, |(a, b, t)| {
        exact::slerp(exact::rotation(a), exact::rotation(b), t.to_f64()).into()
    })
    .ours(|(a, b, t)| a.slerp(b, t), |q| q.to_f64())
    .against(
        "glam",
        |(a, b, t)| (float(a), float(b), t.to_f32()),
        |(a, b, t)| a.slerp(b, t),
        read,
    )
    .print();
}
