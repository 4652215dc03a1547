//! Writes a body one instruction after another.
//!
//! Blocks can be named before they are filled, but are filled one at a time. They end up in the
//! order in which they were entered, so enter a block after the blocks that dominate it.

use crate::*;

pub struct Builder<'m> {
    pub module: &'m Module,
    /// Until [`Self::finish`], its instructions name blocks by the numbers of [`Self::new_block`].
    pub body: Body,
    /// The instruction of the input that new instructions derive from.
    pub origin: Inst,
    current: Block,
    /// Where each named block was placed.
    positions: Vec<Block>,
}

impl<'m> Builder<'m> {
    /// Starts a body for `function`, in its entry block.
    pub fn new(module: &'m Module, function: Global) -> Self {
        let mut builder = Self::blank(module, Body::new(function, 0), 1);
        for &param in &module.signature_of(function).params {
            builder.push(Op::Param, param);
        }
        builder.enter(Block::ENTRY);
        builder
    }

    pub(crate) fn blank(module: &'m Module, body: Body, blocks: usize) -> Self {
        let positions = vec![Block::ENTRY; blocks];
        Self { module, body, origin: Inst::new(0), current: Block::ENTRY, positions }
    }

    pub fn finish(mut self) -> Body {
        if self.positions.iter().enumerate().any(|(named, placed)| named != placed.index()) {
            for inst in (0..self.body.inst_count()).map(Inst::new) {
                self.body.map_blocks(inst, |block| self.positions[block.index()]);
            }
        }
        self.body
    }

    pub fn new_block(&mut self) -> Block {
        self.positions.push(Block::ENTRY);
        Block::new(self.positions.len() - 1)
    }

    /// Goes on in `block`, once the current block has its terminator.
    #[inline]
    pub fn enter(&mut self, block: Block) {
        self.positions[block.index()] = self.body.start_block();
        self.current = block;
    }

    pub fn current_block(&self) -> Block {
        self.current
    }

    pub fn param(&self, index: usize) -> Value {
        Inst::new(index).into()
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        self.body.type_of(self.module, value)
    }

    /// The width of a value, or of each of its lanes.
    pub fn width(&self, value: Value) -> u32 {
        self.module.bit_width(self.module.types[self.type_of(value)].scalar) as u32
    }

    #[inline]
    pub fn push_inst(&mut self, op: Op, ty: Type) -> Inst {
        self.body.origins.push(self.origin);
        self.body.push(op, ty)
    }

    #[inline]
    pub fn push(&mut self, op: Op, ty: Type) -> Value {
        self.push_inst(op, ty).into()
    }

    /// A sign-extended integer constant, in every lane of a vector.
    pub fn int(&self, ty: Type, value: i64) -> Value {
        self.module.const_int(ty, value).into()
    }

    pub fn zero(&self, ty: Type) -> Value {
        self.module.const_zero(ty).into()
    }

    pub fn poison(&self, ty: Type) -> Value {
        self.module.const_poison(ty).into()
    }

    pub fn binary(&mut self, op: BinaryOp, lhs: Value, rhs: Value) -> Value {
        self.push(Op::Binary { op, flags: Flags::empty(), lhs, rhs }, self.type_of(lhs))
    }

    /// `lhs op constant`
    pub fn binary_with(&mut self, op: BinaryOp, lhs: Value, constant: i64) -> Value {
        self.binary(op, lhs, self.int(self.type_of(lhs), constant))
    }

    /// `operand` itself if it has the type already.
    pub fn cast(&mut self, op: CastOp, operand: Value, ty: Type) -> Value {
        if self.type_of(operand) == ty {
            return operand;
        }
        self.push(Op::Cast { op, flags: Flags::empty(), operand }, ty)
    }

    /// The same bits as another type of the same width, pointers included.
    pub fn reinterpret(&mut self, value: Value, ty: Type) -> Value {
        let (module, from) = (self.module, self.type_of(value));
        let is_pointer = |ty: Type| module.types[ty].class == Class::Pointer;
        match (is_pointer(from), is_pointer(ty)) {
            _ if from == ty => value,
            (true, _) => {
                let address = self.cast(CastOp::PtrToInt, value, module.integer_like(from));
                self.reinterpret(address, ty)
            }
            (false, true) => {
                let address = self.cast(CastOp::Bitcast, value, module.integer_like(ty));
                self.cast(CastOp::IntToPtr, address, ty)
            }
            (false, false) => self.cast(CastOp::Bitcast, value, ty),
        }
    }

    /// Truncates an integer, or widens it with `extension`.
    pub fn resize(&mut self, extension: CastOp, operand: Value, ty: Type) -> Value {
        let bits = |ty: Type| self.module.types[ty].scalar_bits;
        let op = if bits(ty) < bits(self.type_of(operand)) { CastOp::Trunc } else { extension };
        self.cast(op, operand, ty)
    }

    fn mask_type(&self, operand: Value) -> Type {
        self.module.types.shaped_like(self.type_of(operand), Type::I1)
    }

    pub fn icmp(&mut self, predicate: IntPredicate, lhs: Value, rhs: Value) -> Value {
        self.push(Op::ICmp { predicate, flags: Flags::empty(), lhs, rhs }, self.mask_type(lhs))
    }

    /// `lhs predicate constant`
    pub fn icmp_with(&mut self, predicate: IntPredicate, lhs: Value, constant: i64) -> Value {
        self.icmp(predicate, lhs, self.int(self.type_of(lhs), constant))
    }

    pub fn fcmp(&mut self, predicate: FloatPredicate, lhs: Value, rhs: Value) -> Value {
        self.push(Op::FCmp { predicate, flags: Flags::empty(), lhs, rhs }, self.mask_type(lhs))
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.push(
            Op::Select { flags: Flags::empty(), condition, then, otherwise },
            self.type_of(then),
        )
    }

    /// A phi that still lacks its operands: see [`Self::set_incoming`].
    pub fn phi(&mut self, ty: Type) -> Inst {
        self.push_inst(
            Op::Phi { flags: Flags::empty(), values: List::EMPTY, blocks: List::EMPTY },
            ty,
        )
    }

    pub fn set_incoming(&mut self, phi: Inst, incoming: &[(Value, Block)]) {
        let values = self.body.add_values(incoming.iter().map(|&(value, _)| value));
        let blocks = self.body.add_blocks(incoming.iter().map(|&(_, block)| block));
        self.body[phi].op = Op::Phi { flags: Flags::empty(), values, blocks };
    }

    /// One member of a struct or array, or one lane of a vector.
    pub fn extract(&mut self, composite: Value, index: u32) -> Value {
        let module = self.module;
        if let Some(member) =
            composite.as_const().and_then(|c| module.const_member(c, index.into()))
        {
            return member.into();
        }
        let ty = self.type_of(composite);
        let op = match module.types[ty].lanes {
            0 => Op::ExtractValue { aggregate: composite, path: self.body.add_path([index]) },
            _ => Op::ExtractElement { vector: composite, index: self.int(Type::I32, index.into()) },
        };
        self.push(
            op,
            module.types.member(ty, index.into()).expect("the index is within a composite"),
        )
    }

    /// Replaces one member of a struct or array, or one lane of a vector.
    pub fn insert(&mut self, composite: Value, index: u32, member: Value) -> Value {
        let ty = self.type_of(composite);
        let op = match self.module.types[ty].lanes {
            0 => {
                Op::InsertValue { aggregate: composite, member, path: self.body.add_path([index]) }
            }
            _ => {
                let index = self.int(Type::I32, index.into());
                Op::InsertElement { vector: composite, element: member, index }
            }
        };
        self.push(op, ty)
    }

    /// A struct, array or vector from all its members.
    pub fn compose(&mut self, ty: Type, members: &[Value]) -> Value {
        (0..)
            .zip(members)
            .fold(self.poison(ty), |whole, (index, &member)| self.insert(whole, index, member))
    }

    /// `None` in the mask stands for a poison lane.
    pub fn shuffle(
        &mut self,
        first: Value,
        second: Value,
        mask: impl IntoIterator<Item = Option<u32>>,
    ) -> Value {
        let module = self.module;
        let lane = |lane: Option<u32>| match lane {
            Some(lane) => module.const_bits(Type::I32, lane.into()),
            None => module.const_poison(Type::I32),
        };
        let lanes: Vec<Const> = mask.into_iter().map(lane).collect();
        let ty = module.types.vector(module.types[self.type_of(first)].scalar, lanes.len() as u32);
        let mask = module.const_aggregate(module.types.shaped_like(ty, Type::I32), lanes);
        self.push(Op::ShuffleVector { first, second, mask }, ty)
    }

    pub fn gep(&mut self, source: Type, base: Value, indices: &[Value]) -> Value {
        let ty = self
            .module
            .gep_type(self.type_of(base), indices.iter().map(|&index| self.type_of(index)));
        let indices = self.body.add_values(indices.iter().copied());
        self.push(Op::Gep { flags: Flags::empty(), source, base, indices }, ty)
    }

    /// The integer type as wide as `pointer`.
    pub fn offset_type(&self, pointer: Value) -> Type {
        let types = &self.module.types;
        types.int(self.module.bit_width(types[self.type_of(pointer)].scalar) as u32)
    }

    /// `pointer`, moved by a constant number of bytes.
    pub fn offset(&mut self, pointer: Value, bytes: i64) -> Value {
        match bytes {
            0 => pointer,
            _ => self.gep(Type::I8, pointer, &[self.int(self.offset_type(pointer), bytes)]),
        }
    }

    pub fn load(&mut self, ty: Type, pointer: Value, access: Access) -> Value {
        self.push(Op::Load { access, pointer }, ty)
    }

    pub fn store(&mut self, pointer: Value, value: Value, access: Access) {
        self.push(Op::Store { access, pointer, value }, Type::VOID);
    }

    pub fn call(&mut self, function: Global, args: &[Value]) -> Value {
        let op = self.body.call(self.module, function, args);
        self.push(op, self.module.signature_of(function).result)
    }

    pub fn intrinsic(&mut self, intrinsic: Intrinsic, ty: Type, args: &[Value]) -> Value {
        let args = self.body.add_values(args.iter().copied());
        self.push(
            Op::Intrinsic { intrinsic, flags: Flags::empty(), attributes: AttrList::EMPTY, args },
            ty,
        )
    }

    pub fn jump(&mut self, target: Block) {
        self.push(Op::Jump { target }, Type::VOID);
    }

    pub fn branch(&mut self, condition: Value, then: Block, otherwise: Block) {
        self.push(Op::Branch { condition, then, otherwise }, Type::VOID);
    }

    pub fn ret(&mut self, value: Option<Value>) {
        self.push(Op::Ret { value }, Type::VOID);
    }
}
