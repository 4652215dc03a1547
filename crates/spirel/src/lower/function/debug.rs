//! The debug information among a function's instructions: lines, scopes and the values of variables.

use spirel_ir::metadata::{Key, dwarf};
use spirel_ir::{
    Block, CastOp, Cfg, Class, DebugKind, Dominators, EntityRef, Inst, Location, Md, Op,
    SecondaryMap, Type, Value, ValueKind,
};
use spirel_spv::{self as spv, Id, ShaderDebugInfo as Record, words};

use super::Lowering;
use crate::fault::Result;
use crate::lower::debug_info::{Catalog, Field, path};
use crate::lower::emitter::Operand;

#[derive(Default)]
pub(super) struct State {
    /// The path of each scope's file, for `OpLine`.
    paths: SecondaryMap<Md, Option<Id>>,
    /// The file, line and column in force.
    line: Option<(Id, u32, u32)>,
    /// The scope in force, and where it is inlined.
    scope: Option<(Id, Option<Id>)>,
    params: Vec<Id>,
    /// The record of this function, if the catalog has one.
    function: Option<Id>,
    is_defined: bool,
    has_dominators: bool,
    cfg: Cfg,
    dominators: Dominators,
}

impl State {
    /// Lines and scopes last no longer than their block.
    pub fn start_block(&mut self) {
        (self.line, self.scope) = (None, None);
    }
}

impl Lowering<'_, '_> {
    /// Returns whether there is anything to describe.
    pub(super) fn start_debug_info(&mut self, params: &[Operand]) -> bool {
        let state = &mut self.scratch.debug;
        state.function = self.catalog.and_then(|catalog| catalog.function(self.body.function));
        (state.is_defined, state.has_dominators) = (false, false);
        if state.function.is_some() {
            state.params = params.iter().map(|param| param.id).collect();
        }
        state.function.is_some()
            || self.body.provenance.as_ref().is_some_and(|known| !known.locations.is_empty())
    }

    /// To be called ahead of each instruction.
    pub(super) fn describe(&mut self, inst: Inst, block: Block) -> Result<()> {
        let op = self.body[inst].op;
        if matches!(op, Op::Phi { .. } | Op::Alloca { .. } | Op::Bundle { .. }) {
            return Ok(());
        }
        let location = self.body.location(inst);
        let Some((catalog, function)) = self.catalog.zip(self.scratch.debug.function) else {
            if !matches!(op, Op::Debug { .. }) {
                self.core_line(location);
            }
            return Ok(());
        };

        let call = location.and_then(|location| catalog.call_standing_for(location));
        let (writer, location) = (catalog.writer, call.or(location));
        self.enter_scope(catalog, function, location)?;
        if writer.is_non_semantic() && !std::mem::replace(&mut self.scratch.debug.is_defined, true)
        {
            let id = self.out.context.symbol(self.body.function).id;
            writer.inline(
                self.out,
                Record::DebugFunctionDefinition,
                &[function.into(), id.into()],
            )?;
        }
        match writer.is_non_semantic() {
            true => self.record_line(catalog, location)?,
            false => self.core_line(location),
        }
        match op {
            Op::Debug { kind, variable, expression, values }
                if location.is_some() && call.is_none() =>
            {
                let value = if let [value] = self.body[values] { Some(value) } else { None };
                self.describe_variable(catalog, (inst, block), kind, [variable, expression], value)
            }
            _ => Ok(()),
        }
    }

    /// An instruction without a location stays in the scope before it.
    fn enter_scope(
        &mut self,
        catalog: &Catalog,
        function: Id,
        location: Option<Location>,
    ) -> Result<()> {
        let own = location
            .and_then(|at| Some((catalog.scope(at.scope)?.0, catalog.inlined_at(at.inlined_at))));
        let (scope, inlined_at) = own.or(self.scratch.debug.scope).unwrap_or((function, None));
        if self.scratch.debug.scope.replace((scope, inlined_at)) == Some((scope, inlined_at)) {
            return Ok(());
        }
        let fields = [scope.into(), inlined_at.unwrap_or(scope).into()];
        catalog.writer.inline(
            self.out,
            Record::DebugScope,
            &fields[..1 + usize::from(inlined_at.is_some())],
        )
    }

    fn record_line(&mut self, catalog: &Catalog, location: Option<Location>) -> Result<()> {
        let line = location
            .filter(|at| at.line != 0)
            .and_then(|at| Some((catalog.scope(at.scope)?.1, at.line, at.column)));
        match line {
            _ if std::mem::replace(&mut self.scratch.debug.line, line) == line => Ok(()),
            Some((source, line, column)) => {
                let (line, column) = (self.out.word(line)?, self.out.word(column)?);
                catalog.writer.inline(
                    self.out,
                    Record::DebugLine,
                    &[source, line, line, column, column].map(Field::from),
                )
            }
            None => catalog.writer.inline(self.out, Record::DebugNoLine, &[]),
        }
    }

    fn core_line(&mut self, location: Option<Location>) {
        let line = location
            .filter(|at| at.line != 0)
            .and_then(|at| Some((self.path_of(at.scope)?, at.line, at.column)));
        match line {
            _ if std::mem::replace(&mut self.scratch.debug.line, line) == line => {}
            Some((path, line, column)) => {
                self.out.code.emit(spv::Op::Line, words![path, line, column])
            }
            None => self.out.code.emit(spv::Op::NoLine, []),
        }
    }

    fn path_of(&mut self, scope: Md) -> Option<Id> {
        if self.scratch.debug.paths[scope].is_none() {
            let file = self.module.metadata.debug(scope)?.child(Key::File)?;
            self.scratch.debug.paths[scope] =
                Some(self.out.intern_text(spv::Op::String, &path(file)));
        }
        self.scratch.debug.paths[scope]
    }

    fn describe_variable(
        &mut self,
        catalog: &Catalog,
        at: (Inst, Block),
        kind: DebugKind,
        nodes: [Md; 2],
        value: Option<Value>,
    ) -> Result<()> {
        let (writer, [variable, expression]) = (catalog.writer, nodes);
        let Some(variable) = catalog.variable(variable) else { return Ok(()) };
        let mut path = catalog.expression(expression);
        if kind == DebugKind::Declare && path.is_some() {
            if let Some((slot, path)) = value.and_then(|address| self.declarable(address)).zip(path)
            {
                return writer.inline(
                    self.out,
                    Record::DebugDeclare,
                    &[variable, slot, path].map(Field::from),
                );
            }
            // Any other address is a value, and the variable is what it leads to.
            let elements = self.module.metadata.expression(expression);
            let fragment = dwarf::operations(elements)
                .last()
                .filter(|&(operator, _)| operator == dwarf::DW_OP_LLVM_fragment);
            let (steps, fragment) = elements
                .split_at(elements.len() - fragment.map_or(0, |(_, operands)| 1 + operands.len()));
            path =
                writer.expression(self.out, &[steps, &[dwarf::DW_OP_deref], fragment].concat())?;
        }
        let value = value.map_or(Ok(None), |value| self.available(value, at))?;
        // An undefined value ends the location that the variable had.
        let (value, path) = match (value, path) {
            (Some(value), Some(path)) => (value, path),
            (_, Some(path)) => (self.out.undefined(Type::I32)?.id, path),
            (_, None) => (
                self.out.undefined(Type::I32)?.id,
                writer.shared(self.out, Record::DebugExpression, &[])?,
            ),
        };
        writer.inline(self.out, Record::DebugValue, &[variable, value, path].map(Field::from))
    }

    /// The variable or parameter that `address` is. The record has no place for an untyped one.
    fn declarable(&self, address: Value) -> Option<Id> {
        let mut inst = address.as_inst().filter(|_| !self.out.target.has_untyped_pointers())?;
        if let Op::Cast { op: CastOp::AddrSpaceCast | CastOp::Bitcast, operand, .. } =
            self.body[inst].op
        {
            inst = operand.as_inst()?;
        }
        match self.body[inst].op {
            Op::Param => self.scratch.debug.params.get(inst.index()).copied(),
            Op::Alloca { count, .. }
                if self.module.as_bits(count) == Some(1)
                    && self.body.block_of(inst) == Block::ENTRY =>
            {
                Some(self.scratch.values[inst.index()]?.id)
            }
            _ => None,
        }
    }

    /// `value`, if naming it here is valid and adds neither code nor a capability.
    fn available(&mut self, value: Value, (user, block): (Inst, Block)) -> Result<Option<Id>> {
        let module = self.module;
        let inst = match value.kind() {
            ValueKind::Inst(inst) => inst,
            ValueKind::Const(constant) => {
                let ty = module.constants[constant].ty;
                let is_int = module.types[ty].class == Class::Int && module.types[ty].lanes == 0;
                return match module.as_bits(constant) {
                    Some(bits) if ty == Type::FLOAT => self.out.number(ty, bits).map(Some),
                    Some(bits @ ..=0xffff_ffff) if is_int => self.out.word(bits as u32).map(Some),
                    _ => Ok(None),
                };
            }
        };
        let (state, home) = (&mut self.scratch.debug, self.body.block_of(inst));
        let is_near = home == block || home == Block::ENTRY;
        if !is_near && !std::mem::replace(&mut state.has_dominators, true) {
            state.cfg.compute(self.body);
            state.dominators.compute(&state.cfg);
        }
        let dominates = inst < user && (is_near || state.dominators.dominates(home, block));
        Ok(self.scratch.values[inst.index()]
            .filter(|known| dominates && known.ty != Type::VOID)
            .map(|known| known.id))
    }
}
