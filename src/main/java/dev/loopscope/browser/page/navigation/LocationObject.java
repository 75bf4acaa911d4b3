package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.web.DomException;
import dev.loopscope.web.url.Url;
import dev.loopscope.web.url.UrlPart;

/** A page's <a href="https://html.spec.whatwg.org/#the-location-interface">{@code location}</a>. */
@Touches(Touch.LOADING)
public final class LocationObject extends HostObject {
    private static final RealmLocal<LocationObject> OF_REALM = new RealmLocal<>(realm -> {
        LocationObject location = new LocationObject(History.of(Window.of(realm)));
        Intrinsics.adoptMembers(location);
        return location;
    });

    static final HostClass<LocationObject> CLASS = HostClass.of("Location", LocationObject.class, null, members -> {
        members.property("href", self -> self.history.url().href(), LocationObject::assign)
                .getter("origin", self -> self.history.url().origin());
        for (UrlPart part : UrlPart.values()) {
            if (part != UrlPart.USERNAME && part != UrlPart.PASSWORD) {
                members.property(
                        part.key(),
                        self -> part.read(self.history.url()),
                        (self, value) -> self.set(part, value.toText()));
            }
        }
        members.action("assign", 1, (self, call) -> self.go(call.text(0), false, call.failure("")))
                .action("replace", 1, (self, call) -> self.go(call.text(0), true, call.failure("")))
                .action("reload", 0, (self, call) -> self.history.reload())
                .query("toString", 0, (self, call) -> self.history.url().href());
    });

    private final History history;

    private LocationObject(History history) {
        this.history = history;
    }

    public static LocationObject of(Window window) {
        return window.realm().get(OF_REALM);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** As {@code location.href = value}. */
    public void assign(JsValue value) {
        go(value.toText(), false, "Failed to set the 'href' property on 'Location': ");
    }

    private void go(String address, boolean replace, String lead) {
        Url target = history.resolve(address);
        if (target == null) {
            throw DomException.of("SyntaxError", lead + "'" + address + "' is not a valid URL.");
        }
        history.navigate(target, replace);
    }

    private void set(UrlPart part, String value) {
        Url url = history.url();
        Url next = part.write(url, part == UrlPart.HASH && value.isEmpty() ? "#" : value);
        if (part != UrlPart.HASH || !part.read(next).equals(part.read(url))) {
            history.navigate(next, false);
        }
    }
}
