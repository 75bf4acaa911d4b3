package dev.loopscope.differential;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tools.jackson.databind.json.JsonMapper;

/** Seeded nests of boxes and words with random styles, for comparing each box's rectangle with Chromium's. */
final class Layouts {
    private static final int IN_A_PAGE = 250;
    private static final int MAX_DEPTH = 2;
    private static final int QUIET_MS = 200;
    private static final double TOLERANCE_PX = 0.1;

    private static final List<String> WORDS =
            List.of("I a bb to world measure wrapping components well-known 2024".split(" "));
    private static final List<String> STYLES = Grammar.resource("layout-styles.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList();

    private static final String PAGE = """
            <!doctype html><style>* { scrollbar-width: none }</style><body style='margin:0;font-family:sans-serif'>
            <div id=stage style='width:300px;position:relative;display:flow-root'></div>""";

    private static final String SCRIPT = """
            for (const layout of %s) {
              stage.innerHTML = layout;
              const boxes = [...stage.querySelectorAll('*')].map((element) => element.getBoundingClientRect());
              console.log(boxes.flatMap(({ x, y, width, height }) => [x, y, width, height]).join(' '));
            }""";

    private final SplittableRandom random;

    private Layouts(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Returns true if each layout that differs gets a finding. */
    static boolean compare(RealEngine chromium, long firstSeed, int count) {
        int differing = 0;
        int unreported = 0;
        for (long first = firstSeed; first < firstSeed + count; first += IN_A_PAGE) {
            List<String> layouts = LongStream.range(first, Math.min(first + IN_A_PAGE, firstSeed + count))
                    .mapToObj(seed -> new Layouts(seed).children(0))
                    .toList();
            List<String> real = chromium.runAlone(pageOf(layouts), QUIET_MS);
            for (int i = 0; i < layouts.size(); i++) {
                Result result = Simulations.run(pageOf(List.of(layouts.get(i))));
                String ours = Simulations.lines(result).get(0);
                if (!agree(real.get(i), ours)) {
                    differing++;
                    if (result.outcome().faithful()) {
                        unreported++;
                        System.out.printf(
                                "Seed %d: %s%nreal: %s%nours: %s%n%n", first + i, layouts.get(i), real.get(i), ours);
                    }
                }
            }
        }
        System.out.printf(
                "%s: %d of %,d layouts differ, and %d of those get no finding.%n",
                chromium.version(), differing, count, unreported);
        return unreported == 0;
    }

    private static boolean agree(String real, String ours) {
        String[] there = real.split(" ", -1);
        String[] here = ours.split(" ", -1);
        return IntStream.range(0, there.length)
                .allMatch(i -> Math.abs(Double.parseDouble(there[i]) - Double.parseDouble(here[i])) <= TOLERANCE_PX);
    }

    private static Scenario pageOf(List<String> layouts) {
        return Scenario.builder()
                .html(PAGE)
                .script(SCRIPT.formatted(JsonMapper.shared().writeValueAsString(layouts)))
                .build();
    }

    private String children(int depth) {
        return IntStream.range(0, random.nextInt(depth == 0 ? 1 : 0, 4))
                .mapToObj(i -> depth > 0 && random.nextInt(3) == 0 ? words(5) : box(depth))
                .collect(Collectors.joining());
    }

    private String box(int depth) {
        String style = Pattern.compile("[~^]")
                .matcher(someOf(STYLES, 3, ";"))
                .replaceAll(mark -> mark.group().equals("~")
                        ? random.nextInt(1, 31) * 5 + "px"
                        : Integer.toString(random.nextInt(1, 3)));
        return "<div style='%s'>%s</div>".formatted(style, depth < MAX_DEPTH ? children(depth + 1) : words(2));
    }

    private String words(int most) {
        return someOf(WORDS, most, " ") + " ";
    }

    private String someOf(List<String> choices, int most, String between) {
        return IntStream.range(0, random.nextInt(most + 1))
                .mapToObj(i -> choices.get(random.nextInt(choices.size())))
                .collect(Collectors.joining(between));
    }
}
