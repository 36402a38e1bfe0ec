//! Dividing the stage into land and water.

use ratatui::layout::{Margin, Rect, Size};
use rivercross::puzzle::Place;

use super::figures::Figure;
use super::formation::{Detail, Formation};
use crate::description::Description;

/// The least room in which the scene can be drawn.
const LEAST: Size = Size::new(48, 10);
/// The rows of a boat and those in it.
pub const LANE: u16 = 3;
const WIDEST_HULL: u16 = 20;
/// The columns that a boat should have to move in.
const VOYAGE: u16 = 8;
/// The water on each side of an island.
const STRAIT: u16 = 4;

pub struct Terrain {
    stage: Rect,
    pub river: Rect,
    pub hull_width: u16,
    /// By kind.
    pub figures: Vec<Figure>,
    pub formation: Formation,
}

impl Terrain {
    /// The one that shows the most. `None` if the stage has no room for everyone.
    pub fn new(description: &Description, stage: Rect) -> Option<Self> {
        if stage.width < LEAST.width || stage.height < LEAST.height {
            return None;
        }
        let roles = description.roles.iter().enumerate();
        let figures: Vec<Figure> = roles.map(|(kind, role)| Figure::new(role, kind)).collect();
        let hull_width = hull_width(description, &figures);
        let mut banks = match description.island {
            Some(_) => vec![(stage.width - 2 * STRAIT - 2) / 3],
            None => vec![stage.width * 3 / 10, (stage.width - hull_width - 2 - VOYAGE) / 2],
        };
        // The narrowest banks leave the most river.
        banks.sort_unstable();
        let mut attempts = Detail::all().flat_map(|detail| banks.iter().map(move |b| (detail, b)));
        let (river, formation) = attempts.find_map(|(detail, &bank)| {
            let river = stage.inner(Margin::new(bank, 0));
            let smallest = if description.island.is_some() { Place::Island } else { Place::Left };
            let room = standing_room(land(stage, river, smallest), smallest).as_size();
            let room = Size { width: room.width.min(bank - 2), ..room };
            Some((river, Formation::new(description, &figures, detail, room)?))
        })?;
        Some(Self { stage, river, hull_width: hull_width.min(river.width - 4), figures, formation })
    }

    pub fn land(&self, place: Place) -> Rect {
        let land = land(self.stage, self.river, place);
        if place != Place::Island {
            return land;
        }
        // A little taller than its people need, with water above it if that can be spared.
        let needed = self.formation.height.max(3) + 2;
        let height = (land.height - 1).clamp(needed, needed + 2);
        Rect { y: land.y + (land.height - height).div_ceil(2), height, ..land }
    }

    pub fn standing_room(&self, place: Place) -> Rect {
        standing_room(self.land(place), place)
    }

    /// The left end of a boat that is moored at a place.
    pub fn mooring(&self, place: Place) -> u16 {
        self.river.x + 1 + (self.river.width - 2 - self.hull_width) * place as u16 / 2
    }
}

fn land(stage: Rect, river: Rect, place: Place) -> Rect {
    let bank = Rect { width: river.x - stage.x, ..stage };
    match place {
        Place::Left => bank,
        Place::Island => {
            Rect { height: river.height - LANE, ..river.inner(Margin::new(STRAIT, 0)) }
        }
        Place::Right => Rect { x: river.right(), ..bank },
    }
}

/// What is left of a piece of land inside its name, its warning and its shore.
fn standing_room(land: Rect, place: Place) -> Rect {
    land.inner(Margin::new(if place == Place::Island { 2 } else { 1 }, 1))
}

/// Wide enough for two to four figures.
fn hull_width(description: &Description, figures: &[Figure]) -> u16 {
    let smallest = description.roles.iter().map(|role| role.size).min().unwrap_or(1);
    let widest = figures.iter().map(|figure| figure.width).max().unwrap_or(0);
    let places = (description.seats / smallest.max(1)).clamp(2, 4) as u16;
    (places * (widest + 1) + 2).min(WIDEST_HULL)
}
