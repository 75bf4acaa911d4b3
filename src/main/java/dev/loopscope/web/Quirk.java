package dev.loopscope.web;

/**
 * A way in which the web APIs of one runtime differ from the other's. Shared code asks for the quirk that it depends
 * on, never for the runtime, and each runtime lists those that it has.
 */
public enum Quirk {
    // Errors

    /** Errors and warnings have the words and the {@code code} that Node gives them. */
    NODE_WORDING,
    /** DOMException's constructor takes options in place of the name. */
    EXCEPTIONS_TAKE_OPTIONS,
    /** A DOMException that script makes has no {@code stack}. */
    SCRIPTS_EXCEPTIONS_LACK_A_STACK,
    /** QuotaExceededError is an interface, and not only a name. */
    QUOTA_ERROR_IS_A_CLASS,

    // Events

    /** {@code isTrusted} is on each event, and not on the prototype. */
    IS_TRUSTED_IS_OWN,
    /** A listener object whose {@code handleEvent} is no function is passed over. */
    UNCALLABLE_LISTENERS_ARE_SKIPPED,
    /** A request's signal follows another through a listener, and signals abort in the order that they got one. */
    SIGNALS_FOLLOW_BY_LISTENING,

    /** Until it is read or listened to, a signal from {@code any} takes its reason from the first source that is aborted. */
    COMBINED_SIGNALS_ARE_LAZY,

    /** {@code AbortSignal.timeout} converts nothing: it takes only a whole number of 32 bits. */
    SIGNAL_DELAYS_ARE_CHECKED,

    // Fetch

    /** Script cannot set the forbidden headers of a request, or see the cookies of a response. */
    HEADERS_ARE_GUARDED,
    /** Requests pass an HTTP cache, and share six connections to a host. */
    REQUESTS_ARE_CACHED_AND_QUEUED,
    /** An answer from another origin must pass CORS. */
    ORIGINS_ARE_CHECKED,

    /** The bodies of the {@code keepalive} requests that are under way share a quota. */
    KEEPALIVE_IS_LIMITED,
    /** A URL's path escapes {@code |}, and its host may have a space. */
    URLS_STRAY_FROM_THE_STANDARD,
    /** A redirect that is not followed shows nothing. */
    REDIRECTS_ARE_OPAQUE,
    /** A data URL is answered in the next task. */
    DATA_URLS_ANSWER_AT_ONCE,
    /** A body that fails gives "Failed to fetch", whatever the cause. */
    BODY_ERRORS_ARE_HIDDEN,
    /** Reading no body as JSON fails with other words than reading an empty one. */
    NO_BODY_HAS_ITS_OWN_JSON_ERROR,
    /** A body's media type is parsed and written out again, and not taken as its header has it. */
    MEDIA_TYPES_ARE_NORMALIZED,
    /** Any async iterable can be a body. */
    ASYNC_ITERABLES_ARE_BODIES,
    /** Several {@code cookie} headers are joined with semicolons. */
    COOKIES_JOIN_WITH_SEMICOLONS,
    /** Headers are copied, printed and sent in the order and the case that script gave them. */
    HEADERS_STAY_AS_WRITTEN,
    /** A multipart body has undici's boundary, which is shorter. */
    FORMS_HAVE_UNDICIS_BOUNDARY,
    /** Quotes and line breaks in the names of a multipart body are decoded. */
    FORM_NAMES_ARE_UNESCAPED,
    /** WebSocket's constructor takes options in place of the protocols. */
    WEBSOCKET_TAKES_OPTIONS,
    /** {@code new URLSearchParams(null)} is empty. */
    NULL_MEANS_NO_PARAMS,

    // Streams

    /** Streams are written in JavaScript, so piping, teeing and iterating take other counts of microtasks. */
    STREAMS_ARE_SCRIPT,
    /** There is a {@code ReadableStream.from}. */
    STREAMS_FROM_ITERABLES,
    /** A transformer's {@code cancel} is called. */
    TRANSFORMERS_HEAR_OF_CANCELS,

    // Where work happens

    /** Bytes that another process holds take a task to come. Otherwise they take two microtasks. */
    BYTES_COME_IN_A_TASK,
    /** A broadcast goes through the browser's own process. */
    BROADCASTS_CROSS_PROCESSES,
    /** {@code crypto.subtle.digest} hashes on another thread. */
    DIGESTS_OFF_THREAD,

    /** It also has the SHA-3 family. */
    DIGESTS_INCLUDE_SHA3,
    /** A closed port clones nothing, and can still be transferred. */
    CLOSED_PORTS_ARE_INERT,

    // The console and the timeline

    /** The other methods print through {@code log}, {@code warn} or {@code error}, which script may replace. */
    CONSOLE_PRINTS_THROUGH_LOG,
    /** A trusted event prints with its data. */
    EVENTS_PRINT_THEIR_PAYLOAD,
    /** An abort signal prints as only {@code aborted}. */
    SIGNALS_PRINT_BRIEFLY,
    /** A measure may name a moment of loading, such as {@code navigationStart}. */
    LOADING_MOMENTS_ARE_MARKS,
    /** Of several marks with one name, a measure takes that with the latest time, not the one made last. */
    MARKS_GO_BY_TIME,

    /** A measure's options need neither a start nor an end. */
    MEASURES_NEED_NO_BOUNDS,
    /** The JSON of a mark or a measure has its {@code detail}. */
    DETAIL_IS_IN_JSON;

    /** Whether the runtime of the running script has it. */
    public boolean applies() {
        return GlobalScope.current().has(this);
    }
}
