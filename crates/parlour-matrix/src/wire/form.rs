//! The one description of each effect's fields. The page's forms, a language model's menu and the renaming of an
//! effect's cards are all made from it, and the compiler holds it to [`Effect`].

use serde::Serialize;

use super::Effect;

/// A kind of effect, as blanks to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct EffectForm {
    /// The effect's `type`.
    pub kind: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Its fields.
    pub blanks: &'static [Blank],
}

/// One field of an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Blank {
    /// The field's name.
    pub field: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// What it holds.
    pub sort: BlankSort,
    /// Set if it may be left empty: what that means.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub empty: Option<&'static str>,
}

/// What a blank holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BlankSort {
    /// Any character.
    Character,
    /// A character that must be the arguer's by then.
    Mine,
    /// A counter.
    Counter,
    /// A place.
    Place,
    /// A treasure, or a secret's card.
    Treasure,
    /// A character or a place.
    Spot,
    /// A side.
    Side,
    /// A track.
    Track,
    /// A player.
    Player,
    /// Some players.
    Players,
    /// A secret's number.
    Secret,
    /// A thing, or knowledge.
    Nature,
    /// A new card's name.
    Name,
    /// A line of text.
    Line,
    /// A paragraph.
    Text,
    /// A switch that starts off.
    No,
    /// A whole number.
    Number,
}

/// The sort of card that a field names.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    Character,
    Counter,
    Place,
    Treasure,
    CharacterOrPlace,
    Any,
}

impl BlankSort {
    fn wanted(self) -> Wanted {
        match self {
            Self::Character | Self::Mine => Wanted::Character,
            Self::Counter => Wanted::Counter,
            Self::Place => Wanted::Place,
            Self::Treasure => Wanted::Treasure,
            Self::Spot => Wanted::CharacterOrPlace,
            _ => Wanted::Any,
        }
    }
}

/// A field is a `card`, `maybe` a card, or a plain `value`. `or` gives the meaning of leaving it empty.
macro_rules! forms {
    (@card $rename:ident $field:ident $sort:ident) => { $rename($field, BlankSort::$sort.wanted())? };
    (@maybe $rename:ident $field:ident $sort:ident) => {
        $field.as_ref().map(|card| $rename(card, BlankSort::$sort.wanted())).transpose()?
    };
    (@value $rename:ident $field:ident $sort:ident) => { Clone::clone($field) };
    (@empty) => { None };
    (@empty $empty:literal) => { Some($empty) };
    ($($variant:ident $kind:literal $title:literal {
        $($field:ident: $how:ident $sort:ident $label:literal $(or $empty:literal)?),* $(,)?
    })*) => {
        impl EffectForm {
            /// Every kind of effect.
            pub const ALL: &[Self] = &[$(Self {
                kind: $kind,
                title: $title,
                blanks: &[$(Blank {
                    field: stringify!($field),
                    label: $label,
                    sort: BlankSort::$sort,
                    empty: forms!(@empty $($empty)?),
                }),*],
            }),*];
        }

        impl<C> Effect<C> {
            /// The same effect with its cards named another way.
            pub(crate) fn map<D, E>(&self, mut rename: impl FnMut(&C, Wanted) -> Result<D, E>) -> Result<Effect<D>, E> {
                Ok(match self {
                    $(Self::$variant { $($field),* } => {
                        Effect::$variant { $($field: forms!(@$how rename $field $sort)),* }
                    })*
                })
            }
        }
    };
}

forms! {
    Move "move" "Move" { character: card Character "Who", to: card Place "To" }
    Recruit "recruit" "Recruit" { character: card Character "Who" }
    Steal "steal" "Steal" { thief: card Mine "Thief", treasure: card Treasure "What", copy: value No "Take a copy" }
    HandOver "hand_over" "Hand over" { treasure: card Treasure "What", to: card Spot "To" }
    GrantAccess "grant_access" "Grant access" { character: card Character "Who", treasure: card Treasure "What" }
    Crime "crime" "Establish a crime" { text: value Line "The crime" }
    Evidence "evidence" "Produce evidence" { against: card Character "Against", text: value Line "The evidence" }
    Arrest "arrest" "Arrest" { officer: card Mine "Officer", suspect: card Character "Suspect" }
    Release "release" "Release" { character: card Character "Who" }
    Reveal "reveal" "Reveal a secret" { secret: value Secret "Secret", to: value Players "To" or "Everyone" }
    Admit "admit" "Admit" { character: card Character "Who", place: card Place "Into" }
    ChangeSide "change_side" "Change side" { side: value Side "To", player: value Player "Player" or "The arguer" }
    Remove "remove" "Remove a character" { character: card Character "Who" }
    AddCharacter "add_character" "Add a character" {
        name: value Name "Name",
        description: value Text "Description" or "",
        place: maybe Place "Where" or "The usual place",
        mine: value No "The arguer controls them",
    }
    AddPlace "add_place" "Add a place" {
        name: value Name "Name",
        description: value Text "Description" or "",
        inside: maybe Place "Inside" or "Nowhere else",
    }
    AddTreasure "add_treasure" "Add a treasure" {
        name: value Name "Name",
        description: value Text "Description" or "",
        nature: value Nature "Sort" or "A thing",
        at: maybe Spot "Where" or "The usual place",
    }
    Track "track" "Change a track" { track: value Track "Track", by: value Number "By" }
    Counter "counter" "Change a counter" {
        counter: card Counter "Counter",
        by: value Number "Strength changes by",
        status: value Line "Status" or "As it is",
    }
}
