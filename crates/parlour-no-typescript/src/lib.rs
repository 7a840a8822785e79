//! Only tests write TypeScript, and the code that writes it is slow to build. A library that is built `lean` takes
//! this crate under the name `ts_rs`.

use proc_macro::TokenStream;

/// Accepts the attributes of `ts_rs::TS`, and derives nothing.
#[proc_macro_derive(TS, attributes(ts))]
pub fn nothing(_: TokenStream) -> TokenStream {
    TokenStream::new()
}
