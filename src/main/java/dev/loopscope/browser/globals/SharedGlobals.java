package dev.loopscope.browser.globals;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.ErrorEvent;
import dev.loopscope.browser.PromiseRejectionEvent;
import dev.loopscope.browser.Timers;
import dev.loopscope.browser.caches.CacheStorage;
import dev.loopscope.browser.graphics.DomMatrix;
import dev.loopscope.browser.graphics.DomPoint;
import dev.loopscope.browser.graphics.ImageData;
import dev.loopscope.browser.indexeddb.IdbFactory;
import dev.loopscope.browser.locks.Lock;
import dev.loopscope.browser.locks.LockManager;
import dev.loopscope.browser.page.canvas.Canvases;
import dev.loopscope.browser.page.rendering.DomRect;
import dev.loopscope.browser.scheduling.Scheduler;
import dev.loopscope.browser.trusted.TrustedTypes;
import dev.loopscope.browser.xhr.Xhr;
import dev.loopscope.js.Call;
import dev.loopscope.js.Members;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.QuotaExceeded;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.files.FileList;
import dev.loopscope.web.globals.WebGlobals;
import dev.loopscope.web.resources.ResourceTiming;
import dev.loopscope.web.streams.Compression;

/** What pages and workers both have: the standard's WindowOrWorkerGlobalScope. */
final class SharedGlobals {
    private SharedGlobals() {}

    static <T extends BrowserScope> void declare(Members<T> members) {
        members.with(WebGlobals::declare)
                .with(Timers::declare)
                .with(Scheduler::declare)
                .with(Xhr::declare)
                .with(Canvases::declare)
                .action("reportError", 1, (BrowserScope scope, Call call) -> scope.reportError(call.arg(0)))
                .with(EventTarget.handlers("error", "unhandledrejection", "rejectionhandled"))
                .value("origin", realm -> BrowserScope.of(realm).origin())
                .getter("isSecureContext", SharedGlobals::isSecureContext)
                .getter("crossOriginIsolated", scope -> true)
                .with(CacheStorage::declare)
                .with(TrustedTypes::declare)
                .readOnlyValues("caches", "trustedTypes")
                .replaceableValues("scheduler", "origin")
                .with(Compression::declare)
                .with(IdbFactory::declare)
                .exposes(LockManager.CLASS, Lock.CLASS, ResourceTiming.ENTRY)
                .exposes(QuotaExceeded.CLASS, FileList.CLASS, ImageData.CLASS)
                .exposes(DomRect.READ_ONLY, DomRect.CLASS, DomPoint.READ_ONLY, DomPoint.CLASS)
                .exposes(DomMatrix.READ_ONLY, DomMatrix.CLASS)
                .exposes(ErrorEvent.CLASS, PromiseRejectionEvent.CLASS);
    }

    /** Every page has the APIs of a secure one. */
    private static boolean isSecureContext(BrowserScope scope) {
        if (scope.origin().matches("http://(?!((.+\\.)?localhost|127[.\\d]+|\\[::1])(:\\d+)?$).*")) {
            Unsupported.note(scope, "a page that is not a secure context");
        }
        return true;
    }
}
