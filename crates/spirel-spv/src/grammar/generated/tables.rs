//! Names, operands and requirements of the Khronos grammars. Made by `cargo xtask grammar`.

use crate::grammar::OperandKind::*;
use crate::grammar::rows::*;
use crate::{Capability, Entry, Enumeration, Extension, Operand};
use crate::Version::*;

pub static ENUMERATIONS: [Group; 69] = [
    group((20524, 2), (0, 874), (0, 927)), // Op
    group((20756, 13), (874, 17), (927, 21)), // ImageOperands
    group((20876, 14), (891, 9), (948, 11)), // FPFastMathMode
    group((20908, 16), (900, 3), (959, 3)), // SelectionControl
    group((21438, 11), (903, 20), (962, 30)), // LoopControl
    group((21496, 15), (923, 6), (992, 7)), // FunctionControl
    group((21749, 15), (929, 15), (999, 19)), // MemorySemantics
    group((21925, 12), (944, 9), (1018, 12)), // MemoryAccess
    group((21948, 19), (953, 2), (1030, 2)), // KernelProfilingInfo
    group((22200, 8), (955, 12), (1032, 13)), // RayFlags
    group((22272, 19), (967, 4), (1045, 4)), // FragmentShadingRate
    group((22337, 22), (971, 3), (1049, 3)), // RawAccessChainOperands
    group((22440, 14), (974, 14), (1052, 14)), // SourceLanguage
    group((22694, 14), (988, 17), (1066, 23)), // ExecutionModel
    group((22784, 15), (1005, 4), (1089, 5)), // AddressingModel
    group((97, 11), (1009, 4), (1094, 5)), // MemoryModel
    group((118, 13), (1013, 98), (1099, 103)), // ExecutionMode
    group((25328, 12), (1111, 29), (1202, 38)), // StorageClass
    group((25387, 3), (1140, 8), (1240, 8)), // Dim
    group((25426, 21), (1148, 5), (1248, 5)), // SamplerAddressingMode
    group((25460, 17), (1153, 2), (1253, 2)), // SamplerFilterMode
    group((25721, 11), (1155, 42), (1255, 42)), // ImageFormat
    group((25820, 17), (1197, 20), (1297, 20)), // ImageChannelOrder
    group((26181, 20), (1217, 26), (1317, 26)), // ImageChannelDataType
    group((26213, 14), (1243, 4), (1343, 4)), // FPRoundingMode
    group((26246, 12), (1247, 2), (1347, 2)), // FPDenormMode
    group((26318, 17), (1249, 8), (1349, 8)), // QuantizationModes
    group((26342, 15), (1257, 2), (1357, 2)), // FPOperationMode
    group((26379, 13), (1259, 4), (1359, 4)), // OverflowModes
    group((26422, 11), (1263, 4), (1363, 4)), // LinkageType
    group((26459, 15), (1267, 3), (1367, 3)), // AccessQualifier
    group((26516, 19), (1270, 4), (1370, 4)), // HostAccessQualifier
    group((26625, 26), (1274, 9), (1374, 10)), // FunctionParameterAttribute
    group((29894, 10), (1283, 150), (1384, 198)), // Decoration
    group((26755, 7), (1433, 128), (1582, 150)), // BuiltIn
    group((32258, 5), (1561, 7), (1732, 8)), // Scope
    group((32455, 14), (1568, 7), (1740, 10)), // GroupOperation
    group((32498, 18), (1575, 3), (1750, 3)), // KernelEnqueueFlags
    group((131, 10), (1578, 295), (1753, 345)), // Capability
    group((39640, 20), (1873, 2), (2098, 2)), // RayQueryIntersection
    group((39777, 33), (1875, 3), (2100, 3)), // RayQueryCommittedIntersectionType
    group((39886, 33), (1878, 2), (2103, 2)), // RayQueryCandidateIntersectionType
    group((39970, 18), (1880, 1), (2105, 2)), // PackedVectorFormat
    group((40122, 25), (1881, 6), (2107, 6)), // CooperativeMatrixOperands
    group((40223, 23), (1887, 4), (2113, 4)), // CooperativeMatrixLayout
    group((40286, 20), (1891, 3), (2117, 3)), // CooperativeMatrixUse
    group((40318, 23), (1894, 3), (2120, 3)), // CooperativeMatrixReduce
    group((40350, 15), (1897, 5), (2123, 5)), // TensorClampMode
    group((40385, 24), (1902, 3), (2128, 3)), // TensorAddressingOperands
    group((40507, 27), (1905, 2), (2131, 4)), // InitializationModeQualifier
    group((40612, 16), (1907, 5), (2135, 5)), // LoadCacheControl
    group((40659, 17), (1912, 4), (2140, 4)), // StoreCacheControl
    group((40685, 29), (1916, 1), (2144, 1)), // NamedMaximumNumberOfRegisters
    group((41037, 32), (1917, 15), (2145, 15)), // MatrixMultiplyAccumulateOperands
    group((41145, 10), (1932, 8), (2160, 8)), // FPEncoding
    group((41215, 29), (1940, 4), (2168, 4)), // CooperativeVectorMatrixLayout
    group((41441, 13), (1944, 15), (2172, 15)), // ComponentType
    group((41558, 14), (1959, 6), (2187, 6)), // TensorOperands
    group((42713, 9), (1965, 162), (2193, 162)), // OpenClStd
    group((43312, 10), (2127, 81), (2355, 81)), // GlslStd450
    group((43956, 15), (2208, 37), (2436, 37)), // OpenClDebugInfo
    group((44277, 14), (2245, 20), (2473, 20)), // DebugInfoFlags
    group((44352, 30), (2265, 8), (2493, 8)), // DebugBaseTypeAttributeEncoding
    group((44401, 18), (2273, 3), (2501, 3)), // DebugCompositeType
    group((43385, 18), (2276, 4), (2504, 4)), // DebugTypeQualifier
    group((43853, 14), (2280, 10), (2508, 10)), // DebugOperation
    group((43910, 19), (2290, 2), (2518, 2)), // DebugImportedEntity
    group((44682, 15), (2292, 44), (2520, 44)), // ShaderDebugInfo
    group((44725, 20), (2336, 1), (2564, 1)), // BuildIdentifierFlags
];

pub static ENTRIES: [Entry; 2337] = [
    entry(0, (0, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Nop
    entry(1, (3, 5), 2, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Undef
    entry(2, (8, 15), 0, (0, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SourceContinued
    entry(3, (23, 6), 0, (1, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Source
    entry(4, (29, 15), 0, (0, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SourceExtension
    entry(5, (44, 4), 0, (5, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Name
    entry(6, (48, 10), 0, (7, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // MemberName
    entry(7, (58, 6), 1, (0, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // String
    entry(8, (64, 4), 0, (10, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Line
    entry(10, (68, 9), 0, (0, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Extension
    entry(11, (77, 13), 1, (0, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ExtInstImport
    entry(12, (90, 7), 2, (13, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ExtInst
    entry(14, (97, 11), 0, (16, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // MemoryModel
    entry(15, (108, 10), 0, (18, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // EntryPoint
    entry(16, (118, 13), 0, (22, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ExecutionMode
    entry(17, (131, 10), 0, (24, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Capability
    entry(19, (141, 8), 1, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeVoid
    entry(20, (149, 8), 1, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeBool
    entry(21, (157, 7), 1, (25, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeInt
    entry(22, (164, 9), 1, (27, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeFloat
    entry(23, (173, 10), 1, (29, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeVector
    entry(24, (183, 10), 1, (29, 2), (0, 1), (0, 0), (Some(V1_0), V1_6)), // TypeMatrix
    entry(25, (193, 9), 1, (31, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeImage
    entry(26, (202, 11), 1, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeSampler
    entry(27, (213, 16), 1, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeSampledImage
    entry(28, (229, 9), 1, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeArray
    entry(29, (238, 16), 1, (39, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // TypeRuntimeArray
    entry(30, (254, 10), 1, (42, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeStruct
    entry(31, (264, 10), 1, (0, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // TypeOpaque
    entry(32, (274, 11), 1, (43, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypePointer
    entry(33, (285, 12), 1, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // TypeFunction
    entry(34, (297, 9), 1, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // TypeEvent
    entry(35, (306, 15), 1, (0, 0), (3, 1), (0, 0), (Some(V1_0), V1_6)), // TypeDeviceEvent
    entry(36, (321, 13), 1, (0, 0), (4, 1), (0, 0), (Some(V1_0), V1_6)), // TypeReserveId
    entry(37, (334, 9), 1, (0, 0), (3, 1), (0, 0), (Some(V1_0), V1_6)), // TypeQueue
    entry(38, (343, 8), 1, (47, 1), (4, 1), (0, 0), (Some(V1_0), V1_6)), // TypePipe
    entry(39, (351, 18), 0, (48, 2), (5, 2), (0, 0), (Some(V1_0), V1_6)), // TypeForwardPointer
    entry(41, (369, 12), 2, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConstantTrue
    entry(42, (381, 13), 2, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConstantFalse
    entry(43, (394, 8), 2, (50, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Constant
    entry(44, (402, 17), 2, (42, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConstantComposite
    entry(45, (419, 15), 2, (51, 3), (7, 1), (0, 0), (Some(V1_0), V1_6)), // ConstantSampler
    entry(46, (434, 12), 2, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConstantNull
    entry(48, (446, 16), 2, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SpecConstantTrue
    entry(49, (462, 17), 2, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SpecConstantFalse
    entry(50, (479, 12), 2, (50, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SpecConstant
    entry(51, (491, 21), 2, (42, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SpecConstantComposite
    entry(52, (512, 14), 2, (54, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SpecConstantOp
    entry(54, (526, 8), 2, (55, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Function
    entry(55, (534, 17), 2, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FunctionParameter
    entry(56, (551, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FunctionEnd
    entry(57, (562, 12), 2, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FunctionCall
    entry(59, (574, 8), 2, (57, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Variable
    entry(60, (582, 17), 2, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImageTexelPointer
    entry(61, (599, 4), 2, (62, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Load
    entry(62, (603, 5), 0, (64, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Store
    entry(63, (608, 10), 0, (67, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CopyMemory
    entry(64, (618, 15), 0, (71, 5), (8, 2), (0, 0), (Some(V1_0), V1_6)), // CopyMemorySized
    entry(65, (633, 11), 2, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AccessChain
    entry(66, (644, 19), 2, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // InBoundsAccessChain
    entry(67, (663, 14), 2, (76, 3), (10, 4), (0, 0), (Some(V1_0), V1_6)), // PtrAccessChain
    entry(68, (677, 11), 2, (29, 2), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ArrayLength
    entry(69, (688, 22), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GenericPtrMemSemantics
    entry(70, (710, 22), 2, (76, 3), (14, 1), (0, 0), (Some(V1_0), V1_6)), // InBoundsPtrAccessChain
    entry(71, (732, 8), 0, (79, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Decorate
    entry(72, (740, 14), 0, (81, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // MemberDecorate
    entry(73, (754, 15), 1, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DecorationGroup
    entry(74, (769, 13), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // GroupDecorate
    entry(75, (782, 19), 0, (84, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // GroupMemberDecorate
    entry(77, (801, 20), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // VectorExtractDynamic
    entry(78, (821, 19), 2, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // VectorInsertDynamic
    entry(79, (840, 13), 2, (86, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // VectorShuffle
    entry(80, (853, 18), 2, (42, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CompositeConstruct
    entry(81, (871, 16), 2, (89, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CompositeExtract
    entry(82, (887, 15), 2, (86, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CompositeInsert
    entry(83, (902, 10), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CopyObject
    entry(84, (912, 9), 2, (39, 1), (0, 1), (0, 0), (Some(V1_0), V1_6)), // Transpose
    entry(86, (921, 12), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SampledImage
    entry(87, (933, 22), 2, (91, 3), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSampleImplicitLod
    entry(88, (955, 22), 2, (94, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImageSampleExplicitLod
    entry(89, (977, 26), 2, (97, 4), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSampleDrefImplicitLod
    entry(90, (1003, 26), 2, (101, 4), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSampleDrefExplicitLod
    entry(91, (1029, 26), 2, (91, 3), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSampleProjImplicitLod
    entry(92, (1055, 26), 2, (94, 3), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSampleProjExplicitLod
    entry(93, (1081, 30), 2, (97, 4), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSampleProjDrefImplicitLod
    entry(94, (1111, 30), 2, (101, 4), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSampleProjDrefExplicitLod
    entry(95, (1141, 10), 2, (91, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImageFetch
    entry(96, (1151, 11), 2, (97, 4), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageGather
    entry(97, (1162, 15), 2, (97, 4), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageDrefGather
    entry(98, (1177, 9), 2, (91, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImageRead
    entry(99, (1186, 10), 0, (97, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImageWrite
    entry(100, (1196, 5), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Image
    entry(101, (1201, 16), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ImageQueryFormat
    entry(102, (1217, 15), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ImageQueryOrder
    entry(103, (1232, 17), 2, (40, 2), (15, 2), (0, 0), (Some(V1_0), V1_6)), // ImageQuerySizeLod
    entry(104, (1249, 14), 2, (39, 1), (15, 2), (0, 0), (Some(V1_0), V1_6)), // ImageQuerySize
    entry(105, (1263, 13), 2, (40, 2), (17, 1), (0, 0), (Some(V1_0), V1_6)), // ImageQueryLod
    entry(106, (1276, 16), 2, (39, 1), (15, 2), (0, 0), (Some(V1_0), V1_6)), // ImageQueryLevels
    entry(107, (1292, 17), 2, (39, 1), (15, 2), (0, 0), (Some(V1_0), V1_6)), // ImageQuerySamples
    entry(109, (1309, 11), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConvertFToU
    entry(110, (1320, 11), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConvertFToS
    entry(111, (1331, 11), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConvertSToF
    entry(112, (1342, 11), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConvertUToF
    entry(113, (1353, 8), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UConvert
    entry(114, (1361, 8), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SConvert
    entry(115, (1369, 8), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FConvert
    entry(116, (1377, 13), 2, (39, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // QuantizeToF16
    entry(117, (1390, 13), 2, (39, 1), (5, 2), (0, 0), (Some(V1_0), V1_6)), // ConvertPtrToU
    entry(118, (1403, 14), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // SatConvertSToU
    entry(119, (1417, 14), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // SatConvertUToS
    entry(120, (1431, 13), 2, (39, 1), (5, 2), (0, 0), (Some(V1_0), V1_6)), // ConvertUToPtr
    entry(121, (1444, 16), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // PtrCastToGeneric
    entry(122, (1460, 16), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GenericCastToPtr
    entry(123, (1476, 24), 2, (48, 2), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GenericCastToPtrExplicit
    entry(124, (1500, 7), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Bitcast
    entry(126, (1507, 7), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SNegate
    entry(127, (1514, 7), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FNegate
    entry(128, (1521, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IAdd
    entry(129, (1525, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FAdd
    entry(130, (1529, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ISub
    entry(131, (1533, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FSub
    entry(132, (1537, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IMul
    entry(133, (1541, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FMul
    entry(134, (1545, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UDiv
    entry(135, (1549, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SDiv
    entry(136, (1553, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FDiv
    entry(137, (1557, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UMod
    entry(138, (1561, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SRem
    entry(139, (1565, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SMod
    entry(140, (1569, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FRem
    entry(141, (1573, 4), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FMod
    entry(142, (1577, 17), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // VectorTimesScalar
    entry(143, (1594, 17), 2, (40, 2), (0, 1), (0, 0), (Some(V1_0), V1_6)), // MatrixTimesScalar
    entry(144, (1611, 17), 2, (40, 2), (0, 1), (0, 0), (Some(V1_0), V1_6)), // VectorTimesMatrix
    entry(145, (1628, 17), 2, (40, 2), (0, 1), (0, 0), (Some(V1_0), V1_6)), // MatrixTimesVector
    entry(146, (1645, 17), 2, (40, 2), (0, 1), (0, 0), (Some(V1_0), V1_6)), // MatrixTimesMatrix
    entry(147, (1662, 12), 2, (40, 2), (0, 1), (0, 0), (Some(V1_0), V1_6)), // OuterProduct
    entry(148, (1674, 3), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Dot
    entry(149, (1677, 9), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IAddCarry
    entry(150, (1686, 10), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ISubBorrow
    entry(151, (1696, 12), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UMulExtended
    entry(152, (1708, 12), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SMulExtended
    entry(154, (1720, 3), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Any
    entry(155, (1723, 3), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // All
    entry(156, (1726, 5), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IsNan
    entry(157, (1731, 5), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IsInf
    entry(158, (1736, 8), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // IsFinite
    entry(159, (1744, 8), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // IsNormal
    entry(160, (1752, 10), 2, (39, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // SignBitSet
    entry(161, (1762, 13), 2, (40, 2), (2, 1), (0, 0), (Some(V1_0), V1_5)), // LessOrGreater
    entry(162, (1775, 7), 2, (40, 2), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Ordered
    entry(163, (1782, 9), 2, (40, 2), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Unordered
    entry(164, (1791, 12), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LogicalEqual
    entry(165, (1803, 15), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LogicalNotEqual
    entry(166, (1818, 9), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LogicalOr
    entry(167, (1827, 10), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LogicalAnd
    entry(168, (1837, 10), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LogicalNot
    entry(169, (1847, 6), 2, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Select
    entry(170, (1853, 6), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IEqual
    entry(171, (1859, 9), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // INotEqual
    entry(172, (1868, 12), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UGreaterThan
    entry(173, (1880, 12), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SGreaterThan
    entry(174, (1892, 17), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UGreaterThanEqual
    entry(175, (1909, 17), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SGreaterThanEqual
    entry(176, (1926, 9), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ULessThan
    entry(177, (1935, 9), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SLessThan
    entry(178, (1944, 14), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ULessThanEqual
    entry(179, (1958, 14), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SLessThanEqual
    entry(180, (1972, 9), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FOrdEqual
    entry(181, (1981, 11), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FUnordEqual
    entry(182, (1992, 12), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FOrdNotEqual
    entry(183, (2004, 14), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FUnordNotEqual
    entry(184, (2018, 12), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FOrdLessThan
    entry(185, (2030, 14), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FUnordLessThan
    entry(186, (2044, 15), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FOrdGreaterThan
    entry(187, (2059, 17), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FUnordGreaterThan
    entry(188, (2076, 17), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FOrdLessThanEqual
    entry(189, (2093, 19), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FUnordLessThanEqual
    entry(190, (2112, 20), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FOrdGreaterThanEqual
    entry(191, (2132, 22), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FUnordGreaterThanEqual
    entry(194, (2154, 17), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ShiftRightLogical
    entry(195, (2171, 20), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ShiftRightArithmetic
    entry(196, (2191, 16), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ShiftLeftLogical
    entry(197, (2207, 9), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BitwiseOr
    entry(198, (2216, 10), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BitwiseXor
    entry(199, (2226, 10), 2, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BitwiseAnd
    entry(200, (2236, 3), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Not
    entry(201, (2239, 14), 2, (105, 4), (18, 2), (0, 0), (Some(V1_0), V1_6)), // BitFieldInsert
    entry(202, (2253, 16), 2, (59, 3), (18, 2), (0, 0), (Some(V1_0), V1_6)), // BitFieldSExtract
    entry(203, (2269, 16), 2, (59, 3), (18, 2), (0, 0), (Some(V1_0), V1_6)), // BitFieldUExtract
    entry(204, (2285, 10), 2, (39, 1), (18, 2), (0, 0), (Some(V1_0), V1_6)), // BitReverse
    entry(205, (2295, 8), 2, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BitCount
    entry(207, (2303, 4), 2, (39, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DPdx
    entry(208, (2307, 4), 2, (39, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DPdy
    entry(209, (2311, 6), 2, (39, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Fwidth
    entry(210, (2317, 8), 2, (39, 1), (20, 1), (0, 0), (Some(V1_0), V1_6)), // DPdxFine
    entry(211, (2325, 8), 2, (39, 1), (20, 1), (0, 0), (Some(V1_0), V1_6)), // DPdyFine
    entry(212, (2333, 10), 2, (39, 1), (20, 1), (0, 0), (Some(V1_0), V1_6)), // FwidthFine
    entry(213, (2343, 10), 2, (39, 1), (20, 1), (0, 0), (Some(V1_0), V1_6)), // DPdxCoarse
    entry(214, (2353, 10), 2, (39, 1), (20, 1), (0, 0), (Some(V1_0), V1_6)), // DPdyCoarse
    entry(215, (2363, 12), 2, (39, 1), (20, 1), (0, 0), (Some(V1_0), V1_6)), // FwidthCoarse
    entry(218, (2375, 10), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // EmitVertex
    entry(219, (2385, 12), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // EndPrimitive
    entry(220, (2397, 16), 0, (39, 1), (22, 1), (0, 0), (Some(V1_0), V1_6)), // EmitStreamVertex
    entry(221, (2413, 18), 0, (39, 1), (22, 1), (0, 0), (Some(V1_0), V1_6)), // EndStreamPrimitive
    entry(224, (2431, 14), 0, (109, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ControlBarrier
    entry(225, (2445, 13), 0, (112, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // MemoryBarrier
    entry(227, (2458, 10), 2, (114, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicLoad
    entry(228, (2468, 11), 0, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicStore
    entry(229, (2479, 14), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicExchange
    entry(230, (2493, 21), 2, (121, 6), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicCompareExchange
    entry(231, (2514, 25), 2, (121, 6), (2, 1), (0, 0), (Some(V1_0), V1_3)), // AtomicCompareExchangeWeak
    entry(232, (2539, 16), 2, (114, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicIIncrement
    entry(233, (2555, 16), 2, (114, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicIDecrement
    entry(234, (2571, 10), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicIAdd
    entry(235, (2581, 10), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicISub
    entry(236, (2591, 10), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicSMin
    entry(237, (2601, 10), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicUMin
    entry(238, (2611, 10), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicSMax
    entry(239, (2621, 10), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicUMax
    entry(240, (2631, 9), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicAnd
    entry(241, (2640, 8), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicOr
    entry(242, (2648, 9), 2, (117, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicXor
    entry(245, (2657, 3), 2, (127, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Phi
    entry(246, (2660, 9), 0, (128, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LoopMerge
    entry(247, (2669, 14), 0, (131, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SelectionMerge
    entry(248, (2683, 5), 1, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Label
    entry(249, (2688, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Branch
    entry(250, (2694, 17), 0, (133, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BranchConditional
    entry(251, (2711, 6), 0, (137, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Switch
    entry(252, (2717, 4), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Kill
    entry(253, (2721, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Return
    entry(254, (2727, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ReturnValue
    entry(255, (2738, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unreachable
    entry(256, (2749, 13), 0, (29, 2), (2, 1), (0, 0), (Some(V1_0), V1_6)), // LifetimeStart
    entry(257, (2762, 12), 0, (29, 2), (2, 1), (0, 0), (Some(V1_0), V1_6)), // LifetimeStop
    entry(259, (2774, 14), 2, (140, 6), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GroupAsyncCopy
    entry(260, (2788, 15), 0, (146, 3), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GroupWaitEvents
    entry(261, (2803, 8), 2, (149, 2), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupAll
    entry(262, (2811, 8), 2, (149, 2), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupAny
    entry(263, (2819, 14), 2, (146, 3), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupBroadcast
    entry(264, (2833, 9), 2, (151, 3), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupIAdd
    entry(265, (2842, 9), 2, (151, 3), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupFAdd
    entry(266, (2851, 9), 2, (151, 3), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupFMin
    entry(267, (2860, 9), 2, (151, 3), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupUMin
    entry(268, (2869, 9), 2, (151, 3), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupSMin
    entry(269, (2878, 9), 2, (151, 3), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupFMax
    entry(270, (2887, 9), 2, (151, 3), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupUMax
    entry(271, (2896, 9), 2, (151, 3), (23, 1), (0, 0), (Some(V1_0), V1_6)), // GroupSMax
    entry(274, (2905, 8), 2, (105, 4), (4, 1), (0, 0), (Some(V1_0), V1_6)), // ReadPipe
    entry(275, (2913, 9), 2, (105, 4), (4, 1), (0, 0), (Some(V1_0), V1_6)), // WritePipe
    entry(276, (2922, 16), 2, (154, 6), (4, 1), (0, 0), (Some(V1_0), V1_6)), // ReservedReadPipe
    entry(277, (2938, 17), 2, (154, 6), (4, 1), (0, 0), (Some(V1_0), V1_6)), // ReservedWritePipe
    entry(278, (2955, 22), 2, (105, 4), (4, 1), (0, 0), (Some(V1_0), V1_6)), // ReserveReadPipePackets
    entry(279, (2977, 23), 2, (105, 4), (4, 1), (0, 0), (Some(V1_0), V1_6)), // ReserveWritePipePackets
    entry(280, (3000, 14), 0, (105, 4), (4, 1), (0, 0), (Some(V1_0), V1_6)), // CommitReadPipe
    entry(281, (3014, 15), 0, (105, 4), (4, 1), (0, 0), (Some(V1_0), V1_6)), // CommitWritePipe
    entry(282, (3029, 16), 2, (39, 1), (4, 1), (0, 0), (Some(V1_0), V1_6)), // IsValidReserveId
    entry(283, (3045, 17), 2, (59, 3), (4, 1), (0, 0), (Some(V1_0), V1_6)), // GetNumPipePackets
    entry(284, (3062, 17), 2, (59, 3), (4, 1), (0, 0), (Some(V1_0), V1_6)), // GetMaxPipePackets
    entry(285, (3079, 27), 2, (160, 5), (4, 1), (0, 0), (Some(V1_0), V1_6)), // GroupReserveReadPipePackets
    entry(286, (3106, 28), 2, (160, 5), (4, 1), (0, 0), (Some(V1_0), V1_6)), // GroupReserveWritePipePackets
    entry(287, (3134, 19), 0, (160, 5), (4, 1), (0, 0), (Some(V1_0), V1_6)), // GroupCommitReadPipe
    entry(288, (3153, 20), 0, (160, 5), (4, 1), (0, 0), (Some(V1_0), V1_6)), // GroupCommitWritePipe
    entry(291, (3173, 13), 2, (105, 4), (3, 1), (0, 0), (Some(V1_0), V1_6)), // EnqueueMarker
    entry(292, (3186, 13), 2, (165, 11), (3, 1), (0, 0), (Some(V1_0), V1_6)), // EnqueueKernel
    entry(293, (3199, 29), 2, (176, 5), (3, 1), (0, 0), (Some(V1_0), V1_6)), // GetKernelNDrangeSubGroupCount
    entry(294, (3228, 31), 2, (176, 5), (3, 1), (0, 0), (Some(V1_0), V1_6)), // GetKernelNDrangeMaxSubGroupSize
    entry(295, (3259, 22), 2, (105, 4), (3, 1), (0, 0), (Some(V1_0), V1_6)), // GetKernelWorkGroupSize
    entry(296, (3281, 39), 2, (105, 4), (3, 1), (0, 0), (Some(V1_0), V1_6)), // GetKernelPreferredWorkGroupSizeMultiple
    entry(297, (3320, 11), 0, (39, 1), (3, 1), (0, 0), (Some(V1_0), V1_6)), // RetainEvent
    entry(298, (3331, 12), 0, (39, 1), (3, 1), (0, 0), (Some(V1_0), V1_6)), // ReleaseEvent
    entry(299, (3343, 15), 2, (0, 0), (3, 1), (0, 0), (Some(V1_0), V1_6)), // CreateUserEvent
    entry(300, (3358, 12), 2, (39, 1), (3, 1), (0, 0), (Some(V1_0), V1_6)), // IsValidEvent
    entry(301, (3370, 18), 0, (40, 2), (3, 1), (0, 0), (Some(V1_0), V1_6)), // SetUserEventStatus
    entry(302, (3388, 25), 0, (59, 3), (3, 1), (0, 0), (Some(V1_0), V1_6)), // CaptureEventProfilingInfo
    entry(303, (3413, 15), 2, (0, 0), (3, 1), (0, 0), (Some(V1_0), V1_6)), // GetDefaultQueue
    entry(304, (3428, 12), 2, (59, 3), (3, 1), (0, 0), (Some(V1_0), V1_6)), // BuildNDRange
    entry(305, (3440, 28), 2, (91, 3), (24, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSparseSampleImplicitLod
    entry(306, (3468, 28), 2, (94, 3), (24, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSparseSampleExplicitLod
    entry(307, (3496, 32), 2, (97, 4), (24, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSparseSampleDrefImplicitLod
    entry(308, (3528, 32), 2, (101, 4), (24, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSparseSampleDrefExplicitLod
    entry(309, (3560, 32), 2, (91, 3), (24, 1), (0, 0), (None, V1_6)), // ImageSparseSampleProjImplicitLod
    entry(310, (3592, 32), 2, (94, 3), (24, 1), (0, 0), (None, V1_6)), // ImageSparseSampleProjExplicitLod
    entry(311, (3624, 36), 2, (97, 4), (24, 1), (0, 0), (None, V1_6)), // ImageSparseSampleProjDrefImplicitLod
    entry(312, (3660, 36), 2, (101, 4), (24, 1), (0, 0), (None, V1_6)), // ImageSparseSampleProjDrefExplicitLod
    entry(313, (3696, 16), 2, (91, 3), (24, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSparseFetch
    entry(314, (3712, 17), 2, (97, 4), (24, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSparseGather
    entry(315, (3729, 21), 2, (97, 4), (24, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSparseDrefGather
    entry(316, (3750, 25), 2, (39, 1), (24, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSparseTexelsResident
    entry(317, (3775, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NoLine
    entry(318, (3781, 20), 2, (114, 3), (2, 1), (0, 0), (Some(V1_0), V1_6)), // AtomicFlagTestAndSet
    entry(319, (3801, 15), 0, (114, 3), (2, 1), (0, 0), (Some(V1_0), V1_6)), // AtomicFlagClear
    entry(320, (3816, 15), 2, (91, 3), (24, 1), (0, 0), (Some(V1_0), V1_6)), // ImageSparseRead
    entry(321, (3831, 6), 2, (39, 1), (14, 1), (0, 0), (Some(V1_1), V1_6)), // SizeOf
    entry(322, (3837, 15), 1, (0, 0), (25, 1), (0, 0), (Some(V1_1), V1_6)), // TypePipeStorage
    entry(323, (3852, 19), 2, (181, 3), (25, 1), (0, 0), (Some(V1_1), V1_6)), // ConstantPipeStorage
    entry(324, (3871, 25), 2, (39, 1), (25, 1), (0, 0), (Some(V1_1), V1_6)), // CreatePipeFromPipeStorage
    entry(325, (3896, 34), 2, (176, 5), (26, 1), (0, 0), (Some(V1_1), V1_6)), // GetKernelLocalSizeForSubgroupCount
    entry(326, (3930, 24), 2, (105, 4), (26, 1), (0, 0), (Some(V1_1), V1_6)), // GetKernelMaxNumSubgroups
    entry(327, (3954, 16), 1, (0, 0), (27, 1), (0, 0), (Some(V1_1), V1_6)), // TypeNamedBarrier
    entry(328, (3970, 22), 2, (39, 1), (27, 1), (0, 0), (Some(V1_1), V1_6)), // NamedBarrierInitialize
    entry(329, (3992, 18), 0, (114, 3), (27, 1), (0, 0), (Some(V1_1), V1_6)), // MemoryNamedBarrier
    entry(330, (4010, 15), 0, (0, 1), (0, 0), (0, 0), (Some(V1_1), V1_6)), // ModuleProcessed
    entry(331, (4025, 15), 0, (22, 2), (0, 0), (0, 0), (Some(V1_2), V1_6)), // ExecutionModeId
    entry(332, (4040, 10), 0, (79, 2), (0, 0), (0, 1), (Some(V1_2), V1_6)), // DecorateId
    entry(333, (4050, 20), 2, (184, 1), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformElect
    entry(334, (4070, 18), 2, (149, 2), (29, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformAll
    entry(335, (4088, 18), 2, (149, 2), (29, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformAny
    entry(336, (4106, 23), 2, (149, 2), (29, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformAllEqual
    entry(337, (4129, 24), 2, (146, 3), (30, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBroadcast
    entry(338, (4153, 29), 2, (149, 2), (30, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBroadcastFirst
    entry(339, (4182, 21), 2, (149, 2), (30, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBallot
    entry(340, (4203, 28), 2, (149, 2), (30, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformInverseBallot
    entry(341, (4231, 31), 2, (146, 3), (30, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBallotBitExtract
    entry(342, (4262, 29), 2, (151, 3), (30, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBallotBitCount
    entry(343, (4291, 28), 2, (149, 2), (30, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBallotFindLSB
    entry(344, (4319, 28), 2, (149, 2), (30, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBallotFindMSB
    entry(345, (4347, 22), 2, (146, 3), (31, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformShuffle
    entry(346, (4369, 25), 2, (146, 3), (31, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformShuffleXor
    entry(347, (4394, 24), 2, (146, 3), (32, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformShuffleUp
    entry(348, (4418, 26), 2, (146, 3), (32, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformShuffleDown
    entry(349, (4444, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformIAdd
    entry(350, (4463, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformFAdd
    entry(351, (4482, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformIMul
    entry(352, (4501, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformFMul
    entry(353, (4520, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformSMin
    entry(354, (4539, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformUMin
    entry(355, (4558, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformFMin
    entry(356, (4577, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformSMax
    entry(357, (4596, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformUMax
    entry(358, (4615, 19), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformFMax
    entry(359, (4634, 25), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBitwiseAnd
    entry(360, (4659, 24), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBitwiseOr
    entry(361, (4683, 25), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBitwiseXor
    entry(362, (4708, 25), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformLogicalAnd
    entry(363, (4733, 24), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformLogicalOr
    entry(364, (4757, 25), 2, (185, 4), (33, 3), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformLogicalXor
    entry(365, (4782, 28), 2, (146, 3), (36, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformQuadBroadcast
    entry(366, (4810, 23), 2, (146, 3), (36, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformQuadSwap
    entry(400, (4833, 11), 2, (39, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // CopyLogical
    entry(401, (4844, 8), 2, (40, 2), (0, 0), (0, 0), (Some(V1_4), V1_6)), // PtrEqual
    entry(402, (4852, 11), 2, (40, 2), (0, 0), (0, 0), (Some(V1_4), V1_6)), // PtrNotEqual
    entry(403, (4863, 7), 2, (40, 2), (37, 3), (0, 0), (Some(V1_4), V1_6)), // PtrDiff
    entry(4160, (4870, 22), 2, (189, 2), (40, 1), (0, 0), (None, V1_6)), // ColorAttachmentReadEXT
    entry(4161, (4892, 22), 2, (191, 1), (41, 1), (0, 0), (None, V1_6)), // DepthAttachmentReadEXT
    entry(4162, (4914, 24), 2, (191, 1), (42, 1), (0, 0), (None, V1_6)), // StencilAttachmentReadEXT
    entry(4163, (4938, 13), 1, (192, 3), (43, 1), (0, 0), (None, V1_6)), // TypeTensorARM
    entry(4164, (4951, 13), 2, (195, 3), (43, 1), (0, 0), (None, V1_6)), // TensorReadARM
    entry(4165, (4964, 14), 0, (198, 4), (43, 1), (0, 0), (None, V1_6)), // TensorWriteARM
    entry(4166, (4978, 18), 2, (40, 2), (43, 1), (0, 0), (None, V1_6)), // TensorQuerySizeARM
    entry(4181, (4996, 16), 2, (202, 1), (44, 1), (0, 0), (None, V1_6)), // GraphConstantARM
    entry(4182, (5012, 18), 0, (203, 3), (44, 1), (0, 0), (None, V1_6)), // GraphEntryPointARM
    entry(4183, (5030, 8), 2, (0, 0), (44, 1), (0, 0), (None, V1_6)), // GraphARM
    entry(4184, (5038, 13), 2, (45, 2), (44, 1), (0, 0), (None, V1_6)), // GraphInputARM
    entry(4185, (5051, 17), 0, (76, 3), (44, 1), (0, 0), (None, V1_6)), // GraphSetOutputARM
    entry(4186, (5068, 11), 0, (0, 0), (44, 1), (0, 0), (None, V1_6)), // GraphEndARM
    entry(4190, (5079, 12), 1, (206, 2), (44, 1), (0, 0), (None, V1_6)), // TypeGraphARM
    entry(4195, (5091, 17), 2, (40, 2), (45, 1), (0, 0), (None, V1_6)), // BitcastExtractEXT
    entry(4416, (5108, 19), 0, (0, 0), (1, 1), (1, 1), (Some(V1_6), V1_6)), // TerminateInvocation
    entry(4417, (5127, 21), 1, (208, 1), (46, 1), (0, 0), (None, V1_6)), // TypeUntypedPointerKHR
    entry(4418, (5148, 18), 2, (209, 3), (46, 1), (0, 0), (None, V1_6)), // UntypedVariableKHR
    entry(4419, (5166, 21), 2, (76, 3), (46, 1), (0, 0), (None, V1_6)), // UntypedAccessChainKHR
    entry(4420, (5187, 29), 2, (76, 3), (46, 1), (0, 0), (None, V1_6)), // UntypedInBoundsAccessChainKHR
    entry(4421, (5216, 17), 2, (39, 1), (47, 1), (2, 1), (None, V1_6)), // SubgroupBallotKHR
    entry(4422, (5233, 26), 2, (39, 1), (47, 1), (2, 1), (None, V1_6)), // SubgroupFirstInvocationKHR
    entry(4423, (5259, 24), 2, (212, 4), (46, 1), (0, 0), (None, V1_6)), // UntypedPtrAccessChainKHR
    entry(4424, (5283, 32), 2, (212, 4), (46, 1), (0, 0), (None, V1_6)), // UntypedInBoundsPtrAccessChainKHR
    entry(4425, (5315, 21), 2, (216, 3), (46, 1), (0, 0), (None, V1_6)), // UntypedArrayLengthKHR
    entry(4426, (5336, 18), 0, (219, 5), (46, 1), (0, 0), (None, V1_6)), // UntypedPrefetchKHR
    entry(4427, (5354, 6), 2, (59, 3), (48, 1), (0, 0), (None, V1_6)), // FmaKHR
    entry(4428, (5360, 14), 2, (39, 1), (49, 1), (3, 1), (None, V1_6)), // SubgroupAllKHR
    entry(4429, (5374, 14), 2, (39, 1), (49, 1), (3, 1), (None, V1_6)), // SubgroupAnyKHR
    entry(4430, (5388, 19), 2, (39, 1), (49, 1), (3, 1), (None, V1_6)), // SubgroupAllEqualKHR
    entry(4431, (5407, 24), 2, (224, 4), (50, 1), (0, 0), (None, V1_6)), // GroupNonUniformRotateKHR
    entry(4432, (5431, 25), 2, (40, 2), (47, 1), (2, 1), (None, V1_6)), // SubgroupReadInvocationKHR
    entry(4433, (5456, 25), 2, (13, 3), (0, 0), (4, 1), (None, V1_6)), // ExtInstWithForwardRefsKHR
    entry(4434, (5481, 24), 2, (228, 9), (46, 1), (0, 0), (None, V1_6)), // UntypedGroupAsyncCopyKHR
    entry(4445, (5505, 11), 0, (237, 11), (51, 1), (5, 1), (None, V1_6)), // TraceRayKHR
    entry(4446, (5516, 18), 0, (40, 2), (51, 1), (5, 1), (None, V1_6)), // ExecuteCallableKHR
    entry(4447, (5534, 34), 2, (39, 1), (52, 2), (6, 2), (None, V1_6)), // ConvertUToAccelerationStructureKHR
    entry(4448, (5568, 21), 0, (0, 0), (51, 1), (5, 1), (None, V1_6)), // IgnoreIntersectionKHR
    entry(4449, (5589, 15), 0, (0, 0), (51, 1), (5, 1), (None, V1_6)), // TerminateRayKHR
    entry(4450, (5604, 4), 2, (248, 3), (54, 1), (8, 1), (Some(V1_6), V1_6)), // SDot
    entry(4451, (5608, 4), 2, (248, 3), (54, 1), (8, 1), (Some(V1_6), V1_6)), // UDot
    entry(4452, (5612, 5), 2, (248, 3), (54, 1), (8, 1), (Some(V1_6), V1_6)), // SUDot
    entry(4453, (5617, 10), 2, (251, 4), (54, 1), (8, 1), (Some(V1_6), V1_6)), // SDotAccSat
    entry(4454, (5627, 10), 2, (251, 4), (54, 1), (8, 1), (Some(V1_6), V1_6)), // UDotAccSat
    entry(4455, (5637, 11), 2, (251, 4), (54, 1), (8, 1), (Some(V1_6), V1_6)), // SUDotAccSat
    entry(4456, (5648, 24), 1, (255, 5), (55, 1), (0, 0), (None, V1_6)), // TypeCooperativeMatrixKHR
    entry(4457, (5672, 24), 2, (260, 4), (55, 1), (0, 0), (None, V1_6)), // CooperativeMatrixLoadKHR
    entry(4458, (5696, 25), 0, (264, 5), (55, 1), (0, 0), (None, V1_6)), // CooperativeMatrixStoreKHR
    entry(4459, (5721, 26), 2, (269, 4), (55, 1), (0, 0), (None, V1_6)), // CooperativeMatrixMulAddKHR
    entry(4460, (5747, 26), 2, (39, 1), (55, 1), (0, 0), (None, V1_6)), // CooperativeMatrixLengthKHR
    entry(4461, (5773, 29), 2, (39, 1), (56, 1), (0, 0), (None, V1_6)), // ConstantCompositeReplicateEXT
    entry(4462, (5802, 33), 2, (39, 1), (56, 1), (0, 0), (None, V1_6)), // SpecConstantCompositeReplicateEXT
    entry(4463, (5835, 30), 2, (39, 1), (56, 1), (0, 0), (None, V1_6)), // CompositeConstructReplicateEXT
    entry(4472, (5865, 15), 1, (0, 0), (57, 1), (9, 1), (None, V1_6)), // TypeRayQueryKHR
    entry(4473, (5880, 21), 0, (273, 8), (57, 1), (9, 1), (None, V1_6)), // RayQueryInitializeKHR
    entry(4474, (5901, 20), 0, (39, 1), (57, 1), (9, 1), (None, V1_6)), // RayQueryTerminateKHR
    entry(4475, (5921, 31), 0, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGenerateIntersectionKHR
    entry(4476, (5952, 30), 0, (39, 1), (57, 1), (9, 1), (None, V1_6)), // RayQueryConfirmIntersectionKHR
    entry(4477, (5982, 18), 2, (39, 1), (57, 1), (9, 1), (None, V1_6)), // RayQueryProceedKHR
    entry(4479, (6000, 30), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionTypeKHR
    entry(4480, (6030, 23), 2, (59, 3), (58, 1), (0, 0), (None, V1_6)), // ImageSampleWeightedQCOM
    entry(4481, (6053, 18), 2, (59, 3), (59, 1), (0, 0), (None, V1_6)), // ImageBoxFilterQCOM
    entry(4482, (6071, 22), 2, (176, 5), (60, 1), (0, 0), (None, V1_6)), // ImageBlockMatchSSDQCOM
    entry(4483, (6093, 22), 2, (176, 5), (60, 1), (0, 0), (None, V1_6)), // ImageBlockMatchSADQCOM
    entry(4497, (6115, 16), 2, (39, 1), (61, 1), (0, 0), (None, V1_6)), // BitCastArrayQCOM
    entry(4500, (6131, 28), 2, (176, 5), (62, 1), (0, 0), (None, V1_6)), // ImageBlockMatchWindowSSDQCOM
    entry(4501, (6159, 28), 2, (176, 5), (62, 1), (0, 0), (None, V1_6)), // ImageBlockMatchWindowSADQCOM
    entry(4502, (6187, 28), 2, (176, 5), (62, 1), (0, 0), (None, V1_6)), // ImageBlockMatchGatherSSDQCOM
    entry(4503, (6215, 28), 2, (176, 5), (62, 1), (0, 0), (None, V1_6)), // ImageBlockMatchGatherSADQCOM
    entry(4540, (6243, 29), 2, (39, 1), (61, 1), (0, 0), (None, V1_6)), // CompositeConstructCoopMatQCOM
    entry(4541, (6272, 27), 2, (39, 1), (61, 1), (0, 0), (None, V1_6)), // CompositeExtractCoopMatQCOM
    entry(4542, (6299, 19), 2, (40, 2), (61, 1), (0, 0), (None, V1_6)), // ExtractSubArrayQCOM
    entry(5000, (6318, 22), 2, (151, 3), (23, 1), (10, 1), (None, V1_6)), // GroupIAddNonUniformAMD
    entry(5001, (6340, 22), 2, (151, 3), (23, 1), (10, 1), (None, V1_6)), // GroupFAddNonUniformAMD
    entry(5002, (6362, 22), 2, (151, 3), (23, 1), (10, 1), (None, V1_6)), // GroupFMinNonUniformAMD
    entry(5003, (6384, 22), 2, (151, 3), (23, 1), (10, 1), (None, V1_6)), // GroupUMinNonUniformAMD
    entry(5004, (6406, 22), 2, (151, 3), (23, 1), (10, 1), (None, V1_6)), // GroupSMinNonUniformAMD
    entry(5005, (6428, 22), 2, (151, 3), (23, 1), (10, 1), (None, V1_6)), // GroupFMaxNonUniformAMD
    entry(5006, (6450, 22), 2, (151, 3), (23, 1), (10, 1), (None, V1_6)), // GroupUMaxNonUniformAMD
    entry(5007, (6472, 22), 2, (151, 3), (23, 1), (10, 1), (None, V1_6)), // GroupSMaxNonUniformAMD
    entry(5011, (6494, 20), 2, (40, 2), (63, 1), (11, 1), (None, V1_6)), // FragmentMaskFetchAMD
    entry(5012, (6514, 16), 2, (59, 3), (63, 1), (11, 1), (None, V1_6)), // FragmentFetchAMD
    entry(5056, (6530, 12), 2, (184, 1), (64, 1), (0, 0), (None, V1_6)), // ReadClockKHR
    entry(5074, (6542, 24), 2, (146, 3), (65, 1), (0, 0), (None, V1_6)), // AllocateNodePayloadsAMDX
    entry(5075, (6566, 23), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // EnqueueNodePayloadsAMDX
    entry(5076, (6589, 24), 1, (39, 1), (65, 1), (0, 0), (None, V1_6)), // TypeNodePayloadArrayAMDX
    entry(5078, (6613, 28), 2, (39, 1), (65, 1), (0, 0), (None, V1_6)), // FinishWritingNodePayloadAMDX
    entry(5090, (6641, 26), 2, (39, 1), (65, 1), (0, 0), (None, V1_6)), // NodePayloadArrayLengthAMDX
    entry(5101, (6667, 22), 2, (40, 2), (65, 1), (0, 0), (None, V1_6)), // IsNodePayloadValidAMDX
    entry(5103, (6689, 18), 1, (0, 1), (65, 1), (0, 0), (None, V1_6)), // ConstantStringAMDX
    entry(5104, (6707, 22), 1, (0, 1), (65, 1), (0, 0), (None, V1_6)), // SpecConstantStringAMDX
    entry(5110, (6729, 25), 2, (39, 1), (66, 1), (0, 0), (None, V1_6)), // GroupNonUniformQuadAllKHR
    entry(5111, (6754, 25), 2, (39, 1), (66, 1), (0, 0), (None, V1_6)), // GroupNonUniformQuadAnyKHR
    entry(5115, (6779, 13), 1, (208, 1), (67, 1), (0, 0), (None, V1_6)), // TypeBufferEXT
    entry(5119, (6792, 16), 2, (39, 1), (67, 1), (0, 0), (None, V1_6)), // BufferPointerEXT
    entry(5121, (6808, 8), 0, (40, 2), (68, 1), (0, 0), (None, V1_6)), // AbortKHR
    entry(5126, (6816, 27), 2, (105, 4), (67, 1), (0, 0), (None, V1_6)), // UntypedImageTexelPointerEXT
    entry(5127, (6843, 19), 0, (81, 3), (67, 1), (0, 0), (None, V1_6)), // MemberDecorateIdEXT
    entry(5129, (6862, 17), 2, (39, 1), (67, 1), (0, 0), (None, V1_6)), // ConstantSizeOfEXT
    entry(5147, (6879, 15), 2, (281, 1), (69, 1), (0, 0), (None, V1_6)), // ConstantDataKHR
    entry(5148, (6894, 19), 2, (281, 1), (69, 1), (0, 0), (None, V1_6)), // SpecConstantDataKHR
    entry(5158, (6913, 9), 2, (0, 0), (70, 1), (0, 0), (None, V1_6)), // PoisonKHR
    entry(5159, (6922, 9), 2, (39, 1), (70, 1), (0, 0), (None, V1_6)), // FreezeKHR
    entry(5249, (6931, 26), 0, (282, 14), (71, 2), (0, 0), (None, V1_6)), // HitObjectRecordHitMotionNV
    entry(5250, (6957, 35), 0, (296, 13), (71, 2), (0, 0), (None, V1_6)), // HitObjectRecordHitWithIndexMotionNV
    entry(5251, (6992, 27), 0, (309, 7), (71, 2), (0, 0), (None, V1_6)), // HitObjectRecordMissMotionNV
    entry(5252, (7019, 27), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetWorldToObjectNV
    entry(5253, (7046, 27), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetObjectToWorldNV
    entry(5254, (7073, 32), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetObjectRayDirectionNV
    entry(5255, (7105, 29), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetObjectRayOriginNV
    entry(5256, (7134, 25), 0, (296, 13), (71, 2), (0, 0), (None, V1_6)), // HitObjectTraceRayMotionNV
    entry(5257, (7159, 38), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetShaderRecordBufferHandleNV
    entry(5258, (7197, 43), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetShaderBindingTableRecordIndexNV
    entry(5259, (7240, 22), 0, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectRecordEmptyNV
    entry(5260, (7262, 19), 0, (316, 12), (73, 1), (0, 0), (None, V1_6)), // HitObjectTraceRayNV
    entry(5261, (7281, 20), 0, (296, 13), (73, 1), (0, 0), (None, V1_6)), // HitObjectRecordHitNV
    entry(5262, (7301, 29), 0, (316, 12), (73, 1), (0, 0), (None, V1_6)), // HitObjectRecordHitWithIndexNV
    entry(5263, (7330, 21), 0, (154, 6), (73, 1), (0, 0), (None, V1_6)), // HitObjectRecordMissNV
    entry(5264, (7351, 24), 0, (40, 2), (73, 1), (0, 0), (None, V1_6)), // HitObjectExecuteShaderNV
    entry(5265, (7375, 25), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetCurrentTimeNV
    entry(5266, (7400, 24), 0, (40, 2), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetAttributesNV
    entry(5267, (7424, 21), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetHitKindNV
    entry(5268, (7445, 28), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetPrimitiveIndexNV
    entry(5269, (7473, 27), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetGeometryIndexNV
    entry(5270, (7500, 24), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetInstanceIdNV
    entry(5271, (7524, 33), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetInstanceCustomIndexNV
    entry(5272, (7557, 31), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetWorldRayDirectionNV
    entry(5273, (7588, 28), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetWorldRayOriginNV
    entry(5274, (7616, 21), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetRayTMaxNV
    entry(5275, (7637, 21), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectGetRayTMinNV
    entry(5276, (7658, 18), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectIsEmptyNV
    entry(5277, (7676, 16), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectIsHitNV
    entry(5278, (7692, 17), 2, (39, 1), (73, 1), (0, 0), (None, V1_6)), // HitObjectIsMissNV
    entry(5279, (7709, 28), 0, (192, 3), (73, 1), (0, 0), (None, V1_6)), // ReorderThreadWithHitObjectNV
    entry(5280, (7737, 23), 0, (40, 2), (73, 1), (0, 0), (None, V1_6)), // ReorderThreadWithHintNV
    entry(5281, (7760, 15), 1, (0, 0), (73, 1), (0, 0), (None, V1_6)), // TypeHitObjectNV
    entry(5283, (7775, 22), 2, (328, 5), (74, 1), (12, 1), (None, V1_6)), // ImageSampleFootprintNV
    entry(5288, (7797, 15), 1, (40, 2), (75, 2), (0, 0), (None, V1_6)), // TypeVectorIdEXT
    entry(5289, (7812, 28), 2, (333, 11), (77, 1), (0, 0), (None, V1_6)), // CooperativeVectorMatrixMulNV
    entry(5290, (7840, 41), 0, (344, 7), (78, 1), (0, 0), (None, V1_6)), // CooperativeVectorOuterProductAccumulateNV
    entry(5291, (7881, 38), 0, (59, 3), (78, 1), (0, 0), (None, V1_6)), // CooperativeVectorReduceSumAccumulateNV
    entry(5292, (7919, 31), 2, (351, 14), (77, 1), (0, 0), (None, V1_6)), // CooperativeVectorMatrixMulAddNV
    entry(5293, (7950, 26), 2, (39, 1), (79, 1), (0, 0), (None, V1_6)), // CooperativeMatrixConvertNV
    entry(5294, (7976, 16), 0, (365, 4), (80, 1), (0, 0), (None, V1_6)), // EmitMeshTasksEXT
    entry(5295, (7992, 17), 0, (40, 2), (80, 1), (0, 0), (None, V1_6)), // SetMeshOutputsEXT
    entry(5296, (8009, 27), 2, (39, 1), (81, 1), (0, 0), (None, V1_6)), // GroupNonUniformPartitionEXT
    entry(5299, (8036, 32), 0, (40, 2), (82, 1), (13, 1), (None, V1_6)), // WritePackedPrimitiveIndices4x8NV
    entry(5300, (8068, 34), 2, (176, 5), (83, 1), (0, 0), (None, V1_6)), // FetchMicroTriangleVertexPositionNV
    entry(5301, (8102, 37), 2, (176, 5), (83, 1), (0, 0), (None, V1_6)), // FetchMicroTriangleVertexBarycentricNV
    entry(5302, (8139, 23), 2, (64, 3), (77, 1), (0, 0), (None, V1_6)), // CooperativeVectorLoadNV
    entry(5303, (8162, 24), 0, (369, 4), (77, 1), (0, 0), (None, V1_6)), // CooperativeVectorStoreNV
    entry(5304, (8186, 27), 0, (105, 4), (84, 1), (0, 0), (None, V1_6)), // HitObjectRecordFromQueryEXT
    entry(5305, (8213, 22), 0, (309, 7), (84, 1), (0, 0), (None, V1_6)), // HitObjectRecordMissEXT
    entry(5306, (8235, 28), 0, (273, 8), (85, 2), (0, 0), (None, V1_6)), // HitObjectRecordMissMotionEXT
    entry(5307, (8263, 50), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetIntersectionTriangleVertexPositionsEXT
    entry(5308, (8313, 23), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetRayFlagsEXT
    entry(5309, (8336, 44), 0, (40, 2), (84, 1), (0, 0), (None, V1_6)), // HitObjectSetShaderBindingTableRecordIndexEXT
    entry(5310, (8380, 32), 0, (373, 4), (84, 1), (0, 0), (None, V1_6)), // HitObjectReorderExecuteShaderEXT
    entry(5311, (8412, 31), 0, (377, 14), (84, 1), (0, 0), (None, V1_6)), // HitObjectTraceReorderExecuteEXT
    entry(5312, (8443, 37), 0, (391, 15), (85, 2), (0, 0), (None, V1_6)), // HitObjectTraceMotionReorderExecuteEXT
    entry(5313, (8480, 16), 1, (0, 0), (84, 1), (0, 0), (None, V1_6)), // TypeHitObjectEXT
    entry(5314, (8496, 24), 0, (40, 2), (84, 1), (0, 0), (None, V1_6)), // ReorderThreadWithHintEXT
    entry(5315, (8520, 29), 0, (192, 3), (84, 1), (0, 0), (None, V1_6)), // ReorderThreadWithHitObjectEXT
    entry(5316, (8549, 20), 0, (316, 12), (84, 1), (0, 0), (None, V1_6)), // HitObjectTraceRayEXT
    entry(5317, (8569, 26), 0, (296, 13), (85, 2), (0, 0), (None, V1_6)), // HitObjectTraceRayMotionEXT
    entry(5318, (8595, 23), 0, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectRecordEmptyEXT
    entry(5319, (8618, 25), 0, (40, 2), (84, 1), (0, 0), (None, V1_6)), // HitObjectExecuteShaderEXT
    entry(5320, (8643, 26), 2, (39, 1), (85, 2), (0, 0), (None, V1_6)), // HitObjectGetCurrentTimeEXT
    entry(5321, (8669, 25), 0, (40, 2), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetAttributesEXT
    entry(5322, (8694, 22), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetHitKindEXT
    entry(5323, (8716, 29), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetPrimitiveIndexEXT
    entry(5324, (8745, 28), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetGeometryIndexEXT
    entry(5325, (8773, 25), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetInstanceIdEXT
    entry(5326, (8798, 34), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetInstanceCustomIndexEXT
    entry(5327, (8832, 30), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetObjectRayOriginEXT
    entry(5328, (8862, 33), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetObjectRayDirectionEXT
    entry(5329, (8895, 32), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetWorldRayDirectionEXT
    entry(5330, (8927, 29), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetWorldRayOriginEXT
    entry(5331, (8956, 28), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetObjectToWorldEXT
    entry(5332, (8984, 28), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetWorldToObjectEXT
    entry(5333, (9012, 22), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetRayTMaxEXT
    entry(5334, (9034, 21), 2, (40, 2), (87, 2), (14, 2), (None, V1_6)), // ReportIntersectionKHR
    entry(5335, (9055, 20), 0, (0, 0), (89, 1), (16, 1), (None, V1_6)), // IgnoreIntersectionNV
    entry(5336, (9075, 14), 0, (0, 0), (89, 1), (16, 1), (None, V1_6)), // TerminateRayNV
    entry(5337, (9089, 7), 0, (237, 11), (89, 1), (16, 1), (None, V1_6)), // TraceNV
    entry(5338, (9096, 13), 0, (316, 12), (90, 1), (17, 1), (None, V1_6)), // TraceMotionNV
    entry(5339, (9109, 16), 0, (316, 12), (90, 1), (17, 1), (None, V1_6)), // TraceRayMotionNV
    entry(5340, (9125, 49), 2, (40, 2), (91, 1), (0, 0), (None, V1_6)), // RayQueryGetIntersectionTriangleVertexPositionsKHR
    entry(5341, (9174, 28), 1, (0, 0), (92, 4), (18, 4), (None, V1_6)), // TypeAccelerationStructureKHR
    entry(5344, (9202, 17), 0, (40, 2), (89, 1), (16, 1), (None, V1_6)), // ExecuteCallableNV
    entry(5345, (9219, 34), 2, (40, 2), (96, 1), (0, 0), (None, V1_6)), // RayQueryGetIntersectionClusterIdNV
    entry(5346, (9253, 23), 2, (39, 1), (96, 1), (0, 0), (None, V1_6)), // HitObjectGetClusterIdNV
    entry(5347, (9276, 22), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetRayTMinEXT
    entry(5348, (9298, 44), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetShaderBindingTableRecordIndexEXT
    entry(5349, (9342, 39), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectGetShaderRecordBufferHandleEXT
    entry(5350, (9381, 19), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectIsEmptyEXT
    entry(5351, (9400, 17), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectIsHitEXT
    entry(5352, (9417, 18), 2, (39, 1), (84, 1), (0, 0), (None, V1_6)), // HitObjectIsMissEXT
    entry(5358, (9435, 23), 1, (406, 4), (97, 1), (22, 1), (None, V1_6)), // TypeCooperativeMatrixNV
    entry(5359, (9458, 23), 2, (369, 4), (97, 1), (22, 1), (None, V1_6)), // CooperativeMatrixLoadNV
    entry(5360, (9481, 24), 0, (410, 5), (97, 1), (22, 1), (None, V1_6)), // CooperativeMatrixStoreNV
    entry(5361, (9505, 25), 2, (59, 3), (97, 1), (22, 1), (None, V1_6)), // CooperativeMatrixMulAddNV
    entry(5362, (9530, 25), 2, (39, 1), (97, 1), (22, 1), (None, V1_6)), // CooperativeMatrixLengthNV
    entry(5364, (9555, 27), 0, (0, 0), (98, 3), (23, 1), (None, V1_6)), // BeginInvocationInterlockEXT
    entry(5365, (9582, 25), 0, (0, 0), (98, 3), (23, 1), (None, V1_6)), // EndInvocationInterlockEXT
    entry(5366, (9607, 25), 2, (415, 3), (101, 1), (0, 0), (None, V1_6)), // CooperativeMatrixReduceNV
    entry(5367, (9632, 29), 2, (418, 5), (102, 1), (0, 0), (None, V1_6)), // CooperativeMatrixLoadTensorNV
    entry(5368, (9661, 30), 0, (418, 5), (102, 1), (0, 0), (None, V1_6)), // CooperativeMatrixStoreTensorNV
    entry(5369, (9691, 31), 2, (76, 3), (103, 1), (0, 0), (None, V1_6)), // CooperativeMatrixPerElementOpNV
    entry(5370, (9722, 18), 1, (40, 2), (104, 1), (0, 0), (None, V1_6)), // TypeTensorLayoutNV
    entry(5371, (9740, 16), 1, (76, 3), (104, 1), (0, 0), (None, V1_6)), // TypeTensorViewNV
    entry(5372, (9756, 20), 2, (0, 0), (104, 1), (0, 0), (None, V1_6)), // CreateTensorLayoutNV
    entry(5373, (9776, 26), 2, (45, 2), (104, 1), (0, 0), (None, V1_6)), // TensorLayoutSetDimensionNV
    entry(5374, (9802, 23), 2, (45, 2), (104, 1), (0, 0), (None, V1_6)), // TensorLayoutSetStrideNV
    entry(5375, (9825, 19), 2, (45, 2), (104, 1), (0, 0), (None, V1_6)), // TensorLayoutSliceNV
    entry(5376, (9844, 27), 2, (40, 2), (104, 1), (0, 0), (None, V1_6)), // TensorLayoutSetClampValueNV
    entry(5377, (9871, 18), 2, (0, 0), (104, 1), (0, 0), (None, V1_6)), // CreateTensorViewNV
    entry(5378, (9889, 24), 2, (45, 2), (104, 1), (0, 0), (None, V1_6)), // TensorViewSetDimensionNV
    entry(5379, (9913, 21), 2, (45, 2), (104, 1), (0, 0), (None, V1_6)), // TensorViewSetStrideNV
    entry(5380, (9934, 24), 0, (0, 0), (105, 1), (0, 0), (Some(V1_6), V1_6)), // DemoteToHelperInvocation
    entry(5381, (9958, 21), 2, (0, 0), (105, 1), (24, 1), (None, V1_6)), // IsHelperInvocationEXT
    entry(5382, (9979, 19), 2, (176, 5), (104, 1), (0, 0), (None, V1_6)), // TensorViewSetClipNV
    entry(5384, (9998, 26), 2, (45, 2), (104, 1), (0, 0), (None, V1_6)), // TensorLayoutSetBlockSizeNV
    entry(5390, (10024, 28), 2, (39, 1), (79, 1), (0, 0), (None, V1_6)), // CooperativeMatrixTransposeNV
    entry(5391, (10052, 17), 2, (39, 1), (106, 1), (0, 0), (None, V1_6)), // ConvertUToImageNV
    entry(5392, (10069, 19), 2, (39, 1), (106, 1), (0, 0), (None, V1_6)), // ConvertUToSamplerNV
    entry(5393, (10088, 17), 2, (39, 1), (106, 1), (0, 0), (None, V1_6)), // ConvertImageToUNV
    entry(5394, (10105, 19), 2, (39, 1), (106, 1), (0, 0), (None, V1_6)), // ConvertSamplerToUNV
    entry(5395, (10124, 24), 2, (39, 1), (106, 1), (0, 0), (None, V1_6)), // ConvertUToSampledImageNV
    entry(5396, (10148, 24), 2, (39, 1), (106, 1), (0, 0), (None, V1_6)), // ConvertSampledImageToUNV
    entry(5397, (10172, 28), 0, (202, 1), (106, 1), (0, 0), (None, V1_6)), // SamplerImageAddressingModeNV
    entry(5398, (10200, 16), 2, (423, 5), (107, 1), (0, 0), (None, V1_6)), // RawAccessChainNV
    entry(5427, (10216, 39), 2, (40, 2), (108, 1), (0, 0), (None, V1_6)), // RayQueryGetIntersectionSpherePositionNV
    entry(5428, (10255, 37), 2, (40, 2), (108, 1), (0, 0), (None, V1_6)), // RayQueryGetIntersectionSphereRadiusNV
    entry(5429, (10292, 37), 2, (40, 2), (109, 1), (0, 0), (None, V1_6)), // RayQueryGetIntersectionLSSPositionsNV
    entry(5430, (10329, 33), 2, (40, 2), (109, 1), (0, 0), (None, V1_6)), // RayQueryGetIntersectionLSSRadiiNV
    entry(5431, (10362, 36), 2, (40, 2), (109, 1), (0, 0), (None, V1_6)), // RayQueryGetIntersectionLSSHitValueNV
    entry(5432, (10398, 28), 2, (39, 1), (108, 1), (0, 0), (None, V1_6)), // HitObjectGetSpherePositionNV
    entry(5433, (10426, 26), 2, (39, 1), (108, 1), (0, 0), (None, V1_6)), // HitObjectGetSphereRadiusNV
    entry(5434, (10452, 26), 2, (39, 1), (109, 1), (0, 0), (None, V1_6)), // HitObjectGetLSSPositionsNV
    entry(5435, (10478, 22), 2, (39, 1), (109, 1), (0, 0), (None, V1_6)), // HitObjectGetLSSRadiiNV
    entry(5436, (10500, 22), 2, (39, 1), (108, 1), (0, 0), (None, V1_6)), // HitObjectIsSphereHitNV
    entry(5437, (10522, 19), 2, (39, 1), (109, 1), (0, 0), (None, V1_6)), // HitObjectIsLSSHitNV
    entry(5438, (10541, 21), 2, (40, 2), (108, 1), (0, 0), (None, V1_6)), // RayQueryIsSphereHitNV
    entry(5439, (10562, 18), 2, (40, 2), (109, 1), (0, 0), (None, V1_6)), // RayQueryIsLSSHitNV
    entry(5571, (10580, 20), 2, (40, 2), (110, 1), (0, 0), (None, V1_6)), // SubgroupShuffleINTEL
    entry(5572, (10600, 24), 2, (59, 3), (110, 1), (0, 0), (None, V1_6)), // SubgroupShuffleDownINTEL
    entry(5573, (10624, 22), 2, (59, 3), (110, 1), (0, 0), (None, V1_6)), // SubgroupShuffleUpINTEL
    entry(5574, (10646, 23), 2, (40, 2), (110, 1), (0, 0), (None, V1_6)), // SubgroupShuffleXorINTEL
    entry(5575, (10669, 22), 2, (39, 1), (111, 1), (0, 0), (None, V1_6)), // SubgroupBlockReadINTEL
    entry(5576, (10691, 23), 0, (40, 2), (111, 1), (0, 0), (None, V1_6)), // SubgroupBlockWriteINTEL
    entry(5577, (10714, 27), 2, (40, 2), (112, 1), (0, 0), (None, V1_6)), // SubgroupImageBlockReadINTEL
    entry(5578, (10741, 28), 0, (59, 3), (112, 1), (0, 0), (None, V1_6)), // SubgroupImageBlockWriteINTEL
    entry(5580, (10769, 32), 2, (105, 4), (113, 1), (0, 0), (None, V1_6)), // SubgroupImageMediaBlockReadINTEL
    entry(5581, (10801, 33), 0, (176, 5), (113, 1), (0, 0), (None, V1_6)), // SubgroupImageMediaBlockWriteINTEL
    entry(5585, (10834, 23), 2, (39, 1), (114, 1), (0, 0), (None, V1_6)), // UCountLeadingZerosINTEL
    entry(5586, (10857, 24), 2, (39, 1), (114, 1), (0, 0), (None, V1_6)), // UCountTrailingZerosINTEL
    entry(5587, (10881, 12), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // AbsISubINTEL
    entry(5588, (10893, 12), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // AbsUSubINTEL
    entry(5589, (10905, 12), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // IAddSatINTEL
    entry(5590, (10917, 12), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // UAddSatINTEL
    entry(5591, (10929, 13), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // IAverageINTEL
    entry(5592, (10942, 13), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // UAverageINTEL
    entry(5593, (10955, 20), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // IAverageRoundedINTEL
    entry(5594, (10975, 20), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // UAverageRoundedINTEL
    entry(5595, (10995, 12), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // ISubSatINTEL
    entry(5596, (11007, 12), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // USubSatINTEL
    entry(5597, (11019, 14), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // IMul32x16INTEL
    entry(5598, (11033, 14), 2, (40, 2), (114, 1), (0, 0), (None, V1_6)), // UMul32x16INTEL
    entry(5600, (11047, 28), 2, (39, 1), (115, 1), (25, 1), (None, V1_6)), // ConstantFunctionPointerINTEL
    entry(5601, (11075, 24), 2, (42, 1), (115, 1), (25, 1), (None, V1_6)), // FunctionPointerCallINTEL
    entry(5609, (11099, 14), 1, (0, 1), (116, 1), (0, 0), (None, V1_6)), // AsmTargetINTEL
    entry(5610, (11113, 8), 2, (428, 4), (116, 1), (0, 0), (None, V1_6)), // AsmINTEL
    entry(5611, (11121, 12), 2, (45, 2), (116, 1), (0, 0), (None, V1_6)), // AsmCallINTEL
    entry(5614, (11133, 13), 2, (117, 4), (117, 4), (0, 0), (None, V1_6)), // AtomicFMinEXT
    entry(5615, (11146, 13), 2, (117, 4), (117, 4), (0, 0), (None, V1_6)), // AtomicFMaxEXT
    entry(5630, (11159, 13), 0, (39, 1), (121, 1), (26, 1), (None, V1_6)), // AssumeTrueKHR
    entry(5631, (11172, 9), 2, (40, 2), (121, 1), (26, 1), (None, V1_6)), // ExpectKHR
    entry(5632, (11181, 14), 0, (79, 2), (0, 0), (27, 2), (Some(V1_4), V1_6)), // DecorateString
    entry(5633, (11195, 20), 0, (81, 3), (0, 0), (27, 2), (Some(V1_4), V1_6)), // MemberDecorateString
    entry(5699, (11215, 13), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // VmeImageINTEL
    entry(5700, (11228, 17), 1, (39, 1), (122, 1), (0, 0), (None, V1_6)), // TypeVmeImageINTEL
    entry(5701, (11245, 22), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcImePayloadINTEL
    entry(5702, (11267, 22), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcRefPayloadINTEL
    entry(5703, (11289, 22), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcSicPayloadINTEL
    entry(5704, (11311, 22), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcMcePayloadINTEL
    entry(5705, (11333, 21), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcMceResultINTEL
    entry(5706, (11354, 21), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcImeResultINTEL
    entry(5707, (11375, 45), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcImeResultSingleReferenceStreamoutINTEL
    entry(5708, (11420, 43), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcImeResultDualReferenceStreamoutINTEL
    entry(5709, (11463, 38), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcImeSingleReferenceStreaminINTEL
    entry(5710, (11501, 36), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcImeDualReferenceStreaminINTEL
    entry(5711, (11537, 21), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcRefResultINTEL
    entry(5712, (11558, 21), 1, (0, 0), (122, 1), (0, 0), (None, V1_6)), // TypeAvcSicResultINTEL
    entry(5713, (11579, 59), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL
    entry(5714, (11638, 52), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL
    entry(5715, (11690, 46), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultInterShapePenaltyINTEL
    entry(5716, (11736, 39), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceSetInterShapePenaltyINTEL
    entry(5717, (11775, 50), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL
    entry(5718, (11825, 43), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceSetInterDirectionPenaltyINTEL
    entry(5719, (11868, 50), 2, (40, 2), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
    entry(5720, (11918, 55), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL
    entry(5721, (11973, 49), 2, (0, 0), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL
    entry(5722, (12022, 51), 2, (0, 0), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL
    entry(5723, (12073, 48), 2, (0, 0), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL
    entry(5724, (12121, 46), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceSetMotionVectorCostFunctionINTEL
    entry(5725, (12167, 49), 2, (40, 2), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
    entry(5726, (12216, 50), 2, (0, 0), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
    entry(5727, (12266, 55), 2, (0, 0), (125, 2), (0, 0), (None, V1_6)), // SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL
    entry(5728, (12321, 32), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceSetAcOnlyHaarINTEL
    entry(5729, (12353, 51), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL
    entry(5730, (12404, 60), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL
    entry(5731, (12464, 60), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL
    entry(5732, (12524, 38), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceConvertToImePayloadINTEL
    entry(5733, (12562, 37), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceConvertToImeResultINTEL
    entry(5734, (12599, 38), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceConvertToRefPayloadINTEL
    entry(5735, (12637, 37), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceConvertToRefResultINTEL
    entry(5736, (12674, 38), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceConvertToSicPayloadINTEL
    entry(5737, (12712, 37), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceConvertToSicResultINTEL
    entry(5738, (12749, 35), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetMotionVectorsINTEL
    entry(5739, (12784, 38), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetInterDistortionsINTEL
    entry(5740, (12822, 42), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetBestInterDistortionsINTEL
    entry(5741, (12864, 37), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetInterMajorShapeINTEL
    entry(5742, (12901, 37), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetInterMinorShapeINTEL
    entry(5743, (12938, 37), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetInterDirectionsINTEL
    entry(5744, (12975, 44), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetInterMotionVectorCountINTEL
    entry(5745, (13019, 39), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetInterReferenceIdsINTEL
    entry(5746, (13058, 61), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL
    entry(5747, (13119, 29), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeInitializeINTEL
    entry(5748, (13148, 37), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeSetSingleReferenceINTEL
    entry(5749, (13185, 35), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeSetDualReferenceINTEL
    entry(5750, (13220, 32), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeRefWindowSizeINTEL
    entry(5751, (13252, 34), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeAdjustRefOffsetINTEL
    entry(5752, (13286, 38), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeConvertToMcePayloadINTEL
    entry(5753, (13324, 42), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeSetMaxMotionVectorCountINTEL
    entry(5754, (13366, 46), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeSetUnidirectionalMixDisableINTEL
    entry(5755, (13412, 53), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL
    entry(5756, (13465, 33), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeSetWeightedSadINTEL
    entry(5757, (13498, 46), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeEvaluateWithSingleReferenceINTEL
    entry(5758, (13544, 44), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeEvaluateWithDualReferenceINTEL
    entry(5759, (13588, 54), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL
    entry(5760, (13642, 52), 2, (176, 5), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL
    entry(5761, (13694, 55), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL
    entry(5762, (13749, 53), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL
    entry(5763, (13802, 57), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL
    entry(5764, (13859, 55), 2, (176, 5), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL
    entry(5765, (13914, 37), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeConvertToMceResultINTEL
    entry(5766, (13951, 45), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetSingleReferenceStreaminINTEL
    entry(5767, (13996, 43), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetDualReferenceStreaminINTEL
    entry(5768, (14039, 48), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeStripSingleReferenceStreamoutINTEL
    entry(5769, (14087, 46), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeStripDualReferenceStreamoutINTEL
    entry(5770, (14133, 69), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL
    entry(5771, (14202, 67), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL
    entry(5772, (14269, 68), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL
    entry(5773, (14337, 67), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL
    entry(5774, (14404, 65), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL
    entry(5775, (14469, 66), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL
    entry(5776, (14535, 35), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetBorderReachedINTEL
    entry(5777, (14570, 47), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetTruncatedSearchIndicationINTEL
    entry(5778, (14617, 58), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL
    entry(5779, (14675, 57), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL
    entry(5780, (14732, 55), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL
    entry(5781, (14787, 29), 2, (309, 7), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcFmeInitializeINTEL
    entry(5782, (14816, 29), 2, (273, 8), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcBmeInitializeINTEL
    entry(5783, (14845, 38), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcRefConvertToMcePayloadINTEL
    entry(5784, (14883, 45), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcRefSetBidirectionalMixDisableINTEL
    entry(5785, (14928, 42), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcRefSetBilinearFilterEnableINTEL
    entry(5786, (14970, 46), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcRefEvaluateWithSingleReferenceINTEL
    entry(5787, (15016, 44), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcRefEvaluateWithDualReferenceINTEL
    entry(5788, (15060, 45), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcRefEvaluateWithMultiReferenceINTEL
    entry(5789, (15105, 55), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL
    entry(5790, (15160, 37), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcRefConvertToMceResultINTEL
    entry(5791, (15197, 29), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicInitializeINTEL
    entry(5792, (15226, 31), 2, (154, 6), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicConfigureSkcINTEL
    entry(5793, (15257, 35), 2, (273, 8), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicConfigureIpeLumaINTEL
    entry(5794, (15292, 41), 2, (237, 11), (125, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicConfigureIpeLumaChromaINTEL
    entry(5795, (15333, 38), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicGetMotionVectorMaskINTEL
    entry(5796, (15371, 38), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicConvertToMcePayloadINTEL
    entry(5797, (15409, 43), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicSetIntraLumaShapePenaltyINTEL
    entry(5798, (15452, 47), 2, (105, 4), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
    entry(5799, (15499, 49), 2, (40, 2), (125, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL
    entry(5800, (15548, 42), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicSetBilinearFilterEnableINTEL
    entry(5801, (15590, 47), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicSetSkcForwardTransformEnableINTEL
    entry(5802, (15637, 42), 2, (40, 2), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicSetBlockBasedRawSkipSadINTEL
    entry(5803, (15679, 30), 2, (40, 2), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicEvaluateIpeINTEL
    entry(5804, (15709, 46), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicEvaluateWithSingleReferenceINTEL
    entry(5805, (15755, 44), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicEvaluateWithDualReferenceINTEL
    entry(5806, (15799, 45), 2, (59, 3), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicEvaluateWithMultiReferenceINTEL
    entry(5807, (15844, 55), 2, (105, 4), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL
    entry(5808, (15899, 37), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicConvertToMceResultINTEL
    entry(5809, (15936, 34), 2, (39, 1), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicGetIpeLumaShapeINTEL
    entry(5810, (15970, 43), 2, (39, 1), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicGetBestIpeLumaDistortionINTEL
    entry(5811, (16013, 45), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicGetBestIpeChromaDistortionINTEL
    entry(5812, (16058, 40), 2, (39, 1), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicGetPackedIpeLumaModesINTEL
    entry(5813, (16098, 35), 2, (39, 1), (125, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicGetIpeChromaModeINTEL
    entry(5814, (16133, 49), 2, (39, 1), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
    entry(5815, (16182, 47), 2, (39, 1), (123, 2), (0, 0), (None, V1_6)), // SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL
    entry(5816, (16229, 34), 2, (39, 1), (122, 1), (0, 0), (None, V1_6)), // SubgroupAvcSicGetInterRawSadsINTEL
    entry(5818, (16263, 24), 2, (39, 1), (127, 1), (0, 0), (None, V1_6)), // VariableLengthArrayINTEL
    entry(5819, (16287, 15), 2, (0, 0), (127, 1), (0, 0), (None, V1_6)), // SaveMemoryINTEL
    entry(5820, (16302, 18), 0, (39, 1), (127, 1), (0, 0), (None, V1_6)), // RestoreMemoryINTEL
    entry(5840, (16320, 28), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatSinCosPiALTERA
    entry(5841, (16348, 24), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatCastALTERA
    entry(5842, (16372, 31), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatCastFromIntALTERA
    entry(5843, (16403, 29), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatCastToIntALTERA
    entry(5846, (16432, 23), 2, (438, 8), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatAddALTERA
    entry(5847, (16455, 23), 2, (438, 8), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatSubALTERA
    entry(5848, (16478, 23), 2, (438, 8), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatMulALTERA
    entry(5849, (16501, 23), 2, (438, 8), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatDivALTERA
    entry(5850, (16524, 22), 2, (446, 4), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatGTALTERA
    entry(5851, (16546, 22), 2, (446, 4), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatGEALTERA
    entry(5852, (16568, 22), 2, (446, 4), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatLTALTERA
    entry(5853, (16590, 22), 2, (446, 4), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatLEALTERA
    entry(5854, (16612, 22), 2, (446, 4), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatEQALTERA
    entry(5855, (16634, 25), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatRecipALTERA
    entry(5856, (16659, 25), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatRSqrtALTERA
    entry(5857, (16684, 24), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatCbrtALTERA
    entry(5858, (16708, 25), 2, (438, 8), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatHypotALTERA
    entry(5859, (16733, 24), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatSqrtALTERA
    entry(5860, (16757, 22), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatLogINTEL
    entry(5861, (16779, 23), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatLog2INTEL
    entry(5862, (16802, 24), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatLog10INTEL
    entry(5863, (16826, 24), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatLog1pINTEL
    entry(5864, (16850, 22), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatExpINTEL
    entry(5865, (16872, 23), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatExp2INTEL
    entry(5866, (16895, 24), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatExp10INTEL
    entry(5867, (16919, 24), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatExpm1INTEL
    entry(5868, (16943, 22), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatSinINTEL
    entry(5869, (16965, 22), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatCosINTEL
    entry(5870, (16987, 25), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatSinCosINTEL
    entry(5871, (17012, 24), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatSinPiINTEL
    entry(5872, (17036, 24), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatCosPiINTEL
    entry(5873, (17060, 23), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatASinINTEL
    entry(5874, (17083, 25), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatASinPiINTEL
    entry(5875, (17108, 23), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatACosINTEL
    entry(5876, (17131, 25), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatACosPiINTEL
    entry(5877, (17156, 23), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatATanINTEL
    entry(5878, (17179, 25), 2, (432, 6), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatATanPiINTEL
    entry(5879, (17204, 24), 2, (438, 8), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatATan2INTEL
    entry(5880, (17228, 22), 2, (438, 8), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatPowINTEL
    entry(5881, (17250, 23), 2, (438, 8), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatPowRINTEL
    entry(5882, (17273, 23), 2, (438, 8), (128, 1), (0, 0), (None, V1_6)), // ArbitraryFloatPowNINTEL
    entry(5887, (17296, 16), 0, (281, 1), (129, 1), (29, 1), (None, V1_6)), // LoopControlINTEL
    entry(5911, (17312, 20), 1, (191, 1), (130, 1), (30, 1), (None, V1_6)), // AliasDomainDeclINTEL
    entry(5912, (17332, 19), 1, (189, 2), (130, 1), (30, 1), (None, V1_6)), // AliasScopeDeclINTEL
    entry(5913, (17351, 23), 1, (42, 1), (130, 1), (30, 1), (None, V1_6)), // AliasScopeListDeclINTEL
    entry(5923, (17374, 15), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedSqrtALTERA
    entry(5924, (17389, 16), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedRecipALTERA
    entry(5925, (17405, 16), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedRsqrtALTERA
    entry(5926, (17421, 14), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedSinALTERA
    entry(5927, (17435, 14), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedCosALTERA
    entry(5928, (17449, 17), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedSinCosALTERA
    entry(5929, (17466, 16), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedSinPiALTERA
    entry(5930, (17482, 16), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedCosPiALTERA
    entry(5931, (17498, 19), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedSinCosPiALTERA
    entry(5932, (17517, 14), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedLogALTERA
    entry(5933, (17531, 14), 2, (432, 6), (131, 1), (0, 0), (None, V1_6)), // FixedExpALTERA
    entry(5934, (17545, 29), 2, (39, 1), (132, 1), (0, 0), (None, V1_6)), // PtrCastToCrossWorkgroupALTERA
    entry(5938, (17574, 29), 2, (39, 1), (132, 1), (0, 0), (None, V1_6)), // CrossWorkgroupCastToPtrALTERA
    entry(5946, (17603, 22), 2, (40, 2), (133, 1), (0, 0), (None, V1_6)), // ReadPipeBlockingALTERA
    entry(5947, (17625, 23), 2, (40, 2), (133, 1), (0, 0), (None, V1_6)), // WritePipeBlockingALTERA
    entry(5949, (17648, 13), 2, (39, 1), (134, 1), (0, 0), (None, V1_6)), // FPGARegALTERA
    entry(6016, (17661, 21), 2, (39, 1), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetRayTMinKHR
    entry(6017, (17682, 22), 2, (39, 1), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetRayFlagsKHR
    entry(6018, (17704, 27), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionTKHR
    entry(6019, (17731, 45), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionInstanceCustomIndexKHR
    entry(6020, (17776, 36), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionInstanceIdKHR
    entry(6021, (17812, 64), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
    entry(6022, (17876, 39), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionGeometryIndexKHR
    entry(6023, (17915, 40), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionPrimitiveIndexKHR
    entry(6024, (17955, 38), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionBarycentricsKHR
    entry(6025, (17993, 35), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionFrontFaceKHR
    entry(6026, (18028, 45), 2, (39, 1), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionCandidateAABBOpaqueKHR
    entry(6027, (18073, 44), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionObjectRayDirectionKHR
    entry(6028, (18117, 41), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionObjectRayOriginKHR
    entry(6029, (18158, 31), 2, (39, 1), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetWorldRayDirectionKHR
    entry(6030, (18189, 28), 2, (39, 1), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetWorldRayOriginKHR
    entry(6031, (18217, 39), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionObjectToWorldKHR
    entry(6032, (18256, 39), 2, (40, 2), (57, 1), (9, 1), (None, V1_6)), // RayQueryGetIntersectionWorldToObjectKHR
    entry(6035, (18295, 13), 2, (117, 4), (135, 4), (31, 1), (None, V1_6)), // AtomicFAddEXT
    entry(6086, (18308, 22), 1, (47, 1), (139, 1), (0, 0), (None, V1_6)), // TypeBufferSurfaceINTEL
    entry(6090, (18330, 24), 0, (42, 1), (140, 1), (0, 0), (None, V1_6)), // TypeStructContinuedINTEL
    entry(6091, (18354, 31), 0, (42, 1), (140, 1), (0, 0), (None, V1_6)), // ConstantCompositeContinuedINTEL
    entry(6092, (18385, 35), 0, (42, 1), (140, 1), (0, 0), (None, V1_6)), // SpecConstantCompositeContinuedINTEL
    entry(6096, (18420, 32), 2, (42, 1), (140, 1), (0, 0), (None, V1_6)), // CompositeConstructContinuedINTEL
    entry(6116, (18452, 19), 2, (39, 1), (141, 1), (0, 0), (None, V1_6)), // ConvertFToBF16INTEL
    entry(6117, (18471, 19), 2, (39, 1), (141, 1), (0, 0), (None, V1_6)), // ConvertBF16ToFINTEL
    entry(6142, (18490, 25), 0, (109, 3), (142, 1), (0, 0), (None, V1_6)), // ControlBarrierArriveINTEL
    entry(6143, (18515, 23), 0, (109, 3), (142, 1), (0, 0), (None, V1_6)), // ControlBarrierWaitINTEL
    entry(6145, (18538, 18), 2, (39, 1), (143, 1), (0, 0), (None, V1_6)), // ArithmeticFenceEXT
    entry(6163, (18556, 24), 2, (450, 5), (144, 1), (0, 0), (None, V1_6)), // TaskSequenceCreateALTERA
    entry(6164, (18580, 23), 0, (45, 2), (144, 1), (0, 0), (None, V1_6)), // TaskSequenceAsyncALTERA
    entry(6165, (18603, 21), 2, (39, 1), (144, 1), (0, 0), (None, V1_6)), // TaskSequenceGetALTERA
    entry(6166, (18624, 25), 0, (39, 1), (144, 1), (0, 0), (None, V1_6)), // TaskSequenceReleaseALTERA
    entry(6199, (18649, 22), 1, (0, 0), (144, 1), (0, 0), (None, V1_6)), // TypeTaskSequenceALTERA
    entry(6221, (18671, 26), 0, (64, 3), (145, 1), (0, 0), (None, V1_6)), // SubgroupBlockPrefetchINTEL
    entry(6231, (18697, 24), 0, (455, 10), (146, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockLoadINTEL
    entry(6232, (18721, 33), 0, (455, 10), (147, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockLoadTransformINTEL
    entry(6233, (18754, 33), 0, (455, 10), (148, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockLoadTransposeINTEL
    entry(6234, (18787, 28), 0, (465, 9), (146, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockPrefetchINTEL
    entry(6235, (18815, 25), 0, (455, 10), (146, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockStoreINTEL
    entry(6237, (18840, 37), 2, (474, 5), (149, 1), (0, 0), (None, V1_6)), // SubgroupMatrixMultiplyAccumulateINTEL
    entry(6242, (18877, 20), 2, (105, 4), (150, 1), (0, 0), (None, V1_6)), // BitwiseFunctionINTEL
    entry(6244, (18897, 31), 2, (40, 2), (151, 1), (0, 0), (None, V1_6)), // UntypedVariableLengthArrayINTEL
    entry(6248, (18928, 25), 0, (5, 2), (152, 1), (0, 0), (None, V1_6)), // ConditionalExtensionINTEL
    entry(6249, (18953, 26), 0, (479, 5), (152, 1), (0, 0), (None, V1_6)), // ConditionalEntryPointINTEL
    entry(6250, (18979, 26), 0, (484, 2), (152, 1), (0, 0), (None, V1_6)), // ConditionalCapabilityINTEL
    entry(6251, (19005, 23), 2, (486, 2), (153, 1), (0, 0), (None, V1_6)), // SpecConstantTargetINTEL
    entry(6252, (19028, 29), 2, (488, 4), (153, 1), (0, 0), (None, V1_6)), // SpecConstantArchitectureINTEL
    entry(6253, (19057, 29), 2, (492, 1), (153, 1), (0, 0), (None, V1_6)), // SpecConstantCapabilitiesINTEL
    entry(6254, (19086, 26), 2, (42, 1), (152, 1), (0, 0), (None, V1_6)), // ConditionalCopyObjectINTEL
    entry(6258, (19112, 19), 2, (369, 4), (154, 1), (0, 0), (None, V1_6)), // PredicatedLoadINTEL
    entry(6259, (19131, 20), 0, (369, 4), (154, 1), (0, 0), (None, V1_6)), // PredicatedStoreINTEL
    entry(6401, (19151, 12), 2, (151, 3), (155, 1), (0, 0), (None, V1_6)), // GroupIMulKHR
    entry(6402, (19163, 12), 2, (151, 3), (155, 1), (0, 0), (None, V1_6)), // GroupFMulKHR
    entry(6403, (19175, 18), 2, (151, 3), (155, 1), (0, 0), (None, V1_6)), // GroupBitwiseAndKHR
    entry(6404, (19193, 17), 2, (151, 3), (155, 1), (0, 0), (None, V1_6)), // GroupBitwiseOrKHR
    entry(6405, (19210, 18), 2, (151, 3), (155, 1), (0, 0), (None, V1_6)), // GroupBitwiseXorKHR
    entry(6406, (19228, 18), 2, (151, 3), (155, 1), (0, 0), (None, V1_6)), // GroupLogicalAndKHR
    entry(6407, (19246, 17), 2, (151, 3), (155, 1), (0, 0), (None, V1_6)), // GroupLogicalOrKHR
    entry(6408, (19263, 18), 2, (151, 3), (155, 1), (0, 0), (None, V1_6)), // GroupLogicalXorKHR
    entry(6426, (19281, 17), 2, (39, 1), (156, 1), (0, 0), (None, V1_6)), // RoundFToTF32INTEL
    entry(6428, (19298, 17), 2, (493, 4), (157, 1), (0, 0), (None, V1_6)), // MaskedGatherINTEL
    entry(6429, (19315, 18), 0, (497, 4), (157, 1), (0, 0), (None, V1_6)), // MaskedScatterINTEL
    entry(6529, (19333, 25), 2, (39, 1), (158, 1), (0, 0), (None, V1_6)), // ConvertHandleToImageINTEL
    entry(6530, (19358, 27), 2, (39, 1), (158, 1), (0, 0), (None, V1_6)), // ConvertHandleToSamplerINTEL
    entry(6531, (19385, 32), 2, (39, 1), (158, 1), (0, 0), (None, V1_6)), // ConvertHandleToSampledImageINTEL
    entry(6916, (19417, 18), 2, (59, 3), (159, 2), (0, 0), (None, V1_6)), // FDot2MixAcc32VALVE
    entry(6917, (19435, 18), 2, (59, 3), (161, 2), (0, 0), (None, V1_6)), // FDot2MixAcc16VALVE
    entry(6918, (19453, 18), 2, (59, 3), (163, 1), (0, 0), (None, V1_6)), // FDot4MixAcc32VALVE
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (20530, 4), 0, (39, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Bias
    entry(2, (20534, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Lod
    entry(4, (20537, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Grad
    entry(8, (20541, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConstOffset
    entry(16, (20552, 6), 0, (39, 1), (164, 1), (0, 0), (Some(V1_0), V1_6)), // Offset
    entry(32, (20558, 12), 0, (39, 1), (164, 1), (0, 0), (Some(V1_0), V1_6)), // ConstOffsets
    entry(64, (20570, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sample
    entry(128, (20576, 6), 0, (39, 1), (165, 1), (0, 0), (Some(V1_0), V1_6)), // MinLod
    entry(256, (20582, 18), 0, (184, 1), (166, 1), (32, 1), (Some(V1_5), V1_6)), // MakeTexelAvailable
    entry(512, (20600, 16), 0, (184, 1), (166, 1), (32, 1), (Some(V1_5), V1_6)), // MakeTexelVisible
    entry(1024, (20616, 15), 0, (0, 0), (166, 1), (32, 1), (Some(V1_5), V1_6)), // NonPrivateTexel
    entry(2048, (20631, 13), 0, (0, 0), (166, 1), (32, 1), (Some(V1_5), V1_6)), // VolatileTexel
    entry(4096, (20644, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_4), V1_6)), // SignExtend
    entry(8192, (20654, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_4), V1_6)), // ZeroExtend
    entry(16384, (20664, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_6), V1_6)), // Nontemporal
    entry(65536, (20675, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Offsets
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (20769, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NotNaN
    entry(2, (20775, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NotInf
    entry(4, (20781, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NSZ
    entry(8, (20784, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AllowRecip
    entry(16, (20794, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Fast
    entry(65536, (20798, 13), 0, (0, 0), (167, 2), (0, 0), (None, V1_6)), // AllowContract
    entry(131072, (20811, 12), 0, (0, 0), (167, 2), (0, 0), (None, V1_6)), // AllowReassoc
    entry(262144, (20823, 14), 0, (0, 0), (169, 1), (0, 0), (None, V1_6)), // AllowTransform
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (20890, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Flatten
    entry(2, (20897, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DontFlatten
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (20924, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unroll
    entry(2, (20930, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DontUnroll
    entry(4, (20940, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_1), V1_6)), // DependencyInfinite
    entry(8, (20958, 16), 0, (202, 1), (0, 0), (0, 0), (Some(V1_1), V1_6)), // DependencyLength
    entry(16, (20974, 13), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // MinIterations
    entry(32, (20987, 13), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // MaxIterations
    entry(64, (21000, 17), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // IterationMultiple
    entry(128, (21017, 9), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // PeelCount
    entry(256, (21026, 12), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // PartialCount
    entry(65536, (21038, 24), 0, (202, 1), (170, 1), (0, 0), (None, V1_6)), // InitiationIntervalALTERA
    entry(131072, (21062, 20), 0, (202, 1), (170, 1), (0, 0), (None, V1_6)), // MaxConcurrencyALTERA
    entry(262144, (21082, 21), 0, (202, 1), (170, 1), (0, 0), (None, V1_6)), // DependencyArrayALTERA
    entry(524288, (21103, 20), 0, (202, 1), (170, 1), (0, 0), (None, V1_6)), // PipelineEnableALTERA
    entry(1048576, (21123, 18), 0, (202, 1), (170, 1), (0, 0), (None, V1_6)), // LoopCoalesceALTERA
    entry(2097152, (21141, 21), 0, (202, 1), (170, 1), (0, 0), (None, V1_6)), // MaxInterleavingALTERA
    entry(4194304, (21162, 26), 0, (202, 1), (170, 1), (0, 0), (None, V1_6)), // SpeculatedIterationsALTERA
    entry(8388608, (21188, 14), 0, (0, 0), (170, 1), (0, 0), (None, V1_6)), // NoFusionALTERA
    entry(16777216, (21202, 15), 0, (202, 1), (170, 1), (0, 0), (None, V1_6)), // LoopCountALTERA
    entry(33554432, (21217, 26), 0, (202, 1), (170, 1), (0, 0), (None, V1_6)), // MaxReinvocationDelayALTERA
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (21449, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Inline
    entry(2, (21455, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DontInline
    entry(4, (21465, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Pure
    entry(8, (21469, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Const
    entry(65536, (21474, 10), 0, (0, 0), (171, 1), (0, 0), (None, V1_6)), // OptNoneEXT
    entry(0, (21511, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Relaxed
    entry(2, (21518, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Acquire
    entry(4, (21525, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Release
    entry(8, (21532, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AcquireRelease
    entry(16, (21546, 22), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SequentiallyConsistent
    entry(64, (21568, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // UniformMemory
    entry(128, (21581, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SubgroupMemory
    entry(256, (21595, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // WorkgroupMemory
    entry(512, (21610, 20), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CrossWorkgroupMemory
    entry(1024, (21630, 19), 0, (0, 0), (172, 1), (0, 0), (Some(V1_0), V1_6)), // AtomicCounterMemory
    entry(2048, (21649, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImageMemory
    entry(4096, (21660, 12), 0, (0, 0), (166, 1), (32, 1), (Some(V1_5), V1_6)), // OutputMemory
    entry(8192, (21672, 13), 0, (0, 0), (166, 1), (32, 1), (Some(V1_5), V1_6)), // MakeAvailable
    entry(16384, (21685, 11), 0, (0, 0), (166, 1), (32, 1), (Some(V1_5), V1_6)), // MakeVisible
    entry(32768, (21696, 8), 0, (0, 0), (166, 1), (32, 1), (Some(V1_5), V1_6)), // Volatile
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (21696, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Volatile
    entry(2, (21764, 7), 0, (202, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Aligned
    entry(4, (20664, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Nontemporal
    entry(8, (21771, 20), 0, (184, 1), (166, 1), (32, 1), (Some(V1_5), V1_6)), // MakePointerAvailable
    entry(16, (21791, 18), 0, (184, 1), (166, 1), (32, 1), (Some(V1_5), V1_6)), // MakePointerVisible
    entry(32, (21809, 17), 0, (0, 0), (166, 1), (32, 1), (Some(V1_5), V1_6)), // NonPrivatePointer
    entry(65536, (21826, 19), 0, (39, 1), (130, 1), (30, 1), (None, V1_6)), // AliasScopeINTELMask
    entry(131072, (21845, 16), 0, (39, 1), (130, 1), (30, 1), (None, V1_6)), // NoAliasINTELMask
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (21937, 11), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // CmdExecTime
    entry(0, (21967, 7), 0, (0, 0), (173, 2), (0, 0), (None, V1_6)), // NoneKHR
    entry(1, (21974, 9), 0, (0, 0), (173, 2), (0, 0), (None, V1_6)), // OpaqueKHR
    entry(2, (21983, 11), 0, (0, 0), (173, 2), (0, 0), (None, V1_6)), // NoOpaqueKHR
    entry(4, (21994, 22), 0, (0, 0), (173, 2), (0, 0), (None, V1_6)), // TerminateOnFirstHitKHR
    entry(8, (22016, 23), 0, (0, 0), (173, 2), (0, 0), (None, V1_6)), // SkipClosestHitShaderKHR
    entry(16, (22039, 26), 0, (0, 0), (173, 2), (0, 0), (None, V1_6)), // CullBackFacingTrianglesKHR
    entry(32, (22065, 27), 0, (0, 0), (173, 2), (0, 0), (None, V1_6)), // CullFrontFacingTrianglesKHR
    entry(64, (22092, 13), 0, (0, 0), (173, 2), (0, 0), (None, V1_6)), // CullOpaqueKHR
    entry(128, (22105, 15), 0, (0, 0), (173, 2), (0, 0), (None, V1_6)), // CullNoOpaqueKHR
    entry(256, (22120, 16), 0, (0, 0), (175, 1), (0, 0), (None, V1_6)), // SkipTrianglesKHR
    entry(512, (22136, 12), 0, (0, 0), (175, 1), (0, 0), (None, V1_6)), // SkipAABBsKHR
    entry(1024, (22148, 29), 0, (0, 0), (176, 1), (0, 0), (None, V1_6)), // ForceOpacityMicromap2StateEXT
    entry(1, (22208, 15), 0, (0, 0), (177, 1), (0, 0), (None, V1_6)), // Vertical2Pixels
    entry(2, (22223, 15), 0, (0, 0), (177, 1), (0, 0), (None, V1_6)), // Vertical4Pixels
    entry(4, (22238, 17), 0, (0, 0), (177, 1), (0, 0), (None, V1_6)), // Horizontal2Pixels
    entry(8, (22255, 17), 0, (0, 0), (177, 1), (0, 0), (None, V1_6)), // Horizontal4Pixels
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (22291, 24), 0, (0, 0), (107, 1), (0, 0), (None, V1_6)), // RobustnessPerComponentNV
    entry(2, (22315, 22), 0, (0, 0), (107, 1), (0, 0), (None, V1_6)), // RobustnessPerElementNV
    entry(0, (22359, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unknown
    entry(1, (22366, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ESSL
    entry(2, (22370, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // GLSL
    entry(3, (22374, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // OpenCL_C
    entry(4, (22382, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // OpenCL_CPP
    entry(5, (22392, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // HLSL
    entry(6, (22396, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CPP_for_OpenCL
    entry(7, (22410, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SYCL
    entry(8, (22414, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // HERO_C
    entry(9, (22420, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NZSL
    entry(10, (22424, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // WGSL
    entry(11, (22428, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Slang
    entry(12, (22433, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Zig
    entry(13, (22436, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Rust
    entry(0, (22454, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Vertex
    entry(1, (22460, 19), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // TessellationControl
    entry(2, (22479, 22), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // TessellationEvaluation
    entry(3, (22501, 8), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // Geometry
    entry(4, (22509, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Fragment
    entry(5, (22517, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // GLCompute
    entry(6, (22526, 6), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Kernel
    entry(5267, (22532, 6), 0, (0, 0), (82, 1), (0, 0), (None, V1_6)), // TaskNV
    entry(5268, (22538, 6), 0, (0, 0), (82, 1), (0, 0), (None, V1_6)), // MeshNV
    entry(5313, (22544, 16), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // RayGenerationKHR
    entry(5314, (22560, 15), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // IntersectionKHR
    entry(5315, (22575, 9), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // AnyHitKHR
    entry(5316, (22584, 13), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // ClosestHitKHR
    entry(5317, (22597, 7), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // MissKHR
    entry(5318, (22604, 11), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // CallableKHR
    entry(5364, (22615, 7), 0, (0, 0), (80, 1), (0, 0), (None, V1_6)), // TaskEXT
    entry(5365, (22622, 7), 0, (0, 0), (80, 1), (0, 0), (None, V1_6)), // MeshEXT
    entry(0, (22708, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Logical
    entry(1, (22715, 10), 0, (0, 0), (14, 1), (0, 0), (Some(V1_0), V1_6)), // Physical32
    entry(2, (22725, 10), 0, (0, 0), (14, 1), (0, 0), (Some(V1_0), V1_6)), // Physical64
    entry(5348, (22735, 23), 0, (0, 0), (179, 1), (33, 2), (Some(V1_5), V1_6)), // PhysicalStorageBuffer64
    entry(0, (22799, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Simple
    entry(1, (22805, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // GLSL450
    entry(2, (22812, 6), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // OpenCL
    entry(3, (22818, 6), 0, (0, 0), (166, 1), (32, 1), (Some(V1_5), V1_6)), // Vulkan
    entry(0, (22833, 11), 0, (202, 1), (21, 1), (0, 0), (Some(V1_0), V1_6)), // Invocations
    entry(1, (22844, 12), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // SpacingEqual
    entry(2, (22856, 21), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // SpacingFractionalEven
    entry(3, (22877, 20), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // SpacingFractionalOdd
    entry(4, (22897, 13), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // VertexOrderCw
    entry(5, (22910, 14), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // VertexOrderCcw
    entry(6, (22924, 18), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // PixelCenterInteger
    entry(7, (22942, 15), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // OriginUpperLeft
    entry(8, (22957, 15), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // OriginLowerLeft
    entry(9, (22972, 18), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // EarlyFragmentTests
    entry(10, (22990, 9), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // PointMode
    entry(11, (22999, 3), 0, (0, 0), (180, 1), (0, 0), (Some(V1_0), V1_6)), // Xfb
    entry(12, (23002, 14), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DepthReplacing
    entry(14, (23016, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DepthGreater
    entry(15, (23028, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DepthLess
    entry(16, (23037, 14), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DepthUnchanged
    entry(17, (23051, 9), 0, (181, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LocalSize
    entry(18, (23060, 13), 0, (181, 3), (2, 1), (0, 0), (Some(V1_0), V1_6)), // LocalSizeHint
    entry(19, (23073, 11), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // InputPoints
    entry(20, (23084, 10), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // InputLines
    entry(21, (23094, 19), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // InputLinesAdjacency
    entry(22, (23113, 9), 0, (0, 0), (181, 2), (0, 0), (Some(V1_0), V1_6)), // Triangles
    entry(23, (23122, 23), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // InputTrianglesAdjacency
    entry(24, (23145, 5), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // Quads
    entry(25, (23150, 8), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // Isolines
    entry(26, (23158, 14), 0, (202, 1), (183, 4), (0, 0), (Some(V1_0), V1_6)), // OutputVertices
    entry(27, (23172, 12), 0, (0, 0), (187, 3), (0, 0), (Some(V1_0), V1_6)), // OutputPoints
    entry(28, (23184, 15), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // OutputLineStrip
    entry(29, (23199, 19), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // OutputTriangleStrip
    entry(30, (23218, 11), 0, (202, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // VecTypeHint
    entry(31, (23229, 14), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ContractionOff
    entry(33, (23243, 11), 0, (0, 0), (2, 1), (0, 0), (Some(V1_1), V1_6)), // Initializer
    entry(34, (23254, 9), 0, (0, 0), (2, 1), (0, 0), (Some(V1_1), V1_6)), // Finalizer
    entry(35, (23263, 12), 0, (202, 1), (26, 1), (0, 0), (Some(V1_1), V1_6)), // SubgroupSize
    entry(36, (23275, 21), 0, (202, 1), (26, 1), (0, 0), (Some(V1_1), V1_6)), // SubgroupsPerWorkgroup
    entry(37, (23296, 23), 0, (39, 1), (26, 1), (0, 0), (Some(V1_2), V1_6)), // SubgroupsPerWorkgroupId
    entry(38, (23319, 11), 0, (59, 3), (0, 0), (0, 0), (Some(V1_2), V1_6)), // LocalSizeId
    entry(39, (23330, 15), 0, (59, 3), (2, 1), (0, 0), (Some(V1_2), V1_6)), // LocalSizeHintId
    entry(4169, (23345, 33), 0, (0, 0), (40, 1), (0, 0), (None, V1_6)), // NonCoherentColorAttachmentReadEXT
    entry(4170, (23378, 33), 0, (0, 0), (41, 1), (0, 0), (None, V1_6)), // NonCoherentDepthAttachmentReadEXT
    entry(4171, (23411, 35), 0, (0, 0), (42, 1), (0, 0), (None, V1_6)), // NonCoherentStencilAttachmentReadEXT
    entry(4421, (23446, 29), 0, (0, 0), (1, 1), (35, 1), (None, V1_6)), // SubgroupUniformControlFlowKHR
    entry(4446, (23475, 17), 0, (0, 0), (190, 1), (36, 1), (None, V1_6)), // PostDepthCoverage
    entry(4459, (23492, 14), 0, (202, 1), (191, 1), (37, 1), (Some(V1_4), V1_6)), // DenormPreserve
    entry(4460, (23506, 17), 0, (202, 1), (192, 1), (37, 1), (Some(V1_4), V1_6)), // DenormFlushToZero
    entry(4461, (23523, 24), 0, (202, 1), (193, 1), (37, 1), (Some(V1_4), V1_6)), // SignedZeroInfNanPreserve
    entry(4462, (23547, 15), 0, (202, 1), (194, 1), (37, 1), (Some(V1_4), V1_6)), // RoundingModeRTE
    entry(4463, (23562, 15), 0, (202, 1), (195, 1), (37, 1), (Some(V1_4), V1_6)), // RoundingModeRTZ
    entry(4489, (23577, 33), 0, (0, 0), (196, 1), (0, 0), (None, V1_6)), // NonCoherentTileAttachmentReadQCOM
    entry(4490, (23610, 19), 0, (181, 3), (196, 1), (0, 0), (None, V1_6)), // TileShadingRateQCOM
    entry(5017, (23629, 28), 0, (0, 0), (1, 1), (38, 1), (None, V1_6)), // EarlyAndLateFragmentTestsAMD
    entry(5027, (23657, 22), 0, (0, 0), (197, 1), (39, 1), (None, V1_6)), // StencilRefReplacingEXT
    entry(5069, (23679, 14), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // CoalescingAMDX
    entry(5070, (23693, 14), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // IsApiEntryAMDX
    entry(5071, (23707, 20), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // MaxNodeRecursionAMDX
    entry(5072, (23727, 23), 0, (59, 3), (65, 1), (0, 0), (None, V1_6)), // StaticNumWorkgroupsAMDX
    entry(5073, (23750, 15), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // ShaderIndexAMDX
    entry(5077, (23765, 20), 0, (59, 3), (65, 1), (0, 0), (None, V1_6)), // MaxNumWorkgroupsAMDX
    entry(5079, (23785, 27), 0, (0, 0), (197, 1), (40, 2), (None, V1_6)), // StencilRefUnchangedFrontAMD
    entry(5080, (23812, 25), 0, (0, 0), (197, 1), (40, 2), (None, V1_6)), // StencilRefGreaterFrontAMD
    entry(5081, (23837, 22), 0, (0, 0), (197, 1), (40, 2), (None, V1_6)), // StencilRefLessFrontAMD
    entry(5082, (23859, 26), 0, (0, 0), (197, 1), (40, 2), (None, V1_6)), // StencilRefUnchangedBackAMD
    entry(5083, (23885, 24), 0, (0, 0), (197, 1), (40, 2), (None, V1_6)), // StencilRefGreaterBackAMD
    entry(5084, (23909, 21), 0, (0, 0), (197, 1), (40, 2), (None, V1_6)), // StencilRefLessBackAMD
    entry(5088, (23930, 18), 0, (0, 0), (66, 1), (0, 0), (None, V1_6)), // QuadDerivativesKHR
    entry(5089, (23948, 19), 0, (0, 0), (66, 1), (0, 0), (None, V1_6)), // RequireFullQuadsKHR
    entry(5102, (23967, 19), 0, (40, 2), (65, 1), (0, 0), (None, V1_6)), // SharesInputWithAMDX
    entry(5157, (23986, 19), 0, (0, 0), (70, 1), (0, 0), (None, V1_6)), // ArithmeticPoisonKHR
    entry(5269, (24005, 14), 0, (0, 0), (198, 2), (42, 2), (None, V1_6)), // OutputLinesEXT
    entry(5270, (24019, 19), 0, (202, 1), (198, 2), (42, 2), (None, V1_6)), // OutputPrimitivesEXT
    entry(5289, (24038, 23), 0, (0, 0), (200, 1), (44, 2), (None, V1_6)), // DerivativeGroupQuadsKHR
    entry(5290, (24061, 24), 0, (0, 0), (201, 1), (44, 2), (None, V1_6)), // DerivativeGroupLinearKHR
    entry(5298, (24085, 18), 0, (0, 0), (198, 2), (42, 2), (None, V1_6)), // OutputTrianglesEXT
    entry(5366, (24103, 24), 0, (0, 0), (202, 1), (23, 1), (None, V1_6)), // PixelInterlockOrderedEXT
    entry(5367, (24127, 26), 0, (0, 0), (202, 1), (23, 1), (None, V1_6)), // PixelInterlockUnorderedEXT
    entry(5368, (24153, 25), 0, (0, 0), (203, 1), (23, 1), (None, V1_6)), // SampleInterlockOrderedEXT
    entry(5369, (24178, 27), 0, (0, 0), (203, 1), (23, 1), (None, V1_6)), // SampleInterlockUnorderedEXT
    entry(5370, (24205, 30), 0, (0, 0), (204, 1), (23, 1), (None, V1_6)), // ShadingRateInterlockOrderedEXT
    entry(5371, (24235, 32), 0, (0, 0), (204, 1), (23, 1), (None, V1_6)), // ShadingRateInterlockUnorderedEXT
    entry(5427, (24267, 22), 0, (0, 0), (205, 1), (0, 0), (None, V1_6)), // Shader64BitIndexingEXT
    entry(5618, (24289, 26), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // SharedLocalMemorySizeINTEL
    entry(5620, (24315, 20), 0, (202, 1), (206, 1), (0, 0), (None, V1_6)), // RoundingModeRTPINTEL
    entry(5621, (24335, 20), 0, (202, 1), (206, 1), (0, 0), (None, V1_6)), // RoundingModeRTNINTEL
    entry(5622, (24355, 25), 0, (202, 1), (206, 1), (0, 0), (None, V1_6)), // FloatingPointModeALTINTEL
    entry(5623, (24380, 26), 0, (202, 1), (206, 1), (0, 0), (None, V1_6)), // FloatingPointModeIEEEINTEL
    entry(5893, (24406, 21), 0, (181, 3), (207, 1), (46, 1), (None, V1_6)), // MaxWorkgroupSizeINTEL
    entry(5894, (24427, 15), 0, (202, 1), (207, 1), (46, 1), (None, V1_6)), // MaxWorkDimINTEL
    entry(5895, (24442, 19), 0, (0, 0), (207, 1), (46, 1), (None, V1_6)), // NoGlobalOffsetINTEL
    entry(5896, (24461, 21), 0, (202, 1), (208, 1), (46, 1), (None, V1_6)), // NumSIMDWorkitemsINTEL
    entry(5903, (24482, 27), 0, (202, 1), (208, 1), (0, 0), (None, V1_6)), // SchedulerTargetFmaxMhzINTEL
    entry(6023, (24509, 23), 0, (0, 0), (1, 1), (47, 1), (None, V1_6)), // MaximallyReconvergesKHR
    entry(6028, (24532, 17), 0, (40, 2), (169, 1), (0, 0), (None, V1_6)), // FPFastMathDefault
    entry(6154, (24549, 23), 0, (202, 1), (208, 1), (0, 0), (None, V1_6)), // StreamingInterfaceINTEL
    entry(6160, (24572, 25), 0, (202, 1), (209, 1), (0, 0), (None, V1_6)), // RegisterMapInterfaceINTEL
    entry(6417, (24597, 22), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // NamedBarrierCountINTEL
    entry(6461, (24619, 21), 0, (202, 1), (210, 1), (0, 0), (None, V1_6)), // MaximumRegistersINTEL
    entry(6462, (24640, 23), 0, (39, 1), (210, 1), (0, 0), (None, V1_6)), // MaximumRegistersIdINTEL
    entry(6463, (24663, 26), 0, (501, 1), (210, 1), (0, 0), (None, V1_6)), // NamedMaximumRegistersINTEL
    entry(0, (24782, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UniformConstant
    entry(1, (24797, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Input
    entry(2, (24802, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Uniform
    entry(3, (24809, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Output
    entry(4, (24815, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Workgroup
    entry(5, (24824, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CrossWorkgroup
    entry(6, (24838, 7), 0, (0, 0), (211, 2), (0, 0), (Some(V1_0), V1_6)), // Private
    entry(7, (526, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Function
    entry(8, (24845, 7), 0, (0, 0), (213, 1), (0, 0), (Some(V1_0), V1_6)), // Generic
    entry(9, (24852, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // PushConstant
    entry(10, (24864, 13), 0, (0, 0), (172, 1), (0, 0), (Some(V1_0), V1_6)), // AtomicCounter
    entry(11, (1196, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Image
    entry(12, (24877, 13), 0, (0, 0), (1, 1), (48, 2), (Some(V1_3), V1_6)), // StorageBuffer
    entry(4172, (24890, 12), 0, (0, 0), (40, 1), (0, 0), (None, V1_6)), // TileImageEXT
    entry(4491, (24902, 18), 0, (0, 0), (196, 1), (0, 0), (None, V1_6)), // TileAttachmentQCOM
    entry(5068, (24920, 15), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // NodePayloadAMDX
    entry(5328, (24935, 15), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // CallableDataKHR
    entry(5329, (24950, 23), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // IncomingCallableDataKHR
    entry(5338, (24973, 13), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // RayPayloadKHR
    entry(5339, (24986, 15), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // HitAttributeKHR
    entry(5342, (25001, 21), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // IncomingRayPayloadKHR
    entry(5343, (25022, 21), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // ShaderRecordBufferKHR
    entry(5349, (25043, 21), 0, (0, 0), (179, 1), (33, 2), (Some(V1_5), V1_6)), // PhysicalStorageBuffer
    entry(5385, (25064, 20), 0, (0, 0), (73, 1), (0, 0), (None, V1_6)), // HitObjectAttributeNV
    entry(5402, (25084, 23), 0, (0, 0), (80, 1), (50, 1), (Some(V1_4), V1_6)), // TaskPayloadWorkgroupEXT
    entry(5411, (25107, 21), 0, (0, 0), (84, 1), (0, 0), (None, V1_6)), // HitObjectAttributeEXT
    entry(5605, (25128, 16), 0, (0, 0), (115, 1), (25, 1), (None, V1_6)), // CodeSectionINTEL
    entry(5936, (25144, 16), 0, (0, 0), (132, 1), (0, 0), (None, V1_6)), // DeviceOnlyALTERA
    entry(5937, (25160, 14), 0, (0, 0), (132, 1), (0, 0), (None, V1_6)), // HostOnlyALTERA
    entry(0, (25340, 2), 0, (0, 0), (214, 1), (0, 0), (Some(V1_0), V1_6)), // 1D
    entry(1, (25342, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // 2D
    entry(2, (25344, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // 3D
    entry(3, (25346, 4), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Cube
    entry(4, (25350, 4), 0, (0, 0), (215, 1), (0, 0), (Some(V1_0), V1_6)), // Rect
    entry(5, (25354, 6), 0, (0, 0), (216, 1), (0, 0), (Some(V1_0), V1_6)), // Buffer
    entry(6, (25360, 11), 0, (0, 0), (217, 1), (0, 0), (Some(V1_0), V1_6)), // SubpassData
    entry(4173, (25371, 16), 0, (0, 0), (40, 1), (0, 0), (None, V1_6)), // TileImageDataEXT
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (25390, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ClampToEdge
    entry(2, (25401, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Clamp
    entry(3, (25406, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Repeat
    entry(4, (25412, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RepeatMirrored
    entry(0, (25447, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Nearest
    entry(1, (25454, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Linear
    entry(0, (22359, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unknown
    entry(1, (25477, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba32f
    entry(2, (25484, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16f
    entry(3, (25491, 4), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // R32f
    entry(4, (25495, 5), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba8
    entry(5, (25500, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba8Snorm
    entry(6, (25510, 5), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg32f
    entry(7, (25515, 5), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16f
    entry(8, (25520, 12), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R11fG11fB10f
    entry(9, (25532, 4), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R16f
    entry(10, (25536, 6), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16
    entry(11, (25542, 7), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rgb10A2
    entry(12, (25549, 4), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16
    entry(13, (25553, 3), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg8
    entry(14, (25556, 3), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R16
    entry(15, (25559, 2), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R8
    entry(16, (25561, 11), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16Snorm
    entry(17, (25572, 9), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16Snorm
    entry(18, (25581, 8), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg8Snorm
    entry(19, (25589, 8), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R16Snorm
    entry(20, (25597, 7), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R8Snorm
    entry(21, (25604, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba32i
    entry(22, (25611, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16i
    entry(23, (25618, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba8i
    entry(24, (25624, 4), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // R32i
    entry(25, (25628, 5), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg32i
    entry(26, (25633, 5), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16i
    entry(27, (25638, 4), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg8i
    entry(28, (25642, 4), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R16i
    entry(29, (25646, 3), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R8i
    entry(30, (25649, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba32ui
    entry(31, (25657, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16ui
    entry(32, (25665, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba8ui
    entry(33, (25672, 5), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // R32ui
    entry(34, (25677, 9), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rgb10a2ui
    entry(35, (25686, 6), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg32ui
    entry(36, (25692, 6), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16ui
    entry(37, (25698, 5), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rg8ui
    entry(38, (25703, 5), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R16ui
    entry(39, (25708, 4), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // R8ui
    entry(40, (25712, 5), 0, (0, 0), (219, 1), (0, 0), (Some(V1_0), V1_6)), // R64ui
    entry(41, (25717, 4), 0, (0, 0), (219, 1), (0, 0), (Some(V1_0), V1_6)), // R64i
    entry(0, (25732, 1), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // R
    entry(1, (25733, 1), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // A
    entry(2, (25734, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RG
    entry(3, (25736, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RA
    entry(4, (25738, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RGB
    entry(5, (25741, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RGBA
    entry(6, (25745, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BGRA
    entry(7, (25749, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ARGB
    entry(8, (25753, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Intensity
    entry(9, (25762, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Luminance
    entry(10, (25771, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Rx
    entry(11, (25773, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RGx
    entry(12, (25776, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RGBx
    entry(13, (25780, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Depth
    entry(14, (25785, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DepthStencil
    entry(15, (25797, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sRGB
    entry(16, (25801, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sRGBx
    entry(17, (25806, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sRGBA
    entry(18, (25811, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sBGRA
    entry(19, (25816, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ABGR
    entry(0, (25837, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SnormInt8
    entry(1, (25846, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SnormInt16
    entry(2, (25856, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt8
    entry(3, (25865, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt16
    entry(4, (25875, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormShort565
    entry(5, (25888, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormShort555
    entry(6, (25901, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt101010
    entry(7, (25915, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SignedInt8
    entry(8, (25925, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SignedInt16
    entry(9, (25936, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SignedInt32
    entry(10, (25947, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt8
    entry(11, (25959, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt16
    entry(12, (25972, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt32
    entry(13, (25985, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // HalfFloat
    entry(14, (25994, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Float
    entry(15, (25999, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt24
    entry(16, (26009, 16), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt101010_2
    entry(17, (26025, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt10X6EXT
    entry(19, (26040, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedIntRaw10EXT
    entry(20, (26059, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedIntRaw12EXT
    entry(21, (26078, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt2_101010EXT
    entry(22, (26097, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt10X6EXT
    entry(23, (26115, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt12X4EXT
    entry(24, (26133, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt14X2EXT
    entry(25, (26151, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt12X4EXT
    entry(26, (26166, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt14X2EXT
    entry(0, (26201, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RTE
    entry(1, (26204, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RTZ
    entry(2, (26207, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RTP
    entry(3, (26210, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RTN
    entry(0, (26227, 8), 0, (0, 0), (220, 1), (0, 0), (None, V1_6)), // Preserve
    entry(1, (26235, 11), 0, (0, 0), (220, 1), (0, 0), (None, V1_6)), // FlushToZero
    entry(0, (26258, 3), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // TRN
    entry(1, (26261, 8), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // TRN_ZERO
    entry(2, (26269, 3), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND
    entry(3, (26272, 8), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_ZERO
    entry(4, (26280, 7), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_INF
    entry(5, (26287, 11), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_MIN_INF
    entry(6, (26298, 8), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_CONV
    entry(7, (26306, 12), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_CONV_ODD
    entry(0, (26335, 4), 0, (0, 0), (220, 1), (0, 0), (None, V1_6)), // IEEE
    entry(1, (26339, 3), 0, (0, 0), (220, 1), (0, 0), (None, V1_6)), // ALT
    entry(0, (26357, 4), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // WRAP
    entry(1, (26361, 3), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // SAT
    entry(2, (26364, 8), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // SAT_ZERO
    entry(3, (26372, 7), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // SAT_SYM
    entry(0, (26392, 6), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Export
    entry(1, (26398, 6), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Import
    entry(2, (26404, 11), 0, (0, 0), (221, 1), (51, 1), (None, V1_6)), // LinkOnceODR
    entry(3, (26415, 7), 0, (0, 0), (222, 1), (0, 0), (None, V1_6)), // WeakAMD
    entry(0, (26433, 8), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ReadOnly
    entry(1, (26441, 9), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // WriteOnly
    entry(2, (26450, 9), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ReadWrite
    entry(0, (26474, 9), 0, (0, 0), (223, 1), (0, 0), (None, V1_6)), // NoneINTEL
    entry(1, (26483, 9), 0, (0, 0), (223, 1), (0, 0), (None, V1_6)), // ReadINTEL
    entry(2, (26492, 10), 0, (0, 0), (223, 1), (0, 0), (None, V1_6)), // WriteINTEL
    entry(3, (26502, 14), 0, (0, 0), (223, 1), (0, 0), (None, V1_6)), // ReadWriteINTEL
    entry(0, (26535, 4), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Zext
    entry(1, (26539, 4), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Sext
    entry(2, (26543, 5), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ByVal
    entry(3, (26548, 4), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Sret
    entry(4, (26552, 7), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoAlias
    entry(5, (26559, 9), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoCapture
    entry(6, (26568, 7), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoWrite
    entry(7, (26575, 11), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoReadWrite
    entry(5940, (26586, 20), 0, (0, 0), (224, 1), (0, 0), (Some(V1_0), V1_6)), // RuntimeAlignedALTERA
    entry(0, (26651, 16), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // RelaxedPrecision
    entry(1, (26667, 6), 0, (202, 1), (225, 2), (0, 0), (Some(V1_0), V1_6)), // SpecId
    entry(2, (26673, 5), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Block
    entry(3, (26678, 11), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_3)), // BufferBlock
    entry(4, (26689, 8), 0, (0, 0), (0, 1), (0, 0), (Some(V1_0), V1_6)), // RowMajor
    entry(5, (26697, 8), 0, (0, 0), (0, 1), (0, 0), (Some(V1_0), V1_6)), // ColMajor
    entry(6, (26705, 11), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ArrayStride
    entry(7, (26716, 12), 0, (202, 1), (0, 1), (0, 0), (Some(V1_0), V1_6)), // MatrixStride
    entry(8, (26728, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // GLSLShared
    entry(9, (26738, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // GLSLPacked
    entry(10, (26748, 7), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // CPacked
    entry(11, (26755, 7), 0, (502, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BuiltIn
    entry(13, (26762, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // NoPerspective
    entry(14, (26775, 4), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Flat
    entry(15, (26779, 5), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // Patch
    entry(16, (26784, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Centroid
    entry(17, (20570, 6), 0, (0, 0), (227, 1), (0, 0), (Some(V1_0), V1_6)), // Sample
    entry(18, (26792, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Invariant
    entry(19, (26801, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Restrict
    entry(20, (26809, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Aliased
    entry(21, (21696, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Volatile
    entry(22, (394, 8), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Constant
    entry(23, (26816, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Coherent
    entry(24, (26824, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NonWritable
    entry(25, (26835, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NonReadable
    entry(26, (24802, 7), 0, (0, 0), (228, 2), (0, 0), (Some(V1_0), V1_6)), // Uniform
    entry(27, (26846, 9), 0, (184, 1), (228, 2), (0, 0), (Some(V1_4), V1_6)), // UniformId
    entry(28, (26855, 19), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // SaturatedConversion
    entry(29, (26874, 6), 0, (202, 1), (22, 1), (0, 0), (Some(V1_0), V1_6)), // Stream
    entry(30, (26880, 8), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Location
    entry(31, (26888, 9), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Component
    entry(32, (26897, 5), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Index
    entry(33, (26902, 7), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Binding
    entry(34, (26909, 13), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DescriptorSet
    entry(35, (20552, 6), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Offset
    entry(36, (26922, 9), 0, (202, 1), (180, 1), (0, 0), (Some(V1_0), V1_6)), // XfbBuffer
    entry(37, (26931, 9), 0, (202, 1), (180, 1), (0, 0), (Some(V1_0), V1_6)), // XfbStride
    entry(38, (26940, 13), 0, (503, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // FuncParamAttr
    entry(39, (26213, 14), 0, (504, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FPRoundingMode
    entry(40, (20876, 14), 0, (505, 1), (230, 2), (0, 0), (Some(V1_0), V1_6)), // FPFastMathMode
    entry(41, (26953, 17), 0, (506, 2), (221, 1), (0, 0), (Some(V1_0), V1_6)), // LinkageAttributes
    entry(42, (26970, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // NoContraction
    entry(43, (26983, 20), 0, (202, 1), (217, 1), (0, 0), (Some(V1_0), V1_6)), // InputAttachmentIndex
    entry(44, (27003, 9), 0, (202, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Alignment
    entry(45, (27012, 13), 0, (202, 1), (14, 1), (0, 0), (Some(V1_1), V1_6)), // MaxByteOffset
    entry(46, (27025, 11), 0, (39, 1), (2, 1), (0, 0), (Some(V1_2), V1_6)), // AlignmentId
    entry(47, (27036, 15), 0, (39, 1), (14, 1), (0, 0), (Some(V1_2), V1_6)), // MaxByteOffsetId
    entry(4216, (27051, 43), 0, (0, 0), (232, 1), (0, 0), (None, V1_6)), // SaturatedToLargestFloat8NormalConversionEXT
    entry(4469, (27094, 12), 0, (0, 0), (0, 0), (52, 1), (Some(V1_4), V1_6)), // NoSignedWrap
    entry(4470, (27106, 14), 0, (0, 0), (0, 0), (52, 1), (Some(V1_4), V1_6)), // NoUnsignedWrap
    entry(4487, (27120, 17), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // WeightTextureQCOM
    entry(4488, (27137, 21), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // BlockMatchTextureQCOM
    entry(4499, (27158, 21), 0, (0, 0), (0, 0), (54, 1), (None, V1_6)), // BlockMatchSamplerQCOM
    entry(4999, (27179, 17), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // ExplicitInterpAMD
    entry(5019, (27196, 31), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // NodeSharesPayloadLimitsWithAMDX
    entry(5020, (27227, 19), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // NodeMaxPayloadsAMDX
    entry(5078, (27246, 22), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // TrackFinishWritingAMDX
    entry(5091, (27268, 19), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // PayloadNodeNameAMDX
    entry(5098, (27287, 24), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // PayloadNodeBaseIndexAMDX
    entry(5099, (27311, 26), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // PayloadNodeSparseArrayAMDX
    entry(5100, (27337, 24), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // PayloadNodeArraySizeAMDX
    entry(5105, (27361, 27), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // PayloadDispatchIndirectAMDX
    entry(5124, (27388, 16), 0, (39, 1), (67, 1), (0, 0), (None, V1_6)), // ArrayStrideIdEXT
    entry(5125, (27404, 11), 0, (39, 1), (67, 1), (0, 0), (None, V1_6)), // OffsetIdEXT
    entry(5145, (27415, 13), 0, (0, 0), (69, 1), (0, 0), (None, V1_6)), // UTFEncodedKHR
    entry(5248, (27428, 18), 0, (0, 0), (233, 1), (56, 1), (None, V1_6)), // OverrideCoverageNV
    entry(5250, (27446, 13), 0, (0, 0), (234, 1), (57, 1), (None, V1_6)), // PassthroughNV
    entry(5252, (27459, 18), 0, (0, 0), (235, 1), (0, 0), (None, V1_6)), // ViewportRelativeNV
    entry(5256, (27477, 27), 0, (202, 1), (236, 1), (58, 1), (None, V1_6)), // SecondaryViewportRelativeNV
    entry(5271, (27504, 15), 0, (0, 0), (198, 2), (42, 2), (None, V1_6)), // PerPrimitiveEXT
    entry(5272, (27519, 9), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // PerViewNV
    entry(5273, (27528, 9), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // PerTaskNV
    entry(5285, (27537, 12), 0, (0, 0), (237, 1), (59, 2), (None, V1_6)), // PerVertexKHR
    entry(5300, (27549, 10), 0, (0, 0), (238, 1), (61, 1), (Some(V1_5), V1_6)), // NonUniform
    entry(5355, (27559, 15), 0, (0, 0), (179, 1), (33, 2), (Some(V1_5), V1_6)), // RestrictPointer
    entry(5356, (27574, 14), 0, (0, 0), (179, 1), (33, 2), (Some(V1_5), V1_6)), // AliasedPointer
    entry(5358, (27588, 14), 0, (202, 1), (239, 1), (0, 0), (None, V1_6)), // MemberOffsetNV
    entry(5386, (27602, 29), 0, (0, 0), (73, 1), (0, 0), (None, V1_6)), // HitObjectShaderRecordBufferNV
    entry(5389, (27631, 30), 0, (0, 0), (84, 1), (0, 0), (None, V1_6)), // HitObjectShaderRecordBufferEXT
    entry(5397, (27661, 6), 0, (202, 1), (239, 1), (0, 0), (None, V1_6)), // BankNV
    entry(5398, (27667, 17), 0, (0, 0), (106, 1), (0, 0), (None, V1_6)), // BindlessSamplerNV
    entry(5399, (27684, 15), 0, (0, 0), (106, 1), (0, 0), (None, V1_6)), // BindlessImageNV
    entry(5400, (27699, 14), 0, (0, 0), (106, 1), (0, 0), (None, V1_6)), // BoundSamplerNV
    entry(5401, (27713, 12), 0, (0, 0), (106, 1), (0, 0), (None, V1_6)), // BoundImageNV
    entry(5599, (27725, 13), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // SIMTCallINTEL
    entry(5602, (27738, 25), 0, (0, 0), (240, 1), (25, 1), (None, V1_6)), // ReferencedIndirectlyINTEL
    entry(5607, (27763, 12), 0, (0, 1), (116, 1), (0, 0), (None, V1_6)), // ClobberINTEL
    entry(5608, (27775, 16), 0, (0, 0), (116, 1), (0, 0), (None, V1_6)), // SideEffectsINTEL
    entry(5624, (27791, 26), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // VectorComputeVariableINTEL
    entry(5625, (27817, 20), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // FuncParamIOKindINTEL
    entry(5626, (27837, 26), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // VectorComputeFunctionINTEL
    entry(5627, (27863, 14), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // StackCallINTEL
    entry(5628, (27877, 25), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // GlobalVariableOffsetINTEL
    entry(5634, (27902, 13), 0, (39, 1), (0, 0), (0, 1), (Some(V1_4), V1_6)), // CounterBuffer
    entry(5635, (27915, 12), 0, (0, 1), (0, 0), (0, 1), (Some(V1_4), V1_6)), // UserSemantic
    entry(5636, (27927, 14), 0, (0, 1), (0, 0), (62, 1), (None, V1_6)), // UserTypeGOOGLE
    entry(5822, (27941, 25), 0, (508, 2), (220, 1), (0, 0), (None, V1_6)), // FunctionRoundingModeINTEL
    entry(5823, (27966, 23), 0, (510, 2), (220, 1), (0, 0), (None, V1_6)), // FunctionDenormModeINTEL
    entry(5825, (27989, 14), 0, (0, 0), (241, 1), (0, 0), (None, V1_6)), // RegisterALTERA
    entry(5826, (28003, 12), 0, (0, 1), (241, 1), (0, 0), (None, V1_6)), // MemoryALTERA
    entry(5827, (28015, 14), 0, (202, 1), (241, 1), (0, 0), (None, V1_6)), // NumbanksALTERA
    entry(5828, (28029, 15), 0, (202, 1), (241, 1), (0, 0), (None, V1_6)), // BankwidthALTERA
    entry(5829, (28044, 22), 0, (202, 1), (241, 1), (0, 0), (None, V1_6)), // MaxPrivateCopiesALTERA
    entry(5830, (28066, 16), 0, (0, 0), (241, 1), (0, 0), (None, V1_6)), // SinglepumpALTERA
    entry(5831, (28082, 16), 0, (0, 0), (241, 1), (0, 0), (None, V1_6)), // DoublepumpALTERA
    entry(5832, (28098, 19), 0, (202, 1), (241, 1), (0, 0), (None, V1_6)), // MaxReplicatesALTERA
    entry(5833, (28117, 20), 0, (0, 0), (241, 1), (0, 0), (None, V1_6)), // SimpleDualPortALTERA
    entry(5834, (28137, 11), 0, (512, 2), (241, 1), (0, 0), (None, V1_6)), // MergeALTERA
    entry(5835, (28148, 14), 0, (281, 1), (241, 1), (0, 0), (None, V1_6)), // BankBitsALTERA
    entry(5836, (28162, 20), 0, (202, 1), (241, 1), (0, 0), (None, V1_6)), // ForcePow2DepthALTERA
    entry(5883, (28182, 16), 0, (202, 1), (241, 1), (0, 0), (None, V1_6)), // StridesizeALTERA
    entry(5884, (28198, 14), 0, (202, 1), (241, 1), (0, 0), (None, V1_6)), // WordsizeALTERA
    entry(5885, (28212, 18), 0, (0, 0), (241, 1), (0, 0), (None, V1_6)), // TrueDualPortALTERA
    entry(5899, (28230, 19), 0, (0, 0), (242, 1), (0, 0), (None, V1_6)), // BurstCoalesceALTERA
    entry(5900, (28249, 15), 0, (202, 1), (242, 1), (0, 0), (None, V1_6)), // CacheSizeALTERA
    entry(5901, (28264, 28), 0, (0, 0), (242, 1), (0, 0), (None, V1_6)), // DontStaticallyCoalesceALTERA
    entry(5902, (28292, 14), 0, (202, 1), (242, 1), (0, 0), (None, V1_6)), // PrefetchALTERA
    entry(5905, (28306, 17), 0, (0, 0), (243, 1), (0, 0), (None, V1_6)), // StallEnableALTERA
    entry(5907, (28323, 25), 0, (0, 0), (244, 1), (0, 0), (None, V1_6)), // FuseLoopsInFunctionALTERA
    entry(5909, (28348, 19), 0, (25, 2), (245, 1), (0, 0), (None, V1_6)), // MathOpDSPModeALTERA
    entry(5914, (28367, 15), 0, (39, 1), (130, 1), (0, 0), (None, V1_6)), // AliasScopeINTEL
    entry(5915, (28382, 12), 0, (39, 1), (130, 1), (0, 0), (None, V1_6)), // NoAliasINTEL
    entry(5917, (21038, 24), 0, (202, 1), (246, 1), (0, 0), (None, V1_6)), // InitiationIntervalALTERA
    entry(5918, (21062, 20), 0, (202, 1), (246, 1), (0, 0), (None, V1_6)), // MaxConcurrencyALTERA
    entry(5919, (21103, 20), 0, (202, 1), (246, 1), (0, 0), (None, V1_6)), // PipelineEnableALTERA
    entry(5921, (28394, 20), 0, (202, 1), (247, 1), (0, 0), (None, V1_6)), // BufferLocationALTERA
    entry(5944, (28414, 19), 0, (202, 1), (248, 1), (0, 0), (None, V1_6)), // IOPipeStorageALTERA
    entry(6080, (28433, 30), 0, (514, 2), (220, 1), (0, 0), (None, V1_6)), // FunctionFloatingPointModeINTEL
    entry(6085, (28463, 24), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // SingleElementVectorINTEL
    entry(6087, (28487, 34), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // VectorComputeCallableFunctionINTEL
    entry(6140, (28521, 17), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // MediaBlockIOINTEL
    entry(6151, (28538, 15), 0, (0, 0), (249, 1), (0, 0), (None, V1_6)), // StallFreeALTERA
    entry(6170, (28553, 25), 0, (516, 1), (250, 1), (0, 0), (None, V1_6)), // FPMaxErrorDecorationINTEL
    entry(6172, (28578, 25), 0, (202, 1), (251, 1), (0, 0), (None, V1_6)), // LatencyControlLabelALTERA
    entry(6173, (28603, 30), 0, (181, 3), (251, 1), (0, 0), (None, V1_6)), // LatencyControlConstraintALTERA
    entry(6175, (28633, 27), 0, (0, 0), (252, 1), (0, 0), (None, V1_6)), // ConduitKernelArgumentALTERA
    entry(6176, (28660, 31), 0, (0, 0), (252, 1), (0, 0), (None, V1_6)), // RegisterMapKernelArgumentALTERA
    entry(6177, (28691, 33), 0, (202, 1), (252, 1), (0, 0), (None, V1_6)), // MMHostInterfaceAddressWidthALTERA
    entry(6178, (28724, 30), 0, (202, 1), (252, 1), (0, 0), (None, V1_6)), // MMHostInterfaceDataWidthALTERA
    entry(6179, (28754, 28), 0, (202, 1), (252, 1), (0, 0), (None, V1_6)), // MMHostInterfaceLatencyALTERA
    entry(6180, (28782, 34), 0, (47, 1), (252, 1), (0, 0), (None, V1_6)), // MMHostInterfaceReadWriteModeALTERA
    entry(6181, (28816, 29), 0, (202, 1), (252, 1), (0, 0), (None, V1_6)), // MMHostInterfaceMaxBurstALTERA
    entry(6182, (28845, 32), 0, (202, 1), (252, 1), (0, 0), (None, V1_6)), // MMHostInterfaceWaitRequestALTERA
    entry(6183, (28877, 26), 0, (0, 0), (252, 1), (0, 0), (None, V1_6)), // StableKernelArgumentALTERA
    entry(6188, (28903, 15), 0, (517, 2), (223, 1), (0, 0), (None, V1_6)), // HostAccessINTEL
    entry(6190, (28918, 14), 0, (519, 1), (253, 1), (0, 0), (None, V1_6)), // InitModeALTERA
    entry(6191, (28932, 28), 0, (202, 1), (253, 1), (0, 0), (None, V1_6)), // ImplementInRegisterMapALTERA
    entry(6247, (28960, 16), 0, (39, 1), (152, 1), (0, 0), (None, V1_6)), // ConditionalINTEL
    entry(6442, (28976, 21), 0, (520, 2), (254, 1), (0, 0), (None, V1_6)), // CacheControlLoadINTEL
    entry(6443, (28997, 22), 0, (522, 2), (254, 1), (0, 0), (None, V1_6)), // CacheControlStoreINTEL
    entry(0, (29904, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Position
    entry(1, (29912, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // PointSize
    entry(3, (29921, 12), 0, (0, 0), (255, 1), (0, 0), (Some(V1_0), V1_6)), // ClipDistance
    entry(4, (29933, 12), 0, (0, 0), (256, 1), (0, 0), (Some(V1_0), V1_6)), // CullDistance
    entry(5, (29945, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // VertexId
    entry(6, (29953, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // InstanceId
    entry(7, (29963, 11), 0, (0, 0), (257, 6), (0, 0), (Some(V1_0), V1_6)), // PrimitiveId
    entry(8, (29974, 12), 0, (0, 0), (181, 2), (0, 0), (Some(V1_0), V1_6)), // InvocationId
    entry(9, (29986, 5), 0, (0, 0), (263, 5), (0, 0), (Some(V1_0), V1_6)), // Layer
    entry(10, (29991, 13), 0, (0, 0), (268, 5), (0, 0), (Some(V1_0), V1_6)), // ViewportIndex
    entry(11, (30004, 14), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // TessLevelOuter
    entry(12, (30018, 14), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // TessLevelInner
    entry(13, (30032, 9), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // TessCoord
    entry(14, (30041, 13), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // PatchVertices
    entry(15, (30054, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // FragCoord
    entry(16, (30063, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // PointCoord
    entry(17, (30073, 11), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // FrontFacing
    entry(18, (30084, 8), 0, (0, 0), (227, 1), (0, 0), (Some(V1_0), V1_6)), // SampleId
    entry(19, (30092, 14), 0, (0, 0), (227, 1), (0, 0), (Some(V1_0), V1_6)), // SamplePosition
    entry(20, (30106, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampleMask
    entry(22, (30116, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // FragDepth
    entry(23, (30125, 16), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // HelperInvocation
    entry(24, (30141, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NumWorkgroups
    entry(25, (30154, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // WorkgroupSize
    entry(26, (30167, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // WorkgroupId
    entry(27, (30178, 17), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LocalInvocationId
    entry(28, (30195, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // GlobalInvocationId
    entry(29, (30213, 20), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LocalInvocationIndex
    entry(30, (30233, 7), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // WorkDim
    entry(31, (30240, 10), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GlobalSize
    entry(32, (30250, 21), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // EnqueuedWorkgroupSize
    entry(33, (30271, 12), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GlobalOffset
    entry(34, (30283, 14), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GlobalLinearId
    entry(36, (23263, 12), 0, (0, 0), (273, 3), (0, 0), (Some(V1_0), V1_6)), // SubgroupSize
    entry(37, (30297, 15), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // SubgroupMaxSize
    entry(38, (30312, 12), 0, (0, 0), (276, 2), (0, 0), (Some(V1_0), V1_6)), // NumSubgroups
    entry(39, (30324, 20), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NumEnqueuedSubgroups
    entry(40, (30344, 10), 0, (0, 0), (276, 2), (0, 0), (Some(V1_0), V1_6)), // SubgroupId
    entry(41, (30354, 25), 0, (0, 0), (273, 3), (0, 0), (Some(V1_0), V1_6)), // SubgroupLocalInvocationId
    entry(42, (30379, 11), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // VertexIndex
    entry(43, (30390, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // InstanceIndex
    entry(4160, (30403, 9), 0, (0, 0), (278, 1), (0, 0), (Some(V1_0), V1_6)), // CoreIDARM
    entry(4161, (30412, 12), 0, (0, 0), (278, 1), (0, 0), (Some(V1_0), V1_6)), // CoreCountARM
    entry(4162, (30424, 12), 0, (0, 0), (278, 1), (0, 0), (Some(V1_0), V1_6)), // CoreMaxIDARM
    entry(4163, (30436, 9), 0, (0, 0), (278, 1), (0, 0), (Some(V1_0), V1_6)), // WarpIDARM
    entry(4164, (30445, 12), 0, (0, 0), (278, 1), (0, 0), (Some(V1_0), V1_6)), // WarpMaxIDARM
    entry(4416, (30457, 14), 0, (0, 0), (279, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupEqMask
    entry(4417, (30471, 14), 0, (0, 0), (279, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupGeMask
    entry(4418, (30485, 14), 0, (0, 0), (279, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupGtMask
    entry(4419, (30499, 14), 0, (0, 0), (279, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupLeMask
    entry(4420, (30513, 14), 0, (0, 0), (279, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupLtMask
    entry(4424, (30527, 10), 0, (0, 0), (281, 1), (63, 1), (Some(V1_3), V1_6)), // BaseVertex
    entry(4425, (30537, 12), 0, (0, 0), (281, 1), (63, 1), (Some(V1_3), V1_6)), // BaseInstance
    entry(4426, (30549, 9), 0, (0, 0), (282, 3), (64, 3), (Some(V1_3), V1_6)), // DrawIndex
    entry(4432, (30558, 23), 0, (0, 0), (177, 1), (67, 1), (None, V1_6)), // PrimitiveShadingRateKHR
    entry(4438, (30581, 11), 0, (0, 0), (285, 1), (68, 1), (Some(V1_3), V1_6)), // DeviceIndex
    entry(4440, (30592, 9), 0, (0, 0), (286, 1), (69, 1), (Some(V1_3), V1_6)), // ViewIndex
    entry(4444, (30601, 14), 0, (0, 0), (177, 1), (67, 1), (None, V1_6)), // ShadingRateKHR
    entry(4492, (30615, 14), 0, (0, 0), (196, 1), (0, 0), (None, V1_6)), // TileOffsetQCOM
    entry(4493, (30629, 17), 0, (0, 0), (196, 1), (0, 0), (None, V1_6)), // TileDimensionQCOM
    entry(4494, (30646, 17), 0, (0, 0), (196, 1), (0, 0), (None, V1_6)), // TileApronSizeQCOM
    entry(4992, (30663, 19), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordNoPerspAMD
    entry(4993, (30682, 27), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordNoPerspCentroidAMD
    entry(4994, (30709, 25), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordNoPerspSampleAMD
    entry(4995, (30734, 18), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordSmoothAMD
    entry(4996, (30752, 26), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordSmoothCentroidAMD
    entry(4997, (30778, 24), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordSmoothSampleAMD
    entry(4998, (30802, 21), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordPullModelAMD
    entry(5014, (30823, 17), 0, (0, 0), (197, 1), (39, 1), (None, V1_6)), // FragStencilRefEXT
    entry(5021, (30840, 28), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // RemainingRecursionLevelsAMDX
    entry(5073, (23750, 15), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // ShaderIndexAMDX
    entry(5122, (30868, 14), 0, (0, 0), (67, 1), (0, 0), (None, V1_6)), // SamplerHeapEXT
    entry(5123, (30882, 15), 0, (0, 0), (67, 1), (0, 0), (None, V1_6)), // ResourceHeapEXT
    entry(5253, (30897, 14), 0, (0, 0), (287, 2), (70, 2), (None, V1_6)), // ViewportMaskNV
    entry(5257, (30911, 19), 0, (0, 0), (236, 1), (58, 1), (None, V1_6)), // SecondaryPositionNV
    entry(5258, (30930, 23), 0, (0, 0), (236, 1), (58, 1), (None, V1_6)), // SecondaryViewportMaskNV
    entry(5261, (30953, 17), 0, (0, 0), (289, 2), (72, 2), (None, V1_6)), // PositionPerViewNV
    entry(5262, (30970, 21), 0, (0, 0), (289, 2), (72, 2), (None, V1_6)), // ViewportMaskPerViewNV
    entry(5264, (30991, 15), 0, (0, 0), (291, 1), (74, 1), (None, V1_6)), // FullyCoveredEXT
    entry(5274, (31006, 11), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // TaskCountNV
    entry(5275, (31017, 16), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // PrimitiveCountNV
    entry(5276, (31033, 18), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // PrimitiveIndicesNV
    entry(5277, (31051, 21), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // ClipDistancePerViewNV
    entry(5278, (31072, 21), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // CullDistancePerViewNV
    entry(5279, (31093, 14), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // LayerPerViewNV
    entry(5280, (31107, 15), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // MeshViewCountNV
    entry(5281, (31122, 17), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // MeshViewIndicesNV
    entry(5286, (31139, 12), 0, (0, 0), (237, 1), (59, 2), (None, V1_6)), // BaryCoordKHR
    entry(5287, (31151, 19), 0, (0, 0), (237, 1), (59, 2), (None, V1_6)), // BaryCoordNoPerspKHR
    entry(5292, (31170, 11), 0, (0, 0), (292, 1), (75, 2), (None, V1_6)), // FragSizeEXT
    entry(5293, (31181, 22), 0, (0, 0), (292, 1), (75, 2), (None, V1_6)), // FragInvocationCountEXT
    entry(5294, (31203, 24), 0, (0, 0), (80, 1), (50, 1), (None, V1_6)), // PrimitivePointIndicesEXT
    entry(5295, (31227, 23), 0, (0, 0), (80, 1), (50, 1), (None, V1_6)), // PrimitiveLineIndicesEXT
    entry(5296, (31250, 27), 0, (0, 0), (80, 1), (50, 1), (None, V1_6)), // PrimitiveTriangleIndicesEXT
    entry(5299, (31277, 16), 0, (0, 0), (80, 1), (50, 1), (None, V1_6)), // CullPrimitiveEXT
    entry(5319, (31293, 11), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // LaunchIdKHR
    entry(5320, (31304, 13), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // LaunchSizeKHR
    entry(5321, (31317, 17), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // WorldRayOriginKHR
    entry(5322, (31334, 20), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // WorldRayDirectionKHR
    entry(5323, (31354, 18), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // ObjectRayOriginKHR
    entry(5324, (31372, 21), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // ObjectRayDirectionKHR
    entry(5325, (31393, 10), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // RayTminKHR
    entry(5326, (31403, 10), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // RayTmaxKHR
    entry(5327, (31413, 22), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // InstanceCustomIndexKHR
    entry(5330, (31435, 16), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // ObjectToWorldKHR
    entry(5331, (31451, 16), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // WorldToObjectKHR
    entry(5332, (31467, 6), 0, (0, 0), (89, 1), (16, 1), (None, V1_6)), // HitTNV
    entry(5333, (31473, 10), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // HitKindKHR
    entry(5334, (31483, 16), 0, (0, 0), (90, 1), (17, 1), (None, V1_6)), // CurrentRayTimeNV
    entry(5335, (31499, 29), 0, (0, 0), (293, 1), (0, 0), (None, V1_6)), // HitTriangleVertexPositionsKHR
    entry(5337, (31528, 33), 0, (0, 0), (294, 1), (0, 0), (None, V1_6)), // HitMicroTriangleVertexPositionsNV
    entry(5344, (31561, 36), 0, (0, 0), (294, 1), (0, 0), (None, V1_6)), // HitMicroTriangleVertexBarycentricsNV
    entry(5351, (31597, 19), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // IncomingRayFlagsKHR
    entry(5352, (31616, 19), 0, (0, 0), (51, 1), (5, 1), (None, V1_6)), // RayGeometryIndexKHR
    entry(5359, (31635, 13), 0, (0, 0), (108, 1), (77, 1), (None, V1_6)), // HitIsSphereNV
    entry(5360, (31648, 10), 0, (0, 0), (109, 1), (77, 1), (None, V1_6)), // HitIsLSSNV
    entry(5361, (31658, 19), 0, (0, 0), (108, 1), (77, 1), (None, V1_6)), // HitSpherePositionNV
    entry(5374, (31677, 12), 0, (0, 0), (295, 1), (78, 1), (None, V1_6)), // WarpsPerSMNV
    entry(5375, (31689, 9), 0, (0, 0), (295, 1), (78, 1), (None, V1_6)), // SMCountNV
    entry(5376, (31698, 8), 0, (0, 0), (295, 1), (78, 1), (None, V1_6)), // WarpIDNV
    entry(5377, (31706, 6), 0, (0, 0), (295, 1), (78, 1), (None, V1_6)), // SMIDNV
    entry(5396, (31712, 17), 0, (0, 0), (109, 1), (77, 1), (None, V1_6)), // HitLSSPositionsNV
    entry(5405, (31729, 33), 0, (0, 0), (294, 1), (0, 0), (None, V1_6)), // HitKindFrontFacingMicroTriangleNV
    entry(5406, (31762, 32), 0, (0, 0), (294, 1), (0, 0), (None, V1_6)), // HitKindBackFacingMicroTriangleNV
    entry(5420, (31794, 17), 0, (0, 0), (108, 1), (77, 1), (None, V1_6)), // HitSphereRadiusNV
    entry(5421, (31811, 13), 0, (0, 0), (109, 1), (77, 1), (None, V1_6)), // HitLSSRadiiNV
    entry(5436, (31824, 11), 0, (0, 0), (96, 1), (79, 1), (None, V1_6)), // ClusterIDNV
    entry(6021, (31835, 11), 0, (0, 0), (296, 1), (80, 1), (None, V1_6)), // CullMaskKHR
    entry(0, (32185, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CrossDevice
    entry(1, (32196, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Device
    entry(2, (24815, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Workgroup
    entry(3, (32202, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Subgroup
    entry(4, (32210, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Invocation
    entry(5, (32220, 11), 0, (0, 0), (166, 1), (0, 0), (Some(V1_5), V1_6)), // QueueFamily
    entry(6, (32231, 13), 0, (0, 0), (51, 1), (0, 0), (None, V1_6)), // ShaderCallKHR
    entry(0, (32263, 6), 0, (0, 0), (297, 3), (0, 0), (Some(V1_0), V1_6)), // Reduce
    entry(1, (32269, 13), 0, (0, 0), (297, 3), (0, 0), (Some(V1_0), V1_6)), // InclusiveScan
    entry(2, (32282, 13), 0, (0, 0), (297, 3), (0, 0), (Some(V1_0), V1_6)), // ExclusiveScan
    entry(3, (32295, 15), 0, (0, 0), (300, 1), (0, 0), (Some(V1_3), V1_6)), // ClusteredReduce
    entry(6, (32310, 20), 0, (0, 0), (81, 1), (0, 0), (None, V1_6)), // PartitionedReduceEXT
    entry(7, (32330, 27), 0, (0, 0), (81, 1), (0, 0), (None, V1_6)), // PartitionedInclusiveScanEXT
    entry(8, (32357, 27), 0, (0, 0), (81, 1), (0, 0), (None, V1_6)), // PartitionedExclusiveScanEXT
    entry(0, (32469, 6), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoWait
    entry(1, (32475, 10), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // WaitKernel
    entry(2, (32485, 13), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // WaitWorkGroup
    entry(0, (32516, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Matrix
    entry(1, (32522, 6), 0, (0, 0), (0, 1), (0, 0), (Some(V1_0), V1_6)), // Shader
    entry(2, (22501, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Geometry
    entry(3, (32528, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Tessellation
    entry(4, (32540, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Addresses
    entry(5, (32549, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Linkage
    entry(6, (22526, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Kernel
    entry(7, (32556, 8), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Vector16
    entry(8, (32564, 13), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Float16Buffer
    entry(9, (32577, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Float16
    entry(10, (32584, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Float64
    entry(11, (32591, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Int64
    entry(12, (32596, 12), 0, (0, 0), (301, 1), (0, 0), (Some(V1_0), V1_6)), // Int64Atomics
    entry(13, (32608, 10), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ImageBasic
    entry(14, (32618, 14), 0, (0, 0), (302, 1), (0, 0), (Some(V1_0), V1_6)), // ImageReadWrite
    entry(15, (32632, 11), 0, (0, 0), (302, 1), (0, 0), (Some(V1_0), V1_6)), // ImageMipmap
    entry(17, (32643, 5), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Pipes
    entry(18, (32648, 6), 0, (0, 0), (0, 0), (10, 1), (Some(V1_0), V1_6)), // Groups
    entry(19, (32654, 13), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // DeviceEnqueue
    entry(20, (32667, 14), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // LiteralSampler
    entry(21, (32681, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // AtomicStorage
    entry(22, (32694, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Int16
    entry(23, (32699, 21), 0, (0, 0), (178, 1), (0, 0), (Some(V1_0), V1_6)), // TessellationPointSize
    entry(24, (32720, 17), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // GeometryPointSize
    entry(25, (32737, 19), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageGatherExtended
    entry(27, (32756, 23), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageMultisample
    entry(28, (32779, 33), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // UniformBufferArrayDynamicIndexing
    entry(29, (32812, 32), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampledImageArrayDynamicIndexing
    entry(30, (32844, 33), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageBufferArrayDynamicIndexing
    entry(31, (32877, 32), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageArrayDynamicIndexing
    entry(32, (29921, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ClipDistance
    entry(33, (29933, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // CullDistance
    entry(34, (32909, 14), 0, (0, 0), (303, 1), (0, 0), (Some(V1_0), V1_6)), // ImageCubeArray
    entry(35, (32923, 17), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampleRateShading
    entry(36, (32940, 9), 0, (0, 0), (215, 1), (0, 0), (Some(V1_0), V1_6)), // ImageRect
    entry(37, (32949, 11), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampledRect
    entry(38, (32960, 14), 0, (0, 0), (14, 1), (0, 0), (Some(V1_0), V1_6)), // GenericPointer
    entry(39, (32974, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Int8
    entry(40, (32978, 15), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // InputAttachment
    entry(41, (32993, 15), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SparseResidency
    entry(42, (20576, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // MinLod
    entry(43, (33008, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sampled1D
    entry(44, (33017, 7), 0, (0, 0), (214, 1), (0, 0), (Some(V1_0), V1_6)), // Image1D
    entry(45, (33024, 16), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampledCubeArray
    entry(46, (33040, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SampledBuffer
    entry(47, (33053, 11), 0, (0, 0), (216, 1), (0, 0), (Some(V1_0), V1_6)), // ImageBuffer
    entry(48, (33064, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageMSArray
    entry(49, (33076, 27), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageExtendedFormats
    entry(50, (33103, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageQuery
    entry(51, (33113, 17), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DerivativeControl
    entry(52, (33130, 21), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // InterpolationFunction
    entry(53, (33151, 17), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // TransformFeedback
    entry(54, (33168, 15), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // GeometryStreams
    entry(55, (33183, 29), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageReadWithoutFormat
    entry(56, (33212, 30), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageWriteWithoutFormat
    entry(57, (33242, 13), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // MultiViewport
    entry(58, (33255, 16), 0, (0, 0), (3, 1), (0, 0), (Some(V1_1), V1_6)), // SubgroupDispatch
    entry(59, (33271, 12), 0, (0, 0), (2, 1), (0, 0), (Some(V1_1), V1_6)), // NamedBarrier
    entry(60, (33283, 11), 0, (0, 0), (4, 1), (0, 0), (Some(V1_1), V1_6)), // PipeStorage
    entry(61, (33294, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniform
    entry(62, (33309, 19), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformVote
    entry(63, (33328, 25), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformArithmetic
    entry(64, (4182, 21), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBallot
    entry(65, (4347, 22), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformShuffle
    entry(66, (33353, 30), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformShuffleRelative
    entry(67, (33383, 24), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformClustered
    entry(68, (33407, 19), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformQuad
    entry(69, (33426, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_5), V1_6)), // ShaderLayer
    entry(70, (33437, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_5), V1_6)), // ShaderViewportIndex
    entry(71, (33456, 17), 0, (0, 0), (0, 0), (0, 0), (Some(V1_6), V1_6)), // UniformDecoration
    entry(4165, (33473, 15), 0, (0, 0), (0, 0), (81, 1), (None, V1_6)), // CoreBuiltinsARM
    entry(4166, (33488, 27), 0, (0, 0), (0, 0), (82, 1), (None, V1_6)), // TileImageColorReadAccessEXT
    entry(4167, (33515, 27), 0, (0, 0), (0, 0), (82, 1), (None, V1_6)), // TileImageDepthReadAccessEXT
    entry(4168, (33542, 29), 0, (0, 0), (0, 0), (82, 1), (None, V1_6)), // TileImageStencilReadAccessEXT
    entry(4174, (33571, 10), 0, (0, 0), (0, 0), (83, 1), (None, V1_6)), // TensorsARM
    entry(4175, (33581, 36), 0, (0, 0), (0, 0), (83, 1), (None, V1_6)), // StorageTensorArrayDynamicIndexingARM
    entry(4176, (33617, 39), 0, (0, 0), (0, 0), (83, 1), (None, V1_6)), // StorageTensorArrayNonUniformIndexingARM
    entry(4191, (5030, 8), 0, (0, 0), (0, 0), (84, 1), (None, V1_6)), // GraphARM
    entry(4201, (33656, 27), 0, (0, 0), (0, 0), (85, 1), (None, V1_6)), // CooperativeMatrixLayoutsARM
    entry(4212, (33683, 9), 0, (0, 0), (0, 0), (86, 1), (None, V1_6)), // Float8EXT
    entry(4213, (33692, 26), 0, (0, 0), (304, 2), (86, 1), (None, V1_6)), // Float8CooperativeMatrixEXT
    entry(4228, (33718, 9), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // Float6EXT
    entry(4229, (33727, 9), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // Float4EXT
    entry(4230, (33736, 21), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // Float8UnsignedE8M0EXT
    entry(4231, (33757, 9), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // MXInt8EXT
    entry(4232, (5091, 17), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // BitcastExtractEXT
    entry(4422, (33766, 22), 0, (0, 0), (1, 1), (67, 1), (None, V1_6)), // FragmentShadingRateKHR
    entry(4423, (5216, 17), 0, (0, 0), (0, 0), (2, 1), (None, V1_6)), // SubgroupBallotKHR
    entry(4427, (33788, 14), 0, (0, 0), (1, 1), (63, 1), (Some(V1_3), V1_6)), // DrawParameters
    entry(4428, (33802, 32), 0, (0, 0), (1, 1), (88, 1), (None, V1_6)), // WorkgroupMemoryExplicitLayoutKHR
    entry(4429, (33834, 42), 0, (0, 0), (306, 1), (88, 1), (None, V1_6)), // WorkgroupMemoryExplicitLayout8BitAccessKHR
    entry(4430, (33876, 43), 0, (0, 0), (306, 1), (88, 1), (None, V1_6)), // WorkgroupMemoryExplicitLayout16BitAccessKHR
    entry(4431, (33919, 15), 0, (0, 0), (0, 0), (3, 1), (None, V1_6)), // SubgroupVoteKHR
    entry(4433, (33934, 24), 0, (0, 0), (0, 0), (89, 1), (Some(V1_3), V1_6)), // StorageBuffer16BitAccess
    entry(4434, (33958, 34), 0, (0, 0), (307, 1), (89, 1), (Some(V1_3), V1_6)), // UniformAndStorageBuffer16BitAccess
    entry(4435, (33992, 21), 0, (0, 0), (0, 0), (89, 1), (Some(V1_3), V1_6)), // StoragePushConstant16
    entry(4436, (34013, 20), 0, (0, 0), (0, 0), (89, 1), (Some(V1_3), V1_6)), // StorageInputOutput16
    entry(4437, (34033, 11), 0, (0, 0), (0, 0), (68, 1), (Some(V1_3), V1_6)), // DeviceGroup
    entry(4439, (34044, 9), 0, (0, 0), (1, 1), (69, 1), (Some(V1_3), V1_6)), // MultiView
    entry(4441, (34053, 29), 0, (0, 0), (1, 1), (90, 1), (Some(V1_3), V1_6)), // VariablePointersStorageBuffer
    entry(4442, (34082, 16), 0, (0, 0), (308, 1), (90, 1), (Some(V1_3), V1_6)), // VariablePointers
    entry(4445, (34098, 16), 0, (0, 0), (172, 1), (91, 1), (None, V1_6)), // AtomicStorageOps
    entry(4447, (34114, 27), 0, (0, 0), (0, 0), (36, 1), (None, V1_6)), // SampleMaskPostDepthCoverage
    entry(4448, (34141, 23), 0, (0, 0), (0, 0), (92, 1), (Some(V1_5), V1_6)), // StorageBuffer8BitAccess
    entry(4449, (34164, 33), 0, (0, 0), (309, 1), (92, 1), (Some(V1_5), V1_6)), // UniformAndStorageBuffer8BitAccess
    entry(4450, (34197, 20), 0, (0, 0), (0, 0), (92, 1), (Some(V1_5), V1_6)), // StoragePushConstant8
    entry(4464, (23492, 14), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // DenormPreserve
    entry(4465, (23506, 17), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // DenormFlushToZero
    entry(4466, (23523, 24), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // SignedZeroInfNanPreserve
    entry(4467, (23547, 15), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // RoundingModeRTE
    entry(4468, (23562, 15), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // RoundingModeRTZ
    entry(4471, (34217, 22), 0, (0, 0), (1, 1), (9, 1), (None, V1_6)), // RayQueryProvisionalKHR
    entry(4472, (34239, 11), 0, (0, 0), (1, 1), (9, 1), (None, V1_6)), // RayQueryKHR
    entry(4473, (34250, 18), 0, (0, 0), (0, 0), (93, 1), (None, V1_6)), // UntypedPointersKHR
    entry(4478, (34268, 31), 0, (0, 0), (173, 2), (94, 2), (None, V1_6)), // RayTraversalPrimitiveCullingKHR
    entry(4479, (34299, 13), 0, (0, 0), (1, 1), (5, 1), (None, V1_6)), // RayTracingKHR
    entry(4484, (34312, 25), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // TextureSampleWeightedQCOM
    entry(4485, (34337, 20), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // TextureBoxFilterQCOM
    entry(4486, (34357, 21), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // TextureBlockMatchQCOM
    entry(4495, (34378, 15), 0, (0, 0), (1, 1), (96, 1), (None, V1_6)), // TileShadingQCOM
    entry(4496, (34393, 31), 0, (0, 0), (55, 1), (97, 1), (None, V1_6)), // CooperativeMatrixConversionQCOM
    entry(4498, (34424, 22), 0, (0, 0), (0, 0), (54, 1), (None, V1_6)), // TextureBlockMatch2QCOM
    entry(5008, (34446, 15), 0, (0, 0), (1, 1), (98, 1), (None, V1_6)), // Float16ImageAMD
    entry(5009, (34461, 21), 0, (0, 0), (1, 1), (99, 1), (None, V1_6)), // ImageGatherBiasLodAMD
    entry(5010, (34482, 15), 0, (0, 0), (1, 1), (11, 1), (None, V1_6)), // FragmentMaskAMD
    entry(5013, (34497, 16), 0, (0, 0), (1, 1), (39, 1), (None, V1_6)), // StencilExportEXT
    entry(5015, (34513, 20), 0, (0, 0), (1, 1), (100, 1), (None, V1_6)), // ImageReadWriteLodAMD
    entry(5016, (34533, 13), 0, (0, 0), (1, 1), (101, 1), (None, V1_6)), // Int64ImageEXT
    entry(5055, (34546, 14), 0, (0, 0), (0, 0), (102, 1), (None, V1_6)), // ShaderClockKHR
    entry(5067, (34560, 17), 0, (0, 0), (1, 1), (103, 1), (None, V1_6)), // ShaderEnqueueAMDX
    entry(5087, (34577, 14), 0, (0, 0), (0, 0), (104, 1), (None, V1_6)), // QuadControlKHR
    entry(5112, (34591, 13), 0, (0, 0), (0, 0), (105, 1), (None, V1_6)), // Int4TypeINTEL
    entry(5114, (34604, 26), 0, (0, 0), (310, 2), (105, 1), (None, V1_6)), // Int4CooperativeMatrixINTEL
    entry(5116, (34630, 15), 0, (0, 0), (0, 0), (106, 1), (None, V1_6)), // BFloat16TypeKHR
    entry(5117, (34645, 21), 0, (0, 0), (312, 1), (106, 1), (None, V1_6)), // BFloat16DotProductKHR
    entry(5118, (34666, 28), 0, (0, 0), (313, 2), (106, 1), (None, V1_6)), // BFloat16CooperativeMatrixKHR
    entry(5120, (6808, 8), 0, (0, 0), (0, 0), (107, 1), (None, V1_6)), // AbortKHR
    entry(5128, (34694, 17), 0, (0, 0), (46, 1), (108, 1), (None, V1_6)), // DescriptorHeapEXT
    entry(5146, (6879, 15), 0, (0, 0), (0, 0), (109, 1), (None, V1_6)), // ConstantDataKHR
    entry(5156, (34711, 15), 0, (0, 0), (0, 0), (110, 1), (None, V1_6)), // PoisonFreezeKHR
    entry(5181, (34726, 14), 0, (0, 0), (221, 1), (111, 1), (None, V1_6)), // WeakLinkageAMD
    entry(5249, (34740, 28), 0, (0, 0), (227, 1), (56, 1), (None, V1_6)), // SampleMaskOverrideCoverageNV
    entry(5251, (34768, 27), 0, (0, 0), (21, 1), (57, 1), (None, V1_6)), // GeometryShaderPassthroughNV
    entry(5254, (34795, 27), 0, (0, 0), (315, 1), (112, 2), (None, V1_6)), // ShaderViewportIndexLayerEXT
    entry(5255, (34822, 20), 0, (0, 0), (316, 1), (114, 1), (None, V1_6)), // ShaderViewportMaskNV
    entry(5259, (34842, 18), 0, (0, 0), (235, 1), (58, 1), (None, V1_6)), // ShaderStereoViewNV
    entry(5260, (34860, 19), 0, (0, 0), (286, 1), (115, 1), (None, V1_6)), // PerViewAttributesNV
    entry(5265, (34879, 23), 0, (0, 0), (1, 1), (74, 1), (None, V1_6)), // FragmentFullyCoveredEXT
    entry(5266, (34902, 13), 0, (0, 0), (1, 1), (13, 1), (None, V1_6)), // MeshShadingNV
    entry(5282, (34915, 16), 0, (0, 0), (0, 0), (12, 1), (None, V1_6)), // ImageFootprintNV
    entry(5283, (34931, 14), 0, (0, 0), (1, 1), (50, 1), (None, V1_6)), // MeshShadingEXT
    entry(5284, (34945, 22), 0, (0, 0), (0, 0), (59, 2), (None, V1_6)), // FragmentBarycentricKHR
    entry(5288, (34967, 30), 0, (0, 0), (1, 1), (44, 2), (None, V1_6)), // ComputeDerivativeGroupQuadsKHR
    entry(5291, (34997, 18), 0, (0, 0), (1, 1), (75, 2), (None, V1_6)), // FragmentDensityEXT
    entry(5297, (35015, 29), 0, (0, 0), (0, 0), (116, 2), (None, V1_6)), // GroupNonUniformPartitionedEXT
    entry(5301, (35044, 16), 0, (0, 0), (1, 1), (61, 1), (Some(V1_5), V1_6)), // ShaderNonUniform
    entry(5302, (35060, 22), 0, (0, 0), (1, 1), (61, 1), (Some(V1_5), V1_6)), // RuntimeDescriptorArray
    entry(5303, (35082, 35), 0, (0, 0), (217, 1), (61, 1), (Some(V1_5), V1_6)), // InputAttachmentArrayDynamicIndexing
    entry(5304, (35117, 38), 0, (0, 0), (216, 1), (61, 1), (Some(V1_5), V1_6)), // UniformTexelBufferArrayDynamicIndexing
    entry(5305, (35155, 38), 0, (0, 0), (317, 1), (61, 1), (Some(V1_5), V1_6)), // StorageTexelBufferArrayDynamicIndexing
    entry(5306, (35193, 36), 0, (0, 0), (238, 1), (61, 1), (Some(V1_5), V1_6)), // UniformBufferArrayNonUniformIndexing
    entry(5307, (35229, 35), 0, (0, 0), (238, 1), (61, 1), (Some(V1_5), V1_6)), // SampledImageArrayNonUniformIndexing
    entry(5308, (35264, 36), 0, (0, 0), (238, 1), (61, 1), (Some(V1_5), V1_6)), // StorageBufferArrayNonUniformIndexing
    entry(5309, (35300, 35), 0, (0, 0), (238, 1), (61, 1), (Some(V1_5), V1_6)), // StorageImageArrayNonUniformIndexing
    entry(5310, (35335, 38), 0, (0, 0), (318, 2), (61, 1), (Some(V1_5), V1_6)), // InputAttachmentArrayNonUniformIndexing
    entry(5311, (35373, 41), 0, (0, 0), (320, 2), (61, 1), (Some(V1_5), V1_6)), // UniformTexelBufferArrayNonUniformIndexing
    entry(5312, (35414, 41), 0, (0, 0), (322, 2), (61, 1), (Some(V1_5), V1_6)), // StorageTexelBufferArrayNonUniformIndexing
    entry(5336, (35455, 26), 0, (0, 0), (1, 1), (118, 1), (None, V1_6)), // RayTracingPositionFetchKHR
    entry(5340, (35481, 12), 0, (0, 0), (1, 1), (16, 1), (None, V1_6)), // RayTracingNV
    entry(5341, (35493, 22), 0, (0, 0), (1, 1), (17, 1), (None, V1_6)), // RayTracingMotionBlurNV
    entry(5345, (35515, 17), 0, (0, 0), (0, 0), (32, 1), (Some(V1_5), V1_6)), // VulkanMemoryModel
    entry(5346, (35532, 28), 0, (0, 0), (0, 0), (32, 1), (Some(V1_5), V1_6)), // VulkanMemoryModelDeviceScope
    entry(5347, (35560, 30), 0, (0, 0), (1, 1), (33, 2), (Some(V1_5), V1_6)), // PhysicalStorageBufferAddresses
    entry(5350, (35590, 31), 0, (0, 0), (1, 1), (44, 2), (None, V1_6)), // ComputeDerivativeGroupLinearKHR
    entry(5353, (35621, 24), 0, (0, 0), (1, 1), (5, 1), (None, V1_6)), // RayTracingProvisionalKHR
    entry(5357, (35645, 19), 0, (0, 0), (1, 1), (22, 1), (None, V1_6)), // CooperativeMatrixNV
    entry(5363, (35664, 32), 0, (0, 0), (1, 1), (23, 1), (None, V1_6)), // FragmentShaderSampleInterlockEXT
    entry(5372, (35696, 37), 0, (0, 0), (1, 1), (23, 1), (None, V1_6)), // FragmentShaderShadingRateInterlockEXT
    entry(5373, (35733, 18), 0, (0, 0), (1, 1), (78, 1), (None, V1_6)), // ShaderSMBuiltinsNV
    entry(5378, (35751, 31), 0, (0, 0), (1, 1), (23, 1), (None, V1_6)), // FragmentShaderPixelInterlockEXT
    entry(5379, (9934, 24), 0, (0, 0), (1, 1), (24, 1), (Some(V1_6), V1_6)), // DemoteToHelperInvocation
    entry(5380, (35782, 22), 0, (0, 0), (1, 1), (119, 1), (None, V1_6)), // DisplacementMicromapNV
    entry(5381, (35804, 28), 0, (0, 0), (1, 1), (120, 1), (None, V1_6)), // RayTracingOpacityMicromapEXT
    entry(5383, (35832, 25), 0, (0, 0), (51, 1), (121, 1), (None, V1_6)), // ShaderInvocationReorderNV
    entry(5388, (35857, 26), 0, (0, 0), (51, 1), (122, 1), (None, V1_6)), // ShaderInvocationReorderEXT
    entry(5390, (35883, 17), 0, (0, 0), (0, 0), (123, 1), (None, V1_6)), // BindlessTextureNV
    entry(5391, (35900, 24), 0, (0, 0), (1, 1), (118, 1), (None, V1_6)), // RayQueryPositionFetchKHR
    entry(5394, (35924, 19), 0, (0, 0), (0, 0), (124, 1), (None, V1_6)), // CooperativeVectorNV
    entry(5404, (35943, 21), 0, (0, 0), (0, 0), (125, 1), (None, V1_6)), // AtomicFloat16VectorNV
    entry(5409, (35964, 32), 0, (0, 0), (51, 1), (119, 1), (None, V1_6)), // RayTracingDisplacementMicromapNV
    entry(5414, (35996, 17), 0, (0, 0), (0, 0), (126, 1), (None, V1_6)), // RawAccessChainsNV
    entry(5418, (36013, 27), 0, (0, 0), (0, 0), (77, 1), (None, V1_6)), // RayTracingSpheresGeometryNV
    entry(5419, (36040, 38), 0, (0, 0), (0, 0), (77, 1), (None, V1_6)), // RayTracingLinearSweptSpheresGeometryNV
    entry(5423, (36078, 19), 0, (0, 0), (1, 1), (127, 1), (None, V1_6)), // PushConstantBanksNV
    entry(5425, (36097, 13), 0, (0, 0), (0, 0), (128, 1), (None, V1_6)), // LongVectorEXT
    entry(5426, (24267, 22), 0, (0, 0), (0, 0), (129, 1), (None, V1_6)), // Shader64BitIndexingEXT
    entry(5430, (36110, 29), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixReductionsNV
    entry(5431, (36139, 30), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixConversionsNV
    entry(5432, (36169, 39), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixPerElementOperationsNV
    entry(5433, (36208, 35), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixTensorAddressingNV
    entry(5434, (36243, 29), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixBlockLoadsNV
    entry(5435, (36272, 27), 0, (0, 0), (0, 0), (124, 1), (None, V1_6)), // CooperativeVectorTrainingNV
    entry(5437, (36299, 40), 0, (0, 0), (51, 1), (79, 1), (None, V1_6)), // RayTracingClusterAccelerationStructureNV
    entry(5439, (36339, 18), 0, (0, 0), (0, 0), (131, 1), (None, V1_6)), // TensorAddressingNV
    entry(5568, (10580, 20), 0, (0, 0), (0, 0), (132, 1), (None, V1_6)), // SubgroupShuffleINTEL
    entry(5569, (36357, 26), 0, (0, 0), (0, 0), (132, 1), (None, V1_6)), // SubgroupBufferBlockIOINTEL
    entry(5570, (36383, 25), 0, (0, 0), (0, 0), (132, 1), (None, V1_6)), // SubgroupImageBlockIOINTEL
    entry(5579, (36408, 30), 0, (0, 0), (0, 0), (133, 1), (None, V1_6)), // SubgroupImageMediaBlockIOINTEL
    entry(5582, (36438, 20), 0, (0, 0), (0, 0), (134, 1), (None, V1_6)), // RoundToInfinityINTEL
    entry(5583, (36458, 22), 0, (0, 0), (0, 0), (134, 1), (None, V1_6)), // FloatingPointModeINTEL
    entry(5584, (36480, 22), 0, (0, 0), (0, 0), (135, 1), (None, V1_6)), // IntegerFunctions2INTEL
    entry(5603, (36502, 21), 0, (0, 0), (0, 0), (25, 1), (None, V1_6)), // FunctionPointersINTEL
    entry(5604, (36523, 23), 0, (0, 0), (0, 0), (25, 1), (None, V1_6)), // IndirectReferencesINTEL
    entry(5606, (11113, 8), 0, (0, 0), (0, 0), (136, 1), (None, V1_6)), // AsmINTEL
    entry(5612, (36546, 22), 0, (0, 0), (0, 0), (137, 1), (None, V1_6)), // AtomicFloat32MinMaxEXT
    entry(5613, (36568, 22), 0, (0, 0), (0, 0), (137, 1), (None, V1_6)), // AtomicFloat64MinMaxEXT
    entry(5616, (36590, 22), 0, (0, 0), (0, 0), (137, 1), (None, V1_6)), // AtomicFloat16MinMaxEXT
    entry(5617, (36612, 18), 0, (0, 0), (324, 1), (138, 1), (None, V1_6)), // VectorComputeINTEL
    entry(5619, (36630, 14), 0, (0, 0), (0, 0), (138, 1), (None, V1_6)), // VectorAnyINTEL
    entry(5629, (36644, 15), 0, (0, 0), (0, 0), (26, 1), (None, V1_6)), // ExpectAssumeKHR
    entry(5696, (36659, 32), 0, (0, 0), (0, 0), (139, 1), (None, V1_6)), // SubgroupAvcMotionEstimationINTEL
    entry(5697, (36691, 37), 0, (0, 0), (0, 0), (139, 1), (None, V1_6)), // SubgroupAvcMotionEstimationIntraINTEL
    entry(5698, (36728, 38), 0, (0, 0), (0, 0), (139, 1), (None, V1_6)), // SubgroupAvcMotionEstimationChromaINTEL
    entry(5817, (16263, 24), 0, (0, 0), (0, 0), (140, 1), (None, V1_6)), // VariableLengthArrayINTEL
    entry(5821, (36766, 25), 0, (0, 0), (0, 0), (134, 1), (None, V1_6)), // FunctionFloatControlINTEL
    entry(5824, (36791, 26), 0, (0, 0), (0, 0), (141, 2), (None, V1_6)), // FPGAMemoryAttributesALTERA
    entry(5837, (36817, 19), 0, (0, 0), (2, 1), (143, 1), (None, V1_6)), // FPFastMathModeINTEL
    entry(5844, (36836, 32), 0, (0, 0), (0, 0), (144, 2), (None, V1_6)), // ArbitraryPrecisionIntegersALTERA
    entry(5845, (36868, 37), 0, (0, 0), (0, 0), (146, 2), (None, V1_6)), // ArbitraryPrecisionFloatingPointALTERA
    entry(5886, (36905, 29), 0, (0, 0), (0, 0), (29, 1), (None, V1_6)), // UnstructuredLoopControlsINTEL
    entry(5888, (36934, 22), 0, (0, 0), (0, 0), (148, 2), (None, V1_6)), // FPGALoopControlsALTERA
    entry(5892, (36956, 21), 0, (0, 0), (0, 0), (46, 1), (None, V1_6)), // KernelAttributesINTEL
    entry(5897, (36977, 25), 0, (0, 0), (0, 0), (46, 1), (None, V1_6)), // FPGAKernelAttributesINTEL
    entry(5898, (37002, 24), 0, (0, 0), (0, 0), (150, 2), (None, V1_6)), // FPGAMemoryAccessesALTERA
    entry(5904, (37026, 27), 0, (0, 0), (0, 0), (152, 2), (None, V1_6)), // FPGAClusterAttributesALTERA
    entry(5906, (37053, 14), 0, (0, 0), (0, 0), (154, 2), (None, V1_6)), // LoopFuseALTERA
    entry(5908, (37067, 20), 0, (0, 0), (0, 0), (156, 2), (None, V1_6)), // FPGADSPControlALTERA
    entry(5910, (37087, 25), 0, (0, 0), (0, 0), (30, 1), (None, V1_6)), // MemoryAccessAliasingINTEL
    entry(5916, (37112, 40), 0, (0, 0), (0, 0), (158, 2), (None, V1_6)), // FPGAInvocationPipeliningAttributesALTERA
    entry(5920, (37152, 24), 0, (0, 0), (0, 0), (160, 2), (None, V1_6)), // FPGABufferLocationALTERA
    entry(5922, (37176, 34), 0, (0, 0), (0, 0), (162, 2), (None, V1_6)), // ArbitraryPrecisionFixedPointALTERA
    entry(5935, (37210, 23), 0, (0, 0), (0, 0), (164, 2), (None, V1_6)), // USMStorageClassesALTERA
    entry(5939, (37233, 29), 0, (0, 0), (0, 0), (166, 2), (None, V1_6)), // RuntimeAlignedAttributeALTERA
    entry(5943, (37262, 13), 0, (0, 0), (0, 0), (168, 2), (None, V1_6)), // IOPipesALTERA
    entry(5945, (37275, 19), 0, (0, 0), (0, 0), (170, 2), (None, V1_6)), // BlockingPipesALTERA
    entry(5948, (17648, 13), 0, (0, 0), (0, 0), (172, 2), (None, V1_6)), // FPGARegALTERA
    entry(6016, (37294, 18), 0, (0, 0), (0, 0), (8, 1), (Some(V1_6), V1_6)), // DotProductInputAll
    entry(6017, (37312, 21), 0, (0, 0), (325, 1), (8, 1), (Some(V1_6), V1_6)), // DotProductInput4x8Bit
    entry(6018, (37333, 27), 0, (0, 0), (0, 0), (8, 1), (Some(V1_6), V1_6)), // DotProductInput4x8BitPacked
    entry(6019, (37360, 10), 0, (0, 0), (0, 0), (8, 1), (Some(V1_6), V1_6)), // DotProduct
    entry(6020, (37370, 14), 0, (0, 0), (0, 0), (80, 1), (None, V1_6)), // RayCullMaskKHR
    entry(6022, (37384, 20), 0, (0, 0), (0, 0), (174, 1), (None, V1_6)), // CooperativeMatrixKHR
    entry(6024, (37404, 23), 0, (0, 0), (0, 0), (175, 1), (None, V1_6)), // ReplicatedCompositesEXT
    entry(6025, (37427, 15), 0, (0, 0), (0, 0), (176, 1), (None, V1_6)), // BitInstructions
    entry(6026, (5407, 24), 0, (0, 0), (28, 1), (177, 1), (None, V1_6)), // GroupNonUniformRotateKHR
    entry(6029, (37442, 14), 0, (0, 0), (0, 0), (178, 1), (None, V1_6)), // FloatControls2
    entry(6030, (37456, 6), 0, (0, 0), (0, 0), (179, 1), (None, V1_6)), // FMAKHR
    entry(6033, (37462, 19), 0, (0, 0), (0, 0), (31, 1), (None, V1_6)), // AtomicFloat32AddEXT
    entry(6034, (37481, 19), 0, (0, 0), (0, 0), (31, 1), (None, V1_6)), // AtomicFloat64AddEXT
    entry(6089, (37500, 19), 0, (0, 0), (0, 0), (180, 1), (None, V1_6)), // LongCompositesINTEL
    entry(6094, (21474, 10), 0, (0, 0), (0, 0), (181, 2), (None, V1_6)), // OptNoneEXT
    entry(6095, (37519, 19), 0, (0, 0), (0, 0), (183, 1), (None, V1_6)), // AtomicFloat16AddEXT
    entry(6114, (37538, 20), 0, (0, 0), (0, 0), (184, 1), (None, V1_6)), // DebugInfoModuleINTEL
    entry(6115, (37558, 23), 0, (0, 0), (0, 0), (185, 1), (None, V1_6)), // BFloat16ConversionINTEL
    entry(6141, (37581, 17), 0, (0, 0), (0, 0), (186, 1), (None, V1_6)), // SplitBarrierINTEL
    entry(6144, (18538, 18), 0, (0, 0), (0, 0), (187, 1), (None, V1_6)), // ArithmeticFenceEXT
    entry(6150, (37598, 29), 0, (0, 0), (243, 1), (152, 2), (None, V1_6)), // FPGAClusterAttributesV2ALTERA
    entry(6161, (37627, 27), 0, (0, 0), (208, 1), (46, 1), (None, V1_6)), // FPGAKernelAttributesv2INTEL
    entry(6162, (37654, 18), 0, (0, 0), (0, 0), (188, 2), (None, V1_6)), // TaskSequenceALTERA
    entry(6169, (37672, 15), 0, (0, 0), (0, 0), (190, 1), (None, V1_6)), // FPMaxErrorINTEL
    entry(6171, (37687, 24), 0, (0, 0), (0, 0), (191, 2), (None, V1_6)), // FPGALatencyControlALTERA
    entry(6174, (37711, 28), 0, (0, 0), (0, 0), (193, 2), (None, V1_6)), // FPGAArgumentInterfacesALTERA
    entry(6187, (37739, 29), 0, (0, 0), (0, 0), (195, 1), (None, V1_6)), // GlobalVariableHostAccessINTEL
    entry(6189, (37768, 35), 0, (0, 0), (0, 0), (196, 2), (None, V1_6)), // GlobalVariableFPGADecorationsALTERA
    entry(6220, (37803, 27), 0, (0, 0), (0, 0), (198, 1), (None, V1_6)), // SubgroupBufferPrefetchINTEL
    entry(6228, (37830, 22), 0, (0, 0), (0, 0), (199, 1), (None, V1_6)), // Subgroup2DBlockIOINTEL
    entry(6229, (37852, 29), 0, (0, 0), (146, 1), (199, 1), (None, V1_6)), // Subgroup2DBlockTransformINTEL
    entry(6230, (37881, 29), 0, (0, 0), (146, 1), (199, 1), (None, V1_6)), // Subgroup2DBlockTransposeINTEL
    entry(6236, (18840, 37), 0, (0, 0), (0, 0), (200, 1), (None, V1_6)), // SubgroupMatrixMultiplyAccumulateINTEL
    entry(6241, (37910, 27), 0, (0, 0), (0, 0), (201, 1), (None, V1_6)), // TernaryBitwiseFunctionINTEL
    entry(6243, (18897, 31), 0, (0, 0), (326, 2), (140, 1), (None, V1_6)), // UntypedVariableLengthArrayINTEL
    entry(6245, (37937, 20), 0, (0, 0), (0, 0), (202, 1), (None, V1_6)), // SpecConditionalINTEL
    entry(6246, (37957, 21), 0, (0, 0), (152, 1), (202, 1), (None, V1_6)), // FunctionVariantsINTEL
    entry(6257, (37978, 17), 0, (0, 0), (0, 0), (203, 1), (None, V1_6)), // PredicatedIOINTEL
    entry(6265, (37995, 22), 0, (0, 0), (0, 0), (204, 1), (None, V1_6)), // RoundedDivideSqrtINTEL
    entry(6400, (38017, 25), 0, (0, 0), (0, 0), (205, 1), (None, V1_6)), // GroupUniformArithmeticKHR
    entry(6425, (38042, 26), 0, (0, 0), (0, 0), (206, 1), (None, V1_6)), // TensorFloat32RoundingINTEL
    entry(6427, (38068, 24), 0, (0, 0), (0, 0), (207, 1), (None, V1_6)), // MaskedGatherScatterINTEL
    entry(6441, (38092, 18), 0, (0, 0), (0, 0), (208, 1), (None, V1_6)), // CacheControlsINTEL
    entry(6460, (38110, 19), 0, (0, 0), (0, 0), (209, 1), (None, V1_6)), // RegisterLimitsINTEL
    entry(6528, (38129, 19), 0, (0, 0), (0, 0), (210, 1), (None, V1_6)), // BindlessImagesINTEL
    entry(6912, (38148, 32), 0, (0, 0), (328, 1), (211, 1), (None, V1_6)), // DotProductFloat16AccFloat32VALVE
    entry(6913, (38180, 32), 0, (0, 0), (328, 1), (211, 1), (None, V1_6)), // DotProductFloat16AccFloat16VALVE
    entry(6914, (38212, 26), 0, (0, 0), (312, 1), (211, 1), (None, V1_6)), // DotProductBFloat16AccVALVE
    entry(6915, (38238, 31), 0, (0, 0), (232, 1), (211, 1), (None, V1_6)), // DotProductFloat8AccFloat32VALVE
    entry(0, (39576, 32), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCandidateIntersectionKHR
    entry(1, (39608, 32), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCommittedIntersectionKHR
    entry(0, (39660, 36), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCommittedIntersectionNoneKHR
    entry(1, (39696, 40), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCommittedIntersectionTriangleKHR
    entry(2, (39736, 41), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCommittedIntersectionGeneratedKHR
    entry(0, (39810, 40), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCandidateIntersectionTriangleKHR
    entry(1, (39850, 36), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCandidateIntersectionAABBKHR
    entry(0, (39919, 24), 0, (0, 0), (0, 0), (8, 1), (Some(V1_6), V1_6)), // PackedVectorFormat4x8Bit
    entry(0, (21967, 7), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // NoneKHR
    entry(1, (39988, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixASignedComponentsKHR
    entry(2, (40014, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBSignedComponentsKHR
    entry(4, (40040, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixCSignedComponentsKHR
    entry(8, (40066, 31), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixResultSignedComponentsKHR
    entry(16, (40097, 25), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SaturatingAccumulationKHR
    entry(0, (40147, 11), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // RowMajorKHR
    entry(1, (40158, 14), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // ColumnMajorKHR
    entry(4202, (40172, 24), 0, (0, 0), (329, 1), (0, 0), (None, V1_6)), // RowBlockedInterleavedARM
    entry(4203, (40196, 27), 0, (0, 0), (329, 1), (0, 0), (None, V1_6)), // ColumnBlockedInterleavedARM
    entry(0, (40246, 10), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAKHR
    entry(1, (40256, 10), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBKHR
    entry(2, (40266, 20), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAccumulatorKHR
    entry(1, (40306, 3), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Row
    entry(2, (40309, 6), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Column
    entry(4, (40315, 3), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // 2x2
    entry(0, (40341, 9), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Undefined
    entry(1, (394, 8), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Constant
    entry(2, (25390, 11), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // ClampToEdge
    entry(3, (25406, 6), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Repeat
    entry(4, (25412, 14), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // RepeatMirrored
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // None
    entry(1, (40365, 10), 0, (39, 1), (102, 1), (0, 0), (None, V1_6)), // TensorView
    entry(2, (40375, 10), 0, (39, 1), (330, 1), (0, 0), (None, V1_6)), // DecodeFunc
    entry(0, (40409, 27), 0, (0, 0), (253, 1), (0, 0), (None, V1_6)), // InitOnDeviceReprogramALTERA
    entry(1, (40436, 23), 0, (0, 0), (253, 1), (0, 0), (None, V1_6)), // InitOnDeviceResetALTERA
    entry(0, (40534, 13), 0, (0, 0), (254, 1), (0, 0), (None, V1_6)), // UncachedINTEL
    entry(1, (40547, 11), 0, (0, 0), (254, 1), (0, 0), (None, V1_6)), // CachedINTEL
    entry(2, (40558, 14), 0, (0, 0), (254, 1), (0, 0), (None, V1_6)), // StreamingINTEL
    entry(3, (40572, 24), 0, (0, 0), (254, 1), (0, 0), (None, V1_6)), // InvalidateAfterReadINTEL
    entry(4, (40596, 16), 0, (0, 0), (254, 1), (0, 0), (None, V1_6)), // ConstCachedINTEL
    entry(0, (40534, 13), 0, (0, 0), (254, 1), (0, 0), (None, V1_6)), // UncachedINTEL
    entry(1, (40628, 17), 0, (0, 0), (254, 1), (0, 0), (None, V1_6)), // WriteThroughINTEL
    entry(2, (40645, 14), 0, (0, 0), (254, 1), (0, 0), (None, V1_6)), // WriteBackINTEL
    entry(3, (40558, 14), 0, (0, 0), (254, 1), (0, 0), (None, V1_6)), // StreamingINTEL
    entry(0, (40676, 9), 0, (0, 0), (210, 1), (0, 0), (None, V1_6)), // AutoINTEL
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // None
    entry(1, (40714, 28), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixASignedComponentsINTEL
    entry(2, (40742, 28), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBSignedComponentsINTEL
    entry(4, (40770, 20), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixCBFloat16INTEL
    entry(8, (40790, 25), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixResultBFloat16INTEL
    entry(16, (40815, 22), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAPackedInt8INTEL
    entry(32, (40837, 22), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBPackedInt8INTEL
    entry(64, (40859, 22), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAPackedInt4INTEL
    entry(128, (40881, 22), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBPackedInt4INTEL
    entry(256, (40903, 16), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixATF32INTEL
    entry(512, (40919, 16), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBTF32INTEL
    entry(1024, (40935, 25), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAPackedFloat16INTEL
    entry(2048, (40960, 25), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBPackedFloat16INTEL
    entry(4096, (40985, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAPackedBFloat16INTEL
    entry(8192, (41011, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBPackedBFloat16INTEL
    entry(0, (41069, 11), 0, (0, 0), (312, 1), (0, 0), (None, V1_6)), // BFloat16KHR
    entry(4214, (41080, 13), 0, (0, 0), (232, 1), (0, 0), (None, V1_6)), // Float8E4M3EXT
    entry(4215, (41093, 13), 0, (0, 0), (232, 1), (0, 0), (None, V1_6)), // Float8E5M2EXT
    entry(4223, (41106, 13), 0, (0, 0), (331, 1), (0, 0), (None, V1_6)), // Float6E2M3EXT
    entry(4224, (41119, 13), 0, (0, 0), (331, 1), (0, 0), (None, V1_6)), // Float6E3M2EXT
    entry(4225, (41132, 13), 0, (0, 0), (332, 1), (0, 0), (None, V1_6)), // Float4E2M1EXT
    entry(4226, (33736, 21), 0, (0, 0), (333, 1), (0, 0), (None, V1_6)), // Float8UnsignedE8M0EXT
    entry(4227, (33757, 9), 0, (0, 0), (334, 1), (0, 0), (None, V1_6)), // MXInt8EXT
    entry(0, (41155, 10), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // RowMajorNV
    entry(1, (41165, 13), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // ColumnMajorNV
    entry(2, (41178, 20), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // InferencingOptimalNV
    entry(3, (41198, 17), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // TrainingOptimalNV
    entry(0, (41244, 9), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Float16NV
    entry(1, (41253, 9), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Float32NV
    entry(2, (41262, 9), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Float64NV
    entry(3, (41271, 12), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt8NV
    entry(4, (41283, 13), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt16NV
    entry(5, (41296, 13), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt32NV
    entry(6, (41309, 13), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt64NV
    entry(7, (41322, 14), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt8NV
    entry(8, (41336, 15), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt16NV
    entry(9, (41351, 15), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt32NV
    entry(10, (41366, 15), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt64NV
    entry(1000491000, (41381, 18), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt8PackedNV
    entry(1000491001, (41399, 20), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt8PackedNV
    entry(1000491002, (41419, 11), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // FloatE4M3NV
    entry(1000491003, (41430, 11), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // FloatE5M2NV
    entry(0, (41454, 7), 0, (0, 0), (43, 1), (0, 0), (None, V1_6)), // NoneARM
    entry(1, (41461, 14), 0, (0, 0), (43, 1), (0, 0), (None, V1_6)), // NontemporalARM
    entry(2, (41475, 19), 0, (39, 1), (43, 1), (0, 0), (None, V1_6)), // OutOfBoundsValueARM
    entry(4, (41494, 23), 0, (39, 1), (43, 1), (0, 0), (None, V1_6)), // MakeElementAvailableARM
    entry(8, (41517, 21), 0, (39, 1), (43, 1), (0, 0), (None, V1_6)), // MakeElementVisibleARM
    entry(16, (41538, 20), 0, (0, 0), (43, 1), (0, 0), (None, V1_6)), // NonPrivateElementARM
    entry(0, (41572, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // acos
    entry(1, (41576, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // acosh
    entry(2, (41581, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // acospi
    entry(3, (41587, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // asin
    entry(4, (41591, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // asinh
    entry(5, (41596, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // asinpi
    entry(6, (41602, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atan
    entry(7, (41606, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atan2
    entry(8, (41611, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atanh
    entry(9, (41616, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atanpi
    entry(10, (41622, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atan2pi
    entry(11, (41629, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cbrt
    entry(12, (41633, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ceil
    entry(13, (41637, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // copysign
    entry(14, (41645, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cos
    entry(15, (41648, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cosh
    entry(16, (41652, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cospi
    entry(17, (41657, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // erfc
    entry(18, (41661, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // erf
    entry(19, (41664, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // exp
    entry(20, (41667, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // exp2
    entry(21, (41671, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // exp10
    entry(22, (41676, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // expm1
    entry(23, (41681, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fabs
    entry(24, (41685, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fdim
    entry(25, (41689, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // floor
    entry(26, (41694, 3), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fma
    entry(27, (41697, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmax
    entry(28, (41701, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmin
    entry(29, (41705, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmod
    entry(30, (41709, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fract
    entry(31, (41714, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // frexp
    entry(32, (41719, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // hypot
    entry(33, (41724, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ilogb
    entry(34, (41729, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ldexp
    entry(35, (41734, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // lgamma
    entry(36, (41740, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // lgamma_r
    entry(37, (41748, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // log
    entry(38, (41751, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // log2
    entry(39, (41755, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // log10
    entry(40, (41760, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // log1p
    entry(41, (41765, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // logb
    entry(42, (41769, 3), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // mad
    entry(43, (41772, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // maxmag
    entry(44, (41778, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // minmag
    entry(45, (41784, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // modf
    entry(46, (41788, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // nan
    entry(47, (41791, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // nextafter
    entry(48, (41800, 3), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // pow
    entry(49, (41803, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // pown
    entry(50, (41807, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // powr
    entry(51, (41811, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // remainder
    entry(52, (41820, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // remquo
    entry(53, (41826, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // rint
    entry(54, (41830, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // rootn
    entry(55, (41835, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // round
    entry(56, (41840, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // rsqrt
    entry(57, (41845, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sin
    entry(58, (41848, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sincos
    entry(59, (41854, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sinh
    entry(60, (41858, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sinpi
    entry(61, (41863, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sqrt
    entry(62, (41867, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // tan
    entry(63, (41870, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // tanh
    entry(64, (41874, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // tanpi
    entry(65, (41879, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // tgamma
    entry(66, (41885, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // trunc
    entry(67, (41890, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_cos
    entry(68, (41898, 11), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_divide
    entry(69, (41909, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_exp
    entry(70, (41917, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_exp2
    entry(71, (41926, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_exp10
    entry(72, (41936, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_log
    entry(73, (41944, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_log2
    entry(74, (41953, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_log10
    entry(75, (41963, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_powr
    entry(76, (41972, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_recip
    entry(77, (41982, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_rsqrt
    entry(78, (41992, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_sin
    entry(79, (42000, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_sqrt
    entry(80, (42009, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_tan
    entry(81, (42017, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_cos
    entry(82, (42027, 13), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_divide
    entry(83, (42040, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_exp
    entry(84, (42050, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_exp2
    entry(85, (42061, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_exp10
    entry(86, (42073, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_log
    entry(87, (42083, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_log2
    entry(88, (42094, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_log10
    entry(89, (42106, 11), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_powr
    entry(90, (42117, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_recip
    entry(91, (42129, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_rsqrt
    entry(92, (42141, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_sin
    entry(93, (42151, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_sqrt
    entry(94, (42162, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_tan
    entry(95, (42172, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fclamp
    entry(96, (42178, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // degrees
    entry(97, (42185, 11), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmax_common
    entry(98, (42196, 11), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmin_common
    entry(99, (42207, 3), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // mix
    entry(100, (42210, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // radians
    entry(101, (42217, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // step
    entry(102, (42221, 10), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // smoothstep
    entry(103, (42231, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sign
    entry(104, (42235, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cross
    entry(105, (42240, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // distance
    entry(106, (42248, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // length
    entry(107, (42254, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // normalize
    entry(108, (42263, 13), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fast_distance
    entry(109, (42276, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fast_length
    entry(110, (42287, 14), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fast_normalize
    entry(141, (42301, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_abs
    entry(142, (42306, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_abs_diff
    entry(143, (42316, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_add_sat
    entry(144, (42325, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_add_sat
    entry(145, (42334, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_hadd
    entry(146, (42340, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_hadd
    entry(147, (42346, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_rhadd
    entry(148, (42353, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_rhadd
    entry(149, (42360, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_clamp
    entry(150, (42367, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_clamp
    entry(151, (42374, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // clz
    entry(152, (42377, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ctz
    entry(153, (42380, 8), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mad_hi
    entry(154, (42388, 9), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mad_sat
    entry(155, (42397, 9), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mad_sat
    entry(156, (42406, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_max
    entry(157, (42411, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_max
    entry(158, (42416, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_min
    entry(159, (42421, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_min
    entry(160, (42426, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mul_hi
    entry(161, (42434, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // rotate
    entry(162, (42440, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_sub_sat
    entry(163, (42449, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_sub_sat
    entry(164, (42458, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_upsample
    entry(165, (42468, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_upsample
    entry(166, (42478, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // popcount
    entry(167, (42486, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mad24
    entry(168, (42493, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mad24
    entry(169, (42500, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mul24
    entry(170, (42507, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mul24
    entry(171, (42514, 6), 0, (216, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vloadn
    entry(172, (42520, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstoren
    entry(173, (42527, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vload_half
    entry(174, (42537, 11), 0, (216, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vload_halfn
    entry(175, (42548, 11), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstore_half
    entry(176, (42559, 13), 0, (524, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstore_half_r
    entry(177, (42572, 12), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstore_halfn
    entry(178, (42584, 14), 0, (524, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstore_halfn_r
    entry(179, (42598, 12), 0, (216, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vloada_halfn
    entry(180, (42610, 13), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstorea_halfn
    entry(181, (42623, 15), 0, (524, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstorea_halfn_r
    entry(182, (42638, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // shuffle
    entry(183, (42645, 8), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // shuffle2
    entry(184, (42653, 6), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // printf
    entry(185, (42659, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // prefetch
    entry(186, (42667, 9), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // bitselect
    entry(187, (42676, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // select
    entry(201, (42682, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_abs
    entry(202, (42687, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_abs_diff
    entry(203, (42697, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mul_hi
    entry(204, (42705, 8), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mad_hi
    entry(1, (42722, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Round
    entry(2, (42727, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RoundEven
    entry(3, (42736, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Trunc
    entry(4, (42741, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FAbs
    entry(5, (42745, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SAbs
    entry(6, (42749, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FSign
    entry(7, (42754, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SSign
    entry(8, (42759, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Floor
    entry(9, (42764, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Ceil
    entry(10, (42768, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Fract
    entry(11, (42773, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Radians
    entry(12, (42780, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Degrees
    entry(13, (42787, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sin
    entry(14, (42790, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Cos
    entry(15, (42793, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Tan
    entry(16, (42796, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Asin
    entry(17, (42800, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Acos
    entry(18, (42804, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Atan
    entry(19, (42808, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sinh
    entry(20, (42812, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Cosh
    entry(21, (42816, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Tanh
    entry(22, (42820, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Asinh
    entry(23, (42825, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Acosh
    entry(24, (42830, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Atanh
    entry(25, (42835, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Atan2
    entry(26, (42840, 3), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Pow
    entry(27, (42843, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Exp
    entry(28, (42846, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Log
    entry(29, (42849, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Exp2
    entry(30, (42853, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Log2
    entry(31, (42857, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sqrt
    entry(32, (42861, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // InverseSqrt
    entry(33, (42872, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Determinant
    entry(34, (42883, 13), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // MatrixInverse
    entry(35, (42896, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Modf
    entry(36, (42900, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ModfStruct
    entry(37, (42910, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FMin
    entry(38, (42914, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UMin
    entry(39, (42918, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SMin
    entry(40, (42922, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FMax
    entry(41, (42926, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UMax
    entry(42, (42930, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SMax
    entry(43, (42934, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FClamp
    entry(44, (42940, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UClamp
    entry(45, (42946, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SClamp
    entry(46, (42952, 4), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FMix
    entry(47, (42956, 4), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IMix
    entry(48, (42960, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Step
    entry(49, (42964, 10), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SmoothStep
    entry(50, (42974, 3), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Fma
    entry(51, (42977, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Frexp
    entry(52, (42982, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FrexpStruct
    entry(53, (42993, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Ldexp
    entry(54, (42998, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackSnorm4x8
    entry(55, (43010, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackUnorm4x8
    entry(56, (43022, 13), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackSnorm2x16
    entry(57, (43035, 13), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackUnorm2x16
    entry(58, (43048, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackHalf2x16
    entry(59, (43060, 14), 0, (39, 1), (335, 1), (0, 0), (Some(V1_0), V1_6)), // PackDouble2x32
    entry(60, (43074, 15), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackSnorm2x16
    entry(61, (43089, 15), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackUnorm2x16
    entry(62, (43104, 14), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackHalf2x16
    entry(63, (43118, 14), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackSnorm4x8
    entry(64, (43132, 14), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackUnorm4x8
    entry(65, (43146, 16), 0, (39, 1), (335, 1), (0, 0), (Some(V1_0), V1_6)), // UnpackDouble2x32
    entry(66, (43162, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Length
    entry(67, (43168, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Distance
    entry(68, (43176, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Cross
    entry(69, (43181, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Normalize
    entry(70, (43190, 11), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FaceForward
    entry(71, (43201, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Reflect
    entry(72, (43208, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Refract
    entry(73, (43215, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FindILsb
    entry(74, (43223, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FindSMsb
    entry(75, (43231, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FindUMsb
    entry(76, (43239, 21), 0, (39, 1), (336, 1), (0, 0), (Some(V1_0), V1_6)), // InterpolateAtCentroid
    entry(77, (43260, 19), 0, (40, 2), (336, 1), (0, 0), (Some(V1_0), V1_6)), // InterpolateAtSample
    entry(78, (43279, 19), 0, (40, 2), (336, 1), (0, 0), (Some(V1_0), V1_6)), // InterpolateAtOffset
    entry(79, (43298, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NMin
    entry(80, (43302, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NMax
    entry(81, (43306, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NClamp
    entry(0, (43322, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInfoNone
    entry(1, (43335, 20), 0, (528, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugCompilationUnit
    entry(2, (43355, 14), 0, (532, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeBasic
    entry(3, (43369, 16), 0, (535, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypePointer
    entry(4, (43385, 18), 0, (538, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeQualifier
    entry(5, (43403, 14), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeArray
    entry(6, (43417, 15), 0, (29, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeVector
    entry(7, (43432, 12), 0, (540, 6), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypedef
    entry(8, (43444, 17), 0, (546, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeFunction
    entry(9, (43461, 13), 0, (549, 9), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeEnum
    entry(10, (43474, 18), 0, (558, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeComposite
    entry(11, (43492, 15), 0, (568, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeMember
    entry(12, (43507, 20), 0, (578, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeInheritance
    entry(13, (43527, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypePtrToMember
    entry(14, (43547, 17), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplate
    entry(15, (43564, 26), 0, (583, 6), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateParameter
    entry(16, (43590, 34), 0, (589, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateTemplateParameter
    entry(17, (43624, 30), 0, (594, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateParameterPack
    entry(18, (43654, 19), 0, (568, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugGlobalVariable
    entry(19, (43673, 24), 0, (599, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunctionDeclaration
    entry(20, (43697, 13), 0, (607, 11), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunction
    entry(21, (43710, 17), 0, (618, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLexicalBlock
    entry(22, (43727, 30), 0, (623, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLexicalBlockDiscriminator
    entry(23, (43757, 10), 0, (189, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugScope
    entry(24, (43767, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugNoScope
    entry(25, (43779, 14), 0, (626, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInlinedAt
    entry(26, (43793, 18), 0, (629, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLocalVariable
    entry(27, (43811, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInlinedVariable
    entry(28, (43831, 12), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugDeclare
    entry(29, (43843, 10), 0, (212, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugValue
    entry(30, (43853, 14), 0, (637, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugOperation
    entry(31, (43867, 15), 0, (42, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugExpression
    entry(32, (43882, 13), 0, (639, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugMacroDef
    entry(33, (43895, 15), 0, (623, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugMacroUndef
    entry(34, (43910, 19), 0, (643, 7), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugImportedEntity
    entry(35, (43929, 11), 0, (189, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugSource
    entry(36, (43940, 16), 0, (650, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugModuleINTEL
    entry(0, (20526, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (43971, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsProtected
    entry(2, (43986, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsPrivate
    entry(3, (43999, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsPublic
    entry(4, (44011, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsLocal
    entry(8, (44022, 16), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsDefinition
    entry(16, (44038, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagFwdDecl
    entry(32, (44049, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagArtificial
    entry(64, (44063, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagExplicit
    entry(128, (44075, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagPrototyped
    entry(256, (44089, 17), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagObjectPointer
    entry(512, (44106, 16), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagStaticMember
    entry(1024, (44122, 20), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIndirectVariable
    entry(2048, (44142, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagLValueReference
    entry(4096, (44161, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagRValueReference
    entry(8192, (44180, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsOptimized
    entry(16384, (44195, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsEnumClass
    entry(32768, (44210, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagTypePassByValue
    entry(65536, (44229, 23), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagTypePassByReference
    entry(131072, (44252, 25), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagUnknownPhysicalLayout
    entry(0, (44291, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unspecified
    entry(1, (44302, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Address
    entry(2, (44309, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Boolean
    entry(3, (25994, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Float
    entry(4, (44316, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Signed
    entry(5, (44322, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SignedChar
    entry(6, (44332, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unsigned
    entry(7, (44340, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedChar
    entry(0, (44382, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Class
    entry(1, (44387, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Structure
    entry(2, (44396, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Union
    entry(0, (44419, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConstType
    entry(1, (44428, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // VolatileType
    entry(2, (44440, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RestrictType
    entry(3, (44452, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicType
    entry(0, (44462, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Deref
    entry(1, (44467, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Plus
    entry(2, (44471, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Minus
    entry(3, (44476, 10), 0, (202, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PlusUconst
    entry(4, (44486, 8), 0, (25, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BitPiece
    entry(5, (44494, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Swap
    entry(6, (44498, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Xderef
    entry(7, (44504, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // StackValue
    entry(8, (44514, 6), 0, (202, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Constu
    entry(9, (22509, 8), 0, (25, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Fragment
    entry(0, (44520, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImportedModule
    entry(1, (44534, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImportedDeclaration
    entry(0, (43322, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInfoNone
    entry(1, (43335, 20), 0, (105, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugCompilationUnit
    entry(2, (43355, 14), 0, (105, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeBasic
    entry(3, (43369, 16), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypePointer
    entry(4, (43385, 18), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeQualifier
    entry(5, (43403, 14), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeArray
    entry(6, (43417, 15), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeVector
    entry(7, (43432, 12), 0, (154, 6), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypedef
    entry(8, (43444, 17), 0, (76, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeFunction
    entry(9, (43461, 13), 0, (658, 9), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeEnum
    entry(10, (43474, 18), 0, (667, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeComposite
    entry(11, (43492, 15), 0, (677, 9), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeMember
    entry(12, (43507, 20), 0, (105, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeInheritance
    entry(13, (43527, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypePtrToMember
    entry(14, (43547, 17), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplate
    entry(15, (43564, 26), 0, (154, 6), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateParameter
    entry(16, (43590, 34), 0, (176, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateTemplateParameter
    entry(17, (43624, 30), 0, (686, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateParameterPack
    entry(18, (43654, 19), 0, (691, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugGlobalVariable
    entry(19, (43673, 24), 0, (273, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunctionDeclaration
    entry(20, (43697, 13), 0, (691, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunction
    entry(21, (43710, 17), 0, (701, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLexicalBlock
    entry(22, (43727, 30), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLexicalBlockDiscriminator
    entry(23, (43757, 10), 0, (189, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugScope
    entry(24, (43767, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugNoScope
    entry(25, (43779, 14), 0, (706, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInlinedAt
    entry(26, (43793, 18), 0, (709, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLocalVariable
    entry(27, (43811, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInlinedVariable
    entry(28, (43831, 12), 0, (212, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugDeclare
    entry(29, (43843, 10), 0, (212, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugValue
    entry(30, (43853, 14), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugOperation
    entry(31, (43867, 15), 0, (42, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugExpression
    entry(32, (43882, 13), 0, (365, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugMacroDef
    entry(33, (43895, 15), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugMacroUndef
    entry(34, (43910, 19), 0, (309, 7), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugImportedEntity
    entry(35, (43929, 11), 0, (189, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugSource
    entry(101, (44553, 23), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunctionDefinition
    entry(102, (44576, 20), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugSourceContinued
    entry(103, (44596, 9), 0, (176, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLine
    entry(104, (44605, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugNoLine
    entry(105, (44616, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugBuildIdentifier
    entry(106, (44636, 16), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugStoragePath
    entry(107, (44652, 15), 0, (105, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugEntryPoint
    entry(108, (44667, 15), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeMatrix
    entry(1, (44697, 28), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IdentifierPossibleDuplicates
];

pub static OPERANDS: [Operand; 717] = [
    one(LiteralString),
    one(Enum(Enumeration::SourceLanguage)), one(LiteralInteger), optional(Id), optional(LiteralString),
    one(Id), one(LiteralString),
    one(Id), one(LiteralInteger), one(LiteralString),
    one(Id), one(LiteralInteger), one(LiteralInteger),
    one(Id), one(ExtendedInstruction), any(Id),
    one(Enum(Enumeration::AddressingModel)), one(Enum(Enumeration::MemoryModel)),
    one(Enum(Enumeration::ExecutionModel)), one(Id), one(LiteralString), any(Id),
    one(Id), one(Enum(Enumeration::ExecutionMode)),
    one(Enum(Enumeration::Capability)),
    one(LiteralInteger), one(LiteralInteger),
    one(LiteralInteger), optional(Enum(Enumeration::FPEncoding)),
    one(Id), one(LiteralInteger),
    one(Id), one(Enum(Enumeration::Dim)), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger), one(Enum(Enumeration::ImageFormat)), optional(Enum(Enumeration::AccessQualifier)),
    one(Id),
    one(Id), one(Id),
    any(Id),
    one(Enum(Enumeration::StorageClass)), one(Id),
    one(Id), any(Id),
    one(Enum(Enumeration::AccessQualifier)),
    one(Id), one(Enum(Enumeration::StorageClass)),
    one(LiteralNumber),
    one(Enum(Enumeration::SamplerAddressingMode)), one(LiteralInteger), one(Enum(Enumeration::SamplerFilterMode)),
    one(Opcode),
    one(Mask(Enumeration::FunctionControl)), one(Id),
    one(Enum(Enumeration::StorageClass)), optional(Id),
    one(Id), one(Id), one(Id),
    one(Id), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Id), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Id), optional(Mask(Enumeration::MemoryAccess)), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Id), one(Id), optional(Mask(Enumeration::MemoryAccess)), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Id), any(Id),
    one(Id), one(Enum(Enumeration::Decoration)),
    one(Id), one(LiteralInteger), one(Enum(Enumeration::Decoration)),
    one(Id), any(IdIntegerPair),
    one(Id), one(Id), any(LiteralInteger),
    one(Id), any(LiteralInteger),
    one(Id), one(Id), optional(Mask(Enumeration::ImageOperands)),
    one(Id), one(Id), one(Mask(Enumeration::ImageOperands)),
    one(Id), one(Id), one(Id), optional(Mask(Enumeration::ImageOperands)),
    one(Id), one(Id), one(Id), one(Mask(Enumeration::ImageOperands)),
    one(Id), one(Id), one(Id), one(Id),
    one(ScopeId), one(ScopeId), one(SemanticsId),
    one(ScopeId), one(SemanticsId),
    one(Id), one(ScopeId), one(SemanticsId),
    one(Id), one(ScopeId), one(SemanticsId), one(Id),
    one(Id), one(ScopeId), one(SemanticsId), one(SemanticsId), one(Id), one(Id),
    any(IdPair),
    one(Id), one(Id), one(Mask(Enumeration::LoopControl)),
    one(Id), one(Mask(Enumeration::SelectionControl)),
    one(Id), one(Id), one(Id), any(LiteralInteger),
    one(Id), one(Id), any(NumberIdPair),
    one(ScopeId), one(Id), one(Id), one(Id), one(Id), one(Id),
    one(ScopeId), one(Id), one(Id),
    one(ScopeId), one(Id),
    one(ScopeId), one(Enum(Enumeration::GroupOperation)), one(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id),
    one(ScopeId), one(Id), one(Id), one(Id), one(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), any(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id),
    one(LiteralInteger), one(LiteralInteger), one(LiteralInteger),
    one(ScopeId),
    one(ScopeId), one(Enum(Enumeration::GroupOperation)), one(Id), optional(Id),
    one(Id), optional(Id),
    optional(Id),
    one(Id), optional(Id), optional(Id),
    one(Id), one(Id), optional(Mask(Enumeration::TensorOperands)),
    one(Id), one(Id), one(Id), optional(Mask(Enumeration::TensorOperands)),
    one(LiteralInteger),
    one(Id), one(LiteralString), any(Id),
    one(LiteralInteger), any(Id),
    one(Enum(Enumeration::StorageClass)),
    one(Enum(Enumeration::StorageClass)), optional(Id), optional(Id),
    one(Id), one(Id), one(Id), any(Id),
    one(Id), one(Id), one(LiteralInteger),
    one(Id), one(Id), optional(Id), optional(Id), optional(Id),
    one(ScopeId), one(Id), one(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Mask(Enumeration::MemoryAccess)), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id),
    one(Id), one(Id), optional(Enum(Enumeration::PackedVectorFormat)),
    one(Id), one(Id), one(Id), optional(Enum(Enumeration::PackedVectorFormat)),
    one(Id), one(ScopeId), one(Id), one(Id), one(Id),
    one(Id), one(Id), optional(Id), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Id), one(Id), optional(Id), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Id), one(Id), optional(Mask(Enumeration::CooperativeMatrixOperands)),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id),
    any(LiteralInteger),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id),
    one(Id), one(Id), one(Id), one(Id), optional(Mask(Enumeration::ImageOperands)),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id), optional(Mask(Enumeration::CooperativeMatrixOperands)),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id), optional(Mask(Enumeration::CooperativeMatrixOperands)),
    one(Id), one(Id), one(Id), optional(Id),
    one(Id), one(Id), one(Id), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Id), optional(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id), optional(Id),
    one(Id), one(ScopeId), one(Id), one(Id),
    one(Id), one(Id), one(Id), one(Id), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Mask(Enumeration::CooperativeMatrixReduce)), one(Id),
    one(Id), one(Id), one(Id), one(Mask(Enumeration::MemoryAccess)), one(Mask(Enumeration::TensorAddressingOperands)),
    one(Id), one(Id), one(Id), one(Id), optional(Mask(Enumeration::RawAccessChainOperands)),
    one(Id), one(Id), one(LiteralString), one(LiteralString),
    one(Id), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger),
    one(Id), one(LiteralInteger), one(Id), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger),
    one(Id), one(LiteralInteger), one(Id), one(LiteralInteger),
    one(Id), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id),
    one(Id), one(Id), one(Id), one(Id), optional(Mask(Enumeration::MatrixMultiplyAccumulateOperands)),
    one(Id), one(Enum(Enumeration::ExecutionModel)), one(Id), one(LiteralString), any(Id),
    one(Id), one(Enum(Enumeration::Capability)),
    one(LiteralInteger), any(LiteralInteger),
    one(LiteralInteger), one(LiteralInteger), one(LiteralInteger), one(LiteralInteger),
    any(Enum(Enumeration::Capability)),
    one(Id), one(LiteralInteger), one(Id), one(Id),
    one(Id), one(Id), one(LiteralInteger), one(Id),
    one(Enum(Enumeration::NamedMaximumNumberOfRegisters)),
    one(Enum(Enumeration::BuiltIn)),
    one(Enum(Enumeration::FunctionParameterAttribute)),
    one(Enum(Enumeration::FPRoundingMode)),
    one(Mask(Enumeration::FPFastMathMode)),
    one(LiteralString), one(Enum(Enumeration::LinkageType)),
    one(LiteralInteger), one(Enum(Enumeration::FPRoundingMode)),
    one(LiteralInteger), one(Enum(Enumeration::FPDenormMode)),
    one(LiteralString), one(LiteralString),
    one(LiteralInteger), one(Enum(Enumeration::FPOperationMode)),
    one(LiteralFloat),
    one(Enum(Enumeration::HostAccessQualifier)), one(LiteralString),
    one(Enum(Enumeration::InitializationModeQualifier)),
    one(LiteralInteger), one(Enum(Enumeration::LoadCacheControl)),
    one(LiteralInteger), one(Enum(Enumeration::StoreCacheControl)),
    one(Id), one(Id), one(Id), one(Enum(Enumeration::FPRoundingMode)),
    one(LiteralInteger), one(LiteralInteger), one(Id), one(Enum(Enumeration::SourceLanguage)),
    one(Id), one(Id), one(Enum(Enumeration::DebugBaseTypeAttributeEncoding)),
    one(Id), one(Enum(Enumeration::StorageClass)), one(Mask(Enumeration::DebugInfoFlags)),
    one(Id), one(Enum(Enumeration::DebugTypeQualifier)),
    one(Id), one(Id), one(Id), one(LiteralInteger), one(LiteralInteger), one(Id),
    one(Mask(Enumeration::DebugInfoFlags)), one(Id), any(Id),
    one(Id), one(Id), one(Id), one(LiteralInteger), one(LiteralInteger), one(Id), one(Id), one(Mask(Enumeration::DebugInfoFlags)), any(IdPair),
    one(Id), one(Enum(Enumeration::DebugCompositeType)), one(Id), one(LiteralInteger), one(LiteralInteger), one(Id), one(Id), one(Id), one(Mask(Enumeration::DebugInfoFlags)), any(Id),
    one(Id), one(Id), one(Id), one(LiteralInteger), one(LiteralInteger), one(Id), one(Id), one(Id), one(Mask(Enumeration::DebugInfoFlags)), optional(Id),
    one(Id), one(Id), one(Id), one(Id), one(Mask(Enumeration::DebugInfoFlags)),
    one(Id), one(Id), one(Id), one(Id), one(LiteralInteger), one(LiteralInteger),
    one(Id), one(Id), one(Id), one(LiteralInteger), one(LiteralInteger),
    one(Id), one(Id), one(LiteralInteger), one(LiteralInteger), any(Id),
    one(Id), one(Id), one(Id), one(LiteralInteger), one(LiteralInteger), one(Id), one(Id), one(Mask(Enumeration::DebugInfoFlags)),
    one(Id), one(Id), one(Id), one(LiteralInteger), one(LiteralInteger), one(Id), one(Id), one(Mask(Enumeration::DebugInfoFlags)), one(LiteralInteger), one(Id), optional(Id),
    one(Id), one(LiteralInteger), one(LiteralInteger), one(Id), optional(Id),
    one(Id), one(LiteralInteger), one(Id),
    one(LiteralInteger), one(Id), optional(Id),
    one(Id), one(Id), one(Id), one(LiteralInteger), one(LiteralInteger), one(Id), one(Mask(Enumeration::DebugInfoFlags)), optional(LiteralInteger),
    one(Enum(Enumeration::DebugOperation)), any(LiteralInteger),
    one(Id), one(LiteralInteger), one(Id), optional(Id),
    one(Id), one(Enum(Enumeration::DebugImportedEntity)), one(Id), one(Id), one(LiteralInteger), one(LiteralInteger), one(Id),
    one(Id), one(Id), one(Id), one(LiteralInteger), one(Id), one(Id), one(Id), one(LiteralInteger),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), any(IdPair),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), any(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), any(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), optional(Id),
    one(Id), one(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id),
];

pub static CAPABILITIES: [Capability; 337] = [
    Capability::Matrix,
    Capability::Shader,
    Capability::Kernel,
    Capability::DeviceEnqueue,
    Capability::Pipes,
    Capability::Addresses, Capability::PhysicalStorageBufferAddresses,
    Capability::LiteralSampler,
    Capability::Addresses, Capability::UntypedPointersKHR,
    Capability::Addresses, Capability::VariablePointers, Capability::VariablePointersStorageBuffer, Capability::PhysicalStorageBufferAddresses,
    Capability::Addresses,
    Capability::Kernel, Capability::ImageQuery,
    Capability::ImageQuery,
    Capability::Shader, Capability::BitInstructions,
    Capability::DerivativeControl,
    Capability::Geometry,
    Capability::GeometryStreams,
    Capability::Groups,
    Capability::SparseResidency,
    Capability::PipeStorage,
    Capability::SubgroupDispatch,
    Capability::NamedBarrier,
    Capability::GroupNonUniform,
    Capability::GroupNonUniformVote,
    Capability::GroupNonUniformBallot,
    Capability::GroupNonUniformShuffle,
    Capability::GroupNonUniformShuffleRelative,
    Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT,
    Capability::GroupNonUniformQuad,
    Capability::Addresses, Capability::VariablePointers, Capability::VariablePointersStorageBuffer,
    Capability::TileImageColorReadAccessEXT,
    Capability::TileImageDepthReadAccessEXT,
    Capability::TileImageStencilReadAccessEXT,
    Capability::TensorsARM,
    Capability::GraphARM,
    Capability::BitcastExtractEXT,
    Capability::UntypedPointersKHR,
    Capability::SubgroupBallotKHR,
    Capability::FMAKHR,
    Capability::SubgroupVoteKHR,
    Capability::GroupNonUniformRotateKHR,
    Capability::RayTracingKHR,
    Capability::RayTracingKHR, Capability::RayQueryKHR,
    Capability::DotProduct,
    Capability::CooperativeMatrixKHR,
    Capability::ReplicatedCompositesEXT,
    Capability::RayQueryKHR,
    Capability::TextureSampleWeightedQCOM,
    Capability::TextureBoxFilterQCOM,
    Capability::TextureBlockMatchQCOM,
    Capability::CooperativeMatrixConversionQCOM,
    Capability::TextureBlockMatch2QCOM,
    Capability::FragmentMaskAMD,
    Capability::ShaderClockKHR,
    Capability::ShaderEnqueueAMDX,
    Capability::QuadControlKHR,
    Capability::DescriptorHeapEXT,
    Capability::AbortKHR,
    Capability::ConstantDataKHR,
    Capability::PoisonFreezeKHR,
    Capability::ShaderInvocationReorderNV, Capability::RayTracingMotionBlurNV,
    Capability::ShaderInvocationReorderNV,
    Capability::ImageFootprintNV,
    Capability::CooperativeVectorNV, Capability::LongVectorEXT,
    Capability::CooperativeVectorNV,
    Capability::CooperativeVectorTrainingNV,
    Capability::CooperativeMatrixConversionsNV,
    Capability::MeshShadingEXT,
    Capability::GroupNonUniformPartitionedEXT,
    Capability::MeshShadingNV,
    Capability::DisplacementMicromapNV,
    Capability::ShaderInvocationReorderEXT,
    Capability::ShaderInvocationReorderEXT, Capability::RayTracingMotionBlurNV,
    Capability::RayTracingNV, Capability::RayTracingKHR,
    Capability::RayTracingNV,
    Capability::RayTracingMotionBlurNV,
    Capability::RayQueryPositionFetchKHR,
    Capability::RayTracingNV, Capability::RayTracingKHR, Capability::RayQueryKHR, Capability::DisplacementMicromapNV,
    Capability::RayTracingClusterAccelerationStructureNV,
    Capability::CooperativeMatrixNV,
    Capability::FragmentShaderSampleInterlockEXT, Capability::FragmentShaderPixelInterlockEXT, Capability::FragmentShaderShadingRateInterlockEXT,
    Capability::CooperativeMatrixReductionsNV,
    Capability::CooperativeMatrixTensorAddressingNV,
    Capability::CooperativeMatrixPerElementOperationsNV,
    Capability::TensorAddressingNV,
    Capability::DemoteToHelperInvocation,
    Capability::BindlessTextureNV,
    Capability::RawAccessChainsNV,
    Capability::RayTracingSpheresGeometryNV,
    Capability::RayTracingLinearSweptSpheresGeometryNV,
    Capability::SubgroupShuffleINTEL,
    Capability::SubgroupBufferBlockIOINTEL,
    Capability::SubgroupImageBlockIOINTEL,
    Capability::SubgroupImageMediaBlockIOINTEL,
    Capability::IntegerFunctions2INTEL,
    Capability::FunctionPointersINTEL,
    Capability::AsmINTEL,
    Capability::AtomicFloat16MinMaxEXT, Capability::AtomicFloat32MinMaxEXT, Capability::AtomicFloat64MinMaxEXT, Capability::AtomicFloat16VectorNV,
    Capability::ExpectAssumeKHR,
    Capability::SubgroupAvcMotionEstimationINTEL,
    Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL,
    Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationChromaINTEL,
    Capability::VariableLengthArrayINTEL,
    Capability::ArbitraryPrecisionFloatingPointALTERA,
    Capability::UnstructuredLoopControlsINTEL,
    Capability::MemoryAccessAliasingINTEL,
    Capability::ArbitraryPrecisionFixedPointALTERA,
    Capability::USMStorageClassesALTERA,
    Capability::BlockingPipesALTERA,
    Capability::FPGARegALTERA,
    Capability::AtomicFloat16AddEXT, Capability::AtomicFloat32AddEXT, Capability::AtomicFloat64AddEXT, Capability::AtomicFloat16VectorNV,
    Capability::VectorComputeINTEL,
    Capability::LongCompositesINTEL,
    Capability::BFloat16ConversionINTEL,
    Capability::SplitBarrierINTEL,
    Capability::ArithmeticFenceEXT,
    Capability::TaskSequenceALTERA,
    Capability::SubgroupBufferPrefetchINTEL,
    Capability::Subgroup2DBlockIOINTEL,
    Capability::Subgroup2DBlockTransformINTEL,
    Capability::Subgroup2DBlockTransposeINTEL,
    Capability::SubgroupMatrixMultiplyAccumulateINTEL,
    Capability::TernaryBitwiseFunctionINTEL,
    Capability::UntypedVariableLengthArrayINTEL,
    Capability::SpecConditionalINTEL,
    Capability::FunctionVariantsINTEL,
    Capability::PredicatedIOINTEL,
    Capability::GroupUniformArithmeticKHR,
    Capability::TensorFloat32RoundingINTEL,
    Capability::MaskedGatherScatterINTEL,
    Capability::BindlessImagesINTEL,
    Capability::DotProductFloat16AccFloat32VALVE, Capability::DotProductBFloat16AccVALVE,
    Capability::DotProductFloat16AccFloat16VALVE, Capability::DotProductBFloat16AccVALVE,
    Capability::DotProductFloat8AccFloat32VALVE,
    Capability::ImageGatherExtended,
    Capability::MinLod,
    Capability::VulkanMemoryModel,
    Capability::FloatControls2, Capability::FPFastMathModeINTEL,
    Capability::FloatControls2,
    Capability::FPGALoopControlsALTERA,
    Capability::OptNoneEXT,
    Capability::AtomicStorage,
    Capability::RayQueryKHR, Capability::RayTracingKHR,
    Capability::RayTraversalPrimitiveCullingKHR,
    Capability::RayTracingOpacityMicromapEXT,
    Capability::FragmentShadingRateKHR,
    Capability::Tessellation,
    Capability::PhysicalStorageBufferAddresses,
    Capability::TransformFeedback,
    Capability::Geometry, Capability::Tessellation,
    Capability::Geometry, Capability::Tessellation, Capability::MeshShadingNV, Capability::MeshShadingEXT,
    Capability::Geometry, Capability::MeshShadingNV, Capability::MeshShadingEXT,
    Capability::SampleMaskPostDepthCoverage,
    Capability::DenormPreserve,
    Capability::DenormFlushToZero,
    Capability::SignedZeroInfNanPreserve,
    Capability::RoundingModeRTE,
    Capability::RoundingModeRTZ,
    Capability::TileShadingQCOM,
    Capability::StencilExportEXT,
    Capability::MeshShadingNV, Capability::MeshShadingEXT,
    Capability::ComputeDerivativeGroupQuadsKHR,
    Capability::ComputeDerivativeGroupLinearKHR,
    Capability::FragmentShaderPixelInterlockEXT,
    Capability::FragmentShaderSampleInterlockEXT,
    Capability::FragmentShaderShadingRateInterlockEXT,
    Capability::Shader64BitIndexingEXT,
    Capability::RoundToInfinityINTEL,
    Capability::KernelAttributesINTEL,
    Capability::FPGAKernelAttributesINTEL,
    Capability::FPGAKernelAttributesv2INTEL,
    Capability::RegisterLimitsINTEL,
    Capability::Shader, Capability::VectorComputeINTEL,
    Capability::GenericPointer,
    Capability::Sampled1D,
    Capability::SampledRect,
    Capability::SampledBuffer,
    Capability::InputAttachment,
    Capability::StorageImageExtendedFormats,
    Capability::Int64ImageEXT,
    Capability::FunctionFloatControlINTEL,
    Capability::Linkage,
    Capability::WeakLinkageAMD,
    Capability::GlobalVariableHostAccessINTEL,
    Capability::RuntimeAlignedAttributeALTERA,
    Capability::Shader, Capability::Kernel,
    Capability::SampleRateShading,
    Capability::Shader, Capability::UniformDecoration,
    Capability::Kernel, Capability::FloatControls2,
    Capability::Float8EXT,
    Capability::SampleMaskOverrideCoverageNV,
    Capability::GeometryShaderPassthroughNV,
    Capability::ShaderViewportMaskNV,
    Capability::ShaderStereoViewNV,
    Capability::FragmentBarycentricKHR,
    Capability::ShaderNonUniform,
    Capability::PushConstantBanksNV,
    Capability::IndirectReferencesINTEL,
    Capability::FPGAMemoryAttributesALTERA,
    Capability::FPGAMemoryAccessesALTERA,
    Capability::FPGAClusterAttributesALTERA,
    Capability::LoopFuseALTERA,
    Capability::FPGADSPControlALTERA,
    Capability::FPGAInvocationPipeliningAttributesALTERA,
    Capability::FPGABufferLocationALTERA,
    Capability::IOPipesALTERA,
    Capability::FPGAClusterAttributesV2ALTERA,
    Capability::FPMaxErrorINTEL,
    Capability::FPGALatencyControlALTERA,
    Capability::FPGAArgumentInterfacesALTERA,
    Capability::GlobalVariableFPGADecorationsALTERA,
    Capability::CacheControlsINTEL,
    Capability::ClipDistance,
    Capability::CullDistance,
    Capability::Geometry, Capability::Tessellation, Capability::RayTracingNV, Capability::RayTracingKHR, Capability::MeshShadingNV, Capability::MeshShadingEXT,
    Capability::Geometry, Capability::ShaderLayer, Capability::ShaderViewportIndexLayerEXT, Capability::MeshShadingNV, Capability::MeshShadingEXT,
    Capability::MultiViewport, Capability::ShaderViewportIndex, Capability::ShaderViewportIndexLayerEXT, Capability::MeshShadingNV, Capability::MeshShadingEXT,
    Capability::Kernel, Capability::GroupNonUniform, Capability::SubgroupBallotKHR,
    Capability::Kernel, Capability::GroupNonUniform,
    Capability::CoreBuiltinsARM,
    Capability::SubgroupBallotKHR, Capability::GroupNonUniformBallot,
    Capability::DrawParameters,
    Capability::DrawParameters, Capability::MeshShadingNV, Capability::MeshShadingEXT,
    Capability::DeviceGroup,
    Capability::MultiView,
    Capability::ShaderViewportMaskNV, Capability::MeshShadingNV,
    Capability::PerViewAttributesNV, Capability::MeshShadingNV,
    Capability::FragmentFullyCoveredEXT,
    Capability::FragmentDensityEXT,
    Capability::RayTracingPositionFetchKHR,
    Capability::RayTracingDisplacementMicromapNV,
    Capability::ShaderSMBuiltinsNV,
    Capability::RayCullMaskKHR,
    Capability::Kernel, Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformBallot,
    Capability::GroupNonUniformClustered,
    Capability::Int64,
    Capability::ImageBasic,
    Capability::SampledCubeArray,
    Capability::Float8EXT, Capability::CooperativeMatrixKHR,
    Capability::WorkgroupMemoryExplicitLayoutKHR,
    Capability::StorageBuffer16BitAccess,
    Capability::VariablePointersStorageBuffer,
    Capability::StorageBuffer8BitAccess,
    Capability::Int4TypeINTEL, Capability::CooperativeMatrixKHR,
    Capability::BFloat16TypeKHR,
    Capability::BFloat16TypeKHR, Capability::CooperativeMatrixKHR,
    Capability::MultiViewport,
    Capability::ShaderViewportIndexLayerEXT,
    Capability::ImageBuffer,
    Capability::InputAttachment, Capability::ShaderNonUniform,
    Capability::SampledBuffer, Capability::ShaderNonUniform,
    Capability::ImageBuffer, Capability::ShaderNonUniform,
    Capability::VectorAnyINTEL,
    Capability::Int8,
    Capability::VariableLengthArrayINTEL, Capability::UntypedPointersKHR,
    Capability::Float16,
    Capability::CooperativeMatrixLayoutsARM,
    Capability::CooperativeMatrixBlockLoadsNV,
    Capability::Float6EXT,
    Capability::Float4EXT,
    Capability::Float8UnsignedE8M0EXT,
    Capability::MXInt8EXT,
    Capability::Float64,
    Capability::InterpolationFunction,
];

pub static EXTENSIONS: [Extension; 212] = [
    Extension::GOOGLE_hlsl_functionality1,
    Extension::KHR_terminate_invocation,
    Extension::KHR_shader_ballot,
    Extension::KHR_subgroup_vote,
    Extension::KHR_relaxed_extended_instruction,
    Extension::KHR_ray_tracing,
    Extension::KHR_ray_tracing, Extension::KHR_ray_query,
    Extension::KHR_integer_dot_product,
    Extension::KHR_ray_query,
    Extension::AMD_shader_ballot,
    Extension::AMD_shader_fragment_mask,
    Extension::NV_shader_image_footprint,
    Extension::NV_mesh_shader,
    Extension::NV_ray_tracing, Extension::KHR_ray_tracing,
    Extension::NV_ray_tracing,
    Extension::NV_ray_tracing_motion_blur,
    Extension::NV_ray_tracing, Extension::KHR_ray_tracing, Extension::KHR_ray_query, Extension::NV_displacement_micromap,
    Extension::NV_cooperative_matrix,
    Extension::EXT_fragment_shader_interlock,
    Extension::EXT_demote_to_helper_invocation,
    Extension::INTEL_function_pointers,
    Extension::KHR_expect_assume,
    Extension::GOOGLE_decorate_string, Extension::GOOGLE_hlsl_functionality1,
    Extension::INTEL_unstructured_loop_controls,
    Extension::INTEL_memory_access_aliasing,
    Extension::EXT_shader_atomic_float_add,
    Extension::KHR_vulkan_memory_model,
    Extension::EXT_physical_storage_buffer, Extension::KHR_physical_storage_buffer,
    Extension::KHR_subgroup_uniform_control_flow,
    Extension::KHR_post_depth_coverage,
    Extension::KHR_float_controls,
    Extension::AMD_shader_early_and_late_fragment_tests,
    Extension::EXT_shader_stencil_export,
    Extension::AMD_shader_early_and_late_fragment_tests, Extension::EXT_shader_stencil_export,
    Extension::NV_mesh_shader, Extension::EXT_mesh_shader,
    Extension::NV_compute_shader_derivatives, Extension::KHR_compute_shader_derivatives,
    Extension::INTEL_kernel_attributes,
    Extension::KHR_maximal_reconvergence,
    Extension::KHR_storage_buffer_storage_class, Extension::KHR_variable_pointers,
    Extension::EXT_mesh_shader,
    Extension::KHR_linkonce_odr,
    Extension::KHR_no_integer_wrap_decoration,
    Extension::QCOM_image_processing,
    Extension::QCOM_image_processing2,
    Extension::AMD_shader_explicit_vertex_parameter,
    Extension::NV_sample_mask_override_coverage,
    Extension::NV_geometry_shader_passthrough,
    Extension::NV_stereo_view_rendering,
    Extension::NV_fragment_shader_barycentric, Extension::KHR_fragment_shader_barycentric,
    Extension::EXT_descriptor_indexing,
    Extension::GOOGLE_user_type,
    Extension::KHR_shader_draw_parameters,
    Extension::KHR_shader_draw_parameters, Extension::NV_mesh_shader, Extension::EXT_mesh_shader,
    Extension::KHR_fragment_shading_rate,
    Extension::KHR_device_group,
    Extension::KHR_multiview,
    Extension::NV_viewport_array2, Extension::NV_mesh_shader,
    Extension::NVX_multiview_per_view_attributes, Extension::NV_mesh_shader,
    Extension::EXT_fragment_fully_covered,
    Extension::EXT_fragment_invocation_density, Extension::NV_shading_rate,
    Extension::NV_linear_swept_spheres,
    Extension::NV_shader_sm_builtins,
    Extension::NV_cluster_acceleration_structure,
    Extension::KHR_ray_cull_mask,
    Extension::ARM_core_builtins,
    Extension::EXT_shader_tile_image,
    Extension::ARM_tensors,
    Extension::ARM_graph,
    Extension::ARM_cooperative_matrix_layouts,
    Extension::EXT_float8,
    Extension::EXT_ocp_microscaling_types,
    Extension::KHR_workgroup_memory_explicit_layout,
    Extension::KHR_16bit_storage,
    Extension::KHR_variable_pointers,
    Extension::KHR_shader_atomic_counter_ops,
    Extension::KHR_8bit_storage,
    Extension::KHR_untyped_pointers,
    Extension::KHR_ray_query, Extension::KHR_ray_tracing,
    Extension::QCOM_tile_shading,
    Extension::QCOM_cooperative_matrix_conversion,
    Extension::AMD_gpu_shader_half_float_fetch,
    Extension::AMD_texture_gather_bias_lod,
    Extension::AMD_shader_image_load_store_lod,
    Extension::EXT_shader_image_int64,
    Extension::KHR_shader_clock,
    Extension::AMDX_shader_enqueue,
    Extension::KHR_quad_control,
    Extension::INTEL_int4,
    Extension::KHR_bfloat16,
    Extension::KHR_abort,
    Extension::EXT_descriptor_heap,
    Extension::KHR_constant_data,
    Extension::KHR_poison_freeze,
    Extension::AMD_weak_linkage,
    Extension::EXT_shader_viewport_index_layer, Extension::NV_viewport_array2,
    Extension::NV_viewport_array2,
    Extension::NVX_multiview_per_view_attributes,
    Extension::NV_shader_subgroup_partitioned, Extension::EXT_shader_subgroup_partitioned,
    Extension::KHR_ray_tracing_position_fetch,
    Extension::NV_displacement_micromap,
    Extension::EXT_opacity_micromap,
    Extension::NV_shader_invocation_reorder,
    Extension::EXT_shader_invocation_reorder,
    Extension::NV_bindless_texture,
    Extension::NV_cooperative_vector,
    Extension::NV_shader_atomic_fp16_vector,
    Extension::NV_raw_access_chains,
    Extension::NV_push_constant_bank,
    Extension::EXT_long_vector,
    Extension::EXT_shader_64bit_indexing,
    Extension::NV_cooperative_matrix2,
    Extension::NV_tensor_addressing,
    Extension::INTEL_subgroups,
    Extension::INTEL_media_block_io,
    Extension::INTEL_float_controls2,
    Extension::INTEL_shader_integer_functions2,
    Extension::INTEL_inline_assembly,
    Extension::EXT_shader_atomic_float_min_max,
    Extension::INTEL_vector_compute,
    Extension::INTEL_device_side_avc_motion_estimation,
    Extension::INTEL_variable_length_array,
    Extension::ALTERA_fpga_memory_attributes, Extension::INTEL_fpga_memory_attributes,
    Extension::INTEL_fp_fast_math_mode,
    Extension::ALTERA_arbitrary_precision_integers, Extension::INTEL_arbitrary_precision_integers,
    Extension::ALTERA_arbitrary_precision_floating_point, Extension::INTEL_arbitrary_precision_floating_point,
    Extension::ALTERA_fpga_loop_controls, Extension::INTEL_fpga_loop_controls,
    Extension::ALTERA_fpga_memory_accesses, Extension::INTEL_fpga_memory_accesses,
    Extension::ALTERA_fpga_cluster_attributes, Extension::INTEL_fpga_cluster_attributes,
    Extension::ALTERA_loop_fuse, Extension::INTEL_loop_fuse,
    Extension::ALTERA_fpga_dsp_control, Extension::INTEL_fpga_dsp_control,
    Extension::ALTERA_fpga_invocation_pipelining_attributes, Extension::INTEL_fpga_invocation_pipelining_attributes,
    Extension::ALTERA_fpga_buffer_location, Extension::INTEL_fpga_buffer_location,
    Extension::ALTERA_arbitrary_precision_fixed_point, Extension::INTEL_arbitrary_precision_fixed_point,
    Extension::ALTERA_usm_storage_classes, Extension::INTEL_usm_storage_classes,
    Extension::ALTERA_runtime_aligned, Extension::INTEL_runtime_aligned,
    Extension::ALTERA_io_pipes, Extension::INTEL_io_pipes,
    Extension::ALTERA_blocking_pipes, Extension::INTEL_blocking_pipes,
    Extension::ALTERA_fpga_reg, Extension::INTEL_fpga_reg,
    Extension::KHR_cooperative_matrix,
    Extension::EXT_replicated_composites,
    Extension::KHR_bit_instructions,
    Extension::KHR_subgroup_rotate,
    Extension::KHR_float_controls2,
    Extension::KHR_fma,
    Extension::INTEL_long_composites,
    Extension::EXT_optnone, Extension::INTEL_optnone,
    Extension::EXT_shader_atomic_float16_add,
    Extension::INTEL_debug_module,
    Extension::INTEL_bfloat16_conversion,
    Extension::INTEL_split_barrier,
    Extension::EXT_arithmetic_fence,
    Extension::ALTERA_task_sequence, Extension::INTEL_task_sequence,
    Extension::INTEL_fp_max_error,
    Extension::ALTERA_fpga_latency_control, Extension::INTEL_fpga_latency_control,
    Extension::ALTERA_fpga_argument_interfaces, Extension::INTEL_fpga_argument_interfaces,
    Extension::INTEL_global_variable_host_access,
    Extension::ALTERA_global_variable_fpga_decorations, Extension::INTEL_global_variable_fpga_decorations,
    Extension::INTEL_subgroup_buffer_prefetch,
    Extension::INTEL_2d_block_io,
    Extension::INTEL_subgroup_matrix_multiply_accumulate,
    Extension::INTEL_ternary_bitwise_function,
    Extension::INTEL_function_variants,
    Extension::INTEL_predicated_io,
    Extension::INTEL_rounded_divide_sqrt,
    Extension::KHR_uniform_group_instructions,
    Extension::INTEL_tensor_float32_conversion,
    Extension::INTEL_masked_gather_scatter,
    Extension::INTEL_cache_controls,
    Extension::INTEL_maximum_registers,
    Extension::INTEL_bindless_images,
    Extension::VALVE_mixed_float_dot_product,
];

pub static NAMES: [(Text, u16); 2565] = [
    ((6808, 8), 439), // AbortKHR
    ((10881, 12), 601), // AbsISubINTEL
    ((10893, 12), 602), // AbsUSubINTEL
    ((633, 11), 58), // AccessChain
    ((17312, 20), 787), // AliasDomainDeclINTEL
    ((17332, 19), 788), // AliasScopeDeclINTEL
    ((17351, 23), 789), // AliasScopeListDeclINTEL
    ((1723, 3), 143), // All
    ((6542, 24), 427), // AllocateNodePayloadsAMDX
    ((1720, 3), 142), // Any
    ((17108, 23), 778), // ArbitraryFloatACosINTEL
    ((17131, 25), 779), // ArbitraryFloatACosPiINTEL
    ((17060, 23), 776), // ArbitraryFloatASinINTEL
    ((17083, 25), 777), // ArbitraryFloatASinPiINTEL
    ((17204, 24), 782), // ArbitraryFloatATan2INTEL
    ((17156, 23), 780), // ArbitraryFloatATanINTEL
    ((17179, 25), 781), // ArbitraryFloatATanPiINTEL
    ((16432, 23), 749), // ArbitraryFloatAddALTERA
    ((19471, 22), 749), // ArbitraryFloatAddINTEL
    ((16348, 24), 746), // ArbitraryFloatCastALTERA
    ((16372, 31), 747), // ArbitraryFloatCastFromIntALTERA
    ((19493, 30), 747), // ArbitraryFloatCastFromIntINTEL
    ((19523, 23), 746), // ArbitraryFloatCastINTEL
    ((16403, 29), 748), // ArbitraryFloatCastToIntALTERA
    ((19546, 28), 748), // ArbitraryFloatCastToIntINTEL
    ((16684, 24), 760), // ArbitraryFloatCbrtALTERA
    ((19574, 23), 760), // ArbitraryFloatCbrtINTEL
    ((16965, 22), 772), // ArbitraryFloatCosINTEL
    ((17036, 24), 775), // ArbitraryFloatCosPiINTEL
    ((16501, 23), 752), // ArbitraryFloatDivALTERA
    ((19597, 22), 752), // ArbitraryFloatDivINTEL
    ((16612, 22), 757), // ArbitraryFloatEQALTERA
    ((19619, 21), 757), // ArbitraryFloatEQINTEL
    ((16895, 24), 769), // ArbitraryFloatExp10INTEL
    ((16872, 23), 768), // ArbitraryFloatExp2INTEL
    ((16850, 22), 767), // ArbitraryFloatExpINTEL
    ((16919, 24), 770), // ArbitraryFloatExpm1INTEL
    ((16546, 22), 754), // ArbitraryFloatGEALTERA
    ((19640, 21), 754), // ArbitraryFloatGEINTEL
    ((16524, 22), 753), // ArbitraryFloatGTALTERA
    ((19661, 21), 753), // ArbitraryFloatGTINTEL
    ((16708, 25), 761), // ArbitraryFloatHypotALTERA
    ((19682, 24), 761), // ArbitraryFloatHypotINTEL
    ((16590, 22), 756), // ArbitraryFloatLEALTERA
    ((19706, 21), 756), // ArbitraryFloatLEINTEL
    ((16568, 22), 755), // ArbitraryFloatLTALTERA
    ((19727, 21), 755), // ArbitraryFloatLTINTEL
    ((16802, 24), 765), // ArbitraryFloatLog10INTEL
    ((16826, 24), 766), // ArbitraryFloatLog1pINTEL
    ((16779, 23), 764), // ArbitraryFloatLog2INTEL
    ((16757, 22), 763), // ArbitraryFloatLogINTEL
    ((16478, 23), 751), // ArbitraryFloatMulALTERA
    ((19748, 22), 751), // ArbitraryFloatMulINTEL
    ((17228, 22), 783), // ArbitraryFloatPowINTEL
    ((17273, 23), 785), // ArbitraryFloatPowNINTEL
    ((17250, 23), 784), // ArbitraryFloatPowRINTEL
    ((16659, 25), 759), // ArbitraryFloatRSqrtALTERA
    ((19770, 24), 759), // ArbitraryFloatRSqrtINTEL
    ((16634, 25), 758), // ArbitraryFloatRecipALTERA
    ((19794, 24), 758), // ArbitraryFloatRecipINTEL
    ((16987, 25), 773), // ArbitraryFloatSinCosINTEL
    ((16320, 28), 745), // ArbitraryFloatSinCosPiALTERA
    ((19818, 27), 745), // ArbitraryFloatSinCosPiINTEL
    ((16943, 22), 771), // ArbitraryFloatSinINTEL
    ((17012, 24), 774), // ArbitraryFloatSinPiINTEL
    ((16733, 24), 762), // ArbitraryFloatSqrtALTERA
    ((19845, 23), 762), // ArbitraryFloatSqrtINTEL
    ((16455, 23), 750), // ArbitraryFloatSubALTERA
    ((19868, 22), 750), // ArbitraryFloatSubINTEL
    ((18538, 18), 833), // ArithmeticFenceEXT
    ((677, 11), 61), // ArrayLength
    ((11121, 12), 617), // AsmCallINTEL
    ((11113, 8), 616), // AsmINTEL
    ((11099, 14), 615), // AsmTargetINTEL
    ((11159, 13), 620), // AssumeTrueKHR
    ((2631, 9), 220), // AtomicAnd
    ((2493, 21), 210), // AtomicCompareExchange
    ((2514, 25), 211), // AtomicCompareExchangeWeak
    ((2479, 14), 209), // AtomicExchange
    ((18295, 13), 823), // AtomicFAddEXT
    ((11146, 13), 619), // AtomicFMaxEXT
    ((11133, 13), 618), // AtomicFMinEXT
    ((3801, 15), 292), // AtomicFlagClear
    ((3781, 20), 291), // AtomicFlagTestAndSet
    ((2571, 10), 214), // AtomicIAdd
    ((2555, 16), 213), // AtomicIDecrement
    ((2539, 16), 212), // AtomicIIncrement
    ((2581, 10), 215), // AtomicISub
    ((2458, 10), 207), // AtomicLoad
    ((2640, 8), 221), // AtomicOr
    ((2611, 10), 218), // AtomicSMax
    ((2591, 10), 216), // AtomicSMin
    ((2468, 11), 208), // AtomicStore
    ((2621, 10), 219), // AtomicUMax
    ((2601, 10), 217), // AtomicUMin
    ((2648, 9), 222), // AtomicXor
    ((9555, 27), 547), // BeginInvocationInterlockEXT
    ((6115, 16), 408), // BitCastArrayQCOM
    ((2295, 8), 191), // BitCount
    ((2239, 14), 187), // BitFieldInsert
    ((2253, 16), 188), // BitFieldSExtract
    ((2269, 16), 189), // BitFieldUExtract
    ((2285, 10), 190), // BitReverse
    ((1500, 7), 114), // Bitcast
    ((5091, 17), 358), // BitcastExtractEXT
    ((2226, 10), 185), // BitwiseAnd
    ((18877, 20), 846), // BitwiseFunctionINTEL
    ((2207, 9), 183), // BitwiseOr
    ((2216, 10), 184), // BitwiseXor
    ((2688, 6), 227), // Branch
    ((2694, 17), 228), // BranchConditional
    ((6792, 16), 438), // BufferPointerEXT
    ((3428, 12), 277), // BuildNDRange
    ((131, 10), 15), // Capability
    ((3388, 25), 275), // CaptureEventProfilingInfo
    ((4870, 22), 344), // ColorAttachmentReadEXT
    ((3000, 14), 255), // CommitReadPipe
    ((3014, 15), 256), // CommitWritePipe
    ((853, 18), 72), // CompositeConstruct
    ((18420, 32), 828), // CompositeConstructContinuedINTEL
    ((6243, 29), 413), // CompositeConstructCoopMatQCOM
    ((5835, 30), 396), // CompositeConstructReplicateEXT
    ((871, 16), 73), // CompositeExtract
    ((6272, 27), 414), // CompositeExtractCoopMatQCOM
    ((887, 15), 74), // CompositeInsert
    ((18979, 26), 850), // ConditionalCapabilityINTEL
    ((19086, 26), 854), // ConditionalCopyObjectINTEL
    ((18953, 26), 849), // ConditionalEntryPointINTEL
    ((18928, 25), 848), // ConditionalExtensionINTEL
    ((394, 8), 39), // Constant
    ((402, 17), 40), // ConstantComposite
    ((18354, 31), 826), // ConstantCompositeContinuedINTEL
    ((5773, 29), 394), // ConstantCompositeReplicateEXT
    ((6879, 15), 443), // ConstantDataKHR
    ((381, 13), 38), // ConstantFalse
    ((11047, 28), 613), // ConstantFunctionPointerINTEL
    ((434, 12), 42), // ConstantNull
    ((3852, 19), 296), // ConstantPipeStorage
    ((419, 15), 41), // ConstantSampler
    ((6862, 17), 442), // ConstantSizeOfEXT
    ((6689, 18), 433), // ConstantStringAMDX
    ((369, 12), 37), // ConstantTrue
    ((2431, 14), 205), // ControlBarrier
    ((18490, 25), 831), // ControlBarrierArriveINTEL
    ((18515, 23), 832), // ControlBarrierWaitINTEL
    ((18471, 19), 830), // ConvertBF16ToFINTEL
    ((18452, 19), 829), // ConvertFToBF16INTEL
    ((1320, 11), 100), // ConvertFToS
    ((1309, 11), 99), // ConvertFToU
    ((19333, 25), 868), // ConvertHandleToImageINTEL
    ((19385, 32), 870), // ConvertHandleToSampledImageINTEL
    ((19358, 27), 869), // ConvertHandleToSamplerINTEL
    ((10088, 17), 570), // ConvertImageToUNV
    ((1390, 13), 107), // ConvertPtrToU
    ((1331, 11), 101), // ConvertSToF
    ((10148, 24), 573), // ConvertSampledImageToUNV
    ((10105, 19), 571), // ConvertSamplerToUNV
    ((5534, 34), 380), // ConvertUToAccelerationStructureKHR
    ((1342, 11), 102), // ConvertUToF
    ((10052, 17), 568), // ConvertUToImageNV
    ((1431, 13), 110), // ConvertUToPtr
    ((10124, 24), 572), // ConvertUToSampledImageNV
    ((10069, 19), 569), // ConvertUToSamplerNV
    ((7950, 26), 486), // CooperativeMatrixConvertNV
    ((5747, 26), 393), // CooperativeMatrixLengthKHR
    ((9530, 25), 546), // CooperativeMatrixLengthNV
    ((5672, 24), 390), // CooperativeMatrixLoadKHR
    ((9458, 23), 543), // CooperativeMatrixLoadNV
    ((9632, 29), 550), // CooperativeMatrixLoadTensorNV
    ((5721, 26), 392), // CooperativeMatrixMulAddKHR
    ((9505, 25), 545), // CooperativeMatrixMulAddNV
    ((9691, 31), 552), // CooperativeMatrixPerElementOpNV
    ((9607, 25), 549), // CooperativeMatrixReduceNV
    ((5696, 25), 391), // CooperativeMatrixStoreKHR
    ((9481, 24), 544), // CooperativeMatrixStoreNV
    ((9661, 30), 551), // CooperativeMatrixStoreTensorNV
    ((10024, 28), 567), // CooperativeMatrixTransposeNV
    ((8139, 23), 493), // CooperativeVectorLoadNV
    ((7919, 31), 485), // CooperativeVectorMatrixMulAddNV
    ((7812, 28), 482), // CooperativeVectorMatrixMulNV
    ((7840, 41), 483), // CooperativeVectorOuterProductAccumulateNV
    ((7881, 38), 484), // CooperativeVectorReduceSumAccumulateNV
    ((8162, 24), 494), // CooperativeVectorStoreNV
    ((4833, 11), 340), // CopyLogical
    ((608, 10), 56), // CopyMemory
    ((618, 15), 57), // CopyMemorySized
    ((902, 10), 75), // CopyObject
    ((3871, 25), 297), // CreatePipeFromPipeStorage
    ((9756, 20), 555), // CreateTensorLayoutNV
    ((9871, 18), 560), // CreateTensorViewNV
    ((3343, 15), 272), // CreateUserEvent
    ((17574, 29), 802), // CrossWorkgroupCastToPtrALTERA
    ((19890, 28), 802), // CrossWorkgroupCastToPtrINTEL
    ((2303, 4), 192), // DPdx
    ((2343, 10), 198), // DPdxCoarse
    ((2317, 8), 195), // DPdxFine
    ((2307, 4), 193), // DPdy
    ((2353, 10), 199), // DPdyCoarse
    ((2325, 8), 196), // DPdyFine
    ((732, 8), 64), // Decorate
    ((4040, 10), 305), // DecorateId
    ((11181, 14), 622), // DecorateString
    ((19918, 20), 622), // DecorateStringGOOGLE
    ((754, 15), 66), // DecorationGroup
    ((9934, 24), 563), // DemoteToHelperInvocation
    ((19938, 27), 563), // DemoteToHelperInvocationEXT
    ((4892, 22), 345), // DepthAttachmentReadEXT
    ((1674, 3), 137), // Dot
    ((7976, 16), 487), // EmitMeshTasksEXT
    ((2397, 16), 203), // EmitStreamVertex
    ((2375, 10), 201), // EmitVertex
    ((9582, 25), 548), // EndInvocationInterlockEXT
    ((2385, 12), 202), // EndPrimitive
    ((2413, 18), 204), // EndStreamPrimitive
    ((3186, 13), 265), // EnqueueKernel
    ((3173, 13), 264), // EnqueueMarker
    ((6566, 23), 428), // EnqueueNodePayloadsAMDX
    ((108, 10), 13), // EntryPoint
    ((5516, 18), 379), // ExecuteCallableKHR
    ((9202, 17), 533), // ExecuteCallableNV
    ((118, 13), 14), // ExecutionMode
    ((4025, 15), 304), // ExecutionModeId
    ((11172, 9), 621), // ExpectKHR
    ((90, 7), 11), // ExtInst
    ((77, 13), 10), // ExtInstImport
    ((5456, 25), 376), // ExtInstWithForwardRefsKHR
    ((68, 9), 9), // Extension
    ((6299, 19), 415), // ExtractSubArrayQCOM
    ((1525, 4), 118), // FAdd
    ((1369, 8), 105), // FConvert
    ((1553, 4), 125), // FDiv
    ((19435, 18), 872), // FDot2MixAcc16VALVE
    ((19417, 18), 871), // FDot2MixAcc32VALVE
    ((19453, 18), 873), // FDot4MixAcc32VALVE
    ((1573, 4), 130), // FMod
    ((1541, 4), 122), // FMul
    ((1514, 7), 116), // FNegate
    ((1972, 9), 168), // FOrdEqual
    ((2044, 15), 174), // FOrdGreaterThan
    ((2112, 20), 178), // FOrdGreaterThanEqual
    ((2018, 12), 172), // FOrdLessThan
    ((2076, 17), 176), // FOrdLessThanEqual
    ((1992, 12), 170), // FOrdNotEqual
    ((17648, 13), 805), // FPGARegALTERA
    ((19965, 12), 805), // FPGARegINTEL
    ((1569, 4), 129), // FRem
    ((1533, 4), 120), // FSub
    ((1981, 11), 169), // FUnordEqual
    ((2059, 17), 175), // FUnordGreaterThan
    ((2132, 22), 179), // FUnordGreaterThanEqual
    ((2030, 14), 173), // FUnordLessThan
    ((2093, 19), 177), // FUnordLessThanEqual
    ((2004, 14), 171), // FUnordNotEqual
    ((8102, 37), 492), // FetchMicroTriangleVertexBarycentricNV
    ((8068, 34), 491), // FetchMicroTriangleVertexPositionNV
    ((6613, 28), 430), // FinishWritingNodePayloadAMDX
    ((17435, 14), 794), // FixedCosALTERA
    ((19977, 13), 794), // FixedCosINTEL
    ((17482, 16), 797), // FixedCosPiALTERA
    ((19990, 15), 797), // FixedCosPiINTEL
    ((17531, 14), 800), // FixedExpALTERA
    ((20005, 13), 800), // FixedExpINTEL
    ((17517, 14), 799), // FixedLogALTERA
    ((20018, 13), 799), // FixedLogINTEL
    ((17389, 16), 791), // FixedRecipALTERA
    ((20031, 15), 791), // FixedRecipINTEL
    ((17405, 16), 792), // FixedRsqrtALTERA
    ((20046, 15), 792), // FixedRsqrtINTEL
    ((17421, 14), 793), // FixedSinALTERA
    ((17449, 17), 795), // FixedSinCosALTERA
    ((20061, 16), 795), // FixedSinCosINTEL
    ((17498, 19), 798), // FixedSinCosPiALTERA
    ((20077, 18), 798), // FixedSinCosPiINTEL
    ((20095, 13), 793), // FixedSinINTEL
    ((17466, 16), 796), // FixedSinPiALTERA
    ((20108, 15), 796), // FixedSinPiINTEL
    ((17374, 15), 790), // FixedSqrtALTERA
    ((20123, 14), 790), // FixedSqrtINTEL
    ((5354, 6), 370), // FmaKHR
    ((6514, 16), 425), // FragmentFetchAMD
    ((6494, 20), 424), // FragmentMaskFetchAMD
    ((6922, 9), 446), // FreezeKHR
    ((526, 8), 48), // Function
    ((562, 12), 51), // FunctionCall
    ((551, 11), 50), // FunctionEnd
    ((534, 17), 49), // FunctionParameter
    ((11075, 24), 614), // FunctionPointerCallINTEL
    ((2311, 6), 194), // Fwidth
    ((2363, 12), 200), // FwidthCoarse
    ((2333, 10), 197), // FwidthFine
    ((1460, 16), 112), // GenericCastToPtr
    ((1476, 24), 113), // GenericCastToPtrExplicit
    ((688, 22), 62), // GenericPtrMemSemantics
    ((3413, 15), 276), // GetDefaultQueue
    ((3896, 34), 298), // GetKernelLocalSizeForSubgroupCount
    ((3930, 24), 299), // GetKernelMaxNumSubgroups
    ((3228, 31), 267), // GetKernelNDrangeMaxSubGroupSize
    ((3199, 29), 266), // GetKernelNDrangeSubGroupCount
    ((3281, 39), 269), // GetKernelPreferredWorkGroupSizeMultiple
    ((3259, 22), 268), // GetKernelWorkGroupSize
    ((3062, 17), 259), // GetMaxPipePackets
    ((3045, 17), 258), // GetNumPipePackets
    ((5030, 8), 353), // GraphARM
    ((4996, 16), 351), // GraphConstantARM
    ((5068, 11), 356), // GraphEndARM
    ((5012, 18), 352), // GraphEntryPointARM
    ((5038, 13), 354), // GraphInputARM
    ((5051, 17), 355), // GraphSetOutputARM
    ((2803, 8), 238), // GroupAll
    ((2811, 8), 239), // GroupAny
    ((2774, 14), 236), // GroupAsyncCopy
    ((19175, 18), 859), // GroupBitwiseAndKHR
    ((19193, 17), 860), // GroupBitwiseOrKHR
    ((19210, 18), 861), // GroupBitwiseXorKHR
    ((2819, 14), 240), // GroupBroadcast
    ((3134, 19), 262), // GroupCommitReadPipe
    ((3153, 20), 263), // GroupCommitWritePipe
    ((769, 13), 67), // GroupDecorate
    ((2842, 9), 242), // GroupFAdd
    ((6340, 22), 417), // GroupFAddNonUniformAMD
    ((2878, 9), 246), // GroupFMax
    ((6428, 22), 421), // GroupFMaxNonUniformAMD
    ((2851, 9), 243), // GroupFMin
    ((6362, 22), 418), // GroupFMinNonUniformAMD
    ((19163, 12), 858), // GroupFMulKHR
    ((2833, 9), 241), // GroupIAdd
    ((6318, 22), 416), // GroupIAddNonUniformAMD
    ((19151, 12), 857), // GroupIMulKHR
    ((19228, 18), 862), // GroupLogicalAndKHR
    ((19246, 17), 863), // GroupLogicalOrKHR
    ((19263, 18), 864), // GroupLogicalXorKHR
    ((782, 19), 68), // GroupMemberDecorate
    ((4070, 18), 307), // GroupNonUniformAll
    ((4106, 23), 309), // GroupNonUniformAllEqual
    ((4088, 18), 308), // GroupNonUniformAny
    ((4182, 21), 312), // GroupNonUniformBallot
    ((4262, 29), 315), // GroupNonUniformBallotBitCount
    ((4231, 31), 314), // GroupNonUniformBallotBitExtract
    ((4291, 28), 316), // GroupNonUniformBallotFindLSB
    ((4319, 28), 317), // GroupNonUniformBallotFindMSB
    ((4634, 25), 332), // GroupNonUniformBitwiseAnd
    ((4659, 24), 333), // GroupNonUniformBitwiseOr
    ((4683, 25), 334), // GroupNonUniformBitwiseXor
    ((4129, 24), 310), // GroupNonUniformBroadcast
    ((4153, 29), 311), // GroupNonUniformBroadcastFirst
    ((4050, 20), 306), // GroupNonUniformElect
    ((4463, 19), 323), // GroupNonUniformFAdd
    ((4615, 19), 331), // GroupNonUniformFMax
    ((4558, 19), 328), // GroupNonUniformFMin
    ((4501, 19), 325), // GroupNonUniformFMul
    ((4444, 19), 322), // GroupNonUniformIAdd
    ((4482, 19), 324), // GroupNonUniformIMul
    ((4203, 28), 313), // GroupNonUniformInverseBallot
    ((4708, 25), 335), // GroupNonUniformLogicalAnd
    ((4733, 24), 336), // GroupNonUniformLogicalOr
    ((4757, 25), 337), // GroupNonUniformLogicalXor
    ((8009, 27), 489), // GroupNonUniformPartitionEXT
    ((20137, 26), 489), // GroupNonUniformPartitionNV
    ((6729, 25), 435), // GroupNonUniformQuadAllKHR
    ((6754, 25), 436), // GroupNonUniformQuadAnyKHR
    ((4782, 28), 338), // GroupNonUniformQuadBroadcast
    ((4810, 23), 339), // GroupNonUniformQuadSwap
    ((5407, 24), 374), // GroupNonUniformRotateKHR
    ((4577, 19), 329), // GroupNonUniformSMax
    ((4520, 19), 326), // GroupNonUniformSMin
    ((4347, 22), 318), // GroupNonUniformShuffle
    ((4418, 26), 321), // GroupNonUniformShuffleDown
    ((4394, 24), 320), // GroupNonUniformShuffleUp
    ((4369, 25), 319), // GroupNonUniformShuffleXor
    ((4596, 19), 330), // GroupNonUniformUMax
    ((4539, 19), 327), // GroupNonUniformUMin
    ((3079, 27), 260), // GroupReserveReadPipePackets
    ((3106, 28), 261), // GroupReserveWritePipePackets
    ((2896, 9), 248), // GroupSMax
    ((6472, 22), 423), // GroupSMaxNonUniformAMD
    ((2869, 9), 245), // GroupSMin
    ((6406, 22), 420), // GroupSMinNonUniformAMD
    ((2887, 9), 247), // GroupUMax
    ((6450, 22), 422), // GroupUMaxNonUniformAMD
    ((2860, 9), 244), // GroupUMin
    ((6384, 22), 419), // GroupUMinNonUniformAMD
    ((2788, 15), 237), // GroupWaitEvents
    ((8618, 25), 510), // HitObjectExecuteShaderEXT
    ((7351, 24), 462), // HitObjectExecuteShaderNV
    ((8669, 25), 512), // HitObjectGetAttributesEXT
    ((7400, 24), 464), // HitObjectGetAttributesNV
    ((9253, 23), 535), // HitObjectGetClusterIdNV
    ((8643, 26), 511), // HitObjectGetCurrentTimeEXT
    ((7375, 25), 463), // HitObjectGetCurrentTimeNV
    ((8745, 28), 515), // HitObjectGetGeometryIndexEXT
    ((7473, 27), 467), // HitObjectGetGeometryIndexNV
    ((8694, 22), 513), // HitObjectGetHitKindEXT
    ((7424, 21), 465), // HitObjectGetHitKindNV
    ((8798, 34), 517), // HitObjectGetInstanceCustomIndexEXT
    ((7524, 33), 469), // HitObjectGetInstanceCustomIndexNV
    ((8773, 25), 516), // HitObjectGetInstanceIdEXT
    ((7500, 24), 468), // HitObjectGetInstanceIdNV
    ((8263, 50), 498), // HitObjectGetIntersectionTriangleVertexPositionsEXT
    ((10452, 26), 583), // HitObjectGetLSSPositionsNV
    ((10478, 22), 584), // HitObjectGetLSSRadiiNV
    ((8862, 33), 519), // HitObjectGetObjectRayDirectionEXT
    ((7073, 32), 452), // HitObjectGetObjectRayDirectionNV
    ((8832, 30), 518), // HitObjectGetObjectRayOriginEXT
    ((7105, 29), 453), // HitObjectGetObjectRayOriginNV
    ((8956, 28), 522), // HitObjectGetObjectToWorldEXT
    ((7046, 27), 451), // HitObjectGetObjectToWorldNV
    ((8716, 29), 514), // HitObjectGetPrimitiveIndexEXT
    ((7445, 28), 466), // HitObjectGetPrimitiveIndexNV
    ((8313, 23), 499), // HitObjectGetRayFlagsEXT
    ((9012, 22), 524), // HitObjectGetRayTMaxEXT
    ((7616, 21), 472), // HitObjectGetRayTMaxNV
    ((9276, 22), 536), // HitObjectGetRayTMinEXT
    ((7637, 21), 473), // HitObjectGetRayTMinNV
    ((9298, 44), 537), // HitObjectGetShaderBindingTableRecordIndexEXT
    ((7197, 43), 456), // HitObjectGetShaderBindingTableRecordIndexNV
    ((9342, 39), 538), // HitObjectGetShaderRecordBufferHandleEXT
    ((7159, 38), 455), // HitObjectGetShaderRecordBufferHandleNV
    ((10398, 28), 581), // HitObjectGetSpherePositionNV
    ((10426, 26), 582), // HitObjectGetSphereRadiusNV
    ((8895, 32), 520), // HitObjectGetWorldRayDirectionEXT
    ((7557, 31), 470), // HitObjectGetWorldRayDirectionNV
    ((8927, 29), 521), // HitObjectGetWorldRayOriginEXT
    ((7588, 28), 471), // HitObjectGetWorldRayOriginNV
    ((8984, 28), 523), // HitObjectGetWorldToObjectEXT
    ((7019, 27), 450), // HitObjectGetWorldToObjectNV
    ((9381, 19), 539), // HitObjectIsEmptyEXT
    ((7658, 18), 474), // HitObjectIsEmptyNV
    ((9400, 17), 540), // HitObjectIsHitEXT
    ((7676, 16), 475), // HitObjectIsHitNV
    ((10522, 19), 586), // HitObjectIsLSSHitNV
    ((9417, 18), 541), // HitObjectIsMissEXT
    ((7692, 17), 476), // HitObjectIsMissNV
    ((10500, 22), 585), // HitObjectIsSphereHitNV
    ((8595, 23), 509), // HitObjectRecordEmptyEXT
    ((7240, 22), 457), // HitObjectRecordEmptyNV
    ((8186, 27), 495), // HitObjectRecordFromQueryEXT
    ((6931, 26), 447), // HitObjectRecordHitMotionNV
    ((7281, 20), 459), // HitObjectRecordHitNV
    ((6957, 35), 448), // HitObjectRecordHitWithIndexMotionNV
    ((7301, 29), 460), // HitObjectRecordHitWithIndexNV
    ((8213, 22), 496), // HitObjectRecordMissEXT
    ((8235, 28), 497), // HitObjectRecordMissMotionEXT
    ((6992, 27), 449), // HitObjectRecordMissMotionNV
    ((7330, 21), 461), // HitObjectRecordMissNV
    ((8380, 32), 501), // HitObjectReorderExecuteShaderEXT
    ((8336, 44), 500), // HitObjectSetShaderBindingTableRecordIndexEXT
    ((8443, 37), 503), // HitObjectTraceMotionReorderExecuteEXT
    ((8549, 20), 507), // HitObjectTraceRayEXT
    ((8569, 26), 508), // HitObjectTraceRayMotionEXT
    ((7134, 25), 454), // HitObjectTraceRayMotionNV
    ((7262, 19), 458), // HitObjectTraceRayNV
    ((8412, 31), 502), // HitObjectTraceReorderExecuteEXT
    ((1521, 4), 117), // IAdd
    ((1677, 9), 138), // IAddCarry
    ((10905, 12), 603), // IAddSatINTEL
    ((10929, 13), 605), // IAverageINTEL
    ((10955, 20), 607), // IAverageRoundedINTEL
    ((1853, 6), 158), // IEqual
    ((1537, 4), 121), // IMul
    ((11019, 14), 611), // IMul32x16INTEL
    ((1859, 9), 159), // INotEqual
    ((1529, 4), 119), // ISub
    ((1686, 10), 139), // ISubBorrow
    ((10995, 12), 609), // ISubSatINTEL
    ((5568, 21), 381), // IgnoreIntersectionKHR
    ((9055, 20), 526), // IgnoreIntersectionNV
    ((1196, 5), 91), // Image
    ((6215, 28), 412), // ImageBlockMatchGatherSADQCOM
    ((6187, 28), 411), // ImageBlockMatchGatherSSDQCOM
    ((6093, 22), 407), // ImageBlockMatchSADQCOM
    ((6071, 22), 406), // ImageBlockMatchSSDQCOM
    ((6159, 28), 410), // ImageBlockMatchWindowSADQCOM
    ((6131, 28), 409), // ImageBlockMatchWindowSSDQCOM
    ((6053, 18), 405), // ImageBoxFilterQCOM
    ((1162, 15), 88), // ImageDrefGather
    ((1141, 10), 86), // ImageFetch
    ((1151, 11), 87), // ImageGather
    ((1201, 16), 92), // ImageQueryFormat
    ((1276, 16), 97), // ImageQueryLevels
    ((1263, 13), 96), // ImageQueryLod
    ((1217, 15), 93), // ImageQueryOrder
    ((1292, 17), 98), // ImageQuerySamples
    ((1249, 14), 95), // ImageQuerySize
    ((1232, 17), 94), // ImageQuerySizeLod
    ((1177, 9), 89), // ImageRead
    ((1003, 26), 81), // ImageSampleDrefExplicitLod
    ((977, 26), 80), // ImageSampleDrefImplicitLod
    ((955, 22), 79), // ImageSampleExplicitLod
    ((7775, 22), 480), // ImageSampleFootprintNV
    ((933, 22), 78), // ImageSampleImplicitLod
    ((1111, 30), 85), // ImageSampleProjDrefExplicitLod
    ((1081, 30), 84), // ImageSampleProjDrefImplicitLod
    ((1055, 26), 83), // ImageSampleProjExplicitLod
    ((1029, 26), 82), // ImageSampleProjImplicitLod
    ((6030, 23), 404), // ImageSampleWeightedQCOM
    ((3729, 21), 288), // ImageSparseDrefGather
    ((3696, 16), 286), // ImageSparseFetch
    ((3712, 17), 287), // ImageSparseGather
    ((3816, 15), 293), // ImageSparseRead
    ((3528, 32), 281), // ImageSparseSampleDrefExplicitLod
    ((3496, 32), 280), // ImageSparseSampleDrefImplicitLod
    ((3468, 28), 279), // ImageSparseSampleExplicitLod
    ((3440, 28), 278), // ImageSparseSampleImplicitLod
    ((3660, 36), 285), // ImageSparseSampleProjDrefExplicitLod
    ((3624, 36), 284), // ImageSparseSampleProjDrefImplicitLod
    ((3592, 32), 283), // ImageSparseSampleProjExplicitLod
    ((3560, 32), 282), // ImageSparseSampleProjImplicitLod
    ((3750, 25), 289), // ImageSparseTexelsResident
    ((582, 17), 53), // ImageTexelPointer
    ((1186, 10), 90), // ImageWrite
    ((644, 19), 59), // InBoundsAccessChain
    ((710, 22), 63), // InBoundsPtrAccessChain
    ((1736, 8), 146), // IsFinite
    ((9958, 21), 564), // IsHelperInvocationEXT
    ((1731, 5), 145), // IsInf
    ((1726, 5), 144), // IsNan
    ((6667, 22), 432), // IsNodePayloadValidAMDX
    ((1744, 8), 147), // IsNormal
    ((3358, 12), 273), // IsValidEvent
    ((3029, 16), 257), // IsValidReserveId
    ((2717, 4), 230), // Kill
    ((2683, 5), 226), // Label
    ((1762, 13), 149), // LessOrGreater
    ((2749, 13), 234), // LifetimeStart
    ((2762, 12), 235), // LifetimeStop
    ((64, 4), 8), // Line
    ((599, 4), 54), // Load
    ((1827, 10), 155), // LogicalAnd
    ((1791, 12), 152), // LogicalEqual
    ((1837, 10), 156), // LogicalNot
    ((1803, 15), 153), // LogicalNotEqual
    ((1818, 9), 154), // LogicalOr
    ((17296, 16), 786), // LoopControlINTEL
    ((2660, 9), 224), // LoopMerge
    ((19298, 17), 866), // MaskedGatherINTEL
    ((19315, 18), 867), // MaskedScatterINTEL
    ((1645, 17), 135), // MatrixTimesMatrix
    ((1594, 17), 132), // MatrixTimesScalar
    ((1628, 17), 134), // MatrixTimesVector
    ((740, 14), 65), // MemberDecorate
    ((6843, 19), 441), // MemberDecorateIdEXT
    ((11195, 20), 623), // MemberDecorateString
    ((20163, 26), 623), // MemberDecorateStringGOOGLE
    ((48, 10), 6), // MemberName
    ((2445, 13), 206), // MemoryBarrier
    ((97, 11), 12), // MemoryModel
    ((3992, 18), 302), // MemoryNamedBarrier
    ((4010, 15), 303), // ModuleProcessed
    ((44, 4), 5), // Name
    ((3970, 22), 301), // NamedBarrierInitialize
    ((3775, 6), 290), // NoLine
    ((6641, 26), 431), // NodePayloadArrayLengthAMDX
    ((0, 3), 0), // Nop
    ((2236, 3), 186), // Not
    ((1775, 7), 150), // Ordered
    ((1662, 12), 136), // OuterProduct
    ((2657, 3), 223), // Phi
    ((6913, 9), 445), // PoisonKHR
    ((19112, 19), 855), // PredicatedLoadINTEL
    ((19131, 20), 856), // PredicatedStoreINTEL
    ((663, 14), 60), // PtrAccessChain
    ((17545, 29), 801), // PtrCastToCrossWorkgroupALTERA
    ((20189, 28), 801), // PtrCastToCrossWorkgroupINTEL
    ((1444, 16), 111), // PtrCastToGeneric
    ((4863, 7), 343), // PtrDiff
    ((4844, 8), 341), // PtrEqual
    ((4852, 11), 342), // PtrNotEqual
    ((1377, 13), 106), // QuantizeToF16
    ((10200, 16), 575), // RawAccessChainNV
    ((5952, 30), 401), // RayQueryConfirmIntersectionKHR
    ((5921, 31), 400), // RayQueryGenerateIntersectionKHR
    ((20217, 22), 534), // RayQueryGetClusterIdNV
    ((17955, 38), 814), // RayQueryGetIntersectionBarycentricsKHR
    ((18028, 45), 816), // RayQueryGetIntersectionCandidateAABBOpaqueKHR
    ((9219, 34), 534), // RayQueryGetIntersectionClusterIdNV
    ((17993, 35), 815), // RayQueryGetIntersectionFrontFaceKHR
    ((17876, 39), 812), // RayQueryGetIntersectionGeometryIndexKHR
    ((17731, 45), 809), // RayQueryGetIntersectionInstanceCustomIndexKHR
    ((17776, 36), 810), // RayQueryGetIntersectionInstanceIdKHR
    ((17812, 64), 811), // RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
    ((10362, 36), 580), // RayQueryGetIntersectionLSSHitValueNV
    ((10292, 37), 578), // RayQueryGetIntersectionLSSPositionsNV
    ((10329, 33), 579), // RayQueryGetIntersectionLSSRadiiNV
    ((18073, 44), 817), // RayQueryGetIntersectionObjectRayDirectionKHR
    ((18117, 41), 818), // RayQueryGetIntersectionObjectRayOriginKHR
    ((18217, 39), 821), // RayQueryGetIntersectionObjectToWorldKHR
    ((17915, 40), 813), // RayQueryGetIntersectionPrimitiveIndexKHR
    ((10216, 39), 576), // RayQueryGetIntersectionSpherePositionNV
    ((10255, 37), 577), // RayQueryGetIntersectionSphereRadiusNV
    ((17704, 27), 808), // RayQueryGetIntersectionTKHR
    ((9125, 49), 531), // RayQueryGetIntersectionTriangleVertexPositionsKHR
    ((6000, 30), 403), // RayQueryGetIntersectionTypeKHR
    ((18256, 39), 822), // RayQueryGetIntersectionWorldToObjectKHR
    ((17682, 22), 807), // RayQueryGetRayFlagsKHR
    ((17661, 21), 806), // RayQueryGetRayTMinKHR
    ((18158, 31), 819), // RayQueryGetWorldRayDirectionKHR
    ((18189, 28), 820), // RayQueryGetWorldRayOriginKHR
    ((5880, 21), 398), // RayQueryInitializeKHR
    ((10562, 18), 588), // RayQueryIsLSSHitNV
    ((10541, 21), 587), // RayQueryIsSphereHitNV
    ((5982, 18), 402), // RayQueryProceedKHR
    ((5901, 20), 399), // RayQueryTerminateKHR
    ((6530, 12), 426), // ReadClockKHR
    ((2905, 8), 249), // ReadPipe
    ((17603, 22), 803), // ReadPipeBlockingALTERA
    ((20239, 21), 803), // ReadPipeBlockingINTEL
    ((3331, 12), 271), // ReleaseEvent
    ((8496, 24), 505), // ReorderThreadWithHintEXT
    ((7737, 23), 478), // ReorderThreadWithHintNV
    ((8520, 29), 506), // ReorderThreadWithHitObjectEXT
    ((7709, 28), 477), // ReorderThreadWithHitObjectNV
    ((9034, 21), 525), // ReportIntersectionKHR
    ((20260, 20), 525), // ReportIntersectionNV
    ((2955, 22), 253), // ReserveReadPipePackets
    ((2977, 23), 254), // ReserveWritePipePackets
    ((2922, 16), 251), // ReservedReadPipe
    ((2938, 17), 252), // ReservedWritePipe
    ((16302, 18), 744), // RestoreMemoryINTEL
    ((3320, 11), 270), // RetainEvent
    ((2721, 6), 231), // Return
    ((2727, 11), 232), // ReturnValue
    ((19281, 17), 865), // RoundFToTF32INTEL
    ((1361, 8), 104), // SConvert
    ((1549, 4), 124), // SDiv
    ((5604, 4), 383), // SDot
    ((5617, 10), 386), // SDotAccSat
    ((20280, 13), 386), // SDotAccSatKHR
    ((20293, 7), 383), // SDotKHR
    ((1880, 12), 161), // SGreaterThan
    ((1909, 17), 163), // SGreaterThanEqual
    ((1935, 9), 165), // SLessThan
    ((1958, 14), 167), // SLessThanEqual
    ((1565, 4), 128), // SMod
    ((1708, 12), 141), // SMulExtended
    ((1507, 7), 115), // SNegate
    ((1561, 4), 127), // SRem
    ((5612, 5), 385), // SUDot
    ((5637, 11), 388), // SUDotAccSat
    ((20300, 14), 388), // SUDotAccSatKHR
    ((20314, 8), 385), // SUDotKHR
    ((921, 12), 77), // SampledImage
    ((10172, 28), 574), // SamplerImageAddressingModeNV
    ((1403, 14), 108), // SatConvertSToU
    ((1417, 14), 109), // SatConvertUToS
    ((16287, 15), 743), // SaveMemoryINTEL
    ((1847, 6), 157), // Select
    ((2669, 14), 225), // SelectionMerge
    ((7992, 17), 488), // SetMeshOutputsEXT
    ((3370, 18), 274), // SetUserEventStatus
    ((2191, 16), 182), // ShiftLeftLogical
    ((2171, 20), 181), // ShiftRightArithmetic
    ((2154, 17), 180), // ShiftRightLogical
    ((1752, 10), 148), // SignBitSet
    ((3831, 6), 294), // SizeOf
    ((23, 6), 3), // Source
    ((8, 15), 2), // SourceContinued
    ((29, 15), 4), // SourceExtension
    ((479, 12), 45), // SpecConstant
    ((19028, 29), 852), // SpecConstantArchitectureINTEL
    ((19057, 29), 853), // SpecConstantCapabilitiesINTEL
    ((491, 21), 46), // SpecConstantComposite
    ((18385, 35), 827), // SpecConstantCompositeContinuedINTEL
    ((5802, 33), 395), // SpecConstantCompositeReplicateEXT
    ((6894, 19), 444), // SpecConstantDataKHR
    ((462, 17), 44), // SpecConstantFalse
    ((512, 14), 47), // SpecConstantOp
    ((6707, 22), 434), // SpecConstantStringAMDX
    ((19005, 23), 851), // SpecConstantTargetINTEL
    ((446, 16), 43), // SpecConstantTrue
    ((4914, 24), 346), // StencilAttachmentReadEXT
    ((603, 5), 55), // Store
    ((58, 6), 7), // String
    ((18697, 24), 840), // Subgroup2DBlockLoadINTEL
    ((18721, 33), 841), // Subgroup2DBlockLoadTransformINTEL
    ((18754, 33), 842), // Subgroup2DBlockLoadTransposeINTEL
    ((18787, 28), 843), // Subgroup2DBlockPrefetchINTEL
    ((18815, 25), 844), // Subgroup2DBlockStoreINTEL
    ((5388, 19), 373), // SubgroupAllEqualKHR
    ((5360, 14), 371), // SubgroupAllKHR
    ((5374, 14), 372), // SubgroupAnyKHR
    ((14816, 29), 707), // SubgroupAvcBmeInitializeINTEL
    ((14787, 29), 706), // SubgroupAvcFmeInitializeINTEL
    ((13252, 34), 676), // SubgroupAvcImeAdjustRefOffsetINTEL
    ((13286, 38), 677), // SubgroupAvcImeConvertToMcePayloadINTEL
    ((13914, 37), 690), // SubgroupAvcImeConvertToMceResultINTEL
    ((13544, 44), 683), // SubgroupAvcImeEvaluateWithDualReferenceINTEL
    ((13642, 52), 685), // SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL
    ((13859, 55), 689), // SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL
    ((13749, 53), 687), // SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL
    ((13498, 46), 682), // SubgroupAvcImeEvaluateWithSingleReferenceINTEL
    ((13588, 54), 684), // SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL
    ((13802, 57), 688), // SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL
    ((13694, 55), 686), // SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL
    ((14535, 35), 701), // SubgroupAvcImeGetBorderReachedINTEL
    ((13996, 43), 692), // SubgroupAvcImeGetDualReferenceStreaminINTEL
    ((13951, 45), 691), // SubgroupAvcImeGetSingleReferenceStreaminINTEL
    ((14404, 65), 699), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL
    ((14337, 67), 698), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL
    ((14469, 66), 700), // SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL
    ((14202, 67), 696), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL
    ((14133, 69), 695), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL
    ((14269, 68), 697), // SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL
    ((14570, 47), 702), // SubgroupAvcImeGetTruncatedSearchIndicationINTEL
    ((14617, 58), 703), // SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL
    ((14732, 55), 705), // SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL
    ((14675, 57), 704), // SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL
    ((13119, 29), 672), // SubgroupAvcImeInitializeINTEL
    ((13220, 32), 675), // SubgroupAvcImeRefWindowSizeINTEL
    ((13185, 35), 674), // SubgroupAvcImeSetDualReferenceINTEL
    ((13412, 53), 680), // SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL
    ((13324, 42), 678), // SubgroupAvcImeSetMaxMotionVectorCountINTEL
    ((13148, 37), 673), // SubgroupAvcImeSetSingleReferenceINTEL
    ((13366, 46), 679), // SubgroupAvcImeSetUnidirectionalMixDisableINTEL
    ((13465, 33), 681), // SubgroupAvcImeSetWeightedSadINTEL
    ((14087, 46), 694), // SubgroupAvcImeStripDualReferenceStreamoutINTEL
    ((14039, 48), 693), // SubgroupAvcImeStripSingleReferenceStreamoutINTEL
    ((12524, 38), 657), // SubgroupAvcMceConvertToImePayloadINTEL
    ((12562, 37), 658), // SubgroupAvcMceConvertToImeResultINTEL
    ((12599, 38), 659), // SubgroupAvcMceConvertToRefPayloadINTEL
    ((12637, 37), 660), // SubgroupAvcMceConvertToRefResultINTEL
    ((12674, 38), 661), // SubgroupAvcMceConvertToSicPayloadINTEL
    ((12712, 37), 662), // SubgroupAvcMceConvertToSicResultINTEL
    ((12822, 42), 665), // SubgroupAvcMceGetBestInterDistortionsINTEL
    ((11973, 49), 646), // SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL
    ((11579, 59), 638), // SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL
    ((11775, 50), 642), // SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL
    ((11918, 55), 645), // SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL
    ((11690, 46), 640), // SubgroupAvcMceGetDefaultInterShapePenaltyINTEL
    ((12266, 55), 652), // SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL
    ((12167, 49), 650), // SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
    ((11868, 50), 644), // SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
    ((12073, 48), 648), // SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL
    ((12022, 51), 647), // SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL
    ((12216, 50), 651), // SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
    ((12938, 37), 668), // SubgroupAvcMceGetInterDirectionsINTEL
    ((12784, 38), 664), // SubgroupAvcMceGetInterDistortionsINTEL
    ((12864, 37), 666), // SubgroupAvcMceGetInterMajorShapeINTEL
    ((12901, 37), 667), // SubgroupAvcMceGetInterMinorShapeINTEL
    ((12975, 44), 669), // SubgroupAvcMceGetInterMotionVectorCountINTEL
    ((13019, 39), 670), // SubgroupAvcMceGetInterReferenceIdsINTEL
    ((13058, 61), 671), // SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL
    ((12749, 35), 663), // SubgroupAvcMceGetMotionVectorsINTEL
    ((12321, 32), 653), // SubgroupAvcMceSetAcOnlyHaarINTEL
    ((12464, 60), 656), // SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL
    ((11638, 52), 639), // SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL
    ((11825, 43), 643), // SubgroupAvcMceSetInterDirectionPenaltyINTEL
    ((11736, 39), 641), // SubgroupAvcMceSetInterShapePenaltyINTEL
    ((12121, 46), 649), // SubgroupAvcMceSetMotionVectorCostFunctionINTEL
    ((12404, 60), 655), // SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL
    ((12353, 51), 654), // SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL
    ((14845, 38), 708), // SubgroupAvcRefConvertToMcePayloadINTEL
    ((15160, 37), 715), // SubgroupAvcRefConvertToMceResultINTEL
    ((15016, 44), 712), // SubgroupAvcRefEvaluateWithDualReferenceINTEL
    ((15060, 45), 713), // SubgroupAvcRefEvaluateWithMultiReferenceINTEL
    ((15105, 55), 714), // SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL
    ((14970, 46), 711), // SubgroupAvcRefEvaluateWithSingleReferenceINTEL
    ((14883, 45), 709), // SubgroupAvcRefSetBidirectionalMixDisableINTEL
    ((14928, 42), 710), // SubgroupAvcRefSetBilinearFilterEnableINTEL
    ((15292, 41), 719), // SubgroupAvcSicConfigureIpeLumaChromaINTEL
    ((15257, 35), 718), // SubgroupAvcSicConfigureIpeLumaINTEL
    ((15226, 31), 717), // SubgroupAvcSicConfigureSkcINTEL
    ((15371, 38), 721), // SubgroupAvcSicConvertToMcePayloadINTEL
    ((15899, 37), 733), // SubgroupAvcSicConvertToMceResultINTEL
    ((15679, 30), 728), // SubgroupAvcSicEvaluateIpeINTEL
    ((15755, 44), 730), // SubgroupAvcSicEvaluateWithDualReferenceINTEL
    ((15799, 45), 731), // SubgroupAvcSicEvaluateWithMultiReferenceINTEL
    ((15844, 55), 732), // SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL
    ((15709, 46), 729), // SubgroupAvcSicEvaluateWithSingleReferenceINTEL
    ((16013, 45), 736), // SubgroupAvcSicGetBestIpeChromaDistortionINTEL
    ((15970, 43), 735), // SubgroupAvcSicGetBestIpeLumaDistortionINTEL
    ((16229, 34), 741), // SubgroupAvcSicGetInterRawSadsINTEL
    ((16098, 35), 738), // SubgroupAvcSicGetIpeChromaModeINTEL
    ((15936, 34), 734), // SubgroupAvcSicGetIpeLumaShapeINTEL
    ((15333, 38), 720), // SubgroupAvcSicGetMotionVectorMaskINTEL
    ((16058, 40), 737), // SubgroupAvcSicGetPackedIpeLumaModesINTEL
    ((16133, 49), 739), // SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
    ((16182, 47), 740), // SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL
    ((15197, 29), 716), // SubgroupAvcSicInitializeINTEL
    ((15548, 42), 725), // SubgroupAvcSicSetBilinearFilterEnableINTEL
    ((15637, 42), 727), // SubgroupAvcSicSetBlockBasedRawSkipSadINTEL
    ((15499, 49), 724), // SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL
    ((15452, 47), 723), // SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
    ((15409, 43), 722), // SubgroupAvcSicSetIntraLumaShapePenaltyINTEL
    ((15590, 47), 726), // SubgroupAvcSicSetSkcForwardTransformEnableINTEL
    ((5216, 17), 364), // SubgroupBallotKHR
    ((18671, 26), 839), // SubgroupBlockPrefetchINTEL
    ((10669, 22), 593), // SubgroupBlockReadINTEL
    ((10691, 23), 594), // SubgroupBlockWriteINTEL
    ((5233, 26), 365), // SubgroupFirstInvocationKHR
    ((10714, 27), 595), // SubgroupImageBlockReadINTEL
    ((10741, 28), 596), // SubgroupImageBlockWriteINTEL
    ((10769, 32), 597), // SubgroupImageMediaBlockReadINTEL
    ((10801, 33), 598), // SubgroupImageMediaBlockWriteINTEL
    ((18840, 37), 845), // SubgroupMatrixMultiplyAccumulateINTEL
    ((5431, 25), 375), // SubgroupReadInvocationKHR
    ((10600, 24), 590), // SubgroupShuffleDownINTEL
    ((10580, 20), 589), // SubgroupShuffleINTEL
    ((10624, 22), 591), // SubgroupShuffleUpINTEL
    ((10646, 23), 592), // SubgroupShuffleXorINTEL
    ((2711, 6), 229), // Switch
    ((18580, 23), 835), // TaskSequenceAsyncALTERA
    ((20322, 22), 835), // TaskSequenceAsyncINTEL
    ((18556, 24), 834), // TaskSequenceCreateALTERA
    ((20344, 23), 834), // TaskSequenceCreateINTEL
    ((18603, 21), 836), // TaskSequenceGetALTERA
    ((20367, 20), 836), // TaskSequenceGetINTEL
    ((18624, 25), 837), // TaskSequenceReleaseALTERA
    ((20387, 24), 837), // TaskSequenceReleaseINTEL
    ((9998, 26), 566), // TensorLayoutSetBlockSizeNV
    ((9844, 27), 559), // TensorLayoutSetClampValueNV
    ((9776, 26), 556), // TensorLayoutSetDimensionNV
    ((9802, 23), 557), // TensorLayoutSetStrideNV
    ((9825, 19), 558), // TensorLayoutSliceNV
    ((4978, 18), 350), // TensorQuerySizeARM
    ((4951, 13), 348), // TensorReadARM
    ((9979, 19), 565), // TensorViewSetClipNV
    ((9889, 24), 561), // TensorViewSetDimensionNV
    ((9913, 21), 562), // TensorViewSetStrideNV
    ((4964, 14), 349), // TensorWriteARM
    ((5108, 19), 359), // TerminateInvocation
    ((5589, 15), 382), // TerminateRayKHR
    ((9075, 14), 527), // TerminateRayNV
    ((9096, 13), 529), // TraceMotionNV
    ((9089, 7), 528), // TraceNV
    ((5505, 11), 378), // TraceRayKHR
    ((9109, 16), 530), // TraceRayMotionNV
    ((912, 9), 76), // Transpose
    ((9174, 28), 532), // TypeAccelerationStructureKHR
    ((20411, 27), 532), // TypeAccelerationStructureNV
    ((229, 9), 25), // TypeArray
    ((11501, 36), 635), // TypeAvcImeDualReferenceStreaminINTEL
    ((11245, 22), 626), // TypeAvcImePayloadINTEL
    ((11420, 43), 633), // TypeAvcImeResultDualReferenceStreamoutINTEL
    ((11354, 21), 631), // TypeAvcImeResultINTEL
    ((11375, 45), 632), // TypeAvcImeResultSingleReferenceStreamoutINTEL
    ((11463, 38), 634), // TypeAvcImeSingleReferenceStreaminINTEL
    ((11311, 22), 629), // TypeAvcMcePayloadINTEL
    ((11333, 21), 630), // TypeAvcMceResultINTEL
    ((11267, 22), 627), // TypeAvcRefPayloadINTEL
    ((11537, 21), 636), // TypeAvcRefResultINTEL
    ((11289, 22), 628), // TypeAvcSicPayloadINTEL
    ((11558, 21), 637), // TypeAvcSicResultINTEL
    ((149, 8), 17), // TypeBool
    ((6779, 13), 437), // TypeBufferEXT
    ((18308, 22), 824), // TypeBufferSurfaceINTEL
    ((5648, 24), 389), // TypeCooperativeMatrixKHR
    ((9435, 23), 542), // TypeCooperativeMatrixNV
    ((20438, 23), 481), // TypeCooperativeVectorNV
    ((306, 15), 32), // TypeDeviceEvent
    ((297, 9), 31), // TypeEvent
    ((164, 9), 19), // TypeFloat
    ((351, 18), 36), // TypeForwardPointer
    ((285, 12), 30), // TypeFunction
    ((5079, 12), 357), // TypeGraphARM
    ((8480, 16), 504), // TypeHitObjectEXT
    ((7760, 15), 479), // TypeHitObjectNV
    ((193, 9), 22), // TypeImage
    ((157, 7), 18), // TypeInt
    ((183, 10), 21), // TypeMatrix
    ((3954, 16), 300), // TypeNamedBarrier
    ((6589, 24), 429), // TypeNodePayloadArrayAMDX
    ((264, 10), 28), // TypeOpaque
    ((343, 8), 35), // TypePipe
    ((3837, 15), 295), // TypePipeStorage
    ((274, 11), 29), // TypePointer
    ((334, 9), 34), // TypeQueue
    ((5865, 15), 397), // TypeRayQueryKHR
    ((321, 13), 33), // TypeReserveId
    ((238, 16), 26), // TypeRuntimeArray
    ((213, 16), 24), // TypeSampledImage
    ((202, 11), 23), // TypeSampler
    ((254, 10), 27), // TypeStruct
    ((18330, 24), 825), // TypeStructContinuedINTEL
    ((18649, 22), 838), // TypeTaskSequenceALTERA
    ((20461, 21), 838), // TypeTaskSequenceINTEL
    ((4938, 13), 347), // TypeTensorARM
    ((9722, 18), 553), // TypeTensorLayoutNV
    ((9740, 16), 554), // TypeTensorViewNV
    ((5127, 21), 360), // TypeUntypedPointerKHR
    ((173, 10), 20), // TypeVector
    ((7797, 15), 481), // TypeVectorIdEXT
    ((11228, 17), 625), // TypeVmeImageINTEL
    ((141, 8), 16), // TypeVoid
    ((10917, 12), 604), // UAddSatINTEL
    ((10942, 13), 606), // UAverageINTEL
    ((10975, 20), 608), // UAverageRoundedINTEL
    ((1353, 8), 103), // UConvert
    ((10834, 23), 599), // UCountLeadingZerosINTEL
    ((10857, 24), 600), // UCountTrailingZerosINTEL
    ((1545, 4), 123), // UDiv
    ((5608, 4), 384), // UDot
    ((5627, 10), 387), // UDotAccSat
    ((20482, 13), 387), // UDotAccSatKHR
    ((20495, 7), 384), // UDotKHR
    ((1868, 12), 160), // UGreaterThan
    ((1892, 17), 162), // UGreaterThanEqual
    ((1926, 9), 164), // ULessThan
    ((1944, 14), 166), // ULessThanEqual
    ((1557, 4), 126), // UMod
    ((11033, 14), 612), // UMul32x16INTEL
    ((1696, 12), 140), // UMulExtended
    ((11007, 12), 610), // USubSatINTEL
    ((3, 5), 1), // Undef
    ((1782, 9), 151), // Unordered
    ((2738, 11), 233), // Unreachable
    ((5166, 21), 362), // UntypedAccessChainKHR
    ((5315, 21), 368), // UntypedArrayLengthKHR
    ((5481, 24), 377), // UntypedGroupAsyncCopyKHR
    ((6816, 27), 440), // UntypedImageTexelPointerEXT
    ((5187, 29), 363), // UntypedInBoundsAccessChainKHR
    ((5283, 32), 367), // UntypedInBoundsPtrAccessChainKHR
    ((5336, 18), 369), // UntypedPrefetchKHR
    ((5259, 24), 366), // UntypedPtrAccessChainKHR
    ((5148, 18), 361), // UntypedVariableKHR
    ((18897, 31), 847), // UntypedVariableLengthArrayINTEL
    ((574, 8), 52), // Variable
    ((16263, 24), 742), // VariableLengthArrayINTEL
    ((801, 20), 69), // VectorExtractDynamic
    ((821, 19), 70), // VectorInsertDynamic
    ((840, 13), 71), // VectorShuffle
    ((1611, 17), 133), // VectorTimesMatrix
    ((1577, 17), 131), // VectorTimesScalar
    ((11215, 13), 624), // VmeImageINTEL
    ((8036, 32), 490), // WritePackedPrimitiveIndices4x8NV
    ((2913, 9), 250), // WritePipe
    ((17625, 23), 804), // WritePipeBlockingALTERA
    ((20502, 22), 804), // WritePipeBlockingINTEL
    ((20530, 4), 875), // Bias
    ((20541, 11), 878), // ConstOffset
    ((20558, 12), 880), // ConstOffsets
    ((20537, 4), 877), // Grad
    ((20534, 3), 876), // Lod
    ((20582, 18), 883), // MakeTexelAvailable
    ((20682, 21), 883), // MakeTexelAvailableKHR
    ((20600, 16), 884), // MakeTexelVisible
    ((20703, 19), 884), // MakeTexelVisibleKHR
    ((20576, 6), 882), // MinLod
    ((20616, 15), 885), // NonPrivateTexel
    ((20722, 18), 885), // NonPrivateTexelKHR
    ((20526, 4), 874), // None
    ((20664, 11), 889), // Nontemporal
    ((20552, 6), 879), // Offset
    ((20675, 7), 890), // Offsets
    ((20570, 6), 881), // Sample
    ((20644, 10), 887), // SignExtend
    ((20631, 13), 886), // VolatileTexel
    ((20740, 16), 886), // VolatileTexelKHR
    ((20654, 10), 888), // ZeroExtend
    ((20798, 13), 897), // AllowContract
    ((20837, 22), 897), // AllowContractFastINTEL
    ((20811, 12), 898), // AllowReassoc
    ((20859, 17), 898), // AllowReassocINTEL
    ((20784, 10), 895), // AllowRecip
    ((20823, 14), 899), // AllowTransform
    ((20794, 4), 896), // Fast
    ((20781, 3), 894), // NSZ
    ((20526, 4), 891), // None
    ((20775, 6), 893), // NotInf
    ((20769, 6), 892), // NotNaN
    ((20897, 11), 902), // DontFlatten
    ((20890, 7), 901), // Flatten
    ((20526, 4), 900), // None
    ((21082, 21), 915), // DependencyArrayALTERA
    ((21243, 20), 915), // DependencyArrayINTEL
    ((20940, 18), 906), // DependencyInfinite
    ((20958, 16), 907), // DependencyLength
    ((20930, 10), 905), // DontUnroll
    ((21038, 24), 913), // InitiationIntervalALTERA
    ((21263, 23), 913), // InitiationIntervalINTEL
    ((21000, 17), 910), // IterationMultiple
    ((21123, 18), 917), // LoopCoalesceALTERA
    ((21286, 17), 917), // LoopCoalesceINTEL
    ((21202, 15), 921), // LoopCountALTERA
    ((21303, 14), 921), // LoopCountINTEL
    ((21062, 20), 914), // MaxConcurrencyALTERA
    ((21317, 19), 914), // MaxConcurrencyINTEL
    ((21141, 21), 918), // MaxInterleavingALTERA
    ((21336, 20), 918), // MaxInterleavingINTEL
    ((20987, 13), 909), // MaxIterations
    ((21217, 26), 922), // MaxReinvocationDelayALTERA
    ((21356, 25), 922), // MaxReinvocationDelayINTEL
    ((20974, 13), 908), // MinIterations
    ((21188, 14), 920), // NoFusionALTERA
    ((21381, 13), 920), // NoFusionINTEL
    ((20526, 4), 903), // None
    ((21026, 12), 912), // PartialCount
    ((21017, 9), 911), // PeelCount
    ((21103, 20), 916), // PipelineEnableALTERA
    ((21394, 19), 916), // PipelineEnableINTEL
    ((21162, 26), 919), // SpeculatedIterationsALTERA
    ((21413, 25), 919), // SpeculatedIterationsINTEL
    ((20924, 6), 904), // Unroll
    ((21469, 5), 927), // Const
    ((21455, 10), 925), // DontInline
    ((21449, 6), 924), // Inline
    ((20526, 4), 923), // None
    ((21474, 10), 928), // OptNoneEXT
    ((21484, 12), 928), // OptNoneINTEL
    ((21465, 4), 926), // Pure
    ((21518, 7), 930), // Acquire
    ((21532, 14), 932), // AcquireRelease
    ((21630, 19), 938), // AtomicCounterMemory
    ((21610, 20), 937), // CrossWorkgroupMemory
    ((21649, 11), 939), // ImageMemory
    ((21672, 13), 941), // MakeAvailable
    ((21704, 16), 941), // MakeAvailableKHR
    ((21685, 11), 942), // MakeVisible
    ((21720, 14), 942), // MakeVisibleKHR
    ((20526, 4), 929), // None
    ((21660, 12), 940), // OutputMemory
    ((21734, 15), 940), // OutputMemoryKHR
    ((21511, 7), 929), // Relaxed
    ((21525, 7), 931), // Release
    ((21546, 22), 933), // SequentiallyConsistent
    ((21581, 14), 935), // SubgroupMemory
    ((21568, 13), 934), // UniformMemory
    ((21696, 8), 943), // Volatile
    ((21595, 15), 936), // WorkgroupMemory
    ((21826, 19), 951), // AliasScopeINTELMask
    ((21764, 7), 946), // Aligned
    ((21771, 20), 948), // MakePointerAvailable
    ((21861, 23), 948), // MakePointerAvailableKHR
    ((21791, 18), 949), // MakePointerVisible
    ((21884, 21), 949), // MakePointerVisibleKHR
    ((21845, 16), 952), // NoAliasINTELMask
    ((21809, 17), 950), // NonPrivatePointer
    ((21905, 20), 950), // NonPrivatePointerKHR
    ((20526, 4), 944), // None
    ((20664, 11), 947), // Nontemporal
    ((21696, 8), 945), // Volatile
    ((21937, 11), 954), // CmdExecTime
    ((20526, 4), 953), // None
    ((22039, 26), 960), // CullBackFacingTrianglesKHR
    ((22065, 27), 961), // CullFrontFacingTrianglesKHR
    ((22105, 15), 963), // CullNoOpaqueKHR
    ((22092, 13), 962), // CullOpaqueKHR
    ((22148, 29), 966), // ForceOpacityMicromap2StateEXT
    ((21983, 11), 957), // NoOpaqueKHR
    ((21967, 7), 955), // NoneKHR
    ((21974, 9), 956), // OpaqueKHR
    ((22136, 12), 965), // SkipAABBsKHR
    ((22177, 23), 964), // SkipBuiltinPrimitivesNV
    ((22016, 23), 959), // SkipClosestHitShaderKHR
    ((22120, 16), 964), // SkipTrianglesKHR
    ((21994, 22), 958), // TerminateOnFirstHitKHR
    ((22238, 17), 969), // Horizontal2Pixels
    ((22255, 17), 970), // Horizontal4Pixels
    ((22208, 15), 967), // Vertical2Pixels
    ((22223, 15), 968), // Vertical4Pixels
    ((20526, 4), 971), // None
    ((22291, 24), 972), // RobustnessPerComponentNV
    ((22315, 22), 973), // RobustnessPerElementNV
    ((22396, 14), 980), // CPP_for_OpenCL
    ((22366, 4), 975), // ESSL
    ((22370, 4), 976), // GLSL
    ((22414, 6), 982), // HERO_C
    ((22392, 4), 979), // HLSL
    ((22420, 4), 983), // NZSL
    ((22374, 8), 977), // OpenCL_C
    ((22382, 10), 978), // OpenCL_CPP
    ((22436, 4), 987), // Rust
    ((22410, 4), 981), // SYCL
    ((22428, 5), 985), // Slang
    ((22359, 7), 974), // Unknown
    ((22424, 4), 984), // WGSL
    ((22433, 3), 986), // Zig
    ((22575, 9), 999), // AnyHitKHR
    ((22629, 8), 999), // AnyHitNV
    ((22604, 11), 1002), // CallableKHR
    ((22637, 10), 1002), // CallableNV
    ((22584, 13), 1000), // ClosestHitKHR
    ((22647, 12), 1000), // ClosestHitNV
    ((22509, 8), 992), // Fragment
    ((22517, 9), 993), // GLCompute
    ((22501, 8), 991), // Geometry
    ((22560, 15), 998), // IntersectionKHR
    ((22659, 14), 998), // IntersectionNV
    ((22526, 6), 994), // Kernel
    ((22622, 7), 1004), // MeshEXT
    ((22538, 6), 996), // MeshNV
    ((22597, 7), 1001), // MissKHR
    ((22673, 6), 1001), // MissNV
    ((22544, 16), 997), // RayGenerationKHR
    ((22679, 15), 997), // RayGenerationNV
    ((22615, 7), 1003), // TaskEXT
    ((22532, 6), 995), // TaskNV
    ((22460, 19), 989), // TessellationControl
    ((22479, 22), 990), // TessellationEvaluation
    ((22454, 6), 988), // Vertex
    ((22708, 7), 1005), // Logical
    ((22715, 10), 1006), // Physical32
    ((22725, 10), 1007), // Physical64
    ((22735, 23), 1008), // PhysicalStorageBuffer64
    ((22758, 26), 1008), // PhysicalStorageBuffer64EXT
    ((22805, 7), 1010), // GLSL450
    ((22812, 6), 1011), // OpenCL
    ((22799, 6), 1009), // Simple
    ((22818, 6), 1012), // Vulkan
    ((22824, 9), 1012), // VulkanKHR
    ((23986, 19), 1080), // ArithmeticPoisonKHR
    ((23679, 14), 1065), // CoalescingAMDX
    ((23229, 14), 1043), // ContractionOff
    ((23506, 17), 1057), // DenormFlushToZero
    ((23492, 14), 1056), // DenormPreserve
    ((23016, 12), 1026), // DepthGreater
    ((23028, 9), 1027), // DepthLess
    ((23002, 14), 1025), // DepthReplacing
    ((23037, 14), 1028), // DepthUnchanged
    ((24061, 24), 1084), // DerivativeGroupLinearKHR
    ((24689, 23), 1084), // DerivativeGroupLinearNV
    ((24038, 23), 1083), // DerivativeGroupQuadsKHR
    ((24712, 22), 1083), // DerivativeGroupQuadsNV
    ((23629, 28), 1063), // EarlyAndLateFragmentTestsAMD
    ((22972, 18), 1022), // EarlyFragmentTests
    ((24532, 17), 1104), // FPFastMathDefault
    ((23254, 9), 1045), // Finalizer
    ((24355, 25), 1096), // FloatingPointModeALTINTEL
    ((24380, 26), 1097), // FloatingPointModeIEEEINTEL
    ((23243, 11), 1044), // Initializer
    ((23084, 10), 1032), // InputLines
    ((23094, 19), 1033), // InputLinesAdjacency
    ((23073, 11), 1031), // InputPoints
    ((23122, 23), 1035), // InputTrianglesAdjacency
    ((22833, 11), 1013), // Invocations
    ((23693, 14), 1066), // IsApiEntryAMDX
    ((23150, 8), 1037), // Isolines
    ((23051, 9), 1029), // LocalSize
    ((23060, 13), 1030), // LocalSizeHint
    ((23330, 15), 1050), // LocalSizeHintId
    ((23319, 11), 1049), // LocalSizeId
    ((23707, 20), 1067), // MaxNodeRecursionAMDX
    ((23765, 20), 1070), // MaxNumWorkgroupsAMDX
    ((24427, 15), 1099), // MaxWorkDimINTEL
    ((24406, 21), 1098), // MaxWorkgroupSizeINTEL
    ((24509, 23), 1103), // MaximallyReconvergesKHR
    ((24619, 21), 1108), // MaximumRegistersINTEL
    ((24640, 23), 1109), // MaximumRegistersIdINTEL
    ((24597, 22), 1107), // NamedBarrierCountINTEL
    ((24663, 26), 1110), // NamedMaximumRegistersINTEL
    ((24442, 19), 1100), // NoGlobalOffsetINTEL
    ((23345, 33), 1051), // NonCoherentColorAttachmentReadEXT
    ((23378, 33), 1052), // NonCoherentDepthAttachmentReadEXT
    ((23411, 35), 1053), // NonCoherentStencilAttachmentReadEXT
    ((23577, 33), 1061), // NonCoherentTileAttachmentReadQCOM
    ((24461, 21), 1101), // NumSIMDWorkitemsINTEL
    ((22957, 15), 1021), // OriginLowerLeft
    ((22942, 15), 1020), // OriginUpperLeft
    ((23184, 15), 1040), // OutputLineStrip
    ((24005, 14), 1081), // OutputLinesEXT
    ((24734, 13), 1081), // OutputLinesNV
    ((23172, 12), 1039), // OutputPoints
    ((24019, 19), 1082), // OutputPrimitivesEXT
    ((24747, 18), 1082), // OutputPrimitivesNV
    ((23199, 19), 1041), // OutputTriangleStrip
    ((24085, 18), 1085), // OutputTrianglesEXT
    ((24765, 17), 1085), // OutputTrianglesNV
    ((23158, 14), 1038), // OutputVertices
    ((22924, 18), 1019), // PixelCenterInteger
    ((24103, 24), 1086), // PixelInterlockOrderedEXT
    ((24127, 26), 1087), // PixelInterlockUnorderedEXT
    ((22990, 9), 1023), // PointMode
    ((23475, 17), 1055), // PostDepthCoverage
    ((23930, 18), 1077), // QuadDerivativesKHR
    ((23145, 5), 1036), // Quads
    ((24572, 25), 1106), // RegisterMapInterfaceINTEL
    ((23948, 19), 1078), // RequireFullQuadsKHR
    ((23547, 15), 1059), // RoundingModeRTE
    ((24335, 20), 1095), // RoundingModeRTNINTEL
    ((24315, 20), 1094), // RoundingModeRTPINTEL
    ((23562, 15), 1060), // RoundingModeRTZ
    ((24153, 25), 1088), // SampleInterlockOrderedEXT
    ((24178, 27), 1089), // SampleInterlockUnorderedEXT
    ((24482, 27), 1102), // SchedulerTargetFmaxMhzINTEL
    ((24267, 22), 1092), // Shader64BitIndexingEXT
    ((23750, 15), 1069), // ShaderIndexAMDX
    ((24205, 30), 1090), // ShadingRateInterlockOrderedEXT
    ((24235, 32), 1091), // ShadingRateInterlockUnorderedEXT
    ((24289, 26), 1093), // SharedLocalMemorySizeINTEL
    ((23967, 19), 1079), // SharesInputWithAMDX
    ((23523, 24), 1058), // SignedZeroInfNanPreserve
    ((22844, 12), 1014), // SpacingEqual
    ((22856, 21), 1015), // SpacingFractionalEven
    ((22877, 20), 1016), // SpacingFractionalOdd
    ((23727, 23), 1068), // StaticNumWorkgroupsAMDX
    ((23885, 24), 1075), // StencilRefGreaterBackAMD
    ((23812, 25), 1072), // StencilRefGreaterFrontAMD
    ((23909, 21), 1076), // StencilRefLessBackAMD
    ((23837, 22), 1073), // StencilRefLessFrontAMD
    ((23657, 22), 1064), // StencilRefReplacingEXT
    ((23859, 26), 1074), // StencilRefUnchangedBackAMD
    ((23785, 27), 1071), // StencilRefUnchangedFrontAMD
    ((24549, 23), 1105), // StreamingInterfaceINTEL
    ((23263, 12), 1046), // SubgroupSize
    ((23446, 29), 1054), // SubgroupUniformControlFlowKHR
    ((23275, 21), 1047), // SubgroupsPerWorkgroup
    ((23296, 23), 1048), // SubgroupsPerWorkgroupId
    ((23610, 19), 1062), // TileShadingRateQCOM
    ((23113, 9), 1034), // Triangles
    ((23218, 11), 1042), // VecTypeHint
    ((22910, 14), 1018), // VertexOrderCcw
    ((22897, 13), 1017), // VertexOrderCw
    ((22999, 3), 1024), // Xfb
    ((24864, 13), 1121), // AtomicCounter
    ((24935, 15), 1127), // CallableDataKHR
    ((25174, 14), 1127), // CallableDataNV
    ((25128, 16), 1137), // CodeSectionINTEL
    ((24824, 14), 1116), // CrossWorkgroup
    ((25144, 16), 1138), // DeviceOnlyALTERA
    ((25188, 15), 1138), // DeviceOnlyINTEL
    ((526, 8), 1118), // Function
    ((24845, 7), 1119), // Generic
    ((24986, 15), 1130), // HitAttributeKHR
    ((25203, 14), 1130), // HitAttributeNV
    ((25107, 21), 1136), // HitObjectAttributeEXT
    ((25064, 20), 1134), // HitObjectAttributeNV
    ((25160, 14), 1139), // HostOnlyALTERA
    ((25217, 13), 1139), // HostOnlyINTEL
    ((1196, 5), 1122), // Image
    ((24950, 23), 1128), // IncomingCallableDataKHR
    ((25230, 22), 1128), // IncomingCallableDataNV
    ((25001, 21), 1131), // IncomingRayPayloadKHR
    ((25252, 20), 1131), // IncomingRayPayloadNV
    ((24797, 5), 1112), // Input
    ((24920, 15), 1126), // NodePayloadAMDX
    ((24809, 6), 1114), // Output
    ((25043, 21), 1133), // PhysicalStorageBuffer
    ((25272, 24), 1133), // PhysicalStorageBufferEXT
    ((24838, 7), 1117), // Private
    ((24852, 12), 1120), // PushConstant
    ((24973, 13), 1129), // RayPayloadKHR
    ((25296, 12), 1129), // RayPayloadNV
    ((25022, 21), 1132), // ShaderRecordBufferKHR
    ((25308, 20), 1132), // ShaderRecordBufferNV
    ((24877, 13), 1123), // StorageBuffer
    ((25084, 23), 1135), // TaskPayloadWorkgroupEXT
    ((24902, 18), 1125), // TileAttachmentQCOM
    ((24890, 12), 1124), // TileImageEXT
    ((24802, 7), 1113), // Uniform
    ((24782, 15), 1111), // UniformConstant
    ((24815, 9), 1115), // Workgroup
    ((25340, 2), 1140), // 1D
    ((25342, 2), 1141), // 2D
    ((25344, 2), 1142), // 3D
    ((25354, 6), 1145), // Buffer
    ((25346, 4), 1143), // Cube
    ((25350, 4), 1144), // Rect
    ((25360, 11), 1146), // SubpassData
    ((25371, 16), 1147), // TileImageDataEXT
    ((25401, 5), 1150), // Clamp
    ((25390, 11), 1149), // ClampToEdge
    ((20526, 4), 1148), // None
    ((25406, 6), 1151), // Repeat
    ((25412, 14), 1152), // RepeatMirrored
    ((25454, 6), 1154), // Linear
    ((25447, 7), 1153), // Nearest
    ((25520, 12), 1163), // R11fG11fB10f
    ((25556, 3), 1169), // R16
    ((25589, 8), 1174), // R16Snorm
    ((25532, 4), 1164), // R16f
    ((25642, 4), 1183), // R16i
    ((25703, 5), 1193), // R16ui
    ((25491, 4), 1158), // R32f
    ((25624, 4), 1179), // R32i
    ((25672, 5), 1188), // R32ui
    ((25717, 4), 1196), // R64i
    ((25712, 5), 1195), // R64ui
    ((25559, 2), 1170), // R8
    ((25597, 7), 1175), // R8Snorm
    ((25646, 3), 1184), // R8i
    ((25708, 4), 1194), // R8ui
    ((25549, 4), 1167), // Rg16
    ((25572, 9), 1172), // Rg16Snorm
    ((25515, 5), 1162), // Rg16f
    ((25633, 5), 1181), // Rg16i
    ((25692, 6), 1191), // Rg16ui
    ((25510, 5), 1161), // Rg32f
    ((25628, 5), 1180), // Rg32i
    ((25686, 6), 1190), // Rg32ui
    ((25553, 3), 1168), // Rg8
    ((25581, 8), 1173), // Rg8Snorm
    ((25638, 4), 1182), // Rg8i
    ((25698, 5), 1192), // Rg8ui
    ((25542, 7), 1166), // Rgb10A2
    ((25677, 9), 1189), // Rgb10a2ui
    ((25536, 6), 1165), // Rgba16
    ((25561, 11), 1171), // Rgba16Snorm
    ((25484, 7), 1157), // Rgba16f
    ((25611, 7), 1177), // Rgba16i
    ((25657, 8), 1186), // Rgba16ui
    ((25477, 7), 1156), // Rgba32f
    ((25604, 7), 1176), // Rgba32i
    ((25649, 8), 1185), // Rgba32ui
    ((25495, 5), 1159), // Rgba8
    ((25500, 10), 1160), // Rgba8Snorm
    ((25618, 6), 1178), // Rgba8i
    ((25665, 7), 1187), // Rgba8ui
    ((22359, 7), 1155), // Unknown
    ((25733, 1), 1198), // A
    ((25816, 4), 1216), // ABGR
    ((25749, 4), 1204), // ARGB
    ((25745, 4), 1203), // BGRA
    ((25780, 5), 1210), // Depth
    ((25785, 12), 1211), // DepthStencil
    ((25753, 9), 1205), // Intensity
    ((25762, 9), 1206), // Luminance
    ((25732, 1), 1197), // R
    ((25736, 2), 1200), // RA
    ((25734, 2), 1199), // RG
    ((25738, 3), 1201), // RGB
    ((25741, 4), 1202), // RGBA
    ((25776, 4), 1209), // RGBx
    ((25773, 3), 1208), // RGx
    ((25771, 2), 1207), // Rx
    ((25811, 5), 1215), // sBGRA
    ((25797, 4), 1212), // sRGB
    ((25806, 5), 1214), // sRGBA
    ((25801, 5), 1213), // sRGBx
    ((25994, 5), 1231), // Float
    ((25985, 9), 1230), // HalfFloat
    ((25925, 11), 1225), // SignedInt16
    ((25936, 11), 1226), // SignedInt32
    ((25915, 10), 1224), // SignedInt8
    ((25846, 10), 1218), // SnormInt16
    ((25837, 9), 1217), // SnormInt8
    ((25901, 14), 1223), // UnormInt101010
    ((26009, 16), 1233), // UnormInt101010_2
    ((26025, 15), 1234), // UnormInt10X6EXT
    ((26151, 15), 1241), // UnormInt12X4EXT
    ((26166, 15), 1242), // UnormInt14X2EXT
    ((25865, 10), 1220), // UnormInt16
    ((25999, 10), 1232), // UnormInt24
    ((26078, 19), 1237), // UnormInt2_101010EXT
    ((25856, 9), 1219), // UnormInt8
    ((25888, 13), 1222), // UnormShort555
    ((25875, 13), 1221), // UnormShort565
    ((26097, 18), 1238), // UnsignedInt10X6EXT
    ((26115, 18), 1239), // UnsignedInt12X4EXT
    ((26133, 18), 1240), // UnsignedInt14X2EXT
    ((25959, 13), 1228), // UnsignedInt16
    ((25972, 13), 1229), // UnsignedInt32
    ((25947, 12), 1227), // UnsignedInt8
    ((26040, 19), 1235), // UnsignedIntRaw10EXT
    ((26059, 19), 1236), // UnsignedIntRaw12EXT
    ((26201, 3), 1243), // RTE
    ((26210, 3), 1246), // RTN
    ((26207, 3), 1245), // RTP
    ((26204, 3), 1244), // RTZ
    ((26235, 11), 1248), // FlushToZero
    ((26227, 8), 1247), // Preserve
    ((26269, 3), 1251), // RND
    ((26298, 8), 1255), // RND_CONV
    ((26306, 12), 1256), // RND_CONV_ODD
    ((26280, 7), 1253), // RND_INF
    ((26287, 11), 1254), // RND_MIN_INF
    ((26272, 8), 1252), // RND_ZERO
    ((26258, 3), 1249), // TRN
    ((26261, 8), 1250), // TRN_ZERO
    ((26339, 3), 1258), // ALT
    ((26335, 4), 1257), // IEEE
    ((26361, 3), 1260), // SAT
    ((26372, 7), 1262), // SAT_SYM
    ((26364, 8), 1261), // SAT_ZERO
    ((26357, 4), 1259), // WRAP
    ((26392, 6), 1263), // Export
    ((26398, 6), 1264), // Import
    ((26404, 11), 1265), // LinkOnceODR
    ((26415, 7), 1266), // WeakAMD
    ((26433, 8), 1267), // ReadOnly
    ((26450, 9), 1269), // ReadWrite
    ((26441, 9), 1268), // WriteOnly
    ((26474, 9), 1270), // NoneINTEL
    ((26483, 9), 1271), // ReadINTEL
    ((26502, 14), 1273), // ReadWriteINTEL
    ((26492, 10), 1272), // WriteINTEL
    ((26543, 5), 1276), // ByVal
    ((26552, 7), 1278), // NoAlias
    ((26559, 9), 1279), // NoCapture
    ((26575, 11), 1281), // NoReadWrite
    ((26568, 7), 1280), // NoWrite
    ((26586, 20), 1282), // RuntimeAlignedALTERA
    ((26606, 19), 1282), // RuntimeAlignedINTEL
    ((26539, 4), 1275), // Sext
    ((26548, 4), 1277), // Sret
    ((26535, 4), 1274), // Zext
    ((28367, 15), 1403), // AliasScopeINTEL
    ((26809, 7), 1302), // Aliased
    ((27574, 14), 1358), // AliasedPointer
    ((29019, 17), 1358), // AliasedPointerEXT
    ((27003, 9), 1326), // Alignment
    ((27025, 11), 1328), // AlignmentId
    ((26705, 11), 1289), // ArrayStride
    ((27388, 16), 1345), // ArrayStrideIdEXT
    ((28148, 14), 1391), // BankBitsALTERA
    ((29036, 13), 1391), // BankBitsINTEL
    ((27661, 6), 1362), // BankNV
    ((28029, 15), 1384), // BankwidthALTERA
    ((29049, 14), 1384), // BankwidthINTEL
    ((26902, 7), 1315), // Binding
    ((27684, 15), 1364), // BindlessImageNV
    ((27667, 17), 1363), // BindlessSamplerNV
    ((26673, 5), 1285), // Block
    ((27158, 21), 1335), // BlockMatchSamplerQCOM
    ((27137, 21), 1334), // BlockMatchTextureQCOM
    ((27713, 12), 1366), // BoundImageNV
    ((27699, 14), 1365), // BoundSamplerNV
    ((26678, 11), 1286), // BufferBlock
    ((28394, 20), 1408), // BufferLocationALTERA
    ((29063, 19), 1408), // BufferLocationINTEL
    ((26755, 7), 1294), // BuiltIn
    ((28230, 19), 1396), // BurstCoalesceALTERA
    ((29082, 18), 1396), // BurstCoalesceINTEL
    ((26748, 7), 1293), // CPacked
    ((28976, 21), 1431), // CacheControlLoadINTEL
    ((28997, 22), 1432), // CacheControlStoreINTEL
    ((28249, 15), 1397), // CacheSizeALTERA
    ((29100, 14), 1397), // CacheSizeINTEL
    ((26784, 8), 1298), // Centroid
    ((27763, 12), 1369), // ClobberINTEL
    ((26816, 8), 1305), // Coherent
    ((26697, 8), 1288), // ColMajor
    ((26888, 9), 1313), // Component
    ((28960, 16), 1430), // ConditionalINTEL
    ((28633, 27), 1418), // ConduitKernelArgumentALTERA
    ((29114, 26), 1418), // ConduitKernelArgumentINTEL
    ((394, 8), 1304), // Constant
    ((27902, 13), 1376), // CounterBuffer
    ((26909, 13), 1316), // DescriptorSet
    ((28264, 28), 1398), // DontStaticallyCoalesceALTERA
    ((29140, 27), 1398), // DontStaticallyCoalesceINTEL
    ((28082, 16), 1387), // DoublepumpALTERA
    ((29167, 15), 1387), // DoublepumpINTEL
    ((27179, 17), 1336), // ExplicitInterpAMD
    ((20876, 14), 1322), // FPFastMathMode
    ((28553, 25), 1415), // FPMaxErrorDecorationINTEL
    ((26213, 14), 1321), // FPRoundingMode
    ((26775, 4), 1296), // Flat
    ((28162, 20), 1392), // ForcePow2DepthALTERA
    ((29182, 19), 1392), // ForcePow2DepthINTEL
    ((26940, 13), 1320), // FuncParamAttr
    ((27817, 20), 1372), // FuncParamIOKindINTEL
    ((27966, 23), 1380), // FunctionDenormModeINTEL
    ((28433, 30), 1410), // FunctionFloatingPointModeINTEL
    ((27941, 25), 1379), // FunctionRoundingModeINTEL
    ((28323, 25), 1401), // FuseLoopsInFunctionALTERA
    ((29201, 24), 1401), // FuseLoopsInFunctionINTEL
    ((26738, 10), 1292), // GLSLPacked
    ((26728, 10), 1291), // GLSLShared
    ((27877, 25), 1375), // GlobalVariableOffsetINTEL
    ((27631, 30), 1361), // HitObjectShaderRecordBufferEXT
    ((27602, 29), 1360), // HitObjectShaderRecordBufferNV
    ((29225, 23), 1376), // HlslCounterBufferGOOGLE
    ((29248, 18), 1377), // HlslSemanticGOOGLE
    ((28903, 15), 1427), // HostAccessINTEL
    ((28414, 19), 1409), // IOPipeStorageALTERA
    ((29266, 18), 1409), // IOPipeStorageINTEL
    ((28932, 28), 1429), // ImplementInRegisterMapALTERA
    ((29284, 27), 1429), // ImplementInRegisterMapINTEL
    ((26897, 5), 1314), // Index
    ((28918, 14), 1428), // InitModeALTERA
    ((29311, 13), 1428), // InitModeINTEL
    ((21038, 24), 1405), // InitiationIntervalALTERA
    ((21263, 23), 1405), // InitiationIntervalINTEL
    ((26983, 20), 1325), // InputAttachmentIndex
    ((26792, 9), 1300), // Invariant
    ((28603, 30), 1417), // LatencyControlConstraintALTERA
    ((29324, 29), 1417), // LatencyControlConstraintINTEL
    ((28578, 25), 1416), // LatencyControlLabelALTERA
    ((29353, 24), 1416), // LatencyControlLabelINTEL
    ((26953, 17), 1323), // LinkageAttributes
    ((26880, 8), 1312), // Location
    ((28691, 33), 1420), // MMHostInterfaceAddressWidthALTERA
    ((29377, 32), 1420), // MMHostInterfaceAddressWidthINTEL
    ((28724, 30), 1421), // MMHostInterfaceDataWidthALTERA
    ((29409, 29), 1421), // MMHostInterfaceDataWidthINTEL
    ((28754, 28), 1422), // MMHostInterfaceLatencyALTERA
    ((29438, 27), 1422), // MMHostInterfaceLatencyINTEL
    ((28816, 29), 1424), // MMHostInterfaceMaxBurstALTERA
    ((29465, 28), 1424), // MMHostInterfaceMaxBurstINTEL
    ((28782, 34), 1423), // MMHostInterfaceReadWriteModeALTERA
    ((29493, 33), 1423), // MMHostInterfaceReadWriteModeINTEL
    ((28845, 32), 1425), // MMHostInterfaceWaitRequestALTERA
    ((29526, 31), 1425), // MMHostInterfaceWaitRequestINTEL
    ((28348, 19), 1402), // MathOpDSPModeALTERA
    ((29557, 18), 1402), // MathOpDSPModeINTEL
    ((26716, 12), 1290), // MatrixStride
    ((27012, 13), 1327), // MaxByteOffset
    ((27036, 15), 1329), // MaxByteOffsetId
    ((21062, 20), 1406), // MaxConcurrencyALTERA
    ((21317, 19), 1406), // MaxConcurrencyINTEL
    ((28044, 22), 1385), // MaxPrivateCopiesALTERA
    ((29575, 21), 1385), // MaxPrivateCopiesINTEL
    ((28098, 19), 1388), // MaxReplicatesALTERA
    ((29596, 18), 1388), // MaxReplicatesINTEL
    ((28521, 17), 1413), // MediaBlockIOINTEL
    ((27588, 14), 1359), // MemberOffsetNV
    ((28003, 12), 1382), // MemoryALTERA
    ((29614, 11), 1382), // MemoryINTEL
    ((28137, 11), 1390), // MergeALTERA
    ((29625, 10), 1390), // MergeINTEL
    ((28382, 12), 1404), // NoAliasINTEL
    ((26970, 13), 1324), // NoContraction
    ((26762, 13), 1295), // NoPerspective
    ((27094, 12), 1331), // NoSignedWrap
    ((27106, 14), 1332), // NoUnsignedWrap
    ((27227, 19), 1338), // NodeMaxPayloadsAMDX
    ((27196, 31), 1337), // NodeSharesPayloadLimitsWithAMDX
    ((26835, 11), 1307), // NonReadable
    ((27549, 10), 1356), // NonUniform
    ((29635, 13), 1356), // NonUniformEXT
    ((26824, 11), 1306), // NonWritable
    ((28015, 14), 1383), // NumbanksALTERA
    ((29648, 13), 1383), // NumbanksINTEL
    ((20552, 6), 1317), // Offset
    ((27404, 11), 1346), // OffsetIdEXT
    ((27428, 18), 1348), // OverrideCoverageNV
    ((27446, 13), 1349), // PassthroughNV
    ((26779, 5), 1297), // Patch
    ((27361, 27), 1344), // PayloadDispatchIndirectAMDX
    ((27337, 24), 1343), // PayloadNodeArraySizeAMDX
    ((27287, 24), 1341), // PayloadNodeBaseIndexAMDX
    ((27268, 19), 1340), // PayloadNodeNameAMDX
    ((27311, 26), 1342), // PayloadNodeSparseArrayAMDX
    ((27504, 15), 1352), // PerPrimitiveEXT
    ((29661, 14), 1352), // PerPrimitiveNV
    ((27528, 9), 1354), // PerTaskNV
    ((27537, 12), 1355), // PerVertexKHR
    ((29675, 11), 1355), // PerVertexNV
    ((27519, 9), 1353), // PerViewNV
    ((21103, 20), 1407), // PipelineEnableALTERA
    ((21394, 19), 1407), // PipelineEnableINTEL
    ((28292, 14), 1399), // PrefetchALTERA
    ((29686, 13), 1399), // PrefetchINTEL
    ((27738, 25), 1368), // ReferencedIndirectlyINTEL
    ((27989, 14), 1381), // RegisterALTERA
    ((29699, 13), 1381), // RegisterINTEL
    ((28660, 31), 1419), // RegisterMapKernelArgumentALTERA
    ((29712, 30), 1419), // RegisterMapKernelArgumentINTEL
    ((26651, 16), 1283), // RelaxedPrecision
    ((26801, 8), 1301), // Restrict
    ((27559, 15), 1357), // RestrictPointer
    ((29742, 18), 1357), // RestrictPointerEXT
    ((26689, 8), 1287), // RowMajor
    ((27725, 13), 1367), // SIMTCallINTEL
    ((20570, 6), 1299), // Sample
    ((26855, 19), 1310), // SaturatedConversion
    ((27051, 43), 1330), // SaturatedToLargestFloat8NormalConversionEXT
    ((27477, 27), 1351), // SecondaryViewportRelativeNV
    ((27775, 16), 1370), // SideEffectsINTEL
    ((28117, 20), 1389), // SimpleDualPortALTERA
    ((29760, 19), 1389), // SimpleDualPortINTEL
    ((28463, 24), 1411), // SingleElementVectorINTEL
    ((28066, 16), 1386), // SinglepumpALTERA
    ((29779, 15), 1386), // SinglepumpINTEL
    ((26667, 6), 1284), // SpecId
    ((28877, 26), 1426), // StableKernelArgumentALTERA
    ((29794, 25), 1426), // StableKernelArgumentINTEL
    ((27863, 14), 1374), // StackCallINTEL
    ((28306, 17), 1400), // StallEnableALTERA
    ((29819, 16), 1400), // StallEnableINTEL
    ((28538, 15), 1414), // StallFreeALTERA
    ((29835, 14), 1414), // StallFreeINTEL
    ((26874, 6), 1311), // Stream
    ((28182, 16), 1393), // StridesizeALTERA
    ((29849, 15), 1393), // StridesizeINTEL
    ((27246, 22), 1339), // TrackFinishWritingAMDX
    ((28212, 18), 1395), // TrueDualPortALTERA
    ((29864, 17), 1395), // TrueDualPortINTEL
    ((27415, 13), 1347), // UTFEncodedKHR
    ((24802, 7), 1308), // Uniform
    ((26846, 9), 1309), // UniformId
    ((27915, 12), 1377), // UserSemantic
    ((27927, 14), 1378), // UserTypeGOOGLE
    ((28487, 34), 1412), // VectorComputeCallableFunctionINTEL
    ((27837, 26), 1373), // VectorComputeFunctionINTEL
    ((27791, 26), 1371), // VectorComputeVariableINTEL
    ((27459, 18), 1350), // ViewportRelativeNV
    ((21696, 8), 1303), // Volatile
    ((27120, 17), 1333), // WeightTextureQCOM
    ((28198, 14), 1394), // WordsizeALTERA
    ((29881, 13), 1394), // WordsizeINTEL
    ((26922, 9), 1318), // XfbBuffer
    ((26931, 9), 1319), // XfbStride
    ((31139, 12), 1520), // BaryCoordKHR
    ((31846, 11), 1520), // BaryCoordNV
    ((30663, 19), 1494), // BaryCoordNoPerspAMD
    ((30682, 27), 1495), // BaryCoordNoPerspCentroidAMD
    ((31151, 19), 1521), // BaryCoordNoPerspKHR
    ((31857, 18), 1521), // BaryCoordNoPerspNV
    ((30709, 25), 1496), // BaryCoordNoPerspSampleAMD
    ((30802, 21), 1500), // BaryCoordPullModelAMD
    ((30734, 18), 1497), // BaryCoordSmoothAMD
    ((30752, 26), 1498), // BaryCoordSmoothCentroidAMD
    ((30778, 24), 1499), // BaryCoordSmoothSampleAMD
    ((30537, 12), 1485), // BaseInstance
    ((30527, 10), 1484), // BaseVertex
    ((29921, 12), 1435), // ClipDistance
    ((31051, 21), 1515), // ClipDistancePerViewNV
    ((31824, 11), 1559), // ClusterIDNV
    ((30412, 12), 1475), // CoreCountARM
    ((30403, 9), 1474), // CoreIDARM
    ((30424, 12), 1476), // CoreMaxIDARM
    ((29933, 12), 1436), // CullDistance
    ((31072, 21), 1516), // CullDistancePerViewNV
    ((31835, 11), 1560), // CullMaskKHR
    ((31277, 16), 1527), // CullPrimitiveEXT
    ((31483, 16), 1541), // CurrentRayTimeNV
    ((30581, 11), 1488), // DeviceIndex
    ((30549, 9), 1486), // DrawIndex
    ((30250, 21), 1463), // EnqueuedWorkgroupSize
    ((30054, 9), 1447), // FragCoord
    ((30116, 9), 1453), // FragDepth
    ((31181, 22), 1523), // FragInvocationCountEXT
    ((31170, 11), 1522), // FragSizeEXT
    ((30823, 17), 1501), // FragStencilRefEXT
    ((31875, 14), 1522), // FragmentSizeNV
    ((30073, 11), 1449), // FrontFacing
    ((30991, 15), 1511), // FullyCoveredEXT
    ((30195, 18), 1459), // GlobalInvocationId
    ((30283, 14), 1465), // GlobalLinearId
    ((30271, 12), 1464), // GlobalOffset
    ((30240, 10), 1462), // GlobalSize
    ((30125, 16), 1454), // HelperInvocation
    ((31648, 10), 1548), // HitIsLSSNV
    ((31635, 13), 1547), // HitIsSphereNV
    ((31762, 32), 1556), // HitKindBackFacingMicroTriangleNV
    ((31729, 33), 1555), // HitKindFrontFacingMicroTriangleNV
    ((31473, 10), 1540), // HitKindKHR
    ((31889, 9), 1540), // HitKindNV
    ((31712, 17), 1554), // HitLSSPositionsNV
    ((31811, 13), 1558), // HitLSSRadiiNV
    ((31561, 36), 1544), // HitMicroTriangleVertexBarycentricsNV
    ((31528, 33), 1543), // HitMicroTriangleVertexPositionsNV
    ((31658, 19), 1549), // HitSpherePositionNV
    ((31794, 17), 1557), // HitSphereRadiusNV
    ((31467, 6), 1539), // HitTNV
    ((31499, 29), 1542), // HitTriangleVertexPositionsKHR
    ((31597, 19), 1545), // IncomingRayFlagsKHR
    ((31898, 18), 1545), // IncomingRayFlagsNV
    ((31413, 22), 1536), // InstanceCustomIndexKHR
    ((31916, 21), 1536), // InstanceCustomIndexNV
    ((29953, 10), 1438), // InstanceId
    ((30390, 13), 1473), // InstanceIndex
    ((29974, 12), 1440), // InvocationId
    ((31937, 21), 1523), // InvocationsPerPixelNV
    ((31293, 11), 1528), // LaunchIdKHR
    ((31958, 10), 1528), // LaunchIdNV
    ((31304, 13), 1529), // LaunchSizeKHR
    ((31968, 12), 1529), // LaunchSizeNV
    ((29986, 5), 1441), // Layer
    ((31093, 14), 1517), // LayerPerViewNV
    ((30178, 17), 1458), // LocalInvocationId
    ((30213, 20), 1460), // LocalInvocationIndex
    ((31107, 15), 1518), // MeshViewCountNV
    ((31122, 17), 1519), // MeshViewIndicesNV
    ((30324, 20), 1469), // NumEnqueuedSubgroups
    ((30312, 12), 1468), // NumSubgroups
    ((30141, 13), 1455), // NumWorkgroups
    ((31372, 21), 1533), // ObjectRayDirectionKHR
    ((31980, 20), 1533), // ObjectRayDirectionNV
    ((31354, 18), 1532), // ObjectRayOriginKHR
    ((32000, 17), 1532), // ObjectRayOriginNV
    ((31435, 16), 1537), // ObjectToWorldKHR
    ((32017, 15), 1537), // ObjectToWorldNV
    ((30041, 13), 1446), // PatchVertices
    ((30063, 10), 1448), // PointCoord
    ((29912, 9), 1434), // PointSize
    ((29904, 8), 1433), // Position
    ((30953, 17), 1509), // PositionPerViewNV
    ((31017, 16), 1513), // PrimitiveCountNV
    ((29963, 11), 1439), // PrimitiveId
    ((31033, 18), 1514), // PrimitiveIndicesNV
    ((31227, 23), 1525), // PrimitiveLineIndicesEXT
    ((31203, 24), 1524), // PrimitivePointIndicesEXT
    ((30558, 23), 1487), // PrimitiveShadingRateKHR
    ((31250, 27), 1526), // PrimitiveTriangleIndicesEXT
    ((31616, 19), 1546), // RayGeometryIndexKHR
    ((31403, 10), 1535), // RayTmaxKHR
    ((32032, 9), 1535), // RayTmaxNV
    ((31393, 10), 1534), // RayTminKHR
    ((32041, 9), 1534), // RayTminNV
    ((30840, 28), 1502), // RemainingRecursionLevelsAMDX
    ((30882, 15), 1505), // ResourceHeapEXT
    ((31689, 9), 1551), // SMCountNV
    ((31706, 6), 1553), // SMIDNV
    ((30084, 8), 1450), // SampleId
    ((30106, 10), 1452), // SampleMask
    ((30092, 14), 1451), // SamplePosition
    ((30868, 14), 1504), // SamplerHeapEXT
    ((30911, 19), 1507), // SecondaryPositionNV
    ((30930, 23), 1508), // SecondaryViewportMaskNV
    ((23750, 15), 1503), // ShaderIndexAMDX
    ((30601, 14), 1490), // ShadingRateKHR
    ((30457, 14), 1479), // SubgroupEqMask
    ((32050, 17), 1479), // SubgroupEqMaskKHR
    ((30471, 14), 1480), // SubgroupGeMask
    ((32067, 17), 1480), // SubgroupGeMaskKHR
    ((30485, 14), 1481), // SubgroupGtMask
    ((32084, 17), 1481), // SubgroupGtMaskKHR
    ((30344, 10), 1470), // SubgroupId
    ((30499, 14), 1482), // SubgroupLeMask
    ((32101, 17), 1482), // SubgroupLeMaskKHR
    ((30354, 25), 1471), // SubgroupLocalInvocationId
    ((30513, 14), 1483), // SubgroupLtMask
    ((32118, 17), 1483), // SubgroupLtMaskKHR
    ((30297, 15), 1467), // SubgroupMaxSize
    ((23263, 12), 1466), // SubgroupSize
    ((31006, 11), 1512), // TaskCountNV
    ((30032, 9), 1445), // TessCoord
    ((30018, 14), 1444), // TessLevelInner
    ((30004, 14), 1443), // TessLevelOuter
    ((30646, 17), 1493), // TileApronSizeQCOM
    ((30629, 17), 1492), // TileDimensionQCOM
    ((30615, 14), 1491), // TileOffsetQCOM
    ((29945, 8), 1437), // VertexId
    ((30379, 11), 1472), // VertexIndex
    ((30592, 9), 1489), // ViewIndex
    ((29991, 13), 1442), // ViewportIndex
    ((30897, 14), 1506), // ViewportMaskNV
    ((30970, 21), 1510), // ViewportMaskPerViewNV
    ((30436, 9), 1477), // WarpIDARM
    ((31698, 8), 1552), // WarpIDNV
    ((30445, 12), 1478), // WarpMaxIDARM
    ((31677, 12), 1550), // WarpsPerSMNV
    ((30233, 7), 1461), // WorkDim
    ((30167, 11), 1457), // WorkgroupId
    ((30154, 13), 1456), // WorkgroupSize
    ((31334, 20), 1531), // WorldRayDirectionKHR
    ((32135, 19), 1531), // WorldRayDirectionNV
    ((31317, 17), 1530), // WorldRayOriginKHR
    ((32154, 16), 1530), // WorldRayOriginNV
    ((31451, 16), 1538), // WorldToObjectKHR
    ((32170, 15), 1538), // WorldToObjectNV
    ((32185, 11), 1561), // CrossDevice
    ((32196, 6), 1562), // Device
    ((32210, 10), 1565), // Invocation
    ((32220, 11), 1566), // QueueFamily
    ((32244, 14), 1566), // QueueFamilyKHR
    ((32231, 13), 1567), // ShaderCallKHR
    ((32202, 8), 1564), // Subgroup
    ((24815, 9), 1563), // Workgroup
    ((32295, 15), 1571), // ClusteredReduce
    ((32282, 13), 1570), // ExclusiveScan
    ((32269, 13), 1569), // InclusiveScan
    ((32357, 27), 1574), // PartitionedExclusiveScanEXT
    ((32384, 26), 1574), // PartitionedExclusiveScanNV
    ((32330, 27), 1573), // PartitionedInclusiveScanEXT
    ((32410, 26), 1573), // PartitionedInclusiveScanNV
    ((32310, 20), 1572), // PartitionedReduceEXT
    ((32436, 19), 1572), // PartitionedReduceNV
    ((32263, 6), 1568), // Reduce
    ((32469, 6), 1575), // NoWait
    ((32475, 10), 1576), // WaitKernel
    ((32485, 13), 1577), // WaitWorkGroup
    ((6808, 8), 1714), // AbortKHR
    ((32540, 9), 1582), // Addresses
    ((37176, 34), 1818), // ArbitraryPrecisionFixedPointALTERA
    ((38269, 33), 1818), // ArbitraryPrecisionFixedPointINTEL
    ((36868, 37), 1806), // ArbitraryPrecisionFloatingPointALTERA
    ((38302, 36), 1806), // ArbitraryPrecisionFloatingPointINTEL
    ((36836, 32), 1805), // ArbitraryPrecisionIntegersALTERA
    ((38338, 31), 1805), // ArbitraryPrecisionIntegersINTEL
    ((18538, 18), 1843), // ArithmeticFenceEXT
    ((11113, 8), 1791), // AsmINTEL
    ((37519, 19), 1839), // AtomicFloat16AddEXT
    ((36590, 22), 1794), // AtomicFloat16MinMaxEXT
    ((35943, 21), 1766), // AtomicFloat16VectorNV
    ((37462, 19), 1835), // AtomicFloat32AddEXT
    ((36546, 22), 1792), // AtomicFloat32MinMaxEXT
    ((37481, 19), 1836), // AtomicFloat64AddEXT
    ((36568, 22), 1793), // AtomicFloat64MinMaxEXT
    ((32681, 13), 1598), // AtomicStorage
    ((34098, 16), 1679), // AtomicStorageOps
    ((37558, 23), 1841), // BFloat16ConversionINTEL
    ((34666, 28), 1713), // BFloat16CooperativeMatrixKHR
    ((34645, 21), 1712), // BFloat16DotProductKHR
    ((34630, 15), 1711), // BFloat16TypeKHR
    ((38129, 19), 1868), // BindlessImagesINTEL
    ((35883, 17), 1763), // BindlessTextureNV
    ((37427, 15), 1831), // BitInstructions
    ((5091, 17), 1663), // BitcastExtractEXT
    ((37275, 19), 1822), // BlockingPipesALTERA
    ((38369, 18), 1822), // BlockingPipesINTEL
    ((38092, 18), 1866), // CacheControlsINTEL
    ((29921, 12), 1608), // ClipDistance
    ((35590, 31), 1751), // ComputeDerivativeGroupLinearKHR
    ((38387, 30), 1751), // ComputeDerivativeGroupLinearNV
    ((34967, 30), 1730), // ComputeDerivativeGroupQuadsKHR
    ((38417, 29), 1730), // ComputeDerivativeGroupQuadsNV
    ((6879, 15), 1716), // ConstantDataKHR
    ((36243, 29), 1778), // CooperativeMatrixBlockLoadsNV
    ((34393, 31), 1698), // CooperativeMatrixConversionQCOM
    ((36139, 30), 1775), // CooperativeMatrixConversionsNV
    ((37384, 20), 1829), // CooperativeMatrixKHR
    ((33656, 27), 1656), // CooperativeMatrixLayoutsARM
    ((35645, 19), 1753), // CooperativeMatrixNV
    ((36169, 39), 1776), // CooperativeMatrixPerElementOperationsNV
    ((36110, 29), 1774), // CooperativeMatrixReductionsNV
    ((36208, 35), 1777), // CooperativeMatrixTensorAddressingNV
    ((35924, 19), 1765), // CooperativeVectorNV
    ((36272, 27), 1779), // CooperativeVectorTrainingNV
    ((33473, 15), 1648), // CoreBuiltinsARM
    ((29933, 12), 1609), // CullDistance
    ((37538, 20), 1840), // DebugInfoModuleINTEL
    ((9934, 24), 1758), // DemoteToHelperInvocation
    ((19938, 27), 1758), // DemoteToHelperInvocationEXT
    ((23506, 17), 1685), // DenormFlushToZero
    ((23492, 14), 1684), // DenormPreserve
    ((33113, 17), 1627), // DerivativeControl
    ((34694, 17), 1715), // DescriptorHeapEXT
    ((32654, 13), 1596), // DeviceEnqueue
    ((34033, 11), 1675), // DeviceGroup
    ((35782, 22), 1759), // DisplacementMicromapNV
    ((37360, 10), 1827), // DotProduct
    ((38212, 26), 1871), // DotProductBFloat16AccVALVE
    ((38180, 32), 1870), // DotProductFloat16AccFloat16VALVE
    ((38148, 32), 1869), // DotProductFloat16AccFloat32VALVE
    ((38238, 31), 1872), // DotProductFloat8AccFloat32VALVE
    ((37312, 21), 1825), // DotProductInput4x8Bit
    ((38446, 24), 1825), // DotProductInput4x8BitKHR
    ((37333, 27), 1826), // DotProductInput4x8BitPacked
    ((38470, 30), 1826), // DotProductInput4x8BitPackedKHR
    ((37294, 18), 1824), // DotProductInputAll
    ((38500, 21), 1824), // DotProductInputAllKHR
    ((38521, 13), 1827), // DotProductKHR
    ((33788, 14), 1666), // DrawParameters
    ((36644, 15), 1797), // ExpectAssumeKHR
    ((37456, 6), 1834), // FMAKHR
    ((36817, 19), 1804), // FPFastMathModeINTEL
    ((37711, 28), 1849), // FPGAArgumentInterfacesALTERA
    ((38534, 27), 1849), // FPGAArgumentInterfacesINTEL
    ((37152, 24), 1817), // FPGABufferLocationALTERA
    ((38561, 23), 1817), // FPGABufferLocationINTEL
    ((37026, 27), 1812), // FPGAClusterAttributesALTERA
    ((38584, 26), 1812), // FPGAClusterAttributesINTEL
    ((37598, 29), 1844), // FPGAClusterAttributesV2ALTERA
    ((38610, 28), 1844), // FPGAClusterAttributesV2INTEL
    ((37067, 20), 1814), // FPGADSPControlALTERA
    ((38638, 19), 1814), // FPGADSPControlINTEL
    ((37112, 40), 1816), // FPGAInvocationPipeliningAttributesALTERA
    ((38657, 39), 1816), // FPGAInvocationPipeliningAttributesINTEL
    ((36977, 25), 1810), // FPGAKernelAttributesINTEL
    ((37627, 27), 1845), // FPGAKernelAttributesv2INTEL
    ((37687, 24), 1848), // FPGALatencyControlALTERA
    ((38696, 23), 1848), // FPGALatencyControlINTEL
    ((36934, 22), 1808), // FPGALoopControlsALTERA
    ((38719, 21), 1808), // FPGALoopControlsINTEL
    ((37002, 24), 1811), // FPGAMemoryAccessesALTERA
    ((38740, 23), 1811), // FPGAMemoryAccessesINTEL
    ((36791, 26), 1803), // FPGAMemoryAttributesALTERA
    ((38763, 25), 1803), // FPGAMemoryAttributesINTEL
    ((17648, 13), 1823), // FPGARegALTERA
    ((19965, 12), 1823), // FPGARegINTEL
    ((37672, 15), 1847), // FPMaxErrorINTEL
    ((32577, 7), 1587), // Float16
    ((32564, 13), 1586), // Float16Buffer
    ((34446, 15), 1700), // Float16ImageAMD
    ((33727, 9), 1660), // Float4EXT
    ((32584, 7), 1588), // Float64
    ((33718, 9), 1659), // Float6EXT
    ((33692, 26), 1658), // Float8CooperativeMatrixEXT
    ((33683, 9), 1657), // Float8EXT
    ((33736, 21), 1661), // Float8UnsignedE8M0EXT
    ((37442, 14), 1833), // FloatControls2
    ((36458, 22), 1787), // FloatingPointModeINTEL
    ((34945, 22), 1729), // FragmentBarycentricKHR
    ((38788, 21), 1729), // FragmentBarycentricNV
    ((34997, 18), 1731), // FragmentDensityEXT
    ((34879, 23), 1725), // FragmentFullyCoveredEXT
    ((34482, 15), 1702), // FragmentMaskAMD
    ((35751, 31), 1757), // FragmentShaderPixelInterlockEXT
    ((35664, 32), 1754), // FragmentShaderSampleInterlockEXT
    ((35696, 37), 1755), // FragmentShaderShadingRateInterlockEXT
    ((33766, 22), 1664), // FragmentShadingRateKHR
    ((36766, 25), 1802), // FunctionFloatControlINTEL
    ((36502, 21), 1789), // FunctionPointersINTEL
    ((37957, 21), 1860), // FunctionVariantsINTEL
    ((32960, 14), 1614), // GenericPointer
    ((22501, 8), 1580), // Geometry
    ((32720, 17), 1601), // GeometryPointSize
    ((34768, 27), 1720), // GeometryShaderPassthroughNV
    ((33168, 15), 1630), // GeometryStreams
    ((37768, 35), 1851), // GlobalVariableFPGADecorationsALTERA
    ((38809, 34), 1851), // GlobalVariableFPGADecorationsINTEL
    ((37739, 29), 1850), // GlobalVariableHostAccessINTEL
    ((5030, 8), 1655), // GraphARM
    ((33294, 15), 1637), // GroupNonUniform
    ((33328, 25), 1639), // GroupNonUniformArithmetic
    ((4182, 21), 1640), // GroupNonUniformBallot
    ((33383, 24), 1643), // GroupNonUniformClustered
    ((35015, 29), 1732), // GroupNonUniformPartitionedEXT
    ((38843, 28), 1732), // GroupNonUniformPartitionedNV
    ((33407, 19), 1644), // GroupNonUniformQuad
    ((5407, 24), 1832), // GroupNonUniformRotateKHR
    ((4347, 22), 1641), // GroupNonUniformShuffle
    ((33353, 30), 1642), // GroupNonUniformShuffleRelative
    ((33309, 19), 1638), // GroupNonUniformVote
    ((38017, 25), 1863), // GroupUniformArithmeticKHR
    ((32648, 6), 1595), // Groups
    ((37262, 13), 1821), // IOPipesALTERA
    ((38871, 12), 1821), // IOPipesINTEL
    ((33017, 7), 1620), // Image1D
    ((32608, 10), 1591), // ImageBasic
    ((33053, 11), 1623), // ImageBuffer
    ((32909, 14), 1610), // ImageCubeArray
    ((34915, 16), 1727), // ImageFootprintNV
    ((34461, 21), 1701), // ImageGatherBiasLodAMD
    ((32737, 19), 1602), // ImageGatherExtended
    ((33064, 12), 1624), // ImageMSArray
    ((32632, 11), 1593), // ImageMipmap
    ((33103, 10), 1626), // ImageQuery
    ((32618, 14), 1592), // ImageReadWrite
    ((34513, 20), 1704), // ImageReadWriteLodAMD
    ((32940, 9), 1612), // ImageRect
    ((36523, 23), 1790), // IndirectReferencesINTEL
    ((32978, 15), 1616), // InputAttachment
    ((35082, 35), 1735), // InputAttachmentArrayDynamicIndexing
    ((38883, 38), 1735), // InputAttachmentArrayDynamicIndexingEXT
    ((35335, 38), 1742), // InputAttachmentArrayNonUniformIndexing
    ((38921, 41), 1742), // InputAttachmentArrayNonUniformIndexingEXT
    ((32694, 5), 1599), // Int16
    ((34604, 26), 1710), // Int4CooperativeMatrixINTEL
    ((34591, 13), 1709), // Int4TypeINTEL
    ((32591, 5), 1589), // Int64
    ((32596, 12), 1590), // Int64Atomics
    ((34533, 13), 1705), // Int64ImageEXT
    ((32974, 4), 1615), // Int8
    ((36480, 22), 1788), // IntegerFunctions2INTEL
    ((33130, 21), 1628), // InterpolationFunction
    ((22526, 6), 1584), // Kernel
    ((36956, 21), 1809), // KernelAttributesINTEL
    ((32549, 7), 1583), // Linkage
    ((32667, 14), 1597), // LiteralSampler
    ((37500, 19), 1837), // LongCompositesINTEL
    ((36097, 13), 1772), // LongVectorEXT
    ((37053, 14), 1813), // LoopFuseALTERA
    ((38962, 13), 1813), // LoopFuseINTEL
    ((33757, 9), 1662), // MXInt8EXT
    ((38068, 24), 1865), // MaskedGatherScatterINTEL
    ((32516, 6), 1578), // Matrix
    ((37087, 25), 1815), // MemoryAccessAliasingINTEL
    ((34931, 14), 1728), // MeshShadingEXT
    ((34902, 13), 1726), // MeshShadingNV
    ((20576, 6), 1618), // MinLod
    ((34044, 9), 1676), // MultiView
    ((33242, 13), 1633), // MultiViewport
    ((33271, 12), 1635), // NamedBarrier
    ((21474, 10), 1838), // OptNoneEXT
    ((21484, 12), 1838), // OptNoneINTEL
    ((34860, 19), 1724), // PerViewAttributesNV
    ((35560, 30), 1750), // PhysicalStorageBufferAddresses
    ((38975, 33), 1750), // PhysicalStorageBufferAddressesEXT
    ((33283, 11), 1636), // PipeStorage
    ((32643, 5), 1594), // Pipes
    ((34711, 15), 1717), // PoisonFreezeKHR
    ((37978, 17), 1861), // PredicatedIOINTEL
    ((36078, 19), 1771), // PushConstantBanksNV
    ((34577, 14), 1708), // QuadControlKHR
    ((35996, 17), 1768), // RawAccessChainsNV
    ((37370, 14), 1828), // RayCullMaskKHR
    ((34239, 11), 1690), // RayQueryKHR
    ((35900, 24), 1764), // RayQueryPositionFetchKHR
    ((34217, 22), 1689), // RayQueryProvisionalKHR
    ((36299, 40), 1780), // RayTracingClusterAccelerationStructureNV
    ((35964, 32), 1767), // RayTracingDisplacementMicromapNV
    ((34299, 13), 1693), // RayTracingKHR
    ((36040, 38), 1770), // RayTracingLinearSweptSpheresGeometryNV
    ((35493, 22), 1747), // RayTracingMotionBlurNV
    ((35481, 12), 1746), // RayTracingNV
    ((35804, 28), 1760), // RayTracingOpacityMicromapEXT
    ((35455, 26), 1745), // RayTracingPositionFetchKHR
    ((35621, 24), 1752), // RayTracingProvisionalKHR
    ((36013, 27), 1769), // RayTracingSpheresGeometryNV
    ((34268, 31), 1692), // RayTraversalPrimitiveCullingKHR
    ((38110, 19), 1867), // RegisterLimitsINTEL
    ((37404, 23), 1830), // ReplicatedCompositesEXT
    ((36438, 20), 1786), // RoundToInfinityINTEL
    ((37995, 22), 1862), // RoundedDivideSqrtINTEL
    ((23547, 15), 1687), // RoundingModeRTE
    ((23562, 15), 1688), // RoundingModeRTZ
    ((37233, 29), 1820), // RuntimeAlignedAttributeALTERA
    ((39008, 28), 1820), // RuntimeAlignedAttributeINTEL
    ((35060, 22), 1734), // RuntimeDescriptorArray
    ((39036, 25), 1734), // RuntimeDescriptorArrayEXT
    ((34740, 28), 1719), // SampleMaskOverrideCoverageNV
    ((34114, 27), 1680), // SampleMaskPostDepthCoverage
    ((32923, 17), 1611), // SampleRateShading
    ((33008, 9), 1619), // Sampled1D
    ((33040, 13), 1622), // SampledBuffer
    ((33024, 16), 1621), // SampledCubeArray
    ((32812, 32), 1605), // SampledImageArrayDynamicIndexing
    ((35229, 35), 1739), // SampledImageArrayNonUniformIndexing
    ((39061, 38), 1739), // SampledImageArrayNonUniformIndexingEXT
    ((32949, 11), 1613), // SampledRect
    ((32522, 6), 1579), // Shader
    ((24267, 22), 1773), // Shader64BitIndexingEXT
    ((34546, 14), 1706), // ShaderClockKHR
    ((34560, 17), 1707), // ShaderEnqueueAMDX
    ((35857, 26), 1762), // ShaderInvocationReorderEXT
    ((35832, 25), 1761), // ShaderInvocationReorderNV
    ((33426, 11), 1645), // ShaderLayer
    ((35044, 16), 1733), // ShaderNonUniform
    ((39099, 19), 1733), // ShaderNonUniformEXT
    ((35733, 18), 1756), // ShaderSMBuiltinsNV
    ((34842, 18), 1723), // ShaderStereoViewNV
    ((33437, 19), 1646), // ShaderViewportIndex
    ((34795, 27), 1721), // ShaderViewportIndexLayerEXT
    ((39118, 26), 1721), // ShaderViewportIndexLayerNV
    ((34822, 20), 1722), // ShaderViewportMaskNV
    ((39144, 13), 1731), // ShadingRateNV
    ((23523, 24), 1686), // SignedZeroInfNanPreserve
    ((32993, 15), 1617), // SparseResidency
    ((37937, 20), 1859), // SpecConditionalINTEL
    ((37581, 17), 1842), // SplitBarrierINTEL
    ((34497, 16), 1703), // StencilExportEXT
    ((33934, 24), 1671), // StorageBuffer16BitAccess
    ((34141, 23), 1681), // StorageBuffer8BitAccess
    ((32844, 33), 1606), // StorageBufferArrayDynamicIndexing
    ((35264, 36), 1740), // StorageBufferArrayNonUniformIndexing
    ((39157, 39), 1740), // StorageBufferArrayNonUniformIndexingEXT
    ((32877, 32), 1607), // StorageImageArrayDynamicIndexing
    ((35300, 35), 1741), // StorageImageArrayNonUniformIndexing
    ((39196, 38), 1741), // StorageImageArrayNonUniformIndexingEXT
    ((33076, 27), 1625), // StorageImageExtendedFormats
    ((32756, 23), 1603), // StorageImageMultisample
    ((33183, 29), 1631), // StorageImageReadWithoutFormat
    ((33212, 30), 1632), // StorageImageWriteWithoutFormat
    ((34013, 20), 1674), // StorageInputOutput16
    ((33992, 21), 1673), // StoragePushConstant16
    ((34197, 20), 1683), // StoragePushConstant8
    ((33581, 36), 1653), // StorageTensorArrayDynamicIndexingARM
    ((33617, 39), 1654), // StorageTensorArrayNonUniformIndexingARM
    ((35155, 38), 1737), // StorageTexelBufferArrayDynamicIndexing
    ((39234, 41), 1737), // StorageTexelBufferArrayDynamicIndexingEXT
    ((35414, 41), 1744), // StorageTexelBufferArrayNonUniformIndexing
    ((39275, 44), 1744), // StorageTexelBufferArrayNonUniformIndexingEXT
    ((39319, 16), 1672), // StorageUniform16
    ((39335, 27), 1671), // StorageUniformBufferBlock16
    ((37830, 22), 1853), // Subgroup2DBlockIOINTEL
    ((37852, 29), 1854), // Subgroup2DBlockTransformINTEL
    ((37881, 29), 1855), // Subgroup2DBlockTransposeINTEL
    ((36728, 38), 1800), // SubgroupAvcMotionEstimationChromaINTEL
    ((36659, 32), 1798), // SubgroupAvcMotionEstimationINTEL
    ((36691, 37), 1799), // SubgroupAvcMotionEstimationIntraINTEL
    ((5216, 17), 1665), // SubgroupBallotKHR
    ((36357, 26), 1783), // SubgroupBufferBlockIOINTEL
    ((37803, 27), 1852), // SubgroupBufferPrefetchINTEL
    ((33255, 16), 1634), // SubgroupDispatch
    ((36383, 25), 1784), // SubgroupImageBlockIOINTEL
    ((36408, 30), 1785), // SubgroupImageMediaBlockIOINTEL
    ((18840, 37), 1856), // SubgroupMatrixMultiplyAccumulateINTEL
    ((10580, 20), 1782), // SubgroupShuffleINTEL
    ((33919, 15), 1670), // SubgroupVoteKHR
    ((37654, 18), 1846), // TaskSequenceALTERA
    ((39362, 17), 1846), // TaskSequenceINTEL
    ((36339, 18), 1781), // TensorAddressingNV
    ((38042, 26), 1864), // TensorFloat32RoundingINTEL
    ((33571, 10), 1652), // TensorsARM
    ((37910, 27), 1857), // TernaryBitwiseFunctionINTEL
    ((32528, 12), 1581), // Tessellation
    ((32699, 21), 1600), // TessellationPointSize
    ((34424, 22), 1699), // TextureBlockMatch2QCOM
    ((34357, 21), 1696), // TextureBlockMatchQCOM
    ((34337, 20), 1695), // TextureBoxFilterQCOM
    ((34312, 25), 1694), // TextureSampleWeightedQCOM
    ((33488, 27), 1649), // TileImageColorReadAccessEXT
    ((33515, 27), 1650), // TileImageDepthReadAccessEXT
    ((33542, 29), 1651), // TileImageStencilReadAccessEXT
    ((34378, 15), 1697), // TileShadingQCOM
    ((33151, 17), 1629), // TransformFeedback
    ((37210, 23), 1819), // USMStorageClassesALTERA
    ((39379, 22), 1819), // USMStorageClassesINTEL
    ((33958, 34), 1672), // UniformAndStorageBuffer16BitAccess
    ((34164, 33), 1682), // UniformAndStorageBuffer8BitAccess
    ((32779, 33), 1604), // UniformBufferArrayDynamicIndexing
    ((35193, 36), 1738), // UniformBufferArrayNonUniformIndexing
    ((39401, 39), 1738), // UniformBufferArrayNonUniformIndexingEXT
    ((33456, 17), 1647), // UniformDecoration
    ((35117, 38), 1736), // UniformTexelBufferArrayDynamicIndexing
    ((39440, 41), 1736), // UniformTexelBufferArrayDynamicIndexingEXT
    ((35373, 41), 1743), // UniformTexelBufferArrayNonUniformIndexing
    ((39481, 44), 1743), // UniformTexelBufferArrayNonUniformIndexingEXT
    ((36905, 29), 1807), // UnstructuredLoopControlsINTEL
    ((34250, 18), 1691), // UntypedPointersKHR
    ((18897, 31), 1858), // UntypedVariableLengthArrayINTEL
    ((16263, 24), 1801), // VariableLengthArrayINTEL
    ((34082, 16), 1678), // VariablePointers
    ((34053, 29), 1677), // VariablePointersStorageBuffer
    ((32556, 8), 1585), // Vector16
    ((36630, 14), 1796), // VectorAnyINTEL
    ((36612, 18), 1795), // VectorComputeINTEL
    ((35515, 17), 1748), // VulkanMemoryModel
    ((35532, 28), 1749), // VulkanMemoryModelDeviceScope
    ((39525, 31), 1749), // VulkanMemoryModelDeviceScopeKHR
    ((39556, 20), 1748), // VulkanMemoryModelKHR
    ((34726, 14), 1718), // WeakLinkageAMD
    ((33876, 43), 1669), // WorkgroupMemoryExplicitLayout16BitAccessKHR
    ((33834, 42), 1668), // WorkgroupMemoryExplicitLayout8BitAccessKHR
    ((33802, 32), 1667), // WorkgroupMemoryExplicitLayoutKHR
    ((39576, 32), 1873), // RayQueryCandidateIntersectionKHR
    ((39608, 32), 1874), // RayQueryCommittedIntersectionKHR
    ((39736, 41), 1877), // RayQueryCommittedIntersectionGeneratedKHR
    ((39660, 36), 1875), // RayQueryCommittedIntersectionNoneKHR
    ((39696, 40), 1876), // RayQueryCommittedIntersectionTriangleKHR
    ((39850, 36), 1879), // RayQueryCandidateIntersectionAABBKHR
    ((39810, 40), 1878), // RayQueryCandidateIntersectionTriangleKHR
    ((39919, 24), 1880), // PackedVectorFormat4x8Bit
    ((39943, 27), 1880), // PackedVectorFormat4x8BitKHR
    ((39988, 26), 1882), // MatrixASignedComponentsKHR
    ((40014, 26), 1883), // MatrixBSignedComponentsKHR
    ((40040, 26), 1884), // MatrixCSignedComponentsKHR
    ((40066, 31), 1885), // MatrixResultSignedComponentsKHR
    ((21967, 7), 1881), // NoneKHR
    ((40097, 25), 1886), // SaturatingAccumulationKHR
    ((40196, 27), 1890), // ColumnBlockedInterleavedARM
    ((40158, 14), 1888), // ColumnMajorKHR
    ((40172, 24), 1889), // RowBlockedInterleavedARM
    ((40147, 11), 1887), // RowMajorKHR
    ((40246, 10), 1891), // MatrixAKHR
    ((40266, 20), 1893), // MatrixAccumulatorKHR
    ((40256, 10), 1892), // MatrixBKHR
    ((40315, 3), 1896), // 2x2
    ((40309, 6), 1895), // Column
    ((40306, 3), 1894), // Row
    ((25390, 11), 1899), // ClampToEdge
    ((394, 8), 1898), // Constant
    ((25406, 6), 1900), // Repeat
    ((25412, 14), 1901), // RepeatMirrored
    ((40341, 9), 1897), // Undefined
    ((40375, 10), 1904), // DecodeFunc
    ((20526, 4), 1902), // None
    ((40365, 10), 1903), // TensorView
    ((40409, 27), 1905), // InitOnDeviceReprogramALTERA
    ((40459, 26), 1905), // InitOnDeviceReprogramINTEL
    ((40436, 23), 1906), // InitOnDeviceResetALTERA
    ((40485, 22), 1906), // InitOnDeviceResetINTEL
    ((40547, 11), 1908), // CachedINTEL
    ((40596, 16), 1911), // ConstCachedINTEL
    ((40572, 24), 1910), // InvalidateAfterReadINTEL
    ((40558, 14), 1909), // StreamingINTEL
    ((40534, 13), 1907), // UncachedINTEL
    ((40558, 14), 1915), // StreamingINTEL
    ((40534, 13), 1912), // UncachedINTEL
    ((40645, 14), 1914), // WriteBackINTEL
    ((40628, 17), 1913), // WriteThroughINTEL
    ((40676, 9), 1916), // AutoINTEL
    ((40985, 26), 1930), // MatrixAPackedBFloat16INTEL
    ((40935, 25), 1928), // MatrixAPackedFloat16INTEL
    ((40859, 22), 1924), // MatrixAPackedInt4INTEL
    ((40815, 22), 1922), // MatrixAPackedInt8INTEL
    ((40714, 28), 1918), // MatrixASignedComponentsINTEL
    ((40903, 16), 1926), // MatrixATF32INTEL
    ((41011, 26), 1931), // MatrixBPackedBFloat16INTEL
    ((40960, 25), 1929), // MatrixBPackedFloat16INTEL
    ((40881, 22), 1925), // MatrixBPackedInt4INTEL
    ((40837, 22), 1923), // MatrixBPackedInt8INTEL
    ((40742, 28), 1919), // MatrixBSignedComponentsINTEL
    ((40919, 16), 1927), // MatrixBTF32INTEL
    ((40770, 20), 1920), // MatrixCBFloat16INTEL
    ((40790, 25), 1921), // MatrixResultBFloat16INTEL
    ((20526, 4), 1917), // None
    ((41069, 11), 1932), // BFloat16KHR
    ((41132, 13), 1937), // Float4E2M1EXT
    ((41106, 13), 1935), // Float6E2M3EXT
    ((41119, 13), 1936), // Float6E3M2EXT
    ((41080, 13), 1933), // Float8E4M3EXT
    ((41093, 13), 1934), // Float8E5M2EXT
    ((33736, 21), 1938), // Float8UnsignedE8M0EXT
    ((33757, 9), 1939), // MXInt8EXT
    ((41165, 13), 1941), // ColumnMajorNV
    ((41178, 20), 1942), // InferencingOptimalNV
    ((41155, 10), 1940), // RowMajorNV
    ((41198, 17), 1943), // TrainingOptimalNV
    ((41244, 9), 1944), // Float16NV
    ((41253, 9), 1945), // Float32NV
    ((41262, 9), 1946), // Float64NV
    ((41419, 11), 1957), // FloatE4M3NV
    ((41430, 11), 1958), // FloatE5M2NV
    ((41283, 13), 1948), // SignedInt16NV
    ((41296, 13), 1949), // SignedInt32NV
    ((41309, 13), 1950), // SignedInt64NV
    ((41271, 12), 1947), // SignedInt8NV
    ((41381, 18), 1955), // SignedInt8PackedNV
    ((41336, 15), 1952), // UnsignedInt16NV
    ((41351, 15), 1953), // UnsignedInt32NV
    ((41366, 15), 1954), // UnsignedInt64NV
    ((41322, 14), 1951), // UnsignedInt8NV
    ((41399, 20), 1956), // UnsignedInt8PackedNV
    ((41494, 23), 1962), // MakeElementAvailableARM
    ((41517, 21), 1963), // MakeElementVisibleARM
    ((41538, 20), 1964), // NonPrivateElementARM
    ((41454, 7), 1959), // NoneARM
    ((41461, 14), 1960), // NontemporalARM
    ((41475, 19), 1961), // OutOfBoundsValueARM
    ((41572, 4), 1965), // acos
    ((41576, 5), 1966), // acosh
    ((41581, 6), 1967), // acospi
    ((41587, 4), 1968), // asin
    ((41591, 5), 1969), // asinh
    ((41596, 6), 1970), // asinpi
    ((41602, 4), 1971), // atan
    ((41606, 5), 1972), // atan2
    ((41622, 7), 1975), // atan2pi
    ((41611, 5), 1973), // atanh
    ((41616, 6), 1974), // atanpi
    ((42667, 9), 2121), // bitselect
    ((41629, 4), 1976), // cbrt
    ((41633, 4), 1977), // ceil
    ((42374, 3), 2086), // clz
    ((41637, 8), 1978), // copysign
    ((41645, 3), 1979), // cos
    ((41648, 4), 1980), // cosh
    ((41652, 5), 1981), // cospi
    ((42235, 5), 2069), // cross
    ((42377, 3), 2087), // ctz
    ((42178, 7), 2061), // degrees
    ((42240, 8), 2070), // distance
    ((41661, 3), 1983), // erf
    ((41657, 4), 1982), // erfc
    ((41664, 3), 1984), // exp
    ((41671, 5), 1986), // exp10
    ((41667, 4), 1985), // exp2
    ((41676, 5), 1987), // expm1
    ((41681, 4), 1988), // fabs
    ((42263, 13), 2073), // fast_distance
    ((42276, 11), 2074), // fast_length
    ((42287, 14), 2075), // fast_normalize
    ((42172, 6), 2060), // fclamp
    ((41685, 4), 1989), // fdim
    ((41689, 5), 1990), // floor
    ((41694, 3), 1991), // fma
    ((41697, 4), 1992), // fmax
    ((42185, 11), 2062), // fmax_common
    ((41701, 4), 1993), // fmin
    ((42196, 11), 2063), // fmin_common
    ((41705, 4), 1994), // fmod
    ((41709, 5), 1995), // fract
    ((41714, 5), 1996), // frexp
    ((41890, 8), 2032), // half_cos
    ((41898, 11), 2033), // half_divide
    ((41909, 8), 2034), // half_exp
    ((41926, 10), 2036), // half_exp10
    ((41917, 9), 2035), // half_exp2
    ((41936, 8), 2037), // half_log
    ((41953, 10), 2039), // half_log10
    ((41944, 9), 2038), // half_log2
    ((41963, 9), 2040), // half_powr
    ((41972, 10), 2041), // half_recip
    ((41982, 10), 2042), // half_rsqrt
    ((41992, 8), 2043), // half_sin
    ((42000, 9), 2044), // half_sqrt
    ((42009, 8), 2045), // half_tan
    ((41719, 5), 1997), // hypot
    ((41724, 5), 1998), // ilogb
    ((41729, 5), 1999), // ldexp
    ((42248, 6), 2071), // length
    ((41734, 6), 2000), // lgamma
    ((41740, 8), 2001), // lgamma_r
    ((41748, 3), 2002), // log
    ((41755, 5), 2004), // log10
    ((41760, 5), 2005), // log1p
    ((41751, 4), 2003), // log2
    ((41765, 4), 2006), // logb
    ((41769, 3), 2007), // mad
    ((41772, 6), 2008), // maxmag
    ((41778, 6), 2009), // minmag
    ((42207, 3), 2064), // mix
    ((41784, 4), 2010), // modf
    ((41788, 3), 2011), // nan
    ((42017, 10), 2046), // native_cos
    ((42027, 13), 2047), // native_divide
    ((42040, 10), 2048), // native_exp
    ((42061, 12), 2050), // native_exp10
    ((42050, 11), 2049), // native_exp2
    ((42073, 10), 2051), // native_log
    ((42094, 12), 2053), // native_log10
    ((42083, 11), 2052), // native_log2
    ((42106, 11), 2054), // native_powr
    ((42117, 12), 2055), // native_recip
    ((42129, 12), 2056), // native_rsqrt
    ((42141, 10), 2057), // native_sin
    ((42151, 11), 2058), // native_sqrt
    ((42162, 10), 2059), // native_tan
    ((41791, 9), 2012), // nextafter
    ((42254, 9), 2072), // normalize
    ((42478, 8), 2101), // popcount
    ((41800, 3), 2013), // pow
    ((41803, 4), 2014), // pown
    ((41807, 4), 2015), // powr
    ((42659, 8), 2120), // prefetch
    ((42653, 6), 2119), // printf
    ((42210, 7), 2065), // radians
    ((41811, 9), 2016), // remainder
    ((41820, 6), 2017), // remquo
    ((41826, 4), 2018), // rint
    ((41830, 5), 2019), // rootn
    ((42434, 6), 2096), // rotate
    ((41835, 5), 2020), // round
    ((41840, 5), 2021), // rsqrt
    ((42301, 5), 2076), // s_abs
    ((42306, 10), 2077), // s_abs_diff
    ((42316, 9), 2078), // s_add_sat
    ((42360, 7), 2084), // s_clamp
    ((42334, 6), 2080), // s_hadd
    ((42486, 7), 2102), // s_mad24
    ((42380, 8), 2088), // s_mad_hi
    ((42397, 9), 2090), // s_mad_sat
    ((42406, 5), 2091), // s_max
    ((42416, 5), 2093), // s_min
    ((42500, 7), 2104), // s_mul24
    ((42426, 8), 2095), // s_mul_hi
    ((42346, 7), 2082), // s_rhadd
    ((42440, 9), 2097), // s_sub_sat
    ((42468, 10), 2100), // s_upsample
    ((42676, 6), 2122), // select
    ((42638, 7), 2117), // shuffle
    ((42645, 8), 2118), // shuffle2
    ((42231, 4), 2068), // sign
    ((41845, 3), 2022), // sin
    ((41848, 6), 2023), // sincos
    ((41854, 4), 2024), // sinh
    ((41858, 5), 2025), // sinpi
    ((42221, 10), 2067), // smoothstep
    ((41863, 4), 2026), // sqrt
    ((42217, 4), 2066), // step
    ((41867, 3), 2027), // tan
    ((41870, 4), 2028), // tanh
    ((41874, 5), 2029), // tanpi
    ((41879, 6), 2030), // tgamma
    ((41885, 5), 2031), // trunc
    ((42682, 5), 2123), // u_abs
    ((42687, 10), 2124), // u_abs_diff
    ((42325, 9), 2079), // u_add_sat
    ((42367, 7), 2085), // u_clamp
    ((42340, 6), 2081), // u_hadd
    ((42493, 7), 2103), // u_mad24
    ((42705, 8), 2126), // u_mad_hi
    ((42388, 9), 2089), // u_mad_sat
    ((42411, 5), 2092), // u_max
    ((42421, 5), 2094), // u_min
    ((42507, 7), 2105), // u_mul24
    ((42697, 8), 2125), // u_mul_hi
    ((42353, 7), 2083), // u_rhadd
    ((42449, 9), 2098), // u_sub_sat
    ((42458, 10), 2099), // u_upsample
    ((42527, 10), 2108), // vload_half
    ((42537, 11), 2109), // vload_halfn
    ((42598, 12), 2114), // vloada_halfn
    ((42514, 6), 2106), // vloadn
    ((42548, 11), 2110), // vstore_half
    ((42559, 13), 2111), // vstore_half_r
    ((42572, 12), 2112), // vstore_halfn
    ((42584, 14), 2113), // vstore_halfn_r
    ((42610, 13), 2115), // vstorea_halfn
    ((42623, 15), 2116), // vstorea_halfn_r
    ((42520, 7), 2107), // vstoren
    ((42800, 4), 2143), // Acos
    ((42825, 5), 2149), // Acosh
    ((42796, 4), 2142), // Asin
    ((42820, 5), 2148), // Asinh
    ((42804, 4), 2144), // Atan
    ((42835, 5), 2151), // Atan2
    ((42830, 5), 2150), // Atanh
    ((42764, 4), 2135), // Ceil
    ((42790, 3), 2140), // Cos
    ((42812, 4), 2146), // Cosh
    ((43176, 5), 2194), // Cross
    ((42780, 7), 2138), // Degrees
    ((42872, 11), 2159), // Determinant
    ((43168, 8), 2193), // Distance
    ((42843, 3), 2153), // Exp
    ((42849, 4), 2155), // Exp2
    ((42741, 4), 2130), // FAbs
    ((42934, 6), 2169), // FClamp
    ((42922, 4), 2166), // FMax
    ((42910, 4), 2163), // FMin
    ((42952, 4), 2172), // FMix
    ((42749, 5), 2132), // FSign
    ((43190, 11), 2196), // FaceForward
    ((43215, 8), 2199), // FindILsb
    ((43223, 8), 2200), // FindSMsb
    ((43231, 8), 2201), // FindUMsb
    ((42759, 5), 2134), // Floor
    ((42974, 3), 2176), // Fma
    ((42768, 5), 2136), // Fract
    ((42977, 5), 2177), // Frexp
    ((42982, 11), 2178), // FrexpStruct
    ((42956, 4), 2173), // IMix
    ((43239, 21), 2202), // InterpolateAtCentroid
    ((43279, 19), 2204), // InterpolateAtOffset
    ((43260, 19), 2203), // InterpolateAtSample
    ((42861, 11), 2158), // InverseSqrt
    ((42993, 5), 2179), // Ldexp
    ((43162, 6), 2192), // Length
    ((42846, 3), 2154), // Log
    ((42853, 4), 2156), // Log2
    ((42883, 13), 2160), // MatrixInverse
    ((42896, 4), 2161), // Modf
    ((42900, 10), 2162), // ModfStruct
    ((43306, 6), 2207), // NClamp
    ((43302, 4), 2206), // NMax
    ((43298, 4), 2205), // NMin
    ((43181, 9), 2195), // Normalize
    ((43060, 14), 2185), // PackDouble2x32
    ((43048, 12), 2184), // PackHalf2x16
    ((43022, 13), 2182), // PackSnorm2x16
    ((42998, 12), 2180), // PackSnorm4x8
    ((43035, 13), 2183), // PackUnorm2x16
    ((43010, 12), 2181), // PackUnorm4x8
    ((42840, 3), 2152), // Pow
    ((42773, 7), 2137), // Radians
    ((43201, 7), 2197), // Reflect
    ((43208, 7), 2198), // Refract
    ((42722, 5), 2127), // Round
    ((42727, 9), 2128), // RoundEven
    ((42745, 4), 2131), // SAbs
    ((42946, 6), 2171), // SClamp
    ((42930, 4), 2168), // SMax
    ((42918, 4), 2165), // SMin
    ((42754, 5), 2133), // SSign
    ((42787, 3), 2139), // Sin
    ((42808, 4), 2145), // Sinh
    ((42964, 10), 2175), // SmoothStep
    ((42857, 4), 2157), // Sqrt
    ((42960, 4), 2174), // Step
    ((42793, 3), 2141), // Tan
    ((42816, 4), 2147), // Tanh
    ((42736, 5), 2129), // Trunc
    ((42940, 6), 2170), // UClamp
    ((42926, 4), 2167), // UMax
    ((42914, 4), 2164), // UMin
    ((43146, 16), 2191), // UnpackDouble2x32
    ((43104, 14), 2188), // UnpackHalf2x16
    ((43074, 15), 2186), // UnpackSnorm2x16
    ((43118, 14), 2189), // UnpackSnorm4x8
    ((43089, 15), 2187), // UnpackUnorm2x16
    ((43132, 14), 2190), // UnpackUnorm4x8
    ((43335, 20), 2209), // DebugCompilationUnit
    ((43831, 12), 2236), // DebugDeclare
    ((43867, 15), 2239), // DebugExpression
    ((43697, 13), 2228), // DebugFunction
    ((43673, 24), 2227), // DebugFunctionDeclaration
    ((43654, 19), 2226), // DebugGlobalVariable
    ((43910, 19), 2242), // DebugImportedEntity
    ((43322, 13), 2208), // DebugInfoNone
    ((43779, 14), 2233), // DebugInlinedAt
    ((43811, 20), 2235), // DebugInlinedVariable
    ((43710, 17), 2229), // DebugLexicalBlock
    ((43727, 30), 2230), // DebugLexicalBlockDiscriminator
    ((43793, 18), 2234), // DebugLocalVariable
    ((43882, 13), 2240), // DebugMacroDef
    ((43895, 15), 2241), // DebugMacroUndef
    ((43940, 16), 2244), // DebugModuleINTEL
    ((43767, 12), 2232), // DebugNoScope
    ((43853, 14), 2238), // DebugOperation
    ((43757, 10), 2231), // DebugScope
    ((43929, 11), 2243), // DebugSource
    ((43403, 14), 2213), // DebugTypeArray
    ((43355, 14), 2210), // DebugTypeBasic
    ((43474, 18), 2218), // DebugTypeComposite
    ((43461, 13), 2217), // DebugTypeEnum
    ((43444, 17), 2216), // DebugTypeFunction
    ((43507, 20), 2220), // DebugTypeInheritance
    ((43492, 15), 2219), // DebugTypeMember
    ((43369, 16), 2211), // DebugTypePointer
    ((43527, 20), 2221), // DebugTypePtrToMember
    ((43385, 18), 2212), // DebugTypeQualifier
    ((43547, 17), 2222), // DebugTypeTemplate
    ((43564, 26), 2223), // DebugTypeTemplateParameter
    ((43624, 30), 2225), // DebugTypeTemplateParameterPack
    ((43590, 34), 2224), // DebugTypeTemplateTemplateParameter
    ((43417, 15), 2214), // DebugTypeVector
    ((43432, 12), 2215), // DebugTypedef
    ((43843, 10), 2237), // DebugValue
    ((44049, 14), 2252), // FlagArtificial
    ((44063, 12), 2253), // FlagExplicit
    ((44038, 11), 2251), // FlagFwdDecl
    ((44122, 20), 2257), // FlagIndirectVariable
    ((44022, 16), 2250), // FlagIsDefinition
    ((44195, 15), 2261), // FlagIsEnumClass
    ((44011, 11), 2249), // FlagIsLocal
    ((44180, 15), 2260), // FlagIsOptimized
    ((43986, 13), 2247), // FlagIsPrivate
    ((43971, 15), 2246), // FlagIsProtected
    ((43999, 12), 2248), // FlagIsPublic
    ((44142, 19), 2258), // FlagLValueReference
    ((44089, 17), 2255), // FlagObjectPointer
    ((44075, 14), 2254), // FlagPrototyped
    ((44161, 19), 2259), // FlagRValueReference
    ((44106, 16), 2256), // FlagStaticMember
    ((44229, 23), 2263), // FlagTypePassByReference
    ((44210, 19), 2262), // FlagTypePassByValue
    ((44252, 25), 2264), // FlagUnknownPhysicalLayout
    ((20526, 4), 2245), // None
    ((44302, 7), 2266), // Address
    ((44309, 7), 2267), // Boolean
    ((25994, 5), 2268), // Float
    ((44316, 6), 2269), // Signed
    ((44322, 10), 2270), // SignedChar
    ((44332, 8), 2271), // Unsigned
    ((44340, 12), 2272), // UnsignedChar
    ((44291, 11), 2265), // Unspecified
    ((44382, 5), 2273), // Class
    ((44387, 9), 2274), // Structure
    ((44396, 5), 2275), // Union
    ((44452, 10), 2279), // AtomicType
    ((44419, 9), 2276), // ConstType
    ((44440, 12), 2278), // RestrictType
    ((44428, 12), 2277), // VolatileType
    ((44486, 8), 2284), // BitPiece
    ((44514, 6), 2288), // Constu
    ((44462, 5), 2280), // Deref
    ((22509, 8), 2289), // Fragment
    ((44471, 5), 2282), // Minus
    ((44467, 4), 2281), // Plus
    ((44476, 10), 2283), // PlusUconst
    ((44504, 10), 2287), // StackValue
    ((44494, 4), 2285), // Swap
    ((44498, 6), 2286), // Xderef
    ((44534, 19), 2291), // ImportedDeclaration
    ((44520, 14), 2290), // ImportedModule
    ((44616, 20), 2332), // DebugBuildIdentifier
    ((43335, 20), 2293), // DebugCompilationUnit
    ((43831, 12), 2320), // DebugDeclare
    ((44652, 15), 2334), // DebugEntryPoint
    ((43867, 15), 2323), // DebugExpression
    ((43697, 13), 2312), // DebugFunction
    ((43673, 24), 2311), // DebugFunctionDeclaration
    ((44553, 23), 2328), // DebugFunctionDefinition
    ((43654, 19), 2310), // DebugGlobalVariable
    ((43910, 19), 2326), // DebugImportedEntity
    ((43322, 13), 2292), // DebugInfoNone
    ((43779, 14), 2317), // DebugInlinedAt
    ((43811, 20), 2319), // DebugInlinedVariable
    ((43710, 17), 2313), // DebugLexicalBlock
    ((43727, 30), 2314), // DebugLexicalBlockDiscriminator
    ((44596, 9), 2330), // DebugLine
    ((43793, 18), 2318), // DebugLocalVariable
    ((43882, 13), 2324), // DebugMacroDef
    ((43895, 15), 2325), // DebugMacroUndef
    ((44605, 11), 2331), // DebugNoLine
    ((43767, 12), 2316), // DebugNoScope
    ((43853, 14), 2322), // DebugOperation
    ((43757, 10), 2315), // DebugScope
    ((43929, 11), 2327), // DebugSource
    ((44576, 20), 2329), // DebugSourceContinued
    ((44636, 16), 2333), // DebugStoragePath
    ((43403, 14), 2297), // DebugTypeArray
    ((43355, 14), 2294), // DebugTypeBasic
    ((43474, 18), 2302), // DebugTypeComposite
    ((43461, 13), 2301), // DebugTypeEnum
    ((43444, 17), 2300), // DebugTypeFunction
    ((43507, 20), 2304), // DebugTypeInheritance
    ((44667, 15), 2335), // DebugTypeMatrix
    ((43492, 15), 2303), // DebugTypeMember
    ((43369, 16), 2295), // DebugTypePointer
    ((43527, 20), 2305), // DebugTypePtrToMember
    ((43385, 18), 2296), // DebugTypeQualifier
    ((43547, 17), 2306), // DebugTypeTemplate
    ((43564, 26), 2307), // DebugTypeTemplateParameter
    ((43624, 30), 2309), // DebugTypeTemplateParameterPack
    ((43590, 34), 2308), // DebugTypeTemplateTemplateParameter
    ((43417, 15), 2298), // DebugTypeVector
    ((43432, 12), 2299), // DebugTypedef
    ((43843, 10), 2321), // DebugValue
    ((44697, 28), 2336), // IdentifierPossibleDuplicates
];

pub static EXTENSION_NAMES: [Text; 211] = [
    (44745, 42), // SPV_ALTERA_arbitrary_precision_fixed_point
    (44787, 45), // SPV_ALTERA_arbitrary_precision_floating_point
    (44832, 39), // SPV_ALTERA_arbitrary_precision_integers
    (44871, 25), // SPV_ALTERA_blocking_pipes
    (44896, 35), // SPV_ALTERA_fpga_argument_interfaces
    (44931, 31), // SPV_ALTERA_fpga_buffer_location
    (44962, 34), // SPV_ALTERA_fpga_cluster_attributes
    (44996, 27), // SPV_ALTERA_fpga_dsp_control
    (45023, 48), // SPV_ALTERA_fpga_invocation_pipelining_attributes
    (45071, 31), // SPV_ALTERA_fpga_latency_control
    (45102, 29), // SPV_ALTERA_fpga_loop_controls
    (45131, 31), // SPV_ALTERA_fpga_memory_accesses
    (45162, 33), // SPV_ALTERA_fpga_memory_attributes
    (45195, 19), // SPV_ALTERA_fpga_reg
    (45214, 43), // SPV_ALTERA_global_variable_fpga_decorations
    (45257, 19), // SPV_ALTERA_io_pipes
    (45276, 20), // SPV_ALTERA_loop_fuse
    (45296, 26), // SPV_ALTERA_runtime_aligned
    (45322, 24), // SPV_ALTERA_task_sequence
    (45346, 30), // SPV_ALTERA_usm_storage_classes
    (45376, 23), // SPV_AMDX_shader_enqueue
    (45399, 35), // SPV_AMD_gpu_shader_half_float_fetch
    (45434, 21), // SPV_AMD_shader_ballot
    (45455, 44), // SPV_AMD_shader_early_and_late_fragment_tests
    (45499, 40), // SPV_AMD_shader_explicit_vertex_parameter
    (45539, 28), // SPV_AMD_shader_fragment_mask
    (45567, 35), // SPV_AMD_shader_image_load_store_lod
    (45602, 31), // SPV_AMD_texture_gather_bias_lod
    (45633, 20), // SPV_AMD_weak_linkage
    (45653, 34), // SPV_ARM_cooperative_matrix_layouts
    (45687, 21), // SPV_ARM_core_builtins
    (45708, 13), // SPV_ARM_graph
    (45721, 15), // SPV_ARM_tensors
    (45736, 24), // SPV_EXT_arithmetic_fence
    (45760, 27), // SPV_EXT_bfloat16_arithmetic
    (45787, 35), // SPV_EXT_demote_to_helper_invocation
    (45822, 23), // SPV_EXT_descriptor_heap
    (45845, 27), // SPV_EXT_descriptor_indexing
    (45872, 14), // SPV_EXT_float8
    (45886, 30), // SPV_EXT_fragment_fully_covered
    (45916, 35), // SPV_EXT_fragment_invocation_density
    (45951, 33), // SPV_EXT_fragment_shader_interlock
    (45984, 25), // SPV_EXT_image_raw10_raw12
    (46009, 19), // SPV_EXT_long_vector
    (46028, 19), // SPV_EXT_mesh_shader
    (46047, 30), // SPV_EXT_ocp_microscaling_types
    (46077, 24), // SPV_EXT_opacity_micromap
    (46101, 15), // SPV_EXT_optnone
    (46116, 31), // SPV_EXT_physical_storage_buffer
    (46147, 43), // SPV_EXT_relaxed_printf_string_address_space
    (46190, 29), // SPV_EXT_replicated_composites
    (46219, 29), // SPV_EXT_shader_64bit_indexing
    (46248, 33), // SPV_EXT_shader_atomic_float16_add
    (46281, 31), // SPV_EXT_shader_atomic_float_add
    (46312, 35), // SPV_EXT_shader_atomic_float_min_max
    (46347, 26), // SPV_EXT_shader_image_int64
    (46373, 33), // SPV_EXT_shader_invocation_reorder
    (46406, 29), // SPV_EXT_shader_stencil_export
    (46435, 35), // SPV_EXT_shader_subgroup_partitioned
    (46470, 25), // SPV_EXT_shader_tile_image
    (46495, 35), // SPV_EXT_shader_viewport_index_layer
    (46530, 26), // SPV_GOOGLE_decorate_string
    (46556, 30), // SPV_GOOGLE_hlsl_functionality1
    (46586, 20), // SPV_GOOGLE_user_type
    (46606, 23), // SPV_INTEL_16bit_atomics
    (46629, 21), // SPV_INTEL_2d_block_io
    (46650, 41), // SPV_INTEL_arbitrary_precision_fixed_point
    (46691, 44), // SPV_INTEL_arbitrary_precision_floating_point
    (46735, 38), // SPV_INTEL_arbitrary_precision_integers
    (46773, 26), // SPV_INTEL_arithmetic_fence
    (46799, 29), // SPV_INTEL_bfloat16_arithmetic
    (46828, 29), // SPV_INTEL_bfloat16_conversion
    (46857, 25), // SPV_INTEL_bindless_images
    (46882, 24), // SPV_INTEL_blocking_pipes
    (46906, 24), // SPV_INTEL_cache_controls
    (46930, 31), // SPV_INTEL_complex_float_mul_div
    (46961, 22), // SPV_INTEL_debug_module
    (46983, 24), // SPV_INTEL_device_barrier
    (47007, 43), // SPV_INTEL_device_side_avc_motion_estimation
    (47050, 24), // SPV_INTEL_fast_composite
    (47074, 16), // SPV_INTEL_float4
    (47090, 25), // SPV_INTEL_float_controls2
    (47115, 24), // SPV_INTEL_fp_conversions
    (47139, 27), // SPV_INTEL_fp_fast_math_mode
    (47166, 22), // SPV_INTEL_fp_max_error
    (47188, 34), // SPV_INTEL_fpga_argument_interfaces
    (47222, 30), // SPV_INTEL_fpga_buffer_location
    (47252, 33), // SPV_INTEL_fpga_cluster_attributes
    (47285, 26), // SPV_INTEL_fpga_dsp_control
    (47311, 47), // SPV_INTEL_fpga_invocation_pipelining_attributes
    (47358, 30), // SPV_INTEL_fpga_latency_control
    (47388, 28), // SPV_INTEL_fpga_loop_controls
    (47416, 30), // SPV_INTEL_fpga_memory_accesses
    (47446, 32), // SPV_INTEL_fpga_memory_attributes
    (47478, 18), // SPV_INTEL_fpga_reg
    (47496, 27), // SPV_INTEL_function_pointers
    (47523, 27), // SPV_INTEL_function_variants
    (47550, 37), // SPV_INTEL_global_variable_decorations
    (47587, 42), // SPV_INTEL_global_variable_fpga_decorations
    (47629, 37), // SPV_INTEL_global_variable_host_access
    (47666, 27), // SPV_INTEL_hw_thread_queries
    (47693, 25), // SPV_INTEL_inline_assembly
    (47718, 14), // SPV_INTEL_int4
    (47732, 18), // SPV_INTEL_io_pipes
    (47750, 22), // SPV_INTEL_joint_matrix
    (47772, 27), // SPV_INTEL_kernel_attributes
    (47799, 25), // SPV_INTEL_long_composites
    (47824, 33), // SPV_INTEL_long_constant_composite
    (47857, 19), // SPV_INTEL_loop_fuse
    (47876, 31), // SPV_INTEL_masked_gather_scatter
    (47907, 27), // SPV_INTEL_maximum_registers
    (47934, 24), // SPV_INTEL_media_block_io
    (47958, 32), // SPV_INTEL_memory_access_aliasing
    (47990, 28), // SPV_INTEL_optimization_hints
    (48018, 17), // SPV_INTEL_optnone
    (48035, 23), // SPV_INTEL_predicated_io
    (48058, 29), // SPV_INTEL_rounded_divide_sqrt
    (48087, 25), // SPV_INTEL_runtime_aligned
    (48112, 35), // SPV_INTEL_shader_integer_functions2
    (48147, 17), // SPV_INTEL_sigmoid
    (48164, 23), // SPV_INTEL_split_barrier
    (48187, 34), // SPV_INTEL_subgroup_buffer_prefetch
    (48221, 45), // SPV_INTEL_subgroup_matrix_multiply_accumulate
    (48266, 52), // SPV_INTEL_subgroup_matrix_multiply_accumulate_float4
    (48318, 52), // SPV_INTEL_subgroup_matrix_multiply_accumulate_float8
    (48370, 31), // SPV_INTEL_subgroup_requirements
    (48401, 52), // SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate
    (48453, 19), // SPV_INTEL_subgroups
    (48472, 23), // SPV_INTEL_task_sequence
    (48495, 35), // SPV_INTEL_tensor_float32_conversion
    (48530, 34), // SPV_INTEL_ternary_bitwise_function
    (48564, 20), // SPV_INTEL_token_type
    (48584, 36), // SPV_INTEL_unstructured_loop_controls
    (48620, 29), // SPV_INTEL_usm_storage_classes
    (48649, 31), // SPV_INTEL_variable_length_array
    (48680, 24), // SPV_INTEL_vector_compute
    (48704, 21), // SPV_KHR_16bit_storage
    (48725, 20), // SPV_KHR_8bit_storage
    (48745, 13), // SPV_KHR_abort
    (48758, 16), // SPV_KHR_bfloat16
    (48774, 24), // SPV_KHR_bit_instructions
    (48798, 34), // SPV_KHR_compute_shader_derivatives
    (48832, 21), // SPV_KHR_constant_data
    (48853, 26), // SPV_KHR_cooperative_matrix
    (48879, 20), // SPV_KHR_device_group
    (48899, 21), // SPV_KHR_expect_assume
    (48920, 22), // SPV_KHR_float_controls
    (48942, 23), // SPV_KHR_float_controls2
    (48965, 11), // SPV_KHR_fma
    (48976, 35), // SPV_KHR_fragment_shader_barycentric
    (49011, 29), // SPV_KHR_fragment_shading_rate
    (49040, 27), // SPV_KHR_integer_dot_product
    (49067, 20), // SPV_KHR_linkonce_odr
    (49087, 29), // SPV_KHR_maximal_reconvergence
    (49116, 17), // SPV_KHR_multiview
    (49133, 34), // SPV_KHR_no_integer_wrap_decoration
    (49167, 25), // SPV_KHR_non_semantic_info
    (49192, 31), // SPV_KHR_physical_storage_buffer
    (49223, 21), // SPV_KHR_poison_freeze
    (49244, 27), // SPV_KHR_post_depth_coverage
    (49271, 20), // SPV_KHR_quad_control
    (49291, 21), // SPV_KHR_ray_cull_mask
    (49312, 17), // SPV_KHR_ray_query
    (49329, 19), // SPV_KHR_ray_tracing
    (49348, 34), // SPV_KHR_ray_tracing_position_fetch
    (49382, 36), // SPV_KHR_relaxed_extended_instruction
    (49418, 33), // SPV_KHR_shader_atomic_counter_ops
    (49451, 21), // SPV_KHR_shader_ballot
    (49472, 20), // SPV_KHR_shader_clock
    (49492, 30), // SPV_KHR_shader_draw_parameters
    (49522, 36), // SPV_KHR_storage_buffer_storage_class
    (49558, 23), // SPV_KHR_subgroup_rotate
    (49581, 37), // SPV_KHR_subgroup_uniform_control_flow
    (49618, 21), // SPV_KHR_subgroup_vote
    (49639, 28), // SPV_KHR_terminate_invocation
    (49667, 34), // SPV_KHR_uniform_group_instructions
    (49701, 24), // SPV_KHR_untyped_pointers
    (49725, 25), // SPV_KHR_variable_pointers
    (49750, 27), // SPV_KHR_vulkan_memory_model
    (49777, 40), // SPV_KHR_workgroup_memory_explicit_layout
    (49817, 37), // SPV_NVX_multiview_per_view_attributes
    (49854, 23), // SPV_NV_bindless_texture
    (49877, 37), // SPV_NV_cluster_acceleration_structure
    (49914, 33), // SPV_NV_compute_shader_derivatives
    (49947, 25), // SPV_NV_cooperative_matrix
    (49972, 26), // SPV_NV_cooperative_matrix2
    (49998, 25), // SPV_NV_cooperative_vector
    (50023, 28), // SPV_NV_displacement_micromap
    (50051, 34), // SPV_NV_fragment_shader_barycentric
    (50085, 34), // SPV_NV_geometry_shader_passthrough
    (50119, 27), // SPV_NV_linear_swept_spheres
    (50146, 18), // SPV_NV_mesh_shader
    (50164, 25), // SPV_NV_push_constant_bank
    (50189, 24), // SPV_NV_raw_access_chains
    (50213, 18), // SPV_NV_ray_tracing
    (50231, 30), // SPV_NV_ray_tracing_motion_blur
    (50261, 36), // SPV_NV_sample_mask_override_coverage
    (50297, 32), // SPV_NV_shader_atomic_fp16_vector
    (50329, 29), // SPV_NV_shader_image_footprint
    (50358, 32), // SPV_NV_shader_invocation_reorder
    (50390, 25), // SPV_NV_shader_sm_builtins
    (50415, 34), // SPV_NV_shader_subgroup_partitioned
    (50449, 19), // SPV_NV_shading_rate
    (50468, 28), // SPV_NV_stereo_view_rendering
    (50496, 24), // SPV_NV_tensor_addressing
    (50520, 22), // SPV_NV_viewport_array2
    (50542, 38), // SPV_QCOM_cooperative_matrix_conversion
    (50580, 25), // SPV_QCOM_image_processing
    (50605, 26), // SPV_QCOM_image_processing2
    (50631, 21), // SPV_QCOM_tile_shading
    (50652, 33), // SPV_VALVE_mixed_float_dot_product
];

pub static TEXT: &str = "\
    Nop\
    Undef\
    SourceContinued\
    Source\
    SourceExtension\
    Name\
    MemberName\
    String\
    Line\
    Extension\
    ExtInstImport\
    ExtInst\
    MemoryModel\
    EntryPoint\
    ExecutionMode\
    Capability\
    TypeVoid\
    TypeBool\
    TypeInt\
    TypeFloat\
    TypeVector\
    TypeMatrix\
    TypeImage\
    TypeSampler\
    TypeSampledImage\
    TypeArray\
    TypeRuntimeArray\
    TypeStruct\
    TypeOpaque\
    TypePointer\
    TypeFunction\
    TypeEvent\
    TypeDeviceEvent\
    TypeReserveId\
    TypeQueue\
    TypePipe\
    TypeForwardPointer\
    ConstantTrue\
    ConstantFalse\
    Constant\
    ConstantComposite\
    ConstantSampler\
    ConstantNull\
    SpecConstantTrue\
    SpecConstantFalse\
    SpecConstant\
    SpecConstantComposite\
    SpecConstantOp\
    Function\
    FunctionParameter\
    FunctionEnd\
    FunctionCall\
    Variable\
    ImageTexelPointer\
    Load\
    Store\
    CopyMemory\
    CopyMemorySized\
    AccessChain\
    InBoundsAccessChain\
    PtrAccessChain\
    ArrayLength\
    GenericPtrMemSemantics\
    InBoundsPtrAccessChain\
    Decorate\
    MemberDecorate\
    DecorationGroup\
    GroupDecorate\
    GroupMemberDecorate\
    VectorExtractDynamic\
    VectorInsertDynamic\
    VectorShuffle\
    CompositeConstruct\
    CompositeExtract\
    CompositeInsert\
    CopyObject\
    Transpose\
    SampledImage\
    ImageSampleImplicitLod\
    ImageSampleExplicitLod\
    ImageSampleDrefImplicitLod\
    ImageSampleDrefExplicitLod\
    ImageSampleProjImplicitLod\
    ImageSampleProjExplicitLod\
    ImageSampleProjDrefImplicitLod\
    ImageSampleProjDrefExplicitLod\
    ImageFetch\
    ImageGather\
    ImageDrefGather\
    ImageRead\
    ImageWrite\
    Image\
    ImageQueryFormat\
    ImageQueryOrder\
    ImageQuerySizeLod\
    ImageQuerySize\
    ImageQueryLod\
    ImageQueryLevels\
    ImageQuerySamples\
    ConvertFToU\
    ConvertFToS\
    ConvertSToF\
    ConvertUToF\
    UConvert\
    SConvert\
    FConvert\
    QuantizeToF16\
    ConvertPtrToU\
    SatConvertSToU\
    SatConvertUToS\
    ConvertUToPtr\
    PtrCastToGeneric\
    GenericCastToPtr\
    GenericCastToPtrExplicit\
    Bitcast\
    SNegate\
    FNegate\
    IAdd\
    FAdd\
    ISub\
    FSub\
    IMul\
    FMul\
    UDiv\
    SDiv\
    FDiv\
    UMod\
    SRem\
    SMod\
    FRem\
    FMod\
    VectorTimesScalar\
    MatrixTimesScalar\
    VectorTimesMatrix\
    MatrixTimesVector\
    MatrixTimesMatrix\
    OuterProduct\
    Dot\
    IAddCarry\
    ISubBorrow\
    UMulExtended\
    SMulExtended\
    Any\
    All\
    IsNan\
    IsInf\
    IsFinite\
    IsNormal\
    SignBitSet\
    LessOrGreater\
    Ordered\
    Unordered\
    LogicalEqual\
    LogicalNotEqual\
    LogicalOr\
    LogicalAnd\
    LogicalNot\
    Select\
    IEqual\
    INotEqual\
    UGreaterThan\
    SGreaterThan\
    UGreaterThanEqual\
    SGreaterThanEqual\
    ULessThan\
    SLessThan\
    ULessThanEqual\
    SLessThanEqual\
    FOrdEqual\
    FUnordEqual\
    FOrdNotEqual\
    FUnordNotEqual\
    FOrdLessThan\
    FUnordLessThan\
    FOrdGreaterThan\
    FUnordGreaterThan\
    FOrdLessThanEqual\
    FUnordLessThanEqual\
    FOrdGreaterThanEqual\
    FUnordGreaterThanEqual\
    ShiftRightLogical\
    ShiftRightArithmetic\
    ShiftLeftLogical\
    BitwiseOr\
    BitwiseXor\
    BitwiseAnd\
    Not\
    BitFieldInsert\
    BitFieldSExtract\
    BitFieldUExtract\
    BitReverse\
    BitCount\
    DPdx\
    DPdy\
    Fwidth\
    DPdxFine\
    DPdyFine\
    FwidthFine\
    DPdxCoarse\
    DPdyCoarse\
    FwidthCoarse\
    EmitVertex\
    EndPrimitive\
    EmitStreamVertex\
    EndStreamPrimitive\
    ControlBarrier\
    MemoryBarrier\
    AtomicLoad\
    AtomicStore\
    AtomicExchange\
    AtomicCompareExchange\
    AtomicCompareExchangeWeak\
    AtomicIIncrement\
    AtomicIDecrement\
    AtomicIAdd\
    AtomicISub\
    AtomicSMin\
    AtomicUMin\
    AtomicSMax\
    AtomicUMax\
    AtomicAnd\
    AtomicOr\
    AtomicXor\
    Phi\
    LoopMerge\
    SelectionMerge\
    Label\
    Branch\
    BranchConditional\
    Switch\
    Kill\
    Return\
    ReturnValue\
    Unreachable\
    LifetimeStart\
    LifetimeStop\
    GroupAsyncCopy\
    GroupWaitEvents\
    GroupAll\
    GroupAny\
    GroupBroadcast\
    GroupIAdd\
    GroupFAdd\
    GroupFMin\
    GroupUMin\
    GroupSMin\
    GroupFMax\
    GroupUMax\
    GroupSMax\
    ReadPipe\
    WritePipe\
    ReservedReadPipe\
    ReservedWritePipe\
    ReserveReadPipePackets\
    ReserveWritePipePackets\
    CommitReadPipe\
    CommitWritePipe\
    IsValidReserveId\
    GetNumPipePackets\
    GetMaxPipePackets\
    GroupReserveReadPipePackets\
    GroupReserveWritePipePackets\
    GroupCommitReadPipe\
    GroupCommitWritePipe\
    EnqueueMarker\
    EnqueueKernel\
    GetKernelNDrangeSubGroupCount\
    GetKernelNDrangeMaxSubGroupSize\
    GetKernelWorkGroupSize\
    GetKernelPreferredWorkGroupSizeMultiple\
    RetainEvent\
    ReleaseEvent\
    CreateUserEvent\
    IsValidEvent\
    SetUserEventStatus\
    CaptureEventProfilingInfo\
    GetDefaultQueue\
    BuildNDRange\
    ImageSparseSampleImplicitLod\
    ImageSparseSampleExplicitLod\
    ImageSparseSampleDrefImplicitLod\
    ImageSparseSampleDrefExplicitLod\
    ImageSparseSampleProjImplicitLod\
    ImageSparseSampleProjExplicitLod\
    ImageSparseSampleProjDrefImplicitLod\
    ImageSparseSampleProjDrefExplicitLod\
    ImageSparseFetch\
    ImageSparseGather\
    ImageSparseDrefGather\
    ImageSparseTexelsResident\
    NoLine\
    AtomicFlagTestAndSet\
    AtomicFlagClear\
    ImageSparseRead\
    SizeOf\
    TypePipeStorage\
    ConstantPipeStorage\
    CreatePipeFromPipeStorage\
    GetKernelLocalSizeForSubgroupCount\
    GetKernelMaxNumSubgroups\
    TypeNamedBarrier\
    NamedBarrierInitialize\
    MemoryNamedBarrier\
    ModuleProcessed\
    ExecutionModeId\
    DecorateId\
    GroupNonUniformElect\
    GroupNonUniformAll\
    GroupNonUniformAny\
    GroupNonUniformAllEqual\
    GroupNonUniformBroadcast\
    GroupNonUniformBroadcastFirst\
    GroupNonUniformBallot\
    GroupNonUniformInverseBallot\
    GroupNonUniformBallotBitExtract\
    GroupNonUniformBallotBitCount\
    GroupNonUniformBallotFindLSB\
    GroupNonUniformBallotFindMSB\
    GroupNonUniformShuffle\
    GroupNonUniformShuffleXor\
    GroupNonUniformShuffleUp\
    GroupNonUniformShuffleDown\
    GroupNonUniformIAdd\
    GroupNonUniformFAdd\
    GroupNonUniformIMul\
    GroupNonUniformFMul\
    GroupNonUniformSMin\
    GroupNonUniformUMin\
    GroupNonUniformFMin\
    GroupNonUniformSMax\
    GroupNonUniformUMax\
    GroupNonUniformFMax\
    GroupNonUniformBitwiseAnd\
    GroupNonUniformBitwiseOr\
    GroupNonUniformBitwiseXor\
    GroupNonUniformLogicalAnd\
    GroupNonUniformLogicalOr\
    GroupNonUniformLogicalXor\
    GroupNonUniformQuadBroadcast\
    GroupNonUniformQuadSwap\
    CopyLogical\
    PtrEqual\
    PtrNotEqual\
    PtrDiff\
    ColorAttachmentReadEXT\
    DepthAttachmentReadEXT\
    StencilAttachmentReadEXT\
    TypeTensorARM\
    TensorReadARM\
    TensorWriteARM\
    TensorQuerySizeARM\
    GraphConstantARM\
    GraphEntryPointARM\
    GraphARM\
    GraphInputARM\
    GraphSetOutputARM\
    GraphEndARM\
    TypeGraphARM\
    BitcastExtractEXT\
    TerminateInvocation\
    TypeUntypedPointerKHR\
    UntypedVariableKHR\
    UntypedAccessChainKHR\
    UntypedInBoundsAccessChainKHR\
    SubgroupBallotKHR\
    SubgroupFirstInvocationKHR\
    UntypedPtrAccessChainKHR\
    UntypedInBoundsPtrAccessChainKHR\
    UntypedArrayLengthKHR\
    UntypedPrefetchKHR\
    FmaKHR\
    SubgroupAllKHR\
    SubgroupAnyKHR\
    SubgroupAllEqualKHR\
    GroupNonUniformRotateKHR\
    SubgroupReadInvocationKHR\
    ExtInstWithForwardRefsKHR\
    UntypedGroupAsyncCopyKHR\
    TraceRayKHR\
    ExecuteCallableKHR\
    ConvertUToAccelerationStructureKHR\
    IgnoreIntersectionKHR\
    TerminateRayKHR\
    SDot\
    UDot\
    SUDot\
    SDotAccSat\
    UDotAccSat\
    SUDotAccSat\
    TypeCooperativeMatrixKHR\
    CooperativeMatrixLoadKHR\
    CooperativeMatrixStoreKHR\
    CooperativeMatrixMulAddKHR\
    CooperativeMatrixLengthKHR\
    ConstantCompositeReplicateEXT\
    SpecConstantCompositeReplicateEXT\
    CompositeConstructReplicateEXT\
    TypeRayQueryKHR\
    RayQueryInitializeKHR\
    RayQueryTerminateKHR\
    RayQueryGenerateIntersectionKHR\
    RayQueryConfirmIntersectionKHR\
    RayQueryProceedKHR\
    RayQueryGetIntersectionTypeKHR\
    ImageSampleWeightedQCOM\
    ImageBoxFilterQCOM\
    ImageBlockMatchSSDQCOM\
    ImageBlockMatchSADQCOM\
    BitCastArrayQCOM\
    ImageBlockMatchWindowSSDQCOM\
    ImageBlockMatchWindowSADQCOM\
    ImageBlockMatchGatherSSDQCOM\
    ImageBlockMatchGatherSADQCOM\
    CompositeConstructCoopMatQCOM\
    CompositeExtractCoopMatQCOM\
    ExtractSubArrayQCOM\
    GroupIAddNonUniformAMD\
    GroupFAddNonUniformAMD\
    GroupFMinNonUniformAMD\
    GroupUMinNonUniformAMD\
    GroupSMinNonUniformAMD\
    GroupFMaxNonUniformAMD\
    GroupUMaxNonUniformAMD\
    GroupSMaxNonUniformAMD\
    FragmentMaskFetchAMD\
    FragmentFetchAMD\
    ReadClockKHR\
    AllocateNodePayloadsAMDX\
    EnqueueNodePayloadsAMDX\
    TypeNodePayloadArrayAMDX\
    FinishWritingNodePayloadAMDX\
    NodePayloadArrayLengthAMDX\
    IsNodePayloadValidAMDX\
    ConstantStringAMDX\
    SpecConstantStringAMDX\
    GroupNonUniformQuadAllKHR\
    GroupNonUniformQuadAnyKHR\
    TypeBufferEXT\
    BufferPointerEXT\
    AbortKHR\
    UntypedImageTexelPointerEXT\
    MemberDecorateIdEXT\
    ConstantSizeOfEXT\
    ConstantDataKHR\
    SpecConstantDataKHR\
    PoisonKHR\
    FreezeKHR\
    HitObjectRecordHitMotionNV\
    HitObjectRecordHitWithIndexMotionNV\
    HitObjectRecordMissMotionNV\
    HitObjectGetWorldToObjectNV\
    HitObjectGetObjectToWorldNV\
    HitObjectGetObjectRayDirectionNV\
    HitObjectGetObjectRayOriginNV\
    HitObjectTraceRayMotionNV\
    HitObjectGetShaderRecordBufferHandleNV\
    HitObjectGetShaderBindingTableRecordIndexNV\
    HitObjectRecordEmptyNV\
    HitObjectTraceRayNV\
    HitObjectRecordHitNV\
    HitObjectRecordHitWithIndexNV\
    HitObjectRecordMissNV\
    HitObjectExecuteShaderNV\
    HitObjectGetCurrentTimeNV\
    HitObjectGetAttributesNV\
    HitObjectGetHitKindNV\
    HitObjectGetPrimitiveIndexNV\
    HitObjectGetGeometryIndexNV\
    HitObjectGetInstanceIdNV\
    HitObjectGetInstanceCustomIndexNV\
    HitObjectGetWorldRayDirectionNV\
    HitObjectGetWorldRayOriginNV\
    HitObjectGetRayTMaxNV\
    HitObjectGetRayTMinNV\
    HitObjectIsEmptyNV\
    HitObjectIsHitNV\
    HitObjectIsMissNV\
    ReorderThreadWithHitObjectNV\
    ReorderThreadWithHintNV\
    TypeHitObjectNV\
    ImageSampleFootprintNV\
    TypeVectorIdEXT\
    CooperativeVectorMatrixMulNV\
    CooperativeVectorOuterProductAccumulateNV\
    CooperativeVectorReduceSumAccumulateNV\
    CooperativeVectorMatrixMulAddNV\
    CooperativeMatrixConvertNV\
    EmitMeshTasksEXT\
    SetMeshOutputsEXT\
    GroupNonUniformPartitionEXT\
    WritePackedPrimitiveIndices4x8NV\
    FetchMicroTriangleVertexPositionNV\
    FetchMicroTriangleVertexBarycentricNV\
    CooperativeVectorLoadNV\
    CooperativeVectorStoreNV\
    HitObjectRecordFromQueryEXT\
    HitObjectRecordMissEXT\
    HitObjectRecordMissMotionEXT\
    HitObjectGetIntersectionTriangleVertexPositionsEXT\
    HitObjectGetRayFlagsEXT\
    HitObjectSetShaderBindingTableRecordIndexEXT\
    HitObjectReorderExecuteShaderEXT\
    HitObjectTraceReorderExecuteEXT\
    HitObjectTraceMotionReorderExecuteEXT\
    TypeHitObjectEXT\
    ReorderThreadWithHintEXT\
    ReorderThreadWithHitObjectEXT\
    HitObjectTraceRayEXT\
    HitObjectTraceRayMotionEXT\
    HitObjectRecordEmptyEXT\
    HitObjectExecuteShaderEXT\
    HitObjectGetCurrentTimeEXT\
    HitObjectGetAttributesEXT\
    HitObjectGetHitKindEXT\
    HitObjectGetPrimitiveIndexEXT\
    HitObjectGetGeometryIndexEXT\
    HitObjectGetInstanceIdEXT\
    HitObjectGetInstanceCustomIndexEXT\
    HitObjectGetObjectRayOriginEXT\
    HitObjectGetObjectRayDirectionEXT\
    HitObjectGetWorldRayDirectionEXT\
    HitObjectGetWorldRayOriginEXT\
    HitObjectGetObjectToWorldEXT\
    HitObjectGetWorldToObjectEXT\
    HitObjectGetRayTMaxEXT\
    ReportIntersectionKHR\
    IgnoreIntersectionNV\
    TerminateRayNV\
    TraceNV\
    TraceMotionNV\
    TraceRayMotionNV\
    RayQueryGetIntersectionTriangleVertexPositionsKHR\
    TypeAccelerationStructureKHR\
    ExecuteCallableNV\
    RayQueryGetIntersectionClusterIdNV\
    HitObjectGetClusterIdNV\
    HitObjectGetRayTMinEXT\
    HitObjectGetShaderBindingTableRecordIndexEXT\
    HitObjectGetShaderRecordBufferHandleEXT\
    HitObjectIsEmptyEXT\
    HitObjectIsHitEXT\
    HitObjectIsMissEXT\
    TypeCooperativeMatrixNV\
    CooperativeMatrixLoadNV\
    CooperativeMatrixStoreNV\
    CooperativeMatrixMulAddNV\
    CooperativeMatrixLengthNV\
    BeginInvocationInterlockEXT\
    EndInvocationInterlockEXT\
    CooperativeMatrixReduceNV\
    CooperativeMatrixLoadTensorNV\
    CooperativeMatrixStoreTensorNV\
    CooperativeMatrixPerElementOpNV\
    TypeTensorLayoutNV\
    TypeTensorViewNV\
    CreateTensorLayoutNV\
    TensorLayoutSetDimensionNV\
    TensorLayoutSetStrideNV\
    TensorLayoutSliceNV\
    TensorLayoutSetClampValueNV\
    CreateTensorViewNV\
    TensorViewSetDimensionNV\
    TensorViewSetStrideNV\
    DemoteToHelperInvocation\
    IsHelperInvocationEXT\
    TensorViewSetClipNV\
    TensorLayoutSetBlockSizeNV\
    CooperativeMatrixTransposeNV\
    ConvertUToImageNV\
    ConvertUToSamplerNV\
    ConvertImageToUNV\
    ConvertSamplerToUNV\
    ConvertUToSampledImageNV\
    ConvertSampledImageToUNV\
    SamplerImageAddressingModeNV\
    RawAccessChainNV\
    RayQueryGetIntersectionSpherePositionNV\
    RayQueryGetIntersectionSphereRadiusNV\
    RayQueryGetIntersectionLSSPositionsNV\
    RayQueryGetIntersectionLSSRadiiNV\
    RayQueryGetIntersectionLSSHitValueNV\
    HitObjectGetSpherePositionNV\
    HitObjectGetSphereRadiusNV\
    HitObjectGetLSSPositionsNV\
    HitObjectGetLSSRadiiNV\
    HitObjectIsSphereHitNV\
    HitObjectIsLSSHitNV\
    RayQueryIsSphereHitNV\
    RayQueryIsLSSHitNV\
    SubgroupShuffleINTEL\
    SubgroupShuffleDownINTEL\
    SubgroupShuffleUpINTEL\
    SubgroupShuffleXorINTEL\
    SubgroupBlockReadINTEL\
    SubgroupBlockWriteINTEL\
    SubgroupImageBlockReadINTEL\
    SubgroupImageBlockWriteINTEL\
    SubgroupImageMediaBlockReadINTEL\
    SubgroupImageMediaBlockWriteINTEL\
    UCountLeadingZerosINTEL\
    UCountTrailingZerosINTEL\
    AbsISubINTEL\
    AbsUSubINTEL\
    IAddSatINTEL\
    UAddSatINTEL\
    IAverageINTEL\
    UAverageINTEL\
    IAverageRoundedINTEL\
    UAverageRoundedINTEL\
    ISubSatINTEL\
    USubSatINTEL\
    IMul32x16INTEL\
    UMul32x16INTEL\
    ConstantFunctionPointerINTEL\
    FunctionPointerCallINTEL\
    AsmTargetINTEL\
    AsmINTEL\
    AsmCallINTEL\
    AtomicFMinEXT\
    AtomicFMaxEXT\
    AssumeTrueKHR\
    ExpectKHR\
    DecorateString\
    MemberDecorateString\
    VmeImageINTEL\
    TypeVmeImageINTEL\
    TypeAvcImePayloadINTEL\
    TypeAvcRefPayloadINTEL\
    TypeAvcSicPayloadINTEL\
    TypeAvcMcePayloadINTEL\
    TypeAvcMceResultINTEL\
    TypeAvcImeResultINTEL\
    TypeAvcImeResultSingleReferenceStreamoutINTEL\
    TypeAvcImeResultDualReferenceStreamoutINTEL\
    TypeAvcImeSingleReferenceStreaminINTEL\
    TypeAvcImeDualReferenceStreaminINTEL\
    TypeAvcRefResultINTEL\
    TypeAvcSicResultINTEL\
    SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL\
    SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL\
    SubgroupAvcMceGetDefaultInterShapePenaltyINTEL\
    SubgroupAvcMceSetInterShapePenaltyINTEL\
    SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL\
    SubgroupAvcMceSetInterDirectionPenaltyINTEL\
    SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL\
    SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL\
    SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL\
    SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL\
    SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL\
    SubgroupAvcMceSetMotionVectorCostFunctionINTEL\
    SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL\
    SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL\
    SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL\
    SubgroupAvcMceSetAcOnlyHaarINTEL\
    SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL\
    SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL\
    SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL\
    SubgroupAvcMceConvertToImePayloadINTEL\
    SubgroupAvcMceConvertToImeResultINTEL\
    SubgroupAvcMceConvertToRefPayloadINTEL\
    SubgroupAvcMceConvertToRefResultINTEL\
    SubgroupAvcMceConvertToSicPayloadINTEL\
    SubgroupAvcMceConvertToSicResultINTEL\
    SubgroupAvcMceGetMotionVectorsINTEL\
    SubgroupAvcMceGetInterDistortionsINTEL\
    SubgroupAvcMceGetBestInterDistortionsINTEL\
    SubgroupAvcMceGetInterMajorShapeINTEL\
    SubgroupAvcMceGetInterMinorShapeINTEL\
    SubgroupAvcMceGetInterDirectionsINTEL\
    SubgroupAvcMceGetInterMotionVectorCountINTEL\
    SubgroupAvcMceGetInterReferenceIdsINTEL\
    SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL\
    SubgroupAvcImeInitializeINTEL\
    SubgroupAvcImeSetSingleReferenceINTEL\
    SubgroupAvcImeSetDualReferenceINTEL\
    SubgroupAvcImeRefWindowSizeINTEL\
    SubgroupAvcImeAdjustRefOffsetINTEL\
    SubgroupAvcImeConvertToMcePayloadINTEL\
    SubgroupAvcImeSetMaxMotionVectorCountINTEL\
    SubgroupAvcImeSetUnidirectionalMixDisableINTEL\
    SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL\
    SubgroupAvcImeSetWeightedSadINTEL\
    SubgroupAvcImeEvaluateWithSingleReferenceINTEL\
    SubgroupAvcImeEvaluateWithDualReferenceINTEL\
    SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL\
    SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL\
    SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL\
    SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL\
    SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL\
    SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL\
    SubgroupAvcImeConvertToMceResultINTEL\
    SubgroupAvcImeGetSingleReferenceStreaminINTEL\
    SubgroupAvcImeGetDualReferenceStreaminINTEL\
    SubgroupAvcImeStripSingleReferenceStreamoutINTEL\
    SubgroupAvcImeStripDualReferenceStreamoutINTEL\
    SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL\
    SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL\
    SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL\
    SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL\
    SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL\
    SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL\
    SubgroupAvcImeGetBorderReachedINTEL\
    SubgroupAvcImeGetTruncatedSearchIndicationINTEL\
    SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL\
    SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL\
    SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL\
    SubgroupAvcFmeInitializeINTEL\
    SubgroupAvcBmeInitializeINTEL\
    SubgroupAvcRefConvertToMcePayloadINTEL\
    SubgroupAvcRefSetBidirectionalMixDisableINTEL\
    SubgroupAvcRefSetBilinearFilterEnableINTEL\
    SubgroupAvcRefEvaluateWithSingleReferenceINTEL\
    SubgroupAvcRefEvaluateWithDualReferenceINTEL\
    SubgroupAvcRefEvaluateWithMultiReferenceINTEL\
    SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL\
    SubgroupAvcRefConvertToMceResultINTEL\
    SubgroupAvcSicInitializeINTEL\
    SubgroupAvcSicConfigureSkcINTEL\
    SubgroupAvcSicConfigureIpeLumaINTEL\
    SubgroupAvcSicConfigureIpeLumaChromaINTEL\
    SubgroupAvcSicGetMotionVectorMaskINTEL\
    SubgroupAvcSicConvertToMcePayloadINTEL\
    SubgroupAvcSicSetIntraLumaShapePenaltyINTEL\
    SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL\
    SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL\
    SubgroupAvcSicSetBilinearFilterEnableINTEL\
    SubgroupAvcSicSetSkcForwardTransformEnableINTEL\
    SubgroupAvcSicSetBlockBasedRawSkipSadINTEL\
    SubgroupAvcSicEvaluateIpeINTEL\
    SubgroupAvcSicEvaluateWithSingleReferenceINTEL\
    SubgroupAvcSicEvaluateWithDualReferenceINTEL\
    SubgroupAvcSicEvaluateWithMultiReferenceINTEL\
    SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL\
    SubgroupAvcSicConvertToMceResultINTEL\
    SubgroupAvcSicGetIpeLumaShapeINTEL\
    SubgroupAvcSicGetBestIpeLumaDistortionINTEL\
    SubgroupAvcSicGetBestIpeChromaDistortionINTEL\
    SubgroupAvcSicGetPackedIpeLumaModesINTEL\
    SubgroupAvcSicGetIpeChromaModeINTEL\
    SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL\
    SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL\
    SubgroupAvcSicGetInterRawSadsINTEL\
    VariableLengthArrayINTEL\
    SaveMemoryINTEL\
    RestoreMemoryINTEL\
    ArbitraryFloatSinCosPiALTERA\
    ArbitraryFloatCastALTERA\
    ArbitraryFloatCastFromIntALTERA\
    ArbitraryFloatCastToIntALTERA\
    ArbitraryFloatAddALTERA\
    ArbitraryFloatSubALTERA\
    ArbitraryFloatMulALTERA\
    ArbitraryFloatDivALTERA\
    ArbitraryFloatGTALTERA\
    ArbitraryFloatGEALTERA\
    ArbitraryFloatLTALTERA\
    ArbitraryFloatLEALTERA\
    ArbitraryFloatEQALTERA\
    ArbitraryFloatRecipALTERA\
    ArbitraryFloatRSqrtALTERA\
    ArbitraryFloatCbrtALTERA\
    ArbitraryFloatHypotALTERA\
    ArbitraryFloatSqrtALTERA\
    ArbitraryFloatLogINTEL\
    ArbitraryFloatLog2INTEL\
    ArbitraryFloatLog10INTEL\
    ArbitraryFloatLog1pINTEL\
    ArbitraryFloatExpINTEL\
    ArbitraryFloatExp2INTEL\
    ArbitraryFloatExp10INTEL\
    ArbitraryFloatExpm1INTEL\
    ArbitraryFloatSinINTEL\
    ArbitraryFloatCosINTEL\
    ArbitraryFloatSinCosINTEL\
    ArbitraryFloatSinPiINTEL\
    ArbitraryFloatCosPiINTEL\
    ArbitraryFloatASinINTEL\
    ArbitraryFloatASinPiINTEL\
    ArbitraryFloatACosINTEL\
    ArbitraryFloatACosPiINTEL\
    ArbitraryFloatATanINTEL\
    ArbitraryFloatATanPiINTEL\
    ArbitraryFloatATan2INTEL\
    ArbitraryFloatPowINTEL\
    ArbitraryFloatPowRINTEL\
    ArbitraryFloatPowNINTEL\
    LoopControlINTEL\
    AliasDomainDeclINTEL\
    AliasScopeDeclINTEL\
    AliasScopeListDeclINTEL\
    FixedSqrtALTERA\
    FixedRecipALTERA\
    FixedRsqrtALTERA\
    FixedSinALTERA\
    FixedCosALTERA\
    FixedSinCosALTERA\
    FixedSinPiALTERA\
    FixedCosPiALTERA\
    FixedSinCosPiALTERA\
    FixedLogALTERA\
    FixedExpALTERA\
    PtrCastToCrossWorkgroupALTERA\
    CrossWorkgroupCastToPtrALTERA\
    ReadPipeBlockingALTERA\
    WritePipeBlockingALTERA\
    FPGARegALTERA\
    RayQueryGetRayTMinKHR\
    RayQueryGetRayFlagsKHR\
    RayQueryGetIntersectionTKHR\
    RayQueryGetIntersectionInstanceCustomIndexKHR\
    RayQueryGetIntersectionInstanceIdKHR\
    RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR\
    RayQueryGetIntersectionGeometryIndexKHR\
    RayQueryGetIntersectionPrimitiveIndexKHR\
    RayQueryGetIntersectionBarycentricsKHR\
    RayQueryGetIntersectionFrontFaceKHR\
    RayQueryGetIntersectionCandidateAABBOpaqueKHR\
    RayQueryGetIntersectionObjectRayDirectionKHR\
    RayQueryGetIntersectionObjectRayOriginKHR\
    RayQueryGetWorldRayDirectionKHR\
    RayQueryGetWorldRayOriginKHR\
    RayQueryGetIntersectionObjectToWorldKHR\
    RayQueryGetIntersectionWorldToObjectKHR\
    AtomicFAddEXT\
    TypeBufferSurfaceINTEL\
    TypeStructContinuedINTEL\
    ConstantCompositeContinuedINTEL\
    SpecConstantCompositeContinuedINTEL\
    CompositeConstructContinuedINTEL\
    ConvertFToBF16INTEL\
    ConvertBF16ToFINTEL\
    ControlBarrierArriveINTEL\
    ControlBarrierWaitINTEL\
    ArithmeticFenceEXT\
    TaskSequenceCreateALTERA\
    TaskSequenceAsyncALTERA\
    TaskSequenceGetALTERA\
    TaskSequenceReleaseALTERA\
    TypeTaskSequenceALTERA\
    SubgroupBlockPrefetchINTEL\
    Subgroup2DBlockLoadINTEL\
    Subgroup2DBlockLoadTransformINTEL\
    Subgroup2DBlockLoadTransposeINTEL\
    Subgroup2DBlockPrefetchINTEL\
    Subgroup2DBlockStoreINTEL\
    SubgroupMatrixMultiplyAccumulateINTEL\
    BitwiseFunctionINTEL\
    UntypedVariableLengthArrayINTEL\
    ConditionalExtensionINTEL\
    ConditionalEntryPointINTEL\
    ConditionalCapabilityINTEL\
    SpecConstantTargetINTEL\
    SpecConstantArchitectureINTEL\
    SpecConstantCapabilitiesINTEL\
    ConditionalCopyObjectINTEL\
    PredicatedLoadINTEL\
    PredicatedStoreINTEL\
    GroupIMulKHR\
    GroupFMulKHR\
    GroupBitwiseAndKHR\
    GroupBitwiseOrKHR\
    GroupBitwiseXorKHR\
    GroupLogicalAndKHR\
    GroupLogicalOrKHR\
    GroupLogicalXorKHR\
    RoundFToTF32INTEL\
    MaskedGatherINTEL\
    MaskedScatterINTEL\
    ConvertHandleToImageINTEL\
    ConvertHandleToSamplerINTEL\
    ConvertHandleToSampledImageINTEL\
    FDot2MixAcc32VALVE\
    FDot2MixAcc16VALVE\
    FDot4MixAcc32VALVE\
    ArbitraryFloatAddINTEL\
    ArbitraryFloatCastFromIntINTEL\
    ArbitraryFloatCastINTEL\
    ArbitraryFloatCastToIntINTEL\
    ArbitraryFloatCbrtINTEL\
    ArbitraryFloatDivINTEL\
    ArbitraryFloatEQINTEL\
    ArbitraryFloatGEINTEL\
    ArbitraryFloatGTINTEL\
    ArbitraryFloatHypotINTEL\
    ArbitraryFloatLEINTEL\
    ArbitraryFloatLTINTEL\
    ArbitraryFloatMulINTEL\
    ArbitraryFloatRSqrtINTEL\
    ArbitraryFloatRecipINTEL\
    ArbitraryFloatSinCosPiINTEL\
    ArbitraryFloatSqrtINTEL\
    ArbitraryFloatSubINTEL\
    CrossWorkgroupCastToPtrINTEL\
    DecorateStringGOOGLE\
    DemoteToHelperInvocationEXT\
    FPGARegINTEL\
    FixedCosINTEL\
    FixedCosPiINTEL\
    FixedExpINTEL\
    FixedLogINTEL\
    FixedRecipINTEL\
    FixedRsqrtINTEL\
    FixedSinCosINTEL\
    FixedSinCosPiINTEL\
    FixedSinINTEL\
    FixedSinPiINTEL\
    FixedSqrtINTEL\
    GroupNonUniformPartitionNV\
    MemberDecorateStringGOOGLE\
    PtrCastToCrossWorkgroupINTEL\
    RayQueryGetClusterIdNV\
    ReadPipeBlockingINTEL\
    ReportIntersectionNV\
    SDotAccSatKHR\
    SDotKHR\
    SUDotAccSatKHR\
    SUDotKHR\
    TaskSequenceAsyncINTEL\
    TaskSequenceCreateINTEL\
    TaskSequenceGetINTEL\
    TaskSequenceReleaseINTEL\
    TypeAccelerationStructureNV\
    TypeCooperativeVectorNV\
    TypeTaskSequenceINTEL\
    UDotAccSatKHR\
    UDotKHR\
    WritePipeBlockingINTEL\
    Op\
    None\
    Bias\
    Lod\
    Grad\
    ConstOffset\
    Offset\
    ConstOffsets\
    Sample\
    MinLod\
    MakeTexelAvailable\
    MakeTexelVisible\
    NonPrivateTexel\
    VolatileTexel\
    SignExtend\
    ZeroExtend\
    Nontemporal\
    Offsets\
    MakeTexelAvailableKHR\
    MakeTexelVisibleKHR\
    NonPrivateTexelKHR\
    VolatileTexelKHR\
    ImageOperands\
    NotNaN\
    NotInf\
    NSZ\
    AllowRecip\
    Fast\
    AllowContract\
    AllowReassoc\
    AllowTransform\
    AllowContractFastINTEL\
    AllowReassocINTEL\
    FPFastMathMode\
    Flatten\
    DontFlatten\
    SelectionControl\
    Unroll\
    DontUnroll\
    DependencyInfinite\
    DependencyLength\
    MinIterations\
    MaxIterations\
    IterationMultiple\
    PeelCount\
    PartialCount\
    InitiationIntervalALTERA\
    MaxConcurrencyALTERA\
    DependencyArrayALTERA\
    PipelineEnableALTERA\
    LoopCoalesceALTERA\
    MaxInterleavingALTERA\
    SpeculatedIterationsALTERA\
    NoFusionALTERA\
    LoopCountALTERA\
    MaxReinvocationDelayALTERA\
    DependencyArrayINTEL\
    InitiationIntervalINTEL\
    LoopCoalesceINTEL\
    LoopCountINTEL\
    MaxConcurrencyINTEL\
    MaxInterleavingINTEL\
    MaxReinvocationDelayINTEL\
    NoFusionINTEL\
    PipelineEnableINTEL\
    SpeculatedIterationsINTEL\
    LoopControl\
    Inline\
    DontInline\
    Pure\
    Const\
    OptNoneEXT\
    OptNoneINTEL\
    FunctionControl\
    Relaxed\
    Acquire\
    Release\
    AcquireRelease\
    SequentiallyConsistent\
    UniformMemory\
    SubgroupMemory\
    WorkgroupMemory\
    CrossWorkgroupMemory\
    AtomicCounterMemory\
    ImageMemory\
    OutputMemory\
    MakeAvailable\
    MakeVisible\
    Volatile\
    MakeAvailableKHR\
    MakeVisibleKHR\
    OutputMemoryKHR\
    MemorySemantics\
    Aligned\
    MakePointerAvailable\
    MakePointerVisible\
    NonPrivatePointer\
    AliasScopeINTELMask\
    NoAliasINTELMask\
    MakePointerAvailableKHR\
    MakePointerVisibleKHR\
    NonPrivatePointerKHR\
    MemoryAccess\
    CmdExecTime\
    KernelProfilingInfo\
    NoneKHR\
    OpaqueKHR\
    NoOpaqueKHR\
    TerminateOnFirstHitKHR\
    SkipClosestHitShaderKHR\
    CullBackFacingTrianglesKHR\
    CullFrontFacingTrianglesKHR\
    CullOpaqueKHR\
    CullNoOpaqueKHR\
    SkipTrianglesKHR\
    SkipAABBsKHR\
    ForceOpacityMicromap2StateEXT\
    SkipBuiltinPrimitivesNV\
    RayFlags\
    Vertical2Pixels\
    Vertical4Pixels\
    Horizontal2Pixels\
    Horizontal4Pixels\
    FragmentShadingRate\
    RobustnessPerComponentNV\
    RobustnessPerElementNV\
    RawAccessChainOperands\
    Unknown\
    ESSL\
    GLSL\
    OpenCL_C\
    OpenCL_CPP\
    HLSL\
    CPP_for_OpenCL\
    SYCL\
    HERO_C\
    NZSL\
    WGSL\
    Slang\
    Zig\
    Rust\
    SourceLanguage\
    Vertex\
    TessellationControl\
    TessellationEvaluation\
    Geometry\
    Fragment\
    GLCompute\
    Kernel\
    TaskNV\
    MeshNV\
    RayGenerationKHR\
    IntersectionKHR\
    AnyHitKHR\
    ClosestHitKHR\
    MissKHR\
    CallableKHR\
    TaskEXT\
    MeshEXT\
    AnyHitNV\
    CallableNV\
    ClosestHitNV\
    IntersectionNV\
    MissNV\
    RayGenerationNV\
    ExecutionModel\
    Logical\
    Physical32\
    Physical64\
    PhysicalStorageBuffer64\
    PhysicalStorageBuffer64EXT\
    AddressingModel\
    Simple\
    GLSL450\
    OpenCL\
    Vulkan\
    VulkanKHR\
    Invocations\
    SpacingEqual\
    SpacingFractionalEven\
    SpacingFractionalOdd\
    VertexOrderCw\
    VertexOrderCcw\
    PixelCenterInteger\
    OriginUpperLeft\
    OriginLowerLeft\
    EarlyFragmentTests\
    PointMode\
    Xfb\
    DepthReplacing\
    DepthGreater\
    DepthLess\
    DepthUnchanged\
    LocalSize\
    LocalSizeHint\
    InputPoints\
    InputLines\
    InputLinesAdjacency\
    Triangles\
    InputTrianglesAdjacency\
    Quads\
    Isolines\
    OutputVertices\
    OutputPoints\
    OutputLineStrip\
    OutputTriangleStrip\
    VecTypeHint\
    ContractionOff\
    Initializer\
    Finalizer\
    SubgroupSize\
    SubgroupsPerWorkgroup\
    SubgroupsPerWorkgroupId\
    LocalSizeId\
    LocalSizeHintId\
    NonCoherentColorAttachmentReadEXT\
    NonCoherentDepthAttachmentReadEXT\
    NonCoherentStencilAttachmentReadEXT\
    SubgroupUniformControlFlowKHR\
    PostDepthCoverage\
    DenormPreserve\
    DenormFlushToZero\
    SignedZeroInfNanPreserve\
    RoundingModeRTE\
    RoundingModeRTZ\
    NonCoherentTileAttachmentReadQCOM\
    TileShadingRateQCOM\
    EarlyAndLateFragmentTestsAMD\
    StencilRefReplacingEXT\
    CoalescingAMDX\
    IsApiEntryAMDX\
    MaxNodeRecursionAMDX\
    StaticNumWorkgroupsAMDX\
    ShaderIndexAMDX\
    MaxNumWorkgroupsAMDX\
    StencilRefUnchangedFrontAMD\
    StencilRefGreaterFrontAMD\
    StencilRefLessFrontAMD\
    StencilRefUnchangedBackAMD\
    StencilRefGreaterBackAMD\
    StencilRefLessBackAMD\
    QuadDerivativesKHR\
    RequireFullQuadsKHR\
    SharesInputWithAMDX\
    ArithmeticPoisonKHR\
    OutputLinesEXT\
    OutputPrimitivesEXT\
    DerivativeGroupQuadsKHR\
    DerivativeGroupLinearKHR\
    OutputTrianglesEXT\
    PixelInterlockOrderedEXT\
    PixelInterlockUnorderedEXT\
    SampleInterlockOrderedEXT\
    SampleInterlockUnorderedEXT\
    ShadingRateInterlockOrderedEXT\
    ShadingRateInterlockUnorderedEXT\
    Shader64BitIndexingEXT\
    SharedLocalMemorySizeINTEL\
    RoundingModeRTPINTEL\
    RoundingModeRTNINTEL\
    FloatingPointModeALTINTEL\
    FloatingPointModeIEEEINTEL\
    MaxWorkgroupSizeINTEL\
    MaxWorkDimINTEL\
    NoGlobalOffsetINTEL\
    NumSIMDWorkitemsINTEL\
    SchedulerTargetFmaxMhzINTEL\
    MaximallyReconvergesKHR\
    FPFastMathDefault\
    StreamingInterfaceINTEL\
    RegisterMapInterfaceINTEL\
    NamedBarrierCountINTEL\
    MaximumRegistersINTEL\
    MaximumRegistersIdINTEL\
    NamedMaximumRegistersINTEL\
    DerivativeGroupLinearNV\
    DerivativeGroupQuadsNV\
    OutputLinesNV\
    OutputPrimitivesNV\
    OutputTrianglesNV\
    UniformConstant\
    Input\
    Uniform\
    Output\
    Workgroup\
    CrossWorkgroup\
    Private\
    Generic\
    PushConstant\
    AtomicCounter\
    StorageBuffer\
    TileImageEXT\
    TileAttachmentQCOM\
    NodePayloadAMDX\
    CallableDataKHR\
    IncomingCallableDataKHR\
    RayPayloadKHR\
    HitAttributeKHR\
    IncomingRayPayloadKHR\
    ShaderRecordBufferKHR\
    PhysicalStorageBuffer\
    HitObjectAttributeNV\
    TaskPayloadWorkgroupEXT\
    HitObjectAttributeEXT\
    CodeSectionINTEL\
    DeviceOnlyALTERA\
    HostOnlyALTERA\
    CallableDataNV\
    DeviceOnlyINTEL\
    HitAttributeNV\
    HostOnlyINTEL\
    IncomingCallableDataNV\
    IncomingRayPayloadNV\
    PhysicalStorageBufferEXT\
    RayPayloadNV\
    ShaderRecordBufferNV\
    StorageClass\
    1D\
    2D\
    3D\
    Cube\
    Rect\
    Buffer\
    SubpassData\
    TileImageDataEXT\
    Dim\
    ClampToEdge\
    Clamp\
    Repeat\
    RepeatMirrored\
    SamplerAddressingMode\
    Nearest\
    Linear\
    SamplerFilterMode\
    Rgba32f\
    Rgba16f\
    R32f\
    Rgba8\
    Rgba8Snorm\
    Rg32f\
    Rg16f\
    R11fG11fB10f\
    R16f\
    Rgba16\
    Rgb10A2\
    Rg16\
    Rg8\
    R16\
    R8\
    Rgba16Snorm\
    Rg16Snorm\
    Rg8Snorm\
    R16Snorm\
    R8Snorm\
    Rgba32i\
    Rgba16i\
    Rgba8i\
    R32i\
    Rg32i\
    Rg16i\
    Rg8i\
    R16i\
    R8i\
    Rgba32ui\
    Rgba16ui\
    Rgba8ui\
    R32ui\
    Rgb10a2ui\
    Rg32ui\
    Rg16ui\
    Rg8ui\
    R16ui\
    R8ui\
    R64ui\
    R64i\
    ImageFormat\
    R\
    A\
    RG\
    RA\
    RGB\
    RGBA\
    BGRA\
    ARGB\
    Intensity\
    Luminance\
    Rx\
    RGx\
    RGBx\
    Depth\
    DepthStencil\
    sRGB\
    sRGBx\
    sRGBA\
    sBGRA\
    ABGR\
    ImageChannelOrder\
    SnormInt8\
    SnormInt16\
    UnormInt8\
    UnormInt16\
    UnormShort565\
    UnormShort555\
    UnormInt101010\
    SignedInt8\
    SignedInt16\
    SignedInt32\
    UnsignedInt8\
    UnsignedInt16\
    UnsignedInt32\
    HalfFloat\
    Float\
    UnormInt24\
    UnormInt101010_2\
    UnormInt10X6EXT\
    UnsignedIntRaw10EXT\
    UnsignedIntRaw12EXT\
    UnormInt2_101010EXT\
    UnsignedInt10X6EXT\
    UnsignedInt12X4EXT\
    UnsignedInt14X2EXT\
    UnormInt12X4EXT\
    UnormInt14X2EXT\
    ImageChannelDataType\
    RTE\
    RTZ\
    RTP\
    RTN\
    FPRoundingMode\
    Preserve\
    FlushToZero\
    FPDenormMode\
    TRN\
    TRN_ZERO\
    RND\
    RND_ZERO\
    RND_INF\
    RND_MIN_INF\
    RND_CONV\
    RND_CONV_ODD\
    QuantizationModes\
    IEEE\
    ALT\
    FPOperationMode\
    WRAP\
    SAT\
    SAT_ZERO\
    SAT_SYM\
    OverflowModes\
    Export\
    Import\
    LinkOnceODR\
    WeakAMD\
    LinkageType\
    ReadOnly\
    WriteOnly\
    ReadWrite\
    AccessQualifier\
    NoneINTEL\
    ReadINTEL\
    WriteINTEL\
    ReadWriteINTEL\
    HostAccessQualifier\
    Zext\
    Sext\
    ByVal\
    Sret\
    NoAlias\
    NoCapture\
    NoWrite\
    NoReadWrite\
    RuntimeAlignedALTERA\
    RuntimeAlignedINTEL\
    FunctionParameterAttribute\
    RelaxedPrecision\
    SpecId\
    Block\
    BufferBlock\
    RowMajor\
    ColMajor\
    ArrayStride\
    MatrixStride\
    GLSLShared\
    GLSLPacked\
    CPacked\
    BuiltIn\
    NoPerspective\
    Flat\
    Patch\
    Centroid\
    Invariant\
    Restrict\
    Aliased\
    Coherent\
    NonWritable\
    NonReadable\
    UniformId\
    SaturatedConversion\
    Stream\
    Location\
    Component\
    Index\
    Binding\
    DescriptorSet\
    XfbBuffer\
    XfbStride\
    FuncParamAttr\
    LinkageAttributes\
    NoContraction\
    InputAttachmentIndex\
    Alignment\
    MaxByteOffset\
    AlignmentId\
    MaxByteOffsetId\
    SaturatedToLargestFloat8NormalConversionEXT\
    NoSignedWrap\
    NoUnsignedWrap\
    WeightTextureQCOM\
    BlockMatchTextureQCOM\
    BlockMatchSamplerQCOM\
    ExplicitInterpAMD\
    NodeSharesPayloadLimitsWithAMDX\
    NodeMaxPayloadsAMDX\
    TrackFinishWritingAMDX\
    PayloadNodeNameAMDX\
    PayloadNodeBaseIndexAMDX\
    PayloadNodeSparseArrayAMDX\
    PayloadNodeArraySizeAMDX\
    PayloadDispatchIndirectAMDX\
    ArrayStrideIdEXT\
    OffsetIdEXT\
    UTFEncodedKHR\
    OverrideCoverageNV\
    PassthroughNV\
    ViewportRelativeNV\
    SecondaryViewportRelativeNV\
    PerPrimitiveEXT\
    PerViewNV\
    PerTaskNV\
    PerVertexKHR\
    NonUniform\
    RestrictPointer\
    AliasedPointer\
    MemberOffsetNV\
    HitObjectShaderRecordBufferNV\
    HitObjectShaderRecordBufferEXT\
    BankNV\
    BindlessSamplerNV\
    BindlessImageNV\
    BoundSamplerNV\
    BoundImageNV\
    SIMTCallINTEL\
    ReferencedIndirectlyINTEL\
    ClobberINTEL\
    SideEffectsINTEL\
    VectorComputeVariableINTEL\
    FuncParamIOKindINTEL\
    VectorComputeFunctionINTEL\
    StackCallINTEL\
    GlobalVariableOffsetINTEL\
    CounterBuffer\
    UserSemantic\
    UserTypeGOOGLE\
    FunctionRoundingModeINTEL\
    FunctionDenormModeINTEL\
    RegisterALTERA\
    MemoryALTERA\
    NumbanksALTERA\
    BankwidthALTERA\
    MaxPrivateCopiesALTERA\
    SinglepumpALTERA\
    DoublepumpALTERA\
    MaxReplicatesALTERA\
    SimpleDualPortALTERA\
    MergeALTERA\
    BankBitsALTERA\
    ForcePow2DepthALTERA\
    StridesizeALTERA\
    WordsizeALTERA\
    TrueDualPortALTERA\
    BurstCoalesceALTERA\
    CacheSizeALTERA\
    DontStaticallyCoalesceALTERA\
    PrefetchALTERA\
    StallEnableALTERA\
    FuseLoopsInFunctionALTERA\
    MathOpDSPModeALTERA\
    AliasScopeINTEL\
    NoAliasINTEL\
    BufferLocationALTERA\
    IOPipeStorageALTERA\
    FunctionFloatingPointModeINTEL\
    SingleElementVectorINTEL\
    VectorComputeCallableFunctionINTEL\
    MediaBlockIOINTEL\
    StallFreeALTERA\
    FPMaxErrorDecorationINTEL\
    LatencyControlLabelALTERA\
    LatencyControlConstraintALTERA\
    ConduitKernelArgumentALTERA\
    RegisterMapKernelArgumentALTERA\
    MMHostInterfaceAddressWidthALTERA\
    MMHostInterfaceDataWidthALTERA\
    MMHostInterfaceLatencyALTERA\
    MMHostInterfaceReadWriteModeALTERA\
    MMHostInterfaceMaxBurstALTERA\
    MMHostInterfaceWaitRequestALTERA\
    StableKernelArgumentALTERA\
    HostAccessINTEL\
    InitModeALTERA\
    ImplementInRegisterMapALTERA\
    ConditionalINTEL\
    CacheControlLoadINTEL\
    CacheControlStoreINTEL\
    AliasedPointerEXT\
    BankBitsINTEL\
    BankwidthINTEL\
    BufferLocationINTEL\
    BurstCoalesceINTEL\
    CacheSizeINTEL\
    ConduitKernelArgumentINTEL\
    DontStaticallyCoalesceINTEL\
    DoublepumpINTEL\
    ForcePow2DepthINTEL\
    FuseLoopsInFunctionINTEL\
    HlslCounterBufferGOOGLE\
    HlslSemanticGOOGLE\
    IOPipeStorageINTEL\
    ImplementInRegisterMapINTEL\
    InitModeINTEL\
    LatencyControlConstraintINTEL\
    LatencyControlLabelINTEL\
    MMHostInterfaceAddressWidthINTEL\
    MMHostInterfaceDataWidthINTEL\
    MMHostInterfaceLatencyINTEL\
    MMHostInterfaceMaxBurstINTEL\
    MMHostInterfaceReadWriteModeINTEL\
    MMHostInterfaceWaitRequestINTEL\
    MathOpDSPModeINTEL\
    MaxPrivateCopiesINTEL\
    MaxReplicatesINTEL\
    MemoryINTEL\
    MergeINTEL\
    NonUniformEXT\
    NumbanksINTEL\
    PerPrimitiveNV\
    PerVertexNV\
    PrefetchINTEL\
    RegisterINTEL\
    RegisterMapKernelArgumentINTEL\
    RestrictPointerEXT\
    SimpleDualPortINTEL\
    SinglepumpINTEL\
    StableKernelArgumentINTEL\
    StallEnableINTEL\
    StallFreeINTEL\
    StridesizeINTEL\
    TrueDualPortINTEL\
    WordsizeINTEL\
    Decoration\
    Position\
    PointSize\
    ClipDistance\
    CullDistance\
    VertexId\
    InstanceId\
    PrimitiveId\
    InvocationId\
    Layer\
    ViewportIndex\
    TessLevelOuter\
    TessLevelInner\
    TessCoord\
    PatchVertices\
    FragCoord\
    PointCoord\
    FrontFacing\
    SampleId\
    SamplePosition\
    SampleMask\
    FragDepth\
    HelperInvocation\
    NumWorkgroups\
    WorkgroupSize\
    WorkgroupId\
    LocalInvocationId\
    GlobalInvocationId\
    LocalInvocationIndex\
    WorkDim\
    GlobalSize\
    EnqueuedWorkgroupSize\
    GlobalOffset\
    GlobalLinearId\
    SubgroupMaxSize\
    NumSubgroups\
    NumEnqueuedSubgroups\
    SubgroupId\
    SubgroupLocalInvocationId\
    VertexIndex\
    InstanceIndex\
    CoreIDARM\
    CoreCountARM\
    CoreMaxIDARM\
    WarpIDARM\
    WarpMaxIDARM\
    SubgroupEqMask\
    SubgroupGeMask\
    SubgroupGtMask\
    SubgroupLeMask\
    SubgroupLtMask\
    BaseVertex\
    BaseInstance\
    DrawIndex\
    PrimitiveShadingRateKHR\
    DeviceIndex\
    ViewIndex\
    ShadingRateKHR\
    TileOffsetQCOM\
    TileDimensionQCOM\
    TileApronSizeQCOM\
    BaryCoordNoPerspAMD\
    BaryCoordNoPerspCentroidAMD\
    BaryCoordNoPerspSampleAMD\
    BaryCoordSmoothAMD\
    BaryCoordSmoothCentroidAMD\
    BaryCoordSmoothSampleAMD\
    BaryCoordPullModelAMD\
    FragStencilRefEXT\
    RemainingRecursionLevelsAMDX\
    SamplerHeapEXT\
    ResourceHeapEXT\
    ViewportMaskNV\
    SecondaryPositionNV\
    SecondaryViewportMaskNV\
    PositionPerViewNV\
    ViewportMaskPerViewNV\
    FullyCoveredEXT\
    TaskCountNV\
    PrimitiveCountNV\
    PrimitiveIndicesNV\
    ClipDistancePerViewNV\
    CullDistancePerViewNV\
    LayerPerViewNV\
    MeshViewCountNV\
    MeshViewIndicesNV\
    BaryCoordKHR\
    BaryCoordNoPerspKHR\
    FragSizeEXT\
    FragInvocationCountEXT\
    PrimitivePointIndicesEXT\
    PrimitiveLineIndicesEXT\
    PrimitiveTriangleIndicesEXT\
    CullPrimitiveEXT\
    LaunchIdKHR\
    LaunchSizeKHR\
    WorldRayOriginKHR\
    WorldRayDirectionKHR\
    ObjectRayOriginKHR\
    ObjectRayDirectionKHR\
    RayTminKHR\
    RayTmaxKHR\
    InstanceCustomIndexKHR\
    ObjectToWorldKHR\
    WorldToObjectKHR\
    HitTNV\
    HitKindKHR\
    CurrentRayTimeNV\
    HitTriangleVertexPositionsKHR\
    HitMicroTriangleVertexPositionsNV\
    HitMicroTriangleVertexBarycentricsNV\
    IncomingRayFlagsKHR\
    RayGeometryIndexKHR\
    HitIsSphereNV\
    HitIsLSSNV\
    HitSpherePositionNV\
    WarpsPerSMNV\
    SMCountNV\
    WarpIDNV\
    SMIDNV\
    HitLSSPositionsNV\
    HitKindFrontFacingMicroTriangleNV\
    HitKindBackFacingMicroTriangleNV\
    HitSphereRadiusNV\
    HitLSSRadiiNV\
    ClusterIDNV\
    CullMaskKHR\
    BaryCoordNV\
    BaryCoordNoPerspNV\
    FragmentSizeNV\
    HitKindNV\
    IncomingRayFlagsNV\
    InstanceCustomIndexNV\
    InvocationsPerPixelNV\
    LaunchIdNV\
    LaunchSizeNV\
    ObjectRayDirectionNV\
    ObjectRayOriginNV\
    ObjectToWorldNV\
    RayTmaxNV\
    RayTminNV\
    SubgroupEqMaskKHR\
    SubgroupGeMaskKHR\
    SubgroupGtMaskKHR\
    SubgroupLeMaskKHR\
    SubgroupLtMaskKHR\
    WorldRayDirectionNV\
    WorldRayOriginNV\
    WorldToObjectNV\
    CrossDevice\
    Device\
    Subgroup\
    Invocation\
    QueueFamily\
    ShaderCallKHR\
    QueueFamilyKHR\
    Scope\
    Reduce\
    InclusiveScan\
    ExclusiveScan\
    ClusteredReduce\
    PartitionedReduceEXT\
    PartitionedInclusiveScanEXT\
    PartitionedExclusiveScanEXT\
    PartitionedExclusiveScanNV\
    PartitionedInclusiveScanNV\
    PartitionedReduceNV\
    GroupOperation\
    NoWait\
    WaitKernel\
    WaitWorkGroup\
    KernelEnqueueFlags\
    Matrix\
    Shader\
    Tessellation\
    Addresses\
    Linkage\
    Vector16\
    Float16Buffer\
    Float16\
    Float64\
    Int64\
    Int64Atomics\
    ImageBasic\
    ImageReadWrite\
    ImageMipmap\
    Pipes\
    Groups\
    DeviceEnqueue\
    LiteralSampler\
    AtomicStorage\
    Int16\
    TessellationPointSize\
    GeometryPointSize\
    ImageGatherExtended\
    StorageImageMultisample\
    UniformBufferArrayDynamicIndexing\
    SampledImageArrayDynamicIndexing\
    StorageBufferArrayDynamicIndexing\
    StorageImageArrayDynamicIndexing\
    ImageCubeArray\
    SampleRateShading\
    ImageRect\
    SampledRect\
    GenericPointer\
    Int8\
    InputAttachment\
    SparseResidency\
    Sampled1D\
    Image1D\
    SampledCubeArray\
    SampledBuffer\
    ImageBuffer\
    ImageMSArray\
    StorageImageExtendedFormats\
    ImageQuery\
    DerivativeControl\
    InterpolationFunction\
    TransformFeedback\
    GeometryStreams\
    StorageImageReadWithoutFormat\
    StorageImageWriteWithoutFormat\
    MultiViewport\
    SubgroupDispatch\
    NamedBarrier\
    PipeStorage\
    GroupNonUniform\
    GroupNonUniformVote\
    GroupNonUniformArithmetic\
    GroupNonUniformShuffleRelative\
    GroupNonUniformClustered\
    GroupNonUniformQuad\
    ShaderLayer\
    ShaderViewportIndex\
    UniformDecoration\
    CoreBuiltinsARM\
    TileImageColorReadAccessEXT\
    TileImageDepthReadAccessEXT\
    TileImageStencilReadAccessEXT\
    TensorsARM\
    StorageTensorArrayDynamicIndexingARM\
    StorageTensorArrayNonUniformIndexingARM\
    CooperativeMatrixLayoutsARM\
    Float8EXT\
    Float8CooperativeMatrixEXT\
    Float6EXT\
    Float4EXT\
    Float8UnsignedE8M0EXT\
    MXInt8EXT\
    FragmentShadingRateKHR\
    DrawParameters\
    WorkgroupMemoryExplicitLayoutKHR\
    WorkgroupMemoryExplicitLayout8BitAccessKHR\
    WorkgroupMemoryExplicitLayout16BitAccessKHR\
    SubgroupVoteKHR\
    StorageBuffer16BitAccess\
    UniformAndStorageBuffer16BitAccess\
    StoragePushConstant16\
    StorageInputOutput16\
    DeviceGroup\
    MultiView\
    VariablePointersStorageBuffer\
    VariablePointers\
    AtomicStorageOps\
    SampleMaskPostDepthCoverage\
    StorageBuffer8BitAccess\
    UniformAndStorageBuffer8BitAccess\
    StoragePushConstant8\
    RayQueryProvisionalKHR\
    RayQueryKHR\
    UntypedPointersKHR\
    RayTraversalPrimitiveCullingKHR\
    RayTracingKHR\
    TextureSampleWeightedQCOM\
    TextureBoxFilterQCOM\
    TextureBlockMatchQCOM\
    TileShadingQCOM\
    CooperativeMatrixConversionQCOM\
    TextureBlockMatch2QCOM\
    Float16ImageAMD\
    ImageGatherBiasLodAMD\
    FragmentMaskAMD\
    StencilExportEXT\
    ImageReadWriteLodAMD\
    Int64ImageEXT\
    ShaderClockKHR\
    ShaderEnqueueAMDX\
    QuadControlKHR\
    Int4TypeINTEL\
    Int4CooperativeMatrixINTEL\
    BFloat16TypeKHR\
    BFloat16DotProductKHR\
    BFloat16CooperativeMatrixKHR\
    DescriptorHeapEXT\
    PoisonFreezeKHR\
    WeakLinkageAMD\
    SampleMaskOverrideCoverageNV\
    GeometryShaderPassthroughNV\
    ShaderViewportIndexLayerEXT\
    ShaderViewportMaskNV\
    ShaderStereoViewNV\
    PerViewAttributesNV\
    FragmentFullyCoveredEXT\
    MeshShadingNV\
    ImageFootprintNV\
    MeshShadingEXT\
    FragmentBarycentricKHR\
    ComputeDerivativeGroupQuadsKHR\
    FragmentDensityEXT\
    GroupNonUniformPartitionedEXT\
    ShaderNonUniform\
    RuntimeDescriptorArray\
    InputAttachmentArrayDynamicIndexing\
    UniformTexelBufferArrayDynamicIndexing\
    StorageTexelBufferArrayDynamicIndexing\
    UniformBufferArrayNonUniformIndexing\
    SampledImageArrayNonUniformIndexing\
    StorageBufferArrayNonUniformIndexing\
    StorageImageArrayNonUniformIndexing\
    InputAttachmentArrayNonUniformIndexing\
    UniformTexelBufferArrayNonUniformIndexing\
    StorageTexelBufferArrayNonUniformIndexing\
    RayTracingPositionFetchKHR\
    RayTracingNV\
    RayTracingMotionBlurNV\
    VulkanMemoryModel\
    VulkanMemoryModelDeviceScope\
    PhysicalStorageBufferAddresses\
    ComputeDerivativeGroupLinearKHR\
    RayTracingProvisionalKHR\
    CooperativeMatrixNV\
    FragmentShaderSampleInterlockEXT\
    FragmentShaderShadingRateInterlockEXT\
    ShaderSMBuiltinsNV\
    FragmentShaderPixelInterlockEXT\
    DisplacementMicromapNV\
    RayTracingOpacityMicromapEXT\
    ShaderInvocationReorderNV\
    ShaderInvocationReorderEXT\
    BindlessTextureNV\
    RayQueryPositionFetchKHR\
    CooperativeVectorNV\
    AtomicFloat16VectorNV\
    RayTracingDisplacementMicromapNV\
    RawAccessChainsNV\
    RayTracingSpheresGeometryNV\
    RayTracingLinearSweptSpheresGeometryNV\
    PushConstantBanksNV\
    LongVectorEXT\
    CooperativeMatrixReductionsNV\
    CooperativeMatrixConversionsNV\
    CooperativeMatrixPerElementOperationsNV\
    CooperativeMatrixTensorAddressingNV\
    CooperativeMatrixBlockLoadsNV\
    CooperativeVectorTrainingNV\
    RayTracingClusterAccelerationStructureNV\
    TensorAddressingNV\
    SubgroupBufferBlockIOINTEL\
    SubgroupImageBlockIOINTEL\
    SubgroupImageMediaBlockIOINTEL\
    RoundToInfinityINTEL\
    FloatingPointModeINTEL\
    IntegerFunctions2INTEL\
    FunctionPointersINTEL\
    IndirectReferencesINTEL\
    AtomicFloat32MinMaxEXT\
    AtomicFloat64MinMaxEXT\
    AtomicFloat16MinMaxEXT\
    VectorComputeINTEL\
    VectorAnyINTEL\
    ExpectAssumeKHR\
    SubgroupAvcMotionEstimationINTEL\
    SubgroupAvcMotionEstimationIntraINTEL\
    SubgroupAvcMotionEstimationChromaINTEL\
    FunctionFloatControlINTEL\
    FPGAMemoryAttributesALTERA\
    FPFastMathModeINTEL\
    ArbitraryPrecisionIntegersALTERA\
    ArbitraryPrecisionFloatingPointALTERA\
    UnstructuredLoopControlsINTEL\
    FPGALoopControlsALTERA\
    KernelAttributesINTEL\
    FPGAKernelAttributesINTEL\
    FPGAMemoryAccessesALTERA\
    FPGAClusterAttributesALTERA\
    LoopFuseALTERA\
    FPGADSPControlALTERA\
    MemoryAccessAliasingINTEL\
    FPGAInvocationPipeliningAttributesALTERA\
    FPGABufferLocationALTERA\
    ArbitraryPrecisionFixedPointALTERA\
    USMStorageClassesALTERA\
    RuntimeAlignedAttributeALTERA\
    IOPipesALTERA\
    BlockingPipesALTERA\
    DotProductInputAll\
    DotProductInput4x8Bit\
    DotProductInput4x8BitPacked\
    DotProduct\
    RayCullMaskKHR\
    CooperativeMatrixKHR\
    ReplicatedCompositesEXT\
    BitInstructions\
    FloatControls2\
    FMAKHR\
    AtomicFloat32AddEXT\
    AtomicFloat64AddEXT\
    LongCompositesINTEL\
    AtomicFloat16AddEXT\
    DebugInfoModuleINTEL\
    BFloat16ConversionINTEL\
    SplitBarrierINTEL\
    FPGAClusterAttributesV2ALTERA\
    FPGAKernelAttributesv2INTEL\
    TaskSequenceALTERA\
    FPMaxErrorINTEL\
    FPGALatencyControlALTERA\
    FPGAArgumentInterfacesALTERA\
    GlobalVariableHostAccessINTEL\
    GlobalVariableFPGADecorationsALTERA\
    SubgroupBufferPrefetchINTEL\
    Subgroup2DBlockIOINTEL\
    Subgroup2DBlockTransformINTEL\
    Subgroup2DBlockTransposeINTEL\
    TernaryBitwiseFunctionINTEL\
    SpecConditionalINTEL\
    FunctionVariantsINTEL\
    PredicatedIOINTEL\
    RoundedDivideSqrtINTEL\
    GroupUniformArithmeticKHR\
    TensorFloat32RoundingINTEL\
    MaskedGatherScatterINTEL\
    CacheControlsINTEL\
    RegisterLimitsINTEL\
    BindlessImagesINTEL\
    DotProductFloat16AccFloat32VALVE\
    DotProductFloat16AccFloat16VALVE\
    DotProductBFloat16AccVALVE\
    DotProductFloat8AccFloat32VALVE\
    ArbitraryPrecisionFixedPointINTEL\
    ArbitraryPrecisionFloatingPointINTEL\
    ArbitraryPrecisionIntegersINTEL\
    BlockingPipesINTEL\
    ComputeDerivativeGroupLinearNV\
    ComputeDerivativeGroupQuadsNV\
    DotProductInput4x8BitKHR\
    DotProductInput4x8BitPackedKHR\
    DotProductInputAllKHR\
    DotProductKHR\
    FPGAArgumentInterfacesINTEL\
    FPGABufferLocationINTEL\
    FPGAClusterAttributesINTEL\
    FPGAClusterAttributesV2INTEL\
    FPGADSPControlINTEL\
    FPGAInvocationPipeliningAttributesINTEL\
    FPGALatencyControlINTEL\
    FPGALoopControlsINTEL\
    FPGAMemoryAccessesINTEL\
    FPGAMemoryAttributesINTEL\
    FragmentBarycentricNV\
    GlobalVariableFPGADecorationsINTEL\
    GroupNonUniformPartitionedNV\
    IOPipesINTEL\
    InputAttachmentArrayDynamicIndexingEXT\
    InputAttachmentArrayNonUniformIndexingEXT\
    LoopFuseINTEL\
    PhysicalStorageBufferAddressesEXT\
    RuntimeAlignedAttributeINTEL\
    RuntimeDescriptorArrayEXT\
    SampledImageArrayNonUniformIndexingEXT\
    ShaderNonUniformEXT\
    ShaderViewportIndexLayerNV\
    ShadingRateNV\
    StorageBufferArrayNonUniformIndexingEXT\
    StorageImageArrayNonUniformIndexingEXT\
    StorageTexelBufferArrayDynamicIndexingEXT\
    StorageTexelBufferArrayNonUniformIndexingEXT\
    StorageUniform16\
    StorageUniformBufferBlock16\
    TaskSequenceINTEL\
    USMStorageClassesINTEL\
    UniformBufferArrayNonUniformIndexingEXT\
    UniformTexelBufferArrayDynamicIndexingEXT\
    UniformTexelBufferArrayNonUniformIndexingEXT\
    VulkanMemoryModelDeviceScopeKHR\
    VulkanMemoryModelKHR\
    RayQueryCandidateIntersectionKHR\
    RayQueryCommittedIntersectionKHR\
    RayQueryIntersection\
    RayQueryCommittedIntersectionNoneKHR\
    RayQueryCommittedIntersectionTriangleKHR\
    RayQueryCommittedIntersectionGeneratedKHR\
    RayQueryCommittedIntersectionType\
    RayQueryCandidateIntersectionTriangleKHR\
    RayQueryCandidateIntersectionAABBKHR\
    RayQueryCandidateIntersectionType\
    PackedVectorFormat4x8Bit\
    PackedVectorFormat4x8BitKHR\
    PackedVectorFormat\
    MatrixASignedComponentsKHR\
    MatrixBSignedComponentsKHR\
    MatrixCSignedComponentsKHR\
    MatrixResultSignedComponentsKHR\
    SaturatingAccumulationKHR\
    CooperativeMatrixOperands\
    RowMajorKHR\
    ColumnMajorKHR\
    RowBlockedInterleavedARM\
    ColumnBlockedInterleavedARM\
    CooperativeMatrixLayout\
    MatrixAKHR\
    MatrixBKHR\
    MatrixAccumulatorKHR\
    CooperativeMatrixUse\
    Row\
    Column\
    2x2\
    CooperativeMatrixReduce\
    Undefined\
    TensorClampMode\
    TensorView\
    DecodeFunc\
    TensorAddressingOperands\
    InitOnDeviceReprogramALTERA\
    InitOnDeviceResetALTERA\
    InitOnDeviceReprogramINTEL\
    InitOnDeviceResetINTEL\
    InitializationModeQualifier\
    UncachedINTEL\
    CachedINTEL\
    StreamingINTEL\
    InvalidateAfterReadINTEL\
    ConstCachedINTEL\
    LoadCacheControl\
    WriteThroughINTEL\
    WriteBackINTEL\
    StoreCacheControl\
    AutoINTEL\
    NamedMaximumNumberOfRegisters\
    MatrixASignedComponentsINTEL\
    MatrixBSignedComponentsINTEL\
    MatrixCBFloat16INTEL\
    MatrixResultBFloat16INTEL\
    MatrixAPackedInt8INTEL\
    MatrixBPackedInt8INTEL\
    MatrixAPackedInt4INTEL\
    MatrixBPackedInt4INTEL\
    MatrixATF32INTEL\
    MatrixBTF32INTEL\
    MatrixAPackedFloat16INTEL\
    MatrixBPackedFloat16INTEL\
    MatrixAPackedBFloat16INTEL\
    MatrixBPackedBFloat16INTEL\
    MatrixMultiplyAccumulateOperands\
    BFloat16KHR\
    Float8E4M3EXT\
    Float8E5M2EXT\
    Float6E2M3EXT\
    Float6E3M2EXT\
    Float4E2M1EXT\
    FPEncoding\
    RowMajorNV\
    ColumnMajorNV\
    InferencingOptimalNV\
    TrainingOptimalNV\
    CooperativeVectorMatrixLayout\
    Float16NV\
    Float32NV\
    Float64NV\
    SignedInt8NV\
    SignedInt16NV\
    SignedInt32NV\
    SignedInt64NV\
    UnsignedInt8NV\
    UnsignedInt16NV\
    UnsignedInt32NV\
    UnsignedInt64NV\
    SignedInt8PackedNV\
    UnsignedInt8PackedNV\
    FloatE4M3NV\
    FloatE5M2NV\
    ComponentType\
    NoneARM\
    NontemporalARM\
    OutOfBoundsValueARM\
    MakeElementAvailableARM\
    MakeElementVisibleARM\
    NonPrivateElementARM\
    TensorOperands\
    acos\
    acosh\
    acospi\
    asin\
    asinh\
    asinpi\
    atan\
    atan2\
    atanh\
    atanpi\
    atan2pi\
    cbrt\
    ceil\
    copysign\
    cos\
    cosh\
    cospi\
    erfc\
    erf\
    exp\
    exp2\
    exp10\
    expm1\
    fabs\
    fdim\
    floor\
    fma\
    fmax\
    fmin\
    fmod\
    fract\
    frexp\
    hypot\
    ilogb\
    ldexp\
    lgamma\
    lgamma_r\
    log\
    log2\
    log10\
    log1p\
    logb\
    mad\
    maxmag\
    minmag\
    modf\
    nan\
    nextafter\
    pow\
    pown\
    powr\
    remainder\
    remquo\
    rint\
    rootn\
    round\
    rsqrt\
    sin\
    sincos\
    sinh\
    sinpi\
    sqrt\
    tan\
    tanh\
    tanpi\
    tgamma\
    trunc\
    half_cos\
    half_divide\
    half_exp\
    half_exp2\
    half_exp10\
    half_log\
    half_log2\
    half_log10\
    half_powr\
    half_recip\
    half_rsqrt\
    half_sin\
    half_sqrt\
    half_tan\
    native_cos\
    native_divide\
    native_exp\
    native_exp2\
    native_exp10\
    native_log\
    native_log2\
    native_log10\
    native_powr\
    native_recip\
    native_rsqrt\
    native_sin\
    native_sqrt\
    native_tan\
    fclamp\
    degrees\
    fmax_common\
    fmin_common\
    mix\
    radians\
    step\
    smoothstep\
    sign\
    cross\
    distance\
    length\
    normalize\
    fast_distance\
    fast_length\
    fast_normalize\
    s_abs\
    s_abs_diff\
    s_add_sat\
    u_add_sat\
    s_hadd\
    u_hadd\
    s_rhadd\
    u_rhadd\
    s_clamp\
    u_clamp\
    clz\
    ctz\
    s_mad_hi\
    u_mad_sat\
    s_mad_sat\
    s_max\
    u_max\
    s_min\
    u_min\
    s_mul_hi\
    rotate\
    s_sub_sat\
    u_sub_sat\
    u_upsample\
    s_upsample\
    popcount\
    s_mad24\
    u_mad24\
    s_mul24\
    u_mul24\
    vloadn\
    vstoren\
    vload_half\
    vload_halfn\
    vstore_half\
    vstore_half_r\
    vstore_halfn\
    vstore_halfn_r\
    vloada_halfn\
    vstorea_halfn\
    vstorea_halfn_r\
    shuffle\
    shuffle2\
    printf\
    prefetch\
    bitselect\
    select\
    u_abs\
    u_abs_diff\
    u_mul_hi\
    u_mad_hi\
    OpenClStd\
    Round\
    RoundEven\
    Trunc\
    FAbs\
    SAbs\
    FSign\
    SSign\
    Floor\
    Ceil\
    Fract\
    Radians\
    Degrees\
    Sin\
    Cos\
    Tan\
    Asin\
    Acos\
    Atan\
    Sinh\
    Cosh\
    Tanh\
    Asinh\
    Acosh\
    Atanh\
    Atan2\
    Pow\
    Exp\
    Log\
    Exp2\
    Log2\
    Sqrt\
    InverseSqrt\
    Determinant\
    MatrixInverse\
    Modf\
    ModfStruct\
    FMin\
    UMin\
    SMin\
    FMax\
    UMax\
    SMax\
    FClamp\
    UClamp\
    SClamp\
    FMix\
    IMix\
    Step\
    SmoothStep\
    Fma\
    Frexp\
    FrexpStruct\
    Ldexp\
    PackSnorm4x8\
    PackUnorm4x8\
    PackSnorm2x16\
    PackUnorm2x16\
    PackHalf2x16\
    PackDouble2x32\
    UnpackSnorm2x16\
    UnpackUnorm2x16\
    UnpackHalf2x16\
    UnpackSnorm4x8\
    UnpackUnorm4x8\
    UnpackDouble2x32\
    Length\
    Distance\
    Cross\
    Normalize\
    FaceForward\
    Reflect\
    Refract\
    FindILsb\
    FindSMsb\
    FindUMsb\
    InterpolateAtCentroid\
    InterpolateAtSample\
    InterpolateAtOffset\
    NMin\
    NMax\
    NClamp\
    GlslStd450\
    DebugInfoNone\
    DebugCompilationUnit\
    DebugTypeBasic\
    DebugTypePointer\
    DebugTypeQualifier\
    DebugTypeArray\
    DebugTypeVector\
    DebugTypedef\
    DebugTypeFunction\
    DebugTypeEnum\
    DebugTypeComposite\
    DebugTypeMember\
    DebugTypeInheritance\
    DebugTypePtrToMember\
    DebugTypeTemplate\
    DebugTypeTemplateParameter\
    DebugTypeTemplateTemplateParameter\
    DebugTypeTemplateParameterPack\
    DebugGlobalVariable\
    DebugFunctionDeclaration\
    DebugFunction\
    DebugLexicalBlock\
    DebugLexicalBlockDiscriminator\
    DebugScope\
    DebugNoScope\
    DebugInlinedAt\
    DebugLocalVariable\
    DebugInlinedVariable\
    DebugDeclare\
    DebugValue\
    DebugOperation\
    DebugExpression\
    DebugMacroDef\
    DebugMacroUndef\
    DebugImportedEntity\
    DebugSource\
    DebugModuleINTEL\
    OpenClDebugInfo\
    FlagIsProtected\
    FlagIsPrivate\
    FlagIsPublic\
    FlagIsLocal\
    FlagIsDefinition\
    FlagFwdDecl\
    FlagArtificial\
    FlagExplicit\
    FlagPrototyped\
    FlagObjectPointer\
    FlagStaticMember\
    FlagIndirectVariable\
    FlagLValueReference\
    FlagRValueReference\
    FlagIsOptimized\
    FlagIsEnumClass\
    FlagTypePassByValue\
    FlagTypePassByReference\
    FlagUnknownPhysicalLayout\
    DebugInfoFlags\
    Unspecified\
    Address\
    Boolean\
    Signed\
    SignedChar\
    Unsigned\
    UnsignedChar\
    DebugBaseTypeAttributeEncoding\
    Class\
    Structure\
    Union\
    DebugCompositeType\
    ConstType\
    VolatileType\
    RestrictType\
    AtomicType\
    Deref\
    Plus\
    Minus\
    PlusUconst\
    BitPiece\
    Swap\
    Xderef\
    StackValue\
    Constu\
    ImportedModule\
    ImportedDeclaration\
    DebugFunctionDefinition\
    DebugSourceContinued\
    DebugLine\
    DebugNoLine\
    DebugBuildIdentifier\
    DebugStoragePath\
    DebugEntryPoint\
    DebugTypeMatrix\
    ShaderDebugInfo\
    IdentifierPossibleDuplicates\
    BuildIdentifierFlags\
    SPV_ALTERA_arbitrary_precision_fixed_point\
    SPV_ALTERA_arbitrary_precision_floating_point\
    SPV_ALTERA_arbitrary_precision_integers\
    SPV_ALTERA_blocking_pipes\
    SPV_ALTERA_fpga_argument_interfaces\
    SPV_ALTERA_fpga_buffer_location\
    SPV_ALTERA_fpga_cluster_attributes\
    SPV_ALTERA_fpga_dsp_control\
    SPV_ALTERA_fpga_invocation_pipelining_attributes\
    SPV_ALTERA_fpga_latency_control\
    SPV_ALTERA_fpga_loop_controls\
    SPV_ALTERA_fpga_memory_accesses\
    SPV_ALTERA_fpga_memory_attributes\
    SPV_ALTERA_fpga_reg\
    SPV_ALTERA_global_variable_fpga_decorations\
    SPV_ALTERA_io_pipes\
    SPV_ALTERA_loop_fuse\
    SPV_ALTERA_runtime_aligned\
    SPV_ALTERA_task_sequence\
    SPV_ALTERA_usm_storage_classes\
    SPV_AMDX_shader_enqueue\
    SPV_AMD_gpu_shader_half_float_fetch\
    SPV_AMD_shader_ballot\
    SPV_AMD_shader_early_and_late_fragment_tests\
    SPV_AMD_shader_explicit_vertex_parameter\
    SPV_AMD_shader_fragment_mask\
    SPV_AMD_shader_image_load_store_lod\
    SPV_AMD_texture_gather_bias_lod\
    SPV_AMD_weak_linkage\
    SPV_ARM_cooperative_matrix_layouts\
    SPV_ARM_core_builtins\
    SPV_ARM_graph\
    SPV_ARM_tensors\
    SPV_EXT_arithmetic_fence\
    SPV_EXT_bfloat16_arithmetic\
    SPV_EXT_demote_to_helper_invocation\
    SPV_EXT_descriptor_heap\
    SPV_EXT_descriptor_indexing\
    SPV_EXT_float8\
    SPV_EXT_fragment_fully_covered\
    SPV_EXT_fragment_invocation_density\
    SPV_EXT_fragment_shader_interlock\
    SPV_EXT_image_raw10_raw12\
    SPV_EXT_long_vector\
    SPV_EXT_mesh_shader\
    SPV_EXT_ocp_microscaling_types\
    SPV_EXT_opacity_micromap\
    SPV_EXT_optnone\
    SPV_EXT_physical_storage_buffer\
    SPV_EXT_relaxed_printf_string_address_space\
    SPV_EXT_replicated_composites\
    SPV_EXT_shader_64bit_indexing\
    SPV_EXT_shader_atomic_float16_add\
    SPV_EXT_shader_atomic_float_add\
    SPV_EXT_shader_atomic_float_min_max\
    SPV_EXT_shader_image_int64\
    SPV_EXT_shader_invocation_reorder\
    SPV_EXT_shader_stencil_export\
    SPV_EXT_shader_subgroup_partitioned\
    SPV_EXT_shader_tile_image\
    SPV_EXT_shader_viewport_index_layer\
    SPV_GOOGLE_decorate_string\
    SPV_GOOGLE_hlsl_functionality1\
    SPV_GOOGLE_user_type\
    SPV_INTEL_16bit_atomics\
    SPV_INTEL_2d_block_io\
    SPV_INTEL_arbitrary_precision_fixed_point\
    SPV_INTEL_arbitrary_precision_floating_point\
    SPV_INTEL_arbitrary_precision_integers\
    SPV_INTEL_arithmetic_fence\
    SPV_INTEL_bfloat16_arithmetic\
    SPV_INTEL_bfloat16_conversion\
    SPV_INTEL_bindless_images\
    SPV_INTEL_blocking_pipes\
    SPV_INTEL_cache_controls\
    SPV_INTEL_complex_float_mul_div\
    SPV_INTEL_debug_module\
    SPV_INTEL_device_barrier\
    SPV_INTEL_device_side_avc_motion_estimation\
    SPV_INTEL_fast_composite\
    SPV_INTEL_float4\
    SPV_INTEL_float_controls2\
    SPV_INTEL_fp_conversions\
    SPV_INTEL_fp_fast_math_mode\
    SPV_INTEL_fp_max_error\
    SPV_INTEL_fpga_argument_interfaces\
    SPV_INTEL_fpga_buffer_location\
    SPV_INTEL_fpga_cluster_attributes\
    SPV_INTEL_fpga_dsp_control\
    SPV_INTEL_fpga_invocation_pipelining_attributes\
    SPV_INTEL_fpga_latency_control\
    SPV_INTEL_fpga_loop_controls\
    SPV_INTEL_fpga_memory_accesses\
    SPV_INTEL_fpga_memory_attributes\
    SPV_INTEL_fpga_reg\
    SPV_INTEL_function_pointers\
    SPV_INTEL_function_variants\
    SPV_INTEL_global_variable_decorations\
    SPV_INTEL_global_variable_fpga_decorations\
    SPV_INTEL_global_variable_host_access\
    SPV_INTEL_hw_thread_queries\
    SPV_INTEL_inline_assembly\
    SPV_INTEL_int4\
    SPV_INTEL_io_pipes\
    SPV_INTEL_joint_matrix\
    SPV_INTEL_kernel_attributes\
    SPV_INTEL_long_composites\
    SPV_INTEL_long_constant_composite\
    SPV_INTEL_loop_fuse\
    SPV_INTEL_masked_gather_scatter\
    SPV_INTEL_maximum_registers\
    SPV_INTEL_media_block_io\
    SPV_INTEL_memory_access_aliasing\
    SPV_INTEL_optimization_hints\
    SPV_INTEL_optnone\
    SPV_INTEL_predicated_io\
    SPV_INTEL_rounded_divide_sqrt\
    SPV_INTEL_runtime_aligned\
    SPV_INTEL_shader_integer_functions2\
    SPV_INTEL_sigmoid\
    SPV_INTEL_split_barrier\
    SPV_INTEL_subgroup_buffer_prefetch\
    SPV_INTEL_subgroup_matrix_multiply_accumulate\
    SPV_INTEL_subgroup_matrix_multiply_accumulate_float4\
    SPV_INTEL_subgroup_matrix_multiply_accumulate_float8\
    SPV_INTEL_subgroup_requirements\
    SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate\
    SPV_INTEL_subgroups\
    SPV_INTEL_task_sequence\
    SPV_INTEL_tensor_float32_conversion\
    SPV_INTEL_ternary_bitwise_function\
    SPV_INTEL_token_type\
    SPV_INTEL_unstructured_loop_controls\
    SPV_INTEL_usm_storage_classes\
    SPV_INTEL_variable_length_array\
    SPV_INTEL_vector_compute\
    SPV_KHR_16bit_storage\
    SPV_KHR_8bit_storage\
    SPV_KHR_abort\
    SPV_KHR_bfloat16\
    SPV_KHR_bit_instructions\
    SPV_KHR_compute_shader_derivatives\
    SPV_KHR_constant_data\
    SPV_KHR_cooperative_matrix\
    SPV_KHR_device_group\
    SPV_KHR_expect_assume\
    SPV_KHR_float_controls\
    SPV_KHR_float_controls2\
    SPV_KHR_fma\
    SPV_KHR_fragment_shader_barycentric\
    SPV_KHR_fragment_shading_rate\
    SPV_KHR_integer_dot_product\
    SPV_KHR_linkonce_odr\
    SPV_KHR_maximal_reconvergence\
    SPV_KHR_multiview\
    SPV_KHR_no_integer_wrap_decoration\
    SPV_KHR_non_semantic_info\
    SPV_KHR_physical_storage_buffer\
    SPV_KHR_poison_freeze\
    SPV_KHR_post_depth_coverage\
    SPV_KHR_quad_control\
    SPV_KHR_ray_cull_mask\
    SPV_KHR_ray_query\
    SPV_KHR_ray_tracing\
    SPV_KHR_ray_tracing_position_fetch\
    SPV_KHR_relaxed_extended_instruction\
    SPV_KHR_shader_atomic_counter_ops\
    SPV_KHR_shader_ballot\
    SPV_KHR_shader_clock\
    SPV_KHR_shader_draw_parameters\
    SPV_KHR_storage_buffer_storage_class\
    SPV_KHR_subgroup_rotate\
    SPV_KHR_subgroup_uniform_control_flow\
    SPV_KHR_subgroup_vote\
    SPV_KHR_terminate_invocation\
    SPV_KHR_uniform_group_instructions\
    SPV_KHR_untyped_pointers\
    SPV_KHR_variable_pointers\
    SPV_KHR_vulkan_memory_model\
    SPV_KHR_workgroup_memory_explicit_layout\
    SPV_NVX_multiview_per_view_attributes\
    SPV_NV_bindless_texture\
    SPV_NV_cluster_acceleration_structure\
    SPV_NV_compute_shader_derivatives\
    SPV_NV_cooperative_matrix\
    SPV_NV_cooperative_matrix2\
    SPV_NV_cooperative_vector\
    SPV_NV_displacement_micromap\
    SPV_NV_fragment_shader_barycentric\
    SPV_NV_geometry_shader_passthrough\
    SPV_NV_linear_swept_spheres\
    SPV_NV_mesh_shader\
    SPV_NV_push_constant_bank\
    SPV_NV_raw_access_chains\
    SPV_NV_ray_tracing\
    SPV_NV_ray_tracing_motion_blur\
    SPV_NV_sample_mask_override_coverage\
    SPV_NV_shader_atomic_fp16_vector\
    SPV_NV_shader_image_footprint\
    SPV_NV_shader_invocation_reorder\
    SPV_NV_shader_sm_builtins\
    SPV_NV_shader_subgroup_partitioned\
    SPV_NV_shading_rate\
    SPV_NV_stereo_view_rendering\
    SPV_NV_tensor_addressing\
    SPV_NV_viewport_array2\
    SPV_QCOM_cooperative_matrix_conversion\
    SPV_QCOM_image_processing\
    SPV_QCOM_image_processing2\
    SPV_QCOM_tile_shading\
    SPV_VALVE_mixed_float_dot_product\
";
