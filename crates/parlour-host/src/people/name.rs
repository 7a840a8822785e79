//! A member's name, which goes on the room's screen and tells one person from another.

use parlour_core::{Refusal, scenario::check_name};

/// The most marks on one letter. More only spill over the lines above and below.
const MARKS: usize = 2;

/// Blank, or turns its neighbours round.
fn is_unseen(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180e}')
        || matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// An accent that any letter can carry.
fn is_mark(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{483}'..='\u{489}' | '\u{1ab0}'..='\u{1aff}')
        || matches!(c, '\u{1dc0}'..='\u{1dff}' | '\u{20d0}'..='\u{20ff}' | '\u{fe20}'..='\u{fe2f}')
}

/// Shapes its neighbours, as some scripts and emoji need, and is not seen itself.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
}

/// What two names share if they would be taken for one.
pub fn likeness(name: &str) -> String {
    name.chars().filter(|&c| !is_joiner(c) && !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}

/// A name as it is shown: one line, with something to see.
pub fn tidy(typed: &str) -> Result<String, Refusal> {
    let (mut name, mut marks) = (crate::text::name(typed), 0);
    name.retain(|c| {
        if !is_unseen(c) && !is_joiner(c) {
            marks = if is_mark(c) { marks + 1 } else { 0 };
        }
        !is_unseen(c) && marks <= MARKS
    });
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    check_name(&name).map_err(|message| Refusal::malformed("name", message))?;
    if likeness(&name).chars().all(is_mark) {
        return Err(Refusal::malformed("name", "A name needs something that can be seen."));
    }
    Ok(name)
}
