//! Games for more than one player.

use super::*;

fn summary(arguments: &str) -> Value {
    let desk = Desk::new().with("small.toml", SMALL_LEVEL);
    let Outcome { code, out, err } = desk.run(&format!("{arguments} --headless --seed 1"));
    assert_eq!(code, 0, "{err}");
    json_lines(&out).remove(0)
}

#[test]
fn versus_is_won_with_five_goals_in_any_level() {
    let summary = summary("versus small.toml --top expert --bottom easy --no-birds");
    assert_eq!(keys(&summary), "checksum score seconds winner");
    assert_eq!((&summary["winner"], &summary["score"][1]), (&json!("top"), &json!(5)));
}

#[test]
fn pong_takes_a_winning_score_and_a_handicap() {
    assert_eq!(summary("pong --left expert --right easy --points 3")["score"][0], 3);
    assert_eq!(summary("pong --handicap -4 --seconds 0")["score"], json!([0, 4]));
}

#[test]
fn two_play_together_and_up_to_four_in_turns() {
    assert_eq!(summary("breakout small.toml --players 2")["destroyed"], 5);
    let turns = summary("breakout small.toml --players 4 --turns");
    assert_eq!(
        (list(&turns["scores"]).len(), &turns["cleared"], &turns["destroyed"]),
        (4, &json!(true), &json!(20))
    );
    for (arguments, advice) in
        [("--players 3", "--turns"), ("--players 5 --turns", "1 to 4"), ("--turns", "--players")]
    {
        let Outcome { code, err, .. } =
            Desk::new().run(&format!("breakout --headless {arguments}"));
        assert!(code == 2 && err.contains(advice), "{err}");
    }
}
