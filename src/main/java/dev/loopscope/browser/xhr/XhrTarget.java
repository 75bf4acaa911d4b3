package dev.loopscope.browser.xhr;

import dev.loopscope.js.HostClass;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.files.ProgressEvent;

/** XMLHttpRequestEventTarget. On its own it is a request's {@code upload}. */
class XhrTarget extends EventTarget {
    static final HostClass<XhrTarget> TARGET_CLASS = HostClass.of(
            "XMLHttpRequestEventTarget",
            XhrTarget.class,
            EventTarget.CLASS,
            handlers("loadstart", "progress", "abort", "error", "load", "timeout", "loadend"));
    static final HostClass<XhrTarget> UPLOAD_CLASS =
            HostClass.of("XMLHttpRequestUpload", XhrTarget.class, TARGET_CLASS, members -> {});

    XhrTarget(GlobalScope scope) {
        super(scope);
    }

    @Override
    public HostClass<?> hostClass() {
        return UPLOAD_CLASS;
    }

    final void progress(String type, int loaded, int total) {
        fire(new ProgressEvent(type, loaded, total));
    }

    /** Fires the event that says how it ended, then the one that every ending has. */
    final void ended(String type, int loaded, int total) {
        progress(type, loaded, total);
        progress("loadend", loaded, total);
    }
}
