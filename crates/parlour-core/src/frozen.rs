//! Keeps a released type in its released shape, beside the richer type that has taken its place.
//!
//! It serves the game crates' `v1` folders, and is no part of the public interface.

use crate::{Advice, Line};

/// The conversion of a type that has not changed.
pub struct Shared;
/// The conversion of a [frozen](crate::frozen!) type, or of something that holds one.
pub struct Frozen;

/// A released type, made from today's.
pub trait Narrow<Today, How = Frozen>: Sized {
    /// Leaves out the new fields. A new variant gives `None`, and so drops out of the nearest list or option.
    fn narrow(today: Today) -> Option<Self>;
}

/// A released type that can be made into today's.
pub trait Widen<Today, How = Frozen> {
    /// The same value, with nothing in the new fields.
    fn widen(&self) -> Today;
}

impl<T> Narrow<T, Shared> for T {
    fn narrow(today: T) -> Option<T> {
        Some(today)
    }
}

impl<T: Clone> Widen<T, Shared> for T {
    fn widen(&self) -> T {
        self.clone()
    }
}

macro_rules! holders {
    ($($holder:ident: |$it:ident| $narrow:expr, $widen:expr;)+) => {$(
        impl<T, R: Narrow<T>> Narrow<$holder<T>> for $holder<R> {
            fn narrow($it: $holder<T>) -> Option<Self> {
                $narrow
            }
        }

        impl<T, R: Widen<T>> Widen<$holder<T>> for $holder<R> {
            fn widen(&self) -> $holder<T> {
                let $it = self;
                $widen
            }
        }
    )+};
}

holders! {
    Vec: |it| Some(it.into_iter().filter_map(R::narrow).collect()), it.iter().map(R::widen).collect();
    Option: |it| Some(it.and_then(R::narrow)), it.as_ref().map(R::widen);
    Box: |it| R::narrow(*it).map(Box::new), Box::new(R::widen(it));
}

impl<T, R: Narrow<T>> Narrow<Line<T>> for Line<R> {
    fn narrow(Line { text, rule, detail }: Line<T>) -> Option<Self> {
        Some(Self { text, rule, detail: detail.and_then(R::narrow) })
    }
}

impl<T, R: Narrow<T>> Narrow<Advice<T>> for Advice<R> {
    fn narrow(Advice { action, why }: Advice<T>) -> Option<Self> {
        Some(Self { action: R::narrow(action)?, why })
    }
}

/// Declares types as they were released, each with [`Narrow`] from its namesake in the module that the caller has
/// imported as `today`. A type followed by `=> { … }` also gets [`Widen`], and the braces fill a struct's new fields.
#[doc(hidden)]
#[macro_export]
macro_rules! frozen {
    ($(
        $(#[$attribute:meta])* pub $kind:ident $name:ident $(<$parameter:ident = $usual:ty>)?
        { $($body:tt)+ } $(=> $new:tt)?
    )+) => {$(
        $(#[$attribute])*
        #[allow(missing_docs, reason = "its namesake explains it")]
        pub $kind $name $(<$parameter = $usual>)? { $($body)+ }

        $crate::frozen!(@narrow $kind $name { $($body)+ });
        $crate::frozen!(@widen $kind $name { $($body)+ } $($new)?);
    )+};

    (@narrow struct $name:ident { $($(#[$attribute:meta])* pub $field:ident: $type:ty),+ $(,)? }) => {
        impl $crate::frozen::Narrow<today::$name> for $name {
            fn narrow(it: today::$name) -> Option<Self> {
                Some(Self { $($field: <$type as $crate::frozen::Narrow<_, _>>::narrow(it.$field)?),+ })
            }
        }
    };

    (@widen $kind:ident $name:ident $body:tt) => {};

    (@widen struct $name:ident { $($(#[$attribute:meta])* pub $field:ident: $type:ty),+ $(,)? } { $($new:tt)* }) => {
        impl $crate::frozen::Widen<today::$name> for $name {
            fn widen(&self) -> today::$name {
                today::$name { $($field: $crate::frozen::Widen::widen(&self.$field),)+ $($new)* }
            }
        }
    };

    (@narrow enum $name:ident {
        $($(#[$attribute:meta])* $variant:ident $(($only:ty))?
            $({ $($(#[$inner:meta])* $field:ident: $type:ty),* $(,)? })?),+ $(,)?
    }) => {
        impl $crate::frozen::Narrow<today::$name> for $name {
            #[allow(unreachable_patterns, reason = "today's may have no other variant")]
            fn narrow(it: today::$name) -> Option<Self> {
                Some(match it {
                    $(today::$name::$variant $(($crate::frozen!(@bind only $only)))? $({ $($field,)* .. })? =>
                        Self::$variant
                        $((<$only as $crate::frozen::Narrow<_, _>>::narrow(only)?))?
                        $({ $($field: $crate::frozen::Narrow::narrow($field)?),* })?,)+
                    _ => return None,
                })
            }
        }
    };

    (@widen enum $name:ident {
        $($(#[$attribute:meta])* $variant:ident $(($only:ty))?
            $({ $($(#[$inner:meta])* $field:ident: $type:ty),* $(,)? })?),+ $(,)?
    } {}) => {
        impl $crate::frozen::Widen<today::$name> for $name {
            fn widen(&self) -> today::$name {
                match self {
                    $(Self::$variant $(($crate::frozen!(@bind only $only)))? $({ $($field),* })? =>
                        today::$name::$variant
                        $((<$only as $crate::frozen::Widen<_, _>>::widen(only)))?
                        $({ $($field: $crate::frozen::Widen::widen($field)),* })?,)+
                }
            }
        }
    };

    // Naming the type ties the binding to the variants that have one.
    (@bind $binding:ident $type:ty) => { $binding };
}
