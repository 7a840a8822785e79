//! News in words, for one seat's log.

use parlour_core::Line;

use crate::v2::{
    grammar::{capital, joined, midsentence},
    wire::{ArgumentId, Detail, Fate, Stage, Waiver},
    world::{Change, Key, Kind, Mind, News, Pose, Project, Slot, Sort, Spot},
};

pub(super) type Told = (String, &'static str, Option<Detail>);

impl Mind<'_> {
    pub fn line(&self, news: &News, private: bool) -> Option<Line<Detail>> {
        let (text, rule, detail) = self
            .table_news(news, private)
            .or_else(|| self.argument_news(news, private))
            .or_else(|| self.procedure_news(news, private))?;
        Some(Line { text, rule: Some(rule).filter(|rule| !rule.is_empty()), detail })
    }

    fn table_news(&self, news: &News, private: bool) -> Option<Told> {
        let plain = |text: String, rule| (text, rule, None);
        let s = |who: &_, verb| self.acts(*who, verb);
        Some(match news {
            News::Joined(who) => plain(format!("{} the table.", s(who, "join")), "M11"),
            News::Picked(who, key) => plain(format!("{} {}.", s(who, "pick"), self.mid(*key)), "M1"),
            // Those who know which side are told in the next line.
            News::PickedSide(who) if self.board.side(*who).is_some() => return None,
            News::PickedSide(who) => plain(format!("{} taken a side, in secret.", s(who, "have")), "M1"),
            News::AnySide => plain("Your side will be dealt when play begins.".into(), "M1"),
            News::Dealt { by, with, terms, stance } => plain(self.dealt(*by, *with, *terms, *stance), "M18"),
            News::SidesDealt => plain("The referee deals the sides, in secret.".into(), "M1"),
            News::Turn(0) => ("The practice turn begins.".into(), "M22", Some(Detail::Turn { turn: 0 })),
            News::Turn(turn) => {
                let of = self.common.clock.last_turn.map_or_else(String::new, |last| format!(" of {last}"));
                let date = self.book.procedure.date(*turn).map_or_else(String::new, |date| format!(": {date}"));
                (format!("Turn {turn}{of} begins{date}."), "", Some(Detail::Turn { turn: *turn }))
            }
            News::Moved { character, from, to, pose } => self.move_news(*character, *from, *to, pose, private),
            News::MovedBack(key) => plain(format!("The move of {} is taken back.", self.mid(*key)), "M3"),
            News::AskedLeave(who, key, place) => {
                plain(format!("{} leave for {} to enter {}.", s(who, "ask"), self.mid(*key), self.mid(*place)), "M3")
            }
            News::Leave(key, place, granted) => {
                let (verb, who, there) = (if *granted { "gives" } else { "refuses" }, self.mid(*key), self.mid(*place));
                plain(format!("The referee {verb} {who} leave for one visit to {there}."), "M3")
            }
            News::Wrote(who) => plain(format!("{} pen to paper.", s(who, "put")), "M4"),
            News::Passed(who) => plain(format!("{}.", s(who, "pass")), "M4"),
            News::Read(number) => self.read(*number, private)?,
            News::Shared(number, to) => plain(format!("Secret {number} is now known to {}.", self.people(to)), "M10"),
            News::Changed(changes) => self.change_news(changes, private)?,
            News::Corrected(changes) => {
                plain(format!("It turns out that {}.", joined(changes.iter().map(|change| self.told(change)))), "M10")
            }
            News::Edited => plain("The referee changes the table.".into(), "M11"),
            News::Talk { from, to, voice, text } => {
                let speaker = voice
                    .as_ref()
                    .map_or_else(|| self.subject(*from), |(_, name)| format!("{name} ({})", self.person(*from)));
                let aside = to.as_ref().map_or_else(String::new, |to| format!(", to {}", self.people(to)));
                let character = voice.as_ref().filter(|it| self.board.card(it.0).is_some()).map(|it| self.id(it.0));
                let voice = voice.as_ref().map(|voice| voice.1.clone());
                let detail = Detail::Talk { from: *from, to: to.clone(), character, voice, text: text.clone() };
                (format!("{speaker}{aside}: “{text}”"), "", Some(detail))
            }
            News::Narration { to, text } => {
                let whispered = to.as_ref().map(|to| format!("The referee whispers to {}: “{text}”", self.people(to)));
                let detail = Detail::Narration { to: to.clone(), text: text.clone() };
                (whispered.unwrap_or_else(|| format!("The referee: “{text}”")), "", Some(detail))
            }
            News::ActedFor(who) => plain(format!("The referee acts for {}.", self.person(*who)), "M11"),
            News::Skipped(who) => plain(format!("The referee skips {}.", self.person(*who)), "M11"),
            News::Away(who, true) => {
                plain(format!("{} away, and will pass until further notice.", s(who, "be")), "M11")
            }
            News::Away(who, false) => plain(format!("{} back.", s(who, "be")), "M11"),
            News::Waived(rule, waived) => {
                let what = match rule {
                    Waiver::M3 => "the limits on free moves",
                    Waiver::M7 => "a thief's need for access",
                    Waiver::M8 => "the conditions for an arrest",
                };
                plain(format!("The referee {} {what}.", if *waived { "waives" } else { "restores" }), "M11")
            }
            News::LastTurn(Some(turn)) => plain(format!("The game will now end after turn {turn}."), "M12"),
            News::LastTurn(None) => plain("The game will now go on until the referee ends it.".into(), "M12"),
            News::Struck(number) => plain(format!("The referee strikes out fact {number}."), "M11"),
            News::TookBack(words) => plain(format!("The referee takes back {words}."), "M11"),
            News::Stopped => plain("Play stops.".into(), "M12"),
            News::Curtain => (self.common.ending.as_ref()?.text.clone(), "M12", Some(Detail::Curtain)),
            _ => return None,
        })
    }

    fn read(&self, secret: u32, private: bool) -> Option<Told> {
        let argument = self.parts(secret).first()?;
        let opening = match (argument.plea.sealed, private) {
            (true, _) => format!("{} (submission {secret})", self.acts(argument.by, "argue")),
            (_, true) => format!("You read secret {secret}"),
            _ => format!("Secret {secret} is out"),
        };
        let result = match (argument.fate, self.fact(secret)) {
            (None, _) => String::new(),
            (_, Some(fact)) if fact.told.text.is_some() => format!(" The outcome: “{}”", fact.wording()),
            (Some(Fate::Succeeded), _) => " It happened.".to_owned(),
            (_, Some(outcome)) => format!(" It led to a conflict, which ended: “{}”", outcome.plea.text),
            (Some(Fate::Fought), None) => " It led to a conflict, and no card moved.".to_owned(),
            (_, None) => " It came to nothing.".to_owned(),
        };
        let text = format!("{opening}: “{}”{result}", argument.plea.text);
        Some((text, "M10", Some(Detail::Learned { secret, private })))
    }

    fn move_news(&self, character: Key, from: Spot, to: Spot, pose: &Pose, private: bool) -> Told {
        let seeming = !private && self.belief(Slot::At(character)).is_some();
        let place = to.key().map(|place| format!(" {} {}", if from == to { "in" } else { "to" }, self.mid(place)));
        let place = place.or_else(|| (from != to).then(|| " out into the open".to_owned()));
        let near = pose.near.map(|near| format!(", near {}", self.mid(near)));
        let spot = pose.spot.as_ref().map(|spot| format!(", {spot}"));
        let rest: String = [place, near, spot].into_iter().flatten().collect();
        let moves = self.does(character, if from == to { "stay" } else { "go" });
        let text = match (private, seeming) {
            (true, _) => format!("Unseen, {moves}{rest}."),
            (_, true) => format!("So far as the table knows, {moves}{rest}."),
            _ => capital(&format!("{moves}{rest}.")),
        };
        let detail =
            Detail::Moved { character: self.id(character), to: to.key().map(|it| self.id(it)), seeming, private };
        (text, "M3", Some(detail))
    }

    fn change_news(&self, changes: &[Change], private: bool) -> Option<Told> {
        // A new card needs no mention of its own if the next phrase says where it is.
        let placed = |key| changes.iter().any(|it| it.slot() == Slot::At(key));
        let worth = changes.iter().filter(|change| !matches!(change, Change::Card(key, _) if placed(*key)));
        let phrases: Vec<String> = worth.map(|change| self.told(change)).collect();
        let on_map = |key: &Key| !matches!(self.board.kind(*key), None | Some(Kind::Crime | Kind::Evidence));
        let mut cards: Vec<Key> = changes.iter().filter_map(|change| change.mentions().next()).filter(on_map).collect();
        cards.dedup();
        let detail = Detail::Changed { cards: cards.into_iter().map(|key| self.id(key)).collect(), private };
        let text = capital(&format!("{}{}.", if private { "unknown to the table, " } else { "" }, phrases.join("; ")));
        (!phrases.is_empty()).then_some((text, "", Some(detail)))
    }

    fn argument_news(&self, news: &News, private: bool) -> Option<Told> {
        let ruled = |argument: ArgumentId| Some(Detail::Ruled { argument, private });
        let note =
            |id| self.argument(id).and_then(|it| it.note.as_ref()).map_or_else(String::new, |it| format!(" “{it}”"));
        Some(match *news {
            News::Argued(id) => self.argued(id, private)?,
            News::Points(id, by) => {
                let points = self.argument(id)?.points.iter().filter(|point| point.by == by);
                let points = points.map(|it| format!("{}, “{}”", if it.pro { "a pro" } else { "a con" }, it.text));
                (format!("{} argument {id} {}", self.acts(by, "give"), joined(points)), "M15", ruled(id))
            }
            News::Rated(id) => {
                let argument = self.argument(id)?;
                let odds = argument.trial(&self.book.procedure)?.described();
                let conflict = if argument.conflict.is_some() { " Success will mean a conflict." } else { "" };
                let text = format!("Argument {id}: {}. It needs {}.{conflict}{}", odds.label, odds.needs, note(id));
                (text, "M5", ruled(id))
            }
            News::SentBack(id) => (format!("The referee sends argument {id} back.{}", note(id)), "M5", ruled(id)),
            News::Amended(id) | News::Declined(id) => {
                let effects: Vec<String> =
                    self.argument(id)?.plea.effects.iter().map(|it| self.effect_words(it)).collect();
                let effects = if effects.is_empty() { "none".to_owned() } else { effects.join("; ") };
                let text = match *news {
                    News::Amended(_) => format!("The referee amends the effects of argument {id}: {effects}."),
                    _ => format!("The author of argument {id} declines the referee's reading, and keeps: {effects}."),
                };
                (text, "M5", ruled(id))
            }
            News::Thrown { id, ref faces, passed } => {
                let argument = self.argument(id)?;
                let (by, sides) = (argument.by, self.riders(argument).sides);
                let detail =
                    Detail::Thrown { argument: id, by, faces: faces.clone(), sides, passed: Some(passed), private };
                let upshots =
                    argument.trial(&self.book.procedure).map(|trial| trial.upshots(faces)).unwrap_or_default();
                let cues: String = upshots.iter().map(|it| format!(" {}.", it.cue.name)).collect();
                (format!("{} {} for argument {id}.{cues}", self.acts(by, "throw"), fallen(faces)), "M5", Some(detail))
            }
            News::ThrowAgain => ("No one argument stands yet, so those left throw again.".into(), "M14", None),
            News::Conflict(number) => {
                let conflict = self.parts(number).first()?.conflict.as_ref()?;
                if conflict.saving {
                    let savers = self.people(&Vec::from_iter(conflict.parties.iter().map(|party| party.0)));
                    let text = format!("Argument {number} will happen, unless {savers} can save against it.");
                    return Some((text, "M21", ruled(ArgumentId::main(number))));
                }
                let parties = conflict.parties.iter();
                let names: Vec<String> = parties.map(|&party| self.party(party).name).collect();
                (
                    format!("Conflict! Strongest first: {}.", names.join(", then ")),
                    "M9",
                    ruled(ArgumentId::main(number)),
                )
            }
            News::Settled(id) => {
                let (argument, fate) = self.argument(id).and_then(|it| Some((it, it.fate?)))?;
                let (words, rule) = match fate {
                    Fate::Succeeded if argument.is_colour() => ("succeeds, and is recorded as colour".to_owned(), "M5"),
                    Fate::Succeeded if argument.is_groundwork() => {
                        let Project { stage, stages, .. } = argument.rider.project?;
                        (format!("succeeds: that is {stage} of the {stages} successes that it takes"), "M21")
                    }
                    _ => fate_words(fate, id.number),
                };
                (
                    format!("Argument {id} {words}."),
                    rule,
                    Some(Detail::Settled { argument: id, fate: Some(fate), private }),
                )
            }
            News::Allowed(id) => (format!("The referee rules that argument {id} just happens."), "M5", ruled(id)),
            News::Narrated(id) => {
                (format!("The referee: “{}”", self.argument(id)?.told.narration.as_ref()?), "M5", ruled(id))
            }
            News::Outcome(id) => {
                let text = format!(
                    "The referee says what happened, as fact {}: “{}”",
                    id.number,
                    self.argument(id)?.wording()
                );
                (text, "M5", ruled(id))
            }
            News::CardLaid(number) => self.card_laid(number)?,
            _ => return None,
        })
    }

    fn argued(&self, id: ArgumentId, private: bool) -> Option<Told> {
        let Some(argument) = self.argument(id) else {
            let by = self.common.docket(id.number)?.by;
            let text = if self.common.is_sealed(id.number) {
                format!("{} submission {id} to the referee.", self.acts(by, "hand"))
            } else {
                format!("Something unseen is afoot: {} the referee secret argument {id}.", self.acts(by, "hand"))
            };
            return Some((text, "M10", Some(Detail::Argued { argument: id, by, private })));
        };
        let (verb, how, rule) = match argument.sort {
            Sort::Main if argument.plea.sealed => ("submit", "", "M25"),
            Sort::Main if argument.plea.secret => ("argue", " in secret", "M10"),
            Sort::Main => ("argue", "", "M4"),
            Sort::Counter => ("counter", "", "M14"),
            Sort::Free(_) => ("argue", " the outcome", "M9"),
        };
        let (by, private) = (argument.by, private || !self.common.is_open(id.number));
        let voice = argument.rider.faction.map(|it| format!(" for {}", midsentence(&self.faction_name(it))));
        let how = voice.as_deref().unwrap_or(how);
        let text = format!("{}{how} ({id}): “{}”", self.acts(by, verb), argument.plea.text);
        Some((text, rule, Some(Detail::Argued { argument: id, by, private })))
    }

    fn card_laid(&self, number: u32) -> Option<Told> {
        let (docket, argument) = (self.common.docket(number)?, ArgumentId::main(number));
        let lies = match docket.under {
            Some(under) if self.board.is(under, Kind::Character) => format!("under {}", self.mid(under)),
            Some(place) => format!("in {}", self.mid(place)),
            None => "on the table".to_owned(),
        };
        let card = format!("secret {number} lies face down {lies}.");
        let read = self.argument(argument).is_some_and(|it| it.stage == Stage::Settled);
        Some(match (read, docket.faces.as_slice()) {
            (true, _) => (capital(&card), "M10", None),
            (false, []) => (capital(&card), "M10", Some(Detail::Settled { argument, fate: None, private: false })),
            (false, faces) => {
                let (by, text) =
                    (docket.by, format!("{} {}, and {card}", self.acts(docket.by, "throw"), fallen(faces)));
                let detail = Detail::Thrown {
                    argument,
                    by,
                    faces: faces.to_vec(),
                    sides: self.secret_sides(),
                    passed: None,
                    private: false,
                };
                (text, "M10", Some(detail))
            }
        })
    }
}

pub(super) fn fallen(faces: &[u8]) -> String {
    joined(faces.iter().map(u8::to_string))
}

fn fate_words(fate: Fate, number: u32) -> (String, &'static str) {
    let (words, rule) = match fate {
        Fate::Succeeded | Fate::Struck => return (format!("succeeds, and stands as fact {number}"), "M4"),
        Fate::Failed => ("fails", "M5"),
        Fate::Discovered => ("would have worked, but what it sought is not there", "M10"),
        Fate::Lapsed => ("would have worked, but events have overtaken it", "M4"),
        Fate::Fought => ("is decided by its conflict", "M9"),
        Fate::Stalemate => ("ends in a conflict that changes nothing", "M9"),
        Fate::Withdrawn => ("is withdrawn", "M5"),
    };
    (words.to_owned(), rule)
}
