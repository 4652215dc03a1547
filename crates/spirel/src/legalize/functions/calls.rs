//! Calls that do not match their callee: other types, variable arguments, or a callee that is a trap.

use spirel_ir::*;

use super::varargs::with_buffer;
use crate::fault::{Fault, Result};
use crate::legalize::expander::Expander;
use crate::legalize::survey::Role;
use crate::target::space;

impl Expander<'_, '_> {
    /// `operands` are the callee and the arguments, and `direct` is the function that the callee
    /// names, if it names one. `forwarded` holds variable arguments that are packed already.
    pub(in crate::legalize) fn adapted_call(
        &mut self,
        site: CallSite,
        direct: Option<(Global, Role)>,
        operands: &[Value],
        forwarded: Option<Value>,
        ty: Type,
    ) -> Result<Option<Value>> {
        let (module, callee, args) = (self.module, operands[0], &operands[1..]);
        let (callee, signature, takes_buffer) = match direct {
            Some((_, Role::Trap)) => {
                self.trap();
                return Ok((ty != Type::VOID).then(|| self.poison(ty)));
            }
            Some((function, role)) => (
                module.address_of(function).into(),
                module.globals[function].ty,
                role == Role::Variadic,
            ),
            None => (callee, with_buffer(module, site.signature), true),
        };
        let Signature { result, ref params, variadic } =
            *module.types.signature(signature).expect("a call has the type of a function");
        let fixed = &params[..params.len() - usize::from(takes_buffer)];

        let mut passed = Vec::with_capacity(params.len());
        for (index, &param) in fixed.iter().enumerate() {
            passed.push(self.coerce(args.get(index).copied(), param));
        }
        if takes_buffer {
            passed.push(forwarded.unwrap_or_else(|| {
                self.pack_variable_arguments(site.attributes, args, fixed.len())
            }));
        } else if forwarded.is_some() {
            return Err(Fault::unsupported(
                "`musttail` cannot hand variable arguments on to a builtin or to a function that takes none",
            ));
        } else if variadic {
            passed.extend(args.iter().skip(fixed.len()));
        }

        let declared = direct.map(|(function, _)| &module.globals[function]);
        let attributes = declared.map_or_else(
            || first_parameters(module, site.attributes, fixed.len()),
            |data| data.attributes,
        );
        let convention = declared
            .and_then(GlobalData::as_function)
            .map_or(site.convention, |function| function.convention);
        let site = self.body.add_site(CallSite {
            signature,
            attributes,
            convention,
            tail: TailKind::None,
        });
        let flags = if result == ty { self.flags } else { Flags::empty() };
        let args = self.body.add_values(passed);
        let returned = self.push(Op::Call { flags, site, callee, args }, result);
        Ok((ty != Type::VOID).then(|| self.coerce((result != Type::VOID).then_some(returned), ty)))
    }

    /// What a CPU would find in the register: as many of the low bits as both types have.
    fn coerce(&mut self, value: Option<Value>, ty: Type) -> Value {
        let module = self.module;
        let Some(value) = value else { return self.poison(ty) };
        let own = self.type_of(value);
        let spaces = [own, ty]
            .map(|ty| module.types.address_space(ty).filter(|_| module.types[ty].lanes == 0));
        match ([own, ty].map(|ty| module.types[ty].class), spaces) {
            _ if own == ty => value,
            (_, [Some(from), Some(to)])
                if [from, to].contains(&space::GENERIC)
                    && [from, to].into_iter().all(space::is_within_generic) =>
            {
                self.cast(CastOp::AddrSpaceCast, value, ty)
            }
            ([Class::Other, _] | [_, Class::Other], _) => self.poison(ty),
            ([Class::Aggregate, _] | [_, Class::Aggregate], _) => {
                let [own_layout, layout] = [own, ty].map(|ty| module.layout_of(ty));
                let align = own_layout.align.max(layout.align);
                let slot =
                    self.temporary(if own_layout.size > layout.size { own } else { ty }, align);
                self.store(slot, value, Access::aligned(align));
                self.load(ty, slot, Access::aligned(align))
            }
            _ => {
                let [from, to] = [own, ty].map(|ty| module.types.int(module.bit_width(ty) as u32));
                let bits = self.reinterpret(value, from);
                let bits = self.resize(CastOp::ZExt, bits, to);
                self.reinterpret(bits, ty)
            }
        }
    }
}

fn first_parameters(module: &Module, list: AttrList, count: usize) -> AttrList {
    let data = &module.attributes[list];
    module.attributes.add_list(AttrListData {
        params: data.params.iter().copied().take(count).collect(),
        ..data.clone()
    })
}
