//! The stage: its squares, its scenery and the ways round it.

mod floor;
mod layout;
mod region;
mod square;

pub use floor::Floor;
pub(crate) use floor::Nearness;
pub use layout::Layout;
pub(crate) use region::Region;
pub use square::{BOARD_LIMIT, Facing, NotASquare, Square};
