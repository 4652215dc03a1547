//! The text of a program as it grows: its values, blocks, functions and buffers.

use std::fmt::{self, Display, Formatter};
use std::mem;

use super::literals::Bits;
use super::types::{Scalar, Type};
use super::{BUFFER_ALIGN, Features, Program, list};
use crate::random::Random;

/// The first parameters of every function, and the first arguments of every call.
pub const BUFFERS: &str = "ptr addrspace(1) %out, ptr addrspace(1) %in";

pub const GLOBAL_POINTER: Type = Scalar::Pointer { space: 1 }.alone();

/// A register or a constant. It displays with its type, as an operand does.
#[derive(Clone)]
pub struct Value {
    pub ty: Type,
    pub name: String,
}

impl Value {
    /// A constant with a lane for each call of `lane`.
    pub fn constant(ty: Type, mut lane: impl FnMut() -> Bits) -> Self {
        let mut scalar = || lane().spelling(ty.scalar);
        let name = match ty.lanes {
            0 => scalar(),
            _ => format!(
                "<{}>",
                list((0..ty.lanes).map(|_| format!("{} {}", ty.scalar.alone(), scalar())))
            ),
        };
        Value { ty, name }
    }

    pub fn splat(ty: Type, bits: &Bits) -> Self {
        let scalar = Value { ty: ty.scalar.alone(), name: bits.spelling(ty.scalar) };
        if ty.lanes == 0 { scalar } else { Value { ty, name: format!("splat ({scalar})") } }
    }

    pub fn int(ty: Type, number: impl Into<i64>) -> Self {
        Value::splat(ty, &Bits::of(ty.bits(), number))
    }

    pub fn zero(ty: Type) -> Self {
        Value::int(ty, 0)
    }

    /// A pointer as the argument of a call, with an alignment.
    pub fn aligned(&self, bytes: u32) -> Self {
        Value { ty: self.ty, name: format!("align {bytes} {}", self.name) }
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} {}", self.ty, self.name)
    }
}

/// The function being written.
#[derive(Default)]
pub struct Function {
    /// What goes at the start of the entry block.
    pub prologue: String,
    body: String,
    /// The label of the block being written.
    pub block: String,
    /// The results that dominate the next instruction.
    pub results: Vec<Value>,
    pub is_in_loop: bool,
}

pub struct Builder {
    pub random: Random,
    pub features: Features,
    pub function: Function,
    /// How many steps are under way.
    pub depth: u32,
    names: u32,
    program: Program,
}

impl Builder {
    pub fn new(seed: u64, random: Random, features: Features) -> Self {
        Builder {
            random,
            features,
            function: Function { block: "entry".into(), ..Function::default() },
            depth: 0,
            names: 0,
            program: Program {
                seed,
                entry: format!("@program{seed}"),
                text: String::new(),
                input: Vec::new(),
                output_bytes: size_of::<u32>(),
                labels: Vec::new(),
            },
        }
    }

    pub fn finish(mut self) -> Program {
        self.line("ret void");
        let function = mem::take(&mut self.function);
        self.close(&format!("void {}({BUFFERS}) noinline", self.program.entry), &function);
        let mut program = self.program;
        program.output_bytes = program.output_bytes.next_multiple_of(BUFFER_ALIGN);
        program.input.resize(program.input.len().next_multiple_of(BUFFER_ALIGN), 0);
        program
    }

    /// Defines a function whose body `write` writes, and then goes on with the current one.
    pub fn define_function(&mut self, header: &str, write: impl FnOnce(&mut Self)) {
        let callee = Function { block: "entry".into(), ..Function::default() };
        let caller = mem::replace(&mut self.function, callee);
        write(self);
        let callee = mem::replace(&mut self.function, caller);
        self.close(header, &callee);
    }

    fn close(&mut self, header: &str, Function { prologue, body, .. }: &Function) {
        self.define(format!("define internal {header} {{\nentry:\n{prologue}{body}}}"));
    }

    /// Adds a definition to the module.
    pub fn define(&mut self, definition: impl Display) {
        self.program.text += &format!("{definition}\n");
    }

    pub fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    pub fn symbol(&mut self, stem: &str) -> String {
        self.name(&format!("{}.{stem}", self.program.entry))
    }

    /// A register for an instruction or a parameter that is yet to be written.
    pub fn register(&mut self, ty: Type) -> Value {
        Value { ty, name: self.name("%v") }
    }

    pub fn start_block(&mut self, label: &str) {
        self.function.body += &format!("{label}:\n");
        self.function.block = label.into();
    }

    pub fn line(&mut self, instruction: impl Display) {
        self.function.body += &format!("  {instruction}\n");
    }

    /// Writes an instruction of any type, and returns its register.
    pub fn assign(&mut self, instruction: impl Display) -> String {
        let name = self.name("%v");
        self.line(format!("{name} = {instruction}"));
        name
    }

    pub fn emit(&mut self, ty: Type, instruction: impl Display) -> Value {
        Value { ty, name: self.assign(instruction) }
    }

    pub fn binary(&mut self, operator: &str, left: &Value, right: &Value) -> Value {
        self.emit(left.ty, format!("{operator} {left}, {}", right.name))
    }

    pub fn compare(&mut self, predicate: &str, left: &Value, right: &Value) -> Value {
        let operator = if left.ty.format().is_some() { "fcmp" } else { "icmp" };
        self.emit(left.ty.mask(), format!("{operator} {predicate} {left}, {}", right.name))
    }

    pub fn select(&mut self, condition: &Value, then: &Value, otherwise: &Value) -> Value {
        self.emit(then.ty, format!("select {condition}, {then}, {otherwise}"))
    }

    /// Does nothing to a value that already has the type.
    pub fn cast(&mut self, operator: &str, value: &Value, ty: Type) -> Value {
        if value.ty == ty {
            return value.clone();
        }
        self.emit(ty, format!("{operator} {value} to {ty}"))
    }

    pub fn intrinsic(&mut self, name: &str, ty: Type, arguments: &[&Value]) -> Value {
        self.emit(ty, format!("call {ty} @llvm.{name}({})", list(arguments)))
    }

    /// Calls an intrinsic that returns a struct, and keeps each member.
    pub fn keep_members(&mut self, name: &str, members: &[Type], arguments: &[&Value]) {
        let ty = format!("{{ {} }}", list(members));
        let all = self.assign(format!("call {ty} @llvm.{name}({})", list(arguments)));
        for (index, &member) in members.iter().enumerate() {
            self.produce(member, format!("extractvalue {ty} {all}, {index}"));
        }
    }

    pub fn offset(&mut self, pointer: &Value, bytes: impl Display) -> Value {
        self.emit(pointer.ty, format!("getelementptr i8, {pointer}, i64 {bytes}"))
    }

    /// Puts bytes in the input, and returns their address.
    pub fn input(&mut self, bytes: impl IntoIterator<Item = u8>) -> Value {
        let start = self.program.input.len().next_multiple_of(8);
        self.program.input.resize(start, 0);
        self.program.input.extend(bytes);
        self.offset(&Value { ty: GLOBAL_POINTER, name: "%in".into() }, start)
    }

    /// Sets aside a part of the output for the named value, and returns its address.
    pub fn output(&mut self, bytes: u32, label: &str) -> Value {
        let start = self.program.output_bytes.next_multiple_of(BUFFER_ALIGN);
        self.program.output_bytes = start + bytes as usize;
        self.program.labels.push((start, label.into()));
        self.offset(&Value { ty: GLOBAL_POINTER, name: "%out".into() }, start)
    }

    /// Writes a value to the output, and offers it to later steps. All NaNs become one first.
    pub fn keep(&mut self, mut value: Value) {
        let (stored, label) = (value.ty.in_buffers(), value.name.clone());
        if let Some(format) = value.ty.format() {
            let is_nan = self.compare("uno", &value, &value);
            value = self.select(&is_nan, &Value::splat(value.ty, &Bits::nan(format)), &value);
        }
        let extended = self.cast(self.random.word("zext sext"), &value, stored);
        let address = self.output(stored.store_bytes(), &label);
        self.line(format!("store {extended}, {address}, align 8"));
        self.function.results.push(value);
    }

    pub fn produce(&mut self, ty: Type, instruction: impl Display) {
        let value = self.emit(ty, instruction);
        self.keep(value);
    }

    pub fn keep_intrinsic(&mut self, name: &str, ty: Type, arguments: &[&Value]) {
        let value = self.intrinsic(name, ty, arguments);
        self.keep(value);
    }

    pub fn keep_cast(&mut self, operator: &str, value: &Value, ty: Type) {
        let value = self.cast(operator, value, ty);
        self.keep(value);
    }
}
