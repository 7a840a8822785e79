//! Whether something may be done, judged only on what one seat knows (M10c). Nothing here sees the truth.

mod effects;
mod moves;
mod openings;
mod plea;
mod reading;
mod riders;
mod verdict;

pub(crate) use effects::{Deed, Plan, theft_of};
pub(crate) use moves::Stride;
pub(crate) use openings::Opening;
use parlour_core::{Fault, Refusal};
pub(crate) use plea::Reliance;
pub(crate) use reading::{line, lines, list, words};

pub(crate) use crate::v2::wire::Wanted;

pub(crate) type Checked<T> = Result<T, Refusal>;

pub(crate) fn illegal<T>(rule: &'static str, message: impl Into<String>) -> Checked<T> {
    Err(Refusal::illegal(rule, message))
}

pub(crate) fn malformed<T>(field: &str, message: impl Into<String>) -> Checked<T> {
    Err(Refusal::malformed(format!("action.{field}"), message))
}

pub(crate) fn untimely<T>(rule: &'static str, message: impl Into<String>) -> Checked<T> {
    Err(Refusal { kind: Fault::Untimely, ..Refusal::illegal(rule, message) })
}
