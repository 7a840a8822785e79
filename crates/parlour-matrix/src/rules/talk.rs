//! Talk, narration and whispers (M11, M13). They live in the log, and change nothing on the table.

use super::Play;
use crate::v2::{
    check::{Checked, Wanted, illegal, malformed, words},
    wire::{LIMITS, Who},
    world::{Circle, Happened, Key, News, Remark},
};

impl Play<'_> {
    fn listeners(&self, by: Who, to: Option<&[Who]>) -> Checked<(Option<Vec<Who>>, Circle)> {
        let Some(to) = to else { return Ok((None, Circle::All)) };
        let to = self.mind(by).find_people("to", to)?;
        if to.iter().all(|&who| who == by) {
            return malformed("to", "Name someone to talk to, or talk to the whole table.");
        }
        let circle = Circle::Only(to.iter().copied().chain([by]).collect());
        Ok((Some(to), circle))
    }

    pub(super) fn say(&mut self, by: Who, text: &str, to: Option<&[Who]>, character: Option<&str>) -> Checked<()> {
        let (text, (to, circle), mind) = (words("text", text, LIMITS.text)?, self.listeners(by, to)?, self.mind(by));
        let character = character.map(|id| mind.find("character", id, Wanted::Character)).transpose()?;
        if let Some(other) = character.filter(|key| !mind.voices().contains(key)) {
            return illegal("M13", format!("You may speak only as your own characters, not as {}.", mind.mid(other)));
        }
        let unknown = |&key: &Key| to.is_none() && !by.is_referee() && mind.seen().controller(key) != Some(by);
        if let Some(name) = character.filter(unknown).map(|key| mind.mid(key)) {
            let message = format!("The table does not know that you control {name}. Say it privately, or as yourself.");
            return illegal("M10", message);
        }
        let voice = character.map(|key| (key, mind.name(key).into()));
        if !by.is_referee() && mind.in_play() {
            let listening = |who: &Who| *who != by && to.as_ref().is_none_or(|to| to.contains(who));
            let remark = Remark { from: by, text: text.clone(), open: to.is_none(), turn: self.clock().turn };
            self.tell(self.everyone().skip(1).filter(listening).collect::<Vec<_>>(), Happened::Remark(remark));
        }
        self.report(&circle, News::Talk { from: by, to, voice, text });
        Ok(())
    }

    pub(super) fn narrate(&mut self, text: &str, to: Option<&[Who]>) -> Checked<()> {
        let (text, (to, circle)) = (words("text", text, LIMITS.text)?, self.listeners(Who::REFEREE, to)?);
        self.report(&circle, News::Narration { to, text });
        Ok(())
    }
}
