//! `Rng`: PCG32, and what is drawn from it.

use super::{Arguments, directions, sampling};
use crate::Answer;
use crate::exact::{UNIT_ONE, kept_valid, round_sqrt, scaled, wrap_signed};

const WORD: i128 = 1 << 32;

pub struct Pcg {
    state: i128,
    increment: i128,
}

impl Pcg {
    pub fn draw(&mut self) -> i128 {
        let state = self.state;
        self.state = (state * 6_364_136_223_846_793_005 + (self.increment | 1)) % (WORD * WORD);
        let mixed = (((state >> 18) ^ state) >> 27) % WORD;
        ((mixed * WORD + mixed) >> (state >> 59)) % WORD
    }

    pub fn below(&mut self, bound: i128) -> i128 {
        if bound <= 0 {
            return 0;
        }
        loop {
            let draw = self.draw();
            if draw >= WORD % bound {
                return draw % bound;
            }
        }
    }

    fn words(&self) -> Vec<i128> {
        [self.state, self.increment]
            .iter()
            .flat_map(|half| [half % WORD, half / WORD])
            .collect()
    }
}

pub fn answer(method: &str, arguments: &Arguments) -> Option<Answer> {
    let numbers = arguments.concat();
    let [first, second] = [0, 2].map(|i| numbers[i] + numbers[i + 1] * WORD);
    let mut rng = Pcg {
        state: first,
        increment: second,
    };
    let drawn = match (method, &numbers[4..]) {
        ("new", []) => {
            rng = Pcg {
                state: 0,
                increment: (2 * second + 1) % (WORD * WORD),
            };
            rng.draw();
            rng.state = (rng.state + first) % (WORD * WORD);
            rng.draw();
            vec![]
        }
        ("next_u32" | "angle", []) => vec![rng.draw()],
        ("below", &[bound]) => vec![rng.below(bound)],
        ("range" | "fixed_range", &[min, max]) => vec![min + rng.below(max - min)],
        ("chance", &[probability]) => vec![(rng.draw() >> 16 < probability).into()],
        ("direction2", []) => directions::from_angle(rng.draw()),
        ("direction3", []) => {
            let z = (wrap_signed(rng.draw()) >> 1) | 1;
            let radius = round_sqrt(UNIT_ONE * UNIT_ONE - z * z);
            kept_valid(
                [
                    scaled(&directions::from_angle(rng.draw()), radius, UNIT_ONE),
                    vec![z],
                ]
                .concat(),
            )
        }
        ("shuffle", _) => {
            let items = sampling::shuffled(&mut rng, &arguments[1]);
            return Some(
                [rng.words(), vec![items.len() as i128], items]
                    .concat()
                    .into(),
            );
        }
        _ => sampling::drawn(&mut rng, method, &arguments[1..])?,
    };
    Some([drawn, rng.words()].concat().into())
}
