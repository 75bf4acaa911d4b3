package dev.loopscope.bench;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The measures that the benchmarks share. */
final class Timings {
    private Timings() {}

    /** Prints and returns the median, or not a number if any call fails. A call returns its fault, or null. */
    static double medianMs(String label, int times, Supplier<String> call) {
        Tally tally = new Tally();
        for (int i = 0; i < times; i++) {
            tally.time(call);
        }
        System.out.println(label + ": " + tally);
        return tally.allRight() ? tally.percentileMs(50) : Double.NaN;
    }

    /** A name of its own keeps each run from the cache. */
    static double runMs(Http http, String label, String scenario, int times) {
        return medianMs(
                label, times, () -> faultOf(http.post("/api/v1/runs?name=" + Load.neverSeen(), scenario, Http.JSON)));
    }

    static String faultOf(Answer answer) {
        return answer.status() / 100 == 2 && !answer.body().contains("limit-exceeded") ? null : answer.body();
    }

    /** Of a process and its children. It reads /proc, so it needs Linux. */
    static long residentMegabytes(ProcessHandle parent) throws IOException {
        long kilobytes = 0;
        for (ProcessHandle process :
                Stream.concat(Stream.of(parent), parent.children()).toList()) {
            String status = Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status"));
            kilobytes += Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
        }
        return kilobytes / 1024;
    }
}
