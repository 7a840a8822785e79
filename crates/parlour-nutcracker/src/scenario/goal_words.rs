//! The words for a goal whose file gives none.

use super::{Check, Names, Who, area};
use crate::v2::{Deed, Goal, Kind, Part, Prize, Square, Task};

impl Deed {
    /// It as a command, for [`Names::say`].
    const fn words(self) -> &'static str {
        match self {
            Self::OpenBox => "open the box",
            Self::HelpUp => "help someone up",
            Self::Fire => "fire a cannon",
            Self::Stun => "stun one of the {mice} with cheese",
            Self::ThrowShoe => "throw a shoe",
            Self::SavePrince => "save {prince}",
            Self::FreeClara => "set {clara} free",
            Self::CaptureClara => "capture {clara}",
            Self::Rouse => "rouse or rally one of the {mice}",
            Self::TakeCannon => "take a cannon",
            Self::WinDuel => "win a duel",
            Self::Beat => "beat a figure",
        }
    }
}

fn counted(count: u32, one: &str, many: &str) -> String {
    if count == 1 { format!("one {one}") } else { format!("{count} {many}") }
}

impl Check<'_> {
    pub(super) fn goal_words(&self, goal: &Goal, named: Option<Who>, kinds: &[Kind]) -> String {
        let figures = |count: u16| match named {
            Some(Who { kind: Some(kind), .. }) => {
                let kind = &kinds[usize::from(kind)];
                counted(count.into(), &Names::literal(&kind.name), &Names::literal(&kind.plural))
            }
            Some(Who { part: Part::Soldiers, .. }) => counted(count.into(), "{soldier}", "{soldiers}"),
            Some(Who { part: Part::Mice, .. }) => counted(count.into(), "{mouse}", "{mice}"),
            Some(Who { part, .. }) => part.key().to_owned(),
            None => counted(count.into(), "figure", "figures"),
        };
        let place = match goal.at[..] {
            _ if !goal.place.is_empty() => Names::literal(&goal.place),
            [Square::KITCHEN] => "{kitchen}".to_owned(),
            _ => area::describe(&goal.at),
        };
        let thing = goal.thing.map_or(String::new(), |thing| Names::literal(&self.file.things[thing].name));
        let deed = goal.deed.map_or("", Deed::words);
        let times = match goal.count {
            1 => String::new(),
            2 => " twice".to_owned(),
            count => format!(" {count} times"),
        };
        let until = match goal.turns {
            Some(turn) => format!("until the end of turn {turn}"),
            None if goal.prize == Prize::Star => "at the end".to_owned(),
            None => "until dawn".to_owned(),
        };
        let is_clara = named.is_some_and(|who| who.part == Part::Clara);
        let task = match goal.task {
            Task::Reach => format!("bring {} to {place}", figures(goal.count)),
            Task::Hold => {
                let with = if named.is_some() || goal.count > 1 {
                    format!(" with {}", figures(goal.count))
                } else {
                    String::new()
                };
                format!("hold {place}{with} for {}", counted(goal.needed(), "turn", "turns running"))
            }
            Task::Escort if named.is_some_and(|who| who.part.side() != goal.side) => {
                format!("drag {{clara}} to {place}")
            }
            Task::Escort if goal.count == 0 => format!("bring {} to {place}", figures(1)),
            Task::Escort => format!(
                "bring {} to {place}, with {} close by",
                figures(1),
                counted(goal.count.into(), "guard", "guards")
            ),
            Task::Fetch if goal.at.is_empty() => format!("pick up {thing}"),
            Task::Fetch => format!("bring {thing} to {place}"),
            Task::Survive if goal.count == 0 => format!("hold out {until}"),
            Task::Survive => {
                format!("have {} {} {until}", figures(goal.count), if is_clara { "free" } else { "standing" })
            }
            Task::Defeat => format!("{} {}", if is_clara { "capture" } else { "beat" }, figures(goal.count)),
            Task::Do if goal.deed == Some(Deed::Beat) => {
                format!("win {}", counted(goal.count.into(), "fight", "fights"))
            }
            Task::Do => format!("{deed}{times}"),
            Task::Avoid => format!("do not let {} {deed}{times}", goal.side.other().key()),
            Task::Win => "win".to_owned(),
        };
        let by = goal.by_turn.map_or(String::new(), |turn| format!(" by turn {turn}"));
        self.file.names.say(&format!("{task}{by}."))
    }
}
