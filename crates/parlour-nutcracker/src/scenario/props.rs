//! Checks a file's kinds of troop, terrain and things, and the places that it names.

use parlour_core::scenario::{check_name, same_word};

use super::{Check, area, area::some_of};
use crate::v2::{Fate, Floor, Going, Ground, Kind, Layout, Side, Square, Terrain, Thing};

impl Check<'_> {
    /// Checks the name of item `number` of a list, which must differ from the `earlier` ones.
    pub(super) fn name<'n>(&mut self, list: &str, number: usize, name: &str, earlier: impl Iterator<Item = &'n str>) {
        let path = format!("{list}[{number}].name");
        if self.or_fault(path.clone(), check_name(name)).is_some()
            && earlier.take(number).any(|other| same_word(other, name))
        {
            self.fault(path, "Another has this name already.");
        }
    }

    pub(super) fn kinds(&mut self) -> Vec<Kind> {
        let kinds = &self.file.kinds;
        for (number, kind) in kinds.iter().enumerate() {
            self.name("kinds", number, &kind.name, kinds.iter().map(|kind| kind.name.as_str()));
            if !kind.plural.trim().is_empty() {
                self.or_fault(format!("kinds[{number}].plural"), check_name(&kind.plural));
            }
            let (barred, message): (&[Fate], _) = match kind.side {
                Side::Toys => {
                    (&[Fate::Stunned, Fate::Flees], "A row of the Toys' has only falls, retires and unscathed.")
                }
                Side::Mice => (&[Fate::Falls], "A row of the Mice's has only flees, stunned, retires and unscathed."),
            };
            if kind.row.iter().flatten().any(|fate| barred.contains(fate)) {
                self.fault(format!("kinds[{number}].row"), message);
            }
        }
        kinds.iter().map(|kind| Kind { plural: kind.plural_or_usual(), ..kind.clone() }).collect()
    }

    pub(super) fn ground(&mut self, layout: &Layout) -> Ground {
        let mut ground = Ground::default();
        for (number, written) in self.file.terrain.iter().enumerate() {
            let Terrain { ref name, picture, ref at, going, only, cover, screen } = *written;
            self.or_fault(format!("terrain[{number}].name"), check_name(name));
            let is_scenery = |square: &Square| {
                !square.is_on_floor()
                    || [&layout.pot, &layout.toy_box, &layout.presents].iter().any(|list| list.contains(square))
            };
            let shuts_door = |square: &Square| {
                (going == Going::Blocked || only == Some(Side::Toys)) && layout.doors.contains(square)
            };
            let is_taken = |square: &Square| ground.terrain.iter().any(|other| other.at.binary_search(square).is_ok());
            let at = area::read(at, layout).and_then(|at| {
                none_of(&at, is_scenery, "Terrain lies on the open floor, and so not on")?;
                none_of(&at, shuts_door, "The Mice must be able to use the door on")?;
                none_of(&at, is_taken, "There is other terrain already on")?;
                Ok(at)
            });
            if let Some(at) = self.or_fault(format!("terrain[{number}].at"), at) {
                ground.terrain.push(Terrain { name: name.clone(), picture, at, going, only, cover, screen });
            }
        }
        ground
    }

    pub(super) fn things(&mut self, floor: &Floor) -> Vec<Thing> {
        let things = &self.file.things;
        let checked =
            things.iter().enumerate().filter_map(|(number, &Thing { ref name, picture, ref at, only, strike })| {
                self.name("things", number, name, things.iter().map(|thing| thing.name.as_str()));
                let square = area::read(at, floor.layout()).and_then(|squares| match squares[..] {
                    [square] if floor.is_open(square) => Ok(square),
                    _ => Err("A thing lies on one open square of the floor.".into()),
                });
                Some(Thing {
                    name: name.clone(),
                    picture,
                    at: self.or_fault(format!("things[{number}].at"), square)?,
                    only,
                    strike,
                })
            });
        checked.collect()
    }
}

/// Refuses the squares that fail a test, by naming them after `words`.
pub(super) fn none_of(squares: &[Square], is_wrong: impl Fn(&Square) -> bool, words: &str) -> Result<(), String> {
    let wrong: Vec<Square> = squares.iter().copied().filter(is_wrong).collect();
    if wrong.is_empty() { Ok(()) } else { Err(format!("{words} {}.", some_of(&wrong))) }
}

/// Checks that a side's figures can be in each of `squares`.
pub(super) fn admit(floor: &Floor, side: Side, squares: &[Square]) -> Result<(), String> {
    squares.iter().try_for_each(|&square| match (square, side) {
        (Square::BOX, Side::Mice) | (Square::KITCHEN, Side::Toys) => {
            Err(format!("This side cannot be in the {square}."))
        }
        (Square::BOX, _) if floor.layout().toy_box.is_empty() => Err("The board needs a box (B) for this.".into()),
        (Square::KITCHEN, _) if floor.layout().doors.is_empty() => {
            Err("There is no kitchen without a door (D).".into())
        }
        _ => Ok(()),
    })?;
    none_of(
        squares,
        |&square| square.is_on_floor() && !floor.open_to(side).contains(square),
        "This side cannot stand on",
    )
}
