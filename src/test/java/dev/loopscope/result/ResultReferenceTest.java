package dev.loopscope.result;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Keeps docs/result.md true: a table for each part of a result, with its fields and a ? on those that may be absent. */
class ResultReferenceTest {
    /** The parts that several others have, by their heading. */
    private static final Map<Class<?>, String> SHARED = Map.of(
            Location.class,
            "location",
            FunctionTime.class,
            "functions",
            Certainty.class,
            "certainty",
            Percentiles.class,
            "percentiles");

    private final String page = Files.readString(Path.of("docs/result.md"));

    ResultReferenceTest() throws IOException {}

    @Test
    void listsEveryFieldAndNoOther() {
        check("", Result.class);
    }

    @Test
    void listsEveryStatus() {
        assertThat(firstColumn("`outcome.status`"))
                .containsExactlyElementsOf(Stream.of(Status.values())
                        .map(status -> "`" + status + "`")
                        .toList());
    }

    private void check(String path, Class<?> part) {
        List<String> fields = new ArrayList<>();
        for (RecordComponent field : part.getRecordComponents()) {
            boolean mayBeAbsent = field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                    && !field.getAccessor().isAnnotationPresent(JsonInclude.class);
            fields.add("`" + field.getName() + (mayBeAbsent ? "`?" : "`"));
            Class<?> type = field.getGenericType() instanceof ParameterizedType list
                    ? (Class<?>) list.getActualTypeArguments()[0]
                    : field.getType();
            if (type.isRecord() && type != part) {
                check(SHARED.getOrDefault(type, (path.isEmpty() ? "" : path + ".") + field.getName()), type);
            }
        }
        assertThat(firstColumn(path.isEmpty() ? "The result" : "`" + path + "`"))
                .as(path)
                .containsExactlyInAnyOrderElementsOf(fields);
    }

    private List<String> firstColumn(String heading) {
        assertThat(page).contains("# " + heading + "\n");
        return page.substring(page.indexOf("# " + heading + "\n"))
                .lines()
                .skip(1)
                .takeWhile(line -> !line.startsWith("#"))
                .filter(line -> line.startsWith("| `"))
                .flatMap(row -> Stream.of(row.substring(2, row.indexOf(" | ")).split(", ")))
                .toList();
    }
}
