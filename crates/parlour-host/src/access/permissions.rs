//! What each holder of a token may do.

use parlour_core::{
    Refusal,
    table::{AnyTable, Viewer},
};

use super::Holder;
use crate::failure::{forbidden, untimely};

/// Something that not every token may do at a table.
#[derive(Clone, Copy)]
pub enum Right {
    /// Change the seats, the links, the door, the members, the controls or the timer.
    Manage,
    /// Read the scenario file, which may hold private briefs.
    ReadScenario,
    /// Read the whole game.
    ReadRecord,
    /// Read who did what, which quotes secret arguments.
    ReadContributions,
}

impl Holder {
    pub(crate) fn check(self, right: Right, table: &dyn AnyTable) -> Result<(), Refusal> {
        let (referee, over) = (matches!(self, Self::Seat(seat) if table.is_referee(seat)), table.outcome().is_some());
        match right {
            Right::Manage | Right::ReadContributions if self != Self::Host && !referee => {
                Err(forbidden("Only the host or the referee may do that."))
            }
            Right::ReadScenario if !referee && !over => {
                Err(forbidden("Only the referee may read the scenario before the game ends."))
            }
            Right::ReadContributions if !referee && !over => {
                Err(forbidden("Only the referee may see who did what before the game ends."))
            }
            Right::ReadRecord if !over => {
                Err(untimely("The record holds every secret and the seed, so it comes when the game is over."))
            }
            _ => Ok(()),
        }
    }

    /// Deleting takes no table, since one that does not open can be deleted too.
    pub(crate) fn check_delete(self) -> Result<(), Refusal> {
        if self == Self::Host { Ok(()) } else { Err(forbidden("Only the host may delete a table.")) }
    }

    /// A saved game holds every secret and the seed, so it is given only to one who holds the storage anyway.
    pub(crate) fn check_save(self, own_device: bool) -> Result<(), Refusal> {
        match (own_device, self) {
            (true, Self::Host) => Ok(()),
            (true, _) => Err(forbidden("Only the host may save a game to a file.")),
            (false, _) => {
                Err(forbidden("A server keeps a game's secrets until it is over, so it cannot be saved yet."))
            }
        }
    }

    /// The seat that it plays.
    pub(crate) fn seat(self) -> Result<usize, Refusal> {
        match self {
            Self::Seat(seat) => Ok(seat),
            Self::Host | Self::Watcher => Err(forbidden("This link watches; it takes a seat's link to play.")),
        }
    }
}

/// Whose eyes `as` asks to see through.
pub fn eyes(named: &str) -> Result<Viewer, Refusal> {
    match named.parse() {
        Ok(seat) => Ok(Viewer::Seat(seat)),
        Err(_) if named == "public" => Ok(Viewer::Public),
        Err(_) => Err(Refusal::malformed("as", "`as` must be a seat's number, or \"public\".")),
    }
}
