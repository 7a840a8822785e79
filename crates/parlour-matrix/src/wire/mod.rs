//! What passes between a seat and the game: actions in, views and log details out.

mod action;
mod cards;
mod deal;
mod debrief;
mod desk;
mod detail;
mod effect;
mod form;
mod map;
mod outcome;
mod procedure;
mod reading;
mod running;
mod terms;
mod view;

pub use action::*;
pub use cards::*;
pub use deal::*;
pub use debrief::*;
pub use desk::*;
pub use detail::*;
pub use effect::*;
pub(crate) use form::*;
pub use map::*;
pub use outcome::*;
pub use procedure::*;
pub use reading::*;
pub use running::*;
pub use terms::*;
pub use view::*;
