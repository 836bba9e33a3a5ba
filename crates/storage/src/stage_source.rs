//! Where a Migration's stages come from.

use std::path::{Path, PathBuf};

use formats::folder::{is_level_file, name_of, sets_in};
use formats::{Problem, installed_sets};
use language::tr;
use physics::random::Random;
use rules::game::migration::{Migration, NoStages, Plan, Purpose, Route};
use rules::level::Pack;

#[derive(Clone, Debug, PartialEq)]
pub enum StageSource {
    /// The campaign and the generator.
    Own,
    Pack(Pack),
    /// LBreakout sets, of which each run draws on a few.
    Sets {
        name: String,
        files: Vec<PathBuf>,
    },
}

impl StageSource {
    /// `None` if there are none.
    pub fn installed() -> Option<Self> {
        let files = installed_sets();
        (!files.is_empty()).then(|| Self::Sets { name: tr!("migration-community-sets"), files })
    }

    /// A pack, or a folder of sets.
    pub fn open(path: &Path) -> Result<Self, Vec<Problem>> {
        formats::open_pack(path).map(Self::Pack).or_else(|problems| {
            let files = sets_in([path.into()].into_iter());
            let are_sets = !files.iter().any(|file| is_level_file(file))
                && files.iter().any(|file| formats::open_pack(file).is_ok());
            if are_sets { Ok(Self::Sets { name: name_of(path), files }) } else { Err(problems) }
        })
    }

    /// As a route has it.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Own => None,
            Self::Pack(Pack { name, .. }) | Self::Sets { name, .. } => Some(name),
        }
    }

    pub fn files(&self) -> Vec<&Path> {
        match self {
            Self::Own => Vec::new(),
            Self::Pack(pack) => pack.files(),
            Self::Sets { files, .. } => files.iter().map(PathBuf::as_path).collect(),
        }
    }

    pub fn start(&self, plan: Plan) -> Result<Migration, NoStages> {
        let pack = match self {
            Self::Own => None,
            Self::Pack(pack) => Some(pack.clone()),
            Self::Sets { name, files } => {
                let mut random = Random::new(plan.seed_for(Purpose::Sets, 0));
                Some(
                    formats::sampled_pack(name.clone(), files.clone(), &mut random)
                        .ok_or(NoStages)?,
                )
            }
        };
        Ok(Migration::new(plan, Route::deal(plan, &formats::campaign(), pack.as_ref())?.into()))
    }
}
