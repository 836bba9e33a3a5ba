//! The program as a player meets it: in a real window, with real keys and a real mouse.
#![cfg(target_os = "linux")]

mod controls;
mod desk;
mod display;
mod editor;
mod levels;
mod migration;
mod online;
mod packs;
mod pausing;
mod progress;
mod screens;
mod sound;
mod together;
