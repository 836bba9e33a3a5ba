//! Bad arguments, bad files and exit codes.

use super::*;

#[test]
fn bad_arguments_exit_with_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("tennis", "tennis"),
        ("pong --left wizard", "human, easy, normal, hard, expert"),
        ("pong --headless --seed abc", "--seed"),
        ("pong --headless --seconds=-1", "from 0"),
        ("pong --headless --seconds -1", "from 0"),
        ("pong --headless --seconds nan", "from 0"),
        ("breakout --headless --level 0", "--level"),
        ("breakout --headless --level 999", "the last level is"),
        ("breakout --headless --difficulty brutal", "kids, easy, normal, hard"),
        ("birds --headless --count 1000001", "1000000"),
        ("birds --headless --threads 0", "--threads"),
        ("birds --headless --sketch --count 30", "--sketch"),
        ("check", "PATH"),
    ] {
        let Outcome { code, out, err } = Desk::new().run(arguments);
        assert_eq!((code, out.as_str()), (2, ""), "{arguments}");
        assert!(err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn the_largest_flock_is_stated_and_accepted() {
    assert!(Desk::new().run("birds --help").out.contains("up to 1000000"));
    assert_eq!(Desk::new().summary("birds --count 1000000 --seconds 0")["count"], 1_000_000);
}

#[test]
fn a_bad_file_or_no_display_exits_with_1_and_one_line() {
    let desk = Desk::new().with("bad.toml", "bricks = '''\nrrrrrrrr\nrrrQrrrr\n'''");
    for (arguments, start) in [
        ("breakout bad.toml --headless", "bad.toml:3: unknown brick"),
        ("breakout missing.toml --headless", "missing.toml: "),
        ("pong --headless --trace nowhere/trace", "nowhere/trace: cannot write"),
        ("pong", "no display"),
        ("", "no display"),
    ] {
        let Outcome { code, out, err } = desk.run(arguments);
        assert_eq!((code, out.as_str(), err.lines().count()), (1, "", 1), "{arguments}: {err}");
        assert!(err.starts_with(start), "{arguments}: {err}");
    }
}

#[test]
fn a_trace_is_never_written_over_the_level_being_played() {
    let desk = Desk::new().with("pack/small.toml", SMALL_LEVEL);
    let outcome = desk.run("breakout pack --headless --trace ./pack/small.toml");
    assert_eq!(outcome.code, 2, "{}", outcome.err);
    assert_eq!(fs::read_to_string(desk.0.path().join("pack/small.toml")).unwrap(), SMALL_LEVEL);
}

#[test]
fn edit_names_the_line_of_a_bad_file_before_it_opens_a_window() {
    let desk = Desk::new().with("bad.toml", "name = 'Bad'\nbricks = 'rrZ'\n");
    let Outcome { code, err, .. } = desk.run("edit bad.toml");
    assert_eq!((code, err.as_str()), (1, "bad.toml:2: unknown brick `Z` in column 3\n"));
}

#[test]
fn with_no_display_the_trace_file_is_untouched() {
    let desk = Desk::new().with("old.jsonl", "kept");
    assert_eq!(desk.run("pong --trace old.jsonl").code, 1);
    assert_eq!(fs::read_to_string(desk.0.path().join("old.jsonl")).unwrap(), "kept");
}

#[test]
fn messages_are_short_and_in_plain_words() {
    let desk = Desk::new().with("long.toml", &format!("{} = 1", "k".repeat(60_000)));
    assert!(desk.run("check long.toml").err.len() < 300);
    for arguments in
        ["check absent.toml", "breakout absent", "pong --headless --trace absent/trace"]
    {
        assert!(
            desk.run(arguments).err.ends_with("there is no such file or folder\n"),
            "{arguments}"
        );
    }
}
