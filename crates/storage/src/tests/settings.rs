//! The settings file, as the game writes it and as people edit it.

use sfml::window::Scancode;

use super::*;
use crate::Button;

#[test]
fn a_first_run_has_the_defaults_and_writes_nothing() {
    let home = Home::new();
    let mut store = home.open();
    assert_eq!(*store.settings(), Settings::default());
    assert_eq!(store.kept(), None);
    store.kept();
    assert_no_notice(&mut store);
    drop(store);
    assert!(!home.folder().exists());
}

#[test]
fn a_file_as_people_save_it_means_the_same_and_can_be_changed() {
    let clean = "muted = true\ndifficulty = 'hard'\nplayer_name = 'Zoë'\nkey_fire = ['Enter']\n";
    let sloppy =
        "\n MUTED\t= True \nDifficulty\u{a0}=' HARD '\nPlayer_Name=\" Zoë \"\nkey_fire='enter'";
    let utf16 = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes);
    let mut expected = Settings { muted: true, difficulty: Difficulty::Hard, ..Default::default() };
    expected.player_name = "Zoë".into();
    expected.keys.rebind(Control::Fire, Slot::First, Scancode::Enter);
    let texts =
        [clean, sloppy, &format!("\u{feff}{clean}"), &clean.replace('\n', "\r\n")].map(Vec::from);
    for bytes in texts.into_iter().chain([utf16.collect()]) {
        let home = Home::with(SETTINGS, bytes);
        let mut store = home.open();
        assert_eq!(*store.settings(), expected);
        store.change_settings(|settings| settings.aim_line = true);
        assert_no_notice(&mut store);
        assert_eq!(*home.open().settings(), Settings { aim_line: true, ..expected.clone() });
    }
}

#[test]
fn a_change_keeps_comments_order_and_line_ends() {
    let home = Home::with(SETTINGS, "# Mine\r\nMusic_Volume = 5 # quiet\r\nmuted = True");
    home.open().change_settings(|settings| {
        (settings.music_volume, settings.aim_line) = (Percent(100), true);
    });
    let expected =
        "# Mine\nMusic_Volume = 100 # quiet\nmuted = True\nformat = 4\naim_line = true\n";
    assert_eq!(home.text(SETTINGS), expected.replace('\n', "\r\n"));
}

#[test]
fn a_wrong_line_is_named_and_costs_only_itself() {
    let mistakes: [(&[u8], &str); 15] = [
        (b"hurry = 'auto'", "`hurry` must be one of hold, toggle, not 'auto'"),
        (b"pad_east = 'mute'", "`pad_east` must be one of nothing, fire, whistle, hurry, pause"),
        (b"mutted = true", "there is no setting `mutted`"),
        (b"[sound]", "there is no setting `sound`"),
        (b"game_speed = 49", "`game_speed` must be a whole number from 50 to 150, not 49"),
        (b"music_volume = 0.5", "`music_volume` must be a whole number from 0 to 100, not 0.5"),
        (b"muted = 'yes'", "`muted` must be true or false, not 'yes'"),
        (b"help = 'Owl'", "`help` must be one of woodpecker, nobody, not 'Owl'"),
        (b"player_name = 'Thirteen long'", "`player_name` must be text of up to 12 characters"),
        (b"key_fire = []", "`key_fire` must be one or two keys"),
        (b"key_fire = ['X', 'Y', 'Z']", "`key_fire` must be one or two keys"),
        (b"key_fire = 'b'", "B is also the key of `key_birds`"),
        (b"difficulty = hard", "string values must be quoted"),
        (b"AIM_LINE = true", "duplicate key"),
        (b"player_name = 'Zo\xeb'", "this line is not UTF-8"),
    ];
    for (line, cause) in mistakes {
        let bytes = [b"aim_line = true\n", line, b"\n"].concat();
        let home = Home::with(SETTINGS, &bytes);
        let mut store = home.open();
        assert_eq!(*store.settings(), Settings { aim_line: true, ..Default::default() }, "{cause}");
        store.change_settings(|settings| settings.muted = true);
        assert!(store.settings().muted);
        assert_one_notice(&mut store, &format!("settings.toml:2: {cause}"));
        assert_eq!(fs::read(home.path(SETTINGS)).unwrap(), bytes);
    }
}

#[test]
fn every_mistake_is_named_at_once() {
    let text =
        "mutted = true\nmuted = true\ngame_speed = 1\nkey_fire = 'B'\nkey_mute = 'P'\nhelp = owl\n";
    let mut store = Home::with(SETTINGS, text).open();
    let notice = String::from_iter(store.take_notices().iter().map(ToString::to_string));
    let parts = [
        "toml:1: there is no",
        "line 3: `game_speed`",
        "line 4: B is",
        "line 5: P is",
        "line 6: string",
    ];
    assert!(parts.iter().all(|part| notice.contains(part)) && store.settings().muted, "{notice}");
}

#[test]
fn two_copies_keep_each_others_changes() {
    let home = Home::new();
    let (mut one, mut two) = (home.open(), home.open());
    one.change_settings(|settings| settings.muted ^= true);
    two.change_settings(|settings| settings.aim_line = true);
    two.change_settings(|settings| settings.muted ^= true);
    one.change_settings(|settings| {
        _ = settings.keys.rebind(Control::Fire, Slot::First, Scancode::X)
    });
    two.change_settings(|settings| {
        _ = settings.keys.rebind(Control::Mute, Slot::First, Scancode::X)
    });
    let mut third = home.open();
    let keys = two.settings().keys.clone();
    assert_eq!(
        *third.settings(),
        Settings { muted: true, aim_line: true, keys, ..Default::default() }
    );
    assert_no_notice(&mut third);
}

#[test]
fn whatever_the_game_sets_reads_back() {
    let home = Home::new();
    let mut store = home.open();
    for name in ["\"\nmuted=true", "'''\\U0041 #", "\u{1b}[2J\u{202e}", "Ångström the Great 🐦"]
    {
        store.change_settings(|settings| {
            (settings.player_name, settings.game_speed) = (name.into(), Percent(255));
        });
        let mut reopened = home.open();
        assert_eq!(reopened.settings(), store.settings());
        assert_no_notice(&mut reopened);
    }
    assert_eq!(store.settings().player_name, "Ångström the");
    assert_eq!(store.settings().game_speed.share(), 1.5);
}

#[test]
fn buttons_and_their_modes_are_read_and_outlive_a_conflict_of_keys() {
    let text =
        "whistle = ' Toggle'\nmouse_left = 'WHISTLE '\npad_west = 'nothing'\nkey_fire = 'B'\n";
    let store = Home::with(SETTINGS, text).open();
    let Settings { button_modes, keys, .. } = store.settings();
    assert_eq!(button_modes.whistle, rules::game::latch::ButtonMode::Toggle);
    assert_eq!(
        Vec::from_iter(keys.buttons.working(Control::Whistle)),
        [Button::MouseLeft, Button::MouseRight, Button::PadRightTrigger]
    );
}

#[test]
fn a_key_that_was_bound_before_there_were_clips_is_kept() {
    let mut store = Home::with(SETTINGS, "key_mute = 'F10'").open();
    assert_no_notice(&mut store);
    assert_eq!(Vec::from_iter(store.settings().keys.controls(Scancode::F10)), [Control::Mute]);
}
