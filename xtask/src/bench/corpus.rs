//! The modules that `cargo xtask bench` times: those that it is given, or a set of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use xtask::opencl_c::{self, Optimization};
use xtask::{files_under, run, shapes, workspace_root};

/// A file of this name holds `-mtriple=` and `--spirv-ext=` options for the modules beside it.
const FLAGS_FILE: &str = "flags";

/// At this size no peer takes more than seconds on a shape.
const SHAPE_SIZE: usize = 10_000;

pub struct Module {
    pub path: PathBuf,
    /// The name of its folder.
    pub set: String,
    pub flags: Vec<String>,
    pub bytes: usize,
    pub is_text: bool,
    pub has_debug_info: bool,
}

impl Module {
    fn at(path: PathBuf) -> Result<Self> {
        const DEBUG_FLAG: &[u8] = b"Debug Info Version";
        let (contents, flags) = (fs::read(&path)?, path.with_file_name(FLAGS_FILE));
        let flags = if flags.exists() { fs::read_to_string(flags)? } else { String::new() };
        Ok(Module {
            set: path.parent().and_then(Path::file_name).unwrap_or_default().display().to_string(),
            flags: flags.split_whitespace().map(String::from).collect(),
            bytes: contents.len(),
            is_text: path.extension() == Some("ll".as_ref()),
            has_debug_info: contents.windows(DEBUG_FLAG.len()).any(|bytes| bytes == DEBUG_FLAG),
            path,
        })
    }

    pub fn name(&self) -> String {
        format!("{}/{}", self.set, self.path.file_name().unwrap_or_default().display())
    }

    /// The same module as LLVM prints it, in `folder`.
    pub fn into_text(self, reader: &Path, folder: &Path) -> Result<Self> {
        let path = folder.join(self.path.file_name().unwrap_or_default()).with_extension("ll");
        run(Command::new(reader).arg("-S").arg(&self.path).arg("-o").arg(&path))?;
        Ok(Module { bytes: fs::metadata(&path)?.len().try_into()?, is_text: true, path, ..self })
    }
}

/// Every `step`th module at or under these paths. Without any, a set is written in `scratch`.
pub fn find_or_write(paths: &[PathBuf], step: usize, scratch: &Path) -> Result<Vec<Module>> {
    if paths.is_empty() {
        let own = scratch.join("modules");
        write_own(&own)?;
        return find_or_write(&[own], step, scratch);
    }
    let found = paths.iter().map(|path| files_under(path, &["bc", "ll"]));
    found.collect::<Result<Vec<_>>>()?.into_iter().flatten().step_by(step).map(Module::at).collect()
}

/// Fills `root` with a folder for each kind of input.
fn write_own(root: &Path) -> Result<()> {
    let folder = |name, flags| -> Result<PathBuf> {
        let folder = root.join(name);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(FLAGS_FILE), flags)?;
        Ok(folder)
    };
    write_kernels(&folder("kernels", "")?, &[], "bc")?;
    write_kernels(&folder("kernels-text", "")?, &["-S", "-Qunused-arguments"], "ll")?;
    write_kernels(&folder("kernels-debug", shapes::OPTIONS)?, &["-g"], "bc")?;
    for (name, shapes) in [("shaders", shapes::SHADERS), ("legalization", shapes::LEGALIZATION)] {
        let folder = folder(name, "")?;
        for shape in shapes {
            fs::write(folder.join(shape.name).with_extension("ll"), (shape.text)(SHAPE_SIZE))?;
        }
    }
    Ok(())
}

fn write_kernels(folder: &Path, options: &[&str], extension: &str) -> Result<()> {
    for source in files_under(&workspace_root().join("tests/opencl"), &["cl"])? {
        let stem = source.file_stem().unwrap_or_default().display();
        for optimization in Optimization::ALL {
            let module = folder.join(format!("{stem}-{optimization:?}.{extension}"));
            // The sweeps have the most to compile when they are told that the runtime is Intel's.
            let mut clang = opencl_c::clang(&source, optimization)?;
            run(clang.args(options).args(["-DINTEL", "-o"]).arg(module))?;
        }
    }
    Ok(())
}
