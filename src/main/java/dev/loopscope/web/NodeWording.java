package dev.loopscope.web;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Deals with an error in Chromium's words that is about to reach a Node program: it gets Node's words, or is reported. */
final class NodeWording {
    private static final Pattern LEAD = Pattern.compile("Failed to \\w+ (?:the )?'([^']*)'(?:[a-z ]* on '([^']*)')?: ");
    private static final Pattern TOO_FEW = Pattern.compile("(\\d arguments? required, but) only (\\d) present\\.");

    /** Node has these from undici, which counts the arguments that are missing and does not name them. */
    private static final Set<String> COUNTING = Set.of("FormData", "Headers", "Response");

    /** The required parameters, by function or constructor. */
    private static final Map<String, List<String>> PARAMETERS = Map.ofEntries(
            required("global.atob", "input"),
            required("global.btoa", "input"),
            required("URL", "url"),
            required("URL.canParse", "url"),
            required("URL.parse", "url"),
            required("URLSearchParams.append", "name", "value"),
            required("URLSearchParams.set", "name", "value"),
            required("URLSearchParams.get", "name"),
            required("URLSearchParams.getAll", "name"),
            required("URLSearchParams.has", "name"),
            required("URLSearchParams.delete", "name"),
            required("Event", "type"),
            required("CustomEvent", "type"),
            required("EventTarget.addEventListener", "type", "listener"),
            required("EventTarget.removeEventListener", "type", "listener"),
            required("EventTarget.dispatchEvent", "event"),
            required("Performance.mark", "name"),
            required("Performance.measure", "name"),
            required("File", "fileBits", "fileName"),
            required("BroadcastChannel", "name"));

    private NodeWording() {}

    /** Null if the error stays as it is. */
    static @Nullable RuntimeException inPlaceOf(GlobalScope scope, String lead, JsValue error) {
        String summary =
                error.isError() || error.peer(DomException.class) != null ? new Thrown(error, null).summary() : "";
        int start = summary.indexOf(": ") + 2;
        Matcher names = LEAD.matcher(lead);
        if (!summary.startsWith(lead, start) || !names.matches()) {
            return null;
        }
        String owner = Objects.requireNonNullElse(names.group(2), "");
        String api = owner.isEmpty() ? names.group(1) : owner + "." + names.group(1);
        RuntimeException own = translated(owner, api, summary.substring(start + lead.length()));
        if (own == null) {
            Approximated.note(
                    scope,
                    "`" + api.replaceFirst("^global\\.", "")
                            + "` refused its arguments with Chromium's error. Node's has another message, and may have a `code` or another class.",
                    "Run it in Node to see the exact error.");
        }
        return own;
    }

    private static @Nullable RuntimeException translated(String owner, String api, String reason) {
        Matcher tooFew = TOO_FEW.matcher(reason);
        List<String> parameters = PARAMETERS.get(api);
        if (tooFew.matches() && parameters != null) {
            return Dialect.coded(
                    "ERR_MISSING_ARGS",
                    JsError.typeError("The \"" + String.join("\" and \"", parameters)
                            + (parameters.size() == 1 ? "\" argument" : "\" arguments") + " must be specified"));
        } else if (tooFew.matches() && COUNTING.contains(owner)) {
            String given = tooFew.group(2);
            return JsError.typeError(
                    api + ": " + tooFew.group(1) + (given.equals("0") ? " " : " only ") + given + " found.");
        } else if (reason.startsWith("Please use the 'new' operator")) {
            return JsError.typeError("Class constructor " + api + " cannot be invoked without 'new'");
        }
        return null;
    }

    private static Map.Entry<String, List<String>> required(String api, String... names) {
        return Map.entry(api, List.of(names));
    }
}
