//! Secrets that the server hands out, and whom they admit.

use parlour_core::{dice::Digest, table::Viewer};

/// Whom a token admits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// The maker of the table, who manages its seats and sees only what is public.
    Host,
    /// A spectator.
    Watcher,
    /// A seat, by its number.
    Seat(usize),
}

impl Holder {
    pub fn viewer(self) -> Viewer {
        match self {
            Self::Seat(seat) => Viewer::Seat(seat),
            Self::Host | Self::Watcher => Viewer::Public,
        }
    }
}

/// What is kept of a token: never the token itself.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub hash: Digest,
    pub holder: Holder,
}

impl Pass {
    /// A new token of 160 random bits, and its pass.
    pub fn issue(holder: Holder) -> (String, Self) {
        let token = hex::encode(random::<20>());
        let hash = hash(&token);
        (token, Self { hash, holder })
    }
}

pub fn hash(token: &str) -> Digest {
    Digest::of(&[token.as_bytes()])
}

/// Bytes from the operating system's generator.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}
