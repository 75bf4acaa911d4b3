package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** A place in the posted text. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Location(
        @JsonPropertyDescription(
                "main.js for the script, index.html for the page, a name from files, the address of other code, or a"
                        + " source that a source map names.")
        String file,

        @JsonPropertyDescription("The line, from 1.") int line,
        @JsonPropertyDescription("The column, from 1.") int column,

        @JsonPropertyDescription("Where a source map gave this place: the same place in the built file.") @Nullable
        Location generated) {

    public Location(String file, int line, int column) {
        this(file, line, column, null);
    }

    /** The place in the code that was run, which is all that an engine knows. */
    public Location asRun() {
        return generated == null ? this : generated;
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
