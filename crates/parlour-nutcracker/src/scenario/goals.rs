//! N42: checks a file's goals.

use parlour_core::scenario::check_name;

use super::{Check, GoalEntry, Who, area, muster::Army, props::admit};
use crate::v2::{Condition, FigureId, Floor, Goal, Kind, Part, Prize, Side, Square, Task};

/// The most stars that a side can earn.
const STAR_LIMIT: usize = 3;

impl Task {
    /// The keys that it must have, and those that it may, besides the ones that every goal takes.
    const fn keys(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::Reach | Self::Escort => [&["at"], &["who", "count", "place"]],
            Self::Hold => [&["at"], &["who", "count", "place", "turns"]],
            Self::Fetch => [&["thing"], &["at", "place"]],
            Self::Survive => [&[], &["who", "count", "turns"]],
            Self::Defeat => [&[], &["who", "count"]],
            Self::Do | Self::Avoid => [&["deed"], &["count"]],
            Self::Win => [&[], &[]],
        }
    }
}

impl Check<'_> {
    pub(super) fn goals(&mut self, floor: &Floor, army: &Army, kinds: &[Kind]) -> Vec<Goal> {
        let entries = self.file.goals.iter().enumerate();
        for side in [Side::Toys, Side::Mice] {
            if let Some((number, _)) =
                entries.clone().filter(|(_, goal)| (goal.side, goal.prize) == (side, Prize::Star)).nth(STAR_LIMIT)
            {
                self.fault(format!("goals[{number}].prize"), format!("A side has at most {STAR_LIMIT} stars."));
            }
        }
        entries.filter_map(|(number, entry)| self.goal(number, entry, floor, army, kinds)).collect()
    }

    fn goal(&mut self, number: usize, entry: &GoalEntry, floor: &Floor, army: &Army, kinds: &[Kind]) -> Option<Goal> {
        let (file, before) = (self.file, self.problems.len());
        let path = |key: &str| format!("goals[{number}].{key}");
        let GoalEntry { side, task, prize, turns, deed, by_turn, .. } = *entry;
        self.goal_keys(number, entry);
        let names = file.goals.iter().map(|goal| goal.name.as_deref().unwrap_or_default());
        entry.name.iter().for_each(|name| self.name("goals", number, name, names.clone()));
        let after =
            entry.after.as_ref().and_then(|name| self.named(path("after"), "earlier goal", name, names.take(number)));
        let things = file.things.iter().map(|thing| thing.name.as_str());
        let thing = entry.thing.as_ref().and_then(|name| self.named(path("thing"), "thing", name, things));
        if thing.is_some_and(|thing| file.things[thing].only == Some(side.other())) {
            self.fault(path("thing"), "Only the other side may pick this up.");
        }
        let at = entry
            .at
            .as_ref()
            .and_then(|at| self.or_fault(path("at"), place(at, side, task, floor)))
            .unwrap_or_default();
        let doer = if task == Task::Avoid { side.other() } else { side };
        if deed.is_some_and(|deed| deed.doer() == Some(doer.other())) {
            let message = if task == Task::Avoid {
                "Name a deed that the enemy can do."
            } else {
                "Only the other side can do this."
            };
            self.fault(path("deed"), message);
        }
        if matches!(task, Task::Avoid | Task::Win) && prize != Prize::Star {
            self.fault(path("prize"), "This is judged when the battle is over, so its prize must be \"star\".");
        }
        let named = match (&entry.who, task) {
            (Some(written), _) => Some(self.who(path("who"), written)?),
            (None, Task::Escort) => Some(self.who(path("who"), "clara")?),
            (None, Task::Defeat) => Some(Who { part: side.other().troops(), kind: None }),
            (None, _) => None,
        };
        let (who, count) = self.goal_figures(number, entry, named, army);
        if self.problems.len() > before {
            return None;
        }

        let place = entry.place.clone().unwrap_or_default();
        let mut goal =
            Goal { text: String::new(), side, task, prize, who, count, at, place, turns, thing, deed, by_turn, after };
        let text = entry.text.clone().filter(|text| !text.trim().is_empty());
        goal.text = text.unwrap_or_else(|| self.goal_words(&goal, named, kinds));
        Some(goal)
    }

    fn goal_keys(&mut self, number: usize, entry: &GoalEntry) {
        let [needed, allowed] = entry.task.keys();
        let given = [
            ("who", "a figure", entry.who.is_some()),
            ("count", "a number", entry.count.is_some()),
            ("at", "its squares", entry.at.is_some()),
            ("place", "a name for its place", entry.place.is_some()),
            ("turns", "a number of turns", entry.turns.is_some()),
            ("thing", "a thing", entry.thing.is_some()),
            ("deed", "a deed", entry.deed.is_some()),
        ];
        for (key, what, is_given) in given {
            let path = format!("goals[{number}].{key}");
            if !is_given && needed.contains(&key) {
                self.fault(path, format!("This task needs {what}."));
            } else if is_given && !needed.contains(&key) && !allowed.contains(&key) {
                self.fault(path, format!("This task has no use for {what}."));
            }
        }
        if let Some(place) = &entry.place {
            self.or_fault(format!("goals[{number}].place"), check_name(place));
        }
        self.text(format!("goals[{number}].text"), entry.text.as_deref().unwrap_or_default(), 200);
    }

    /// The figures that a goal is about, and how many figures, guards or deeds it takes.
    fn goal_figures(
        &mut self,
        number: usize,
        entry: &GoalEntry,
        named: Option<Who>,
        army: &Army,
    ) -> (Vec<FigureId>, u16) {
        let (task, side) = (entry.task, if entry.task == Task::Defeat { entry.side.other() } else { entry.side });
        let is_meant = |id: &FigureId| {
            let figure = &army.figures[id.index()];
            let is_named = named.map_or(figure.part.side() == side, |who| {
                who.part == figure.part && who.kind.is_none_or(|kind| army.kind_of[id.index()] == Some(kind))
            });
            let can = match task {
                Task::Hold => !matches!(figure.part, Part::Clara | Part::King),
                Task::Defeat => !matches!(figure.condition, Condition::Fallen | Condition::Stunned),
                Task::Reach | Task::Escort | Task::Survive => true,
                Task::Fetch | Task::Do | Task::Avoid | Task::Win => false,
            };
            is_named && can && !self.is_left_out(figure.part)
        };
        let who: Vec<FigureId> = (0..army.figures.len() as u16).map(FigureId).filter(is_meant).collect();
        let count = entry.count.unwrap_or(match task {
            Task::Defeat => who.len() as u16,
            Task::Survive => named.is_some().into(),
            _ => 1,
        });

        let path = |key: &str| format!("goals[{number}].{key}");
        let is_captive = |who: Who| task == Task::Escort && who.part == Part::Clara;
        let counts_figures = matches!(task, Task::Reach | Task::Hold | Task::Survive | Task::Defeat);
        if named.is_some_and(|who| who.part.side() != side && !is_captive(who)) {
            let message =
                if task == Task::Defeat { "Name figures of the enemy's." } else { "Name figures of this side's." };
            self.fault(path("who"), message);
        } else if who.is_empty() && (task == Task::Escort || counts_figures && (task != Task::Survive || count > 0)) {
            self.fault(path("who"), "The battle has no such figure that this could be about.");
        } else if counts_figures && usize::from(count) > who.len() {
            self.fault(path("count"), format!("There are only {} such figures.", who.len()));
        } else if count == 0 && !matches!(task, Task::Survive | Task::Escort) {
            self.fault(path("count"), "This must be at least 1.");
        }
        (who, count)
    }
}

/// A goal's squares. A block may take in scenery, so long as the side can stand on some of it.
fn place(text: &str, side: Side, task: Task, floor: &Floor) -> Result<Vec<Square>, String> {
    let mut squares = area::read(text, floor.layout())?;
    if squares.contains(&Square::BOX)
        || (squares.contains(&Square::KITCHEN) && matches!(task, Task::Hold | Task::Escort))
    {
        return Err("This task is done on the floor.".into());
    }
    if squares.iter().any(|&square| admit(floor, side, &[square]).is_ok()) {
        squares.retain(|&square| !square.is_on_floor() || floor.open_to(side).contains(square));
    }
    admit(floor, side, &squares).map(|()| squares)
}
