package dev.loopscope.service.lessons;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The built-in lessons: the one source for the playground, Swagger UI and the meters. */
@Component
public final class Course {
    private final Map<String, Lesson> lessons = new LinkedHashMap<>();

    Course() {
        LessonFiles.chapters()
                .forEach((chapter, names) -> names.forEach(name -> lessons.put(name, LessonFiles.read(chapter, name))));
    }

    /** The lessons' names, without reading the lessons. */
    public static List<String> names() {
        return LessonFiles.chapters().values().stream().flatMap(List::stream).toList();
    }

    /** In course order. */
    public List<Lesson> lessons() {
        return List.copyOf(lessons.values());
    }

    public List<Lesson> firstChapter() {
        String first = lessons().get(0).summary().chapter();
        return lessons().stream()
                .takeWhile(lesson -> lesson.summary().chapter().equals(first))
                .toList();
    }

    public Optional<Lesson> find(String name) {
        return Optional.ofNullable(lessons.get(name));
    }
}
