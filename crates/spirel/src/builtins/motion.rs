//! `cl_intel_device_side_avc_motion_estimation`, whose functions are named like their instructions.

use spirel_spv::Op;

use super::{Builtin, Overload};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub op: Op,
    /// For a function that one stage shares with all: how its payload or result becomes the common
    /// kind, and how a payload comes back.
    pub conversions: Option<Conversions>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conversions {
    pub payload: Op,
    pub result: Op,
    pub back: Op,
}

/// `name` comes without its `intel_sub_group_avc_`.
pub(super) fn recognize(name: &str, overload: Overload) -> Option<Builtin> {
    let (stage, function) = name.split_once('_')?;
    let count = overload.0.len();
    let function = match (function, function.strip_prefix("get_streamout_")) {
        (_, Some(part)) if count == 2 => format!("get_streamout_single_reference_{part}"),
        (_, Some(part)) => format!("get_streamout_dual_reference_{part}"),
        ("configure_ipe", _) if count == 8 => "configure_ipe_luma".to_owned(),
        ("configure_ipe", _) => "configure_ipe_luma_chroma".to_owned(),
        ("evaluate_with_multi_reference", _) if count == 5 => format!("{function}_interlaced"),
        ("get_best_inter_distortion", _) => format!("{function}s"),
        ("set_skc_bilinear_filter_enable", _) => "set_bilinear_filter_enable".to_owned(),
        _ => function.to_owned(),
    };
    let motion = match instruction(stage, &function) {
        Some(op) => Motion { op, conversions: None },
        None => Motion {
            op: instruction("mce", &function)?,
            conversions: Some(Conversions {
                payload: instruction(stage, "convert_to_mce_payload")?,
                result: instruction(stage, "convert_to_mce_result")?,
                back: instruction("mce", &format!("convert_to_{stage}_payload"))?,
            }),
        },
    };
    Some(Builtin::Motion(motion))
}

fn instruction(stage: &str, function: &str) -> Option<Op> {
    let mut name = String::from("SubgroupAvc");
    for word in [stage].into_iter().chain(function.split('_')) {
        let (initial, rest) = word.split_at_checked(1)?;
        name += &(initial.to_ascii_uppercase() + rest);
    }
    Op::from_name(&(name + "INTEL"))
}
