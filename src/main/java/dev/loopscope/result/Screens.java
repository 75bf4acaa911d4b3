package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What each page held after each change, and what it showed at each paint. */
public record Screens(
        @JsonPropertyDescription("The window's width, in CSS pixels.")
        int width,

        @JsonPropertyDescription("The window's height, in CSS pixels.")
        int height,

        @JsonPropertyDescription("The states of the pages, in order.")
        List<PageState> states,

        @JsonPropertyDescription("Their nodes. Equal subtrees are listed once.")
        List<PageNode> nodes) {

    /** One page at one moment. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record PageState(
            @JsonPropertyDescription("The page's thread.") String thread,
            @JsonPropertyDescription("When it was so.") double atMs,

            @JsonPropertyDescription("The id of the job that was running.")
            int job,

            @JsonPropertyDescription("With steps: the first one at which it is so.") @Nullable
            Integer step,

            @JsonPropertyDescription("True if a frame showed it, false if only the DOM held it.")
            boolean painted,

            @JsonPropertyDescription("Its document, as an index into nodes. Absent where the run had no more room.")
            @Nullable
            Integer root,

            @JsonPropertyDescription("How far down it was scrolled.")
            double scrollY,

            @JsonPropertyDescription("True if the page was too large, and a part is left out.")
            boolean cut) {}

    /** An element, a text, a style sheet or the root of a tree. It is posted content: never run or load it. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record PageNode(
            @JsonPropertyDescription("An element's local name, or #document, #shadow-root, #text or #sheet.")
            String name,

            @JsonPropertyDescription("For an element that is not HTML: its namespace.") @Nullable
            String namespace,

            @JsonPropertyDescription("The characters of a text, or the CSS of a sheet.") @Nullable
            String text,

            @JsonPropertyDescription("An element's attributes. Those of a form control tell its present state.")
            @Nullable
            Map<String, String> attributes,

            @JsonPropertyDescription("What it holds, as indexes into nodes.") @Nullable
            List<Integer> children) {}
}
