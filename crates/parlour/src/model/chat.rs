//! One question, as a request in OpenAI's chat-completions protocol.

use parlour_core::{Refusal, consult::Question, table::Json};
use serde_json::{Value, json};

/// The characters of a bad reply that are shown to the model again.
const QUOTE_LIMIT: usize = 2000;
/// The keywords that Azure refuses in a strict schema. A reply is held to them all the same.
const UNSUPPORTED: &str = "minLength maxLength pattern format minimum maximum multipleOf minItems maxItems uniqueItems";

/// A question, and what has been said about it so far.
pub(super) struct Chat<'a> {
    question: &'a Question<Json>,
    turns: Vec<Value>,
}

fn message(role: &str, content: &str) -> Value {
    json!({ "role": role, "content": content })
}

impl<'a> Chat<'a> {
    pub fn about(question: &'a Question<Json>) -> Self {
        Self { question, turns: vec![message("user", &question.material.to_string())] }
    }

    pub fn correct(&mut self, reply: &str, refusal: &Refusal) {
        let quote: String = reply.chars().take(QUOTE_LIMIT).collect();
        // A refusal may quote a name that a player typed, so it too travels as data.
        let refused = json!({ "your_answer_was_refused": refusal.message, "next": "Answer again." });
        self.turns.extend([message("assistant", &quote), message("user", &refused.to_string())]);
    }

    /// Endpoints disagree on every other parameter, so none is sent: the schema and the time allowed bound a reply.
    pub fn request(&self, model: &str, plain: bool) -> String {
        let Question { name, instructions, schema, .. } = self.question;
        let mut turns = self.turns.clone();
        if plain {
            // The schema lists ids, which come of names that players typed.
            let mut material = self.question.material.clone();
            material["your_answer_must_fit_this_schema"] = schema.clone();
            turns[0] = message("user", &material.to_string());
        }
        turns.insert(0, message("system", instructions));
        let mut request = json!({ "model": model, "messages": turns });
        if !plain {
            let schema = json!({ "name": name, "strict": true, "schema": portable(schema.clone()) });
            request["response_format"] = json!({ "type": "json_schema", "json_schema": schema });
        }
        request.to_string()
    }
}

/// A schema whose bounds are told in its descriptions.
fn portable(mut schema: Value) -> Value {
    let Some(fields) = schema.as_object_mut() else { return schema };
    let bounds = UNSUPPORTED.split(' ').filter_map(|keyword| Some(format!("{keyword}: {}.", fields.remove(keyword)?)));
    let bounds: Vec<String> = bounds.collect();
    if !bounds.is_empty() {
        let said = fields.get("description").and_then(Value::as_str).unwrap_or_default();
        fields.insert("description".into(), format!("{said} {}", bounds.join(" ")).trim().into());
    }
    for (keyword, value) in fields {
        let inner: Vec<&mut Value> = match (keyword.as_str(), value) {
            ("properties" | "$defs", Value::Object(named)) => named.values_mut().collect(),
            ("anyOf", Value::Array(choices)) => choices.iter_mut().collect(),
            ("items", item) => vec![item],
            _ => continue,
        };
        inner.into_iter().for_each(|inner| *inner = portable(inner.take()));
    }
    schema
}
