//! What the editor and the print kits ask, so that the browser holds no reader and no check. Nothing is stored.

use parlour_core::{Refusal, scenario::Outline, tools::Imported};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{
    reply::{Reply, json},
    request::{Body, Call, Raw},
};
use crate::{authoring, limits::SCENARIO_BODY, text};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    draft: Value,
    /// Pasted cells.
    #[serde(default)]
    text: String,
    /// Or a file's bytes, in hexadecimal, since its encoding is not yet known.
    file: Option<String>,
    /// The code page of a text file, such as `windows-1250`. Without it, the likeliest is taken.
    encoding: Option<String>,
}

pub async fn read(call: Call, Raw(bytes): Raw<SCENARIO_BODY>) -> Reply<Outline> {
    call.work(move |_| json(&authoring::read(&text::decode(&bytes, None)?.text)?)).await
}

pub async fn write(call: Call, Body(draft): Body<Value, SCENARIO_BODY>) -> Reply<authoring::Written> {
    call.work(move |_| json(&authoring::write(&draft))).await
}

pub async fn reference(call: Call, Body(draft): Body<Value, SCENARIO_BODY>) -> Reply<Value> {
    call.work(move |_| json(&authoring::reference(&draft)?)).await
}

pub async fn cast(call: Call, Body(cast): Body<Cast, SCENARIO_BODY>) -> Reply<Imported> {
    call.work(move |_| {
        let bytes = cast.file.map(hex::decode).transpose();
        let bytes = bytes.map_err(|_| Refusal::malformed("file", "`file` must be bytes in hexadecimal."))?;
        json(&match bytes {
            Some(bytes) => authoring::CastFile::read(&bytes, cast.encoding.as_deref())?.import(cast.draft)?,
            None => authoring::import(&cast.text, cast.draft)?,
        })
    })
    .await
}
