package dev.loopscope.service.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of the list of saved scenarios. */
public record SavedPage(
        @JsonPropertyDescription("The scenarios on this page, newest first.")
        List<Entry> scenarios,

        @JsonPropertyDescription("This page's number, from 0.")
        int page,

        @JsonPropertyDescription("How many scenarios a page holds.")
        int size,

        @JsonPropertyDescription("How many scenarios are saved.")
        long total) {

    @Schema(name = "SavedEntry")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Entry(
            @JsonPropertyDescription("The hash of its content.")
            String id,

            @JsonPropertyDescription("The start of its name.") @Nullable
            String name,

            @JsonPropertyDescription("The start of its title.") @Nullable
            String title,

            @JsonPropertyDescription("What it takes of its quota.")
            int sizeBytes,

            @JsonPropertyDescription("When it was first saved.")
            OffsetDateTime savedAt) {}
}
