//! What the members of one seat share: private talk, drafts, and the votes that they have yet to hand in.

use std::collections::{BTreeMap, BTreeSet};

use parlour_core::{
    Refusal,
    table::{AnyTable, Request},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Member, MemberId, People, merge::merge, part, typed, words::raw};
use crate::{failure::untimely, limits};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Team {
    /// By the names that a game's page gives them. None is empty.
    pub drafts: BTreeMap<String, String>,
    /// Counts the changes to them.
    pub version: u32,
    /// Those who have added words since the team last argued.
    pub hands: BTreeSet<MemberId>,
    /// The key of each member's last change, so that a resend is not merged twice.
    keys: BTreeMap<MemberId, String>,
    /// The seat's prompt that the ballots answer.
    pub prompt: u64,
    pub ballots: Vec<Ballot>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Ballot {
    pub member: MemberId,
    poll: String,
    action: Value,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Remark {
    /// Counts the team's remarks from 1.
    pub id: u32,
    pub member: MemberId,
    pub text: String,
    pub at: u64,
    key: Option<String>,
}

/// What one member has done.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Their name and seat when they last did anything.
    pub name: String,
    pub seat: Option<usize>,
    pub moves: u32,
    pub votes: u32,
    pub talk: u32,
    pub team_talk: u32,
    pub words: u32,
    /// The steps of the arguments that they sent, and of those that they helped to draft.
    pub sent: Vec<u64>,
    pub drafted: Vec<u64>,
    /// The latest steps in which they sent words of any kind.
    pub wrote: Vec<u64>,
}

/// A page may keep data in a draft, as JSON with no spaces. That is no word.
fn count_words(text: &str) -> usize {
    text.split_whitespace().filter(|word| !word.starts_with(['{', '['])).count()
}

fn check_length(field: &str, text: &str, limit: usize) -> Result<(), Refusal> {
    match text.chars().count() {
        length if length > limit => {
            Err(Refusal::malformed(field, format!("`{field}` has {length} characters, and the limit is {limit}.")))
        }
        _ => Ok(()),
    }
}

fn seat_of(member: &Member) -> Result<usize, Refusal> {
    member.seat.ok_or_else(|| untimely("You have no team yet."))
}

impl People {
    /// A member's record, to be added to.
    pub(super) fn credit(&mut self, id: MemberId) -> &mut Work {
        let work = part(&mut self.work, id);
        if let Ok(member) = self.roster.member(id) {
            (work.name, work.seat) = (member.name.clone(), member.seat);
        }
        work
    }

    /// Who sent each text, by the text and its time, so far as a member did.
    pub fn authors(&self, table: &dyn AnyTable, steps: &[String]) -> BTreeMap<(String, u64), MemberId> {
        let remarks = self.talk.values().flat_map(|remarks| remarks.iter());
        let mut authors = BTreeMap::new();
        authors.extend(remarks.map(|remark| ((remark.text.clone(), remark.at), remark.member)));
        for (&member, work) in &self.work {
            for step in work.wrote.iter().filter_map(|&number| steps.get(number as usize)) {
                let step: Value = serde_json::from_str(step).unwrap_or_default();
                let (texts, at) = (typed(&step["cause"], table.word_fields()), step["at"].as_u64().unwrap_or(0));
                authors.extend(texts.into_iter().map(|text| ((text.to_owned(), at), member)));
            }
        }
        authors
    }

    /// Says something that only the member's team and the referee can read.
    pub fn remark(&mut self, member: &Member, text: &str, key: Option<String>, at: u64) -> Result<(), Refusal> {
        let (seat, text) = (seat_of(member)?, text.trim().to_owned());
        member.check_voice()?;
        check_length("text", &text, limits::REMARK)?;
        check_length("key", key.as_deref().unwrap_or_default(), limits::KEY)?;
        if text.is_empty() {
            return Err(Refusal::malformed("text", "`text` is empty: write something."));
        }
        let talk = part(&mut self.talk, seat);
        if key.is_none() || talk.iter().all(|remark| remark.key != key || remark.member != member.id) {
            let id = talk.last().map_or(1, |last| last.id + 1);
            talk.drain(..talk.len().saturating_sub(limits::REMARKS - 1));
            talk.push(Remark { id, member: member.id, text, at, key });
            self.credit(member.id).team_talk += 1;
        }
        Ok(())
    }

    /// Takes in a member's change to a draft, from `base` to `text`, beside whatever others have done to it meanwhile.
    pub fn draft(&mut self, member: &Member, name: &str, [base, text]: [&str; 2], key: &str) -> Result<(), Refusal> {
        member.check_voice()?;
        [("name", name), ("key", key)].iter().try_for_each(|(field, text)| check_length(field, text, limits::KEY))?;
        [("base", base), ("text", text)]
            .iter()
            .try_for_each(|(field, text)| check_length(field, text, limits::DRAFT))?;
        let team = part(&mut self.teams, seat_of(member)?);
        if team.keys.insert(member.id, key.to_owned()).is_some_and(|last| last == key) {
            return Ok(());
        }
        team.version += 1;
        let merged = merge(base, text, &team.drafts.remove(name).unwrap_or_default());
        check_length("text", &merged, limits::DRAFT)?;
        if !merged.trim().is_empty() {
            if team.drafts.len() >= limits::DRAFTS {
                return Err(Refusal::malformed("name", format!("A team keeps at most {} drafts.", limits::DRAFTS)));
            }
            team.drafts.insert(name.to_owned(), merged);
        }
        let added = count_words(text).saturating_sub(count_words(base));
        if added > 0 {
            team.hands.insert(member.id);
            self.credit(member.id).words += added as u32;
        }
        Ok(())
    }

    /// Keeps a member's vote, in place of any earlier one. The last of the team's to come in hands them all in.
    pub(super) fn vote(
        &mut self,
        table: &mut dyn AnyTable,
        (seat, member): (usize, MemberId),
        (poll, action): (String, Value),
        now: u64,
    ) -> Result<Option<Box<str>>, Refusal> {
        let (team, prompt) = (part(&mut self.teams, seat), table.prompt(seat).map_or(0, |prompt| prompt.id));
        if std::mem::replace(&mut team.prompt, prompt) != prompt {
            team.ballots.clear();
        }
        let before = team.ballots.len();
        team.ballots.retain(|ballot| ballot.member != member || ballot.poll != poll);
        team.ballots.push(Ballot { member, poll: poll.clone(), action });
        let voted = |id| team.ballots.iter().any(|ballot| ballot.member == id && ballot.poll == poll);
        let (complete, first) = (self.roster.team(seat).all(|it| voted(it.id)), team.ballots.len() > before);
        self.credit(member).votes += u32::from(first);
        if complete { self.count(table, seat, Some(&poll), now) } else { Ok(None) }
    }

    /// Hands in the votes that a team has cast in a poll, by default its earliest. There is no step if it has cast none.
    pub fn count(
        &mut self,
        table: &mut dyn AnyTable,
        seat: usize,
        poll: Option<&str>,
        now: u64,
    ) -> Result<Option<Box<str>>, Refusal> {
        let prompt = table.prompt(seat).map(|prompt| prompt.id);
        let Some(team) = self.teams.get(&seat).filter(|team| Some(team.prompt) == prompt) else { return Ok(None) };
        let Some(poll) = poll.or(team.ballots.first().map(|ballot| &*ballot.poll)).map(str::to_owned) else {
            return Ok(None);
        };
        // One who has moved to another team votes there.
        let stayed = |ballot: &&Ballot| self.roster.team(seat).any(|member| member.id == ballot.member);
        let cast = team.ballots.iter().filter(|ballot| ballot.poll == poll).filter(stayed);
        let Some(action) = table.count(&cast.map(|ballot| raw(&ballot.action)).collect::<Vec<_>>()) else {
            return Ok(None);
        };
        let step =
            table.act(seat, &Request { prompt, key: format!("count {}", team.prompt), action, entropy: None }, now)?;
        let team = part(&mut self.teams, seat);
        team.ballots.retain(|ballot| ballot.poll != poll);
        team.prompt = table.prompt(seat).map_or(0, |prompt| prompt.id);
        Ok(step)
    }

    /// Hands in the votes of one team whose time is up, so that they are not lost with its turn.
    pub fn count_late(&mut self, table: &mut dyn AnyTable, now: u64) -> Option<Box<str>> {
        let late =
            |seat: &usize| table.prompt(*seat).and_then(|prompt| prompt.deadline).is_some_and(|time| time <= now);
        let late: Vec<usize> = self.teams.keys().copied().filter(late).collect();
        late.into_iter().find_map(|seat| self.count(table, seat, None, now).ok()?)
    }
}
