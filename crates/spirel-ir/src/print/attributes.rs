//! Attributes, in place and in numbered groups.

use foldhash::HashMap;

use super::Printer;
use crate::syntax::*;
use crate::*;

/// The groups that the text has mentioned. Sets that read the same share one.
#[derive(Default)]
pub(super) struct Groups {
    by_set: HashMap<AttrSet, usize>,
    by_text: HashMap<String, usize>,
}

impl Printer<'_> {
    /// Each attribute after a space.
    pub(super) fn attributes(&mut self, set: &AttrSetData) -> &mut Self {
        self.separated("", &set.0, |p, attribute| p.text(" ").attribute(attribute))
    }

    /// A reference such as ` #0` to the function attributes in `list`, if it has any.
    pub(super) fn group(&mut self, list: AttrList) -> &mut Self {
        let set = self.module.attributes[list].function;
        let data = &self.module.attributes[set];
        if data.0.is_empty() {
            return self;
        }
        let number = self.groups.by_set.get(&set).copied().unwrap_or_else(|| {
            let text = self.aside(|p| p.separated(" ", &data.0, Self::attribute_in_group));
            let next = self.groups.by_text.len();
            let number = *self.groups.by_text.entry(text).or_insert(next);
            self.groups.by_set.insert(set, number);
            number
        });
        self.text(" #").show(number)
    }

    pub(super) fn group_definitions(&mut self) -> &mut Self {
        let mut groups = Vec::from_iter(std::mem::take(&mut self.groups).by_text);
        groups.sort_by_key(|&(_, number)| number);
        self.text_if(!groups.is_empty(), "\n");
        self.separated("", groups, |p, (text, number)| {
            p.show(format_args!("attributes #{number} = {{ {text} }}\n"))
        })
    }

    fn attribute_in_group(&mut self, attribute: &Attribute) -> &mut Self {
        match *attribute {
            Attribute::Int(kind @ (AttrKind::Align | AttrKind::AlignStack), bytes) => {
                self.text(kind.keyword()).text("=").show(bytes)
            }
            _ => self.attribute(attribute),
        }
    }

    pub(super) fn attribute(&mut self, attribute: &Attribute) -> &mut Self {
        match *attribute {
            Attribute::Flag(kind)
            | Attribute::Int(kind @ AttrKind::DeadOnReturn, DEAD_ON_RETURN_WHOLE) => {
                self.text(kind.keyword())
            }
            Attribute::Int(AttrKind::Align, bytes) => self.text("align ").show(bytes),
            Attribute::Int(kind, value) => {
                self.text(kind.keyword()).text("(").argument(kind, value).text(")")
            }
            Attribute::Type(kind, ty) => self.text(kind.keyword()).text("(").ty(ty).text(")"),
            Attribute::Range(low, high) => {
                let ty = self.module.constants[low].ty;
                self.text("range(").ty(ty).text(" ");
                self.list([low, high], |p, bound| p.integer_constant(bound, true)).text(")")
            }
            Attribute::Initializes(ref ranges) => {
                self.text("initializes(");
                self.list(ranges, |p, (low, high)| p.show(format_args!("({low}, {high})")))
                    .text(")")
            }
            Attribute::String { ref key, ref value } => self
                .quoted(key)
                .optional(Some(value).filter(|value| !value.is_empty()), |p, value| {
                    p.text("=").quoted(value)
                }),
        }
    }

    /// What stands between the parentheses of an integer attribute.
    fn argument(&mut self, kind: AttrKind, value: u64) -> &mut Self {
        let (high, low) = (value >> 32, value & u64::from(u32::MAX));
        match kind {
            AttrKind::AllocKind => {
                self.text("\"").separated(",", ALLOC_KINDS.split(value), Self::text).text("\"")
            }
            AttrKind::AllocSize if low == ALLOC_SIZE_NO_COUNT => self.show(high),
            AttrKind::AllocSize | AttrKind::VScaleRange => self.list([high, low], Self::show),
            AttrKind::Captures => {
                let (others, returned) = (value >> 4, value & 15);
                self.captured(others);
                if returned == others { self } else { self.text(", ret: ").captured(returned) }
            }
            AttrKind::DenormalFpEnv => {
                let (default, single) = (value & 15, value >> 4);
                self.denormal_mode(default);
                if single == default { self } else { self.text(", float: ").denormal_mode(single) }
            }
            AttrKind::Memory => self.memory(value),
            AttrKind::NoFpClass => self.separated(" ", FLOAT_CLASSES.split(value), Self::text),
            AttrKind::UwTable => self.keyword(UNWIND_TABLES, value),
            _ => self.show(value),
        }
    }

    fn keyword(&mut self, words: Words, value: u64) -> &mut Self {
        match words.keyword(value) {
            Some(keyword) => self.text(keyword),
            None => self.show(value),
        }
    }

    fn captured(&mut self, components: u64) -> &mut Self {
        if components == 0 {
            self.keyword(CAPTURES, 0)
        } else {
            self.list(CAPTURES.split(components), Self::text)
        }
    }

    fn denormal_mode(&mut self, mode: u64) -> &mut Self {
        self.keyword(DENORMAL_MODES, mode & 3).text("|").keyword(DENORMAL_MODES, mode >> 2)
    }

    fn memory(&mut self, effects: u64) -> &mut Self {
        let access_at = |location: u64| (effects & location) >> location.trailing_zeros();
        let default = access_at(MEMORY_OTHER);
        self.keyword(MEMORY_ACCESSES, default);
        for &(name, location) in MEMORY_LOCATIONS.0 {
            // A name for several locations is shorthand that older readers lack.
            if location.count_ones() == 2 && access_at(location) != default {
                self.text(", ").text(name).text(": ").keyword(MEMORY_ACCESSES, access_at(location));
            }
        }
        self
    }
}
