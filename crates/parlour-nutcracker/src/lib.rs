//! The Nutcracker battle: rules, exact odds and computer players.
