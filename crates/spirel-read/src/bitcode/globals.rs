//! The records that declare variables, functions and aliases.

use spirel_ir::*;

use super::attributes::AttributeTable;
use super::codes::module as code;
use super::constants::{Slot, constant};
use super::module::ModuleReader;
use super::operators::align;
use super::record::{Operands, entry, optional_entry};
use super::types::address_space;
use super::{Result, malformed, require, unknown};

/// Where a global refers to a constant. The constants come after all globals.
#[derive(Clone, Copy)]
pub enum Reference {
    /// An initializer, an aliasee or a resolver.
    Contents,
    Prefix,
    Prologue,
    Personality,
}

/// The operands that most kinds of global have, each at a position of its own.
#[derive(Default)]
struct Properties {
    space: u64,
    linkage: u64,
    visibility: u64,
    dso_local: u64,
    unnamed_addr: u64,
    dll_storage: u64,
    thread_local: u64,
    align: u64,
    comdat: u64,
    section: u64,
    attributes: u64,
}

fn linkage(code: u64) -> Result<Linkage> {
    Ok(match code {
        0 => Linkage::External,
        2 => Linkage::Appending,
        3 => Linkage::Internal,
        7 => Linkage::ExternWeak,
        8 => Linkage::Common,
        9 => Linkage::Private,
        12 => Linkage::AvailableExternally,
        16 => Linkage::Weak,
        17 => Linkage::WeakOdr,
        18 => Linkage::LinkOnce,
        19 => Linkage::LinkOnceOdr,
        _ => return Err(unknown("linkage", code)),
    })
}

/// One of `choices`, counted from one; zero is none.
fn choose<T: Copy>(choices: &[T], code: u64, what: &str) -> Result<Option<T>> {
    Ok(optional_entry(choices, code, what)?.copied())
}

impl ModuleReader {
    fn symbol_name(&mut self, operands: &mut Operands) -> Result<Name> {
        let [start, length] = operands.numbers()?;
        let end = start.checked_add(length).filter(|&end| end <= self.names.len() as u64);
        let end = end.ok_or_else(|| malformed("a name lies outside the string table"))?;
        self.allowance.spend(length as usize)?;
        Ok(self.names.slice(start as usize..end as usize))
    }

    pub(super) fn read_comdat(&mut self, mut operands: Operands) -> Result<()> {
        use ComdatKind::*;
        let name = self.symbol_name(&mut operands)?;
        let kind = choose(
            &[Any, ExactMatch, Largest, NoDeduplicate, SameSize],
            operands.number()?,
            "kind of comdat",
        )?;
        self.module.comdats.push((name, kind.unwrap_or(Any)));
        Ok(())
    }

    pub(super) fn read_global(&mut self, code: u32, mut operands: Operands) -> Result<()> {
        // A global's number is then its index, both as a value and in the module.
        require(self.slots.len() == self.module.globals.len(), "a global follows the constants")?;
        let name = self.symbol_name(&mut operands)?;
        let type_number = operands.number()?;
        let (kind, properties) = match code {
            code::VARIABLE => self.variable(operands)?,
            code::FUNCTION => {
                let params = self.tables.types.signature(&self.module, type_number)?.1.params.len();
                self.function(operands, params)?
            }
            _ => self.alias(code, operands)?,
        };
        let mut data = GlobalData::new(name, self.tables.types.get(type_number)?, kind);
        properties.apply(&mut data, &self.module, &self.tables.attributes)?;
        data.section = optional_entry(&self.sections, properties.section, "section")?.cloned();
        self.allowance.spend(data.section.as_deref().map_or(0, <[u8]>::len))?;

        self.tables.callees.push(match data.kind {
            GlobalKind::Function(_) => crate::upgrade::Callee::of(&data.name),
            _ => Default::default(),
        });
        let ty = self.module.types.pointer(data.address_space);
        let address =
            self.module.constants.intern(ty, ConstKind::Global(self.module.globals.push(data)));
        self.slots.push(Slot { value: address.into(), ty });
        Ok(())
    }

    /// Notes that the global being read refers to the value `number`, if there is one.
    fn refer(&mut self, reference: Reference, number: Option<u64>) {
        let global = Global::new(self.slots.len());
        self.references.extend(number.map(|number| (global, reference, number)));
    }

    fn variable(&mut self, mut operands: Operands) -> Result<(GlobalKind, Properties)> {
        let [flags, initializer, linkage, align, section] = operands.numbers()?;
        let [visibility, thread_local, unnamed_addr, external] = operands.optionals();
        let [dll_storage, comdat, attributes, dso_local] = operands.optionals();
        self.refer(Reference::Contents, initializer.checked_sub(1));
        let variable = Variable {
            initializer: None,
            is_constant: flags & 1 != 0,
            externally_initialized: external != 0,
        };
        let space = flags >> 2;
        Ok((
            GlobalKind::Variable(variable),
            Properties {
                space,
                linkage,
                visibility,
                dso_local,
                unnamed_addr,
                dll_storage,
                thread_local,
                align,
                comdat,
                section,
                attributes,
            },
        ))
    }

    fn function(
        &mut self,
        mut operands: Operands,
        params: usize,
    ) -> Result<(GlobalKind, Properties)> {
        let [convention, is_declaration, linkage, attributes, align, section] =
            operands.numbers()?;
        let [visibility, collector, unnamed_addr, prologue, dll_storage, comdat] =
            operands.optionals();
        let [prefix, personality, dso_local, space] = operands.optionals();
        self.refer(Reference::Prologue, prologue.checked_sub(1));
        self.refer(Reference::Prefix, prefix.checked_sub(1));
        self.refer(Reference::Personality, personality.checked_sub(1));
        let convention = u16::try_from(convention)
            .map_err(|_| malformed("a function's calling convention is out of range"))?;
        let function = Function {
            convention: Convention(convention),
            is_defined: is_declaration == 0,
            collector: optional_entry(&self.collectors, collector, "garbage collector")?.cloned(),
            ..Function::default()
        };
        self.allowance.spend(params + function.collector.as_deref().map_or(0, <[u8]>::len))?;
        if function.is_defined {
            self.defined.push(Global::new(self.slots.len()));
        }
        Ok((
            GlobalKind::Function(function),
            Properties {
                space,
                linkage,
                visibility,
                dso_local,
                unnamed_addr,
                dll_storage,
                thread_local: 0,
                align,
                comdat,
                section,
                attributes,
            },
        ))
    }

    fn alias(&mut self, code: u32, mut operands: Operands) -> Result<(GlobalKind, Properties)> {
        let [space, target, linkage, visibility] = operands.numbers()?;
        self.refer(Reference::Contents, Some(target));
        let stand_in = self.module.const_poison(Type::PTR);
        let common = Properties { space, linkage, visibility, ..Properties::default() };
        if code == code::IFUNC {
            return Ok((
                GlobalKind::IFunc(stand_in),
                Properties { dso_local: operands.optional(), ..common },
            ));
        }
        let [dll_storage, thread_local, unnamed_addr, dso_local] = operands.optionals();
        Ok((
            GlobalKind::Alias(stand_in),
            Properties { dll_storage, thread_local, unnamed_addr, dso_local, ..common },
        ))
    }

    pub(super) fn resolve_references(&mut self) -> Result<()> {
        for &(global, reference, number) in &self.references {
            let target = constant(&self.slots, number)?;
            match (&mut self.module.globals[global].kind, reference) {
                (GlobalKind::Variable(variable), _) => variable.initializer = Some(target),
                (GlobalKind::Alias(contents) | GlobalKind::IFunc(contents), _) => {
                    *contents = target
                }
                (GlobalKind::Function(function), Reference::Prefix) => {
                    function.prefix = Some(target)
                }
                (GlobalKind::Function(function), Reference::Prologue) => {
                    function.prologue = Some(target)
                }
                (GlobalKind::Function(function), _) => function.personality = Some(target),
            }
        }
        Ok(())
    }
}

impl Properties {
    fn apply(
        &self,
        data: &mut GlobalData,
        module: &Module,
        attributes: &AttributeTable,
    ) -> Result<()> {
        use ThreadLocal::*;
        data.address_space = address_space(self.space)?;
        data.linkage = linkage(self.linkage)?;
        data.visibility =
            choose(&[Visibility::Hidden, Visibility::Protected], self.visibility, "visibility")?
                .unwrap_or(Visibility::Default);
        data.dso_local = self.dso_local != 0;
        data.unnamed_addr = choose(
            &[UnnamedAddr::Global, UnnamedAddr::Local],
            self.unnamed_addr,
            "kind of unnamed_addr",
        )?;
        data.dll_storage = choose(
            &[DllStorage::Import, DllStorage::Export],
            self.dll_storage,
            "DLL storage class",
        )?;
        data.thread_local = choose(
            &[GeneralDynamic, LocalDynamic, InitialExec, LocalExec],
            self.thread_local,
            "thread-local model",
        )?;
        data.align = align(self.align)?;
        data.attributes = attributes.list(self.attributes)?;
        if let Some(index) = self.comdat.checked_sub(1) {
            data.comdat =
                Some(entry(&module.comdats, index, "comdat").map(|_| Comdat(index as u32))?);
        }
        Ok(())
    }
}
