//! Networks with one hidden layer of rectified units. All arithmetic is exactly rounded, so every machine plays alike.

/// How many hidden units a network has.
pub(crate) const UNITS: usize = 24;

/// A number for each hidden unit. A network is a row for each input, and a last row that weighs the units.
pub(crate) type Row = [f32; UNITS];

/// `units`, with what `inputs` add to them through the first of `rows`.
#[inline(always)]
pub(crate) fn feed<const N: usize>(mut units: Row, rows: &[Row], inputs: &[f32; N]) -> Row {
    for (row, input) in rows[..N].iter().zip(inputs) {
        for unit in 0..UNITS {
            units[unit] += input * row[unit];
        }
    }
    units
}

/// What a network makes of its units.
#[inline(always)]
pub(crate) fn output(rows: &[Row], units: &Row) -> f32 {
    // Eight running sums, in a fixed order, can be kept in vector registers.
    let (outward, mut sums) = (&rows[rows.len() - 1], [0.0; 8]);
    for unit in 0..UNITS {
        sums[unit % 8] += if units[unit] > 0.0 { units[unit] } else { 0.0 } * outward[unit];
    }
    ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]))
}

/// Adds to `slopes` the gradient of a network's output, times `scale`.
pub(crate) fn add_gradient(slopes: &mut [Row], rows: &[Row], inputs: &[f32], units: &Row, scale: f32) {
    let last = rows.len() - 1;
    let blame: Row = std::array::from_fn(|unit| if units[unit] > 0.0 { scale * rows[last][unit] } else { 0.0 });
    for (row, input) in slopes.iter_mut().zip(inputs).filter(|&(_, &input)| input != 0.0) {
        *row = std::array::from_fn(|unit| row[unit] + input * blame[unit]);
    }
    slopes[last].iter_mut().zip(units).for_each(|(slope, unit)| *slope += scale * unit.max(0.0));
}

/// Nearly `e` to the power of `x`, for an `x` of 0 or less.
#[inline(always)]
pub(crate) fn decay(x: f32) -> f32 {
    (0..6).fold(1.0 + x.max(-30.0) / 64.0, |power, _| power * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_change_that_a_nudge_to_each_weight_makes() {
        let rows: [Row; 3] =
            std::array::from_fn(|row| std::array::from_fn(|unit| ((row * 7 + unit * 3) % 11) as f32 - 4.7));
        let inputs = [0.5, -1.0];
        let value = |rows: &[Row]| output(rows, &feed([0.0; UNITS], rows, &inputs));
        let mut slopes = [[0.0; UNITS]; 3];
        add_gradient(&mut slopes, &rows, &inputs, &feed([0.0; UNITS], &rows, &inputs), 1.0);
        for (row, unit) in (0..3).flat_map(|row| (0..UNITS).map(move |unit| (row, unit))) {
            let mut nudged = rows;
            nudged[row][unit] += 0.01;
            assert!(((value(&nudged) - value(&rows)) / 0.01 - slopes[row][unit]).abs() < 0.02, "{row} {unit}");
        }
    }
}
