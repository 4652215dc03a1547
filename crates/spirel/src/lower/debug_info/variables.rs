//! Variables, and the expressions that lead from a value to a variable's.

use spirel_ir::metadata::{DebugNode, DiKind, Key, dwarf};
use spirel_ir::{EntitySet, Md, Node};
use spirel_spv::{
    DebugInfoFlags as Flag, DebugOperation as Operation, Id, ShaderDebugInfo as Record,
};

use super::records::{Field, flags, number};
use super::{Describer, Entry, Writer, units};
use crate::fault::Result;
use crate::lower::emitter::Emitter;

/// Far more than an optimizer makes, and far less than an instruction holds.
const MAX_EXPRESSION_LENGTH: usize = 1024;

impl Describer<'_, '_> {
    fn variable_head(&mut self, node: DebugNode) -> Result<Vec<Field>> {
        let mut fields =
            vec![self.text(node, Key::Name), self.type_field(node.node(Key::Type), 0)?];
        fields.extend(self.position(node, 0)?);
        Ok(fields)
    }

    pub(super) fn write_local(&mut self, node: DebugNode) -> Result<Entry> {
        let mut fields = self.variable_head(node)?;
        fields.push(flags(node, &[]));
        fields.extend((node.int(Key::Arg) != 0).then(|| number(node, Key::Arg)));
        self.record(Record::DebugLocalVariable, &fields).map(Entry::Variable)
    }

    /// Those of the module's variables, and then those that were optimized away.
    pub(super) fn describe_globals(&mut self) -> Result<()> {
        let (module, context) = (self.module, self.out.context);
        let kind = module.metadata.kind("dbg");
        let mut globals = Vec::new();
        for (global, data) in module.globals.iter().filter(|(_, data)| data.as_variable().is_some())
        {
            let id = self.out.is_used.contains(global).then(|| context.symbol(global).id);
            globals.extend(
                data.attachments
                    .iter()
                    .filter(|&&(own, _)| Some(own) == kind)
                    .map(|&(_, md)| (md, id)),
            );
        }
        globals.extend(
            units(module).flat_map(|(_, unit)| unit.list(Key::Globals)).map(|&md| (md, None)),
        );

        let mut described = EntitySet::new();
        for (md, id) in globals {
            let md = module.metadata.debug(md).map_or(md, |pair| pair.node(Key::Var));
            if let Some(node) = module
                .metadata
                .debug(md)
                .filter(|node| node.kind == DiKind::GlobalVariable && described.insert(md))
            {
                self.describe(md)?;
                let more = [
                    (node.int(Key::IsLocal) != 0, Flag::FlagIsLocal),
                    (node.int(Key::IsDefinition) != 0, Flag::FlagIsDefinition),
                ];
                // The record has no place for an untyped variable.
                let id = id.filter(|_| !context.target.has_untyped_pointers());
                let mut fields = self.variable_head(node)?;
                fields.extend([
                    self.text(node, Key::LinkageName),
                    id.unwrap_or(self.catalog.writer.none).into(),
                    flags(node, &more),
                ]);
                context.builder.keep(self.record(Record::DebugGlobalVariable, &fields)?);
            }
        }
        Ok(())
    }

    pub(super) fn write_expression(&mut self, md: Md) -> Result<Entry> {
        let Node::Expression(elements) = &self.module.metadata[md] else {
            return Ok(Entry::Nothing);
        };
        Ok(self
            .catalog
            .writer
            .expression(self.out, elements)?
            .map_or(Entry::Nothing, Entry::Expression))
    }
}

impl Writer {
    /// `None` if the sets lack one of the operations.
    pub fn expression(self, out: &mut Emitter, elements: &[u64]) -> Result<Option<Id>> {
        // A list of one value starts by naming it.
        let elements = elements.strip_prefix(&[dwarf::DW_OP_LLVM_arg, 0]).unwrap_or(elements);
        let mut operations = Vec::new();
        for (operator, operands) in dwarf::operations(elements) {
            let operation = match (operator, operands.len()) {
                (dwarf::DW_OP_deref, 0) => Operation::Deref,
                (dwarf::DW_OP_plus, 0) => Operation::Plus,
                (dwarf::DW_OP_minus, 0) => Operation::Minus,
                (dwarf::DW_OP_plus_uconst, 1) => Operation::PlusUconst,
                (dwarf::DW_OP_swap, 0) => Operation::Swap,
                (dwarf::DW_OP_xderef, 0) => Operation::Xderef,
                (dwarf::DW_OP_stack_value, 0) => Operation::StackValue,
                (dwarf::DW_OP_constu, 1) => Operation::Constu,
                (dwarf::DW_OP_LLVM_fragment, 2) => Operation::Fragment,
                _ => return Ok(None),
            };
            let numbers = operands.iter().map(|&operand| u32::try_from(operand).ok());
            let fields: Option<Vec<_>> = std::iter::once(Some(operation.0))
                .chain(numbers)
                .map(|number| number.map(Field::Number))
                .collect();
            let Some(fields) = fields.filter(|_| operations.len() < MAX_EXPRESSION_LENGTH) else {
                return Ok(None);
            };
            operations.push(self.shared(out, Record::DebugOperation, &fields)?.into());
        }
        self.shared(out, Record::DebugExpression, &operations).map(Some)
    }
}
