//! What a seat is shown and advised in set positions.

use parlour_core::{Fault, Knowledge, PlayerRng, Status};
use rand::SeedableRng;

use super::*;
use crate::v2::{Arrow, FigureId, Liberty, Part, Side, Teamwork, View};

fn view(scene: &Scene, side: Side) -> View {
    scene.seat(side.roles()).view()
}

fn question(scene: &Scene, side: Side) -> String {
    match scene.seat(side.roles()).status() {
        Status::Asked { text, .. } | Status::Waiting(text) => text,
        Status::Over(outcome) => outcome.text,
    }
}

/// Plays `quick`'s whole go for a side, but for its last action, which would throw the dice.
fn quick_moves(scene: Scene, side: Side) -> (Scene, Action) {
    let advice = scene.seat(side.roles()).advise(Some("quick"), &mut PlayerRng::seed_from_u64(0)).unwrap();
    let (last, moves) = advice.action.parts().split_last().unwrap();
    (moves.iter().fold(scene, Scene::act), last.clone())
}

#[test]
fn the_prompt_names_the_next_two_things_to_do() {
    let scene = Scene::new("G3S . . . M").toys_go();
    assert_eq!(question(&scene, Side::Toys), "Move Clara and the Prince, then move the Soldiers.");
    assert_eq!(question(&scene, Side::Mice), "Waiting for Clara and the Prince to move.");
    assert_eq!(question(&scene.act(&NEXT), Side::Toys), "Move the Soldiers, then fire the cannon.");
}

#[test]
fn the_whole_go_is_offered_and_every_other_figure_says_why_not() {
    let scene = Scene::new("G3S 3Ss . . M").toys_go().walk("P l2", "k2");
    let offers = view(&scene, Side::Toys).offers.unwrap();
    let stacks: Vec<_> = offers.stacks.iter().map(|stack| (stack.part, stack.figures.len(), stack.later)).collect();
    assert_eq!(stacks, [(Part::Clara, 1, false), (Part::Soldiers, 3, true), (Part::Soldiers, 3, true)]);
    assert_eq!(offers.stacks[1].to, [(square("b1"), 1), (square("a2"), 3), (square("b2"), 3)]);
    assert_eq!((offers.teams[0].kind, offers.teams[0].to.len(), offers.targets.len()), (Teamwork::Haul, 2, 24));
    let reasons: Vec<_> = offers.idle.iter().map(|idle| (idle.why.as_str(), idle.rule)).collect();
    let expected = [
        ("The Prince has already moved this turn.", "N11"),
        ("Someone else is playing the King.", "N1"),
        ("That Soldier has fallen. Clara or the Prince can help him up.", "N32"),
        ("Someone else is playing the Mice.", "N1"),
    ];
    assert_eq!((reasons, offers.finish.unwrap().action), (expected.into(), END));
    assert!(view(&scene, Side::Mice).offers.is_none());
}

#[test]
fn a_seat_that_must_wait_for_a_partner_finishes_only_the_present_step() {
    let scene = Scene::new("S").toys_go();
    let offers = scene.seat(Part::Prince.roles().union(Part::Soldiers.roles())).view().offers.unwrap();
    assert_eq!((offers.stacks.len(), offers.finish.unwrap().action), (1, NEXT));
}

#[test]
fn a_warning_appears_when_clara_can_be_taken_next_turn() {
    let warned =
        |scene: Scene| view(&scene.toys_go(), Side::Toys).warning.map(|warning| (warning.rule, warning.figures.len()));
    assert_eq!(warned(Scene::new("C 4M")), Some(("N21", 4)));
    assert_eq!(warned(Scene::new("C 2M K")), Some(("N21", 3)));
    assert_eq!(warned(Scene::with_reserves("DC", "4M", "")), Some(("N21", 5)));
    assert_eq!(warned(Scene::new("DC4M").captive()), Some(("N34", 4)));
    for safe in ["C 3M M", "C 3ME", "C 2M . K"] {
        assert_eq!(warned(Scene::new(safe)), None, "{safe}");
    }
}

#[test]
fn a_preview_shows_arrows_fights_and_captures() {
    let scene = Scene::new("C 4M\n. . S . M\n. . . P . K").mice_go();
    let seat = scene.seat(Side::Mice.roles());
    let forecast = |who, to| seat.forecast(&Action::Move { figures: scene.who(who), to: square(to) });
    assert!(forecast("4M b3", "a3").unwrap().captures);
    assert!(forecast("K f1", "e1").unwrap().duel.is_some());
    let attack = forecast("2M b3", "c3").unwrap();
    assert_eq!(attack.arrows[0], Arrow { figure: FigureId(4), from: square("b3"), to: square("c3") });
    let fights: Vec<_> =
        attack.fights.iter().map(|fight| (fight.figure.0, fight.attackers.len(), fight.odds.falls)).collect();
    assert_eq!(fights, [(3, 2, 0.75), (4, 1, 0.0)]);
    assert_eq!(forecast("M e2", "g2").unwrap_err().message, "That is too far: Soldiers and Mice move one square.");
}

#[test]
fn a_refusal_says_what_kind_of_fault_it_is_and_a_malformed_action_its_field() {
    let scene = Scene::new("S . M").toys_go();
    let refusal = |roles, action| {
        let refusal = scene.seat(roles).forecast(&action).unwrap_err();
        (refusal.kind, refusal.field)
    };
    let (toys, malformed) = (Side::Toys.roles(), |field: &str| (Fault::Malformed, Some(field.to_owned())));
    let walk =
        |figures: &[u16], to| Action::Move { figures: figures.iter().copied().map(FigureId).collect(), to: square(to) };
    assert_eq!(refusal(toys, walk(&[99], "a2")), malformed("action"));
    assert_eq!(refusal(toys, walk(&[3], "z9")), malformed("action"));
    assert_eq!(refusal(toys, walk(&[], "a2")), malformed("action.figures"));
    for actions in [vec![], vec![END; 1001], vec![Action::Resign {}], vec![Action::Plan { actions: vec![END] }]] {
        assert_eq!(refusal(toys, Action::Plan { actions }), malformed("action.actions"));
    }
    assert_eq!(refusal(toys, walk(&[3], "a5")), (Fault::Illegal, None));
    assert_eq!(refusal(Side::Mice.roles(), END), (Fault::Untimely, None));
    assert_eq!(refusal(Part::Clara.roles(), Action::Resign {}), (Fault::Forbidden, None));

    let bouts = Scene::new("S M").set("combat=cut-parry-thrust").combat();
    let too_many = bouts.seat(toys).forecast(&Action::Signs { bouts: vec![[CUT; 3]; 2] }).unwrap_err();
    assert_eq!((too_many.kind, too_many.field), malformed("action.bouts"));
}

#[test]
fn quick_captures_clara_and_drags_her_home() {
    quick_moves(Scene::new("2M C 2M").mice_go(), Side::Mice).0.clara_is(Liberty::Captive);
    quick_moves(Scene::new("D . C4M").captive().mice_go(), Side::Mice).0.has("b1=C4M");
}

#[test]
fn quicks_prince_seeks_the_duel_and_its_king_shuns_it() {
    assert!(quick_moves(Scene::new("P . . K").toys_go(), Side::Toys).0.position().is_duel_due());
    let (scene, _) = quick_moves(Scene::new("CP . K . . M").mice_go(), Side::Mice);
    assert!(scene.position()[FigureId::KING].at.distance(square("a1")) > 2);
}

#[test]
fn quick_helps_up_rouses_and_fires_at_the_thickest_crowd() {
    let (scene, last) = quick_moves(Scene::new("G3S . M . 4M\n.\n. . . . . . . . . Cs").toys_go(), Side::Toys);
    assert!(scene.position().those(Part::Soldiers, |soldier| !soldier.condition.is_standing()).is_empty());
    assert!(matches!(last, Action::Fire { target, .. } if target.distance(square("e3")) <= 1));
    quick_moves(Scene::new("K 3m . M").mice_go(), Side::Mice).0.has("b1=K3R");
}
