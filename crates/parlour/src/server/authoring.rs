//! What the editor and the print kits ask, so that the browser holds no reader and no check. Nothing is stored.

use parlour_core::{Refusal, scenario::Outline};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{
    reply::{Reply, json},
    request::{Body, Raw},
};
use crate::{authoring, failure::aside, files, limits::SCENARIO_BODY};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    draft: Value,
    /// Pasted cells.
    #[serde(default)]
    text: String,
    /// Or a file's bytes, in hexadecimal, since its encoding is not yet known.
    file: Option<String>,
}

pub async fn read(Raw(bytes): Raw<SCENARIO_BODY>) -> Reply<Outline> {
    aside(move || json(&authoring::read(&files::decode(&bytes))?)).await
}

pub async fn write(Body(draft): Body<Value, SCENARIO_BODY>) -> Reply<authoring::Written> {
    aside(move || json(&authoring::write(&draft))).await
}

pub async fn cast(Body(cast): Body<Cast, SCENARIO_BODY>) -> Reply<authoring::Imported> {
    aside(move || {
        let bytes = cast.file.map(hex::decode).transpose();
        let bytes = bytes.map_err(|_| Refusal::malformed("file", "`file` must be bytes in hexadecimal."))?;
        json(&authoring::import(&bytes.map_or(cast.text, |bytes| files::decode(&bytes)), cast.draft)?)
    })
    .await
}
