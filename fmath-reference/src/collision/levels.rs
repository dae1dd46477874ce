//! A level's answers, by brute force over answers for single triangles that are each judged.

use fmath_ops::{Operation, find};

use crate::exact::{difference, dot};
use crate::{Answer, Call};

pub fn answer(operation: &Operation, arguments: &[Vec<i128>]) -> Option<Answer> {
    let (method, triangles, query) = (
        operation.name.strip_prefix("level.")?,
        &arguments[0],
        arguments[1..].concat(),
    );
    let single = match method.split_once('_') {
        None => "triangle.bounds".to_owned(),
        Some((_, "point")) => "triangle.closest_point".to_owned(),
        Some((query, shape)) => format!("{shape}.{}_triangle", query.replace("blocks", "cast")),
    };
    let mut answers = Vec::new();
    for (index, triangle) in (0..).zip(triangles.chunks(9)) {
        let numbers = if method == "closest_point" {
            [triangle, &query[..3]]
        } else {
            [&query, triangle]
        };
        let call = Call::new(find(&single)?, &numbers.concat());
        call.judge().ok()?;
        if let Answer::Numbers(numbers) = call.run()? {
            answers.push((index, numbers));
        }
    }
    let least = |rank: &dyn Fn(&[i128]) -> i128| {
        let (index, numbers) = answers
            .iter()
            .min_by_key(|(index, numbers)| (rank(numbers), *index))?;
        Some([numbers.clone(), vec![*index, 0]].concat())
    };
    Some(match method.split('_').next()? {
        "cast" => least(&|hit| hit[0]).into(),
        "contact" => least(&|contact| -contact[0]).into(),
        "blocks" => (!answers.is_empty()).into(),
        "overlaps" => answers.iter().any(|(_, numbers)| numbers[0] == 1).into(),
        "closest" => {
            let square = |point: &[i128]| {
                dot(
                    &difference(point, &query[..3]),
                    &difference(point, &query[..3]),
                )
            };
            least(&square)
                .filter(|found| square(found) <= query[3].max(0).pow(2))
                .into()
        }
        _ => {
            let side = |i: usize| {
                answers
                    .iter()
                    .map(|(_, bounds)| bounds[i])
                    .reduce(if i < 3 { i128::min } else { i128::max })
            };
            (0..6).map(side).collect::<Option<Vec<_>>>().into()
        }
    })
}
