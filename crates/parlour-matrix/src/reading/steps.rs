//! What stands in the way of a deed, and the step that would clear it.

use crate::v2::{
    grammar::capital,
    wire::Effect,
    world::{Key, Kind, Mind, Slot},
};

/// Where a character will be after some effects.
pub(super) fn place_after(mind: &Mind, effects: &[Effect<Key>], who: Key) -> Option<Key> {
    let moved = effects.iter().rev().find_map(|effect| match *effect {
        Effect::Move { character, to } if character == who => Some(to),
        _ => None,
    });
    moved.or_else(|| mind.board.at(who).key())
}

/// Who will have a treasure after some effects, one of the author's for choice.
fn holder_after(mind: &Mind, effects: &[Effect<Key>], what: Key) -> Option<Key> {
    let taken = effects.iter().rev().find_map(|effect| match *effect {
        Effect::Steal { thief: to, treasure, .. } | Effect::HandOver { treasure, to } if treasure == what => Some(to),
        _ => None,
    });
    let holders = mind.board.all(Kind::Character).filter(|&it| mind.board.has(it, what));
    taken.or_else(|| holders.min_by_key(|&it| mind.board.controller(it) != mind.me))
}

/// The next thing to do before `effect` can follow `earlier`, and a question that proposes it.
pub(super) fn step_towards(
    mind: &Mind,
    earlier: &[Effect<Key>],
    effect: &Effect<Key>,
) -> Option<(Effect<Key>, String)> {
    let board = &*mind.board;
    let is = |key: Key| capital(&mind.does(key, "be"));
    let place = |key: Key| if board.is(key, Kind::Place) { Some(key) } else { place_after(mind, earlier, key) };
    let free = |character: Key| {
        let release = Effect::Release { character };
        (board.captor(character).is_some() && !earlier.contains(&release))
            .then(|| (release, format!("{} a prisoner: get them free first?", is(character))))
    };
    let win = |character: Key| {
        let recruit = Effect::Recruit { character };
        let mine = Some(board.speaks_for(character)) == mind.me || earlier.contains(&recruit);
        (!mine).then(|| (recruit, format!("{} not yours: recruit them first?", is(character))))
    };
    let go = |character: Key, to: Option<Key>| {
        let to = to.filter(|&to| place(character) != Some(to))?;
        Some((Effect::Move { character, to }, format!("{} not in {}: go there first?", is(character), mind.mid(to))))
    };
    match *effect {
        Effect::Move { character, .. } => free(character),
        Effect::Steal { thief, treasure, .. } => {
            let lies = holder_after(mind, earlier, treasure).map_or_else(|| board.place_of(treasure).key(), place);
            win(thief).or_else(|| free(thief)).or_else(|| go(thief, lies))
        }
        Effect::HandOver { treasure, to } => match holder_after(mind, earlier, treasure) {
            Some(giver) => go(giver, place(to)),
            None => {
                let thief =
                    board.controlled_by(mind.me?).min_by_key(|&it| place(it) != board.place_of(treasure).key())?;
                let theft = Effect::Steal { thief, treasure, copy: false };
                let why = format!(
                    "Nobody has {} yet: steal {} first?",
                    mind.mid(treasure),
                    if mind.does(treasure, "be").ends_with("are") { "them" } else { "it" }
                );
                step_towards(mind, earlier, &theft)
                    .filter(|it| matches!(it.0, Effect::Move { .. }))
                    .or(Some((theft, why)))
            }
        },
        Effect::Arrest { officer, suspect } if !board.holds(Slot::Authority(officer)) => {
            let officers = board.all(Kind::Character).filter(|&it| board.holds(Slot::Authority(it)) && it != suspect);
            let character = officers.min_by_key(|&it| (board.controller(it).is_some(), place(it) != place(suspect)))?;
            let why = format!("{} not among the authorities: recruit {} first?", is(officer), mind.mid(character));
            win(character).map(|it| (it.0, why))
        }
        Effect::Arrest { officer, suspect } => {
            let told = |wanted: fn(&Effect<Key>) -> bool| earlier.iter().any(wanted);
            let crime = (board.all(Kind::Crime).next().is_none() && !told(|it| matches!(it, Effect::Crime { .. })))
                .then(|| {
                    let text = mind
                        .book
                        .crimes
                        .first()
                        .cloned()
                        .unwrap_or_else(|| format!("A plot hatched by {}", mind.mid(suspect)).into());
                    (Effect::Crime { text }, "An arrest needs a crime: establish one first?".to_owned())
                });
            let accused = board.is_accused(suspect);
            let evidence = (!accused && !told(|it| matches!(it, Effect::Evidence { .. }))).then(|| {
                let why = format!("There is no evidence against {}: find some first?", mind.mid(suspect));
                (Effect::Evidence { against: suspect, text: "A witness's sworn statement".into() }, why)
            });
            win(officer)
                .or_else(|| free(officer))
                .or(crime)
                .or(evidence)
                .or_else(|| go(officer, place(suspect)).filter(|_| accused))
        }
        Effect::Reveal { secret, .. } => {
            let (treasure, thief) = (mind.secret_card(secret)?, board.controlled_by(mind.me?).next()?);
            let theft = Effect::Steal { thief, treasure, copy: false };
            step_towards(mind, earlier, &theft)
                .or(Some((theft, format!("You have not read secret {secret}: steal it first?"))))
        }
        _ => None,
    }
}
