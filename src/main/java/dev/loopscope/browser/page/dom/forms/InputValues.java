package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.css.colors.Colors;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each <a href="https://html.spec.whatwg.org/#states-of-the-type-attribute">type of input</a> takes as a value. */
final class InputValues {

    private static final Pattern DOMAIN_LABEL = Pattern.compile("[a-zA-Z\\d](?:[a-zA-Z\\d-]{0,61}[a-zA-Z\\d])?");
    private static final Pattern NOT_IN_USER = Pattern.compile("[^\\w.!#$%&'*+/=?^`{|}~-]");
    private static final Pattern NOT_IN_DOMAIN = Pattern.compile("[^a-zA-Z\\d.-]");

    private InputValues() {}

    static String sanitize(InputElement input, String text) {
        Scale scale = Scale.of(input);
        String line = text.replace("\n", "").replace("\r", "");
        return switch (input.type()) {
            case "url" -> line.strip();
            case "email" ->
                input.hasAttribute("multiple")
                        ? Stream.of(line.split(",", -1)).map(String::strip).collect(Collectors.joining(","))
                        : line.strip();
            case "color" -> Colors.asOpaqueHex(text);
            case "file" -> "";
            default -> scale == null ? line : scale.sanitize(text);
        };
    }

    static void findFaults(InputElement input, Map<Validity.Fault, String> faults) {
        String value = input.value();
        Scale scale = Scale.of(input);
        if (value.isEmpty()) {
            if (input.type().equals("number") && !input.shownText().isEmpty()) {
                faults.put(Validity.Fault.BAD_INPUT, "Please enter a number.");
            } else if (input.type().equals("file")) {
                faults.replace(Validity.Fault.VALUE_MISSING, "Please select a file.");
            }
        } else if (scale != null) {
            scale.findFaults(faults);
        } else {
            checkText(input, value, faults);
        }
    }

    private static void checkText(InputElement input, String value, Map<Validity.Fault, String> faults) {
        boolean email = input.type().equals("email");
        List<String> parts = email && input.hasAttribute("multiple")
                ? Stream.of(value.split(",", -1)).map(String::strip).toList()
                : List.of(value);
        if (email) {
            parts.stream()
                    .map(InputValues::emailFault)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(message -> faults.put(Validity.Fault.TYPE_MISMATCH, message));
        } else if (input.type().equals("url") && Url.parse(value) == null) {
            faults.put(Validity.Fault.TYPE_MISMATCH, "Please enter a URL.");
        }
        String pattern = input.attribute("pattern");
        if (pattern != null) {
            // A pattern that does not compile by itself is ignored.
            Thrown.by(() -> {
                JsValue type = input.scope().realm().global().get("RegExp");
                type.construct(pattern, "v");
                JsValue regExp = type.construct("^(?:" + pattern + ")$", "v");
                if (!parts.stream().allMatch(part -> regExp.invoke("test", part).toBoolean())) {
                    faults.put(Validity.Fault.PATTERN_MISMATCH, "Please match the requested format.");
                }
            });
        }
    }

    /** Null for a good address. */
    private static @Nullable String emailFault(String text) {
        int at = text.indexOf('@');
        String domain = text.substring(at + 1);
        if (text.isEmpty()) {
            return "Please enter a non-empty email address.";
        } else if (at < 0) {
            return "Please include an '@' in the email address. '" + text + "' is missing an '@'.";
        } else if (at == 0 || domain.isEmpty()) {
            return "Please enter a part " + (at == 0 ? "followed by" : "following") + " '@'. '" + text
                    + "' is incomplete.";
        }
        Matcher inUser = NOT_IN_USER.matcher(text.substring(0, at));
        Matcher inDomain = NOT_IN_DOMAIN.matcher(domain);
        if (inUser.find()) {
            return "A part followed by '@' should not contain the symbol '" + inUser.group() + "'.";
        } else if (inDomain.find()) {
            return "A part following '@' should not contain the symbol '" + inDomain.group() + "'.";
        }
        List<String> labels = List.of(domain.split("\\.", -1));
        if (labels.contains("")) {
            return "'.' is used at a wrong position in '" + domain + "'.";
        }
        return labels.stream().allMatch(DOMAIN_LABEL.asMatchPredicate()) ? null : "Please enter an email address.";
    }
}
