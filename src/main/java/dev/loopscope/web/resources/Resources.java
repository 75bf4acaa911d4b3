package dev.loopscope.web.resources;

import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.Route;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.encoding.Base64Text;
import dev.loopscope.web.packages.Packages;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.url.Percent;
import dev.loopscope.web.url.Url;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Answers every request of a run, from memory. No real request is ever made.
 *
 * <p>A key of {@code network} that is a path matches on any host, and a key without a query matches any query. The
 * most exact key wins. Then come {@link StaticFiles}, {@link Recordings} and {@link Packages}.
 */
public final class Resources {
    private static final World.Shared<Resources> OF_RUN = new World.Shared<>(Resources::new);
    private static final Route NOT_FOUND = new Route(0, 404, Map.of(), "", false, List.of());
    private static final Route FAILURE = new Route(0, 200, Map.of(), "", true, List.of());
    private static final Set<String> NETWORK_SCHEMES = Set.of("http", "https", "ws", "wss");
    public static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    public static final int MAX_REDIRECTS = 20;

    /** The scenario has no answer for that address. {@code by} names the API that asked, such as "fetch". */
    public record Unmocked(Url url, String by, @Nullable Location location) {}

    /** The page does without a style sheet that the scenario has no answer for. */
    public record UnmockedSheet(Url url) {}

    /** An entry of the scenario's {@code network}, or of a HAR file, has answered, with the delay that it gives. */
    public record Mocked() {}

    private final World world;
    private final Map<String, Route> routes = new HashMap<>();
    private final Map<String, Packages.Served> packages = new HashMap<>(0);
    private final StaticFiles files;
    private final Recordings recordings;
    private final Map<String, Resource> blobs = new HashMap<>();

    private Resources(World world) {
        this.world = world;
        Url page = Url.of(world.scenario().url());
        world.scenario().network().forEach((key, route) -> {
            Url url = page.resolve(key);
            if (url != null) {
                routes.put(Url.parse(key) != null ? url.withFragment(null).href() : url.pathAndQuery(), route);
            }
        });
        files = new StaticFiles(world.scenario());
        recordings = new Recordings(world.scenario(), files);
    }

    public static Resources of(World world) {
        return world.get(OF_RUN);
    }

    /** Asks on behalf of the running script, and follows redirects. The caller waits out the delay. */
    public static Resource load(GlobalScope scope, Url url, String by) {
        return of(scope.world()).load(url, by, Site.locationOf(scope.meter().site()));
    }

    /** As above, for a request that is made at that place, as a script element's is. */
    public Resource load(Url url, String by, @Nullable Location location) {
        return load("GET", url, by, location);
    }

    public Resource load(String method, Url url, String by, @Nullable Location location) {
        return follow(method, url, (verb, next) -> loadOnce(verb, next, by, location));
    }

    /** As {@link #load}, but it reports nothing. */
    public Resource peek(Url url) {
        return follow(
                "GET",
                url,
                (verb, next) -> Objects.requireNonNullElse(find(next.withFragment(null)), answer(next, NOT_FOUND)));
    }

    /** As {@link #peek}, for a sheet that is to apply to a page. */
    public Resource peekSheet(Url url) {
        Resource answer = peek(url);
        if (!answer.isOk() && find(answer.url()) == null) {
            world.recorder().emit(new UnmockedSheet(answer.url()));
        }
        return answer;
    }

    private static Resource follow(String firstMethod, Url url, BiFunction<String, Url, Resource> ask) {
        String method = firstMethod;
        Resource answer = ask.apply(method, url);
        String fragment = null;
        for (int hops = 0; isRedirect(answer); hops++) {
            Url next = answer.url().resolve(Objects.requireNonNull(answer.header("location")));
            boolean allowed = next != null && next.isHttp() && hops < MAX_REDIRECTS;
            method = answer.status() == 303 || (answer.status() < 303 && method.equals("POST")) ? "GET" : method;
            Resource following = next != null && allowed ? ask.apply(method, next) : answer(url, FAILURE);
            fragment = next != null && next.fragment() != null ? next.fragment() : fragment;
            answer = following.after(Time.toMs(answer.delayPs())).redirectedBy(answer, fragment);
        }
        return answer;
    }

    /** As {@link #load}, but a redirect is the answer. */
    public Resource loadOnce(String method, Url url, String by, @Nullable Location location) {
        Resource found = find(method, url.withFragment(null), true);
        if (found == null) {
            world.recorder().emit(new Unmocked(url, by, location));
        }
        return found != null ? found : answer(url, NOT_FOUND);
    }

    private static boolean isRedirect(Resource answer) {
        return !answer.failed() && REDIRECTS.contains(answer.status()) && answer.header("location") != null;
    }

    /** Null if the scenario has nothing there. It reports nothing. */
    public @Nullable Resource find(Url url) {
        return find("GET", url, false);
    }

    private @Nullable Resource find(String method, Url url, boolean takesTurn) {
        if (url.scheme().equals("blob")) {
            return blobs.getOrDefault(url.href(), answer(url, FAILURE));
        } else if (url.scheme().equals("data")) {
            return data(url);
        }
        for (String key : List.of(url.href(), url.pathAndQuery(), url.hrefToPath(), url.path())) {
            Route route = routes.get(key);
            if (route != null) {
                world.recorder().emit(new Mocked());
                return answer(url, route);
            }
        }
        Resource own = files.find(url);
        Resource found = recordings.find(method, url, own != null ? own : pageAt(url), takesTurn);
        if (found != null && found.delayPs() > 0) {
            world.recorder().emit(new Mocked());
        }
        found = found != null ? found : packageAt(url, takesTurn);
        return found != null || NETWORK_SCHEMES.contains(url.scheme()) ? found : answer(url, FAILURE);
    }

    /** A module is looked at several times on its way in, and unpacking React takes milliseconds. */
    private @Nullable Resource packageAt(Url url, boolean isRequest) {
        Packages.Served served = packages.computeIfAbsent(url.href(), href -> Packages.at(url));
        if (served == null) {
            return null;
        }
        String difference = isRequest ? Packages.differenceAt(url) : null;
        if (difference != null) {
            world.recorder().emit(new Unsupported(difference, new Location(served.name(), 1, 1)));
        }
        return new Resource(url, served.name(), typed("text/javascript", served.text()), null);
    }

    private @Nullable Resource pageAt(Url url) {
        String page = Url.of(world.scenario().url()).hrefToPath();
        String html = world.scenario().html();
        boolean isPage = url.hrefToPath().equals(page)
                || (html != null && url.hrefToPath().equals(page + "index.html"));
        return isPage ? answer(url, typed("text/html", Objects.requireNonNullElse(html, ""))) : null;
    }

    public void addBlob(Url url, byte[] bytes, String type) {
        Map<String, String> headers =
                new TreeMap<>(Map.of("content-length", Integer.toString(bytes.length), "content-type", type));
        blobs.put(url.href(), new Resource(url, url.href(), new Route(0, 200, headers, "", false, List.of()), bytes));
    }

    public void removeBlob(Url url) {
        blobs.remove(url.href());
    }

    private static Resource data(Url url) {
        String[] parts = url.pathAndQuery().split(",", 2);
        if (parts.length < 2) {
            return answer(url, FAILURE);
        }
        String header = parts[0].strip();
        String type = header.replaceFirst("(?i); *base64$", "");
        byte[] bytes = Percent.decodeBytes(parts[1]);
        if (!type.equals(header)) {
            bytes = Base64Text.decode(new String(bytes, StandardCharsets.ISO_8859_1));
        }
        String full = Objects.toString(
                MimeType.parse(type.startsWith(";") ? "text/plain" + type : type), "text/plain;charset=US-ASCII");
        return bytes == null ? answer(url, FAILURE) : new Resource(url, "data:" + type, typed(full, ""), bytes);
    }

    private static Resource answer(Url url, Route route) {
        return new Resource(url.withFragment(null), url.path().replaceFirst("^/", ""), route, null);
    }

    static Route typed(String type, String body) {
        return new Route(0, 200, Map.of("content-type", type), body, false, List.of());
    }
}
