package dev.loopscope.service.posted;

import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.ScenarioReader;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.lessons.Course;
import dev.loopscope.service.store.ScenarioStore;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The scenarios that an id can name: the saved ones by their hashes, and the built-in lessons by their names. */
@Component
public class KnownScenarios {
    private final ScenarioStore store;
    private final Course course;

    KnownScenarios(ScenarioStore store, Course course) {
        this.store = store;
        this.course = course;
    }

    public boolean has(String id) {
        return course.find(id).isPresent() || store.has(id);
    }

    /** True for a lesson's scenario, however a client has spelt its numbers and its empty fields. */
    boolean isLesson(JsonNode scenario) {
        try {
            return course.find(scenario.path("name").asString(""))
                    .filter(lesson ->
                            ScenarioReader.read(lesson.scenario(), "").equals(ScenarioReader.read(scenario, "")))
                    .isPresent();
        } catch (InvalidScenarioException e) {
            return false;
        }
    }

    /** The scenario's JSON, or a 404. */
    public String read(String id, HeapShare share) {
        return course.find(id).map(lesson -> lesson.scenario().toString()).orElseGet(() -> store.read(id, share));
    }
}
