//! Every way to break a rule, with its number and its words.

use parlour_core::{Fault, Refusal};

use crate::v2::{Condition, FigureId, Names, Part, Square};

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    GameOver,
    NotAsked,
    NoSuchFigure(FigureId),
    NoSuchSquare(Square),
    NobodyNamed,
    BadPlan,
    TooManyBouts(usize),
    NotYours(Part),
    NotTheirGo(Part),
    TooEarly(Part),
    TooLate(Part),
    FightFirst,
    NotALeader,
    Obstacle,
    NoRoom(u16),
    NotForToys,
    NoWayBack,
    BoxShut,
    BoxWaits(Part),
    BoxAlreadyOpen,
    TooFewIntruders(u16),
    NotTroops,
    AlreadyMoved(Part),
    JustHelpedUp,
    Unable(Part, Condition),
    AlreadyThere,
    TooFar(Part),
    Blocked,
    Captive,
    MustRun,
    NoCannon,
    CannonUsed,
    NotYourCannon,
    NoCrew,
    CannonInBox,
    MouseAtCannon,
    OutOfRange(u32),
    OutOfArc,
    NoHaulers,
    NotCaptive,
    JustCaptured,
    WeakEscort,
    NotStunned,
    NoBearers,
    NoSignsAsked,
    NoMercy,
    NoRescuers,
    NoShoe,
    NotAHelper,
    Engaged(Part),
    NobodyToHelp,
    JustDown,
    AlreadyHelped(Part),
    NobodyToRouse,
    NobodyToRally,
    NoCheese,
    BeyondReach(u8),
    Closed,
    TooNarrow,
    Screened,
    NotHere(Part),
    NoDoor,
    CannonThere,
    NotThatWay,
}

impl Foul {
    /// The rule that is broken, and a sentence for [`Names::say`].
    pub(crate) fn explain(self) -> (&'static str, String) {
        let (rule, words) = match self {
            Self::NoSuchFigure(FigureId(id)) => return ("N1", format!("There is no figure {id} in this battle.")),
            Self::NoSuchSquare(square) => return ("N2", format!("There is no square {square} on this board.")),
            Self::TooManyBouts(bouts) => return ("N26", format!("That is too many signs: you have {bouts} to fight.")),
            Self::NotYours(part) => return ("N1", format!("Someone else is playing {}.", part.key())),
            Self::NotTheirGo(part) => return ("N11", format!("This is not the go for {}.", part.key())),
            Self::TooEarly(part) => return ("N10", format!("It is not time yet for {} to do that.", part.key())),
            Self::TooLate(part) => {
                return ("N10", format!("The time for {} to do that has passed this turn.", part.key()));
            }
            Self::NoRoom(room) => return ("N4", format!("There is no room: only {room} of a side fit in a square.")),
            Self::AlreadyMoved(part) => return ("N11", format!("{} has already moved this turn.", part.this())),
            Self::Unable(part, condition) => return unable(part, condition),
            Self::TooFar(part) if part.is_troops() => {
                ("N13", "That is too far: {soldiers} and {mice} move one square.")
            }
            Self::TooFar(part) => return ("N13", format!("That is too far: {} can walk two squares.", part.key())),
            Self::OutOfRange(range) => return ("N15", format!("The cannon shoots from 1 to {range} squares away.")),
            Self::Engaged(part) => {
                let rule = if part == Part::King { "N33" } else { "N32" };
                return (rule, format!("{} cannot do that with the enemy so close.", part.key()));
            }
            Self::AlreadyHelped(part) => return ("N32", format!("{} has already helped this turn.", part.key())),
            Self::BoxWaits(part) => return ("N6", format!("The box can be opened once {} has finished.", part.key())),
            Self::TooFewIntruders(alarm) => {
                return ("N6", format!("The box stays shut until {alarm} of the enemy have come in."));
            }
            Self::BeyondReach(moves) => {
                let squares = if moves == 1 { "one square".into() } else { format!("up to {moves} squares") };
                return (
                    "N13",
                    format!("That is too far: the move is {squares}, and ends on meeting the enemy or slow going."),
                );
            }
            Self::NotHere(part) => return ("N41", format!("{} is not in the battle.", part.this())),
            Self::NoCheese => ("N15", "The last cheese has been fired."),
            Self::Closed => ("N38", "That ground is closed to this side."),
            Self::TooNarrow => ("N38", "Nothing can be hauled, dragged or carried in there."),
            Self::Screened => ("N38", "Something too tall to shoot over is in the way."),
            Self::NoDoor => ("N41", "This battle has no door."),
            Self::CannonThere => ("N41", "There is a cannon in that square already."),
            Self::NotThatWay => ("N42", "In this battle {clara} cannot be taken into {kitchen}."),
            Self::GameOver => ("N36", "The battle is over."),
            Self::NotAsked => ("N11", "It is not your turn."),
            Self::NobodyNamed => ("N13", "Say who is to go: the list of figures is empty."),
            Self::BadPlan => ("N11", "A plan is a list of 1 to 1,000 actions, none of them a plan or a resignation."),
            Self::FightFirst => ("N24", "The fight must be settled first."),
            Self::NotALeader => ("N36", "Only whoever plays {prince} or {king} may resign for a side."),
            Self::Obstacle => ("N3", "Nobody can climb on the scenery."),
            Self::NotForToys => ("N5", "Only the {mice} and {king} can go into {kitchen}."),
            Self::NoWayBack => ("N5", "Nobody can go into the box."),
            Self::BoxShut => ("N6", "The box has not been opened yet."),
            Self::BoxAlreadyOpen => ("N6", "The box is already open."),
            Self::NotTroops => ("N12", "Only {soldiers} and {mice} take standing orders."),
            Self::JustHelpedUp => ("N32", "He has only just been helped up, and can move next turn."),
            Self::AlreadyThere => ("N13", "Choose a different square from the one that you start in."),
            Self::Blocked => ("N13", "The enemy is in the way: a move ends on meeting them."),
            Self::Captive => ("N21", "The {mice} are holding {clara}. Beat two of them to set her free."),
            Self::MustRun => ("N23", "{clara} is running for {prince}, and must get nearer to him."),
            Self::NoCannon => ("N20", "There is no cannon in the room."),
            Self::CannonUsed => ("N14", "The cannon can be hauled or fired just once in a turn."),
            Self::NotYourCannon => ("N20", "The cannon is in the enemy's hands."),
            Self::NoCrew => ("N14", "The cannon needs three standing {soldiers} in its square who have not moved."),
            Self::CannonInBox => ("N14", "The cannon must be hauled out of the box before it can fire."),
            Self::MouseAtCannon => ("N15", "The crew cannot fire with {mice} in their square."),
            Self::OutOfArc => ("N15", "The cannon cannot turn that far round in one turn."),
            Self::NoHaulers => {
                ("N20", "Hauling the cannon takes four {mice} who have not moved and are not in a fight.")
            }
            Self::NotCaptive => ("N22", "{clara} must be captured before she can be dragged."),
            Self::JustCaptured => ("N22", "{clara} has only just been caught, and can be dragged from next turn."),
            Self::WeakEscort => ("N22", "Dragging {clara} takes four {mice}, or two and {king}, who have not moved."),
            Self::NotStunned => ("N18", "Only stunned {mice} are carried."),
            Self::NoBearers => ("N18", "Carrying takes two ready {mice} in the same square who have not moved."),
            Self::NoSignsAsked => ("N26", "That kind of sign is not wanted just now."),
            Self::NoMercy => ("N30", "{prince} does not need rescuing just now."),
            Self::NoRescuers => {
                ("N30", "The {soldiers} can try once, and only those beside {prince} and not in a fight.")
            }
            Self::NoShoe => {
                ("N30", "{clara} can throw once, if she is free, has a shoe and is within two squares of {king}.")
            }
            Self::NotAHelper => ("N32", "Only {clara} and {prince} help anyone up."),
            Self::NobodyToHelp => ("N32", "To help someone up, stand in the square where he is lying."),
            Self::JustDown => ("N10", "He has only just gone down, and can be helped next turn."),
            Self::NobodyToRouse => {
                ("N33", "{king} can only rouse {mice} in his square who were stunned before this turn.")
            }
            Self::NobodyToRally => ("N33", "There are no fleeing {mice} in the square with {king}."),
        };
        (rule, words.to_owned())
    }

    /// The refusal that reaches the player.
    #[cold]
    pub(crate) fn refusal(self, names: &Names) -> Refusal {
        let (rule, words) = self.explain();
        let (kind, field) = match self {
            Self::NoSuchFigure(_) | Self::NoSuchSquare(_) => (Fault::Malformed, Some("action")),
            Self::NobodyNamed => (Fault::Malformed, Some("action.figures")),
            Self::BadPlan => (Fault::Malformed, Some("action.actions")),
            Self::TooManyBouts(_) => (Fault::Malformed, Some("action.bouts")),
            Self::GameOver | Self::NotAsked => (Fault::Untimely, None),
            Self::NotALeader => (Fault::Forbidden, None),
            _ => (Fault::Illegal, None),
        };
        Refusal { kind, field: field.map(str::to_owned), ..Refusal::illegal(rule, names.say(&words)) }
    }
}

fn unable(part: Part, condition: Condition) -> (&'static str, String) {
    let (rule, state) = match (condition, part) {
        (Condition::Ready | Condition::Rallied, _) => ("N33", "has only just rallied, and can move next turn"),
        (Condition::Feasting, _) => ("N19", "is too busy eating cheese"),
        (Condition::Fleeing, _) => ("N27", "is running for the door"),
        (Condition::Stunned, Part::Mice) => ("N18", "is stunned. {king} can rouse it, or two {mice} can carry it"),
        (Condition::Stunned, _) => ("N31", "is stunned, and will soon get up"),
        (Condition::Fallen, Part::Prince) => ("N30", "is broken. {clara} can mend him"),
        (Condition::Fallen, _) => ("N32", "has fallen. {clara} or {prince} can help him up"),
        (Condition::Gone, Part::Mice | Part::King) => ("N27", "has run away for good"),
        (Condition::Gone, _) => ("N30", "is dead"),
    };
    (rule, format!("{} {state}.", part.this()))
}
