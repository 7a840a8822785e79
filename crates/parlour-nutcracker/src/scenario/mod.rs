//! A scenario file, and the checks that make a [`Battle`] of it.

mod area;
mod diagram;
mod draft;
mod file;
mod goal_words;
mod goals;
mod muster;
mod names;
mod presets;
mod props;

use std::sync::Arc;

use diagram::Diagram;
pub(crate) use diagram::rows;
pub use draft::{Draft, Forces};
pub(crate) use file::BattleFile;
use file::{FigureEntry, GoalEntry, Missing, Start, UsualWin};
pub use names::Names;
use parlour_core::scenario::{Problem, check_name, same_word};
pub(crate) use presets::presets;

use crate::v2::{Battle, Finale, Floor, Part, Position, Presents, Script, Settings, Side};

/// The most figures in a battle, with Clara and both leaders.
pub const FIGURE_LIMIT: usize = 500;

/// The longest piece of a story, in characters.
const STORY_LIMIT: usize = 2000;

/// A file being checked, and what has been found wrong with it.
struct Check<'a> {
    file: &'a BattleFile,
    problems: Vec<Problem>,
}

/// Whom a file's `who` means.
#[derive(Clone, Copy)]
struct Who {
    part: Part,
    kind: Option<u8>,
}

impl BattleFile {
    /// Checks it, and reports every problem. A battle takes no list of `players`.
    pub(crate) fn check(self, players: &[String]) -> Result<Battle, Vec<Problem>> {
        let mut check = Check { file: &self, problems: Vec::new() };
        let checked = check.all();
        if !players.is_empty() {
            check.fault("players", "The battle's five parts are fixed, so it takes no list of players.");
        }
        let Some((opening, presents)) = checked.filter(|_| check.problems.is_empty()) else {
            return Err(check.problems);
        };
        let Self { title, blurb, names, .. } = self;
        Ok(Battle { title, blurb, presents, names: Arc::new(names), opening })
    }
}

impl Check<'_> {
    fn all(&mut self) -> Option<(Position, Presents)> {
        let file = self.file;
        self.words();
        self.settings();
        self.list_lengths()?;
        let kinds = self.kinds();
        let placed = |mark: &(char, Part)| {
            file.figures.iter().any(|entry| self.meaning(&entry.who).is_some_and(|who| who.part == mark.1))
        };
        let placed: String =
            [('C', Part::Clara), ('P', Part::Prince)].iter().filter(|mark| placed(mark)).map(|mark| mark.0).collect();
        let diagram = Diagram::read(&file.board, &file.without, &placed, &mut self.problems);
        self.forces(diagram.as_ref());
        let diagram = diagram?;

        let mut ground = self.ground(&diagram.layout);
        diagram::check_ways(&diagram.layout, &ground, &mut self.problems);
        let floor = Floor::with_ground(diagram.layout.clone(), Arc::new(ground.clone()));
        let things = self.things(&floor);
        let army = self.muster(&diagram, &floor)?;
        let goals = self.goals(&floor, &army, &kinds);
        if !self.problems.is_empty() {
            return None;
        }

        ground.homes = army.homes(&diagram.layout);
        let absent =
            [Part::Clara, Part::Prince, Part::King].into_iter().filter(|&part| self.is_left_out(part)).collect();
        let enemies =
            army.figures.iter().filter(|figure| figure.part.side() == Side::Mice && !self.is_left_out(figure.part));
        let script = Script {
            backdrop: file.backdrop,
            story: file.story.clone(),
            kind_of: if kinds.is_empty() { Vec::new() } else { army.kind_of.clone() },
            kinds,
            ground: Arc::new(ground),
            things,
            arrivals: army.arrivals.clone(),
            goals,
            absent,
            endings: self.endings(),
            alarm: file.alarm.unwrap_or(Script::default().alarm).min(enemies.count() as u16),
            cheeses: file.settings.cheeses.count(),
            unsaved_prince: file.settings.unsaved_prince,
        };
        let opening = self.opening(&diagram, army, script);
        let presents = Presents { count: file.presents, squares: opening.present_squares() };
        let room = presents.squares.len();
        if presents.count > room {
            self.fault(
                "presents",
                format!(
                    "Only {room} free squares lie within 3 of the pot and away from the box. Ask for fewer presents."
                ),
            );
        }
        Some((opening, presents))
    }

    fn fault(&mut self, path: impl Into<String>, message: impl Into<String>) {
        self.problems.push(Problem::new(path.into(), message.into()));
    }

    /// Gives a value, or reports why there is none.
    fn or_fault<T>(&mut self, path: String, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.fault(path, message)).ok()
    }

    fn words(&mut self) {
        let BattleFile { title, blurb, story, names, .. } = self.file;
        if title.trim().is_empty() || title.chars().count() > 120 {
            self.fault("title", "Give a title of 1 to 120 characters.");
        }
        if blurb.chars().count() > 2000 {
            self.fault("blurb", "Keep the blurb to 2,000 characters.");
        }
        for (key, text) in [("opening", &story.opening), ("toys_win", &story.toys_win), ("mice_win", &story.mice_win)] {
            self.text(format!("story.{key}"), text, STORY_LIMIT);
        }
        for (key, name) in names.each() {
            self.or_fault(format!("names.{key}"), check_name(name));
        }
    }

    fn text(&mut self, path: String, text: &str, limit: usize) {
        if text.chars().count() > limit {
            self.fault(path, format!("Keep this to {limit} characters."));
        }
    }

    /// A file's settings have been read against these ranges already; a draft made by a program has not.
    fn settings(&mut self) {
        let written = serde_json::to_value(self.file.settings).unwrap_or_default();
        for setting in Settings::described() {
            if let (Some((least, most)), Some(number)) = (setting.range, written[setting.name].as_u64())
                && !(least.into()..=most.into()).contains(&number)
            {
                self.fault(
                    format!("settings.{}", setting.name),
                    format!("“{}” takes {}.", setting.label, setting.takes()),
                );
            }
        }
    }

    fn list_lengths(&mut self) -> Option<()> {
        let BattleFile { kinds, terrain, figures, cannon, things, goals, .. } = self.file;
        let lists = [
            ("kinds", kinds.len(), 12),
            ("terrain", terrain.len(), 24),
            ("figures", figures.len(), 200),
            ("cannon", cannon.len(), 12),
            ("things", things.len(), 12),
            ("goals", goals.len(), 24),
        ];
        let too_long: Vec<_> = lists.into_iter().filter(|(_, length, most)| length > most).collect();
        too_long
            .iter()
            .for_each(|&(key, length, most)| self.fault(key, format!("There may be {most} of these, not {length}.")));
        too_long.is_empty().then_some(())
    }

    fn is_left_out(&self, part: Part) -> bool {
        let missing = [(Part::Clara, Missing::Clara), (Part::Prince, Missing::Prince), (Part::King, Missing::King)];
        missing.iter().any(|(whose, missing)| *whose == part && self.file.without.contains(missing))
    }

    /// The usual ways to win that are wanted, and that this cast and stage allow.
    fn endings(&self) -> Vec<Finale> {
        let file = self.file;
        let usual: [(_, _, &[Missing]); 3] = [
            (UsualWin::CarriedOff, Finale::CarriedOff, &[Missing::Clara, Missing::Door]),
            (UsualWin::KingBeaten, Finale::KingBeaten, &[Missing::Prince, Missing::King]),
            (UsualWin::DrivenOff, Finale::DrivenOff, &[]),
        ];
        let holds = |win, needs: &[Missing]| {
            file.endings.as_ref().is_none_or(|wanted| wanted.contains(win))
                && !needs.iter().any(|need| file.without.contains(need))
        };
        usual.iter().filter(|(win, _, needs)| holds(win, needs)).map(|&(_, finale, _)| finale).collect()
    }

    /// Each word that `who` takes, with its meaning: a kind's names, the usual names, and the scenario's own.
    fn cast_words(&self) -> Vec<(String, Who)> {
        let names = &self.file.names;
        let kinds = self.file.kinds.iter().zip(0..).flat_map(|(kind, number)| {
            [kind.name.clone(), kind.plural_or_usual()]
                .map(|word| (word, Who { part: kind.side.troops(), kind: Some(number) }))
        });
        let parts = [
            (Part::Clara, ["clara", &names.clara]),
            (Part::Prince, ["prince", &names.prince]),
            (Part::King, ["king", &names.king]),
            (Part::Soldiers, ["soldiers", &names.soldiers]),
            (Part::Soldiers, ["soldier", &names.soldier]),
            (Part::Mice, ["mice", &names.mice]),
            (Part::Mice, ["mouse", &names.mouse]),
        ];
        let parts =
            parts.into_iter().flat_map(|(part, words)| words.map(|word| (word.to_owned(), Who { part, kind: None })));
        kinds.chain(parts).collect()
    }

    fn meaning(&self, written: &str) -> Option<Who> {
        self.cast_words().into_iter().find(|(word, _)| same_word(word, written)).map(|(_, who)| who)
    }

    fn who(&mut self, path: String, written: &str) -> Option<Who> {
        match self.meaning(written) {
            Some(who) if self.is_left_out(who.part) => self.fault(path, "The battle does without this figure."),
            Some(who) => return Some(who),
            None => {
                let words = self.cast_words();
                let problem = Problem::new(path, "Write clara, prince, king, soldiers, mice, or the name of a kind.");
                self.problems.push(problem.suggest(written, words.iter().map(|(word, _)| word.as_str())));
            }
        }
        None
    }

    /// The place in a list of the one that is called `written`.
    fn named<'n>(
        &mut self,
        path: String,
        what: &str,
        written: &str,
        names: impl Iterator<Item = &'n str> + Clone,
    ) -> Option<usize> {
        let found = names.clone().position(|name| !name.is_empty() && same_word(name, written));
        if found.is_none() {
            self.problems
                .push(Problem::new(path, format!("There is no {what} with this name.")).suggest(written, names));
        }
        found
    }
}
