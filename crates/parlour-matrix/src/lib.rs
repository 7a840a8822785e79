//! Matrix Games: arguments, secrets, adjudication and computer seats.
#![allow(dead_code)]

pub mod scenario {
    //! Scenarios.
    mod settings;
    pub use settings::*;
}
pub mod wire;
