//! The referee's powers (M11).

use super::{Play, Played};
use crate::{
    check::{Checked, Deed, Wanted, illegal, line, list, malformed, untimely, words},
    scenario::TURN_LIMIT,
    wire::{Action, Ask, Edit, Effect, Fate, LIMITS, Phase, Waiver, Who},
    world::{Card, Change, Circle, Entry, Key, Kind, News, Ruled, Spot},
};

impl Play<'_> {
    pub(super) fn referee(&mut self, action: &Action) -> Played {
        Ok(match action {
            Action::Begin => self.begin(),
            Action::DealSides => self.deal_sides(),
            Action::Rate(ruling) => self.rate(ruling),
            Action::SendBack { argument, note } => self.send_back(*argument, note),
            Action::Amend { argument, effects, waive } => self.amend(*argument, effects, waive.unwrap_or(false)),
            Action::Call { player, case, rating } => self.call(*player, case, *rating),
            Action::For { player, action } => return self.enter_for(*player, Some(action)),
            Action::Skip { player } => return self.enter_for(*player, None),
            Action::Rank { argument, parties } => self.rank(*argument, parties),
            Action::CloseConflict { argument } => self.close_conflict(*argument),
            Action::Leave { character, place, grant } => self.rule_on_leave(character, place, *grant),
            Action::Narrate { text } => self.narrate(text, None),
            Action::Whisper { to, text } => self.narrate(text, Some(to)),
            Action::Change { edits, to } => self.change(edits, to.as_deref()),
            Action::Strike { fact } => self.strike(*fact),
            Action::Waive { rule, waived } => {
                self.waive(*rule, *waived);
                Ok(())
            }
            Action::TakeBack => self.take_back(),
            Action::Away { player, away } => self.mark_away(*player, *away),
            Action::AddPlayer { name } => self.add_player(name.as_deref()),
            Action::SetTurns { turns } => self.set_turns(*turns),
            Action::NextTurn => self.end_scene(),
            Action::End => self.end(),
            Action::Verdict(verdict) => self.verdict(verdict),
            _ => illegal("M11", "That is not one of the referee's powers."),
        }?)
    }

    fn begin(&mut self) -> Checked<()> {
        if !self.truth().asks().contains(&Ask::Begin) {
            return untimely("M1", "The first turn begins once, when everyone has picked.");
        }
        self.next_turn();
        Ok(())
    }

    fn end_scene(&mut self) -> Checked<()> {
        if self.clock().phase != Phase::Scene || self.state.common.live().next().is_some() {
            return untimely("M13", "A scene of role-play ends once its arguments are settled.");
        }
        self.next_turn();
        Ok(())
    }

    /// Plays an action for a player, or with `None` skips them. Only that player is told: the question may be secret.
    fn enter_for(&mut self, player: Who, action: Option<&Action>) -> Played {
        let mind = self.mind(self.truth().find_player("player", player)?);
        let forfeit = mind.asks().first().map(|ask| ask.forfeit());
        let Some(entered) = action.or(forfeit.as_ref()) else {
            return Ok(untimely("M11", format!("Nobody is waiting for {}.", mind.person(player)))?);
        };
        let news = if action.is_some() { News::Entered(player) } else { News::Skipped(player) };
        self.report(&Circle::Only(vec![player]), news);
        self.by_proxy = true;
        self.perform(player, entered)
    }

    fn mark_away(&mut self, player: Who, away: bool) -> Checked<()> {
        self.set_player(self.truth().find_player("player", player)?, |player| player.away = away);
        self.announce(News::Away(player, away));
        Ok(())
    }

    fn waive(&mut self, rule: Waiver, waived: bool) {
        self.set_clock(|clock| {
            clock.waived.retain(|&it| it != rule);
            clock.waived.extend(waived.then_some(rule));
            clock.waived.sort_unstable();
        });
        self.announce(News::Waived(rule, waived));
    }

    fn set_turns(&mut self, turns: Option<u32>) -> Checked<()> {
        let least = self.clock().turn.max(1);
        if self.clock().phase == Phase::Verdict {
            return untimely("M12", "Play has stopped for the verdict.");
        } else if turns.is_some_and(|turns| !(least..=TURN_LIMIT).contains(&turns)) {
            return malformed("turns", format!("The last turn is from {least} to {TURN_LIMIT}."));
        }
        self.set_clock(|clock| clock.last_turn = turns);
        self.announce(News::LastTurn(turns));
        Ok(())
    }

    fn strike(&mut self, number: u32) -> Checked<()> {
        let Some(id) = self.truth().fact(number).map(|fact| fact.id) else {
            return malformed("fact", format!("There is no fact {number}."));
        };
        self.set_argument(id, |argument| argument.fate = Some(Fate::Struck));
        self.report_on(id, News::Struck(number));
        self.record(Ruled::Struck(id), self.readers(number), format!("the striking of fact {number}"));
        Ok(())
    }

    fn change(&mut self, edits: &[Edit], to: Option<&[Who]>) -> Checked<()> {
        let circle = to.map_or(Ok(Circle::All), |to| self.truth().find_people("to", to).map(Circle::Only))?;
        if list("edits", edits)?.is_empty() {
            return malformed("edits", "Give at least one edit.");
        }
        let is_side = |edit: &Edit| matches!(edit, Edit::Side { .. });
        let told = if edits.iter().all(is_side) { Circle::Only(Vec::new()) } else { circle.clone() };
        self.report(&told, News::Edited);
        for edit in edits {
            let deeds = self.deeds_of(edit, &circle)?;
            let circle = match (edit, &circle) {
                (Edit::Side { player, .. }, _) => Circle::Only(vec![*player]),
                (Edit::Control { player: Some(player), .. }, Circle::Only(players)) => {
                    Circle::Only(players.iter().copied().chain([*player]).collect())
                }
                _ => circle.clone(),
            };
            self.carry_out(&circle, Who::REFEREE, deeds, None);
        }
        self.record(Ruled::Table, told, "the last change to the table".to_owned());
        Ok(())
    }

    fn deeds_of(&mut self, edit: &Edit, circle: &Circle) -> Checked<Vec<Deed>> {
        let fresh = Key(self.count());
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
                    "A thing is carried, not known: use `put`.",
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
                Change::Card(key, Card::new(old.kind, words("name", name, limit)?, description, old.of))
            }
            Edit::Side { player, side } => {
                Change::Side(truth.find_player("edits", *player)?, Some(truth.find_side("edits", side)?))
            }
            Edit::Track { track, value } => {
                let n = truth.find_track("edits", track)?;
                let track = &truth.book.tracks[n];
                if !(track.min..=track.max).contains(value) {
                    return malformed("edits", format!("{} runs from {} to {}.", track.name, track.min, track.max));
                }
                // In everyone's sight it is the table's figure that is set; secret pushes stay on top of it.
                let board = if *circle == Circle::All { truth.seen() } else { &truth.board };
                Change::Shift(fresh, n, value - board.track(n, track))
            }
            Edit::Effect { effect: Effect::Reveal { .. } } => return illegal("M10", "Use `reveal` to show a secret."),
            Edit::Effect { effect } => {
                let plan = truth.decree(&truth.read_effects(std::slice::from_ref(effect))?, self.state.counter)?;
                while self.state.counter < plan.counter {
                    self.count();
                }
                return Ok(plan.deeds);
            }
        };
        Ok(vec![Deed::Change(change)])
    }
}
