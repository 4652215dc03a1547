declare noundef nonnull align 8 dereferenceable(16) ptr @pointers(ptr byval({ i8, i32 }) align 4, ptr dereferenceable_or_null(4) dead_on_return, ptr dead_on_return(8) initializes((-4, 0), (8, 12)))

declare ptr @capturing(ptr captures(none), ptr captures(address_is_null, read_provenance), ptr captures(none, ret: address, provenance))

declare range(i8 -1, 5) i8 @numbers(i1 range(i1 -1, 0), float nofpclass(nan ninf pzero sub), i128 range(i128 0, 18446744073709551616)) #0

declare ptr @allocate(i64, i64) #1

declare ptr @allocate_one(i64) #2

declare void @same_group() #0

attributes #0 = { memory(read, argmem: readwrite, target_mem1: none) denormal_fpenv(ieee|ieee, float: preservesign|dynamic) "key" "other\22key"="value" }
attributes #1 = { allockind("alloc,zeroed") allocsize(0, 1) alignstack=16 uwtable(sync) vscale_range(1, 4) }
attributes #2 = { allocsize(0) memory(none, inaccessiblemem: write, errnomem: read) }
