//! Sitting down: characters, sides, factions and latecomers (M1).

use parlour_core::{
    Audience,
    scenario::{check_name, same_word},
};
use unicode_normalization::UnicodeNormalization;

use super::Play;
use crate::v2::{
    check::{Checked, Wanted, illegal, malformed, untimely},
    scenario::{Subject, unused_id},
    wire::{ANY_SIDE, Phase, Who},
    world::{Belief, Change, Circle, Happened, Key, News, Player},
};

impl Play<'_> {
    /// Hands out the private papers and the factions' characters.
    pub fn set_out(&mut self) {
        for paper in &self.game.papers {
            self.tell([Who::REFEREE], Happened::Briefed(paper.clone()));
        }
        self.hide_counters();
        self.set_the_scene();
        self.everyone().for_each(|who| self.join_faction(who));
        self.excuse_pickers();
    }

    fn join_faction(&mut self, who: Who) {
        let Some(faction) = self.state.common.player(who).and_then(|player| player.faction) else { return };
        self.brief(who, Subject::Faction(faction));
        let member = |&key: &Key| self.game.book.extra(key).is_some_and(|extra| extra.faction == Some(faction));
        for character in self.state.common.board.controlled_by(Who::REFEREE).filter(member).collect::<Vec<_>>() {
            self.take_charge(who, character);
        }
        self.muster(who, faction);
        for paper in
            self.game.papers.iter().filter(|it| it.track.as_ref().is_some_and(|it| it.1.faction == Some(faction)))
        {
            self.tell([who], Happened::Briefed(paper.clone()));
            // A latecomer learns how their secret track has moved.
            let pushes = |it: &&Belief| matches!(it.change, Change::Shift(_, n, _) if paper.of == Subject::Track(n));
            self.confide([who], self.private(Who::REFEREE).beliefs.iter().filter(pushes).cloned().collect());
        }
    }

    pub(super) fn brief(&mut self, who: Who, of: Subject) {
        if let Some(paper) = self.game.papers.iter().find(|paper| paper.of == of) {
            self.tell([who], Happened::Briefed(paper.clone()));
        }
    }

    /// A pick is no argument: it learns no secret and undoes none, so a latecomer may get only a stand-in (M10b).
    fn take_charge(&mut self, who: Who, character: Key) {
        self.emit(Audience::All, Happened::Shown(vec![Change::Control(character, Some(who))]));
        self.brief(who, Subject::Character(character));
    }

    /// With no character left to pick, a player begins without one.
    pub(super) fn excuse_pickers(&mut self) {
        if self.state.common.board.unpicked().next().is_none() {
            self.everyone().for_each(|who| self.set_player(who, |player| player.needs_character = false));
        }
    }

    pub(super) fn pick(&mut self, by: Who, character: Option<&str>, side: Option<&str>) -> Checked<()> {
        if character.is_none() && side.is_none() {
            return malformed("character", "Choose a character, a side or both.");
        }
        if let Some(id) = character {
            let mind = self.mind(by);
            if mind.picker() != Some(by) {
                return untimely("M1", "Each player picks one character, in seat order, and it is not your pick.");
            }
            let character = mind.find("character", id, Wanted::Character)?;
            if !mind.seen().unpicked().any(|it| it == character) {
                return illegal("M1", format!("You cannot have {}. Pick someone who is free.", mind.mid(character)));
            }
            self.pick_character(by, character);
        }
        if let Some(id) = side {
            let side = match self.mind(by).find_side("side", id) {
                Err(_) if id == ANY_SIDE => None,
                found => Some(found?),
            };
            let free = self.state.common.player(by).is_some_and(|player| player.needs_side);
            self.require(free, "M1", "You have no side to pick. Changing side takes an argument.")?;
            match side {
                Some(side) => self.give_side(by, side),
                None => self.leave_side(by),
            }
        }
        Ok(())
    }

    /// To the table it looks like any other pick of a side.
    fn leave_side(&mut self, who: Who) {
        self.set_player(who, |player| player.needs_side = false);
        self.announce(News::PickedSide(who));
        self.whisper([who], News::AnySide);
    }

    /// Gives each player who left it open the side that has fewest, taking players and ties by lot.
    pub(super) fn even_sides(&mut self) {
        let (sides, audience) = (self.game.book.sides.len(), self.game.book.only([Who::REFEREE]));
        let open = |player: &&Player| sides > 0 && player.has_picked() && self.truth().board.side(player.who).is_none();
        let mut waiting: Vec<Who> = self.state.common.players.iter().filter(open).map(|player| player.who).collect();
        while !waiting.is_empty() {
            let who =
                waiting.swap_remove(self.dice.lot(waiting.len() as u32, format_args!("a player"), audience) as usize);
            let truth = self.truth();
            let size = |side| self.everyone().filter(|&it| truth.board.side(it) == Some(side)).count();
            let smallest: Vec<usize> = (0..sides).filter(|&side| (0..sides).all(|it| size(side) <= size(it))).collect();
            let drawn = self.dice.lot(smallest.len() as u32, format_args!("a side"), audience);
            self.give_side(who, smallest[drawn as usize]);
        }
    }

    fn pick_character(&mut self, by: Who, character: Key) {
        self.set_player(by, |player| player.needs_character = false);
        self.announce(News::Picked(by, character));
        self.take_charge(by, character);
    }

    fn give_side(&mut self, who: Who, side: usize) {
        let (circle, stamp) = (Circle::Only(vec![who]), self.count());
        self.enact(&circle, vec![Change::Side(who, Some(side))], stamp, None);
        if self.state.common.player(who).is_some_and(|player| player.needs_side) {
            self.set_player(who, |player| player.needs_side = false);
            self.announce(News::PickedSide(who));
        }
        self.report(&circle, News::Changed(vec![Change::Side(who, Some(side))]));
    }

    /// A player who passes takes the first character left, and a side by lot.
    pub(super) fn pick_for(&mut self, who: Who, character: bool, side: bool) {
        let first = self.state.common.board.unpicked().next();
        if let Some(character) = first.filter(|_| character) {
            self.pick_character(who, character);
        }
        if side {
            let (among, audience) = (self.game.book.sides.len(), self.audience(&Circle::Only(vec![who])));
            let side = self.dice.lot(among as u32, format_args!("a side"), audience);
            self.give_side(who, side as usize);
        }
    }

    pub(super) fn deal_sides(&mut self) -> Checked<()> {
        let (sides, audience) = (self.game.book.sides.len(), self.game.book.only([Who::REFEREE]));
        self.require(sides > 0, "M1", "This scenario has no sides.")?;
        if self.clock().phase != Phase::Picking {
            return untimely("M1", "Sides are dealt before the first turn.");
        }
        self.announce(News::SidesDealt);
        let first = self.dice.lot(sides as u32, format_args!("the first side dealt"), audience) as usize;
        let mut pack: Vec<usize> = (0..self.state.common.players.len()).map(|n| (first + n) % sides).collect();
        for who in self.everyone().skip(1) {
            let drawn = self.dice.lot(pack.len() as u32, format_args!("a side"), audience);
            self.give_side(who, pack.swap_remove(drawn as usize));
        }
        Ok(())
    }

    pub(super) fn add_player(&mut self, name: Option<&str>) -> Checked<()> {
        let (players, limit) = (&self.state.common.players, self.game.book.seat_limit());
        self.require(players.len() < limit, "M1", &format!("This table is full: it seats {limit} players."))?;
        let who = Who(players.len() as u8 + 1);
        let taken = |name: &str| same_word(name, "referee") || players.iter().any(|it| same_word(&it.name, name));
        let name =
            name.map_or_else(|| unused_id(&format!("player{}", who.0), taken), |name| name.trim().nfc().collect());
        check_name(&name).or_else(|message| malformed("name", message))?;
        if taken(&name) {
            return malformed("name", format!("There is already a seat called \"{name}\"."));
        }
        let (book, named) = (&self.game.book, self.truth().find_faction("name", &name).ok());
        let free = (0..book.factions.len()).filter(|&it| players.iter().all(|p| p.faction != Some(it)));
        let faction = free.min_by_key(|&it| (named != Some(it), book.unplayed.contains(&it)));
        self.emit(Audience::All, Happened::Player(Player::new(&self.game.book, who, name.into(), faction)));
        self.announce(News::Joined(who));
        self.join_faction(who);
        Ok(())
    }
}
