//! The arena under GGRS: its sync test, then two peers over loopback UDP.
//!
//! `cargo run --release -p fmath-diagnostics --example ggrs_arena`
//!
//! Each peer records a trace as it plays, and the traces are compared at the end.

use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use fmath::SessionHeader;
use fmath_diagnostics::arena::{AGENTS, Arena, Input, TICK_RATE};
use fmath_diagnostics::diff::{Diff, diff_readers};
use fmath_diagnostics::trace::{Describe, Keep, Recorder};
use ggrs::{
    DesyncDetection, GgrsEvent, GgrsRequest, Message, P2PSession, PlayerType, SessionBuilder,
    SessionState,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SEED: u32 = 7;
/// The frames by which local inputs are held back, which spares some rollbacks.
const INPUT_DELAY: usize = 2;

struct Config;

impl ggrs::Config for Config {
    type Input = Input;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Arena;
    type Address = SocketAddr;
}

/// The part to copy: a state, a recorder, and the answers to GGRS's three requests.
struct Game {
    arena: Arena,
    recorder: Recorder,
    rollbacks: u32,
}

impl Game {
    fn new(device: &str) -> Result<Self> {
        let arena = Arena::new(SEED);
        let keep = Keep::LastStates(600);
        Ok(Self {
            recorder: Recorder::new(device, Arena::session_header(), &arena, keep)?,
            arena,
            rollbacks: 0,
        })
    }

    fn handle(&mut self, request: GgrsRequest<Config>) -> Result<()> {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let checksum = self.arena.state_hash()?.0;
                cell.save(frame, Some(self.arena), Some(checksum.into()));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                self.arena = cell.load().ok_or("GGRS asked for a state never saved")?;
                self.rollbacks += 1;
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                let inputs: [Input; AGENTS] = std::array::from_fn(|player| inputs[player].0);
                self.arena.step(&inputs);
                let tick = self.arena.world.tick;
                self.recorder.record(tick, &inputs, &self.arena)?;
            }
        }
        Ok(())
    }

    /// Stands in for a gamepad.
    fn next_input(&self, player: usize) -> Input {
        Input::scripted(SEED, self.arena.world.tick + 1, player)
    }
}

/// GGRS simulates every frame several times, and fails if the checksums differ. That finds state
/// which a snapshot misses. `after_request` lets the tests add some.
fn sync_test(ticks: u32, mut after_request: impl FnMut(&mut Arena)) -> Result<()> {
    let mut session = SessionBuilder::<Config>::new()
        .with_num_players(AGENTS)?
        .with_check_distance(7)
        .start_synctest_session()?;
    let mut game = Game::new("sync test")?;
    while game.arena.world.tick < ticks {
        for player in 0..AGENTS {
            session.add_local_input(player, game.next_input(player))?;
        }
        for request in session.advance_frame()? {
            game.handle(request)?;
            after_request(&mut game.arena);
        }
    }
    Ok(())
}

/// GGRS's own `UdpNonBlockingSocket`, which a real game would use, listens on every interface.
struct Loopback(UdpSocket);

impl Loopback {
    fn bind() -> Result<(Self, SocketAddr)> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        let address = socket.local_addr()?;
        Ok((Self(socket), address))
    }

    /// GGRS's handshake knows nothing of fmath, so the peers swap session headers first. A real
    /// game does that in its lobby, over a channel that loses nothing.
    fn greet(&self, other: SocketAddr) -> Result<()> {
        self.0
            .send_to(&Arena::session_header().to_le_bytes(), other)?;
        Ok(())
    }

    fn check_greeting(&self) -> Result<()> {
        let mut theirs = [0; 16];
        self.0.set_read_timeout(Some(Duration::from_secs(30)))?;
        self.0.recv(&mut theirs)?;
        Arena::session_header().check(SessionHeader::from_le_bytes(theirs))?;
        Ok(self.0.set_nonblocking(true)?)
    }
}

impl ggrs::NonBlockingSocket<SocketAddr> for Loopback {
    fn send_to(&mut self, message: &Message, address: &SocketAddr) {
        // A packet that cannot be sent is a lost packet, which GGRS makes up for.
        if let Ok(bytes) = postcard::to_allocvec(message) {
            let _ = self.0.send_to(&bytes, address);
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let (mut buffer, mut messages) = ([0; 4096], Vec::new());
        while let Ok((length, from)) = self.0.recv_from(&mut buffer) {
            messages.extend(postcard::from_bytes(&buffer[..length]).map(|message| (from, message)));
        }
        messages
    }
}

struct Peer {
    session: P2PSession<Config>,
    game: Game,
    /// The last tick that was simulated with every player's real input.
    confirmed: u32,
}

impl Peer {
    /// `side` 0 controls the even agents, and `side` 1 the odd ones.
    fn new(side: usize, socket: Loopback, other: SocketAddr, input_delay: usize) -> Result<Self> {
        let mut builder = SessionBuilder::<Config>::new()
            .with_num_players(AGENTS)?
            .with_fps(TICK_RATE as usize)?
            .with_input_delay(input_delay)
            .with_disconnect_timeout(Duration::from_secs(30))
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 });
        for player in 0..AGENTS {
            let place = if player % 2 == side {
                PlayerType::Local
            } else {
                PlayerType::Remote(other)
            };
            builder = builder.add_player(place, player)?;
        }
        Ok(Self {
            session: builder.start_p2p_session(socket)?,
            game: Game::new(["left", "right"][side])?,
            confirmed: 0,
        })
    }

    /// Returns whether GGRS has seen a desync: the moment at which a real game saves its trace.
    fn frame(&mut self) -> Result<bool> {
        self.session.poll_remote_clients();
        if self.session.current_state() != SessionState::Running {
            return Ok(false);
        }
        for player in self.session.local_player_handles() {
            let input = self.game.next_input(player);
            self.session.add_local_input(player, input)?;
        }
        for request in self.session.advance_frame()? {
            self.game.handle(request)?;
        }
        // Ask now: after the next poll it may count inputs that have not been simulated yet.
        // GGRS numbers the inputs from 0, and input n leads to tick n + 1.
        let known = u32::try_from(self.session.confirmed_frame() + 1)?;
        // With input delay, inputs can be known for ticks that are still to come.
        self.confirmed = known.min(self.game.arena.world.tick);
        let mut events = self.session.events();
        Ok(events.any(|event| matches!(event, GgrsEvent::DesyncDetected { .. })))
    }
}

/// Plays until both peers have confirmed `ticks`, or GGRS sees a desync. `before_frame` is
/// for the tests.
fn play(
    ticks: u32,
    input_delay: usize,
    mut before_frame: impl FnMut(usize, &mut Peer),
) -> Result<[Peer; 2]> {
    let ((left, left_address), (right, right_address)) = (Loopback::bind()?, Loopback::bind()?);
    left.greet(right_address)?;
    right.greet(left_address)?;
    left.check_greeting()?;
    right.check_greeting()?;
    let mut peers = [
        Peer::new(0, left, right_address, input_delay)?,
        Peer::new(1, right, left_address, input_delay)?,
    ];

    let deadline = Instant::now() + Duration::from_secs(120);
    while peers.iter().any(|peer| peer.confirmed < ticks) {
        // Long turns put each peer ahead in its turn, so that it predicts, as under latency.
        for side in [[0; 12], [1; 12]].concat() {
            before_frame(side, &mut peers[side]);
            if peers[side].frame()? {
                return Ok(peers);
            }
        }
        if Instant::now() > deadline {
            return Err("the peers did not hear each other".into());
        }
    }
    Ok(peers)
}

fn compare(peers: &[Peer; 2]) -> Result<Diff> {
    let mut traces = [Vec::new(), Vec::new()];
    for (peer, trace) in peers.iter().zip(&mut traces) {
        peer.game.recorder.write(peer.confirmed, trace)?;
    }
    let [left, right] = traces.each_ref().map(Vec::as_slice);
    Ok(diff_readers(&mut [("left", left), ("right", right)])?)
}

fn main() -> Result<()> {
    sync_test(600, |_| {})?;
    println!("The sync test passed.");
    let peers = play(600, INPUT_DELAY, |_, _| {})?;
    let [left, right] = peers.each_ref().map(|peer| peer.game.rollbacks);
    println!("Over UDP, the peers rolled back {left} and {right} times.");
    println!("{}", compare(&peers)?.verdict);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sync_test_passes() {
        sync_test(300, |_| {}).unwrap();
    }

    #[test]
    fn the_sync_test_catches_state_outside_the_snapshot() {
        let mut requests = 0;
        let outcome = sync_test(300, |arena| {
            requests += 1;
            arena.agents[0].score = requests;
        });
        assert!(outcome.unwrap_err().to_string().contains("checksum"));
    }

    #[test]
    fn peers_confirm_the_game_that_has_no_rollback() {
        for delay in [0, 2, 5] {
            let mut arena = Arena::new(SEED);
            let mut expected = vec![arena.hash()];
            for tick in 1..400_u32 {
                let pressed_at = tick.saturating_sub(delay as u32);
                arena.step(&match pressed_at {
                    0 => Default::default(),
                    _ => Input::script(SEED, pressed_at),
                });
                expected.push(arena.hash());
            }
            let peers = play(300, delay, |_, peer| {
                let hash = peer.game.recorder.hash(peer.confirmed);
                assert_eq!(
                    hash,
                    Some(expected[peer.confirmed as usize]),
                    "delay {delay}"
                );
            });
            let peers = peers.unwrap();
            assert!(compare(&peers).unwrap().same);
            assert!(peers.iter().all(|peer| peer.confirmed >= 300));
            assert!(peers.iter().all(|peer| peer.game.rollbacks > 0));
        }
    }

    #[test]
    fn a_desync_stops_the_game_and_is_named() {
        let mut fault = Some(1);
        let plant = |side, peer: &mut Peer| {
            peer.game.arena.agents[3].score += fault.take_if(|_| side == 1).unwrap_or(0);
        };
        let peers = play(3000, INPUT_DELAY, plant).unwrap();
        assert!(peers[0].confirmed < 3000);
        let at = compare(&peers).unwrap().divergence.unwrap();
        let field = &at.fields[0];
        assert_eq!((at.tick, field.id, &*field.field), (1, 3, "score"));
    }
}
