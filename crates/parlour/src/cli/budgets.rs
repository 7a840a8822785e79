//! The options of `parlour serve` that let it be left alone on the internet.

use clap::{Args, value_parser};
use parlour_host::Config;

/// Enough for a whole school behind one address.
const PUBLIC_TABLES_PER_ADDRESS: u32 = 1_000;

#[derive(Args)]
#[command(next_help_heading = "Budgets")]
pub struct Budgets {
    /// Make no new table while the stored games take this much, such as 500M or 20G
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_disk: Option<u64>,
    /// Make no new table while the server is using this much memory
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_memory: Option<u64>,
    /// The tables that one address may make in an hour; 0 for no limit [default: 1000 with --public-url and no --key,
    /// or else no limit]
    #[arg(long, value_name = "N")]
    tables_per_address: Option<u32>,
    /// Delete games, finished or not, that nobody has opened for this many days, and tell players so [default: never]
    #[arg(long, value_name = "DAYS", value_parser = value_parser!(u32).range(1..))]
    expire_after: Option<u32>,
}

impl Budgets {
    /// At an `open` server, anyone on the internet may make tables.
    pub fn apply(&self, config: &mut Config, open: bool) {
        let per_address = self.tables_per_address.or(open.then_some(PUBLIC_TABLES_PER_ADDRESS));
        config.budget.tables_per_address = per_address.filter(|&count| count > 0);
        (config.budget.disk, config.budget.memory) = (self.max_disk, self.max_memory);
        config.expiry_days = self.expire_after;
    }
}

/// Bytes, from a number and a unit. Each unit is 1,024 of the last, however it is spelt.
fn size(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_lowercase();
    let text = text.trim().trim_end_matches(['i', 'b']);
    let mut units = ['k', 'm', 'g', 't'].into_iter().zip(1..);
    let bytes = units
        .find_map(|(unit, power)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * 1024_f64.powi(power)));
    bytes
        .filter(|&bytes| bytes >= 1.0)
        .map(|bytes| bytes as u64)
        .ok_or("write a size with its unit, such as 500M or 20G")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_needs_a_unit_which_may_be_spelt_in_the_usual_ways() {
        assert_eq!(["1536M", "1.5g", "1.5 GiB", "1536MB"].map(size), [Ok(3 << 29); 4]);
        assert!(["500", "", "G", "0M", "-1G", "NaNG", "1,5G"].map(size).iter().all(Result::is_err));
    }
}
