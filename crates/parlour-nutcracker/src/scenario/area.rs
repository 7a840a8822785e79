//! Squares as a file lists them: `"a1 c2-d4"`.

use crate::v2::{Layout, Square};

/// A few of `squares`, in words.
pub(super) fn some_of(squares: &[Square]) -> String {
    let named: Vec<String> = squares.iter().take(6).map(Square::to_string).collect();
    let more = squares.len() - named.len();
    if more == 0 { named.join(", ") } else { format!("{} and {more} more", named.join(", ")) }
}

/// The places that `text` lists, lowest first and once each. Two corners stand for the block between them.
pub(super) fn read(text: &str, layout: &Layout) -> Result<Vec<Square>, String> {
    let place = |word: &str| match word.parse::<Square>() {
        Ok(square) if square.is_on_floor() && !layout.holds(square) => {
            Err(format!("There is no square {square} on this board."))
        }
        Ok(square) => Ok(square),
        Err(_) => Err(format!(
            "{:?} is not a square. Write a list such as \"a1 c2-d4\".",
            word.chars().take(20).collect::<String>()
        )),
    };
    let mut squares = std::collections::BTreeSet::new();
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    for (word, count) in words.zip(0..) {
        if count > layout.width as usize * layout.height as usize {
            return Err("This lists more squares than the board has.".into());
        }
        let Some((first, last)) = word.split_once(['-', '–', ':']) else {
            squares.insert(place(word)?);
            continue;
        };
        let corners = place(first)?.column_and_row().zip(place(last)?.column_and_row());
        let ((a, b), (c, d)) = corners.ok_or("A block lies between two squares of the floor.")?;
        squares.extend(
            (b.min(d)..=b.max(d)).flat_map(|row| (a.min(c)..=a.max(c)).map(move |column| Square::at(column, row))),
        );
    }
    if squares.is_empty() {
        Err("Give at least one square, such as \"c3\".".into())
    } else {
        Ok(squares.into_iter().collect())
    }
}

/// `squares` in words: a block by its corners, and otherwise a few by name.
pub(super) fn describe(squares: &[Square]) -> String {
    let (Some(&first), Some(&last)) = (squares.first(), squares.last()) else { return String::new() };
    let (east, north) = first.to(last);
    let is_within = |square: &Square| (0..=east).contains(&first.to(*square).0);
    if squares.len() > 2
        && first.is_on_floor()
        && squares.iter().all(is_within)
        && (east + 1) * (north + 1) == squares.len() as i32
    {
        format!("{first} to {last}")
    } else {
        some_of(squares)
    }
}
