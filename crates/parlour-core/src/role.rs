//! Roles, which the rules prompt, and audiences, which say who may know something.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A part in a game, such as Clara or the referee. A seat holds one or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema, TS)]
pub struct Role(pub u8);

impl Role {
    /// The most roles that a game may have.
    pub const LIMIT: usize = 32;

    /// This role's place in [`Game::roles`](crate::Game::roles).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of roles.
///
/// ```
/// use parlour_core::{Role, Roles};
/// let toys = Roles::of(Role(0)).with(Role(2));
/// assert!(toys.contains(Role(2)) && !toys.contains(Role(1)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Roles(u32);

impl Roles {
    /// No role: a spectator.
    pub const NONE: Self = Self(0);

    /// Just one role. A role past [`Role::LIMIT`] gives the empty set.
    #[inline]
    pub const fn of(role: Role) -> Self {
        if role.index() < Role::LIMIT { Self(1 << role.0) } else { Self::NONE }
    }

    /// This set and `role`.
    #[inline]
    pub const fn with(self, role: Role) -> Self {
        self.union(Self::of(role))
    }

    /// This set less `role`.
    #[inline]
    pub const fn without(self, role: Role) -> Self {
        self.less(Self::of(role))
    }

    /// The roles in either set.
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The roles in this set and not the other.
    #[inline]
    pub const fn less(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The roles in both sets.
    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Whether `role` is in the set.
    #[inline]
    pub const fn contains(self, role: Role) -> bool {
        self.meets(Self::of(role))
    }

    /// Whether the sets share a role.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether the set has no role.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The roles, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Role> {
        (0..Role::LIMIT as u8).map(Role).filter(move |&role| self.contains(role))
    }
}

impl FromIterator<Role> for Roles {
    fn from_iter<I: IntoIterator<Item = Role>>(roles: I) -> Self {
        roles.into_iter().fold(Self::NONE, Self::with)
    }
}

/// Who may know an event or a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// Every seat, spectators and latecomers.
    All,
    /// Seats that hold one of these roles.
    Only(Roles),
    /// Everyone but seats that hold one of these roles: those who know better than to believe a seeming event.
    Except(Roles),
}

impl Audience {
    /// The truth alone, as for the order of a shuffled pack.
    pub const NOBODY: Self = Self::Only(Roles::NONE);

    /// Whether a seat that holds `roles` is in the audience.
    pub const fn includes(self, roles: Roles) -> bool {
        match self {
            Self::All => true,
            Self::Only(listed) => listed.meets(roles),
            Self::Except(listed) => !listed.meets(roles),
        }
    }
}

/// What a table needs to know of a role to seat it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RoleCard {
    /// Its name for programs, unique in the game: `clara`.
    pub id: String,
    /// Its name for people: "Clara".
    pub title: String,
    /// The name of the seat that holds it unless the table says otherwise: `toys`.
    pub seat: String,
    /// Roles may share a seat only if their teams are equal.
    pub team: String,
    /// A referee may see as any seat, and manage seats and timers as the host does.
    pub referee: bool,
}
