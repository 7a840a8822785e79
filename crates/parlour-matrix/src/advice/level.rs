//! How well a computer player plays. The referee is the same at every level.

use parlour_core::scenario::Choice;

pub(crate) const LEVELS: &[Choice] = &[
    Choice { value: "quick", label: "Fair: plans ahead, and gives a good reason when in doubt" },
    Choice { value: "gentle", label: "Gentle: is easily distracted, and keeps its word" },
    Choice { value: "strong", label: "Strong: makes the best case that it can" },
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Level {
    Gentle,
    Quick,
    Strong,
    /// For a person, who makes their own deals and keeps as many secrets as they like.
    Hint,
}

impl Level {
    pub fn called(name: Option<&str>) -> Self {
        match name {
            None => Self::Hint,
            Some("gentle") => Self::Gentle,
            Some("strong") => Self::Strong,
            Some(_) => Self::Quick,
        }
    }

    /// How many reasons that count it gives, for an argument that is so many steps short of very strong. A reason is
    /// used up by a success, so none is spent for nothing.
    pub fn reasons(self, headroom: usize) -> usize {
        match self {
            Self::Gentle => 0,
            Self::Quick => usize::from(headroom >= 2),
            Self::Strong | Self::Hint => headroom.min(super::judge::CAP),
        }
    }

    /// The factor by which it may misjudge a plan, either way.
    pub fn whim(self) -> f32 {
        match self {
            Self::Gentle => 3.0,
            Self::Quick | Self::Hint => 1.25,
            Self::Strong => 1.05,
        }
    }
}
