//! Drawing: a line of figures, the table, a line of news and a line of keys.

mod faces;
mod panels;
mod table;

use std::time::Duration;

use gridway_shisen::Outlook;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};
pub use table::Table;

use super::app::App;
use super::input::Button;
use crate::words::count;

const TEXT: Color = Color::Indexed(252);
const QUIET: Color = Color::Indexed(246);
const ACCENT: Color = Color::Indexed(220);
const ALARM: Color = Color::Indexed(210);
const BAR: Color = Color::Indexed(237);
/// What the lines and panels need, whatever the board.
const LEAST: (i32, i32) = (48, 17);

pub fn draw(app: &mut App, frame: &mut Frame, colour: bool) {
    let (area, buffer) = (frame.area(), frame.buffer_mut());
    buffer.set_style(area, Style::new().fg(TEXT).bg(Color::Indexed(234)));
    let line = Constraint::Length(1);
    let [top, middle, news, keys] =
        Layout::vertical([line, Constraint::Fill(1), line, line]).areas(area);
    app.roomy = i32::from(area.width) >= LEAST.0 && i32::from(area.height) >= LEAST.1;
    app.table = Table::fit(app.game.board(), middle).filter(|_| app.roomy);
    app.buttons.clear();

    if let Some(table) = app.table {
        draw_figures(app, top, buffer);
        table.draw(app, buffer);
        self::news(app).centered().render(news, buffer);
        draw_keys(app, keys, buffer);
    } else {
        let (width, height) = Table::least(app.game.board());
        let (width, height) = (width.max(LEAST.0), (height + 3).max(LEAST.1));
        let smaller = if app.roomy { " M for another size, or" } else { "" };
        let text = format!(
            "This window is too small: the board needs {width}x{height}, and it is {}x{}.\n\
             Enlarge it, or press{smaller} Q to quit.",
            area.width, area.height
        );
        let below = Rect { y: area.height / 3, ..area }.intersection(area);
        Paragraph::new(text).centered().wrap(Wrap { trim: true }).render(below, buffer);
    }
    if app.roomy {
        panels::draw(app, area, buffer);
    }
    if !colour {
        buffer.set_style(area, Style::new().fg(Color::Reset).bg(Color::Reset));
    }
}

fn clock(time: Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn draw_figures(app: &App, area: Rect, buffer: &mut Buffer) {
    let game = &app.game;
    let best = game.id().and_then(|deal| app.times.get(deal));
    let figures = [
        ("Tiles", Some(game.board().tiles_left().to_string())),
        ("Score", Some(game.score().to_string())),
        ("Time", Some(clock(game.elapsed()))),
        ("Best", best.map(clock)),
    ];
    let spans = |(name, value): (&'static str, Option<String>)| {
        Some([format!("  {name} ").fg(QUIET), format!("{} ", value?).bold()])
    };
    let figures: Line = figures.into_iter().filter_map(spans).flatten().collect();
    let id = game.id().map_or(String::new(), ToString::to_string);
    buffer.set_style(area, Style::new().bg(BAR));
    // Half an id would name another game, so what does not fit is left out whole.
    let titles = [
        vec![" Shisen-Sho ".fg(ACCENT).bold(), format!(" {id}").into()],
        vec![format!(" {id}").into()],
    ];
    let fits = |title: &Line| title.width() + figures.width() <= area.width.into();
    titles.into_iter().map(Line::from).find(fits).render(area, buffer);
    figures.right_aligned().render(area, buffer);
}

fn news(app: &App) -> Line<'_> {
    let alarm = |text: String| text.fg(ALARM).bold().into();
    let way_out = match app.game.rewind_distance() {
        Some(moves) => format!("W rewinds {}, S shuffles.", count(moves, "move")),
        None => "S shuffles.".to_owned(),
    };
    match (app.game.outlook(), &app.message) {
        _ if app.is_covered() => Line::default(),
        _ if app.waiting.is_some() => "Thinking...".into(),
        (_, Some(message)) => message.as_str().into(),
        (Outlook::Stuck, _) => alarm(format!("No moves are left. {way_out}")),
        (Outlook::Lost, _) if app.settings.lost_notice => {
            alarm(format!("This game can no longer be won. {way_out}"))
        }
        _ if app.game.can_undo() => Line::default(),
        _ => {
            let bends = count(app.game.rules().max_bends as usize, "bend");
            format!("Click two equal tiles that a line can join with at most {bends}.")
                .fg(QUIET)
                .into()
        }
    }
}

fn draw_keys(app: &mut App, area: Rect, buffer: &mut Buffer) {
    let mut keys = vec![
        ('?', "Keys"),
        ('m', "Menu"),
        ('h', "Hint"),
        ('u', "Undo"),
        ('r', "Redo"),
        ('s', "Shuffle"),
        ('p', "Pause"),
        ('n', "New"),
        ('q', "Quit"),
    ];
    buffer.set_style(area, Style::new().bg(BAR));
    while keys.iter().map(|key| key.1.len() + 4).sum::<usize>() > area.width.into() {
        keys.remove(keys.len() - 2);
    }
    draw_buttons(app, &keys, area, buffer);
}

/// A centred row of keys and their names, which can also be clicked.
fn draw_buttons(app: &mut App, keys: &[(char, &str)], area: Rect, buffer: &mut Buffer) {
    let width = |name: &str| name.len() as u16 + 4;
    let mut x = area.x + area.width.saturating_sub(keys.iter().map(|key| width(key.1)).sum()) / 2;
    for &(key, name) in keys {
        let place = Rect { x, width: width(name), ..area }.intersection(area);
        let letter = format!(" {} ", key.to_ascii_uppercase()).fg(ACCENT).bold();
        Line::from(vec![letter, Span::raw(name)]).render(place, buffer);
        app.buttons.push((place, Button::Key(KeyCode::Char(key))));
        x += width(name);
    }
}
