package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.values.Grammar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The shorthands of <a href="https://drafts.csswg.org/css-grid-2/#grid-shorthand">grids</a>. */
final class GridForms {
    private static final String ROWS = "grid-template-rows";
    private static final String COLUMNS = "grid-template-columns";
    private static final String AREAS = "grid-template-areas";
    private static final String FLOW = "grid-auto-flow";

    private GridForms() {}

    /** {@code grid-row}, {@code grid-column} and {@code grid-area}. A line that is left out copies a name, or else is auto. */
    record Lines(List<String> longhands) implements Form {
        @Override
        public @Nullable Map<String, String> split(List<ComponentValue> value) {
            List<List<ComponentValue>> given = ComponentValue.split(value, '/');
            Map<String, String> lines = new HashMap<>();
            for (int i = 0; i < longhands.size() && given.size() <= longhands.size(); i++) {
                String line = i < given.size()
                        ? Form.longhand(longhands.get(i)).specified(given.get(i))
                        : implied(i, name -> lines.getOrDefault(name, ""));
                if (line == null) {
                    return null;
                }
                lines.put(longhands.get(i), line);
            }
            return lines.isEmpty() ? null : lines;
        }

        @Override
        public String join(UnaryOperator<String> valueOf, boolean computed) {
            int count = longhands.size();
            while (count > 1 && valueOf.apply(longhands.get(count - 1)).equals(implied(count - 1, valueOf))) {
                count--;
            }
            return longhands.stream().limit(count).map(valueOf).collect(Collectors.joining(" / "));
        }

        private String implied(int index, UnaryOperator<String> valueOf) {
            String opposite = valueOf.apply(longhands.get(Math.max(0, index - 2)));
            List<ComponentValue> words = ComponentValue.parse(opposite);
            return words.size() == 1 && words.get(0).kind() == Kind.IDENT ? opposite : "auto";
        }
    }

    /** {@code grid-template}: rows and columns, where each row may have the names of its areas. */
    static final class Template implements Form {
        private final Grammar plain = Form.grammar("none | <'grid-template-rows'> / <'grid-template-columns'>");

        @Override
        public @Nullable Map<String, String> split(List<ComponentValue> value) {
            List<List<ComponentValue>> axes = ComponentValue.split(value, '/');
            if (axes.size() > 2 || axes.get(0).stream().noneMatch(word -> word.kind() == Kind.STRING)) {
                return plain.longhandsIn(value);
            }
            StringJoiner areas = new StringJoiner(" ");
            StringJoiner rows = new StringJoiner(" ");
            for (Cursor in = new Cursor(axes.get(0)); !in.atEnd(); ) {
                ComponentValue word = in.next();
                (word.kind() == Kind.STRING ? areas : rows)
                        .add(word.kind() == Kind.STRING ? Escapes.string(word.value()) : word.text());
                if (word.kind() == Kind.STRING
                        && (in.atEnd()
                                || in.peek().kind() == Kind.STRING
                                || in.peek().isBlock('['))) {
                    rows.add("auto");
                }
            }
            String columns = axes.size() == 2 ? ComponentValue.textOf(axes.get(1)) : "none";
            Map<String, String> tracks =
                    plain.longhandsIn(ComponentValue.parse(rows.toString().replace("] [", " ") + " / " + columns));
            if (tracks != null) {
                tracks.put(AREAS, areas.toString());
            }
            return tracks;
        }

        @Override
        public String join(UnaryOperator<String> valueOf, boolean computed) {
            String rows = valueOf.apply(ROWS);
            String columns = valueOf.apply(COLUMNS);
            if (valueOf.apply(AREAS).equals("none")) {
                return rows.equals("none") && columns.equals("none") ? "none" : rows + " / " + columns;
            }
            Cursor areas = Cursor.over(valueOf.apply(AREAS));
            StringJoiner text = new StringJoiner(" ");
            for (ComponentValue row : ComponentValue.parse(rows)) {
                if (row.is("none") || (!row.isBlock('[') && areas.atEnd())) {
                    return "";
                }
                text.add(
                        row.isBlock('[') ? row.text() : areas.next().text() + (row.is("auto") ? "" : " " + row.text()));
            }
            return areas.atEnd() ? text + (columns.equals("none") ? "" : " / " + columns) : "";
        }
    }

    /** {@code grid}: a template, or one axis of it and how the other flows. */
    static final class Whole implements Form {
        private final Template template = new Template();
        private final Grammar flowing = Form.grammar("""
                <'grid-template-rows'> / [auto-flow && dense?] <'grid-auto-columns'>?
                | [auto-flow && dense?] <'grid-auto-rows'>? / <'grid-template-columns'>""");

        @Override
        public @Nullable Map<String, String> split(List<ComponentValue> value) {
            Map<String, String> given = flowing.longhandsIn(value);
            if (given == null) {
                return template.split(value);
            }
            given.put(
                    FLOW,
                    (given.containsKey(ROWS) ? "column" : "row")
                            + (value.stream().anyMatch(word -> word.is("dense")) ? " dense" : ""));
            return given;
        }

        @Override
        public String join(UnaryOperator<String> valueOf, boolean computed) {
            if (computed) {
                return Properties.longhandsOf("grid").stream().map(valueOf).collect(Collectors.joining(" / "));
            }
            String flow = valueOf.apply(FLOW);
            boolean byColumn = flow.startsWith("column");
            String tracks = valueOf.apply(byColumn ? "grid-auto-columns" : "grid-auto-rows");
            String flowing = "auto-flow" + (flow.endsWith("dense") ? " dense" : "")
                    + (tracks.equals("auto") ? "" : " " + tracks);
            if (!valueOf.apply(byColumn ? "grid-auto-rows" : "grid-auto-columns")
                    .equals("auto")) {
                return "";
            } else if (flow.equals("row") && tracks.equals("auto")) {
                return template.join(valueOf, false);
            } else if (!valueOf.apply(byColumn ? COLUMNS : ROWS).equals("none")
                    || !valueOf.apply(AREAS).equals("none")) {
                return "";
            }
            return byColumn ? valueOf.apply(ROWS) + " / " + flowing : flowing + " / " + valueOf.apply(COLUMNS);
        }
    }
}
