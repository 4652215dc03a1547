//! The target extension types for the opaque structs that stood for images, samplers and other
//! handles before LLVM 17.

use crate::*;

impl Types {
    /// The type that a pointer to a struct such as `opencl.image2d_ro_t` or `spirv.Sampler` stands for.
    pub fn handle_named(&self, name: &[u8]) -> Option<Type> {
        let handle = handle(self, str::from_utf8(name).ok()?)?;
        Some(self.intern(TypeKind::Target(Box::new(handle))))
    }
}

fn handle(types: &Types, mut name: &str) -> Option<TargetType> {
    // Linking renames a struct whose name is taken, as in `opencl.event_t.3`.
    while let Some((stem, _)) = name.rsplit_once('.').filter(|(_, end)| end.parse::<u32>().is_ok())
    {
        name = stem;
    }
    match name.split_once('.')? {
        ("opencl", name) => opencl_handle(name.strip_suffix("_t")?),
        ("spirv", name) => spirv_handle(types, name),
        _ => None,
    }
}

fn target(name: &str, types: &[Type], integers: &[u32]) -> TargetType {
    TargetType {
        name: format!("spirv.{name}").into(),
        types: types.into(),
        integers: integers.into(),
    }
}

fn opencl_handle(name: &str) -> Option<TargetType> {
    let (name, access) = match name.rsplit_once('_') {
        Some((name, "ro")) => (name, 0),
        Some((name, "wo")) => (name, 1),
        Some((name, "rw")) => (name, 2),
        _ => (name, 0),
    };
    if let Some(shape) = name.strip_prefix("image") {
        let has = |word: &str| u32::from(shape.split('_').any(|part| part == word));
        let dimension = match shape.split('_').next()? {
            "1d" if has("buffer") == 1 => 5,
            "1d" => 0,
            "2d" => 1,
            "3d" => 2,
            _ => return None,
        };
        let integers = [dimension, has("depth"), has("array"), has("msaa"), 0, 0, access];
        return Some(target("Image", &[Type::VOID], &integers));
    }
    if let Some(words) = name.strip_prefix("intel_sub_group_avc_") {
        let capitalize = |word: &str| {
            word.split_at_checked(1).map(|(first, rest)| first.to_ascii_uppercase() + rest)
        };
        let words: String = words.split('_').map(capitalize).collect::<Option<_>>()?;
        return Some(target(&format!("Avc{words}INTEL"), &[], &[]));
    }
    let name = match name {
        "pipe" => return Some(target("Pipe", &[], &[access])),
        "sampler" => "Sampler",
        "event" => "Event",
        "clk_event" => "DeviceEvent",
        "queue" => "Queue",
        "reserve_id" => "ReserveId",
        _ => return None,
    };
    Some(target(name, &[], &[]))
}

/// `Image._void_1_0_0_0_0_0_0` and the like: the parameters follow the name.
fn spirv_handle(types: &Types, name: &str) -> Option<TargetType> {
    let (name, parameters) = name.split_once("._").unwrap_or((name, ""));
    let (mut parts, mut integers) = (Vec::new(), Vec::new());
    for parameter in parameters.split_terminator('_') {
        match parameter.parse() {
            Ok(integer) => integers.push(integer),
            Err(_) => parts.push(match parameter {
                "void" => Type::VOID,
                "char" | "uchar" => Type::I8,
                "short" | "ushort" => Type::I16,
                "int" | "uint" => Type::I32,
                "long" | "ulong" => Type::I64,
                "half" => Type::HALF,
                "float" => Type::FLOAT,
                "double" => Type::DOUBLE,
                "bfloat16" => types.intern(TypeKind::Float(FloatKind::BFloat)),
                _ => return None,
            }),
        }
    }
    Some(target(name, &parts, &integers))
}
