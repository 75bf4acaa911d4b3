package dev.loopscope.browser.globals;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.animation.AnimationMembers;
import dev.loopscope.browser.page.canvas.Canvases;
import dev.loopscope.browser.page.idle.IdleCallbacks;
import dev.loopscope.browser.page.measuring.Measurements;
import dev.loopscope.browser.page.navigation.History;
import dev.loopscope.browser.page.navigation.Opening;
import dev.loopscope.browser.page.navigation.WindowMessages;
import dev.loopscope.browser.page.rendering.AnimationFrames;
import dev.loopscope.browser.page.rendering.PageTimings;
import dev.loopscope.browser.serviceworkers.ServiceWorkerContainer;
import dev.loopscope.browser.storage.Storage;
import dev.loopscope.browser.workers.SharedWorker;
import dev.loopscope.browser.workers.Worker;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.web.EventTarget;

/** What a page's global has. */
final class WindowGlobals {
    static final HostClass<Window> CLASS =
            HostClass.global("Window", Window.class, EventTarget.CLASS, members -> members.with(SharedGlobals::declare)
                    .with(AnimationFrames::declare)
                    .with(AnimationMembers::declareOnWindow)
                    .with(DomGlobals::declare)
                    .with(PlatformGlobals::declare)
                    .with(InputGlobals::declare)
                    .with(Measurements::declareOnWindow)
                    .with(PageTimings::declare)
                    .with(IdleCallbacks::declare)
                    .with(Canvases::declareOnWindow)
                    .with(History::declare)
                    .with(WindowMessages::declare)
                    .with(Opening::declare)
                    .getter("window", window -> window)
                    .touching(Touch.NOTHING, "window")
                    .unforgeable("window")
                    .value("self", Realm::global)
                    .value("navigator", realm -> realm.get(Navigators.OF_REALM))
                    .value("clientInformation", realm -> realm.get(Navigators.OF_REALM))
                    .readOnlyValues("navigator", "customElements")
                    .replaceableValues("self", "frames", "clientInformation", "screen", "visualViewport")
                    .replaceableValues("devicePixelRatio", "outerWidth", "outerHeight")
                    .replaceableValues("screenX", "screenY", "screenLeft", "screenTop")
                    .replaceableValues("locationbar", "menubar", "personalbar", "scrollbars", "statusbar", "toolbar")
                    .with(Storage::declare)
                    .with(ServiceWorkerContainer::declare)
                    .exposes(Navigators.OF_WINDOW, Worker.CLASS, SharedWorker.CLASS)
                    .exposes(WindowGlobals.CLASS));

    private WindowGlobals() {}
}
