//! The knowledge that a question is made from: no more than is shared by all who will read its answer.

use std::sync::Arc;

use parlour_core::Audience;

use crate::v2::{
    Seat,
    wire::Who,
    world::{Argument, Change, Mind, Private},
};

pub(super) struct Onlooker {
    seat: Seat,
    /// The players in the secret, if the matter is one.
    pub insiders: Option<Vec<Who>>,
}

impl Onlooker {
    pub fn public(seat: &Seat) -> Self {
        let (book, common) = (Arc::clone(&seat.book), seat.common.clone());
        Self { seat: Seat { book, common, private: Private::default(), me: None }, insiders: None }
    }

    /// Knows what the table does, and has read the argument with this number and those under it.
    pub fn reading(seat: &Seat, number: u32) -> Self {
        let mut onlooker = Self::public(seat);
        if !seat.common.is_open(number) {
            let parts = seat.mind().parts(number);
            // Only the referee has the list of readers. Others can be sure of those who have argued.
            let listed = seat.private.readers.get(number).map(|it| it.1.clone());
            onlooker.insiders = Some(listed.unwrap_or_else(|| parts.iter().map(|it| it.by).chain(seat.me).collect()));
            onlooker.seat.private.arguments = parts.iter().collect();
        }
        onlooker
    }

    /// For the referee. A secret that only its author has read is judged on all that the author believes (M10c).
    pub fn judging(referee: &Seat, argument: &Argument) -> Self {
        let (mut onlooker, known) = (Self::reading(referee, argument.id.number), &referee.private);
        let picture = known.author_beliefs.iter().find(|it| it.0 == argument.by);
        if let Some((author, beliefs)) = picture.filter(|it| onlooker.insiders == Some(vec![it.0])) {
            let has_read = |it: &&Argument| known.readers.get(it.id.number).is_some_and(|(_, by)| by.contains(author));
            let private = &mut onlooker.seat.private;
            private.arguments = known.arguments.iter().filter(has_read).collect();
            private.beliefs.clone_from(beliefs);
            // The referee's ids for unseen cards would count those of other players.
            let cards =
                beliefs.iter().filter_map(|it| if let Change::Card(key, _) = it.change { Some(key) } else { None });
            private.ids = cards.zip(1..).map(|(key, n)| (key, format!("~{n}"))).collect();
        }
        onlooker
    }

    pub fn mind(&self) -> Mind<'_> {
        self.seat.mind()
    }

    /// The same knowledge in a player's place, to try effects out.
    pub fn acting_as(&self, who: Who) -> Mind<'_> {
        Mind::new(&self.seat.book, &self.seat.common, &self.seat.private, Some(who))
    }

    pub fn audience(&self) -> Audience {
        let only = |players: &Vec<Who>| self.seat.book.only(players.iter().copied().chain([Who::REFEREE]));
        self.insiders.as_ref().map_or(Audience::All, only)
    }
}
