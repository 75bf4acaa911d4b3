package dev.loopscope.browser.page.dom.cookies;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.browser.page.navigation.Origin;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.web.DomException;
import dev.loopscope.web.resources.SetCookie;
import dev.loopscope.web.url.Url;
import dev.loopscope.web.url.UrlPart;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** {@code document.cookie}: one jar for all of a run's pages, which share an origin. */
public final class Cookies {
    private static final World.Shared<Map<String, Cookies>> BY_SITE = new World.Shared<>(world -> new HashMap<>());

    /** Chromium's limits: the size of one cookie, and how many a site may have. */
    private static final int LONGEST = 4096;

    private static final int MOST = 180;

    private record Key(String name, String path) {}

    private record Cookie(Key key, String value, double expiresAtMs) {}

    private final Map<Key, Cookie> jar = new LinkedHashMap<>();

    public static void declare(Members<Document> members) {
        members.property(
                "cookie",
                document -> document.isPage() ? of(document).read(document.scope()) : "",
                (document, value) -> {
                    if (document.isPage()) {
                        of(document).write(document.scope().ownUrl(), nowMs(document.scope()), value.toText());
                    }
                });
    }

    /** A server has set that cookie. */
    public static void receive(World world, SetCookie cookie) {
        world.get(BY_SITE)
                .computeIfAbsent(Origin.of(cookie.url()).site(), site -> new Cookies())
                .write(cookie.url(), Time.EPOCH_MS + Time.toMs(world.now()), cookie.text());
    }

    private static Cookies of(Document document) {
        Origin origin = document.scope().provenance().origin();
        if (origin.isOpaque()) {
            throw DomException.of("SecurityError", "Cookies are disabled in a document with an opaque origin.");
        }
        document.scope().agent().synchronize();
        document.meter().note(Effect.CHANGES);
        document.meter().chargeWork(Cost.STORAGE_WRITE);
        return document.scope().world().get(BY_SITE).computeIfAbsent(origin.site(), site -> new Cookies());
    }

    private String read(Window window) {
        String path = window.ownUrl().path() + "/";
        return jar.values().stream()
                .filter(cookie -> cookie.expiresAtMs > nowMs(window) && path.startsWith(cookie.key.path))
                .sorted(Comparator.comparingInt(cookie -> -cookie.key.path.length()))
                .map(cookie -> cookie.key.name.isEmpty() ? cookie.value : cookie.key.name + "=" + cookie.value)
                .collect(Collectors.joining("; "));
    }

    private void write(Url from, double nowMs, String text) {
        String[] parts = text.split(";", -1);
        Map<String, String> attributes = new HashMap<>();
        for (int i = 1; i < parts.length; i++) {
            String[] pair = parts[i].split("=", 2);
            attributes.put(Names.lower(pair[0].strip()), pair.length == 2 ? pair[1].strip() : "");
        }
        if (parts[0].isBlank()
                || parts[0].length() > LONGEST
                || text.chars().anyMatch(c -> c < ' ' && c != '\t')
                || isRefused(parts[0], attributes, from)) {
            return;
        }
        String given = attributes.getOrDefault("path", "");
        String own = from.path();
        String path = given.startsWith("/") ? given : own.substring(0, own.lastIndexOf('/') + 1);
        int equals = parts[0].indexOf('=');
        Key key = new Key(parts[0].substring(0, Math.max(0, equals)).strip(), path.endsWith("/") ? path : path + "/");
        String age = attributes.getOrDefault("max-age", "");
        double seconds = age.contains(".") ? Double.NaN : Reflect.number(age, Double.NaN);
        double expiresAtMs = Double.isNaN(seconds)
                ? CookieDate.epochMs(attributes.getOrDefault("expires", ""))
                : nowMs + seconds * 1000;
        Cookie cookie = new Cookie(key, parts[0].substring(equals + 1).strip(), expiresAtMs);
        jar.values()
                .removeIf(old -> old.expiresAtMs <= nowMs || (old.key.equals(key) && !old.value.equals(cookie.value)));
        jar.put(key, cookie);
        if (jar.size() > MOST) {
            jar.remove(jar.keySet().iterator().next());
        }
    }

    /** A cookie for another site, or one that needs {@code Secure} and lacks it. */
    private static boolean isRefused(String pair, Map<String, String> attributes, Url page) {
        String domain = Names.lower(attributes.getOrDefault("domain", "")).replaceFirst("^\\.", "");
        String name = Names.lower(pair.strip());
        boolean needsSecure = name.startsWith("__secure-")
                || name.startsWith("__host-")
                || "none".equalsIgnoreCase(attributes.get("samesite"));
        return attributes.containsKey("httponly")
                || !(domain.isEmpty() || ("." + UrlPart.HOSTNAME.read(page)).endsWith("." + domain))
                || (needsSecure && !attributes.containsKey("secure"))
                || (name.startsWith("__host-") && !(domain.isEmpty() && "/".equals(attributes.get("path"))));
    }

    private static double nowMs(Window window) {
        return Time.EPOCH_MS + Time.toMs(window.agent().now());
    }
}
