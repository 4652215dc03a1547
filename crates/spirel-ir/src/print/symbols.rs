//! The top level of a module: its header, comdats, variables, aliases and functions.

use super::Printer;
use super::names::symbol_order;
use crate::*;

impl Printer<'_> {
    pub(super) fn program(&mut self, bodies: &[Body]) {
        let module = self.module;
        self.name_symbols();
        self.locals.find_addresses_taken(module, bodies);
        let mut body_of = SecondaryMap::new();
        for body in bodies {
            body_of[body.function] = Some(body);
        }

        self.text_if(!module.comdats.is_empty(), "\n");
        // Bitcode can repeat a comdat.
        let mut comdats = foldhash::HashSet::default();
        for (name, kind) in module.comdats.iter().filter(|(name, _)| comdats.insert(name)) {
            self.text("$").name(name).text(" = comdat ").text(kind.keyword()).text("\n");
        }
        for (position, global) in symbol_order(module).into_iter().enumerate() {
            let data = &module.globals[global];
            self.text_if(position == 0 && data.as_function().is_none(), "\n");
            match &data.kind {
                _ if needs_no_declaration(data) => continue,
                GlobalKind::Function(function) => self.function(global, function, body_of[global]),
                GlobalKind::Variable(variable) => self.variable(global, variable),
                GlobalKind::Alias(aliasee) => self.alias(global, "alias", *aliasee),
                GlobalKind::IFunc(resolver) => self.alias(global, "ifunc", *resolver),
            };
        }
        self.group_definitions().metadata_definitions().addressed_intrinsics();

        // Only now is it known which structs to define.
        let opening = self.aside(|p| p.header().struct_definitions());
        self.out.insert_str(0, &opening);
    }

    /// Declares them by their types alone, which mention no further symbol or node.
    fn addressed_intrinsics(&mut self) -> &mut Self {
        let module = self.module;
        let addressed = std::mem::take(&mut self.names.addressed_intrinsics);
        self.separated("", addressed.into_iter().map(Global::new), |p, global| {
            let signature = module.signature_of(global);
            p.text("\ndeclare ").ty(signature.result).text(" ").symbol(global).text("(");
            p.list(signature.params.iter().copied(), Self::ty).ellipsis(signature).text(")");
            let space = module.globals[global].address_space;
            p.address_space(space, module.layout().program_space).text("\n")
        })
    }

    fn header(&mut self) -> &mut Self {
        let module = self.module;
        let properties = [
            ("source_filename = ", &module.source_filename[..]),
            ("target datalayout = ", module.layout().text.as_bytes()),
            ("target triple = ", &module.triple),
        ];
        let assembly = module.assembly.split_inclusive(|&byte| byte == b'\n');
        let assembly =
            assembly.map(|line| ("module asm ", line.strip_suffix(b"\n").unwrap_or(line)));
        let lines = properties.into_iter().filter(|(_, text)| !text.is_empty()).chain(assembly);
        self.separated("", lines, |p, (opening, text)| p.text(opening).quoted(text).text("\n"))
    }

    fn linkage(&mut self, global: &GlobalData) -> &mut Self {
        let is_declared_variable = global.as_variable().is_some() && !global.is_defined();
        if global.linkage != Linkage::External || is_declared_variable {
            self.word(global.linkage.keyword());
        }
        let is_implied = global.linkage.is_local()
            || global.visibility != Visibility::Default && global.linkage != Linkage::ExternWeak;
        self.text_if(global.dso_local && !is_implied, " dso_local");
        if global.visibility != Visibility::Default {
            self.word(global.visibility.keyword());
        }
        self.word(global.dll_storage.map_or("", DllStorage::keyword))
    }

    /// How a variable or an alias opens.
    fn assignment(&mut self, global: Global) -> &mut Self {
        let data = &self.module.globals[global];
        self.symbol(global).text(" =").linkage(data);
        self.optional(data.thread_local, |p, model| match model.keyword() {
            "" => p.word("thread_local"),
            model => p.word("thread_local(").text(model).text(")"),
        });
        self.word(data.unnamed_addr.map_or("", UnnamedAddr::keyword))
    }

    /// The section, comdat and alignment, each after `separator`.
    fn placement(&mut self, separator: &str, global: &GlobalData) -> &mut Self {
        let comdat = global.comdat.map(|comdat| &self.module.comdats[comdat.0 as usize].0);
        self.optional(global.section.as_ref(), |p, name| {
            p.text(separator).text("section ").quoted(name)
        });
        self.optional(comdat, |p, name| p.text(separator).text("comdat($").name(name).text(")"));
        self.optional(global.align.bytes(), |p, bytes| p.text(separator).text("align ").show(bytes))
    }

    fn variable(&mut self, global: Global, variable: &Variable) -> &mut Self {
        let data = &self.module.globals[global];
        self.assignment(global).address_space(data.address_space, 0);
        self.text_if(variable.externally_initialized, " externally_initialized");
        self.text(if variable.is_constant { " constant " } else { " global " }).ty(data.ty);
        self.optional(variable.initializer, |p, initializer| p.text(" ").constant(initializer));
        self.placement(", ", data).attachments(", ", data.attachments.iter().copied());
        self.group(data.attributes).text("\n")
    }

    fn alias(&mut self, global: Global, keyword: &str, target: Const) -> &mut Self {
        let ty = self.module.globals[global].ty;
        self.assignment(global).word(keyword).text(" ").ty(ty).text(", ");
        // LLVM reads the type from these expressions, and allows none before them.
        let op = match &self.module.constants[target].kind {
            ConstKind::Expr(expr) => Some(expr.op),
            _ => None,
        };
        match op {
            Some(ExprOp::Gep { .. } | ExprOp::Cast(_)) => self.constant(target),
            _ => self.typed_constant(target),
        };
        self.text("\n")
    }

    fn function(&mut self, global: Global, function: &Function, body: Option<&Body>) -> &mut Self {
        let module = self.module;
        let (data, signature) = (&module.globals[global], module.signature_of(global));
        let attachments = data.attachments.iter().copied();
        match body {
            Some(_) => self.text("\ndefine"),
            None => self.text("\ndeclare").attachments(" ", attachments.clone()),
        };
        self.linkage(data).convention(function.convention);
        self.attributes(module.attributes.of_result(data.attributes));
        self.text(" ").ty(signature.result).text(" ").symbol(global).text("(");
        self.list(signature.params.iter().enumerate(), |p, (index, &ty)| {
            p.ty(ty).attributes(module.attributes.of_param(data.attributes, index));
            p.optional(body, |p, _| p.text(" %").show(index))
        });
        self.ellipsis(signature).text(")").word(data.unnamed_addr.map_or("", UnnamedAddr::keyword));
        self.address_space(data.address_space, module.layout().program_space);
        self.group(data.attributes).placement(" ", data);
        self.optional(function.collector.as_ref(), |p, name| p.text(" gc ").quoted(name));
        let extras = [
            (" prefix ", function.prefix),
            (" prologue ", function.prologue),
            (" personality ", function.personality),
        ];
        for (keyword, value) in extras {
            self.optional(value, |p, value| p.text(keyword).typed_constant(value));
        }
        self.optional(body, |p, body| {
            p.attachments(" ", attachments).text(" {\n").body(body).text("}")
        });
        self.text("\n")
    }

    pub(super) fn convention(&mut self, convention: Convention) -> &mut Self {
        match convention.keyword() {
            _ if convention == Convention::C => self,
            Some(keyword) => self.word(keyword),
            None => self.text(" cc ").show(convention.0),
        }
    }
}

/// Calls to these have become other operations, perhaps with other arguments than were declared.
pub(super) fn needs_no_declaration(symbol: &GlobalData) -> bool {
    let name = &symbol.name;
    symbol.as_function().is_some()
        && (name.starts_with(b"llvm.dbg.") || Intrinsic::from_symbol(name).is_some())
}
