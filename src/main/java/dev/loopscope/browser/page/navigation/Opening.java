package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.BrowserAgent;
import dev.loopscope.browser.page.Window;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.World;
import dev.loopscope.web.DomException;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#window-open-steps">{@code window.open}</a>, and the choice of window for a link. */
public final class Opening {
    private static final Pattern NO_OPENER = Pattern.compile(
            "(?i)(?:^|[\\s,])no(?:opener|referrer)(?:\\s*=\\s*(?:yes|true|[1-9]\\d*))?\\s*(?:$|,|\\s[^=\\s])");

    /** A page may use the name {@code opener} for a variable of its own. */
    private static final RealmLocal<List<JsValue>> OWN_OPENER = new RealmLocal<>(realm -> new ArrayList<>(1));

    private static final RealmLocal<StringBuilder> STATUS = new RealmLocal<>(realm -> new StringBuilder());

    private Opening() {}

    public static void declare(Members<Window> members) {
        members.method("open", 0, Opening::open)
                .action("close", 0, (window, call) -> closeByScript(window.tab()))
                .getter("closed", window -> window.tab().isClosing())
                .property("opener", Opening::opener, Opening::setOpener)
                .property("name", window -> window.tab().name, (window, value) -> window.tab().name = value.toText())
                .property("status", window -> window.realm().get(STATUS).toString(), Opening::setStatus)
                // Chromium ignores both unless a user's gesture is bringing another window forward.
                .action("focus", 0, (window, call) -> {})
                .action("blur", 0, (window, call) -> {})
                .getter("top", window -> window)
                .value("parent", Realm::global)
                .value("frames", Realm::global)
                .value("length", realm -> 0)
                .getter("frameElement", window -> null);
    }

    /** Follows a link or submits a form, given its {@code target} and {@code rel}. */
    public static void follow(Window source, Url url, String target, String rel) {
        List<String> tokens = List.of(rel.toLowerCase(Locale.ROOT).split("\\s+", -1));
        boolean noOpener = tokens.contains("noopener")
                || tokens.contains("noreferrer")
                || (target.equalsIgnoreCase("_blank") && !tokens.contains("opener"));
        navigate(choose(source, target.isEmpty() ? "_self" : target, noOpener), url);
    }

    static void closeByScript(BrowsingContext tab) {
        if (tab.index() == 0) {
            tab.window()
                    .recorder()
                    .print(tab.agent(), "warn", "Scripts may close only the windows that were opened by them.");
        } else {
            tab.close();
        }
    }

    private static void setStatus(Window window, JsValue value) {
        String text = value.toText();
        window.realm().get(STATUS).replace(0, Integer.MAX_VALUE, text);
    }

    private static @Nullable Object opener(Window window) {
        List<JsValue> own = window.realm().get(OWN_OPENER);
        return own.isEmpty() ? WindowProxy.openerOf(window.tab()) : own.get(0);
    }

    private static void setOpener(Window window, JsValue value) {
        List<JsValue> own = window.realm().get(OWN_OPENER);
        own.clear();
        if (value.isNull()) {
            window.tab().opener = null;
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
        if (url != null
                && !(url.href().equals(BrowsingContext.BLANK)
                        && chosen.window().url().equals(BrowsingContext.BLANK))) {
            navigate(chosen, url);
        }
        return noOpener && chosen != source.tab() ? null : WindowProxy.of(chosen);
    }

    private static void navigate(BrowsingContext tab, Url url) {
        History.of(tab.window()).navigate(url, false);
    }

    private static BrowsingContext choose(Window source, String target, boolean noOpener) {
        String keyword = target.toLowerCase(Locale.ROOT);
        if (keyword.equals("_self") || keyword.equals("_top") || keyword.equals("_parent")) {
            return source.tab();
        }
        String name = keyword.equals("_blank") ? "" : target;
        World world = source.world();
        for (BrowsingContext other : Tabs.of(world).sharing(source.agent())) {
            if (!name.isEmpty() && other.name.equals(name) && !other.isClosing()) {
                return other;
            }
        }
        source.meter().chargeStep(Cost.WINDOW_OPEN);
        BrowserAgent agent =
                noOpener ? BrowserAgent.start(world, world.nextName("tab"), world.now(), true) : source.agent();
        BrowsingContext opened = new BrowsingContext(
                agent, -1, BrowsingContext.BLANK, source.ownUrl().href());
        opened.name = name;
        if (!noOpener) {
            opened.opener = source.tab();
            source.meter().linkRealms();
            source.tab().sessionAreas().forEach((origin, area) -> opened.sessionAreas()
                    .put(origin, area.copy(source.meter())));
        }
        return opened;
    }
}
