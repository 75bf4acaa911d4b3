package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.frames.FrameFocus;
import dev.loopscope.browser.page.frames.Frames;
import dev.loopscope.browser.page.input.UserActivation;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import dev.loopscope.web.DomException;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#window-open-steps">{@code window.open}</a>, and the choice of window for a link. */
public final class Opening {
    private static final Pattern NO_OPENER = Pattern.compile(
            "(?i)(?:^|[\\s,])no(?:opener|referrer)(?:\\s*=\\s*(?:yes|true|[1-9]\\d*))?\\s*(?:$|,|\\s[^=\\s])");

    /** A page may use the name {@code opener} for a variable of its own. */
    private static final RealmLocal<List<JsValue>> OWN_OPENER = new RealmLocal<>(realm -> new ArrayList<>(1));

    private static final RealmLocal<StringBuilder> STATUS = new RealmLocal<>(realm -> new StringBuilder());

    /** A window has opened with no gesture of the user's to pay for it, as it does where pop-ups are allowed. */
    public record Unprompted(@Nullable Location location) {}

    private Opening() {}

    public static void declare(Members<Window> members) {
        members.method("open", 0, Opening::open)
                .action("close", 0, (window, call) -> closeByScript(window.context()))
                .getter("closed", window -> window.context().isClosing())
                .property("opener", Opening::opener, Opening::setOpener)
                .property(
                        "name",
                        window -> window.isClosed() ? "" : window.context().name,
                        (window, value) -> window.context().name = value.toText())
                .property("status", window -> window.realm().get(STATUS).toString(), Opening::setStatus)
                .action("focus", 0, (window, call) -> FrameFocus.moveTo(window.context(), window))
                // DEPARTURE: Chromium ignores this.
                .action("blur", 0, (window, call) -> {})
                .with(Frames::declare);
    }

    /** Follows a link or submits a form, given its {@code target} and {@code rel}. */
    public static void follow(NavigationRequest request, String target, String rel) {
        List<String> tokens = List.of(rel.toLowerCase(Locale.ROOT).split("\\s+", -1));
        boolean noOpener = tokens.contains("noopener")
                || tokens.contains("noreferrer")
                || (target.equalsIgnoreCase("_blank") && !tokens.contains("opener"));
        BrowsingContext chosen = choose(request.source, target.isEmpty() ? "_self" : target, noOpener);
        if (chosen == null || !mayNavigate(request.source, chosen)) {
            return;
        }
        if (request.isByLink()) {
            chosen.navigations().navigate(request);
        } else {
            chosen.navigations().plan(request);
        }
    }

    /** A sandbox keeps a frame to itself and what is inside it. A frame of another origin moves its tab only for a user. */
    static boolean mayNavigate(Window source, BrowsingContext target) {
        BrowsingContext own = source.context();
        if (target == own || target.ancestors().anyMatch(above -> above == own)) {
            return true;
        }
        boolean sandboxed = source.provenance().sandbox().isActive();
        if (target == own.top()) {
            boolean byUser = UserActivation.isActive(source);
            return sandboxed
                    ? source.allows(SandboxFlags.Permission.TOP_NAVIGATION)
                            || (byUser && source.allows(SandboxFlags.Permission.TOP_NAVIGATION_BY_USER_ACTIVATION))
                    : source.isSameOrigin(target.window()) || UserActivation.hasBeenActive(source);
        }
        return target.parent() == null
                || (!sandboxed
                        && Stream.concat(Stream.of(target), target.ancestors())
                                .anyMatch(near -> source.isSameOrigin(near.window())));
    }

    static @Nullable HostObject openerOf(BrowsingContext context, Window viewer) {
        return context.opener == null || context.opener.isClosing() ? null : context.opener.windowFor(viewer);
    }

    static void closeByScript(BrowsingContext tab) {
        if (tab.index() == 0) {
            tab.window().print("warn", "Scripts may close only the windows that were opened by them.");
        } else if (tab.parent() == null) {
            tab.close();
        }
    }

    private static void setStatus(Window window, JsValue value) {
        String text = value.toText();
        window.realm().get(STATUS).replace(0, Integer.MAX_VALUE, text);
    }

    private static @Nullable Object opener(Window window) {
        List<JsValue> own = window.realm().get(OWN_OPENER);
        return own.isEmpty() ? openerOf(window.context(), window) : own.get(0);
    }

    private static void setOpener(Window window, JsValue value) {
        List<JsValue> own = window.realm().get(OWN_OPENER);
        own.clear();
        if (value.isNull()) {
            window.context().opener = null;
        } else {
            own.add(value);
        }
    }

    private static @Nullable Object open(Window source, Call call) {
        String address = call.text(0, "");
        String target = call.text(1, "");
        boolean noOpener = NO_OPENER.matcher(call.text(2, "")).find();
        Url url = address.isEmpty() ? null : source.baseUrl().resolve(address);
        if (url == null && !address.isEmpty()) {
            throw DomException.of(
                    "SyntaxError", call.failure("Unable to open a window with invalid URL '" + address + "'.\n"));
        }
        BrowsingContext chosen = choose(source, target.isEmpty() ? "_blank" : target, noOpener);
        if (chosen == null) {
            return null;
        }
        boolean staysBlank = url == null || (url.href().equals(BrowsingContext.BLANK) && chosen.isInitial());
        if (url != null && !staysBlank && mayNavigate(source, chosen)) {
            chosen.navigations().navigate(new NavigationRequest(source, url));
        }
        return noOpener && chosen != source.context() ? null : chosen.windowFor(source);
    }

    /** Null if it would take a new window, and the source may open none. */
    private static @Nullable BrowsingContext choose(Window source, String target, boolean noOpener) {
        BrowsingContext own = source.context();
        if (source.isClosed()) {
            return null;
        }
        return switch (target.toLowerCase(Locale.ROOT)) {
            case "_self" -> own;
            case "_parent" -> Objects.requireNonNullElse(own.parent(), own);
            case "_top" -> own.top();
            case "_blank" -> create(source, "", noOpener);
            default ->
                Stream.of(
                                own.withDescendants(),
                                own.top().withDescendants(),
                                Tabs.of(source.world()).groupOf(own))
                        .flatMap(List::stream)
                        .filter(other -> other.name.equals(target) && !other.isClosing())
                        .findFirst()
                        .orElseGet(() -> create(source, target, noOpener));
        };
    }

    private static @Nullable BrowsingContext create(Window source, String name, boolean noOpener) {
        if (!source.allows(SandboxFlags.Permission.POPUPS)) {
            return null;
        }
        source.meter().chargeStep(Cost.WINDOW_OPEN);
        World world = source.world();
        if (!UserActivation.consume(source)) {
            world.recorder().emit(new Unprompted(Site.locationOf(source.meter().site())));
        }
        BrowserAgent agent =
                noOpener ? BrowserAgent.start(world, world.nextName("tab"), world.now(), true) : source.agent();
        BrowsingContext opened = new BrowsingContext(agent, -1, BrowsingContext.BLANK, null);
        opened.name = name;
        if (!source.allows(SandboxFlags.Permission.POPUPS_TO_ESCAPE_SANDBOX)) {
            opened.inheritedSandbox = source.provenance().sandbox();
        }
        if (!noOpener) {
            opened.opener = source.context();
            opened.group = source.context().group;
            source.context().sessionAreas().forEach((origin, area) -> opened.sessionAreas()
                    .put(origin, area.copy(source.meter())));
        }
        opened.startBlank(source);
        return opened;
    }
}
