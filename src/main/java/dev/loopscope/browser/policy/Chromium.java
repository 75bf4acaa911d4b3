package dev.loopscope.browser.policy;

import dev.loopscope.js.meter.Time;
import dev.loopscope.web.Quirk;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** What Chromium chooses where the standards leave a browser free, or where it departs from them. */
public final class Chromium {
    // Timers

    /** DEPARTURE: the standard clamps nested timers from the sixth level, and Chromium from the seventh. */
    public static final int LAST_UNCLAMPED_TIMER_LEVEL = 6;

    /** The shortest delay of a timer that is nested deeper. */
    public static final long TIMER_CLAMP_PS = 4 * Time.MS;

    /** How late a timer may fire, so that the thread wakes less often. */
    static final long TIMER_LEEWAY_PS = 8 * Time.MS;

    /** Only {@code setTimeout} and {@code setInterval} with a shorter delay than this have no leeway. */
    static final long PRECISE_TIMER_BELOW_PS = 32 * Time.MS;

    /** A hidden page's delayed timers fire on multiples of this. */
    public static final long HIDDEN_WAKE_UP_PS = 1000 * Time.MS;

    /** Once a page has been hidden this long, its deeply nested timers fire on multiples of it. */
    public static final long INTENSIVE_WAKE_UP_PS = 60_000 * Time.MS;

    /** The level from which a timer counts as deeply nested. */
    public static final int INTENSIVE_TIMER_LEVEL = 5;

    /** How often {@code performance.now()} ticks outside cross-origin isolation. */
    public static final long CLOCK_GRAIN_PS = 100 * Time.US;

    /** From the frame that captures a view transition's old picture to its update callback. An estimate. */
    public static final long VIEW_CAPTURE_PS = 8 * Time.MS;

    /** A view transition whose update takes longer is skipped, so that rendering can go on. */
    public static final long LONGEST_VIEW_UPDATE_PS = 4000 * Time.MS;

    // Idle periods

    /** An idle period ends after this, however long the thread has nothing to do. */
    public static final long LONGEST_IDLE_PERIOD_PS = 50 * Time.MS;

    /** No idle period begins if it would be shorter. */
    public static final long SHORTEST_IDLE_PERIOD_PS = Time.MS;

    /** How long a canvas waits for idle time in which to start encoding an image. */
    public static final long IDLE_ENCODING_WAIT_PS = 1_000 * Time.MS;

    // Frames

    /** After this long with no frame, a frame outranks every task but input. */
    public static final long OVERDUE_FRAME_PS = 100 * Time.MS;

    /** After a click or a key, other tasks wait for the frame this long at most. */
    public static final long LONGEST_HOLD_FOR_FRAME_PS = 50 * Time.MS;

    /** From the end of the main thread's work to the pixels on the screen. */
    public static final long PRESENTATION_PS = 4 * Time.MS;

    // Input

    /** How long a press or a key leaves a page activated. */
    public static final int USER_ACTIVATION_MS = 5_000;

    /** A finger that rests this long does not tap. */
    public static final double LONG_PRESS_MS = 500;

    /** How far a finger may stray and still tap. */
    public static final double TOUCH_SLOP_PX = 15;

    /** How far the mouse must go for a drag to begin. */
    public static final double DRAG_START_PX = 4;

    /** How far an arrow key scrolls. */
    public static final double SCROLL_LINE_PX = 40;

    /** How much of what is in view a page key scrolls past. */
    public static final double SCROLL_PAGE_SHARE = 0.875;

    /** The width of a slider's thumb. */
    public static final double SLIDER_THUMB_PX = 16;

    /** After a longer pause, a letter typed at a select starts a new search. */
    public static final long TYPE_AHEAD_PAUSE_PS = 1_000 * Time.MS;

    // Loading

    /** The parser lets other tasks run once it has held the thread this long. */
    public static final long PARSER_SLICE_PS = 10 * Time.MS;

    /** Even a frame's {@code srcdoc} goes through the browser's own process, and takes this long to come back. */
    public static final long FRAME_NAVIGATION_PS = 6 * Time.MS;

    /** A page that needs a new process starts this much later. */
    public static final long PROCESS_START_PS = 25 * Time.MS;

    /** How near the viewport a lazy image or frame must be to load, on a fast connection. */
    public static final int LAZY_IMAGE_PX = 1_250;

    public static final int LAZY_FRAME_PX = 2_500;

    // Navigation

    /** The most steps that a tab's session history keeps. */
    public static final int MOST_HISTORY_STEPS = 50;

    /** A page may navigate or change its history this often within the time below. */
    public static final int MOST_QUICK_NAVIGATIONS = 200;

    public static final long QUICK_NAVIGATIONS_PS = 10_000 * Time.MS;

    /** A traversal goes through the browser's own process and back. */
    public static final long TRAVERSAL_PS = 3 * Time.MS;

    /** How long a closing page has to run its last events. */
    public static final long LONGEST_UNLOAD_PS = 500 * Time.MS;

    // Canvas

    /** A {@code save} past this many is ignored. */
    public static final int MOST_SAVED_STATES = 16_384;

    // Service workers and storage

    /** A service worker is stopped after this long with no event. */
    public static final long SERVICE_WORKER_IDLE_PS = 30_000 * Time.MS;

    /** It is also stopped if one event takes this long. */
    public static final long LONGEST_SERVICE_WORKER_EVENT_PS = 300_000 * Time.MS;

    /** What the keys and values of one storage area may add up to. */
    public static final long STORAGE_QUOTA_CHARS = 5L << 20;

    // What it says of itself

    /** The user agent string, after "Mozilla/". */
    public static final String APP_VERSION =
            "5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36";

    public static final String MAJOR_VERSION = "156";
    public static final String FULL_VERSION = "156.0.8078.159";
    public static final String PLATFORM = "Linux x86_64";
    public static final int DEVICE_MEMORY_GB = 8;
    public static final int TOUCH_POINTS = 5;
    public static final int CORES = 4;

    // How its web APIs differ from Node's

    public static final Set<Quirk> QUIRKS = Collections.unmodifiableSet(EnumSet.of(
            Quirk.SCRIPTS_EXCEPTIONS_LACK_A_STACK,
            Quirk.QUOTA_ERROR_IS_A_CLASS,
            Quirk.IS_TRUSTED_IS_OWN,
            Quirk.HEADERS_ARE_GUARDED,
            Quirk.REQUESTS_ARE_CACHED_AND_QUEUED,
            Quirk.ORIGINS_ARE_CHECKED,
            Quirk.KEEPALIVE_IS_LIMITED,
            Quirk.URLS_STRAY_FROM_THE_STANDARD,
            Quirk.CLOSED_PORTS_ARE_INERT,
            Quirk.MARKS_GO_BY_TIME,
            Quirk.UNCALLABLE_LISTENERS_ARE_SKIPPED,
            Quirk.REDIRECTS_ARE_OPAQUE,
            Quirk.DATA_URLS_ANSWER_AT_ONCE,
            Quirk.BODY_ERRORS_ARE_HIDDEN,
            Quirk.NO_BODY_HAS_ITS_OWN_JSON_ERROR,
            Quirk.BYTES_COME_IN_A_TASK,
            Quirk.BROADCASTS_CROSS_PROCESSES,
            Quirk.EVENTS_PRINT_THEIR_PAYLOAD,
            Quirk.LOADING_MOMENTS_ARE_MARKS));

    private Chromium() {}
}
