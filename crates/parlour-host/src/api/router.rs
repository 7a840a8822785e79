//! From a request to its route's handler.

use std::{collections::HashMap, sync::Arc};

use percent_encoding::percent_decode_str;

use super::{
    Request, Response,
    request::{Call, Params},
    route::Route,
    routes::routes,
};
use crate::{Failure, Host, access};

/// A host's routes.
pub struct Api {
    host: Arc<Host>,
    router: matchit::Router<Vec<Route>>,
}

impl Api {
    /// The routes of `host`.
    pub fn new(host: Arc<Host>) -> Self {
        let mut by_path: HashMap<&str, Vec<Route>> = HashMap::new();
        routes().into_iter().for_each(|route| by_path.entry(route.path).or_default().push(route));
        let mut router = matchit::Router::new();
        by_path.into_iter().for_each(|(path, routes)| router.insert(path, routes).expect("the routes are distinct"));
        Self { host, router }
    }

    /// The host, for opening a [`Session`](super::Session).
    pub fn host(&self) -> &Arc<Host> {
        &self.host
    }

    /// Answers a request. Run it to its end: one that is dropped in mid-commit leaves its table's write unawaited.
    pub async fn answer(&self, request: Request) -> Response {
        self.call(request).await.unwrap_or_else(Response::from)
    }

    async fn call(
        &self,
        Request { method, target, token, key, device, address, at_machine, body }: Request,
    ) -> Result<Response, Failure> {
        let (path, query) = target.split_once('?').unwrap_or((&target, ""));
        let found = self.router.at(path).map_err(|_| Failure::Missing("page or route"))?;
        let route = found.value.iter().find(|route| route.method == method);
        let route = route.ok_or(Failure::Missing("method for this route"))?;
        let in_path =
            found.params.iter().map(|(name, value)| (name.into(), percent_decode_str(value).decode_utf8_lossy()));
        let params = form_urlencoded::parse(query.as_bytes()).chain(in_path);
        let call = Call {
            host: Arc::clone(&self.host),
            params: Params(params.map(|(name, value)| (name.into_owned(), value.into_owned())).collect()),
            address,
            at_machine,
            token: token.as_deref().map(access::hash),
            key: key.as_deref().map(access::hash),
            device: access::device_number(device.as_deref()),
        };
        (route.handler)(call, body).await
    }
}
