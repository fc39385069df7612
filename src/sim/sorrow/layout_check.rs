//! What the rules take for granted about a room's layout, however its random cells fall.

use glam::{IVec2, ivec2};

use super::room::{CELL, CELLS, ENTRANCE_CLEARANCE};
use super::tables::{Layout, Tables};
use crate::sim::data::{Flaw, Node};

const FEWEST_SPAWNS: usize = 3;
/// Each door's letter, and the way into the room from it.
const DOORS: [(u8, IVec2); 4] = [(b'N', IVec2::Y), (b'E', IVec2::NEG_X), (b'S', IVec2::NEG_Y), (b'W', IVec2::X)];

/// Of the layouts among a mod's rows.
pub fn check(tables: &Tables, rows: &Node) -> Result<(), Flaw> {
    for id in rows.rows("layout").iter().filter_map(|row| tables.layouts.find(row.text_of("name"))) {
        let layout = &tables.layouts[id];
        let checked = if id == tables.limbo.layout.id {
            Err("it cannot be changed".into())
        } else {
            check_layout(layout, tables)
        };
        checked.map_err(|why| Flaw::of(&layout.name, why))?;
    }
    if tables.layouts.rows().iter().all(|layout| layout.intricacy.is_none()) {
        return Err(Flaw::of("layout", "needs one with an intricacy, for the rooms before a boss"));
    }
    let is_hub = |id| id == tables.limbo.layout.id;
    let in_hub = tables.realms.rows().iter().find(|realm| is_hub(realm.boss_layout.id));
    in_hub.map_or(Ok(()), |realm| Err(Flaw::of(&realm.name, "its boss cannot be fought in Limbo")))
}

fn check_layout(layout: &Layout, tables: &Tables) -> Result<(), String> {
    let require = |holds: bool, need: &str| if holds { Ok(()) } else { Err(need.to_owned()) };
    let fits = layout.rows.len() <= CELLS.y as usize && layout.rows.iter().all(|row| row.len() <= CELLS.x as usize);
    require(fits, &format!("may be at most {} cells by {}", CELLS.x, CELLS.y))?;
    let rows = (0..).zip(&layout.rows);
    let cells = Vec::from_iter(rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, it)| (ivec2(x, y), *it))));
    let is_prop = |letter: u8| tables.props.rows().iter().any(|prop| prop.letter == char::from(letter));
    if let Some((cell, _)) = cells.iter().find(|(_, it)| !b" .#I~?scNESW".contains(it) && !is_prop(*it)) {
        return Err(format!("row {} has a letter that means nothing, at column {}", cell.y + 1, cell.x + 1));
    }
    let all = |wanted: u8| Vec::from_iter(cells.iter().filter(|(_, it)| *it == wanted).map(|(cell, _)| *cell));
    let [middle] = all(b'c')[..] else { return Err("needs just one c, where the reward appears".into()) };
    // A `?` may be solid.
    let is_open = |at: IVec2| cells.iter().any(|(cell, letter)| *cell == at && !b" #I?T".contains(letter));
    let (mut reached, mut open) = (Vec::new(), vec![middle]);
    while let Some(cell) = open.pop() {
        if is_open(cell) && !reached.contains(&cell) {
            reached.push(cell);
            open.extend(DOORS.map(|(_, step)| cell + step));
        }
    }
    let is_needed = |letter: &u8| !b" #I?~".contains(letter);
    if let Some((cell, _)) = cells.iter().find(|(cell, letter)| is_needed(letter) && !reached.contains(cell)) {
        return Err(format!("row {}, column {} cannot be walked to", cell.y + 1, cell.x + 1));
    }
    // A boss's arena is entered from the south, and never left by a door.
    for (letter, inward) in DOORS.into_iter().filter(|(letter, _)| layout.intricacy.is_some() || *letter == b'S') {
        let name = char::from(letter);
        let [door] = all(letter)[..] else { return Err(format!("needs just one door {name}")) };
        let has_floor = cells.iter().any(|(cell, letter)| *cell == door + inward && b".sc".contains(letter));
        require(has_floor, &format!("its door {name} needs plain floor inside it"))?;
        let far = all(b's').into_iter().filter(|spawn| (*spawn - door).as_vec2().length() * CELL >= ENTRANCE_CLEARANCE);
        require(far.count() >= FEWEST_SPAWNS, &format!("needs three of s that are four cells from its door {name}"))?;
    }
    Ok(())
}
