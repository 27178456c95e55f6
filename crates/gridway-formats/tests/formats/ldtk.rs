use crate::loading::{assert_refused, drawn, grids, load, load_with};
use crate::saved;
use crate::writers::{ldtk_level, ldtk_project, wall_flags};

const LAYER: &str = r#""layers":["Walls"]"#;

fn project(levels: &[&str]) -> String {
    ldtk_project(&format!(r#""levels": [{}], "worlds": []"#, levels.join(",")))
}

#[test]
fn a_level_reads_the_same_in_its_project_and_alone() {
    for grid in grids() {
        let level = ldtk_level("Cave", grid.width(), grid.height(), &wall_flags(&grid));
        for file in [project(&[&level]), level] {
            for (way, bytes) in saved::ways(&file).into_iter().filter(|way| !way.0.contains("case"))
            {
                for options in [LAYER, r#""walls":["1"]"#] {
                    assert_eq!(
                        load(&bytes, options).map(|file| file.grid),
                        Ok(grid.clone()),
                        "{way}"
                    );
                }
            }
        }
    }
}

#[test]
fn values_are_walls_by_number_or_name_or_are_costs() {
    let file = project(&[&ldtk_level("Cave", 4, 1, &[0, 1, 2, 3])]);
    for (options, expected) in [
        (LAYER, ".###"),
        (r#""walls":["1","3"]"#, ".#.#"),
        (r#""walls":["0"]"#, "#..."),
        (r#""layers":["walls"],"walls":["Water"]"#, "..#."),
        (r#""costs":true"#, "..23"),
        (r#""costs":true,"walls":["stone"]"#, ".#23"),
    ] {
        assert_eq!(drawn(load(&file, options)), expected, "{options}");
    }
    assert_refused(load(&file, ""), r#""2"  "water", on "Walls""#);
    assert_refused(load(&file, r#""walls":["4"]"#), r#"no value "4"; the file has "1", "2", "3""#);
    assert_refused(load(ldtk_level("Cave", 1, 1, &[256]), r#""costs":true"#), "256 is too high");
}

#[test]
fn a_level_is_found_among_worlds_and_in_its_own_file() {
    let outside =
        r#"{"identifier":"B", "layerInstances":null, "externalRelPath":"levels/B.ldtkl"}"#;
    let [one, two, b] = [[1, 0], [0, 1], [1, 1]].map(|values| ldtk_level("A", 2, 1, &values));
    let file = ldtk_project(&format!(
        r#""levels":[], "worlds":[{{"identifier":"One","levels":[{one},{outside}]}},
        {{"identifier":"Two","levels":[{two}]}}]"#
    ));
    let level = |name, text| {
        load_with(&file, &format!(r#"{LAYER},"level":"{name}""#), &[("levels/B.ldtkl", text)])
    };
    assert_eq!(["One/A", "two/a", "B"].map(|name| drawn(level(name, &b))), ["#.", ".#", "##"]);
    assert_refused(level("A", &b), r#"give one of "One/A", "Two/A""#);
    assert_refused(level("C", &b), r#"no level "C"; the file has "One/A", "One/B", "Two/A""#);
    assert_refused(
        level("B", &b[..70]),
        r#"its level file "levels/B.ldtkl": line 2: the JSON stops"#,
    );
    assert_refused(load(&file, r#""level":"B""#), r#"cannot read its level file "levels/B.ldtkl""#);
    assert_refused(load(&file, LAYER), "say which level to read");
}

#[test]
fn tiles_entities_and_coarser_layers_are_painted_on_the_finest_grid() {
    let layer = |name: &str, kind: &str, size: u32, content: &str| {
        format!(
            r#"{{"__identifier":"{name}", "__type":"{kind}", "__cWid":{}, "__cHei":{},
            "__gridSize":{size}, {content}}}"#,
            32 / size,
            16 / size
        )
    };
    let layers = [
        layer("Tiles", "Tiles", 8, r#""gridTiles":[{"px":[8,0]}], "intGridCsv":[]"#),
        layer("Auto", "AutoLayer", 8, r#""autoLayerTiles":[{"px":[-1,7]}, {"px":[-8,0]}]"#),
        layer(
            "Doors",
            "Entities",
            8,
            r#""entityInstances":[{"px":[16,16], "__pivot":[0.5,1], "width":16, "height":8}]"#,
        ),
        layer("Top", "IntGrid", 8, r#""intGridCsv":[0,0,0,2,0,0,0,0]"#),
        layer("Coarse", "IntGrid", 16, r#""intGridCsv":[0,7]"#),
    ];
    let file = format!(r#"{{"layerInstances":[{}]}}"#, layers.join(","));
    for (options, expected) in [
        (r#""layers":["Tiles","Auto"]"#, ".#.. #..."),
        (r#""layers":["Doors"]"#, ".... .##."),
        (r#""layers":["Coarse"]"#, ".#"),
        (r#""layers":["Coarse","Tiles"]"#, ".### ..##"),
        (r#""layers":["Top","Coarse","Tiles"],"costs":true"#, ".#72 ..77"),
    ] {
        assert_eq!(drawn(load(&file, options)), expected, "{options}");
    }
    assert_refused(load(&file, r#""walls":["7"]"#), "say which IntGrid layer");
    assert_refused(load(&file, r#""layers":["Tiles"],"walls":["7"]"#), "need an IntGrid layer");
    assert_refused(load(&file, LAYER), r#"the file has "Tiles", "Auto", "Doors", "Top", "Coarse""#);
}

#[test]
fn a_damaged_project_is_refused() {
    let file = project(&[&ldtk_level("Cave", 2, 1, &[0, 1])]);
    for length in 0..file.trim_end().len() {
        assert_refused(load(&file[..length], LAYER), "");
    }
    assert_refused(load(ldtk_level("A", 2, 2, &[0; 3]), LAYER), "fewer values than its 2x2 cells");
    assert_refused(load(ldtk_level("A", 2, 2, &[0; 5]), LAYER), "more values than its 2x2 cells");
    assert_refused(load(ldtk_level("A", 99_999, 2, &[0]), LAYER), "cannot be 99999x2");
    assert_refused(load(file.replace("intGridCsv", "intGrid"), LAYER), "LDtk 0.8 or later");
    assert_refused(load(project(&[]), LAYER), "has no levels");
}
