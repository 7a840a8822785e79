//! The tokens that open one table.

use parlour_core::dice::Digest;

use super::{Holder, Pass};
use crate::{Failure, limits::Rate};

/// Each pass, with its allowance of requests.
#[derive(Default)]
pub struct Keyring(Vec<(Pass, Rate)>);

impl Keyring {
    pub fn of(passes: &[Pass]) -> Self {
        let mut keyring = Self::default();
        keyring.change(None, passes);
        keyring
    }

    /// Takes away the tokens of `revoked`, and then adds `passes`.
    pub fn change(&mut self, revoked: Option<Holder>, passes: &[Pass]) {
        self.0.retain(|(pass, _)| Some(pass.holder) != revoked);
        self.0.extend(passes.iter().map(|&pass| (pass, Rate::of_link())));
    }

    /// Whom a token admits.
    pub fn holder(&self, token: Digest) -> Option<Holder> {
        self.0.iter().find(|(pass, _)| pass.hash == token).map(|(pass, _)| pass.holder)
    }

    pub fn passes(&self) -> impl Iterator<Item = Pass> {
        self.0.iter().map(|&(pass, _)| pass)
    }

    /// How many links `holder` has.
    pub fn links(&self, holder: Holder) -> usize {
        self.0.iter().filter(|(pass, _)| pass.holder == holder).count()
    }

    /// Counts a request against its token's allowance, and says whom the token admits.
    pub fn admit(&mut self, token: Digest, now: u64) -> Result<Holder, Failure> {
        let (pass, rate) = self.0.iter_mut().find(|(pass, _)| pass.hash == token).ok_or(Failure::BadToken)?;
        rate.check_link(now).map(|()| pass.holder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_spends_its_burst_is_told_to_wait_and_others_are_not() {
        let [greedy, other] = [1, 2].map(|n| Pass::issue(Holder::Watcher, [n; 20]).1);
        let mut keyring = Keyring::of(&[greedy, other]);
        assert_eq!((0..30_000).take_while(|_| keyring.admit(greedy.hash, 1).is_ok()).count(), 25_000);
        assert!(matches!(keyring.admit(greedy.hash, 1), Err(Failure::TooMany(_))));
        assert!(keyring.admit(other.hash, 1).is_ok());
    }
}
