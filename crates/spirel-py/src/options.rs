//! Options, as keyword arguments.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::records::Failure;

/// How to compile. Each keyword is an option of the command line, with `_` for `-`.
#[pyclass(frozen, module = "spirel")]
pub struct Options(pub spirel::Options);

#[derive(FromPyObject)]
enum Value {
    Switch(bool),
    Number(i64),
    Text(String),
    Several(Vec<String>),
}

#[pymethods]
impl Options {
    #[new]
    #[pyo3(signature = (**keywords))]
    fn new(keywords: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let mut options = spirel::Options::default();
        for (keyword, value) in keywords.into_iter().flatten() {
            let texts = match value.extract() {
                Ok(None) => continue,
                Ok(Some(Value::Switch(is_on))) => vec![is_on.to_string()],
                Ok(Some(Value::Number(number))) => vec![number.to_string()],
                Ok(Some(Value::Text(text))) => vec![text],
                Ok(Some(Value::Several(texts))) => texts,
                Err(_) => {
                    return Err(PyTypeError::new_err(format!(
                        "`{keyword}` is {value:?}, not a str, a sequence of them, a bool or an int"
                    )));
                }
            };
            let name = keyword.to_string().replace('_', "-");
            (texts.iter().try_for_each(|text| options.set(&name, text)))
                .map_err(|mistake| Failure::of(mistake.into(), None, &[]))?;
        }
        Ok(Self(options))
    }
}
