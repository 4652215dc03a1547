//! Steps on structs and arrays, packed and empty ones among them, and on variables and aliases.

use std::fmt::{self, Display, Formatter};

use super::builder::{Builder, Value};
use super::list;
use super::literals::Bits;
use super::types::Type;
use crate::random::Random;

/// The type of an aggregate, or of one of its members.
#[derive(Clone)]
pub enum Shape {
    Leaf(Type),
    Array(u32, Box<Shape>),
    Struct { is_packed: bool, members: Vec<Shape> },
}

/// A scalar or a vector in an aggregate.
struct Leaf {
    ty: Type,
    path: Vec<usize>,
}

impl Shape {
    /// An aggregate with at least one leaf.
    pub fn any(builder: &Builder) -> Self {
        loop {
            let shape = Shape::aggregate(builder, 2);
            if (1..=8).contains(&shape.leaves().len()) {
                return shape;
            }
        }
    }

    fn aggregate(builder: &Builder, depth: u32) -> Self {
        let random = &builder.random;
        // The host misreads a member whose odd lanes add up to whole bytes.
        let is_misread = |ty: Type| {
            ty.bits() > 1 && !ty.bits().is_multiple_of(8) && ty.total_bits().is_multiple_of(8)
        };
        let member = || match depth > 0 && random.one_in(3) {
            true => Shape::aggregate(builder, depth - 1),
            false => {
                Shape::Leaf(builder.type_where(|ty| ty.total_bits() <= 200 && !is_misread(ty)))
            }
        };
        if random.one_in(3) {
            return Shape::Array(random.below(4), Box::new(member()));
        }
        let members = (0..random.below(5)).map(|_| member()).collect();
        Shape::Struct { is_packed: random.one_in(3), members }
    }

    fn members(&self) -> Vec<&Shape> {
        match self {
            Shape::Leaf(_) => Vec::new(),
            Shape::Array(count, element) => vec![element; *count as usize],
            Shape::Struct { members, .. } => members.iter().collect(),
        }
    }

    fn leaves(&self) -> Vec<Leaf> {
        if let Shape::Leaf(ty) = *self {
            return vec![Leaf { ty, path: Vec::new() }];
        }
        let within = |(index, member): (usize, &Shape)| {
            let leaves = member.leaves().into_iter();
            leaves.map(move |leaf| Leaf { path: [vec![index], leaf.path].concat(), ..leaf })
        };
        self.members().into_iter().enumerate().flat_map(within).collect()
    }

    /// A constant, with its type.
    fn constant(&self, random: &Random) -> String {
        let members = || list(self.members().iter().map(|member| member.constant(random)));
        match *self {
            _ if random.one_in(10) => format!("{self} zeroinitializer"),
            Shape::Leaf(ty) => Value::constant(ty, || Bits::any(random, ty)).to_string(),
            Shape::Array(..) => format!("{self} [{}]", members()),
            Shape::Struct { is_packed: true, .. } => format!("{self} <{{ {} }}>", members()),
            Shape::Struct { .. } => format!("{self} {{ {} }}", members()),
        }
    }

    /// A value, with its type.
    pub fn value(&self, builder: &mut Builder) -> String {
        let mut aggregate = self.constant(&builder.random);
        for _ in 0..builder.random.below(3) {
            let Leaf { ty, path } = self.any_leaf(builder);
            let member = builder.value(ty);
            let name = builder.assign(format!("insertvalue {aggregate}, {member}, {}", list(path)));
            aggregate = format!("{self} {name}");
        }
        aggregate
    }

    fn any_leaf(&self, builder: &Builder) -> Leaf {
        let mut leaves = self.leaves();
        leaves.swap_remove(builder.random.below(leaves.len() as u32) as usize)
    }

    /// Keeps some of the leaves of the aggregate in a register.
    pub fn keep(&self, builder: &mut Builder, register: &str) {
        for _ in 0..self.leaves().len().min(2) {
            let Leaf { ty, path } = self.any_leaf(builder);
            builder.produce(ty, format!("extractvalue {self} {register}, {}", list(path)));
        }
    }

    /// The operands of a `getelementptr` from `base` to a leaf.
    fn route(&self, base: &Value, leaf: &Leaf) -> String {
        let indices = leaf.path.iter().map(|index| format!("i32 {index}"));
        format!("{self}, {base}, i32 0, {}", list(indices))
    }

    /// Works on the aggregate at `base`: one leaf by its address, and then the whole.
    fn visit(&self, builder: &mut Builder, base: &Value) {
        let leaf = self.any_leaf(builder);
        let mut address =
            builder.emit(base.ty, format!("getelementptr {}", self.route(base, &leaf)));
        if builder.random.one_in(2) {
            let distance = builder.keep_distance(base, &address);
            address = builder.offset(base, distance.name);
        }
        builder.produce(leaf.ty, format!("load {}, {address}, align 1", leaf.ty));
        if builder.random.one_in(2) {
            let value = builder.value(leaf.ty);
            builder.line(format!("store {value}, {address}, align 1"));
        }
        let whole = builder.assign(format!("load {self}, {base}, align 1"));
        self.keep(builder, &whole);
    }
}

impl Display for Shape {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Shape::Leaf(ty) => ty.fmt(out),
            Shape::Array(count, element) => write!(out, "[{count} x {element}]"),
            Shape::Struct { is_packed: true, members } => write!(out, "<{{ {} }}>", list(members)),
            Shape::Struct { members, .. } => write!(out, "{{ {} }}", list(members)),
        }
    }
}

pub fn in_registers(builder: &mut Builder) {
    let shape = Shape::any(builder);
    let (first, second) = (shape.value(builder), shape.value(builder));
    let condition = builder.value(Type::BOOL);
    let mut chosen = builder.assign(format!("select {condition}, {first}, {second}"));
    if builder.random.one_in(3) {
        chosen = builder.assign(format!("freeze {shape} {chosen}"));
    }
    shape.keep(builder, &chosen);
}

pub fn in_memory(builder: &mut Builder) {
    let shape = Shape::any(builder);
    let (slots, index) = (builder.stack_slot(&format!("{shape}, i32 2")), builder.index(2));
    let slot = builder.emit(slots.ty, format!("getelementptr {shape}, {slots}, {index}"));
    let value = shape.value(builder);
    builder.line(format!("store {value}, {slot}"));
    shape.visit(builder, &slot);
}

pub fn in_variable(builder: &mut Builder) {
    let shape = Shape::any(builder);
    let mut variable = builder.variable(&shape.constant(&builder.random));
    if builder.random.one_in(3) {
        let alias = builder.symbol("alias");
        builder.define(format!("{alias} = internal alias {shape}, {variable}"));
        variable.name = alias;
    }
    if builder.random.one_in(3) {
        let leaf = shape.any_leaf(builder);
        let address = format!("{} getelementptr ({})", variable.ty, shape.route(&variable, &leaf));
        let address = through_table(builder, variable.ty, &address);
        builder.produce(leaf.ty, format!("load {}, {address}, align 1", leaf.ty));
    }
    shape.visit(builder, &variable);
}

/// Reads a constant address back from a variable, by way of that variable's pointer to itself.
fn through_table(builder: &mut Builder, pointer: Type, address: &str) -> Value {
    let (table, space) = (builder.symbol("table"), builder.variable_space());
    let (ty, table) =
        (format!("{{ {pointer}, i24, {pointer} }}"), Value { ty: pointer, name: table });
    let initializer = format!("{ty} {{ {table}, i24 7, {address} }}");
    builder.define(format!("{} = internal addrspace({space}) constant {initializer}", table.name));
    let table = builder.emit(pointer, format!("load {pointer}, {table}"));
    let entry = builder.emit(pointer, format!("getelementptr {ty}, {table}, i32 0, i32 2"));
    builder.emit(pointer, format!("load {pointer}, {entry}"))
}
