use parlour_core::Knowledge;

use super::*;
use crate::v2::{Condition, Event, FigureId, Liberty, Side};

fn send(scene: Scene, who: &str, to: &str) -> Scene {
    let figures = Some(scene.who(who));
    scene.act(&Action::Order { order: Order::To(square(to)), figures })
}

/// Ends the Mice's go and the Toys', and then the Mice's again.
fn a_turn_later(scene: Scene) -> Scene {
    scene.act(&END).act(&END).act(&END)
}

#[test]
fn n12_ordered_troops_walk_each_turn_round_obstacles_until_they_arrive() {
    let scene = send(Scene::new(". . . .\nM # . .").mice_go(), "M a1", "c1").has("b2=M");
    let scene = a_turn_later(scene).has("c1=M");
    assert_eq!(scene.position()[scene.one("M c1")].order, Order::Hold);
}

#[test]
fn n12_an_order_ends_when_its_troop_is_engaged() {
    let scene = send(Scene::new(". S .\nM . . . .").mice_go(), "M a1", "e1").has("b1=M");
    scene.dice([1, 6]).act(&END).act(&END).act(&END).has("b1=M");
}

#[test]
fn n12_moving_a_troop_by_hand_or_telling_it_to_hold_ends_its_order() {
    let next_go = send(Scene::new("2M").mice_go(), "2M a1", "h1").act(&END).act(&END);
    a_turn_later(next_go.clone().walk("M b1", "b2")).has("b2=M d1=M");
    next_go.act(&army(Order::Hold)).act(&END).has("b1=2M");
}

#[test]
fn n12_an_army_pours_through_the_door_in_column_and_never_overfills_a_square() {
    let scene = Scene::with_reserves("D D . . . . C", "25M", "")
        .mice_go()
        .act(&army(Order::AtClara))
        .has("a1=4M b1=4M kitchen=K17M");
    a_turn_later(scene).has("c1=4M b1=4M a1=4M kitchen=K13M");
}

#[test]
fn n12_an_army_order_splits_neither_a_crew_nor_those_who_hold_the_cannon() {
    Scene::new("G3S S . . C").toys_go().act(&army(Order::GuardClara)).has("a1=G3S c1=S");
    Scene::new("G4M M . . C").mice_go().act(&army(Order::AtClara)).has("a1=G4M c1=M");
}

#[test]
fn n12_an_army_order_hauls_the_cannon_out_of_the_box_with_its_crew() {
    let scene = Scene::with_reserves("B . . . C", "", "G5S").arrange(|position| position.affairs.box_open = true);
    scene.toys_go().act(&army(Order::GuardClara)).has("b1=G3S b2=2S box=.");
}

#[test]
fn n12_an_escort_under_orders_drags_clara_while_the_rest_make_way() {
    let scene = Scene::new("# # # # # #\nD . 2M C4M . M").captive().arrange(|position| position.affairs.turn = 5);
    scene.mice_go().act(&army(Order::GuardClara)).has("c1=C4M b1=2M e1=M").clara_is(Liberty::Captive);
}

#[test]
fn n12_no_order_splits_an_escort_that_is_too_large_so_it_says_who_must_leave() {
    let scene = Scene::new("D . . C6M .\n. . . . .").captive().mice_go();
    let ordered = scene.clone().act(&army(Order::AtClara)).has("d2=C6M");
    let told = ordered.told.iter().map(|detail| Event::Told(detail.clone())).collect::<Vec<_>>();
    let lines = ordered.seat(Side::Mice.roles()).hear(&told.iter().collect::<Vec<_>>());
    let last = &lines.last().unwrap().text;
    assert_eq!(last, "The escort is too large for any square, and waits. Move 2 Mice out of it.");
    scene.walk("2M d2", "e2").act(&army(Order::AtClara)).has("c2=C4M");
}

#[test]
fn n12_only_standing_troops_take_orders() {
    let scene = Scene::new("S s #").toys_go();
    let order = |who, to| Action::Order { order: Order::To(square(to)), figures: Some(scene.who(who)) };
    assert_eq!(scene.forbids(&order("P l2", "a3")), "N12");
    assert_eq!(scene.forbids(&order("s b1", "a3")), "N32");
    assert_eq!(scene.forbids(&order("S a1", "c1")), "N3");
}

#[test]
fn n12_a_troop_forgets_its_order_when_it_goes_down_but_not_when_it_stops_to_eat() {
    let marching = send(Scene::new("G3S . . 2M\n. . . 2M").mice_go(), "2M d2", "d8");
    let marching = send(marching, "2M d1", "d8").has("d3=2M d2=2M").act(&END);
    let shot = marching.dice([6, 2, 2]).act(&fire("d2")).has("d3=2E d2=Mm");
    let orders = ["m d2", "M d2", "E d3"].map(|who| shot.position()[shot.one(who)].order);
    assert_eq!(orders, [Order::Hold, Order::To(square("d8")), Order::To(square("d8"))]);
}

#[test]
fn n12_an_order_at_a_figure_goes_on_following_it() {
    let arrived = Scene::new("M P").arrange(|position| position.set_condition(FigureId::PRINCE, Condition::Gone));
    let arrived = arrived.mice_go().act(&army(Order::AtPrince)).has("b1=M");
    assert_eq!(arrived.position()[arrived.one("M b1")].order, Order::AtPrince);

    let following = Scene::new("M K").mice_go().act(&army(Order::AtKing)).has("b1=KM").act(&END).act(&END);
    following.walk("K b1", "d1").act(&END).has("c1=M");
}

#[test]
fn n12_troops_sent_to_the_door_stop_there() {
    let scene = Scene::new("D M").mice_go().act(&army(Order::AtDoor)).has("a1=M");
    a_turn_later(scene).has("a1=M kitchen=K");
}

#[test]
fn n12_mice_ordered_to_a_cannon_that_they_hold_haul_it_home_unless_they_escort_clara() {
    let order = |scene: Scene| scene.cannon_taken().mice_go().act(&army(Order::AtCannon));
    order(Scene::new("D . G4M")).has("b1=G4M");
    order(Scene::new("D . GC4M").captive()).has("c1=GC4M");
}

#[test]
fn n12_a_gang_moves_under_orders_only_if_all_of_it_has_the_same_order() {
    let scene = Scene::new("D . C4M").captive().mice_go();
    let order = |who| Action::Order { order: Order::AtClara, figures: Some(scene.who(who)) };
    scene.clone().act(&order("3M c1")).act(&END).has("c1=C4M");
    scene.clone().act(&order("4M c1")).act(&END).has("b1=C4M");
}

#[test]
fn n12_an_order_to_named_troops_may_split_a_crew() {
    send(Scene::new("G3S").toys_go(), "S a1", "d1").has("a1=G2S b1=S");
}

#[test]
fn n12_an_escort_keeps_its_order_when_engaged() {
    let scene = Scene::new("D . . C4M\n. . S").captive().mice_go().act(&army(Order::AtClara)).has("c2=C4M");
    let scene = scene.dice([6, 6, 6, 6, 6]).act(&END);
    assert_eq!(scene.position()[scene.one("M c2")].order, Order::AtClara);
}
