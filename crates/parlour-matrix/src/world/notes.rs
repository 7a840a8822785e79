//! What has been noted for the debrief (M32).

use serde::{Deserialize, Serialize};

use crate::v2::wire::{Assessment, Moment};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Notes {
    pub moments: Vec<Moment>,
    pub assessments: Vec<Assessment>,
}

/// One change to some notes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Note {
    Marked(Moment),
    Unmarked(u32),
    Assessed(Assessment),
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn fold(&mut self, note: &Note) {
        match note {
            Note::Marked(moment) => super::put(&mut self.moments, moment, |it| (it.turn, it.number)),
            Note::Unmarked(number) => self.moments.retain(|it| it.number != *number),
            Note::Assessed(said) => super::put(&mut self.assessments, said, |it| (it.by, it.goal.clone())),
        }
    }
}
