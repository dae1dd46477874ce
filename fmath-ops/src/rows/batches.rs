//! The rows for batches.

use fmath::batch::LengthMismatch;

use crate::prelude::*;
use crate::row::{Argument, Returned};
use crate::{CallError, Field, Output, Shape, Type};

type Batch<T> = Result<T, LengthMismatch>;

operations! {
    "batch.integrate"(positions: Mut<List<FVec3>>, velocities: List<FVec3>, dt: Fixed as Fraction) -> Batch<()> = batch::integrate;
    "batch.rotate"(q: FQuat, points: List<FVec3>) -> Batch<List<FVec3>> = batch::rotate
        => filled(points.len(), |out| batch::rotate(q, points, out));
    "batch.transform"(q: FQuat, translation: FVec3, points: List<FVec3>) -> Batch<List<FVec3>> = batch::transform
        => filled(points.len(), |out| batch::transform(q, translation, points, out));
    "batch.within_distance"(points: List<FVec3>, center: FVec3, radius: Fixed as Magnitude) -> Batch<List<bool>> = batch::within_distance
        => filled(points.len(), |out| batch::within_distance(points, center, radius, out));
    "batch.normalize"(vectors: List<FVec3>) -> Batch<List<UnitVec3>> = batch::normalize
        => filled(vectors.len(), |out| batch::normalize(vectors, out));
    "batch.sin_cos"(angles: List<Angle>) -> Batch<SinesCosines> = batch::sin_cos => {
        let mut sines = vec![Unit::ZERO; angles.len()];
        filled(angles.len(), |out| batch::sin_cos(angles, &mut sines, out)).map(|cosines| [sines, cosines])
    };
}

enum SinesCosines {}

impl Returned for SinesCosines {
    type Value = [Vec<Unit>; 2];
    const TYPE: Option<&'static Type> = {
        const UNITS: &Type = <List<Unit> as Argument>::TYPE;
        Some(&Type::unnamed(Shape::Struct(&[
            Field {
                name: "sines",
                kind: UNITS,
            },
            Field {
                name: "cosines",
                kind: UNITS,
            },
        ])))
    };
    fn output(lists: Self::Value) -> Result<Output, CallError> {
        Ok(Output::Numbers(lists.map(List::<Unit>::numbers).concat()))
    }
}
