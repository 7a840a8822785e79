//! What a game must provide. Everything else in this crate is written against these two traits.

use rand::rngs::Xoshiro256PlusPlus;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use ts_rs::TS;

use crate::{
    AddressedEvent, Line, Nature, RoleCard, Roles, Sink, Stop,
    consult::Question,
    dice::Dice,
    file::{About, Problem, Reader, Setting},
    table::{Row, RowChange},
};

/// A computer player's private randomness. It has nothing to do with the table's dice.
pub type PlayerRng = Xoshiro256PlusPlus;

/// Plain data that can be stored, compared and sent between threads.
pub trait Data: Clone + PartialEq + std::fmt::Debug + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + PartialEq + std::fmt::Debug + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// The rules of one game. A value is a checked scenario, with its settings and players.
pub trait Game: Sized + Send + Sync + 'static {
    /// The `game` key of this game's scenario files, and the name of its web folder.
    const NAME: &'static str;
    /// The rulebook, in Markdown.
    const RULEBOOK: &'static str;
    /// The scenarios that ship with the game: name and file text.
    const SCENARIOS: &'static [(&'static str, &'static str)];
    /// Whether its computer seats can [consult](Knowledge::consult) a language model.
    const CONSULTS: bool = false;
    /// The sides of each kind of die that it throws. A record with any other is not believed.
    const DICE: &'static [u32] = &[6];
    /// Whether play can add [`roles`](Self::roles) or change them.
    const ROLES_CHANGE: bool = true;
    /// Whether its state grows as it is played, so that a host had better store its logs than fold it for them.
    const GROWS: bool = false;
    /// The JSON fields of its actions and events that hold typed words and nothing else, the chief one first. A host
    /// holds these for approval, and may blot them out of stored steps.
    const WORD_FIELDS: &'static [&'static str] = &[];

    /// A scenario file as written, less its `game` and `format` keys. Settings are under `settings`.
    type Draft: Serialize + DeserializeOwned + JsonSchema;
    /// The truth. It has no path to a client.
    type State: Data;
    /// What undo needs of a state. A table holds one for each action that can be undone.
    type Keepsake: Data;
    /// What a seat may send: JSON tagged by `type`. The table keeps `undo` and `faces` for itself.
    type Action: Data + JsonSchema;
    /// Something that happened, with its resulting values.
    type Event: Data;
    /// What one seat knows.
    type Knowledge: Knowledge<Game = Self>;

    /// The house rules that a scenario or a table may set.
    fn settings() -> Vec<Setting>;

    /// Checks a draft and reports every problem. No `players` means the scenario's usual number.
    fn check(draft: Self::Draft, players: &[String]) -> Result<Self, Vec<Problem>>;

    /// How its files are read: as a [`Self::Draft`], unless they take keys which that type has no field for.
    fn reader() -> Reader<Self> {
        Reader::of(Self::check)
    }

    /// What the new-game page says of this scenario.
    fn about(&self) -> About;

    /// The names of the settings that can make no difference to this scenario.
    fn unused_settings(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The state before any die or event.
    fn opening(&self) -> Self::State;

    /// The roles, indexed by [`Role`](crate::Role). Play may add roles but never removes one.
    fn roles(&self, state: &Self::State) -> Vec<RoleCard>;

    /// Sets the scene and plays up to the first choice. It may draw lots but throws no dice.
    fn begin(
        &self,
        state: &mut Self::State,
        dice: &mut impl Dice,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Stop>;

    /// Plays an action for a seat holding `roles`, then every step that needs no choice.
    /// After an error the caller discards `state` and `events`.
    fn act(
        &self,
        state: &mut Self::State,
        roles: Roles,
        action: &Self::Action,
        dice: &mut impl Dice,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<Undoability, Stop>;

    /// Applies one event, using no rules. Folding an action's events must give the state that [`act`](Self::act) left.
    fn fold(&self, state: &mut Self::State, happening: &AddressedEvent<Self::Event>);

    /// Picks up what `roles` know (the public, if empty) when a table is opened or reseated. It must equal
    /// their knowledge of the opening after [hearing](Knowledge::hear) every event addressed to them.
    fn knowledge(&self, state: &Self::State, roles: Roles) -> Self::Knowledge;

    /// The picture, as a `data:` URL, that views link to as `pictures/NAME`. Anyone at the table may fetch it.
    fn picture(&self, _name: &str) -> Option<&str> {
        None
    }

    /// Whether an action answers no prompt and may come at any time, as talking and resigning do.
    fn is_aside(action: &Self::Action) -> bool;

    /// The sides on each kind of die that this scenario throws.
    fn dice(&self) -> Vec<u32> {
        Self::DICE.to_vec()
    }

    /// Whether a referee may do this while the table waits for real dice. The throw is then called off, so that nobody
    /// can hold the table up by walking away with the dice.
    fn sets_dice_down(_action: &Self::Action) -> bool {
        false
    }

    /// Whether an aside is meant for its moment, and so is refused if it comes with a prompt that has passed.
    fn goes_stale(_aside: &Self::Action) -> bool {
        false
    }

    /// The one action that hands in several people's [ballots](Nature::Ballot) in the same poll.
    fn count(_ballots: &[Self::Action]) -> Option<Self::Action> {
        None
    }

    /// Keeps what [`undo`](Self::undo) needs to come back to `state`.
    fn keepsake(&self, state: &Self::State) -> Self::Keepsake;

    /// Emits events that fold `now` back into the state kept as `before`, across actions that were [`Undoability::Undoable`].
    fn undo(&self, _now: &Self::State, _before: &Self::Keepsake, _events: &mut impl Sink<Self::Event>) {}
}

/// What one seat knows. Views, prompts, logs, hints and computer players are made from this alone.
pub trait Knowledge: Clone + PartialEq + std::fmt::Debug + Send + Sync + 'static {
    /// The game that this is knowledge of.
    type Game: Game;
    /// What the seat's page draws, with everything that may be done.
    type View: Serialize + JsonSchema;
    /// What a page needs to illustrate a log line: who moved, which faces fell.
    type Detail: PartialEq + Serialize + JsonSchema;
    /// The answer to a "what if".
    type Preview: Serialize + JsonSchema;
    /// What a connection remembers of the last view that it sent, for [`abridge`](Self::abridge).
    type Shown: Default + Send + Sync + 'static;

    /// Takes in the events of one action that this seat may know, and tells them in words.
    fn hear(&mut self, events: &[&<Self::Game as Game>::Event]) -> Vec<Line<Self::Detail>>;

    /// The seat's view.
    fn view(&self) -> Self::View;

    /// The same, with a link in place of each of the scenario's [pictures](Game::picture).
    fn linked_view(&self) -> Self::View {
        self.view()
    }

    /// Leaves out of a view the bulky things that have been `shown` as they are, and names the fields so cut:
    /// a list [keeps its changed items](crate::keep_changed), and anything else becomes null.
    fn abridge(_view: &mut Self::View, _shown: &mut Self::Shown) -> Vec<&'static str> {
        Vec::new()
    }

    /// For a game whose view has lists that grow: the view with nothing in those lists. Its pages can then be
    /// [patched](crate::table::Seen::patching), and the knowledge should be cheap to clone.
    fn outline(&self, _linked: bool) -> Option<Self::View> {
        None
    }

    /// The row of each item that the [outline](Self::outline) leaves out, sorted.
    fn rows(&self) -> Vec<Row> {
        Vec::new()
    }

    /// At least the rows that have changed since `before`, each once and sorted. With `None`, the view is sent whole.
    fn row_changes(&self, _before: &Self, _linked: bool) -> Option<Vec<RowChange>> {
        None
    }

    /// Whether the seat is asked, waiting or finished.
    fn status(&self) -> Status;

    /// What a computer player would do when asked. `level` is one of [`About::levels`], or `None` for a hint.
    /// Following advice alone must finish the game.
    fn advise(&self, level: Option<&str>, rng: &mut PlayerRng) -> Option<Advice<<Self::Game as Game>::Action>>;

    /// Whether a computer in this seat has something to say though it is not asked, such as an answer to an offer.
    /// Its advice must then be an [aside](Game::is_aside) that the rules accept, and that settles the matter.
    fn would_speak(&self) -> bool {
        false
    }

    /// What a computer seat of the [`MODEL`](crate::consult::MODEL) level asks a language model. With no question, or
    /// no usable answer, it follows the advice of the usual level.
    fn consult(&self, _rng: &mut PlayerRng) -> Option<Question<<Self::Game as Game>::Action>> {
        None
    }

    /// What is done for this seat when it misses a deadline. Without one, the seat is never timed.
    fn forfeit(&self) -> Option<<Self::Game as Game>::Action> {
        None
    }

    /// What sort of thing an action from this seat would be.
    fn nature(&self, _action: &<Self::Game as Game>::Action) -> Nature {
        Nature::Move { open: false }
    }

    /// The action that takes by lot what this seat is asked to pick before play, for a host who deals to a class.
    fn by_lot(&self, _rng: &mut PlayerRng) -> Option<<Self::Game as Game>::Action> {
        None
    }

    /// The roles that this viewer can see are being timed, and a [topic](Status::Asked) for their question. It runs the
    /// clock that the whole room may see.
    fn awaited(&self) -> (Roles, u64) {
        (Roles::NONE, 0)
    }

    /// Names the game's turn, and the go within it, for play by post. Each go has a deadline, and whoever misses one is
    /// not waited for again in that turn. It is asked of the public. A game with no turns has no such deadlines.
    fn turn(&self) -> Option<(u64, u64)> {
        None
    }

    /// Answers a "what if" for the page, such as the odds of a planned move. It changes nothing and throws no die.
    fn preview(&self, _action: &<Self::Game as Game>::Action) -> Result<Option<Self::Preview>, crate::Refusal> {
        Ok(None)
    }
}

/// Cuts a list to the items that differ from those `shown`, which it brings up to date. If items have come, gone or
/// changed places, going by their `id` fields, the list stays whole and this is false.
pub fn keep_changed<T: Clone + PartialEq>(list: &mut Vec<T>, shown: &mut Vec<T>, same_id: fn(&T, &T) -> bool) -> bool {
    let before = std::mem::replace(shown, list.clone());
    let alike = !list.is_empty() && before.len() == list.len() && before.iter().zip(&*list).all(|(a, b)| same_id(a, b));
    if alike {
        let mut before = before.iter();
        list.retain(|item| before.next() != Some(item));
    }
    alike
}

/// Whether undo may reach back past an action. A throw, a lot or another seat's action always stops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoability {
    /// Nothing was revealed.
    Undoable,
    /// It stands, for the reason given as a sentence.
    Final(&'static str),
}

/// Where a seat stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game needs a choice from this seat.
    Asked {
        /// One short sentence for the player.
        text: String,
        /// Names the question. While it stays the same, other seats' actions leave this seat's prompt id alone.
        topic: u64,
    },
    /// A sentence such as "Waiting for the Mice to move."
    Waiting(String),
    /// The game has ended. Every seat learns this in the same action.
    Over(Outcome),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Outcome {
    /// The winning sides' ids; none in a draw.
    pub winners: Vec<String>,
    /// The kind of ending, for programs: `dawn`, `verdict`.
    pub ending: String,
    /// The ending in words.
    pub text: String,
}

impl Outcome {
    /// Whether two outcomes are the same but for their words, which may differ from one version to the next.
    pub fn agrees_with(&self, other: &Self) -> bool {
        (&self.winners, &self.ending) == (&other.winners, &other.ending)
    }
}

/// A computer player's choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Advice<A> {
    /// What to do.
    pub action: A,
    /// One sentence of why.
    pub why: String,
}
