//! The stage: its squares, its scenery and the ways round it.

mod floor;
mod layout;
mod paths;
mod region;
mod square;
mod terrain;

pub use floor::Floor;
pub use layout::Layout;
pub(crate) use paths::{Nearness, Route};
pub(crate) use region::Region;
pub use square::{BOARD_LIMIT, Facing, NotASquare, Square};
pub(crate) use terrain::Ground;
pub use terrain::{Going, Terrain, TerrainPicture};
