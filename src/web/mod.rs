//! The browser's front end: pages rendered here, kept live over a socket.

mod api;
mod app;
mod assets;
mod background;
mod bundles;
mod games;
mod guards;
mod live;
mod packing;
mod pages;
mod paths;
mod request;
mod router;
mod server;
mod ui;
mod way_in;

use hall::Hall;

pub use paths::host_link;
pub use server::{Listener, PublicUrl};

/// Serves the hall until it is dropped. Every move was on disk before it was answered, so there is nothing to drain.
pub async fn serve(hall: Hall, listener: Listener) {
    let app = app::App::new(hall, listener.addresses().clone());
    tokio::join!(listener.serve(router::router(app.clone())), app.way_in.keep_current());
}
