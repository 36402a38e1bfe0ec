//! Uses tables of its own, with no search and no allocator behind them.

use rivercross::QueryError;

include!(concat!(env!("OUT_DIR"), "/FLEET.rs"));
include!(concat!(env!("OUT_DIR"), "/CROWD.rs"));
include!(concat!(env!("OUT_DIR"), "/STRICT.rs"));

fn main() -> Result<(), QueryError> {
    for (name, table) in [("fleet", &FLEET), ("crowd", &CROWD), ("strict", &STRICT)] {
        println!("{name}: {} crossings", table.route(table.rules().start())?.count());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rivercross::Table;

    #[test]
    fn each_baked_table_equals_the_computed_one() {
        for baked in [&super::FLEET, &super::CROWD, &super::STRICT] {
            let computed = Table::search(baked.rules(), baked.goal()).unwrap();
            for from in baked.rules().safe_states() {
                let route = |table: &Table| table.route(from).map(Vec::from_iter);
                assert_eq!(route(baked), route(&computed));
            }
        }
    }
}
