package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Grammar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code mask}: layers of images. One box stands for both the origin and the clip. */
final class MaskForm implements Form {
    private static final String POSITION = "-webkit-mask-position-";

    private final List<String> longhands = Properties.longhandsOf("mask");
    private final Grammar layer = Form.grammar("""
            <'mask-image'> || <position> [/ <'mask-size'>]? || <'mask-repeat'> || <'mask-origin'> || <'mask-clip'>
            || <'mask-composite'> || <'mask-mode'>""");

    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        Map<String, String> all = new HashMap<>();
        for (List<ComponentValue> written : ComponentValue.split(value, ',')) {
            Map<String, String> given = layer.longhandsIn(written);
            if (given == null) {
                return null;
            }
            given.putIfAbsent("mask-clip", given.getOrDefault("mask-origin", "border-box"));
            for (String name : longhands) {
                all.merge(
                        name,
                        given.getOrDefault(
                                name.replace(POSITION, ""), Form.longhand(name).initial()),
                        (before, next) -> before + ", " + next);
            }
        }
        return all;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        List<List<String>> lists = longhands.stream()
                .map(name -> CssText.split(valueOf.apply(name), ","))
                .toList();
        int layers = lists.get(0).size();
        if (!computed && lists.stream().anyMatch(list -> list.size() != layers)) {
            return "";
        }
        return IntStream.range(0, layers)
                .mapToObj(index -> joinLayer(name -> {
                    List<String> list = lists.get(longhands.indexOf(name));
                    return list.get(index % list.size());
                }))
                .collect(Collectors.joining(", "));
    }

    private String joinLayer(UnaryOperator<String> valueOf) {
        Predicate<String> isSet = name -> !Form.isInitial(name, valueOf.apply(name));
        String clip = valueOf.apply("mask-clip");
        StringJoiner text = new StringJoiner(" ").setEmptyValue("none");
        for (String name : longhands) {
            boolean isWritten =
                    switch (name) {
                        case POSITION + "x", POSITION + "y" ->
                            Stream.of(POSITION + "x", POSITION + "y", "mask-size")
                                    .anyMatch(isSet);
                        case "mask-origin" -> isSet.test(name) || (isSet.test("mask-clip") && !clip.equals("no-clip"));
                        case "mask-clip" -> !clip.equals(valueOf.apply("mask-origin"));
                        default -> isSet.test(name);
                    };
            if (isWritten) {
                text.add((name.equals("mask-size") ? "/ " : "") + valueOf.apply(name));
            }
        }
        return text.toString();
    }
}
