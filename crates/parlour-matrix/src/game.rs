//! The Matrix Game as the core sees it.

use std::sync::Arc;

use parlour_core::{
    AddressedEvent, Fault, Game, Refusal, RoleCard, Roles, Sink, Stop, Undoability,
    dice::Dice,
    scenario::{About, FileReader, PlayerCount, Preset, Problem, Setting},
};

use crate::v2::{
    Event, Matrix, Seat, State, advice,
    rules::Play,
    scenario::{Draft, Settings, Turns},
    teams,
    wire::{Action, Who},
    world::{Common, Player, Private, role_id},
};

fn presets(turns: Turns) -> Vec<Preset> {
    let preset = |title: &str, blurb: &str, settings: &[(&str, serde_json::Value)]| Preset {
        title: title.to_owned(),
        blurb: blurb.to_owned(),
        settings: settings.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect(),
    };
    let mut presets = vec![
        preset("As written", "The scenario's own rules.", &[]),
        preset(
            "Over weeks",
            "Everyone writes at once, so that nobody waits for a turn.",
            &[("order", "together".into())],
        ),
        preset(
            "By the turn",
            "Orders go to the referee, who rules on them together and publishes one report.",
            &[("order", "by-the-turn".into())],
        ),
        preset(
            "Role-play",
            "No turn order: speak in character, and throw when asked.",
            &[("style", "role-play".into())],
        ),
        preset("No referee", "The table polls every argument, and none is secret.", &[("referee", "none".into())]),
    ];
    if !matches!(turns, Turns::Limit(..=5)) {
        let short = preset("A short game", "Five turns, for one lesson or a lunch hour.", &[("turns", 5.into())]);
        presets.insert(1, short);
    }
    presets
}

impl Game for Matrix {
    const NAME: &'static str = "matrix";
    const RULEBOOK: &'static str = include_str!("../RULEBOOK.md");
    const SCENARIOS: &'static [(&'static str, &'static str)] = &[
        ("dresden", include_str!("../scenarios/dresden.toml")),
        ("strait", include_str!("../scenarios/strait.toml")),
        ("river", include_str!("../scenarios/river.toml")),
        ("sevra", include_str!("../scenarios/sevra.toml")),
    ];
    const DICE: &'static [u32] = &[6, 100];
    const CONSULTS: bool = true;
    const GROWS: bool = true;
    const WORD_FIELDS: &'static [&'static str] = teams::WORD_FIELDS;

    type Draft = Draft;
    type State = State;
    type Keepsake = ();
    type Action = Action;
    type Event = Event;
    type Knowledge = Seat;

    fn settings() -> Vec<Setting> {
        Settings::described()
    }

    fn check(draft: Draft, players: &[String]) -> Result<Self, Vec<Problem>> {
        Self::checked(&draft, players)
    }

    // The default would be compiled again by each crate that loads a scenario.
    fn reader() -> FileReader<Self> {
        FileReader::of(Self::check)
    }

    fn about(&self) -> About {
        About {
            title: self.book.title.to_string(),
            blurb: self.book.blurb.to_string(),
            players: Some(PlayerCount { min: 2, max: self.book.seat_limit(), usual: self.usual_players }),
            levels: advice::LEVELS.to_vec(),
            presets: presets(self.book.settings.turns),
        }
    }

    fn opening(&self) -> State {
        let seats = self.seats.iter().zip(1..);
        let players = seats.map(|((name, faction), n)| Player::new(&self.book, Who(n), name.clone(), *faction));
        let (common, private) =
            (Common::opening(&self.book, players.collect()), vec![Private::default(); self.seats.len() + 1]);
        State { common, private, counter: self.cards, last_ruling: None, after_throw: None, practice: None }
    }

    fn roles(&self, state: &State) -> Vec<RoleCard> {
        let card = |who: Who, title: String, seat: &str| RoleCard {
            id: role_id(who),
            title,
            seat: seat.to_owned(),
            team: role_id(who),
            referee: who.is_referee(),
        };
        let referee = self.book.settings.refereed().then(|| card(Who::REFEREE, "Referee".to_owned(), "referee"));
        let players =
            state.common.players.iter().map(|it| card(it.who, it.title(&self.book, &state.common.board), &it.name));
        referee.into_iter().chain(players).collect()
    }

    fn begin(&self, state: &mut State, dice: &mut impl Dice, events: &mut impl Sink<Event>) -> Result<(), Stop> {
        let mut play = Play::new(self, state, dice);
        play.set_out();
        play.carry_on()?;
        play.events.into_iter().for_each(|happening| events.emit(happening.audience, happening.event));
        Ok(())
    }

    fn act(
        &self,
        state: &mut State,
        roles: Roles,
        action: &Action,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) -> Result<Undoability, Stop> {
        let by = self.book.who(roles).ok_or_else(|| Refusal::new(Fault::Forbidden, "A spectator cannot act."))?;
        let mut play = Play::new(self, state, dice);
        play.act(by, action)?;
        play.events.into_iter().for_each(|happening| events.emit(happening.audience, happening.event));
        Ok(Undoability::Final("In a Matrix Game only the referee can take something back."))
    }

    fn fold(&self, state: &mut State, happening: &AddressedEvent<Event>) {
        state.fold(&self.book, happening.audience, &happening.event.0);
    }

    fn knowledge(&self, state: &State, roles: Roles) -> Seat {
        let me = self.book.who(roles);
        let private = me.and_then(|me| state.private.get(usize::from(me.0))).cloned().unwrap_or_default();
        Seat { book: Arc::clone(&self.book), common: state.common.clone(), private, me }
    }

    fn count(ballots: &[Action]) -> Option<Action> {
        teams::count(ballots)
    }

    fn picture(&self, name: &str) -> Option<&str> {
        self.book.looks().filter_map(|look| look.picture.as_deref()).find(|it| it.name == name).map(|it| &*it.url)
    }

    fn keepsake(&self, _: &State) {}

    fn dice(&self) -> Vec<u32> {
        let procedure = &self.book.procedure;
        let own = procedure.rungs.iter().map(|rung| &rung.spread).chain([&procedure.weighed.0, &procedure.polled]);
        own.map(|spread| spread.dice.sides.into()).collect()
    }

    fn sets_dice_down(action: &Action) -> bool {
        use Action::{Allow, Away, End, For, Room, SendBack, Skip, TakeBack};
        matches!(
            action,
            For { .. } | Skip { .. } | Away { .. } | Room { .. } | SendBack { .. } | Allow { .. } | TakeBack | End
        )
    }

    fn goes_stale(aside: &Action) -> bool {
        match aside {
            Action::Argue(_) | Action::Allow { argument: None } | Action::Report(_) => true,
            Action::Rate(ruling) | Action::Foretell { ruling, .. } => ruling.argument.is_none(),
            _ => false,
        }
    }

    fn is_aside(action: &Action) -> bool {
        use Action::{Answer, Begin, Pass, Pick, Ready, Throw, Verdict, Vote, Votes};
        !matches!(
            action,
            Pick { .. } | Ready | Pass | Answer(_) | Vote { .. } | Votes { .. } | Throw { .. } | Begin | Verdict(_)
        )
    }
}
