//! Columns that line up in a terminal, where a Chinese character takes two cells.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Right,
}

/// One line for each row.
pub fn lines<const N: usize>(aligns: [Align; N], rows: &[[String; N]]) -> Vec<String> {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells: [String; N] = std::array::from_fn(|column| {
            let (cell, padding) = (&row[column], " ".repeat(widths[column] - row[column].width()));
            if aligns[column] == Align::Left { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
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
