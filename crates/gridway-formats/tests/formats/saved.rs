//! One text, as different editors and habits save it.

/// Each way of saving `text` that must not change what it means, with its name.
pub fn ways(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    let indented: String = text.lines().map(|line| format!("    {line}\n")).collect();
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("byte-order mark", windows.clone().into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("no last line end", text.trim_end().into()),
        ("trailing spaces", text.replace('\n', " \t \n").into()),
        ("blank lines around", format!("\n  \n{text}\n \n\n").into()),
        ("indented", indented.into()),
        ("lower case", text.to_lowercase().into()),
        ("upper case", text.to_uppercase().into()),
    ]
}
