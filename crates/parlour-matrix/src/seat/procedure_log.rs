//! News of a scenario's own procedure and of the world, in words (M21 to M25).

use super::log::{Told, fallen};
use crate::v2::{
    formula::Formula,
    wire::{Detail, Who},
    world::{Mind, News},
};

impl Mind<'_> {
    pub(super) fn procedure_news(&self, news: &News, private: bool) -> Option<Told> {
        let aside = |to: &Option<Vec<Who>>| match to.as_deref() {
            None => String::new(),
            Some([]) => ", for nobody at the table".to_owned(),
            Some(to) => format!(", for {} only", self.people(to)),
        };
        Some(match news {
            News::Backed(by, with) => {
                (format!("{} in the argument of {}.", self.acts(*by, "join"), self.person(*with)), "M21", None)
            }
            News::Spent(id) => {
                let (by, name) = (self.argument(*id)?.by, &self.book.procedure.bonus.as_ref()?.name);
                let text = format!("{} 1 {name} on argument {id}.", self.acts(by, "spend"));
                (text, "M21", Some(Detail::Ruled { argument: *id, private }))
            }
            News::Adjusted(id) => {
                let rider = &self.argument(*id)?.rider;
                let list =
                    |lead, people: &[Who]| (!people.is_empty()).then(|| format!(" {lead} {}.", self.people(people)));
                let terms = [
                    rider.project.map(|project| format!(" It takes {} successes.", project.stages)),
                    list("It is joined by", &rider.partners),
                    list("A saving argument goes to", &rider.saves),
                ];
                let text =
                    format!("The referee adjusts argument {id}.{}", String::from_iter(terms.into_iter().flatten()));
                (text, "M21", Some(Detail::Ruled { argument: *id, private }))
            }
            News::Room(players) if players.is_empty() => ("Everyone now argues on a device.".into(), "M24", None),
            News::Room(players) => (format!("Arguing aloud, in the room: {}.", self.people(players)), "M24", None),
            News::PracticeOver => ("That was for practice. The table is put back as it began.".into(), "M22", None),
            News::Inject { number, name, text, to } => {
                let picture = self.book.inject_looks.get(*number).and_then(|look| look.shown(true));
                let detail = Detail::Inject { name: name.clone(), text: text.clone(), picture, to: to.clone() };
                (format!("News{}: {name}. {text}", aside(to)).trim_end().to_owned(), "M23", Some(detail))
            }
            News::Rolled { dice, faces, text } => {
                let dice: Formula = dice.parse().ok()?;
                let (total, why) =
                    (dice.total(faces), text.as_ref().map_or_else(String::new, |it| format!(" (“{it}”)")));
                let sum = if faces.len() > 1 || total != i32::from(*faces.first()?) {
                    format!(", which makes {total}")
                } else {
                    String::new()
                };
                let detail = Detail::Rolled { faces: faces.clone(), sides: dice.sides, total, private };
                (format!("The referee throws {dice}{why}: {}{sum}.", fallen(faces)), "M23", Some(detail))
            }
            News::Report { turn, text, to } => {
                let detail = Detail::Report { turn: *turn, text: text.clone(), to: to.clone() };
                (format!("The report of turn {turn}{}: {text}", aside(to)), "M25", Some(detail))
            }
            _ => return None,
        })
    }
}
