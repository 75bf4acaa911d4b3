package dev.loopscope.differential;

import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes seeded random programs from the statements listed in {@code src/test/resources/differential}. */
public final class Grammar {

    /** The topics of the folder {@code servers}, whose programs are conversations over loopback or with the pool. */
    static final List<String> TOPICS = List.of("sockets", "http", "zlib");

    private static final String OPENING = "> ";
    private static final int MAX_DEPTH = 3;
    private static final List<String> DELAYS = List.of("0", "0", "1", "2", "4", "12");
    private static final List<String> PRIORITIES = List.of("user-blocking", "user-visible", "background");

    private final RuntimeKind runtime;
    private final Map<String, String> declarations = new LinkedHashMap<>();
    private final List<String> common;
    private final List<String> own;

    /** Empty but for a topic. Its programs begin with this text, and then with statements that open a conversation. */
    private final String prelude;

    public Grammar(RuntimeKind runtime) {
        this.runtime = runtime;
        this.prelude = "";
        this.common = templatesIn("common.txt");
        this.own = templatesIn(runtime.jsonName() + ".txt");
        if (runtime == RuntimeKind.BROWSER) {
            own.addAll(templatesIn("frames.txt"));
            own.addAll(templatesIn("animations.txt"));
            own.addAll(templatesIn("input.txt"));
        }
    }

    Grammar(String topic) {
        this.runtime = RuntimeKind.NODE;
        this.prelude = resource("servers/prelude.js") + resource("servers/" + topic + ".js");
        this.common = templatesIn("servers/turns.txt");
        this.own = templatesIn("servers/" + topic + ".txt");
    }

    boolean hasTopic() {
        return !prelude.isEmpty();
    }

    public Scenario scenario(long seed) {
        return program(seed).scenario();
    }

    Program program(long seed) {
        Growth growth = new Growth(new SplittableRandom(seed));
        boolean module = runtime == RuntimeKind.NODE && !hasTopic() && growth.random.nextInt(20) == 0;
        return new Program(this, module, growth.body(0));
    }

    RuntimeKind runtime() {
        return runtime;
    }

    String declarationsFor(String code) {
        return prelude
                + declarations.entrySet().stream()
                        .filter(declared -> Pattern.compile("(?<![\\w.\"])" + declared.getKey() + "\\b")
                                .matcher(code)
                                .find())
                        .map(declared -> declared.getValue() + "\n")
                        .collect(Collectors.joining());
    }

    static String resource(String name) {
        try (InputStream in = Grammar.class.getResourceAsStream("/differential/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> templatesIn(String file) {
        List<String> templates = new ArrayList<>();
        for (String line :
                resource(file).lines().filter(line -> !line.startsWith("#")).toList()) {
            String[] parts = line.split(" := ", 2);
            if (parts.length == 2) {
                declarations.put(parts[0], parts[1]);
            } else {
                templates.add(line);
            }
        }
        return templates;
    }

    private final class Growth {
        final SplittableRandom random;
        private int statementsLeft;
        private int names;

        Growth(SplittableRandom random) {
            this.random = random;
            this.statementsLeft = hasTopic() ? random.nextInt(4, 16) : random.nextInt(3, 11);
        }

        Program.Body body(int depth) {
            String name = depth == 0 ? "main" : "b" + ++names;
            int count = Math.min(statementsLeft, depth < MAX_DEPTH ? lengthAt(depth) : 0);
            statementsLeft -= count;
            return new Program.Body(
                    name, Stream.generate(() -> statement(depth)).limit(count).toList());
        }

        private Program.Statement statement(int depth) {
            String template = templateAt(depth)
                    .replace("#", Integer.toString(++names))
                    .replace("~", any(DELAYS))
                    .replace("^", "\"" + any(PRIORITIES) + "\"");
            long bodies = template.chars().filter(mark -> mark == '@').count();
            return new Program.Statement(
                    template,
                    Stream.generate(() -> body(depth + 1)).limit(bodies).toList());
        }

        private int lengthAt(int depth) {
            if (hasTopic()) {
                return depth == 0 ? random.nextInt(1, 3) : random.nextInt(4);
            }
            return depth == 0 ? random.nextInt(2, 6) : random.nextInt(3);
        }

        private String templateAt(int depth) {
            if (!hasTopic()) {
                return any(random.nextBoolean() ? common : own);
            }
            boolean opens = depth == 0 || random.nextInt(12) == 0;
            List<String> fitting = own.stream()
                    .filter(template -> template.startsWith(OPENING) == opens)
                    .toList();
            return opens ? any(fitting).substring(OPENING.length()) : any(random.nextInt(4) == 0 ? common : fitting);
        }

        private String any(List<String> items) {
            return items.get(random.nextInt(items.size()));
        }
    }
}
