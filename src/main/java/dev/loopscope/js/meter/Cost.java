package dev.loopscope.js.meter;

/** The cost model: what each kind of work takes in Chromium, in picoseconds. {@code docs/cost-model.md} explains it. */
public enum Cost {
    // The language, for each one written in a statement that runs. A plain name is the price in the last tier.
    COLD_OPERATION(21_000),
    WARM_OPERATION(900),
    HOT_OPERATION(260),
    OPERATION(64),
    COLD_PROPERTY(340_000),
    WARM_PROPERTY(1_900),
    HOT_PROPERTY(580),
    PROPERTY(140),
    WARM_ELEMENT(8_100),
    HOT_ELEMENT(4_600),
    ELEMENT(100),
    COLD_ALLOCATION(2_700_000),
    WARM_ALLOCATION(120_000),
    HOT_ALLOCATION(3_300),
    ALLOCATION(710),
    COLD_CALL(650_000),
    WARM_CALL(11_000),
    HOT_CALL(5_300),
    CALL(3_900),
    HOT_SMALL_CALL(1_100),
    SMALL_CALL(1_700),
    LEAF_CALL(140),
    HOT_ITERATION(15_000),
    ITERATION(380),
    LOOP_TURN(13),
    DIVISION(750),
    HASH_STEP(3_600),
    LARGE_REMAINDER(14_000),
    TEXT_KEY(6_500),
    CONCATENATION(26_000),

    // A function's first call, and each construct in it then.
    FUNCTION_COMPILED(15_000_000),
    CONSTRUCT_COMPILED(660_000),

    // Built-ins, for each call.
    SQUARE_ROOT(850),
    TRANSCENDENTAL(7_900),
    NUMBER_TEXT(88_000),
    HASH_LOOKUP(53_000),
    PROMISE(94_000),

    // Built-ins, for each element, comparison or character.
    ELEMENT_SCANNED(60),
    ELEMENT_COPIED(1_400),
    ELEMENT_PUSHED(2_800),
    // What more an object or a string takes, which then outlives its first collection.
    REFERENCE_PUSHED(54_000),
    ELEMENT_VISITED(5_800),
    ELEMENT_BUILT(18_000),
    SORT_COMPARISON(19_000),
    CHARACTER(540),

    // Built-ins that were timed one by one. A second number is Node's. See docs/built-in-costs.md.
    // For each call, by how far into the engine it goes.
    QUICK_BUILTIN(6_100),
    ALLOCATING_BUILTIN(18_000),
    CONVERTING_BUILTIN(34_000),
    RUNTIME_BUILTIN(92_000),

    // For each doubling of a table or a text past what the processor's cache holds.
    CACHE_MISS(2_400),

    // Arrays and collections, for each element or kilobyte.
    SLOT_MOVED(33, 65),
    REFERENCE_MOVED(2_100),
    SLOT_COMPARED(45, 70),
    SLOT_COPIED(210, 390),
    SLOT_REWRITTEN(850),
    LARGE_SLOT(300, 3_200),
    SLOT_ITERATED(6_700),
    ARGUMENT_PASSED(730),
    TEXT_ELEMENT_PASSED(1_400, 650),
    TEXT_ELEMENT_COMPARED(1_200, 1_400),
    JOINED_TEXT_COMPARED(13_000, 17_000),
    ELEMENT_JOINED(12_000, 13_000),
    ELEMENT_FLATTENED(2_000, 10_000),
    DEFAULT_COMPARISON(21_000),
    TYPED_COMPARISON(5_700),
    ITERATOR_STEP(1_400),
    TABLE_INSERTION(18_000, 48_000),
    BUFFER_ALLOCATION(1_000_000, 680_000),
    KILOBYTE_FILLED(15_000, 10_000),
    KILOBYTE_CLONED(450_000, 60_000),

    // Objects, for each property.
    PROPERTY_CLONED(1_100),
    PROPERTY_ADDED(12_000),
    PROPERTY_SEARCHED(81_000, 120_000),
    PROPERTY_HASHED(180_000, 260_000),
    KEY_SORTED(7_100, 9_500),
    ENTRY_LISTED(11_000, 30_000),
    PROXY_TRAP(11_000),

    // Text, for each character or value.
    CHARACTER_SCANNED(8),
    CHARACTER_COPIED(58),
    CHARACTER_SEARCHED(270),
    CHARACTER_MAPPED(170, 110),
    CHARACTER_CONVERTED(1_700),
    PIECE_SPLIT(60_000),
    JSON_TEXT_READ(100, 250),
    JSON_TEXT_WRITTEN(100, 420),
    JSON_VALUE_READ(22_000, 23_000),
    JSON_VALUE_WRITTEN(15_000, 18_000),
    JSON_FRACTION(12_000, 90_000),
    CODE_COMPILE(3_000_000),
    DATE_PARSE(230_000, 150_000),
    DATE_TEXT(580_000),

    // Regular expressions.
    PATTERN_SEARCH(12_000),
    PATTERN_STEP(590),
    FIRST_PATTERN_STEP(530, 4_200),
    PATTERN_SCAN(70),
    PATTERN_COMPILE(3_900_000, 7_000_000),
    PATTERN_CHARACTER(85_000, 140_000),

    // BigInt, for each 64-bit word, or pair of words multiplied.
    WORD_ADDED(1_400, 850),
    WORD_MULTIPLIED(850, 1_100),

    // Intl.
    INTL_START(5_400_000_000L, 6_900_000_000L),
    INTL_FORMAT_START(2_000_000_000, 4_000_000_000L),
    COLLATOR(3_300_000, 2_600_000),
    TEXT_COLLATED(33_000, 40_000),
    NUMBER_FORMAT(18_000_000),
    KEPT_NUMBER_FORMAT(9_000_000, 1_000),
    DATE_FORMAT(41_000_000, 34_000_000),
    INTL_OBJECT(3_000_000),
    NUMBER_FORMATTED(350_000, 250_000),
    DATE_FORMATTED(700_000, 600_000),

    // Host functions, for each call, character or value.
    TEXT_ENCODING(780_000, 200_000),
    TEXT_DECODING(150_000, 45_000),
    CHARACTER_ENCODED(2_400, 500),
    CHARACTER_DECODED(180, 60),
    BASE64_CHARACTER(350, 70),
    RANDOM_UUID(1_300_000, 130_000),
    RANDOM_BYTES(600_000, 1_400_000),
    WEB_OBJECT(1_300_000, 620_000),
    SMALL_WEB_OBJECT(400_000, 35_000),
    VALUE_PRINTED(18_000, 230_000),

    // The loop, and calls into the runtime.
    MICROTASK(28_000),
    TASK(3_500_000, 1_300_000),
    SCHEDULER_POST(1_600_000),
    MESSAGE_POST(920_000),
    CLONE_CALL(1_300_000),
    CLONED_VALUE(11_000),
    HOST_CALL(5_100),
    CLOCK_READ(160_000, 41_000),
    CONSOLE_CALL(4_500_000, 6_400_000),
    PERFORMANCE_ENTRY(2_900_000),
    EVENT_DISPATCH(250_000, 35_000),
    LISTENER_CALL(240_000, 25_000),

    // The DOM, for each node, attribute or character.
    DOM_NODE(120_000),
    DOM_INSERTION(170_000),
    DOM_REMOVAL(66_000),
    DOM_ATTRIBUTE(130_000),
    DOM_STYLE(240_000),
    DOM_VISIT(2_500),
    MARKUP_CHARACTER(1_500),

    // Style, for each pass and for each element, rule or block of declarations in it.
    STYLE_PASS(2_900_000),
    STYLE_NEW_ELEMENT(2_900_000),
    STYLE_ELEMENT(3_200_000),
    STYLE_REACHED_ELEMENT(2_200_000),
    STYLE_SAME_ELEMENT(1_500_000),
    STYLE_RULE_TESTED(14_000),
    STYLE_BLOCK(23_000),
    STYLE_UNSHARED(10_000_000),
    STYLE_ANIMATION_START(83_000_000),
    STYLE_SHEETS_CHANGED(60_000_000),
    STYLE_RULE_FILED(130_000),

    // Layout, for each pass and for each box, text or character in it. A kept box is only placed again.
    LAYOUT_PASS(4_800_000),
    LAYOUT_NEW_BOX(400_000),
    LAYOUT_BOX(2_100_000),
    LAYOUT_FIRST_BOX(22_000_000),
    LAYOUT_INLINE_BOX(850_000),
    LAYOUT_CONTAINER(1_200_000),
    LAYOUT_CONTROL(13_000_000),
    LAYOUT_KEPT(470_000),
    LAYOUT_TEXT(1_900_000),
    LAYOUT_CHARACTER(190_000),
    LAYOUT_CHARACTER_WRAPPED(10_000),
    GEOMETRY_READ(920_000),

    // Paint, for each frame that shows a change.
    PAINT_PASS(1_100_000_000),
    PAINT_BOX(1_900_000),
    PAINT_RESTYLED(400_000),
    PAINT_NEAR_BOX(6_900_000),
    PAINT_KEPT(290_000),

    // Other APIs, and delays. The corpus has few of them, so most are estimates.
    ERROR(2_500_000),
    URL_CHARACTER(22_000, 5_500),
    KILOBYTE_COPIED(300_000),
    BYTE_DEFLATED(2_000),
    DEFLATE_SYMBOL(14_000),
    DEFLATE_PROBE(3_000),
    BYTE_INFLATED(1_500),
    CLONED_OBJECT(180_000),
    CANVAS_STATE(420_000),
    CANVAS_CALL(280_000),
    CANVAS_TEXT_OR_IMAGE(2_100_000),
    RASTER_RECTANGLE(200_000),
    RASTER_SHAPE(1_000_000),
    RASTER_SEGMENT(100_000),
    PIXEL_READ(1_400),
    PIXEL_ENCODED(3_000),
    XML_PARSER(20_000_000),
    HISTORY_ENTRY(100_000_000),
    REQUEST(50_000_000),
    SCRIPT_CHARACTER(8_000),
    MUTATION_DELIVERY(4_000_000),
    ATOMIC(6_000),
    PROCESS_HOP(150_000_000),
    SCRIPT_FETCH(1_000_000_000),
    FRAME_OPEN(2_000_000_000),
    WINDOW_OPEN(8_000_000_000L),
    WORKER_CREATE(150_000_000),
    WORKER_START(5_900_000_000L),
    STORAGE_READ(160_000),
    STORAGE_WRITE(5_400_000),
    STORAGE_CHARACTER(1_200),
    DATABASE_CALL(3_000_000),
    DATABASE_HOP(25_000_000),
    DATABASE_START(8_000_000_000L),
    DATABASE_CREATE(3_000_000_000L),
    DATABASE_OPEN(500_000_000),
    DATABASE_TRANSACTION(35_000_000),
    DATABASE_READ(25_000_000),
    DATABASE_WRITE(20_000_000),
    DATABASE_INDEX_ENTRY(10_000_000),
    DATABASE_ROW(5_000_000),
    DATABASE_ROW_COUNTED(1_200_000),
    DATABASE_COMMIT(130_000_000),
    WAKE_UP(30_000_000),
    POOL_TRIP(38_000_000),
    FILE_CALL(10_000_000),
    HASH_BLOCK(62_000),
    STREAM_STEP(110_000),
    SOCKET_OPEN(60_000_000),
    SOCKET_READ(10_000_000),
    SOCKET_WRITE(25_000_000),
    SOCKET_CLOSE(30_000_000),
    HTTP_MESSAGE(20_000_000),
    HTTP_COLD_MESSAGE(600_000_000),
    HTTP_FIRST_MESSAGE(3_000_000_000L),
    PROCESS_SPAWN(2_000_000_000),
    PROCESS_START(25_000_000_000L),
    THREAD_SPAWN(1_000_000_000),
    THREAD_START(15_000_000_000L),
    INPUT(1_300_000_000);

    private final long ps;

    /** 0 where Node takes what Chromium does. */
    private final long nodePs;

    Cost(long ps) {
        this(ps, 0);
    }

    Cost(long ps, long nodePs) {
        this.ps = ps;
        this.nodePs = nodePs;
    }

    /** What it takes in that runtime. */
    public long ps(boolean inNode) {
        return nodePs != 0 && inNode ? nodePs : ps;
    }

    public long ps() {
        return ps;
    }
}
