//! Finds the levels that a Migration's stages are drawn from, and sets off.

use std::path::{Path, PathBuf};

use language::{Message, tr};
use physics::random::Random;
use rules::game::migration::{Migration, NoStages, Plan, Purpose, Route, Stages};
use rules::level::Pack;

use crate::folder::{is_level_file, name_of, sets_in};
use crate::{Problem, campaign, installed_sets, open_pack, sampled_pack};

/// Each run draws on only a few of any LBreakout sets.
pub fn start_migration(stages: &Stages, plan: Plan) -> Result<Migration, Vec<Problem>> {
    let place = if let Stages::At(path) = stages { path.as_path() } else { Path::new("") };
    let no_stages = |_| vec![Problem::of(place, Message::from(NoStages))];
    let sample = |name, sets| -> Result<Pack, Vec<Problem>> {
        let mut random = Random::new(plan.seed_for(Purpose::Sets, 0));
        sampled_pack(name, sets, &mut random).ok_or(NoStages).map_err(no_stages)
    };
    let pack = match stages {
        Stages::Own => None,
        Stages::Installed => Some(sample(tr!("migration-community-sets"), installed_sets())?),
        Stages::At(path) => Some(open_pack(path).or_else(|problems| match sets_at(path) {
            Some(sets) => sample(name_of(path), sets),
            None => Err(problems),
        })?),
    };
    let route = Route::deal(plan, &campaign(), pack.as_ref()).map_err(no_stages)?;
    Ok(Migration::new(plan, Route { stages: stages.clone(), ..route }.into()))
}

/// `None` unless it is a folder of LBreakout sets.
pub fn sets_at(path: &Path) -> Option<Vec<PathBuf>> {
    let files = sets_in([path.into()].into_iter());
    let are_sets = !files.iter().any(|file| is_level_file(file))
        && files.iter().any(|file| open_pack(file).is_ok());
    are_sets.then_some(files)
}
