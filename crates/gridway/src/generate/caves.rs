use super::generate_noise;
use crate::{Grid, Result};

const WALL_SHARE: f64 = 0.44;
const ROUNDS: u32 = 4;

/// Smooths noise: in each round a cell becomes what most of the 3×3 cells around it are.
pub fn caves(width: u32, height: u32, seed: u64) -> Result<Grid> {
    let mut grid = generate_noise(width, height, WALL_SHARE, seed)?;
    for _ in 0..ROUNDS {
        grid = Grid::from_bytes(width, height, majority(grid.as_bytes(), width as usize))?;
    }
    Ok(grid)
}

/// Cells are 1 or 0, so a sum counts the open ones. Those off the grid count as walls.
fn majority(cells: &[u8], width: usize) -> Vec<u8> {
    let rows: Vec<&[u8]> = cells.chunks(width).collect();
    let mut smoothed = Vec::with_capacity(cells.len());
    let mut open_in_column = vec![0; width + 2];
    for y in 0..rows.len() {
        open_in_column.fill(0);
        for row in &rows[y.saturating_sub(1)..rows.len().min(y + 2)] {
            open_in_column[1..].iter_mut().zip(*row).for_each(|(open, cell)| *open += cell);
        }
        smoothed.extend(open_in_column.array_windows().map(|[a, b, c]| u8::from(a + b + c >= 5)));
    }
    smoothed
}
