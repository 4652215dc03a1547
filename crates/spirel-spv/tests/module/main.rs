//! Builds modules through the public API and checks the result.

mod disassembly;
mod interfaces;
mod layout;
mod limits;
mod requirements;

use spirel_spv::*;

/// The origin of whatever a test does not care about.
const ANYWHERE: Origin = Origin(1000);

/// A module with a memory model, and one code for its functions.
struct Fixture {
    module: ModuleBuilder,
    code: Code,
    settings: Settings,
    next_order: u64,
}

impl Fixture {
    fn kernel() -> Self {
        Self::new(Environment::Kernel, words![AddressingModel::Physical64, MemoryModel::OpenCL])
    }

    fn shader() -> Self {
        Self::new(Environment::Shader, words![AddressingModel::Logical, MemoryModel::GLSL450])
    }

    fn new(environment: Environment, models: [Word; 2]) -> Self {
        let module = ModuleBuilder::new();
        module.emit(Op::MemoryModel, &models, ANYWHERE);
        Self { module, code: Code::new(), settings: Settings::new(environment), next_order: 0 }
    }

    fn enable(&mut self, extension: Extension) {
        self.settings.extensions.insert(extension);
    }

    fn type_of(&self, op: Op, operands: &[Word]) -> Id {
        self.module.intern(op, None, operands, ANYWHERE)
    }

    fn void(&self) -> Id {
        self.type_of(Op::TypeVoid, &[])
    }

    fn int(&self) -> Id {
        self.type_of(Op::TypeInt, &words![32, 0])
    }

    fn constant(&self, value: u32) -> Id {
        self.module.intern(Op::Constant, Some(self.int()), &words![value], ANYWHERE)
    }

    /// A variable, with `operands` after its storage class.
    fn variable(&self, storage_class: StorageClass, operands: &[Word]) -> Id {
        let pointer = self.type_of(Op::TypePointer, &words![storage_class, self.int()]);
        let (id, operands) = (self.module.reserve(), [&words![storage_class], operands].concat());
        self.module.define(id, Op::Variable, Some(pointer), &operands, ANYWHERE);
        id
    }

    /// Writes a function of one block, or a declaration if there is no `body`.
    fn function(&mut self, id: Id, kind: FunctionKind, body: Option<&dyn Fn(&mut Code)>) {
        let void = self.void();
        let signature = self.type_of(Op::TypeFunction, &words![void]);
        let code = &mut self.code;
        code.set_origin(ANYWHERE);
        code.begin_function(id, kind, self.next_order);
        self.next_order += 1;
        code.value_as(id, Op::Function, void, words![FunctionControl::None, signature]);
        if let Some(body) = body {
            let label = code.fresh();
            code.emit(Op::Label, words![label]);
            body(code);
            code.emit(Op::Return, []);
        }
        code.emit(Op::FunctionEnd, []);
        code.end_function();
    }

    fn root(&mut self, body: impl Fn(&mut Code)) -> Id {
        let id = self.module.reserve();
        self.function(id, FunctionKind::Root, Some(&body));
        id
    }

    fn finish(self) -> Result<Binary, Error> {
        self.module.finish(vec![self.code], &self.settings)
    }
}

/// Each instruction of a module, as its opcode and its other words.
fn instructions(binary: &Binary) -> Vec<(Op, &[u32])> {
    let mut rest = &binary.words[5..];
    let mut all = Vec::new();
    while let Some(&first) = rest.first() {
        let (instruction, later) = rest.split_at(first as usize >> 16);
        all.push((Op(first as u16), &instruction[1..]));
        rest = later;
    }
    all
}

/// The other words of each instruction with this opcode.
fn operands_of(binary: &Binary, op: Op) -> Vec<&[u32]> {
    instructions(binary).into_iter().filter(|each| each.0 == op).map(|each| each.1).collect()
}

/// The instructions of a module as text, without indentation.
fn lines(binary: &Binary) -> Vec<String> {
    let text = disassemble(&binary.words).unwrap();
    text.lines().filter(|line| !line.starts_with(';')).map(|line| line.trim().to_owned()).collect()
}
