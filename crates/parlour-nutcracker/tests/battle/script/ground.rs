//! N37 to N39: kinds of troop, terrain and shots.

use parlour_core::dice::enumerate;
use parlour_nutcracker::v2::{Order, Sign};

use super::*;

const HUSSAR: &str = "[[kinds]]\nname = 'Hussar'\nside = 'toys'\nmove = 2\n";
const ARCHER: &str = "[[kinds]]\nname = 'Archer'\nside = 'toys'\nrange = 3\n";

fn terrain(at: &str, effects: &str) -> String {
    format!("[[terrain]]\nname = 'a patch'\nat = '{at}'\n{effects}\n")
}

#[test]
fn n37_cavalry_move_farther_but_stop_on_meeting_the_enemy() {
    let open = Play::new("Hussar a2", HUSSAR);
    assert_eq!(open.reach("a2"), "a1 a3 b1 b2 b3 c1 c2 c3");
    assert_eq!(open.forbids(&open.moving("a2", "d2")), "N13");
    open.walk("a2", "c3").says("One Hussar marches to c3.");
    let screened = Play::new("Hussar a1, mice b1-b2", HUSSAR).act(&END, &[6, 6]);
    assert_eq!(screened.reach("a1"), "a2 a3 b1 b2 b3");
}

#[test]
fn n37_cavalry_under_orders_use_their_whole_move() {
    let play = Play::new("Hussar a2, soldiers a2", HUSSAR)
        .act(&Action::Order { order: Order::To(square("g2")), figures: None }, &[]);
    assert_eq!((play.on("b2").len(), play.on("c2").len()), (1, 1));
}

#[test]
fn n37_a_kind_has_its_own_row_and_its_strike_comes_off_the_enemys_die() {
    let kinds = "[[kinds]]\nname = 'Rat'\nside = 'mice'\nstrike = 1\nrow = ['stunned', 'unscathed', 'unscathed', 'unscathed', 'unscathed', 'unscathed']";
    let play = Play::new("soldiers a1, Rat b1", kinds);
    let fought = play.clone().act(&END, &[3, 2]);
    assert_eq!((fought.condition("a1"), fought.condition("b1")), (Condition::Fallen, Condition::Ready));
    assert_eq!(play.act(&END, &[5, 1]).says("One Rat is knocked senseless.").condition("a1"), Condition::Ready);
}

#[test]
fn n38_slow_going_ends_a_move_and_slippery_going_lengthens_it_once() {
    assert_eq!(Play::new("Hussar a2", &(terrain("b1-b3", "going = 'slow'") + HUSSAR)).reach("a2"), "a1 a3 b1 b2 b3");
    assert_eq!(Play::new("soldiers a1", &terrain("b1-e1", "going = 'slippery'")).reach("a1"), "a2 b1 b2 c1 c2");
}

#[test]
fn n38_only_mice_pass_through_a_mousehole_and_they_cannot_drag_clara_through() {
    let wall = terrain("d2", "going = 'blocked'") + &terrain("d1", "only = 'mice'");
    let play = Play::new("clara c1 start='captive', mice c1 count=4, mice e1, soldiers f3", &wall);
    assert_eq!(play.forbids(&Action::Drag { to: square("d1") }), "N38");
    let play = play.act(&Action::Order { order: Order::To(square("a1")), figures: Some(vec![FigureId(8)]) }, &[]);
    assert_eq!(play.on("d1"), [FigureId(8)]);
    let toys = Play::new("soldiers e1", &wall);
    assert_eq!((toys.reach("e1").as_str(), toys.forbids(&toys.moving("e1", "d1")).as_str()), ("e2 f1 f2", "N38"));
}

#[test]
fn n38_cover_is_added_to_a_defenders_dice_and_taken_off_the_cheese() {
    let fight =
        |cover| Play::new("soldiers a1, mice b1", &terrain("a1", &format!("cover = {cover}"))).act(&END, &[2, 6]);
    assert_eq!([0, 2].map(|cover| fight(cover).condition("a1")), [Condition::Fallen, Condition::Ready]);

    let more = terrain("c1", "cover = 2") + "[[cannon]]\nat = 'a1'\nfacing = 'e'";
    let play = Play::new("soldiers a1 count=3, mice c1 count=3", &more).end();
    play.act(&Action::Fire { target: square("c1"), facing: None }, &[6, 5]).says("One Mouse is stunned");
}

#[test]
fn n38_a_screen_stops_cheese_but_not_a_line_that_only_grazes_it() {
    let play =
        Play::new("soldiers a1 count=3", &(terrain("b1", "screen = true") + "[[cannon]]\nat = 'a1'\nfacing = 'e'"));
    assert_eq!(play.forbids(&Action::Fire { target: square("c1"), facing: None }), "N38");
    let targets = play.seat().view().offers.unwrap().targets;
    assert_eq!(
        ["b1", "c1", "c2"].map(|at| targets.iter().any(|target| target.square == square(at))),
        [true, false, true]
    );
}

#[test]
fn n39_a_troop_shoots_in_its_own_go_at_the_nearest_foe_in_sight_and_is_not_shot_back() {
    let play = Play::new("Archer a1, mice c1, mice d2", ARCHER).end();
    assert_eq!(play.act(&END, &[3]).condition("c1"), Condition::Stunned);
    let hidden = Play::new("Archer a1, mice c1, mice d3", &(terrain("b1", "screen = true") + ARCHER)).end();
    assert_eq!(hidden.act(&END, &[3]).condition("d3"), Condition::Stunned);
}

#[test]
fn n39_shots_outnumber_nobody_and_an_engaged_troop_does_not_shoot() {
    let volley = Play::new("Archer a1 count=3, mice c1", ARCHER).end().act(&END, &[4, 4, 4]);
    assert_eq!(volley.condition("c1"), Condition::Ready);
    Play::new("Archer a1, mice b1, mice c3", ARCHER).act(&END, &[6, 6]).act(&END, &[6, 6]);
}

#[test]
fn n39_with_signs_a_shot_needs_two_clear_rounds_and_never_harms_the_shooter() {
    let bout = |archer: [Sign; 3]| {
        let play =
            Play::new("Archer a1, mice c1", &format!("settings.combat = 'cut-parry-thrust'\n{ARCHER}")).end().end();
        let signs = |signs: [Sign; 3]| Action::Signs { bouts: vec![signs.map(Some)] };
        let play = play.act(&signs(archer), &[]).act(&signs([Sign::Parry; 3]), &[]);
        (play.condition("a1"), play.on("c1").len())
    };
    assert_eq!(bout([Sign::Cut, Sign::Parry, Sign::Parry]), (Condition::Ready, 1));
    assert_eq!(bout([Sign::Cut, Sign::Cut, Sign::Parry]), (Condition::Ready, 0));
    assert_eq!(bout([Sign::Thrust; 3]), (Condition::Ready, 1));
}

#[test]
fn the_previews_odds_are_those_of_the_rules_with_rows_cover_strikes_and_shots() {
    let more = terrain("c1", "cover = 1")
        + ARCHER
        + "[[kinds]]\nname = 'Rat'\nside = 'mice'\n\
        row = ['stunned', 'stunned', 'stunned', 'unscathed', 'unscathed', 'unscathed']\n\
        [[things]]\nname = 'a sabre'\nat = 'd1'\nstrike = 2";
    let play = Play::new("Archer a1, soldiers d1, Rat c1", &more).act(&END, &[6, 6]);
    let rat = play.on("c1")[0];
    let mut stunned = 0.0;
    let fight = |dice: &mut _| {
        let mut state = play.state.clone();
        play.scenario.game.act(&mut state, Side::Toys.roles(), &END, dice, &mut parlour_core::Unheard).unwrap();
        state.position()[rat].condition == Condition::Stunned
    };
    enumerate(fight, |is_stunned, chance| stunned += f64::from(is_stunned) * chance);
    let shown = play.seat().forecast(&END).unwrap().fights.iter().find(|fight| fight.figure == rat).unwrap().odds;
    // It is safe on 2 or more against the arrow, and 5 or more against the sabre.
    assert!((shown.stunned - stunned).abs() < 1e-9 && (stunned - (1.0 - 5.0 / 6.0 * 2.0 / 6.0)).abs() < 1e-9);
}
