//! The Matrix Game's tests. Rules are named as sentences and played with scripted dice.

mod arguments;
mod computers;
mod conflicts;
mod consult;
#[path = "../corpus/mod.rs"]
mod corpus;
mod counters;
mod deals;
mod debrief;
mod effects;
mod ending;
mod hidden;
mod hints;
mod interference;
mod leaks;
mod nonsense;
mod optional;
mod outcomes;
mod patches;
mod procedure;
mod random;
mod reading;
mod referee;
mod released;
mod rig;
mod running;
mod scenarios;
mod secrets;
mod slips;
mod table;
mod v1;
mod wild;
