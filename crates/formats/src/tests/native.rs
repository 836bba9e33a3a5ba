//! Our own format: what is forgiven, and the line and cause of what is not.

use rules::level::{BrickKind, Bumper, DropKind, Level, World};

use super::{
    FORMAT_1, brick_rows, drop_rows, each_line, levels_of, problem_of, read_saved, savings,
};

const BRICKS: &str = "bricks = '''\nrrrrrrrr\n'''\n";

#[track_caller]
fn level(bytes: impl AsRef<[u8]>) -> Level {
    levels_of(read_saved("my level.toml", bytes)).remove(0)
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, line: usize, cause: &str) {
    assert_eq!(problem_of(&read_saved("bad.toml", bytes)), (Some(line), cause));
}

/// A level whose grid starts on line 2.
fn grid(rows: &str) -> String {
    format!("bricks = '''\n{rows}\n'''\n")
}

/// A level whose bumper starts on line 4.
fn with_bumper(keys: &str) -> String {
    format!("{BRICKS}[[bumpers]]\n{keys}\n")
}

#[test]
fn a_format_1_file_keeps_its_meaning() {
    use BrickKind as Brick;
    use DropKind as Drop;
    let level = level(FORMAT_1);
    assert_eq!((&*level.name, &*level.author), ("Café \"Sampler\" 1/2", "Zoë"));
    assert_eq!(level.world, Some(World::Glacier));
    assert_eq!(level.bumpers, [Bumper { x: 5.0, y: 9.5, radius: 1.25 }]);
    assert_eq!((level.tiles.columns(), level.tiles.rows()), (10, 3));
    #[rustfmt::skip]
    assert_eq!(level.bricks().map(|(_, kind)| kind).collect::<Vec<_>>(), [
        Brick::Red, Brick::Orange, Brick::Yellow, Brick::Green, Brick::Blue, Brick::Purple,
        Brick::White, Brick::Grey, Brick::Tough1, Brick::Tough2, Brick::Tough3, Brick::Tough4,
        Brick::Healing1, Brick::Healing2, Brick::Healing3, Brick::Invisible, Brick::Explosive,
        Brick::Growing, Brick::Steel, Brick::Scatter, Brick::Wall,
    ]);
    #[rustfmt::skip]
    assert_eq!(level.tiles.iter().filter_map(|(_, tile)| tile.drop).collect::<Vec<_>>(), [
        Drop::Points200, Drop::Points500, Drop::Points1000, Drop::Points2000, Drop::Points5000,
        Drop::Points10000, Drop::GoldShower, Drop::Wider, Drop::ExtraLife, Drop::ExtraBall,
        Drop::Sticky, Drop::Floor, Drop::Gun, Drop::EnergyBall, Drop::ExplosiveBall, Drop::Slow,
        Drop::GoodMagnet, Drop::Joker, Drop::MoreTime, Drop::Mystery, Drop::Narrower,
        Drop::WeakBall, Drop::Fast, Drop::Frozen, Drop::Darkness, Drop::Chaos, Drop::Ghost,
        Drop::BadMagnet, Drop::Reset,
    ]);
}

#[test]
fn only_the_bricks_are_required() {
    let level = level(BRICKS);
    assert_eq!((&*level.name, &*level.author, level.world), ("my level", "", None));
}

#[test]
fn it_does_not_matter_how_an_editor_saves_the_file() {
    for (how, bytes) in savings(FORMAT_1) {
        assert_eq!(level(bytes), level(FORMAT_1), "{how}");
    }
}

#[test]
fn indentation_and_trailing_spaces_are_ignored() {
    for (before, after) in [("    ", ""), ("\t", ""), ("", "  "), (" ", "\t")] {
        let text = each_line(FORMAT_1, |line| format!("{before}{line}{after}"));
        assert_eq!(level(text), level(FORMAT_1), "{before:?} {after:?}");
    }
}

#[test]
fn blank_lines_round_a_grid_are_ignored() {
    let text = FORMAT_1.replace("= '''\n", "= '''\n\n  \n").replace("\n'''\n", "\n\n \n'''\n");
    assert_eq!(level(text), level(FORMAT_1));
}

#[test]
fn a_blank_line_inside_a_grid_is_an_empty_row() {
    assert_eq!(brick_rows(&level(grid("rrrrrrrr\n\nb"))), ["rrrrrrrr", "........", "b......."]);
}

#[test]
fn short_rows_end_in_empty_cells() {
    let level = level(grid("rr\nrrrrrrrrr\n.b") + "drops = '''\n.\n.+\n'''");
    assert_eq!(brick_rows(&level), ["rr.......", "rrrrrrrrr", ".b......."]);
    assert_eq!(drop_rows(&level), [".........", ".+.......", "........."]);
}

#[test]
fn a_grid_is_widened_to_eight_columns() {
    assert_eq!(brick_rows(&level("bricks = 'rgb'")), ["rgb....."]);
}

#[test]
fn letter_case_matters_only_in_names() {
    let clean = level(FORMAT_1);
    for text in [FORMAT_1.to_uppercase(), FORMAT_1.to_lowercase()] {
        let (name, author) = (clean.name.clone(), clean.author.clone());
        assert_eq!(Level { name, author, ..level(text) }, clean);
    }
}

#[test]
fn whole_numbers_and_decimals_stand_for_each_other() {
    let text = format!("format = 1.0\n{}", with_bumper("x = 4\ny = 9\nradius = 1"));
    assert_eq!(level(text).bumpers, [Bumper { x: 4.0, y: 9.0, radius: 1.0 }]);
}

#[test]
fn an_unknown_symbol_is_named_with_its_line_and_column() {
    assert_refused(grid("rrrrrrrr\nrrqrrrrr"), 3, "unknown brick `q` in column 3");
    assert_refused(grid("\n\n  réz"), 4, "unknown brick `é` in column 2");
    assert_refused(grid("r\u{200b}"), 2, "unknown brick `\\u{200b}` in column 2");
    assert_refused(format!("{BRICKS}drops = '''\n.z\n'''"), 5, "unknown drop `z` in column 2");
}

#[test]
fn the_line_is_right_however_the_grid_is_quoted_or_saved() {
    let cause = "unknown brick `q` in column 1";
    assert_refused("bricks = '''r\nq'''", 2, cause);
    assert_refused("bricks = '''  \nr\nq'''", 3, cause);
    assert_refused("bricks = \"\"\"\nr\nq\n\"\"\"", 3, cause);
    assert_refused("\nbricks = \"r\\nr\\nq\"\n\n", 2, cause);
    assert_refused(grid("r\nq").replace('\n', "\r\n"), 3, cause);
}

#[test]
fn spaces_that_may_mean_empty_cells_are_not_guessed_at() {
    assert_refused(grid("rr  rrrr"), 2, "a space in column 3; an empty cell is `.`");
    let cause = "this short row is set in from the others; an empty cell is `.`";
    assert_refused(grid("rrrrrrrr\n  rrrr"), 3, cause);
}

#[test]
fn a_misspelt_key_is_named_beside_the_right_ones() {
    let keys = "`format`, `name`, `author`, `world`, `flock`, `boss`, `pace`, `scale`, `oncoming`, \
                `goal`, `returns`, `seconds`, `hint`, `palette`, \
                `bricks`, `drops`, `bumpers`, `movers`";
    let cause = |key| format!("unknown field `{key}`, expected one of {keys}");
    assert_refused(format!("{BRICKS}auther = 'Me'"), 4, &cause("auther"));
    assert_refused("name = 'A'\nbrick = 'rrr'", 2, &cause("brick"));
    assert_refused(format!("{BRICKS}[[bumper]]\nx = 1"), 4, &cause("bumper"));
    let cause = "unknown field `raduis`, expected one of `x`, `y`, `radius`";
    assert_refused(with_bumper("x = 4\ny = 9\nraduis = 1"), 7, cause);
}

#[test]
fn a_missing_or_repeated_key_is_named() {
    assert_refused("", 1, "missing field `bricks`");
    assert_refused(with_bumper("x = 4\ny = 9"), 4, "missing field `radius`");
    assert_refused(format!("NAME = 'A'\n{BRICKS}name = 'B'"), 5, "duplicate key `name`");
    assert_refused(format!("name = 'A'\n{BRICKS}NAME = 'B'"), 5, "duplicate key `name`");
    assert_refused(grid(" "), 1, "`bricks` has no rows");
}

#[test]
fn a_value_of_the_wrong_kind_is_refused() {
    assert_refused(
        format!("name = 7\n{BRICKS}"),
        1,
        "invalid type: integer `7`, expected a string",
    );
    let cause = "invalid type: string \"4\", expected a number";
    assert_refused(with_bumper("x = '4'\ny = 9\nradius = 1"), 5, cause);
    let cause = "invalid type: string \"one\", expected a number";
    assert_refused(format!("format = 'one'\n{BRICKS}"), 1, cause);
    let cause = "write `[[bumpers]]` or `[[movers]]`, in double brackets, above each one";
    assert_refused(format!("{BRICKS}[bumpers]\nx = 4\ny = 9\nradius = 1"), 4, cause);
}

#[test]
fn a_newer_format_is_reported_before_its_new_keys() {
    let cause = "format 4 needs a newer Flockout; this one reads up to format 3";
    assert_refused("portals = 3\nformat = 4", 2, cause);
    assert_refused("format = 0", 1, "there is no format 0; write `format = 3`");
}

#[test]
fn an_unknown_world_is_named_beside_the_right_ones() {
    let cause = "unknown world `Moon`, expected one of Meadow, Harbour, Canyon, Glacier, Starlight";
    assert_refused(format!("{BRICKS}world = 'Moon'"), 4, cause);
}

#[test]
fn a_misplaced_bumper_is_refused() {
    for (keys, cause) in [
        (
            "x = 4\ny = 25\nradius = 1",
            "this bumper blocks the paddle: y + radius must be at most 24",
        ),
        (
            "x = 8\ny = 9\nradius = 1",
            "this bumper reaches outside the field, which is 8 columns wide",
        ),
        ("x = 4\ny = 9\nradius = -1", "a bumper's radius must be 0.25 to 5 rows, not -1"),
        ("x = nan\ny = 9\nradius = 1", "a bumper's x, y and radius must be finite numbers"),
    ] {
        assert_refused(with_bumper(keys), 4, cause);
    }
}

#[test]
fn a_drop_must_lie_on_the_grid() {
    for (drops, line) in [("........+", 5), (".\n+", 6)] {
        let text = format!("{BRICKS}drops = '''\n{drops}\n'''");
        assert_refused(text, line, "a drop lies outside the 8 by 1 grid of bricks");
    }
}

#[test]
fn a_level_may_reach_each_limit_but_not_pass_it() {
    let wide = |columns| grid(&"r".repeat(columns));
    assert_eq!(level(wide(28)).tiles.columns(), 28);
    assert_refused(wide(29), 2, "this row has 29 columns; the limit is 28");

    let deep = |rows| grid(&"r\n".repeat(rows));
    assert_eq!(level(deep(24)).tiles.rows(), 24);
    assert_refused(deep(25), 26, "the grid has 25 rows; the limit is 24");

    let named = |letters| format!("{BRICKS}name = '{}'", "é".repeat(letters));
    assert_eq!(level(named(80)).name.chars().count(), 80);
    assert_refused(named(81), 4, "`name` is over the limit of 80 characters");

    let crowded = |count| BRICKS.to_owned() + &"[[bumpers]]\nx=4\ny=9\nradius=1\n".repeat(count);
    assert_eq!(level(crowded(32)).bumpers.len(), 32);
    assert_refused(crowded(33), 132, "the level has 33 bumpers; the limit is 32");

    let padded = |bytes: usize| BRICKS.to_owned() + &"#".repeat(bytes - BRICKS.len());
    assert_eq!(level(padded(262_144)), level(BRICKS));
    let reading = read_saved("big.toml", padded(262_145));
    assert_eq!(problem_of(&reading), (None, "the file is over the limit of 256 KiB"));
}

#[test]
fn a_name_in_an_old_encoding_is_refused_rather_than_spoilt() {
    let cause = "this line is not UTF-8 text; save the file as UTF-8";
    assert_refused(b"bricks = 'r'\nname = 'Caf\xe9'", 2, cause);
}
