//! Keeps a running game's ticks until they are worth writing.

use std::io::{self, Write};

use fmath::SessionHeader;

use super::{Describe, Dump, Header, Inputs, State, StateHash, Tick, TraceError, Value};

/// Which states a [`Recorder`] keeps. It always keeps every tick's inputs and hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// Every state: for development.
    AllStates,
    /// The states of the newest ticks, predicted ones included: for production.
    LastStates(usize),
}

/// Records a game as it runs, rollbacks and all, and writes its confirmed ticks as a trace.
#[derive(Clone, Debug)]
pub struct Recorder {
    header: Header,
    keep: Keep,
    ticks: Vec<Tick>,
}

impl Recorder {
    /// Starts a trace of a Rust game, with `initial` as tick 0.
    pub fn new(
        device: impl Into<String>,
        session: SessionHeader,
        initial: &impl Describe,
        keep: Keep,
    ) -> Result<Self, TraceError> {
        let (schema, state) = Dump::of(initial)?;
        let mut recorder = Self::with_header(Header::new(device, session, schema), keep);
        recorder.insert(Tick::new(0, Inputs::default(), state));
        Ok(recorder)
    }

    /// Starts an empty trace whose fields are given at run time.
    pub fn with_header(header: Header, keep: Keep) -> Self {
        Self {
            header,
            keep,
            ticks: Vec::new(),
        }
    }

    /// The header that will be written.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Records the state that one input for each player led to, and returns its hash.
    ///
    /// Call it after every step, predicted or not. Recording a tick again replaces it and
    /// forgets the later ones, which were predicted from it.
    pub fn record<V: Value>(
        &mut self,
        tick: u32,
        inputs: &[V],
        game: &impl Describe,
    ) -> Result<StateHash, TraceError> {
        self.record_with(tick, Inputs::from_values(inputs)?, game)
    }

    /// [`record`](Self::record) for inputs of several integers for each player.
    pub fn record_with(
        &mut self,
        tick: u32,
        inputs: Inputs,
        game: &impl Describe,
    ) -> Result<StateHash, TraceError> {
        let state = Dump::state(&self.header.schema, game)?;
        Ok(self.insert(Tick::new(tick, inputs, state)))
    }

    /// [`record`](Self::record) for a state given as the words of [`State::from_words`].
    pub fn record_raw(
        &mut self,
        tick: u32,
        inputs: Inputs,
        words: &[u32],
    ) -> Result<StateHash, TraceError> {
        let schema = &self.header.schema;
        let state = State::from_words(schema, words)?;
        // Words from outside can hold a `bool` of 2, which no reader would take.
        state.check_ranges(schema)?;
        Ok(self.insert(Tick::new(tick, inputs, state)))
    }

    fn insert(&mut self, tick: Tick) -> StateHash {
        let hash = tick.hash;
        let earlier = self.ticks.partition_point(|kept| kept.tick < tick.tick);
        self.ticks.truncate(earlier);
        self.ticks.push(tick);
        if let Keep::LastStates(count) = self.keep
            && let Some(expired) = self.ticks.iter_mut().nth_back(count)
        {
            expired.state = None;
        }
        hash
    }

    /// The hash last recorded for a tick: what to send to peers once the tick is confirmed.
    pub fn hash(&self, tick: u32) -> Option<StateHash> {
        let found = self.ticks.binary_search_by_key(&tick, |kept| kept.tick);
        found.ok().map(|index| self.ticks[index].hash)
    }

    /// The ticks up to and including `confirmed`.
    pub fn ticks(&self, confirmed: u32) -> &[Tick] {
        &self.ticks[..self.ticks.partition_point(|kept| kept.tick <= confirmed)]
    }

    /// Writes the trace up to `confirmed`, the last tick that was simulated with every player's
    /// real input. Later ticks are predictions, which peers may rightly disagree on.
    pub fn write(&self, confirmed: u32, out: &mut dyn Write) -> io::Result<()> {
        self.header.write(out)?;
        for tick in self.ticks(confirmed) {
            tick.write(&self.header.schema, out)?;
        }
        out.flush()
    }

    /// [`write`](Self::write) to a file. An existing file is replaced only once the new one is whole.
    #[cfg(not(target_family = "wasm"))]
    pub fn save(&self, confirmed: u32, path: impl AsRef<std::path::Path>) -> io::Result<()> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let draft = tempfile::Builder::new().make_in(folder, |at| std::fs::File::create_new(at))?;
        self.write(confirmed, &mut io::BufWriter::new(draft.as_file()))?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    }
}
