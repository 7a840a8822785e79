//! The referee changes the table by hand (M11).

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    check::{Checked, Deed, Wanted, illegal, line, list, malformed, words},
    wire::{Edit, Effect, LIMITS, Who},
    world::{Card, Change, Circle, Entry, Happened, Key, Kind, News, Ruled, Spot},
};

impl Play<'_> {
    pub(super) fn change(&mut self, edits: &[Edit], to: Option<&[Who]>) -> Checked<()> {
        let circle = self.addressed(to)?;
        if list("edits", edits)?.is_empty() {
            return malformed("edits", "Give at least one edit.");
        }
        let truth = self.truth();
        let is_private = |edit: &Edit| match edit {
            Edit::Track { track, .. } | Edit::Effect { effect: Effect::Track { track, .. } } => {
                truth.find_track("", track).is_ok_and(|n| truth.track(n).secret)
            }
            Edit::Effect { effect: Effect::Counter { counter, .. } } => {
                truth.find("", counter, Wanted::Counter).is_ok_and(|it| truth.is_hidden(it))
            }
            _ => matches!(edit, Edit::Side { .. }),
        };
        let told = if edits.iter().all(is_private) { Circle::Only(Vec::new()) } else { circle.clone() };
        self.report(&told, News::Edited);
        for edit in edits {
            let deeds = self.deeds_of(edit, &circle)?;
            let circle = match (edit, &circle) {
                (Edit::Bonus { .. } | Edit::Rename { .. } | Edit::Eliminate { .. }, _) => Circle::All,
                (Edit::Side { player, .. }, _) => Circle::Only(vec![*player]),
                (Edit::Control { player: Some(player), .. }, Circle::Only(players)) => {
                    Circle::Only(players.iter().copied().chain([*player]).collect())
                }
                (Edit::AddCounter { counter }, Circle::Only(players)) => {
                    Circle::Only(players.iter().copied().chain(self.owner_of(counter)).collect())
                }
                (Edit::Effect { effect: Effect::Counter { counter, .. } }, _) => self.watchers(counter, &circle)?,
                _ => circle.clone(),
            };
            self.carry_out(&circle, Who::REFEREE, deeds, None);
        }
        self.record(Ruled::Edited, told, "the last change to the table".to_owned());
        Ok(())
    }

    fn deeds_of(&mut self, edit: &Edit, circle: &Circle) -> Checked<Vec<Deed>> {
        let fresh = Key(self.count());
        match edit {
            Edit::Show { counter } => self.sight(counter, circle)?,
            Edit::Hide { counter } => self.conceal(counter)?,
            _ => {}
        }
        let truth = self.truth();
        let find = |id: &String, wanted| truth.find("edits", id, wanted);
        let character = |id| find(id, Wanted::Character);
        let change = match edit {
            Edit::Put { card, at } => {
                let card = find(card, Wanted::Any)?;
                let wanted = match truth.board.kind(card) {
                    Some(Kind::Thing) => Wanted::CharacterOrPlace,
                    Some(Kind::Character | Kind::Knowledge | Kind::Secret(_)) => Wanted::Place,
                    _ => return malformed("edits", "Only characters and treasures can be put somewhere."),
                };
                Change::at(card, Spot::At(find(at, wanted)?))
            }
            Edit::Control { character: id, player } => {
                let player = player.map(|player| truth.find_player("edits", player)).transpose()?;
                return Ok(vec![Deed::Change(Change::Control(character(id)?, player)), Deed::Debrief(character(id)?)]);
            }
            Edit::Knows { character: id, treasure, knows } => {
                let treasure = find(treasure, Wanted::Treasure)?;
                self.require(
                    !truth.board.is(treasure, Kind::Thing),
                    "M7",
                    "A thing is carried, not known: put it with someone.",
                )?;
                Change::Knows(character(id)?, treasure, *knows)
            }
            Edit::Captor { character: id, captor } => {
                Change::Captor(character(id)?, captor.as_ref().map(character).transpose()?)
            }
            Edit::Admit { character: id, place, admitted } => {
                let entry = if *admitted { Entry::Always } else { Entry::Barred };
                Change::Entry(character(id)?, find(place, Wanted::Place)?, entry)
            }
            Edit::Access { character: id, treasure, granted } => {
                Change::Access(character(id)?, find(treasure, Wanted::Treasure)?, *granted)
            }
            Edit::Authority { character: id, authority } => Change::Authority(character(id)?, *authority),
            Edit::Remove { card, removed } => {
                let card = find(card, Wanted::Any)?;
                let within =
                    |key| truth.board.at(key) == Spot::At(card) || truth.board.outwards(key).any(|it| it == card);
                let occupied =
                    truth.board.cards().any(|(key, _)| key != card && !truth.board.removed(key) && within(key));
                let in_use = *removed && truth.board.is(card, Kind::Place) && occupied;
                self.require(!in_use, "M11", "Empty a place before removing it.")?;
                Change::Removed(card, *removed)
            }
            Edit::Describe { card, name, description } => {
                let key = find(card, Wanted::Any)?;
                let Some(old) = truth.board.card(key) else { return Ok(Vec::new()) };
                let limit = if matches!(old.kind, Kind::Crime | Kind::Evidence) { LIMITS.line } else { LIMITS.name };
                let description = line("description", &Some(description.clone()), LIMITS.text)?.unwrap_or_default();
                Change::Card(key, Card { name: words("name", name, limit)?, description, ..old.clone() })
            }
            Edit::Side { player, side } => {
                Change::Side(truth.find_player("edits", *player)?, Some(truth.find_side("edits", side)?))
            }
            Edit::Track { track, value } => {
                let n = truth.find_track("edits", track)?;
                let track = truth.track(n);
                if !(track.min..=track.max).contains(value) {
                    return malformed("edits", format!("{} runs from {} to {}.", track.name, track.min, track.max));
                }
                // In everyone's sight it is the table's figure that is set; secret pushes stay on top of it.
                let board = if *circle == Circle::All && !track.secret { truth.seen() } else { &truth.board };
                Change::Shift(fresh, n, value - board.track(n, track))
            }
            Edit::AddCounter { counter } => return self.new_counter(fresh, counter),
            Edit::Show { .. } | Edit::Hide { .. } => return Ok(Vec::new()),
            Edit::Effect { effect: Effect::Reveal { .. } } => {
                return illegal("M10", "A secret is shown by revealing it, not by changing the table.");
            }
            Edit::Bonus { player, by } => {
                self.require(truth.book.procedure.bonus.is_some(), "M21", "This scenario has no bonuses.")?;
                Change::Bonus(fresh, truth.find_player("edits", *player)?, *by)
            }
            Edit::Rename { faction, name } => {
                Change::Renamed(truth.find_faction("edits", faction)?, Some(words("name", name, LIMITS.name)?))
            }
            Edit::Eliminate { faction, out } => Change::Out(truth.find_faction("edits", faction)?, *out),
            Edit::Effect { effect } => {
                let plan = truth.decree(&truth.read_effects(std::slice::from_ref(effect))?, self.state.counter)?;
                self.emit(Audience::NOBODY, Happened::Counter(plan.counter));
                return Ok(plan.deeds);
            }
        };
        Ok(vec![Deed::Change(change)])
    }
}
