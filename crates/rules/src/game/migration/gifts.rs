//! What a run is given between stages. Lives and the flock are kept on the board, which hands them on to the next.

use physics::flock::Species;
use physics::random::Random;

use super::plan::Purpose;
use super::{Migration, Stage, Stretch};
use crate::game::birds::MAX_BIRDS;
use crate::game::breakout::perks::{Gift, Rule};
use crate::level::{Roster, Scale};

impl Migration {
    /// For the stage that has just been cleared.
    pub(super) fn collect_reward(&mut self) {
        let &Stage { ref level, reward, caged, .. } = self.stage();
        let (scale, reward) = (level.scale, reward.spec());
        self.receive(kin_of(caged, reward.broods), scale);
        if reward.lives != 0 {
            self.receive(Gift::Lives(reward.lives), scale);
        }
    }

    /// Before setting off this `way`.
    pub(super) fn welcome_birds_for(&mut self, way: usize) {
        let Stage { level, caged, .. } = &self.next_fork()[way];
        let (scale, caged, joining) =
            (level.scale, *caged, Stretch::of(self.journey.legs.len()).joining);
        self.receive(kin_of(self.plan.leader.map(|it| it.spec().species), joining / 2), scale);
        self.receive(kin_of(caged, joining.div_ceil(2)), scale);
        for rule in self.journey.perks.clone().iter().flat_map(|perk| perk.spec().rules) {
            if let &Rule::EachStage(gift) = rule {
                self.receive(gift, scale);
            }
        }
    }

    /// Birds come by the brood of this `scale`.
    pub(super) fn receive(&mut self, gift: Gift, scale: Scale) {
        let brood = scale.brood() as usize;
        let (flock, board) = (self.flock(), &mut self.board);
        let mut random = Random::new(self.plan.seed_for(Purpose::Gifts, flock.total()));
        let joined =
            |newcomers: Vec<Species>| flock.birds().chain(newcomers).take(MAX_BIRDS).collect();
        match gift {
            Gift::Birds(count) => {
                board.birds.roster =
                    joined((0..count * brood).map(|_| flock.draw(&mut random)).collect());
            }
            Gift::Kin(species, count) => board.birds.roster = joined(vec![species; count * brood]),
            Gift::Twins => board.birds.roster = joined(flock.birds().collect()),
            Gift::OneFeather => {
                let commonest = flock.commonest();
                board.birds.roster = Roster::from_iter(flock.birds().filter_map(|_| commonest));
            }
            Gift::Lives(change) => {
                board.lives =
                    board.lives.saturating_add_signed(change).clamp(1, board.base_rules.most_lives);
            }
        }
    }
}

fn kin_of(species: Option<Species>, broods: usize) -> Gift {
    species.map_or(Gift::Birds(broods), |species| Gift::Kin(species, broods))
}
