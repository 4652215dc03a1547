//! Names, operands and requirements of the Khronos grammars. Made by `cargo xtask grammar`.

use crate::grammar::OperandKind::*;
use crate::grammar::rows::*;
use crate::{Capability, Entry, Enumeration, Extension, Operand};
use crate::Version::*;

pub static ENUMERATIONS: [Group; 69] = [
    group((20696, 2), (0, 879), (0, 932)), // Op
    group((20928, 13), (879, 17), (932, 21)), // ImageOperands
    group((21048, 14), (896, 9), (953, 11)), // FPFastMathMode
    group((21080, 16), (905, 3), (964, 3)), // SelectionControl
    group((21610, 11), (908, 20), (967, 30)), // LoopControl
    group((21668, 15), (928, 6), (997, 7)), // FunctionControl
    group((21921, 15), (934, 15), (1004, 19)), // MemorySemantics
    group((22097, 12), (949, 9), (1023, 12)), // MemoryAccess
    group((22120, 19), (958, 2), (1035, 2)), // KernelProfilingInfo
    group((22372, 8), (960, 12), (1037, 13)), // RayFlags
    group((22444, 19), (972, 4), (1050, 4)), // FragmentShadingRate
    group((22509, 22), (976, 3), (1054, 3)), // RawAccessChainOperands
    group((22612, 14), (979, 14), (1057, 14)), // SourceLanguage
    group((22866, 14), (993, 17), (1071, 23)), // ExecutionModel
    group((22956, 15), (1010, 4), (1094, 5)), // AddressingModel
    group((97, 11), (1014, 4), (1099, 5)), // MemoryModel
    group((118, 13), (1018, 98), (1104, 103)), // ExecutionMode
    group((25500, 12), (1116, 29), (1207, 38)), // StorageClass
    group((25559, 3), (1145, 8), (1245, 8)), // Dim
    group((25598, 21), (1153, 5), (1253, 5)), // SamplerAddressingMode
    group((25632, 17), (1158, 2), (1258, 2)), // SamplerFilterMode
    group((25893, 11), (1160, 42), (1260, 42)), // ImageFormat
    group((25992, 17), (1202, 20), (1302, 20)), // ImageChannelOrder
    group((26353, 20), (1222, 26), (1322, 26)), // ImageChannelDataType
    group((26385, 14), (1248, 4), (1348, 4)), // FPRoundingMode
    group((26418, 12), (1252, 2), (1352, 2)), // FPDenormMode
    group((26490, 17), (1254, 8), (1354, 8)), // QuantizationModes
    group((26514, 15), (1262, 2), (1362, 2)), // FPOperationMode
    group((26551, 13), (1264, 4), (1364, 4)), // OverflowModes
    group((26594, 11), (1268, 4), (1368, 4)), // LinkageType
    group((26631, 15), (1272, 3), (1372, 3)), // AccessQualifier
    group((26688, 19), (1275, 4), (1375, 4)), // HostAccessQualifier
    group((26797, 26), (1279, 9), (1379, 10)), // FunctionParameterAttribute
    group((30127, 10), (1288, 153), (1389, 201)), // Decoration
    group((26927, 7), (1441, 130), (1590, 152)), // BuiltIn
    group((32528, 5), (1571, 7), (1742, 8)), // Scope
    group((32725, 14), (1578, 7), (1750, 10)), // GroupOperation
    group((32768, 18), (1585, 3), (1760, 3)), // KernelEnqueueFlags
    group((131, 10), (1588, 309), (1763, 359)), // Capability
    group((40299, 20), (1897, 2), (2122, 2)), // RayQueryIntersection
    group((40436, 33), (1899, 3), (2124, 3)), // RayQueryCommittedIntersectionType
    group((40545, 33), (1902, 2), (2127, 2)), // RayQueryCandidateIntersectionType
    group((40629, 18), (1904, 1), (2129, 2)), // PackedVectorFormat
    group((40910, 25), (1905, 10), (2131, 10)), // CooperativeMatrixOperands
    group((41011, 23), (1915, 4), (2141, 4)), // CooperativeMatrixLayout
    group((41074, 20), (1919, 3), (2145, 3)), // CooperativeMatrixUse
    group((41106, 23), (1922, 3), (2148, 3)), // CooperativeMatrixReduce
    group((41138, 15), (1925, 5), (2151, 5)), // TensorClampMode
    group((41173, 24), (1930, 3), (2156, 3)), // TensorAddressingOperands
    group((41295, 27), (1933, 2), (2159, 4)), // InitializationModeQualifier
    group((41400, 16), (1935, 5), (2163, 5)), // LoadCacheControl
    group((41447, 17), (1940, 4), (2168, 4)), // StoreCacheControl
    group((41473, 29), (1944, 1), (2172, 1)), // NamedMaximumNumberOfRegisters
    group((41825, 32), (1945, 15), (2173, 15)), // MatrixMultiplyAccumulateOperands
    group((41933, 10), (1960, 8), (2188, 8)), // FPEncoding
    group((42003, 29), (1968, 4), (2196, 4)), // CooperativeVectorMatrixLayout
    group((42229, 13), (1972, 15), (2200, 15)), // ComponentType
    group((42346, 14), (1987, 6), (2215, 6)), // TensorOperands
    group((43501, 9), (1993, 162), (2221, 162)), // OpenClStd
    group((44100, 10), (2155, 81), (2383, 81)), // GlslStd450
    group((44857, 15), (2236, 44), (2464, 44)), // ShaderDebugInfo
    group((45178, 14), (2280, 20), (2508, 20)), // DebugInfoFlags
    group((45220, 20), (2300, 1), (2528, 1)), // BuildIdentifierFlags
    group((45301, 30), (2301, 8), (2529, 8)), // DebugBaseTypeAttributeEncoding
    group((45350, 18), (2309, 3), (2537, 3)), // DebugCompositeType
    group((44173, 18), (2312, 4), (2540, 4)), // DebugTypeQualifier
    group((44641, 14), (2316, 10), (2544, 10)), // DebugOperation
    group((44698, 19), (2326, 2), (2554, 2)), // DebugImportedEntity
    group((45518, 15), (2328, 37), (2556, 37)), // OpenClDebugInfo
];

pub static ENTRIES: [Entry; 2365] = [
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
    entry(5946, (17603, 22), 0, (105, 4), (133, 1), (0, 0), (None, V1_6)), // ReadPipeBlockingALTERA
    entry(5947, (17625, 23), 0, (105, 4), (133, 1), (0, 0), (None, V1_6)), // WritePipeBlockingALTERA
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
    entry(6193, (18649, 33), 2, (455, 8), (145, 1), (0, 0), (None, V1_6)), // CooperativeMatrixLoadCheckedINTEL
    entry(6194, (18682, 34), 0, (463, 9), (145, 1), (0, 0), (None, V1_6)), // CooperativeMatrixStoreCheckedINTEL
    entry(6195, (18716, 38), 2, (176, 5), (145, 1), (0, 0), (None, V1_6)), // CooperativeMatrixConstructCheckedINTEL
    entry(6199, (18754, 22), 1, (0, 0), (144, 1), (0, 0), (None, V1_6)), // TypeTaskSequenceALTERA
    entry(6221, (18776, 26), 0, (64, 3), (146, 1), (0, 0), (None, V1_6)), // SubgroupBlockPrefetchINTEL
    entry(6231, (18802, 24), 0, (472, 10), (147, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockLoadINTEL
    entry(6232, (18826, 33), 0, (472, 10), (148, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockLoadTransformINTEL
    entry(6233, (18859, 33), 0, (472, 10), (149, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockLoadTransposeINTEL
    entry(6234, (18892, 28), 0, (482, 9), (147, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockPrefetchINTEL
    entry(6235, (18920, 25), 0, (472, 10), (147, 1), (0, 0), (None, V1_6)), // Subgroup2DBlockStoreINTEL
    entry(6237, (18945, 37), 2, (491, 5), (150, 1), (0, 0), (None, V1_6)), // SubgroupMatrixMultiplyAccumulateINTEL
    entry(6242, (18982, 20), 2, (105, 4), (151, 1), (0, 0), (None, V1_6)), // BitwiseFunctionINTEL
    entry(6244, (19002, 31), 2, (40, 2), (152, 1), (0, 0), (None, V1_6)), // UntypedVariableLengthArrayINTEL
    entry(6248, (19033, 25), 0, (5, 2), (153, 1), (0, 0), (None, V1_6)), // ConditionalExtensionINTEL
    entry(6249, (19058, 26), 0, (496, 5), (153, 1), (0, 0), (None, V1_6)), // ConditionalEntryPointINTEL
    entry(6250, (19084, 26), 0, (501, 2), (153, 1), (0, 0), (None, V1_6)), // ConditionalCapabilityINTEL
    entry(6251, (19110, 23), 2, (503, 2), (154, 1), (0, 0), (None, V1_6)), // SpecConstantTargetINTEL
    entry(6252, (19133, 29), 2, (505, 4), (154, 1), (0, 0), (None, V1_6)), // SpecConstantArchitectureINTEL
    entry(6253, (19162, 29), 2, (509, 1), (154, 1), (0, 0), (None, V1_6)), // SpecConstantCapabilitiesINTEL
    entry(6254, (19191, 26), 2, (42, 1), (153, 1), (0, 0), (None, V1_6)), // ConditionalCopyObjectINTEL
    entry(6258, (19217, 19), 2, (369, 4), (155, 1), (0, 0), (None, V1_6)), // PredicatedLoadINTEL
    entry(6259, (19236, 20), 0, (369, 4), (155, 1), (0, 0), (None, V1_6)), // PredicatedStoreINTEL
    entry(6401, (19256, 12), 2, (151, 3), (156, 1), (0, 0), (None, V1_6)), // GroupIMulKHR
    entry(6402, (19268, 12), 2, (151, 3), (156, 1), (0, 0), (None, V1_6)), // GroupFMulKHR
    entry(6403, (19280, 18), 2, (151, 3), (156, 1), (0, 0), (None, V1_6)), // GroupBitwiseAndKHR
    entry(6404, (19298, 17), 2, (151, 3), (156, 1), (0, 0), (None, V1_6)), // GroupBitwiseOrKHR
    entry(6405, (19315, 18), 2, (151, 3), (156, 1), (0, 0), (None, V1_6)), // GroupBitwiseXorKHR
    entry(6406, (19333, 18), 2, (151, 3), (156, 1), (0, 0), (None, V1_6)), // GroupLogicalAndKHR
    entry(6407, (19351, 17), 2, (151, 3), (156, 1), (0, 0), (None, V1_6)), // GroupLogicalOrKHR
    entry(6408, (19368, 18), 2, (151, 3), (156, 1), (0, 0), (None, V1_6)), // GroupLogicalXorKHR
    entry(6426, (19386, 17), 2, (39, 1), (157, 1), (0, 0), (None, V1_6)), // RoundFToTF32INTEL
    entry(6428, (19403, 17), 2, (510, 4), (158, 1), (0, 0), (None, V1_6)), // MaskedGatherINTEL
    entry(6429, (19420, 18), 0, (514, 4), (158, 1), (0, 0), (None, V1_6)), // MaskedScatterINTEL
    entry(6440, (19438, 37), 2, (40, 2), (159, 1), (0, 0), (None, V1_6)), // CooperativeMatrixGetElementCoordINTEL
    entry(6449, (19475, 30), 0, (518, 6), (160, 1), (0, 0), (None, V1_6)), // CooperativeMatrixPrefetchINTEL
    entry(6529, (19505, 25), 2, (39, 1), (161, 1), (0, 0), (None, V1_6)), // ConvertHandleToImageINTEL
    entry(6530, (19530, 27), 2, (39, 1), (161, 1), (0, 0), (None, V1_6)), // ConvertHandleToSamplerINTEL
    entry(6531, (19557, 32), 2, (39, 1), (161, 1), (0, 0), (None, V1_6)), // ConvertHandleToSampledImageINTEL
    entry(6916, (19589, 18), 2, (59, 3), (162, 2), (0, 0), (None, V1_6)), // FDot2MixAcc32VALVE
    entry(6917, (19607, 18), 2, (59, 3), (164, 2), (0, 0), (None, V1_6)), // FDot2MixAcc16VALVE
    entry(6918, (19625, 18), 2, (59, 3), (166, 1), (0, 0), (None, V1_6)), // FDot4MixAcc32VALVE
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (20702, 4), 0, (39, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Bias
    entry(2, (20706, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Lod
    entry(4, (20709, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Grad
    entry(8, (20713, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConstOffset
    entry(16, (20724, 6), 0, (39, 1), (167, 1), (0, 0), (Some(V1_0), V1_6)), // Offset
    entry(32, (20730, 12), 0, (39, 1), (167, 1), (0, 0), (Some(V1_0), V1_6)), // ConstOffsets
    entry(64, (20742, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sample
    entry(128, (20748, 6), 0, (39, 1), (168, 1), (0, 0), (Some(V1_0), V1_6)), // MinLod
    entry(256, (20754, 18), 0, (184, 1), (169, 1), (32, 1), (Some(V1_5), V1_6)), // MakeTexelAvailable
    entry(512, (20772, 16), 0, (184, 1), (169, 1), (32, 1), (Some(V1_5), V1_6)), // MakeTexelVisible
    entry(1024, (20788, 15), 0, (0, 0), (169, 1), (32, 1), (Some(V1_5), V1_6)), // NonPrivateTexel
    entry(2048, (20803, 13), 0, (0, 0), (169, 1), (32, 1), (Some(V1_5), V1_6)), // VolatileTexel
    entry(4096, (20816, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_4), V1_6)), // SignExtend
    entry(8192, (20826, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_4), V1_6)), // ZeroExtend
    entry(16384, (20836, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_6), V1_6)), // Nontemporal
    entry(65536, (20847, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Offsets
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (20941, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NotNaN
    entry(2, (20947, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NotInf
    entry(4, (20953, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NSZ
    entry(8, (20956, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AllowRecip
    entry(16, (20966, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Fast
    entry(65536, (20970, 13), 0, (0, 0), (170, 2), (0, 0), (None, V1_6)), // AllowContract
    entry(131072, (20983, 12), 0, (0, 0), (170, 2), (0, 0), (None, V1_6)), // AllowReassoc
    entry(262144, (20995, 14), 0, (0, 0), (172, 1), (0, 0), (None, V1_6)), // AllowTransform
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (21062, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Flatten
    entry(2, (21069, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DontFlatten
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (21096, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unroll
    entry(2, (21102, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DontUnroll
    entry(4, (21112, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_1), V1_6)), // DependencyInfinite
    entry(8, (21130, 16), 0, (202, 1), (0, 0), (0, 0), (Some(V1_1), V1_6)), // DependencyLength
    entry(16, (21146, 13), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // MinIterations
    entry(32, (21159, 13), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // MaxIterations
    entry(64, (21172, 17), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // IterationMultiple
    entry(128, (21189, 9), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // PeelCount
    entry(256, (21198, 12), 0, (202, 1), (0, 0), (0, 0), (Some(V1_4), V1_6)), // PartialCount
    entry(65536, (21210, 24), 0, (202, 1), (173, 1), (0, 0), (None, V1_6)), // InitiationIntervalALTERA
    entry(131072, (21234, 20), 0, (202, 1), (173, 1), (0, 0), (None, V1_6)), // MaxConcurrencyALTERA
    entry(262144, (21254, 21), 0, (202, 1), (173, 1), (0, 0), (None, V1_6)), // DependencyArrayALTERA
    entry(524288, (21275, 20), 0, (202, 1), (173, 1), (0, 0), (None, V1_6)), // PipelineEnableALTERA
    entry(1048576, (21295, 18), 0, (202, 1), (173, 1), (0, 0), (None, V1_6)), // LoopCoalesceALTERA
    entry(2097152, (21313, 21), 0, (202, 1), (173, 1), (0, 0), (None, V1_6)), // MaxInterleavingALTERA
    entry(4194304, (21334, 26), 0, (202, 1), (173, 1), (0, 0), (None, V1_6)), // SpeculatedIterationsALTERA
    entry(8388608, (21360, 14), 0, (0, 0), (173, 1), (0, 0), (None, V1_6)), // NoFusionALTERA
    entry(16777216, (21374, 15), 0, (202, 1), (173, 1), (0, 0), (None, V1_6)), // LoopCountALTERA
    entry(33554432, (21389, 26), 0, (202, 1), (173, 1), (0, 0), (None, V1_6)), // MaxReinvocationDelayALTERA
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (21621, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Inline
    entry(2, (21627, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DontInline
    entry(4, (21637, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Pure
    entry(8, (21641, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Const
    entry(65536, (21646, 10), 0, (0, 0), (174, 1), (0, 0), (None, V1_6)), // OptNoneEXT
    entry(0, (21683, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Relaxed
    entry(2, (21690, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Acquire
    entry(4, (21697, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Release
    entry(8, (21704, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AcquireRelease
    entry(16, (21718, 22), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SequentiallyConsistent
    entry(64, (21740, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // UniformMemory
    entry(128, (21753, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SubgroupMemory
    entry(256, (21767, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // WorkgroupMemory
    entry(512, (21782, 20), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CrossWorkgroupMemory
    entry(1024, (21802, 19), 0, (0, 0), (175, 1), (0, 0), (Some(V1_0), V1_6)), // AtomicCounterMemory
    entry(2048, (21821, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImageMemory
    entry(4096, (21832, 12), 0, (0, 0), (169, 1), (32, 1), (Some(V1_5), V1_6)), // OutputMemory
    entry(8192, (21844, 13), 0, (0, 0), (169, 1), (32, 1), (Some(V1_5), V1_6)), // MakeAvailable
    entry(16384, (21857, 11), 0, (0, 0), (169, 1), (32, 1), (Some(V1_5), V1_6)), // MakeVisible
    entry(32768, (21868, 8), 0, (0, 0), (169, 1), (32, 1), (Some(V1_5), V1_6)), // Volatile
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (21868, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Volatile
    entry(2, (21936, 7), 0, (202, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Aligned
    entry(4, (20836, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Nontemporal
    entry(8, (21943, 20), 0, (184, 1), (169, 1), (32, 1), (Some(V1_5), V1_6)), // MakePointerAvailable
    entry(16, (21963, 18), 0, (184, 1), (169, 1), (32, 1), (Some(V1_5), V1_6)), // MakePointerVisible
    entry(32, (21981, 17), 0, (0, 0), (169, 1), (32, 1), (Some(V1_5), V1_6)), // NonPrivatePointer
    entry(65536, (21998, 19), 0, (39, 1), (130, 1), (30, 1), (None, V1_6)), // AliasScopeINTELMask
    entry(131072, (22017, 16), 0, (39, 1), (130, 1), (30, 1), (None, V1_6)), // NoAliasINTELMask
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (22109, 11), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // CmdExecTime
    entry(0, (22139, 7), 0, (0, 0), (176, 2), (0, 0), (None, V1_6)), // NoneKHR
    entry(1, (22146, 9), 0, (0, 0), (176, 2), (0, 0), (None, V1_6)), // OpaqueKHR
    entry(2, (22155, 11), 0, (0, 0), (176, 2), (0, 0), (None, V1_6)), // NoOpaqueKHR
    entry(4, (22166, 22), 0, (0, 0), (176, 2), (0, 0), (None, V1_6)), // TerminateOnFirstHitKHR
    entry(8, (22188, 23), 0, (0, 0), (176, 2), (0, 0), (None, V1_6)), // SkipClosestHitShaderKHR
    entry(16, (22211, 26), 0, (0, 0), (176, 2), (0, 0), (None, V1_6)), // CullBackFacingTrianglesKHR
    entry(32, (22237, 27), 0, (0, 0), (176, 2), (0, 0), (None, V1_6)), // CullFrontFacingTrianglesKHR
    entry(64, (22264, 13), 0, (0, 0), (176, 2), (0, 0), (None, V1_6)), // CullOpaqueKHR
    entry(128, (22277, 15), 0, (0, 0), (176, 2), (0, 0), (None, V1_6)), // CullNoOpaqueKHR
    entry(256, (22292, 16), 0, (0, 0), (178, 1), (0, 0), (None, V1_6)), // SkipTrianglesKHR
    entry(512, (22308, 12), 0, (0, 0), (178, 1), (0, 0), (None, V1_6)), // SkipAABBsKHR
    entry(1024, (22320, 29), 0, (0, 0), (179, 1), (0, 0), (None, V1_6)), // ForceOpacityMicromap2StateEXT
    entry(1, (22380, 15), 0, (0, 0), (180, 1), (0, 0), (None, V1_6)), // Vertical2Pixels
    entry(2, (22395, 15), 0, (0, 0), (180, 1), (0, 0), (None, V1_6)), // Vertical4Pixels
    entry(4, (22410, 17), 0, (0, 0), (180, 1), (0, 0), (None, V1_6)), // Horizontal2Pixels
    entry(8, (22427, 17), 0, (0, 0), (180, 1), (0, 0), (None, V1_6)), // Horizontal4Pixels
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (22463, 24), 0, (0, 0), (107, 1), (0, 0), (None, V1_6)), // RobustnessPerComponentNV
    entry(2, (22487, 22), 0, (0, 0), (107, 1), (0, 0), (None, V1_6)), // RobustnessPerElementNV
    entry(0, (22531, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unknown
    entry(1, (22538, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ESSL
    entry(2, (22542, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // GLSL
    entry(3, (22546, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // OpenCL_C
    entry(4, (22554, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // OpenCL_CPP
    entry(5, (22564, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // HLSL
    entry(6, (22568, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CPP_for_OpenCL
    entry(7, (22582, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SYCL
    entry(8, (22586, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // HERO_C
    entry(9, (22592, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NZSL
    entry(10, (22596, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // WGSL
    entry(11, (22600, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Slang
    entry(12, (22605, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Zig
    entry(13, (22608, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Rust
    entry(0, (22626, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Vertex
    entry(1, (22632, 19), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // TessellationControl
    entry(2, (22651, 22), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // TessellationEvaluation
    entry(3, (22673, 8), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // Geometry
    entry(4, (22681, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Fragment
    entry(5, (22689, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // GLCompute
    entry(6, (22698, 6), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Kernel
    entry(5267, (22704, 6), 0, (0, 0), (82, 1), (0, 0), (None, V1_6)), // TaskNV
    entry(5268, (22710, 6), 0, (0, 0), (82, 1), (0, 0), (None, V1_6)), // MeshNV
    entry(5313, (22716, 16), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // RayGenerationKHR
    entry(5314, (22732, 15), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // IntersectionKHR
    entry(5315, (22747, 9), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // AnyHitKHR
    entry(5316, (22756, 13), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // ClosestHitKHR
    entry(5317, (22769, 7), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // MissKHR
    entry(5318, (22776, 11), 0, (0, 0), (87, 2), (0, 0), (None, V1_6)), // CallableKHR
    entry(5364, (22787, 7), 0, (0, 0), (80, 1), (0, 0), (None, V1_6)), // TaskEXT
    entry(5365, (22794, 7), 0, (0, 0), (80, 1), (0, 0), (None, V1_6)), // MeshEXT
    entry(0, (22880, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Logical
    entry(1, (22887, 10), 0, (0, 0), (14, 1), (0, 0), (Some(V1_0), V1_6)), // Physical32
    entry(2, (22897, 10), 0, (0, 0), (14, 1), (0, 0), (Some(V1_0), V1_6)), // Physical64
    entry(5348, (22907, 23), 0, (0, 0), (182, 1), (33, 2), (Some(V1_5), V1_6)), // PhysicalStorageBuffer64
    entry(0, (22971, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Simple
    entry(1, (22977, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // GLSL450
    entry(2, (22984, 6), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // OpenCL
    entry(3, (22990, 6), 0, (0, 0), (169, 1), (32, 1), (Some(V1_5), V1_6)), // Vulkan
    entry(0, (23005, 11), 0, (202, 1), (21, 1), (0, 0), (Some(V1_0), V1_6)), // Invocations
    entry(1, (23016, 12), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // SpacingEqual
    entry(2, (23028, 21), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // SpacingFractionalEven
    entry(3, (23049, 20), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // SpacingFractionalOdd
    entry(4, (23069, 13), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // VertexOrderCw
    entry(5, (23082, 14), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // VertexOrderCcw
    entry(6, (23096, 18), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // PixelCenterInteger
    entry(7, (23114, 15), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // OriginUpperLeft
    entry(8, (23129, 15), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // OriginLowerLeft
    entry(9, (23144, 18), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // EarlyFragmentTests
    entry(10, (23162, 9), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // PointMode
    entry(11, (23171, 3), 0, (0, 0), (183, 1), (0, 0), (Some(V1_0), V1_6)), // Xfb
    entry(12, (23174, 14), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DepthReplacing
    entry(14, (23188, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DepthGreater
    entry(15, (23200, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DepthLess
    entry(16, (23209, 14), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DepthUnchanged
    entry(17, (23223, 9), 0, (181, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LocalSize
    entry(18, (23232, 13), 0, (181, 3), (2, 1), (0, 0), (Some(V1_0), V1_6)), // LocalSizeHint
    entry(19, (23245, 11), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // InputPoints
    entry(20, (23256, 10), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // InputLines
    entry(21, (23266, 19), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // InputLinesAdjacency
    entry(22, (23285, 9), 0, (0, 0), (184, 2), (0, 0), (Some(V1_0), V1_6)), // Triangles
    entry(23, (23294, 23), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // InputTrianglesAdjacency
    entry(24, (23317, 5), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // Quads
    entry(25, (23322, 8), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // Isolines
    entry(26, (23330, 14), 0, (202, 1), (186, 4), (0, 0), (Some(V1_0), V1_6)), // OutputVertices
    entry(27, (23344, 12), 0, (0, 0), (190, 3), (0, 0), (Some(V1_0), V1_6)), // OutputPoints
    entry(28, (23356, 15), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // OutputLineStrip
    entry(29, (23371, 19), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // OutputTriangleStrip
    entry(30, (23390, 11), 0, (202, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // VecTypeHint
    entry(31, (23401, 14), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ContractionOff
    entry(33, (23415, 11), 0, (0, 0), (2, 1), (0, 0), (Some(V1_1), V1_6)), // Initializer
    entry(34, (23426, 9), 0, (0, 0), (2, 1), (0, 0), (Some(V1_1), V1_6)), // Finalizer
    entry(35, (23435, 12), 0, (202, 1), (26, 1), (0, 0), (Some(V1_1), V1_6)), // SubgroupSize
    entry(36, (23447, 21), 0, (202, 1), (26, 1), (0, 0), (Some(V1_1), V1_6)), // SubgroupsPerWorkgroup
    entry(37, (23468, 23), 0, (39, 1), (26, 1), (0, 0), (Some(V1_2), V1_6)), // SubgroupsPerWorkgroupId
    entry(38, (23491, 11), 0, (59, 3), (0, 0), (0, 0), (Some(V1_2), V1_6)), // LocalSizeId
    entry(39, (23502, 15), 0, (59, 3), (2, 1), (0, 0), (Some(V1_2), V1_6)), // LocalSizeHintId
    entry(4169, (23517, 33), 0, (0, 0), (40, 1), (0, 0), (None, V1_6)), // NonCoherentColorAttachmentReadEXT
    entry(4170, (23550, 33), 0, (0, 0), (41, 1), (0, 0), (None, V1_6)), // NonCoherentDepthAttachmentReadEXT
    entry(4171, (23583, 35), 0, (0, 0), (42, 1), (0, 0), (None, V1_6)), // NonCoherentStencilAttachmentReadEXT
    entry(4421, (23618, 29), 0, (0, 0), (1, 1), (35, 1), (None, V1_6)), // SubgroupUniformControlFlowKHR
    entry(4446, (23647, 17), 0, (0, 0), (193, 1), (36, 1), (None, V1_6)), // PostDepthCoverage
    entry(4459, (23664, 14), 0, (202, 1), (194, 1), (37, 1), (Some(V1_4), V1_6)), // DenormPreserve
    entry(4460, (23678, 17), 0, (202, 1), (195, 1), (37, 1), (Some(V1_4), V1_6)), // DenormFlushToZero
    entry(4461, (23695, 24), 0, (202, 1), (196, 1), (37, 1), (Some(V1_4), V1_6)), // SignedZeroInfNanPreserve
    entry(4462, (23719, 15), 0, (202, 1), (197, 1), (37, 1), (Some(V1_4), V1_6)), // RoundingModeRTE
    entry(4463, (23734, 15), 0, (202, 1), (198, 1), (37, 1), (Some(V1_4), V1_6)), // RoundingModeRTZ
    entry(4489, (23749, 33), 0, (0, 0), (199, 1), (0, 0), (None, V1_6)), // NonCoherentTileAttachmentReadQCOM
    entry(4490, (23782, 19), 0, (181, 3), (199, 1), (0, 0), (None, V1_6)), // TileShadingRateQCOM
    entry(5017, (23801, 28), 0, (0, 0), (1, 1), (38, 1), (None, V1_6)), // EarlyAndLateFragmentTestsAMD
    entry(5027, (23829, 22), 0, (0, 0), (200, 1), (39, 1), (None, V1_6)), // StencilRefReplacingEXT
    entry(5069, (23851, 14), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // CoalescingAMDX
    entry(5070, (23865, 14), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // IsApiEntryAMDX
    entry(5071, (23879, 20), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // MaxNodeRecursionAMDX
    entry(5072, (23899, 23), 0, (59, 3), (65, 1), (0, 0), (None, V1_6)), // StaticNumWorkgroupsAMDX
    entry(5073, (23922, 15), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // ShaderIndexAMDX
    entry(5077, (23937, 20), 0, (59, 3), (65, 1), (0, 0), (None, V1_6)), // MaxNumWorkgroupsAMDX
    entry(5079, (23957, 27), 0, (0, 0), (200, 1), (40, 2), (None, V1_6)), // StencilRefUnchangedFrontAMD
    entry(5080, (23984, 25), 0, (0, 0), (200, 1), (40, 2), (None, V1_6)), // StencilRefGreaterFrontAMD
    entry(5081, (24009, 22), 0, (0, 0), (200, 1), (40, 2), (None, V1_6)), // StencilRefLessFrontAMD
    entry(5082, (24031, 26), 0, (0, 0), (200, 1), (40, 2), (None, V1_6)), // StencilRefUnchangedBackAMD
    entry(5083, (24057, 24), 0, (0, 0), (200, 1), (40, 2), (None, V1_6)), // StencilRefGreaterBackAMD
    entry(5084, (24081, 21), 0, (0, 0), (200, 1), (40, 2), (None, V1_6)), // StencilRefLessBackAMD
    entry(5088, (24102, 18), 0, (0, 0), (66, 1), (0, 0), (None, V1_6)), // QuadDerivativesKHR
    entry(5089, (24120, 19), 0, (0, 0), (66, 1), (0, 0), (None, V1_6)), // RequireFullQuadsKHR
    entry(5102, (24139, 19), 0, (40, 2), (65, 1), (0, 0), (None, V1_6)), // SharesInputWithAMDX
    entry(5157, (24158, 19), 0, (0, 0), (70, 1), (0, 0), (None, V1_6)), // ArithmeticPoisonKHR
    entry(5269, (24177, 14), 0, (0, 0), (201, 2), (42, 2), (None, V1_6)), // OutputLinesEXT
    entry(5270, (24191, 19), 0, (202, 1), (201, 2), (42, 2), (None, V1_6)), // OutputPrimitivesEXT
    entry(5289, (24210, 23), 0, (0, 0), (203, 1), (44, 2), (None, V1_6)), // DerivativeGroupQuadsKHR
    entry(5290, (24233, 24), 0, (0, 0), (204, 1), (44, 2), (None, V1_6)), // DerivativeGroupLinearKHR
    entry(5298, (24257, 18), 0, (0, 0), (201, 2), (42, 2), (None, V1_6)), // OutputTrianglesEXT
    entry(5366, (24275, 24), 0, (0, 0), (205, 1), (23, 1), (None, V1_6)), // PixelInterlockOrderedEXT
    entry(5367, (24299, 26), 0, (0, 0), (205, 1), (23, 1), (None, V1_6)), // PixelInterlockUnorderedEXT
    entry(5368, (24325, 25), 0, (0, 0), (206, 1), (23, 1), (None, V1_6)), // SampleInterlockOrderedEXT
    entry(5369, (24350, 27), 0, (0, 0), (206, 1), (23, 1), (None, V1_6)), // SampleInterlockUnorderedEXT
    entry(5370, (24377, 30), 0, (0, 0), (207, 1), (23, 1), (None, V1_6)), // ShadingRateInterlockOrderedEXT
    entry(5371, (24407, 32), 0, (0, 0), (207, 1), (23, 1), (None, V1_6)), // ShadingRateInterlockUnorderedEXT
    entry(5427, (24439, 22), 0, (0, 0), (208, 1), (0, 0), (None, V1_6)), // Shader64BitIndexingEXT
    entry(5618, (24461, 26), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // SharedLocalMemorySizeINTEL
    entry(5620, (24487, 20), 0, (202, 1), (209, 1), (0, 0), (None, V1_6)), // RoundingModeRTPINTEL
    entry(5621, (24507, 20), 0, (202, 1), (209, 1), (0, 0), (None, V1_6)), // RoundingModeRTNINTEL
    entry(5622, (24527, 25), 0, (202, 1), (209, 1), (0, 0), (None, V1_6)), // FloatingPointModeALTINTEL
    entry(5623, (24552, 26), 0, (202, 1), (209, 1), (0, 0), (None, V1_6)), // FloatingPointModeIEEEINTEL
    entry(5893, (24578, 21), 0, (181, 3), (210, 1), (46, 1), (None, V1_6)), // MaxWorkgroupSizeINTEL
    entry(5894, (24599, 15), 0, (202, 1), (210, 1), (46, 1), (None, V1_6)), // MaxWorkDimINTEL
    entry(5895, (24614, 19), 0, (0, 0), (210, 1), (46, 1), (None, V1_6)), // NoGlobalOffsetINTEL
    entry(5896, (24633, 21), 0, (202, 1), (211, 1), (46, 1), (None, V1_6)), // NumSIMDWorkitemsINTEL
    entry(5903, (24654, 27), 0, (202, 1), (211, 1), (0, 0), (None, V1_6)), // SchedulerTargetFmaxMhzINTEL
    entry(6023, (24681, 23), 0, (0, 0), (1, 1), (47, 1), (None, V1_6)), // MaximallyReconvergesKHR
    entry(6028, (24704, 17), 0, (40, 2), (172, 1), (0, 0), (None, V1_6)), // FPFastMathDefault
    entry(6154, (24721, 23), 0, (202, 1), (211, 1), (0, 0), (None, V1_6)), // StreamingInterfaceINTEL
    entry(6160, (24744, 25), 0, (202, 1), (212, 1), (0, 0), (None, V1_6)), // RegisterMapInterfaceINTEL
    entry(6417, (24769, 22), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // NamedBarrierCountINTEL
    entry(6461, (24791, 21), 0, (202, 1), (213, 1), (0, 0), (None, V1_6)), // MaximumRegistersINTEL
    entry(6462, (24812, 23), 0, (39, 1), (213, 1), (0, 0), (None, V1_6)), // MaximumRegistersIdINTEL
    entry(6463, (24835, 26), 0, (524, 1), (213, 1), (0, 0), (None, V1_6)), // NamedMaximumRegistersINTEL
    entry(0, (24954, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UniformConstant
    entry(1, (24969, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Input
    entry(2, (24974, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Uniform
    entry(3, (24981, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Output
    entry(4, (24987, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Workgroup
    entry(5, (24996, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CrossWorkgroup
    entry(6, (25010, 7), 0, (0, 0), (214, 2), (0, 0), (Some(V1_0), V1_6)), // Private
    entry(7, (526, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Function
    entry(8, (25017, 7), 0, (0, 0), (216, 1), (0, 0), (Some(V1_0), V1_6)), // Generic
    entry(9, (25024, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // PushConstant
    entry(10, (25036, 13), 0, (0, 0), (175, 1), (0, 0), (Some(V1_0), V1_6)), // AtomicCounter
    entry(11, (1196, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Image
    entry(12, (25049, 13), 0, (0, 0), (1, 1), (48, 2), (Some(V1_3), V1_6)), // StorageBuffer
    entry(4172, (25062, 12), 0, (0, 0), (40, 1), (0, 0), (None, V1_6)), // TileImageEXT
    entry(4491, (25074, 18), 0, (0, 0), (199, 1), (0, 0), (None, V1_6)), // TileAttachmentQCOM
    entry(5068, (25092, 15), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // NodePayloadAMDX
    entry(5328, (25107, 15), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // CallableDataKHR
    entry(5329, (25122, 23), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // IncomingCallableDataKHR
    entry(5338, (25145, 13), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // RayPayloadKHR
    entry(5339, (25158, 15), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // HitAttributeKHR
    entry(5342, (25173, 21), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // IncomingRayPayloadKHR
    entry(5343, (25194, 21), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // ShaderRecordBufferKHR
    entry(5349, (25215, 21), 0, (0, 0), (182, 1), (33, 2), (Some(V1_5), V1_6)), // PhysicalStorageBuffer
    entry(5385, (25236, 20), 0, (0, 0), (73, 1), (0, 0), (None, V1_6)), // HitObjectAttributeNV
    entry(5402, (25256, 23), 0, (0, 0), (80, 1), (50, 1), (Some(V1_4), V1_6)), // TaskPayloadWorkgroupEXT
    entry(5411, (25279, 21), 0, (0, 0), (84, 1), (0, 0), (None, V1_6)), // HitObjectAttributeEXT
    entry(5605, (25300, 16), 0, (0, 0), (115, 1), (25, 1), (None, V1_6)), // CodeSectionINTEL
    entry(5936, (25316, 16), 0, (0, 0), (132, 1), (0, 0), (None, V1_6)), // DeviceOnlyALTERA
    entry(5937, (25332, 14), 0, (0, 0), (132, 1), (0, 0), (None, V1_6)), // HostOnlyALTERA
    entry(0, (25512, 2), 0, (0, 0), (217, 1), (0, 0), (Some(V1_0), V1_6)), // 1D
    entry(1, (25514, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // 2D
    entry(2, (25516, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // 3D
    entry(3, (25518, 4), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Cube
    entry(4, (25522, 4), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // Rect
    entry(5, (25526, 6), 0, (0, 0), (219, 1), (0, 0), (Some(V1_0), V1_6)), // Buffer
    entry(6, (25532, 11), 0, (0, 0), (220, 1), (0, 0), (Some(V1_0), V1_6)), // SubpassData
    entry(4173, (25543, 16), 0, (0, 0), (40, 1), (0, 0), (None, V1_6)), // TileImageDataEXT
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (25562, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ClampToEdge
    entry(2, (25573, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Clamp
    entry(3, (25578, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Repeat
    entry(4, (25584, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RepeatMirrored
    entry(0, (25619, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Nearest
    entry(1, (25626, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Linear
    entry(0, (22531, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unknown
    entry(1, (25649, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba32f
    entry(2, (25656, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16f
    entry(3, (25663, 4), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // R32f
    entry(4, (25667, 5), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba8
    entry(5, (25672, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba8Snorm
    entry(6, (25682, 5), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg32f
    entry(7, (25687, 5), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16f
    entry(8, (25692, 12), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R11fG11fB10f
    entry(9, (25704, 4), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R16f
    entry(10, (25708, 6), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16
    entry(11, (25714, 7), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rgb10A2
    entry(12, (25721, 4), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16
    entry(13, (25725, 3), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg8
    entry(14, (25728, 3), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R16
    entry(15, (25731, 2), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R8
    entry(16, (25733, 11), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16Snorm
    entry(17, (25744, 9), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16Snorm
    entry(18, (25753, 8), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg8Snorm
    entry(19, (25761, 8), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R16Snorm
    entry(20, (25769, 7), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R8Snorm
    entry(21, (25776, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba32i
    entry(22, (25783, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16i
    entry(23, (25790, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba8i
    entry(24, (25796, 4), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // R32i
    entry(25, (25800, 5), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg32i
    entry(26, (25805, 5), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16i
    entry(27, (25810, 4), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg8i
    entry(28, (25814, 4), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R16i
    entry(29, (25818, 3), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R8i
    entry(30, (25821, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba32ui
    entry(31, (25829, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba16ui
    entry(32, (25837, 7), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Rgba8ui
    entry(33, (25844, 5), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // R32ui
    entry(34, (25849, 9), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rgb10a2ui
    entry(35, (25858, 6), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg32ui
    entry(36, (25864, 6), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg16ui
    entry(37, (25870, 5), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // Rg8ui
    entry(38, (25875, 5), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R16ui
    entry(39, (25880, 4), 0, (0, 0), (221, 1), (0, 0), (Some(V1_0), V1_6)), // R8ui
    entry(40, (25884, 5), 0, (0, 0), (222, 1), (0, 0), (Some(V1_0), V1_6)), // R64ui
    entry(41, (25889, 4), 0, (0, 0), (222, 1), (0, 0), (Some(V1_0), V1_6)), // R64i
    entry(0, (25904, 1), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // R
    entry(1, (25905, 1), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // A
    entry(2, (25906, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RG
    entry(3, (25908, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RA
    entry(4, (25910, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RGB
    entry(5, (25913, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RGBA
    entry(6, (25917, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BGRA
    entry(7, (25921, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ARGB
    entry(8, (25925, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Intensity
    entry(9, (25934, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Luminance
    entry(10, (25943, 2), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Rx
    entry(11, (25945, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RGx
    entry(12, (25948, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RGBx
    entry(13, (25952, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Depth
    entry(14, (25957, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DepthStencil
    entry(15, (25969, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sRGB
    entry(16, (25973, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sRGBx
    entry(17, (25978, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sRGBA
    entry(18, (25983, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sBGRA
    entry(19, (25988, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ABGR
    entry(0, (26009, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SnormInt8
    entry(1, (26018, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SnormInt16
    entry(2, (26028, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt8
    entry(3, (26037, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt16
    entry(4, (26047, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormShort565
    entry(5, (26060, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormShort555
    entry(6, (26073, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt101010
    entry(7, (26087, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SignedInt8
    entry(8, (26097, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SignedInt16
    entry(9, (26108, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SignedInt32
    entry(10, (26119, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt8
    entry(11, (26131, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt16
    entry(12, (26144, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt32
    entry(13, (26157, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // HalfFloat
    entry(14, (26166, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Float
    entry(15, (26171, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt24
    entry(16, (26181, 16), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt101010_2
    entry(17, (26197, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt10X6EXT
    entry(19, (26212, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedIntRaw10EXT
    entry(20, (26231, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedIntRaw12EXT
    entry(21, (26250, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt2_101010EXT
    entry(22, (26269, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt10X6EXT
    entry(23, (26287, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt12X4EXT
    entry(24, (26305, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedInt14X2EXT
    entry(25, (26323, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt12X4EXT
    entry(26, (26338, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnormInt14X2EXT
    entry(0, (26373, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RTE
    entry(1, (26376, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RTZ
    entry(2, (26379, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RTP
    entry(3, (26382, 3), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RTN
    entry(0, (26399, 8), 0, (0, 0), (223, 1), (0, 0), (None, V1_6)), // Preserve
    entry(1, (26407, 11), 0, (0, 0), (223, 1), (0, 0), (None, V1_6)), // FlushToZero
    entry(0, (26430, 3), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // TRN
    entry(1, (26433, 8), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // TRN_ZERO
    entry(2, (26441, 3), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND
    entry(3, (26444, 8), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_ZERO
    entry(4, (26452, 7), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_INF
    entry(5, (26459, 11), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_MIN_INF
    entry(6, (26470, 8), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_CONV
    entry(7, (26478, 12), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // RND_CONV_ODD
    entry(0, (26507, 4), 0, (0, 0), (223, 1), (0, 0), (None, V1_6)), // IEEE
    entry(1, (26511, 3), 0, (0, 0), (223, 1), (0, 0), (None, V1_6)), // ALT
    entry(0, (26529, 4), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // WRAP
    entry(1, (26533, 3), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // SAT
    entry(2, (26536, 8), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // SAT_ZERO
    entry(3, (26544, 7), 0, (0, 0), (131, 1), (0, 0), (None, V1_6)), // SAT_SYM
    entry(0, (26564, 6), 0, (0, 0), (224, 1), (0, 0), (Some(V1_0), V1_6)), // Export
    entry(1, (26570, 6), 0, (0, 0), (224, 1), (0, 0), (Some(V1_0), V1_6)), // Import
    entry(2, (26576, 11), 0, (0, 0), (224, 1), (51, 1), (None, V1_6)), // LinkOnceODR
    entry(3, (26587, 7), 0, (0, 0), (225, 1), (0, 0), (None, V1_6)), // WeakAMD
    entry(0, (26605, 8), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ReadOnly
    entry(1, (26613, 9), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // WriteOnly
    entry(2, (26622, 9), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ReadWrite
    entry(0, (26646, 9), 0, (0, 0), (226, 1), (0, 0), (None, V1_6)), // NoneINTEL
    entry(1, (26655, 9), 0, (0, 0), (226, 1), (0, 0), (None, V1_6)), // ReadINTEL
    entry(2, (26664, 10), 0, (0, 0), (226, 1), (0, 0), (None, V1_6)), // WriteINTEL
    entry(3, (26674, 14), 0, (0, 0), (226, 1), (0, 0), (None, V1_6)), // ReadWriteINTEL
    entry(0, (26707, 4), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Zext
    entry(1, (26711, 4), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Sext
    entry(2, (26715, 5), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ByVal
    entry(3, (26720, 4), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Sret
    entry(4, (26724, 7), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoAlias
    entry(5, (26731, 9), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoCapture
    entry(6, (26740, 7), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoWrite
    entry(7, (26747, 11), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoReadWrite
    entry(5940, (26758, 20), 0, (0, 0), (227, 1), (0, 0), (Some(V1_0), V1_6)), // RuntimeAlignedALTERA
    entry(0, (26823, 16), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // RelaxedPrecision
    entry(1, (26839, 6), 0, (202, 1), (228, 2), (0, 0), (Some(V1_0), V1_6)), // SpecId
    entry(2, (26845, 5), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Block
    entry(3, (26850, 11), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_3)), // BufferBlock
    entry(4, (26861, 8), 0, (0, 0), (0, 1), (0, 0), (Some(V1_0), V1_6)), // RowMajor
    entry(5, (26869, 8), 0, (0, 0), (0, 1), (0, 0), (Some(V1_0), V1_6)), // ColMajor
    entry(6, (26877, 11), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ArrayStride
    entry(7, (26888, 12), 0, (202, 1), (0, 1), (0, 0), (Some(V1_0), V1_6)), // MatrixStride
    entry(8, (26900, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // GLSLShared
    entry(9, (26910, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // GLSLPacked
    entry(10, (26920, 7), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // CPacked
    entry(11, (26927, 7), 0, (525, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BuiltIn
    entry(13, (26934, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // NoPerspective
    entry(14, (26947, 4), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Flat
    entry(15, (26951, 5), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // Patch
    entry(16, (26956, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Centroid
    entry(17, (20742, 6), 0, (0, 0), (230, 1), (0, 0), (Some(V1_0), V1_6)), // Sample
    entry(18, (26964, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Invariant
    entry(19, (26973, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Restrict
    entry(20, (26981, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Aliased
    entry(21, (21868, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Volatile
    entry(22, (394, 8), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Constant
    entry(23, (26988, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Coherent
    entry(24, (26996, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NonWritable
    entry(25, (27007, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NonReadable
    entry(26, (24974, 7), 0, (0, 0), (231, 2), (0, 0), (Some(V1_0), V1_6)), // Uniform
    entry(27, (27018, 9), 0, (184, 1), (231, 2), (0, 0), (Some(V1_4), V1_6)), // UniformId
    entry(28, (27027, 19), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // SaturatedConversion
    entry(29, (27046, 6), 0, (202, 1), (22, 1), (0, 0), (Some(V1_0), V1_6)), // Stream
    entry(30, (27052, 8), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Location
    entry(31, (27060, 9), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Component
    entry(32, (27069, 5), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Index
    entry(33, (27074, 7), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Binding
    entry(34, (27081, 13), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DescriptorSet
    entry(35, (20724, 6), 0, (202, 1), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Offset
    entry(36, (27094, 9), 0, (202, 1), (183, 1), (0, 0), (Some(V1_0), V1_6)), // XfbBuffer
    entry(37, (27103, 9), 0, (202, 1), (183, 1), (0, 0), (Some(V1_0), V1_6)), // XfbStride
    entry(38, (27112, 13), 0, (526, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // FuncParamAttr
    entry(39, (26385, 14), 0, (527, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FPRoundingMode
    entry(40, (21048, 14), 0, (528, 1), (233, 2), (0, 0), (Some(V1_0), V1_6)), // FPFastMathMode
    entry(41, (27125, 17), 0, (529, 2), (224, 1), (0, 0), (Some(V1_0), V1_6)), // LinkageAttributes
    entry(42, (27142, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // NoContraction
    entry(43, (27155, 20), 0, (202, 1), (220, 1), (0, 0), (Some(V1_0), V1_6)), // InputAttachmentIndex
    entry(44, (27175, 9), 0, (202, 1), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Alignment
    entry(45, (27184, 13), 0, (202, 1), (14, 1), (0, 0), (Some(V1_1), V1_6)), // MaxByteOffset
    entry(46, (27197, 11), 0, (39, 1), (2, 1), (0, 0), (Some(V1_2), V1_6)), // AlignmentId
    entry(47, (27208, 15), 0, (39, 1), (14, 1), (0, 0), (Some(V1_2), V1_6)), // MaxByteOffsetId
    entry(4216, (27223, 43), 0, (0, 0), (235, 1), (0, 0), (None, V1_6)), // SaturatedToLargestFloat8NormalConversionEXT
    entry(4469, (27266, 12), 0, (0, 0), (0, 0), (52, 1), (Some(V1_4), V1_6)), // NoSignedWrap
    entry(4470, (27278, 14), 0, (0, 0), (0, 0), (52, 1), (Some(V1_4), V1_6)), // NoUnsignedWrap
    entry(4487, (27292, 17), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // WeightTextureQCOM
    entry(4488, (27309, 21), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // BlockMatchTextureQCOM
    entry(4499, (27330, 21), 0, (0, 0), (0, 0), (54, 1), (None, V1_6)), // BlockMatchSamplerQCOM
    entry(4999, (27351, 17), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // ExplicitInterpAMD
    entry(5019, (27368, 31), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // NodeSharesPayloadLimitsWithAMDX
    entry(5020, (27399, 19), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // NodeMaxPayloadsAMDX
    entry(5078, (27418, 22), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // TrackFinishWritingAMDX
    entry(5091, (27440, 19), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // PayloadNodeNameAMDX
    entry(5098, (27459, 24), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // PayloadNodeBaseIndexAMDX
    entry(5099, (27483, 26), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // PayloadNodeSparseArrayAMDX
    entry(5100, (27509, 24), 0, (39, 1), (65, 1), (0, 0), (None, V1_6)), // PayloadNodeArraySizeAMDX
    entry(5105, (27533, 27), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // PayloadDispatchIndirectAMDX
    entry(5124, (27560, 16), 0, (39, 1), (67, 1), (0, 0), (None, V1_6)), // ArrayStrideIdEXT
    entry(5125, (27576, 11), 0, (39, 1), (67, 1), (0, 0), (None, V1_6)), // OffsetIdEXT
    entry(5145, (27587, 13), 0, (0, 0), (69, 1), (0, 0), (None, V1_6)), // UTFEncodedKHR
    entry(5248, (27600, 18), 0, (0, 0), (236, 1), (56, 1), (None, V1_6)), // OverrideCoverageNV
    entry(5250, (27618, 13), 0, (0, 0), (237, 1), (57, 1), (None, V1_6)), // PassthroughNV
    entry(5252, (27631, 18), 0, (0, 0), (238, 1), (0, 0), (None, V1_6)), // ViewportRelativeNV
    entry(5256, (27649, 27), 0, (202, 1), (239, 1), (58, 1), (None, V1_6)), // SecondaryViewportRelativeNV
    entry(5271, (27676, 15), 0, (0, 0), (201, 2), (42, 2), (None, V1_6)), // PerPrimitiveEXT
    entry(5272, (27691, 9), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // PerViewNV
    entry(5273, (27700, 9), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // PerTaskNV
    entry(5285, (27709, 12), 0, (0, 0), (240, 1), (59, 2), (None, V1_6)), // PerVertexKHR
    entry(5300, (27721, 10), 0, (0, 0), (241, 1), (61, 1), (Some(V1_5), V1_6)), // NonUniform
    entry(5355, (27731, 15), 0, (0, 0), (182, 1), (33, 2), (Some(V1_5), V1_6)), // RestrictPointer
    entry(5356, (27746, 14), 0, (0, 0), (182, 1), (33, 2), (Some(V1_5), V1_6)), // AliasedPointer
    entry(5358, (27760, 14), 0, (202, 1), (242, 1), (0, 0), (None, V1_6)), // MemberOffsetNV
    entry(5386, (27774, 29), 0, (0, 0), (73, 1), (0, 0), (None, V1_6)), // HitObjectShaderRecordBufferNV
    entry(5389, (27803, 30), 0, (0, 0), (84, 1), (0, 0), (None, V1_6)), // HitObjectShaderRecordBufferEXT
    entry(5397, (27833, 6), 0, (202, 1), (242, 1), (0, 0), (None, V1_6)), // BankNV
    entry(5398, (27839, 17), 0, (0, 0), (106, 1), (0, 0), (None, V1_6)), // BindlessSamplerNV
    entry(5399, (27856, 15), 0, (0, 0), (106, 1), (0, 0), (None, V1_6)), // BindlessImageNV
    entry(5400, (27871, 14), 0, (0, 0), (106, 1), (0, 0), (None, V1_6)), // BoundSamplerNV
    entry(5401, (27885, 12), 0, (0, 0), (106, 1), (0, 0), (None, V1_6)), // BoundImageNV
    entry(5599, (27897, 13), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // SIMTCallINTEL
    entry(5602, (27910, 25), 0, (0, 0), (243, 1), (25, 1), (None, V1_6)), // ReferencedIndirectlyINTEL
    entry(5607, (27935, 12), 0, (0, 1), (116, 1), (0, 0), (None, V1_6)), // ClobberINTEL
    entry(5608, (27947, 16), 0, (0, 0), (116, 1), (0, 0), (None, V1_6)), // SideEffectsINTEL
    entry(5624, (27963, 26), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // VectorComputeVariableINTEL
    entry(5625, (27989, 20), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // FuncParamIOKindINTEL
    entry(5626, (28009, 26), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // VectorComputeFunctionINTEL
    entry(5627, (28035, 14), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // StackCallINTEL
    entry(5628, (28049, 25), 0, (202, 1), (139, 1), (0, 0), (None, V1_6)), // GlobalVariableOffsetINTEL
    entry(5634, (28074, 13), 0, (39, 1), (0, 0), (0, 1), (Some(V1_4), V1_6)), // CounterBuffer
    entry(5635, (28087, 12), 0, (0, 1), (0, 0), (0, 1), (Some(V1_4), V1_6)), // UserSemantic
    entry(5636, (28099, 14), 0, (0, 1), (0, 0), (62, 1), (None, V1_6)), // UserTypeGOOGLE
    entry(5822, (28113, 25), 0, (531, 2), (223, 1), (0, 0), (None, V1_6)), // FunctionRoundingModeINTEL
    entry(5823, (28138, 23), 0, (533, 2), (223, 1), (0, 0), (None, V1_6)), // FunctionDenormModeINTEL
    entry(5825, (28161, 14), 0, (0, 0), (244, 1), (0, 0), (None, V1_6)), // RegisterALTERA
    entry(5826, (28175, 12), 0, (0, 1), (244, 1), (0, 0), (None, V1_6)), // MemoryALTERA
    entry(5827, (28187, 14), 0, (202, 1), (244, 1), (0, 0), (None, V1_6)), // NumbanksALTERA
    entry(5828, (28201, 15), 0, (202, 1), (244, 1), (0, 0), (None, V1_6)), // BankwidthALTERA
    entry(5829, (28216, 22), 0, (202, 1), (244, 1), (0, 0), (None, V1_6)), // MaxPrivateCopiesALTERA
    entry(5830, (28238, 16), 0, (0, 0), (244, 1), (0, 0), (None, V1_6)), // SinglepumpALTERA
    entry(5831, (28254, 16), 0, (0, 0), (244, 1), (0, 0), (None, V1_6)), // DoublepumpALTERA
    entry(5832, (28270, 19), 0, (202, 1), (244, 1), (0, 0), (None, V1_6)), // MaxReplicatesALTERA
    entry(5833, (28289, 20), 0, (0, 0), (244, 1), (0, 0), (None, V1_6)), // SimpleDualPortALTERA
    entry(5834, (28309, 11), 0, (535, 2), (244, 1), (0, 0), (None, V1_6)), // MergeALTERA
    entry(5835, (28320, 14), 0, (281, 1), (244, 1), (0, 0), (None, V1_6)), // BankBitsALTERA
    entry(5836, (28334, 20), 0, (202, 1), (244, 1), (0, 0), (None, V1_6)), // ForcePow2DepthALTERA
    entry(5883, (28354, 16), 0, (202, 1), (244, 1), (0, 0), (None, V1_6)), // StridesizeALTERA
    entry(5884, (28370, 14), 0, (202, 1), (244, 1), (0, 0), (None, V1_6)), // WordsizeALTERA
    entry(5885, (28384, 18), 0, (0, 0), (244, 1), (0, 0), (None, V1_6)), // TrueDualPortALTERA
    entry(5899, (28402, 19), 0, (0, 0), (245, 1), (0, 0), (None, V1_6)), // BurstCoalesceALTERA
    entry(5900, (28421, 15), 0, (202, 1), (245, 1), (0, 0), (None, V1_6)), // CacheSizeALTERA
    entry(5901, (28436, 28), 0, (0, 0), (245, 1), (0, 0), (None, V1_6)), // DontStaticallyCoalesceALTERA
    entry(5902, (28464, 14), 0, (202, 1), (245, 1), (0, 0), (None, V1_6)), // PrefetchALTERA
    entry(5905, (28478, 17), 0, (0, 0), (246, 1), (0, 0), (None, V1_6)), // StallEnableALTERA
    entry(5907, (28495, 25), 0, (0, 0), (247, 1), (0, 0), (None, V1_6)), // FuseLoopsInFunctionALTERA
    entry(5909, (28520, 19), 0, (25, 2), (248, 1), (0, 0), (None, V1_6)), // MathOpDSPModeALTERA
    entry(5914, (28539, 15), 0, (39, 1), (130, 1), (0, 0), (None, V1_6)), // AliasScopeINTEL
    entry(5915, (28554, 12), 0, (39, 1), (130, 1), (0, 0), (None, V1_6)), // NoAliasINTEL
    entry(5917, (21210, 24), 0, (202, 1), (249, 1), (0, 0), (None, V1_6)), // InitiationIntervalALTERA
    entry(5918, (21234, 20), 0, (202, 1), (249, 1), (0, 0), (None, V1_6)), // MaxConcurrencyALTERA
    entry(5919, (21275, 20), 0, (202, 1), (249, 1), (0, 0), (None, V1_6)), // PipelineEnableALTERA
    entry(5921, (28566, 20), 0, (202, 1), (250, 1), (0, 0), (None, V1_6)), // BufferLocationALTERA
    entry(5944, (28586, 19), 0, (202, 1), (251, 1), (0, 0), (None, V1_6)), // IOPipeStorageALTERA
    entry(6080, (28605, 30), 0, (537, 2), (223, 1), (0, 0), (None, V1_6)), // FunctionFloatingPointModeINTEL
    entry(6085, (28635, 24), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // SingleElementVectorINTEL
    entry(6087, (28659, 34), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // VectorComputeCallableFunctionINTEL
    entry(6140, (28693, 17), 0, (0, 0), (139, 1), (0, 0), (None, V1_6)), // MediaBlockIOINTEL
    entry(6147, (28710, 22), 0, (539, 2), (252, 1), (0, 0), (None, V1_6)), // PreviewHostAccessINTEL
    entry(6148, (28732, 20), 0, (202, 1), (252, 1), (0, 0), (None, V1_6)), // PreviewInitModeINTEL
    entry(6149, (28752, 19), 0, (202, 1), (252, 1), (0, 0), (None, V1_6)), // ImplementInCSRINTEL
    entry(6151, (28771, 15), 0, (0, 0), (253, 1), (0, 0), (None, V1_6)), // StallFreeALTERA
    entry(6170, (28786, 25), 0, (541, 1), (254, 1), (0, 0), (None, V1_6)), // FPMaxErrorDecorationINTEL
    entry(6172, (28811, 25), 0, (202, 1), (255, 1), (0, 0), (None, V1_6)), // LatencyControlLabelALTERA
    entry(6173, (28836, 30), 0, (181, 3), (255, 1), (0, 0), (None, V1_6)), // LatencyControlConstraintALTERA
    entry(6175, (28866, 27), 0, (0, 0), (256, 1), (0, 0), (None, V1_6)), // ConduitKernelArgumentALTERA
    entry(6176, (28893, 31), 0, (0, 0), (256, 1), (0, 0), (None, V1_6)), // RegisterMapKernelArgumentALTERA
    entry(6177, (28924, 33), 0, (202, 1), (256, 1), (0, 0), (None, V1_6)), // MMHostInterfaceAddressWidthALTERA
    entry(6178, (28957, 30), 0, (202, 1), (256, 1), (0, 0), (None, V1_6)), // MMHostInterfaceDataWidthALTERA
    entry(6179, (28987, 28), 0, (202, 1), (256, 1), (0, 0), (None, V1_6)), // MMHostInterfaceLatencyALTERA
    entry(6180, (29015, 34), 0, (47, 1), (256, 1), (0, 0), (None, V1_6)), // MMHostInterfaceReadWriteModeALTERA
    entry(6181, (29049, 29), 0, (202, 1), (256, 1), (0, 0), (None, V1_6)), // MMHostInterfaceMaxBurstALTERA
    entry(6182, (29078, 32), 0, (202, 1), (256, 1), (0, 0), (None, V1_6)), // MMHostInterfaceWaitRequestALTERA
    entry(6183, (29110, 26), 0, (0, 0), (256, 1), (0, 0), (None, V1_6)), // StableKernelArgumentALTERA
    entry(6188, (29136, 15), 0, (542, 2), (226, 1), (0, 0), (None, V1_6)), // HostAccessINTEL
    entry(6190, (29151, 14), 0, (544, 1), (257, 1), (0, 0), (None, V1_6)), // InitModeALTERA
    entry(6191, (29165, 28), 0, (202, 1), (257, 1), (0, 0), (None, V1_6)), // ImplementInRegisterMapALTERA
    entry(6247, (29193, 16), 0, (39, 1), (153, 1), (0, 0), (None, V1_6)), // ConditionalINTEL
    entry(6442, (29209, 21), 0, (545, 2), (258, 1), (0, 0), (None, V1_6)), // CacheControlLoadINTEL
    entry(6443, (29230, 22), 0, (547, 2), (258, 1), (0, 0), (None, V1_6)), // CacheControlStoreINTEL
    entry(0, (30137, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Position
    entry(1, (30145, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // PointSize
    entry(3, (30154, 12), 0, (0, 0), (259, 1), (0, 0), (Some(V1_0), V1_6)), // ClipDistance
    entry(4, (30166, 12), 0, (0, 0), (260, 1), (0, 0), (Some(V1_0), V1_6)), // CullDistance
    entry(5, (30178, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // VertexId
    entry(6, (30186, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // InstanceId
    entry(7, (30196, 11), 0, (0, 0), (261, 6), (0, 0), (Some(V1_0), V1_6)), // PrimitiveId
    entry(8, (30207, 12), 0, (0, 0), (184, 2), (0, 0), (Some(V1_0), V1_6)), // InvocationId
    entry(9, (30219, 5), 0, (0, 0), (267, 5), (0, 0), (Some(V1_0), V1_6)), // Layer
    entry(10, (30224, 13), 0, (0, 0), (272, 5), (0, 0), (Some(V1_0), V1_6)), // ViewportIndex
    entry(11, (30237, 14), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // TessLevelOuter
    entry(12, (30251, 14), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // TessLevelInner
    entry(13, (30265, 9), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // TessCoord
    entry(14, (30274, 13), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // PatchVertices
    entry(15, (30287, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // FragCoord
    entry(16, (30296, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // PointCoord
    entry(17, (30306, 11), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // FrontFacing
    entry(18, (30317, 8), 0, (0, 0), (230, 1), (0, 0), (Some(V1_0), V1_6)), // SampleId
    entry(19, (30325, 14), 0, (0, 0), (230, 1), (0, 0), (Some(V1_0), V1_6)), // SamplePosition
    entry(20, (30339, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampleMask
    entry(22, (30349, 9), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // FragDepth
    entry(23, (30358, 16), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // HelperInvocation
    entry(24, (30374, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NumWorkgroups
    entry(25, (30387, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // WorkgroupSize
    entry(26, (30400, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // WorkgroupId
    entry(27, (30411, 17), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LocalInvocationId
    entry(28, (30428, 18), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // GlobalInvocationId
    entry(29, (30446, 20), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // LocalInvocationIndex
    entry(30, (30466, 7), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // WorkDim
    entry(31, (30473, 10), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GlobalSize
    entry(32, (30483, 21), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // EnqueuedWorkgroupSize
    entry(33, (30504, 12), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GlobalOffset
    entry(34, (30516, 14), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // GlobalLinearId
    entry(36, (23435, 12), 0, (0, 0), (277, 3), (0, 0), (Some(V1_0), V1_6)), // SubgroupSize
    entry(37, (30530, 15), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // SubgroupMaxSize
    entry(38, (30545, 12), 0, (0, 0), (280, 2), (0, 0), (Some(V1_0), V1_6)), // NumSubgroups
    entry(39, (30557, 20), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NumEnqueuedSubgroups
    entry(40, (30577, 10), 0, (0, 0), (280, 2), (0, 0), (Some(V1_0), V1_6)), // SubgroupId
    entry(41, (30587, 25), 0, (0, 0), (277, 3), (0, 0), (Some(V1_0), V1_6)), // SubgroupLocalInvocationId
    entry(42, (30612, 11), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // VertexIndex
    entry(43, (30623, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // InstanceIndex
    entry(4160, (30636, 9), 0, (0, 0), (282, 1), (0, 0), (Some(V1_0), V1_6)), // CoreIDARM
    entry(4161, (30645, 12), 0, (0, 0), (282, 1), (0, 0), (Some(V1_0), V1_6)), // CoreCountARM
    entry(4162, (30657, 12), 0, (0, 0), (282, 1), (0, 0), (Some(V1_0), V1_6)), // CoreMaxIDARM
    entry(4163, (30669, 9), 0, (0, 0), (282, 1), (0, 0), (Some(V1_0), V1_6)), // WarpIDARM
    entry(4164, (30678, 12), 0, (0, 0), (282, 1), (0, 0), (Some(V1_0), V1_6)), // WarpMaxIDARM
    entry(4416, (30690, 14), 0, (0, 0), (283, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupEqMask
    entry(4417, (30704, 14), 0, (0, 0), (283, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupGeMask
    entry(4418, (30718, 14), 0, (0, 0), (283, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupGtMask
    entry(4419, (30732, 14), 0, (0, 0), (283, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupLeMask
    entry(4420, (30746, 14), 0, (0, 0), (283, 2), (2, 1), (Some(V1_3), V1_6)), // SubgroupLtMask
    entry(4424, (30760, 10), 0, (0, 0), (285, 1), (63, 1), (Some(V1_3), V1_6)), // BaseVertex
    entry(4425, (30770, 12), 0, (0, 0), (285, 1), (63, 1), (Some(V1_3), V1_6)), // BaseInstance
    entry(4426, (30782, 9), 0, (0, 0), (286, 3), (64, 3), (Some(V1_3), V1_6)), // DrawIndex
    entry(4432, (30791, 23), 0, (0, 0), (180, 1), (67, 1), (None, V1_6)), // PrimitiveShadingRateKHR
    entry(4438, (30814, 11), 0, (0, 0), (289, 1), (68, 1), (Some(V1_3), V1_6)), // DeviceIndex
    entry(4440, (30825, 9), 0, (0, 0), (290, 1), (69, 1), (Some(V1_3), V1_6)), // ViewIndex
    entry(4444, (30834, 14), 0, (0, 0), (180, 1), (67, 1), (None, V1_6)), // ShadingRateKHR
    entry(4492, (30848, 14), 0, (0, 0), (199, 1), (0, 0), (None, V1_6)), // TileOffsetQCOM
    entry(4493, (30862, 17), 0, (0, 0), (199, 1), (0, 0), (None, V1_6)), // TileDimensionQCOM
    entry(4494, (30879, 17), 0, (0, 0), (199, 1), (0, 0), (None, V1_6)), // TileApronSizeQCOM
    entry(4992, (30896, 19), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordNoPerspAMD
    entry(4993, (30915, 27), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordNoPerspCentroidAMD
    entry(4994, (30942, 25), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordNoPerspSampleAMD
    entry(4995, (30967, 18), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordSmoothAMD
    entry(4996, (30985, 26), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordSmoothCentroidAMD
    entry(4997, (31011, 24), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordSmoothSampleAMD
    entry(4998, (31035, 21), 0, (0, 0), (0, 0), (55, 1), (None, V1_6)), // BaryCoordPullModelAMD
    entry(5014, (31056, 17), 0, (0, 0), (200, 1), (39, 1), (None, V1_6)), // FragStencilRefEXT
    entry(5021, (31073, 28), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // RemainingRecursionLevelsAMDX
    entry(5073, (23922, 15), 0, (0, 0), (65, 1), (0, 0), (None, V1_6)), // ShaderIndexAMDX
    entry(5122, (31101, 14), 0, (0, 0), (67, 1), (0, 0), (None, V1_6)), // SamplerHeapEXT
    entry(5123, (31115, 15), 0, (0, 0), (67, 1), (0, 0), (None, V1_6)), // ResourceHeapEXT
    entry(5253, (31130, 14), 0, (0, 0), (291, 2), (70, 2), (None, V1_6)), // ViewportMaskNV
    entry(5257, (31144, 19), 0, (0, 0), (239, 1), (58, 1), (None, V1_6)), // SecondaryPositionNV
    entry(5258, (31163, 23), 0, (0, 0), (239, 1), (58, 1), (None, V1_6)), // SecondaryViewportMaskNV
    entry(5261, (31186, 17), 0, (0, 0), (293, 2), (72, 2), (None, V1_6)), // PositionPerViewNV
    entry(5262, (31203, 21), 0, (0, 0), (293, 2), (72, 2), (None, V1_6)), // ViewportMaskPerViewNV
    entry(5264, (31224, 15), 0, (0, 0), (295, 1), (74, 1), (None, V1_6)), // FullyCoveredEXT
    entry(5274, (31239, 11), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // TaskCountNV
    entry(5275, (31250, 16), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // PrimitiveCountNV
    entry(5276, (31266, 18), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // PrimitiveIndicesNV
    entry(5277, (31284, 21), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // ClipDistancePerViewNV
    entry(5278, (31305, 21), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // CullDistancePerViewNV
    entry(5279, (31326, 14), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // LayerPerViewNV
    entry(5280, (31340, 15), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // MeshViewCountNV
    entry(5281, (31355, 17), 0, (0, 0), (82, 1), (13, 1), (None, V1_6)), // MeshViewIndicesNV
    entry(5286, (31372, 12), 0, (0, 0), (240, 1), (59, 2), (None, V1_6)), // BaryCoordKHR
    entry(5287, (31384, 19), 0, (0, 0), (240, 1), (59, 2), (None, V1_6)), // BaryCoordNoPerspKHR
    entry(5292, (31403, 11), 0, (0, 0), (296, 1), (75, 2), (None, V1_6)), // FragSizeEXT
    entry(5293, (31414, 22), 0, (0, 0), (296, 1), (75, 2), (None, V1_6)), // FragInvocationCountEXT
    entry(5294, (31436, 24), 0, (0, 0), (80, 1), (50, 1), (None, V1_6)), // PrimitivePointIndicesEXT
    entry(5295, (31460, 23), 0, (0, 0), (80, 1), (50, 1), (None, V1_6)), // PrimitiveLineIndicesEXT
    entry(5296, (31483, 27), 0, (0, 0), (80, 1), (50, 1), (None, V1_6)), // PrimitiveTriangleIndicesEXT
    entry(5299, (31510, 16), 0, (0, 0), (80, 1), (50, 1), (None, V1_6)), // CullPrimitiveEXT
    entry(5319, (31526, 11), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // LaunchIdKHR
    entry(5320, (31537, 13), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // LaunchSizeKHR
    entry(5321, (31550, 17), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // WorldRayOriginKHR
    entry(5322, (31567, 20), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // WorldRayDirectionKHR
    entry(5323, (31587, 18), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // ObjectRayOriginKHR
    entry(5324, (31605, 21), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // ObjectRayDirectionKHR
    entry(5325, (31626, 10), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // RayTminKHR
    entry(5326, (31636, 10), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // RayTmaxKHR
    entry(5327, (31646, 22), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // InstanceCustomIndexKHR
    entry(5330, (31668, 16), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // ObjectToWorldKHR
    entry(5331, (31684, 16), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // WorldToObjectKHR
    entry(5332, (31700, 6), 0, (0, 0), (89, 1), (16, 1), (None, V1_6)), // HitTNV
    entry(5333, (31706, 10), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // HitKindKHR
    entry(5334, (31716, 16), 0, (0, 0), (90, 1), (17, 1), (None, V1_6)), // CurrentRayTimeNV
    entry(5335, (31732, 29), 0, (0, 0), (297, 1), (0, 0), (None, V1_6)), // HitTriangleVertexPositionsKHR
    entry(5337, (31761, 33), 0, (0, 0), (298, 1), (0, 0), (None, V1_6)), // HitMicroTriangleVertexPositionsNV
    entry(5344, (31794, 36), 0, (0, 0), (298, 1), (0, 0), (None, V1_6)), // HitMicroTriangleVertexBarycentricsNV
    entry(5351, (31830, 19), 0, (0, 0), (87, 2), (14, 2), (None, V1_6)), // IncomingRayFlagsKHR
    entry(5352, (31849, 19), 0, (0, 0), (51, 1), (5, 1), (None, V1_6)), // RayGeometryIndexKHR
    entry(5359, (31868, 13), 0, (0, 0), (108, 1), (77, 1), (None, V1_6)), // HitIsSphereNV
    entry(5360, (31881, 10), 0, (0, 0), (109, 1), (77, 1), (None, V1_6)), // HitIsLSSNV
    entry(5361, (31891, 19), 0, (0, 0), (108, 1), (77, 1), (None, V1_6)), // HitSpherePositionNV
    entry(5374, (31910, 12), 0, (0, 0), (299, 1), (78, 1), (None, V1_6)), // WarpsPerSMNV
    entry(5375, (31922, 9), 0, (0, 0), (299, 1), (78, 1), (None, V1_6)), // SMCountNV
    entry(5376, (31931, 8), 0, (0, 0), (299, 1), (78, 1), (None, V1_6)), // WarpIDNV
    entry(5377, (31939, 6), 0, (0, 0), (299, 1), (78, 1), (None, V1_6)), // SMIDNV
    entry(5396, (31945, 17), 0, (0, 0), (109, 1), (77, 1), (None, V1_6)), // HitLSSPositionsNV
    entry(5405, (31962, 33), 0, (0, 0), (298, 1), (0, 0), (None, V1_6)), // HitKindFrontFacingMicroTriangleNV
    entry(5406, (31995, 32), 0, (0, 0), (298, 1), (0, 0), (None, V1_6)), // HitKindBackFacingMicroTriangleNV
    entry(5420, (32027, 17), 0, (0, 0), (108, 1), (77, 1), (None, V1_6)), // HitSphereRadiusNV
    entry(5421, (32044, 13), 0, (0, 0), (109, 1), (77, 1), (None, V1_6)), // HitLSSRadiiNV
    entry(5436, (32057, 11), 0, (0, 0), (96, 1), (79, 1), (None, V1_6)), // ClusterIDNV
    entry(6021, (32068, 11), 0, (0, 0), (300, 1), (80, 1), (None, V1_6)), // CullMaskKHR
    entry(6135, (32079, 16), 0, (0, 0), (301, 1), (0, 0), (None, V1_6)), // SubDeviceIDINTEL
    entry(6136, (32095, 21), 0, (0, 0), (301, 1), (0, 0), (None, V1_6)), // GlobalHWThreadIDINTEL
    entry(0, (32455, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // CrossDevice
    entry(1, (32466, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Device
    entry(2, (24987, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Workgroup
    entry(3, (32472, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Subgroup
    entry(4, (32480, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Invocation
    entry(5, (32490, 11), 0, (0, 0), (169, 1), (0, 0), (Some(V1_5), V1_6)), // QueueFamily
    entry(6, (32501, 13), 0, (0, 0), (51, 1), (0, 0), (None, V1_6)), // ShaderCallKHR
    entry(0, (32533, 6), 0, (0, 0), (302, 3), (0, 0), (Some(V1_0), V1_6)), // Reduce
    entry(1, (32539, 13), 0, (0, 0), (302, 3), (0, 0), (Some(V1_0), V1_6)), // InclusiveScan
    entry(2, (32552, 13), 0, (0, 0), (302, 3), (0, 0), (Some(V1_0), V1_6)), // ExclusiveScan
    entry(3, (32565, 15), 0, (0, 0), (305, 1), (0, 0), (Some(V1_3), V1_6)), // ClusteredReduce
    entry(6, (32580, 20), 0, (0, 0), (81, 1), (0, 0), (None, V1_6)), // PartitionedReduceEXT
    entry(7, (32600, 27), 0, (0, 0), (81, 1), (0, 0), (None, V1_6)), // PartitionedInclusiveScanEXT
    entry(8, (32627, 27), 0, (0, 0), (81, 1), (0, 0), (None, V1_6)), // PartitionedExclusiveScanEXT
    entry(0, (32739, 6), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // NoWait
    entry(1, (32745, 10), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // WaitKernel
    entry(2, (32755, 13), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // WaitWorkGroup
    entry(0, (32786, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Matrix
    entry(1, (32792, 6), 0, (0, 0), (0, 1), (0, 0), (Some(V1_0), V1_6)), // Shader
    entry(2, (22673, 8), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Geometry
    entry(3, (32798, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // Tessellation
    entry(4, (32810, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Addresses
    entry(5, (32819, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Linkage
    entry(6, (22698, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Kernel
    entry(7, (32826, 8), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Vector16
    entry(8, (32834, 13), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Float16Buffer
    entry(9, (32847, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Float16
    entry(10, (32854, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Float64
    entry(11, (32861, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Int64
    entry(12, (32866, 12), 0, (0, 0), (306, 1), (0, 0), (Some(V1_0), V1_6)), // Int64Atomics
    entry(13, (32878, 10), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // ImageBasic
    entry(14, (32888, 14), 0, (0, 0), (307, 1), (0, 0), (Some(V1_0), V1_6)), // ImageReadWrite
    entry(15, (32902, 11), 0, (0, 0), (307, 1), (0, 0), (Some(V1_0), V1_6)), // ImageMipmap
    entry(17, (32913, 5), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // Pipes
    entry(18, (32918, 6), 0, (0, 0), (0, 0), (10, 1), (Some(V1_0), V1_6)), // Groups
    entry(19, (32924, 13), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // DeviceEnqueue
    entry(20, (32937, 14), 0, (0, 0), (2, 1), (0, 0), (Some(V1_0), V1_6)), // LiteralSampler
    entry(21, (32951, 13), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // AtomicStorage
    entry(22, (32964, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Int16
    entry(23, (32969, 21), 0, (0, 0), (181, 1), (0, 0), (Some(V1_0), V1_6)), // TessellationPointSize
    entry(24, (32990, 17), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // GeometryPointSize
    entry(25, (33007, 19), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageGatherExtended
    entry(27, (33026, 23), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageMultisample
    entry(28, (33049, 33), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // UniformBufferArrayDynamicIndexing
    entry(29, (33082, 32), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampledImageArrayDynamicIndexing
    entry(30, (33114, 33), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageBufferArrayDynamicIndexing
    entry(31, (33147, 32), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageArrayDynamicIndexing
    entry(32, (30154, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ClipDistance
    entry(33, (30166, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // CullDistance
    entry(34, (33179, 14), 0, (0, 0), (308, 1), (0, 0), (Some(V1_0), V1_6)), // ImageCubeArray
    entry(35, (33193, 17), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampleRateShading
    entry(36, (33210, 9), 0, (0, 0), (218, 1), (0, 0), (Some(V1_0), V1_6)), // ImageRect
    entry(37, (33219, 11), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampledRect
    entry(38, (33230, 14), 0, (0, 0), (14, 1), (0, 0), (Some(V1_0), V1_6)), // GenericPointer
    entry(39, (33244, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Int8
    entry(40, (33248, 15), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // InputAttachment
    entry(41, (33263, 15), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SparseResidency
    entry(42, (20748, 6), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // MinLod
    entry(43, (33278, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sampled1D
    entry(44, (33287, 7), 0, (0, 0), (217, 1), (0, 0), (Some(V1_0), V1_6)), // Image1D
    entry(45, (33294, 16), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // SampledCubeArray
    entry(46, (33310, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SampledBuffer
    entry(47, (33323, 11), 0, (0, 0), (219, 1), (0, 0), (Some(V1_0), V1_6)), // ImageBuffer
    entry(48, (33334, 12), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageMSArray
    entry(49, (33346, 27), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageExtendedFormats
    entry(50, (33373, 10), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // ImageQuery
    entry(51, (33383, 17), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // DerivativeControl
    entry(52, (33400, 21), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // InterpolationFunction
    entry(53, (33421, 17), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // TransformFeedback
    entry(54, (33438, 15), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // GeometryStreams
    entry(55, (33453, 29), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageReadWithoutFormat
    entry(56, (33482, 30), 0, (0, 0), (1, 1), (0, 0), (Some(V1_0), V1_6)), // StorageImageWriteWithoutFormat
    entry(57, (33512, 13), 0, (0, 0), (21, 1), (0, 0), (Some(V1_0), V1_6)), // MultiViewport
    entry(58, (33525, 16), 0, (0, 0), (3, 1), (0, 0), (Some(V1_1), V1_6)), // SubgroupDispatch
    entry(59, (33541, 12), 0, (0, 0), (2, 1), (0, 0), (Some(V1_1), V1_6)), // NamedBarrier
    entry(60, (33553, 11), 0, (0, 0), (4, 1), (0, 0), (Some(V1_1), V1_6)), // PipeStorage
    entry(61, (33564, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniform
    entry(62, (33579, 19), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformVote
    entry(63, (33598, 25), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformArithmetic
    entry(64, (4182, 21), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformBallot
    entry(65, (4347, 22), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformShuffle
    entry(66, (33623, 30), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformShuffleRelative
    entry(67, (33653, 24), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformClustered
    entry(68, (33677, 19), 0, (0, 0), (28, 1), (0, 0), (Some(V1_3), V1_6)), // GroupNonUniformQuad
    entry(69, (33696, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_5), V1_6)), // ShaderLayer
    entry(70, (33707, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_5), V1_6)), // ShaderViewportIndex
    entry(71, (33726, 17), 0, (0, 0), (0, 0), (0, 0), (Some(V1_6), V1_6)), // UniformDecoration
    entry(4165, (33743, 15), 0, (0, 0), (0, 0), (81, 1), (None, V1_6)), // CoreBuiltinsARM
    entry(4166, (33758, 27), 0, (0, 0), (0, 0), (82, 1), (None, V1_6)), // TileImageColorReadAccessEXT
    entry(4167, (33785, 27), 0, (0, 0), (0, 0), (82, 1), (None, V1_6)), // TileImageDepthReadAccessEXT
    entry(4168, (33812, 29), 0, (0, 0), (0, 0), (82, 1), (None, V1_6)), // TileImageStencilReadAccessEXT
    entry(4174, (33841, 10), 0, (0, 0), (0, 0), (83, 1), (None, V1_6)), // TensorsARM
    entry(4175, (33851, 36), 0, (0, 0), (0, 0), (83, 1), (None, V1_6)), // StorageTensorArrayDynamicIndexingARM
    entry(4176, (33887, 39), 0, (0, 0), (0, 0), (83, 1), (None, V1_6)), // StorageTensorArrayNonUniformIndexingARM
    entry(4191, (5030, 8), 0, (0, 0), (0, 0), (84, 1), (None, V1_6)), // GraphARM
    entry(4201, (33926, 27), 0, (0, 0), (0, 0), (85, 1), (None, V1_6)), // CooperativeMatrixLayoutsARM
    entry(4212, (33953, 9), 0, (0, 0), (0, 0), (86, 1), (None, V1_6)), // Float8EXT
    entry(4213, (33962, 26), 0, (0, 0), (309, 2), (86, 1), (None, V1_6)), // Float8CooperativeMatrixEXT
    entry(4228, (33988, 9), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // Float6EXT
    entry(4229, (33997, 9), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // Float4EXT
    entry(4230, (34006, 21), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // Float8UnsignedE8M0EXT
    entry(4231, (34027, 9), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // MXInt8EXT
    entry(4232, (5091, 17), 0, (0, 0), (0, 0), (87, 1), (None, V1_6)), // BitcastExtractEXT
    entry(4422, (34036, 22), 0, (0, 0), (1, 1), (67, 1), (None, V1_6)), // FragmentShadingRateKHR
    entry(4423, (5216, 17), 0, (0, 0), (0, 0), (2, 1), (None, V1_6)), // SubgroupBallotKHR
    entry(4427, (34058, 14), 0, (0, 0), (1, 1), (63, 1), (Some(V1_3), V1_6)), // DrawParameters
    entry(4428, (34072, 32), 0, (0, 0), (1, 1), (88, 1), (None, V1_6)), // WorkgroupMemoryExplicitLayoutKHR
    entry(4429, (34104, 42), 0, (0, 0), (311, 1), (88, 1), (None, V1_6)), // WorkgroupMemoryExplicitLayout8BitAccessKHR
    entry(4430, (34146, 43), 0, (0, 0), (311, 1), (88, 1), (None, V1_6)), // WorkgroupMemoryExplicitLayout16BitAccessKHR
    entry(4431, (34189, 15), 0, (0, 0), (0, 0), (3, 1), (None, V1_6)), // SubgroupVoteKHR
    entry(4433, (34204, 24), 0, (0, 0), (0, 0), (89, 1), (Some(V1_3), V1_6)), // StorageBuffer16BitAccess
    entry(4434, (34228, 34), 0, (0, 0), (312, 1), (89, 1), (Some(V1_3), V1_6)), // UniformAndStorageBuffer16BitAccess
    entry(4435, (34262, 21), 0, (0, 0), (0, 0), (89, 1), (Some(V1_3), V1_6)), // StoragePushConstant16
    entry(4436, (34283, 20), 0, (0, 0), (0, 0), (89, 1), (Some(V1_3), V1_6)), // StorageInputOutput16
    entry(4437, (34303, 11), 0, (0, 0), (0, 0), (68, 1), (Some(V1_3), V1_6)), // DeviceGroup
    entry(4439, (34314, 9), 0, (0, 0), (1, 1), (69, 1), (Some(V1_3), V1_6)), // MultiView
    entry(4441, (34323, 29), 0, (0, 0), (1, 1), (90, 1), (Some(V1_3), V1_6)), // VariablePointersStorageBuffer
    entry(4442, (34352, 16), 0, (0, 0), (313, 1), (90, 1), (Some(V1_3), V1_6)), // VariablePointers
    entry(4445, (34368, 16), 0, (0, 0), (175, 1), (91, 1), (None, V1_6)), // AtomicStorageOps
    entry(4447, (34384, 27), 0, (0, 0), (0, 0), (36, 1), (None, V1_6)), // SampleMaskPostDepthCoverage
    entry(4448, (34411, 23), 0, (0, 0), (0, 0), (92, 1), (Some(V1_5), V1_6)), // StorageBuffer8BitAccess
    entry(4449, (34434, 33), 0, (0, 0), (314, 1), (92, 1), (Some(V1_5), V1_6)), // UniformAndStorageBuffer8BitAccess
    entry(4450, (34467, 20), 0, (0, 0), (0, 0), (92, 1), (Some(V1_5), V1_6)), // StoragePushConstant8
    entry(4464, (23664, 14), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // DenormPreserve
    entry(4465, (23678, 17), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // DenormFlushToZero
    entry(4466, (23695, 24), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // SignedZeroInfNanPreserve
    entry(4467, (23719, 15), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // RoundingModeRTE
    entry(4468, (23734, 15), 0, (0, 0), (0, 0), (37, 1), (Some(V1_4), V1_6)), // RoundingModeRTZ
    entry(4471, (34487, 22), 0, (0, 0), (1, 1), (9, 1), (None, V1_6)), // RayQueryProvisionalKHR
    entry(4472, (34509, 11), 0, (0, 0), (1, 1), (9, 1), (None, V1_6)), // RayQueryKHR
    entry(4473, (34520, 18), 0, (0, 0), (0, 0), (93, 1), (None, V1_6)), // UntypedPointersKHR
    entry(4478, (34538, 31), 0, (0, 0), (176, 2), (94, 2), (None, V1_6)), // RayTraversalPrimitiveCullingKHR
    entry(4479, (34569, 13), 0, (0, 0), (1, 1), (5, 1), (None, V1_6)), // RayTracingKHR
    entry(4484, (34582, 25), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // TextureSampleWeightedQCOM
    entry(4485, (34607, 20), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // TextureBoxFilterQCOM
    entry(4486, (34627, 21), 0, (0, 0), (0, 0), (53, 1), (None, V1_6)), // TextureBlockMatchQCOM
    entry(4495, (34648, 15), 0, (0, 0), (1, 1), (96, 1), (None, V1_6)), // TileShadingQCOM
    entry(4496, (34663, 31), 0, (0, 0), (55, 1), (97, 1), (None, V1_6)), // CooperativeMatrixConversionQCOM
    entry(4498, (34694, 22), 0, (0, 0), (0, 0), (54, 1), (None, V1_6)), // TextureBlockMatch2QCOM
    entry(5008, (34716, 15), 0, (0, 0), (1, 1), (98, 1), (None, V1_6)), // Float16ImageAMD
    entry(5009, (34731, 21), 0, (0, 0), (1, 1), (99, 1), (None, V1_6)), // ImageGatherBiasLodAMD
    entry(5010, (34752, 15), 0, (0, 0), (1, 1), (11, 1), (None, V1_6)), // FragmentMaskAMD
    entry(5013, (34767, 16), 0, (0, 0), (1, 1), (39, 1), (None, V1_6)), // StencilExportEXT
    entry(5015, (34783, 20), 0, (0, 0), (1, 1), (100, 1), (None, V1_6)), // ImageReadWriteLodAMD
    entry(5016, (34803, 13), 0, (0, 0), (1, 1), (101, 1), (None, V1_6)), // Int64ImageEXT
    entry(5055, (34816, 14), 0, (0, 0), (0, 0), (102, 1), (None, V1_6)), // ShaderClockKHR
    entry(5067, (34830, 17), 0, (0, 0), (1, 1), (103, 1), (None, V1_6)), // ShaderEnqueueAMDX
    entry(5087, (34847, 14), 0, (0, 0), (0, 0), (104, 1), (None, V1_6)), // QuadControlKHR
    entry(5112, (34861, 13), 0, (0, 0), (0, 0), (105, 1), (None, V1_6)), // Int4TypeINTEL
    entry(5114, (34874, 26), 0, (0, 0), (315, 2), (105, 1), (None, V1_6)), // Int4CooperativeMatrixINTEL
    entry(5116, (34900, 15), 0, (0, 0), (0, 0), (106, 1), (None, V1_6)), // BFloat16TypeKHR
    entry(5117, (34915, 21), 0, (0, 0), (317, 1), (106, 1), (None, V1_6)), // BFloat16DotProductKHR
    entry(5118, (34936, 28), 0, (0, 0), (318, 2), (106, 1), (None, V1_6)), // BFloat16CooperativeMatrixKHR
    entry(5120, (6808, 8), 0, (0, 0), (0, 0), (107, 1), (None, V1_6)), // AbortKHR
    entry(5128, (34964, 17), 0, (0, 0), (46, 1), (108, 1), (None, V1_6)), // DescriptorHeapEXT
    entry(5146, (6879, 15), 0, (0, 0), (0, 0), (109, 1), (None, V1_6)), // ConstantDataKHR
    entry(5156, (34981, 15), 0, (0, 0), (0, 0), (110, 1), (None, V1_6)), // PoisonFreezeKHR
    entry(5181, (34996, 14), 0, (0, 0), (224, 1), (111, 1), (None, V1_6)), // WeakLinkageAMD
    entry(5249, (35010, 28), 0, (0, 0), (230, 1), (56, 1), (None, V1_6)), // SampleMaskOverrideCoverageNV
    entry(5251, (35038, 27), 0, (0, 0), (21, 1), (57, 1), (None, V1_6)), // GeometryShaderPassthroughNV
    entry(5254, (35065, 27), 0, (0, 0), (320, 1), (112, 2), (None, V1_6)), // ShaderViewportIndexLayerEXT
    entry(5255, (35092, 20), 0, (0, 0), (321, 1), (114, 1), (None, V1_6)), // ShaderViewportMaskNV
    entry(5259, (35112, 18), 0, (0, 0), (238, 1), (58, 1), (None, V1_6)), // ShaderStereoViewNV
    entry(5260, (35130, 19), 0, (0, 0), (290, 1), (115, 1), (None, V1_6)), // PerViewAttributesNV
    entry(5265, (35149, 23), 0, (0, 0), (1, 1), (74, 1), (None, V1_6)), // FragmentFullyCoveredEXT
    entry(5266, (35172, 13), 0, (0, 0), (1, 1), (13, 1), (None, V1_6)), // MeshShadingNV
    entry(5282, (35185, 16), 0, (0, 0), (0, 0), (12, 1), (None, V1_6)), // ImageFootprintNV
    entry(5283, (35201, 14), 0, (0, 0), (1, 1), (50, 1), (None, V1_6)), // MeshShadingEXT
    entry(5284, (35215, 22), 0, (0, 0), (0, 0), (59, 2), (None, V1_6)), // FragmentBarycentricKHR
    entry(5288, (35237, 30), 0, (0, 0), (1, 1), (44, 2), (None, V1_6)), // ComputeDerivativeGroupQuadsKHR
    entry(5291, (35267, 18), 0, (0, 0), (1, 1), (75, 2), (None, V1_6)), // FragmentDensityEXT
    entry(5297, (35285, 29), 0, (0, 0), (0, 0), (116, 2), (None, V1_6)), // GroupNonUniformPartitionedEXT
    entry(5301, (35314, 16), 0, (0, 0), (1, 1), (61, 1), (Some(V1_5), V1_6)), // ShaderNonUniform
    entry(5302, (35330, 22), 0, (0, 0), (1, 1), (61, 1), (Some(V1_5), V1_6)), // RuntimeDescriptorArray
    entry(5303, (35352, 35), 0, (0, 0), (220, 1), (61, 1), (Some(V1_5), V1_6)), // InputAttachmentArrayDynamicIndexing
    entry(5304, (35387, 38), 0, (0, 0), (219, 1), (61, 1), (Some(V1_5), V1_6)), // UniformTexelBufferArrayDynamicIndexing
    entry(5305, (35425, 38), 0, (0, 0), (322, 1), (61, 1), (Some(V1_5), V1_6)), // StorageTexelBufferArrayDynamicIndexing
    entry(5306, (35463, 36), 0, (0, 0), (241, 1), (61, 1), (Some(V1_5), V1_6)), // UniformBufferArrayNonUniformIndexing
    entry(5307, (35499, 35), 0, (0, 0), (241, 1), (61, 1), (Some(V1_5), V1_6)), // SampledImageArrayNonUniformIndexing
    entry(5308, (35534, 36), 0, (0, 0), (241, 1), (61, 1), (Some(V1_5), V1_6)), // StorageBufferArrayNonUniformIndexing
    entry(5309, (35570, 35), 0, (0, 0), (241, 1), (61, 1), (Some(V1_5), V1_6)), // StorageImageArrayNonUniformIndexing
    entry(5310, (35605, 38), 0, (0, 0), (323, 2), (61, 1), (Some(V1_5), V1_6)), // InputAttachmentArrayNonUniformIndexing
    entry(5311, (35643, 41), 0, (0, 0), (325, 2), (61, 1), (Some(V1_5), V1_6)), // UniformTexelBufferArrayNonUniformIndexing
    entry(5312, (35684, 41), 0, (0, 0), (327, 2), (61, 1), (Some(V1_5), V1_6)), // StorageTexelBufferArrayNonUniformIndexing
    entry(5336, (35725, 26), 0, (0, 0), (1, 1), (118, 1), (None, V1_6)), // RayTracingPositionFetchKHR
    entry(5340, (35751, 12), 0, (0, 0), (1, 1), (16, 1), (None, V1_6)), // RayTracingNV
    entry(5341, (35763, 22), 0, (0, 0), (1, 1), (17, 1), (None, V1_6)), // RayTracingMotionBlurNV
    entry(5345, (35785, 17), 0, (0, 0), (0, 0), (32, 1), (Some(V1_5), V1_6)), // VulkanMemoryModel
    entry(5346, (35802, 28), 0, (0, 0), (0, 0), (32, 1), (Some(V1_5), V1_6)), // VulkanMemoryModelDeviceScope
    entry(5347, (35830, 30), 0, (0, 0), (1, 1), (33, 2), (Some(V1_5), V1_6)), // PhysicalStorageBufferAddresses
    entry(5350, (35860, 31), 0, (0, 0), (1, 1), (44, 2), (None, V1_6)), // ComputeDerivativeGroupLinearKHR
    entry(5353, (35891, 24), 0, (0, 0), (1, 1), (5, 1), (None, V1_6)), // RayTracingProvisionalKHR
    entry(5357, (35915, 19), 0, (0, 0), (1, 1), (22, 1), (None, V1_6)), // CooperativeMatrixNV
    entry(5363, (35934, 32), 0, (0, 0), (1, 1), (23, 1), (None, V1_6)), // FragmentShaderSampleInterlockEXT
    entry(5372, (35966, 37), 0, (0, 0), (1, 1), (23, 1), (None, V1_6)), // FragmentShaderShadingRateInterlockEXT
    entry(5373, (36003, 18), 0, (0, 0), (1, 1), (78, 1), (None, V1_6)), // ShaderSMBuiltinsNV
    entry(5378, (36021, 31), 0, (0, 0), (1, 1), (23, 1), (None, V1_6)), // FragmentShaderPixelInterlockEXT
    entry(5379, (9934, 24), 0, (0, 0), (1, 1), (24, 1), (Some(V1_6), V1_6)), // DemoteToHelperInvocation
    entry(5380, (36052, 22), 0, (0, 0), (1, 1), (119, 1), (None, V1_6)), // DisplacementMicromapNV
    entry(5381, (36074, 28), 0, (0, 0), (1, 1), (120, 1), (None, V1_6)), // RayTracingOpacityMicromapEXT
    entry(5383, (36102, 25), 0, (0, 0), (51, 1), (121, 1), (None, V1_6)), // ShaderInvocationReorderNV
    entry(5388, (36127, 26), 0, (0, 0), (51, 1), (122, 1), (None, V1_6)), // ShaderInvocationReorderEXT
    entry(5390, (36153, 17), 0, (0, 0), (0, 0), (123, 1), (None, V1_6)), // BindlessTextureNV
    entry(5391, (36170, 24), 0, (0, 0), (1, 1), (118, 1), (None, V1_6)), // RayQueryPositionFetchKHR
    entry(5394, (36194, 19), 0, (0, 0), (0, 0), (124, 1), (None, V1_6)), // CooperativeVectorNV
    entry(5404, (36213, 21), 0, (0, 0), (0, 0), (125, 1), (None, V1_6)), // AtomicFloat16VectorNV
    entry(5409, (36234, 32), 0, (0, 0), (51, 1), (119, 1), (None, V1_6)), // RayTracingDisplacementMicromapNV
    entry(5414, (36266, 17), 0, (0, 0), (0, 0), (126, 1), (None, V1_6)), // RawAccessChainsNV
    entry(5418, (36283, 27), 0, (0, 0), (0, 0), (77, 1), (None, V1_6)), // RayTracingSpheresGeometryNV
    entry(5419, (36310, 38), 0, (0, 0), (0, 0), (77, 1), (None, V1_6)), // RayTracingLinearSweptSpheresGeometryNV
    entry(5423, (36348, 19), 0, (0, 0), (1, 1), (127, 1), (None, V1_6)), // PushConstantBanksNV
    entry(5425, (36367, 13), 0, (0, 0), (0, 0), (128, 1), (None, V1_6)), // LongVectorEXT
    entry(5426, (24439, 22), 0, (0, 0), (0, 0), (129, 1), (None, V1_6)), // Shader64BitIndexingEXT
    entry(5430, (36380, 29), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixReductionsNV
    entry(5431, (36409, 30), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixConversionsNV
    entry(5432, (36439, 39), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixPerElementOperationsNV
    entry(5433, (36478, 35), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixTensorAddressingNV
    entry(5434, (36513, 29), 0, (0, 0), (0, 0), (130, 1), (None, V1_6)), // CooperativeMatrixBlockLoadsNV
    entry(5435, (36542, 27), 0, (0, 0), (0, 0), (124, 1), (None, V1_6)), // CooperativeVectorTrainingNV
    entry(5437, (36569, 40), 0, (0, 0), (51, 1), (79, 1), (None, V1_6)), // RayTracingClusterAccelerationStructureNV
    entry(5439, (36609, 18), 0, (0, 0), (0, 0), (131, 1), (None, V1_6)), // TensorAddressingNV
    entry(5568, (10580, 20), 0, (0, 0), (0, 0), (132, 1), (None, V1_6)), // SubgroupShuffleINTEL
    entry(5569, (36627, 26), 0, (0, 0), (0, 0), (132, 1), (None, V1_6)), // SubgroupBufferBlockIOINTEL
    entry(5570, (36653, 25), 0, (0, 0), (0, 0), (132, 1), (None, V1_6)), // SubgroupImageBlockIOINTEL
    entry(5579, (36678, 30), 0, (0, 0), (0, 0), (133, 1), (None, V1_6)), // SubgroupImageMediaBlockIOINTEL
    entry(5582, (36708, 20), 0, (0, 0), (0, 0), (134, 1), (None, V1_6)), // RoundToInfinityINTEL
    entry(5583, (36728, 22), 0, (0, 0), (0, 0), (134, 1), (None, V1_6)), // FloatingPointModeINTEL
    entry(5584, (36750, 22), 0, (0, 0), (0, 0), (135, 1), (None, V1_6)), // IntegerFunctions2INTEL
    entry(5603, (36772, 21), 0, (0, 0), (0, 0), (25, 1), (None, V1_6)), // FunctionPointersINTEL
    entry(5604, (36793, 23), 0, (0, 0), (0, 0), (25, 1), (None, V1_6)), // IndirectReferencesINTEL
    entry(5606, (11113, 8), 0, (0, 0), (0, 0), (136, 1), (None, V1_6)), // AsmINTEL
    entry(5612, (36816, 22), 0, (0, 0), (0, 0), (137, 1), (None, V1_6)), // AtomicFloat32MinMaxEXT
    entry(5613, (36838, 22), 0, (0, 0), (0, 0), (137, 1), (None, V1_6)), // AtomicFloat64MinMaxEXT
    entry(5616, (36860, 22), 0, (0, 0), (0, 0), (137, 1), (None, V1_6)), // AtomicFloat16MinMaxEXT
    entry(5617, (36882, 18), 0, (0, 0), (329, 1), (138, 1), (None, V1_6)), // VectorComputeINTEL
    entry(5619, (36900, 14), 0, (0, 0), (0, 0), (138, 1), (None, V1_6)), // VectorAnyINTEL
    entry(5629, (36914, 15), 0, (0, 0), (0, 0), (26, 1), (None, V1_6)), // ExpectAssumeKHR
    entry(5696, (36929, 32), 0, (0, 0), (0, 0), (139, 1), (None, V1_6)), // SubgroupAvcMotionEstimationINTEL
    entry(5697, (36961, 37), 0, (0, 0), (0, 0), (139, 1), (None, V1_6)), // SubgroupAvcMotionEstimationIntraINTEL
    entry(5698, (36998, 38), 0, (0, 0), (0, 0), (139, 1), (None, V1_6)), // SubgroupAvcMotionEstimationChromaINTEL
    entry(5817, (16263, 24), 0, (0, 0), (0, 0), (140, 1), (None, V1_6)), // VariableLengthArrayINTEL
    entry(5821, (37036, 25), 0, (0, 0), (0, 0), (134, 1), (None, V1_6)), // FunctionFloatControlINTEL
    entry(5824, (37061, 26), 0, (0, 0), (0, 0), (141, 2), (None, V1_6)), // FPGAMemoryAttributesALTERA
    entry(5837, (37087, 19), 0, (0, 0), (2, 1), (143, 1), (None, V1_6)), // FPFastMathModeINTEL
    entry(5844, (37106, 32), 0, (0, 0), (0, 0), (144, 2), (None, V1_6)), // ArbitraryPrecisionIntegersALTERA
    entry(5845, (37138, 37), 0, (0, 0), (0, 0), (146, 2), (None, V1_6)), // ArbitraryPrecisionFloatingPointALTERA
    entry(5886, (37175, 29), 0, (0, 0), (0, 0), (29, 1), (None, V1_6)), // UnstructuredLoopControlsINTEL
    entry(5888, (37204, 22), 0, (0, 0), (0, 0), (148, 2), (None, V1_6)), // FPGALoopControlsALTERA
    entry(5892, (37226, 21), 0, (0, 0), (0, 0), (46, 1), (None, V1_6)), // KernelAttributesINTEL
    entry(5897, (37247, 25), 0, (0, 0), (0, 0), (46, 1), (None, V1_6)), // FPGAKernelAttributesINTEL
    entry(5898, (37272, 24), 0, (0, 0), (0, 0), (150, 2), (None, V1_6)), // FPGAMemoryAccessesALTERA
    entry(5904, (37296, 27), 0, (0, 0), (0, 0), (152, 2), (None, V1_6)), // FPGAClusterAttributesALTERA
    entry(5906, (37323, 14), 0, (0, 0), (0, 0), (154, 2), (None, V1_6)), // LoopFuseALTERA
    entry(5908, (37337, 20), 0, (0, 0), (0, 0), (156, 2), (None, V1_6)), // FPGADSPControlALTERA
    entry(5910, (37357, 25), 0, (0, 0), (0, 0), (30, 1), (None, V1_6)), // MemoryAccessAliasingINTEL
    entry(5916, (37382, 40), 0, (0, 0), (0, 0), (158, 2), (None, V1_6)), // FPGAInvocationPipeliningAttributesALTERA
    entry(5920, (37422, 24), 0, (0, 0), (0, 0), (160, 2), (None, V1_6)), // FPGABufferLocationALTERA
    entry(5922, (37446, 34), 0, (0, 0), (0, 0), (162, 2), (None, V1_6)), // ArbitraryPrecisionFixedPointALTERA
    entry(5935, (37480, 23), 0, (0, 0), (0, 0), (164, 2), (None, V1_6)), // USMStorageClassesALTERA
    entry(5939, (37503, 29), 0, (0, 0), (0, 0), (166, 2), (None, V1_6)), // RuntimeAlignedAttributeALTERA
    entry(5943, (37532, 13), 0, (0, 0), (0, 0), (168, 2), (None, V1_6)), // IOPipesALTERA
    entry(5945, (37545, 19), 0, (0, 0), (0, 0), (170, 2), (None, V1_6)), // BlockingPipesALTERA
    entry(5948, (17648, 13), 0, (0, 0), (0, 0), (172, 2), (None, V1_6)), // FPGARegALTERA
    entry(6016, (37564, 18), 0, (0, 0), (0, 0), (8, 1), (Some(V1_6), V1_6)), // DotProductInputAll
    entry(6017, (37582, 21), 0, (0, 0), (330, 1), (8, 1), (Some(V1_6), V1_6)), // DotProductInput4x8Bit
    entry(6018, (37603, 27), 0, (0, 0), (0, 0), (8, 1), (Some(V1_6), V1_6)), // DotProductInput4x8BitPacked
    entry(6019, (37630, 10), 0, (0, 0), (0, 0), (8, 1), (Some(V1_6), V1_6)), // DotProduct
    entry(6020, (37640, 14), 0, (0, 0), (0, 0), (80, 1), (None, V1_6)), // RayCullMaskKHR
    entry(6022, (37654, 20), 0, (0, 0), (0, 0), (174, 1), (None, V1_6)), // CooperativeMatrixKHR
    entry(6024, (37674, 23), 0, (0, 0), (0, 0), (175, 1), (None, V1_6)), // ReplicatedCompositesEXT
    entry(6025, (37697, 15), 0, (0, 0), (0, 0), (176, 1), (None, V1_6)), // BitInstructions
    entry(6026, (5407, 24), 0, (0, 0), (28, 1), (177, 1), (None, V1_6)), // GroupNonUniformRotateKHR
    entry(6029, (37712, 14), 0, (0, 0), (0, 0), (178, 1), (None, V1_6)), // FloatControls2
    entry(6030, (37726, 6), 0, (0, 0), (0, 0), (179, 1), (None, V1_6)), // FMAKHR
    entry(6033, (37732, 19), 0, (0, 0), (0, 0), (31, 1), (None, V1_6)), // AtomicFloat32AddEXT
    entry(6034, (37751, 19), 0, (0, 0), (0, 0), (31, 1), (None, V1_6)), // AtomicFloat64AddEXT
    entry(6089, (37770, 19), 0, (0, 0), (0, 0), (180, 1), (None, V1_6)), // LongCompositesINTEL
    entry(6094, (21646, 10), 0, (0, 0), (0, 0), (181, 2), (None, V1_6)), // OptNoneEXT
    entry(6095, (37789, 19), 0, (0, 0), (0, 0), (183, 1), (None, V1_6)), // AtomicFloat16AddEXT
    entry(6114, (37808, 20), 0, (0, 0), (0, 0), (184, 1), (None, V1_6)), // DebugInfoModuleINTEL
    entry(6115, (37828, 23), 0, (0, 0), (0, 0), (185, 1), (None, V1_6)), // BFloat16ConversionINTEL
    entry(6134, (37851, 18), 0, (0, 0), (0, 0), (186, 1), (None, V1_6)), // HWThreadQueryINTEL
    entry(6141, (37869, 17), 0, (0, 0), (0, 0), (187, 1), (None, V1_6)), // SplitBarrierINTEL
    entry(6144, (18538, 18), 0, (0, 0), (0, 0), (188, 1), (None, V1_6)), // ArithmeticFenceEXT
    entry(6146, (37886, 30), 0, (0, 0), (0, 0), (189, 1), (None, V1_6)), // GlobalVariableDecorationsINTEL
    entry(6150, (37916, 29), 0, (0, 0), (246, 1), (152, 2), (None, V1_6)), // FPGAClusterAttributesV2ALTERA
    entry(6161, (37945, 27), 0, (0, 0), (211, 1), (46, 1), (None, V1_6)), // FPGAKernelAttributesv2INTEL
    entry(6162, (37972, 18), 0, (0, 0), (0, 0), (190, 2), (None, V1_6)), // TaskSequenceALTERA
    entry(6169, (37990, 15), 0, (0, 0), (0, 0), (192, 1), (None, V1_6)), // FPMaxErrorINTEL
    entry(6171, (38005, 24), 0, (0, 0), (0, 0), (193, 2), (None, V1_6)), // FPGALatencyControlALTERA
    entry(6174, (38029, 28), 0, (0, 0), (0, 0), (195, 2), (None, V1_6)), // FPGAArgumentInterfacesALTERA
    entry(6187, (38057, 29), 0, (0, 0), (0, 0), (197, 1), (None, V1_6)), // GlobalVariableHostAccessINTEL
    entry(6189, (38086, 35), 0, (0, 0), (0, 0), (198, 2), (None, V1_6)), // GlobalVariableFPGADecorationsALTERA
    entry(6192, (38121, 41), 0, (0, 0), (0, 0), (200, 1), (None, V1_6)), // CooperativeMatrixCheckedInstructionsINTEL
    entry(6220, (38162, 27), 0, (0, 0), (0, 0), (201, 1), (None, V1_6)), // SubgroupBufferPrefetchINTEL
    entry(6226, (38189, 23), 0, (0, 0), (0, 0), (202, 1), (None, V1_6)), // BFloat16ArithmeticINTEL
    entry(6228, (38212, 22), 0, (0, 0), (0, 0), (203, 1), (None, V1_6)), // Subgroup2DBlockIOINTEL
    entry(6229, (38234, 29), 0, (0, 0), (147, 1), (203, 1), (None, V1_6)), // Subgroup2DBlockTransformINTEL
    entry(6230, (38263, 29), 0, (0, 0), (147, 1), (203, 1), (None, V1_6)), // Subgroup2DBlockTransposeINTEL
    entry(6236, (18945, 37), 0, (0, 0), (0, 0), (204, 1), (None, V1_6)), // SubgroupMatrixMultiplyAccumulateINTEL
    entry(6241, (38292, 27), 0, (0, 0), (0, 0), (205, 1), (None, V1_6)), // TernaryBitwiseFunctionINTEL
    entry(6243, (19002, 31), 0, (0, 0), (331, 2), (140, 1), (None, V1_6)), // UntypedVariableLengthArrayINTEL
    entry(6245, (38319, 20), 0, (0, 0), (0, 0), (206, 1), (None, V1_6)), // SpecConditionalINTEL
    entry(6246, (38339, 21), 0, (0, 0), (153, 1), (206, 1), (None, V1_6)), // FunctionVariantsINTEL
    entry(6255, (38360, 22), 0, (0, 0), (0, 0), (207, 1), (None, V1_6)), // AtomicBFloat16AddINTEL
    entry(6256, (38382, 25), 0, (0, 0), (0, 0), (207, 1), (None, V1_6)), // AtomicBFloat16MinMaxINTEL
    entry(6257, (38407, 17), 0, (0, 0), (0, 0), (208, 1), (None, V1_6)), // PredicatedIOINTEL
    entry(6260, (38424, 31), 0, (0, 0), (0, 0), (207, 1), (None, V1_6)), // AtomicInt16CompareExchangeINTEL
    entry(6261, (38455, 17), 0, (0, 0), (0, 0), (207, 1), (None, V1_6)), // Int16AtomicsINTEL
    entry(6262, (38472, 28), 0, (0, 0), (0, 0), (207, 1), (None, V1_6)), // AtomicBFloat16LoadStoreINTEL
    entry(6265, (38500, 22), 0, (0, 0), (0, 0), (209, 1), (None, V1_6)), // RoundedDivideSqrtINTEL
    entry(6400, (38522, 25), 0, (0, 0), (0, 0), (210, 1), (None, V1_6)), // GroupUniformArithmeticKHR
    entry(6411, (19475, 30), 0, (0, 0), (0, 0), (200, 1), (None, V1_6)), // CooperativeMatrixPrefetchINTEL
    entry(6425, (38547, 26), 0, (0, 0), (0, 0), (211, 1), (None, V1_6)), // TensorFloat32RoundingINTEL
    entry(6427, (38573, 24), 0, (0, 0), (0, 0), (212, 1), (None, V1_6)), // MaskedGatherScatterINTEL
    entry(6434, (38597, 28), 0, (0, 0), (0, 0), (200, 1), (None, V1_6)), // PackedCooperativeMatrixINTEL
    entry(6435, (38625, 44), 0, (0, 0), (0, 0), (200, 1), (None, V1_6)), // CooperativeMatrixInvocationInstructionsINTEL
    entry(6436, (38669, 39), 0, (0, 0), (0, 0), (200, 1), (None, V1_6)), // CooperativeMatrixTF32ComponentTypeINTEL
    entry(6437, (38708, 43), 0, (0, 0), (0, 0), (200, 1), (None, V1_6)), // CooperativeMatrixBFloat16ComponentTypeINTEL
    entry(6441, (38751, 18), 0, (0, 0), (0, 0), (213, 1), (None, V1_6)), // CacheControlsINTEL
    entry(6460, (38769, 19), 0, (0, 0), (0, 0), (214, 1), (None, V1_6)), // RegisterLimitsINTEL
    entry(6528, (38788, 19), 0, (0, 0), (0, 0), (215, 1), (None, V1_6)), // BindlessImagesINTEL
    entry(6912, (38807, 32), 0, (0, 0), (333, 1), (216, 1), (None, V1_6)), // DotProductFloat16AccFloat32VALVE
    entry(6913, (38839, 32), 0, (0, 0), (333, 1), (216, 1), (None, V1_6)), // DotProductFloat16AccFloat16VALVE
    entry(6914, (38871, 26), 0, (0, 0), (317, 1), (216, 1), (None, V1_6)), // DotProductBFloat16AccVALVE
    entry(6915, (38897, 31), 0, (0, 0), (235, 1), (216, 1), (None, V1_6)), // DotProductFloat8AccFloat32VALVE
    entry(0, (40235, 32), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCandidateIntersectionKHR
    entry(1, (40267, 32), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCommittedIntersectionKHR
    entry(0, (40319, 36), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCommittedIntersectionNoneKHR
    entry(1, (40355, 40), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCommittedIntersectionTriangleKHR
    entry(2, (40395, 41), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCommittedIntersectionGeneratedKHR
    entry(0, (40469, 40), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCandidateIntersectionTriangleKHR
    entry(1, (40509, 36), 0, (0, 0), (57, 1), (0, 0), (None, V1_6)), // RayQueryCandidateIntersectionAABBKHR
    entry(0, (40578, 24), 0, (0, 0), (0, 0), (8, 1), (Some(V1_6), V1_6)), // PackedVectorFormat4x8Bit
    entry(0, (22139, 7), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // NoneKHR
    entry(1, (40647, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixASignedComponentsKHR
    entry(2, (40673, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBSignedComponentsKHR
    entry(4, (40699, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixCSignedComponentsKHR
    entry(8, (40725, 31), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixResultSignedComponentsKHR
    entry(16, (40756, 25), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SaturatingAccumulationKHR
    entry(32, (40781, 30), 0, (0, 0), (334, 1), (0, 0), (None, V1_6)), // MatrixAAndBTF32ComponentsINTEL
    entry(64, (40811, 34), 0, (0, 0), (335, 1), (0, 0), (None, V1_6)), // MatrixAAndBBFloat16ComponentsINTEL
    entry(128, (40845, 30), 0, (0, 0), (335, 1), (0, 0), (None, V1_6)), // MatrixCBFloat16ComponentsINTEL
    entry(256, (40875, 35), 0, (0, 0), (335, 1), (0, 0), (None, V1_6)), // MatrixResultBFloat16ComponentsINTEL
    entry(0, (40935, 11), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // RowMajorKHR
    entry(1, (40946, 14), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // ColumnMajorKHR
    entry(4202, (40960, 24), 0, (0, 0), (336, 1), (0, 0), (None, V1_6)), // RowBlockedInterleavedARM
    entry(4203, (40984, 27), 0, (0, 0), (336, 1), (0, 0), (None, V1_6)), // ColumnBlockedInterleavedARM
    entry(0, (41034, 10), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAKHR
    entry(1, (41044, 10), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBKHR
    entry(2, (41054, 20), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAccumulatorKHR
    entry(1, (41094, 3), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Row
    entry(2, (41097, 6), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Column
    entry(4, (41103, 3), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // 2x2
    entry(0, (41129, 9), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Undefined
    entry(1, (394, 8), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Constant
    entry(2, (25562, 11), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // ClampToEdge
    entry(3, (25578, 6), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Repeat
    entry(4, (25584, 14), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // RepeatMirrored
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // None
    entry(1, (41153, 10), 0, (39, 1), (102, 1), (0, 0), (None, V1_6)), // TensorView
    entry(2, (41163, 10), 0, (39, 1), (337, 1), (0, 0), (None, V1_6)), // DecodeFunc
    entry(0, (41197, 27), 0, (0, 0), (257, 1), (0, 0), (None, V1_6)), // InitOnDeviceReprogramALTERA
    entry(1, (41224, 23), 0, (0, 0), (257, 1), (0, 0), (None, V1_6)), // InitOnDeviceResetALTERA
    entry(0, (41322, 13), 0, (0, 0), (258, 1), (0, 0), (None, V1_6)), // UncachedINTEL
    entry(1, (41335, 11), 0, (0, 0), (258, 1), (0, 0), (None, V1_6)), // CachedINTEL
    entry(2, (41346, 14), 0, (0, 0), (258, 1), (0, 0), (None, V1_6)), // StreamingINTEL
    entry(3, (41360, 24), 0, (0, 0), (258, 1), (0, 0), (None, V1_6)), // InvalidateAfterReadINTEL
    entry(4, (41384, 16), 0, (0, 0), (258, 1), (0, 0), (None, V1_6)), // ConstCachedINTEL
    entry(0, (41322, 13), 0, (0, 0), (258, 1), (0, 0), (None, V1_6)), // UncachedINTEL
    entry(1, (41416, 17), 0, (0, 0), (258, 1), (0, 0), (None, V1_6)), // WriteThroughINTEL
    entry(2, (41433, 14), 0, (0, 0), (258, 1), (0, 0), (None, V1_6)), // WriteBackINTEL
    entry(3, (41346, 14), 0, (0, 0), (258, 1), (0, 0), (None, V1_6)), // StreamingINTEL
    entry(0, (41464, 9), 0, (0, 0), (213, 1), (0, 0), (None, V1_6)), // AutoINTEL
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // None
    entry(1, (41502, 28), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixASignedComponentsINTEL
    entry(2, (41530, 28), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBSignedComponentsINTEL
    entry(4, (41558, 20), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixCBFloat16INTEL
    entry(8, (41578, 25), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixResultBFloat16INTEL
    entry(16, (41603, 22), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAPackedInt8INTEL
    entry(32, (41625, 22), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBPackedInt8INTEL
    entry(64, (41647, 22), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAPackedInt4INTEL
    entry(128, (41669, 22), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBPackedInt4INTEL
    entry(256, (41691, 16), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixATF32INTEL
    entry(512, (41707, 16), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBTF32INTEL
    entry(1024, (41723, 25), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAPackedFloat16INTEL
    entry(2048, (41748, 25), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBPackedFloat16INTEL
    entry(4096, (41773, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixAPackedBFloat16INTEL
    entry(8192, (41799, 26), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // MatrixBPackedBFloat16INTEL
    entry(0, (41857, 11), 0, (0, 0), (317, 1), (0, 0), (None, V1_6)), // BFloat16KHR
    entry(4214, (41868, 13), 0, (0, 0), (235, 1), (0, 0), (None, V1_6)), // Float8E4M3EXT
    entry(4215, (41881, 13), 0, (0, 0), (235, 1), (0, 0), (None, V1_6)), // Float8E5M2EXT
    entry(4223, (41894, 13), 0, (0, 0), (338, 1), (0, 0), (None, V1_6)), // Float6E2M3EXT
    entry(4224, (41907, 13), 0, (0, 0), (338, 1), (0, 0), (None, V1_6)), // Float6E3M2EXT
    entry(4225, (41920, 13), 0, (0, 0), (339, 1), (0, 0), (None, V1_6)), // Float4E2M1EXT
    entry(4226, (34006, 21), 0, (0, 0), (340, 1), (0, 0), (None, V1_6)), // Float8UnsignedE8M0EXT
    entry(4227, (34027, 9), 0, (0, 0), (341, 1), (0, 0), (None, V1_6)), // MXInt8EXT
    entry(0, (41943, 10), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // RowMajorNV
    entry(1, (41953, 13), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // ColumnMajorNV
    entry(2, (41966, 20), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // InferencingOptimalNV
    entry(3, (41986, 17), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // TrainingOptimalNV
    entry(0, (42032, 9), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Float16NV
    entry(1, (42041, 9), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Float32NV
    entry(2, (42050, 9), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // Float64NV
    entry(3, (42059, 12), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt8NV
    entry(4, (42071, 13), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt16NV
    entry(5, (42084, 13), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt32NV
    entry(6, (42097, 13), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt64NV
    entry(7, (42110, 14), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt8NV
    entry(8, (42124, 15), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt16NV
    entry(9, (42139, 15), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt32NV
    entry(10, (42154, 15), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt64NV
    entry(1000491000, (42169, 18), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // SignedInt8PackedNV
    entry(1000491001, (42187, 20), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // UnsignedInt8PackedNV
    entry(1000491002, (42207, 11), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // FloatE4M3NV
    entry(1000491003, (42218, 11), 0, (0, 0), (0, 0), (0, 0), (None, V1_6)), // FloatE5M2NV
    entry(0, (42242, 7), 0, (0, 0), (43, 1), (0, 0), (None, V1_6)), // NoneARM
    entry(1, (42249, 14), 0, (0, 0), (43, 1), (0, 0), (None, V1_6)), // NontemporalARM
    entry(2, (42263, 19), 0, (39, 1), (43, 1), (0, 0), (None, V1_6)), // OutOfBoundsValueARM
    entry(4, (42282, 23), 0, (39, 1), (43, 1), (0, 0), (None, V1_6)), // MakeElementAvailableARM
    entry(8, (42305, 21), 0, (39, 1), (43, 1), (0, 0), (None, V1_6)), // MakeElementVisibleARM
    entry(16, (42326, 20), 0, (0, 0), (43, 1), (0, 0), (None, V1_6)), // NonPrivateElementARM
    entry(0, (42360, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // acos
    entry(1, (42364, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // acosh
    entry(2, (42369, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // acospi
    entry(3, (42375, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // asin
    entry(4, (42379, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // asinh
    entry(5, (42384, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // asinpi
    entry(6, (42390, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atan
    entry(7, (42394, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atan2
    entry(8, (42399, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atanh
    entry(9, (42404, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atanpi
    entry(10, (42410, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // atan2pi
    entry(11, (42417, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cbrt
    entry(12, (42421, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ceil
    entry(13, (42425, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // copysign
    entry(14, (42433, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cos
    entry(15, (42436, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cosh
    entry(16, (42440, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cospi
    entry(17, (42445, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // erfc
    entry(18, (42449, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // erf
    entry(19, (42452, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // exp
    entry(20, (42455, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // exp2
    entry(21, (42459, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // exp10
    entry(22, (42464, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // expm1
    entry(23, (42469, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fabs
    entry(24, (42473, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fdim
    entry(25, (42477, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // floor
    entry(26, (42482, 3), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fma
    entry(27, (42485, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmax
    entry(28, (42489, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmin
    entry(29, (42493, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmod
    entry(30, (42497, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fract
    entry(31, (42502, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // frexp
    entry(32, (42507, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // hypot
    entry(33, (42512, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ilogb
    entry(34, (42517, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ldexp
    entry(35, (42522, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // lgamma
    entry(36, (42528, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // lgamma_r
    entry(37, (42536, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // log
    entry(38, (42539, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // log2
    entry(39, (42543, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // log10
    entry(40, (42548, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // log1p
    entry(41, (42553, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // logb
    entry(42, (42557, 3), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // mad
    entry(43, (42560, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // maxmag
    entry(44, (42566, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // minmag
    entry(45, (42572, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // modf
    entry(46, (42576, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // nan
    entry(47, (42579, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // nextafter
    entry(48, (42588, 3), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // pow
    entry(49, (42591, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // pown
    entry(50, (42595, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // powr
    entry(51, (42599, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // remainder
    entry(52, (42608, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // remquo
    entry(53, (42614, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // rint
    entry(54, (42618, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // rootn
    entry(55, (42623, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // round
    entry(56, (42628, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // rsqrt
    entry(57, (42633, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sin
    entry(58, (42636, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sincos
    entry(59, (42642, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sinh
    entry(60, (42646, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sinpi
    entry(61, (42651, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sqrt
    entry(62, (42655, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // tan
    entry(63, (42658, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // tanh
    entry(64, (42662, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // tanpi
    entry(65, (42667, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // tgamma
    entry(66, (42673, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // trunc
    entry(67, (42678, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_cos
    entry(68, (42686, 11), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_divide
    entry(69, (42697, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_exp
    entry(70, (42705, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_exp2
    entry(71, (42714, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_exp10
    entry(72, (42724, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_log
    entry(73, (42732, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_log2
    entry(74, (42741, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_log10
    entry(75, (42751, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_powr
    entry(76, (42760, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_recip
    entry(77, (42770, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_rsqrt
    entry(78, (42780, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_sin
    entry(79, (42788, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_sqrt
    entry(80, (42797, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // half_tan
    entry(81, (42805, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_cos
    entry(82, (42815, 13), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_divide
    entry(83, (42828, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_exp
    entry(84, (42838, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_exp2
    entry(85, (42849, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_exp10
    entry(86, (42861, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_log
    entry(87, (42871, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_log2
    entry(88, (42882, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_log10
    entry(89, (42894, 11), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_powr
    entry(90, (42905, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_recip
    entry(91, (42917, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_rsqrt
    entry(92, (42929, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_sin
    entry(93, (42939, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_sqrt
    entry(94, (42950, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // native_tan
    entry(95, (42960, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fclamp
    entry(96, (42966, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // degrees
    entry(97, (42973, 11), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmax_common
    entry(98, (42984, 11), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fmin_common
    entry(99, (42995, 3), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // mix
    entry(100, (42998, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // radians
    entry(101, (43005, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // step
    entry(102, (43009, 10), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // smoothstep
    entry(103, (43019, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // sign
    entry(104, (43023, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // cross
    entry(105, (43028, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // distance
    entry(106, (43036, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // length
    entry(107, (43042, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // normalize
    entry(108, (43051, 13), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fast_distance
    entry(109, (43064, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fast_length
    entry(110, (43075, 14), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // fast_normalize
    entry(141, (43089, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_abs
    entry(142, (43094, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_abs_diff
    entry(143, (43104, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_add_sat
    entry(144, (43113, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_add_sat
    entry(145, (43122, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_hadd
    entry(146, (43128, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_hadd
    entry(147, (43134, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_rhadd
    entry(148, (43141, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_rhadd
    entry(149, (43148, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_clamp
    entry(150, (43155, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_clamp
    entry(151, (43162, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // clz
    entry(152, (43165, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ctz
    entry(153, (43168, 8), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mad_hi
    entry(154, (43176, 9), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mad_sat
    entry(155, (43185, 9), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mad_sat
    entry(156, (43194, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_max
    entry(157, (43199, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_max
    entry(158, (43204, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_min
    entry(159, (43209, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_min
    entry(160, (43214, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mul_hi
    entry(161, (43222, 6), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // rotate
    entry(162, (43228, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_sub_sat
    entry(163, (43237, 9), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_sub_sat
    entry(164, (43246, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_upsample
    entry(165, (43256, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_upsample
    entry(166, (43266, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // popcount
    entry(167, (43274, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mad24
    entry(168, (43281, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mad24
    entry(169, (43288, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // s_mul24
    entry(170, (43295, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mul24
    entry(171, (43302, 6), 0, (216, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vloadn
    entry(172, (43308, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstoren
    entry(173, (43315, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vload_half
    entry(174, (43325, 11), 0, (216, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vload_halfn
    entry(175, (43336, 11), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstore_half
    entry(176, (43347, 13), 0, (549, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstore_half_r
    entry(177, (43360, 12), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstore_halfn
    entry(178, (43372, 14), 0, (549, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstore_halfn_r
    entry(179, (43386, 12), 0, (216, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vloada_halfn
    entry(180, (43398, 13), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstorea_halfn
    entry(181, (43411, 15), 0, (549, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // vstorea_halfn_r
    entry(182, (43426, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // shuffle
    entry(183, (43433, 8), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // shuffle2
    entry(184, (43441, 6), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // printf
    entry(185, (43447, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // prefetch
    entry(186, (43455, 9), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // bitselect
    entry(187, (43464, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // select
    entry(201, (43470, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_abs
    entry(202, (43475, 10), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_abs_diff
    entry(203, (43485, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mul_hi
    entry(204, (43493, 8), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // u_mad_hi
    entry(1, (43510, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Round
    entry(2, (43515, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RoundEven
    entry(3, (43524, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Trunc
    entry(4, (43529, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FAbs
    entry(5, (43533, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SAbs
    entry(6, (43537, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FSign
    entry(7, (43542, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SSign
    entry(8, (43547, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Floor
    entry(9, (43552, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Ceil
    entry(10, (43556, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Fract
    entry(11, (43561, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Radians
    entry(12, (43568, 7), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Degrees
    entry(13, (43575, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sin
    entry(14, (43578, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Cos
    entry(15, (43581, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Tan
    entry(16, (43584, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Asin
    entry(17, (43588, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Acos
    entry(18, (43592, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Atan
    entry(19, (43596, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sinh
    entry(20, (43600, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Cosh
    entry(21, (43604, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Tanh
    entry(22, (43608, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Asinh
    entry(23, (43613, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Acosh
    entry(24, (43618, 5), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Atanh
    entry(25, (43623, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Atan2
    entry(26, (43628, 3), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Pow
    entry(27, (43631, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Exp
    entry(28, (43634, 3), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Log
    entry(29, (43637, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Exp2
    entry(30, (43641, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Log2
    entry(31, (43645, 4), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Sqrt
    entry(32, (43649, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // InverseSqrt
    entry(33, (43660, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Determinant
    entry(34, (43671, 13), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // MatrixInverse
    entry(35, (43684, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Modf
    entry(36, (43688, 10), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ModfStruct
    entry(37, (43698, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FMin
    entry(38, (43702, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UMin
    entry(39, (43706, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SMin
    entry(40, (43710, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FMax
    entry(41, (43714, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UMax
    entry(42, (43718, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SMax
    entry(43, (43722, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FClamp
    entry(44, (43728, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UClamp
    entry(45, (43734, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SClamp
    entry(46, (43740, 4), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FMix
    entry(47, (43744, 4), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IMix
    entry(48, (43748, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Step
    entry(49, (43752, 10), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SmoothStep
    entry(50, (43762, 3), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Fma
    entry(51, (43765, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Frexp
    entry(52, (43770, 11), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FrexpStruct
    entry(53, (43781, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Ldexp
    entry(54, (43786, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackSnorm4x8
    entry(55, (43798, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackUnorm4x8
    entry(56, (43810, 13), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackSnorm2x16
    entry(57, (43823, 13), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackUnorm2x16
    entry(58, (43836, 12), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PackHalf2x16
    entry(59, (43848, 14), 0, (39, 1), (342, 1), (0, 0), (Some(V1_0), V1_6)), // PackDouble2x32
    entry(60, (43862, 15), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackSnorm2x16
    entry(61, (43877, 15), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackUnorm2x16
    entry(62, (43892, 14), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackHalf2x16
    entry(63, (43906, 14), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackSnorm4x8
    entry(64, (43920, 14), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnpackUnorm4x8
    entry(65, (43934, 16), 0, (39, 1), (342, 1), (0, 0), (Some(V1_0), V1_6)), // UnpackDouble2x32
    entry(66, (43950, 6), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Length
    entry(67, (43956, 8), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Distance
    entry(68, (43964, 5), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Cross
    entry(69, (43969, 9), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Normalize
    entry(70, (43978, 11), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FaceForward
    entry(71, (43989, 7), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Reflect
    entry(72, (43996, 7), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Refract
    entry(73, (44003, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FindILsb
    entry(74, (44011, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FindSMsb
    entry(75, (44019, 8), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FindUMsb
    entry(76, (44027, 21), 0, (39, 1), (343, 1), (0, 0), (Some(V1_0), V1_6)), // InterpolateAtCentroid
    entry(77, (44048, 19), 0, (40, 2), (343, 1), (0, 0), (Some(V1_0), V1_6)), // InterpolateAtSample
    entry(78, (44067, 19), 0, (40, 2), (343, 1), (0, 0), (Some(V1_0), V1_6)), // InterpolateAtOffset
    entry(79, (44086, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NMin
    entry(80, (44090, 4), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NMax
    entry(81, (44094, 6), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // NClamp
    entry(0, (44110, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInfoNone
    entry(1, (44123, 20), 0, (105, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugCompilationUnit
    entry(2, (44143, 14), 0, (105, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeBasic
    entry(3, (44157, 16), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypePointer
    entry(4, (44173, 18), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeQualifier
    entry(5, (44191, 14), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeArray
    entry(6, (44205, 15), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeVector
    entry(7, (44220, 12), 0, (154, 6), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypedef
    entry(8, (44232, 17), 0, (76, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeFunction
    entry(9, (44249, 13), 0, (553, 9), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeEnum
    entry(10, (44262, 18), 0, (562, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeComposite
    entry(11, (44280, 15), 0, (572, 9), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeMember
    entry(12, (44295, 20), 0, (105, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeInheritance
    entry(13, (44315, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypePtrToMember
    entry(14, (44335, 17), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplate
    entry(15, (44352, 26), 0, (154, 6), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateParameter
    entry(16, (44378, 34), 0, (176, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateTemplateParameter
    entry(17, (44412, 30), 0, (581, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateParameterPack
    entry(18, (44442, 19), 0, (586, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugGlobalVariable
    entry(19, (44461, 24), 0, (273, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunctionDeclaration
    entry(20, (44485, 13), 0, (586, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunction
    entry(21, (44498, 17), 0, (596, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLexicalBlock
    entry(22, (44515, 30), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLexicalBlockDiscriminator
    entry(23, (44545, 10), 0, (189, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugScope
    entry(24, (44555, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugNoScope
    entry(25, (44567, 14), 0, (601, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInlinedAt
    entry(26, (44581, 18), 0, (604, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLocalVariable
    entry(27, (44599, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInlinedVariable
    entry(28, (44619, 12), 0, (212, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugDeclare
    entry(29, (44631, 10), 0, (212, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugValue
    entry(30, (44641, 14), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugOperation
    entry(31, (44655, 15), 0, (42, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugExpression
    entry(32, (44670, 13), 0, (365, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugMacroDef
    entry(33, (44683, 15), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugMacroUndef
    entry(34, (44698, 19), 0, (309, 7), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugImportedEntity
    entry(35, (44717, 11), 0, (189, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugSource
    entry(101, (44728, 23), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunctionDefinition
    entry(102, (44751, 20), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugSourceContinued
    entry(103, (44771, 9), 0, (176, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLine
    entry(104, (44780, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugNoLine
    entry(105, (44791, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugBuildIdentifier
    entry(106, (44811, 16), 0, (39, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugStoragePath
    entry(107, (44827, 15), 0, (105, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugEntryPoint
    entry(108, (44842, 15), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeMatrix
    entry(0, (20698, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // None
    entry(1, (44872, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsProtected
    entry(2, (44887, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsPrivate
    entry(3, (44900, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsPublic
    entry(4, (44912, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsLocal
    entry(8, (44923, 16), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsDefinition
    entry(16, (44939, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagFwdDecl
    entry(32, (44950, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagArtificial
    entry(64, (44964, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagExplicit
    entry(128, (44976, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagPrototyped
    entry(256, (44990, 17), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagObjectPointer
    entry(512, (45007, 16), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagStaticMember
    entry(1024, (45023, 20), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIndirectVariable
    entry(2048, (45043, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagLValueReference
    entry(4096, (45062, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagRValueReference
    entry(8192, (45081, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsOptimized
    entry(16384, (45096, 15), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagIsEnumClass
    entry(32768, (45111, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagTypePassByValue
    entry(65536, (45130, 23), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagTypePassByReference
    entry(131072, (45153, 25), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // FlagUnknownPhysicalLayout
    entry(1, (45192, 28), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // IdentifierPossibleDuplicates
    entry(0, (45240, 11), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unspecified
    entry(1, (45251, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Address
    entry(2, (45258, 7), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Boolean
    entry(3, (26166, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Float
    entry(4, (45265, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Signed
    entry(5, (45271, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // SignedChar
    entry(6, (45281, 8), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Unsigned
    entry(7, (45289, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // UnsignedChar
    entry(0, (45331, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Class
    entry(1, (45336, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Structure
    entry(2, (45345, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Union
    entry(0, (45368, 9), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ConstType
    entry(1, (45377, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // VolatileType
    entry(2, (45389, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // RestrictType
    entry(3, (45401, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // AtomicType
    entry(0, (45411, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Deref
    entry(1, (45416, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Plus
    entry(2, (45420, 5), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Minus
    entry(3, (45425, 10), 0, (202, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // PlusUconst
    entry(4, (45435, 8), 0, (25, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // BitPiece
    entry(5, (45443, 4), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Swap
    entry(6, (45447, 6), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Xderef
    entry(7, (45453, 10), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // StackValue
    entry(8, (45463, 6), 0, (202, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Constu
    entry(9, (22681, 8), 0, (25, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // Fragment
    entry(0, (45469, 14), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImportedModule
    entry(1, (45483, 19), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // ImportedDeclaration
    entry(0, (44110, 13), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInfoNone
    entry(1, (44123, 20), 0, (612, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugCompilationUnit
    entry(2, (44143, 14), 0, (616, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeBasic
    entry(3, (44157, 16), 0, (619, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypePointer
    entry(4, (44173, 18), 0, (622, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeQualifier
    entry(5, (44191, 14), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeArray
    entry(6, (44205, 15), 0, (29, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeVector
    entry(7, (44220, 12), 0, (624, 6), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypedef
    entry(8, (44232, 17), 0, (630, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeFunction
    entry(9, (44249, 13), 0, (633, 9), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeEnum
    entry(10, (44262, 18), 0, (642, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeComposite
    entry(11, (44280, 15), 0, (652, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeMember
    entry(12, (44295, 20), 0, (662, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeInheritance
    entry(13, (44315, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypePtrToMember
    entry(14, (44335, 17), 0, (45, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplate
    entry(15, (44352, 26), 0, (667, 6), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateParameter
    entry(16, (44378, 34), 0, (673, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateTemplateParameter
    entry(17, (44412, 30), 0, (678, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugTypeTemplateParameterPack
    entry(18, (44442, 19), 0, (652, 10), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugGlobalVariable
    entry(19, (44461, 24), 0, (683, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunctionDeclaration
    entry(20, (44485, 13), 0, (691, 11), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugFunction
    entry(21, (44498, 17), 0, (702, 5), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLexicalBlock
    entry(22, (44515, 30), 0, (707, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLexicalBlockDiscriminator
    entry(23, (44545, 10), 0, (189, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugScope
    entry(24, (44555, 12), 0, (0, 0), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugNoScope
    entry(25, (44567, 14), 0, (710, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInlinedAt
    entry(26, (44581, 18), 0, (713, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugLocalVariable
    entry(27, (44599, 20), 0, (40, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugInlinedVariable
    entry(28, (44619, 12), 0, (59, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugDeclare
    entry(29, (44631, 10), 0, (212, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugValue
    entry(30, (44641, 14), 0, (721, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugOperation
    entry(31, (44655, 15), 0, (42, 1), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugExpression
    entry(32, (44670, 13), 0, (723, 4), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugMacroDef
    entry(33, (44683, 15), 0, (707, 3), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugMacroUndef
    entry(34, (44698, 19), 0, (727, 7), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugImportedEntity
    entry(35, (44717, 11), 0, (189, 2), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugSource
    entry(36, (45502, 16), 0, (734, 8), (0, 0), (0, 0), (Some(V1_0), V1_6)), // DebugModuleINTEL
];

pub static OPERANDS: [Operand; 742] = [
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
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id), optional(Mask(Enumeration::MemoryAccess)),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id), optional(Mask(Enumeration::MemoryAccess)),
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
    one(Id), one(Id), one(Id), one(LiteralInteger), one(Id), optional(Id),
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
    one(LiteralInteger), one(LiteralString),
    one(LiteralFloat),
    one(Enum(Enumeration::HostAccessQualifier)), one(LiteralString),
    one(Enum(Enumeration::InitializationModeQualifier)),
    one(LiteralInteger), one(Enum(Enumeration::LoadCacheControl)),
    one(LiteralInteger), one(Enum(Enumeration::StoreCacheControl)),
    one(Id), one(Id), one(Id), one(Enum(Enumeration::FPRoundingMode)),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), any(IdPair),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), any(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), any(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), optional(Id),
    one(Id), one(Id), optional(Id),
    one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), one(Id), optional(Id),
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
];

pub static CAPABILITIES: [Capability; 344] = [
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
    Capability::CooperativeMatrixCheckedInstructionsINTEL,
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
    Capability::CooperativeMatrixInvocationInstructionsINTEL,
    Capability::CooperativeMatrixPrefetchINTEL,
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
    Capability::GlobalVariableDecorationsINTEL,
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
    Capability::HWThreadQueryINTEL,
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
    Capability::CooperativeMatrixTF32ComponentTypeINTEL,
    Capability::CooperativeMatrixBFloat16ComponentTypeINTEL,
    Capability::CooperativeMatrixLayoutsARM,
    Capability::CooperativeMatrixBlockLoadsNV,
    Capability::Float6EXT,
    Capability::Float4EXT,
    Capability::Float8UnsignedE8M0EXT,
    Capability::MXInt8EXT,
    Capability::Float64,
    Capability::InterpolationFunction,
];

pub static EXTENSIONS: [Extension; 217] = [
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
    Extension::INTEL_hw_thread_queries,
    Extension::INTEL_split_barrier,
    Extension::EXT_arithmetic_fence,
    Extension::INTEL_global_variable_decorations,
    Extension::ALTERA_task_sequence, Extension::INTEL_task_sequence,
    Extension::INTEL_fp_max_error,
    Extension::ALTERA_fpga_latency_control, Extension::INTEL_fpga_latency_control,
    Extension::ALTERA_fpga_argument_interfaces, Extension::INTEL_fpga_argument_interfaces,
    Extension::INTEL_global_variable_host_access,
    Extension::ALTERA_global_variable_fpga_decorations, Extension::INTEL_global_variable_fpga_decorations,
    Extension::INTEL_joint_matrix,
    Extension::INTEL_subgroup_buffer_prefetch,
    Extension::INTEL_bfloat16_arithmetic,
    Extension::INTEL_2d_block_io,
    Extension::INTEL_subgroup_matrix_multiply_accumulate,
    Extension::INTEL_ternary_bitwise_function,
    Extension::INTEL_function_variants,
    Extension::INTEL_16bit_atomics,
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

pub static NAMES: [(Text, u16); 2593] = [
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
    ((19643, 22), 749), // ArbitraryFloatAddINTEL
    ((16348, 24), 746), // ArbitraryFloatCastALTERA
    ((16372, 31), 747), // ArbitraryFloatCastFromIntALTERA
    ((19665, 30), 747), // ArbitraryFloatCastFromIntINTEL
    ((19695, 23), 746), // ArbitraryFloatCastINTEL
    ((16403, 29), 748), // ArbitraryFloatCastToIntALTERA
    ((19718, 28), 748), // ArbitraryFloatCastToIntINTEL
    ((16684, 24), 760), // ArbitraryFloatCbrtALTERA
    ((19746, 23), 760), // ArbitraryFloatCbrtINTEL
    ((16965, 22), 772), // ArbitraryFloatCosINTEL
    ((17036, 24), 775), // ArbitraryFloatCosPiINTEL
    ((16501, 23), 752), // ArbitraryFloatDivALTERA
    ((19769, 22), 752), // ArbitraryFloatDivINTEL
    ((16612, 22), 757), // ArbitraryFloatEQALTERA
    ((19791, 21), 757), // ArbitraryFloatEQINTEL
    ((16895, 24), 769), // ArbitraryFloatExp10INTEL
    ((16872, 23), 768), // ArbitraryFloatExp2INTEL
    ((16850, 22), 767), // ArbitraryFloatExpINTEL
    ((16919, 24), 770), // ArbitraryFloatExpm1INTEL
    ((16546, 22), 754), // ArbitraryFloatGEALTERA
    ((19812, 21), 754), // ArbitraryFloatGEINTEL
    ((16524, 22), 753), // ArbitraryFloatGTALTERA
    ((19833, 21), 753), // ArbitraryFloatGTINTEL
    ((16708, 25), 761), // ArbitraryFloatHypotALTERA
    ((19854, 24), 761), // ArbitraryFloatHypotINTEL
    ((16590, 22), 756), // ArbitraryFloatLEALTERA
    ((19878, 21), 756), // ArbitraryFloatLEINTEL
    ((16568, 22), 755), // ArbitraryFloatLTALTERA
    ((19899, 21), 755), // ArbitraryFloatLTINTEL
    ((16802, 24), 765), // ArbitraryFloatLog10INTEL
    ((16826, 24), 766), // ArbitraryFloatLog1pINTEL
    ((16779, 23), 764), // ArbitraryFloatLog2INTEL
    ((16757, 22), 763), // ArbitraryFloatLogINTEL
    ((16478, 23), 751), // ArbitraryFloatMulALTERA
    ((19920, 22), 751), // ArbitraryFloatMulINTEL
    ((17228, 22), 783), // ArbitraryFloatPowINTEL
    ((17273, 23), 785), // ArbitraryFloatPowNINTEL
    ((17250, 23), 784), // ArbitraryFloatPowRINTEL
    ((16659, 25), 759), // ArbitraryFloatRSqrtALTERA
    ((19942, 24), 759), // ArbitraryFloatRSqrtINTEL
    ((16634, 25), 758), // ArbitraryFloatRecipALTERA
    ((19966, 24), 758), // ArbitraryFloatRecipINTEL
    ((16987, 25), 773), // ArbitraryFloatSinCosINTEL
    ((16320, 28), 745), // ArbitraryFloatSinCosPiALTERA
    ((19990, 27), 745), // ArbitraryFloatSinCosPiINTEL
    ((16943, 22), 771), // ArbitraryFloatSinINTEL
    ((17012, 24), 774), // ArbitraryFloatSinPiINTEL
    ((16733, 24), 762), // ArbitraryFloatSqrtALTERA
    ((20017, 23), 762), // ArbitraryFloatSqrtINTEL
    ((16455, 23), 750), // ArbitraryFloatSubALTERA
    ((20040, 22), 750), // ArbitraryFloatSubINTEL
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
    ((18982, 20), 849), // BitwiseFunctionINTEL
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
    ((19084, 26), 853), // ConditionalCapabilityINTEL
    ((19191, 26), 857), // ConditionalCopyObjectINTEL
    ((19058, 26), 852), // ConditionalEntryPointINTEL
    ((19033, 25), 851), // ConditionalExtensionINTEL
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
    ((19505, 25), 873), // ConvertHandleToImageINTEL
    ((19557, 32), 875), // ConvertHandleToSampledImageINTEL
    ((19530, 27), 874), // ConvertHandleToSamplerINTEL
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
    ((18716, 38), 840), // CooperativeMatrixConstructCheckedINTEL
    ((7950, 26), 486), // CooperativeMatrixConvertNV
    ((19438, 37), 871), // CooperativeMatrixGetElementCoordINTEL
    ((5747, 26), 393), // CooperativeMatrixLengthKHR
    ((9530, 25), 546), // CooperativeMatrixLengthNV
    ((18649, 33), 838), // CooperativeMatrixLoadCheckedINTEL
    ((5672, 24), 390), // CooperativeMatrixLoadKHR
    ((9458, 23), 543), // CooperativeMatrixLoadNV
    ((9632, 29), 550), // CooperativeMatrixLoadTensorNV
    ((5721, 26), 392), // CooperativeMatrixMulAddKHR
    ((9505, 25), 545), // CooperativeMatrixMulAddNV
    ((9691, 31), 552), // CooperativeMatrixPerElementOpNV
    ((19475, 30), 872), // CooperativeMatrixPrefetchINTEL
    ((9607, 25), 549), // CooperativeMatrixReduceNV
    ((18682, 34), 839), // CooperativeMatrixStoreCheckedINTEL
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
    ((20062, 28), 802), // CrossWorkgroupCastToPtrINTEL
    ((2303, 4), 192), // DPdx
    ((2343, 10), 198), // DPdxCoarse
    ((2317, 8), 195), // DPdxFine
    ((2307, 4), 193), // DPdy
    ((2353, 10), 199), // DPdyCoarse
    ((2325, 8), 196), // DPdyFine
    ((732, 8), 64), // Decorate
    ((4040, 10), 305), // DecorateId
    ((11181, 14), 622), // DecorateString
    ((20090, 20), 622), // DecorateStringGOOGLE
    ((754, 15), 66), // DecorationGroup
    ((9934, 24), 563), // DemoteToHelperInvocation
    ((20110, 27), 563), // DemoteToHelperInvocationEXT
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
    ((19607, 18), 877), // FDot2MixAcc16VALVE
    ((19589, 18), 876), // FDot2MixAcc32VALVE
    ((19625, 18), 878), // FDot4MixAcc32VALVE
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
    ((20137, 12), 805), // FPGARegINTEL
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
    ((20149, 13), 794), // FixedCosINTEL
    ((17482, 16), 797), // FixedCosPiALTERA
    ((20162, 15), 797), // FixedCosPiINTEL
    ((17531, 14), 800), // FixedExpALTERA
    ((20177, 13), 800), // FixedExpINTEL
    ((17517, 14), 799), // FixedLogALTERA
    ((20190, 13), 799), // FixedLogINTEL
    ((17389, 16), 791), // FixedRecipALTERA
    ((20203, 15), 791), // FixedRecipINTEL
    ((17405, 16), 792), // FixedRsqrtALTERA
    ((20218, 15), 792), // FixedRsqrtINTEL
    ((17421, 14), 793), // FixedSinALTERA
    ((17449, 17), 795), // FixedSinCosALTERA
    ((20233, 16), 795), // FixedSinCosINTEL
    ((17498, 19), 798), // FixedSinCosPiALTERA
    ((20249, 18), 798), // FixedSinCosPiINTEL
    ((20267, 13), 793), // FixedSinINTEL
    ((17466, 16), 796), // FixedSinPiALTERA
    ((20280, 15), 796), // FixedSinPiINTEL
    ((17374, 15), 790), // FixedSqrtALTERA
    ((20295, 14), 790), // FixedSqrtINTEL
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
    ((19280, 18), 862), // GroupBitwiseAndKHR
    ((19298, 17), 863), // GroupBitwiseOrKHR
    ((19315, 18), 864), // GroupBitwiseXorKHR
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
    ((19268, 12), 861), // GroupFMulKHR
    ((2833, 9), 241), // GroupIAdd
    ((6318, 22), 416), // GroupIAddNonUniformAMD
    ((19256, 12), 860), // GroupIMulKHR
    ((19333, 18), 865), // GroupLogicalAndKHR
    ((19351, 17), 866), // GroupLogicalOrKHR
    ((19368, 18), 867), // GroupLogicalXorKHR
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
    ((20309, 26), 489), // GroupNonUniformPartitionNV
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
    ((19403, 17), 869), // MaskedGatherINTEL
    ((19420, 18), 870), // MaskedScatterINTEL
    ((1645, 17), 135), // MatrixTimesMatrix
    ((1594, 17), 132), // MatrixTimesScalar
    ((1628, 17), 134), // MatrixTimesVector
    ((740, 14), 65), // MemberDecorate
    ((6843, 19), 441), // MemberDecorateIdEXT
    ((11195, 20), 623), // MemberDecorateString
    ((20335, 26), 623), // MemberDecorateStringGOOGLE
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
    ((19217, 19), 858), // PredicatedLoadINTEL
    ((19236, 20), 859), // PredicatedStoreINTEL
    ((663, 14), 60), // PtrAccessChain
    ((17545, 29), 801), // PtrCastToCrossWorkgroupALTERA
    ((20361, 28), 801), // PtrCastToCrossWorkgroupINTEL
    ((1444, 16), 111), // PtrCastToGeneric
    ((4863, 7), 343), // PtrDiff
    ((4844, 8), 341), // PtrEqual
    ((4852, 11), 342), // PtrNotEqual
    ((1377, 13), 106), // QuantizeToF16
    ((10200, 16), 575), // RawAccessChainNV
    ((5952, 30), 401), // RayQueryConfirmIntersectionKHR
    ((5921, 31), 400), // RayQueryGenerateIntersectionKHR
    ((20389, 22), 534), // RayQueryGetClusterIdNV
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
    ((20411, 21), 803), // ReadPipeBlockingINTEL
    ((3331, 12), 271), // ReleaseEvent
    ((8496, 24), 505), // ReorderThreadWithHintEXT
    ((7737, 23), 478), // ReorderThreadWithHintNV
    ((8520, 29), 506), // ReorderThreadWithHitObjectEXT
    ((7709, 28), 477), // ReorderThreadWithHitObjectNV
    ((9034, 21), 525), // ReportIntersectionKHR
    ((20432, 20), 525), // ReportIntersectionNV
    ((2955, 22), 253), // ReserveReadPipePackets
    ((2977, 23), 254), // ReserveWritePipePackets
    ((2922, 16), 251), // ReservedReadPipe
    ((2938, 17), 252), // ReservedWritePipe
    ((16302, 18), 744), // RestoreMemoryINTEL
    ((3320, 11), 270), // RetainEvent
    ((2721, 6), 231), // Return
    ((2727, 11), 232), // ReturnValue
    ((19386, 17), 868), // RoundFToTF32INTEL
    ((1361, 8), 104), // SConvert
    ((1549, 4), 124), // SDiv
    ((5604, 4), 383), // SDot
    ((5617, 10), 386), // SDotAccSat
    ((20452, 13), 386), // SDotAccSatKHR
    ((20465, 7), 383), // SDotKHR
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
    ((20472, 14), 388), // SUDotAccSatKHR
    ((20486, 8), 385), // SUDotKHR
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
    ((19133, 29), 855), // SpecConstantArchitectureINTEL
    ((19162, 29), 856), // SpecConstantCapabilitiesINTEL
    ((491, 21), 46), // SpecConstantComposite
    ((18385, 35), 827), // SpecConstantCompositeContinuedINTEL
    ((5802, 33), 395), // SpecConstantCompositeReplicateEXT
    ((6894, 19), 444), // SpecConstantDataKHR
    ((462, 17), 44), // SpecConstantFalse
    ((512, 14), 47), // SpecConstantOp
    ((6707, 22), 434), // SpecConstantStringAMDX
    ((19110, 23), 854), // SpecConstantTargetINTEL
    ((446, 16), 43), // SpecConstantTrue
    ((4914, 24), 346), // StencilAttachmentReadEXT
    ((603, 5), 55), // Store
    ((58, 6), 7), // String
    ((18802, 24), 843), // Subgroup2DBlockLoadINTEL
    ((18826, 33), 844), // Subgroup2DBlockLoadTransformINTEL
    ((18859, 33), 845), // Subgroup2DBlockLoadTransposeINTEL
    ((18892, 28), 846), // Subgroup2DBlockPrefetchINTEL
    ((18920, 25), 847), // Subgroup2DBlockStoreINTEL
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
    ((18776, 26), 842), // SubgroupBlockPrefetchINTEL
    ((10669, 22), 593), // SubgroupBlockReadINTEL
    ((10691, 23), 594), // SubgroupBlockWriteINTEL
    ((5233, 26), 365), // SubgroupFirstInvocationKHR
    ((10714, 27), 595), // SubgroupImageBlockReadINTEL
    ((10741, 28), 596), // SubgroupImageBlockWriteINTEL
    ((10769, 32), 597), // SubgroupImageMediaBlockReadINTEL
    ((10801, 33), 598), // SubgroupImageMediaBlockWriteINTEL
    ((18945, 37), 848), // SubgroupMatrixMultiplyAccumulateINTEL
    ((5431, 25), 375), // SubgroupReadInvocationKHR
    ((10600, 24), 590), // SubgroupShuffleDownINTEL
    ((10580, 20), 589), // SubgroupShuffleINTEL
    ((10624, 22), 591), // SubgroupShuffleUpINTEL
    ((10646, 23), 592), // SubgroupShuffleXorINTEL
    ((2711, 6), 229), // Switch
    ((18580, 23), 835), // TaskSequenceAsyncALTERA
    ((20494, 22), 835), // TaskSequenceAsyncINTEL
    ((18556, 24), 834), // TaskSequenceCreateALTERA
    ((20516, 23), 834), // TaskSequenceCreateINTEL
    ((18603, 21), 836), // TaskSequenceGetALTERA
    ((20539, 20), 836), // TaskSequenceGetINTEL
    ((18624, 25), 837), // TaskSequenceReleaseALTERA
    ((20559, 24), 837), // TaskSequenceReleaseINTEL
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
    ((20583, 27), 532), // TypeAccelerationStructureNV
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
    ((20610, 23), 481), // TypeCooperativeVectorNV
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
    ((18754, 22), 841), // TypeTaskSequenceALTERA
    ((20633, 21), 841), // TypeTaskSequenceINTEL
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
    ((20654, 13), 387), // UDotAccSatKHR
    ((20667, 7), 384), // UDotKHR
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
    ((19002, 31), 850), // UntypedVariableLengthArrayINTEL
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
    ((20674, 22), 804), // WritePipeBlockingINTEL
    ((20702, 4), 880), // Bias
    ((20713, 11), 883), // ConstOffset
    ((20730, 12), 885), // ConstOffsets
    ((20709, 4), 882), // Grad
    ((20706, 3), 881), // Lod
    ((20754, 18), 888), // MakeTexelAvailable
    ((20854, 21), 888), // MakeTexelAvailableKHR
    ((20772, 16), 889), // MakeTexelVisible
    ((20875, 19), 889), // MakeTexelVisibleKHR
    ((20748, 6), 887), // MinLod
    ((20788, 15), 890), // NonPrivateTexel
    ((20894, 18), 890), // NonPrivateTexelKHR
    ((20698, 4), 879), // None
    ((20836, 11), 894), // Nontemporal
    ((20724, 6), 884), // Offset
    ((20847, 7), 895), // Offsets
    ((20742, 6), 886), // Sample
    ((20816, 10), 892), // SignExtend
    ((20803, 13), 891), // VolatileTexel
    ((20912, 16), 891), // VolatileTexelKHR
    ((20826, 10), 893), // ZeroExtend
    ((20970, 13), 902), // AllowContract
    ((21009, 22), 902), // AllowContractFastINTEL
    ((20983, 12), 903), // AllowReassoc
    ((21031, 17), 903), // AllowReassocINTEL
    ((20956, 10), 900), // AllowRecip
    ((20995, 14), 904), // AllowTransform
    ((20966, 4), 901), // Fast
    ((20953, 3), 899), // NSZ
    ((20698, 4), 896), // None
    ((20947, 6), 898), // NotInf
    ((20941, 6), 897), // NotNaN
    ((21069, 11), 907), // DontFlatten
    ((21062, 7), 906), // Flatten
    ((20698, 4), 905), // None
    ((21254, 21), 920), // DependencyArrayALTERA
    ((21415, 20), 920), // DependencyArrayINTEL
    ((21112, 18), 911), // DependencyInfinite
    ((21130, 16), 912), // DependencyLength
    ((21102, 10), 910), // DontUnroll
    ((21210, 24), 918), // InitiationIntervalALTERA
    ((21435, 23), 918), // InitiationIntervalINTEL
    ((21172, 17), 915), // IterationMultiple
    ((21295, 18), 922), // LoopCoalesceALTERA
    ((21458, 17), 922), // LoopCoalesceINTEL
    ((21374, 15), 926), // LoopCountALTERA
    ((21475, 14), 926), // LoopCountINTEL
    ((21234, 20), 919), // MaxConcurrencyALTERA
    ((21489, 19), 919), // MaxConcurrencyINTEL
    ((21313, 21), 923), // MaxInterleavingALTERA
    ((21508, 20), 923), // MaxInterleavingINTEL
    ((21159, 13), 914), // MaxIterations
    ((21389, 26), 927), // MaxReinvocationDelayALTERA
    ((21528, 25), 927), // MaxReinvocationDelayINTEL
    ((21146, 13), 913), // MinIterations
    ((21360, 14), 925), // NoFusionALTERA
    ((21553, 13), 925), // NoFusionINTEL
    ((20698, 4), 908), // None
    ((21198, 12), 917), // PartialCount
    ((21189, 9), 916), // PeelCount
    ((21275, 20), 921), // PipelineEnableALTERA
    ((21566, 19), 921), // PipelineEnableINTEL
    ((21334, 26), 924), // SpeculatedIterationsALTERA
    ((21585, 25), 924), // SpeculatedIterationsINTEL
    ((21096, 6), 909), // Unroll
    ((21641, 5), 932), // Const
    ((21627, 10), 930), // DontInline
    ((21621, 6), 929), // Inline
    ((20698, 4), 928), // None
    ((21646, 10), 933), // OptNoneEXT
    ((21656, 12), 933), // OptNoneINTEL
    ((21637, 4), 931), // Pure
    ((21690, 7), 935), // Acquire
    ((21704, 14), 937), // AcquireRelease
    ((21802, 19), 943), // AtomicCounterMemory
    ((21782, 20), 942), // CrossWorkgroupMemory
    ((21821, 11), 944), // ImageMemory
    ((21844, 13), 946), // MakeAvailable
    ((21876, 16), 946), // MakeAvailableKHR
    ((21857, 11), 947), // MakeVisible
    ((21892, 14), 947), // MakeVisibleKHR
    ((20698, 4), 934), // None
    ((21832, 12), 945), // OutputMemory
    ((21906, 15), 945), // OutputMemoryKHR
    ((21683, 7), 934), // Relaxed
    ((21697, 7), 936), // Release
    ((21718, 22), 938), // SequentiallyConsistent
    ((21753, 14), 940), // SubgroupMemory
    ((21740, 13), 939), // UniformMemory
    ((21868, 8), 948), // Volatile
    ((21767, 15), 941), // WorkgroupMemory
    ((21998, 19), 956), // AliasScopeINTELMask
    ((21936, 7), 951), // Aligned
    ((21943, 20), 953), // MakePointerAvailable
    ((22033, 23), 953), // MakePointerAvailableKHR
    ((21963, 18), 954), // MakePointerVisible
    ((22056, 21), 954), // MakePointerVisibleKHR
    ((22017, 16), 957), // NoAliasINTELMask
    ((21981, 17), 955), // NonPrivatePointer
    ((22077, 20), 955), // NonPrivatePointerKHR
    ((20698, 4), 949), // None
    ((20836, 11), 952), // Nontemporal
    ((21868, 8), 950), // Volatile
    ((22109, 11), 959), // CmdExecTime
    ((20698, 4), 958), // None
    ((22211, 26), 965), // CullBackFacingTrianglesKHR
    ((22237, 27), 966), // CullFrontFacingTrianglesKHR
    ((22277, 15), 968), // CullNoOpaqueKHR
    ((22264, 13), 967), // CullOpaqueKHR
    ((22320, 29), 971), // ForceOpacityMicromap2StateEXT
    ((22155, 11), 962), // NoOpaqueKHR
    ((22139, 7), 960), // NoneKHR
    ((22146, 9), 961), // OpaqueKHR
    ((22308, 12), 970), // SkipAABBsKHR
    ((22349, 23), 969), // SkipBuiltinPrimitivesNV
    ((22188, 23), 964), // SkipClosestHitShaderKHR
    ((22292, 16), 969), // SkipTrianglesKHR
    ((22166, 22), 963), // TerminateOnFirstHitKHR
    ((22410, 17), 974), // Horizontal2Pixels
    ((22427, 17), 975), // Horizontal4Pixels
    ((22380, 15), 972), // Vertical2Pixels
    ((22395, 15), 973), // Vertical4Pixels
    ((20698, 4), 976), // None
    ((22463, 24), 977), // RobustnessPerComponentNV
    ((22487, 22), 978), // RobustnessPerElementNV
    ((22568, 14), 985), // CPP_for_OpenCL
    ((22538, 4), 980), // ESSL
    ((22542, 4), 981), // GLSL
    ((22586, 6), 987), // HERO_C
    ((22564, 4), 984), // HLSL
    ((22592, 4), 988), // NZSL
    ((22546, 8), 982), // OpenCL_C
    ((22554, 10), 983), // OpenCL_CPP
    ((22608, 4), 992), // Rust
    ((22582, 4), 986), // SYCL
    ((22600, 5), 990), // Slang
    ((22531, 7), 979), // Unknown
    ((22596, 4), 989), // WGSL
    ((22605, 3), 991), // Zig
    ((22747, 9), 1004), // AnyHitKHR
    ((22801, 8), 1004), // AnyHitNV
    ((22776, 11), 1007), // CallableKHR
    ((22809, 10), 1007), // CallableNV
    ((22756, 13), 1005), // ClosestHitKHR
    ((22819, 12), 1005), // ClosestHitNV
    ((22681, 8), 997), // Fragment
    ((22689, 9), 998), // GLCompute
    ((22673, 8), 996), // Geometry
    ((22732, 15), 1003), // IntersectionKHR
    ((22831, 14), 1003), // IntersectionNV
    ((22698, 6), 999), // Kernel
    ((22794, 7), 1009), // MeshEXT
    ((22710, 6), 1001), // MeshNV
    ((22769, 7), 1006), // MissKHR
    ((22845, 6), 1006), // MissNV
    ((22716, 16), 1002), // RayGenerationKHR
    ((22851, 15), 1002), // RayGenerationNV
    ((22787, 7), 1008), // TaskEXT
    ((22704, 6), 1000), // TaskNV
    ((22632, 19), 994), // TessellationControl
    ((22651, 22), 995), // TessellationEvaluation
    ((22626, 6), 993), // Vertex
    ((22880, 7), 1010), // Logical
    ((22887, 10), 1011), // Physical32
    ((22897, 10), 1012), // Physical64
    ((22907, 23), 1013), // PhysicalStorageBuffer64
    ((22930, 26), 1013), // PhysicalStorageBuffer64EXT
    ((22977, 7), 1015), // GLSL450
    ((22984, 6), 1016), // OpenCL
    ((22971, 6), 1014), // Simple
    ((22990, 6), 1017), // Vulkan
    ((22996, 9), 1017), // VulkanKHR
    ((24158, 19), 1085), // ArithmeticPoisonKHR
    ((23851, 14), 1070), // CoalescingAMDX
    ((23401, 14), 1048), // ContractionOff
    ((23678, 17), 1062), // DenormFlushToZero
    ((23664, 14), 1061), // DenormPreserve
    ((23188, 12), 1031), // DepthGreater
    ((23200, 9), 1032), // DepthLess
    ((23174, 14), 1030), // DepthReplacing
    ((23209, 14), 1033), // DepthUnchanged
    ((24233, 24), 1089), // DerivativeGroupLinearKHR
    ((24861, 23), 1089), // DerivativeGroupLinearNV
    ((24210, 23), 1088), // DerivativeGroupQuadsKHR
    ((24884, 22), 1088), // DerivativeGroupQuadsNV
    ((23801, 28), 1068), // EarlyAndLateFragmentTestsAMD
    ((23144, 18), 1027), // EarlyFragmentTests
    ((24704, 17), 1109), // FPFastMathDefault
    ((23426, 9), 1050), // Finalizer
    ((24527, 25), 1101), // FloatingPointModeALTINTEL
    ((24552, 26), 1102), // FloatingPointModeIEEEINTEL
    ((23415, 11), 1049), // Initializer
    ((23256, 10), 1037), // InputLines
    ((23266, 19), 1038), // InputLinesAdjacency
    ((23245, 11), 1036), // InputPoints
    ((23294, 23), 1040), // InputTrianglesAdjacency
    ((23005, 11), 1018), // Invocations
    ((23865, 14), 1071), // IsApiEntryAMDX
    ((23322, 8), 1042), // Isolines
    ((23223, 9), 1034), // LocalSize
    ((23232, 13), 1035), // LocalSizeHint
    ((23502, 15), 1055), // LocalSizeHintId
    ((23491, 11), 1054), // LocalSizeId
    ((23879, 20), 1072), // MaxNodeRecursionAMDX
    ((23937, 20), 1075), // MaxNumWorkgroupsAMDX
    ((24599, 15), 1104), // MaxWorkDimINTEL
    ((24578, 21), 1103), // MaxWorkgroupSizeINTEL
    ((24681, 23), 1108), // MaximallyReconvergesKHR
    ((24791, 21), 1113), // MaximumRegistersINTEL
    ((24812, 23), 1114), // MaximumRegistersIdINTEL
    ((24769, 22), 1112), // NamedBarrierCountINTEL
    ((24835, 26), 1115), // NamedMaximumRegistersINTEL
    ((24614, 19), 1105), // NoGlobalOffsetINTEL
    ((23517, 33), 1056), // NonCoherentColorAttachmentReadEXT
    ((23550, 33), 1057), // NonCoherentDepthAttachmentReadEXT
    ((23583, 35), 1058), // NonCoherentStencilAttachmentReadEXT
    ((23749, 33), 1066), // NonCoherentTileAttachmentReadQCOM
    ((24633, 21), 1106), // NumSIMDWorkitemsINTEL
    ((23129, 15), 1026), // OriginLowerLeft
    ((23114, 15), 1025), // OriginUpperLeft
    ((23356, 15), 1045), // OutputLineStrip
    ((24177, 14), 1086), // OutputLinesEXT
    ((24906, 13), 1086), // OutputLinesNV
    ((23344, 12), 1044), // OutputPoints
    ((24191, 19), 1087), // OutputPrimitivesEXT
    ((24919, 18), 1087), // OutputPrimitivesNV
    ((23371, 19), 1046), // OutputTriangleStrip
    ((24257, 18), 1090), // OutputTrianglesEXT
    ((24937, 17), 1090), // OutputTrianglesNV
    ((23330, 14), 1043), // OutputVertices
    ((23096, 18), 1024), // PixelCenterInteger
    ((24275, 24), 1091), // PixelInterlockOrderedEXT
    ((24299, 26), 1092), // PixelInterlockUnorderedEXT
    ((23162, 9), 1028), // PointMode
    ((23647, 17), 1060), // PostDepthCoverage
    ((24102, 18), 1082), // QuadDerivativesKHR
    ((23317, 5), 1041), // Quads
    ((24744, 25), 1111), // RegisterMapInterfaceINTEL
    ((24120, 19), 1083), // RequireFullQuadsKHR
    ((23719, 15), 1064), // RoundingModeRTE
    ((24507, 20), 1100), // RoundingModeRTNINTEL
    ((24487, 20), 1099), // RoundingModeRTPINTEL
    ((23734, 15), 1065), // RoundingModeRTZ
    ((24325, 25), 1093), // SampleInterlockOrderedEXT
    ((24350, 27), 1094), // SampleInterlockUnorderedEXT
    ((24654, 27), 1107), // SchedulerTargetFmaxMhzINTEL
    ((24439, 22), 1097), // Shader64BitIndexingEXT
    ((23922, 15), 1074), // ShaderIndexAMDX
    ((24377, 30), 1095), // ShadingRateInterlockOrderedEXT
    ((24407, 32), 1096), // ShadingRateInterlockUnorderedEXT
    ((24461, 26), 1098), // SharedLocalMemorySizeINTEL
    ((24139, 19), 1084), // SharesInputWithAMDX
    ((23695, 24), 1063), // SignedZeroInfNanPreserve
    ((23016, 12), 1019), // SpacingEqual
    ((23028, 21), 1020), // SpacingFractionalEven
    ((23049, 20), 1021), // SpacingFractionalOdd
    ((23899, 23), 1073), // StaticNumWorkgroupsAMDX
    ((24057, 24), 1080), // StencilRefGreaterBackAMD
    ((23984, 25), 1077), // StencilRefGreaterFrontAMD
    ((24081, 21), 1081), // StencilRefLessBackAMD
    ((24009, 22), 1078), // StencilRefLessFrontAMD
    ((23829, 22), 1069), // StencilRefReplacingEXT
    ((24031, 26), 1079), // StencilRefUnchangedBackAMD
    ((23957, 27), 1076), // StencilRefUnchangedFrontAMD
    ((24721, 23), 1110), // StreamingInterfaceINTEL
    ((23435, 12), 1051), // SubgroupSize
    ((23618, 29), 1059), // SubgroupUniformControlFlowKHR
    ((23447, 21), 1052), // SubgroupsPerWorkgroup
    ((23468, 23), 1053), // SubgroupsPerWorkgroupId
    ((23782, 19), 1067), // TileShadingRateQCOM
    ((23285, 9), 1039), // Triangles
    ((23390, 11), 1047), // VecTypeHint
    ((23082, 14), 1023), // VertexOrderCcw
    ((23069, 13), 1022), // VertexOrderCw
    ((23171, 3), 1029), // Xfb
    ((25036, 13), 1126), // AtomicCounter
    ((25107, 15), 1132), // CallableDataKHR
    ((25346, 14), 1132), // CallableDataNV
    ((25300, 16), 1142), // CodeSectionINTEL
    ((24996, 14), 1121), // CrossWorkgroup
    ((25316, 16), 1143), // DeviceOnlyALTERA
    ((25360, 15), 1143), // DeviceOnlyINTEL
    ((526, 8), 1123), // Function
    ((25017, 7), 1124), // Generic
    ((25158, 15), 1135), // HitAttributeKHR
    ((25375, 14), 1135), // HitAttributeNV
    ((25279, 21), 1141), // HitObjectAttributeEXT
    ((25236, 20), 1139), // HitObjectAttributeNV
    ((25332, 14), 1144), // HostOnlyALTERA
    ((25389, 13), 1144), // HostOnlyINTEL
    ((1196, 5), 1127), // Image
    ((25122, 23), 1133), // IncomingCallableDataKHR
    ((25402, 22), 1133), // IncomingCallableDataNV
    ((25173, 21), 1136), // IncomingRayPayloadKHR
    ((25424, 20), 1136), // IncomingRayPayloadNV
    ((24969, 5), 1117), // Input
    ((25092, 15), 1131), // NodePayloadAMDX
    ((24981, 6), 1119), // Output
    ((25215, 21), 1138), // PhysicalStorageBuffer
    ((25444, 24), 1138), // PhysicalStorageBufferEXT
    ((25010, 7), 1122), // Private
    ((25024, 12), 1125), // PushConstant
    ((25145, 13), 1134), // RayPayloadKHR
    ((25468, 12), 1134), // RayPayloadNV
    ((25194, 21), 1137), // ShaderRecordBufferKHR
    ((25480, 20), 1137), // ShaderRecordBufferNV
    ((25049, 13), 1128), // StorageBuffer
    ((25256, 23), 1140), // TaskPayloadWorkgroupEXT
    ((25074, 18), 1130), // TileAttachmentQCOM
    ((25062, 12), 1129), // TileImageEXT
    ((24974, 7), 1118), // Uniform
    ((24954, 15), 1116), // UniformConstant
    ((24987, 9), 1120), // Workgroup
    ((25512, 2), 1145), // 1D
    ((25514, 2), 1146), // 2D
    ((25516, 2), 1147), // 3D
    ((25526, 6), 1150), // Buffer
    ((25518, 4), 1148), // Cube
    ((25522, 4), 1149), // Rect
    ((25532, 11), 1151), // SubpassData
    ((25543, 16), 1152), // TileImageDataEXT
    ((25573, 5), 1155), // Clamp
    ((25562, 11), 1154), // ClampToEdge
    ((20698, 4), 1153), // None
    ((25578, 6), 1156), // Repeat
    ((25584, 14), 1157), // RepeatMirrored
    ((25626, 6), 1159), // Linear
    ((25619, 7), 1158), // Nearest
    ((25692, 12), 1168), // R11fG11fB10f
    ((25728, 3), 1174), // R16
    ((25761, 8), 1179), // R16Snorm
    ((25704, 4), 1169), // R16f
    ((25814, 4), 1188), // R16i
    ((25875, 5), 1198), // R16ui
    ((25663, 4), 1163), // R32f
    ((25796, 4), 1184), // R32i
    ((25844, 5), 1193), // R32ui
    ((25889, 4), 1201), // R64i
    ((25884, 5), 1200), // R64ui
    ((25731, 2), 1175), // R8
    ((25769, 7), 1180), // R8Snorm
    ((25818, 3), 1189), // R8i
    ((25880, 4), 1199), // R8ui
    ((25721, 4), 1172), // Rg16
    ((25744, 9), 1177), // Rg16Snorm
    ((25687, 5), 1167), // Rg16f
    ((25805, 5), 1186), // Rg16i
    ((25864, 6), 1196), // Rg16ui
    ((25682, 5), 1166), // Rg32f
    ((25800, 5), 1185), // Rg32i
    ((25858, 6), 1195), // Rg32ui
    ((25725, 3), 1173), // Rg8
    ((25753, 8), 1178), // Rg8Snorm
    ((25810, 4), 1187), // Rg8i
    ((25870, 5), 1197), // Rg8ui
    ((25714, 7), 1171), // Rgb10A2
    ((25849, 9), 1194), // Rgb10a2ui
    ((25708, 6), 1170), // Rgba16
    ((25733, 11), 1176), // Rgba16Snorm
    ((25656, 7), 1162), // Rgba16f
    ((25783, 7), 1182), // Rgba16i
    ((25829, 8), 1191), // Rgba16ui
    ((25649, 7), 1161), // Rgba32f
    ((25776, 7), 1181), // Rgba32i
    ((25821, 8), 1190), // Rgba32ui
    ((25667, 5), 1164), // Rgba8
    ((25672, 10), 1165), // Rgba8Snorm
    ((25790, 6), 1183), // Rgba8i
    ((25837, 7), 1192), // Rgba8ui
    ((22531, 7), 1160), // Unknown
    ((25905, 1), 1203), // A
    ((25988, 4), 1221), // ABGR
    ((25921, 4), 1209), // ARGB
    ((25917, 4), 1208), // BGRA
    ((25952, 5), 1215), // Depth
    ((25957, 12), 1216), // DepthStencil
    ((25925, 9), 1210), // Intensity
    ((25934, 9), 1211), // Luminance
    ((25904, 1), 1202), // R
    ((25908, 2), 1205), // RA
    ((25906, 2), 1204), // RG
    ((25910, 3), 1206), // RGB
    ((25913, 4), 1207), // RGBA
    ((25948, 4), 1214), // RGBx
    ((25945, 3), 1213), // RGx
    ((25943, 2), 1212), // Rx
    ((25983, 5), 1220), // sBGRA
    ((25969, 4), 1217), // sRGB
    ((25978, 5), 1219), // sRGBA
    ((25973, 5), 1218), // sRGBx
    ((26166, 5), 1236), // Float
    ((26157, 9), 1235), // HalfFloat
    ((26097, 11), 1230), // SignedInt16
    ((26108, 11), 1231), // SignedInt32
    ((26087, 10), 1229), // SignedInt8
    ((26018, 10), 1223), // SnormInt16
    ((26009, 9), 1222), // SnormInt8
    ((26073, 14), 1228), // UnormInt101010
    ((26181, 16), 1238), // UnormInt101010_2
    ((26197, 15), 1239), // UnormInt10X6EXT
    ((26323, 15), 1246), // UnormInt12X4EXT
    ((26338, 15), 1247), // UnormInt14X2EXT
    ((26037, 10), 1225), // UnormInt16
    ((26171, 10), 1237), // UnormInt24
    ((26250, 19), 1242), // UnormInt2_101010EXT
    ((26028, 9), 1224), // UnormInt8
    ((26060, 13), 1227), // UnormShort555
    ((26047, 13), 1226), // UnormShort565
    ((26269, 18), 1243), // UnsignedInt10X6EXT
    ((26287, 18), 1244), // UnsignedInt12X4EXT
    ((26305, 18), 1245), // UnsignedInt14X2EXT
    ((26131, 13), 1233), // UnsignedInt16
    ((26144, 13), 1234), // UnsignedInt32
    ((26119, 12), 1232), // UnsignedInt8
    ((26212, 19), 1240), // UnsignedIntRaw10EXT
    ((26231, 19), 1241), // UnsignedIntRaw12EXT
    ((26373, 3), 1248), // RTE
    ((26382, 3), 1251), // RTN
    ((26379, 3), 1250), // RTP
    ((26376, 3), 1249), // RTZ
    ((26407, 11), 1253), // FlushToZero
    ((26399, 8), 1252), // Preserve
    ((26441, 3), 1256), // RND
    ((26470, 8), 1260), // RND_CONV
    ((26478, 12), 1261), // RND_CONV_ODD
    ((26452, 7), 1258), // RND_INF
    ((26459, 11), 1259), // RND_MIN_INF
    ((26444, 8), 1257), // RND_ZERO
    ((26430, 3), 1254), // TRN
    ((26433, 8), 1255), // TRN_ZERO
    ((26511, 3), 1263), // ALT
    ((26507, 4), 1262), // IEEE
    ((26533, 3), 1265), // SAT
    ((26544, 7), 1267), // SAT_SYM
    ((26536, 8), 1266), // SAT_ZERO
    ((26529, 4), 1264), // WRAP
    ((26564, 6), 1268), // Export
    ((26570, 6), 1269), // Import
    ((26576, 11), 1270), // LinkOnceODR
    ((26587, 7), 1271), // WeakAMD
    ((26605, 8), 1272), // ReadOnly
    ((26622, 9), 1274), // ReadWrite
    ((26613, 9), 1273), // WriteOnly
    ((26646, 9), 1275), // NoneINTEL
    ((26655, 9), 1276), // ReadINTEL
    ((26674, 14), 1278), // ReadWriteINTEL
    ((26664, 10), 1277), // WriteINTEL
    ((26715, 5), 1281), // ByVal
    ((26724, 7), 1283), // NoAlias
    ((26731, 9), 1284), // NoCapture
    ((26747, 11), 1286), // NoReadWrite
    ((26740, 7), 1285), // NoWrite
    ((26758, 20), 1287), // RuntimeAlignedALTERA
    ((26778, 19), 1287), // RuntimeAlignedINTEL
    ((26711, 4), 1280), // Sext
    ((26720, 4), 1282), // Sret
    ((26707, 4), 1279), // Zext
    ((28539, 15), 1408), // AliasScopeINTEL
    ((26981, 7), 1307), // Aliased
    ((27746, 14), 1363), // AliasedPointer
    ((29252, 17), 1363), // AliasedPointerEXT
    ((27175, 9), 1331), // Alignment
    ((27197, 11), 1333), // AlignmentId
    ((26877, 11), 1294), // ArrayStride
    ((27560, 16), 1350), // ArrayStrideIdEXT
    ((28320, 14), 1396), // BankBitsALTERA
    ((29269, 13), 1396), // BankBitsINTEL
    ((27833, 6), 1367), // BankNV
    ((28201, 15), 1389), // BankwidthALTERA
    ((29282, 14), 1389), // BankwidthINTEL
    ((27074, 7), 1320), // Binding
    ((27856, 15), 1369), // BindlessImageNV
    ((27839, 17), 1368), // BindlessSamplerNV
    ((26845, 5), 1290), // Block
    ((27330, 21), 1340), // BlockMatchSamplerQCOM
    ((27309, 21), 1339), // BlockMatchTextureQCOM
    ((27885, 12), 1371), // BoundImageNV
    ((27871, 14), 1370), // BoundSamplerNV
    ((26850, 11), 1291), // BufferBlock
    ((28566, 20), 1413), // BufferLocationALTERA
    ((29296, 19), 1413), // BufferLocationINTEL
    ((26927, 7), 1299), // BuiltIn
    ((28402, 19), 1401), // BurstCoalesceALTERA
    ((29315, 18), 1401), // BurstCoalesceINTEL
    ((26920, 7), 1298), // CPacked
    ((29209, 21), 1439), // CacheControlLoadINTEL
    ((29230, 22), 1440), // CacheControlStoreINTEL
    ((28421, 15), 1402), // CacheSizeALTERA
    ((29333, 14), 1402), // CacheSizeINTEL
    ((26956, 8), 1303), // Centroid
    ((27935, 12), 1374), // ClobberINTEL
    ((26988, 8), 1310), // Coherent
    ((26869, 8), 1293), // ColMajor
    ((27060, 9), 1318), // Component
    ((29193, 16), 1438), // ConditionalINTEL
    ((28866, 27), 1426), // ConduitKernelArgumentALTERA
    ((29347, 26), 1426), // ConduitKernelArgumentINTEL
    ((394, 8), 1309), // Constant
    ((28074, 13), 1381), // CounterBuffer
    ((27081, 13), 1321), // DescriptorSet
    ((28436, 28), 1403), // DontStaticallyCoalesceALTERA
    ((29373, 27), 1403), // DontStaticallyCoalesceINTEL
    ((28254, 16), 1392), // DoublepumpALTERA
    ((29400, 15), 1392), // DoublepumpINTEL
    ((27351, 17), 1341), // ExplicitInterpAMD
    ((21048, 14), 1327), // FPFastMathMode
    ((28786, 25), 1423), // FPMaxErrorDecorationINTEL
    ((26385, 14), 1326), // FPRoundingMode
    ((26947, 4), 1301), // Flat
    ((28334, 20), 1397), // ForcePow2DepthALTERA
    ((29415, 19), 1397), // ForcePow2DepthINTEL
    ((27112, 13), 1325), // FuncParamAttr
    ((27989, 20), 1377), // FuncParamIOKindINTEL
    ((28138, 23), 1385), // FunctionDenormModeINTEL
    ((28605, 30), 1415), // FunctionFloatingPointModeINTEL
    ((28113, 25), 1384), // FunctionRoundingModeINTEL
    ((28495, 25), 1406), // FuseLoopsInFunctionALTERA
    ((29434, 24), 1406), // FuseLoopsInFunctionINTEL
    ((26910, 10), 1297), // GLSLPacked
    ((26900, 10), 1296), // GLSLShared
    ((28049, 25), 1380), // GlobalVariableOffsetINTEL
    ((27803, 30), 1366), // HitObjectShaderRecordBufferEXT
    ((27774, 29), 1365), // HitObjectShaderRecordBufferNV
    ((29458, 23), 1381), // HlslCounterBufferGOOGLE
    ((29481, 18), 1382), // HlslSemanticGOOGLE
    ((29136, 15), 1435), // HostAccessINTEL
    ((28586, 19), 1414), // IOPipeStorageALTERA
    ((29499, 18), 1414), // IOPipeStorageINTEL
    ((28752, 19), 1421), // ImplementInCSRINTEL
    ((29165, 28), 1437), // ImplementInRegisterMapALTERA
    ((29517, 27), 1437), // ImplementInRegisterMapINTEL
    ((27069, 5), 1319), // Index
    ((29151, 14), 1436), // InitModeALTERA
    ((29544, 13), 1436), // InitModeINTEL
    ((21210, 24), 1410), // InitiationIntervalALTERA
    ((21435, 23), 1410), // InitiationIntervalINTEL
    ((27155, 20), 1330), // InputAttachmentIndex
    ((26964, 9), 1305), // Invariant
    ((28836, 30), 1425), // LatencyControlConstraintALTERA
    ((29557, 29), 1425), // LatencyControlConstraintINTEL
    ((28811, 25), 1424), // LatencyControlLabelALTERA
    ((29586, 24), 1424), // LatencyControlLabelINTEL
    ((27125, 17), 1328), // LinkageAttributes
    ((27052, 8), 1317), // Location
    ((28924, 33), 1428), // MMHostInterfaceAddressWidthALTERA
    ((29610, 32), 1428), // MMHostInterfaceAddressWidthINTEL
    ((28957, 30), 1429), // MMHostInterfaceDataWidthALTERA
    ((29642, 29), 1429), // MMHostInterfaceDataWidthINTEL
    ((28987, 28), 1430), // MMHostInterfaceLatencyALTERA
    ((29671, 27), 1430), // MMHostInterfaceLatencyINTEL
    ((29049, 29), 1432), // MMHostInterfaceMaxBurstALTERA
    ((29698, 28), 1432), // MMHostInterfaceMaxBurstINTEL
    ((29015, 34), 1431), // MMHostInterfaceReadWriteModeALTERA
    ((29726, 33), 1431), // MMHostInterfaceReadWriteModeINTEL
    ((29078, 32), 1433), // MMHostInterfaceWaitRequestALTERA
    ((29759, 31), 1433), // MMHostInterfaceWaitRequestINTEL
    ((28520, 19), 1407), // MathOpDSPModeALTERA
    ((29790, 18), 1407), // MathOpDSPModeINTEL
    ((26888, 12), 1295), // MatrixStride
    ((27184, 13), 1332), // MaxByteOffset
    ((27208, 15), 1334), // MaxByteOffsetId
    ((21234, 20), 1411), // MaxConcurrencyALTERA
    ((21489, 19), 1411), // MaxConcurrencyINTEL
    ((28216, 22), 1390), // MaxPrivateCopiesALTERA
    ((29808, 21), 1390), // MaxPrivateCopiesINTEL
    ((28270, 19), 1393), // MaxReplicatesALTERA
    ((29829, 18), 1393), // MaxReplicatesINTEL
    ((28693, 17), 1418), // MediaBlockIOINTEL
    ((27760, 14), 1364), // MemberOffsetNV
    ((28175, 12), 1387), // MemoryALTERA
    ((29847, 11), 1387), // MemoryINTEL
    ((28309, 11), 1395), // MergeALTERA
    ((29858, 10), 1395), // MergeINTEL
    ((28554, 12), 1409), // NoAliasINTEL
    ((27142, 13), 1329), // NoContraction
    ((26934, 13), 1300), // NoPerspective
    ((27266, 12), 1336), // NoSignedWrap
    ((27278, 14), 1337), // NoUnsignedWrap
    ((27399, 19), 1343), // NodeMaxPayloadsAMDX
    ((27368, 31), 1342), // NodeSharesPayloadLimitsWithAMDX
    ((27007, 11), 1312), // NonReadable
    ((27721, 10), 1361), // NonUniform
    ((29868, 13), 1361), // NonUniformEXT
    ((26996, 11), 1311), // NonWritable
    ((28187, 14), 1388), // NumbanksALTERA
    ((29881, 13), 1388), // NumbanksINTEL
    ((20724, 6), 1322), // Offset
    ((27576, 11), 1351), // OffsetIdEXT
    ((27600, 18), 1353), // OverrideCoverageNV
    ((27618, 13), 1354), // PassthroughNV
    ((26951, 5), 1302), // Patch
    ((27533, 27), 1349), // PayloadDispatchIndirectAMDX
    ((27509, 24), 1348), // PayloadNodeArraySizeAMDX
    ((27459, 24), 1346), // PayloadNodeBaseIndexAMDX
    ((27440, 19), 1345), // PayloadNodeNameAMDX
    ((27483, 26), 1347), // PayloadNodeSparseArrayAMDX
    ((27676, 15), 1357), // PerPrimitiveEXT
    ((29894, 14), 1357), // PerPrimitiveNV
    ((27700, 9), 1359), // PerTaskNV
    ((27709, 12), 1360), // PerVertexKHR
    ((29908, 11), 1360), // PerVertexNV
    ((27691, 9), 1358), // PerViewNV
    ((21275, 20), 1412), // PipelineEnableALTERA
    ((21566, 19), 1412), // PipelineEnableINTEL
    ((28464, 14), 1404), // PrefetchALTERA
    ((29919, 13), 1404), // PrefetchINTEL
    ((28710, 22), 1419), // PreviewHostAccessINTEL
    ((28732, 20), 1420), // PreviewInitModeINTEL
    ((27910, 25), 1373), // ReferencedIndirectlyINTEL
    ((28161, 14), 1386), // RegisterALTERA
    ((29932, 13), 1386), // RegisterINTEL
    ((28893, 31), 1427), // RegisterMapKernelArgumentALTERA
    ((29945, 30), 1427), // RegisterMapKernelArgumentINTEL
    ((26823, 16), 1288), // RelaxedPrecision
    ((26973, 8), 1306), // Restrict
    ((27731, 15), 1362), // RestrictPointer
    ((29975, 18), 1362), // RestrictPointerEXT
    ((26861, 8), 1292), // RowMajor
    ((27897, 13), 1372), // SIMTCallINTEL
    ((20742, 6), 1304), // Sample
    ((27027, 19), 1315), // SaturatedConversion
    ((27223, 43), 1335), // SaturatedToLargestFloat8NormalConversionEXT
    ((27649, 27), 1356), // SecondaryViewportRelativeNV
    ((27947, 16), 1375), // SideEffectsINTEL
    ((28289, 20), 1394), // SimpleDualPortALTERA
    ((29993, 19), 1394), // SimpleDualPortINTEL
    ((28635, 24), 1416), // SingleElementVectorINTEL
    ((28238, 16), 1391), // SinglepumpALTERA
    ((30012, 15), 1391), // SinglepumpINTEL
    ((26839, 6), 1289), // SpecId
    ((29110, 26), 1434), // StableKernelArgumentALTERA
    ((30027, 25), 1434), // StableKernelArgumentINTEL
    ((28035, 14), 1379), // StackCallINTEL
    ((28478, 17), 1405), // StallEnableALTERA
    ((30052, 16), 1405), // StallEnableINTEL
    ((28771, 15), 1422), // StallFreeALTERA
    ((30068, 14), 1422), // StallFreeINTEL
    ((27046, 6), 1316), // Stream
    ((28354, 16), 1398), // StridesizeALTERA
    ((30082, 15), 1398), // StridesizeINTEL
    ((27418, 22), 1344), // TrackFinishWritingAMDX
    ((28384, 18), 1400), // TrueDualPortALTERA
    ((30097, 17), 1400), // TrueDualPortINTEL
    ((27587, 13), 1352), // UTFEncodedKHR
    ((24974, 7), 1313), // Uniform
    ((27018, 9), 1314), // UniformId
    ((28087, 12), 1382), // UserSemantic
    ((28099, 14), 1383), // UserTypeGOOGLE
    ((28659, 34), 1417), // VectorComputeCallableFunctionINTEL
    ((28009, 26), 1378), // VectorComputeFunctionINTEL
    ((27963, 26), 1376), // VectorComputeVariableINTEL
    ((27631, 18), 1355), // ViewportRelativeNV
    ((21868, 8), 1308), // Volatile
    ((27292, 17), 1338), // WeightTextureQCOM
    ((28370, 14), 1399), // WordsizeALTERA
    ((30114, 13), 1399), // WordsizeINTEL
    ((27094, 9), 1323), // XfbBuffer
    ((27103, 9), 1324), // XfbStride
    ((31372, 12), 1528), // BaryCoordKHR
    ((32116, 11), 1528), // BaryCoordNV
    ((30896, 19), 1502), // BaryCoordNoPerspAMD
    ((30915, 27), 1503), // BaryCoordNoPerspCentroidAMD
    ((31384, 19), 1529), // BaryCoordNoPerspKHR
    ((32127, 18), 1529), // BaryCoordNoPerspNV
    ((30942, 25), 1504), // BaryCoordNoPerspSampleAMD
    ((31035, 21), 1508), // BaryCoordPullModelAMD
    ((30967, 18), 1505), // BaryCoordSmoothAMD
    ((30985, 26), 1506), // BaryCoordSmoothCentroidAMD
    ((31011, 24), 1507), // BaryCoordSmoothSampleAMD
    ((30770, 12), 1493), // BaseInstance
    ((30760, 10), 1492), // BaseVertex
    ((30154, 12), 1443), // ClipDistance
    ((31284, 21), 1523), // ClipDistancePerViewNV
    ((32057, 11), 1567), // ClusterIDNV
    ((30645, 12), 1483), // CoreCountARM
    ((30636, 9), 1482), // CoreIDARM
    ((30657, 12), 1484), // CoreMaxIDARM
    ((30166, 12), 1444), // CullDistance
    ((31305, 21), 1524), // CullDistancePerViewNV
    ((32068, 11), 1568), // CullMaskKHR
    ((31510, 16), 1535), // CullPrimitiveEXT
    ((31716, 16), 1549), // CurrentRayTimeNV
    ((30814, 11), 1496), // DeviceIndex
    ((30782, 9), 1494), // DrawIndex
    ((30483, 21), 1471), // EnqueuedWorkgroupSize
    ((30287, 9), 1455), // FragCoord
    ((30349, 9), 1461), // FragDepth
    ((31414, 22), 1531), // FragInvocationCountEXT
    ((31403, 11), 1530), // FragSizeEXT
    ((31056, 17), 1509), // FragStencilRefEXT
    ((32145, 14), 1530), // FragmentSizeNV
    ((30306, 11), 1457), // FrontFacing
    ((31224, 15), 1519), // FullyCoveredEXT
    ((32095, 21), 1570), // GlobalHWThreadIDINTEL
    ((30428, 18), 1467), // GlobalInvocationId
    ((30516, 14), 1473), // GlobalLinearId
    ((30504, 12), 1472), // GlobalOffset
    ((30473, 10), 1470), // GlobalSize
    ((30358, 16), 1462), // HelperInvocation
    ((31881, 10), 1556), // HitIsLSSNV
    ((31868, 13), 1555), // HitIsSphereNV
    ((31995, 32), 1564), // HitKindBackFacingMicroTriangleNV
    ((31962, 33), 1563), // HitKindFrontFacingMicroTriangleNV
    ((31706, 10), 1548), // HitKindKHR
    ((32159, 9), 1548), // HitKindNV
    ((31945, 17), 1562), // HitLSSPositionsNV
    ((32044, 13), 1566), // HitLSSRadiiNV
    ((31794, 36), 1552), // HitMicroTriangleVertexBarycentricsNV
    ((31761, 33), 1551), // HitMicroTriangleVertexPositionsNV
    ((31891, 19), 1557), // HitSpherePositionNV
    ((32027, 17), 1565), // HitSphereRadiusNV
    ((31700, 6), 1547), // HitTNV
    ((31732, 29), 1550), // HitTriangleVertexPositionsKHR
    ((31830, 19), 1553), // IncomingRayFlagsKHR
    ((32168, 18), 1553), // IncomingRayFlagsNV
    ((31646, 22), 1544), // InstanceCustomIndexKHR
    ((32186, 21), 1544), // InstanceCustomIndexNV
    ((30186, 10), 1446), // InstanceId
    ((30623, 13), 1481), // InstanceIndex
    ((30207, 12), 1448), // InvocationId
    ((32207, 21), 1531), // InvocationsPerPixelNV
    ((31526, 11), 1536), // LaunchIdKHR
    ((32228, 10), 1536), // LaunchIdNV
    ((31537, 13), 1537), // LaunchSizeKHR
    ((32238, 12), 1537), // LaunchSizeNV
    ((30219, 5), 1449), // Layer
    ((31326, 14), 1525), // LayerPerViewNV
    ((30411, 17), 1466), // LocalInvocationId
    ((30446, 20), 1468), // LocalInvocationIndex
    ((31340, 15), 1526), // MeshViewCountNV
    ((31355, 17), 1527), // MeshViewIndicesNV
    ((30557, 20), 1477), // NumEnqueuedSubgroups
    ((30545, 12), 1476), // NumSubgroups
    ((30374, 13), 1463), // NumWorkgroups
    ((31605, 21), 1541), // ObjectRayDirectionKHR
    ((32250, 20), 1541), // ObjectRayDirectionNV
    ((31587, 18), 1540), // ObjectRayOriginKHR
    ((32270, 17), 1540), // ObjectRayOriginNV
    ((31668, 16), 1545), // ObjectToWorldKHR
    ((32287, 15), 1545), // ObjectToWorldNV
    ((30274, 13), 1454), // PatchVertices
    ((30296, 10), 1456), // PointCoord
    ((30145, 9), 1442), // PointSize
    ((30137, 8), 1441), // Position
    ((31186, 17), 1517), // PositionPerViewNV
    ((31250, 16), 1521), // PrimitiveCountNV
    ((30196, 11), 1447), // PrimitiveId
    ((31266, 18), 1522), // PrimitiveIndicesNV
    ((31460, 23), 1533), // PrimitiveLineIndicesEXT
    ((31436, 24), 1532), // PrimitivePointIndicesEXT
    ((30791, 23), 1495), // PrimitiveShadingRateKHR
    ((31483, 27), 1534), // PrimitiveTriangleIndicesEXT
    ((31849, 19), 1554), // RayGeometryIndexKHR
    ((31636, 10), 1543), // RayTmaxKHR
    ((32302, 9), 1543), // RayTmaxNV
    ((31626, 10), 1542), // RayTminKHR
    ((32311, 9), 1542), // RayTminNV
    ((31073, 28), 1510), // RemainingRecursionLevelsAMDX
    ((31115, 15), 1513), // ResourceHeapEXT
    ((31922, 9), 1559), // SMCountNV
    ((31939, 6), 1561), // SMIDNV
    ((30317, 8), 1458), // SampleId
    ((30339, 10), 1460), // SampleMask
    ((30325, 14), 1459), // SamplePosition
    ((31101, 14), 1512), // SamplerHeapEXT
    ((31144, 19), 1515), // SecondaryPositionNV
    ((31163, 23), 1516), // SecondaryViewportMaskNV
    ((23922, 15), 1511), // ShaderIndexAMDX
    ((30834, 14), 1498), // ShadingRateKHR
    ((32079, 16), 1569), // SubDeviceIDINTEL
    ((30690, 14), 1487), // SubgroupEqMask
    ((32320, 17), 1487), // SubgroupEqMaskKHR
    ((30704, 14), 1488), // SubgroupGeMask
    ((32337, 17), 1488), // SubgroupGeMaskKHR
    ((30718, 14), 1489), // SubgroupGtMask
    ((32354, 17), 1489), // SubgroupGtMaskKHR
    ((30577, 10), 1478), // SubgroupId
    ((30732, 14), 1490), // SubgroupLeMask
    ((32371, 17), 1490), // SubgroupLeMaskKHR
    ((30587, 25), 1479), // SubgroupLocalInvocationId
    ((30746, 14), 1491), // SubgroupLtMask
    ((32388, 17), 1491), // SubgroupLtMaskKHR
    ((30530, 15), 1475), // SubgroupMaxSize
    ((23435, 12), 1474), // SubgroupSize
    ((31239, 11), 1520), // TaskCountNV
    ((30265, 9), 1453), // TessCoord
    ((30251, 14), 1452), // TessLevelInner
    ((30237, 14), 1451), // TessLevelOuter
    ((30879, 17), 1501), // TileApronSizeQCOM
    ((30862, 17), 1500), // TileDimensionQCOM
    ((30848, 14), 1499), // TileOffsetQCOM
    ((30178, 8), 1445), // VertexId
    ((30612, 11), 1480), // VertexIndex
    ((30825, 9), 1497), // ViewIndex
    ((30224, 13), 1450), // ViewportIndex
    ((31130, 14), 1514), // ViewportMaskNV
    ((31203, 21), 1518), // ViewportMaskPerViewNV
    ((30669, 9), 1485), // WarpIDARM
    ((31931, 8), 1560), // WarpIDNV
    ((30678, 12), 1486), // WarpMaxIDARM
    ((31910, 12), 1558), // WarpsPerSMNV
    ((30466, 7), 1469), // WorkDim
    ((30400, 11), 1465), // WorkgroupId
    ((30387, 13), 1464), // WorkgroupSize
    ((31567, 20), 1539), // WorldRayDirectionKHR
    ((32405, 19), 1539), // WorldRayDirectionNV
    ((31550, 17), 1538), // WorldRayOriginKHR
    ((32424, 16), 1538), // WorldRayOriginNV
    ((31684, 16), 1546), // WorldToObjectKHR
    ((32440, 15), 1546), // WorldToObjectNV
    ((32455, 11), 1571), // CrossDevice
    ((32466, 6), 1572), // Device
    ((32480, 10), 1575), // Invocation
    ((32490, 11), 1576), // QueueFamily
    ((32514, 14), 1576), // QueueFamilyKHR
    ((32501, 13), 1577), // ShaderCallKHR
    ((32472, 8), 1574), // Subgroup
    ((24987, 9), 1573), // Workgroup
    ((32565, 15), 1581), // ClusteredReduce
    ((32552, 13), 1580), // ExclusiveScan
    ((32539, 13), 1579), // InclusiveScan
    ((32627, 27), 1584), // PartitionedExclusiveScanEXT
    ((32654, 26), 1584), // PartitionedExclusiveScanNV
    ((32600, 27), 1583), // PartitionedInclusiveScanEXT
    ((32680, 26), 1583), // PartitionedInclusiveScanNV
    ((32580, 20), 1582), // PartitionedReduceEXT
    ((32706, 19), 1582), // PartitionedReduceNV
    ((32533, 6), 1578), // Reduce
    ((32739, 6), 1585), // NoWait
    ((32745, 10), 1586), // WaitKernel
    ((32755, 13), 1587), // WaitWorkGroup
    ((6808, 8), 1724), // AbortKHR
    ((32810, 9), 1592), // Addresses
    ((37446, 34), 1828), // ArbitraryPrecisionFixedPointALTERA
    ((38928, 33), 1828), // ArbitraryPrecisionFixedPointINTEL
    ((37138, 37), 1816), // ArbitraryPrecisionFloatingPointALTERA
    ((38961, 36), 1816), // ArbitraryPrecisionFloatingPointINTEL
    ((37106, 32), 1815), // ArbitraryPrecisionIntegersALTERA
    ((38997, 31), 1815), // ArbitraryPrecisionIntegersINTEL
    ((18538, 18), 1854), // ArithmeticFenceEXT
    ((11113, 8), 1801), // AsmINTEL
    ((38360, 22), 1875), // AtomicBFloat16AddINTEL
    ((38472, 28), 1880), // AtomicBFloat16LoadStoreINTEL
    ((38382, 25), 1876), // AtomicBFloat16MinMaxINTEL
    ((37789, 19), 1849), // AtomicFloat16AddEXT
    ((36860, 22), 1804), // AtomicFloat16MinMaxEXT
    ((36213, 21), 1776), // AtomicFloat16VectorNV
    ((37732, 19), 1845), // AtomicFloat32AddEXT
    ((36816, 22), 1802), // AtomicFloat32MinMaxEXT
    ((37751, 19), 1846), // AtomicFloat64AddEXT
    ((36838, 22), 1803), // AtomicFloat64MinMaxEXT
    ((38424, 31), 1878), // AtomicInt16CompareExchangeINTEL
    ((32951, 13), 1608), // AtomicStorage
    ((34368, 16), 1689), // AtomicStorageOps
    ((38189, 23), 1866), // BFloat16ArithmeticINTEL
    ((37828, 23), 1851), // BFloat16ConversionINTEL
    ((34936, 28), 1723), // BFloat16CooperativeMatrixKHR
    ((34915, 21), 1722), // BFloat16DotProductKHR
    ((34900, 15), 1721), // BFloat16TypeKHR
    ((38788, 19), 1892), // BindlessImagesINTEL
    ((36153, 17), 1773), // BindlessTextureNV
    ((37697, 15), 1841), // BitInstructions
    ((5091, 17), 1673), // BitcastExtractEXT
    ((37545, 19), 1832), // BlockingPipesALTERA
    ((39028, 18), 1832), // BlockingPipesINTEL
    ((38751, 18), 1890), // CacheControlsINTEL
    ((30154, 12), 1618), // ClipDistance
    ((35860, 31), 1761), // ComputeDerivativeGroupLinearKHR
    ((39046, 30), 1761), // ComputeDerivativeGroupLinearNV
    ((35237, 30), 1740), // ComputeDerivativeGroupQuadsKHR
    ((39076, 29), 1740), // ComputeDerivativeGroupQuadsNV
    ((6879, 15), 1726), // ConstantDataKHR
    ((38708, 43), 1889), // CooperativeMatrixBFloat16ComponentTypeINTEL
    ((36513, 29), 1788), // CooperativeMatrixBlockLoadsNV
    ((38121, 41), 1864), // CooperativeMatrixCheckedInstructionsINTEL
    ((34663, 31), 1708), // CooperativeMatrixConversionQCOM
    ((36409, 30), 1785), // CooperativeMatrixConversionsNV
    ((38625, 44), 1887), // CooperativeMatrixInvocationInstructionsINTEL
    ((37654, 20), 1839), // CooperativeMatrixKHR
    ((33926, 27), 1666), // CooperativeMatrixLayoutsARM
    ((35915, 19), 1763), // CooperativeMatrixNV
    ((36439, 39), 1786), // CooperativeMatrixPerElementOperationsNV
    ((19475, 30), 1883), // CooperativeMatrixPrefetchINTEL
    ((36380, 29), 1784), // CooperativeMatrixReductionsNV
    ((38669, 39), 1888), // CooperativeMatrixTF32ComponentTypeINTEL
    ((36478, 35), 1787), // CooperativeMatrixTensorAddressingNV
    ((36194, 19), 1775), // CooperativeVectorNV
    ((36542, 27), 1789), // CooperativeVectorTrainingNV
    ((33743, 15), 1658), // CoreBuiltinsARM
    ((30166, 12), 1619), // CullDistance
    ((37808, 20), 1850), // DebugInfoModuleINTEL
    ((9934, 24), 1768), // DemoteToHelperInvocation
    ((20110, 27), 1768), // DemoteToHelperInvocationEXT
    ((23678, 17), 1695), // DenormFlushToZero
    ((23664, 14), 1694), // DenormPreserve
    ((33383, 17), 1637), // DerivativeControl
    ((34964, 17), 1725), // DescriptorHeapEXT
    ((32924, 13), 1606), // DeviceEnqueue
    ((34303, 11), 1685), // DeviceGroup
    ((36052, 22), 1769), // DisplacementMicromapNV
    ((37630, 10), 1837), // DotProduct
    ((38871, 26), 1895), // DotProductBFloat16AccVALVE
    ((38839, 32), 1894), // DotProductFloat16AccFloat16VALVE
    ((38807, 32), 1893), // DotProductFloat16AccFloat32VALVE
    ((38897, 31), 1896), // DotProductFloat8AccFloat32VALVE
    ((37582, 21), 1835), // DotProductInput4x8Bit
    ((39105, 24), 1835), // DotProductInput4x8BitKHR
    ((37603, 27), 1836), // DotProductInput4x8BitPacked
    ((39129, 30), 1836), // DotProductInput4x8BitPackedKHR
    ((37564, 18), 1834), // DotProductInputAll
    ((39159, 21), 1834), // DotProductInputAllKHR
    ((39180, 13), 1837), // DotProductKHR
    ((34058, 14), 1676), // DrawParameters
    ((36914, 15), 1807), // ExpectAssumeKHR
    ((37726, 6), 1844), // FMAKHR
    ((37087, 19), 1814), // FPFastMathModeINTEL
    ((38029, 28), 1861), // FPGAArgumentInterfacesALTERA
    ((39193, 27), 1861), // FPGAArgumentInterfacesINTEL
    ((37422, 24), 1827), // FPGABufferLocationALTERA
    ((39220, 23), 1827), // FPGABufferLocationINTEL
    ((37296, 27), 1822), // FPGAClusterAttributesALTERA
    ((39243, 26), 1822), // FPGAClusterAttributesINTEL
    ((37916, 29), 1856), // FPGAClusterAttributesV2ALTERA
    ((39269, 28), 1856), // FPGAClusterAttributesV2INTEL
    ((37337, 20), 1824), // FPGADSPControlALTERA
    ((39297, 19), 1824), // FPGADSPControlINTEL
    ((37382, 40), 1826), // FPGAInvocationPipeliningAttributesALTERA
    ((39316, 39), 1826), // FPGAInvocationPipeliningAttributesINTEL
    ((37247, 25), 1820), // FPGAKernelAttributesINTEL
    ((37945, 27), 1857), // FPGAKernelAttributesv2INTEL
    ((38005, 24), 1860), // FPGALatencyControlALTERA
    ((39355, 23), 1860), // FPGALatencyControlINTEL
    ((37204, 22), 1818), // FPGALoopControlsALTERA
    ((39378, 21), 1818), // FPGALoopControlsINTEL
    ((37272, 24), 1821), // FPGAMemoryAccessesALTERA
    ((39399, 23), 1821), // FPGAMemoryAccessesINTEL
    ((37061, 26), 1813), // FPGAMemoryAttributesALTERA
    ((39422, 25), 1813), // FPGAMemoryAttributesINTEL
    ((17648, 13), 1833), // FPGARegALTERA
    ((20137, 12), 1833), // FPGARegINTEL
    ((37990, 15), 1859), // FPMaxErrorINTEL
    ((32847, 7), 1597), // Float16
    ((32834, 13), 1596), // Float16Buffer
    ((34716, 15), 1710), // Float16ImageAMD
    ((33997, 9), 1670), // Float4EXT
    ((32854, 7), 1598), // Float64
    ((33988, 9), 1669), // Float6EXT
    ((33962, 26), 1668), // Float8CooperativeMatrixEXT
    ((33953, 9), 1667), // Float8EXT
    ((34006, 21), 1671), // Float8UnsignedE8M0EXT
    ((37712, 14), 1843), // FloatControls2
    ((36728, 22), 1797), // FloatingPointModeINTEL
    ((35215, 22), 1739), // FragmentBarycentricKHR
    ((39447, 21), 1739), // FragmentBarycentricNV
    ((35267, 18), 1741), // FragmentDensityEXT
    ((35149, 23), 1735), // FragmentFullyCoveredEXT
    ((34752, 15), 1712), // FragmentMaskAMD
    ((36021, 31), 1767), // FragmentShaderPixelInterlockEXT
    ((35934, 32), 1764), // FragmentShaderSampleInterlockEXT
    ((35966, 37), 1765), // FragmentShaderShadingRateInterlockEXT
    ((34036, 22), 1674), // FragmentShadingRateKHR
    ((37036, 25), 1812), // FunctionFloatControlINTEL
    ((36772, 21), 1799), // FunctionPointersINTEL
    ((38339, 21), 1874), // FunctionVariantsINTEL
    ((33230, 14), 1624), // GenericPointer
    ((22673, 8), 1590), // Geometry
    ((32990, 17), 1611), // GeometryPointSize
    ((35038, 27), 1730), // GeometryShaderPassthroughNV
    ((33438, 15), 1640), // GeometryStreams
    ((37886, 30), 1855), // GlobalVariableDecorationsINTEL
    ((38086, 35), 1863), // GlobalVariableFPGADecorationsALTERA
    ((39468, 34), 1863), // GlobalVariableFPGADecorationsINTEL
    ((38057, 29), 1862), // GlobalVariableHostAccessINTEL
    ((5030, 8), 1665), // GraphARM
    ((33564, 15), 1647), // GroupNonUniform
    ((33598, 25), 1649), // GroupNonUniformArithmetic
    ((4182, 21), 1650), // GroupNonUniformBallot
    ((33653, 24), 1653), // GroupNonUniformClustered
    ((35285, 29), 1742), // GroupNonUniformPartitionedEXT
    ((39502, 28), 1742), // GroupNonUniformPartitionedNV
    ((33677, 19), 1654), // GroupNonUniformQuad
    ((5407, 24), 1842), // GroupNonUniformRotateKHR
    ((4347, 22), 1651), // GroupNonUniformShuffle
    ((33623, 30), 1652), // GroupNonUniformShuffleRelative
    ((33579, 19), 1648), // GroupNonUniformVote
    ((38522, 25), 1882), // GroupUniformArithmeticKHR
    ((32918, 6), 1605), // Groups
    ((37851, 18), 1852), // HWThreadQueryINTEL
    ((37532, 13), 1831), // IOPipesALTERA
    ((39530, 12), 1831), // IOPipesINTEL
    ((33287, 7), 1630), // Image1D
    ((32878, 10), 1601), // ImageBasic
    ((33323, 11), 1633), // ImageBuffer
    ((33179, 14), 1620), // ImageCubeArray
    ((35185, 16), 1737), // ImageFootprintNV
    ((34731, 21), 1711), // ImageGatherBiasLodAMD
    ((33007, 19), 1612), // ImageGatherExtended
    ((33334, 12), 1634), // ImageMSArray
    ((32902, 11), 1603), // ImageMipmap
    ((33373, 10), 1636), // ImageQuery
    ((32888, 14), 1602), // ImageReadWrite
    ((34783, 20), 1714), // ImageReadWriteLodAMD
    ((33210, 9), 1622), // ImageRect
    ((36793, 23), 1800), // IndirectReferencesINTEL
    ((33248, 15), 1626), // InputAttachment
    ((35352, 35), 1745), // InputAttachmentArrayDynamicIndexing
    ((39542, 38), 1745), // InputAttachmentArrayDynamicIndexingEXT
    ((35605, 38), 1752), // InputAttachmentArrayNonUniformIndexing
    ((39580, 41), 1752), // InputAttachmentArrayNonUniformIndexingEXT
    ((32964, 5), 1609), // Int16
    ((38455, 17), 1879), // Int16AtomicsINTEL
    ((34874, 26), 1720), // Int4CooperativeMatrixINTEL
    ((34861, 13), 1719), // Int4TypeINTEL
    ((32861, 5), 1599), // Int64
    ((32866, 12), 1600), // Int64Atomics
    ((34803, 13), 1715), // Int64ImageEXT
    ((33244, 4), 1625), // Int8
    ((36750, 22), 1798), // IntegerFunctions2INTEL
    ((33400, 21), 1638), // InterpolationFunction
    ((22698, 6), 1594), // Kernel
    ((37226, 21), 1819), // KernelAttributesINTEL
    ((32819, 7), 1593), // Linkage
    ((32937, 14), 1607), // LiteralSampler
    ((37770, 19), 1847), // LongCompositesINTEL
    ((36367, 13), 1782), // LongVectorEXT
    ((37323, 14), 1823), // LoopFuseALTERA
    ((39621, 13), 1823), // LoopFuseINTEL
    ((34027, 9), 1672), // MXInt8EXT
    ((38573, 24), 1885), // MaskedGatherScatterINTEL
    ((32786, 6), 1588), // Matrix
    ((37357, 25), 1825), // MemoryAccessAliasingINTEL
    ((35201, 14), 1738), // MeshShadingEXT
    ((35172, 13), 1736), // MeshShadingNV
    ((20748, 6), 1628), // MinLod
    ((34314, 9), 1686), // MultiView
    ((33512, 13), 1643), // MultiViewport
    ((33541, 12), 1645), // NamedBarrier
    ((21646, 10), 1848), // OptNoneEXT
    ((21656, 12), 1848), // OptNoneINTEL
    ((38597, 28), 1886), // PackedCooperativeMatrixINTEL
    ((35130, 19), 1734), // PerViewAttributesNV
    ((35830, 30), 1760), // PhysicalStorageBufferAddresses
    ((39634, 33), 1760), // PhysicalStorageBufferAddressesEXT
    ((33553, 11), 1646), // PipeStorage
    ((32913, 5), 1604), // Pipes
    ((34981, 15), 1727), // PoisonFreezeKHR
    ((38407, 17), 1877), // PredicatedIOINTEL
    ((36348, 19), 1781), // PushConstantBanksNV
    ((34847, 14), 1718), // QuadControlKHR
    ((36266, 17), 1778), // RawAccessChainsNV
    ((37640, 14), 1838), // RayCullMaskKHR
    ((34509, 11), 1700), // RayQueryKHR
    ((36170, 24), 1774), // RayQueryPositionFetchKHR
    ((34487, 22), 1699), // RayQueryProvisionalKHR
    ((36569, 40), 1790), // RayTracingClusterAccelerationStructureNV
    ((36234, 32), 1777), // RayTracingDisplacementMicromapNV
    ((34569, 13), 1703), // RayTracingKHR
    ((36310, 38), 1780), // RayTracingLinearSweptSpheresGeometryNV
    ((35763, 22), 1757), // RayTracingMotionBlurNV
    ((35751, 12), 1756), // RayTracingNV
    ((36074, 28), 1770), // RayTracingOpacityMicromapEXT
    ((35725, 26), 1755), // RayTracingPositionFetchKHR
    ((35891, 24), 1762), // RayTracingProvisionalKHR
    ((36283, 27), 1779), // RayTracingSpheresGeometryNV
    ((34538, 31), 1702), // RayTraversalPrimitiveCullingKHR
    ((38769, 19), 1891), // RegisterLimitsINTEL
    ((37674, 23), 1840), // ReplicatedCompositesEXT
    ((36708, 20), 1796), // RoundToInfinityINTEL
    ((38500, 22), 1881), // RoundedDivideSqrtINTEL
    ((23719, 15), 1697), // RoundingModeRTE
    ((23734, 15), 1698), // RoundingModeRTZ
    ((37503, 29), 1830), // RuntimeAlignedAttributeALTERA
    ((39667, 28), 1830), // RuntimeAlignedAttributeINTEL
    ((35330, 22), 1744), // RuntimeDescriptorArray
    ((39695, 25), 1744), // RuntimeDescriptorArrayEXT
    ((35010, 28), 1729), // SampleMaskOverrideCoverageNV
    ((34384, 27), 1690), // SampleMaskPostDepthCoverage
    ((33193, 17), 1621), // SampleRateShading
    ((33278, 9), 1629), // Sampled1D
    ((33310, 13), 1632), // SampledBuffer
    ((33294, 16), 1631), // SampledCubeArray
    ((33082, 32), 1615), // SampledImageArrayDynamicIndexing
    ((35499, 35), 1749), // SampledImageArrayNonUniformIndexing
    ((39720, 38), 1749), // SampledImageArrayNonUniformIndexingEXT
    ((33219, 11), 1623), // SampledRect
    ((32792, 6), 1589), // Shader
    ((24439, 22), 1783), // Shader64BitIndexingEXT
    ((34816, 14), 1716), // ShaderClockKHR
    ((34830, 17), 1717), // ShaderEnqueueAMDX
    ((36127, 26), 1772), // ShaderInvocationReorderEXT
    ((36102, 25), 1771), // ShaderInvocationReorderNV
    ((33696, 11), 1655), // ShaderLayer
    ((35314, 16), 1743), // ShaderNonUniform
    ((39758, 19), 1743), // ShaderNonUniformEXT
    ((36003, 18), 1766), // ShaderSMBuiltinsNV
    ((35112, 18), 1733), // ShaderStereoViewNV
    ((33707, 19), 1656), // ShaderViewportIndex
    ((35065, 27), 1731), // ShaderViewportIndexLayerEXT
    ((39777, 26), 1731), // ShaderViewportIndexLayerNV
    ((35092, 20), 1732), // ShaderViewportMaskNV
    ((39803, 13), 1741), // ShadingRateNV
    ((23695, 24), 1696), // SignedZeroInfNanPreserve
    ((33263, 15), 1627), // SparseResidency
    ((38319, 20), 1873), // SpecConditionalINTEL
    ((37869, 17), 1853), // SplitBarrierINTEL
    ((34767, 16), 1713), // StencilExportEXT
    ((34204, 24), 1681), // StorageBuffer16BitAccess
    ((34411, 23), 1691), // StorageBuffer8BitAccess
    ((33114, 33), 1616), // StorageBufferArrayDynamicIndexing
    ((35534, 36), 1750), // StorageBufferArrayNonUniformIndexing
    ((39816, 39), 1750), // StorageBufferArrayNonUniformIndexingEXT
    ((33147, 32), 1617), // StorageImageArrayDynamicIndexing
    ((35570, 35), 1751), // StorageImageArrayNonUniformIndexing
    ((39855, 38), 1751), // StorageImageArrayNonUniformIndexingEXT
    ((33346, 27), 1635), // StorageImageExtendedFormats
    ((33026, 23), 1613), // StorageImageMultisample
    ((33453, 29), 1641), // StorageImageReadWithoutFormat
    ((33482, 30), 1642), // StorageImageWriteWithoutFormat
    ((34283, 20), 1684), // StorageInputOutput16
    ((34262, 21), 1683), // StoragePushConstant16
    ((34467, 20), 1693), // StoragePushConstant8
    ((33851, 36), 1663), // StorageTensorArrayDynamicIndexingARM
    ((33887, 39), 1664), // StorageTensorArrayNonUniformIndexingARM
    ((35425, 38), 1747), // StorageTexelBufferArrayDynamicIndexing
    ((39893, 41), 1747), // StorageTexelBufferArrayDynamicIndexingEXT
    ((35684, 41), 1754), // StorageTexelBufferArrayNonUniformIndexing
    ((39934, 44), 1754), // StorageTexelBufferArrayNonUniformIndexingEXT
    ((39978, 16), 1682), // StorageUniform16
    ((39994, 27), 1681), // StorageUniformBufferBlock16
    ((38212, 22), 1867), // Subgroup2DBlockIOINTEL
    ((38234, 29), 1868), // Subgroup2DBlockTransformINTEL
    ((38263, 29), 1869), // Subgroup2DBlockTransposeINTEL
    ((36998, 38), 1810), // SubgroupAvcMotionEstimationChromaINTEL
    ((36929, 32), 1808), // SubgroupAvcMotionEstimationINTEL
    ((36961, 37), 1809), // SubgroupAvcMotionEstimationIntraINTEL
    ((5216, 17), 1675), // SubgroupBallotKHR
    ((36627, 26), 1793), // SubgroupBufferBlockIOINTEL
    ((38162, 27), 1865), // SubgroupBufferPrefetchINTEL
    ((33525, 16), 1644), // SubgroupDispatch
    ((36653, 25), 1794), // SubgroupImageBlockIOINTEL
    ((36678, 30), 1795), // SubgroupImageMediaBlockIOINTEL
    ((18945, 37), 1870), // SubgroupMatrixMultiplyAccumulateINTEL
    ((10580, 20), 1792), // SubgroupShuffleINTEL
    ((34189, 15), 1680), // SubgroupVoteKHR
    ((37972, 18), 1858), // TaskSequenceALTERA
    ((40021, 17), 1858), // TaskSequenceINTEL
    ((36609, 18), 1791), // TensorAddressingNV
    ((38547, 26), 1884), // TensorFloat32RoundingINTEL
    ((33841, 10), 1662), // TensorsARM
    ((38292, 27), 1871), // TernaryBitwiseFunctionINTEL
    ((32798, 12), 1591), // Tessellation
    ((32969, 21), 1610), // TessellationPointSize
    ((34694, 22), 1709), // TextureBlockMatch2QCOM
    ((34627, 21), 1706), // TextureBlockMatchQCOM
    ((34607, 20), 1705), // TextureBoxFilterQCOM
    ((34582, 25), 1704), // TextureSampleWeightedQCOM
    ((33758, 27), 1659), // TileImageColorReadAccessEXT
    ((33785, 27), 1660), // TileImageDepthReadAccessEXT
    ((33812, 29), 1661), // TileImageStencilReadAccessEXT
    ((34648, 15), 1707), // TileShadingQCOM
    ((33421, 17), 1639), // TransformFeedback
    ((37480, 23), 1829), // USMStorageClassesALTERA
    ((40038, 22), 1829), // USMStorageClassesINTEL
    ((34228, 34), 1682), // UniformAndStorageBuffer16BitAccess
    ((34434, 33), 1692), // UniformAndStorageBuffer8BitAccess
    ((33049, 33), 1614), // UniformBufferArrayDynamicIndexing
    ((35463, 36), 1748), // UniformBufferArrayNonUniformIndexing
    ((40060, 39), 1748), // UniformBufferArrayNonUniformIndexingEXT
    ((33726, 17), 1657), // UniformDecoration
    ((35387, 38), 1746), // UniformTexelBufferArrayDynamicIndexing
    ((40099, 41), 1746), // UniformTexelBufferArrayDynamicIndexingEXT
    ((35643, 41), 1753), // UniformTexelBufferArrayNonUniformIndexing
    ((40140, 44), 1753), // UniformTexelBufferArrayNonUniformIndexingEXT
    ((37175, 29), 1817), // UnstructuredLoopControlsINTEL
    ((34520, 18), 1701), // UntypedPointersKHR
    ((19002, 31), 1872), // UntypedVariableLengthArrayINTEL
    ((16263, 24), 1811), // VariableLengthArrayINTEL
    ((34352, 16), 1688), // VariablePointers
    ((34323, 29), 1687), // VariablePointersStorageBuffer
    ((32826, 8), 1595), // Vector16
    ((36900, 14), 1806), // VectorAnyINTEL
    ((36882, 18), 1805), // VectorComputeINTEL
    ((35785, 17), 1758), // VulkanMemoryModel
    ((35802, 28), 1759), // VulkanMemoryModelDeviceScope
    ((40184, 31), 1759), // VulkanMemoryModelDeviceScopeKHR
    ((40215, 20), 1758), // VulkanMemoryModelKHR
    ((34996, 14), 1728), // WeakLinkageAMD
    ((34146, 43), 1679), // WorkgroupMemoryExplicitLayout16BitAccessKHR
    ((34104, 42), 1678), // WorkgroupMemoryExplicitLayout8BitAccessKHR
    ((34072, 32), 1677), // WorkgroupMemoryExplicitLayoutKHR
    ((40235, 32), 1897), // RayQueryCandidateIntersectionKHR
    ((40267, 32), 1898), // RayQueryCommittedIntersectionKHR
    ((40395, 41), 1901), // RayQueryCommittedIntersectionGeneratedKHR
    ((40319, 36), 1899), // RayQueryCommittedIntersectionNoneKHR
    ((40355, 40), 1900), // RayQueryCommittedIntersectionTriangleKHR
    ((40509, 36), 1903), // RayQueryCandidateIntersectionAABBKHR
    ((40469, 40), 1902), // RayQueryCandidateIntersectionTriangleKHR
    ((40578, 24), 1904), // PackedVectorFormat4x8Bit
    ((40602, 27), 1904), // PackedVectorFormat4x8BitKHR
    ((40811, 34), 1912), // MatrixAAndBBFloat16ComponentsINTEL
    ((40781, 30), 1911), // MatrixAAndBTF32ComponentsINTEL
    ((40647, 26), 1906), // MatrixASignedComponentsKHR
    ((40673, 26), 1907), // MatrixBSignedComponentsKHR
    ((40845, 30), 1913), // MatrixCBFloat16ComponentsINTEL
    ((40699, 26), 1908), // MatrixCSignedComponentsKHR
    ((40875, 35), 1914), // MatrixResultBFloat16ComponentsINTEL
    ((40725, 31), 1909), // MatrixResultSignedComponentsKHR
    ((22139, 7), 1905), // NoneKHR
    ((40756, 25), 1910), // SaturatingAccumulationKHR
    ((40984, 27), 1918), // ColumnBlockedInterleavedARM
    ((40946, 14), 1916), // ColumnMajorKHR
    ((40960, 24), 1917), // RowBlockedInterleavedARM
    ((40935, 11), 1915), // RowMajorKHR
    ((41034, 10), 1919), // MatrixAKHR
    ((41054, 20), 1921), // MatrixAccumulatorKHR
    ((41044, 10), 1920), // MatrixBKHR
    ((41103, 3), 1924), // 2x2
    ((41097, 6), 1923), // Column
    ((41094, 3), 1922), // Row
    ((25562, 11), 1927), // ClampToEdge
    ((394, 8), 1926), // Constant
    ((25578, 6), 1928), // Repeat
    ((25584, 14), 1929), // RepeatMirrored
    ((41129, 9), 1925), // Undefined
    ((41163, 10), 1932), // DecodeFunc
    ((20698, 4), 1930), // None
    ((41153, 10), 1931), // TensorView
    ((41197, 27), 1933), // InitOnDeviceReprogramALTERA
    ((41247, 26), 1933), // InitOnDeviceReprogramINTEL
    ((41224, 23), 1934), // InitOnDeviceResetALTERA
    ((41273, 22), 1934), // InitOnDeviceResetINTEL
    ((41335, 11), 1936), // CachedINTEL
    ((41384, 16), 1939), // ConstCachedINTEL
    ((41360, 24), 1938), // InvalidateAfterReadINTEL
    ((41346, 14), 1937), // StreamingINTEL
    ((41322, 13), 1935), // UncachedINTEL
    ((41346, 14), 1943), // StreamingINTEL
    ((41322, 13), 1940), // UncachedINTEL
    ((41433, 14), 1942), // WriteBackINTEL
    ((41416, 17), 1941), // WriteThroughINTEL
    ((41464, 9), 1944), // AutoINTEL
    ((41773, 26), 1958), // MatrixAPackedBFloat16INTEL
    ((41723, 25), 1956), // MatrixAPackedFloat16INTEL
    ((41647, 22), 1952), // MatrixAPackedInt4INTEL
    ((41603, 22), 1950), // MatrixAPackedInt8INTEL
    ((41502, 28), 1946), // MatrixASignedComponentsINTEL
    ((41691, 16), 1954), // MatrixATF32INTEL
    ((41799, 26), 1959), // MatrixBPackedBFloat16INTEL
    ((41748, 25), 1957), // MatrixBPackedFloat16INTEL
    ((41669, 22), 1953), // MatrixBPackedInt4INTEL
    ((41625, 22), 1951), // MatrixBPackedInt8INTEL
    ((41530, 28), 1947), // MatrixBSignedComponentsINTEL
    ((41707, 16), 1955), // MatrixBTF32INTEL
    ((41558, 20), 1948), // MatrixCBFloat16INTEL
    ((41578, 25), 1949), // MatrixResultBFloat16INTEL
    ((20698, 4), 1945), // None
    ((41857, 11), 1960), // BFloat16KHR
    ((41920, 13), 1965), // Float4E2M1EXT
    ((41894, 13), 1963), // Float6E2M3EXT
    ((41907, 13), 1964), // Float6E3M2EXT
    ((41868, 13), 1961), // Float8E4M3EXT
    ((41881, 13), 1962), // Float8E5M2EXT
    ((34006, 21), 1966), // Float8UnsignedE8M0EXT
    ((34027, 9), 1967), // MXInt8EXT
    ((41953, 13), 1969), // ColumnMajorNV
    ((41966, 20), 1970), // InferencingOptimalNV
    ((41943, 10), 1968), // RowMajorNV
    ((41986, 17), 1971), // TrainingOptimalNV
    ((42032, 9), 1972), // Float16NV
    ((42041, 9), 1973), // Float32NV
    ((42050, 9), 1974), // Float64NV
    ((42207, 11), 1985), // FloatE4M3NV
    ((42218, 11), 1986), // FloatE5M2NV
    ((42071, 13), 1976), // SignedInt16NV
    ((42084, 13), 1977), // SignedInt32NV
    ((42097, 13), 1978), // SignedInt64NV
    ((42059, 12), 1975), // SignedInt8NV
    ((42169, 18), 1983), // SignedInt8PackedNV
    ((42124, 15), 1980), // UnsignedInt16NV
    ((42139, 15), 1981), // UnsignedInt32NV
    ((42154, 15), 1982), // UnsignedInt64NV
    ((42110, 14), 1979), // UnsignedInt8NV
    ((42187, 20), 1984), // UnsignedInt8PackedNV
    ((42282, 23), 1990), // MakeElementAvailableARM
    ((42305, 21), 1991), // MakeElementVisibleARM
    ((42326, 20), 1992), // NonPrivateElementARM
    ((42242, 7), 1987), // NoneARM
    ((42249, 14), 1988), // NontemporalARM
    ((42263, 19), 1989), // OutOfBoundsValueARM
    ((42360, 4), 1993), // acos
    ((42364, 5), 1994), // acosh
    ((42369, 6), 1995), // acospi
    ((42375, 4), 1996), // asin
    ((42379, 5), 1997), // asinh
    ((42384, 6), 1998), // asinpi
    ((42390, 4), 1999), // atan
    ((42394, 5), 2000), // atan2
    ((42410, 7), 2003), // atan2pi
    ((42399, 5), 2001), // atanh
    ((42404, 6), 2002), // atanpi
    ((43455, 9), 2149), // bitselect
    ((42417, 4), 2004), // cbrt
    ((42421, 4), 2005), // ceil
    ((43162, 3), 2114), // clz
    ((42425, 8), 2006), // copysign
    ((42433, 3), 2007), // cos
    ((42436, 4), 2008), // cosh
    ((42440, 5), 2009), // cospi
    ((43023, 5), 2097), // cross
    ((43165, 3), 2115), // ctz
    ((42966, 7), 2089), // degrees
    ((43028, 8), 2098), // distance
    ((42449, 3), 2011), // erf
    ((42445, 4), 2010), // erfc
    ((42452, 3), 2012), // exp
    ((42459, 5), 2014), // exp10
    ((42455, 4), 2013), // exp2
    ((42464, 5), 2015), // expm1
    ((42469, 4), 2016), // fabs
    ((43051, 13), 2101), // fast_distance
    ((43064, 11), 2102), // fast_length
    ((43075, 14), 2103), // fast_normalize
    ((42960, 6), 2088), // fclamp
    ((42473, 4), 2017), // fdim
    ((42477, 5), 2018), // floor
    ((42482, 3), 2019), // fma
    ((42485, 4), 2020), // fmax
    ((42973, 11), 2090), // fmax_common
    ((42489, 4), 2021), // fmin
    ((42984, 11), 2091), // fmin_common
    ((42493, 4), 2022), // fmod
    ((42497, 5), 2023), // fract
    ((42502, 5), 2024), // frexp
    ((42678, 8), 2060), // half_cos
    ((42686, 11), 2061), // half_divide
    ((42697, 8), 2062), // half_exp
    ((42714, 10), 2064), // half_exp10
    ((42705, 9), 2063), // half_exp2
    ((42724, 8), 2065), // half_log
    ((42741, 10), 2067), // half_log10
    ((42732, 9), 2066), // half_log2
    ((42751, 9), 2068), // half_powr
    ((42760, 10), 2069), // half_recip
    ((42770, 10), 2070), // half_rsqrt
    ((42780, 8), 2071), // half_sin
    ((42788, 9), 2072), // half_sqrt
    ((42797, 8), 2073), // half_tan
    ((42507, 5), 2025), // hypot
    ((42512, 5), 2026), // ilogb
    ((42517, 5), 2027), // ldexp
    ((43036, 6), 2099), // length
    ((42522, 6), 2028), // lgamma
    ((42528, 8), 2029), // lgamma_r
    ((42536, 3), 2030), // log
    ((42543, 5), 2032), // log10
    ((42548, 5), 2033), // log1p
    ((42539, 4), 2031), // log2
    ((42553, 4), 2034), // logb
    ((42557, 3), 2035), // mad
    ((42560, 6), 2036), // maxmag
    ((42566, 6), 2037), // minmag
    ((42995, 3), 2092), // mix
    ((42572, 4), 2038), // modf
    ((42576, 3), 2039), // nan
    ((42805, 10), 2074), // native_cos
    ((42815, 13), 2075), // native_divide
    ((42828, 10), 2076), // native_exp
    ((42849, 12), 2078), // native_exp10
    ((42838, 11), 2077), // native_exp2
    ((42861, 10), 2079), // native_log
    ((42882, 12), 2081), // native_log10
    ((42871, 11), 2080), // native_log2
    ((42894, 11), 2082), // native_powr
    ((42905, 12), 2083), // native_recip
    ((42917, 12), 2084), // native_rsqrt
    ((42929, 10), 2085), // native_sin
    ((42939, 11), 2086), // native_sqrt
    ((42950, 10), 2087), // native_tan
    ((42579, 9), 2040), // nextafter
    ((43042, 9), 2100), // normalize
    ((43266, 8), 2129), // popcount
    ((42588, 3), 2041), // pow
    ((42591, 4), 2042), // pown
    ((42595, 4), 2043), // powr
    ((43447, 8), 2148), // prefetch
    ((43441, 6), 2147), // printf
    ((42998, 7), 2093), // radians
    ((42599, 9), 2044), // remainder
    ((42608, 6), 2045), // remquo
    ((42614, 4), 2046), // rint
    ((42618, 5), 2047), // rootn
    ((43222, 6), 2124), // rotate
    ((42623, 5), 2048), // round
    ((42628, 5), 2049), // rsqrt
    ((43089, 5), 2104), // s_abs
    ((43094, 10), 2105), // s_abs_diff
    ((43104, 9), 2106), // s_add_sat
    ((43148, 7), 2112), // s_clamp
    ((43122, 6), 2108), // s_hadd
    ((43274, 7), 2130), // s_mad24
    ((43168, 8), 2116), // s_mad_hi
    ((43185, 9), 2118), // s_mad_sat
    ((43194, 5), 2119), // s_max
    ((43204, 5), 2121), // s_min
    ((43288, 7), 2132), // s_mul24
    ((43214, 8), 2123), // s_mul_hi
    ((43134, 7), 2110), // s_rhadd
    ((43228, 9), 2125), // s_sub_sat
    ((43256, 10), 2128), // s_upsample
    ((43464, 6), 2150), // select
    ((43426, 7), 2145), // shuffle
    ((43433, 8), 2146), // shuffle2
    ((43019, 4), 2096), // sign
    ((42633, 3), 2050), // sin
    ((42636, 6), 2051), // sincos
    ((42642, 4), 2052), // sinh
    ((42646, 5), 2053), // sinpi
    ((43009, 10), 2095), // smoothstep
    ((42651, 4), 2054), // sqrt
    ((43005, 4), 2094), // step
    ((42655, 3), 2055), // tan
    ((42658, 4), 2056), // tanh
    ((42662, 5), 2057), // tanpi
    ((42667, 6), 2058), // tgamma
    ((42673, 5), 2059), // trunc
    ((43470, 5), 2151), // u_abs
    ((43475, 10), 2152), // u_abs_diff
    ((43113, 9), 2107), // u_add_sat
    ((43155, 7), 2113), // u_clamp
    ((43128, 6), 2109), // u_hadd
    ((43281, 7), 2131), // u_mad24
    ((43493, 8), 2154), // u_mad_hi
    ((43176, 9), 2117), // u_mad_sat
    ((43199, 5), 2120), // u_max
    ((43209, 5), 2122), // u_min
    ((43295, 7), 2133), // u_mul24
    ((43485, 8), 2153), // u_mul_hi
    ((43141, 7), 2111), // u_rhadd
    ((43237, 9), 2126), // u_sub_sat
    ((43246, 10), 2127), // u_upsample
    ((43315, 10), 2136), // vload_half
    ((43325, 11), 2137), // vload_halfn
    ((43386, 12), 2142), // vloada_halfn
    ((43302, 6), 2134), // vloadn
    ((43336, 11), 2138), // vstore_half
    ((43347, 13), 2139), // vstore_half_r
    ((43360, 12), 2140), // vstore_halfn
    ((43372, 14), 2141), // vstore_halfn_r
    ((43398, 13), 2143), // vstorea_halfn
    ((43411, 15), 2144), // vstorea_halfn_r
    ((43308, 7), 2135), // vstoren
    ((43588, 4), 2171), // Acos
    ((43613, 5), 2177), // Acosh
    ((43584, 4), 2170), // Asin
    ((43608, 5), 2176), // Asinh
    ((43592, 4), 2172), // Atan
    ((43623, 5), 2179), // Atan2
    ((43618, 5), 2178), // Atanh
    ((43552, 4), 2163), // Ceil
    ((43578, 3), 2168), // Cos
    ((43600, 4), 2174), // Cosh
    ((43964, 5), 2222), // Cross
    ((43568, 7), 2166), // Degrees
    ((43660, 11), 2187), // Determinant
    ((43956, 8), 2221), // Distance
    ((43631, 3), 2181), // Exp
    ((43637, 4), 2183), // Exp2
    ((43529, 4), 2158), // FAbs
    ((43722, 6), 2197), // FClamp
    ((43710, 4), 2194), // FMax
    ((43698, 4), 2191), // FMin
    ((43740, 4), 2200), // FMix
    ((43537, 5), 2160), // FSign
    ((43978, 11), 2224), // FaceForward
    ((44003, 8), 2227), // FindILsb
    ((44011, 8), 2228), // FindSMsb
    ((44019, 8), 2229), // FindUMsb
    ((43547, 5), 2162), // Floor
    ((43762, 3), 2204), // Fma
    ((43556, 5), 2164), // Fract
    ((43765, 5), 2205), // Frexp
    ((43770, 11), 2206), // FrexpStruct
    ((43744, 4), 2201), // IMix
    ((44027, 21), 2230), // InterpolateAtCentroid
    ((44067, 19), 2232), // InterpolateAtOffset
    ((44048, 19), 2231), // InterpolateAtSample
    ((43649, 11), 2186), // InverseSqrt
    ((43781, 5), 2207), // Ldexp
    ((43950, 6), 2220), // Length
    ((43634, 3), 2182), // Log
    ((43641, 4), 2184), // Log2
    ((43671, 13), 2188), // MatrixInverse
    ((43684, 4), 2189), // Modf
    ((43688, 10), 2190), // ModfStruct
    ((44094, 6), 2235), // NClamp
    ((44090, 4), 2234), // NMax
    ((44086, 4), 2233), // NMin
    ((43969, 9), 2223), // Normalize
    ((43848, 14), 2213), // PackDouble2x32
    ((43836, 12), 2212), // PackHalf2x16
    ((43810, 13), 2210), // PackSnorm2x16
    ((43786, 12), 2208), // PackSnorm4x8
    ((43823, 13), 2211), // PackUnorm2x16
    ((43798, 12), 2209), // PackUnorm4x8
    ((43628, 3), 2180), // Pow
    ((43561, 7), 2165), // Radians
    ((43989, 7), 2225), // Reflect
    ((43996, 7), 2226), // Refract
    ((43510, 5), 2155), // Round
    ((43515, 9), 2156), // RoundEven
    ((43533, 4), 2159), // SAbs
    ((43734, 6), 2199), // SClamp
    ((43718, 4), 2196), // SMax
    ((43706, 4), 2193), // SMin
    ((43542, 5), 2161), // SSign
    ((43575, 3), 2167), // Sin
    ((43596, 4), 2173), // Sinh
    ((43752, 10), 2203), // SmoothStep
    ((43645, 4), 2185), // Sqrt
    ((43748, 4), 2202), // Step
    ((43581, 3), 2169), // Tan
    ((43604, 4), 2175), // Tanh
    ((43524, 5), 2157), // Trunc
    ((43728, 6), 2198), // UClamp
    ((43714, 4), 2195), // UMax
    ((43702, 4), 2192), // UMin
    ((43934, 16), 2219), // UnpackDouble2x32
    ((43892, 14), 2216), // UnpackHalf2x16
    ((43862, 15), 2214), // UnpackSnorm2x16
    ((43906, 14), 2217), // UnpackSnorm4x8
    ((43877, 15), 2215), // UnpackUnorm2x16
    ((43920, 14), 2218), // UnpackUnorm4x8
    ((44791, 20), 2276), // DebugBuildIdentifier
    ((44123, 20), 2237), // DebugCompilationUnit
    ((44619, 12), 2264), // DebugDeclare
    ((44827, 15), 2278), // DebugEntryPoint
    ((44655, 15), 2267), // DebugExpression
    ((44485, 13), 2256), // DebugFunction
    ((44461, 24), 2255), // DebugFunctionDeclaration
    ((44728, 23), 2272), // DebugFunctionDefinition
    ((44442, 19), 2254), // DebugGlobalVariable
    ((44698, 19), 2270), // DebugImportedEntity
    ((44110, 13), 2236), // DebugInfoNone
    ((44567, 14), 2261), // DebugInlinedAt
    ((44599, 20), 2263), // DebugInlinedVariable
    ((44498, 17), 2257), // DebugLexicalBlock
    ((44515, 30), 2258), // DebugLexicalBlockDiscriminator
    ((44771, 9), 2274), // DebugLine
    ((44581, 18), 2262), // DebugLocalVariable
    ((44670, 13), 2268), // DebugMacroDef
    ((44683, 15), 2269), // DebugMacroUndef
    ((44780, 11), 2275), // DebugNoLine
    ((44555, 12), 2260), // DebugNoScope
    ((44641, 14), 2266), // DebugOperation
    ((44545, 10), 2259), // DebugScope
    ((44717, 11), 2271), // DebugSource
    ((44751, 20), 2273), // DebugSourceContinued
    ((44811, 16), 2277), // DebugStoragePath
    ((44191, 14), 2241), // DebugTypeArray
    ((44143, 14), 2238), // DebugTypeBasic
    ((44262, 18), 2246), // DebugTypeComposite
    ((44249, 13), 2245), // DebugTypeEnum
    ((44232, 17), 2244), // DebugTypeFunction
    ((44295, 20), 2248), // DebugTypeInheritance
    ((44842, 15), 2279), // DebugTypeMatrix
    ((44280, 15), 2247), // DebugTypeMember
    ((44157, 16), 2239), // DebugTypePointer
    ((44315, 20), 2249), // DebugTypePtrToMember
    ((44173, 18), 2240), // DebugTypeQualifier
    ((44335, 17), 2250), // DebugTypeTemplate
    ((44352, 26), 2251), // DebugTypeTemplateParameter
    ((44412, 30), 2253), // DebugTypeTemplateParameterPack
    ((44378, 34), 2252), // DebugTypeTemplateTemplateParameter
    ((44205, 15), 2242), // DebugTypeVector
    ((44220, 12), 2243), // DebugTypedef
    ((44631, 10), 2265), // DebugValue
    ((44950, 14), 2287), // FlagArtificial
    ((44964, 12), 2288), // FlagExplicit
    ((44939, 11), 2286), // FlagFwdDecl
    ((45023, 20), 2292), // FlagIndirectVariable
    ((44923, 16), 2285), // FlagIsDefinition
    ((45096, 15), 2296), // FlagIsEnumClass
    ((44912, 11), 2284), // FlagIsLocal
    ((45081, 15), 2295), // FlagIsOptimized
    ((44887, 13), 2282), // FlagIsPrivate
    ((44872, 15), 2281), // FlagIsProtected
    ((44900, 12), 2283), // FlagIsPublic
    ((45043, 19), 2293), // FlagLValueReference
    ((44990, 17), 2290), // FlagObjectPointer
    ((44976, 14), 2289), // FlagPrototyped
    ((45062, 19), 2294), // FlagRValueReference
    ((45007, 16), 2291), // FlagStaticMember
    ((45130, 23), 2298), // FlagTypePassByReference
    ((45111, 19), 2297), // FlagTypePassByValue
    ((45153, 25), 2299), // FlagUnknownPhysicalLayout
    ((20698, 4), 2280), // None
    ((45192, 28), 2300), // IdentifierPossibleDuplicates
    ((45251, 7), 2302), // Address
    ((45258, 7), 2303), // Boolean
    ((26166, 5), 2304), // Float
    ((45265, 6), 2305), // Signed
    ((45271, 10), 2306), // SignedChar
    ((45281, 8), 2307), // Unsigned
    ((45289, 12), 2308), // UnsignedChar
    ((45240, 11), 2301), // Unspecified
    ((45331, 5), 2309), // Class
    ((45336, 9), 2310), // Structure
    ((45345, 5), 2311), // Union
    ((45401, 10), 2315), // AtomicType
    ((45368, 9), 2312), // ConstType
    ((45389, 12), 2314), // RestrictType
    ((45377, 12), 2313), // VolatileType
    ((45435, 8), 2320), // BitPiece
    ((45463, 6), 2324), // Constu
    ((45411, 5), 2316), // Deref
    ((22681, 8), 2325), // Fragment
    ((45420, 5), 2318), // Minus
    ((45416, 4), 2317), // Plus
    ((45425, 10), 2319), // PlusUconst
    ((45453, 10), 2323), // StackValue
    ((45443, 4), 2321), // Swap
    ((45447, 6), 2322), // Xderef
    ((45483, 19), 2327), // ImportedDeclaration
    ((45469, 14), 2326), // ImportedModule
    ((44123, 20), 2329), // DebugCompilationUnit
    ((44619, 12), 2356), // DebugDeclare
    ((44655, 15), 2359), // DebugExpression
    ((44485, 13), 2348), // DebugFunction
    ((44461, 24), 2347), // DebugFunctionDeclaration
    ((44442, 19), 2346), // DebugGlobalVariable
    ((44698, 19), 2362), // DebugImportedEntity
    ((44110, 13), 2328), // DebugInfoNone
    ((44567, 14), 2353), // DebugInlinedAt
    ((44599, 20), 2355), // DebugInlinedVariable
    ((44498, 17), 2349), // DebugLexicalBlock
    ((44515, 30), 2350), // DebugLexicalBlockDiscriminator
    ((44581, 18), 2354), // DebugLocalVariable
    ((44670, 13), 2360), // DebugMacroDef
    ((44683, 15), 2361), // DebugMacroUndef
    ((45502, 16), 2364), // DebugModuleINTEL
    ((44555, 12), 2352), // DebugNoScope
    ((44641, 14), 2358), // DebugOperation
    ((44545, 10), 2351), // DebugScope
    ((44717, 11), 2363), // DebugSource
    ((44191, 14), 2333), // DebugTypeArray
    ((44143, 14), 2330), // DebugTypeBasic
    ((44262, 18), 2338), // DebugTypeComposite
    ((44249, 13), 2337), // DebugTypeEnum
    ((44232, 17), 2336), // DebugTypeFunction
    ((44295, 20), 2340), // DebugTypeInheritance
    ((44280, 15), 2339), // DebugTypeMember
    ((44157, 16), 2331), // DebugTypePointer
    ((44315, 20), 2341), // DebugTypePtrToMember
    ((44173, 18), 2332), // DebugTypeQualifier
    ((44335, 17), 2342), // DebugTypeTemplate
    ((44352, 26), 2343), // DebugTypeTemplateParameter
    ((44412, 30), 2345), // DebugTypeTemplateParameterPack
    ((44378, 34), 2344), // DebugTypeTemplateTemplateParameter
    ((44205, 15), 2334), // DebugTypeVector
    ((44220, 12), 2335), // DebugTypedef
    ((44631, 10), 2357), // DebugValue
];

pub static EXTENSION_NAMES: [Text; 211] = [
    (45533, 42), // SPV_ALTERA_arbitrary_precision_fixed_point
    (45575, 45), // SPV_ALTERA_arbitrary_precision_floating_point
    (45620, 39), // SPV_ALTERA_arbitrary_precision_integers
    (45659, 25), // SPV_ALTERA_blocking_pipes
    (45684, 35), // SPV_ALTERA_fpga_argument_interfaces
    (45719, 31), // SPV_ALTERA_fpga_buffer_location
    (45750, 34), // SPV_ALTERA_fpga_cluster_attributes
    (45784, 27), // SPV_ALTERA_fpga_dsp_control
    (45811, 48), // SPV_ALTERA_fpga_invocation_pipelining_attributes
    (45859, 31), // SPV_ALTERA_fpga_latency_control
    (45890, 29), // SPV_ALTERA_fpga_loop_controls
    (45919, 31), // SPV_ALTERA_fpga_memory_accesses
    (45950, 33), // SPV_ALTERA_fpga_memory_attributes
    (45983, 19), // SPV_ALTERA_fpga_reg
    (46002, 43), // SPV_ALTERA_global_variable_fpga_decorations
    (46045, 19), // SPV_ALTERA_io_pipes
    (46064, 20), // SPV_ALTERA_loop_fuse
    (46084, 26), // SPV_ALTERA_runtime_aligned
    (46110, 24), // SPV_ALTERA_task_sequence
    (46134, 30), // SPV_ALTERA_usm_storage_classes
    (46164, 23), // SPV_AMDX_shader_enqueue
    (46187, 35), // SPV_AMD_gpu_shader_half_float_fetch
    (46222, 21), // SPV_AMD_shader_ballot
    (46243, 44), // SPV_AMD_shader_early_and_late_fragment_tests
    (46287, 40), // SPV_AMD_shader_explicit_vertex_parameter
    (46327, 28), // SPV_AMD_shader_fragment_mask
    (46355, 35), // SPV_AMD_shader_image_load_store_lod
    (46390, 31), // SPV_AMD_texture_gather_bias_lod
    (46421, 20), // SPV_AMD_weak_linkage
    (46441, 34), // SPV_ARM_cooperative_matrix_layouts
    (46475, 21), // SPV_ARM_core_builtins
    (46496, 13), // SPV_ARM_graph
    (46509, 15), // SPV_ARM_tensors
    (46524, 24), // SPV_EXT_arithmetic_fence
    (46548, 27), // SPV_EXT_bfloat16_arithmetic
    (46575, 35), // SPV_EXT_demote_to_helper_invocation
    (46610, 23), // SPV_EXT_descriptor_heap
    (46633, 27), // SPV_EXT_descriptor_indexing
    (46660, 14), // SPV_EXT_float8
    (46674, 30), // SPV_EXT_fragment_fully_covered
    (46704, 35), // SPV_EXT_fragment_invocation_density
    (46739, 33), // SPV_EXT_fragment_shader_interlock
    (46772, 25), // SPV_EXT_image_raw10_raw12
    (46797, 19), // SPV_EXT_long_vector
    (46816, 19), // SPV_EXT_mesh_shader
    (46835, 30), // SPV_EXT_ocp_microscaling_types
    (46865, 24), // SPV_EXT_opacity_micromap
    (46889, 15), // SPV_EXT_optnone
    (46904, 31), // SPV_EXT_physical_storage_buffer
    (46935, 43), // SPV_EXT_relaxed_printf_string_address_space
    (46978, 29), // SPV_EXT_replicated_composites
    (47007, 29), // SPV_EXT_shader_64bit_indexing
    (47036, 33), // SPV_EXT_shader_atomic_float16_add
    (47069, 31), // SPV_EXT_shader_atomic_float_add
    (47100, 35), // SPV_EXT_shader_atomic_float_min_max
    (47135, 26), // SPV_EXT_shader_image_int64
    (47161, 33), // SPV_EXT_shader_invocation_reorder
    (47194, 29), // SPV_EXT_shader_stencil_export
    (47223, 35), // SPV_EXT_shader_subgroup_partitioned
    (47258, 25), // SPV_EXT_shader_tile_image
    (47283, 35), // SPV_EXT_shader_viewport_index_layer
    (47318, 26), // SPV_GOOGLE_decorate_string
    (47344, 30), // SPV_GOOGLE_hlsl_functionality1
    (47374, 20), // SPV_GOOGLE_user_type
    (47394, 23), // SPV_INTEL_16bit_atomics
    (47417, 21), // SPV_INTEL_2d_block_io
    (47438, 41), // SPV_INTEL_arbitrary_precision_fixed_point
    (47479, 44), // SPV_INTEL_arbitrary_precision_floating_point
    (47523, 38), // SPV_INTEL_arbitrary_precision_integers
    (47561, 26), // SPV_INTEL_arithmetic_fence
    (47587, 29), // SPV_INTEL_bfloat16_arithmetic
    (47616, 29), // SPV_INTEL_bfloat16_conversion
    (47645, 25), // SPV_INTEL_bindless_images
    (47670, 24), // SPV_INTEL_blocking_pipes
    (47694, 24), // SPV_INTEL_cache_controls
    (47718, 31), // SPV_INTEL_complex_float_mul_div
    (47749, 22), // SPV_INTEL_debug_module
    (47771, 24), // SPV_INTEL_device_barrier
    (47795, 43), // SPV_INTEL_device_side_avc_motion_estimation
    (47838, 24), // SPV_INTEL_fast_composite
    (47862, 16), // SPV_INTEL_float4
    (47878, 25), // SPV_INTEL_float_controls2
    (47903, 24), // SPV_INTEL_fp_conversions
    (47927, 27), // SPV_INTEL_fp_fast_math_mode
    (47954, 22), // SPV_INTEL_fp_max_error
    (47976, 34), // SPV_INTEL_fpga_argument_interfaces
    (48010, 30), // SPV_INTEL_fpga_buffer_location
    (48040, 33), // SPV_INTEL_fpga_cluster_attributes
    (48073, 26), // SPV_INTEL_fpga_dsp_control
    (48099, 47), // SPV_INTEL_fpga_invocation_pipelining_attributes
    (48146, 30), // SPV_INTEL_fpga_latency_control
    (48176, 28), // SPV_INTEL_fpga_loop_controls
    (48204, 30), // SPV_INTEL_fpga_memory_accesses
    (48234, 32), // SPV_INTEL_fpga_memory_attributes
    (48266, 18), // SPV_INTEL_fpga_reg
    (48284, 27), // SPV_INTEL_function_pointers
    (48311, 27), // SPV_INTEL_function_variants
    (48338, 37), // SPV_INTEL_global_variable_decorations
    (48375, 42), // SPV_INTEL_global_variable_fpga_decorations
    (48417, 37), // SPV_INTEL_global_variable_host_access
    (48454, 27), // SPV_INTEL_hw_thread_queries
    (48481, 25), // SPV_INTEL_inline_assembly
    (48506, 14), // SPV_INTEL_int4
    (48520, 18), // SPV_INTEL_io_pipes
    (48538, 22), // SPV_INTEL_joint_matrix
    (48560, 27), // SPV_INTEL_kernel_attributes
    (48587, 25), // SPV_INTEL_long_composites
    (48612, 33), // SPV_INTEL_long_constant_composite
    (48645, 19), // SPV_INTEL_loop_fuse
    (48664, 31), // SPV_INTEL_masked_gather_scatter
    (48695, 27), // SPV_INTEL_maximum_registers
    (48722, 24), // SPV_INTEL_media_block_io
    (48746, 32), // SPV_INTEL_memory_access_aliasing
    (48778, 28), // SPV_INTEL_optimization_hints
    (48806, 17), // SPV_INTEL_optnone
    (48823, 23), // SPV_INTEL_predicated_io
    (48846, 29), // SPV_INTEL_rounded_divide_sqrt
    (48875, 25), // SPV_INTEL_runtime_aligned
    (48900, 35), // SPV_INTEL_shader_integer_functions2
    (48935, 17), // SPV_INTEL_sigmoid
    (48952, 23), // SPV_INTEL_split_barrier
    (48975, 34), // SPV_INTEL_subgroup_buffer_prefetch
    (49009, 45), // SPV_INTEL_subgroup_matrix_multiply_accumulate
    (49054, 52), // SPV_INTEL_subgroup_matrix_multiply_accumulate_float4
    (49106, 52), // SPV_INTEL_subgroup_matrix_multiply_accumulate_float8
    (49158, 31), // SPV_INTEL_subgroup_requirements
    (49189, 52), // SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate
    (49241, 19), // SPV_INTEL_subgroups
    (49260, 23), // SPV_INTEL_task_sequence
    (49283, 35), // SPV_INTEL_tensor_float32_conversion
    (49318, 34), // SPV_INTEL_ternary_bitwise_function
    (49352, 20), // SPV_INTEL_token_type
    (49372, 36), // SPV_INTEL_unstructured_loop_controls
    (49408, 29), // SPV_INTEL_usm_storage_classes
    (49437, 31), // SPV_INTEL_variable_length_array
    (49468, 24), // SPV_INTEL_vector_compute
    (49492, 21), // SPV_KHR_16bit_storage
    (49513, 20), // SPV_KHR_8bit_storage
    (49533, 13), // SPV_KHR_abort
    (49546, 16), // SPV_KHR_bfloat16
    (49562, 24), // SPV_KHR_bit_instructions
    (49586, 34), // SPV_KHR_compute_shader_derivatives
    (49620, 21), // SPV_KHR_constant_data
    (49641, 26), // SPV_KHR_cooperative_matrix
    (49667, 20), // SPV_KHR_device_group
    (49687, 21), // SPV_KHR_expect_assume
    (49708, 22), // SPV_KHR_float_controls
    (49730, 23), // SPV_KHR_float_controls2
    (49753, 11), // SPV_KHR_fma
    (49764, 35), // SPV_KHR_fragment_shader_barycentric
    (49799, 29), // SPV_KHR_fragment_shading_rate
    (49828, 27), // SPV_KHR_integer_dot_product
    (49855, 20), // SPV_KHR_linkonce_odr
    (49875, 29), // SPV_KHR_maximal_reconvergence
    (49904, 17), // SPV_KHR_multiview
    (49921, 34), // SPV_KHR_no_integer_wrap_decoration
    (49955, 25), // SPV_KHR_non_semantic_info
    (49980, 31), // SPV_KHR_physical_storage_buffer
    (50011, 21), // SPV_KHR_poison_freeze
    (50032, 27), // SPV_KHR_post_depth_coverage
    (50059, 20), // SPV_KHR_quad_control
    (50079, 21), // SPV_KHR_ray_cull_mask
    (50100, 17), // SPV_KHR_ray_query
    (50117, 19), // SPV_KHR_ray_tracing
    (50136, 34), // SPV_KHR_ray_tracing_position_fetch
    (50170, 36), // SPV_KHR_relaxed_extended_instruction
    (50206, 33), // SPV_KHR_shader_atomic_counter_ops
    (50239, 21), // SPV_KHR_shader_ballot
    (50260, 20), // SPV_KHR_shader_clock
    (50280, 30), // SPV_KHR_shader_draw_parameters
    (50310, 36), // SPV_KHR_storage_buffer_storage_class
    (50346, 23), // SPV_KHR_subgroup_rotate
    (50369, 37), // SPV_KHR_subgroup_uniform_control_flow
    (50406, 21), // SPV_KHR_subgroup_vote
    (50427, 28), // SPV_KHR_terminate_invocation
    (50455, 34), // SPV_KHR_uniform_group_instructions
    (50489, 24), // SPV_KHR_untyped_pointers
    (50513, 25), // SPV_KHR_variable_pointers
    (50538, 27), // SPV_KHR_vulkan_memory_model
    (50565, 40), // SPV_KHR_workgroup_memory_explicit_layout
    (50605, 37), // SPV_NVX_multiview_per_view_attributes
    (50642, 23), // SPV_NV_bindless_texture
    (50665, 37), // SPV_NV_cluster_acceleration_structure
    (50702, 33), // SPV_NV_compute_shader_derivatives
    (50735, 25), // SPV_NV_cooperative_matrix
    (50760, 26), // SPV_NV_cooperative_matrix2
    (50786, 25), // SPV_NV_cooperative_vector
    (50811, 28), // SPV_NV_displacement_micromap
    (50839, 34), // SPV_NV_fragment_shader_barycentric
    (50873, 34), // SPV_NV_geometry_shader_passthrough
    (50907, 27), // SPV_NV_linear_swept_spheres
    (50934, 18), // SPV_NV_mesh_shader
    (50952, 25), // SPV_NV_push_constant_bank
    (50977, 24), // SPV_NV_raw_access_chains
    (51001, 18), // SPV_NV_ray_tracing
    (51019, 30), // SPV_NV_ray_tracing_motion_blur
    (51049, 36), // SPV_NV_sample_mask_override_coverage
    (51085, 32), // SPV_NV_shader_atomic_fp16_vector
    (51117, 29), // SPV_NV_shader_image_footprint
    (51146, 32), // SPV_NV_shader_invocation_reorder
    (51178, 25), // SPV_NV_shader_sm_builtins
    (51203, 34), // SPV_NV_shader_subgroup_partitioned
    (51237, 19), // SPV_NV_shading_rate
    (51256, 28), // SPV_NV_stereo_view_rendering
    (51284, 24), // SPV_NV_tensor_addressing
    (51308, 22), // SPV_NV_viewport_array2
    (51330, 38), // SPV_QCOM_cooperative_matrix_conversion
    (51368, 25), // SPV_QCOM_image_processing
    (51393, 26), // SPV_QCOM_image_processing2
    (51419, 21), // SPV_QCOM_tile_shading
    (51440, 33), // SPV_VALVE_mixed_float_dot_product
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
    CooperativeMatrixLoadCheckedINTEL\
    CooperativeMatrixStoreCheckedINTEL\
    CooperativeMatrixConstructCheckedINTEL\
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
    CooperativeMatrixGetElementCoordINTEL\
    CooperativeMatrixPrefetchINTEL\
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
    PreviewHostAccessINTEL\
    PreviewInitModeINTEL\
    ImplementInCSRINTEL\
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
    SubDeviceIDINTEL\
    GlobalHWThreadIDINTEL\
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
    HWThreadQueryINTEL\
    SplitBarrierINTEL\
    GlobalVariableDecorationsINTEL\
    FPGAClusterAttributesV2ALTERA\
    FPGAKernelAttributesv2INTEL\
    TaskSequenceALTERA\
    FPMaxErrorINTEL\
    FPGALatencyControlALTERA\
    FPGAArgumentInterfacesALTERA\
    GlobalVariableHostAccessINTEL\
    GlobalVariableFPGADecorationsALTERA\
    CooperativeMatrixCheckedInstructionsINTEL\
    SubgroupBufferPrefetchINTEL\
    BFloat16ArithmeticINTEL\
    Subgroup2DBlockIOINTEL\
    Subgroup2DBlockTransformINTEL\
    Subgroup2DBlockTransposeINTEL\
    TernaryBitwiseFunctionINTEL\
    SpecConditionalINTEL\
    FunctionVariantsINTEL\
    AtomicBFloat16AddINTEL\
    AtomicBFloat16MinMaxINTEL\
    PredicatedIOINTEL\
    AtomicInt16CompareExchangeINTEL\
    Int16AtomicsINTEL\
    AtomicBFloat16LoadStoreINTEL\
    RoundedDivideSqrtINTEL\
    GroupUniformArithmeticKHR\
    TensorFloat32RoundingINTEL\
    MaskedGatherScatterINTEL\
    PackedCooperativeMatrixINTEL\
    CooperativeMatrixInvocationInstructionsINTEL\
    CooperativeMatrixTF32ComponentTypeINTEL\
    CooperativeMatrixBFloat16ComponentTypeINTEL\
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
    MatrixAAndBTF32ComponentsINTEL\
    MatrixAAndBBFloat16ComponentsINTEL\
    MatrixCBFloat16ComponentsINTEL\
    MatrixResultBFloat16ComponentsINTEL\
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
    DebugFunctionDefinition\
    DebugSourceContinued\
    DebugLine\
    DebugNoLine\
    DebugBuildIdentifier\
    DebugStoragePath\
    DebugEntryPoint\
    DebugTypeMatrix\
    ShaderDebugInfo\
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
    IdentifierPossibleDuplicates\
    BuildIdentifierFlags\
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
    DebugModuleINTEL\
    OpenClDebugInfo\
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
