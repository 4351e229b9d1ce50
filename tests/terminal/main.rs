//! `kermes terminal` and the JSON socket, through the real binary.

#![allow(clippy::unwrap_used)]

mod attaching;
mod beside;
mod caller;
mod documentation;
mod pipe;
mod socket;
mod support;

#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod keyboard;
#[cfg(unix)]
mod pty;
