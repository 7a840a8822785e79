//! The log: each detail told as a line of a story.

use parlour_core::{Line, Outcome, Sorting};

use super::Seat;
use crate::v2::{
    Arrow, Bout, Cause, Condition, Defence, Detail, Ending, Fate, FigureId, Finale, Gait, Liberty, Names, Order, Part,
    Round, Shot, Side, Sign, Square, rules::OVERTIME,
};

/// "a", "a and b", "a, b and c".
pub(super) fn and<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let (mut items, mut text) = (items.into_iter().peekable(), String::new());
    while let Some(item) = items.next() {
        if !text.is_empty() {
            text.push_str(if items.peek().is_some() { ", " } else { " and " });
        }
        text.push_str(item.as_ref());
    }
    text
}

pub(super) fn place(square: Square) -> String {
    match square {
        Square::KITCHEN => "{kitchen}".to_owned(),
        Square::BOX => "the box".to_owned(),
        _ => square.to_string(),
    }
}

/// A count of some part's figures, for [`crate::v2::Names::say`].
fn counted(part: Part, count: usize) -> String {
    match part {
        Part::Soldiers if count != 1 => format!("{count} {{soldiers}}"),
        Part::Mice if count != 1 => format!("{count} {{mice}}"),
        _ => part.one().to_owned(),
    }
}

/// Some figures as the subject of a sentence.
pub(super) struct Subject {
    pub words: String,
    plural: bool,
}

impl Subject {
    /// The subject with the form of the verb that agrees with it.
    pub fn does(&self, one: &str, many: &str) -> String {
        format!("{} {}", self.words, if self.plural { many } else { one })
    }
}

impl Seat {
    /// Unknown ids, which only a damaged record could hold, are left out.
    pub(super) fn subject(&self, figures: impl IntoIterator<Item = FigureId>) -> Subject {
        let (position, kinds) = (self.position(), &self.position().script().kinds);
        let (mut parts, mut of_kinds) = ([0; Part::ALL.len()], vec![0; kinds.len()]);
        for id in figures.into_iter().filter(|id| id.index() < position.figures().len()) {
            match position.script().kind_of.get(id.index()) {
                Some(&Some(kind)) => of_kinds[usize::from(kind)] += 1,
                _ => parts[position[id].part as usize] += 1,
            }
        }
        let plain =
            Part::ALL.into_iter().zip(parts).filter(|&(_, count)| count > 0).map(|(part, count)| counted(part, count));
        let others = kinds.iter().zip(&of_kinds).filter(|&(_, &count)| count > 0).map(|(kind, &count)| match count {
            1 => format!("one {}", Names::literal(&kind.name)),
            _ => format!("{count} {}", Names::literal(&kind.plural)),
        });
        Subject { words: and(plain.chain(others)), plural: parts.iter().chain(&of_kinds).sum::<usize>() > 1 }
    }

    /// The line for a detail. Rallied Mice becoming ready at a turn's end need no words, and get an empty one.
    pub(super) fn tell(&self, detail: &Detail) -> Line<Detail> {
        let (rule, text) = self.words(detail);
        Line { text: self.names.say(&text), rule, detail: Some(detail.clone()) }
    }

    fn words(&self, detail: &Detail) -> (Option<&'static str>, String) {
        let (rule, text) = match detail {
            Detail::Turn { turn, left } => return (None, turn_words(*turn, *left)),
            Detail::Undone { .. } => return (None, "That is taken back.".into()),
            Detail::News { news } => {
                return self.news_words(news).map_or((None, String::new()), |(rule, text)| (Some(rule), text));
            }
            Detail::Presents { .. } if !self.position().script().story.opening.is_empty() => ("N3", String::new()),
            Detail::Presents { .. } => {
                ("N3", "It is Christmas Eve. Presents lie round the tree, and something stirs in {kitchen}.".into())
            }
            Detail::DieOff { toys, mice, first } => {
                let result = first.map_or("they throw again".into(), |side| format!("{} go first", side.key()));
                ("N8", format!("The {{toys}} throw {toys} and the {{mice}} {mice}: {result}."))
            }
            Detail::Card { card } => ("N9", format!("The card for {} is turned up.", card.key())),
            Detail::Moved { how, arrows, .. } => self.move_words(*how, arrows),
            Detail::Ordered { side, count, order } => ("N12", self.order_words(*side, *count, *order)),
            Detail::Became { figures, condition, cause } => self.change_words(figures, *condition, *cause),
            Detail::BoxOpened { ordered: true } => ("N6", "{prince} gives the word, and the box flies open!".into()),
            Detail::BoxOpened { ordered: false } => {
                ("N6", "The {soldiers} wait for no order, and throw the box open!".into())
            }
            Detail::Shot(shot) => ("N16", shot_words(shot)),
            Detail::Fight { square, defences } => ("N25", self.fight_words(*square, defences)),
            Detail::Bouts { square, bouts } => ("N26", bout_words(*square, bouts)),
            Detail::DuelBegins => ("N28", "Sabre meets scimitar: {prince} and {king} duel!".into()),
            Detail::DuelRound { number, round } => ("N28", round_words(*number, *round)),
            Detail::DuelThrown { prince, king } => {
                ("N28", format!("{{prince}} throws {} and {{king}} {}.", prince.score, king.score))
            }
            Detail::DuelEnds { winner: None } => ("N28", "Neither can beat the other.".into()),
            Detail::DuelEnds { winner: Some(side) } => ("N28", format!("{} wins the duel!", side.leader().key())),
            Detail::Mercy => ("N30", "{king} stands over {prince}, who lies at his mercy.".into()),
            Detail::Shoe { face, hit: true, .. } => {
                ("N30", format!("{{clara}} throws her shoe, and with a {face} it strikes {{king}}!"))
            }
            Detail::Shoe { face, .. } => {
                ("N30", format!("{{clara}} throws her shoe, but with a {face} it flies wide."))
            }
            Detail::Rescue { saved: true } => ("N30", "The {soldiers} drive {king} off, and {prince} is saved!".into()),
            Detail::Rescue { saved: false } => ("N30", "{king} stands his ground.".into()),
            Detail::Rally { face, .. } => ("N33", format!("{{king}} bellows at the runaways, and throws {face}.")),
            Detail::Captured { square } => ("N21", format!("The {{mice}} seize {{clara}} on {square}!")),
            Detail::Escaped => ("N23", "{clara} breaks free!".into()),
            Detail::CannonTaken { by: Side::Mice } => ("N20", "The {mice} capture the cannon!".into()),
            Detail::CannonTaken { by: Side::Toys } => ("N20", "The {soldiers} win back their cannon!".into()),
            Detail::Ended(ending) => self.ending_words(*ending),
        };
        (Some(rule), text)
    }

    fn move_words(&self, how: Gait, arrows: &[Arrow]) -> (&'static str, String) {
        let Some(first) = arrows.first() else { return ("N13", String::new()) };
        let passenger = usize::from(matches!(how, Gait::Drag | Gait::Carry));
        let who = self.subject(arrows[passenger..].iter().map(|arrow| arrow.figure));
        let mut ends: Vec<Square> = arrows.iter().map(|arrow| arrow.to).collect();
        ends.order();
        ends.dedup();
        let to = if ends.len() <= 3 { format!(" to {}", and(ends.into_iter().map(place))) } else { String::new() };
        let has_door = !self.position().floor().layout().doors.is_empty();
        let to = if how == Gait::Flee && !has_door { " out of sight".to_owned() } else { to };
        let all_from = |from| arrows.iter().all(|arrow| arrow.from == from);
        let leading = self.position().figures().get(first.figure.index()).map(|figure| figure.part);
        let (rule, deed) = match (how, leading) {
            (Gait::Walk, _) if all_from(Square::KITCHEN) => {
                ("N5", who.does("creeps out of {kitchen}", "creep out of {kitchen}"))
            }
            (Gait::Walk, _) if all_from(Square::BOX) => {
                ("N5", who.does("climbs out of the box", "climb out of the box"))
            }
            (Gait::Walk, Some(Part::Clara)) => ("N13", who.does("tiptoes", "")),
            (Gait::Walk, Some(Part::Soldiers)) => ("N13", who.does("marches", "march")),
            (Gait::Walk, Some(Part::Mice)) => ("N13", who.does("scurries", "scurry")),
            (Gait::Walk, _) => ("N13", who.does("strides", "")),
            (Gait::Haul, Some(Part::Mice)) => ("N20", who.does("", "haul the cannon")),
            (Gait::Haul, _) => ("N14", who.does("", "haul the cannon")),
            (Gait::Drag, _) => ("N22", who.does("", "drag {clara}")),
            (Gait::Carry, _) => ("N18", who.does("", "carry a stunned friend")),
            (Gait::Retire, _) => ("N27", who.does("falls back", "fall back")),
            (Gait::Flee, _) => ("N27", who.does("bolts", "bolt")),
            (Gait::Run, _) => ("N23", who.does("runs", "")),
            (Gait::Rush, _) => ("N30", who.does("rushes", "rush")),
        };
        let onward = if to.is_empty() && how == Gait::Walk { " on" } else { "" };
        (rule, format!("{deed}{to}{onward}."))
    }

    fn change_words(&self, figures: &[FigureId], condition: Condition, cause: Cause) -> (&'static str, String) {
        let who = self.subject(figures.iter().copied());
        let leaders = self.subject(figures.iter().copied().filter(|&id| id <= FigureId::KING));
        match (cause, condition) {
            (Cause::Combat, Condition::Fallen) => ("N25", who.does("topples over.", "topple over.")),
            (Cause::Combat, Condition::Fleeing) => ("N27", who.does("turns tail.", "turn tail.")),
            (Cause::Combat, Condition::Stunned) => ("N25", who.does("is knocked senseless.", "are knocked senseless.")),
            (Cause::Combat, _) => ("N19", who.does("drops its cheese.", "drop their cheese.")),
            (Cause::Cheese, Condition::Stunned) => {
                ("N17", who.does("is stunned by the cheese.", "are stunned by the cheese."))
            }
            (Cause::Cheese, _) => ("N19", who.does("stops to eat.", "stop to eat.")),
            (Cause::Shoe, _) => ("N30", "{king} is stunned, and {prince} is saved!".into()),
            (Cause::NoMercy, Condition::Fallen) => {
                ("N30", "Crack! {prince} is broken, but {clara} can mend him.".into())
            }
            (Cause::NoMercy, _) => {
                ("N30", "{king} shows no mercy, and {prince} is no more. The battle goes on.".into())
            }
            (Cause::Clara, _) => ("N32", format!("{{clara}} helps {} up.", who.words)),
            (Cause::Prince, _) => ("N32", format!("{{prince}} helps {} up.", who.words)),
            (Cause::Roused, _) => ("N33", format!("{{king}} shakes {} awake.", who.words)),
            (Cause::Rallied, _) => ("N33", who.does("stops running.", "stop running.")),
            (Cause::Scolded, _) => ("N19", format!("{{king}} drives {} from the cheese.", who.words)),
            (Cause::Full, _) => ("N19", who.does("has finished eating.", "have finished eating.")),
            (Cause::Revived, _) => ("N18", "It comes round in the draught from the door.".into()),
            (Cause::Home, Condition::Gone) => {
                ("N27", who.does("has had enough, and stays there.", "have had enough, and stay there."))
            }
            (Cause::Time, _) if !leaders.words.is_empty() => {
                ("N31", leaders.does("gets to his feet.", "get to their feet."))
            }
            (Cause::Home | Cause::Time, _) => ("N27", String::new()),
            (Cause::Rout, _) => ("N29", "All the {mice} flee in terror.".into()),
        }
    }

    fn fight_words(&self, square: Square, defences: &[Defence]) -> String {
        let who = self.subject(defences.iter().map(|defence| defence.figure));
        let beaten = defences.iter().filter(|defence| defence.fate != Fate::Unscathed).count();
        let result = match (beaten, defences.len()) {
            (0, _) => who.does("stands firm", "stand firm"),
            (beaten, all) if beaten == all => who.does("is beaten", "are beaten"),
            (beaten, _) => format!("of {}, {beaten} {} beaten", who.words, if beaten == 1 { "is" } else { "are" }),
        };
        format!("Fighting on {square}: {result}.")
    }

    pub(super) fn outcome(&self, ending: Ending) -> Outcome {
        let winners = ending.winner.into_iter().map(|side| side.id().to_owned()).collect();
        Outcome { winners, ending: ending.finale.id().to_owned(), text: self.names.say(&self.ending_words(ending).1) }
    }

    fn order_words(&self, side: Side, count: usize, order: Order) -> String {
        let is_mixed = self.position().script().kinds.iter().any(|kind| kind.side == side);
        let words = if is_mixed { format!("{count} of {}", side.key()) } else { counted(side.troops(), count) };
        let who = Subject { words, plural: count != 1 };
        let task = match order {
            Order::Hold => "hold".into(),
            Order::AtClara => "make for {clara}".into(),
            Order::GuardClara => "guard {clara}".into(),
            Order::AtCannon => "make for the cannon".into(),
            Order::AtPrince => "make for {prince}".into(),
            Order::AtKing => "make for {king}".into(),
            Order::AtDoor => "make for the door".into(),
            Order::To(square) => format!("make for {}", place(square)),
        };
        format!("{} ordered to {task}.", who.does("is", "are"))
    }

    fn ending_words(&self, Ending { finale, winner }: Ending) -> (&'static str, String) {
        let position = self.position();
        let (rule, story) = match finale {
            Finale::Goal => {
                ("N42", format!("{} have done what they set out to do.", winner.unwrap_or(Side::Toys).key()))
            }
            Finale::Dawn if !position.script().has(Part::Clara) => ("N36", "Dawn breaks.".into()),
            Finale::Stalemate if !position.is_plain() && position.affairs.clara != Liberty::Captive => {
                ("N36", "Neither side can do any more.".into())
            }
            Finale::CarriedOff => ("N34", "{clara} is dragged into {kitchen}.".into()),
            Finale::KingBeaten => ("N29", "{king} is beaten, and his army runs.".into()),
            Finale::DrivenOff => ("N35", "The last of the {mice} is driven away.".into()),
            Finale::Dawn => ("N36", "Dawn breaks, and {clara} is still free.".into()),
            Finale::Stalemate => {
                ("N36", format!("{OVERTIME} turns after dawn, the {{mice}} still have not got {{clara}} home."))
            }
            Finale::Resigned => ("N36", format!("{} give up the fight.", winner.map_or(Side::Mice, Side::other).key())),
        };
        (
            rule,
            format!("{story} {}", winner.map_or("It is a draw.".into(), |side| format!("The {{{}}} win!", side.id()))),
        )
    }
}

fn turn_words(turn: u32, left: Option<u32>) -> String {
    match left {
        Some(0) => format!("Turn {turn}. Dawn is breaking."),
        Some(1..=3) => format!("Turn {turn}. The sky is growing pale."),
        _ => format!("Turn {turn}."),
    }
}

fn shot_words(shot: &Shot) -> String {
    let flight = match shot.landing {
        None => "sails out of sight".into(),
        Some(square) if square == shot.target => "lands right on it".into(),
        Some(square) => format!("comes down on {square}"),
    };
    format!("Boom! The cannon fires at {}, and the cheese {flight}.", shot.target)
}

fn bout_words(square: Square, bouts: &[Bout]) -> String {
    let won = |side| bouts.iter().filter(|bout| bout.winner == Some(side)).count();
    match bouts {
        [Bout { winner: None, .. }] => format!("Blades cross on {square}, and the bout is level."),
        [Bout { winner: Some(side), .. }] => format!("Blades cross on {square}, and {} win the bout.", side.key()),
        _ => format!(
            "Blades cross on {square}: of {} bouts the {{toys}} win {} and the {{mice}} {}.",
            bouts.len(),
            won(Side::Toys),
            won(Side::Mice)
        ),
    }
}

fn round_words(number: usize, Round { toys, mice, winner }: Round) -> String {
    let verb = |sign: Sign| ["cuts", "parries", "thrusts"][sign as usize];
    let result = winner.map_or("Level".into(), |side| format!("The round goes to {}", side.leader().key()));
    format!("Round {number}: {{prince}} {} and {{king}} {}. {result}.", verb(toys), verb(mice))
}
