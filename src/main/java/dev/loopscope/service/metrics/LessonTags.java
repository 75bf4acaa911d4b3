package dev.loopscope.service.metrics;

import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.StringUtils;

/** The values of the {@code lesson} tag. They are a fixed set, since each one costs Prometheus its own series. */
final class LessonTags {
    static final String OTHER = "other";

    private static final String BUILT_IN = "classpath*:dev/loopscope/lessons/*.json";

    private final Set<String> names;

    LessonTags(Collection<String> listed) {
        names = new HashSet<>(listed);
        try {
            for (Resource lesson : new PathMatchingResourcePatternResolver().getResources(BUILT_IN)) {
                names.add(StringUtils.stripFilenameExtension(String.valueOf(lesson.getFilename())));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String of(Scenario scenario) {
        String name = scenario.name();
        return name != null && names.contains(name) ? name : OTHER;
    }
}
