// Each work-item mixes its share of the words into a state of four, with rotations and products.

kernel void hash(global uint *digests, global const uint *words, int count) {
  int item = get_global_id(0), items = get_global_size(0);
  uint state[4] = {1, 2, 3, 4};
  for (int index = 0; index < count; index++) {
    uint word = words[index * items + item];
    for (int lane = 0; lane < 4; lane++) {
      uint mixed = (state[lane] ^ word) * 0x9e3779b1u;
      word = (mixed << 13 | mixed >> 19) + state[(lane + 1) % 4];
      state[lane] = word;
    }
  }
  digests[item] = state[0] ^ state[1] ^ state[2] ^ state[3];
}
