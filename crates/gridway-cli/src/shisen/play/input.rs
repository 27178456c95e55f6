//! Keys and clicks.

use gridway_shisen::{Cell, Outlook, Point};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::actions::Action;
use super::app::{App, LINGER, Panel};
use super::menu::{Menu, Row, beside};

/// What a click on a word does.
#[derive(Clone, Copy)]
pub enum Button {
    Key(KeyCode),
    /// Presses a key on a row of the menu.
    InRow(Row, KeyCode),
}

pub fn handle(app: &mut App, event: &Event) {
    match *event {
        Event::Key(key) if key.kind == KeyEventKind::Release => {}
        Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
            KeyCode::Char('c' | 'q') => app.quit = true,
            KeyCode::Char('z') if app.panel.is_none() => app.request(Action::Undo),
            KeyCode::Char('y') if app.panel.is_none() => app.request(Action::Redo),
            _ => {}
        },
        Event::Key(key) => match key.code {
            KeyCode::Char(letter) => press(app, KeyCode::Char(letter.to_ascii_lowercase())),
            code => press(app, code),
        },
        Event::Mouse(MouseEvent { kind: MouseEventKind::Down(button), column, row, .. }) => {
            match button {
                MouseButton::Left => click(app, column, row),
                _ => app.game.deselect(),
            }
        }
        _ => {}
    }
}

fn click(app: &mut App, column: u16, row: u16) {
    match app.buttons.iter().rfind(|(area, _)| area.contains((column, row).into())) {
        Some(&(_, Button::Key(code))) => press(app, code),
        Some(&(_, Button::InRow(row, code))) => {
            if let Some(Panel::Menu(menu)) = &mut app.panel {
                menu.row = row;
            }
            press(app, code);
        }
        None if matches!(app.panel, Some(Panel::Menu(_) | Panel::Question(_))) => {}
        None if app.panel.is_some() => app.panel = None,
        None if app.game.is_paused() => app.toggle_pause(),
        None => {
            let Some(seen) = app.table.map(|table| table.cell_at(column, row)) else { return };
            // Until the slides are drawn, the click means the tile that the player sees there.
            let lingering =
                app.animation.iter().filter(|(_, age)| *age < LINGER).map(|(removal, _)| removal);
            if lingering.clone().any(|removal| removal.tiles.contains(&seen)) {
                return;
            }
            let slide =
                lingering.flat_map(|removal| &removal.slides).find(|slide| slide.from == seen);
            app.select(slide.map_or(seen, |slide| slide.to));
            app.show_cursor = false;
        }
    }
}

fn press(app: &mut App, key: KeyCode) {
    // Nothing is answered or chosen unseen.
    if !app.roomy {
        app.quit |= key == KeyCode::Char('q');
        return;
    }
    match (app.panel.take(), key) {
        (None, _) => press_in_game(app, key),
        (Some(Panel::Menu(menu)), _) => press_in_menu(app, menu, key),
        (Some(Panel::Question(action)), KeyCode::Char('y') | KeyCode::Enter) => app.perform(action),
        (_, KeyCode::Char('q')) => app.quit = true,
        _ => {}
    }
}

fn press_in_game(app: &mut App, key: KeyCode) {
    let picks = matches!(key, KeyCode::Char(' ') | KeyCode::Enter);
    match key {
        KeyCode::Char('q') => app.quit = true,
        KeyCode::Char('m') => app.open_menu(),
        KeyCode::Char('?') | KeyCode::F(1) => app.panel = Some(Panel::Keys),
        KeyCode::Char('b') => app.panel = Some(Panel::Times),
        KeyCode::Char('n') => app.request(Action::New),
        KeyCode::Char('o') => app.request(Action::Open),
        KeyCode::Enter if app.game.outlook() == Outlook::Won => app.request(Action::New),
        KeyCode::Char('p') => app.toggle_pause(),
        _ if picks && app.game.is_paused() => app.toggle_pause(),
        // Nothing is played blind.
        _ if app.table.is_none() || app.game.is_paused() => {}
        _ if picks => {
            app.show_cursor = true;
            app.select(app.cursor);
        }
        KeyCode::Left => walk(app, (-1, 0)),
        KeyCode::Right => walk(app, (1, 0)),
        KeyCode::Up => walk(app, (0, -1)),
        KeyCode::Down => walk(app, (0, 1)),
        KeyCode::Tab | KeyCode::BackTab => jump(app, key == KeyCode::Tab),
        KeyCode::Esc => {
            app.game.deselect();
            (app.hint, app.message) = (None, None);
        }
        KeyCode::Char('h') => app.request(Action::Hint),
        KeyCode::Char('u') | KeyCode::Backspace => app.request(Action::Undo),
        KeyCode::Char('r') => app.request(Action::Redo),
        KeyCode::Char('w') => app.request(Action::Rewind),
        KeyCode::Char('s') => app.request(Action::Shuffle),
        _ => {}
    }
}

fn press_in_menu(app: &mut App, mut menu: Menu, key: KeyCode) {
    let activates = matches!(key, KeyCode::Enter | KeyCode::Char(' '));
    let changes = activates || matches!(key, KeyCode::Left | KeyCode::Right);
    match (key, menu.row) {
        (KeyCode::Esc | KeyCode::Char('m' | 'q'), _) => return,
        (KeyCode::Up | KeyCode::BackTab, row) => menu.row = beside(&Row::ALL, row, false),
        (KeyCode::Down | KeyCode::Tab, row) => menu.row = beside(&Row::ALL, row, true),
        (_, Row::Restart) if activates => return app.request(Action::Restart),
        (_, Row::LostNotice) if changes => {
            app.settings = app.store.set_lost_notice(!app.settings.lost_notice);
        }
        (KeyCode::Enter, _) | (KeyCode::Char(' '), Row::Start) => {
            return app.request(Action::Start(menu.deal));
        }
        _ if changes => menu.change(key != KeyCode::Left),
        _ => {}
    }
    app.panel = Some(Panel::Menu(menu));
}

/// Moves the cursor, round the edge if need be. Along a row it skips gaps; if it did so along
/// columns too, some tiles could be out of its reach.
fn walk(app: &mut App, step: (i32, i32)) {
    let board = app.game.board();
    let (width, height) = (board.width() as i32, board.height() as i32);
    let away = |cells| {
        let at = app.cursor + Point::from(step) * cells;
        Point::new(at.x.rem_euclid(width), at.y.rem_euclid(height))
    };
    let mut row = (1..width * step.0.abs()).map(away);
    app.cursor = row.find(|&at| matches!(board.cell(at), Cell::Tile(_))).unwrap_or(away(1));
    app.show_cursor = true;
}

/// Moves the cursor to the next tile that matches the selected one, or the one under it.
fn jump(app: &mut App, forward: bool) {
    let selected = app.game.selected();
    let mut tiles: Vec<_> =
        app.game.board().matching(selected.unwrap_or(app.cursor)).chain([app.cursor]).collect();
    tiles.sort_by_key(|at| (at.y, at.x));
    tiles.dedup();
    // After a hint, its other tile is the one that is wanted.
    let partner =
        app.hint.as_ref().filter(|hint| hint.tiles[0] == app.cursor).map(|hint| hint.tiles[1]);
    app.cursor = partner.unwrap_or(beside(&tiles, app.cursor, forward));
    app.show_cursor = true;
}
