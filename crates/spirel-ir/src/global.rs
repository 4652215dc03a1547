//! The symbols of a module: functions, variables and aliases.

use cranelift_entity::entity_impl;

use crate::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Global(u32);
entity_impl!(Global, "global");

keywords! {
    Linkage {
        External = "external",
        Private = "private",
        Internal = "internal",
        AvailableExternally = "available_externally",
        LinkOnce = "linkonce",
        LinkOnceOdr = "linkonce_odr",
        Weak = "weak",
        WeakOdr = "weak_odr",
        Common = "common",
        Appending = "appending",
        ExternWeak = "extern_weak",
    }
}

impl Linkage {
    /// Whether no other module can name the symbol.
    pub const fn is_local(self) -> bool {
        matches!(self, Self::Private | Self::Internal)
    }
}

keywords! {
    Visibility { Default = "default", Hidden = "hidden", Protected = "protected", }
}

keywords! {
    UnnamedAddr { Global = "unnamed_addr", Local = "local_unnamed_addr", }
}

keywords! {
    DllStorage { Import = "dllimport", Export = "dllexport", }
}

keywords! {
    ThreadLocal {
        GeneralDynamic = "",
        LocalDynamic = "localdynamic",
        InitialExec = "initialexec",
        LocalExec = "localexec",
    }
}

keywords! {
    ComdatKind {
        Any = "any",
        ExactMatch = "exactmatch",
        Largest = "largest",
        NoDeduplicate = "nodeduplicate",
        SameSize = "samesize",
    }
}

/// An index into [`Module::comdats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comdat(pub u32);

#[derive(Clone, Debug)]
pub struct GlobalData {
    /// Empty for a numbered global such as `@0`.
    pub name: Name,
    pub kind: GlobalKind,
    /// The type of the value, or of the function; the symbol itself is a pointer.
    pub ty: Type,
    pub address_space: u32,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub dso_local: bool,
    pub unnamed_addr: Option<UnnamedAddr>,
    pub dll_storage: Option<DllStorage>,
    pub thread_local: Option<ThreadLocal>,
    pub align: Align,
    pub comdat: Option<Comdat>,
    pub section: Option<Box<[u8]>>,
    /// A variable's attributes are in the place of a function's own.
    pub attributes: AttrList,
    pub attachments: Vec<(MdKind, Md)>,
    /// Where a text input defines the symbol.
    pub offset: Option<u32>,
}

#[derive(Clone, Debug)]
pub enum GlobalKind {
    Function(Function),
    Variable(Variable),
    Alias(Const),
    IFunc(Const),
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub convention: Convention,
    /// Whether the program has a [`Body`] for it.
    pub is_defined: bool,
    pub personality: Option<Const>,
    pub prefix: Option<Const>,
    pub prologue: Option<Const>,
    pub collector: Option<Box<[u8]>>,
}

#[derive(Clone, Debug, Default)]
pub struct Variable {
    pub initializer: Option<Const>,
    pub is_constant: bool,
    pub externally_initialized: bool,
}

impl GlobalData {
    /// An external symbol in address space 0 with nothing else set.
    pub fn new(name: Name, ty: Type, kind: GlobalKind) -> Self {
        Self {
            name,
            kind,
            ty,
            address_space: 0,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            dso_local: false,
            unnamed_addr: None,
            dll_storage: None,
            thread_local: None,
            align: Align::UNSPECIFIED,
            comdat: None,
            section: None,
            attributes: AttrList::EMPTY,
            attachments: Vec::new(),
            offset: None,
        }
    }

    pub fn as_function(&self) -> Option<&Function> {
        match &self.kind {
            GlobalKind::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn as_variable(&self) -> Option<&Variable> {
        match &self.kind {
            GlobalKind::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    pub fn is_defined(&self) -> bool {
        match &self.kind {
            GlobalKind::Function(function) => function.is_defined,
            GlobalKind::Variable(variable) => variable.initializer.is_some(),
            GlobalKind::Alias(_) | GlobalKind::IFunc(_) => true,
        }
    }

    /// Whether this is the definition of a `spir_kernel` function.
    pub fn is_kernel(&self) -> bool {
        self.as_function().is_some_and(|f| f.is_defined && f.convention == Convention::SPIR_KERNEL)
    }
}
