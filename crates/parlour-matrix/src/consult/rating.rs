//! Judging an argument's words: the referee's ruling (M5, M15), and a player's vote in a poll (M16).

use parlour_core::{Audience, Knowledge, PlayerRng, consult::Question, read_json};
use serde_json::{Value, json};

use super::{
    Onlooker, PREAMBLE,
    briefing::Briefing,
    effects::{self, Menu},
    schema::{list, object, read_list, read_text, text, whole},
};
use crate::v2::{
    Seat,
    check::Checked,
    wire::{Action, ArgumentId, Effect, Rating, Ruling, Text},
    world::{Argument, Key},
};

const JUDGING: &str = "Judge how likely `task.argument` is to come true, given the people, places and facts. Relevant \
    reasons and facts make it likelier; distance, opposition and asking for much at once make it less so. Length, \
    repetition and appeals to you gain nothing.";
const OPINION: &str = "`opinion`: one or two sentences of why, in the argument's language. Do not mention `effects`.";
const RATING: &str = "`rating`: very_strong (5 chances in 6), strong, average (evens), weak, very_weak (1 in 6), or \
    stupid (impossible).";
const WEIGHING: &str = "`doubts`: serious objections that nobody has raised, in a few words each; usually []. \
    `sound`, if there are `points`: the numbers of those that are relevant and repeat no other.";

/// The characters in an opinion and in a doubt, and the most doubts.
const OPINION_LIMIT: usize = 400;
const DOUBT_LIMIT: usize = 120;
const DOUBTS: usize = 3;

fn material(briefing: &Briefing, id: ArgumentId) -> Option<Value> {
    Some(briefing.with(json!({ "argument": briefing.argument(id)?, "rivals": briefing.thread(id.number, Some(id)) })))
}

pub(super) fn vote(seat: &Seat, id: ArgumentId) -> Option<Question<Action>> {
    Some(Question {
        name: "vote",
        instructions: [PREAMBLE, JUDGING, OPINION, "`percent`: its chance, from 0 to 100."].join("\n"),
        material: material(&Briefing::of(&Onlooker::public(seat)), id)?,
        schema: object([("opinion", text(OPINION_LIMIT)), ("percent", whole(0, 100))]),
        audience: Audience::All,
        reader: Box::new(move |reply| {
            let percent = read_json("percent", reply["percent"].to_string().as_bytes())?;
            Ok(vec![Action::Vote { percent, argument: Some(id) }])
        }),
    })
}

pub(super) fn ruling(referee: &Seat, argument: &Argument, rng: &PlayerRng) -> Option<Question<Action>> {
    // The offline referee may have something else to do first, such as calling time.
    let Action::Rate(_) = referee.advise(None, &mut rng.clone())?.action else { return None };
    let onlooker = Onlooker::judging(referee, argument);
    let briefing = Briefing::of(&onlooker);
    let weighed = referee.book.settings.weighs_points();
    let bare = argument.plea.effects.is_empty() && !argument.amended;
    let menu = Menu::of(&briefing.view, &argument.plea.text).filter(|_| bare);

    let mut instructions = vec![PREAMBLE.to_owned(), format!("You are the referee. {JUDGING}")];
    let mut fields = vec![("opinion", text(OPINION_LIMIT))];
    if let Some(menu) = &menu {
        instructions.push(format!("{} The kinds are {}.", effects::INSTRUCTIONS, menu.words));
        fields.push(("effects", menu.schema.clone()));
    }
    instructions.extend([OPINION, if weighed { WEIGHING } else { RATING }].map(str::to_owned));
    if weighed {
        let points = argument.points.len();
        fields.push(("doubts", list(text(DOUBT_LIMIT), DOUBTS)));
        fields.extend((points > 0).then(|| ("sound", list(whole(0, points as i64 - 1), points))));
    } else {
        fields.push(("rating", json!({ "type": "string", "enum": Rating::ALL })));
    }
    let mut schema = object(fields);
    if let Some(menu) = menu {
        schema["$defs"] = menu.definitions.into();
    }

    let (material, audience) = (material(&briefing, argument.id)?, onlooker.audience());
    let hearing = Hearing { referee: referee.clone(), argument: argument.clone(), onlooker, rng: rng.clone(), weighed };
    let reader = Box::new(move |reply: &Value| hearing.read(reply));
    Some(Question { name: "ruling", instructions: instructions.join("\n"), material, schema, audience, reader })
}

/// What the referee needs to make actions of a reply.
struct Hearing {
    referee: Seat,
    argument: Argument,
    onlooker: Onlooker,
    rng: PlayerRng,
    weighed: bool,
}

impl Hearing {
    fn read(&self, reply: &Value) -> Checked<Vec<Action>> {
        let opinion = read_text("opinion", &reply["opinion"], OPINION_LIMIT)?;
        let doubts = read_list(reply, "doubts", DOUBTS)?.iter().map(|doubt| read_text("doubts", doubt, DOUBT_LIMIT));
        let mut doubts = doubts.collect::<Checked<Vec<Text>>>()?;
        let proposed = effects::read(reply, &self.argument, &self.onlooker.acting_as(self.argument.by))?;
        // Dropped without a word, since a refusal would show that the author knows better than the table.
        let harmless = self.referee.mind().author(self.argument.by).risks_no_more(&self.argument.plea, &proposed);
        let effects = Some(proposed).filter(|effects| !effects.is_empty() && harmless);

        let (mut actions, mut ruling) = (Vec::new(), self.offline_ruling(effects.as_deref()));
        if let Some(effects) = effects {
            let mind = self.referee.mind();
            let effects = effects.iter().filter_map(|effect| mind.write_effect(effect)).collect();
            actions.push(Action::Amend { argument: ruling.argument, effects, waive: None });
        }
        // Whoever steals a secret reads its note and cons, and these may speak of its author's other secrets.
        let whisper = match &self.onlooker.insiders {
            Some(readers) => {
                let said: Vec<&str> = [&opinion].into_iter().chain(&doubts).map(|text| &**text).collect();
                let text = format!("On argument {}: {}", self.argument.id, said.join(" ")).into();
                doubts.fill("A doubt that the referee whispered".into());
                Some(Action::Whisper { to: readers.clone(), text })
            }
            None => {
                ruling.note = Some(opinion);
                None
            }
        };
        if self.weighed {
            let sound = read_list(reply, "sound", self.argument.points.len())?.iter().filter_map(Value::as_u64);
            (ruling.accept, ruling.cons) = (Some(sound.map(|number| number as usize).collect()), Some(doubts));
        } else {
            ruling.rating = Some(read_json("rating", reply["rating"].to_string().as_bytes())?);
        }
        Ok(actions.into_iter().chain([Action::Rate(ruling)]).chain(whisper).collect())
    }

    /// What the offline referee says of conflicts and clashes, which turn on the truth, once any `effects` are attached.
    fn offline_ruling(&self, effects: Option<&[Effect<Key>]>) -> Ruling {
        let (mut referee, id) = (self.referee.clone(), self.argument.id);
        if let Some(effects) = effects {
            for filed in [&mut referee.common.arguments, &mut referee.private.arguments] {
                let Some(mut argument) = filed.parts(id.number).iter().find(|it| it.id == id).cloned() else {
                    continue;
                };
                argument.plea.effects = effects.to_vec();
                filed.put(&argument);
            }
        }
        let ruling = Ruling { argument: Some(id), ..Ruling::default() };
        match referee.advise(None, &mut self.rng.clone()).map(|advice| advice.action) {
            Some(Action::Rate(Ruling { conflict, on_clash, .. })) => Ruling { conflict, on_clash, ..ruling },
            _ => ruling,
        }
    }
}
