package dev.loopscope.scenario;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** What {@code request} inputs must satisfy. They are for a Node program, and no other input is. */
final class RequestRules {
    /** Each is an entry of the result. */
    private static final int MAX_REQUESTS = 100_000;

    private static final int MAX_PATH = 8_000;
    private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern PATH = Pattern.compile("\\*|/[!-~]*");
    private static final Pattern HEADER_VALUE = Pattern.compile("[\\t -~\\x80-\\xff]*");

    private RequestRules() {}

    static void check(Scenario scenario) {
        List<Input> inputs = scenario.inputs();
        boolean hasPage = scenario.runtime() == RuntimeKind.BROWSER
                || scenario.html() != null
                || !scenario.tabs().isEmpty();
        boolean isNode = scenario.runtime() == RuntimeKind.NODE
                || (!hasPage && inputs.stream().anyMatch(input -> input.type() == InputType.REQUEST));
        long total = 0;
        for (int i = 0; i < inputs.size(); i++) {
            String field = "inputs[" + i + "]";
            Input input = inputs.get(i);
            if (input.type() != InputType.REQUEST) {
                other(field, input, isNode);
                continue;
            }
            require(isNode, field, "is a request, which needs a Node program, but this scenario is a page.");
            request(field + ".", input, scenario.untilMs());
            total += Objects.requireNonNullElse(input.count(), 1);
            require(total <= MAX_REQUESTS, field + ".count", "makes more than 100,000 requests in all.");
        }
    }

    private static void other(String field, Input input, boolean isNode) {
        require(!isNode, field, "needs a page. A Node program takes only inputs of type \"request\".");
        boolean plain = input.method() == null
                && input.path() == null
                && input.headers() == null
                && input.body() == null
                && input.count() == null;
        require(plain, field, "has a method, path, headers, body or count, which only a request input takes.");
    }

    private static void request(String prefix, Input input, double untilMs) {
        String method = input.method();
        String path = input.path();
        int count = Objects.requireNonNullElse(input.count(), 1);
        require(input.target() == null, prefix + "target", "is for a page. A request has a path.");
        require(
                method == null || TOKEN.matcher(method).matches(),
                prefix + "method",
                "must be a word such as GET or POST.");
        require(
                path == null || PATH.matcher(path).matches(),
                prefix + "path",
                "must begin with / and be ASCII with no spaces. Percent-encode the rest.");
        require(path == null || path.length() <= MAX_PATH, prefix + "path", "may be at most 8,000 characters long.");
        require(count >= 1, prefix + "count", "must be at least 1.");
        require(
                (input.waits() ? 0 : input.atMs()) + (count - 1) * input.intervalMs() <= untilMs,
                prefix + "count",
                "puts the last request past untilMs, so it would never be sent. Raise untilMs, or lower intervalMs.");
        Objects.requireNonNullElse(input.headers(), Map.<String, String>of()).forEach((name, value) -> {
            String field = Fields.keyed(prefix + "headers", name);
            require(TOKEN.matcher(name).matches(), field, "is not a header's name.");
            require(HEADER_VALUE.matcher(value).matches(), field, "must be one line of Latin-1 text.");
        });
    }

    private static void require(boolean holds, String field, String fault) {
        if (!holds) {
            throw new InvalidScenarioException(field, fault);
        }
    }
}
