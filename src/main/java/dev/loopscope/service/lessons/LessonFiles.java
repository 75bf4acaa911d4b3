package dev.loopscope.service.lessons;

import dev.loopscope.protocol.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.config.YamlMapFactoryBean;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Reads a lesson's folder. Its {@code lesson.yaml} is a scenario with an {@code explanation}, in which a value such as
 * {@code < main.js} stands for the text of that file.
 */
final class LessonFiles {
    private static final String ROOT = "dev/loopscope/lessons/";
    private static final String INCLUDE = "< ";

    private LessonFiles() {}

    /** The names of each chapter's lessons, in course order. */
    static Map<String, List<String>> chapters() {
        Map<String, List<String>> chapters = new LinkedHashMap<>();
        yaml("course.yaml")
                .forEachEntry((chapter, names) -> chapters.put(
                        chapter, names.valueStream().map(JsonNode::asString).toList()));
        return chapters;
    }

    static Lesson read(String chapter, String name) {
        ObjectNode scenario = Json.MAPPER.createObjectNode().put("name", name).setAll(yaml(name + "/lesson.yaml"));
        String explanation = scenario.remove("explanation").asString();
        return new Lesson(
                new Lesson.Summary(name, scenario.get("title").asString(), chapter, explanation),
                withFiles(scenario, name));
    }

    private static JsonNode withFiles(JsonNode value, String folder) {
        if (value.isString() && value.asString().startsWith(INCLUDE)) {
            return StringNode.valueOf(text(folder + "/" + value.asString().substring(INCLUDE.length())));
        }
        if (value instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(withFiles(field.getValue(), folder)));
        } else {
            // A list's entries are objects, which change in place.
            value.forEach(entry -> withFiles(entry, folder));
        }
        return value;
    }

    private static ObjectNode yaml(String path) {
        YamlMapFactoryBean reader = new YamlMapFactoryBean();
        reader.setResources(resource(path));
        return Json.MAPPER.valueToTree(reader.getObject());
    }

    private static String text(String path) {
        try {
            return resource(path).getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Resource resource(String path) {
        return new ClassPathResource(ROOT + path, LessonFiles.class.getClassLoader());
    }
}
