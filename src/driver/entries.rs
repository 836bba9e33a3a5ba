//! What a trace says of each event and offer.

use formats::printable;
use physics::geometry::{Bounds, Vec2};
use rules::game::migration::Offer;
use rules::game::{Cause, Deed, Event, Means, Peril, Scene};
use serde_json::{Value, json};

pub fn describe_offer(offer: &Offer) -> Value {
    match offer {
        Offer::Perk(perk) => {
            let (name, key, text) =
                (perk.name().to_string(), perk.spec().key, perk.help().to_string());
            json!({ "kind": "perk", "name": name, "key": key, "text": text })
        }
        Offer::Hybrid(hybrid) => {
            json!({ "kind": "hybrid", "name": hybrid.name().to_string(), "key": hybrid.key() })
        }
        Offer::Stage { name, author, risk, reward, caged } => json!({
            "kind": "stage",
            "name": printable(name),
            "author": printable(author),
            "risk": <&str>::from(risk),
            "reward": <&str>::from(reward),
            "cages": caged.map(<&str>::from),
        }),
    }
}

/// An event's entry. These names are public, so they are spelt out rather than derived.
pub fn describe(event: &Event, scene: &Scene) -> Option<Value> {
    let placed = |kind: &str, at: Vec2| json!({ "kind": kind, "x": at.x, "y": at.y });
    let with = |mut entry: Value, key: &str, value: Value| {
        entry[key] = value;
        entry
    };
    Some(match *event {
        Event::Contact { .. }
        | Event::BirdKnock(_)
        | Event::BirdLeft(_)
        | Event::PowerUsed(_)
        | Event::BirdsNeeded
        | Event::VolleyLoosed { .. }
        | Event::WhistleEnded => {
            return None;
        }
        Event::Countdown { beats_left } => json!({ "kind": "countdown", "beats": beats_left }),
        Event::Served { at } => placed("served", at),
        Event::PaddleHit { at } => placed("paddle_hit", at),
        Event::WallHit { at } => placed("wall_hit", at),
        Event::BumperHit { at, .. } => placed("bumper_hit", at),
        Event::BallLost { at } => placed("ball_lost", at),
        Event::BallRecalled { from } => placed("ball_recalled", from),
        Event::PointScored { by } => json!({ "kind": "point", "by": scene.edges[by.0] }),
        Event::MatchWon { by } => json!({ "kind": "match_won", "by": scene.edges[by.0] }),
        Event::TurnBegan { player } => json!({ "kind": "turn", "player": player + 1 }),
        Event::BrickHit { area, .. } => placed("brick_hit", area.centre()),
        Event::BrickDestroyed { area, cause, with: means, points, .. } => {
            let by = match cause {
                Cause::Player(_) => "player",
                Cause::Woodpecker => "woodpecker",
            };
            let entry = with(placed("brick_destroyed", area.centre()), "by", by.into());
            let means = match means {
                Means::Ball => "ball",
                Means::Bird(_) => "bird",
                Means::Shot => "shot",
                Means::Blast => "blast",
            };
            with(with(entry, "with", means.into()), "points", points.into())
        }
        Event::BrickPassed { area } => placed("brick_passed", area.centre()),
        Event::LifeLost { to: Peril::Ball } => json!({ "kind": "life_lost", "to": "ball" }),
        Event::LifeLost { to: Peril::Wall } => json!({ "kind": "life_lost", "to": "wall" }),
        Event::Volley { birds, bricks, .. } => {
            json!({ "kind": "volley", "birds": birds, "bricks": bricks })
        }
        Event::PerkFired(perk) => json!({ "kind": "perk_fired", "perk": perk.spec().key }),
        Event::PerkTaken(perk) => json!({ "kind": "perk_taken", "perk": perk.spec().key }),
        Event::Crossed(hybrid) => json!({ "kind": "crossed", "hybrid": hybrid.key() }),
        Event::Slam { at } => placed("slam", at),
        Event::StageBegan { number } => json!({ "kind": "stage_began", "stage": number }),
        Event::BrickGrown { area } => placed("brick_grown", area.centre()),
        Event::BrickHealed { area } => placed("brick_healed", area.centre()),
        Event::Explosion { at } => placed("explosion", at),
        Event::DropCaught { at, kind } => {
            with(placed("drop_caught", at), "drop", kind.spec().key.into())
        }
        Event::ShotFired { at } => placed("shot", at),
        Event::Peck { at } => placed("peck", at),
        Event::FinishBegan => json!({ "kind": "finish" }),
        Event::Boss { deed, at } => {
            let kind = match deed {
                Deed::Warned => "boss_warned",
                Deed::Attacked => "boss_attacked",
                Deed::Hurt => "boss_hurt",
                Deed::Staggered => "boss_staggered",
                Deed::Enraged => "boss_enraged",
                Deed::Beaten => "boss_beaten",
            };
            placed(kind, at)
        }
        Event::LevelCleared => json!({ "kind": "level_cleared" }),
        Event::GameOver => json!({ "kind": "game_over" }),
        Event::BirdsCalled => json!({ "kind": "birds_on" }),
        Event::BirdsDismissed => json!({ "kind": "birds_off" }),
        Event::BirdHit { bird, chain, .. } => {
            let entry = with(placed("bird_hit", bird.body.centre), "bird", bird.id.0.into());
            with(entry, "chain", chain.into())
        }
        Event::BirdFreed { at, species } => {
            with(placed("bird_freed", at), "species", <&str>::from(species).into())
        }
        Event::BirdPerched { at } => placed("bird_perched", at),
        Event::BirdBatted(bird) => placed("bird_batted", bird.body.centre),
        Event::WhistleBegan { at } => placed("whistle", at),
        Event::OutOfBreath { at } => placed("out_of_breath", at),
    })
}
