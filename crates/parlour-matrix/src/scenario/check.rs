//! From a draft to a game, with every problem reported at once.

use std::sync::Arc;

use parlour_core::scenario::{Problem, same_word};

use super::{
    Adjudication, Camp, Draft, FactionStatus, Matrix, Order, PLAYER_LIMIT, Paper, Procedure, PublicScenario,
    SecretThrow, Style, Subject, TURN_LIMIT, Track,
    cards::Cards,
    goals::Goals,
    names::{BRIEF_LIMIT, Faults, Names},
};
use crate::v2::{
    board::Change,
    wire::{LIMITS, Text},
};

const TRACK_BOUND: i32 = 1_000_000;

impl Matrix {
    pub(crate) fn checked(draft: &Draft, players: &[String]) -> Result<Self, Vec<Problem>> {
        let mut faults = Faults::default();
        check_sizes(draft, &mut faults);
        if !faults.0.is_empty() {
            return Err(faults.0);
        }
        let camp_ids = &mut Vec::new();
        let sides = faults.list("side", draft.sides.iter().map(|it| (&it.name, &it.id)), camp_ids);
        let factions = faults.list("faction", draft.factions.iter().map(|it| (&it.name, &it.id)), camp_ids);
        let track_names = faults.list("track", draft.tracks.iter().map(|it| (&it.name, &it.id)), &mut Vec::new());
        let mut tracks = read_tracks(draft, &track_names, &factions, &mut faults);
        let cards = Cards::read(draft, &sides, &factions, &mut faults);
        let named =
            [&cards.characters, &cards.places, &cards.treasures, &cards.counters, &sides, &factions, &track_names];
        let aliases = faults.aliases(&draft.aliases, &named);

        let mut goals = Goals::new(&cards, &track_names, &tracks, &mut faults);
        let mut aims = goals.scoring(draft, &sides);
        let mut papers = goals.objectives(draft, &factions, &mut aims);
        let script = goals.script(draft, &factions);
        papers.extend(cards.papers);
        for (n, track) in tracks.iter_mut().enumerate().filter(|it| it.1.secret) {
            let track = std::mem::replace(track, Track { secret: true, ..Track::default() });
            let (title, text) = (track.name.clone(), Text::default());
            papers.push(Paper { of: Subject::Track(n), title, text, aims: Vec::new(), track: Some((n, track)) });
        }
        let count = (cards.extras.len() + draft.counters.iter().filter(|it| it.hidden).count()) as u32;

        let procedure = Procedure::read(&draft.procedure.clone().unwrap_or_default(), &mut faults);
        let with = |status| (0..draft.factions.len()).filter(move |&n| draft.factions[n].status == Some(status));
        let (unplayed, mut opening) = (Vec::from_iter(with(FactionStatus::Unplayed)), cards.board);
        with(FactionStatus::Out).for_each(|faction| opening.apply(Change::Out(faction, true)));
        let facts = draft.facts.iter().enumerate().map(|(n, it)| faults.text(format!("facts[{n}]"), it, LIMITS.line));
        let facts = facts.filter(|fact| !fact.is_empty()).collect();
        let looks = draft.injects.iter().enumerate();
        let inject_looks = looks.map(|(n, it)| faults.look(&format!("injects[{n}]."), None, it.picture.as_deref()));
        let inject_looks = inject_looks.collect();

        let played = draft.factions.len() - unplayed.len();
        let usual_players = draft.players.unwrap_or(if draft.factions.is_empty() { 4 } else { played });
        let seats = seat(players, usual_players, &factions, &unplayed, &mut faults);
        let mut book = PublicScenario {
            title: faults.name("title".into(), &draft.title),
            blurb: faults.text("blurb", &draft.blurb, LIMITS.line),
            brief: faults.text("brief", &draft.brief, BRIEF_LIMIT),
            look: faults.look("", draft.art.as_deref(), draft.picture.as_deref()),
            geography: cards.geography,
            questions: (draft.questions.iter().enumerate())
                .map(|(n, it)| faults.text(format!("questions[{n}]"), it, LIMITS.line))
                .collect(),
            settings: read_settings(draft, &procedure, &mut faults),
            procedure,
            inject_looks,
            unplayed,
            sides: camps("sides", sides, draft.sides.iter().map(|side| &side.brief), &mut faults),
            factions: camps("factions", factions, draft.factions.iter().map(|faction| &faction.brief), &mut faults),
            tracks,
            crimes: faults.words("crimes", &draft.crimes),
            clues: faults.words("clues", &draft.clues),
            aliases,
            aims,
            extras: cards.extras,
            opening,
        };
        for (n, (camp, faction)) in book.factions.iter_mut().zip(&draft.factions).enumerate() {
            camp.colour = faults.colour(format!("factions[{n}].colour"), &faction.colour);
        }
        if faults.0.is_empty() {
            Ok(Self {
                book: Arc::new(book),
                papers,
                seats,
                usual_players,
                facts,
                script,
                hidden: cards.hidden,
                cards: count,
            })
        } else {
            Err(faults.0)
        }
    }
}

fn check_sizes(draft: &Draft, faults: &mut Faults) {
    let objectives = draft.factions.iter().map(|faction| faction.objectives.len()).sum();
    let sizes = [
        ("characters", "characters", draft.characters.len(), 500),
        ("places", "places", draft.places.len(), 200),
        ("treasures", "treasures", draft.treasures.len(), 200),
        ("counters", "counters", draft.counters.len(), 500),
        ("links", "links", draft.links.len(), 500),
        ("questions", "questions", draft.questions.len(), 50),
        ("tracks", "tracks", draft.tracks.len(), 50),
        ("facts", "facts", draft.facts.len(), 100),
        ("injects", "injects", draft.injects.len(), 100),
        ("traits", "traits", draft.traits.len(), 200),
        ("aliases", "aliases", draft.aliases.values().map(|names| names.len().max(1)).sum(), 2000),
        ("sides", "sides", draft.sides.len(), PLAYER_LIMIT),
        ("factions", "factions", draft.factions.len(), PLAYER_LIMIT),
        ("factions", "objectives", objectives, 200),
        ("scoring", "lines of scoring", draft.scoring.len(), 200),
    ];
    for (path, noun, count, limit) in sizes.into_iter().filter(|&(_, _, count, limit)| count > limit) {
        faults.add(path, format!("There are {count} {noun}; the limit is {limit}."));
    }
}

fn read_settings(draft: &Draft, procedure: &Procedure, faults: &mut Faults) -> super::Settings {
    let mut settings = draft.settings;
    if settings.last_turn().is_some_and(|turns| !(1..=TURN_LIMIT).contains(&turns)) {
        faults.add("settings.turns", format!("A game lasts from 1 to {TURN_LIMIT} turns."));
    }
    if !settings.refereed() {
        settings.adjudication = Adjudication::Poll;
        if settings.last_turn().is_none() {
            faults.add("settings.turns", "With no referee to end it, the game needs a number of turns.");
        }
        if settings.style == Style::RolePlay {
            faults.add("settings.style", "Role-play needs a referee.");
        }
    }
    if settings.by_the_turn() && (!settings.refereed() || settings.style == Style::RolePlay) {
        settings.order = Order::Together;
    }
    if !settings.weighs_points() && !procedure.dice_look_alike() {
        settings.secret_throw = SecretThrow::Hidden;
    }
    settings
}

fn camps<'a>(path: &str, list: Names, briefs: impl Iterator<Item = &'a String>, faults: &mut Faults) -> Vec<Camp> {
    if list.ids.len() == 1 {
        faults.add(path, format!("Give two or more {path}, or none."));
    }
    let camp = |(n, ((id, name), brief)): (usize, (_, &String))| Camp {
        id,
        name,
        brief: faults.text(format!("{path}[{n}].brief"), brief, BRIEF_LIMIT),
        colour: None,
    };
    list.ids.into_iter().zip(list.names).zip(briefs).enumerate().map(camp).collect()
}

fn read_tracks(draft: &Draft, list: &Names, factions: &Names, faults: &mut Faults) -> Vec<Track> {
    let mut tracks = Vec::new();
    for (n, track) in draft.tracks.iter().enumerate() {
        let (min, steps) = (track.min.unwrap_or(0), faults.words(&format!("tracks[{n}].steps"), &track.steps));
        let last_step = (!steps.is_empty()).then(|| min.saturating_add(steps.len() as i32 - 1));
        let max = track.max.or(last_step).unwrap_or(10);
        if steps.len() == 1 || last_step.is_some_and(|last| last != max) {
            let message = format!("Give two or more steps, one for each value from {min} to `max`.");
            faults.add(format!("tracks[{n}].steps"), message);
        }
        let (faction, secret) =
            (faults.find_optional(format!("tracks[{n}].faction"), factions, &track.faction), track.secret);
        let start = track.start.unwrap_or(min);
        if min >= max {
            faults.add(
                format!("tracks[{n}].max"),
                format!("The highest value ({max}) must be more than the lowest ({min})."),
            );
        } else if min < -TRACK_BOUND || max > TRACK_BOUND {
            faults.add(format!("tracks[{n}]"), format!("A track stays between -{TRACK_BOUND} and {TRACK_BOUND}."));
        } else if !(min..=max).contains(&start) {
            faults.add(format!("tracks[{n}].start"), format!("It must start from {min} to {max}."));
        }
        let description = faults.text(format!("tracks[{n}].description"), &track.description, LIMITS.text);
        let lists = [("raised_by", &track.raised_by), ("lowered_by", &track.lowered_by), ("traits", &track.traits)];
        let [raised_by, lowered_by, traits] = lists.map(|(key, it)| faults.words(&format!("tracks[{n}].{key}"), it));
        let (id, name) = (list.ids[n].clone(), list.names[n].clone());
        tracks.push(Track {
            id,
            name,
            description,
            min,
            max,
            start,
            raised_by,
            lowered_by,
            traits,
            steps,
            faction,
            secret,
        });
    }
    tracks
}

/// Names the seats, and gives each its faction: the one that it is named after, or else the first left.
fn seat(
    players: &[String],
    usual: usize,
    factions: &Names,
    unplayed: &[usize],
    faults: &mut Faults,
) -> Vec<(Text, Option<usize>)> {
    let most = if factions.ids.len() < 2 { PLAYER_LIMIT } else { factions.ids.len() };
    let counts = [usual, players.len()];
    let counts = counts.iter().take(if players.is_empty() { 1 } else { 2 });
    if let Some(count) = counts.into_iter().find(|count| !(2..=most).contains(count)) {
        faults.add("players", format!("This scenario takes 2 to {most} players, not {count}."));
        return Vec::new();
    }
    let numbered: Vec<String> = (1..=usual).map(|n| format!("player{n}")).collect();
    let names = if players.is_empty() { &numbered } else { players };
    let mut seats: Vec<(Text, Option<usize>)> = Vec::new();
    for (n, name) in names.iter().enumerate() {
        if same_word(name, "referee") || names[..n].iter().any(|earlier| same_word(earlier, name)) {
            faults.add(format!("players[{n}]"), format!("There is already a seat called \"{name}\"."));
        }
        let faction = factions.position(name).filter(|&it| seats.iter().all(|seat| seat.1 != Some(it)));
        seats.push((name.trim().into(), faction));
    }
    for n in 0..seats.len() {
        let free = (0..factions.ids.len()).filter(|&faction| seats.iter().all(|seat| seat.1 != Some(faction)));
        seats[n].1 = seats[n].1.or(free.min_by_key(|faction| unplayed.contains(faction)));
    }
    seats
}
