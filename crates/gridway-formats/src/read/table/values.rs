//! The distinct values of a table, so that each spelling is parsed once and a cell is a small id.

use std::collections::HashMap;

use crate::{Error, Result};

pub type Id = u16;

/// The id of a value of one ASCII character is that character.
pub const EMPTY: Id = b' ' as Id;
pub const ZERO: Id = b'0' as Id;

/// With those of one character, they leave every id below [`Id::MAX`].
const MOST_SPELLINGS: usize = 65_000;

pub struct Values {
    /// By id, in the form that [`plain`] gives.
    names: Vec<String>,
    by_spelling: HashMap<Box<[u8]>, Id>,
    /// The last spelling seen for each of a few cheap hashes, which spares most cells the map.
    recent: Vec<(Vec<u8>, Id)>,
    /// How many have been parsed.
    spellings: usize,
    decimal_comma: bool,
}

impl Values {
    pub fn new(decimal_comma: bool) -> Self {
        Self {
            names: (0..128).map(|byte| char::from(byte).to_string()).collect(),
            by_spelling: HashMap::new(),
            recent: vec![(Vec::new(), EMPTY); 256],
            spellings: 0,
            decimal_comma,
        }
    }

    #[inline]
    pub fn id(&mut self, spelling: &[u8]) -> Result<Id> {
        match *spelling {
            [byte @ b'!'..=b'~'] | [b' ', byte @ b'!'..=b'~'] => return Ok(byte.into()),
            [] => return Ok(EMPTY),
            _ => {}
        }
        let mix = |hash: u8, &byte| hash.wrapping_mul(31).wrapping_add(byte);
        let slot = usize::from(spelling.iter().take(6).fold(0, mix));
        if self.recent[slot].0 != spelling {
            let id = self.look_up(spelling)?;
            let (recent, recent_id) = &mut self.recent[slot];
            spelling.clone_into(recent);
            *recent_id = id;
        }
        Ok(self.recent[slot].1)
    }

    fn look_up(&mut self, spelling: &[u8]) -> Result<Id> {
        if let Some(&id) = self.by_spelling.get(spelling) {
            return Ok(id);
        }
        self.spellings += 1;
        if self.spellings > MOST_SPELLINGS {
            return Err(Error::new(format!(
                "a table has at most {MOST_SPELLINGS} different values"
            )));
        }
        let name = plain(&String::from_utf8_lossy(spelling), self.decimal_comma);
        let id = match (name.as_bytes(), self.by_spelling.get(name.as_bytes())) {
            (&[byte], _) => byte.into(),
            (_, Some(&id)) => id,
            _ => {
                let id = self.names.len() as Id;
                self.by_spelling.insert(name.as_bytes().into(), id);
                self.names.push(name);
                id
            }
        };
        self.by_spelling.insert(spelling.into(), id);
        Ok(id)
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, id: Id) -> &str {
        if id == EMPTY { "empty" } else { &self.names[usize::from(id)] }
    }

    pub fn number(&self, id: Id) -> Option<f64> {
        number(self.name(id))
    }

    /// Whether a value is neither a number nor empty.
    pub fn is_word(&self, id: Id) -> bool {
        id != EMPTY && self.number(id).is_none()
    }

    /// Whether one of `names`, as a user typed them, is this value.
    pub fn is_among(&self, id: Id, names: &[String]) -> bool {
        let own = self.name(id).to_lowercase();
        let is_own = |name: String| name.to_lowercase() == own || (id == EMPTY && name == " ");
        names.iter().map(|name| plain(name, false)).any(is_own)
    }
}

pub fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// One spelling for each value: `1` for `"1"`, `1.0`, `1e0` and `TRUE`, and a space for none.
fn plain(spelling: &str, decimal_comma: bool) -> String {
    let text = spelling.trim();
    let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let text = unquoted('"').or(unquoted('\'')).unwrap_or(text).trim();
    let digits = text.replace('−', "-");
    match number(&if decimal_comma { digits.replace(',', ".") } else { digits }) {
        // Adding zero takes the sign off -0.
        Some(number) => (number + 0.0).to_string(),
        None if text.eq_ignore_ascii_case("true") => "1".into(),
        None if text.eq_ignore_ascii_case("false") => "0".into(),
        None if text.is_empty() || text == "null" => " ".into(),
        None => text.into(),
    }
}
