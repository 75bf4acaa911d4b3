package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;

/** A place in the posted text. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Location(
        @JsonPropertyDescription(
                "main.js for the script, index.html for the page, a name from files, or the address of other code.")
        String file,

        @JsonPropertyDescription("The line, from 1.") int line,
        @JsonPropertyDescription("The column, from 1.") int column) {
    @Override
    public String toString() {
        return file + ":" + line;
    }
}
