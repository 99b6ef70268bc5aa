//! GNU Go as an independent referee.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use nespick::go::{Color, Playout};

use crate::support::*;

struct Referee {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Referee {
    fn start() -> Self {
        // Debian installs it among the games, which are not on every path.
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(env::split_paths(&path).chain(["/usr/games".into()])).unwrap();
        let mut process = Command::new("gnugo")
            .env("PATH", path)
            .args(["--mode", "gtp", "--boardsize", "9"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("this test needs GNU Go: install the package `gnugo`");
        let replies = BufReader::new(process.stdout.take().unwrap());
        Self { process, replies }
    }

    fn ask(&mut self, command: &str) -> Result<String, String> {
        self.process.stdin.as_mut().unwrap().write_all(format!("{command}\n").as_bytes()).unwrap();
        let lines = (&mut self.replies).lines().map(Result::unwrap);
        let reply: String = lines.take_while(|line| !line.is_empty()).collect();
        reply.strip_prefix('=').map(String::from).ok_or(format!("{command}: {reply}"))
    }
}

impl Drop for Referee {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}

fn vertex(cell: u8) -> String {
    format!("{}{}", char::from(b"ABCDEFGHJ"[usize::from(cell % 9)]), 9 - cell / 9)
}

#[test]
fn accepts_every_move_of_200_playouts_and_agrees_on_the_stones() {
    let mut referee = Referee::start();
    let mut game = Playout::<9, 9, 81>::new();
    let mut captured = 0;
    for seed in 0..200 {
        let mut rng = rng(seed);
        referee.ask("clear_board").unwrap();
        game.start(&mut rng);
        while !game.is_over() {
            let color = game.position().to_play();
            let played = game.step(seed as u8 % 2 * 5, &mut rng).map_or("pass".into(), vertex);
            // `play` is lenient about ko, and `is_legal` is not.
            assert_eq!(
                referee.ask(&format!("is_legal {color:?} {played}")).unwrap().trim(),
                "1",
                "seed {seed}"
            );
            referee.ask(&format!("play {color:?} {played}")).unwrap();
            captured += game.position().captured().len();
        }
        for color in [Color::Black, Color::White] {
            let reply = referee.ask(&format!("list_stones {color:?}")).unwrap();
            let theirs: Vec<String> = reply.split_whitespace().map(String::from).collect();
            let ours: Vec<String> = (0..81)
                .filter(|&cell| game.position().stone(cell) == Some(color))
                .map(vertex)
                .collect();
            assert_eq!(sorted(&ours), sorted(&theirs), "seed {seed}");
        }
    }
    assert!(captured > 2000);
    referee.ask("clear_board").unwrap();
    referee.ask("play black E5").unwrap();
    assert!(referee.ask("play white E5").is_err(), "the referee can refuse");
}
