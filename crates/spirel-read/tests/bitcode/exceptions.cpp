struct Guard {
    virtual ~Guard();
};

Guard::~Guard() {}

void risk(long double);

int attempt() {
    try {
        Guard guard;
        risk(-1.5L);
    } catch (int code) {
        return code;
    }
    return 0;
}
