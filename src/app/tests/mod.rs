//! Tours of the screens, worked as the main loop works them and drawn where they can be checked.

mod devices;
mod evening;
mod fit;
mod hands;
mod machine;
mod proofreader;
mod rare;
mod tour;
