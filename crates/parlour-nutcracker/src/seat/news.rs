//! The log's lines for what a scenario adds.

use super::{
    Seat,
    story::{and, place},
};
use crate::v2::{Names, News, Prize, Square};

impl Seat {
    /// The rule and the words for some news. What a damaged record refers to in vain gets no words.
    pub(super) fn news_words(&self, news: &News) -> Option<(&'static str, String)> {
        let script = self.position().script();
        let name_of = |thing: usize| Some(Names::literal(&script.things.get(thing)?.name));
        Some(match *news {
            News::Opening => ("N42", Names::literal(script.story.opening.trim())),
            News::NoWay { ref figures } => {
                let who = self.subject(figures.iter().copied());
                ("N12", who.does("finds every way full, and waits.", "find every way full, and wait."))
            }
            News::Overfull { ref figures } => {
                let surplus = self.subject(figures.iter().copied()).words;
                ("N12", format!("The escort is too large for any square, and waits. Move {surplus} out of it."))
            }
            News::PickedUp { thing, figure, .. } => {
                ("N40", format!("{} up {}!", self.subject([figure]).does("picks", ""), name_of(thing)?))
            }
            News::Dropped { thing, square } => ("N40", format!("{} falls on {}.", name_of(thing)?, place(square))),
            News::Arrived { arrival, ref figures } => {
                let mut places: Vec<Square> = figures.iter().map(|&(_, at)| at).collect();
                places.dedup();
                let there = match places[..] {
                    [only] if !only.is_on_floor() => format!(" in {}", place(only)),
                    _ if places.len() <= 3 => format!(" on {}", and(places.into_iter().map(place))),
                    _ => String::new(),
                };
                let usual =
                    format!("{}{there}.", self.subject(figures.iter().map(|&(id, _)| id)).does("arrives", "arrive"));
                let own = script.arrivals.get(arrival)?.text.trim();
                ("N41", Names::literal(format!("{own} {}", self.names.say(&usual)).trim_start()))
            }
            News::Held { goal, turns } => {
                let goal = script.goals.get(goal)?;
                let there = if goal.place.is_empty() { "their ground".to_owned() } else { Names::literal(&goal.place) };
                let side = goal.side.key();
                let words = match turns {
                    0 => format!("{side} no longer hold {there}."),
                    _ => format!("{side} hold {there}: turn {turns} of {}.", goal.needed()),
                };
                ("N42", words)
            }
            News::Met { goal } => {
                let goal = script.goals.get(goal)?;
                let cheer = if goal.prize == Prize::Star { "A star for" } else { "Done by" };
                ("N42", format!("{cheer} {}: {}", goal.side.key(), Names::literal(&goal.text)))
            }
        })
    }
}
