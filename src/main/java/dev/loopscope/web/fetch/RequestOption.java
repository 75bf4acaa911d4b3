package dev.loopscope.web.fetch;

import dev.loopscope.web.idl.Dictionary;
import java.util.List;
import java.util.Map;

/** The options of a request that are text, each with its default and, if it is an enumeration, its values. */
enum RequestOption {
    CACHE("cache", "RequestCache", "default", "no-store", "reload", "no-cache", "force-cache", "only-if-cached"),
    CREDENTIALS("credentials", "RequestCredentials", "same-origin", "omit", "include"),
    DUPLEX("duplex", "RequestDuplex", "half"),
    INTEGRITY("integrity", "", ""),
    MODE("mode", "RequestMode", "cors", "no-cors", "same-origin", "navigate"),
    PRIORITY("priority", "FetchPriority", "auto", "high", "low"),
    REDIRECT("redirect", "RequestRedirect", "follow", "error", "manual"),
    REFERRER("referrer", "", "about:client"),
    REFERRER_POLICY(
            "referrerPolicy",
            "ReferrerPolicy",
            "",
            "no-referrer",
            "no-referrer-when-downgrade",
            "same-origin",
            "origin",
            "strict-origin",
            "origin-when-cross-origin",
            "strict-origin-when-cross-origin",
            "unsafe-url");

    final String key;
    private final String enumeration;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> values;

    RequestOption(String key, String enumeration, String... values) {
        this.key = key;
        this.enumeration = enumeration;
        this.values = List.of(values);
    }

    String in(Map<String, String> options) {
        return options.getOrDefault(key, values.get(0));
    }

    /** What {@code init} has for it, or else what those options have. */
    String read(Dictionary init, Map<String, String> options) {
        return enumeration.isEmpty() ? init.text(key, in(options)) : init.choice(key, enumeration, values, in(options));
    }
}
