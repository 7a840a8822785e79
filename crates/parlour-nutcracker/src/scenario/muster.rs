//! N5 and N41: who takes part, and where each begins.

use std::sync::Arc;

use parlour_core::Sorting;

use super::{
    Check, Diagram, FIGURE_LIMIT, FigureEntry, Forces, Start, Who, area,
    props::{admit, none_of},
};
use crate::v2::{
    Arrival, Cannon, Condition, Facing, Figure, FigureId, Floor, Layout, Liberty, Part, Position, Script, Side, Square,
    TurnState,
};

const PRINCIPALS: [Part; 3] = [Part::Clara, Part::Prince, Part::King];

/// Both sides' figures and cannon.
pub(super) struct Army {
    /// In the order of their ids.
    pub figures: Vec<Figure>,
    pub kind_of: Vec<Option<u8>>,
    pub arrivals: Vec<Arrival>,
    cannon: Vec<(Square, Option<Facing>, Side)>,
    /// The entry that makes Clara a captive.
    captive: Option<usize>,
}

/// A figure that has no number yet.
#[derive(Clone, Copy)]
struct Recruit {
    who: Who,
    at: Square,
    start: Start,
    /// Its place among the arrivals, if it comes late.
    arrival: Option<usize>,
}

impl Recruit {
    const fn plain(part: Part, at: Square) -> Self {
        Self { who: Who { part, kind: None }, at, start: Start::Ready, arrival: None }
    }
}

impl Side {
    /// Where its figures are when they are not on the floor.
    const fn wings(self) -> Square {
        match self {
            Self::Toys => Square::BOX,
            Self::Mice => Square::KITCHEN,
        }
    }
}

impl Army {
    /// For each side with no tree, box or door, where its first figure to set foot on the floor does so.
    pub(super) fn homes(&self, layout: &Layout) -> [Option<Square>; 2] {
        let late = self
            .arrivals
            .iter()
            .flat_map(|arrival| &arrival.figures)
            .map(|&(id, at)| (self.figures[id.index()].part, at));
        let places = self.figures.iter().map(|figure| (figure.part, figure.at)).chain(late);
        let homeless =
            [(Side::Toys, layout.pot.is_empty() && layout.toy_box.is_empty()), (Side::Mice, layout.doors.is_empty())];
        homeless.map(|(side, is_homeless)| {
            places.clone().find(|&(part, at)| is_homeless && part.side() == side && at.is_on_floor()).map(|(_, at)| at)
        })
    }
}

impl Check<'_> {
    pub(super) fn forces(&mut self, diagram: Option<&Diagram>) {
        let file = self.file;
        let Forces { soldiers, mice, cannon } = file.forces;
        if soldiers.saturating_add(mice) > FIGURE_LIMIT - 3 {
            self.too_many("forces");
        }
        if mice < 2 && file.goals.is_empty() && file.figures.is_empty() {
            self.fault(
                "forces.mice",
                "It takes two Mice and the King to capture Clara, so with fewer they cannot win.",
            );
        }
        if cannon && soldiers < 3 && file.figures.is_empty() {
            self.fault("forces.cannon", "The cannon needs a crew of three. Add Soldiers, or set cannon = false.");
        }
        let Some(diagram) = diagram else { return };
        for (path, drawn, all) in
            [("forces.soldiers", diagram.soldiers.len(), soldiers), ("forces.mice", diagram.mice.len(), mice)]
        {
            if drawn > all {
                self.fault(
                    path,
                    format!("The board shows {drawn} of these, so there must be at least as many, not {all}."),
                );
            }
        }
        if !diagram.cannon.is_empty() && !cannon {
            self.fault("forces.cannon", "The board shows the cannon (G). Take it off, or set cannon = true.");
        }
        if diagram.layout.toy_box.is_empty()
            && (soldiers > diagram.soldiers.len() || cannon && diagram.cannon.is_empty())
        {
            self.fault("board", "The board needs a box (B) for the Soldiers and the cannon to come out of.");
        }
        if file.without.contains(&super::Missing::Door) && mice > diagram.mice.len() {
            self.fault(
                "forces.mice",
                format!(
                    "With no door to come in by, there can be only the {} that the board shows.",
                    diagram.mice.len()
                ),
            );
        }
    }

    fn too_many(&mut self, path: &str) {
        self.fault(
            path,
            format!("A battle has at most {FIGURE_LIMIT} figures, so {} troops in all.", FIGURE_LIMIT - 3),
        );
    }

    /// Whoever is neither drawn on the board nor placed by an entry starts in the box or the Kitchen.
    pub(super) fn muster(&mut self, diagram: &Diagram, floor: &Floor) -> Option<Army> {
        let file = self.file;
        if file.forces.soldiers.saturating_add(file.forces.mice) > FIGURE_LIMIT - 3 {
            return None;
        }
        let drawn = PRINCIPALS.into_iter().zip(diagram.principals);
        let mut recruits: Vec<Recruit> = drawn.filter_map(|(part, at)| Some(Recruit::plain(part, at?))).collect();
        for (part, drawn, count) in
            [(Part::Soldiers, &diagram.soldiers, file.forces.soldiers), (Part::Mice, &diagram.mice, file.forces.mice)]
        {
            let places = drawn.iter().copied().chain(std::iter::repeat(part.side().wings()));
            recruits.extend(places.take(count).map(|at| Recruit::plain(part, at)));
        }
        for side in [Side::Toys, Side::Mice] {
            let drawn = recruits.iter().filter(|recruit| recruit.who.part.side() == side && recruit.at.is_on_floor());
            self.or_fault("board".into(), admit(floor, side, &drawn.map(|recruit| recruit.at).collect::<Vec<_>>()));
        }

        let mut arrivals = Vec::new();
        for (number, entry) in file.figures.iter().enumerate() {
            let arrival = self.arrival(number, entry).map(|arrival| {
                arrivals.push(arrival);
                arrivals.len() - 1
            });
            let Some((who, squares)) = self.entry(number, entry, floor, &recruits) else { continue };
            let troops = recruits.iter().filter(|recruit| recruit.who.part.is_troops()).count();
            if who.part.is_troops() && troops + squares.len() * usize::from(entry.count) > FIGURE_LIMIT - 3 {
                self.too_many(&format!("figures[{number}]"));
                return None;
            }
            let each = |at| std::iter::repeat_n(Recruit { who, at, start: entry.start, arrival }, entry.count.into());
            recruits.extend(squares.into_iter().flat_map(each));
        }
        for part in PRINCIPALS {
            if recruits.iter().all(|recruit| recruit.who.part != part) {
                recruits.push(Recruit::plain(part, part.side().wings()));
                if part == Part::King && !self.is_left_out(part) && file.without.contains(&super::Missing::Door) {
                    self.fault("board", "With no door, draw the King (K), or do without him.");
                }
            }
        }
        recruits.order_by_key(|recruit| (recruit.who.part.is_troops(), recruit.who.part as u8));

        let figure = |(&Recruit { who: Who { part, .. }, at, start, arrival }, id): (&Recruit, u16)| {
            arrival.into_iter().for_each(|arrival: usize| arrivals[arrival].figures.push((FigureId(id), at)));
            let (at, condition) = match start {
                _ if arrival.is_some() || self.is_left_out(part) => (part.side().wings(), Condition::Gone),
                Start::Down if part == Part::Soldiers => (at, Condition::Fallen),
                Start::Down => (at, Condition::Stunned),
                Start::Ready | Start::Captive => (at, Condition::Ready),
            };
            Figure { condition, entered: part.side() == Side::Mice && at.is_on_floor(), ..Figure::new(part, at) }
        };
        let figures = recruits.iter().zip(0..).map(figure).collect();
        let kind_of = recruits.iter().map(|recruit| recruit.who.kind).collect();
        let captive = file.figures.iter().position(|entry| entry.start == Start::Captive);
        Some(Army { figures, kind_of, arrivals, cannon: self.cannon(diagram, floor), captive })
    }

    /// Whom an entry places, and where.
    fn entry(
        &mut self,
        number: usize,
        entry: &FigureEntry,
        floor: &Floor,
        earlier: &[Recruit],
    ) -> Option<(Who, Vec<Square>)> {
        let path = |key: &str| format!("figures[{number}].{key}");
        let who = self.who(path("who"), &entry.who);
        let squares = self.or_fault(path("at"), area::read(&entry.at, floor.layout()));
        let (who, squares) = who.zip(squares)?;
        self.or_fault(path("at"), admit(floor, who.part.side(), &squares))?;
        let is_offstage = squares.iter().any(|square| !square.is_on_floor());
        let (key, message) = match (who.part, entry.start) {
            (part, _) if !part.is_troops() && (squares.len(), entry.count) != (1, 1) => {
                ("at", "There is only one of this figure.")
            }
            (part, _) if !part.is_troops() && earlier.iter().any(|other| other.who.part == part) => {
                ("who", "This figure has a square already.")
            }
            (Part::Clara | Part::Prince, _) if is_offstage => ("at", "Clara and the Prince begin on the floor."),
            (Part::Clara, Start::Down) => ("start", "Clara is never down, but she may be captive."),
            (part, Start::Captive) if part != Part::Clara => ("start", "Only Clara is ever a captive."),
            (_, Start::Down) if is_offstage => ("start", "Those who are down must lie on the floor."),
            (_, Start::Down | Start::Captive) if entry.turn.is_some() || entry.after.is_some() => {
                ("start", "Those who come late arrive on their feet.")
            }
            _ => return Some((who, squares)),
        };
        self.fault(path(key), message);
        None
    }

    /// The arrival that an entry makes, if it is late. It has no figures yet.
    fn arrival(&mut self, number: usize, entry: &FigureEntry) -> Option<Arrival> {
        let goals = self.file.goals.iter().map(|goal| goal.name.as_deref().unwrap_or_default());
        let after =
            entry.after.as_ref().and_then(|name| self.named(format!("figures[{number}].after"), "goal", name, goals));
        let text = entry.text.clone().unwrap_or_default();
        self.text(format!("figures[{number}].text"), &text, 300);
        (entry.turn.is_some() || entry.after.is_some()).then(|| Arrival {
            figures: Vec::new(),
            turn: entry.turn.unwrap_or(1),
            after,
            text,
        })
    }

    fn cannon(&mut self, diagram: &Diagram, floor: &Floor) -> Vec<(Square, Option<Facing>, Side)> {
        let is_narrow = |&square: &Square| !floor.is_common(square);
        self.or_fault("board".into(), none_of(&diagram.cannon, is_narrow, "A cannon cannot stand on"));
        let boxed = (self.file.forces.cannon && diagram.cannon.is_empty()).then_some(Square::BOX);
        let mut all: Vec<_> = diagram.cannon.iter().copied().chain(boxed).map(|at| (at, None, Side::Toys)).collect();
        for (number, entry) in self.file.cannon.iter().enumerate() {
            let side = entry.side.unwrap_or(Side::Toys);
            let square = area::read(&entry.at, floor.layout()).and_then(|squares| {
                admit(floor, side, &squares)?;
                none_of(
                    &squares,
                    |square| is_narrow(square) || *square == Square::KITCHEN,
                    "A cannon cannot stand on",
                )?;
                none_of(
                    &squares,
                    |square| square.is_on_floor() && all.iter().any(|other| other.0 == *square),
                    "There is a cannon already on",
                )?;
                if let [square] = squares[..] { Ok(square) } else { Err("A cannon stands on one square.".into()) }
            });
            all.extend(self.or_fault(format!("cannon[{number}].at"), square).map(|at| (at, entry.facing, side)));
        }
        all
    }

    /// The position before any present is scattered.
    pub(super) fn opening(&mut self, diagram: &Diagram, army: Army, script: Script) -> Position {
        let Army { figures, cannon, captive, .. } = army;
        let enemy = diagram.layout.doors.first().copied().or(script.ground.homes[Side::Mice as usize]);
        let mut cannon = cannon.into_iter().map(|(at, facing, owner)| {
            let usual = enemy.filter(|_| at.is_on_floor()).map_or(Facing::N, |enemy| Facing::toward(at, enemy));
            Cannon { at, facing: facing.unwrap_or(usual), owner, used: false, besieged: false }
        });
        let intruders = figures.iter().filter(|figure| figure.entered).count() as u16;
        let box_open = figures.iter().all(|figure| figure.at != Square::BOX || figure.condition == Condition::Gone);
        let mut affairs = TurnState::opening(cannon.next(), intruders, box_open);
        affairs.shoes = self.file.shoes.unwrap_or(affairs.shoes);
        affairs.clara = if captive.is_some() { Liberty::Captive } else { Liberty::Free };

        let floor = Arc::new(Floor::with_ground(diagram.layout.clone(), Arc::clone(&script.ground)));
        let opening =
            Position::new(self.file.settings.settings, floor, figures, affairs).scripted(script, cannon.collect());
        if let Some(number) = captive.filter(|_| !opening.is_escort_strong()) {
            self.fault(
                format!("figures[{number}].start"),
                "To hold Clara, put three Mice in her square, or the King and one.",
            );
        }
        if !(0..opening.figures().len() as u16).any(|id| opening.can_move(FigureId(id))) {
            self.fault("board", "Nobody can move in the first turn. Put a figure on the floor.");
        }
        opening
    }
}
