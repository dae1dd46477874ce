use super::{
    FieldType, MAX_ENTITIES, MAX_FIELDS, MAX_INPUTS, MAX_KINDS, MAX_NAME_BYTES, MAX_WORDS,
};

/// Why a description, a state or a tick cannot go into a trace.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum TraceError {
    #[error("more than {MAX_KINDS} kinds of entity")]
    TooManyKinds,
    #[error("the kind {0:?} has more than {MAX_FIELDS} fields")]
    TooManyFields(String),
    #[error("more than {MAX_ENTITIES} entities in one tick")]
    TooManyEntities,
    #[error("more than {MAX_WORDS} raw integers in one tick's state")]
    TooManyWords,
    #[error("more than {MAX_INPUTS} integers in one tick's inputs")]
    TooManyInputs,
    #[error("the name {0:?} must be 1 to {MAX_NAME_BYTES} bytes of printable text")]
    BadName(String),
    #[error("the name {0:?} is used twice")]
    DuplicateName(String),
    #[error("{kind} {id} appears twice in one tick")]
    DuplicateEntity { kind: String, id: u32 },
    #[error("the kind {0:?} is not in the header")]
    UnknownKind(String),
    #[error("{kind} {id} has {found} raw integers, but its fields need {expected}")]
    WrongWidth {
        kind: String,
        id: u32,
        expected: usize,
        found: usize,
    },
    #[error("{kind} {id} has {found} raw integers, too few for its fields and their lengths")]
    TooFewIntegers { kind: String, id: u32, found: usize },
    #[error("{kind} {id}: {value} is out of range for {field}, which is of type {field_type}")]
    OutOfRange {
        kind: String,
        id: u32,
        field: String,
        field_type: FieldType,
        value: i64,
    },
    #[error("the state's length does not match its counts of entities")]
    WrongLength,
    #[error(
        "the state has other kinds or fields than the header; describe every kind on every tick, \
         even when it has no entities"
    )]
    SchemaChanged,
    #[error("the description names no field, so all games would seem to agree")]
    NothingDescribed,
    #[error(
        "tick {0} has been streamed as confirmed, and cannot change; stream only ticks that were \
         simulated with every player's real input"
    )]
    AlreadyStreamed(u32),
}
