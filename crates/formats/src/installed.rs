//! Where LBreakoutHD and LBreakout2 keep their sets.

use std::env;
use std::path::{Path, PathBuf};

use directories::BaseDirs;

use super::folder::{name_of, sets_in, visible};

/// Searched even if `XDG_DATA_DIRS` leaves them out.
const SYSTEM_SHARES: [&str; 2] = ["/usr/share", "/usr/local/share"];
const SYSTEM_FLATPAKS: &str = "/var/lib/flatpak";
const SETS_UNDER_SHARE: [&str; 4] = [
    "games/lbreakouthd/levels",
    "games/lbreakout2/levels",
    "lbreakouthd/levels",
    "lbreakout2/levels",
];
const SETS_UNDER_HOME: [&str; 2] = [".lbreakouthd/levels", ".lgames/lbreakout2-levels"];

/// The sets that are on this computer, in natural order.
pub fn installed_sets() -> Vec<PathBuf> {
    let listed = env::var_os("XDG_DATA_DIRS").unwrap_or_default();
    let mut places = Places {
        home: None,
        shares: SYSTEM_SHARES.map(PathBuf::from).into(),
        flatpaks: vec![SYSTEM_FLATPAKS.into()],
    };
    places.shares.extend(env::split_paths(&listed).filter(|share| share.is_absolute()));
    if let Some(user) = BaseDirs::new() {
        places.home = Some(user.home_dir().into());
        places.shares.push(user.data_dir().into());
        places.flatpaks.push(user.data_dir().join("flatpak"));
    }
    places.sets()
}

struct Places {
    home: Option<PathBuf>,
    /// Folders such as `/usr/share`.
    shares: Vec<PathBuf>,
    /// Where Flatpak installs programs.
    flatpaks: Vec<PathBuf>,
}

impl Places {
    fn sets(self) -> Vec<PathBuf> {
        // A Flatpak has a `share` of its own, and a home of its own for the player's sets.
        let programs = self.flatpaks.iter().flat_map(|it| lbreakouts_in(&it.join("app")));
        let shares = programs.map(|program| program.join("current/active/files/share"));
        let shares = self.shares.into_iter().chain(shares);
        let homes = self.home.iter().flat_map(|home| lbreakouts_in(&home.join(".var/app")));
        let homes = self.home.iter().cloned().chain(homes);
        let own = homes.flat_map(|home| SETS_UNDER_HOME.map(|sets| home.join(sets)));
        sets_in(own.chain(shares.flat_map(|share| SETS_UNDER_SHARE.map(|sets| share.join(sets)))))
    }
}

/// Flatpak names a program's folder as in `net.sourceforge.lgames.LBreakoutHD`.
fn lbreakouts_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let programs = visible(folder).into_iter().flatten();
    programs.filter(|program| name_of(program).to_lowercase().contains("lbreakout"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn sets_are_found_in_shares_flatpaks_and_homes() {
        let root = tempfile::tempdir().unwrap();
        let (program, files) = ("net.sourceforge.lgames.LBreakoutHD", "current/active/files/share");
        for set in [
            "opt/share/games/lbreakout2/levels/A".into(),
            format!("flatpak/app/{program}/{files}/lbreakouthd/levels/B"),
            format!("home/.var/app/{program}/.lbreakouthd/levels/C"),
            "home/.lbreakouthd/levels/D".into(),
            format!("flatpak/app/org.example.Other/{files}/lbreakouthd/levels/E"),
        ] {
            let set = root.path().join(set);
            fs::create_dir_all(set.parent().unwrap()).unwrap();
            fs::write(set, "").unwrap();
        }
        let [home, share, flatpak] =
            ["home", "opt/share", "flatpak"].map(|it| root.path().join(it));
        let sets = Places { home: Some(home), shares: vec![share], flatpaks: vec![flatpak] }.sets();
        assert_eq!(String::from_iter(sets.iter().map(|set| name_of(set))), "ABCD");
    }
}
