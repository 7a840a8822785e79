//! What recent arguments said. Each is taken apart once, and not again for every argument that follows it.

use std::sync::{Mutex, PoisonError};

use parlour_core::Sorting;

use super::{
    claims::{Claim, Ear, words_of},
    reasons_of,
};
use crate::v2::{advice::names::Named, world::Folder};

/// The first four letters of each of a text's longer words, in order and once each.
pub(super) struct Stems(Vec<u128>);

impl Stems {
    pub fn of(text: &str) -> Self {
        let stem = |word: &String| word.chars().take(4).fold(0, |stem: u128, letter| stem << 32 | u128::from(letter));
        let mut stems: Vec<u128> = words_of(text).iter().filter(|it| it.len() > 3).map(stem).collect();
        stems.order();
        stems.dedup();
        Self(stems)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether at least three in four of these are among another text's.
    pub fn retell(&self, told: &Self) -> bool {
        self.0.iter().filter(|stem| told.0.binary_search(stem).is_err()).nth(self.0.len() / 4).is_none()
    }

    /// Whether these retell a folder's fact.
    pub fn retell_fact(&self, folder: &Folder) -> bool {
        folder.fact().is_some_and(|fact| self.retell(&folder.memo(|| Self::of(fact.wording()))))
    }
}

/// A reason that was given, with its claims as they were last read and the cards that it was then taken to name.
struct Given {
    part: usize,
    text: String,
    read: Mutex<Option<(Named, Vec<Claim>)>>,
}

impl Ear<'_> {
    /// The claims in the reasons for one of a folder's arguments.
    pub fn recall(&self, folder: &Folder, part: usize) -> Vec<Claim> {
        let given = folder.memo(|| {
            let reasons =
                folder.parts.iter().enumerate().flat_map(|(n, it)| reasons_of(&it.plea).map(move |text| (n, text)));
            reasons
                .map(|(part, text)| Given { part, text: text.to_owned(), read: Mutex::default() })
                .collect::<Vec<_>>()
        });
        let mut claims = Vec::new();
        for Given { text, read, .. } in given.iter().filter(|it| it.part == part) {
            let (named, mut read) = (self.names.find(text), read.lock().unwrap_or_else(PoisonError::into_inner));
            read.take_if(|read| read.0 != named);
            claims.extend_from_slice(&read.get_or_insert_with(|| (named.clone(), self.claims_among(text, &named))).1);
        }
        claims
    }
}
