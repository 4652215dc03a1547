//! The capabilities that some versions of OpenCL lack, by its SPIR-V environment specification.
//!
//! Any other is in every version, or comes with an optional feature or extension of the device.

use spirel_spv::{Capability, Requirements};

use crate::Environment::{self, OpenCl2_0, OpenCl2_1, OpenCl2_2, OpenCl3_0};
use crate::ErrorKind;
use crate::fault::{Fault, Result};

const SINCE_2_0: &[Environment] = &[OpenCl2_0, OpenCl2_1, OpenCl2_2, OpenCl3_0];
const SINCE_2_2: &[Environment] = &[OpenCl2_2, OpenCl3_0];

const OFFERED_BY: [(Capability, &[Environment]); 10] = [
    (Capability::DeviceEnqueue, SINCE_2_0),
    (Capability::GenericPointer, SINCE_2_0),
    (Capability::Groups, SINCE_2_0),
    (Capability::ImageReadWrite, SINCE_2_0),
    (Capability::Pipes, SINCE_2_0),
    (Capability::NamedBarrier, SINCE_2_2),
    (Capability::SubgroupDispatch, SINCE_2_2),
    (Capability::PipeStorage, &[OpenCl2_2]),
    (Capability::Matrix, &[]),
    (Capability::Shader, &[]),
];

/// Fails at the first construct whose capability `environment` lacks.
pub fn check_capabilities(environment: Environment, requirements: &Requirements) -> Result<()> {
    let lacking = requirements.capabilities.iter().filter_map(|&(capability, cause)| {
        let &(_, offering) = OFFERED_BY.iter().find(|&&(known, _)| known == capability)?;
        (!environment.is_vulkan() && !offering.contains(&environment))
            .then_some((capability, cause, offering))
    });
    let Some((capability, cause, offering)) = lacking.min_by_key(|(_, cause, _)| cause.origin)
    else {
        return Ok(());
    };
    let message =
        format!("{} needs the capability {capability}, which {environment} lacks", cause.construct);
    let fault = Fault::new(ErrorKind::NotEnabled, message).located(cause.origin.into());
    Err(match offering.first() {
        Some(first) => fault.help(format!("{first} has it")),
        None => fault,
    })
}
