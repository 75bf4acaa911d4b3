package dev.loopscope.js.meter;

/** The cost model: what each kind of work takes in Chromium, in picoseconds. {@code docs/cost-model.md} explains it. */
public enum Cost {
    // The language, for each one written in a statement that runs.
    LOOP_TURN(25),
    OPERATION(75),
    PROPERTY(900),
    ALLOCATION(1_400),
    CONCATENATION(23_000),
    CALL(1_600),

    // Built-ins, for each call.
    SQUARE_ROOT(800),
    TRANSCENDENTAL(7_700),
    NUMBER_TEXT(67_000),
    HASH_LOOKUP(53_000),
    PROMISE(3_400),

    // Built-ins, for each element, comparison or character.
    ELEMENT_SCANNED(59),
    ELEMENT_COPIED(1_400),
    ELEMENT_PUSHED(4_100),
    ELEMENT_VISITED(6_600),
    ELEMENT_BUILT(18_000),
    SORT_COMPARISON(16_000),
    CHARACTER(570),

    // Built-ins that were timed one by one. A second number is Node's. See docs/built-in-costs.md.
    // For each call, by how far into the engine it goes.
    QUICK_BUILTIN(5_000),
    ALLOCATING_BUILTIN(13_000),
    CONVERTING_BUILTIN(33_000),
    RUNTIME_BUILTIN(85_000),

    // For each doubling of a table or a text past what the processor's cache holds.
    CACHE_MISS(2_000),

    // Arrays and collections, for each element or kilobyte.
    SLOT_MOVED(33, 65),
    REFERENCE_MOVED(2_000),
    SLOT_COMPARED(45, 70),
    SLOT_COPIED(190, 300),
    SLOT_REWRITTEN(700),
    LARGE_SLOT(300, 3_200),
    SLOT_ITERATED(3_400),
    ARGUMENT_PASSED(700),
    TEXT_ELEMENT_PASSED(1_000, 650),
    TEXT_ELEMENT_COMPARED(1_200, 1_400),
    JOINED_TEXT_COMPARED(11_000, 17_000),
    ELEMENT_JOINED(7_000, 13_000),
    ELEMENT_FLATTENED(2_000, 10_000),
    DEFAULT_COMPARISON(15_000),
    TYPED_COMPARISON(5_600),
    ITERATOR_STEP(1_400),
    TABLE_INSERTION(13_000, 35_000),
    BUFFER_ALLOCATION(1_000_000, 680_000),
    KILOBYTE_FILLED(15_000, 10_000),
    KILOBYTE_CLONED(450_000, 60_000),

    // Objects, for each property.
    PROPERTY_CLONED(1_000),
    PROPERTY_ADDED(12_000),
    PROPERTY_SEARCHED(85_000, 120_000),
    PROPERTY_HASHED(200_000, 260_000),
    KEY_SORTED(7_000, 9_500),
    ENTRY_LISTED(11_000, 30_000),
    PROXY_TRAP(13_000),

    // Text, for each character or value.
    CHARACTER_SCANNED(8),
    CHARACTER_COPIED(55),
    CHARACTER_SEARCHED(270),
    CHARACTER_MAPPED(170, 110),
    CHARACTER_CONVERTED(1_300),
    PIECE_SPLIT(19_000),
    JSON_TEXT_READ(100, 250),
    JSON_TEXT_WRITTEN(100, 400),
    JSON_VALUE_READ(15_000, 23_000),
    JSON_VALUE_WRITTEN(16_000, 15_000),
    JSON_FRACTION(12_000, 90_000),
    CODE_COMPILE(3_000_000),
    DATE_PARSE(150_000, 130_000),
    DATE_TEXT(400_000),

    // Regular expressions.
    PATTERN_SEARCH(10_000),
    PATTERN_STEP(440),
    FIRST_PATTERN_STEP(440, 4_200),
    PATTERN_SCAN(70),
    PATTERN_COMPILE(4_800_000, 7_000_000),
    PATTERN_CHARACTER(88_000, 140_000),

    // BigInt, for each 64-bit word, or pair of words multiplied.
    WORD_ADDED(1_100, 850),
    WORD_MULTIPLIED(700, 1_100),

    // Intl.
    INTL_START(5_000_000_000L, 6_000_000_000L),
    INTL_FORMAT_START(2_000_000_000, 4_000_000_000L),
    COLLATOR(3_100_000, 2_600_000),
    TEXT_COLLATED(55_000, 40_000),
    NUMBER_FORMAT(18_000_000),
    KEPT_NUMBER_FORMAT(9_500_000, 1_000),
    DATE_FORMAT(45_000_000, 34_000_000),
    INTL_OBJECT(3_000_000),
    NUMBER_FORMATTED(350_000, 250_000),
    DATE_FORMATTED(700_000, 600_000),

    // Host functions, for each call, character or value.
    TEXT_ENCODING(780_000, 200_000),
    TEXT_DECODING(150_000, 45_000),
    CHARACTER_ENCODED(2_400, 500),
    CHARACTER_DECODED(180, 60),
    BASE64_CHARACTER(350, 70),
    RANDOM_UUID(1_300_000, 125_000),
    RANDOM_BYTES(600_000, 1_400_000),
    WEB_OBJECT(1_300_000, 620_000),
    SMALL_WEB_OBJECT(400_000, 35_000),
    VALUE_PRINTED(18_000, 230_000),

    // The loop, and calls into the runtime.
    MICROTASK(30_000),
    TASK(5_600_000),
    SCHEDULER_POST(1_800_000),
    MESSAGE_POST(920_000),
    CLONE_CALL(1_300_000),
    CLONED_VALUE(10_000),
    HOST_CALL(7_500),
    CLOCK_READ(230_000),
    CONSOLE_CALL(9_000_000, 2_100_000),
    PERFORMANCE_ENTRY(4_300_000),
    EVENT_DISPATCH(380_000, 35_000),
    LISTENER_CALL(380_000, 25_000),

    // The DOM, for each node, attribute or character.
    DOM_NODE(140_000),
    DOM_INSERTION(51_000),
    DOM_REMOVAL(43_000),
    DOM_ATTRIBUTE(480_000),
    DOM_STYLE(240_000),
    DOM_VISIT(10_000),
    MARKUP_CHARACTER(1_400),

    // Rendering, for each pass and for each element, box or character in it. A kept box is only placed again.
    STYLE_PASS(1_700_000),
    STYLE_ELEMENT(8_500_000),
    LAYOUT_PASS(3_300_000),
    LAYOUT_BOX(4_300_000),
    LAYOUT_KEPT(800_000),
    LAYOUT_CHARACTER(110_000),
    GEOMETRY_READ(1_600_000),
    PAINT_PASS(2_000_000_000),
    PAINT_BOX(6_300_000),

    // Estimates: no program of the fit is charged these.
    ERROR(2_500_000),
    URL_CHARACTER(22_000, 5_500),
    KILOBYTE_COPIED(300_000),
    BYTE_DEFLATED(2_000),
    DEFLATE_SYMBOL(14_000),
    DEFLATE_PROBE(3_000),
    BYTE_INFLATED(1_500),
    CLONED_OBJECT(110_000),
    CANVAS_STATE(400_000),
    CANVAS_CALL(60_000),
    CANVAS_TEXT_OR_IMAGE(750_000),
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
    WORKER_START(2_000_000_000),
    STORAGE_READ(250_000),
    STORAGE_WRITE(5_000_000),
    STORAGE_CHARACTER(2_000),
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
    POOL_TRIP(60_000_000),
    FILE_CALL(10_000_000),
    HASH_BLOCK(62_000),
    STREAM_STEP(100_000),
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
    INPUT(300_000_000);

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
