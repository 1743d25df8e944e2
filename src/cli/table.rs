//! Columns that line up in a terminal, where a Chinese character takes two cells.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Right,
}

/// One line for each row. A row may end early.
pub fn lines(aligns: impl AsRef<[Align]>, rows: &[impl AsRef<[String]>]) -> Vec<String> {
    let width = |column| rows.iter().filter_map(|row| row.as_ref().get(column)).map(|cell: &String| cell.width()).max();
    let columns: Vec<_> = aligns.as_ref().iter().enumerate().map(|(column, &align)| (align, width(column))).collect();
    let padded = |(cell, &(align, width)): (&String, &(Align, Option<usize>))| {
        let padding = " ".repeat(width.unwrap_or(0) - cell.width());
        if align == Align::Left { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
    };
    let line = |row: &[String]| row.iter().zip(&columns).map(padded).collect::<Vec<_>>().join("  ");
    rows.iter().map(|row| line(row.as_ref()).trim_end().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_cells_line_up() {
        let rows = [["老年代", "1"], ["Eden", "100"]].map(|row| row.map(str::to_owned));
        assert_eq!(lines([Align::Left, Align::Right], &rows), ["老年代    1", "Eden    100"]);
    }
}
