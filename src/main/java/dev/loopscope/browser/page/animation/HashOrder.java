package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.dom.Names;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The order of the first events of one element's transitions, and of their cancellation.
 *
 * <p>DEPARTURE: the standard sorts them by name. Chromium walks a hash table whose keys are its numbers for the properties,
 * so this fills such a table.
 */
final class HashOrder {
    /** The last six bits of each number, found from the orders that Chromium gives. Others count as 0. */
    private static final Map<String, Integer> NUMBERS = Names.words("""
            accent-color:2 aspect-ratio:27 backdrop-filter:28 background-color:33 background-position-x:36
            background-position-y:37 background-size:39 border-bottom-color:52 border-bottom-left-radius:53
            border-bottom-right-radius:54 border-bottom-width:56 border-left-color:7 border-left-width:9
            border-right-color:10 border-right-width:12 border-top-color:16 border-top-left-radius:17
            border-top-right-radius:18 border-top-width:20 bottom:21 box-shadow:23 caret-color:31 clip-path:35 clip:34
            color:10 column-count:40 column-gap:42 column-rule-color:45 column-rule-width:52 column-width:54
            contain-intrinsic-height:58 contain-intrinsic-width:60 content-visibility:0 cx:14 cy:15 display:18
            fill-opacity:25 fill:24 filter:27 flex-basis:28 flex-grow:30 flex-shrink:32 flood-color:35 flood-opacity:36
            font-size-adjust:19 font-size:18 font-stretch:20 font-weight:33 grid-template-columns:50
            grid-template-rows:51 height:54 left:24 letter-spacing:25 lighting-color:26 line-height:30 margin-bottom:37
            margin-left:40 margin-right:41 margin-top:42 mask-size:52 max-height:58 max-width:61 min-height:63
            min-width:1 object-position:6 offset-anchor:8 offset-distance:9 offset-path:10 offset-position:11
            offset-rotate:12 opacity:13 order:14 orphans:16 outline-color:17 outline-offset:18 outline-width:20
            overflow-x:26 overflow-y:27 padding-bottom:38 padding-left:41 padding-right:42 padding-top:43
            perspective-origin:52 perspective:51 pointer-events:53 position:5 r:62 right:4 rotate:5 row-gap:6 rx:20
            ry:21 scale:22 scrollbar-color:49 shape-image-threshold:53 shape-margin:54 shape-outside:55 stop-color:62
            stop-opacity:63 stroke-dasharray:1 stroke-dashoffset:2 stroke-miterlimit:5 stroke-opacity:6 stroke-width:7
            stroke:0 tab-size:12 text-decoration-color:21 text-decoration-thickness:27 text-emphasis-color:28
            text-indent:32 text-shadow:35 text-underline-offset:37 top:48 transform-origin:52 transform:50 translate:59
            vertical-align:2 visibility:10 widows:48 width:49 word-spacing:53 x:54 y:55 z-index:56""").stream()
            .map(entry -> entry.split(":", -1))
            .collect(Collectors.toUnmodifiableMap(entry -> entry[0], entry -> Integer.parseInt(entry[1])));

    private static final int FEWEST_SLOTS = 8;

    /** Under {@code all}, Chromium comes to the font and the colour first. */
    private static final Comparator<CssTransition> INSERTION = Comparator.<CssTransition>comparingInt(
                    transition -> transition.listedAt)
            .thenComparing(transition -> !transition.name.equals("color") && !transition.name.startsWith("font-"))
            .thenComparing(transition -> transition.name);

    private HashOrder() {}

    static List<CssTransition> sorted(Collection<CssTransition> transitions) {
        @Nullable CssTransition[] table = new CssTransition[FEWEST_SLOTS];
        int count = 0;
        for (CssTransition transition : transitions.stream().sorted(INSERTION).toList()) {
            put(table, transition);
            if (++count * 2 >= table.length) {
                @Nullable CssTransition[] larger = new CssTransition[table.length * 2];
                entriesOf(table).forEach(entry -> put(larger, entry));
                table = larger;
            }
        }
        return entriesOf(table);
    }

    private static void put(@Nullable CssTransition[] table, CssTransition transition) {
        int slot = NUMBERS.getOrDefault(transition.name, 0) % table.length;
        for (int step = 1; table[slot] != null; step++) {
            slot = (slot + step) % table.length;
        }
        table[slot] = transition;
    }

    private static List<CssTransition> entriesOf(@Nullable CssTransition[] table) {
        return Arrays.stream(table).filter(Objects::nonNull).toList();
    }
}
