package dev.loopscope.js;

/**
 * What a host member may read or change, besides its arguments, its own object and the task queues. An exploration
 * skips the orders that no script can tell apart, so a member that declares nothing may touch {@link #ANYTHING}.
 *
 * @see Touches
 * @see Members#touching
 */
public enum Touch {
    NOTHING,
    /** The present time. */
    CLOCK,
    /** State that other threads use too. */
    SHARED,
    /** The document, its style and layout, and the request for a frame. */
    PAGE,
    /** The page, and also how far it has loaded or who listens for that. */
    LOADING,
    /** All of these, and the records of when earlier things happened. */
    ANYTHING
}
