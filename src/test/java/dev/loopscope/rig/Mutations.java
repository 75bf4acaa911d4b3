package dev.loopscope.rig;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages JSON at random, mostly so that it stays JSON and gets past the parser. */
public final class Mutations {
    /** A scenario that gives every field. */
    public static final String EVERY_FIELD = """
            {"runtime": "browser", "script": "console.log(1)", "scriptName": "a/b.js",
             "module": false, "language": "javascript", "setup": "var a",
             "url": "https://shop.example/cart", "html": "<p id=p>x</p>", "files": {"b.js": "1", "a.js": "2"},
             "binaryFiles": {"c.png": "AAE="},
             "network": {"/a": {"delayMs": 5, "status": 404, "headers": {"x": "y"}, "body": "no", "fail": true,
                                "messages": [{"afterMs": 3, "data": "hi"}]}},
             "inputs": [{"atMs": 20, "type": "click", "target": "#p", "text": "t", "key": "k", "intervalMs": 7,
                         "deltaY": 8, "tag": "g", "tab": 0, "holdMs": 9}],
             "tabs": [{"openAtMs": 4, "script": "2", "html": "<i></i>", "module": true}],
             "disable": ["scheduler.yield"], "device": {"cpuSlowdown": 4, "refreshHz": 120}, "seed": 11, "untilMs": 900,
             "trace": "none", "screens": true, "traceFrom": 0,
             "dialogMs": 12, "schedule": [0], "jitterMs": 2, "anyResponseOrder": true,
             "limits": {"work": 100000, "jobs": 1000, "consoleEntries": 10, "traceEntries": 20},
             "name": "n", "title": "t", "question": "q", "budget": {"inpMs": 200, "forbid": ["long-task"], "console": ["1"]}}""";

    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[\\w.]+|\\{[^{}]*}|\\[[^\\[\\]]*]");
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "1.5",
            "1e999",
            "-1e999",
            "1e-999",
            "2147483648",
            "9223372036854775808",
            "\"\"",
            "\"\\u0000\"",
            "\"\\ud800\"",
            "\"id\"",
            "\"node\"",
            "\"type\"",
            "[]",
            "[null]",
            "[[]]",
            "{}",
            "{\"\":null}",
            "9".repeat(2_000),
            "[".repeat(500),
            "\"" + "é".repeat(3_000) + "\"");

    private Mutations() {}

    public static String of(String json, Random random) {
        int at = random.nextInt(json.length());
        if (random.nextInt(5) == 0) {
            return json.substring(0, at)
                    + (random.nextBoolean() ? "" : (char) random.nextInt(128) + json.substring(at + 1));
        }
        List<MatchResult> tokens =
                TOKEN.matcher(json).region(at, json.length()).results().limit(2).toList();
        if (tokens.isEmpty()) {
            return json;
        }
        MatchResult token = tokens.get(tokens.size() - 1);
        return json.substring(0, token.start())
                + VALUES.get(random.nextInt(VALUES.size()))
                + json.substring(token.end());
    }
}
