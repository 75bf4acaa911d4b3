package dev.loopscope.loop;

import dev.loopscope.js.PromiseJob;

/** What a job is. Rules and proofs know the constants, and compare them by identity, never by name. */
public final class JobKind {
    // Tasks
    public static final JobKind SCRIPT = new JobKind("script");
    public static final JobKind TIMEOUT = new JobKind("timeout");
    public static final JobKind INTERVAL = new JobKind("interval");
    public static final JobKind MESSAGE = new JobKind("message");
    public static final JobKind POST_TASK = new JobKind("postTask");
    public static final JobKind YIELD = new JobKind("yield");
    public static final JobKind IDLE = new JobKind("idle");
    public static final JobKind FETCH = new JobKind("fetch");
    public static final JobKind BODY = new JobKind("body");
    public static final JobKind IO = new JobKind("io");
    public static final JobKind IMPORT = new JobKind("import");
    public static final JobKind PERFORMANCE_OBSERVER = new JobKind("performance-observer");

    // The browser's own work
    public static final JobKind FRAME = new JobKind("frame");
    public static final JobKind PARSE = new JobKind("parse");
    public static final JobKind DOM_CONTENT_LOADED = new JobKind("DOMContentLoaded");
    public static final JobKind LOAD = new JobKind("load");
    public static final JobKind SELECTION_CHANGE = new JobKind("selectionchange");
    public static final JobKind WORKER_START = new JobKind("worker-start");
    public static final JobKind WORKER_READY = new JobKind("worker-ready");

    // Input
    public static final JobKind POINTER_DOWN = new JobKind("pointerdown");
    public static final JobKind CLICK = new JobKind("click");
    public static final JobKind KEY_DOWN = new JobKind("keydown");
    public static final JobKind KEY_UP = new JobKind("keyup");
    public static final JobKind PASTE = new JobKind("paste");
    public static final JobKind WHEEL = new JobKind("wheel");
    public static final JobKind SCROLL = new JobKind("scroll");

    // Ticks and microtasks
    public static final JobKind NEXT_TICK = new JobKind("nextTick");
    public static final JobKind QUEUE_MICROTASK = new JobKind("queueMicrotask");
    public static final JobKind MUTATION_OBSERVER = new JobKind("MutationObserver");
    public static final JobKind AWAIT = new JobKind("await");
    public static final JobKind THEN = new JobKind("then");
    public static final JobKind CATCH = new JobKind("catch");
    public static final JobKind FINALLY = new JobKind("finally");
    public static final JobKind MODULE = new JobKind("module");
    public static final JobKind RESOLVE_THENABLE = new JobKind("resolve-thenable");
    public static final JobKind PASS_THROUGH = new JobKind("pass-through");

    private final String shown;

    private JobKind(String shown) {
        this.shown = shown;
    }

    /** For a job that nothing treats specially. Results show that name. */
    public static JobKind other(String shown) {
        return new JobKind(shown);
    }

    public static JobKind of(PromiseJob job) {
        return switch (job.kind()) {
            case AWAIT -> AWAIT;
            case THEN -> THEN;
            case CATCH -> CATCH;
            case FINALLY -> FINALLY;
            case MODULE -> MODULE;
            case RESOLVE_THENABLE -> RESOLVE_THENABLE;
            case PASS_THROUGH -> PASS_THROUGH;
        };
    }

    /** Its name in results. */
    public String shown() {
        return shown;
    }

    public boolean isTimer() {
        return this == TIMEOUT || this == INTERVAL;
    }

    /** True for what a program can use to put off the rest of its own work. */
    public boolean defersWork() {
        return isTimer() || this == MESSAGE || this == POST_TASK || this == YIELD;
    }

    /** True for the browser's own steps of loading and showing a page. */
    public boolean isPageUpkeep() {
        return this == FRAME || this == PARSE || this == DOM_CONTENT_LOADED || this == LOAD || this == SELECTION_CHANGE;
    }
}
