//! Secrets that a host hands out, and whom they admit.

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
    /// Whose eyes it has.
    pub(crate) fn viewer(self) -> Viewer {
        match self {
            Self::Seat(seat) => Viewer::Seat(seat),
            Self::Host | Self::Watcher => Viewer::Public,
        }
    }
}

/// What is kept of a token: never the token itself.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// The token's SHA-256.
    pub hash: Digest,
    /// Whom it admits.
    pub holder: Holder,
}

impl Pass {
    /// A new token made of 160 random bits, and its pass.
    pub fn issue(holder: Holder, random: [u8; 20]) -> (String, Self) {
        let token = hex::encode(random);
        let hash = hash(&token);
        (token, Self { hash, holder })
    }
}

pub(crate) fn hash(token: &str) -> Digest {
    Digest::of(&[token.as_bytes()])
}

/// The number by which a table knows a device; 0 for a program that names none.
pub(crate) fn device_number(name: Option<&str>) -> u64 {
    name.map_or(0, |name| hash(name).short() >> 11 | 1)
}
