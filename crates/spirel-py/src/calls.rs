//! The calls into the compiler. Each lets other Python threads run meanwhile.

use std::ffi::OsString;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBytes, PyString};

use crate::options::Options;
use crate::records::{Failure, Report};

/// Compiles LLVM IR, as text or bitcode, to a SPIR-V module.
///
/// `name` is what the text of an error calls the input.
#[pyfunction]
#[pyo3(signature = (input, options = None, *, name = None))]
pub fn compile<'py>(
    input: &Bound<'py, PyAny>,
    options: Option<&Options>,
    name: Option<&str>,
) -> PyResult<Bound<'py, PyBytes>> {
    let words = run(input, options, name, spirel::compile)?;
    Ok(PyBytes::new(input.py(), bytemuck::cast_slice(&words)))
}

/// Like `compile`, and tells what the module needs and where the time went.
#[pyfunction]
#[pyo3(signature = (input, options = None, *, name = None))]
pub fn compile_with_report<'py>(
    input: &Bound<'py, PyAny>,
    options: Option<&Options>,
    name: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    run(input, options, name, |input, options| {
        Ok(Report::of(spirel::compile_with_report(input, options)?, input))
    })?
    .into_python(input.py())
}

/// Reads and verifies LLVM IR, and prints it as the newest LLVM would.
#[pyfunction]
#[pyo3(signature = (input, options = None, *, name = None))]
pub fn print_llvm(
    input: &Bound<PyAny>,
    options: Option<&Options>,
    name: Option<&str>,
) -> PyResult<String> {
    run(input, options, name, spirel::print_llvm)
}

/// Like `print_llvm`, once the module has only what the target has.
#[pyfunction]
#[pyo3(signature = (input, options = None, *, name = None))]
pub fn print_legalized_llvm(
    input: &Bound<PyAny>,
    options: Option<&Options>,
    name: Option<&str>,
) -> PyResult<String> {
    run(input, options, name, spirel::print_legalized_llvm)
}

/// Lists a SPIR-V module as assembly for spirv-as.
#[pyfunction]
pub fn disassemble(py: Python, module: PyBackedBytes) -> PyResult<String> {
    if !module.len().is_multiple_of(size_of::<u32>()) {
        return Err(PyValueError::new_err("a SPIR-V module is a whole number of 4-byte words"));
    }
    detached(py, || spirel::disassemble(&bytemuck::pod_collect_to_vec(&module)))
        .map_err(|error| Failure::of(error.into(), None, &[]).into())
}

/// Runs the `spirel` command, and says whether all went well.
#[pyfunction]
pub fn run_command(py: Python, arguments: Vec<OsString>) -> bool {
    detached(py, || spirel_cli::run(arguments))
}

/// Borrows from `str` and `bytes`, and copies a `bytearray`, which another thread could change.
enum Input {
    Text(PyBackedStr),
    Bytes(PyBackedBytes),
}

impl Input {
    fn of(input: &Bound<PyAny>) -> PyResult<Self> {
        if input.is_instance_of::<PyString>() {
            return input.extract().map(Self::Text);
        }
        let wrong_type =
            |_| PyTypeError::new_err("the input is the IR itself: a str, bytes or a bytearray");
        input.extract().map(Self::Bytes).map_err(wrong_type)
    }
}

impl AsRef<[u8]> for Input {
    fn as_ref(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

fn run<T: Send>(
    input: &Bound<PyAny>,
    options: Option<&Options>,
    name: Option<&str>,
    call: impl FnOnce(&[u8], &spirel::Options) -> Result<T, spirel::Error> + Send,
) -> PyResult<T> {
    let (py, input, defaults) = (input.py(), Input::of(input)?, spirel::Options::default());
    let (input, options) = (input.as_ref(), options.map_or(&defaults, |Options(given)| given));
    let made =
        detached(py, || call(input, options).map_err(|error| Failure::of(error, name, input)));
    Ok(made?)
}

/// Runs `call` without the interpreter's lock and with enough stack, however little the thread has.
fn detached<T: Send>(py: Python, call: impl FnOnce() -> T + Send) -> T {
    py.detach(|| stacker::maybe_grow(spirel::STACK_SIZE, spirel::STACK_SIZE, call))
}
