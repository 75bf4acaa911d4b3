package dev.loopscope.scenario;

import java.util.Locale;

/** Every rule that a finding can have, and so that a budget can forbid. */
public enum FindingRule {
    MICROTASK_STARVATION,
    ENDLESS_LOOP,
    LONG_TASK,
    AWAIT_DOES_NOT_YIELD,
    HEAVY_ANIMATION_FRAME,
    TIMER_CLAMP,
    YIELD_STARVES_TASKS,
    USER_BLOCKING_OVERUSE,
    PRIORITY_INVERSION,
    REQUEST_WATERFALL,
    STALE_RESULT,
    WORKER_BLOCKS_MESSAGES,
    SYNCHRONOUS_CALL,
    THREAD_POOL_FULL,
    BACK_PRESSURE_IGNORED,
    IDLE_CALLBACK_STARVED,
    FORCED_LAYOUT,
    REGEX_BACKTRACKING,
    NEVER_PAINTED,
    NEVER_SETTLED,
    UNDEFINED_NAME,
    NOTHING_TRIGGERED,
    SCRIPT_NEVER_RUNS,
    UNRESOLVED_IMPORT,
    UNMOCKED_REQUEST,
    BLOCKED_REQUEST,
    QUEUED_REQUEST,
    POPUP_WITHOUT_GESTURE,
    UNSUPPORTED_API,
    INPUT_TARGET_MISSING,
    INPUT_TARGET_COVERED,
    NOTHING_DISABLED,
    BROKEN_SOURCE_MAP,
    NEWLINES_STRIPPED,
    SLOW_ROUTE,
    REQUEST_BACKLOG,
    REQUEST_UNANSWERED,
    NODE_WARNING;

    /** As results and budgets write it: {@code long-task}. */
    public String jsonName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
