//! `--language`, which every command takes and nothing printed follows.

use super::*;

#[test]
fn every_command_takes_a_language_and_names_them_all_for_a_wrong_one() {
    let commands =
        "pong breakout continue migrate versus birds join edit check pack completions manual";
    for command in commands.split(' ').chain([""]) {
        let Outcome { code, out, err } = Desk::new().run(&format!("{command} --language xx"));
        assert_eq!((code, out.as_str()), (2, ""), "{command}");
        assert!(err.contains("the languages are de, en, es, fr, pt-BR, ru"), "{command}: {err}");
    }
}

#[test]
fn what_is_printed_is_the_same_in_every_language() {
    let desk = Desk::new().with("bad.toml", "bricks = 'rZ'").with("shut.toml", WALLED_IN_LEVEL);
    for command in ["check bad.toml shut.toml", "migrate --headless --seed 1 --seconds 1"] {
        let said = |language: &str| {
            let Outcome { code, out, err } = desk.run(&format!("{command} {language}"));
            (code, out, err)
        };
        for tag in ["ru", "PT-br", "de_AT.UTF-8"] {
            assert_eq!(said(&format!("--language {tag}")), said(""), "{command}, {tag}");
        }
    }
}

#[test]
fn a_language_that_the_player_has_added_is_taken() {
    let desk = Desk::new().with("flockout/languages/nl/words.ftl", "back = Terug");
    assert_eq!(desk.run("--language nl manual").code, 0);
}
