//! Global variables, the heads of functions, and the linkage of both.

use smallvec::SmallVec;
use spirel_ir::{
    AttrKind, Class, EntityRef, Global, GlobalData, Linkage, Md, Module, Type, Variable, print,
};
use spirel_spv::{
    BuiltIn, Decoration, Extension, FunctionControl, FunctionKind, FunctionParameterAttribute, Id,
    LinkageType, Op, StorageClass,
};
use spirel_spv::{string_words, words};

use super::emitter::{Emitter, Operand, Words};
use super::shader::variables::{must_be_flat, stated_builtin};
use crate::builtins;
use crate::fault::{Fault, Place, Result};
use crate::target::{MAX_CLEARED_BYTES, Vendor, execution_model, space, stage};

pub const ZEROS_ALIGNMENT: u32 = 16;

/// Defines the variables and imports that are used, that others can ask for, or that these lead to.
pub fn define_all(out: &mut Emitter) -> Result<()> {
    let module = out.module;
    for (global, data) in module.globals.iter().filter(|(_, data)| data.as_variable().is_some()) {
        if is_kept(out, data) {
            let id = out.symbol_id(global);
            out.context.builder.keep(id);
        }
    }
    // The host may set a specialization constant whether or not the code reads it.
    out.spec_constants.sort_unstable_by_key(|&(number, origin, _)| (number, origin));
    out.spec_constants.iter().for_each(|&(.., id)| out.context.builder.keep(id));
    out.used.sort_unstable();

    let mut next = 0;
    while let Some(&global) = out.used.get(next) {
        next += 1;
        out.set_place(Place::of_global(global));
        let defined = match module.globals[global].as_variable() {
            Some(variable) => out.define_variable(global, variable),
            None if module.globals[global].is_defined() => Ok(()),
            None if !out.target.has_linkage => Err(Fault::unsupported(format!(
                "`{}` is not defined, and only a library of shaders can import a function",
                print::symbol(module, global)
            ))),
            None => out.begin_function(global, global.index()).map(|_| out.end_function()),
        };
        defined.map_err(|fault| fault.in_global(global))?;
    }
    Ok(())
}

/// Whether a variable is in the module even if nothing there refers to it.
fn is_kept(out: &Emitter, data: &GlobalData) -> bool {
    if data.name.starts_with(b"llvm.") || data.section.as_deref() == Some(b"llvm.metadata") {
        return out.target.keeps_llvm_variable(&data.name);
    }
    // The host can reach an internal one that is decorated for it, or that is a table of functions.
    let is_for_host = out.target.has(Extension::INTEL_function_pointers)
        || out.module.metadata.attached(&data.attachments, "spirv.Decorations").is_some();
    is_for_host && data.linkage == Linkage::Internal && data.address_space == space::GLOBAL
        || !matches!(out.linkage_type(data), None | Some(LinkageType::Import))
}

impl Emitter<'_> {
    /// The id of a function or variable, which will then be in the module.
    #[inline]
    pub fn symbol_id(&mut self, global: Global) -> Id {
        if self.is_used.insert(global) {
            self.used.push(global);
        }
        self.context.symbol(global).id
    }

    /// The address of a global variable.
    pub fn variable(&mut self, global: Global) -> Result<Operand> {
        let data = &self.module.globals[global];
        // An entry point can have only one variable for each built-in.
        let is_input = self.target.is_shader && data.address_space == space::INPUT;
        let stated = is_input.then(|| stated_builtin(self.module, data)).flatten();
        match stated.or_else(|| builtins::variable(&data.name)) {
            Some(builtin) => self.builtin_variable(builtin, data.ty),
            None => Ok(Operand {
                id: self.symbol_id(global),
                ty: self.address_type(data.address_space, data.ty),
            }),
        }
    }

    pub fn builtin_variable(&mut self, builtin: BuiltIn, ty: Type) -> Result<Operand> {
        let mut decorations = SmallVec::<[Words; 3]>::new();
        decorations.push(Words::from_slice(&words![Decoration::BuiltIn, builtin]));
        if !self.target.is_shader {
            decorations.push(Words::from_slice(&words![Decoration::Constant]));
            let name = format!("__spirv_BuiltIn{builtin}");
            decorations.push(linkage(name.as_bytes(), LinkageType::Import));
        } else if must_be_flat(self.module, self.stage, space::INPUT, ty) {
            decorations.push(Words::from_slice(&words![Decoration::Flat]));
        }
        let annotations: SmallVec<[_; 3]> =
            decorations.iter().map(|decoration| (Op::Decorate, &decoration[..])).collect();
        let ty = self.pointers.to(space::INPUT, ty);
        let (ty_id, class) = (Some(self.type_id(ty)?), words![StorageClass::Input]);
        Ok(Operand {
            id: self.context.builder.intern_annotated(
                Op::Variable,
                ty_id,
                &class,
                &annotations,
                self.origin,
            ),
            ty,
        })
    }

    /// The constant memory that short fills with zeros copy from.
    pub fn zeros(&mut self) -> Result<Operand> {
        let contents = self.module.types.array(Type::I8, MAX_CLEARED_BYTES);
        let ty = self.pointers.to(space::CONSTANT, contents);
        let operands = words![StorageClass::UniformConstant, self.null(contents)?];
        let decorations =
            [&words![Decoration::Constant][..], &words![Decoration::Alignment, ZEROS_ALIGNMENT]];
        let (ty_id, annotations) =
            (self.type_id(ty)?, decorations.map(|decoration| (Op::Decorate, decoration)));
        Ok(Operand {
            id: self.context.builder.intern_annotated(
                Op::Variable,
                Some(ty_id),
                &operands,
                &annotations,
                self.origin,
            ),
            ty,
        })
    }

    fn define_variable(&mut self, global: Global, variable: &Variable) -> Result<()> {
        let module = self.module;
        let (data, id) = (&module.globals[global], self.context.symbol(global).id);
        let class = self.storage_class(data.address_space)?;
        let is_per_invocation =
            matches!(class, StorageClass::Input | StorageClass::Output | StorageClass::Private);
        if data.thread_local.is_some() && !is_per_invocation {
            return Err(Fault::unsupported("SPIR-V has no thread-local variables"));
        } else if matches!(
            class,
            StorageClass::Function | StorageClass::Generic | StorageClass::CodeSectionINTEL
        ) {
            return Err(Fault::unsupported(format!(
                "a global variable cannot be in addrspace({})",
                data.address_space
            )));
        }

        let (op, mut operands) = self.variable_head(data.address_space, data.ty)?;
        let is_imported = self.linkage_type(data) == Some(LinkageType::Import);
        // Constant memory cannot be left without contents, unless the type has no constants.
        let has_contents = |&initializer: &_| {
            !module.is_undefined(initializer)
                || class == StorageClass::UniformConstant
                    && module.types[data.ty].class != Class::Other
        };
        if let Some(initializer) =
            variable.initializer.filter(has_contents).filter(|_| !is_imported)
        {
            let is_cleared = class == StorageClass::Workgroup && self.target.is_shader;
            let contents = match class {
                StorageClass::Input => {
                    return Err(Fault::unsupported("an input cannot have an initializer"));
                }
                _ if is_cleared && module.is_zero(initializer) => self.null(data.ty)?,
                _ if is_cleared => {
                    return Err(Fault::unsupported(
                        "a shader's workgroup memory can only start as zeros",
                    ));
                }
                _ => self.constant_as(initializer, data.ty)?,
            };
            operands.push(contents.into());
        }
        let ty = self.address_type(data.address_space, data.ty);
        let ty = self.type_id(ty)?;
        self.context.builder.define(id, op, Some(ty), &operands, self.origin);

        self.align_variable(id, data.align, data.ty);
        if variable.is_constant && !variable.externally_initialized && !self.target.is_shader {
            self.decorate(id, &words![Decoration::Constant]);
        }
        if variable.externally_initialized && self.target.marks_host_access() {
            let mut decoration = Words::from_slice(&words![
                Decoration::HostAccessINTEL,
                spirel_spv::HostAccessQualifier::ReadWriteINTEL
            ]);
            decoration.extend(string_words(&data.name));
            self.decorate(id, &decoration);
        }
        self.name_symbol(global)
    }

    /// Writes `OpFunction` and the parameters, which it returns. `position` orders the functions.
    pub fn begin_function(
        &mut self,
        function: Global,
        position: usize,
    ) -> Result<SmallVec<[Operand; 8]>> {
        let (module, context) = (self.module, self.context);
        let (data, id) = (&module.globals[function], context.symbol(function).id);
        self.set_place(Place::of_global(function));
        if self.target.is_shader {
            self.stage = stage(module, data).and_then(execution_model);
        }
        let signature = context.signatures.of(function);
        let (result, ty) =
            (self.type_id(signature[0])?, self.function_type(signature.iter().copied())?);
        let kind = if data.is_defined() { FunctionKind::Root } else { FunctionKind::OnDemand };
        self.code.begin_function(id, kind, position as u64);
        self.code.value_as(id, Op::Function, result, words![self.function_control(data), ty]);
        self.decorate_from_attributes(id, module.attributes.of_result(data.attributes));
        self.name_symbol(function)?;

        let mut params = SmallVec::new();
        for (index, &ty) in signature[1..].iter().enumerate() {
            let ty_id = self.type_id(ty)?;
            let id = self.code.value(Op::FunctionParameter, ty_id, []);
            let attributes = module.attributes.of_param(data.attributes, index);
            self.decorate_from_attributes(id, attributes);
            // The host passes the bytes, and AMD's consumer reads the decoration as `byref` again.
            if attributes.has(AttrKind::ByRef)
                && (data.is_kernel() || self.target.vendor == Vendor::Amd)
            {
                self.decorate(
                    id,
                    &words![Decoration::FuncParamAttr, FunctionParameterAttribute::ByVal],
                );
            }
            params.push(Operand { id, ty });
        }
        if !data.attachments.is_empty() {
            self.describe_params(data, &params)?;
        }
        Ok(params)
    }

    /// Pure and Const are left out: consumers disagree on which is which.
    fn function_control(&self, function: &GlobalData) -> FunctionControl {
        let has_optnone =
            self.target.has(Extension::EXT_optnone) || self.target.has(Extension::INTEL_optnone);
        let attributes = self.module.attributes.of_function(function.attributes);
        let mut control = FunctionControl::None;
        if attributes.has(AttrKind::NoInline) {
            control = FunctionControl::DontInline;
        } else if attributes.has(AttrKind::AlwaysInline) {
            control = FunctionControl::Inline;
        }
        if has_optnone && attributes.has(AttrKind::OptNone) {
            control |= FunctionControl::OptNoneEXT;
        }
        control
    }

    /// What a function's metadata says of its parameters.
    fn describe_params(&mut self, function: &GlobalData, params: &[Operand]) -> Result<()> {
        let metadata = &self.module.metadata;
        let each = |kind| {
            let nodes = metadata
                .attached(&function.attachments, kind)
                .map_or(&[][..], |list| metadata.operands(list));
            params.iter().zip(nodes.iter().copied())
        };
        for (param, name) in each("kernel_arg_name") {
            let name: Words = string_words(metadata.string(name).unwrap_or_default()).collect();
            self.context.repeated.spend(name.len())?;
            self.annotate(param.id, Op::Name, &name);
        }
        for (param, qualifiers) in each("kernel_arg_type_qual") {
            let mut qualifiers =
                metadata.string(qualifiers).unwrap_or_default().split(|&byte| byte == b' ');
            if qualifiers.any(|qualifier| qualifier == b"volatile")
                && self.pointer_parts(param.ty).is_ok()
            {
                self.decorate(param.id, &words![Decoration::Volatile]);
            }
        }
        self.hint_params(function, params);
        each("spirv.ParameterDecorations")
            .try_for_each(|(param, list)| self.decorate_from_metadata(param.id, list))
    }

    /// `None` for what no other module can name.
    fn linkage_type(&self, symbol: &GlobalData) -> Option<LinkageType> {
        Some(match symbol.linkage {
            _ if !self.target.can_link(symbol) => return None,
            _ if !symbol.is_defined() => LinkageType::Import,
            _ if self.target.is_entry_point(self.module, symbol) || symbol.name.is_empty() => {
                return None;
            }
            Linkage::Private | Linkage::Internal => return None,
            // Its body is as good as the one elsewhere, and spares the module an import.
            Linkage::AvailableExternally if symbol.as_function().is_some() => return None,
            Linkage::AvailableExternally => LinkageType::Import,
            Linkage::LinkOnceOdr if self.target.has(Extension::KHR_linkonce_odr) => {
                LinkageType::LinkOnceODR
            }
            Linkage::Weak | Linkage::WeakOdr
                if self.target.has(Extension::AMD_weak_linkage) && !self.target.is_shader =>
            {
                LinkageType::WeakAMD
            }
            _ => LinkageType::Export,
        })
    }

    /// Gives a symbol its linkage or else its name, and the decorations that its metadata has.
    fn name_symbol(&mut self, global: Global) -> Result<()> {
        let module = self.module;
        let (data, id) = (&module.globals[global], self.context.symbol(global).id);
        let name = link_name(data);
        let decorations = module.metadata.attached(&data.attachments, "spirv.Decorations");
        let linkage_type = self.linkage_type(data);
        if name.contains(&0) && (linkage_type.is_some() || self.target.is_entry_point(module, data))
        {
            return Err(Fault::unsupported(format!(
                "the name {} has a zero byte, which ends a SPIR-V string",
                print::symbol(module, global)
            )));
        }
        match linkage_type {
            Some(_) if decorations.is_some_and(|list| states_linkage(module, list)) => {}
            Some(kind)
                if name.starts_with(b"llvm.")
                    && data.as_function().is_some()
                    && !self.target.options.compatibility.keeps_intrinsic_names =>
            {
                self.decorate(id, &linkage(&intrinsic_import_name(name), kind))
            }
            Some(kind) => self.decorate(id, &linkage(name, kind)),
            None if name.is_empty() || data.is_kernel() => {}
            None => self.annotate(id, Op::Name, &local_name(name)),
        }
        self.hint_symbol(id, data);
        decorations.map_or(Ok(()), |list| self.decorate_from_metadata(id, list))
    }
}

/// A leading 1 tells LLVM not to mangle the rest.
pub fn link_name(symbol: &GlobalData) -> &[u8] {
    symbol.name.strip_prefix(b"\x01").unwrap_or(&symbol.name)
}

/// Intel's runtime fails on a function with a comma or a parenthesis in its name.
fn local_name(name: &[u8]) -> Words {
    let plain = |&byte: &u8| if matches!(byte, b',' | b'(' | b')') { b'_' } else { byte };
    string_words(&name.iter().map(plain).collect::<SmallVec<[u8; 128]>>()).collect()
}

fn states_linkage(module: &Module, decorations: Md) -> bool {
    let number = |&node: &Md| module.metadata_bits(*module.metadata.operands(node).first()?);
    module
        .metadata
        .operands(decorations)
        .iter()
        .any(|node| number(node) == Some(Decoration::LinkageAttributes.0.into()))
}

fn linkage(name: &[u8], kind: LinkageType) -> Words {
    let mut decoration = Words::with_capacity(name.len() / 4 + 3);
    decoration.push(Decoration::LinkageAttributes.into());
    string_words(name).for_each(|word| decoration.push(word));
    decoration.push(kind.into());
    decoration
}

/// `llvm.genx.foo` is imported as `spirv.llvm_genx_foo`.
fn intrinsic_import_name(name: &[u8]) -> Vec<u8> {
    b"spirv."
        .iter()
        .copied()
        .chain(name.iter().map(|&byte| if byte == b'.' { b'_' } else { byte }))
        .collect()
}
