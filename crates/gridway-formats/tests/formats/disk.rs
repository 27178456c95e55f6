use gridway_formats::{open, open_contents};

use crate::loading::options;

const MAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../maps");

#[test]
fn a_map_opens_with_the_tileset_beside_it() {
    let by_property = options(r#""properties":["solid"],"cost_property":"cost""#);
    let tiled = open(format!("{MAPS}/keep.tmx"), &by_property).unwrap();
    assert_eq!(open(format!("{MAPS}/keep.csv"), &options(r#""costs":true"#)), Ok(tiled));
    let listed = open_contents(format!("{MAPS}/keep.tmx"), &options("")).unwrap();
    assert!(listed.properties.iter().map(|choice| &choice.name).eq(["cost", "solid"]));
}

#[test]
fn an_error_names_the_file_and_the_fields_of_the_options() {
    for (name, message) in [
        ("keep.tmx", "keep.tmx: say what a wall is, with `layers` or `properties`"),
        ("none.txt", "none.txt: cannot read it"),
        (".", ".: cannot read it: it is not a plain file"),
    ] {
        let error = open(format!("{MAPS}/{name}"), &options("")).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{MAPS}/{message}")), "{error}");
    }
}
