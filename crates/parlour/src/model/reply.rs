//! Finding a model's answer in a chat completion.

use serde_json::Value;

/// What the model said, less any thinking that came in parts of its own. One that was cut off has said nothing.
pub fn content(completion: &Value) -> Option<String> {
    let choice = &completion["choices"][0];
    if choice["finish_reason"] == "length" {
        tracing::warn!("the language model's reply was cut off; give it a longer context");
        return None;
    }
    let text = |content: &Value| match content {
        // Mistral gives a list of parts.
        Value::Array(parts) => {
            parts.iter().filter(|part| part["type"] == "text").filter_map(|part| part["text"].as_str()).collect()
        }
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    // LM Studio may put a structured answer where the thinking goes.
    ["content", "reasoning_content"]
        .map(|field| text(&choice["message"][field]))
        .into_iter()
        .find(|said| !said.trim().is_empty())
}

/// The object in what a model said, less any code fence around it. One that it only thought of does not count.
pub fn object_in(content: &str) -> Option<Value> {
    let answer = match content.split_once("</think>") {
        _ if content.trim_start().starts_with('{') => content,
        Some((_, answer)) => answer,
        None if content.contains("<think>") => return None,
        None => content,
    };
    serde_json::from_str(answer.get(answer.find('{')?..=answer.rfind('}')?)?).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn answer(message: Value, finish_reason: &str) -> Option<Value> {
        object_in(&content(&json!({ "choices": [{ "message": message, "finish_reason": finish_reason }] }))?)
    }

    #[test]
    fn the_object_is_found_among_fences_parts_and_thinking() {
        let thinking = json!({ "type": "thinking", "thinking": [{ "type": "text", "text": "{\"a\":0}" }] });
        for message in [
            json!({ "content": "{\"a\":1}", "reasoning_content": "{\"a\":0}" }),
            json!({ "content": "```json\n{\"a\":1}\n```" }),
            json!({ "content": "<think>Is it {\"a\":0}?</think> {\"a\":1}" }),
            json!({ "content": [thinking, { "type": "text", "text": "{\"a\"" }, { "type": "text", "text": ":1}" }] }),
            json!({ "content": "", "reasoning_content": "{\"a\":1}" }),
        ] {
            assert_eq!(answer(message.clone(), "stop"), Some(json!({ "a": 1 })), "{message}");
        }
        assert_eq!(object_in(r#"{"a":"</think>"}"#), Some(json!({ "a": "</think>" })));
    }

    #[test]
    fn a_thought_or_a_reply_that_was_cut_off_is_no_answer() {
        for content in ["", "} {", "[1]", "{\"a\":", "<think>Perhaps {\"a\":0}", "<think>{\"a\":0}</think>"] {
            assert_eq!(answer(json!({ "content": content }), "stop"), None, "{content}");
        }
        assert_eq!(answer(json!({ "content": "", "reasoning_content": "Perhaps {\"a\":0}" }), "length"), None);
    }
}
