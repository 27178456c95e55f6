use crate::lines::decode;
use crate::{Error, MapFile, Result, moving_ai, text};

/// Reads a map in whichever format its bytes are. `name` is what an error calls the file.
pub fn read(name: &str, bytes: &[u8]) -> Result<MapFile> {
    check_start(name, bytes)?;
    let text = decode(bytes);
    let file = match moving_ai::is_map(&text) {
        true => moving_ai::read_map(&text).map(MapFile::from),
        false => text::read(&text),
    };
    file.map_err(|error| error.in_file(name))
}

/// Refuses a file whose first bytes show that it is not a map, so that the rest need not be loaded.
pub fn check_start(name: &str, start: &[u8]) -> Result<()> {
    if decode(&start[..start.len().min(1024)]).contains('\0') {
        return Err(Error::new("this is binary data, not a map").at_line(1).in_file(name));
    }
    Ok(())
}
