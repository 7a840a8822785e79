//! Slowing those who guess at codes, without slowing a class that shares one address.

use std::collections::VecDeque;

use crate::{
    Failure,
    limits::{PerSender, Rate},
};

/// The codes remembered for each address.
const KNOWN: usize = 32;

#[derive(Default)]
pub struct Guessing(PerSender<Guesser>);

struct Guesser {
    /// Once this is spent, only the codes that it is `known` to have will work.
    mistakes: Rate,
    /// Once this is spent too, none will.
    flood: Rate,
    known: VecDeque<String>,
    seen: u64,
}

impl Guessing {
    fn of(&mut self, address: &str, now: u64) -> &mut Guesser {
        let fresh =
            Guesser { mistakes: Rate::of_wrong_codes(), flood: Rate::of_guesses(), known: VecDeque::new(), seen: 0 };
        let guesser = self.0.of(address, fresh, |guesser| now.saturating_sub(guesser.seen) >= 600_000);
        guesser.seen = now;
        guesser
    }

    /// Notes that an address has been given a code.
    pub fn tell(&mut self, address: &str, code: &str, now: u64) {
        let known = &mut self.of(address, now).known;
        if !known.iter().any(|it| it == code) {
            known.truncate(KNOWN - 1);
            known.push_front(code.to_owned());
        }
    }

    /// Judges a try. An address that is slowed is told so whether or not its new code was `right`, and so learns nothing.
    pub fn check(&mut self, address: &str, code: &str, right: bool, now: u64) -> Result<(), Failure> {
        let guesser = self.of(address, now);
        let allowed = match (right, guesser.known.iter().any(|it| it == code)) {
            (true, true) => guesser.flood.has_any(now),
            (true, false) => guesser.mistakes.has_any(now),
            (false, _) => guesser.flood.allows(now) & guesser.mistakes.allows(now),
        };
        if !allowed {
            return Err(Failure::TooMany("Too many wrong codes have come from here. Wait half a minute.".to_owned()));
        }
        if right {
            self.tell(address, code, now);
        }
        Ok(())
    }
}
