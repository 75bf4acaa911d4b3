package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.StringList;
import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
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
import org.jspecify.annotations.Nullable;

/** A page's <a href="https://html.spec.whatwg.org/#the-location-interface">{@code location}</a>. */
@Touches(Touch.LOADING)
public final class LocationObject extends HostObject {
    private static final RealmLocal<LocationObject> OF_REALM = new RealmLocal<>(realm -> {
        LocationObject location = new LocationObject(Window.of(realm));
        Intrinsics.adoptMembers(location);
        return location;
    });

    static final HostClass<LocationObject> CLASS = HostClass.of("Location", LocationObject.class, null, members -> {
        members.property("href", self -> self.url().href(), LocationObject::assign)
                .getter("origin", self -> self.url().origin())
                .getter("ancestorOrigins", LocationObject::ancestorOrigins);
        for (UrlPart part : UrlPart.values()) {
            if (part != UrlPart.USERNAME && part != UrlPart.PASSWORD) {
                members.property(
                        part.key(), self -> part.read(self.url()), (self, value) -> self.set(part, value.toText()));
            }
        }
        members.action("assign", 1, (self, call) -> self.go(call, null))
                .action("replace", 1, (self, call) -> self.go(call, NavigationType.REPLACE))
                .action("reload", 0, (self, call) -> self.reload())
                .query("toString", 0, (self, call) -> self.url().href());
    });

    private final Window window;
    private @Nullable StringList ancestorOrigins;

    private LocationObject(Window window) {
        this.window = window;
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
        go(value.toText(), null, "Failed to set the 'href' property on 'Location': ");
    }

    /** For a window of any origin. The address is relative to the page whose script gives it. */
    static void navigate(
            BrowsingContext target, Window source, String address, @Nullable NavigationType type, String lead) {
        Url url = source.baseUrl().resolve(address);
        if (url == null) {
            throw DomException.of("SyntaxError", lead + "'" + address + "' is not a valid URL.");
        }
        if (!Opening.mayNavigate(source, target)) {
            throw DomException.of(
                    "SecurityError",
                    lead + "The current window does not have permission to navigate the target frame to '" + url
                            + "'.");
        }
        target.navigations().navigate(new NavigationRequest(source, url).as(type));
    }

    private StringList ancestorOrigins() {
        if (ancestorOrigins == null) {
            ancestorOrigins = new StringList(window.context()
                    .ancestors()
                    .map(above -> above.window().origin())
                    .toList());
        }
        return ancestorOrigins;
    }

    private Url url() {
        return Url.of(window.isClosed() ? BrowsingContext.BLANK : window.url());
    }

    private void go(Call call, @Nullable NavigationType type) {
        go(call.text(0), type, call.failure(""));
    }

    private void go(String address, @Nullable NavigationType type, String lead) {
        if (!window.isClosed()) {
            navigate(window.context(), Window.of(window.realm().caller()), address, type, lead);
        }
    }

    private void reload() {
        if (!window.isClosed()) {
            window.context()
                    .navigations()
                    .reload(window.context().history().current().state());
        }
    }

    private void set(UrlPart part, String value) {
        Url url = url();
        Url next = part.write(url, part == UrlPart.HASH && value.isEmpty() ? "#" : value);
        if (part != UrlPart.HASH || !part.read(next).equals(part.read(url))) {
            go(next.href(), null, "Failed to set the '" + part.key() + "' property on 'Location': ");
        }
    }
}
