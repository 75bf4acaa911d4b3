package dev.loopscope.export;

/**
 * One box of the SVG timeline. Its times are in {@link Slice#ticks}.
 *
 * @param note a second line: what the job printed, or how long it took
 */
record Bar(Tone tone, String label, String note, long start, long end) {
    /** A kind of box, in the order of the legend. Each colour takes dark text. */
    enum Tone {
        TASK("task", "#9ec5fe"),
        INPUT("input", "#ffd166"),
        FRAME("frame", "#9be0a8"),
        MICROTASK("microtask", "#d3b8f5"),
        TICK("nextTick", "#8fe0e0"),
        FOLDED("folded repeats", "#c9d1dc"),
        BLOCKING("past 50 ms", "#f58a8a"),
        SPAN("span", "#e6dfcf"),
        INPUT_DELAY(Phase.INPUT_DELAY.label, "#f7c6d9"),
        PROCESSING(Phase.PROCESSING.label, "#ffb27a"),
        PRESENTATION(Phase.PRESENTATION.label, "#d5e88f");

        final String legend;
        final String colour;

        Tone(String legend, String colour) {
            this.legend = legend;
            this.colour = colour;
        }

        boolean isJob() {
            return compareTo(TICK) <= 0;
        }
    }

    static Bar between(Tone tone, String label, double startMs, double endMs) {
        return new Bar(tone, label, "", Slice.ticks(startMs), Slice.ticks(endMs));
    }
}
