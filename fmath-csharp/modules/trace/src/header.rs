//! The header, which is declared piece by piece so that the module needs no JSON parser.

use std::mem::take;

use fmath::SessionHeader;
use fmath_diagnostics::trace::{
    Field, FieldType, Header, Keep, Kind, Recorder, Schema, State, TraceError,
};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::Session;
use crate::words::{InputReader, has_floats};

/// Starts a kind that the text names.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn add_kind(session: &mut Session) {
    let (name, fields) = (session.string(), Vec::new());
    session.kinds.push(Kind { name, fields });
}

/// Adds a field to the last kind. The text is its type, of `type_length` bytes, and then its name.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn add_field(session: &mut Session, type_length: usize) {
    let mut text = session.string();
    let name = text.split_off(type_length);
    let field_type = FieldType::deserialize(StrDeserializer::<Error>::new(&text));
    let (Ok(field_type), Some(kind)) = (field_type, session.kinds.last_mut()) else {
        panic!("a field has a known type and follows a kind");
    };
    kind.fields.push(Field { name, field_type });
}

/// Notes that the states leave out what the text names.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn add_undescribed(session: &mut Session) {
    session.undescribed.push(session.string());
}

/// Takes the text as the game's name.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn name_game(session: &mut Session) {
    session.game = Some(session.string());
}

fn take_schema(session: &mut Session) -> Result<Schema, TraceError> {
    let kinds = take(&mut session.kinds);
    if kinds.iter().all(|kind| kind.fields.is_empty()) {
        return Err(TraceError::NothingDescribed);
    }
    Schema::new(kinds)
}

/// Starts the trace with the kinds so far. The text is the device, and the words are the session
/// header and then the initial state. A negative argument is one that was not given.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn start(
    session: &mut Session,
    start_tick: i64,
    seed: i64,
    keep_states: i32,
) -> bool {
    session.attempt(|session| {
        let schema = take_schema(session)?;
        let (&handshake, state) = session
            .words
            .split_first_chunk()
            .ok_or(TraceError::WrongLength)?;
        let initial = State::from_raw_words(&schema, state)?;
        session.has_floats = has_floats(&schema);
        let header = Header {
            game: session.game.take(),
            seed: seed.try_into().ok(),
            start_tick: start_tick.try_into().ok(),
            undescribed: take(&mut session.undescribed),
            ..Header::new(session.string(), SessionHeader::from_raw(handshake), schema)
        };
        let keep = keep_states
            .try_into()
            .map_or(Keep::AllStates, Keep::LastStates);
        session.recorder = Some(Recorder::with_initial(header, initial, keep));
        Ok(())
    })
}

/// Takes the kind that was just declared as that of a player's input.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn use_as_inputs(session: &mut Session) -> bool {
    session.attempt(|session| {
        take_schema(session).map(|schema| session.inputs = InputReader::new(schema))
    })
}
