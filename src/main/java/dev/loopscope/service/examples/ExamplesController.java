package dev.loopscope.service.examples;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.loopscope.scenario.Spelling;
import dev.loopscope.service.http.Problem;
import dev.loopscope.service.lessons.Course;
import dev.loopscope.service.lessons.Lesson;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/v1/examples", produces = MediaType.APPLICATION_JSON_VALUE)
@Tag(name = "Lessons")
class ExamplesController {
    record Contents(
            @JsonPropertyDescription("The lessons, in course order.")
            List<Lesson.Summary> examples) {}

    private final Course course;
    private final Contents contents;
    private final List<String> names;

    ExamplesController(Course course) {
        this.course = course;
        contents = new Contents(course.lessons().stream().map(Lesson::summary).toList());
        names = contents.examples().stream().map(Lesson.Summary::name).toList();
    }

    @GetMapping
    @Operation(summary = "List the built-in lessons")
    Contents contents() {
        return contents;
    }

    @GetMapping("/{name}")
    @Operation(summary = "Read a built-in lesson")
    Lesson lesson(
            @PathVariable @Parameter(description = "A name from the list.", example = "tasks-and-microtasks")
                    String name) {
        return course.find(name)
                .orElseThrow(() ->
                        new Problem(HttpStatus.NOT_FOUND, "No lesson has that name. " + Spelling.suggest(name, names)));
    }
}
