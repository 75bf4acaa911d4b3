package dev.loopscope.js.wording;

import dev.loopscope.js.Bundled;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The table in {@code v8-messages.txt}, for messages that need only other words. */
final class MessageRules {
    private record Rule(boolean namesBuiltin, Pattern pattern, String message) {}

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(\\d)|\\{(fn|this|target|\\d)(?::(\\w+))?}");
    private static final List<Rule> RULES = load();

    private MessageRules() {}

    /** The message itself if no rule matches. */
    static String apply(String message, Culprit culprit) {
        String withBuiltin = culprit.builtin() + " " + message;
        for (Rule rule : RULES) {
            Matcher match = rule.pattern.matcher(rule.namesBuiltin ? withBuiltin : message);
            if (match.matches()) {
                return PLACEHOLDER
                        .matcher(rule.message)
                        .replaceAll(hole -> Matcher.quoteReplacement(
                                hole.group(1) != null
                                        ? match.group(Integer.parseInt(hole.group(1)))
                                        : describe(hole.group(2), hole.group(3), culprit)));
            }
        }
        return message;
    }

    private static String describe(String name, @Nullable String form, Culprit culprit) {
        if (name.equals("fn")) {
            return culprit.builtin();
        }
        Object value =
                switch (name) {
                    case "this" -> culprit.receiver();
                    case "target" -> culprit.target();
                    default -> culprit.argument(Integer.parseInt(name));
                };
        if (value == null) {
            return form == null ? "#<Object>" : "object '#<Object>'";
        }
        return form == null
                ? ValueText.plain(value)
                : form.equals("typed") ? ValueText.typed(value) : ValueText.quoted(value);
    }

    private static List<Rule> load() {
        return Bundled.text(MessageRules.class, "v8-messages.txt")
                .lines()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(MessageRules::parse)
                .toList();
    }

    private static Rule parse(String line) {
        boolean namesBuiltin = line.startsWith("@");
        int arrow = line.indexOf(" => ");
        Pattern pattern = Pattern.compile(line.substring(namesBuiltin ? 1 : 0, arrow), Pattern.DOTALL);
        return new Rule(namesBuiltin, pattern, line.substring(arrow + " => ".length()));
    }
}
