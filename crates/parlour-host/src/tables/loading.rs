//! Reading a table back from the store.

use parlour_core::{FORMAT, table::Damage};

use super::{OpenTable, Source};
use crate::{Failure, Platform, people::People, store::Number};

impl Source {
    /// What a stored table was made from.
    pub async fn read(platform: &Platform, number: Number) -> Result<Self, Failure> {
        let origin = platform.store.origin(number).await?;
        if origin.format > FORMAT {
            return Err(Failure::Damaged(format!("a newer Parlour wrote it, in format {}", origin.format)));
        }
        Ok(Self {
            scenario: origin.scenario,
            options: serde_json::from_str(&origin.options).map_err(Damage::from)?,
            setup: serde_json::from_str(&origin.setup).map_err(Damage::from)?,
        })
    }
}

/// Loads a table from its snapshot and later steps, or from all its steps if the snapshot is damaged.
pub async fn load(platform: &Platform, number: Number) -> Result<OpenTable, Failure> {
    match load_from(platform, number, true).await {
        Err(Failure::Damaged(_) | Failure::Bug) => load_from(platform, number, false).await,
        loaded => loaded,
    }
}

async fn load_from(platform: &Platform, number: Number, use_snapshot: bool) -> Result<OpenTable, Failure> {
    let (source, store) = (Source::read(platform, number).await?, &platform.store);
    let snapshot = if use_snapshot { store.snapshot(number).await? } else { None };
    let mut steps = store.steps(number, snapshot.as_ref().map_or(0, |(steps, _)| *steps)).await?;
    let passes = store.passes(number).await?;
    let people = People::read(&store.documents(number).await?)?;
    let opened = platform.runtime.run_blocking(move || {
        let mut table = source.table().map_err(|refusal| Damage(refusal.message))?;
        snapshot.iter().try_for_each(|(_, snapshot)| table.restore(snapshot))?;
        let snapshot_at = table.steps();
        people.hidden.apply(&*table, snapshot_at, &mut steps)?;
        steps.iter().try_for_each(|step| table.absorb_stored(step))?;
        match table.steps() {
            0 => Err(Damage("it has no steps".to_owned()).into()),
            _ => Ok(OpenTable::loaded(table, &passes, people, snapshot_at)),
        }
    });
    opened.await
}
