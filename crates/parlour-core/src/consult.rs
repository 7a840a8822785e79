//! A seat's questions to a language model. A game words them and reads the replies; the server does the asking.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Audience, Refusal,
    file::{Choice, Problems, conform},
    json::{Json, to_json},
};

/// The level of a computer seat that consults a model, in a game that [has questions](crate::Game::CONSULTS).
pub const MODEL: Choice = Choice { value: "model", label: "Language model, which is sent the arguments" };

/// Turns a reply into the actions to play, in order.
pub type Reader<A> = Box<dyn Fn(&Value) -> Result<Vec<A>, Refusal> + Send>;

/// One question. A model may repeat anything that it is given, so a question holds only what is already known to
/// everyone who will see the answer.
pub struct Question<A> {
    /// Its kind, in lower-case letters.
    pub name: &'static str,
    /// The task. Nothing that anyone typed goes here.
    pub instructions: String,
    /// What the task is about, as data.
    pub material: Value,
    /// The JSON Schema of a reply.
    pub schema: Value,
    /// Who may know that it was asked, and so is told if it goes unanswered.
    pub audience: Audience,
    /// Reads a reply that fits `schema`. A refusal is shown to the model, so it too must give nothing away.
    pub reader: Reader<A>,
}

impl<A> Question<A> {
    /// Holds a reply to the schema, and gives the actions that it comes to.
    pub fn read(&self, mut reply: Value) -> Result<Vec<A>, Refusal> {
        let mut problems = Vec::new();
        conform(&self.schema, &mut reply, &mut problems);
        if !problems.is_empty() {
            problems.truncate(5);
            return Err(Refusal::malformed("reply", Problems(problems).to_string()));
        }
        (self.reader)(&reply)
    }
}

impl<A: Serialize + 'static> Question<A> {
    pub(crate) fn in_json(self) -> Question<Json> {
        let Self { name, instructions, material, schema, audience, reader } = self;
        let reader = Box::new(move |reply: &Value| Ok(reader(reply)?.iter().map(to_json).collect()));
        Question { name, instructions, material, schema, audience, reader }
    }
}

/// Why a question went unanswered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lapse {
    /// The server now has no model, or its model refuses the key or the name, or has had its calls for the day.
    Absent,
    /// The request failed.
    Unreachable,
    /// The time allowed ran out.
    Slow,
    /// The model's server asked for fewer requests.
    Busy,
    /// The reply did not fit the schema, or the rules refused it.
    Unusable,
}

impl Lapse {
    /// What the table is told. It names neither the seat nor the question.
    pub(crate) fn notice(self) -> String {
        let cause = match self {
            Self::Absent => "This server has no language model now that it may use (its host's log says why)",
            Self::Unreachable => "The language model could not be reached",
            Self::Slow => "The language model took too long",
            Self::Busy => "The language model is too busy",
            Self::Unusable => "The language model's answer could not be used",
        };
        format!("{cause}, so the computer played without it.")
    }
}
