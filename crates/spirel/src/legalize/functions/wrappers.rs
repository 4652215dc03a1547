//! Lets a function change for its direct callers alone, by putting a wrapper in its place.

use spirel_ir::*;

use super::set_convention;
use crate::legalize::globals::substitution::Substitution;

/// Makes each function internal. A new one that calls it takes over its symbol, its metadata and
/// every use but direct calls. The body keeps its global, which is what errors are located by.
pub(super) fn hide_behind_wrappers(program: &mut Program, functions: &[Global]) {
    let module = &mut program.module;
    let debug = module.metadata.kind("dbg");
    let mut wrappers = SecondaryMap::<Global, Option<Const>>::new();
    let mut bodies = Vec::new();
    for &function in functions {
        let mut wrapper = module.globals[function].clone();
        wrapper.attachments.retain(|&(kind, _)| Some(kind) != debug);
        let wrapper = module.globals.push(wrapper);
        wrappers[function] = Some(module.address_of(wrapper));

        let hidden = &mut module.globals[function];
        hidden.name = [&hidden.name[..], b".body"].concat().into();
        (hidden.linkage, hidden.visibility) = (Linkage::Internal, Visibility::Default);
        (hidden.comdat, hidden.dll_storage) = (None, None);
        hidden.attachments.retain(|&(kind, _)| Some(kind) == debug);
        set_convention(hidden, Convention::SPIR_FUNC);
        bodies.push(forwarding_body(module, wrapper, function));
    }

    let substitution = Substitution::of_globals(module, &wrappers);
    substitution.apply_outside_bodies(module);
    for body in &mut program.bodies {
        substitution.apply_but_to_callees(module, body);
        for inst in (0..body.inst_count()).map(Inst::new) {
            if let Op::Call { callee, site, .. } = body[inst].op
                && module.as_global(callee).is_some_and(|callee| wrappers[callee].is_some())
            {
                body[site].convention = Convention::SPIR_FUNC;
            }
        }
    }
    program.bodies.extend(bodies);
}

/// A body for `function` that hands its arguments to `callee`, which has the same signature.
pub(in crate::legalize) fn forwarding_body(
    module: &Module,
    function: Global,
    callee: Global,
) -> Body {
    let mut builder = Builder::new(module, function);
    let args: Vec<Value> = builder.body.params().map(Value::from).collect();
    let call = builder.body.call(module, callee, &args);
    let signature = module.signature_of(callee);
    // This is how LLVM hands on variable arguments.
    if signature.variadic
        && let Op::Call { site, .. } = call
    {
        builder.body[site].tail = TailKind::MustTail;
    }
    let result = builder.push(call, signature.result);
    builder.ret((signature.result != Type::VOID).then_some(result));
    builder.finish()
}
