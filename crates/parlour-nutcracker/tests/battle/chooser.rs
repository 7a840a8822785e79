//! A player who knows only what a page knows, and random scenarios for it to play.

use parlour_core::{Knowledge, PlayerRng, scenario::Options, table::SeatPlan};
use parlour_nutcracker::v2::{Action, Going, Offers, Order, Seat, Sign, Square, Target, Teamwork, Terrain, View};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::json;

/// One of each kind of thing that `offers` lists, picked at random.
fn samples(view: &View, offers: &Offers, rng: &mut PlayerRng) -> Vec<Action> {
    let mut actions: Vec<Action> = offers.buttons.iter().map(|button| button.action.clone()).collect();
    actions.extend(offers.finish.iter().chain(offers.orders.choose(rng)).map(|button| button.action.clone()));
    if let Some(stack) = offers.stacks.choose(rng) {
        let &(to, room) = stack.to.choose(rng).expect("a stack has somewhere to go");
        actions.push(Action::Move { figures: stack.figures[..room].to_vec(), to });
        let far = Square::at(rng.random_range(0..view.board.width), rng.random_range(0..view.board.height));
        let scenery = [&view.board.pot, &view.board.toy_box, &view.board.presents];
        let is_closed = |terrain: &Terrain| {
            terrain.at.contains(&far) && (terrain.going == Going::Blocked || terrain.only.is_some())
        };
        if stack.part.is_troops()
            && !view.script.terrain.iter().any(is_closed)
            && !scenery.iter().any(|squares| squares.contains(&far))
        {
            actions.push(Action::Order { order: Order::To(far), figures: Some(stack.figures.clone()) });
        }
    }
    actions.extend(offers.teams.iter().map(|team| {
        let to = *team.to.choose(rng).expect("a team has somewhere to go");
        match team.kind {
            Teamwork::Haul if !view.script.more_cannon.is_empty() => Action::HaulFrom { from: team.from, to },
            Teamwork::Haul => Action::Haul { to },
            Teamwork::Drag => Action::Drag { to },
            Teamwork::Carry => Action::Carry { mouse: team.figures[0], to },
        }
    }));
    if let Some(target) = offers.targets.choose(rng) {
        actions.push(Action::Fire { target: target.square, facing: target.facings.choose(rng).copied() });
    }
    for battery in &view.script.batteries {
        let shot = |target: &Target| Action::FireFrom { from: battery.from, target: target.square, facing: None };
        actions.extend(battery.targets.choose(rng).map(shot));
    }
    if view.bouts.iter().any(|bout| bout.mine) {
        let signs = [None, Some(Sign::Cut), Some(Sign::Parry), Some(Sign::Thrust)];
        let mine = view.bouts.iter().filter(|bout| bout.mine);
        actions.push(Action::Signs { bouts: mine.map(|_| [(); 3].map(|()| *signs.choose(rng).unwrap())).collect() });
    }
    actions
}

/// Something that the view offers, or a computer's advice, so that games get somewhere.
pub fn choose(seat: &Seat, rng: &mut PlayerRng) -> Action {
    let view = seat.view();
    let offers = view.offers.as_ref().expect("a seat that is asked has offers");
    let listed =
        offers.stacks.iter().flat_map(|stack| &stack.figures).chain(offers.idle.iter().flat_map(|idle| &idle.figures));
    assert_eq!(listed.count(), view.figures.len(), "each figure can move, or has a reason why not");
    let offered = samples(&view, offers, rng).choose(rng).expect("something is offered").clone();
    let action = match rng.random_range(0..10) {
        0..=3 => offered,
        4 => seat.advise(Some("random"), rng).expect("random has a move").action,
        5 | 6 => seat.advise(None, rng).expect("there is a hint").action,
        _ => seat.advise(Some("quick"), rng).expect("quick has a move").action,
    };
    seat.forecast(&action).unwrap_or_else(|refusal| panic!("{action:?} cannot be previewed: {refusal}"));
    action
}

/// Random values for every setting but the sequence and the two kinds of fight.
pub fn other_settings(rng: &mut PlayerRng) -> Options {
    let offsets = json!([(); 6].map(|()| [rng.random_range(-2..=2), rng.random_range(-2..=2)]));
    let mut word = |words: [&'static str; 2]| *words.choose(rng).unwrap();
    Options::default()
        .set("outnumbering", word(["flat", "rising"]))
        .set("mouse_three", word(["retires", "flees"]))
        .set("fled_mice", word(["return", "stay"]))
        .set("help_up", word(["one", "all"]))
        .set("dawn", word(["toys-win", "draw"]))
        .set("scatter", [json!("cross"), json!("line"), offsets].choose(rng).unwrap().clone())
        .set("square_capacity", rng.random_range(4..=8))
        .set("cannon_range", rng.random_range(1..=9))
        .set("turn_limit", rng.random_range(5..=14))
}

/// From two seats to five.
pub fn seats(rng: &mut PlayerRng) -> Vec<SeatPlan> {
    let apart = ["clara", "prince", "king"].into_iter().filter(|_| rng.random());
    apart.map(|role| SeatPlan { name: role.into(), roles: Some(vec![role.into()]), computer: None }).collect()
}

/// The text of a scenario with things dropped on a small board at random. It may not be playable.
pub fn scenario(rng: &mut PlayerRng) -> String {
    let (width, height) = (rng.random_range(3..9), rng.random_range(3..7));
    let mut marks = vec!['.'; width * height];
    for mark in "##SSMMKGBBTTDDDCP".chars() {
        if "TDCPB".contains(mark) || rng.random() {
            let edge = [rng.random_range(0..width), width * rng.random_range(0..height)];
            marks[if mark == 'D' { *edge.choose(rng).unwrap() } else { rng.random_range(0..width * height) }] = mark;
        }
    }
    let rows: Vec<String> = marks.chunks(width).map(String::from_iter).collect();
    let (presents, soldiers, mice) = (rng.random_range(0..3), rng.random_range(0..12), rng.random_range(2..20));
    let forces = format!("soldiers = {soldiers}\nmice = {mice}\ncannon = {}", rng.random_ratio(4, 5));
    format!("presents = {presents}\n{}", crate::drawn(&rows.join("\n"), &forces))
}
