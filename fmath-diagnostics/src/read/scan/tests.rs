//! The scanner against the general parser, on lines as many writers spell them, and on damaged ones.

use fmath::Rng;

use super::Scanner;
use crate::read::parse_tick;
use crate::trace::{MAX_ENTITIES, MAX_INPUTS, MAX_WORDS, Schema};

/// A kind's name as JSON, its fields, and its integers: signed, unsigned, a bool, or a count.
const KINDS: [(&str, &str, &str); 5] = [
    ("world", "rng:rng over:bool", "uuuub"),
    ("ship", "at:vec2 yaw:angle drift:f64", "ssuuu"),
    (
        "ship2",
        "bag:list bag[]:optional bag[]?:i32 gaps:list hp:i32",
        "Lus",
    ),
    ("é", "", ""),
    (r#"a\"b"#, "on:bool", "b"),
];

const EDGES: [i64; 12] = [
    -1,
    2,
    99_999_999,
    100_000_000,
    i32::MIN as i64,
    i32::MIN as i64 - 1,
    i32::MAX as i64,
    i32::MAX as i64 + 1,
    u32::MAX as i64,
    u32::MAX as i64 + 1,
    i64::MIN,
    i64::MAX,
];

const SCRAPS: &str = r#"0 1 9 - + . .0 .00 .5 e0 E1 , : [ ] { } " \ / x g é null true [] "tick":1, "state":null, "inputs":[], "hash":"0", "undescribed":["a"], "undescribed":1, "t\u0069ck":2, "id":-1, ["world",0,[0,0,0,0,0]], 9007199254740993.0 99999999999999999999"#;

fn schema_of(kinds: &[(&str, &str, &str)]) -> Schema {
    let field = |text: &str| {
        let (name, field_type) = text.split_once(':').unwrap();
        format!(r#"{{"name":"{name}","type":"{field_type}"}}"#)
    };
    let kind = |&(name, fields, _): &(&str, &str, &str)| {
        let fields: Vec<_> = fields.split_whitespace().map(field).collect();
        format!(r#"{{"name":"{name}","fields":[{}]}}"#, fields.join(","))
    };
    let kinds: Vec<_> = kinds.iter().map(kind).collect();
    serde_json::from_str(&format!("[{}]", kinds.join(","))).unwrap()
}

fn below(rng: &mut Rng, end: usize) -> usize {
    rng.next_u32() as usize % end
}

fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    (1..items.len()).for_each(|last| items.swap(last, below(rng, last + 1)));
}

/// A right line, whose values come from `values` and whose spelling from `style`.
fn line_of(mut values: Rng, style: &mut Rng) -> Vec<u8> {
    let values = &mut values;
    let comma = [",", ",", ", ", " ,\t "][below(style, 4)];
    let fraction = ["", "", "", ".0"][below(style, 4)];
    let array = |items: Vec<String>| format!("[{}]", items.join(comma));
    let number = |raw: i64| format!("{raw}{fraction}");
    let word = |rng: &mut Rng| rng.next_u32().cast_signed() >> below(rng, 32);
    let mut rows = Vec::new();
    for (name, _, integers) in KINDS {
        for id in -1..below(values, 3) as i64 - 1 {
            let mut raws = Vec::new();
            for integer in integers.chars() {
                match (integer, word(values)) {
                    ('b', word) => raws.push(i64::from(word & 1)),
                    ('L', word) if word < 0 => raws.push(0),
                    ('L', word) => raws.extend([2, 0, 1, word.into()]),
                    ('u', word) if below(style, 2) == 0 => raws.push(word.cast_unsigned().into()),
                    (_, word) => raws.push(word.into()),
                }
            }
            let name = name.replace('é', ["é", r"\u00e9"][below(style, 2)]);
            let raws = array(raws.into_iter().map(number).collect());
            rows.push(array(vec![format!("\"{name}\""), number(id), raws]));
        }
    }
    let players = (0..below(values, 4)).map(|_| match below(values, 4) {
        0 => array(
            (0..below(values, 3))
                .map(|_| number(word(values).into()))
                .collect(),
        ),
        1 => (i64::from(word(values)) << 32).to_string(),
        _ => number(word(values).into()),
    });
    let inputs = array(players.collect());
    let hash = u64::from(values.next_u32()) << below(values, 33);
    let hashes = [
        format!("{hash:016x}"),
        format!("0x{hash:016X}"),
        format!("{hash:x}"),
    ];
    let mut keys = vec![
        format!(r#""tick":{}"#, number(word(values).cast_unsigned().into())),
        format!(r#""inputs":{inputs}"#),
        format!(r#""hash": "{}""#, hashes[below(style, 3)]),
    ];
    if below(style, 2) == 0 {
        shuffle(style, &mut rows);
    }
    match below(style, 8) {
        0 => {}
        1 => keys.push(r#""state" : null"#.into()),
        _ => keys.push(format!(r#""state":{}"#, array(rows))),
    }
    if below(style, 2) == 0 {
        keys.push([r#""ms":16.6"#, r#""é":{"a":["]\"",null]}"#][below(style, 2)].into());
        shuffle(style, &mut keys);
    }
    format!("{{{}}}", keys.join(comma)).into_bytes()
}

fn damage(line: &mut Vec<u8>, rng: &mut Rng) {
    let start = below(rng, line.len() + 1);
    let digits = line[start..]
        .iter()
        .take_while(|byte| byte.is_ascii_digit());
    let scraps: Vec<_> = SCRAPS.split(' ').collect();
    let scrap = scraps[below(rng, scraps.len())].as_bytes().to_vec();
    let (start, length, new) = match below(rng, 7) {
        0 => (start, 1, vec![rng.next_u32() as u8]),
        1 => (start, 1 << below(rng, 10), Vec::new()),
        2 => (start, below(rng, 2), scrap),
        3 => (1, 0, scrap),
        4 => (
            start,
            0,
            line[start..].iter().take(below(rng, 40)).copied().collect(),
        ),
        5 => (
            start,
            digits.count(),
            EDGES[below(rng, EDGES.len())].to_string().into(),
        ),
        _ => (start, 1, vec![b"0123456789 \t\r\x0c"[below(rng, 14)]]),
    };
    line.splice(start.min(line.len())..line.len().min(start + length), new);
}

/// Whether the scanner takes the line. If it does, the general parser must give the same.
fn takes(scanner: &mut Scanner, schema: &Schema, line: &[u8]) -> bool {
    let id = scanner.add(schema);
    let Some(scanned) = scanner.tick(&mut line.to_vec(), id) else {
        return false;
    };
    let mut undescribed = Vec::new();
    let parsed = parse_tick(line, schema, &mut undescribed);
    let text = String::from_utf8_lossy(line);
    assert_eq!(
        (Ok(Some(scanned)), Vec::new()),
        (parsed, undescribed),
        "{text}"
    );
    true
}

#[test]
fn it_takes_right_lines_and_never_differs_from_the_general_parser() {
    let rounds = std::env::var("FMATH_SCAN_ROUNDS").map_or(3000, |text| text.parse().unwrap());
    let mut reversed = KINDS;
    reversed.reverse();
    let (schema, other_schema) = (schema_of(&KINDS), schema_of(&reversed));
    let (rng, scanner) = (&mut Rng::from_seed(1), &mut Scanner::default());
    let mut damaged_but_taken = 0;
    for seed in 0..rounds {
        // One scanner throughout, so that each line meets what those much like it left there.
        let [line, respelled] = [(); 2].map(|()| line_of(Rng::from_seed(seed), rng));
        for line in [&respelled, &line, &line] {
            assert!(takes(scanner, &schema, line), "{}", line.escape_ascii());
        }
        assert!(takes(scanner, &other_schema, &line));
        for _ in 0..10 {
            let mut line = line.clone();
            (0..=below(rng, 2)).for_each(|_| damage(&mut line, rng));
            damaged_but_taken += u64::from(takes(scanner, &schema, &line));
        }
    }
    assert!((rounds / 2..5 * rounds).contains(&damaged_but_taken));
}

#[test]
fn it_stops_at_each_limit() {
    let schema = schema_of(&[("a", "list:list list[]:u32", ""), ("b", "", "")]);
    let zeros = |count| vec!["0"; count].join(",");
    for past in [0, 1] {
        let entities: Vec<_> = (0..MAX_ENTITIES + past)
            .map(|id| format!(r#"["b",{id},[]]"#))
            .collect();
        let list = |count| format!(r#"["a",0,[{count},{}]]"#, zeros(count));
        for (inputs, state) in [
            (zeros(MAX_INPUTS / 2 + past), String::new()),
            (format!("[{}]", zeros(MAX_INPUTS - 1 + past)), String::new()),
            (vec!["[]"; MAX_INPUTS + past].join(","), String::new()),
            (String::new(), entities.join(",")),
            (String::new(), list(MAX_WORDS - 2 + past)),
            (String::new(), list(MAX_WORDS - 3 + past) + r#",["b",0,[]]"#),
        ] {
            let line = format!(r#"{{"tick":0,"inputs":[{inputs}],"hash":"0","state":[{state}]}}"#);
            let is_taken = takes(&mut Scanner::default(), &schema, line.as_bytes());
            assert_eq!(is_taken, past == 0);
        }
    }
}
