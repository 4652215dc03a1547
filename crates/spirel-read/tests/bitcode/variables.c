enum Sign { MINUS = -1, PLUS = 1 };

struct Pair {
    int first, second;
};

static int twice(int value) { return value + value; }

int combine(struct Pair *pair, enum Sign sign) {
    int sum = pair->first + sign;
    int scaled = twice(pair->second);
    return scaled * sign;
}
