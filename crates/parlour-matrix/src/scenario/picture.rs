//! A scenario's pictures. Each is in memory once, however many scenarios and tables have it.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use parlour_core::dice::Digest;

use crate::v2::wire::Text;

#[derive(Debug, PartialEq)]
pub(crate) struct Picture {
    /// The SHA-256 of its URL, which names it in a route.
    pub name: String,
    pub url: Text,
}

impl Picture {
    pub fn shared(url: &str) -> Arc<Self> {
        static IN_USE: Mutex<BTreeMap<String, Weak<Picture>>> = Mutex::new(BTreeMap::new());
        let name = Digest::of(&[url.as_bytes()]).to_string();
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(picture) = in_use.get(&name).and_then(Weak::upgrade) {
            return picture;
        }
        // The list is weeded only now and then, since one file may bring hundreds.
        if in_use.len().is_multiple_of(256) {
            in_use.retain(|_, picture| picture.strong_count() > 0);
        }
        let picture = Arc::new(Self { name: name.clone(), url: url.into() });
        in_use.insert(name, Arc::downgrade(&picture));
        picture
    }
}
