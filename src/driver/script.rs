//! A player in another process: a line of JSON for each tick.

use std::io::{self, BufRead, Read};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use formats::{Problem, plain_cause};
use rules::game::{Input, Steer};
use serde::Deserialize;

const MOST_BYTES: u64 = 4_096;
/// How long an answer to the last line of the trace is waited for.
const LAST_WAIT: Duration = Duration::from_secs(1);

pub struct Script {
    lines_read: usize,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Line {
    push: Option<f32>,
    towards: Option<f32>,
    fire: bool,
    whistle: bool,
    hurry: bool,
    birds: bool,
    pick: Option<u8>,
}

impl Script {
    pub fn on_standard_input() -> Self {
        Self { lines_read: 0 }
    }

    /// `None` once the input has ended.
    pub fn next_input(&mut self) -> Result<Option<Input>, Problem> {
        self.read(&mut io::stdin().lock()).map_err(|cause| Problem {
            file: "standard input".into(),
            line: Some(self.lines_read),
            cause: cause.into(),
        })
    }

    /// A script cannot tell that a line of the trace is the last, and answers it like any other.
    /// Leaving at once would break its pipe.
    pub fn finish(mut self) {
        let (done, waiting) = mpsc::channel();
        thread::spawn(move || done.send(self.next_input()));
        _ = waiting.recv_timeout(LAST_WAIT);
    }

    fn read(&mut self, source: &mut impl BufRead) -> Result<Option<Input>, String> {
        loop {
            let mut bytes = Vec::new();
            self.lines_read += 1;
            let mut line = source.by_ref().take(MOST_BYTES + 1);
            match line
                .read_until(b'\n', &mut bytes)
                .map_err(|error| plain_cause(&error).to_string())? as u64
            {
                0 => return Ok(None),
                1..=MOST_BYTES => {}
                _ => return Err(format!("the line is over the limit of {MOST_BYTES} bytes")),
            }
            let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
            if !text.trim().is_empty() {
                return parse(&text.trim().to_ascii_lowercase()).map(Some);
            }
        }
    }
}

fn parse(text: &str) -> Result<Input, String> {
    if !text.starts_with('{') {
        return Err(r#"write one JSON object to a line, such as {"push": -1, "fire": true}"#.into());
    }
    let Line { push, towards, fire, whistle, hurry, birds, pick } = serde_json::from_str(text)
        .map_err(|error| error.to_string().replace(" at line 1 column", ", at column"))?;
    let steer = match (push, towards) {
        (Some(_), Some(_)) => return Err("give `push` or `towards`, not both".into()),
        (Some(push), None) if push.abs() > 1.0 => {
            return Err(format!("`push` must be from -1 to 1, not {push:?}"));
        }
        (Some(push), None) => Steer::push(push),
        (None, Some(place)) => Steer::towards(place),
        (None, None) => Steer::default(),
    };
    Ok(Input { steer, fire, whistle, hurry, birds, pick })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inputs(mut text: &[u8]) -> Result<Vec<Input>, String> {
        let mut script = Script::on_standard_input();
        std::iter::from_fn(|| script.read(&mut text).transpose()).collect()
    }

    #[test]
    fn lines_as_people_type_them_mean_the_same() {
        let clean = inputs(b"{\"push\":-1,\"fire\":true}\n{}\n{\"towards\":99.6}\n").unwrap();
        let steers = Vec::from_iter(clean.iter().map(|input| (input.steer, input.fire)));
        let wanted =
            [(Steer::push(-1.0), true), (Steer::Push(0), false), (Steer::Towards(100), false)];
        assert_eq!(steers, wanted);
        let typed = "\u{feff}{ \"Push\": -1, \"FIRE\": True }\r\n\r\n  {}  \r\n{\"towards\":99.6}";
        assert_eq!(inputs(typed.as_bytes()), Ok(clean));
    }

    #[test]
    fn a_bad_line_is_refused_with_its_cause() {
        for (line, cause) in [
            (&b"left"[..], "one JSON object"),
            (b"[1, null, true]", "one JSON object"),
            (b"{\"push\": 2}", "from -1 to 1, not 2"),
            (b"{\"push\": 1, \"towards\": 9}", "not both"),
            (b"{\"jump\": true}", "unknown field `jump`, expected one of `push`"),
            (b"{\"fire\": 1}", "expected a boolean, at column 10"),
            (b"{\"\xff", "EOF"),
            (&[b' '; 5_000], "over the limit of 4096 bytes"),
        ] {
            assert!(inputs(line).is_err_and(|said| said.contains(cause)), "{:?}", inputs(line));
        }
    }
}
