//! Moving, showing and hiding counters (M30).

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    check::{Checked, Deed, Stride, Wanted, illegal, malformed, untimely, words},
    scenario::{check_symbol, place_at},
    wire::{FreeMove, LIMITS, NewCounter, Position, Text, Who},
    world::{Belief, Card, Change, Circle, Happened, Key, News, Pose, STRENGTH_LIMIT, Slot, Spot, Token},
};

impl Play<'_> {
    /// Gives the referee the counters that start hidden.
    pub(super) fn hide_counters(&mut self) {
        if !self.game.hidden.is_empty() {
            let stamp = self.count();
            let beliefs = self.game.hidden.iter().map(|it| Belief { change: it.clone(), stamp, secret: None });
            self.confide([Who::REFEREE], beliefs.collect());
        }
    }

    /// Gives a player their faction's units, each as openly as it stands.
    pub(super) fn muster(&mut self, who: Who, faction: usize) {
        let truth = self.truth();
        let theirs = |&key: &Key| {
            truth.board.controller(key).is_none()
                && truth.board.token(key).is_some_and(|it| it.faction == Some(faction))
        };
        let (mut open, mut hidden) = (Vec::new(), Vec::new());
        for key in truth.board.counters().filter(theirs) {
            let control = Change::Control(key, Some(who));
            match truth.belief(Slot::At(key)).filter(|_| truth.seen().card(key).is_none()) {
                Some(cover) => {
                    let all = truth.board.sighting(key).into_iter().chain([control]);
                    hidden.extend(all.map(|change| Belief { change, ..cover.clone() }));
                }
                None => open.push(control),
            }
        }
        if !open.is_empty() {
            self.emit(Audience::All, Happened::Shown(open));
        }
        self.confide([who, Who::REFEREE], hidden);
    }

    fn spot_at(&self, by: Who, position: Position) -> Spot {
        place_at(&self.game.book.extras, &self.mind(by).board, position).map_or(Spot::Nowhere, Spot::At)
    }

    /// Puts a counter or a character at a point. For a player, crossing into another place is a free move.
    pub(super) fn place(&mut self, by: Who, id: &str, position: Position) -> Checked<()> {
        let mind = self.mind(by);
        let character = mind.find("counter", id, Wanted::Character)?;
        self.require(mind.book.geography.is_some(), "M30", "This scenario has no map to put things on.")?;
        if !mind.may_place(character) {
            return illegal("M30", format!("You cannot move {}.", mind.mid(character)));
        }
        let (from, pose) = (mind.board.at(character), Pose { position: Some(position), ..Pose::default() });
        // Between the places, a player's counter is still reckoned to be in the one that it came from.
        let to = Some(self.spot_at(by, position)).filter(|&to| by.is_referee() || to != Spot::Nowhere).unwrap_or(from);
        if !by.is_referee() && to != from {
            if !mind.may_move() {
                let there = to.key().map(|it| mind.mid(it)).unwrap_or_default();
                return untimely(
                    "M3",
                    format!("It takes an argument to bring {} to {there} now.", mind.mid(character)),
                );
            }
            let wish = FreeMove { character: id.to_owned(), to: to.key().map(|it| mind.id(it)), ..FreeMove::default() };
            let stride = Stride { pose, ..mind.stride(&wish)? };
            self.walk(by, stride);
            return Ok(());
        }
        let cover = mind.belief(Slot::At(character)).cloned();
        let circle = self.shift(Change::At(character, to, pose.clone()), cover);
        if to != from {
            self.report(&circle, News::Moved { character, from, to, pose });
        }
        Ok(())
    }

    pub(super) fn new_counter(&self, key: Key, new: &NewCounter) -> Checked<Vec<Deed>> {
        let truth = self.truth();
        self.require(truth.book.geography.is_some(), "M30", "This scenario has no map to put things on.")?;
        let symbol = check_symbol(new.symbol.as_deref().unwrap_or_default()).or_else(|it| malformed("symbol", it))?;
        if new.strength.is_some_and(|it| !(0..=STRENGTH_LIMIT).contains(&it)) {
            return malformed("strength", format!("A strength runs from 0 to {STRENGTH_LIMIT}."));
        }
        let faction = new.faction.as_ref().map(|id| truth.find_faction("faction", id)).transpose()?;
        let token = Token { symbol, faction, marker: new.marker.unwrap_or(false), strength: new.strength };
        let card = Card::counter(words("name", &new.name, LIMITS.name)?, Text::default(), token);
        let pose = Pose { position: Some(new.position), ..Pose::default() };
        let at = Change::At(key, self.spot_at(Who::REFEREE, new.position), pose);
        let control = self.owner_of(new).map(|who| Change::Control(key, Some(who)));
        Ok([Change::Card(key, card), at].into_iter().chain(control).map(Deed::Change).collect())
    }

    /// The player of a new counter's faction.
    pub(super) fn owner_of(&self, new: &NewCounter) -> Option<Who> {
        let faction = self.truth().find_faction("", new.faction.as_ref()?).ok();
        self.state.common.players.iter().find(|it| faction.is_some() && it.faction == faction).map(|it| it.who)
    }

    /// Who sees a counter changed by hand: its player always, and the table only if the counter is in its sight.
    pub(super) fn watchers(&self, id: &str, circle: &Circle) -> Checked<Circle> {
        let truth = self.truth();
        let counter = truth.find("counter", id, Wanted::Counter)?;
        let owner = truth.board.controller(counter).into_iter();
        Ok(match circle {
            Circle::Only(players) => Circle::Only(owner.chain(players.iter().copied()).collect()),
            Circle::All if truth.is_hidden(counter) => Circle::Only(owner.collect()),
            Circle::All => Circle::All,
        })
    }

    /// Shows `circle` a counter as it stands. Those who alone are shown it do not see where it goes next.
    pub(super) fn sight(&mut self, id: &str, circle: &Circle) -> Checked<()> {
        let counter = self.truth().find("counter", id, Wanted::Counter)?;
        let changes = self.truth().board.sighting(counter);
        let news = News::Changed(vec![self.truth().board.value(Slot::At(counter))]);
        if let Circle::Only(players) = circle {
            for &who in players.iter().filter(|who| !who.is_referee()) {
                let mind = self.mind(who);
                let unknown = changes.iter().filter(|it| mind.board.value(it.slot()) != **it);
                let stamp = |change: &Change| mind.belief(change.slot()).map_or(0, |it| it.stamp);
                let beliefs = unknown.map(|it| Belief { change: it.clone(), stamp: stamp(it), secret: None }).collect();
                self.confide([who], beliefs);
            }
        } else {
            let stamp = self.count();
            self.enact(circle, changes, stamp, None);
        }
        self.report(circle, news);
        Ok(())
    }

    /// The table loses sight of a counter. Its player does not.
    pub(super) fn conceal(&mut self, id: &str) -> Checked<()> {
        let truth = self.truth();
        let counter = truth.find("counter", id, Wanted::Counter)?;
        let in_sight = truth.seen().card(counter).is_some() && truth.seen().at(counter) != Spot::Missing;
        self.require(in_sight, "M30", "The table cannot see that counter as it is.")?;
        let (real, lost) = (truth.board.value(Slot::At(counter)), vec![Change::at(counter, Spot::Missing)]);
        let owner = Circle::Only(truth.board.controller(counter).into_iter().collect());
        for (circle, changes) in [(Circle::All, lost.clone()), (owner, vec![real])] {
            let stamp = self.count();
            self.enact(&circle, changes, stamp, None);
        }
        self.announce(News::Changed(lost));
        Ok(())
    }
}
