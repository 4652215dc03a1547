//! AMD's feature predicates: questions about the device that its runtime answers, as
//! specialization constants, when it loads the module.

use std::collections::BTreeMap;

use spirel_ir::*;

use crate::builtins::spv::SpvIntrinsic;
use crate::target::space;

/// Tells the runtime which specialization constant stands for which feature of the device.
const PREDICATE_MAP: &str = "llvm.amdgcn.feature.predicate.ids";

/// `llvm.spv.named.boolean.spec.constant(-1, default, name)` gets one id for each name.
pub(super) fn number(Program { module, bodies }: &mut Program) {
    let is_predicate =
        |data: &GlobalData| SpvIntrinsic::recognize(&data.name) == Some(SpvIntrinsic::SpecConstant);
    let Some((declaration, _)) = module.globals.iter().find(|(_, data)| is_predicate(data)) else {
        return;
    };
    let mut ids = BTreeMap::new();
    for body in bodies {
        for inst in (0..body.inst_count()).map(Inst::new) {
            if let Op::Call { callee, args, .. } = body[inst].op
                && module.as_global(callee) == Some(declaration)
                && let [id, _, name] = body[args]
                && module.as_int(id) == Some(-1)
                && let Some(name) = predicate_name(module, name)
            {
                let next = ids.len() as u64;
                body[args][0] =
                    module.const_bits(Type::I32, *ids.entry(name).or_insert(next)).into();
            }
        }
    }
    let entries = ids.iter().flat_map(|(name, id)| [name, format!(" {id}\0").as_bytes()].concat());
    let bytes: Box<[u8]> = entries.collect();
    if !bytes.is_empty() {
        let ty = module.types.array(Type::I8, bytes.len() as u64);
        let initializer = Some(module.constants.intern(ty, ConstKind::Data(bytes)));
        let map = GlobalKind::Variable(Variable {
            initializer,
            is_constant: true,
            ..Variable::default()
        });
        module.globals.push(GlobalData {
            address_space: space::GLOBAL,
            ..GlobalData::new(PREDICATE_MAP.into(), ty, map)
        });
    }
}

fn predicate_name(module: &Module, name: Value) -> Option<&[u8]> {
    let ConstKind::Metadata(node) = module.constants[name.as_const()?].kind else { return None };
    module.metadata.string(module.metadata.operands(node).first().copied().unwrap_or(node))
}
