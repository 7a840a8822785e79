//! What a computer player says in talk. `{w}` is the player spoken to, and `{x}` whatever is spoken of.

use crate::v2::{advice::phrase::Forms, wire::Terms};

pub fn offer(terms: Terms) -> Forms {
    match terms {
        Terms::Alliance => &[
            "you and I are not each other's problem, {w}, so shall we agree to leave each other alone?",
            "I could use a friend at this table, {w}, and I fancy that you could too: allies?",
            "what would you say to an alliance, {w}, with neither of us arguing against the other?",
            "there are enough knives out already, {w}, so will you have a truce with me?",
        ],
        Terms::Trade => &[
            "you have a secret, {w}, and so have I: shall we swap, if I go first?",
            "I will show you a secret of mine, {w}, if you show me one of yours afterwards",
            "curiosity is killing me, {w}, so will you take one of my secrets for one of yours?",
        ],
        Terms::StandAside => &[
            "I have a little business in hand, {w}, so could you look the other way until next turn is out?",
            "do me a kindness, {w}, and leave my people alone this turn and next",
            "it would be worth remembering, {w}, if you happened to stand aside for a turn or two",
        ],
    }
}

pub fn accept(terms: Terms) -> Forms {
    match terms {
        Terms::Alliance => &[
            "done, {w}: I shall not lift a finger against you, so long as you return the compliment",
            "allies it is, {w}, and I have a long memory for those who forget it",
            "you have my hand on it, {w}, and your people have nothing to fear from mine",
            "I was about to ask you the same, {w}, so let us call it an alliance",
        ],
        Terms::Trade => &[
            "agreed, {w}: show me one of your secrets, and you shall have one of mine",
            "a secret for a secret, {w}, and since it was your idea, you first",
            "I am all ears, {w}, and mine follows as soon as I have read yours",
            "very well, {w}, turn one of your cards my way and I shall do the same",
        ],
        Terms::StandAside => &[
            "I shall be admiring the view, {w}, until the end of next turn",
            "this turn and next, {w}, I see nothing and hear less",
            "go ahead, {w}, but be done by the end of next turn",
            "my people will be busy elsewhere, {w}, for this turn and one more",
        ],
    }
}

pub const SEALED: Forms = &[
    "good, {w}, then we understand each other",
    "I knew that you would see sense, {w}",
    "then it is a bargain, {w}",
    "splendid, {w}, and I shall hold you to it",
];
pub const SPURNED: Forms = &[
    "as you please, {w}, but I shall remember that I asked",
    "a pity, {w}, for it was kindly meant",
    "suit yourself, {w}",
    "then we both know where we stand, {w}",
];
pub const ALREADY: Forms = &[
    "we have shaken on that already, {w}",
    "you have had my word once, {w}, and it has not worn out",
    "that is already agreed between us, {w}",
];
pub const HELD_TO: Forms = &[
    "a bargain is not undone by saying so, {w}: break it, and see what I do",
    "I shall go by what you do, {w}, and not by what you say",
    "you gave your word, {w}, and I am keeping it for you",
];
pub const NO_DEAL: Forms = &[
    "there is no such bargain between us, {w}, though you may always propose one",
    "you and I have shaken on nothing of the kind, {w}",
    "you must be thinking of somebody else, {w}, for I have promised you no such thing",
];
pub const DISCREET: Forms = &[
    "I never discuss my friends, {w}, or say whether I have any",
    "who has shaken hands with whom, {w}, you will learn at the end",
    "you would not want me telling others about you, {w}",
];
pub const NOTED: Forms = &[
    "is that so, {w}? I shall keep my eyes open",
    "thank you, {w}, and I wonder why you are telling me",
    "people say all sorts of things at this table, {w}",
];
pub const REBUFFED: Forms = &[
    "I do not recall asking, {w}",
    "then I shall manage without you, {w}",
    "that is plain enough, {w}, and I shall bear it in mind",
];
pub const GRUDGE: Forms = &[
    "after what you did in turn {x}, {w}, I think not",
    "you crossed me in turn {x}, {w}, and now you want a favour?",
    "I have not forgotten turn {x}, {w}, so the answer is no",
    "ask me again, {w}, when I have got over turn {x}",
    "you have a short memory, {w}, if turn {x} has slipped it",
    "you should have asked before turn {x}, {w}",
];
pub const CHEATED: Forms = &[
    "I have seen what your word is worth, {w}",
    "we had a deal once, {w}, and you broke it",
    "fool me once, {w}, but not twice in one game",
];
pub const DISTRUST: Forms = &[
    "no, {w}, I have been watching you, and I do not think that we want the same things",
    "I would sooner keep my hands free where you are concerned, {w}",
    "thank you, {w}, but I can guess who would gain by it",
    "not with you, {w}, and I think that you know why",
];
pub const SPOKEN_FOR: Forms = &[
    "I have one ally already, {w}, and two would be careless",
    "you are too late, {w}, for I have given my hand elsewhere",
    "I cannot be friends with everybody, {w}",
];
pub const NOTHING_OF_MINE: Forms = &[
    "I have no secret left to show you, {w}, so ask me when I have",
    "my cupboard is bare, {w}, and I have nothing to trade",
    "I would, {w}, if I had a secret that you had not seen",
];
pub const NOTHING_OF_YOURS: Forms = &[
    "you have no secret that I have not read, {w}, so come back with one",
    "and what would you pay with, {w}, having no secret to show me?",
    "get yourself a secret first, {w}, and then we can talk",
];
pub const MY_SIDE: Forms = &[
    "I am for {x}, {w}, heart and soul",
    "{x}, of course, {w}, and I am hurt that you need to ask",
    "put me down for {x}, {w}",
    "I serve {x}, {w}, as I hope that you do",
];
pub const CONFIDED: Forms = &[
    "since we are allies, {w}, I will tell you: {x}",
    "for your ears only, {w}, I am with {x}",
    "I trust you, {w}, so here it is: {x}",
];
pub const COY: Forms = &[
    "I am on the winning side, {w}, as you will see",
    "that is a very forward question, {w}",
    "watch what I do, {w}, and draw your own conclusions",
    "my own side, {w}, like everybody else",
];
pub const WHERE: Forms = &[
    "so far as I have heard, {w}, {x}",
    "it is common knowledge, {w}, that {x}",
    "I know what everyone knows, {w}: {x}",
    "the last that I heard, {w}, {x}",
];
pub const TIP: Forms = &["between allies, {w}: {x}", "you did not have this from me, {w}, but {x}"];
pub const SUSPECT: Forms = &[
    "I should keep an eye on {x} if I were you, {w}",
    "I do not like the look of {x}, {w}",
    "ask yourself what {x} has been doing all this time, {w}",
    "my money is on {x}, {w}",
];
pub const SUSPECT_YOU: Forms = &[
    "since you ask, {w}: you",
    "I am looking at my chief suspect now, {w}",
    "nobody worries me half as much as you do, {w}",
];
pub const PLANS: Forms = &[
    "that would be telling, {w}, though I might trade a secret for a secret",
    "nothing is free, {w}, so offer me a secret of yours and we shall see",
    "I am minding my own business, {w}, and it is doing nicely",
    "you will read all about it at the end, {w}",
];
pub const THREATENED: Forms = &[
    "I shall try to sleep tonight all the same, {w}",
    "strong words, {w}, and I have written them down",
    "do your worst, {w}, and mind the die",
    "I have been threatened by experts, {w}",
];
pub const COURTESY: Forms = &[
    "how very civil of you, {w}, and what are you after?",
    "your servant, {w}",
    "always a pleasure, {w}, so far",
    "such manners, {w}, make me count the spoons",
];
pub const PUZZLED: Forms = &[
    "speak plainly, {w}: do you want an alliance, a secret for a secret, or for me to stand aside?",
    "I do not follow you, {w}, but I will listen to an offer to ally, to trade secrets or to stand aside",
    "that is too deep for me, {w}, so ask whose side I am on, whom I suspect, or where something is",
    "if that was an offer, {w}, say whether it is to ally, to trade secrets or to stand aside",
];
