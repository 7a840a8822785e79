//! Dice formulas (M20): `2d6+1`, `2d6kh1`, `5d6>=5` or `none`.

use parlour_core::Sorting;

use std::{fmt, str::FromStr};

/// The most dice in a throw, and the most faces that they may have between them.
const COUNT_LIMIT: i32 = 30;
const FACES_LIMIT: i32 = 600;
const ADD_LIMIT: i32 = 1000;

/// Some dice of one size, and how they make a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub count: u8,
    pub sides: u8,
    /// How many of them count: the highest, or else the lowest.
    kept: u8,
    highest: bool,
    /// For a pool: the least face that scores one.
    hit: Option<u8>,
    add: i32,
}

/// Takes `sign` and the number after it from the front of `text`.
fn number_after(text: &mut &str, sign: &str, usual: Option<i32>) -> Option<i32> {
    let rest = text.strip_prefix(sign)?;
    let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let number = if digits.is_empty() { usual? } else { digits.parse().unwrap_or(i32::MAX) };
    *text = rest;
    Some(number)
}

impl FromStr for Formula {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let mut plain = String::new();
        for word in written.to_lowercase().replace(['−', '–'], "-").replace('≥', ">=").split_whitespace() {
            // "2d6 1" has lost its sign, and is not 2d61.
            if plain.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(|c: char| c.is_ascii_digit()) {
                plain.push(' ');
            }
            plain += word;
        }
        if plain == "none" {
            return Ok(Self::plain(0, 6));
        }
        let plain = plain.replace("d%", "d100");
        let text = &mut plain.as_str();
        let (count, sides) = (number_after(text, "", Some(1)).unwrap_or(1), number_after(text, "d", None));
        let high = number_after(text, "kh", Some(1));
        let low = high.is_none().then(|| number_after(text, "kl", Some(1))).flatten();
        let hit = number_after(text, ">=", None);
        let add = number_after(text, "+", None).or_else(|| number_after(text, "-", None).map(|n| -n)).unwrap_or(0);
        let Some(sides) = sides.filter(|_| text.is_empty()) else {
            let shown: String = written.chars().take(40).collect();
            return Err(format!(
                "\"{shown}\" is not a formula for dice. Write one like 1d20, 3d6+1, 2d6kh1 or 5d6>=5."
            ));
        };
        let kept = high.or(low).unwrap_or(count);
        if !(2..=100).contains(&sides) {
            Err("A die has from 2 to 100 sides.".into())
        } else if !(1..=COUNT_LIMIT.min(FACES_LIMIT / sides)).contains(&count) {
            Err(format!("Throw from 1 to {} dice of that size.", COUNT_LIMIT.min(FACES_LIMIT / sides)))
        } else if !(1..=count).contains(&kept) {
            Err(format!("Keep from 1 to {count} of the dice."))
        } else if hit.is_some_and(|hit| !(1..=sides).contains(&hit)) {
            Err(format!("The face that scores is from 1 to {sides}."))
        } else if add.abs() > ADD_LIMIT {
            Err(format!("Add or take off at most {ADD_LIMIT}."))
        } else {
            let (count, sides, kept, hit) = (count as u8, sides as u8, kept as u8, hit.map(|hit| hit as u8));
            Ok(Self { count, sides, kept, highest: low.is_none(), hit, add })
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count == 0 {
            return f.write_str("no dice");
        }
        write!(f, "{}d{}", self.count, self.sides)?;
        if self.kept < self.count {
            write!(f, "k{}{}", if self.highest { 'h' } else { 'l' }, self.kept)?;
        }
        if let Some(hit) = self.hit {
            write!(f, ">={hit}")?;
        }
        if self.add == 0 { Ok(()) } else { write!(f, "{:+}", self.add) }
    }
}

impl Formula {
    /// Dice that are simply added up.
    pub const fn plain(count: u8, sides: u8) -> Self {
        Self { count, sides, kept: count, highest: true, hit: None, add: 0 }
    }

    fn worth(self, face: u8) -> usize {
        self.hit.map_or(face.into(), |hit| (face >= hit).into())
    }

    /// The faces that count.
    pub fn kept(self, faces: &[u8]) -> Vec<u8> {
        let mut faces = faces.to_vec();
        faces.order_by(|a, b| if self.highest { b.cmp(a) } else { a.cmp(b) });
        faces.truncate(self.kept.into());
        faces
    }

    pub fn total(self, faces: &[u8]) -> i32 {
        self.kept(faces).into_iter().map(|face| self.worth(face) as i32).sum::<i32>() + self.add
    }

    /// What it means for people: "2d6, keeping the highest".
    pub fn in_words(self) -> String {
        let which = if self.highest { "highest" } else { "lowest" };
        let mut words = Self { add: self.add, ..Self::plain(self.count, self.sides) }.to_string();
        match self.kept {
            kept if kept == self.count => {}
            1 => words += &format!(", keeping the {which}"),
            kept => words += &format!(", keeping the {which} {kept}"),
        }
        words + &self.hit.map_or_else(String::new, |hit| format!(", counting each {hit} or more"))
    }

    /// Counts the ways to make each total. The faces are dealt out from the best down, so the first dice are the kept.
    pub fn spread(self) -> Spread {
        let (count, kept) = (usize::from(self.count), usize::from(self.kept));
        let width = kept * self.worth(self.sides) + 1;
        // `ways[n][sum]`: how many ways `n` of the dice show the faces so far, with this sum kept.
        let mut ways = vec![vec![0.0; width]; count + 1];
        ways[0][0] = 1.0;
        for face in (1..=self.sides).map(|n| if self.highest { self.sides + 1 - n } else { n }) {
            for used in (0..count).rev() {
                let (before, mut choices) = (ways[used].clone(), 1.0);
                for more in 1..=count - used {
                    choices = choices * (count - used - more + 1) as f64 / more as f64;
                    let gain = more.min(kept.saturating_sub(used)) * self.worth(face);
                    ways[used + more][gain..].iter_mut().zip(&before).for_each(|(to, from)| *to += from * choices);
                }
            }
        }
        let totals = (self.add..).zip(ways.swap_remove(count)).filter(|it| it.1 > 0.0);
        Spread { dice: self, ways: totals.collect() }
    }
}

/// A formula, with the number of ways to throw each of its totals, lowest first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spread {
    pub dice: Formula,
    ways: Vec<(i32, f64)>,
}

impl Spread {
    fn share(&self, counts: impl Fn(i32) -> bool) -> f64 {
        let ways = |all: bool| self.ways.iter().filter(|it| all || counts(it.0)).fold(0.0, |sum, it| sum + it.1);
        ways(false) / ways(true)
    }

    pub fn at_least(&self, least: i32) -> f64 {
        self.share(|total| total >= least)
    }

    pub fn at_most(&self, most: i32) -> f64 {
        self.share(|total| total <= most)
    }

    /// Each total that can be thrown, with its chance.
    pub fn outcomes(&self) -> Vec<(i32, f64)> {
        let all: f64 = self.ways.iter().map(|it| it.1).sum();
        self.ways.iter().map(|&(total, ways)| (total, ways / all)).collect()
    }

    /// The number to need for the chance nearest to this one; of two as near, the easier.
    pub fn needed_for(&self, chance: f64) -> i32 {
        let totals = self.ways.iter().map(|it| it.0);
        if chance == 0.0 {
            return totals.max().unwrap_or_default() + 1;
        }
        totals.min_by_key(|&total| ((self.at_least(total) - chance).abs() * 1e9).round() as i64).unwrap_or_default()
    }

    /// How much of its total is worth one pip of a six-sided die, going by how widely each varies.
    pub fn pip(&self) -> i32 {
        let outcomes = self.outcomes();
        let moment = |power| outcomes.iter().map(|&(total, chance)| f64::from(total).powi(power) * chance).sum::<f64>();
        (((moment(2) - moment(1).powi(2)) / (35.0 / 12.0)).sqrt().round() as i32).max(1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::Formula;

    #[test]
    fn a_spread_is_what_trying_every_throw_gives() {
        for text in ["1d20", "3d6+1", "2d6kh1", "2d6kl1", "4d6kh3-2", "5d4kl2", "5d6>=5", "4d6kh2>=4+1", "none"] {
            let dice: Formula = text.parse().expect(text);
            let (sides, mut counts) = (u32::from(dice.sides), BTreeMap::new());
            let throws = sides.pow(dice.count.into());
            for throw in 0..throws {
                let faces: Vec<u8> = (0..dice.count).map(|n| (throw / sides.pow(n.into()) % sides + 1) as u8).collect();
                *counts.entry(dice.total(&faces)).or_insert(0.0) += 1.0;
            }
            let tried: Vec<_> = counts.into_iter().map(|(total, ways)| (total, ways / f64::from(throws))).collect();
            assert_eq!(dice.spread().outcomes(), tried, "{text}");
        }
    }

    #[test]
    fn a_formula_is_read_as_people_write_it_or_refused_with_the_cause() {
        let read = |text: &str| text.parse::<Formula>().map_or_else(|why| why, |dice| dice.to_string());
        for (text, meant) in [("D20", "1d20"), (" 3 d6 − 1", "3d6-1"), ("2d6KH", "2d6kh1"), ("d%", "1d100")] {
            assert_eq!(read(text), meant);
        }
        let faults = [
            ("", "not a formula"),
            ("2d6+", "not a formula"),
            ("2d6 1", "not a formula"),
            ("1d8+1d6", "not a formula"),
            ("2d1", "2 to 100 sides"),
            ("0d6", "1 to 30 dice"),
            ("99999999999d100", "1 to 6 dice"),
            ("2d6kh3", "Keep from 1 to 2"),
            ("3d6>=7", "from 1 to 6"),
            ("1d6-99999999999", "at most 1000"),
        ];
        for (text, cause) in faults {
            assert!(read(text).contains(cause), "{text}: {}", read(text));
        }
    }
}
