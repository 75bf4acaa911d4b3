package dev.loopscope.export;

import dev.loopscope.result.TracedJob;

/**
 * One box of a timeline. Its times are in {@link Slice#ticks}.
 *
 * @param note the numbers of the lines that the job printed, how long it took, or whose phase it is
 */
record Bar(Tone tone, String label, String note, long start, long end) {
    /** A kind of box, in the order of the legend. Each colour takes dark text. */
    enum Tone {
        TASK("task", "#9ec5fe"),
        INPUT("input", "#ffd166"),
        FRAME("frame", "#9be0a8"),
        MICROTASK("microtask", "#d3b8f5"),
        TICK("nextTick", "#8fe0e0"),
        FOLDED("several jobs", "#c9d1dc"),
        BLOCKING("past 50 ms", "#f58a8a"),
        SPAN("span", "#e6dfcf"),
        INPUT_DELAY("input delay", "#f7c6d9"),
        PROCESSING("processing", "#ffb27a"),
        PRESENTATION("presentation", "#d5e88f"),
        REQUEST_WAIT("request waiting", "#f7c6d9"),
        REQUEST("request", "#ffb27a");

        final String legend;
        final String colour;

        Tone(String legend, String colour) {
            this.legend = legend;
            this.colour = colour;
        }

        static Tone of(TracedJob job) {
            return switch (job.queue()) {
                case TASK -> "input".equals(job.priority()) ? INPUT : TASK;
                case MICROTASK -> MICROTASK;
                case NEXT_TICK -> TICK;
                case RENDER -> FRAME;
            };
        }

        boolean isJob() {
            return compareTo(TICK) <= 0;
        }
    }

    static Bar between(Tone tone, String label, String note, double startMs, double endMs) {
        return new Bar(tone, label, note, Slice.ticks(startMs), Slice.ticks(endMs));
    }
}
