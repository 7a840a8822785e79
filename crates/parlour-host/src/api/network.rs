//! Letting other devices join, for the person at the server's own machine.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    reply::{Reply, json},
    request::{Body, Call, Keyholder},
};
use crate::{Failure, Network, Reach, failure::forbidden};

fn network(call: &Call) -> Result<Arc<dyn Network>, Failure> {
    let message = "Only someone at the server's own machine may do that, on a server that is behind no proxy.";
    let network = call.host.platform.network.clone().filter(|_| call.at_machine);
    network.ok_or_else(|| forbidden(message).into())
}

pub async fn look(call: Call, (): ()) -> Reply<Reach> {
    json(&network(&call)?.change(None, None).await?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NetworkChange {
    /// Whether other devices may join, until the server stops. False cuts off those that have.
    open: Option<bool>,
    /// One of the `addresses`, for invitations to use while this machine has it.
    ip: Option<String>,
}

pub async fn set(Keyholder(call): Keyholder, Body(NetworkChange { open, ip }): Body<NetworkChange>) -> Reply<Reach> {
    json(&network(&call)?.change(open, ip).await?)
}
