//! The requirements that the grammar leaves out, because they depend on a literal's value, on
//! another definition or on the environment.

use foldhash::HashSet;

use super::{Collector, Condition, Construct};
use crate::decode::string_bytes;
use crate::{AccessQualifier, Capability as C, Dim, Environment, Extension, GroupOperation};
use crate::{Op, StorageClass, Version};

/// What the rules remember of earlier definitions, by the numbers of their ids.
#[derive(Default)]
pub(super) struct Definitions {
    pub glsl_import: Option<u32>,
    pointer_types: HashSet<u32>,
    long_types: HashSet<u32>,
    /// In a shader, the types that hold numbers of 8 bits, and of 16.
    narrow_types: [HashSet<u32>; 2],
}

/// The operands of an `OpTypeImage` that requirements depend on.
struct Image {
    has_long_texels: bool,
    dim: Dim,
    is_arrayed: bool,
    is_multisampled: bool,
    is_storage: bool,
    is_read_write: bool,
}

impl Collector {
    /// Applies the rules to an instruction, given its opcode and the words after its first.
    pub(super) fn apply_rules(&mut self, op: Op, words: &[u32]) {
        if self.environment == Environment::Shader {
            self.narrow_storage(op, words);
        }
        match (op, words) {
            (Op::TypeInt, &[id, width, _]) => {
                if width == 64 {
                    self.definitions.long_types.insert(id);
                }
                self.need_any(integer_capabilities(width), Construct::IntegerType(width));
            }
            // With an encoding as a third operand, the grammar has the answer.
            (Op::TypeFloat, &[_, 16]) => self.need_any(&[C::Float16], Construct::FloatType(16)),
            (Op::TypeFloat, &[_, 64]) => self.need_any(&[C::Float64], Construct::FloatType(64)),
            (Op::TypeVector, &[_, component, length]) => {
                self.need_any(vector_capabilities(length), Construct::VectorType(length));
                if self.definitions.pointer_types.contains(&component) {
                    let construct = Construct::Other("a vector of pointers");
                    self.need_any(&[C::MaskedGatherScatterINTEL], construct);
                }
            }
            (Op::TypePointer | Op::TypeUntypedPointerKHR, &[id, ..]) => {
                self.definitions.pointer_types.insert(id);
            }
            (Op::TypeSampler, _) if self.environment == Environment::Kernel => {
                self.need_any(&[C::ImageBasic], Construct::Instruction(op));
            }
            (Op::TypeImage, &[_, texel, dim, _, arrayed, samples, sampled, _, ref access @ ..]) => {
                self.image_type(&Image {
                    has_long_texels: self.definitions.long_types.contains(&texel),
                    dim: Dim(dim),
                    is_arrayed: arrayed == 1,
                    is_multisampled: samples == 1,
                    is_storage: sampled == 2,
                    is_read_write: access == [AccessQualifier::ReadWrite.0],
                });
            }
            (Op::ExtInstImport, &[id, ref name @ ..]) => self.import(id, name),
            // The grammar lets the capability for clusters stand in for that of whole subgroups.
            (_, &[_, _, _, operation, ..])
                if (Op::GroupNonUniformIAdd..=Op::GroupNonUniformLogicalXor).contains(&op)
                    && operation <= GroupOperation::ExclusiveScan.0 =>
            {
                self.need_any(&[C::GroupNonUniformArithmetic], Construct::Instruction(op));
            }
            _ => {}
        }
    }

    /// Applies the rule for a module that has no entry point.
    pub(crate) fn library(&mut self) {
        self.need_any(&[C::Linkage], Construct::Other("a module without an entry point"));
    }

    /// Memory that others see needs a capability to hold narrow numbers.
    fn narrow_storage(&mut self, op: Op, words: &[u32]) {
        for (index, width) in [8, 16].into_iter().enumerate() {
            let narrow = &mut self.definitions.narrow_types[index];
            let is_narrow = match (op, words) {
                (Op::TypeInt | Op::TypeFloat, &[_, own, ..]) => own == width,
                (Op::TypeStruct, [_, members @ ..]) => members.iter().any(|id| narrow.contains(id)),
                (
                    Op::TypeVector | Op::TypeMatrix | Op::TypeArray | Op::TypeRuntimeArray,
                    [_, element, ..],
                ) => narrow.contains(element),
                (Op::TypePointer, &[_, class, pointee]) if narrow.contains(&pointee) => {
                    let construct = Construct::Other("a narrow number in shared storage");
                    self.need_any(storage_capabilities(StorageClass(class), width), construct);
                    continue;
                }
                _ => false,
            };
            narrow.extend(is_narrow.then(|| words[0]));
        }
    }

    fn image_type(&mut self, image: &Image) {
        let &Image { dim, is_arrayed, is_multisampled, is_storage, .. } = image;
        let is_kernel = self.environment == Environment::Kernel;
        let is_cube_array = dim == Dim::Cube && is_arrayed;
        let is_multisampled_storage = !is_kernel && is_storage && is_multisampled;
        let rules: [(bool, &[C], &str); 10] = [
            (is_kernel, &[C::ImageBasic], "an image"),
            (is_kernel && image.is_read_write, &[C::ImageReadWrite], "a read-write image"),
            (is_storage && dim == Dim::Dim1D, &[C::Image1D], "a 1D storage image"),
            (is_storage && dim == Dim::Buffer, &[C::ImageBuffer], "a storage texel buffer"),
            (is_storage && dim == Dim::Rect, &[C::ImageRect], "a rectangular storage image"),
            (is_cube_array, &[C::SampledCubeArray], "a cube array"),
            (is_cube_array && is_storage, &[C::ImageCubeArray], "a storage cube array"),
            (is_multisampled_storage, &[C::StorageImageMultisample], "a multisampled image"),
            (is_multisampled_storage && is_arrayed, &[C::ImageMSArray], "a multisampled array"),
            (!is_kernel && image.has_long_texels, &[C::Int64ImageEXT], "an image of 64-bit texels"),
        ];
        for (_, capabilities, phrase) in rules.into_iter().filter(|&(applies, ..)| applies) {
            self.need_any(capabilities, Construct::Other(phrase));
        }
    }

    fn import(&mut self, id: u32, name: &[u32]) {
        const NON_SEMANTIC: &str = "NonSemantic.";
        if string_bytes(name).eq("GLSL.std.450".bytes()) {
            self.definitions.glsl_import = Some(id);
        } else if string_bytes(name).take(NON_SEMANTIC.len()).eq(NON_SEMANTIC.bytes()) {
            let condition =
                Condition::Offered(Some(Version::V1_6), &[Extension::KHR_non_semantic_info]);
            self.add(condition, Construct::Other("non-semantic information"));
        }
    }

    fn need_any(&mut self, capabilities: &'static [C], construct: Construct) {
        if !capabilities.is_empty() {
            self.add(Condition::AnyCapability(capabilities), construct);
        }
    }
}

fn integer_capabilities(width: u32) -> &'static [C] {
    match width {
        4 => &[C::Int4TypeINTEL, C::ArbitraryPrecisionIntegersALTERA],
        8 => &[C::Int8],
        16 => &[C::Int16],
        32 => &[],
        64 => &[C::Int64],
        _ => &[C::ArbitraryPrecisionIntegersALTERA],
    }
}

fn storage_capabilities(class: StorageClass, width: u32) -> &'static [C] {
    match (class, width) {
        (StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer, 8) => {
            &[C::StorageBuffer8BitAccess]
        }
        (StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer, _) => {
            &[C::StorageBuffer16BitAccess]
        }
        (StorageClass::Uniform, 8) => &[C::UniformAndStorageBuffer8BitAccess],
        (StorageClass::Uniform, _) => &[C::UniformAndStorageBuffer16BitAccess],
        (StorageClass::PushConstant, 8) => &[C::StoragePushConstant8],
        (StorageClass::PushConstant, _) => &[C::StoragePushConstant16],
        (StorageClass::Input | StorageClass::Output, 16) => &[C::StorageInputOutput16],
        _ => &[],
    }
}

fn vector_capabilities(length: u32) -> &'static [C] {
    match length {
        2..=4 => &[],
        8 | 16 => &[C::Vector16, C::LongVectorEXT],
        _ => &[C::LongVectorEXT, C::VectorAnyINTEL],
    }
}
