package dev.loopscope.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sends the requests in http-examples, in their order. */
class HttpExamplesTest {
    private static final Path FOLDER = Path.of("http-examples");
    private static final Pattern VARIABLE = Pattern.compile("(?m)^@(\\w+) = (.*)$");
    private static final Pattern REQUEST = Pattern.compile(
            "# expect (?<status>\\d+) ?(?<text>.*)\n(?<method>[A-Z]+) (?<path>\\S+)\n(?<headers>(?:.+\n)*)(?<body>(?s).*)");

    @AutoClose
    private final Http http = TestService.usual().connect();

    record Example(
            String title, String method, String path, List<String> headers, String body, int status, String text) {
        @Override
        public String toString() {
            return title;
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void answersAsItSays(Example example) {
        byte[] body = example.body().getBytes(StandardCharsets.UTF_8);
        Answer answer = http.send(
                example.method(), example.path(), body, example.headers().toArray(String[]::new));

        assertThat(answer.status()).as(answer.body()).isEqualTo(example.status());
        assertThat(answer.body()).contains(example.text());
    }

    @Test
    void coversEveryEndpoint() throws IOException {
        List<String> requests = examples().stream()
                .map(example -> example.method() + " " + example.path().replaceFirst("\\?.*", ""))
                .toList();

        http.get("/v3/api-docs").json().get("paths").forEachEntry((path, methods) -> {
            for (String method : methods.propertyNames()) {
                String endpoint = "(?i)" + method + " " + path.replaceAll("\\{\\w+}", "[^/]+");
                assertThat(requests).as(method + " " + path).anyMatch(request -> request.matches(endpoint));
            }
        });
    }

    static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file :
                    files.filter(it -> it.toString().endsWith(".http")).sorted().toList()) {
                String text = Files.readString(file).replace("{{host}}", "");
                for (MatchResult variable : VARIABLE.matcher(text).results().toList()) {
                    text = text.replace("{{" + variable.group(1) + "}}", variable.group(2));
                }
                for (String block : Stream.of(text.split("(?m)^### ")).skip(1).toList()) {
                    examples.add(parse(block));
                }
            }
        }
        return examples;
    }

    private static Example parse(String block) throws IOException {
        Matcher request = REQUEST.matcher(block);
        assertThat(request.find()).as(block).isTrue();
        String body = request.group("body").strip();
        return new Example(
                block.substring(0, block.indexOf('\n')),
                request.group("method"),
                request.group("path"),
                request.group("headers").lines().toList(),
                body.startsWith("< ") ? Files.readString(FOLDER.resolve(body.substring(2))) : body,
                Integer.parseInt(request.group("status")),
                request.group("text"));
    }
}
