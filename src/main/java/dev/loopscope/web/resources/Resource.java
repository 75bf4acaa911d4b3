package dev.loopscope.web.resources;

import dev.loopscope.js.meter.Script;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.Route;
import dev.loopscope.scenario.SocketMessage;
import dev.loopscope.web.text.MimeType;
import dev.loopscope.web.text.Utf8;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The answer at an address. Nobody may change its bytes. */
public final class Resource {
    private final Url url;
    private final String name;
    private final Route route;
    private final byte @Nullable [] binary;
    private boolean typeIsGuessed;
    private @Nullable String fragment;

    /** The redirect that led to it. */
    private @Nullable Resource previous;

    Resource(Url url, String name, Route route, byte @Nullable [] binary) {
        this.url = url;
        this.name = name;
        this.route = route;
        this.binary = binary;
    }

    /** Where it came from, after any redirects. */
    public Url url() {
        return url;
    }

    /** Where a navigation to that address ends. The last fragment that a redirect gave replaces the address's own. */
    public Url destinationOf(Url asked) {
        return url.withFragment(fragment != null ? fragment : asked.fragment());
    }

    /** What locations and stacks call it: for one of the scenario's files, that file's name. */
    public String name() {
        return name;
    }

    /** How long the scenario says that it takes to arrive. */
    public long delayPs() {
        return Time.ofMs(route.delayMs());
    }

    /** True for a network error, which has no status. */
    public boolean failed() {
        return route.fail();
    }

    /** True if it arrives with a status of 200 to 299, as a script must. */
    public boolean isOk() {
        return !failed() && status() < 300;
    }

    public int status() {
        return route.status();
    }

    public Map<String, String> headers() {
        return route.headers();
    }

    public @Nullable String header(String wanted) {
        return headers().entrySet().stream()
                .filter(header -> header.getKey().equalsIgnoreCase(wanted))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    /** Null if a mock lists none, or a file's name does not tell. Such an answer is taken for whatever was asked for. */
    public @Nullable MimeType declaredType() {
        return typeIsGuessed ? null : MimeType.ofHeader(header("content-type"));
    }

    /** True if it stands for content that a scenario cannot hold, such as a photo: it is empty, or a file of no known type. */
    public boolean isPlaceholder() {
        return typeIsGuessed || (binary == null && route.body().isEmpty());
    }

    Resource withGuessedType(boolean guessed) {
        typeIsGuessed = guessed;
        return this;
    }

    Resource redirectedBy(Resource redirect, @Nullable String given) {
        previous = redirect;
        fragment = given;
        return this;
    }

    public byte[] bytes() {
        return binary != null ? binary : Utf8.encode(route.body());
    }

    /** Without a byte order mark. */
    public String text() {
        if (binary != null) {
            return Utf8.decode(binary);
        }
        return route.body().startsWith("\uFEFF") ? route.body().substring(1) : route.body();
    }

    public List<SocketMessage> messages() {
        return route.messages();
    }

    public Script script() {
        return Script.of(name, url.href(), text());
    }

    /** Hands the browser the cookies that it and the redirects before it set, of those that pass the test. */
    public void announceCookies(World world, Predicate<SetCookie> accepted) {
        if (previous != null) {
            previous.announceCookies(world, accepted);
        }
        String header = failed() ? null : header("set-cookie");
        if (header != null) {
            header.lines()
                    .map(text -> new SetCookie(url, text))
                    .filter(accepted)
                    .forEach(world.recorder()::emit);
        }
    }

    /** True if it or a redirect before it has a {@code Set-Cookie} header. */
    public boolean setsCookie() {
        return header("set-cookie") != null || (previous != null && previous.setsCookie());
    }

    /** The same answer, that much later. */
    public Resource after(double earlierMs) {
        Route later = new Route(route.delayMs() + earlierMs, status(), headers(), route.body(), failed(), messages());
        return new Resource(url, name, later, binary).withGuessedType(typeIsGuessed);
    }
}
