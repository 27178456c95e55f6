//! The boxes that are drawn over the board.

use gridway_shisen::{Help, Outlook};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};

use super::{ACCENT, BAR, QUIET, TEXT, clock, draw_buttons};
use crate::output::harmless;
use crate::shisen::play::actions::Action;
use crate::shisen::play::app::{App, Panel};
use crate::shisen::play::input::Button;
use crate::shisen::play::menu::{Menu, Row};
use crate::words::count;

const KEYS: [(&str, &str); 13] = [
    ("Arrows", "Move the cursor"),
    ("Space", "Pick a tile, as a click does"),
    ("Tab", "Jump to the next equal tile"),
    ("Esc", "Put the tile down"),
    ("H", "Hint: a move that leads to a win"),
    ("U  R", "Undo and redo"),
    ("W", "Rewind to where you could win"),
    ("S", "Shuffle into a winnable board"),
    ("P", "Pause"),
    ("N  O", "New game; open another saved one"),
    ("M", "Menu: size and rules"),
    ("B", "Best times"),
    ("Q", "Quit; the game is kept"),
];

pub fn draw(app: &mut App, area: Rect, buffer: &mut Buffer) {
    let mut panel = Drawing { area, buffer, app };
    match panel.app.panel.clone() {
        Some(Panel::Menu(menu)) => panel.menu(menu),
        Some(Panel::Keys) => {
            let line = |(key, what): (&str, &'static str)| {
                Line::from(vec![format!("{key:8}").fg(ACCENT), what.into()])
            };
            panel.text("Keys", KEYS.map(line).into(), &[]);
        }
        Some(Panel::Times) => panel.times(),
        Some(Panel::Question(action)) => {
            let [title, cost] = question(action);
            panel.text(title, vec![cost.into()], &[('y', "Yes"), ('n', "No")]);
        }
        Some(Panel::Problem(problem)) => {
            let problem = harmless(&problem);
            panel.text("Sorry", problem.lines().map(Line::from).collect(), &[('c', "Continue")]);
        }
        None if panel.app.table.is_none() => {}
        None if panel.app.game.is_paused() => {
            panel.text("Paused", vec!["The time is stopped.".into()], &[('p', "Go on")])
        }
        None if panel.app.game.outlook() == Outlook::Won && panel.app.animation.is_none() => {
            panel.won()
        }
        None => {}
    }
}

fn question(action: Action) -> [&'static str; 2] {
    let forfeit = "This game will not count for a best time.";
    match action {
        Action::Hint => ["Take a hint?", forfeit],
        Action::Undo | Action::Redo => ["Undo?", forfeit],
        Action::Rewind => ["Rewind?", forfeit],
        Action::Shuffle => ["Shuffle?", forfeit],
        Action::Restart => ["Restart?", "Your moves will be lost."],
        Action::New | Action::Start(_) | Action::Open => {
            ["New game?", "The game in progress will be lost."]
        }
    }
}

struct Drawing<'a> {
    app: &'a mut App,
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Drawing<'_> {
    /// The columns and rows that a frame takes around its contents.
    const FRAME: (u16, u16) = (6, 4);

    /// Draws an empty frame around contents of this size, and returns their place.
    fn frame(&mut self, title: &str, width: u16, height: u16) -> Rect {
        let (width, height) =
            (Constraint::Length(width + Self::FRAME.0), Constraint::Length(height + Self::FRAME.1));
        let place = self.area.centered(width, height);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(QUIET)
            .title(Line::from(format!(" {title} ").fg(ACCENT).bold()).centered())
            .padding(Padding::symmetric(2, 1))
            .style(Style::new().fg(TEXT).bg(BAR));
        Clear.render(place, self.buffer);
        (&block).render(place, self.buffer);
        if self.app.panel.is_some() {
            self.app.buttons.clear();
        }
        block.inner(place)
    }

    fn text(&mut self, title: &str, lines: Vec<Line>, keys: &[(char, &str)]) {
        let longest = lines.iter().map(Line::width).max().unwrap_or(0);
        let width = longest.clamp(36, usize::from(self.area.width - Self::FRAME.0));
        // Wrapping at words may take a row more than the letters do.
        let rows =
            |line: &Line| if line.width() > width { line.width().div_ceil(width) + 1 } else { 1 };
        let height = lines.iter().map(rows).sum::<usize>() + if keys.is_empty() { 0 } else { 2 };
        let inside = self.frame(title, width as u16, height.min(200) as u16);
        Paragraph::new(lines).wrap(Wrap { trim: false }).render(inside, self.buffer);
        draw_buttons(
            self.app,
            keys,
            Rect { y: inside.bottom() - 1, height: 1, ..inside },
            self.buffer,
        );
    }

    fn menu(&mut self, menu: Menu) {
        let inside = self.frame("Menu", 42, 13);
        let line = |number| Rect { y: inside.y + number, height: 1, ..inside };
        for (number, row) in (0..).zip(Row::ALL) {
            let (name, value) = menu.text(row, self.app.settings.lost_notice);
            let place = line(number + u16::from(value.is_none()));
            let (text, key) = match &value {
                Some(value) => (format!(" {name:23}< {value:^13} > "), KeyCode::Right),
                None => (format!(" {name}"), KeyCode::Enter),
            };
            let style =
                if row == menu.row { Style::new().fg(ACCENT).reversed() } else { Style::new() };
            Line::styled(text, style).render(place, self.buffer);
            self.app.buttons.push((place, Button::InRow(row, key)));
            if value.is_some() {
                self.app.buttons.push((
                    Rect { x: place.x + 23, width: 3, ..place },
                    Button::InRow(row, KeyCode::Left),
                ));
            }
        }
        let best = self.app.times.get(&menu.deal).map_or("none yet".to_owned(), clock);
        Line::from(format!(" Best time for these: {best}")).fg(QUIET).render(line(10), self.buffer);
        draw_buttons(self.app, &[('m', "Back to the game")], line(12), self.buffer);
    }

    fn times(&mut self) {
        let mut times: Vec<_> = self.app.times.iter().collect();
        // The newest are last, and are the ones to keep when there is no room for all.
        times.drain(..times.len().saturating_sub(usize::from(self.area.height - Self::FRAME.1)));
        times.sort_by_key(|(deal, time)| (deal.width * deal.height, *time));
        let mut lines: Vec<_> = times
            .iter()
            .map(|(deal, time)| Line::from(format!("{:>7}  {deal}", clock(*time))))
            .collect();
        lines.extend(lines.is_empty().then(|| "Win without help to set one.".into()));
        self.text("Best times", lines, &[]);
    }

    fn won(&mut self) {
        let game = &self.app.game;
        let Help { hints, undos, rewinds, shuffles, .. } = game.help();
        let help = [(hints, "hint"), (undos, "undo"), (rewinds, "rewind"), (shuffles, "shuffle")];
        let help: Vec<_> = help
            .iter()
            .filter(|help| help.0 > 0)
            .map(|help| count(help.0 as usize, help.1))
            .collect();
        let remark = match self.app.new_best {
            true => "A new best time!".fg(ACCENT).bold(),
            false if help.is_empty() => "Without any help.".into(),
            false => format!("With {}.", help.join(", ")).fg(QUIET),
        };
        let figures = format!("Time {}    Score {}", clock(game.elapsed()), game.score());
        let lines = [figures.bold(), remark].map(|text| Line::from(text).centered());
        self.text(
            "You won",
            lines.into(),
            &[('n', "New game"), ('b', "Best times"), ('q', "Quit")],
        );
    }
}
