//! Free moves and leave (M3). None of this consults the truth: a move is seeming if a later belief covers it.

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    check::{Checked, Stride, Wanted, illegal, line},
    wire::{FreeMove, LIMITS, Manner, Phase, Text, Who},
    world::{Belief, Change, Circle, Entry, Footstep, Happened, Key, News, Petition, Ruled, Slot},
};

impl Play<'_> {
    pub(super) fn free_move(&mut self, by: Who, wish: &FreeMove) -> Checked<()> {
        self.walk(by, self.mind(by).stride(wish)?);
        Ok(())
    }

    /// Moves a character unseen, for those who hold its `cover`, or else for the table. Gives who saw.
    pub(super) fn shift(&mut self, change: Change, cover: Option<Belief>) -> Circle {
        let Some(cover) = cover else {
            self.emit(Audience::All, Happened::Shown(vec![change]));
            return Circle::All;
        };
        let knowers = self.holders(&cover);
        self.confide(knowers.iter().copied().chain([Who::REFEREE]), vec![Belief { change, ..cover }]);
        Circle::Only(knowers)
    }

    pub(super) fn walk(&mut self, by: Who, stride: Stride) {
        let mind = self.mind(by);
        let (character, turn) = (stride.character, self.clock().turn);
        let cover = mind.belief(Slot::At(character)).cloned();
        let change = Change::At(character, stride.to, stride.pose.clone());
        let from = if stride.manner == Some(Manner::Unseen) { stride.from } else { mind.seen().at(character) };
        let news = News::Moved { character, from, to: stride.to, pose: stride.pose };

        // A pretence once dropped, or leave once shown at the door, is past recall.
        let recallable =
            self.clock().phase == Phase::Moves && stride.manner != Some(Manner::Openly) && stride.leave.is_empty();
        let before = mind.ground(stride.manner).value(Slot::At(character));
        let footstep = Footstep { character, manner: stride.manner, before, after: change.clone() };

        let circle = match (stride.manner, cover) {
            (Some(Manner::Openly), Some(cover)) => {
                self.show(vec![change], cover.stamp);
                Circle::All
            }
            (manner, cover) => self.shift(change, cover.filter(|_| manner == Some(Manner::Unseen))),
        };
        self.report(&circle, news);
        let used: &[bool] = match stride.manner {
            Some(Manner::Unseen) => &[true],
            Some(Manner::Openly) => &[true, false],
            _ => &[false],
        };
        used.iter().for_each(|&unseen| self.tell([by], Happened::MoveUsed { turn, character, unseen }));
        if recallable {
            self.tell([by], Happened::Footstep(Box::new(footstep)));
        }

        for place in stride.leave {
            let known = circle == Circle::All && self.state.common.board.entry(character, place) == Entry::Once;
            let (spent, stamp) = (vec![Change::Entry(character, place, Entry::Barred)], self.count());
            if known {
                self.emit(Audience::All, Happened::Shown(spent));
            } else {
                self.enact(&Circle::Only(vec![by]), spent, stamp, None);
            }
        }
    }

    pub(super) fn take_back_move(&mut self, by: Who) -> Checked<()> {
        let mind = self.mind(by);
        let Some(Footstep { character, manner, before, .. }) = mind.last_footstep().cloned() else {
            return illegal("M3", "You have no free move to take back.");
        };
        let unseen = manner == Some(Manner::Unseen);
        let cover = mind.belief(Slot::At(character)).filter(|_| unseen).cloned();
        let circle = self.shift(before, cover);
        self.report(&circle, News::MovedBack(character));
        self.tell([by], Happened::MoveTakenBack { character, unseen });
        Ok(())
    }

    pub(super) fn ask_leave(&mut self, by: Who, character: &str, place: &str, text: &Option<Text>) -> Checked<()> {
        let mind = self.mind(by);
        self.require(self.game.book.settings.refereed(), "M16", "With no referee to give leave, argue a way in.")?;
        self.require_play("M3", "Leave is asked during play.")?;
        let character = mind.find("character", character, Wanted::Character)?;
        let (place, name) = (mind.find("place", place, Wanted::Place)?, mind.mid(character));
        let Some(&manner) = mind.manners(character).first() else {
            return illegal("M3", format!("You do not control {name}."));
        };
        if mind.lets_in(mind.ground(manner), character, place) {
            return illegal("M3", format!("No leave is needed for {name} to enter {}.", mind.mid(place)));
        }
        let asked = mind.private.petitions.iter().any(|it| (it.character, it.place) == (character, place));
        self.require(!asked, "M3", "The referee has that request already.")?;
        let petition = Petition { by, character, place, text: line("text", text, LIMITS.line)? };
        let mut petitions = self.private(Who::REFEREE).petitions.clone();
        petitions.push(petition);
        self.file_petitions(petitions, &[by]);
        self.report(&self.witnesses(by, character), News::AskedLeave(by, character, place));
        Ok(())
    }

    /// Who hears of leave for a player's character: the table, unless the player is moving it unseen.
    fn witnesses(&self, player: Who, character: Key) -> Circle {
        let hidden = self.mind(player).belief(Slot::At(character)).is_some();
        if hidden { Circle::Only(vec![player]) } else { Circle::All }
    }

    /// Gives the referee the whole list, and each of `askers` their own part.
    fn file_petitions(&mut self, petitions: Vec<Petition>, askers: &[Who]) {
        for &by in askers {
            self.tell([by], Happened::Petitions(petitions.iter().filter(|it| it.by == by).cloned().collect()));
        }
        self.tell([Who::REFEREE], Happened::Petitions(petitions));
    }

    pub(super) fn rule_on_leave(&mut self, character: &str, place: &str, grant: bool) -> Checked<()> {
        let truth = self.truth();
        let character = truth.find("character", character, Wanted::Character)?;
        let place = truth.find("place", place, Wanted::Place)?;
        let (ruled, rest): (Vec<_>, _) =
            truth.private.petitions.iter().cloned().partition(|it| (it.character, it.place) == (character, place));
        let askers: Vec<Who> = ruled.iter().map(|petition| petition.by).collect();
        let circles: Vec<Circle> = if !askers.is_empty() {
            askers.iter().map(|&by| self.witnesses(by, character)).collect()
        } else if [character, place].iter().all(|&card| truth.seen().card(card).is_some()) {
            // Unasked, it is said aloud whoever truly controls the character: silence would be telling.
            vec![Circle::All]
        } else {
            vec![Circle::Only(vec![truth.board.speaks_for(character)])]
        };
        let words = format!("the leave for {} to enter {}", truth.mid(character), truth.mid(place));
        self.file_petitions(rest, &askers);
        let (stamp, mut given) = (self.count(), None);
        for circle in circles {
            self.introduce(&circle, [character, place]);
            let hearer = if let Circle::Only(players) = &circle { players.first() } else { None };
            let admitted = hearer.map_or_else(
                || self.state.common.board.entry(character, place),
                |&who| self.mind(who).board.entry(character, place),
            );
            if grant && admitted == Entry::Barred {
                let leave = vec![Change::Entry(character, place, Entry::Once)];
                if circle == Circle::All && self.truth().board.entry(character, place) == Entry::Always {
                    // A secret admission outlasts the visit.
                    self.remedy.shown.push(Slot::Entry(character, place).blank());
                    self.emit(Audience::All, Happened::Shown(leave));
                } else {
                    self.enact(&circle, leave, stamp, None);
                }
                given = given.filter(|earlier| *earlier == Circle::All).or_else(|| Some(circle.clone()));
            }
            self.report(&circle, News::Leave(character, place, grant));
        }
        if let Some(circle) = given {
            self.record(Ruled::Edited, circle, words);
        }
        Ok(())
    }
}
