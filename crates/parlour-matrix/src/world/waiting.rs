//! Whom the table waits for, in words.

use super::Mind;
use crate::v2::{
    grammar::joined,
    wire::{Ask, Who},
};

impl Mind<'_> {
    pub fn waiting(&self) -> String {
        let doing = |ask: &Ask| match ask {
            Ask::Pick { .. } => "pick",
            Ask::Move => "move",
            Ask::Argue | Ask::Revise { .. } => "argue",
            Ask::Answer { .. } => "answer",
            Ask::Vote { .. } => "vote",
            Ask::Throw { .. } | Ask::ThrowAll => "throw",
            Ask::Conflict { .. } => "argue in the conflict",
            Ask::Begin => "begin",
            Ask::Report => "publish the report",
            Ask::Rate { .. } | Ask::Leave | Ask::Hear { .. } => "rule",
            Ask::NextTurn => "end the scene",
            Ask::Verdict => "give the verdict",
        };
        let mut groups: Vec<(&str, Vec<Who>)> = Vec::new();
        for who in (0..=self.common.players.len() as u8).map(Who) {
            let Some(verb) = self.asks_of(who).first().map(doing) else { continue };
            match groups.iter_mut().find(|group| group.0 == verb) {
                Some(group) => group.1.push(who),
                None => groups.push((verb, vec![who])),
            }
        }
        let mut parts: Vec<String> = groups
            .iter()
            .map(|(verb, who)| format!("for {} to {verb}", joined(who.iter().map(|&it| self.person_mid(it)))))
            .collect();
        if self.in_play() {
            let unread = self.common.live().filter(|docket| !self.has_read(docket.number));
            let unread = unread.filter(|_| !self.book.settings.by_the_turn());
            parts.extend(unread.map(|it| format!("for {} and the referee to settle a secret", self.person_mid(it.by))));
        }
        if parts.is_empty() {
            parts.push(
                if self.book.settings.by_the_turn() { "for the referee to rule" } else { "for the table" }.into(),
            );
        }
        format!("Waiting {}.", joined(parts))
    }
}
