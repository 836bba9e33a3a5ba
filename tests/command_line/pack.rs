//! `flockout pack`, and a zip wherever a path is taken.

use super::*;

fn with_a_nest() -> Desk {
    let desk = Desk::new().with("Nest/2.toml", SMALL_LEVEL).with("Nest/10.toml", WALLED_IN_LEVEL);
    let Outcome { code, out, err } = desk.run("pack Nest --output Nest.zip");
    assert_eq!((code, out.as_str(), err.as_str()), (0, "Nest.zip: 2 levels\n", ""));
    desk
}

fn bytes(desk: &Desk, name: &str) -> Vec<u8> {
    fs::read(desk.0.path().join(name)).unwrap()
}

#[test]
fn a_zip_plays_as_its_folder_does() {
    let desk = with_a_nest();
    for command in ["breakout PATH", "breakout PATH --level 2", "versus PATH"] {
        let [folder, zip] = ["Nest", "Nest.zip"].map(|path| {
            desk.summary(&format!("{} --seed 1 --seconds 2", command.replace("PATH", path)))
        });
        assert_eq!(folder, zip, "{command}");
    }
    let Outcome { code, err, .. } = desk.run("check Nest.zip");
    assert!(code == 0 && err.starts_with("Nest.zip/Nest/10.toml:4: warning: 1 brick"), "{err}");
}

#[test]
fn a_level_a_set_and_a_zip_are_packed_too() {
    let desk = with_a_nest().with("Set", &record("One", "dddd..........").repeat(3));
    for (path, zip, count) in
        [("Nest/2.toml", "a.zip", 1), ("Set", "b.zip", 3), ("Nest.zip", "c.ZIP", 2)]
    {
        assert_eq!(desk.run(&format!("pack {path} --output {zip}")).code, 0);
        assert_eq!(json_lines(&desk.run(&format!("check {zip} --json")).out).len(), count);
    }
}

#[test]
fn only_a_zip_of_the_same_levels_is_replaced_without_force() {
    let desk = with_a_nest().with("Other/1.toml", SMALL_LEVEL).with("tax.zip", "returns");
    let desk =
        desk.with("Theirs/Nest/2.toml", WALLED_IN_LEVEL).with("Theirs/Nest/10.toml", SMALL_LEVEL);
    let before = bytes(&desk, "Nest.zip");
    for arguments in [
        "pack Other --output Nest.zip",
        "pack Theirs/Nest --output Nest.zip",
        "pack Nest --output tax.zip",
    ] {
        let Outcome { code, err, .. } = desk.run(arguments);
        assert!(code == 1 && err.contains("has this name already"), "{arguments}: {err}");
    }
    assert_eq!(desk.run("pack Nest.zip --output Nest.zip").code, 0);
    assert_eq!([bytes(&desk, "Nest.zip"), bytes(&desk, "tax.zip")], [before, b"returns".into()]);

    let desk = desk.with("Nest/2.toml", &format!("# A remark.\n{SMALL_LEVEL}"));
    assert_eq!(desk.run("pack Nest --output Nest.zip").code, 0);
    let desk = desk.with("Nest/3.toml", SMALL_LEVEL);
    assert_eq!(desk.run("pack Nest --output Nest.zip").code, 1);
    assert_eq!(desk.run("pack Nest --output Nest.zip --force").out, "Nest.zip: 3 levels\n");
}

#[test]
fn nothing_is_written_over_a_level_or_for_a_faulty_pack() {
    let desk = with_a_nest().with("Bad/1.toml", "bricks = 'rZ'");
    let before = bytes(&desk, "Nest.zip");
    for (arguments, wanted, cause) in [
        ("pack Nest", 2, "--output"),
        ("pack Nest --output Nest/2.toml", 2, "ends in .zip"),
        ("breakout Nest.zip --headless --trace Nest.zip", 2, "would overwrite"),
        ("pack Bad --output Bad.zip", 1, "1.toml:1: unknown brick"),
        ("pack Absent --output Bad.zip", 1, "no such file"),
    ] {
        let Outcome { code, err, .. } = desk.run(arguments);
        assert!(code == wanted && err.contains(cause), "{arguments}: {err}");
    }
    assert_eq!(
        [bytes(&desk, "Nest.zip"), bytes(&desk, "Nest/2.toml")],
        [before, SMALL_LEVEL.into()]
    );
    assert!(!desk.0.path().join("Bad.zip").exists());
}
