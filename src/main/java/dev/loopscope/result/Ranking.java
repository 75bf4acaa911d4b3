package dev.loopscope.result;

import dev.loopscope.result.Comparison.Figure;
import dev.loopscope.result.Comparison.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts variants in order. Each figure splits only the groups that the figures before it left tied. */
final class Ranking {
    /** A smaller gap is a statement or two, which the cost model cannot vouch for and no user can feel. */
    private static final double LEAST_GAP_MS = 1;

    private final Map<String, Variant> variants;
    private List<List<String>> places;
    private @Nullable Figure decidedBy;

    Ranking(Map<String, Variant> variants) {
        this.variants = variants;
        places = variants.isEmpty() ? List.of() : List.of(List.copyOf(variants.keySet()));
        for (Figure figure : Figure.values()) {
            boolean leadIsShared = isLeadShared();
            places = places.stream()
                    .flatMap(tied -> split(tied, figure).stream())
                    .toList();
            if (leadIsShared && !isLeadShared()) {
                decidedBy = figure;
            }
        }
    }

    List<String> names() {
        return places.stream().flatMap(List::stream).toList();
    }

    List<List<String>> ties() {
        return places.stream().filter(place -> place.size() > 1).toList();
    }

    @Nullable
    Figure decidedBy() {
        return decidedBy;
    }

    private boolean isLeadShared() {
        return !places.isEmpty() && places.get(0).size() > 1;
    }

    private List<List<String>> split(List<String> tied, Figure figure) {
        // A run with no interaction has no INP, which is not an INP of 0.
        if (figure == Figure.INP && tied.stream().anyMatch(name -> variant(name).inp() == null)) {
            return List.of(tied);
        }
        List<List<String>> groups = new ArrayList<>();
        List<String> left = new ArrayList<>(tied);
        while (!left.isEmpty()) {
            double best =
                    left.stream().mapToDouble(name -> score(name, figure)).min().orElseThrow();
            List<String> group = left.stream()
                    .filter(name -> score(name, figure) - best < LEAST_GAP_MS)
                    .toList();
            groups.add(group);
            left.removeAll(group);
        }
        return groups;
    }

    /** Lower is better. */
    private double score(String name, Figure figure) {
        Variant variant = variant(name);
        return switch (figure) {
            case FAITHFUL -> variant.outcome().faithful() ? 0 : LEAST_GAP_MS;
            case ERRORS ->
                variant.outcome().status().isHealthy() && variant.errors().isEmpty() ? 0 : LEAST_GAP_MS;
            case INP -> Objects.requireNonNull(variant.inp()).valueMs();
            case TOTAL_BLOCKING_TIME -> variant.totalBlockingTimeMs();
            case FINISH -> variant.finishMs();
        };
    }

    private Variant variant(String name) {
        return Objects.requireNonNull(variants.get(name));
    }
}
