//! Where the keys and the pad move an album's focus.

use crate::input::{Command, Direction};
use crate::ui::menu::cycle;

/// How a tab's tiles fall into pages.
#[derive(Clone, Copy)]
pub struct Grid {
    pub count: usize,
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub fn capacity(self) -> usize {
        self.columns * self.rows
    }

    pub fn pages(self) -> usize {
        self.count.div_ceil(self.capacity()).max(1)
    }

    pub fn page_of(self, focus: usize) -> usize {
        focus.saturating_sub(1) / self.capacity()
    }

    /// The first tile of the next page, or of the one before.
    pub fn turned(self, focus: usize, onward: bool) -> usize {
        cycle(self.page_of(focus), self.pages(), onward) * self.capacity() + 1
    }

    /// Up and down run through the pages and round by the tabs. A step off either side turns the page.
    fn moved(self, focus: usize, way: Direction) -> usize {
        let (index, last) = (focus - 1, self.count - 1);
        let (column, is_on_last_row) = (index % self.columns, index / self.columns == last / self.columns);
        let row_start = |onward| self.turned(focus, onward) - 1 + index % self.capacity() - column;
        let index = match way {
            Direction::Up if index < self.columns => return 0,
            Direction::Up => index - self.columns,
            Direction::Down if is_on_last_row => return 0,
            Direction::Down => index + self.columns,
            Direction::Left if column == 0 => row_start(false) + self.columns - 1,
            Direction::Left => index - 1,
            Direction::Right if column + 1 == self.columns || index == last => row_start(true),
            Direction::Right => index + 1,
        };
        index.min(last) + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub tab: usize,
    /// 0 for the row of tabs, and then each tile.
    pub focus: usize,
}

impl Place {
    pub fn after(self, command: Command, tabs: usize, grid: Grid) -> Self {
        let (tab, focus) = (self.tab, self.focus.min(grid.count));
        let (tab, focus) = match (command, focus) {
            (Command::Cycle { onward }, _) => (cycle(tab, tabs, onward), 1),
            (Command::Pick(tab), _) if tab < tabs => (tab, 1),
            (Command::Move(Direction::Down) | Command::Confirm, 0) => (tab, 1),
            (Command::Move(Direction::Up), 0) => (tab, grid.count),
            (Command::Move(way), 0) => (cycle(tab, tabs, way.is_onward()), 0),
            (Command::Move(way), _) => (tab, grid.moved(focus, way)),
            _ => (tab, focus),
        };
        Self { tab, focus }
    }
}

#[test]
fn the_four_directions_reach_every_tile_and_tab_and_nothing_else() {
    for (count, columns, rows) in [(0, 1, 1), (1, 2, 3), (7, 2, 3), (12, 2, 3), (61, 3, 7), (5, 1, 2)] {
        let (grid, mut reached) = (Grid { count, columns, rows }, vec![Place { tab: 0, focus: 0 }]);
        let mut next = 0;
        while let Some(from) = reached.get(next).copied() {
            for way in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                let to = from.after(Command::Move(way), 3, grid);
                let to = Place { focus: if count == 0 { 0 } else { to.focus }, ..to };
                reached.extend((!reached.contains(&to)).then_some(to));
            }
            next += 1;
        }
        assert_eq!(reached.len(), 3 * (count + 1));
        assert!(reached.iter().all(|place| place.tab < 3 && place.focus <= count));
    }
}
