package dev.loopscope.loop;

import dev.loopscope.js.PromiseJob;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** What a job is, as far as any rule or proof needs to know. */
public enum JobKind {
    // Tasks
    SCRIPT("script"),
    TIMEOUT("timeout"),
    INTERVAL("interval"),
    MESSAGE("message"),
    POST_TASK("postTask"),
    YIELD("yield"),
    IDLE("idle"),
    FETCH("fetch"),
    BODY("body"),
    IO("io"),
    IMPORT("import"),
    PERFORMANCE_OBSERVER("performance-observer"),

    // The browser's own work
    FRAME("frame"),
    PARSE("parse"),
    DOM_CONTENT_LOADED("DOMContentLoaded"),
    LOAD("load"),
    SELECTION_CHANGE("selectionchange"),
    WORKER_START("worker-start"),
    WORKER_READY("worker-ready"),

    // Input
    POINTER_DOWN("pointerdown"),
    CLICK("click"),
    KEY_DOWN("keydown"),
    KEY_UP("keyup"),
    PASTE("paste"),
    WHEEL("wheel"),
    SCROLL("scroll"),

    // Ticks and microtasks
    NEXT_TICK("nextTick"),
    QUEUE_MICROTASK("queueMicrotask"),
    MUTATION_OBSERVER("MutationObserver"),
    AWAIT("await"),
    THEN("then"),
    CATCH("catch"),
    FINALLY("finally"),
    MODULE("module"),
    RESOLVE_THENABLE("resolve-thenable"),
    PASS_THROUGH("pass-through"),

    /** A job that nothing treats specially. It brings the name that results show. */
    OTHER("");

    private static final Map<String, JobKind> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toMap(JobKind::shown, kind -> kind));

    private final String shown;

    JobKind(String shown) {
        this.shown = shown;
    }

    static JobKind named(String name) {
        return BY_NAME.getOrDefault(name, OTHER);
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
