package dev.loopscope.node.util;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.InspectStandIns;
import dev.loopscope.node.NodeAgent;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.NodeTimers;
import dev.loopscope.node.Timeout;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.console.Inspectable;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A histogram of {@code perf_hooks}. Like Node's HdrHistogram it counts samples in buckets of three significant digits,
 * which shows in every figure that it gives.
 */
final class Histogram extends HostObject implements Inspectable {
    private static final double USUAL_RESOLUTION_MS = 10;
    private static final long NS = 1_000;
    private static final int SIGNIFICANT_BITS = 11;

    /** The monitor of the loop tells no two samples within 512 ns apart. */
    private static final int MONITOR_UNIT_BITS = 9;

    private static final HostClass<Histogram> BASE = HostClass.of("Histogram", Histogram.class, null, members -> {
        members.getter("mean", Histogram::mean)
                .getter("stddev", Histogram::deviation)
                .getter("percentiles", histogram -> histogram.percentiles(false))
                .getter("percentilesBigInt", histogram -> histogram.percentiles(true))
                .method("percentile", 1, (histogram, call) -> histogram.percentile(call.arg(0)))
                .method("percentileBigInt", 1, (histogram, call) -> big(histogram.percentile(call.arg(0))))
                .method("toJSON", 0, (histogram, call) -> histogram.toJson())
                .action("reset", 0, (histogram, call) -> histogram.reset());
        declareWhole(members, "count", histogram -> histogram.total);
        declareWhole(members, "min", Histogram::min);
        declareWhole(members, "max", Histogram::max);
        declareWhole(members, "exceeds", histogram -> 0);
    });

    private static final HostClass<Histogram> RECORDABLE =
            HostClass.of("RecordableHistogram", Histogram.class, BASE, members -> members.action(
                            "record", 1, (histogram, call) -> histogram.record(call.arg(0)))
                    .action("recordDelta", 0, (histogram, call) -> histogram.recordDelta())
                    .action("add", 1, (histogram, call) -> histogram.addAll(call.peer(0, BASE))));

    private static final HostClass<Histogram> MONITOR =
            HostClass.of("ELDHistogram", Histogram.class, BASE, members -> members.method(
                            "enable", 0, (histogram, call) -> histogram.enable())
                    .method("disable", 0, (histogram, call) -> histogram.disable())
                    .action(Symbols.DISPOSE, 0, (histogram, call) -> histogram.disable()));

    /** By the lowest value of each bucket. */
    private final TreeMap<Long, Long> counts = new TreeMap<>();

    private final NodeAgent agent = NodeScope.current().agent();

    /** How often a monitor looks at the loop. Undefined for a histogram that script fills. */
    private final JsValue everyMs;

    private long total;
    private long lastPs = -1;
    private @Nullable Timeout timer;

    private Histogram(JsValue everyMs) {
        this.everyMs = everyMs;
    }

    static Histogram monitor(JsValue options) {
        JsValue resolution = options.get("resolution");
        return new Histogram(resolution.isUndefined() ? JsValue.of(USUAL_RESOLUTION_MS) : resolution);
    }

    static Histogram recordable(JsValue options) {
        if (Stream.of("lowest", "highest", "figures")
                .anyMatch(name -> !options.get(name).isUndefined())) {
            Unsupported.note(NodeScope.current(), "the options of perf_hooks.createHistogram");
        }
        return new Histogram(JsValue.UNDEFINED);
    }

    @Override
    public HostClass<?> hostClass() {
        return everyMs.isUndefined() ? RECORDABLE : MONITOR;
    }

    @Override
    public Object inspected() {
        return fill(
                InspectStandIns.instanceOf("Histogram"),
                "min",
                "max",
                "mean",
                "exceeds",
                "stddev",
                "count",
                "percentiles");
    }

    private JsValue toJson() {
        JsValue json = fill(Realm.current().newObject(), "count", "min", "max", "mean", "exceeds", "stddev");
        return json.define("percentiles", Api.builtin("Object").invoke("fromEntries", percentiles(false)));
    }

    private JsValue fill(JsValue target, String... names) {
        for (String name : names) {
            target.define(name, toJs().get(name));
        }
        return target;
    }

    private static void declareWhole(Members<Histogram> members, String name, ToLongFunction<Histogram> figure) {
        members.getter(name, figure::applyAsLong)
                .getter(name + "BigInt", histogram -> big(figure.applyAsLong(histogram)));
    }

    private static JsValue big(long value) {
        return OrdinaryObjects.bigInt(BigInteger.valueOf(value));
    }

    private boolean enable() {
        if (timer != null) {
            return false;
        }
        lastPs = -1;
        timer = NodeTimers.start(Api.callback(beat -> recordDelta()), everyMs, List.of(), true)
                .setReferenced(false);
        return true;
    }

    private boolean disable() {
        if (timer == null) {
            return false;
        }
        timer.clear();
        timer = null;
        return true;
    }

    private void reset() {
        counts.clear();
        total = 0;
        lastPs = -1;
    }

    private void record(JsValue sample) {
        add(
                sample.isBigInt()
                        ? new BigInteger(sample.toText()).longValue()
                        : Check.integer(sample, "val", 1, Check.MAX_SAFE),
                1);
    }

    private void recordDelta() {
        if (lastPs >= 0) {
            add((agent.now() - lastPs) / NS, 1);
        }
        lastPs = agent.now();
    }

    private void addAll(Histogram other) {
        new TreeMap<>(other.buckets()).forEach(this::add);
    }

    private void add(long sample, long times) {
        counts.merge(sample & -widthAt(sample), times, Long::sum);
        total += times;
    }

    private long widthAt(long value) {
        int unitBits = everyMs.isUndefined() ? 0 : MONITOR_UNIT_BITS;
        return 1L << Math.max(unitBits, Long.SIZE - Long.numberOfLeadingZeros(value) - SIGNIFICANT_BITS);
    }

    private long highestOf(long bucket) {
        return bucket + widthAt(bucket) - 1;
    }

    private long min() {
        return total == 0 ? Long.MAX_VALUE : counts.firstKey();
    }

    private long max() {
        return total == 0 ? 0 : highestOf(counts.lastKey());
    }

    private double mean() {
        return moment(0, 1);
    }

    private double deviation() {
        return Math.sqrt(moment(mean(), 2));
    }

    private double moment(double around, int power) {
        double sum = 0;
        for (Map.Entry<Long, Long> bucket : buckets().entrySet()) {
            long middle = bucket.getKey() + widthAt(bucket.getKey()) / 2;
            sum += StrictMath.pow((double) middle - around, power)
                    * bucket.getValue().doubleValue();
        }
        return sum / (double) total;
    }

    private long percentile(JsValue given) {
        double percent = Check.number(given, "percentile");
        if (!(percent > 0 && percent <= 100)) {
            throw NodeErrors.outOfRange("percentile", "> 0 && <= 100", given);
        }
        long wanted = Math.round(percent / 100 * (double) total);
        long seen = 0;
        for (Map.Entry<Long, Long> bucket : buckets().entrySet()) {
            seen += bucket.getValue();
            if (seen >= wanted) {
                return highestOf(bucket.getKey());
            }
        }
        return highestOf(0);
    }

    /** Each step goes half of the way that is left to 100, until the last bucket is reached. */
    private JsValue percentiles(boolean asBigInts) {
        JsValue map = Api.builtin("Map").construct();
        double percent = 0;
        long seen = 0;
        long value = 0;
        for (Map.Entry<Long, Long> bucket : buckets().entrySet()) {
            seen += bucket.getValue();
            value = bucket.getKey();
            while (percent <= 100.0 * (double) seen / (double) total) {
                map.invoke("set", percent, asBigInts ? big(value) : JsValue.of(value));
                percent += (100 - percent) / 2;
                if (seen == total) {
                    break;
                }
            }
        }
        return map.invoke("set", 100, asBigInts ? big(value) : JsValue.of(value));
    }

    private Map<Long, Long> buckets() {
        agent.meter().charge(Cost.ELEMENT_SCANNED, counts.size());
        return counts;
    }
}
