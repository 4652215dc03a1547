typedef struct Node {
    global struct Node *next;
    float weight;
} Node;

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST;
constant short steps[4] = {1, -2, 3, -4};

kernel void shade(read_only image2d_t in, write_only image2d_t out, global Node *node,
                  global int *count) {
    int2 at = (int2)(get_global_id(0), steps[get_global_id(1) & 3]);
    float4 colour = read_imagef(in, nearest, at);
#pragma unroll 2
    for (; node; node = node->next)
        colour = colour.wzyx * node->weight;
    write_imagef(out, at, colour);
    __sync_fetch_and_add(count, 1);
}
