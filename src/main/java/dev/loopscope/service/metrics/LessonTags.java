package dev.loopscope.service.metrics;

import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.lessons.Course;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** The values of the {@code lesson} tag. They are a fixed set, since each one costs Prometheus its own series. */
final class LessonTags {
    static final String OTHER = "other";

    private final Set<String> names = new HashSet<>(Course.names());

    LessonTags(Collection<String> listed) {
        names.addAll(listed);
    }

    String of(Scenario scenario) {
        String name = scenario.name();
        return name != null && names.contains(name) ? name : OTHER;
    }
}
