//! The call of each species: a whistle, or a buzz shaped by a throat.

use physics::flock::Species;

use super::wave::Wave;

/// The brightness of a voice before the throat shapes it.
const BUZZ: f32 = 0.88;

pub fn call(species: Species) -> Wave {
    match species {
        Species::Chick => chick(),
        Species::Chicken => chicken(),
        Species::Duck => duck(),
        Species::Owl => owl(),
        Species::Parrot => parrot(),
        Species::Penguin => penguin(),
    }
}

/// "Peep, peep, peep."
fn chick() -> Wave {
    let peep =
        |top| Wave::glide(&[2600.0, top, top - 200.0, 2400.0], 0.08, 0.085).breathed(0.02, 0.04);
    peep(3500.0).with(0.14, 0.8, peep(3650.0)).with(0.28, 0.6, peep(3400.0))
}

/// "Buk, buk, ba-gawk."
fn chicken() -> Wave {
    let cluck = |hertz| {
        Wave::glide(&[hertz, hertz * 0.75], BUZZ, 0.06)
            .voiced([620.0, 1100.0, 2400.0])
            .breathed(0.004, 0.045)
    };
    let gawk = Wave::glide(&[480.0, 760.0, 740.0, 700.0, 540.0], BUZZ, 0.26)
        .pulsed(85.0, 0.35)
        .voiced([850.0, 1450.0, 2800.0])
        .breathed(0.012, 0.12);
    cluck(340.0).with(0.14, 1.0, cluck(360.0)).with(0.29, 0.8, cluck(410.0)).with(0.37, 1.0, gawk)
}

/// "Quack, quack": low, nasal and rough.
fn duck() -> Wave {
    let quack = |hertz, seconds| {
        Wave::glide(&[hertz * 0.9, hertz, hertz * 0.92, hertz * 0.72], BUZZ, seconds)
            .pulsed(hertz / 2.0, 0.4)
            .with(0.0, 0.03, Wave::noise(seconds))
            .voiced([1050.0, 1650.0, 2600.0])
            .breathed(0.02, 0.06)
    };
    quack(250.0, 0.18).with(0.24, 0.8, quack(232.0, 0.16))
}

/// "Hoo, hoo-hooo."
fn owl() -> Wave {
    let hoot = |seconds: f32| {
        Wave::glide(&[345.0, 392.0, 388.0, 376.0, 350.0], 0.07, seconds)
            .with(0.0, 0.1, Wave::noise(seconds).band(760.0, 5.0))
            .breathed(0.04, seconds / 2.0)
    };
    hoot(0.19).with(0.3, 0.7, hoot(0.1)).with(0.42, 1.0, hoot(0.38).pulsed(11.0, 0.25))
}

/// A squawk, then a wolf whistle.
fn parrot() -> Wave {
    let squawk = Wave::glide(&[720.0, 1080.0, 1020.0, 800.0], 0.75, 0.2)
        .pulsed(130.0, 0.8)
        .with(0.0, 0.2, Wave::noise(0.2))
        .voiced([1700.0, 2500.0, 3400.0])
        .breathed(0.015, 0.06);
    let up = Wave::glide(&[1200.0, 1600.0, 2600.0], 0.03, 0.12).breathed(0.03, 0.03);
    let over = Wave::glide(&[1200.0, 2200.0, 1700.0, 1100.0], 0.03, 0.25).breathed(0.03, 0.1);
    squawk.with(0.26, 0.5, up).with(0.44, 0.5, over)
}

/// The bray of a jackass penguin: "haw-ee, haw-ee, haaaw".
fn penguin() -> Wave {
    let haw = |seconds| {
        Wave::glide(&[250.0, 310.0, 300.0, 260.0], BUZZ, seconds)
            .pulsed(32.0, 0.75)
            .voiced([640.0, 1200.0, 2100.0])
            .breathed(0.015, seconds / 3.0)
    };
    let gasp = Wave::glide(&[560.0, 660.0], 0.6, 0.07).breathed(0.02, 0.03);
    haw(0.11).with(0.11, 0.35, gasp.clone()).with(0.2, 1.0, haw(0.11)).with(0.31, 0.35, gasp).with(
        0.4,
        1.0,
        haw(0.36),
    )
}
