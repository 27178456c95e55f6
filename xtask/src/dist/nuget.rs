//! `dist/nuget`: the C# library and its native libraries, as a NuGet package.

use std::path::absolute;

use anyhow::Result;

use super::{library, notices};
use crate::shell::{Missing, command, copy, empty, output, run, target_folder};

pub fn pack() -> Result<()> {
    // There, global.json chooses the SDK.
    let dotnet = |words| {
        let mut dotnet = command(words);
        dotnet.current_dir("bindings/csharp");
        dotnet
    };
    output(&mut dotnet("dotnet --version")).map_err(|_| Missing("the .NET SDK 8".into()))?;
    let native = absolute(target_folder().join("nuget"))?;
    empty(&native)?;
    notices::write_native(&native)?;
    // iOS links statically, which only the Unity package's sources are set up for.
    for (runtime, file) in library::plugins()?.iter().filter(|it| !it.0.starts_with("ios")) {
        let name = file.file_name().unwrap_or_default();
        copy(file, native.join("runtimes").join(runtime).join("native").join(name))?;
    }
    empty("dist/nuget")?;
    run(dotnet("dotnet pack Gridway --verbosity quiet --output ../../dist/nuget")
        .arg(format!("-p:Version={}", library::version()?))
        .arg(format!("-p:NativeFiles={}", native.display())))
}
