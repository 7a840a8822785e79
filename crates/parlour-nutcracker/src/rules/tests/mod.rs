//! A test for every rule.
