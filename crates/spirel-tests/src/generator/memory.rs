//! Steps that load, store, fill and copy, and the regions of memory that they work in.

use super::builder::{Builder, Value};
use super::literals::Bits;
use super::types::{Scalar, Type};
use super::vectors::reinterpretation;
use super::{BUFFER_ALIGN, byte_array};

impl Builder {
    /// The address space of the program's variables.
    pub fn variable_space(&self) -> u32 {
        if self.features.flat { 0 } else { 1 }
    }

    /// An `alloca` with these operands, in the current block or in the entry block.
    pub fn stack_slot(&mut self, operands: &str) -> Value {
        let slot = self.register(Scalar::Pointer { space: 0 }.alone());
        let instruction = format!("{} = alloca {operands}", slot.name);
        // In a loop it would take an extension to give each round its own slot.
        if self.function.is_in_loop || self.random.one_in(2) {
            self.function.prologue += &format!("  {instruction}\n");
        } else {
            self.line(instruction);
        }
        slot
    }

    /// Defines a variable, and returns its address. `rest` follows the keyword `global`.
    pub fn variable(&mut self, rest: &str) -> Value {
        let (name, space) = (self.symbol("variable"), self.variable_space());
        self.define(format!("{name} = internal addrspace({space}) global {rest}"));
        Value { ty: Scalar::Pointer { space }.alone(), name }
    }

    /// Gives `work` some random bytes, aligned as the buffers are, in any kind of memory and with
    /// a margin at the end. What it leaves there is part of the output.
    pub fn with_region(&mut self, bytes: u32, work: impl FnOnce(&mut Self, &Value)) {
        let bytes = (bytes + 1).next_multiple_of(8);
        let contents = Vec::from_iter((0..bytes).map(|_| self.random.bits() as u8));
        let label = self.name("region ");
        self.line(format!("; {label}"));
        let (output, length) = (self.output(bytes, &label), Value::int(Type::I64, bytes));
        let region = if self.random.one_in(4) {
            self.variable(&format!("{}, align {BUFFER_ALIGN}", byte_array(&contents)))
        } else {
            let region = match self.random.one_in(2) {
                true => self.stack_slot(&format!("i8, i32 {bytes}, align {BUFFER_ALIGN}")),
                false => output.clone(),
            };
            let source = self.input(contents);
            self.bulk("memcpy", &region, &source, &length);
            region
        };
        let pointer = match self.random.one_in(3) {
            true => {
                let space = if self.features.flat { 0 } else { 4 };
                self.cast("addrspacecast", &region, Scalar::Pointer { space }.alone())
            }
            false => region.clone(),
        };
        work(self, &pointer);
        if region.name != output.name {
            self.bulk("memcpy", &output, &region, &length);
        }
    }

    /// Calls `llvm.memcpy` or one of its kin.
    fn bulk(&mut self, name: &str, target: &Value, source: &Value, length: &Value) {
        self.line(format!("call void @llvm.{name}({target}, {source}, {length}, i1 false)"));
    }

    /// Zeroes bytes whose contents are unspecified.
    pub fn scrub(&mut self, pointer: &Value, bytes: u32) {
        self.bulk("memset", pointer, &Value::zero(Type::I8), &Value::int(Type::I64, bytes));
    }
}

/// Stores a value at any alignment and loads it back, perhaps as another type.
pub fn round_trip(builder: &mut Builder) {
    let (value, other) = reinterpretation(builder);
    let (bytes, align) = (value.ty.store_bytes(), 1 << builder.random.below(5));
    let has_padding = !value.ty.total_bits().is_multiple_of(8);
    let ty = if has_padding { value.ty } else { other };
    builder.with_region(align + bytes, |builder, region| {
        let place = builder.offset(region, align);
        // Under `volatile`, the host misplaces lanes that are not whole bytes.
        let is_plain = |ty: Type| ty.lanes == 0 || ty.bits().is_multiple_of(8);
        let is_volatile = builder.random.below(4) == 3 && is_plain(value.ty) && is_plain(ty);
        let volatile = if is_volatile { "volatile " } else { "" };
        builder.line(format!("store {volatile}{value}, {place}, align {align}"));
        builder.produce(ty, format!("load {volatile}{ty}, {place}, align {align}"));
        if has_padding {
            let last = builder.offset(&place, bytes - 1);
            builder.scrub(&last, 1);
        }
    });
}

/// Moves memory as a byte type, and looks at it as integers.
pub fn bytes(builder: &mut Builder) {
    let random = &builder.random;
    let ty =
        Scalar::Int(8 * random.pick(&[1, 1, 2, 3, 4, 8, 16])).times(random.pick(&[0, 0, 3, 5]));
    let byte_type = ty.to_string().replace('i', "b");
    let value = builder.value(ty);
    builder.with_region(ty.store_bytes() + 1, |builder, region| {
        let loaded = builder.assign(format!("load {byte_type}, {region}, align 4"));
        let given = builder.assign(format!("bitcast {value} to {byte_type}"));
        let (condition, place) = (builder.value(Type::BOOL), builder.offset(region, 1));
        let chosen = format!("select {condition}, {byte_type} {loaded}, {byte_type} {given}");
        let chosen = builder.assign(chosen);
        builder.line(format!("store {byte_type} {chosen}, {place}, align 1"));
        builder.produce(ty, format!("bitcast {byte_type} {loaded} to {ty}"));
    });
}

/// Fills, copies, or moves with overlap.
pub fn transfer(builder: &mut Builder) {
    let most = builder.random.pick(&[4, 17, 40, 150]);
    let length = builder.below(Scalar::Int(builder.random.pick(&[16, 32, 64])).alone(), most + 1);
    builder.with_region(most + 16, |builder, region| {
        let place = |builder: &mut Builder| {
            let (unit, index) = (8 << builder.random.below(4), builder.index(3));
            let place =
                builder.emit(region.ty, format!("getelementptr i{unit}, {region}, {index}"));
            place.aligned(unit / 8)
        };
        let (name, target) = (builder.random.word("memset memmove memmove memcpy"), place(builder));
        let source = match name {
            "memset" => builder.value(Type::I8),
            "memmove" => place(builder),
            _ => builder.input(Vec::from_iter((0..most).map(|_| builder.random.bits() as u8))),
        };
        builder.bulk(name, &target, &source, &length);
    });
}

/// Loads or stores a matrix whose columns lie apart.
pub fn matrix(builder: &mut Builder) {
    let scalar = Scalar::any_native(&builder.random);
    let [rows, columns, gap] = [(); 3].map(|()| builder.random.within(1..=3));
    let (ty, align) = (scalar.times(rows * columns), scalar.alone().store_bytes());
    let stride = builder.drawn(Type::I64, |random| Bits::of(64, rows + random.below(gap)));
    let shape = format!("{stride}, i1 false, i32 {rows}, i32 {columns}");
    let bytes = (rows + gap) * columns * align;
    builder.with_region(bytes, |builder, region| {
        // These intrinsics take pointers only in address space 0.
        let slot = builder.stack_slot(&format!("i8, i32 {bytes}, align 8")).aligned(align);
        let (callee, length) = ("@llvm.matrix.column.major", Value::int(Type::I64, bytes));
        builder.bulk("memcpy", &slot, region, &length);
        builder.produce(ty, format!("call {ty} {callee}.load({slot}, {shape})"));
        let value = builder.value(ty);
        builder.line(format!("call void {callee}.store({value}, {slot}, {shape})"));
        builder.bulk("memcpy", region, &slot, &length);
    });
}

/// Takes an address on a detour before using it.
pub fn addresses(builder: &mut Builder) {
    builder.with_region(16, |builder, region| {
        let (ty, index) = (region.ty, builder.index(16));
        let pointer = builder.emit(ty, format!("getelementptr i8, {region}, {index}"));
        let pointer = match builder.random.below(4) {
            0 => {
                let mask = builder.drawn(Type::I64, |random| Bits::of(64, -1 << random.below(4)));
                builder.intrinsic("ptrmask", ty, &[&pointer, &mask])
            }
            1 => {
                let integer = Scalar::Int(builder.random.pick(&[64, 65, 128])).alone();
                let address = builder.cast("ptrtoint", &pointer, integer);
                builder.cast("inttoptr", &address, ty)
            }
            2 => {
                let slot = builder.stack_slot(&ty.to_string());
                builder.line(format!("store {pointer}, {slot}"));
                builder.emit(ty, format!("load {ty}, {slot}"))
            }
            _ => {
                let (end, back) = (builder.offset(region, 16), builder.index_type(16));
                let back = builder
                    .drawn(back, |random| Bits::of(back.bits(), -1 - i64::from(random.below(16))));
                builder.emit(ty, format!("getelementptr i8, {end}, {back}"))
            }
        };
        builder.produce(Type::I8, format!("load i8, {pointer}"));
        builder.keep_distance(region, &pointer);
    });
}

impl Builder {
    /// Keeps how many bytes `end` lies after `start`, and returns that.
    pub fn keep_distance(&mut self, start: &Value, end: &Value) -> Value {
        let [start, end] = [start, end].map(|pointer| self.cast("ptrtoint", pointer, Type::I64));
        let distance = self.binary("sub", &end, &start);
        self.keep(distance.clone());
        distance
    }
}
