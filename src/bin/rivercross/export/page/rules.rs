//! The rules as a player reads them.

use crate::puzzle::{Family, Posed, roles};
use crate::show::phrases;
use crate::words::{counted, listed};

pub fn sentences<P: Family>(posed: &Posed<P>) -> Vec<String> {
    let about = &posed.about;
    let seats = counted(about.seats, "seat");
    let boat = match about.boats {
        1 => format!("The boat has {seats}."),
        boats => format!("There are {boats} boats with {seats} each, and one moves at a time."),
    };
    [goal(posed), boat].into_iter().chain(about.laws.iter().cloned()).collect()
}

fn goal<P: Family>(Posed { about, table, to, .. }: &Posed<P>) -> String {
    let Some(goal) = to else { return "Get everyone to the right bank.".to_owned() };
    let places = about.places().iter().map(|&place| {
        let people = roles::people(&about.roles, table.group(goal, place));
        let boats = match table.boats(goal, place) {
            0 => String::new(),
            _ if about.boats == 1 => " with the boat".to_owned(),
            boats => format!(" with {}", counted(boats, "boat")),
        };
        format!("{people} on {}{boats}", phrases::place(place))
    });
    format!("End with {}.", listed(places, "and"))
}
