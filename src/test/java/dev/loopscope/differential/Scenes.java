package dev.loopscope.differential;

import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/**
 * Seeded heaps of overlapping boxes, for comparing hit tests with Chromium's. A page shows several scenes in turn and
 * prints what is at some points of each. The last one stays, to be clicked while its listeners rearrange it.
 */
final class Scenes {
    private static final int SCENES_IN_A_PAGE = 20;
    private static final int POINTS_IN_A_SCENE = 25;
    private static final int CLICKS = 4;
    private static final int STAGE_PX = 130;
    private static final int MAX_DEPTH = 3;
    private static final int QUIET_MS = 200;

    private static final List<String> STYLES = Grammar.resource("scene-styles.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList();

    private final SplittableRandom random;
    private int boxes;

    private Scenes(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Returns true if every page printed the same there and here. */
    static boolean compare(RealEngine chromium, long firstSeed, int count) {
        int differing = 0;
        long lines = 0;
        long wrongLines = 0;
        long wrongTops = 0;
        for (long seed = firstSeed; seed < firstSeed + count; seed++) {
            Scenes scenes = new Scenes(seed);
            List<String> markup = IntStream.range(0, SCENES_IN_A_PAGE)
                    .mapToObj(i -> scenes.scene())
                    .toList();
            Scenario page = scenes.page(markup);
            List<String> real = chromium.runAlone(page, QUIET_MS);
            List<String> ours = Simulations.lines(Simulations.run(page));
            int line = Arrays.mismatch(real.toArray(), ours.toArray());
            lines += real.size();
            wrongLines += countDiffering(real, ours, UnaryOperator.identity());
            wrongTops += countDiffering(real, ours, text -> text.replaceFirst(" of .*", ""));
            if (line >= 0) {
                differing++;
                System.out.printf(
                        "Seed %d: %s%nreal: %s%nours: %s%n%n",
                        seed,
                        markup.get(Math.min(line / POINTS_IN_A_SCENE, SCENES_IN_A_PAGE - 1)),
                        from(real, line),
                        from(ours, line));
            }
        }
        System.out.printf(
                "%s: %d of %d pages differ. Each has %d scenes, %d points and %d clicks.%n",
                chromium.version(), differing, count, SCENES_IN_A_PAGE, SCENES_IN_A_PAGE * POINTS_IN_A_SCENE, CLICKS);
        System.out.printf(
                "Of %,d lines, %d differ, and %d of those in the topmost element.%n", lines, wrongLines, wrongTops);
        return differing == 0;
    }

    private static long countDiffering(List<String> real, List<String> ours, UnaryOperator<String> part) {
        return IntStream.range(0, Math.max(real.size(), ours.size()))
                .filter(i -> i >= Math.min(real.size(), ours.size())
                        || !part.apply(real.get(i)).equals(part.apply(ours.get(i))))
                .count();
    }

    private static List<String> from(List<String> lines, int first) {
        return lines.subList(first, Math.min(first + 2, lines.size()));
    }

    /** Each click aims at a marker that takes no pointer events, and so lands on what is under that. */
    private Scenario page(List<String> scenes) {
        List<List<Integer>> points = IntStream.range(0, POINTS_IN_A_SCENE)
                .mapToObj(i -> List.of(random.nextInt(STAGE_PX), random.nextInt(STAGE_PX)))
                .toList();
        StringBuilder html = new StringBuilder(
                "<body style='margin:0;font-size:0;line-height:0;user-select:none'><div id=stage></div>");
        List<Input> clicks = new ArrayList<>();
        for (int i = 0; i < CLICKS; i++) {
            html.append(
                    "<i id=m%d style='position:fixed;left:%dpx;top:%dpx;width:2px;height:2px;pointer-events:none'></i>"
                            .formatted(i, random.nextInt(STAGE_PX / 2), random.nextInt(STAGE_PX / 2)));
            clicks.add(Input.click(1_000 + 100 * i, "#m" + i));
        }
        JsonMapper json = JsonMapper.shared();
        String data = "const scenes = %s, points = %s;%n"
                .formatted(json.writeValueAsString(scenes), json.writeValueAsString(points));
        return Scenario.builder()
                .html(html.toString())
                .script(data + Grammar.resource("scenes.js"))
                .inputs(clicks)
                .build();
    }

    private String scene() {
        boxes = 0;
        return children(0, random.nextInt(2, 5));
    }

    private String children(int depth, int count) {
        return IntStream.range(0, count).mapToObj(i -> box(depth)).collect(Collectors.joining());
    }

    private String box(int depth) {
        String id = "b" + ++boxes;
        String style = "width:%dpx;height:%dpx;".formatted(random.nextInt(2, 10) * 10, random.nextInt(2, 7) * 10)
                + IntStream.range(0, random.nextInt(4))
                        .mapToObj(i -> declaration())
                        .collect(Collectors.joining(";"));
        int kind = random.nextInt(60);
        String tag = kind == 0 ? "dialog" : "div";
        String attribute = kind < 2
                ? ""
                : kind < 4
                        ? " popover=manual"
                        : kind < 6 ? " inert" : kind < 9 ? " data-shadow" : kind < 25 ? " data-flees" : "";
        String reset = kind < 4 ? "margin:0;padding:0;border:0;overflow:visible;inset:10px auto auto 20px;" : "";
        style += kind < 4 ? ";position:fixed;display:block" : "";
        return "<%s id=%s%s style='%s%s'>%s</%s>"
                .formatted(
                        tag,
                        id,
                        attribute,
                        reset,
                        style,
                        children(depth + 1, depth < MAX_DEPTH ? random.nextInt(3) : 0),
                        tag);
    }

    private String declaration() {
        String template = STYLES.get(random.nextInt(STYLES.size()));
        return Pattern.compile("[~^]")
                .matcher(template)
                .replaceAll(mark -> mark.group().equals("~")
                        ? random.nextInt(-3, 7) * 10 + "px"
                        : Integer.toString(random.nextInt(-2, 3)));
    }
}
