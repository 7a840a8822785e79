//! Effects in words.

use crate::v2::{
    wire::Effect,
    world::{Key, Kind, Mind},
};

impl Mind<'_> {
    pub fn effect_words(&self, effect: &Effect<Key>) -> String {
        let n = |key: &Key| self.mid(*key);
        let within =
            |place: &Option<Key>, word: &str| place.map_or_else(String::new, |it| format!(" {word} {}", n(&it)));
        match effect {
            Effect::Move { character, to } => format!("Move {} to {}", n(character), n(to)),
            Effect::Recruit { character } => format!("Win control of {}", n(character)),
            Effect::Steal { thief, treasure, copy } => {
                let copied = *copy && self.board.is(*treasure, Kind::Thing);
                format!("Have {} {} {}", n(thief), if copied { "copy" } else { "steal" }, n(treasure))
            }
            Effect::HandOver { treasure, to } if self.board.is(*to, Kind::Place) => {
                format!("Leave {} in {}", n(treasure), n(to))
            }
            Effect::HandOver { treasure, to } => format!("Hand {} to {}", n(treasure), n(to)),
            Effect::GrantAccess { character, treasure } => format!("Give {} access to {}", n(character), n(treasure)),
            Effect::Crime { text } if self.is_open_crime(text) => {
                format!("The crime: {text}")
            }
            Effect::Crime { text } => format!("Establish a crime: {text}"),
            Effect::Evidence { against, text } => format!("Find evidence against {}: {text}", n(against)),
            Effect::Arrest { officer, suspect } => format!("Have {} arrest {}", n(officer), n(suspect)),
            Effect::Release { character } => format!("Free {}", n(character)),
            Effect::Reveal { secret, to } => {
                format!("Reveal secret {secret} to {}", to.as_ref().map_or("everyone".to_owned(), |to| self.people(to)))
            }
            Effect::Admit { character, place } => format!("Admit {} to {} for good", n(character), n(place)),
            Effect::ChangeSide { side, player } => {
                let side = self.find_side("", side).map_or(side.as_str(), |it| &self.book.sides[it].name);
                let whose = player.map_or_else(String::new, |who| format!(" of {}", self.person(who)));
                format!("Change {}side{whose} to {side}", if player.is_some() { "the " } else { "" })
            }
            Effect::Remove { character } => format!("Remove {} from the story", n(character)),
            Effect::AddCharacter { name, place, mine, .. } => {
                format!(
                    "Add a character, {name}{}{}",
                    within(place, "in"),
                    if *mine { ", and take control" } else { "" }
                )
            }
            Effect::AddPlace { name, inside, .. } => format!("Add a place, {name}{}", within(inside, "in")),
            Effect::AddTreasure { name, at, .. } => {
                let carried = at.is_some_and(|at| self.board.is(at, Kind::Character));
                format!("Add a treasure, {name}{}", within(at, if carried { "with" } else { "in" }))
            }
            Effect::Track { track, by } => {
                let Ok(track) = self.find_track("", track) else { return "Change something unseen".to_owned() };
                format!(
                    "{} {} by {}",
                    if *by < 0 { "Lower" } else { "Raise" },
                    self.track(track).name,
                    by.unsigned_abs()
                )
            }
            Effect::Counter { counter, by, status } => {
                let verb = if *by < 0 { "Weaken" } else { "Strengthen" };
                let push = format!("{verb} {} by {}", n(counter), by.unsigned_abs());
                match (by, status.as_deref().map(str::trim)) {
                    (_, None) => push,
                    (0, Some("")) => format!("Clear the status of {}", n(counter)),
                    (0, Some(status)) => format!("Mark {} “{status}”", n(counter)),
                    (_, Some("")) => format!("{push}, and clear its status"),
                    (_, Some(status)) => format!("{push}, and mark it “{status}”"),
                }
            }
        }
    }
}
