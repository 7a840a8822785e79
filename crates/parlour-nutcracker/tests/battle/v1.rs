//! The first release's names. If a type here no longer fits, a released program no longer builds: leave the type as it
//! was, by freezing a copy in `src/v1`.

use parlour_core::{
    Game, Knowledge,
    scenario::{Options, load},
    testing::{TypeScript, random_play, seeded},
};
use parlour_nutcracker::{odds::CannonOdds, study::*, *};

#[test]
fn the_released_types_that_reach_a_page_keep_every_field_and_variant() {
    let types = TypeScript::default().with::<View>().with::<Detail>().with::<Preview>().with::<Draft>();
    assert_eq!(types.fingerprint(), 0x2e7d_0965_4188_fbb8);
}

/// The others, in patterns with no `..` and no `_` arm.
#[allow(unused, clippy::no_effect, reason = "it need only compile")]
fn patterns(event: Event, stage: Stage, level: Level, contender: Contender, idea: Idea) {
    let (Event::Told(_) | Event::Changed(_) | Event::Sealed(_) | Event::Unsealed(_)) = event;
    let (Level::Quick | Level::Gentle | Level::Strong | Level::Deep | Level::Random) = level;
    let (Contender::Level(_) | Contender::Strong(_) | Contender::Idea(_)) = contender;
    let (Idea::Run | Idea::Camp | Idea::Hunt | Idea::Rush | Idea::Huddle) = idea;
    let (Stage::Opening | Stage::Duel | Stage::Mercy | Stage::Rush | Stage::Melee | Stage::Bouts | Stage::Closing) =
        stage;
    |Fray { stage, duelled, rounds, rescuers, shoe_thrown, escort_losses }| ();
    |Cannon { at, facing, owner, used, besieged }, Summary { ending, turns, figure_moves }| ();
    |Figure { part, at, condition, pace, order, feast, just_down, entered }| ();
    |CannonOdds { on_target, stuns, feast_turns }, (Pace::Fresh | Pace::Moved | Pace::Winded)| ();
    |settings| {
        let Settings {
            sequence: _,
            combat: Combat::Dice | Combat::CutParryThrust,
            duel: _,
            square_capacity: _,
            cannon_range: _,
            scatter: Scatter::Named(Pattern::Cross | Pattern::Line) | Scatter::Offsets(_),
            outnumbering: Outnumbering::Flat | Outnumbering::Rising,
            mouse_three: MouseThree::Retires | MouseThree::Flees,
            fled_mice: FledMice::Return | FledMice::Stay,
            help_up: HelpUp::One | HelpUp::All,
            turn_limit: TurnLimit::Turns(_) | TurnLimit::Never(NoClock::None),
            dawn: Dawn::ToysWin | Dawn::Draw,
        } = settings;
    };
}

#[test]
fn advice_finishes_each_released_scenario() {
    for (name, text) in Battle::SCENARIOS {
        let scenario = load::<Battle>(text, &Options::default().set("turn_limit", 6)).unwrap();
        let (advised, mut last) = (|seat: &Seat, rng: &mut _| seat.advise(Some("quick"), rng).unwrap().action, None);
        let outcome = random_play(&scenario, seeded(1), 2000, advised, |_, state| {
            last = state.position().affairs().ending;
        });
        assert_eq!(last.unwrap().finale.id(), outcome.ending, "{name}");
    }
}

#[test]
fn a_released_battle_is_counted_as_todays_is() {
    let text = Battle::SCENARIOS[0].1;
    let old = load::<Battle>(text, &Options::default()).unwrap();
    let new = load::<v2::Battle>(text, &Options::default()).unwrap();
    let (mut released, mut today) = (Tally::new(&old.game), v2::Tally::new(&new.game));
    old.game.play(3, Level::Quick, Level::Quick, &mut released).unwrap();
    new.game.play(3, Level::Quick, Level::Quick, &mut today).unwrap();
    assert!(released.fired.iter().any(|&times| times > 0));
    assert_eq!((released.fired, released.heat), (today.fired, today.heat));
}

#[test]
fn every_released_preset_loads_and_a_second_cannon_is_refused() {
    let text = Battle::SCENARIOS[0].1;
    for preset in load::<Battle>(text, &Options::default()).unwrap().game.about().presets {
        assert!(load::<Battle>(text, &Options { settings: preset.settings, ..Options::default() }).is_ok());
    }
    let two = crate::drawn("D . . G B\nD . C P T\n. . . G .\n", "");
    assert!(load::<v2::Battle>(&two, &Options::default()).is_ok());
    assert!(load::<Battle>(&two, &Options::default()).err().unwrap().to_string().contains("one cannon"));
}
